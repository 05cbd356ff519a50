#include "audio/interjection.h"

#include "audio/mixer.h"
#include "core/system.h"

#define HUSH_STEP (1 / (0.005f * MIXER_RATE))
#define DYING 0.99f
enum { STEADYING = 4 }; // A card asks for frames at uneven times.

void interjector_want(interjector_t *interjector, interjection_t wanted) {
    if (wanted.at != interjector->wanted.at)
        *interjector = (interjector_t){wanted, .hush = interjector->hush,
                                       .last = {interjector->last[0], interjector->last[1]}};
}

static void mix_frame(interjector_t *own, float *frame, float gain) {
    bool sounds = own->begun && own->played < own->wanted.frames;
    own->hush =
        clampf(own->hush + (own->begun && own->wanted.alone ? HUSH_STEP : -HUSH_STEP), 0, 1);
    for (int ear = 0; ear < 2; ear++) {
        float fading = fabsf(own->last[ear]) > 1e-6f ? own->last[ear] * DYING : 0;
        own->last[ear] = sounds ? own->wanted.samples[2 * own->played + ear] * gain : fading;
        frame[ear] = clampf(frame[ear] * (1 - own->hush) + own->last[ear], -1, 1);
    }
    own->played += own->begun;
}

void interjector_mix(interjector_t *interjector, float *frames, int count, int64_t time,
                     float gain) {
    if (!interjector->wanted.at && interjector->hush == 0 && interjector->last[0] == 0 &&
        interjector->last[1] == 0)
        return;
    if (interjector->begun)
        interjector->origin +=
            (time - interjector->played * SECOND / MIXER_RATE - interjector->origin) / STEADYING;
    for (int i = 0; i < count; i++) {
        int64_t now = time + i * SECOND / MIXER_RATE;
        if (interjector->wanted.at && !interjector->begun && now >= interjector->wanted.at) {
            interjector->begun = true;
            interjector->onset = interjector->origin = now;
        }
        mix_frame(interjector, frames + 2 * i, gain);
    }
}
