// A child's progress over eight weeks: from a camera, through sessions, recordings and the library,
// to the report.
#include "app/catalog.h"
#include "app/session.h"
#include "core/random.h"
#include "games/games.h"
#include "input/trackers.h"
#include "record/class.h"
#include "sim/mime.h"
#include "study/reports.h"
#include "study/trend.h"
#include "support/test.h"

#include <stdio.h>
#include <unistd.h>

#define DAY (86400 * SECOND)

enum { WEEKS = 8, PLAY_TICKS = 10 * TICK_RATE, FRAME_TICKS = 4 };

typedef struct {
    int day;                  // From the first.
    float ranges[SIDE_COUNT]; // What the child really does.
    bool mirrored, marked;    // The camera is, and someone has said so.
    tracker_kind_t tracker;
    const char *assists;
    int64_t pause; // Half way through.
} visit_t;

typedef struct {
    stage_t *stage;
    library_t *library;
    player_t child;
    random_t random;
    arena_t arena;
} school_t;

static skeleton_t filmed(school_t *school, const visit_t *visit, int tick) {
    float wave = (1 - cosf(TAU * (float)tick / TICK_RATE)) / 2 * DEGREE;
    // A mirror's left arm is the child's right.
    skeleton_t body = mime_wings(0.3f + visit->ranges[visit->mirrored] * wave,
                                 0.3f + visit->ranges[!visit->mirrored] * wave, 0);
    for (int joint = 0; joint < JOINT_COUNT; joint++) {
        body.joints[joint].x += 0.005f * random_normal(&school->random);
        body.joints[joint].y += 0.005f * random_normal(&school->random);
    }
    return body;
}

static void keep_sample(void *session, const sample_t *sample) {
    session_sample(session, *sample);
}

// The game is fitted to the child afresh each time, so that to the rules every flap is a full one.
static void play(school_t *school, visit_t visit) {
    session_desc_t desc = {school->stage, school->library, school->child.id,
                           .tick_limit = PLAY_TICKS};
    snprintf(desc.assists.text, sizeof desc.assists.text, "%s", visit.assists ? visit.assists : "");
    int64_t began = clock_now() + (visit.day - 7 * WEEKS) * DAY;
    session_t *session = session_begin(&desc, began);
    trackers_t *trackers = trackers_open(NULL);
    trackers_set_mirrored(trackers, visit.marked);
    calibration_t fit = {
        .low = {17, 17},
        .high = {(int16_t)(17 + visit.ranges[0]), (int16_t)(17 + visit.ranges[1])}};
    for (int tick = 0; tick < PLAY_TICKS; tick++) {
        if (visit.pause && tick == PLAY_TICKS / 2) {
            session_pause(session, began + 5 * SECOND);
            began += visit.pause;
            session_resume(session, began + 5 * SECOND);
        }
        int64_t now = began + tick * SECOND / TICK_RATE;
        input_t input = {.calibration = fit};
        if (tick % FRAME_TICKS == 0)
            report_give((report_t){.tracker = visit.tracker,
                                   .time = now,
                                   .skeleton = filmed(school, &visit, tick)},
                        REPORT_SKELETON, trackers_sink(trackers));
        trackers_update(trackers, now,
                        &(trackers_handler_t){.sample = keep_sample, .context = session});
        trackers_fill(trackers, SENSE_SKELETON, now, &input);
        session_step(session, input, now);
    }
    session_end(session, began + 10 * SECOND);
    assert_false(session->troubled);
    session_free(session);
    trackers_close(trackers);
}

static void enrol(school_t *school, const char *name, uint64_t seed) {
    fault_t fault;
    school->random = (random_t){seed};
    assert_true(class_enrol(school->library, (name_list_t){&name, 1}, &fault));
    assert_true(library_find_player(school->library, name, &school->arena, &school->child, &fault));
}

