// The real server under floods, dawdlers, slow recordings and sudden death.
#include "plays.h"
#include "stand.h"

#include "core/job.h"
#include "server/sql.h"
#include "server/throttle.h"
#include "support/test.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#define POST "POST /v1/recordings"
#define SWORD "sword", "fair"

static int ask_as(stand_t stand, const char *forwarded) {
    char header[200];
    snprintf(header, sizeof header, "X-Forwarded-For: %s\r\n", forwarded);
    return ask_with(stand, "GET /healthz", header, (source_t){0}).status;
}

// These addresses are only words in a header.
TEST(a_flood_is_refused_and_others_are_served) {
    for (int proxies = 0; proxies < 2; proxies++) {
        stand_t stand =
            stand_open(fresh_database(false), proxies ? "--rate 0.01 --proxies 1" : "--rate 0.01");
        assert_int_equal(ask_as(stand, "2001:db8::1"), 200);
        assert_int_equal(ask_as(stand, "192.0.2.9, [2001:db8::2]:5000"), 429);
        assert_int_equal(ask_as(stand, "192.0.2.9\r\nX-Forwarded-For: 2001:db8::3"), 429);
        assert_int_equal(ask_as(stand, "2001:db8::1, 192.0.2.9"), proxies ? 200 : 429);
        assert_true(stand_logged(stand, proxies ? "\"2001:db8::\"" : "\"127.0.0.1\""));
        stand_close(stand);
    }
}

TEST(dawdlers_are_cut_off_though_never_silent) {
    stand_t stand = stand_open(fresh_database(false), "--patience 1");
    int lines[20], open = COUNT_OF(lines);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        lines[i] = stand_dial(stand);
        assert_true(i % 2 ? send_request(lines[i], POST, "", (source_t){.size = 1 << 20})
                          : send_all(lines[i], "GET / HTTP/1.1\r\nX: ", 19));
    }
    assert_int_equal(ask(stand, "GET /healthz").status, 200);
    for (int64_t since = clock_now(); open > 0; keep_waiting(since))
        for (int i = 0; i < COUNT_OF(lines); i++)
            if (lines[i] >= 0 && !send_all(lines[i], "x", 1)) {
                close(lines[i]);
                lines[i] = -1;
                open--;
            }
    stand_close(stand);
}

// Were each to wait out the server's patience, they would use up the address's connections.
TEST(uploads_that_are_given_up_hold_no_place) {
    stand_t stand = stand_open(fresh_database(false), "--workers 0 --patience 15");
    for (int i = 0; i < 3 * THROTTLE_AT_ONCE; i++) {
        int line = stand_dial(stand);
        assert_true(send_request(line, POST, "", (source_t){.size = 1 << 20}) &&
                    send_all(line, "LIMB", 4));
        close(line);
        if (i % 16 == 0)
            assert_int_equal(ask(stand, "GET /healthz").status, 200);
    }
    stand_close(stand);
}

TEST(a_stop_lets_an_upload_end) {
    long_run_only();
    stand_t stand = stand_open(fresh_database(false), "--workers 0");
    source_t play = bytes_of(record_play((play_desc_t){SWORD, .ticks = 1}));
    int line = stand_dial(stand);
    char go_on[25];
    assert_true(
        send_request(line, POST, "Expect: 100-continue\r\n", (source_t){.size = play.size}));
    assert_int_equal(recv(line, go_on, sizeof go_on, MSG_WAITALL), sizeof go_on);
    kill(stand.process, SIGTERM);
    int64_t since = clock_now();
    for (int other; (other = stand_dial(stand)) >= 0; keep_waiting(since))
        close(other);
    arena_t arena = {0};
    assert_true(send_all(line, play.text, play.size));
    assert_int_equal(read_answer(line, &arena).status, 201);
    arena_free(&arena);
    stand_close(stand);
}

// The test holds the database's lock, so the uploads can end only after the reads have.
TEST(uploads_that_wait_for_the_database_stall_nobody) {
    const char *database = fresh_database(false),
               *path = record_play((play_desc_t){SWORD, .ticks = 1});
    stand_t stand = stand_open(database, "--workers 0");
    receipt_t earlier = upload(stand, bytes_of(path), "Ana");
    arena_t arena = {0};
    sql_t *sql = sql_open(database, false, &(fault_t){0});
    int lines[24];
    source_t plays[COUNT_OF(lines)];
    for (int i = 0; i < COUNT_OF(lines); i++)
        plays[i] = play_with_end(path, i + 1);
    sql_begin(sql, SQL_WRITE, &arena);
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_true(send_request(lines[i] = stand_dial(stand), POST, "", plays[i]));
    assert_int_equal(ask(stand, "GET /v1/recordings/%s", earlier.id).status, 200);
    assert_int_equal(ask(stand, "GET /v1/leaderboards/sword/fair").status, 200);
    assert_near(stand_figure(stand, "limber_requests_total{route=\"upload\""), 1, 0);
    // A stop waits for them too.
    kill(stand.process, SIGTERM);
    assert_true(sql_end(sql, &(fault_t){0}));
    sql_close(sql);
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_int_equal(read_answer(lines[i], &arena).status, 201);
    arena_free(&arena);
    stand_close(stand);
}

