// The real server's answers: on SQLite, and in the long run on PostgreSQL too.
#include "plays.h"
#include "stand.h"

#include "record/forge.h"
#include "record/ghost.h"
#include "server/intake.h"
#include "support/test.h"

#include <stdlib.h>

#define POST "POST /v1/recordings"
#define SWORD "sword", "fair"
#define NO_ID "0123456789abcdef0123456789abcdef"

static bool postgres;

static void refused(answer_t answer, int status, const char *cause) {
    assert_contains(text_at(answer.json, "error"), cause);
    assert_int_equal(answer.status, status);
}

static void holds(stand_t stand, const char *id, source_t bytes) {
    source_t body = ask(stand, "GET /v1/recordings/%s", id).body;
    assert_int_equal(body.size, bytes.size);
    assert_true(memcmp(body.text, bytes.text, bytes.size) == 0);
}

static answer_t withdraw(stand_t stand, const char *id, const char *token) {
    char request[100], header[100];
    snprintf(request, sizeof request, "DELETE /v1/recordings/%s", id);
    snprintf(header, sizeof header, "Authorization: Bearer %s\r\n", token);
    return ask_with(stand, request, header, (source_t){0});
}

static void is_known(stand_t stand, source_t play, const char *id) {
    answer_t answer = ask_with(stand, POST "?nickname=Thief", "", play);
    assert_int_equal(answer.status, 200);
    assert_string_equal(text_at(answer.json, "id"), id);
}

static json_t *entry(answer_t answer, size_t place) {
    return json_array_get(json_object_get(answer.json, "entries"), place);
}

static void mark_autopilot(limb_header_t *header) {
    header->autopilot = true;
}

static void check_pages(stand_t stand, const char *nickname, const char *second) {
    answer_t answer = ask(stand, "GET /v1/leaderboards/sword/fair");
    assert_int_equal(number_at(answer.json, "total"), 2);
    assert_string_equal(text_at(entry(answer, 0), "nickname"), nickname);
    assert_int_equal(number_at(json_object_get(answer.json, "board"), "seed"),
                     test_board(SWORD, NULL)->seed);
    answer = ask(stand, "GET /v1/leaderboards/sword/fair?per_page=1&page=2");
    assert_string_equal(text_at(entry(answer, 0), "id"), second);
    assert_int_equal(number_at(entry(answer, 0), "rank"), 2);
    assert_null(entry(ask(stand, "GET /v1/leaderboards/sword/fair?page=2"), 0));
    assert_null(entry(ask(stand, "GET /v1/leaderboards/sword/fair?rules=0"), 0));
    assert_null(entry(ask(stand, "GET /v1/leaderboards/sword/fair?autopilot=true"), 0));
    assert_contains(ask(stand, "GET /").body.text, "(2 plays)");
    const char *page = ask(stand, "GET /?game=sword&level=fair").body.text;
    assert_contains(page, "&#60;b&#62;&#34;Zoë&#39;");
    assert_null(strstr(page, "<b>"));
    assert_true(stand_logged(stand, "\"nickname\":\"<b>\\\"Zoë');--\"}\n"));
}

