#include "core/random.h"
#include "core/system.h"
#include "input/phone_clock.h"
#include "input/phone_gate.h"
#include "input/phones.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#define MILLISECOND (SECOND / 1000)

typedef struct {
    phones_t *phones;
    arena_t arena;
    int64_t now;
    const char *reply;
    int count;
    report_t reports[256];
} bench_t;

static void take(void *context, const report_t *report) {
    bench_t *bench = context;
    if (report->kind != REPORT_ALIVE && bench->count < COUNT_OF(bench->reports))
        bench->reports[bench->count++] = *report;
}

static void begin(bench_t *bench) {
    *bench = (bench_t){phones_open((report_sink_t){take, bench}), .now = clock_now()};
}

static void end(bench_t *bench) {
    phones_close(bench->phones);
    arena_free(&bench->arena);
}

static http_status_t post(bench_t *bench, const char *body) {
    bench->count = 0;
    http_reply_t reply =
        phones_answer(bench->phones,
                      &(http_request_t){"POST", "", body, strlen(body), bench->now, &bench->arena});
    bench->reply = reply.text;
    return reply.status;
}

// The page's clock reads 5,000 ms as it sends.
static const char *message(bench_t *bench, int name, int opened, const char *events) {
    return arena_format(&bench->arena,
                        "{\"name\":\"%d\",\"opened\":%d,\"sent\":5000,\"events\":[%s]}", name,
                        opened, events);
}

static http_status_t say(bench_t *bench, int name, const char *events) {
    return post(bench, message(bench, name, 1, events));
}

static void assert_vector(vec3_t v, float x, float y, float z) {
    assert_near(vec3_distance(v, (vec3_t){x, y, z}), 0, 1e-4);
}

// The figures are the specification's rotations, as east, up and south.
TEST(a_browsers_angles_become_the_rooms) {
    bench_t bench;
    begin(&bench);
    say(&bench, 1,
        "[1,4990,\"turn\",90,0,0],[2,4991,\"turn\",0,90,0],[3,4992,\"turn\",30,40,50],"
        "[4,4993,\"turn\",200,-120,-70]");
    assert_int_equal(bench.count, 4);
    assert_vector(quat_rotate(bench.reports[0].orientation, VEC3_AHEAD), -1, 0, 0);
    assert_vector(quat_rotate(bench.reports[1].orientation, VEC3_AHEAD), 0, 1, 0);
    quat_t third = {.196628f, .360042f, -.463827f, .785221f};
    quat_t fourth = {.405618f, .317097f, .648829f, -.560307f};
    assert_near(quat_angle(bench.reports[2].orientation, third), 0, 2e-3);
    assert_near(quat_angle(bench.reports[3].orientation, fourth), 0, 2e-3);
    assert_int_equal(bench.reports[0].time, bench.now - 10 * MILLISECOND);
    end(&bench);
}

TEST(gravity_is_up_whichever_way_the_browser_has_it) {
    bench_t bench;
    begin(&bench);
    say(&bench, 1, "[1,4990,\"turn\",0,90,0],[2,4991,\"motion\",0,9.8,0,0,180,0]");
    assert_vector(bench.reports[1].acceleration, 0, 0, -9.8f);
    assert_vector(bench.reports[1].spin, 0, 0, -PI);
    say(&bench, 2, "[1,4990,\"turn\",0,90,0],[2,4991,\"motion\",0,-9.8,0,0,180,0]");
    assert_vector(bench.reports[1].acceleration, 0, 0, -9.8f);
    end(&bench);
}

TEST(an_event_sent_twice_is_taken_once_and_a_stale_one_never) {
    bench_t bench;
    begin(&bench);
    say(&bench, 1,
        "[1,100,\"touch\",\"up\"],[2,100,\"button\",\"a\",false],[3,4990,\"touch\",\"left\"]");
    assert_int_equal(bench.count, 2);
    assert_int_equal(bench.reports[0].kind, REPORT_BUTTON);
    assert_int_equal(bench.reports[1].touch, TOUCH_LEFT);
    say(&bench, 1, "[3,4990,\"touch\",\"left\"],[4,9000,\"touch\",\"tap\"]");
    assert_int_equal(bench.count, 1);
    assert_int_equal(bench.reports[0].touch, TOUCH_TAP);
    assert_int_equal(bench.reports[0].time, bench.now);
    end(&bench);
}

