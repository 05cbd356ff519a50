#include "games/race/view/racers.h"
#include "games/race/view/riding.h"
#include "rules/race_rig.h"
#include "scene/gait.h"

#include <stdlib.h>

#define FOLDER PROJECT_FOLDER "/content/race"
#define ON_THE_GROUND 0.01f

enum { MOUNTS = 4, RIDERS = 4 };

static arena_t arena;
static stage_t *stage;
static const race_world_t *world;
static const racers_t *racers;
static const rig_t *mounts[MOUNTS], *riders[RIDERS];
static snapshot_t snapshot;
static moment_t moment;
static draw_list_t list;

static int open_all(void **unused) {
    (void)unused;
    fault_t fault;
    stage = race_stage(&fault, "green.yaml", NULL, NULL);
    world = stage->world;
    racers = racers_build(world, FOLDER, &arena, &fault);
    const model_file_t *file = models_read(FOLDER "/racers.yaml", &arena, &fault);
    for (int i = 0; i < MOUNTS; i++) {
        mounts[i] = rig_build(file, world->mounts.items[i].id, &arena, &fault);
        riders[i] = rig_build(file, world->tuning->riders.items[i].id, &arena, &fault);
    }
    snapshot = snapshot_make(race_game.shape, &arena);
    return !racers;
}

static int close_all(void **unused) {
    (void)unused;
    stage_close(stage);
    arena_free(&arena);
    return 0;
}

// Follows one mount's feet, and counts each time that one is lifted again.
typedef struct {
    bool down[BONE_LIMIT];
    vec3_t landed[BONE_LIMIT];
    float slid[BONE_LIMIT]; // As a share of the stride.
    int steps, slips;
    float worst;
} prints_t;

static void follow_feet(prints_t *prints, const rig_t *rig, pose_t pose, const conduct_t *conduct) {
    stance_t stance = mount_stance(rig, conduct);
    float stride = maxf(rig->clips.items[gait_first(rig, conduct->speed)].stride,
                        rig_clip(rig, "walk")->stride);
    for (int i = 0; i < rig->bone_count; i++) {
        if (!rig->bones[i].foot)
            continue;
        vec3_t at = stance_bone(rig, &stance, i).position;
        bool down = at.y < rig->bones[i].at.y + ON_THE_GROUND && conduct->aloft == 0;
        at = pose_apply(pose, at);
        if (down && !prints->down[i]) {
            prints->landed[i] = at;
            prints->slid[i] = 0;
        } else if (down) {
            prints->slid[i] = maxf(prints->slid[i], flat_distance(at, prints->landed[i]) / stride);
        } else if (prints->down[i]) {
            prints->steps++;
            prints->slips += prints->slid[i] >= 0.05f;
            assert_true(prints->slid[i] < 0.05f || conduct->speed < rig_clip(rig, "trot")->speed);
            prints->worst = maxf(prints->worst, prints->slid[i]);
        }
        prints->down[i] = down;
    }
}

// Three seconds on a bend, from one speed steadily to another.
static prints_t ride(int mount, float from, float to, float steer) {
    const float step = 0.002f, seconds = 3;
    prints_t prints = {0};
    conduct_t conduct = {0};
    vec3_t place = {0};
    for (float yaw = 0; conduct.seconds < seconds; conduct.seconds += step) {
        conduct.speed = lerpf(from, to, (float)conduct.seconds / seconds);
        float rate = -steer * beast_turn_rate(&world->mounts.items[mount], conduct.speed);
        conduct.curve = rate / conduct.speed;
        conduct.distance += conduct.speed * step;
        yaw += rate * step;
        place = vec3_along(place, vec3_from_angles(yaw, 0), conduct.speed * step);
        follow_feet(&prints, mounts[mount], (pose_t){place, quat_from_angles(yaw, 0)}, &conduct);
    }
    return prints;
}

TEST(a_planted_foot_slides_under_a_twentieth_of_its_stride) {
    static const float rides[][3] = {{-3, -3, 0},  {1, 1, 0},  {3, 3, 0},   {3, 3, 1},
                                     {8, 8, 0},    {8, 8, -1}, {14, 14, 0}, {14, 14, 1},
                                     {24, 24, -1}, {1, 24, 0}, {24, 1, 0},  {2, 10, 0.5f}};
    for (int mount = 0; mount < MOUNTS; mount++) {
        float worst = 0;
        for (int i = 0; i < COUNT_OF(rides); i++) {
            prints_t prints = ride(mount, rides[i][0], rides[i][1], rides[i][2]);
            assert_true(prints.steps >= 6);
            worst = maxf(worst, prints.worst);
        }
        print_message("%s: at worst %.1f%%\n", world->mounts.items[mount].id, 100 * worst);
        assert_between(worst, 0, 0.05);
    }
}

