// Decides what is said next, and by whom: first the phrases that menus have queued, and then a
// game's line. The player's voice is speech-dispatcher where it runs, and otherwise the mixer's.
#pragma once
#include "audio/dispatcher.h"
#include "audio/mixer.h"
#include "core/memory.h"

enum { SAYING_LIMIT = 256 }; // Any more are not queued.

typedef struct {
    char text[SPEECH_LIMIT];
    int64_t notice; // When it came, if it is a notice, and otherwise 0.
} saying_t;

typedef enum { SAID_BY_NOBODY, SAID_BY_DISPATCHER, SAID_BY_MIXER } sayer_t;

// A zeroed one has speech off.
typedef struct {
    bool on;         // Games' lines are in the player's voice, and not the narrator's.
    int pace;        // Words a minute, or 0 for the voice's own.
    bool mixer_late; // There is none yet, but one is on its way.

    ARRAY_OF(saying_t) sayings; // All since the latest interruption,
    int next;                   // of which these many are over.
    int32_t line;               // The game's latest,
    int32_t heard;              // and the same once it is over, or else 0.

    dispatcher_t dispatcher;
    sayer_t sayer;
    bool saying_line;
    speech_cue_t cue; // What is being said, under a number of the announcer's own.
    char words[SPEECH_LIMIT];
    int64_t since;
} announcer_t;

// Queues a phrase in the player's voice, also with speech off. A line that it cuts into starts
// again afterwards.
void announcer_say(announcer_t *announcer, const char *text, int64_t notice);
// Drops all the phrases but the unspoken notices that came at `since` or later.
void announcer_interrupt(announcer_t *announcer, int64_t since);
// Says the latest phrases or line again. False if there are none.
bool announcer_repeat(announcer_t *announcer);
bool announcer_idle(const announcer_t *announcer);
// Takes the list's line, and leaves in its place what the mixer is to say. `mixer` is NULL with no
// sound card, and lines then take about their time in silence.
void announcer_update(announcer_t *announcer, mixer_t *mixer, int64_t now, speech_cue_t *speech);
void announcer_close(announcer_t *announcer);
