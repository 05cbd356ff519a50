// It remembers how the spectrum in each ear rose over the first quarter of a second of each lesson,
// and answers when the spectrum rises as loudly and in much the same shape.
#include "ear.h"

#include "core/memory.h"
#include "support/test.h"

#include <complex.h>
#include <string.h>

enum {
    WINDOW = 2048,
    BANDS = 30,   // Of a quarter of an octave, from LOWEST.
    SPAN = 30,    // Ticks of a sound by which it is known,
    BEFORE = 18,  // and those before, which give the background.
    PATIENCE = 4, // Ticks for which it waits for a better match.
    REST = 126,   // Ticks after a decision before it makes another.
    LESSON_LIMIT = 32,
};

#define LOWEST 70.0f
#define LINGER 0.7f // The share of a tick's power that is still heard in the next.
#define LEAST_LIKENESS 0.6f
#define LEAST_SIZE 0.62f   // Beside the lesson's,
#define LEAST_ATTACK 0.45f // as is this.

typedef struct {
    float power[2][BANDS];
} spectrum_t;

typedef struct {
    float rise[SPAN][2][BANDS];
    float size, attack; // Of the whole, and of its start.
} shape_t;

typedef struct {
    shape_t shape;
    uint32_t buttons;
} memory_t;

struct ear {
    float complex samples[WINDOW]; // The left ear's are real, and the right's imaginary.
    float complex turns[WINDOW];
    float places[WINDOW / 2]; // Of each frequency, among the bands.
    spectrum_t spectra[BEFORE + SPAN];
    memory_t lessons[LESSON_LIMIT];
    int lesson_count, delay;
    int tick, learnt_at, matched_at, decided_at;
    float likeness;
    uint32_t choice, decision;
};

ear_t *ear_open(float delay) {
    ear_t *ear = memory_alloc(sizeof *ear);
    *ear = (ear_t){.delay = maths_round(delay * TICK_RATE), .decided_at = -REST};
    for (int i = 0; i < WINDOW; i++)
        ear->turns[i] = cexpf(-I * TAU * (float)i / WINDOW);
    for (int i = 1; i < WINDOW / 2; i++)
        ear->places[i] = 4 * log2f((float)i * MIXER_RATE / WINDOW / LOWEST);
    return ear;
}

void ear_attend(ear_t *ear, uint32_t buttons) {
    assert_true(ear->lesson_count < LESSON_LIMIT);
    ear->lessons[ear->lesson_count++].buttons = buttons;
    ear->learnt_at = ear->tick + SPAN;
}

// Sanitizers would make the test several times slower, all in these few sums.
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

// A fast Fourier transform of every `step`th sample.
UNCHECKED static void transform(const ear_t *ear, const float complex *in, float complex *out,
                                int step) {
    int half = WINDOW / step / 2;
    if (half > 1) {
        transform(ear, in, out, 2 * step);
        transform(ear, in + step, out + half, 2 * step);
    } else {
        out[0] = in[0];
        out[1] = in[step];
    }
    for (int i = 0; i < half; i++) {
        float complex odd = ear->turns[i * step] * out[half + i];
        out[half + i] = out[i] - odd;
        out[i] += odd;
    }
}

UNCHECKED static float power_of(float complex value) {
    return crealf(value) * crealf(value) + cimagf(value) * cimagf(value);
}

