// The client, without a window: against the real server, and against one that misbehaves.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): RTLD_NEXT.
#include "online/courier.h"
#include "online/customs.h"
#include "plays.h"
#include "stand.h"
#include "support/test.h"

#include <dlfcn.h>
#include <netdb.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define SOME_ID "0123456789abcdef0123456789abcdef"

static arena_t arena;
static fault_t fault;
static atomic_bool looked_up;

// Stands in for a name server that never answers.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int getaddrinfo(const char *name, const char *service, const struct addrinfo *hints,
                struct addrinfo **out) {
    while (strstr(name, ".invalid")) {
        looked_up = true;
        pause();
    }
    __typeof__(getaddrinfo) *real;
    *(void **)&real = dlsym(RTLD_NEXT, "getaddrinfo");
    return real(name, service, hints, out);
}

static const char *url_of(int port) {
    return arena_format(&arena, "http://127.0.0.1:%d", port);
}

static void open_courier(courier_t *courier, const char *data, const char *url, const char *key) {
    courier_open(courier, scratch_path(data));
    venue_t venue = courier->venue;
    assert_true(venue_set_url(&venue, url, &fault) && venue_set_key(&venue, key, &fault) &&
                courier_move(courier, &venue, &fault));
}

static play_desc_t short_play(uint64_t person) {
    return (play_desc_t){"maze", "endless", .ticks = 60, .person = person, .seed_change = person};
}

static uint64_t hash_of(const char *path) {
    recording_t *recording = recording_open(path, &fault);
    uint64_t hash = recording->end.hash;
    recording_close(recording);
    return hash;
}

static void give(courier_t *courier, const char *path) {
    parcel_t parcel = parcel_make(&courier->venue, "Zoë & co", path, hash_of(path));
    courier_take(courier, &parcel);
}

#define AWAIT(courier, condition)                                           \
    for (int64_t since = clock_now(); !(condition) && keep_waiting(since);) \
    courier_update(courier, false)

static int uploads(stand_t stand) {
    int count = 0;
    for (const char *at = bytes_of(stand.log).text; (at = strstr(at, "\"uploaded\"")); at++)
        count++;
    return count;
}

static void in_study(limb_header_t *header) {
    header->study = true;
}

static void with_stressors(limb_header_t *header) {
    header->stress = "Ana's fears";
}

static void with_story(limb_header_t *header) {
    header->script.annexes = annexes_copy(&header->script.annexes, &arena);
    annexes_add(&header->script.annexes,
                (annex_t){ANNEX_STORY, "kingdom/story.yaml", {"", "Hello Ana", 9}}, &arena);
}

static void glimpse_body(input_t *input, uint32_t tick) {
    input->skeleton.seen = tick == 41;
}

static void comment_level(script_t *script, arena_t *own) {
    script->level.text = arena_format(own, "%s# By Ana\n", script->level.text);
    script->level.size = strlen(script->level.text);
}

static void assert_kept(courier_t *courier, const char *why) {
    AWAIT(courier, courier->latest.state != PARCEL_WAITING);
    assert_int_equal(courier->latest.state, PARCEL_KEPT);
    assert_contains(courier->latest.reason.text, why);
}

TEST(private_plays_stay_whoever_offers_them) {
    const struct {
        play_desc_t desc;
        const char *why;
    } cases[] = {
        {{.alter_header = in_study}, "study"},           {{.alter_input = glimpse_body}, "camera"},
        {{.alter_header = with_stressors}, "stressors"}, {{.alter_header = with_story}, "story"},
        {{.alter_script = comment_level}, "no board"},   {{.setting = "speed=0.5"}, "no board"},
    };
    stand_t stand = stand_open(fresh_database(false), "--workers 0");
    courier_t courier;
    open_courier(&courier, "private", url_of(stand.port), "");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        play_desc_t desc = cases[i].desc;
        desc.game = "maze", desc.level = "endless", desc.ticks = 60;
        give(&courier, record_play(desc));
        assert_kept(&courier, cases[i].why);
    }
    // Another play takes the place of one that is waiting.
    const char *path = record_play(short_play(1));
    give(&courier, path);
    for (int64_t since = clock_now();
         outbox_count(courier.data, &courier.venue).waiting == 0 && keep_waiting(since);)
        courier_update(&courier, true);
    assert_int_equal(rename(record_play(short_play(2)), path), 0);
    assert_kept(&courier, "changed");
    assert_int_equal(uploads(stand), 0);
    courier_close(&courier);
    stand_close(stand);
}