// A racer who is shoved does skid, so those steps are counted apart. A few more slide as racers
// swing round off the line, at a walk.
TEST(feet_hold_in_real_races) {
    prints_t all = {0};
    int skids = 0;
    for (int seed = 1; seed <= sweep_seeds(8); seed++) {
        race_rig_t *rig = race_open(stage, seed, 1);
        prints_t prints[RACER_LIMIT] = {0};
        while (race_since(rig->race, rig->race->began) < 25) {
            race_tick(rig);
            race_snapshot(rig->race, world, &snapshot);
            moment = (moment_t){&snapshot, (double)rig->race->tick / TICK_RATE};
            for (int i = 1; i < RACER_LIMIT; i++) {
                const racer_t *racer = &rig->race->racers[i];
                conduct_t conduct = conduct_of(world, &moment, i);
                int before = prints[i].steps;
                follow_feet(&prints[i], mounts[racer->mount], snapshot.poses[i], &conduct);
                if (vec3_length(racer->shove) > 0.2f || racer->state != RACER_RIDING) {
                    skids += prints[i].steps - before;
                    memset(prints[i].down, 0, sizeof prints[i].down);
                }
            }
        }
        for (int i = 1; i < RACER_LIMIT; i++)
            all = (prints_t){.steps = all.steps + prints[i].steps,
                             .slips = all.slips + prints[i].slips,
                             .worst = maxf(all.worst, prints[i].worst)};
        race_close(rig);
    }
    print_message("%d of %d steps slid by 5%% or more, at worst %.1f%%; %d were shoved\n",
                  all.slips, all.steps, 100 * all.worst, skids);
    assert_true(all.steps > 1000);
    assert_between(all.slips, 0, all.steps / 200.0);
}

// Racer 0 stands at the origin, with the camera that far behind.
static int32_t *stand_racer(int mount, int rider, float distance) {
    memset(snapshot.marks, 0, sizeof *snapshot.marks * RACE_MARK_COUNT);
    memset(snapshot.values, 0, sizeof *snapshot.values * RACE_VALUE_COUNT);
    snapshot.poses[0] = (pose_t){.rotation = QUAT_IDENTITY};
    racer_values(&snapshot, 0)[RACER_SIZE] = 1;
    racer_marks(&snapshot, 0)[RACER_MOUNT] = mount;
    racer_marks(&snapshot, 0)[RACER_RIDER] = rider;
    moment = (moment_t){&snapshot, 100};
    list.camera.pose = (pose_t){{0, 0, distance}, QUAT_IDENTITY};
    return racer_marks(&snapshot, 0);
}

typedef struct {
    vec3_t low, high;
    uint64_t paint;
} drawn_t;

static drawn_t draw(racer_look_t look) {
    drawn_t drawn = {{0, INFINITY, 0}};
    draw_begin(&list, 100, 100);
    racer_draw(&list, racers, &moment, 0, look);
    for (int i = 0; i < list.fresh.count; i++)
        for (int j = 0; j < list.fresh.meshes[i].vertex_count; j++) {
            const vertex_t *vertex = &list.fresh.meshes[i].vertices[j];
            const instance_t *instance = &list.fresh.instances[i];
            vec3_t at = pose_apply(instance->pose, vec3_scale(vertex->position, instance->scale.x));
            drawn = (drawn_t){vec3_min(drawn.low, at), vec3_max(drawn.high, at),
                              hash_bytes(drawn.paint, vertex->colour, sizeof vertex->colour)};
        }
    return drawn;
}

TEST(eight_of_any_pairing_fit_in_a_frame_and_are_cheap_from_afar) {
    for (int i = 0; i < MOUNTS * RIDERS; i++) {
        stand_racer(i % MOUNTS, i / MOUNTS, 5);
        assert_near(draw((racer_look_t){0}).low.y, 0, 0.02);
        assert_between(RACER_LIMIT * list.fresh.vertex_count, 8000, 0.8 * DRAW_VERTEX_LIMIT);
        stand_racer(i % MOUNTS, i / MOUNTS, 60);
        draw((racer_look_t){0});
        assert_between(list.fresh.index_count / 3.0, 100, 550);
    }
}