// Bands overlap and linger, so that a sound a little higher, lower or later is much the same.
UNCHECKED static spectrum_t analyse(const ear_t *ear) {
    float complex faded[WINDOW], bins[WINDOW];
    for (int i = 0; i < WINDOW; i++)
        faded[i] = ear->samples[i] * (1 - crealf(ear->turns[i]));
    transform(ear, faded, bins, 1);
    spectrum_t spectrum = ear->spectra[BEFORE + SPAN - 1];
    for (int band = 0; band < BANDS; band++) {
        spectrum.power[0][band] *= LINGER;
        spectrum.power[1][band] *= LINGER;
    }
    for (int i = 1; i < WINDOW / 2 && ear->places[i] < BANDS + 1; i++) {
        float place = ear->places[i];
        float complex mirror = conjf(bins[WINDOW - i]);
        for (int band = clampi((int)place - 1, 0, BANDS); band < BANDS && band < place + 1.5f;
             band++) {
            float weight = maxf(1.5f - fabsf(place - (float)band), 0);
            spectrum.power[0][band] += weight * power_of(bins[i] + mirror);
            spectrum.power[1][band] += weight * power_of(bins[i] - mirror);
        }
    }
    return spectrum;
}

UNCHECKED static float product(const shape_t *a, const shape_t *b, int ticks) {
    float sums[2][BANDS] = {0}, sum = 0;
    for (int tick = 0; tick < ticks; tick++)
        for (int side = 0; side < 2; side++)
            for (int band = 0; band < BANDS; band++)
                sums[side][band] += a->rise[tick][side][band] * b->rise[tick][side][band];
    for (int band = 0; band < BANDS; band++)
        sum += sums[0][band] + sums[1][band];
    return sum;
}

UNCHECKED static void find_shape(const ear_t *ear, shape_t *shape) {
    for (int side = 0; side < 2; side++)
        for (int band = 0; band < BANDS; band++) {
            float background = 0;
            for (int tick = 0; tick < BEFORE; tick++)
                background = maxf(background, ear->spectra[tick].power[side][band]);
            for (int tick = 0; tick < SPAN; tick++)
                shape->rise[tick][side][band] =
                    sqrtf(maxf(ear->spectra[BEFORE + tick].power[side][band] - background, 0));
        }
    shape->size = sqrtf(product(shape, shape, SPAN));
    shape->attack = sqrtf(product(shape, shape, SPAN / 4));
}

static void compare(ear_t *ear, const shape_t *shape) {
    for (const memory_t *lesson = ear->lessons; lesson < ear->lessons + ear->lesson_count;
         lesson++) {
        if (shape->size < LEAST_SIZE * lesson->shape.size ||
            shape->attack < LEAST_ATTACK * lesson->shape.attack)
            continue;
        float likeness = product(shape, &lesson->shape, SPAN) / (shape->size * lesson->shape.size);
        if (likeness > maxf(ear->likeness, LEAST_LIKENESS)) {
            ear->likeness = likeness;
            ear->choice = lesson->buttons;
            ear->matched_at = ear->tick;
        }
    }
}

static void take_in(ear_t *ear, const float *frames) {
    memmove(ear->samples, ear->samples + EAR_FRAMES, sizeof *ear->samples * (WINDOW - EAR_FRAMES));
    for (int i = 0; i < EAR_FRAMES; i++)
        ear->samples[WINDOW - EAR_FRAMES + i] = frames[2 * i] + I * frames[2 * i + 1];
    memmove(ear->spectra, ear->spectra + 1, sizeof ear->spectra - sizeof *ear->spectra);
    ear->spectra[BEFORE + SPAN - 1] = analyse(ear);
    ear->tick++;
}

uint32_t ear_hear(ear_t *ear, const float *frames) {
    take_in(ear, frames);
    shape_t shape;
    if (ear->tick == ear->learnt_at) {
        find_shape(ear, &ear->lessons[ear->lesson_count - 1].shape);
    } else if (ear->tick > ear->learnt_at && ear->tick >= ear->decided_at + REST) {
        find_shape(ear, &shape);
        compare(ear, &shape);
    }
    if (ear->likeness > 0 && ear->tick == ear->matched_at + PATIENCE) {
        ear->decision = ear->choice;
        ear->decided_at = ear->tick;
        ear->likeness = 0;
    }
    return ear->tick == ear->decided_at + ear->delay ? ear->decision : 0;
}