TEST(a_ninth_phone_waits_for_a_number) {
    bench_t bench;
    begin(&bench);
    for (int name = 1; name <= PHONE_LIMIT; name++)
        assert_int_equal(say(&bench, name, ""), HTTP_OK);
    assert_int_equal(say(&bench, 9, ""), HTTP_UNAVAILABLE);
    assert_int_equal(say(&bench, 3, "[1,5000,\"gone\"]"), HTTP_OK);
    assert_int_equal(say(&bench, 9, ""), HTTP_OK);
    assert_contains(bench.reply, "\"number\":3,");
    bench.now += 11 * SECOND;
    say(&bench, 1, "");
    assert_contains(bench.reply, "\"number\":1,");
    say(&bench, 10, "");
    assert_contains(bench.reply, "\"number\":2,");
    end(&bench);
}

TEST(a_newer_tab_takes_over_the_number) {
    bench_t bench;
    begin(&bench);
    say(&bench, 1, "[7,5000,\"recentre\"]");
    assert_int_equal(post(&bench, message(&bench, 1, 2, "[1,5000,\"recentre\"]")), HTTP_OK);
    assert_int_equal(bench.count, 1);
    assert_int_equal(bench.reports[0].unit, 0);
    assert_int_equal(say(&bench, 1, "[8,5000,\"gone\"]"), HTTP_CONFLICT);
    assert_int_equal(bench.count, 0);
    end(&bench);
}

TEST(only_the_held_phones_play_and_feel) {
    bench_t bench;
    begin(&bench);
    for (int name = 1; name <= 3; name++)
        say(&bench, name, "");
    phones_use(bench.phones, (phone_uses_t){PAD_GRIP, {1, 0}, .playing = true});
    phones_pulse(bench.phones, SIDE_LEFT, (pulse_t){0.5f, 0.1f});
    say(&bench, 1, "[1,5000,\"button\",\"start\",true]");
    assert_int_equal(bench.count, 1);
    assert_contains(bench.reply, "\"hand\":\"right\",\"pad\":\"grip\",\"pulse\":[0,0]");
    say(&bench, 2, "");
    assert_contains(bench.reply, "\"hand\":\"left\",\"pad\":\"grip\",\"pulse\":[50,100]");
    say(&bench, 2, "");
    assert_contains(bench.reply, "\"pulse\":[0,0]");
    say(&bench, 3, "[1,5000,\"button\",\"start\",true],[2,5000,\"hand\",\"left\"]");
    assert_contains(bench.reply, "\"hand\":\"none\",\"pad\":\"idle\"");
    assert_int_equal(bench.count, 1);
    assert_int_equal(bench.reports[0].hand, SIDE_LEFT);
    end(&bench);
}

TEST(nonsense_is_refused_or_left_out) {
    static const char *const bodies[] = {
        "",
        "[]",
        "{\"name\":\"a\"}",
        "{\"name\":\"\",\"opened\":1,\"sent\":1,\"events\":[]}",
        "{\"name\":\"a\",\"opened\":1,\"sent\":1e300,\"events\":[]}",
        "{\"name\":\"a\",\"opened\":1,\"sent\":NaN,\"events\":[]}"};
    bench_t bench;
    begin(&bench);
    for (int i = 0; i < COUNT_OF(bodies); i++)
        assert_int_equal(post(&bench, bodies[i]), HTTP_BAD_REQUEST);
    say(&bench, 1,
        "7,[],[1,1e300,\"recentre\"],[2,5000,\"turn\",1,null,3],[3,5000,\"turn\",1e39,0,0],"
        "[4,5000,\"button\",\"any\",true],[5,5000,\"touch\",\"sideways\"],[6,5000,\"dance\"],"
        "[7,5000,\"body\",[0,1,2],null,[1,2],[1e9,0,0],[3,4,5]]");
    assert_int_equal(bench.count, 1);
    assert_int_equal(bench.reports[0].skeleton.seen, 1 | 1 << 4);
    end(&bench);
}