TEST(a_play_is_kept_ranked_and_deleted) {
    stand_t stand = stand_open(fresh_database(postgres), "");
    const char *path = record_play((play_desc_t){SWORD, .ticks = 1900, .person = 1});
    receipt_t worse =
        upload(stand, bytes_of(record_play((play_desc_t){SWORD, .ticks = 900, .person = 2})), "");
    receipt_t better = upload(stand, bytes_of(path), "+%3Cb%3E%22Zo%C3%AB');--");
    holds(stand, better.id, bytes_of(path));
    assert_int_equal(number_at(await_verdict(stand, better.id).json, "rank"), 1);
    assert_string_equal(text_at(await_verdict(stand, worse.id).json, "nickname"), "Anonymous");
    // As it was, at another time and under the autopilot's mark, and packed otherwise.
    is_known(stand, bytes_of(path), better.id);
    is_known(stand,
             bytes_of(record_play(
                 (play_desc_t){SWORD, .ticks = 1900, .person = 1, .alter_header = mark_autopilot})),
             better.id);
    is_known(stand, play_with_ballast(path, 1, 10, false), better.id);
    check_pages(stand, "<b>\"Zoë');--", worse.id);

    refused(ask(stand, "DELETE /v1/recordings/%s", better.id), 401, "delete token");
    refused(withdraw(stand, better.id, worse.token), 403, "not this recording's");
    holds(stand, better.id, bytes_of(path));
    assert_int_equal(withdraw(stand, better.id, better.token).status, 204);
    refused(ask(stand, "GET /v1/recordings/%s", better.id), 404, "no recording");
    refused(withdraw(stand, better.id, better.token), 404, "no recording");
    assert_int_equal(number_at(await_verdict(stand, worse.id).json, "rank"), 1);
    assert_near(stand_figure(stand, "limber_verdicts_total{status=\"ranked\"}"), 2, 0);
    assert_false(stand_logged(stand, better.token));
    stand_close(stand);
}

TEST(a_doctored_copy_never_ranks_nor_keeps_the_true_one_out) {
    long_run_only();
    stand_t stand = stand_open(fresh_database(postgres), "");
    const char *path = record_play((play_desc_t){SWORD, .ticks = 900, .person = 1});
    forge_t forge = forge_read(path);
    forge_nudge(forge_piece(&forge, 1, STREAM_SNAPSHOTS), 3, 5, 100);
    source_t doctored = bytes_of(forge_write(&forge));
    receipt_t cheat = upload(stand, doctored, "Cheat");
    assert_string_equal(text_at(await_verdict(stand, cheat.id).json, "status"), "rejected");
    assert_null(entry(ask(stand, "GET /v1/leaderboards/sword/fair"), 0));
    is_known(stand, doctored, cheat.id);
    holds(stand, cheat.id, doctored);
    receipt_t honest = upload(stand, bytes_of(path), "Ana");
    holds(stand, honest.id, bytes_of(path));
    assert_string_equal(text_at(await_verdict(stand, honest.id).json, "status"), "ranked");
    refused(withdraw(stand, honest.id, cheat.token), 403, "token");
    stand_close(stand);
}

TEST(a_ghost_is_an_attempt_from_any_seed) {
    stand_t stand = stand_open(fresh_database(postgres), "");
    const char *path = record_play((play_desc_t){"hook", "tutorial", .ticks = 900, 7, .person = 1});
    receipt_t receipt = upload(stand, bytes_of(path), "Ana");
    assert_string_equal(text_at(await_verdict(stand, receipt.id).json, "status"), "verified");
    answer_t ghost = ask(stand, "GET /v1/ghosts/hook/tutorial/0");
    recording_t *recording = recording_open(path, &(fault_t){0});
    excerpt_t attempt;
    assert_true(
        ghost_find_attempt(recording, test_board("hook", "tutorial", NULL)->game, 0, &attempt));
    recording_close(recording);
    assert_string_equal(text_at(ghost.json, "id"), receipt.id);
    assert_int_equal(number_at(ghost.json, "until"), attempt.until);
    refused(ask(stand, "GET /v1/ghosts/hook/tutorial/0?autopilot=true"), 404, "No verified play");
    refused(ask(stand, "GET /v1/ghosts/hook/tutorial/5"), 404, "No verified play");
    assert_int_equal(withdraw(stand, receipt.id, receipt.token).status, 204);
    refused(ask(stand, "GET /v1/ghosts/hook/tutorial/0"), 404, "No verified play");
    stand_close(stand);
}

