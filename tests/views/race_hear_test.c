// What is heard and felt through whole races.
#include "games/race/view/set.h"
#include "rules/race_rig.h"
#include "sim/recipe.h"

enum { SOUND_LIMIT = 64 };

typedef struct {
    arena_t arena;
    race_rig_t *rig;
    const recipes_t *own, *shared;
    snapshot_t snapshot;
    int heard[SOUND_LIMIT]; // How many lists named each of Race's own.
} audience_t;

static audience_t gather(const char *track, int players) {
    fault_t fault;
    audience_t audience = {
        .rig = race_open(race_stage(&fault, track, NULL, "laps=3", NULL), 1, players)};
    audience.own =
        recipes_load(PROJECT_FOLDER "/content/race/sounds.yaml", &audience.arena, &fault);
    audience.shared =
        recipes_load(PROJECT_FOLDER "/content/kingdom/sounds.yaml", &audience.arena, &fault);
    assert_true(audience.own && audience.shared && audience.own->sounds.count <= SOUND_LIMIT);
    audience.snapshot = snapshot_make(race_game.shape, &audience.arena);
    run_snapshot(&audience.rig->run, &audience.snapshot);
    return audience;
}

static void disperse(audience_t *audience) {
    stage_t *stage = audience->rig->stage;
    race_close(audience->rig);
    stage_close(stage);
    arena_free(&audience->arena);
}

static int place_of(const recipes_t *recipes, const char *id) {
    for (int i = 0; i < recipes->sounds.count; i++)
        if (strcmp(recipes->sounds.items[i].id, id) == 0)
            return i;
    return -1;
}

static cue_list_t hear(audience_t *audience, int player, int players, const event_t *events,
                       int count) {
    cue_list_t list = {0};
    moment_t moment = {&audience->snapshot,
                       (double)audience->rig->run.tick / TICK_RATE,
                       events,
                       count,
                       .player = player,
                       .players = players};
    race_hear(audience->rig->world, &moment, count, &list);
    assert_int_equal(list.dropped, 0);
    for (const cue_t *cue = list.cues; cue < list.cues + list.count; cue++) {
        int place = place_of(audience->own, cue->sound);
        if (place >= 0)
            audience->heard[place]++;
        else if (place_of(audience->shared, cue->sound) < 0)
            fail_msg("there is no sound called %s", cue->sound);
        assert_between(cue->gain, 0, 1);
    }
    return list;
}

static const cue_t *find(const cue_list_t *list, const char *start) {
    for (const cue_t *cue = list->cues; cue < list->cues + list->count; cue++)
        if (strncmp(cue->sound, start, strlen(start)) == 0)
            return cue;
    return NULL;
}

TEST(a_race_has_its_score_a_crowd_that_swells_and_one_bell_for_the_last_lap) {
    audience_t audience = gather("green.yaml", 1);
    race_rig_t *rig = audience.rig;
    float quietest = 1, latest = 0;
    while (!rig->racer->time) {
        rig->inputs[0] = run_pilot(&rig->run);
        race_tick(rig);
        if (rig->run.tick % 16 && rig->run.events.count == 0)
            continue;
        run_snapshot(&rig->run, &audience.snapshot);
        cue_list_t list = hear(&audience, 0, 1, rig->run.events.items, rig->run.events.count);
        assert_string_equal(list.music, "green");
        latest = find(&list, "roar")->gain;
        quietest = minf(quietest, latest);
    }
    assert_near(quietest, 0, 0);
    assert_near(latest, 1, 0.01);
    assert_int_equal(audience.heard[place_of(audience.own, "lap")], 1);
    assert_int_equal(audience.heard[place_of(audience.own, "last-lap")], 1);
    disperse(&audience);
}

TEST(every_sound_has_a_cause_and_only_its_own_player_feels_it) {
    audience_t audience = gather("mill.yaml", PLAYER_LIMIT);
    int32_t *marks = racer_marks(&audience.snapshot, 1);
    float *values = racer_values(&audience.snapshot, 1);
    values[RACER_SPEED] = 25;
    values[RACER_DIZZY] = 2;
    marks[RACER_WRONG_WAY] = true;
    for (int i = 0; i < 4; i++) {
        marks[RACER_MOUNT] = marks[RACER_RIDER] = marks[RACER_FOOTING] = marks[RACER_LAP] = i;
        for (int kind = EVENT_GAME; kind <= RACE_EVENT_RESET; kind++) {
            event_t event = {kind, 1, .value = kind == RACE_EVENT_HOME ? i + 1 : 3};
            cue_list_t own = hear(&audience, 1, PLAYER_LIMIT, &event, 1);
            cue_list_t other = hear(&audience, 2, PLAYER_LIMIT, &event, 1);
            assert_int_equal(own.pulses[0].strength > 0,
                             kind != RACE_EVENT_GAIT && kind != RACE_EVENT_ATTACK);
            assert_true(find(&own, "hoof")->carried && find(&own, "hoof")->place.x > 0);
            assert_near(other.pulses[0].strength, 0, 0);
            assert_int_equal(other.count, 2); // The crowd.
        }
    }
    hear(&audience, 0, PLAYER_LIMIT, &(event_t){EVENT_COUNTDOWN}, 1);
    for (int i = 0; i < audience.own->sounds.count; i++)
        if (!audience.heard[i])
            fail_msg("%s is never heard", audience.own->sounds.items[i].id);
    disperse(&audience);
}

TEST(a_trot_has_two_beats_to_a_stride_and_the_other_gaits_four) {
    audience_t audience = gather("downs.yaml", 1);
    const float strides[] = {[GAIT_WALK] = 1.25f, 2.4f, 4.6f, 6.4f};
    int32_t *marks = racer_marks(&audience.snapshot, 0);
    float *values = racer_values(&audience.snapshot, 0);
    marks[RACER_MOUNT] = 0;
    values[RACER_SPEED] = 5;
    for (int gait = GAIT_WALK; gait < GAIT_COUNT; gait++) {
        int falls = 0, last = 0;
        marks[RACER_GAIT] = gait;
        for (int i = 0; i < 200; i++) {
            values[RACER_TRAVELLED] = strides[gait] * (float)i / 40;
            cue_list_t list = hear(&audience, 0, 1, NULL, 0);
            falls += find(&list, "hoof")->loop != last;
            last = find(&list, "hoof")->loop;
        }
        assert_int_equal(falls, gait == GAIT_TROT ? 10 : 20);
    }
    marks[RACER_FOOTING] = FOOTING_AIR;
    cue_list_t list = hear(&audience, 0, 1, NULL, 0);
    assert_null(find(&list, "hoof"));
    disperse(&audience);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_race_has_its_score_a_crowd_that_swells_and_one_bell_for_the_last_lap),
        cmocka_unit_test(every_sound_has_a_cause_and_only_its_own_player_feels_it),
        cmocka_unit_test(a_trot_has_two_beats_to_a_stride_and_the_other_gaits_four),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
