#include "audio/wav.h"

#include "audio/mixer.h"
#include "core/arena.h"
#include "core/memory.h"

#include <errno.h>
#include <sndfile.h>
#include <stdlib.h>

enum { HOUR_LIMIT = 6 }; // The format counts its bytes in 32 bits.

struct wav {
    SNDFILE *file;
    const char *path;
    int64_t frames;
    arena_t arena;
};

static bool report(const char *path, int error, fault_t *fault) {
    return error == SF_ERR_SYSTEM && errno
               ? fault_from_errno(fault, path)
               : fault_set(fault, "%s: %s", path, sf_error_number(error));
}

wav_t *wav_open(const char *path, fault_t *fault) {
    SF_INFO format = {
        .samplerate = MIXER_RATE, .channels = 2, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(path, SFM_WRITE, &format);
    if (!file) {
        report(path, sf_error(NULL), fault);
        return NULL;
    }
    sf_command(file, SFC_SET_CLIPPING, NULL, SF_TRUE);
    wav_t *wav = memory_alloc(sizeof *wav);
    wav->file = file;
    wav->path = arena_format(&wav->arena, "%s", path);
    return wav;
}

bool wav_write(wav_t *wav, const float *frames, int count, fault_t *fault) {
    wav->frames += count;
    if (wav->frames > INT64_C(3600) * HOUR_LIMIT * MIXER_RATE)
        return fault_set(fault, "%s: a WAV file holds at most %d hours", wav->path, HOUR_LIMIT);
    return sf_writef_float(wav->file, frames, count) == count ||
           report(wav->path, sf_error(wav->file), fault);
}

bool wav_close(wav_t *wav, fault_t *fault) {
    bool closed = sf_close(wav->file) == 0 || fault_from_errno(fault, wav->path);
    arena_free(&wav->arena);
    free(wav);
    return closed;
}