TEST(garbled_messages_give_only_reports_from_the_past) {
    static const char marks[] = "0123456789e-.,[]\"";
    for (int seed = 0; seed < sweep_seeds(20); seed++) {
        random_t random = {(uint64_t)seed};
        bench_t bench;
        begin(&bench);
        for (int i = 0; i < 1000; i++) {
            char *body =
                arena_format(&bench.arena,
                             "{\"name\":\"a\",\"opened\":%d,\"echo\":[1000000,4000.5],\"sent\":"
                             "5000000,\"events\":"
                             "[[1,4990000,\"turn\",10.5,200,30],[2,4999999,\"stick\",0.5,-0.25]]}",
                             i);
            int place = random_below(&random, (int)strlen(body));
            body[place] = marks[random_below(&random, COUNT_OF(marks) - 1)];
            post(&bench, body);
            for (int r = 0; r < bench.count; r++)
                assert_true(bench.reports[r].time <= bench.now);
        }
        end(&bench);
    }
}

// The worst error of a minute's samples, after the first second, over a link that takes 2 to 12 ms
// each way and stalls for 100 ms twice a second. The page's clock runs fast, and stops for `sleep`.
static double worst_error(uint64_t seed, int64_t sleep) {
    random_t random = {seed};
    phone_clock_t clock = {0};
    exchange_t exchange = {0};
    int64_t now = 1000 * SECOND, settled = now + SECOND, behind = 777 * SECOND, worst = 0;
    for (int i = 0; i < 3000; i++) {
        if (i == 1500) {
            behind += sleep;
            now += sleep;
            settled = now + SECOND;
        }
        int64_t sent = now;
        exchange.sent = now - behind + now / 20000;
        now += 2000 + random_below(&random, 10000) + (i % 50 == 7 ? 100 * MILLISECOND : 0);
        exchange.arrived = now;
        phone_clock_learn(&clock, exchange);
        int64_t error = llabs(phone_clock_convert(&clock, exchange.sent) - sent);
        worst = now > settled && error > worst ? error : worst;
        exchange.replied = now;
        now += 2000 + random_below(&random, 10000) + (i % 50 == 32 ? 100 * MILLISECOND : 0);
        exchange.heard = now - behind + now / 20000;
    }
    return (double)worst / MILLISECOND;
}

TEST(samples_keep_their_times_through_stalls_drift_and_sleep) {
    for (int seed = 0; seed < sweep_seeds(50); seed++) {
        assert_between(worst_error((uint64_t)seed, 0), 0, 1.5);
        assert_between(worst_error((uint64_t)seed, 90 * SECOND), 0, 1.5);
    }
}

TEST(an_hour_allows_few_guesses) {
    phone_gate_t gate = phone_gate_new();
    int looked = 0;
    for (int64_t now = SECOND; now < 3600 * SECOND; now += SECOND / 10)
        looked += phone_gate_guess(&gate, "12345", now) == GUESS_WRONG;
    assert_between(looked, 360, 365);
    assert_int_equal(phone_gate_guess(&gate, gate.code, 3600 * SECOND), GUESS_TOO_SOON);
    char typed[32];
    snprintf(typed, sizeof typed, "%s7", gate.code);
    assert_int_equal(phone_gate_guess(&gate, typed, 3700 * SECOND), GUESS_WRONG);
    snprintf(typed, sizeof typed, " %.3s-%s ", gate.code, gate.code + 3);
    assert_int_equal(phone_gate_guess(&gate, typed, 3700 * SECOND), GUESS_RIGHT);
    assert_string_not_equal(phone_gate_new().secret, gate.secret);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_browsers_angles_become_the_rooms),
        cmocka_unit_test(gravity_is_up_whichever_way_the_browser_has_it),
        cmocka_unit_test(an_event_sent_twice_is_taken_once_and_a_stale_one_never),
        cmocka_unit_test(a_ninth_phone_waits_for_a_number),
        cmocka_unit_test(a_newer_tab_takes_over_the_number),
        cmocka_unit_test(only_the_held_phones_play_and_feel),
        cmocka_unit_test(nonsense_is_refused_or_left_out),
        cmocka_unit_test(garbled_messages_give_only_reports_from_the_past),
        cmocka_unit_test(samples_keep_their_times_through_stalls_drift_and_sleep),
        cmocka_unit_test(an_hour_allows_few_guesses)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
