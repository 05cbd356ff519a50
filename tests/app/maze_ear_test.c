// Maze can be played from its sound alone. The rules, the view and the mixer are the real ones, and
// only the mixer's samples reach the listener.
#include "app/catalog.h"
#include "app/soundtrack.h"
#include "ear.h"
#include "games/maze/report.h"
#include "games/views.h"
#include "input/bindings.h"
#include "sim/run.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

enum { TAUGHT_SEED = 1, LESSON_TICKS = TICK_RATE / 2, PLAY_TICKS = 300 * TICK_RATE };

#define REACTION_DELAY 0.25f

typedef struct {
    stage_t *stage;
    mixer_t *mixer;
    ear_t *ear;
    bool swapped;
    int most_layers;
    int corners, corners_turned; // Met, and taken rightly.
    int slips;                   // At anything else.
} trial_t;

static uint32_t listen_to(trial_t *trial, const cue_list_t *cues) {
    float mixed[2 * EAR_FRAMES], heard[2 * EAR_FRAMES];
    mixer_play(trial->mixer, cues);
    mixer_render(trial->mixer, mixed, EAR_FRAMES);
    for (int i = 0; i < 2 * EAR_FRAMES; i++)
        heard[i] = mixed[i ^ trial->swapped];
    return ear_hear(trial->ear, heard);
}

// The first control that a lesson's advice names.
static uint32_t advised(const char *advice) {
    const char *name = strchr(advice, '{');
    assert_non_null(name);
    for (gesture_t gesture = GESTURE_UP; gesture <= GESTURE_RIGHT; gesture++)
        if (strncmp(name + 1, gesture_names[gesture], strlen(gesture_names[gesture])) == 0)
            return GESTURE_BIT(gesture);
    fail_msg("no move in: %s", advice);
    return 0;
}

// It hears the start of each sound once, in one variation.
static void learn_the_sounds(trial_t *trial) {
    outline_t outline = maze_game.outline(trial->stage->world);
    for (int i = 0; i < outline.lessons.count; i++) {
        ear_attend(trial->ear, advised(outline.lessons.items[i].advice));
        for (int tick = 0; tick < 2 * LESSON_TICKS; tick++) {
            cue_list_t cues = {0};
            if (tick < LESSON_TICKS)
                view_of(&maze_game)
                    ->teach(trial->stage->world, i, (double)tick / TICK_RATE, TAUGHT_SEED, &cues);
            listen_to(trial, &cues);
        }
    }
    for (int tick = 0; tick < TICK_RATE; tick++)
        listen_to(trial, &(cue_list_t){0});
}

static trial_t trial_open(const char *level) {
    fault_t fault = {0};
    trial_t trial = {catalog_stage(&maze_game, level, (settings_t){0}, &fault),
                     mixer_open(MIXER_TO_MEMORY, &fault), ear_open(REACTION_DELAY)};
    assert_string_equal(fault.text, "");
    assert_true(soundtrack_load(trial.mixer, &maze_game, trial.stage, &fault));
    learn_the_sounds(&trial);
    return trial;
}

static void trial_close(trial_t *trial) {
    fault_t lack;
    if (!mixer_check(trial->mixer, &lack))
        fail_msg("%s", lack.text);
    free(trial->ear);
    mixer_close(trial->mixer);
    stage_close(trial->stage);
}

// Where chance picks the variation that was taught, the next is played.
static void avoid_what_was_taught(const trial_t *trial, cue_list_t *cues) {
    const recipes_t *recipes = maze_game.outline(trial->stage->world).sounds;
    for (cue_t *cue = cues->cues; cue < cues->cues + cues->count; cue++)
        for (int i = 0; i < recipes->sounds.count; i++)
            if (strcmp(recipes->sounds.items[i].id, cue->sound) == 0 &&
                cue->seed % (uint32_t)recipes->sounds.items[i].variations == TAUGHT_SEED)
                cue->seed++;
}

static void keep_count(trial_t *trial, const run_t *run, int chunk) {
    const kit_t *kit = trial->stage->world;
    for (int i = 0; i < run->events.count; i++) {
        int kind = run->events.items[i].kind;
        if (kind != KIT_EVENT_CORRECT && kind != KIT_EVENT_INCORRECT && kind != KIT_EVENT_TIMEOUT)
            continue;
        const chunk_t *met = &kit->all.chunks.items[chunk];
        bool corner = met->gesture == GESTURE_LEFT || met->gesture == GESTURE_RIGHT;
        trial->corners += corner;
        trial->corners_turned += corner && kind == KIT_EVENT_CORRECT;
        trial->slips += !corner && kind != KIT_EVENT_CORRECT;
    }
}

// As one who has been through the guide's lessons before, and skips the story.
static outcome_t play(trial_t *trial, uint64_t seed) {
    arena_t arena = {0};
    run_t run;
    control_names_t controls;
    snapshot_t snapshot = snapshot_make(maze_game.shape, &arena);
    bindings_default_names(&maze_game, &controls);
    run_start(&run, trial->stage, seed, &arena);
    uint32_t buttons = 0;
    while (run.outcome == OUTCOME_PLAYING && run.tick < PLAY_TICKS) {
        buttons |= run.tick == 2 ? GESTURE_BIT(GESTURE_TAP) : 0;
        run_step(&run,
                 &(input_t){.buttons = buttons,
                            .heard = mixer_heard(trial->mixer),
                            .unlocked = UINT32_MAX},
                 0);
        keep_count(trial, &run, snapshot.marks[KIT_MARK_CHUNK] - 1);
        run_snapshot(&run, &snapshot);
        cue_list_t cues = {0};
        moment_t moment = {&snapshot, (double)run.tick / TICK_RATE, .controls = &controls};
        view_of(&maze_game)->hear(trial->stage->world, &moment, 0, &cues);
        avoid_what_was_taught(trial, &cues);
        trial->most_layers = cues.music ? clampi(cues.meter.layers, trial->most_layers, INT32_MAX)
                                        : trial->most_layers;
        buttons = listen_to(trial, &cues);
    }
    arena_free(&arena);
    mixer_hush(trial->mixer);
    return run.outcome;
}

// The quick run has only the last, which has every hazard at the greatest pace.
TEST(a_listener_clears_the_mazes) {
    for (int maze = 7; maze > 7 - sweep_seeds(7); maze--) {
        char level[32];
        snprintf(level, sizeof level, "maze-%d", maze);
        trial_t trial = trial_open(level);
        if (play(&trial, 40 + (uint64_t)maze) != OUTCOME_FINISHED)
            fail_msg("it did not get through %s", level);
        assert_true(trial.corners > 0);
        assert_true(trial.most_layers >= 8);
        trial_close(&trial);
    }
}

TEST(with_the_channels_swapped_it_fails_every_corner_and_nothing_else) {
    trial_t trial = trial_open("maze-1");
    trial.swapped = true;
    int plays = 1 + sweep_seeds(7);
    for (int seed = 0; seed < plays; seed++)
        assert_int_equal(play(&trial, (uint64_t)seed), OUTCOME_FAILED);
    assert_int_equal(trial.corners, plays);
    assert_int_equal(trial.corners_turned, 0);
    assert_int_equal(trial.slips, 0);
    trial_close(&trial);
}

int main(void) {
    mixer_prepare();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_listener_clears_the_mazes),
        cmocka_unit_test(with_the_channels_swapped_it_fails_every_corner_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
