// Each vine, wind and platform in the game is needed: without it the autopilot finds no way over
// its crossing, in the time in which it finds one with it.
#include "rig.h"

enum { PATIENCE = 45 * TICK_RATE };

typedef enum { VINE, WIND, PLATFORM } part_t;

static int count_of(const hook_level_t *level, part_t part) {
    return part == VINE   ? level->vines.count
           : part == WIND ? level->winds.count
                          : level->platforms.count;
}

static int crossing_of(const hook_level_t *level, part_t part, int index) {
    vec3_t at = part == VINE   ? level->vines.items[index].at
                : part == WIND ? level->winds.items[index].zone.at
                               : level->platforms.items[index].at;
    const checkpoint_t *checkpoints = level->checkpoints.items;
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < level->checkpoints.count - 1; i++) {
        vec3_t on_line = vec3_nearest_on_segment(vec3_flat(at), vec3_flat(checkpoints[i].at),
                                                 vec3_flat(checkpoints[i + 1].at));
        if (vec3_distance(on_line, vec3_flat(at)) < least) {
            least = vec3_distance(on_line, vec3_flat(at));
            nearest = i;
        }
    }
    return nearest;
}

static void take_away(rig_t *rig, part_t part, int index) {
    if (part == WIND)
        rig->world->level->winds.items[index].zone.at.y = -1000;
    for (int i = 0; i < rig->world->grips.count && part != WIND; i++) {
        hook_grip_t *grip = &rig->world->grips.items[i];
        if (grip->kind == (part == VINE ? HOOK_VINE : HOOK_PLATFORM) && grip->index == index)
            grip->collision = collision_build(NULL, 0, &rig->arena);
    }
}

// Ticks until the autopilot is over, or `limit`.
static int crossing_time(const char *name, part_t part, int index, bool present, int limit) {
    rig_t *rig = rig_open(name, NULL);
    int crossing = crossing_of(rig->world->level, part, index), ticks = 0;
    if (!present)
        take_away(rig, part, index);
    rig->player->checkpoint = crossing;
    hook_player_start(rig->player, rig->world);
    for (; ticks < limit && rig->player->checkpoint == crossing; ticks++)
        rig_step(rig, run_pilot(&rig->run), 1);
    rig_close(rig);
    return ticks;
}

static void assert_needed(const char *name, part_t part, int index) {
    int with = crossing_time(name, part, index, true, 3 * PATIENCE);
    int limit = sweep_seeds(2) > 1 && with < PATIENCE / 2 ? PATIENCE / 2 : with + TICK_RATE;
    if (with == 3 * PATIENCE || crossing_time(name, part, index, false, limit) < limit)
        fail_msg("%s: part %d, number %d, crossed in %d ticks with it", name, part, index, with);
}

// The quick run tries the first of each kind in level 2.
TEST(taking_a_part_away_makes_its_puzzle_fail) {
    static const char *const names[] = {"gorge", "heights", "forest"};
    for (int i = 0; i < sweep_seeds(COUNT_OF(names)); i++) {
        rig_t *rig = rig_open(names[i], NULL);
        for (part_t part = VINE; part <= PLATFORM; part++)
            for (int index = 0; index < sweep_seeds(count_of(rig->world->level, part)); index++)
                assert_needed(names[i], part, index);
        rig_close(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(taking_a_part_away_makes_its_puzzle_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
