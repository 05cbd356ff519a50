// Whole races on each of Race's tracks.
#include "rules/race_rig.h"

#include <stdio.h>

static path_list_t tracks(arena_t *arena) {
    path_list_t files = folder_list(PROJECT_FOLDER "/content/race/levels", "*.yaml", arena);
    for (int i = 0; i < files.count; i++)
        files.items[i] = strrchr(files.items[i], '/') + 1;
    assert_true(files.count > 0);
    return files;
}

// The first racer too is ridden as an opponent is.
static race_rig_t *run_field(stage_t *stage, uint64_t seed) {
    race_rig_t *rig = race_open(stage, seed, 0);
    const race_tuning_t *tuning = rig->world->tuning;
    driver_t driver = {{seed}};
    while (!rig->run.outcome && rig->run.tick < 400 * TICK_RATE) {
        rig->inputs[0] = driver_decide(&driver, rig->race, rig->world, 0,
                                       &tuning->strengths.items[tuning->strength]);
        race_tick(rig);
    }
    return rig;
}

static double check_finishes(const race_t *race) {
    double total = 0;
    for (int i = 0; i < RACER_LIMIT; i++) {
        const racer_t *racer = &race->racers[i];
        assert_true(racer->time > 0);
        for (int j = 0; j < i; j++)
            assert_true(racer->rider != race->racers[j].rider ||
                        racer->mount != race->racers[j].mount);
        for (int j = 0; j < RACER_LIMIT; j++)
            assert_true(i == j || (racer->place < race->racers[j].place
                                       ? racer->time <= race->racers[j].time
                                       : racer->place != race->racers[j].place));
        total += racer->time * TICK_SECONDS;
    }
    return total / RACER_LIMIT;
}

TEST(eight_opponents_finish_cleanly_and_the_strengths_rank_in_order) {
    static const char *const strengths[] = {"strength=gentle", "strength=keen", "strength=fierce"};
    arena_t arena = {0};
    path_list_t files = tracks(&arena);
    for (int track = 0; track < files.count; track++) {
        double weaker = INFINITY, stuck = 0;
        // Between them the strengths have a hundred seeds.
        for (int strength = 0, seeds = sweep_seeds(34); strength < STRENGTH_COUNT; strength++) {
            fault_t fault;
            stage_t *stage = race_stage(&fault, files.items[track], NULL, strengths[strength],
                                        "grace=120", seeds > 1 ? NULL : "laps=1", NULL);
            double mean = 0, resets[RESET_STUCK + 1] = {0}, crashes = 0;
            for (int seed = 0; seed < seeds; seed++) {
                race_rig_t *rig = run_field(stage, strength * seeds + seed);
                mean += check_finishes(rig->race) / seeds;
                crashes += (double)rig->counts[RACE_EVENT_CRASH] / seeds;
                for (int why = 0; why <= RESET_STUCK; why++)
                    resets[why] += (double)rig->resets[why] / seeds;
                race_close(rig);
            }
            print_message("%s, %s: %.1f s; in a race %.2f crashes, %.2f strays and %.2f stuck\n",
                          files.items[track], strengths[strength], mean, crashes,
                          resets[RESET_BOUNDS], resets[RESET_STUCK]);
            assert_near(resets[RESET_MISSED], 0, 0);
            stuck += resets[RESET_STUCK] / STRENGTH_COUNT;
            assert_between(mean, 0, weaker * 0.97);
            weaker = mean;
            stage_close(stage);
        }
        assert_between(stuck, 0, 0.99);
    }
    arena_free(&arena);
}

TEST(steering_help_gets_a_player_round_who_never_steers) {
    arena_t arena = {0};
    path_list_t files = tracks(&arena);
    for (int track = 0; track < files.count; track++) {
        stage_t *stage =
            race_stage(&(fault_t){0}, files.items[track], NULL, "racers=1", "laps=1", NULL);
        race_rig_t *rig = race_open(stage, 1, 1);
        rig->racer->helped = true;
        race_hold(rig, RACE_BUTTON_GO, 0, 120);
        assert_int_equal(rig->run.outcome, OUTCOME_FINISHED);
        assert_between(rig->counts[RACE_EVENT_CRASH] + rig->counts[RACE_EVENT_RESET], 0, 1);
        race_close(rig);
        stage_close(stage);
    }
    arena_free(&arena);
}