typedef struct {
    stand_t stand;
    const source_t *plays;
    int count;
    char (*ids)[40]; // Of those that were acknowledged.
    atomic_int next, acknowledged;
} load_t;

static void send_plays(void *context) {
    load_t *load = context;
    for (int at, line;
         (at = load->next++) < load->count && (line = stand_dial(load->stand)) >= 0;) {
        arena_t arena = {0};
        send_request(line, POST, "", load->plays[at]);
        answer_t answer = read_answer(line, &arena);
        if (answer.status == 200 || answer.status == 201) {
            memcpy(load->ids[at], answer.body.text + strlen("{\"id\":\""), 32);
            load->acknowledged++;
        }
        arena_free(&arena);
    }
}

enum { SENDER_COUNT = 8 };

// With `kill_after`, the server is killed once it has acknowledged so many.
static void run_load(load_t *load, int kill_after) {
    job_t senders[SENDER_COUNT] = {0};
    for (int i = 0; i < SENDER_COUNT; i++)
        job_start(&senders[i], send_plays, load);
    while (load->acknowledged < kill_after && load->next < load->count)
        poll(NULL, 0, 1);
    if (kill_after)
        stand_kill(load->stand);
    for (int i = 0; i < SENDER_COUNT; i++)
        job_finish(&senders[i]);
}

static void survive_kills(bool postgres) {
    enum { ROUNDS = 20, EACH = 120 };
    static source_t plays[ROUNDS * EACH];
    static char ids[ROUNDS * EACH][40];
    const char *database = fresh_database(postgres),
               *path = record_play((play_desc_t){SWORD, .ticks = 1});
    int cut_short = 0;
    memset(ids, 0, sizeof ids);
    for (int i = 0; i < ROUNDS * EACH; i++)
        plays[i] = plays[i].text ? plays[i] : play_with_end(path, i);
    for (int round = 0; round < ROUNDS; round++) {
        load_t load = {stand_open(database, "--workers 1"), plays + round * EACH, EACH,
                       ids + round * EACH};
        run_load(&load, 5 + round);
        assert_true(load.acknowledged >= 5 + round);
        cut_short += load.acknowledged < EACH;
    }
    assert_true(cut_short >= ROUNDS / 2);
    stand_t stand = stand_open(database, "--workers 0");
    for (int i = 0; i < ROUNDS * EACH; i++) {
        if (!ids[i][0])
            continue;
        source_t body = ask(stand, "GET /v1/recordings/%s", ids[i]).body;
        assert_int_equal(body.size, plays[i].size);
        assert_memory_equal(body.text, plays[i].text, body.size);
    }
    stand_close(stand);
}

TEST(killing_it_loses_nothing_acknowledged_on_sqlite) {
    long_run_only();
    survive_kills(false);
}

TEST(killing_it_loses_nothing_acknowledged_on_postgresql) {
    long_run_only();
    survive_kills(true);
}

static int count_in_log(stand_t stand, const char *id) {
    char text[100];
    int count = 0;
    snprintf(text, sizeof text, "\"judged\",\"id\":\"%s\"", id);
    for (const char *at = bytes_of(stand.log).text; (at = strstr(at, text)); at++)
        count++;
    return count;
}

// Each play is sent to both at once.
TEST(two_servers_on_one_postgresql_verify_each_upload_once) {
    long_run_only();
    enum { COUNT = 24 };
    const char *database = fresh_database(true);
    source_t plays[COUNT];
    char ids[2][COUNT][40] = {0};
    load_t loads[2];
    job_t jobs[2] = {0};
    for (int i = 0; i < COUNT; i++)
        plays[i] =
            bytes_of(record_play((play_desc_t){SWORD, .ticks = 900 + (uint32_t)i, .person = 1}));
    for (int i = 0; i < 2; i++)
        loads[i] = (load_t){stand_open(database, ""), plays, COUNT, ids[i]};
    for (int i = 0; i < 2; i++)
        job_start(&jobs[i], send_plays, &loads[i]);
    for (int i = 0; i < 2; i++)
        job_finish(&jobs[i]);
    stand_t one = loads[0].stand, two = loads[1].stand;
    for (int i = 0; i < COUNT; i++)
        await_verdict(one, ids[1][i]);
    assert_int_equal(number_at(ask(two, "GET /v1/leaderboards/sword/fair").json, "total"), COUNT);
    const char *created = "limber_requests_total{route=\"upload\",code=\"201\"}";
    assert_near(stand_figure(one, created) + stand_figure(two, created), COUNT, 0);
    assert_near(stand_figure(one, "limber_verifications_total") +
                    stand_figure(two, "limber_verifications_total"),
                COUNT, 0);
    stand_close(one);
    stand_close(two);
    for (int i = 0; i < COUNT; i++)
        assert_int_equal(count_in_log(one, ids[0][i]) + count_in_log(two, ids[0][i]), 1);
}

static void stand_idle(input_t *input, uint32_t tick) {
    (void)tick;
    *input = (input_t){0};
}

