// A scripted fight through the real rules, whose measures are worked out by hand.
#include "app/result.h"
#include "games/patrol/measures.h"
#include "patrol_yard.h"

enum { QUARTER = TURN_FULL / 4, WIDE = TURN_FULL / 128 }; // The second is 2.8125°.

#define M(name) PATROL_MEASURE_##name

static session_t *session;
static int64_t paused;

static int64_t now(void) {
    return session->began + paused + (session->run.tick + 1) * SECOND / TICK_RATE;
}

// It waits until that tick, and gives the input in it.
static void at(uint32_t tick, input_t input) {
    while (session->run.tick + 1 < tick)
        session_step(session, (input_t){0}, now());
    session_step(session, input, now());
}

static void fire_at(uint32_t tick, int32_t early) {
    at(tick, (input_t){PATROL_BUTTON_FIRE, .buttons_age = early});
}

static void turn_at(uint32_t tick, int units) {
    at(tick, (input_t){.gun_yaw = (int16_t)units});
}

static void pause_after(uint32_t tick) {
    at(tick, (input_t){0});
    session_pause(session, now());
    paused += 3 * SECOND;
    session_resume(session, now());
}

// Boards stand 20 m to each side. Each turn to the left brings the next into a view of 60°.
static void fight(void) {
    turn_at(10, WIDE); // The enemy ahead has been in sight since tick 1.
    fire_at(49, 2000); // A miss, meant for them: 48 ticks less 2 ms is 0.398 s.
    turn_at(60, -WIDE);
    fire_at(100, 0);       // A hit, and no second reaction.
    turn_at(200, QUARTER); // An ally, and another behind and beside them.
    fire_at(260, 0);
    turn_at(300, QUARTER); // An enemy,
    pause_after(300);      // whose reaction spans a pause.
    fire_at(330, 0);
    pause_after(399);
    turn_at(400, QUARTER);     // An enemy who is seen just after a pause, and a bystander.
    fire_at(472, 0);           // 0.6 s.
    fire_at(520, 0);           // At nobody.
    turn_at(600, QUARTER / 2); // An enemy who is left alone.
    turn_at(610, QUARTER / 2);
    // At 4.2 m/s for two seconds, and as far to stop as it lost in starting.
    for (uint32_t tick = 701; tick <= 940; tick++)
        at(tick, (input_t){.axes[AXIS_FORWARD] = STICK_FULL});
    at(1200, (input_t){0});
}

static void check_whole(const double *values) {
    const int counts[][2] = {{M(SHOTS), 6},
                             {M(ENEMY_HITS), 3},
                             {M(ALLY_HITS), 1},
                             {M(BYSTANDER_HITS), 0},
                             {M(MISSES), 2},
                             {M(KILLS), 3},
                             {M(ENEMIES), 4},
                             {M(HITS_TAKEN), 0},
                             {M(DEATHS), 0},
                             {M(REACTIONS), 2},
                             {M(REACTIONS_LEFT_OUT), 1},
                             {M(FOES_SEEN), 4},
                             {M(FOES_ENGAGED), 3},
                             {M(FRIENDS_SEEN), 3},
                             {M(FRIENDS_ENGAGED), 1}};
    for (int i = 0; i < COUNT_OF(counts); i++)
        if (values[counts[i][0]] != counts[i][1])
            fail_msg("%s is %g", patrol_measures[counts[i][0]].key, values[counts[i][0]]);
    assert_near(values[M(ACCURACY)], 100 * (1 - 2.0 / 6), 1e-9);
    assert_near(values[M(ENEMY_ACCURACY)], 50, 1e-9);
    assert_near(values[M(REACTION_TIME)], 0.499, 1e-6);
    assert_near(values[M(REACTION_MEDIAN)], 0.499, 1e-6);
    assert_near(values[M(REACTION_SD)], 0.202 / sqrt(2), 1e-6);
    // The rates are 3.5 / 5 and 1.5 / 4. Python's NormalDist gives their z.
    assert_near(values[M(D_PRIME)], 0.5244005127080407 + 0.31863936396437514, 1e-12);
    assert_near(values[M(CRITERION)], -(0.5244005127080407 - 0.31863936396437514) / 2, 1e-12);
    // Level shots leave 1.67 m up, and a chest is 1.26 m up.
    double high = atan(0.41 / 20), wide = acos(cos(high) * cos(2.8125 * DEGREE));
    assert_near(values[M(AIM_ERROR)], (4 * high + wide) / 5 / DEGREE, 0.01);
    assert_near(values[M(DISTANCE)], 8.4, 0.02);
    // From z = 1 to -7.4 is five squares.
    assert_near(values[M(GROUND)], 20, 0);
}