TEST(every_game_s_own_plays_may_go_to_their_boards) {
    static const char *const levels[][3] = {{"flight", "morning"},  {"hook", "tutorial"},
                                            {"sword", "fair"},      {"ride", "village"},
                                            {"maze", "pond"},       {"race", "green", "racers=1"},
                                            {"patrol", "tutorial"}, {"patrol", "desert"}};
    stand_t stand = stand_open(fresh_database(false), "--workers 0");
    remote_t remote = {url_of(stand.port), "", .arena = &arena};
    ladders_t ladders;
    assert_true(ladders_fetch(&remote, scratch_path("none"), &ladders));
    for (int i = 0; i < (sweep_seeds(2) > 1 ? COUNT_OF(levels) : 1); i++) {
        const char *path = record_play((play_desc_t){levels[i][0], levels[i][1], levels[i][2],
                                                     .ticks = 2, .alter_input = glimpse_body});
        if (!customs_clear(path, hash_of(path), &ladders, &arena, &(source_t){0}, &fault))
            fail_msg("%s: %s", levels[i][0], fault.text);
    }
    free(ladders.items);
    stand_close(stand);
}

TEST(plays_outlast_a_stalled_server_and_go_once_from_two_programs) {
    stand_t stand = stand_open(fresh_database(false), "");
    courier_t first, second;
    open_courier(&first, "queue", url_of(stand.port), "");
    AWAIT(&first, first.refreshed && !first.sending.busy);
    kill(stand.process, SIGSTOP);
    give(&first, record_play(short_play(1)));
    AWAIT(&first, first.sending.busy);
    give(&first, record_play(short_play(2)));
    give(&first, record_play(short_play(3)));
    courier_close(&first);
    assert_int_equal(outbox_count(first.data, &first.venue).waiting, 3);

    kill(stand.process, SIGCONT);
    courier_open(&first, first.data);
    courier_open(&second, first.data);
    assert_true(first.ladders.count > 0);
    AWAIT(&first, (courier_update(&second, false),
                   first.count.uploaded == 3 && second.count.uploaded == 3));
    assert_int_equal(uploads(stand), 3);
    assert_true(stand_logged(stand, "Zoë & co"));
    give(&second, record_play(short_play(4)));
    AWAIT(&second, second.latest.state == PARCEL_JUDGED);
    assert_contains(second.latest.reason.text, "board's seed");
    courier_close(&first);
    assert_true(courier_move(&second, &(venue_t){0}, &fault));
    ticket_t id = second.work.parcel.id;
    courier_close(&second);

    int deleted;
    assert_int_equal(ask(stand, "GET /v1/recordings/%s", id.text).status, 200);
    assert_true(outbox_withdraw(first.data, &(remote_t){.arena = &(arena_t){0}}, &deleted));
    assert_int_equal(deleted, 4);
    assert_int_equal(ask(stand, "GET /v1/recordings/%s", id.text).status, 404);
    stand_close(stand);
}

TEST(a_refusal_is_final_and_turning_off_forgets_what_waits) {
    const char *flags = arena_format(&arena, "--key-file %s", scratch_file("key", "sesame\n"));
    stand_t stand = stand_open(fresh_database(false), flags);
    courier_t courier;
    open_courier(&courier, "keyed", url_of(stand.port), "barley");
    assert_false(remote_test(&(remote_t){courier.venue.url, "barley", .arena = &arena}));
    assert_true(remote_test(&(remote_t){courier.venue.url, "sesame", .arena = &arena}));
    give(&courier, record_play(short_play(1)));
    AWAIT(&courier, courier.refusal.text[0]);
    assert_contains(courier.refusal.text, "upload key");
    assert_int_equal(courier.count.waiting, 0);
    give(&courier, record_play(short_play(2)));
    assert_true(courier_move(&courier, &(venue_t){0}, &fault));
    courier_close(&courier);

    open_courier(&courier, "keyed", url_of(stand.port), " sesame\n");
    give(&courier, record_play(short_play(3)));
    AWAIT(&courier, courier.latest.state >= PARCEL_PENDING);
    assert_int_equal(uploads(stand), 1);
    courier_close(&courier);
    stand_close(stand);
}

TEST(quitting_does_not_wait_for_a_name) {
    courier_t courier;
    open_courier(&courier, "lost", "http://stalled.invalid", "");
    AWAIT(&courier, looked_up);
    courier_close(&courier);
}

// It has one board, and gives the same reply to all else.
static struct {
    http_reply_t reply;
    atomic_int asked;
    const char *boards;
} mock;