TEST(skins_ghosts_headsets_and_shrinking_change_what_is_drawn) {
    int32_t *marks = stand_racer(0, 0, 5);
    drawn_t plain = draw((racer_look_t){0});
    for (marks[RACER_SKIN] = 1; marks[RACER_SKIN] < SKIN_COUNT; marks[RACER_SKIN]++)
        assert_true(draw((racer_look_t){0}).paint != plain.paint);
    assert_between(draw((racer_look_t){.own_eyes = true}).high.y, 1.5, plain.high.y - 0.2);
    draw((racer_look_t){0.5f});
    for (int i = 0; i < list.fresh.count; i++)
        assert_near(list.fresh.instances[i].transparency, 0.5, 0);
    racer_values(&snapshot, 0)[RACER_SIZE] = 0.5f;
    assert_near(draw((racer_look_t){0}).high.y, plain.high.y / 2, 0.001);
}

static vec3_t rider_bone(const conduct_t *conduct, const char *name, int side) {
    posed_t posed = rider_pose(riders[0], mounts[0], (pose_t){{0, 1, 0}, QUAT_IDENTITY}, conduct);
    return pose_apply(
        posed.pose,
        stance_bone(riders[0], &posed.stance, rig_bone(riders[0], name) + side).position);
}

TEST(a_rider_keeps_step_leans_and_attacks_without_leaving_the_stirrups) {
    float stride = rig_clip(mounts[0], "gallop")->stride;
    conduct_t plain = {1, 0, 14}, later = {7, stride, 14}, between = {1, stride / 3, 14};
    vec3_t head = rider_bone(&plain, "head", 0);
    assert_near(vec3_distance(rider_bone(&later, "head", 0), head), 0, 1e-4);
    assert_between(vec3_distance(rider_bone(&between, "head", 0), head), 0.03, 0.3);
    assert_between(rider_bone(&(conduct_t){1, 0, 14, .steer = 1}, "head", 0).x, 0.05, 0.3);
    for (int side = 0; side < 2; side++) {
        float sign = side ? 1 : -1;
        conduct_t attack = {1, 0, 14, .swing = sign * SWING_LANDS / SWING_SECONDS};
        assert_between(sign * rider_bone(&attack, "tool", side).x, 0.6, 1);
        assert_near(
            vec3_distance(rider_bone(&attack, "foot", side), rider_bone(&plain, "foot", side)), 0,
            1e-3);
    }
}

TEST(each_shake_brings_a_thrown_rider_further_up) {
    int32_t *marks = stand_racer(0, 0, 5);
    marks[RACER_STATE] = RACER_THROWN;
    marks[RACER_SINCE] = 98 * TICK_RATE;
    float before = 0;
    for (int left = world->tuning->shakes; left >= 0; left--) {
        marks[RACER_SHAKES_LEFT] = left;
        conduct_t conduct = conduct_of(world, &moment, 0);
        vec3_t head = rider_bone(&conduct, "head", 0);
        assert_between(head.y, before + 0.05, before + 0.5);
        assert_true(head.x > 0.7f);
        before = head.y;
    }
}

TEST(any_snapshot_can_be_drawn) {
    static const float values[] = {NAN, INFINITY, -3e38f, 0, 1};
    static const int32_t marks[] = {INT32_MIN, INT32_MAX, -1, 0, 1, FOOTING_AIR};
    random_t random = {1};
    for (int i = 0; i < 200; i++) {
        int32_t *own = stand_racer(0, 0, 60);
        for (int j = 0; j < RACER_MARK_COUNT; j++)
            own[j] = marks[random_below(&random, COUNT_OF(marks))];
        for (int j = 0; j < RACER_VALUE_COUNT; j++)
            snapshot.values[j] =
                j == RACER_SIZE ? 1 : values[random_below(&random, COUNT_OF(values))];
        draw((racer_look_t){0});
        assert_int_equal(list.fresh.count, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planted_foot_slides_under_a_twentieth_of_its_stride),
        cmocka_unit_test(feet_hold_in_real_races),
        cmocka_unit_test(eight_of_any_pairing_fit_in_a_frame_and_are_cheap_from_afar),
        cmocka_unit_test(skins_ghosts_headsets_and_shrinking_change_what_is_drawn),
        cmocka_unit_test(a_rider_keeps_step_leans_and_attacks_without_leaving_the_stirrups),
        cmocka_unit_test(each_shake_brings_a_thrown_rider_further_up),
        cmocka_unit_test(any_snapshot_can_be_drawn),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