static void check_wrong_requests(stand_t stand) {
    refused(ask(stand, "GET /v1/recordings/%%27;--"), 404, "no recording");
    refused(ask(stand, "GET /v1/recordings/" NO_ID "/status"), 404, "no recording");
    refused(ask(stand, "GET /v1/ghosts/hook/tutorial/-1"), 400, "whole number");
    refused(ask(stand, "GET /v1/leaderboards/hook/%%ff"), 404, "no board");
    refused(ask(stand, "GET /v1/leaderboards/race/green?setting=laps=1"), 404, "laps=1");
    refused(ask(stand, "GET /v1/leaderboards/hook/tutorial?per_page=101"), 400, "1 to 100");
    refused(ask(stand, "PUT /v1/recordings/" NO_ID), 405, "GET, DELETE");
    refused(ask(stand, "GET /v2"), 404, "nothing");
    assert_null(strstr(ask(stand, "GET /?game=%%3Cb%%3E&level=a").body.text, "<b>"));
    assert_int_equal(ask(stand, "GET /?game=hook&level=tutorial&page=x").status, 400);
}

static void check_endless_body(stand_t stand) {
    int line = stand_dial(stand);
    static const char head[] = POST " HTTP/1.1\r\nHost: test\r\nConnection: close\r\n"
                                    "Transfer-Encoding: chunked\r\n\r\n2000001\r\n";
    char *zeroes = calloc(1, UPLOAD_LIMIT + 1);
    arena_t arena = {0};
    assert_true(send_all(line, head, sizeof head - 1) && send_all(line, zeroes, UPLOAD_LIMIT + 1) &&
                send_all(line, "\r\n0\r\n\r\n", 7));
    assert_contains(read_answer(line, &arena).body.text, "over the limit of 32 MB");
    // Whether or not the client waits to hear before it sends.
    refused(ask_with(stand, POST, "", (source_t){"", zeroes, UPLOAD_LIMIT + 1}), 413, "32 MB");
    refused(ask_with(stand, POST, "", (source_t){.size = UPLOAD_LIMIT + 1}), 413, "32 MB");
    arena_free(&arena);
    free(zeroes);
}

TEST(bad_input_is_refused_with_its_cause) {
    stand_t stand = stand_open(fresh_database(postgres), "--workers 0");
    const char *path = record_play((play_desc_t){SWORD, .ticks = 200});
    source_t play = bytes_of(path), spoilt = bytes_of(path);
    ((char *)spoilt.text)[spoilt.size - 20] ^= 1;
    refused(ask_with(stand, POST, "", (source_t){0}), 400, "empty");
    refused(ask_with(stand, POST, "", (source_t){"", "hello", 5}), 400, "not a Limber recording");
    refused(ask_with(stand, POST, "", spoilt), 400, "damaged");
    refused(ask_with(stand, POST, "", (source_t){"", play.text, play.size + 1}), 400,
            "follows the end");
    for (size_t size = 16; size < play.size; size += play.size / 9)
        refused(ask_with(stand, POST, "", (source_t){"", play.text, size}), 400, "cut off");
    refused(ask_with(stand, POST, "", play_with_ballast(path, 512, 1 << 20, false)), 413, "512 MB");
    refused(ask_with(stand, POST "?nickname=a%0Ab", "", play), 400, "one line");
    refused(ask_with(stand, POST "?nickname=%FF", "", play), 400, "plain text");
    refused(ask_with(stand, POST, "Limber-Delete-Token: 1\r\n", play), 400, "hexadecimal");
    check_endless_body(stand);
    check_wrong_requests(stand);
    assert_near(stand_figure(stand, "limber_stored_bytes_total"), 0, 0);
    stand_close(stand);
}

