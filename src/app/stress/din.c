#include "app/stress/din.h"

#include "app/catalog.h"
#include "app/stress/medium.h"
#include "audio/clip.h"
#include "audio/mixer.h"
#include "audio/synth.h"
#include "core/memory.h"
#include "core/text.h"

#include <SDL.h>
#include <stdlib.h>

enum { FILE_LIMIT = 64 << 20, SECONDS_LIMIT = 120 };
enum { LOUDNESS_FRAMES = MIXER_RATE / 10, FADE_FRAMES = MIXER_RATE / 200 };

#define PEAK 0.89f

static din_t convert(const void *samples, int size, SDL_AudioFormat format, int channels,
                     int rate) {
    SDL_AudioCVT job;
    SDL_BuildAudioCVT(&job, format, (Uint8)channels, rate, AUDIO_F32SYS, 2, MIXER_RATE);
    job.len = size;
    job.buf = memcpy(memory_alloc((size_t)size * (size_t)job.len_mult), samples, (size_t)size);
    SDL_ConvertAudio(&job);
    return (din_t){(float *)job.buf, job.len_cvt / (int)sizeof(float[2])};
}

static din_t decode(source_t file) {
    decoded_t planes = clip_decode(file, 2, 1);
    float *pairs = memory_alloc(sizeof(float[2]) * (size_t)planes.frames);
    for (int i = 0; i < 2 * planes.frames; i++)
        pairs[i] = planes.samples[i % 2 * planes.stride + i / 2];
    free(planes.samples);
    din_t din = convert(pairs, planes.frames * (int)sizeof(float[2]), AUDIO_F32SYS, 2, planes.rate);
    free(pairs);
    return din;
}

bool din_read(const char *path, din_t *out, fault_t *fault) {
    arena_t arena = {0};
    source_t file;
    float seconds;
    bool read = medium_read(path, FILE_LIMIT, &arena, &file, fault) &&
                clip_seconds(file, &seconds, fault) &&
                (seconds <= SECONDS_LIMIT ||
                 fault_set(fault, _("%s: a noise's file lasts at most %d s"), path, SECONDS_LIMIT));
    if (read)
        *out = decode(file);
    arena_free(&arena);
    return read;
}

static din_t synthesise(const sound_recipe_t *recipe) {
    clip_t clip = synth_clip(recipe, 0);
    din_t din = convert(clip.samples, clip.frames * clip.channels * (int)sizeof *clip.samples,
                        AUDIO_S16SYS, clip.channels, clip.rate);
    free(clip.samples);
    return din;
}

bool din_make(const char *id, din_t *out, fault_t *fault) {
    arena_t arena = {0};
    const recipes_t *recipes =
        recipes_load(catalog_path("stressors/parts/sounds.yaml", &arena), &arena, fault);
    int count = recipes ? recipes->sounds.count : 0;
    const char **ids = ARENA_NEW(&arena, const char *, count + 1);
    for (int i = 0; i < count; i++)
        ids[i] = recipes->sounds.items[i].id;
    int place = word_find(id, ids);
    if (recipes && place >= 0)
        *out = synthesise(&recipes->sounds.items[place]);
    else if (recipes)
        fault_set(fault, _("%s is neither a file's name nor a noise that ships; %s"),
                  word_quote(id).text, word_advice(id, ids).text);
    arena_free(&arena);
    return place >= 0;
}

void din_mix(din_t *din, din_t more) {
    din_t longer = more.frames > din->frames ? more : *din;
    din_t shorter = more.frames > din->frames ? *din : more;
    for (int i = 0; i < 2 * shorter.frames; i++)
        longer.samples[i] += shorter.samples[i];
    free(shorter.samples);
    *din = longer;
}

static float loudest(const din_t *din, int ear) {
    const float *samples = din->samples + ear;
    double sum = 0, most = 0;
    for (int i = 0; i < din->frames; i++) {
        double leaving = i >= LOUDNESS_FRAMES ? samples[2 * (i - LOUDNESS_FRAMES)] : 0;
        sum += (double)samples[2 * i] * samples[2 * i] - leaving * leaving;
        most = fmax(most, sum);
    }
    return (float)sqrt(most / LOUDNESS_FRAMES);
}

void din_fit(din_t *din, int64_t length, float level) {
    int frames = (int)(length * MIXER_RATE / SECOND);
    if (!din->samples)
        return;
    if (frames < din->frames) {
        din->frames = frames;
        for (int i = 0; i < 2 * FADE_FRAMES && i < 2 * frames; i++)
            din->samples[2 * frames - 1 - i] *= (float)i / (2 * FADE_FRAMES);
    }
    din->samples = memory_resize(din->samples, sizeof(float[2]) * (size_t)(din->frames + 1));
    float peak = PEAK, ceiling = from_decibels(level);
    for (int i = 0; i < 2 * din->frames; i++) {
        din->samples[i] = isfinite(din->samples[i]) ? din->samples[i] : 0;
        peak = maxf(peak, fabsf(din->samples[i]));
    }
    float loudness = maxf(ceiling, maxf(loudest(din, 0), loudest(din, 1)));
    float gain = minf(PEAK / peak, ceiling / loudness);
    for (int i = 0; i < 2 * din->frames; i++)
        din->samples[i] *= gain;
}
