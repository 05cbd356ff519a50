// Hook's recordings: their size with a modelled gamepad or headset, and the time to open and seek.
#include "report.h"

#include "app/catalog.h"
#include "app/session.h"
#include "core/random.h"
#include "games/hook/report.h"
#include "record/recording.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MINUTE = 60 * TICK_RATE, HOUR = 60 * MINUTE, ROUNDS = 9, SEEKS = 100 };

// Wanders smoothly, mostly between -1 and 1, and turns about once a second.
typedef struct {
    float value, speed;
} drift_t;

static float drift(drift_t *self, random_t *random) {
    self->speed += (random_normal(random) * 50 - self->value * 9 - self->speed * 4) * TICK_SECONDS;
    return self->value += self->speed * TICK_SECONDS;
}

typedef struct {
    random_t random;
    drift_t thumbs[AXIS_COUNT];
    drift_t limbs[TRACKED_COUNT][6]; // Three of position, then yaw, pitch and roll.
    uint32_t buttons;
} person_t;

// Adds restless thumbs, and a sensor's noise of 1%, so that every axis changes on most ticks.
static void add_thumbs(person_t *person, input_t *input, float restlessness) {
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        float full = axis < AXIS_YAW ? STICK_FULL : 400;
        float stick = drift(&person->thumbs[axis], &person->random) * restlessness;
        stick += random_normal(&person->random) * 0.01f;
        input->axes[axis] = (int16_t)maths_round(input->axes[axis] * 0.9f + stick * full);
    }
    input->axes_age = 1 + random_below(&person->random, SECOND / TICK_RATE);
}

// The autopilot's play, in a person's hands.
static input_t play_well(person_t *person, run_t *run) {
    input_t input = run_pilot(run);
    add_thumbs(person, &input, 0.03f);
    return input;
}

// Looks all about, and changes a button three times a second.
static input_t play_wildly(person_t *person, run_t *run) {
    input_t input = {.buttons = person->buttons};
    const game_t *game = run->stage->game;
    if (random_below(&person->random, TICK_RATE) < 3)
        input.buttons ^= game->controls[random_below(&person->random, game->control_count)].buttons;
    add_thumbs(person, &input, 1);
    return input;
}

// Roams about `rest`, with a tracker's noise of 0.3 mm and 0.03 degrees.
static tracked_pose_t roam(drift_t *drifts, random_t *random, vec3_t rest, float metres,
                           float angle) {
    float parts[6];
    for (int i = 0; i < COUNT_OF(parts); i++)
        parts[i] = drift(&drifts[i], random) * (i < 3 ? metres : angle) +
                   random_normal(random) * (i < 3 ? 0.0003f : 0.03f * DEGREE);
    return tracked_pack((pose_t){
        vec3_add(rest, (vec3_t){parts[0], parts[1], parts[2]}),
        quat_mul(quat_from_angles(parts[3], parts[4]), quat_from_axis(VEC3_AHEAD, parts[5] / 3))});
}

// The head and both hands never rest. The stick turns, but does not pitch.
static input_t play_in_headset(person_t *person, run_t *run) {
    input_t input = play_wildly(person, run);
    const vec3_t rests[TRACKED_COUNT] = {{0}, {-0.25f, -0.3f, -0.4f}, {0.25f, -0.3f, -0.4f}};
    for (int part = 0; part < TRACKED_COUNT; part++)
        input.poses[part] =
            roam(person->limbs[part], &person->random, rests[part],
                 part == TRACKED_HEAD ? 0.08f : 0.25f, part == TRACKED_HEAD ? 0.7f : 1);
    input.poses_age = -random_below(&person->random, 3 * SECOND / TICK_RATE);
    input.axes[AXIS_PITCH] = 0;
    return input;
}

static void check(bool done, const fault_t *fault) {
    if (done)
        return;
    fprintf(stderr, "%s\n", fault->text);
    exit(1);
}

// Returns the kilobytes that it took a minute.
static double record(const char *path, const stage_t *stage, input_t (*play)(person_t *, run_t *),
                     uint32_t tick_limit) {
    unlink(path);
    session_t *session =
        session_begin(&(session_desc_t){stage, .record = path, .tick_limit = tick_limit}, 0);
    person_t person = {.random = {tick_limit}};
    int64_t time = 0;
    for (bool playing = true; playing;) {
        time = (session->run.tick + 1) * SECOND / TICK_RATE;
        input_t input = play(&person, &session->run);
        if (input.buttons != person.buttons) {
            input.buttons_age = 1 + random_below(&person.random, SECOND / TICK_RATE);
            int button = __builtin_ctz(input.buttons ^ person.buttons);
            session_sample(session, (sample_t){time - input.buttons_age, 0, SAMPLE_GAMEPAD, button,
                                               input.buttons > person.buttons});
        }
        person.buttons = input.buttons;
        if (session->run.tick % 2 == 0)
            session_frame(session, time + maths_round(random_normal(&person.random) * 500));
        playing = session_step(session, input, time);
    }
    session_end(session, time);
    check(!session->troubled, &session->trouble);
    double minutes = (double)session->run.tick / MINUTE;
    session_free(session);
    struct stat status;
    return stat(path, &status) == 0 ? (double)status.st_size / 1000 / minutes : NAN;
}

static double open_and_seek_milliseconds(const char *path) {
    double times[ROUNDS];
    arena_t arena = {0};
    snapshot_t snapshot = snapshot_make(hook_game.shape, &arena);
    random_t random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        fault_t fault;
        int64_t began = clock_now();
        recording_t *recording = recording_open(path, &fault);
        check(recording, &fault);
        for (int i = 0; i < SEEKS; i++)
            recording_snapshot(recording, random_between(&random, 0, recording->end.ticks),
                               &snapshot);
        times[round] = (double)(clock_now() - began) / 1000;
        recording_close(recording);
    }
    arena_free(&arena);
    return median(times, ROUNDS);
}

// Its wind and platforms keep more of a snapshot changing.
static void report_last_level(const char *path) {
    fault_t fault;
    stage_t *stage = catalog_stage(&hook_game, "heights", (settings_t){0}, &fault);
    check(stage, &fault);
    report_figure("A minute's recording: gamepad, the last level", "kB",
                  record(path, stage, play_well, 5 * MINUTE), AT_MOST, 100);
    stage_close(stage);
}

int main(void) {
    char folder[] = "/tmp/limber-bench-XXXXXX", path[64];
    fault_t fault;
    check(mkdtemp(folder) || fault_from_errno(&fault, folder), &fault);
    snprintf(path, sizeof path, "%s/play.limb", folder);
    report_last_level(path);
    stage_t *stage = catalog_stage(&hook_game, "forest", (settings_t){0}, &fault);
    check(stage, &fault);
    report_figure("A minute's recording: gamepad, swinging", "kB",
                  record(path, stage, play_well, 5 * MINUTE), AT_MOST, 100);
    report_figure("A minute's recording: headset and hands, flailing", "kB",
                  record(path, stage, play_in_headset, 5 * MINUTE), AT_MOST, 400);
    report_figure("A minute's recording: gamepad, flailing", "kB",
                  record(path, stage, play_wildly, HOUR), AT_MOST, 100);
    report_figure("Opening an hour's recording and 100 seeks", "ms",
                  open_and_seek_milliseconds(path), AT_MOST, 100);
    record(path, stage, play_wildly, 10 * HOUR);
    report_figure("The same for ten hours", "ms", open_and_seek_milliseconds(path), AT_MOST, 1000);
    stage_close(stage);
    unlink(path);
    rmdir(folder);
    return report_status();
}