TEST(four_players_who_flail_stay_in_the_world) {
    arena_t arena = {0};
    path_list_t files = tracks(&arena);
    for (int track = 0; track < files.count; track++) {
        stage_t *stage = race_stage(&(fault_t){0}, files.items[track], NULL, NULL);
        for (int seed = 0; seed < sweep_seeds(10); seed++) {
            race_rig_t *rig = race_open(stage, seed, PLAYER_LIMIT);
            random_t random = {seed};
            for (int tick = 0; tick < 40 * TICK_RATE; tick++) {
                input_t *input = &rig->inputs[tick % PLAYER_LIMIT];
                if (random_below(&random, 20) == 0) {
                    input->buttons = (uint32_t)random_below(&random, RACE_BUTTON_RESET + 2) &
                                     ~(tick % 3 ? RACE_BUTTON_BRAKE : 0u);
                    input->axes[AXIS_RIGHT] = (int16_t)(random_below(&random, 300) - 150);
                }
                race_tick(rig);
                const racer_t *racer = &rig->race->racers[tick % RACER_LIMIT];
                assert_between(racer->where.outside, -200, 40);
                assert_between(racer->feet.y - land_floor(rig->world->land, racer->feet), -0.01,
                               15);
            }
            race_close(rig);
        }
        stage_close(stage);
    }
    arena_free(&arena);
}

// The token that is worth most.
static const token_t *prize_of(const race_world_t *world) {
    const token_t *prize = world->level->tokens.items;
    for (const token_t *token = prize;
         token < world->level->tokens.items + world->level->tokens.count; token++)
        prize = token->worth > prize->worth ? token : prize;
    return prize;
}

static const prop_t *ramp_near(const land_t *land, vec3_t place) {
    for (const prop_t *prop = land->props.items; prop < land->props.items + land->props.count;
         prop++)
        if (strcmp(land->plan->sorts.items[prop->sort].id, "ramp") == 0 &&
            flat_distance(prop->at, place) < 20)
            return prop;
    fail_msg("no ramp leads to the prize");
    return NULL;
}

// Rides at the ramp at full gallop, and boosts with whatever is in the bar.
static bool leap_wins(stage_t *stage, int mount, float bar) {
    race_rig_t *rig = race_open(stage, 1, 1);
    const token_t *prize = prize_of(rig->world);
    const prop_t *ramp = ramp_near(rig->world->land, prize->at);
    rig->racer->mount = mount;
    race_put(rig, 0, pose_apply(prop_pose(ramp), (vec3_t){0, 0, 9}), ramp->yaw,
             rig->world->mounts.items[mount].gallop);
    rig->racer->bar = bar;
    race_expect(rig, rig->racer, 0);
    race_hold(rig, RACE_BUTTON_GO | RACE_BUTTON_BOOST, 0, 2);
    bool won = rig->race->returns[prize - rig->world->level->tokens.items] > 0;
    assert_true(rig->counts[RACE_EVENT_LAND] > 0);
    assert_int_equal(rig->counts[RACE_EVENT_CRASH], 0);
    race_close(rig);
    return won;
}

TEST(only_a_boosted_leap_reaches_the_prize) {
    arena_t arena = {0};
    path_list_t files = tracks(&arena);
    for (int track = 0; track < files.count; track++) {
        stage_t *stage = race_stage(&(fault_t){0}, files.items[track], NULL, "racers=1", NULL);
        const race_world_t *world = stage->world;
        for (int mount = 0; mount < world->mounts.count; mount++) {
            assert_false(leap_wins(stage, mount, 0));
            for (int bar = 2; bar <= world->boost_limit; bar += 3)
                assert_true(leap_wins(stage, mount, bar));
        }
        stage_close(stage);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_opponents_finish_cleanly_and_the_strengths_rank_in_order),
        cmocka_unit_test(steering_help_gets_a_player_round_who_never_steers),
        cmocka_unit_test(four_players_who_flail_stay_in_the_world),
        cmocka_unit_test(only_a_boosted_leap_reaches_the_prize),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