// The first is read whole, and then from memory. The second is spooled, and then streamed.
TEST(larger_recordings_come_back_the_same) {
    long_run_only();
    stand_t stand = stand_open(fresh_database(postgres), "--workers 0");
    for (uint32_t i = 0; i < 2; i++) {
        source_t play = play_with_ballast(record_play((play_desc_t){SWORD, .ticks = i + 1}), 3,
                                          i ? 500001 : 70001, true);
        receipt_t receipt = upload(stand, play, "Ana");
        holds(stand, receipt.id, play);
        holds(stand, receipt.id, play);
        assert_int_equal(withdraw(stand, receipt.id, receipt.token).status, 204);
        refused(ask(stand, "GET /v1/recordings/%s", receipt.id), 404, "no recording");
    }
    stand_close(stand);
}

TEST(a_key_guards_uploads_and_a_client_may_bring_its_token) {
    char flags[300];
    snprintf(flags, sizeof flags, "--workers 0 --key-file %s", scratch_file("key", "class 4b\r\n"));
    stand_t stand = stand_open(fresh_database(postgres), flags);
    source_t play = bytes_of(record_play((play_desc_t){SWORD, .ticks = 1}));
    assert_true(
        json_is_true(json_object_get(ask(stand, "GET /v1/leaderboards").json, "key_needed")));
    refused(ask_with(stand, POST, "", play), 401, "needs its upload key");
    refused(ask_with(stand, POST, "Authorization: Bearer class 4\r\n", play), 401,
            "not this server's");
    answer_t answer = ask_with(
        stand, POST, "Authorization: Bearer class 4b\r\nLimber-Delete-Token: " NO_ID "\r\n", play);
    assert_int_equal(withdraw(stand, text_at(answer.json, "id"), NO_ID).status, 204);
    stand_close(stand);
}

static void lose_database(const char *database, bool lost) {
    char away[300];
    snprintf(away, sizeof away, "%s.away", database);
    if (postgres)
        postgres_do(lost ? "stop" : "start");
    else
        assert_int_equal(lost ? rename(database, away) : rename(away, database), 0);
}

TEST(a_lost_database_gives_503_until_it_is_back) {
    const char *database = fresh_database(postgres),
               *path = record_play((play_desc_t){SWORD, .ticks = 1});
    stand_t stand = stand_open(database, "--workers 0");
    receipt_t before = upload(stand, bytes_of(path), "Ana");
    lose_database(database, true);
    refused(ask_with(stand, POST, "", play_with_end(path, 1)), 503, "database");
    refused(ask(stand, "GET /v1/recordings/%s", before.id), 503, "database");
    assert_contains(ask(stand, "GET /healthz").head, "Retry-After");
    assert_int_equal(ask(stand, "GET /").status, 503);
    assert_near(stand_figure(stand, "limber_database_up"), 0, 0);
    lose_database(database, false);
    for (int64_t since = clock_now(); ask(stand, "GET /healthz").status != 200;)
        keep_waiting(since);
    holds(stand, before.id, bytes_of(path));
    upload(stand, play_with_end(path, 1), "Ana");
    assert_true(stand_logged(stand, "database_failed") &&
                stand_logged(stand, "database_recovered"));
    stand_close(stand);
}

TEST(the_openapi_file_describes_nothing_that_is_not_there) {
    check_all_met();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED(a_play_is_kept_ranked_and_deleted),
        SERVED(a_doctored_copy_never_ranks_nor_keeps_the_true_one_out),
        SERVED(a_ghost_is_an_attempt_from_any_seed),
        SERVED(bad_input_is_refused_with_its_cause),
        SERVED(larger_recordings_come_back_the_same),
        SERVED(a_key_guards_uploads_and_a_client_may_bring_its_token),
        SERVED(a_lost_database_gives_503_until_it_is_back),
        SERVED(the_openapi_file_describes_nothing_that_is_not_there),
    };
    int failures = 0;
    for (int i = 0; i < sweep_seeds(2); i++) {
        postgres = i;
        failures += cmocka_run_group_tests_name(i ? "PostgreSQL" : "SQLite", tests, NULL, NULL);
    }
    return failures;
}