static http_reply_t answer(void *context, const http_request_t *request) {
    (void)context;
    if (strcmp(request->path, "/v1/leaderboards") == 0)
        return (http_reply_t){HTTP_OK, "application/json", mock.boards};
    mock.asked++;
    return mock.reply;
}

static http_server_t *open_mock(void) {
    static const http_header_t none[] = {{0}};
    mock.boards =
        arena_format(&arena,
                     "{\"boards\": [7, {\"game\": \"maze\", \"level\": \"endless\", "
                     "\"setting\": \"\", \"seed\": 1, \"fingerprint\": \"%llx\"}]}",
                     (unsigned long long)test_board("maze", "endless", NULL)->fingerprint);
    mock.asked = 0;
    http_server_t *server = http_open(
        &(http_desc_t){"127.0.0.1", .body_limit = 1 << 20, .headers = none, answer}, &fault);
    assert_non_null(server);
    return server;
}

static void answer_with(http_status_t status, const char *text, http_header_t header) {
    mock.reply = (http_reply_t){status, "application/json", text, .header = header};
}

TEST(a_busy_server_is_tried_again_when_it_says) {
    http_server_t *server = open_mock();
    courier_t courier;
    answer_with(HTTP_UNAVAILABLE, "{}", (http_header_t){0});
    open_courier(&courier, "busy", url_of(http_port(server)), "");
    give(&courier, record_play(short_play(1)));
    AWAIT(&courier, courier.trouble.text[0] && !courier.sending.busy);
    answer_with(HTTP_TOO_MANY, "{}", (http_header_t){"Retry-After", "1000"});
    AWAIT(&courier, strstr(courier.trouble.text, "429"));
    courier_wake(&courier);
    assert_true(courier.due > clock_now() + 500 * SECOND);
    assert_int_equal(courier.count.waiting, 1);
    assert_string_equal(courier.refusal.text, "");
    courier_close(&courier);
    http_close(server);
}

TEST(a_server_s_replies_are_outside_data) {
    http_server_t *server = open_mock();
    remote_t remote = {url_of(http_port(server)), "", .arena = &arena};
    ladder_t ladder = {"maze", "endless"};
    entrant_t entrant;
    answer_with(HTTP_OK, "{\"id\": \"" SOME_ID "\", \"nickname\": \"a\\u001b[2J\\n%n\"}",
                (http_header_t){0});
    assert_true(remote_guide(&remote, &ladder, 0, &entrant));
    assert_string_equal(entrant.nickname, "a [2J %n");
    answer_with(HTTP_OK, "{\"id\": \"../../healthz\"}", (http_header_t){0});
    assert_false(remote_guide(&remote, &ladder, 0, &entrant));
    answer_with(HTTP_OK, arena_format(&arena, "%*s", 1 << 20, ""), (http_header_t){0});
    assert_false(remote_guide(&remote, &ladder, 0, &entrant));
    assert_contains(remote.fault.text, "too large");
    mock.asked = 0;
    answer_with(HTTP_SEE_OTHER, "{}", (http_header_t){"Location", "/elsewhere"});
    assert_false(remote_guide(&remote, &ladder, 0, &entrant));
    assert_int_equal(mock.asked, 1);
    assert_null(customs_open((source_t){"The ghost", "<html>", 6}, &fault));
    assert_contains(fault.text, "The ghost: ");
    const char *file = arena_format(&arena, "file://%s", scratch_file("plain", "text"));
    assert_false(fetch_url(&(fetch_desc_t){"GET", file, .reply_limit = 99, .patience = 1}, &arena,
                           &remote.reply, &fault));
    http_close(server);
}

TEST(a_silent_server_times_out) {
    stand_t stand = stand_open(fresh_database(false), "--workers 0");
    kill(stand.process, SIGSTOP);
    assert_false(fetch_url(&(fetch_desc_t){"GET", url_of(stand.port), .patience = 1}, &arena,
                           &(fetch_reply_t){0}, &fault));
    assert_contains(fault.text, "Timeout");
    stand_kill(stand);
}

int main(void) {
    setenv("no_proxy", "*", 1);
    const struct CMUnitTest tests[] = {
        SERVED(private_plays_stay_whoever_offers_them),
        SERVED(every_game_s_own_plays_may_go_to_their_boards),
        SERVED(plays_outlast_a_stalled_server_and_go_once_from_two_programs),
        SERVED(a_refusal_is_final_and_turning_off_forgets_what_waits),
        SERVED(a_busy_server_is_tried_again_when_it_says),
        SERVED(a_server_s_replies_are_outside_data),
        SERVED(a_silent_server_times_out),
        SERVED(quitting_does_not_wait_for_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
