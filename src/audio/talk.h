// Turns text into samples: the narrator's with Flite, and the player's voice with espeak-ng. Each
// is loaded when it is first used, and calls from several threads take turns.
#pragma once
#include "audio/synth.h"

enum { TALK_RATE = 16000 };
// In words a minute.
enum { PACE_LEAST = 80, PACE_USUAL = 180, PACE_MOST = 600 };

// Takes mono samples as they are made. Returning false ends the talk.
typedef struct {
    bool (*take)(void *context, const int16_t *samples, int count, int rate);
    void *context;
} talk_sink_t;

typedef struct {
    char text[16];
} language_t;

// English, as a mono clip at TALK_RATE. The same text always gives the same one.
bool talk_clip(const char *text, accent_t accent, clip_t *out, fault_t *fault);
// The same a sentence at a time, so that a long text starts soon.
bool talk_narrate(const char *text, accent_t accent, talk_sink_t sink, fault_t *fault);
// In the locale's language, at `pace` words a minute.
bool talk_quickly(const char *text, int pace, talk_sink_t sink, fault_t *fault);
// The locale's, as "en-gb", or "" if it names none.
language_t talk_language(void);
// About how long the text takes. A pace of 0 is the narrator's.
float talk_seconds(const char *text, int pace);
