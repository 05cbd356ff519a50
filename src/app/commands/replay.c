#include "app/commands/commands.h"
#include "app/result.h"
#include "app/shell/shell.h"
#include "app/studio.h"
#include "core/text.h"
#include "core/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *flag;
    const char *ending; // NULL where the name chooses the format.
    bool (*write)(studio_t *studio, double seconds, const char *path, fault_t *fault);
} outputs[] = {
    {"shot", ".png", studio_shot}, {"wav", ".wav", studio_wav}, {"video", NULL, studio_video}};

static bool wants_output(const call_t *call) {
    return call_text(call, "shot") || call_text(call, "wav") || call_text(call, "video");
}

static bool wants_window(const call_t *call) {
    return !call->json && !call_text(call, "headless") && !call_text(call, "verify") &&
           !wants_output(call);
}

static bool read_size(call_t *call, studio_t *studio) {
    const char *text = call_text(call, "size");
    char *end;
    long width = strtol(text ? text : "1280x720", &end, 10);
    long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < 16 || height < 16 || width > CANVAS_SIZE_LIMIT ||
        height > CANVAS_SIZE_LIMIT)
        return fault_set(&call->fault, _("--size takes WIDTHxHEIGHT, each from 16 to %d, not %s"),
                         CANVAS_SIZE_LIMIT, word_quote(text).text);
    studio->width = (int)width;
    studio->height = (int)height;
    return true;
}

static bool has_use_for_stereo(call_t *call) {
    return !call_text(call, "stereo") || call_text(call, "shot") || call_text(call, "video") ||
           fault_set(&call->fault, _("--stereo needs --shot or --video"));
}

static bool spares_recording(call_t *call, const char *recording) {
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        const char *path = call_text(call, outputs[i].flag);
        const char *resolved = path ? path_resolve(path, &call->arena) : NULL;
        if (resolved && recording && strcmp(resolved, recording) == 0)
            return fault_set(&call->fault, _("--%s would replace the recording itself"),
                             outputs[i].flag);
    }
    return true;
}

// Otherwise `replay --wav *.limb` would write one recording's sound over another recording.
static bool endings_fit(call_t *call) {
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        const char *path = call_text(call, outputs[i].flag);
        const char *ending = path ? strrchr(path, '.') : NULL;
        if (ending && !strchr(ending, '/') && outputs[i].ending &&
            !word_equal(ending, outputs[i].ending))
            return fault_set(&call->fault, _("--%s writes a %s file, not %s"), outputs[i].flag,
                             outputs[i].ending, word_quote(ending).text);
    }
    return true;
}

static bool write_outputs(call_t *call, studio_t *studio, double at) {
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        const char *path = call_text(call, outputs[i].flag);
        if (path && !outputs[i].write(studio, at, path, &call->fault))
            return false;
    }
    return true;
}

static bool verify(call_t *call, const studio_t *studio) {
    bool verified = recording_verify(studio->recording, studio->stage, &call->fault);
    json_object_set_new(call->answer, "verified", json_boolean(verified));
    if (verified && !call->json)
        printf(_("Verified: all %u ticks come out the same.\n"), studio->recording->end.ticks);
    return verified;
}

static bool watch(call_t *call, double at) {
    if (!shell_has_display()) {
        fputs(_("There is no display to watch it on. --shot, --wav and --video need none.\n"),
              stderr);
        return true;
    }
    shell_desc_t desc = {
        .data = call_data(call), .watch = call->operands.items[0], .watch_from = at};
    return shell_run(&desc, &call->fault);
}

static bool summarise(call_t *call, recording_t *recording, const char *path) {
    const game_t *game = recording_game(recording, &call->fault);
    if (!game)
        return false;
    result_t result = result_of(recording, game, path);
    call->answer = result_json(&result);
    if (recording->damage)
        json_object_set_new(call->answer, "damage", json_string(recording->damage));
    // A window tells of the damage itself.
    if (recording->damage && !(wants_window(call) && shell_has_display()))
        fprintf(stderr, "%s: %s\n", call->operands.items[0], recording->damage);
    if (!call->json)
        result_print(&result);
    return true;
}

static bool replay(call_t *call, studio_t *studio, double at) {
    bool verifying = call_text(call, "verify");
    if (!verifying && !wants_output(call))
        return !wants_window(call) || watch(call, at);
    stage_t *stage = recording_stage(studio->recording, &call->fault);
    studio->stage = stage;
    bool done = stage && (!verifying || verify(call, studio)) && write_outputs(call, studio, at);
    studio_close(studio);
    stage_close(stage);
    return done;
}

static status_t run(call_t *call) {
    const char *path = call->operands.items[0], *resolved = path_resolve(path, &call->arena);
    studio_t studio = {.stereo = call_text(call, "stereo") != NULL};
    double at = 0;
    if (!read_size(call, &studio) || !has_use_for_stereo(call) ||
        !spares_recording(call, resolved) || !endings_fit(call) ||
        !call_number(call, "at", 0, (double)TICK_LIMIT / TICK_RATE, &at))
        return STATUS_MISUSED;
    studio.recording = recording_open(path, &call->fault);
    if (!studio.recording)
        return STATUS_FAILED;
    // The length is printed to a hundredth, and may be given back as it was printed.
    double length = (double)studio.recording->end.ticks / TICK_RATE;
    bool within =
        at <= length + 0.01 ||
        fault_set(&call->fault, _("--at %g is past the end: %s lasts %.2f s"), at, path, length);
    bool done = within && summarise(call, studio.recording, resolved) && replay(call, &studio, at);
    recording_close(studio.recording);
    return done ? STATUS_OK : STATUS_FAILED;
}

const command_t replay_command = {
    .name = "replay",
    .operands = "FILE",
    .summary = N_("Watches, verifies or films a recording."),
    .least_operands = 1,
    .most_operands = 1,
    .flags =
        {
            {"verify", NULL, N_("play its inputs again, and name the first tick that differs")},
            {"at", "SECONDS", N_("the moment of the shot, or where to begin (default: 0)")},
            {"shot", "OUT.png", N_("save a picture")},
            {"wav", "OUT.wav", N_("save the sound, for headphones")},
            {"video", "OUT.mp4", N_("save a video; needs ffmpeg")},
            {"size", "WxH", N_("of the picture or video (default: 1280x720)")},
            {"stereo", NULL, N_("show a headset's two eyes in it, side by side")},
            {"headless", NULL, N_("print the result, and open no window")},
        },
    .run = run,
};
