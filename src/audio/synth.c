#include "audio/synth.h"

#include "audio/clip.h"
#include "audio/mixer.h"
#include "audio/note.h"
#include "audio/talk.h"
#include "core/memory.h"
#include "core/random.h"

#include <stdlib.h>
#include <string.h>

// Loudness is the RMS of the loudest WINDOW spans in a row.
enum { SPAN = MIXER_RATE / 100, WINDOW = 10 };

#define PEAK_LIMIT 0.8f
#define STEREO_DETUNE 0.0012f

// One variation while it is being made.
typedef struct {
    const sound_recipe_t *recipe;
    uint64_t seed;
    float semitones;
    int frames, channels;
    int stride; // From one channel to the next: the frames, rounded up to whole spans.
} take_t;

float from_decibels(float decibels) {
    return powf(10, decibels / 20);
}

static float span_energy(const float *samples) {
    float sums[4] = {0};
    for (int i = 0; i < SPAN; i += 4)
        for (int k = 0; k < 4; k++)
            sums[k] += samples[i + k] * samples[i + k];
    return sums[0] + sums[1] + sums[2] + sums[3];
}

// What brings the samples to `decibels`.
static float gain_for(const take_t *take, const float *samples, float decibels) {
    float recent[WINDOW] = {0}, most = 1e-12f;
    for (int span = 0; span < take->stride / SPAN; span++) {
        recent[span % WINDOW] = 0;
        for (int channel = 0; channel < take->channels; channel++)
            recent[span % WINDOW] += span_energy(samples + channel * take->stride + span * SPAN);
        float sum = 0;
        for (int i = 0; i < WINDOW; i++)
            sum += recent[i];
        most = maxf(most, sum);
    }
    return from_decibels(decibels) / sqrtf(most / (float)(WINDOW * SPAN * take->channels));
}

static note_t make_note(const take_t *take, const sound_layer_t *layer, int number,
                        random_t *random) {
    const sound_repeat_t *repeat = &layer->repeat;
    float late = repeat->jitter * random_between(random, 0, 1);
    float weaker = repeat->jitter * random_between(random, 0, 0.8f);
    float semitones = take->semitones + repeat->scatter * random_between(random, -1, 1) +
                      repeat->step * (float)number +
                      (repeat->notes.count ? repeat->notes.items[number % repeat->notes.count] : 0);
    float through = (float)number / maxf(layer_note_count(layer) - 1, 1);
    return (note_t){
        .layer = layer,
        .recipe = take->recipe,
        .start =
            (int)fmodf((layer->start + repeat->every * (number + late)) * MIXER_RATE, take->frames),
        .gain = from_decibels(-repeat->fall * through) * (1 - weaker),
        .transpose = exp2f(clampf(semitones, -96, 96) / 12),
        .seed = random_next(random),
    };
}

// In stereo each channel has its own noise and tuning, and repeated notes come from either side.
static void add_note(const take_t *take, note_t note, random_t *random, float *samples) {
    float pan = layer_note_count(note.layer) > 1 ? random_between(random, -0.5f, 0.5f) : 0;
    for (int channel = 0; channel < take->channels; channel++) {
        float side = (float)(2 * channel + 1 - take->channels);
        note_t heard = note;
        heard.gain *= 1 + pan * side;
        heard.transpose *= 1 + STEREO_DETUNE * side;
        heard.noise = (uint32_t)random_next(random);
        note_add(&heard, samples + channel * take->stride, take->frames);
    }
}

static void add_scaled(float *restrict sum, const float *restrict part, float gain, int count) {
    for (int span = 0; span < count; span += SPAN)
        for (int i = 0; i < SPAN; i++)
            sum[span + i] += part[span + i] * gain;
}

// Each layer is levelled by itself, so that its `level` holds whatever its filter takes away.
static float *mix_layers(const take_t *take) {
    int count = take->stride * take->channels;
    float *sum = memory_alloc(sizeof *sum * (size_t)count);
    float *part = memory_alloc(sizeof *part * (size_t)count);
    random_t random = {take->seed};
    for (int i = 0; i < take->recipe->layers.count; i++) {
        const sound_layer_t *layer = &take->recipe->layers.items[i];
        memset(part, 0, sizeof *part * (size_t)count);
        for (int number = 0; number < layer_note_count(layer); number++)
            add_note(take, make_note(take, layer, number, &random), &random, part);
        add_scaled(sum, part, gain_for(take, part, layer->level), count);
    }
    free(part);
    return sum;
}

static clip_t make_clip(const take_t *take, const float *sum) {
    float peak = 1e-6f;
    for (int i = 0; i < take->stride * take->channels; i++)
        peak = maxf(peak, fabsf(sum[i]));
    int16_t *samples = memory_alloc(sizeof *samples * (size_t)(take->frames * take->channels));
    float scale = INT16_MAX / peak;
    for (int channel = 0; channel < take->channels; channel++)
        for (int i = 0; i < take->frames; i++)
            samples[i * take->channels + channel] =
                (int16_t)(sum[channel * take->stride + i] * scale);
    float level = take->recipe->level;
    float gain = level == 0 ? peak : minf(peak * gain_for(take, sum, level), PEAK_LIMIT);
    return (clip_t){samples, take->frames, take->channels, gain, MIXER_RATE};
}

// Without Flite it is a moment's silence.
static decoded_t speak(remark_t remark) {
    enum { QUIET = 200 };
    clip_t said = {0};
    talk_clip(remark.text, remark.voice, &said, &(fault_t){0});
    int first = 0;
    while (first < said.frames && abs(said.samples[first]) < QUIET)
        first++;
    int frames = ((said.frames - first) / SPAN + 1) * SPAN;
    float *samples = memory_alloc(sizeof *samples * (size_t)frames);
    for (int i = first; i < said.frames; i++)
        samples[i - first] = (float)said.samples[i] / INT16_MAX;
    free(said.samples);
    return (decoded_t){.samples = samples, .frames = frames, .stride = frames, .rate = TALK_RATE};
}

// It keeps its own rate, which OpenAL converts, and so a variation is only another rate.
static clip_t keep_rate(take_t take, decoded_t decoded) {
    take.frames = decoded.frames;
    take.stride = decoded.stride;
    clip_t clip = make_clip(&take, decoded.samples);
    clip.rate = maths_round((float)decoded.rate * exp2f(take.semitones / 12));
    free(decoded.samples);
    return clip;
}

clip_t synth_clip(const sound_recipe_t *recipe, int variation) {
    int frames = maths_round(recipe_seconds(recipe) * MIXER_RATE);
    // Pitches are spread evenly, so that no two variations fall together by chance.
    float spread =
        (float)(2 * variation + 1 - recipe->variations) / maxf(recipe->variations - 1, 1);
    take_t take = {
        .recipe = recipe,
        .seed = hash_bytes((uint64_t)variation, recipe->id, strlen(recipe->id)),
        .semitones = recipe->vary * spread,
        .frames = frames,
        .channels = recipe->stereo ? 2 : 1,
        .stride = (frames + SPAN - 1) / SPAN * SPAN,
    };
    if (recipe->says.count > 0) {
        take.channels = 1;
        return keep_rate(take, speak(recipe->says.items[variation % recipe->says.count]));
    }
    if (recipe->layers.count == 0)
        return keep_rate(take, clip_decode(recipe->clip, take.channels, SPAN));
    float *sum = mix_layers(&take);
    clip_t clip = make_clip(&take, sum);
    free(sum);
    return clip;
}
