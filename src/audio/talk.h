// Turns English text into samples, with Flite. Call it from one thread at a time.
#pragma once
#include "audio/synth.h"

enum { TALK_RATE = 16000 };

// A mono clip at TALK_RATE. The same text always gives the same one.
bool talk_clip(const char *text, clip_t *out, fault_t *fault);