// Recording a play costs about what verifying it does, so this one takes seconds on any machine.
static source_t slow_play(void) {
    static source_t play;
    static int64_t cost;
    for (uint32_t ticks = 400 * TICK_RATE; cost < 2 * SECOND; ticks *= 2) {
        assert_true(ticks <= TICK_LIMIT);
        int64_t before = clock_cpu();
        play = bytes_of(
            record_play((play_desc_t){"race", "green", .ticks = ticks, .alter_input = stand_idle}));
        cost = clock_cpu() - before;
    }
    return play;
}

static pid_t await_verifier(stand_t stand) {
    for (int64_t since = clock_now();; keep_waiting(since)) {
        char line[100], text[32] = "";
        snprintf(line, sizeof line, "cat /proc/%d/task/*/children 2>/dev/null", stand.process);
        FILE *children = popen(line, "r");
        bool found = fgets(text, sizeof text, children);
        pclose(children);
        if (found)
            return (pid_t)strtol(text, NULL, 10);
    }
}

TEST(a_slow_recording_is_given_up_and_a_crash_harms_nothing) {
    long_run_only();
    stand_t stand = stand_open(fresh_database(false), "--verify-seconds 1");
    receipt_t slow = upload(stand, slow_play(), "Slow");
    assert_contains(text_at(await_verdict(stand, slow.id).json, "reason"), "over the limit of 1 s");
    receipt_t doomed = upload(stand, play_with_end(slow_play().name, 1), "Doomed");
    kill(await_verifier(stand), SIGABRT);
    assert_contains(text_at(await_verdict(stand, doomed.id).json, "reason"), "crashed");
    stand_close(stand);
}

TEST(a_claim_that_dies_is_taken_up) {
    long_run_only();
    const char *database = fresh_database(true);
    stand_t dying = stand_open(database, "");
    receipt_t receipt = upload(dying, slow_play(), "Ana");
    await_verifier(dying);
    stand_kill(dying);
    stand_t heir = stand_open(database, "");
    assert_string_equal(text_at(await_verdict(heir, receipt.id).json, "status"), "verified");
    assert_near(stand_figure(heir, "limber_verifications_total"), 1, 0);
    stand_close(heir);
}

TEST(a_newcomer_goes_ahead_of_a_long_backlog) {
    long_run_only();
    const char *database = fresh_database(false),
               *path = record_play((play_desc_t){SWORD, .ticks = 1});
    stand_t stand = stand_open(database, "--workers 0 --proxies 1");
    for (int i = 0; i < 40; i++)
        upload(stand, play_with_end(path, i + 1), "Flood");
    char id[40];
    snprintf(id, sizeof id, "%s",
             text_at(ask_with(stand, POST, "X-Forwarded-For: 192.0.2.1\r\n", bytes_of(path)).json,
                     "id"));
    stand_close(stand);
    stand = stand_open(database, "--workers 1");
    await_verdict(stand, id);
    stand_close(stand);
    int ahead = 0;
    const char *log = bytes_of(stand.log).text;
    for (const char *at = log; (at = strstr(at + 1, "rejected")) && at < strstr(log, id);)
        ahead++;
    assert_in_range(ahead, 0, 12);
}

// The sanitizers' own memory would swamp it, so this is of the optimised build.
TEST(memory_stays_small_under_many_of_the_largest_uploads) {
    const char *limber = getenv("LIMBER_OPTIMISED");
    if (!limber)
        skip();
    char program[1024];
    snprintf(program, sizeof program, "%s-server", limber);
    stand_t stand = stand_open_program(program, fresh_database(false), "--workers 0");
    source_t plays[SENDER_COUNT];
    char ids[SENDER_COUNT][40] = {0};
    for (uint32_t i = 0; i < SENDER_COUNT; i++)
        plays[i] =
            play_with_ballast(record_play((play_desc_t){SWORD, .ticks = i + 1}), 63, 520000, true);
    load_t load = {stand, plays, SENDER_COUNT, ids};
    run_load(&load, 0);
    assert_int_equal(load.acknowledged, SENDER_COUNT);
    assert_memory_equal(ask(stand, "GET /v1/recordings/%s", ids[0]).body.text, plays[0].text,
                        plays[0].size);
    assert_between(stand_figure(stand, "limber_peak_memory_bytes"), 1 << 20, 30 << 20);
    stand_close(stand);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED(a_flood_is_refused_and_others_are_served),
        SERVED(dawdlers_are_cut_off_though_never_silent),
        SERVED(uploads_that_are_given_up_hold_no_place),
        SERVED(a_stop_lets_an_upload_end),
        SERVED(uploads_that_wait_for_the_database_stall_nobody),
        SERVED(killing_it_loses_nothing_acknowledged_on_sqlite),
        SERVED(killing_it_loses_nothing_acknowledged_on_postgresql),
        SERVED(two_servers_on_one_postgresql_verify_each_upload_once),
        SERVED(a_slow_recording_is_given_up_and_a_crash_harms_nothing),
        SERVED(a_claim_that_dies_is_taken_up),
        SERVED(a_newcomer_goes_ahead_of_a_long_backlog),
        SERVED(memory_stays_small_under_many_of_the_largest_uploads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
