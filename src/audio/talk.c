#include "audio/talk.h"

#include "core/loan.h"
#include "core/memory.h"

#include <flite/flite.h>

// Of Flite's voices, this was recorded for clarity, and is slow and low enough to carry over music.
#define VOICE_LIBRARY "libflite_cmu_us_rms.so.1"
cst_voice *register_cmu_us_rms(const char *folder);

#define FUNCTIONS(X) X(register_cmu_us_rms) X(flite_text_to_wave) X(delete_wave)

bool talk_clip(const char *text, clip_t *out, fault_t *fault) {
    struct {
        FUNCTIONS(LOAN_POINTER)
    } flite;
    if (!loan_take(VOICE_LIBRARY, (const char *[]){FUNCTIONS(LOAN_NAME) NULL}, &flite, fault))
        return false;
    srand(1); // Flite's breath is noise from rand().
    cst_wave *wave = flite.flite_text_to_wave(text, flite.register_cmu_us_rms(NULL));
    size_t size = (size_t)wave->num_samples * sizeof *out->samples;
    *out = (clip_t){memory_alloc(size), wave->num_samples, 1, 1};
    memcpy(out->samples, wave->samples, size);
    flite.delete_wave(wave);
    return true;
}