// A bit of `mirrored` and of `marked` for each week. The child has good and bad days.
static void play_term(school_t *school, float gain, unsigned mirrored, unsigned marked) {
    for (int week = 0; week <= WEEKS; week++) {
        float left = 60 + gain * (float)week / WEEKS + 3 * random_normal(&school->random);
        float right = 135 + 3 * random_normal(&school->random);
        play(
            school,
            (visit_t){
                7 * week, {left, right}, mirrored >> week & 1, marked >> week & 1, TRACKER_CAMERA});
    }
}

static strands_t strands_of(school_t *school) {
    diary_t diary;
    assert_true(
        diary_read(school->library, school->child.id, &school->arena, &diary, &(fault_t){0}));
    return trends_find(diary, &school->arena);
}

static void assert_left_gain(const strand_t *strand) {
    const trend_t *left = strand->trends.items, *right = left + 1;
    assert_int_equal(strand->plays.count, WEEKS + 1);
    assert_int_equal(left->aspect->figure, KINEMATIC_RANGE + SIDE_LEFT);
    assert_int_equal(left->change, CHANGE_GAIN);
    assert_near(left->from, 60, 9);
    assert_near(left->to - left->from, 35, 10);
    assert_int_equal(right->change, CHANGE_NONE);
    assert_near(right->to, 135, 9);
}

static const char *text_of(school_t *school, const char *path) {
    source_t source;
    assert_true(file_read(path, 1 << 24, &school->arena, &source, &(fault_t){0}));
    return source.text;
}

static const char *report_of(school_t *school) {
    const char *path = scratch_path("player.html");
    assert_true(report_player(school->library, school->child, path, &(fault_t){0}));
    return text_of(school, path);
}

static void a_gain_is_found_where_the_camera_was_marked_as_mirrored(void **state) {
    school_t *school = *state;
    enrol(school, "<b>Ana</b>", 1);
    play_term(school, 35, 0x1fc, 0x1fc);
    // These would spoil it, if they were compared.
    play(school, (visit_t){50, {20, 40}, .tracker = TRACKER_VMC});
    play(school, (visit_t){51, {20, 40}, .tracker = TRACKER_CAMERA, .assists = "Help: On"});
    play(school, (visit_t){52, {20, 40}, .tracker = TRACKER_CAMERA});
    play_list_t plays;
    assert_true(library_plays(school->library, school->child.id, 0, 99, &school->arena, &plays,
                              &(fault_t){0}));
    assert_int_equal(truncate(plays.items[1].recording, 20000), 0);

    strands_t strands = strands_of(school);
    assert_int_equal(strands.count, 3);
    assert_left_gain(strands.items);
    assert_int_equal(strands.items->mirrored, 0);

    // What was measured outlives the recordings.
    for (int i = 0; i < plays.count; i++)
        assert_int_equal(remove(plays.items[i].recording), 0);
    const char *page = report_of(school);
    assert_contains(page, "Progress: &#60;b&#62;Ana");
    assert_contains(page, "The left arm moves further: from about 6");
    assert_contains(page, "in 8 weeks");
    assert_null(strstr(page, "The right arm moves"));
    assert_contains(page, "Another device");
    assert_contains(page, "Help: On");
    assert_contains(page, "Other assists or settings");
    assert_contains(page, "The recording is missing or damaged");
}

static void a_gain_is_found_where_nobody_noticed_the_mirror(void **state) {
    school_t *school = *state;
    for (int seed = 0; seed < sweep_seeds(4); seed++) {
        enrol(school, arena_format(&school->arena, "Ben %d", seed), 10 + seed);
        play_term(school, 35, seed % 2 ? 0x1e0 : 0x0c9, 0);
        strands_t strands = strands_of(school);
        assert_left_gain(strands.items);
        assert_int_equal(strands.items->mirrored, 4);
        assert_contains(report_of(school), "mirrored camera");
    }
}

