#include "audio/clip.h"

#include "audio/mixer.h"
#include "core/memory.h"
#include "core/text.h"

#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

enum { PIECE_FRAMES = 1024, RATE_LIMIT = 384000 };

typedef struct {
    source_t bytes;
    sf_count_t at;
    SF_INFO format;
} reader_t;

static sf_count_t size_of(void *context) {
    return (sf_count_t)((reader_t *)context)->bytes.size;
}

static sf_count_t tell(void *context) {
    return ((reader_t *)context)->at;
}

static sf_count_t seek(sf_count_t offset, int whence, void *context) {
    reader_t *reader = context;
    sf_count_t size = size_of(reader);
    sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? reader->at : size;
    return reader->at = offset < -from ? 0 : offset > size - from ? size : from + offset;
}

static sf_count_t read_bytes(void *to, sf_count_t count, void *context) {
    reader_t *reader = context;
    sf_count_t from = reader->at, got = seek(count, SEEK_CUR, reader) - from;
    memcpy(to, reader->bytes.text + from, (size_t)got);
    return got;
}

static SNDFILE *open_clip(reader_t *reader, fault_t *fault) {
    SF_VIRTUAL_IO io = {.get_filelen = size_of, .seek = seek, .read = read_bytes, .tell = tell};
    const SF_INFO *format = &reader->format;
    const char *name = reader->bytes.name;
    SNDFILE *file =
        reader->bytes.size ? sf_open_virtual(&io, SFM_READ, &reader->format, reader) : NULL;
    if (!file)
        fault_set(fault, _("%s: this is not a WAV, Ogg, FLAC or MP3 file"), name);
    else if (format->frames <= 0 || format->frames == SF_COUNT_MAX)
        fault_set(fault, _("%s: it is empty or cut short"), name);
    else if (format->samplerate > RATE_LIMIT)
        fault_set(fault, _("%s: a sound's rate is at most %d Hz"), name, RATE_LIMIT);
    else if (format->frames > (sf_count_t)format->samplerate * 60 * CLIP_MINUTE_LIMIT)
        fault_set(fault, _("%s: a sound lasts at most %d minutes"), name, CLIP_MINUTE_LIMIT);
    else
        return file;
    if (file)
        sf_close(file);
    return NULL;
}

bool clip_seconds(source_t bytes, float *seconds, fault_t *fault) {
    reader_t reader = {bytes};
    SNDFILE *file = open_clip(&reader, fault);
    if (!file)
        return false;
    *seconds = (float)((double)reader.format.frames / reader.format.samplerate);
    sf_close(file);
    return true;
}

// Left and right come first in every layout, and any further channels go to both sides.
static float fold(const float *frame, int count, int channel, int channels) {
    float sum = 0;
    int used = 0;
    for (int i = 0; i < count; i++) {
        if (channels == 2 && count > 1 && i == 1 - channel)
            continue;
        sum += isfinite(frame[i]) ? clampf(frame[i], -1, 1) : 0;
        used++;
    }
    return sum / (float)used;
}

static void read_frames(SNDFILE *file, int count, decoded_t *out, int channels) {
    float *piece = memory_alloc(sizeof *piece * PIECE_FRAMES * (size_t)count);
    for (int done = 0, got = 1; got > 0; done += got) {
        got = (int)sf_readf_float(file, piece, clampi(out->frames - done, 0, PIECE_FRAMES));
        for (int channel = 0; channel < channels; channel++)
            for (int i = 0; i < got; i++)
                out->samples[channel * out->stride + done + i] =
                    fold(piece + i * count, count, channel, channels);
    }
    free(piece);
}

decoded_t clip_decode(source_t bytes, int channels, int padding) {
    reader_t reader = {bytes};
    SNDFILE *file = open_clip(&reader, &(fault_t){0});
    decoded_t out = {.frames = file ? (int)reader.format.frames : 1,
                     .rate = file ? reader.format.samplerate : MIXER_RATE};
    out.stride = (out.frames + padding - 1) / padding * padding;
    out.samples = memory_alloc(sizeof *out.samples * (size_t)out.stride * (size_t)channels);
    if (file) {
        read_frames(file, reader.format.channels, &out, channels);
        sf_close(file);
    }
    return out;
}