static void check_stretches(recording_t *recording) {
    double values[MEASURE_LIMIT];
    // The enemy was seen before it, so their shot has a time but is in no rate.
    recording_measure_between(recording, &patrol_game, 20, 120, values);
    assert_near(values[M(REACTION_TIME)], 0.398, 1e-6);
    assert_near(values[M(FOES_SEEN)] + values[M(FOES_ENGAGED)] + values[M(DISTANCE)], 0, 0);
    assert_true(isnan(values[M(D_PRIME)]) && isnan(values[M(REACTION_SD)]));
    // It begins with a pause, as after a stressor.
    recording_measure_between(recording, &patrol_game, 300, 599, values);
    assert_near(values[M(REACTIONS_LEFT_OUT)], 1, 0);
    assert_near(values[M(REACTION_TIME)], 0.6, 1e-6);
    assert_near(values[M(ENEMIES)], 3, 0);
    assert_near(values[M(D_PRIME)], 2 * 0.6744897501960817, 1e-12);
    recording_measure_between(recording, &patrol_game, 800, 920, values);
    assert_near(values[M(DISTANCE)], 4.2, 0.01);
    assert_true(isnan(values[M(ACCURACY)]) && isnan(values[M(AIM_ERROR)]));
}

TEST(a_scripted_fight_measures_as_it_does_by_hand) {
    stage_t *stage = yard_open("people:\n"
                               "  - {team: enemy, role: board, at: [1, 0, -19]}\n"
                               "  - {team: ally, role: board, at: [-19, 0, 1]}\n"
                               "  - {team: ally, role: board, at: [-24, 0, 5]}\n"
                               "  - {team: enemy, role: board, at: [1, 0, 21]}\n"
                               "  - {team: enemy, role: board, at: [21, 0, 1]}\n"
                               "  - {team: bystander, role: board, at: [21, 0, 6]}\n"
                               "  - {team: enemy, role: board, at: [15, 0, -13]}\n",
                               (const char *[]){"view=60", "speed=4.2", "meant=5"}, 3);
    fault_t fault;
    session = session_begin(&(session_desc_t){stage, .record = scratch_path("fight.limb")}, SECOND);
    fight();
    session_end(session, now());
    check_whole(session->result.measures);
    recording_t *recording = recording_open(scratch_path("fight.limb"), &fault);
    check_whole(result_of(recording, &patrol_game, NULL).measures);
    check_stretches(recording);
    recording_close(recording);
    session_free(session);
    stage_close(stage);
}

// The player stands still, so each hit shows as a fall in their health, and four make a death.
TEST(hits_taken_and_deaths_agree_with_the_health_that_was_shown) {
    stage_t *stage = yard_open("people: [{team: enemy, at: [1, 0, -9], yaw: 180}]\n",
                               (const char *[]){"agents.damage=25", "health=100", "recovery=0"}, 3);
    session = session_begin(&(session_desc_t){stage}, SECOND);
    int hits = 0;
    float health = 1;
    for (uint32_t tick = 1; tick <= 60 * TICK_RATE; tick++) {
        at(tick, (input_t){0});
        hits += session_look(session)->values[PATROL_VALUE_HEALTH] < health;
        health = session->snapshot.values[PATROL_VALUE_HEALTH];
    }
    session_end(session, now());
    int deaths = hits / 4;
    assert_true(deaths >= 1);
    assert_near(session->result.measures[M(HITS_TAKEN)], hits, 0);
    assert_near(session->result.measures[M(DEATHS)], deaths, 0);
    session_free(session);
    stage_close(stage);
}

// Far into the tail: 99,999 enemies who all drew a shot, and one friend who did not.
TEST(perfect_judgement_has_a_finite_d_prime) {
    static patrol_tally_t tally;
    double values[MEASURE_LIMIT];
    for (int i = 0; i < 2 * 99999; i++)
        patrol_tally_event(&tally, &(event_t){i % 2 ? PATROL_FOE_ENGAGED : PATROL_FOE_SEEN});
    patrol_tally_event(&tally, &(event_t){PATROL_FRIEND_SEEN, 1});
    patrol_measure(&tally, values);
    assert_near(values[M(D_PRIME)], 4.417173413467605 + 0.6744897501960817, 1e-8);
}

TEST(one_long_reaction_moves_the_mean_and_not_the_median) {
    static patrol_tally_t tally;
    static const float times[] = {0.5f, 20, 0.25f, 1, 0.75f};
    double values[MEASURE_LIMIT];
    patrol_measure(&tally, values);
    assert_true(isnan(values[M(REACTION_MEDIAN)]));
    for (int i = 0; i < COUNT_OF(times); i++)
        patrol_tally_event(&tally, &(event_t){PATROL_FOE_ENGAGED, .value = times[i]});
    patrol_measure(&tally, values);
    assert_near(values[M(REACTION_TIME)], 4.5, 0);
    assert_near(values[M(REACTION_MEDIAN)], 0.75, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scripted_fight_measures_as_it_does_by_hand),
        cmocka_unit_test(hits_taken_and_deaths_agree_with_the_health_that_was_shown),
        cmocka_unit_test(perfect_judgement_has_a_finite_d_prime),
        cmocka_unit_test(one_long_reaction_moves_the_mean_and_not_the_median),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
