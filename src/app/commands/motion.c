#include "app/commands/commands.h"
#include "core/text.h"
#include "games/games.h"
#include "input/clip.h"
#include "record/recording.h"
#include "sim/movement.h"

#include <stdio.h>
#include <string.h>

// The recogniser lags a little, so the last frame is held for this long.
enum { SETTLING_TICKS = TICK_RATE / 8 };

typedef struct {
    const char *key, *unit; // "" for a count.
    double value;           // NaN where the file gives none.
} figure_t;

static bool study_clip(call_t *call, const char *path, movement_t *movement, double *seconds) {
    body_clip_t clip;
    if (!body_clip_read(path, &call->arena, &clip, &call->fault))
        return false;
    *seconds = clip.seconds;
    for (int tick = 0; tick <= clip.seconds * TICK_RATE + SETTLING_TICKS; tick++) {
        skeleton_t skeleton = body_clip_at(&clip, (double)tick / TICK_RATE);
        movement_step(movement, &(input_t){.skeleton = skeleton_pack(&skeleton)});
    }
    return true;
}

static void study_tick(void *movement, const input_t *inputs) {
    movement_step(movement, inputs);
}

static bool study_recording(call_t *call, const char *path, movement_t *movement, double *seconds) {
    recording_t *recording = recording_open(path, &call->fault);
    if (!recording)
        return false;
    const game_t *game = game_find(recording->header.game);
    movement->senses = game ? game->senses : 0;
    recording_inputs(recording, study_tick, movement);
    *seconds = (double)recording->end.ticks / TICK_RATE;
    if (recording->damage)
        fprintf(stderr, "%s: %s\n", path, recording->damage);
    recording_close(recording);
    return true;
}

static void give(call_t *call, figure_t figure) {
    json_t *value = !isfinite(figure.value) ? json_null()
                    : figure.unit[0]        ? json_real(round(figure.value * 1000) / 1000)
                                            : json_integer((json_int_t)figure.value);
    json_object_set_new(call->answer, figure.key, value);
    if (!call->json && isfinite(figure.value))
        printf("%-22s%.*f %s\n", figure.key, figure.unit[0] ? 1 : 0, figure.value, _(figure.unit));
}

static double arm_range(const movement_t *movement, side_t side) {
    return movement->seen >> side & 1 ? movement->highs[side] - movement->lows[side] : NAN;
}

static void give_all(call_t *call, const movement_t *moved, double seconds) {
    int strokes = moved->strokes[SIDE_LEFT] + moved->strokes[SIDE_RIGHT];
    double body = moved->seen ? 1 : NAN;
    const figure_t figures[] = {
        {"seconds", "s", seconds},
        {"tracked", "%", moved->ticks ? 100.0 * moved->tracked_ticks / moved->ticks : NAN},
        {"flaps", "", moved->flaps},
        {"left_only_flaps", "", moved->strokes[SIDE_LEFT] - moved->flaps},
        {"right_only_flaps", "", moved->strokes[SIDE_RIGHT] - moved->flaps},
        {"flap_size", "%", strokes ? 100 * moved->stroke_sizes / strokes : NAN},
        {"rein_shakes", "", moved->shakes},
        {"shake_size", "%", moved->shakes ? 100 * moved->shake_sizes / moved->shakes : NAN},
        {"left_arm_range", "°", arm_range(moved, SIDE_LEFT)},
        {"right_arm_range", "°", arm_range(moved, SIDE_RIGHT)},
        {"left_hand_path", N_("arm lengths"), moved->paths[SIDE_LEFT] * body},
        {"right_hand_path", N_("arm lengths"), moved->paths[SIDE_RIGHT] * body},
        {"left_hand_spin", "°", moved->spins[SIDE_LEFT] > 0 ? moved->spins[SIDE_LEFT] : NAN},
        {"right_hand_spin", "°", moved->spins[SIDE_RIGHT] > 0 ? moved->spins[SIDE_RIGHT] : NAN},
        {"turn_left", "°", moved->left * body},
        {"turn_right", "°", moved->right * body},
    };
    call->answer = json_object();
    for (int i = 0; i < COUNT_OF(figures); i++)
        give(call, figures[i]);
}

static status_t run(call_t *call) {
    const char *path = call->operands.items[0];
    movement_t movement = {0};
    double seconds;
    const char *dot = strrchr(path, '.');
    if (!(dot && word_equal(dot, ".limb") ? study_recording : study_clip)(call, path, &movement,
                                                                          &seconds))
        return STATUS_FAILED;
    give_all(call, &movement, seconds);
    return STATUS_OK;
}

const command_t motion_command = {
    .name = "motion",
    .operands = "FILE",
    .summary = N_("Counts the gestures in a BVH, Kinect CSV or .limb file, and measures them."),
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
