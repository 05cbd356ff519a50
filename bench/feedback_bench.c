// A key is pressed again and again in the real shell, and Maze answers with the sound of a jump.
// Then the launcher answers through espeak-ng, with all other sound turned off.
// The card is a stand-in that asks for blocks on time. A sample counts as heard once the block
// before its own has played.
#include "report.h"

#include "app/catalog.h"
#include "app/shell/profile.h"
#include "app/shell/shell.h"
#include "audio/card.h"
#include "audio/mixer.h"
#include "core/job.h"
#include "core/random.h"
#include "games/games.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { PRESSES = 30 };

#define AUDIBLE 0.001f
#define QUIET_TIME (SECOND / 10)
#define PATIENCE (2 * SECOND) // A press before the play begins has no answer.

static const char level[] = "kind: audio-game\ntitle: Jumps\nuse: [maze-runner.yaml]\n"
                            "reverb: {decay: 0.1}\n"
                            "states:\n  - {id: wait, wait: 600, up: leap, done: over}\n"
                            "  - {id: leap, sounds: [jump], done: wait}\n"
                            "  - {id: over, end: finished}\n";

static struct card {
    card_fill_t *fill;
    void *context;
    job_t player, presser;
    atomic_bool closing;
    _Atomic int64_t first_sound, last_sound; // The first since the latest press.
    double delays[PRESSES];
    int count;
} stand_in;

static void sleep_until(int64_t time) {
    int64_t wait = time - clock_now();
    if (wait > 0)
        nanosleep(&(struct timespec){wait / SECOND, wait % SECOND * 1000}, NULL);
}

static void play(void *unused) {
    (void)unused;
    float frames[CARD_FRAMES][2];
    for (int64_t began = clock_now(), done = 0; !stand_in.closing; done += CARD_FRAMES) {
        int64_t asked = began + done * SECOND / MIXER_RATE;
        sleep_until(asked);
        stand_in.fill(stand_in.context, (float *)frames, CARD_FRAMES);
        int64_t due = asked + CARD_FRAMES * SECOND / MIXER_RATE, made = clock_now();
        for (int i = 0; i < CARD_FRAMES; i++) {
            if (fabsf(frames[i][0]) < AUDIBLE)
                continue;
            stand_in.last_sound = (made > due ? made : due) + i * SECOND / MIXER_RATE;
            if (!stand_in.first_sound)
                stand_in.first_sound = stand_in.last_sound;
        }
    }
}

static void push_key(Uint32 type, SDL_Scancode code) {
    SDL_PushEvent(&(SDL_Event){.key = {type, .keysym.scancode = code}});
}

// Presses fall at random among the ticks and the blocks.
static void press(void *unused) {
    (void)unused;
    random_t random = {1};
    for (int tries = 0; stand_in.count < PRESSES && tries < PRESSES + 10 && !stand_in.closing;
         tries++) {
        while (clock_now() < stand_in.last_sound + QUIET_TIME)
            SDL_Delay(10);
        sleep_until(clock_now() + random_below(&random, SECOND / 20));
        stand_in.first_sound = 0;
        int64_t pressed = clock_now();
        push_key(SDL_KEYDOWN, SDL_SCANCODE_UP);
        while (!stand_in.first_sound && clock_now() < pressed + PATIENCE)
            SDL_Delay(20);
        push_key(SDL_KEYUP, SDL_SCANCODE_UP);
        push_key(SDL_KEYDOWN, SDL_SCANCODE_LCTRL); // It stops speech.
        if (stand_in.first_sound)
            stand_in.delays[stand_in.count++] = (double)(stand_in.first_sound - pressed) / 1000;
    }
    SDL_PushEvent(&(SDL_Event){SDL_QUIT});
}

// These three take the place of the real card's.

card_t *card_open(card_fill_t *fill, void *context) {
    stand_in.fill = fill;
    stand_in.context = context;
    stand_in.last_sound = clock_now() + PATIENCE;
    job_start(&stand_in.player, play, NULL);
    job_start(&stand_in.presser, press, NULL);
    return &stand_in;
}

void card_close(card_t *card) {
    card->closing = true;
    job_finish(&card->presser);
    job_finish(&card->player);
}

bool card_is_present(const card_t *card) {
    return !card->closing;
}

static bool measure(const shell_desc_t *desc, const char *answer, double target, fault_t *fault) {
    stand_in = (struct card){0};
    if (!shell_run(desc, fault))
        return false;
    if (stand_in.count < PRESSES)
        return fault_set(fault, "some presses had no answer");
    char what[64];
    snprintf(what, sizeof what, "key to %s's first sample, median", answer);
    report_figure(what, "ms", median(stand_in.delays, PRESSES), AT_MOST, target);
    snprintf(what, sizeof what, "key to %s's first sample, 9 in 10", answer);
    report_figure(what, "ms", stand_in.delays[PRESSES * 9 / 10 - 1], AT_MOST, target);
    return true;
}

static bool leave_only_speech(const char *data, fault_t *fault) {
    profile_t profile;
    bool set = profile_open(&profile, data, NULL, fault) &&
               profile_set_option(&profile, OPTION_SPEECH, SPEECH_ON, fault) &&
               profile_set_option(&profile, OPTION_GREETED, true, fault);
    for (int group = GROUP_EFFECTS; set && group < GROUP_SPEECH; group++)
        set = profile_set_option(&profile, OPTION_VOLUME + group, 0, fault);
    profile_close(&profile);
    return set;
}

int main(void) {
    arena_t arena = {0};
    fault_t fault;
    setenv("SPEECHD_ADDRESS", "unix_socket:/absent", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=/absent", 1);
    mixer_prepare();
    const char *path = arena_format(&arena, "%s/jumps.yaml", program_folder(&arena));
    stage_t *stage = file_write(path, level, sizeof level - 1, &fault)
                         ? catalog_stage(game_find("maze"), path, (settings_t){0}, &fault)
                         : NULL;
    shell_desc_t desc = {arena_format(&arena, "%s/feedback-data", program_folder(&arena)),
                         .play = {stage}};
    shell_desc_t spoken = {arena_format(&arena, "%s/speech-data", program_folder(&arena))};
    if (!stage || !measure(&desc, "feedback", 20, &fault) ||
        !leave_only_speech(spoken.data, &fault) || !measure(&spoken, "speech", 40, &fault)) {
        fprintf(stderr, "%s\n", fault.text);
        return 1;
    }
    stage_close(stage);
    arena_free(&arena);
    return report_status();
}