static void with_no_gain_none_is_reported(void **state) {
    school_t *school = *state;
    for (int seed = 0; seed < sweep_seeds(10); seed++) {
        enrol(school, arena_format(&school->arena, "Cy %d", seed), 100 + seed);
        play_term(school, 0, 0x1e0, seed % 2 ? 0x1e0 : 0);
        assert_contains(report_of(school), "<li>No clear change so far.");
    }
    const char *path = scratch_path("class.html");
    assert_true(report_class(school->library, path, &(fault_t){0}));
    const char *page = text_of(school, path);
    assert_contains(page, "The left arm moves further.");
    assert_null(strstr(strstr(page, "Cy 0"), "moves further"));
}

static void a_pause_is_on_the_timeline_and_in_no_measure(void **state) {
    school_t *school = *state;
    diary_t diary;
    enrol(school, "Di", 2);
    play(school, (visit_t){0, {60, 120}, .tracker = TRACKER_CAMERA, .pause = 1234 * SECOND / 10});
    assert_true(
        diary_read(school->library, school->child.id, &school->arena, &diary, &(fault_t){0}));
    assert_near(diary.items->figures[KINEMATIC_TRACKED_TIME], 10, 0.1);
    assert_near(diary.items->figures[KINEMATIC_TEMPO], 60, 0.5);
    const char *path = scratch_path("play.html");
    assert_true(
        report_plays((path_list_t){&diary.items->play.recording, 1}, NULL, path, &(fault_t){0}));
    assert_contains(text_of(school, path), "Pauses: 1.");
    assert_contains(text_of(school, path), "for 123.4 s");
}

// Ten levels, each with every figure, and all of them only noise that is far above what is notable.
static bool finds_news_in_noise(uint64_t seed) {
    enum { LEVELS = 10, PLAYS = LEVELS * 2 * (WEEKS + 1) };
    arena_t arena = {0};
    random_t random = {seed};
    diary_t diary = {ARENA_NEW(&arena, diary_entry_t, PLAYS), PLAYS};
    for (int i = 0; i < PLAYS; i++) {
        diary.items[i] = (diary_entry_t){{i, .game = "sword", .fingerprint = (uint64_t)i % LEVELS,
                                          .utc = DAY * 7 * (i / LEVELS / 2)},
                                         .device = "phone",
                                         ""};
        // The plays of one day go together.
        for (int n = 0; n < DIARY_FIGURE_COUNT; n++)
            diary.items[i].figures[n] = i / LEVELS % 2 ? diary.items[i - LEVELS].figures[n]
                                                       : 500 + 100 * random_normal(&random);
    }
    strands_t strands = trends_find(diary, &arena);
    bool found = false;
    for (int s = 0; s < strands.count; s++)
        for (int i = 0; i < strands.items[s].trends.count; i++)
            found = found || trend_is_news(&strands.items[s].trends.items[i]);
    arena_free(&arena);
    return found;
}

TEST(many_measures_and_levels_give_one_player_in_twenty_a_false_finding) {
    int players = 200 * sweep_seeds(10), found = 0;
    for (int seed = 0; seed < players; seed++)
        found += finds_news_in_noise((uint64_t)seed);
    print_message("%d of %d\n", found, players);
    assert_near(found, 0.05 * players, 3 * sqrt(0.05 * players));
}

static int open_school(void **state) {
    static school_t school;
    fault_t fault;
    school.stage = catalog_stage(game_find("flight"), "morning", (settings_t){0}, &fault);
    school.library = library_open(scratch_path("data"), &fault);
    *state = &school;
    return !school.stage || !school.library;
}

static int close_school(void **state) {
    school_t *school = *state;
    library_close(school->library);
    stage_close(school->stage);
    arena_free(&school->arena);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gain_is_found_where_the_camera_was_marked_as_mirrored),
        cmocka_unit_test(a_gain_is_found_where_nobody_noticed_the_mirror),
        cmocka_unit_test(with_no_gain_none_is_reported),
        cmocka_unit_test(a_pause_is_on_the_timeline_and_in_no_measure),
        cmocka_unit_test(many_measures_and_levels_give_one_player_in_twenty_a_false_finding),
    };
    return cmocka_run_group_tests(tests, open_school, close_school);
}
