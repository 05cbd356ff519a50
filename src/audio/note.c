// Envelopes and sweeps are worked out once a block, and the loops within a block are simple enough
// for the compiler to vectorise. Tones are sums of sines, so nothing aliases.
#include "audio/note.h"

#include "audio/mixer.h"
#include "core/random.h"

enum { BLOCK = 32, PARTIAL_LIMIT = 16, GUSTS = 4 };

#define SEAM 0.1f      // Seconds for which a steady layer's end overlaps its start.
#define DIED_AWAY 6.9f // The natural logarithm of 60 dB.
#define HIGHEST 18000.0f

typedef struct {
    float frequency, phase; // The phase is in turns.
    float gain, fading;     // The gain is multiplied by the fading after each block of decay.
} partial_t;

// Half of the filter: one of state variables with trapezoidal integrators, which stays stable
// however it sweeps.
typedef struct {
    float band, low;
} poles_t;

typedef struct {
    filter_type_t pass;
    float k, a, b, c;
} tuning_t;

typedef struct {
    const note_t *note;
    const sound_layer_t *layer;
    bool steady;
    float seconds;
    partial_t partials[PARTIAL_LIMIT];
    int partial_count;
    float vibrato_rate, tremolo_rate;
    partial_t gusts[GUSTS];
    uint32_t noise;
    poles_t stages[2];
} player_t;

// sin(TAU * turns), to one part in 100,000, for turns that are not negative.
static inline float sine(float turns) {
    float x = turns - (float)(int)turns - 0.5f;
    float folded = 0.25f - fabsf(fabsf(x) - 0.25f), q = folded * folded;
    float size = folded * (6.2831640f + q * (-41.337142f + q * (81.340767f - q * 70.993433f)));
    return copysignf(size, -x);
}

// A steady layer must come round in step with itself.
static float in_step(const player_t *player, float frequency) {
    if (!player->steady || frequency == 0)
        return frequency;
    return maxf(roundf(frequency * player->seconds), 1) / player->seconds;
}

static void set_partials(player_t *player, random_t *random) {
    const sound_layer_t *layer = player->layer;
    player->partial_count = clampi(layer->partials.count, 1, PARTIAL_LIMIT);
    for (int i = 0; i < player->partial_count; i++) {
        float ratio = layer->partials.count ? layer->partials.items[i] : 1;
        float sooner = player->steady ? 0 : maxf(powf(ratio, layer->damping) - 1, 0);
        player->partials[i] = (partial_t){
            .frequency = in_step(player, layer->pitch * player->note->transpose * ratio),
            .phase = random_between(random, 0, 1),
            .gain = powf(ratio, -layer->tilt / 6),
            .fading = expf(-DIED_AWAY * sooner * BLOCK / MIXER_RATE / maxf(layer->decay, 1e-3f)),
        };
    }
}

static player_t make_player(const note_t *note) {
    const sound_layer_t *layer = note->layer;
    player_t player = {note, layer, layer_is_steady(layer, note->recipe),
                       layer_note_seconds(layer, note->recipe), .noise = note->noise};
    random_t random = {note->seed};
    set_partials(&player, &random);
    player.vibrato_rate = in_step(&player, layer->vibrato.rate);
    player.tremolo_rate = in_step(&player, layer->tremolo.rate);
    for (int i = 0; i < GUSTS; i++) {
        float rate = layer->gust.rate * powf(1.7f, i - 1) * random_between(&random, 0.85f, 1.15f);
        player.gusts[i] = (partial_t){in_step(&player, rate), random_between(&random, 0, 1),
                                      0.4f * powf(0.7f, i)};
    }
    return player;
}

// From -1 to 1.
static float gust_at(const player_t *player, float time) {
    float sum = 0;
    for (int i = 0; i < GUSTS && player->layer->gust.depth > 0; i++)
        sum += player->gusts[i].gain *
               sine(player->gusts[i].phase + player->gusts[i].frequency * time);
    return sum * player->layer->gust.depth;
}

// Where they overlap, a tone's ends are alike and add as levels; those of noise add as powers.
static float seam_at(const player_t *player, float time) {
    float share = clampf(minf(time, player->seconds + SEAM - time) / SEAM, 0, 1);
    return player->layer->source == SOURCE_NOISE ? sine(share / 4) : share;
}

static float envelope_at(const player_t *player, float time) {
    const sound_layer_t *layer = player->layer;
    if (player->steady)
        return seam_at(player, time);
    if (time < layer->attack)
        return smoothstep(0, layer->attack, time);
    float full = layer->attack + layer->hold;
    float gone = clampf((time - full) / (player->seconds - full), 0, 1);
    return expf(-DIED_AWAY * gone) * minf((1 - gone) * 10, 1);
}

static float gain_at(const player_t *player, float time) {
    float tremolo = player->layer->tremolo.depth * (1 + sine(player->tremolo_rate * time)) / 2;
    return player->note->gain * envelope_at(player, time) * (1 - tremolo) *
           (1 + gust_at(player, time));
}

// What a frequency that sweeps `from` one value `to` another is multiplied by.
static float bend_at(const player_t *player, float from, float to, float time) {
    const sound_layer_t *layer = player->layer;
    float vibrato = 1 + layer->vibrato.depth * sine(player->vibrato_rate * time);
    if (to == 0 || player->steady)
        return vibrato;
    float left = 1 - minf(time / (layer->glide > 0 ? layer->glide : player->seconds), 1);
    return vibrato * powf(to / from, 1 - left * left);
}

static void add_partial(partial_t *partial, float bend, bool decaying, float *restrict block) {
    float step = partial->frequency * bend / MIXER_RATE, phase = partial->phase;
    float gain = partial->gain;
    if (step > HIGHEST / MIXER_RATE || gain < 1e-5f)
        return;
    partial->gain *= decaying ? partial->fading : 1;
    float slope = (partial->gain - gain) / BLOCK;
    for (int i = 0; i < BLOCK; i++)
        block[i] += (gain + slope * (float)i) * sine(phase + step * (float)i);
    phase += step * BLOCK;
    partial->phase = phase - (float)(int)phase;
}

static void make_tone(player_t *player, float time, float *block) {
    const sound_layer_t *layer = player->layer;
    float bend = bend_at(player, layer->pitch, layer->to, time);
    for (int i = 0; i < player->partial_count; i++)
        add_partial(&player->partials[i], bend, time > layer->attack + layer->hold, block);
}

static void make_noise(player_t *player, float *block) {
    uint32_t noise = player->noise;
    for (int i = 0; i < BLOCK; i++) {
        noise = noise * 1664525u + 1013904223u;
        block[i] = (float)(noise >> 8) * 0x1p-23f - 1;
    }
    player->noise = noise;
}

static tuning_t tune_filter(const player_t *player, float time) {
    const sound_filter_t *filter = &player->layer->filter;
    float frequency = filter->from * player->note->transpose * (1 + gust_at(player, time) / 2) *
                      bend_at(player, filter->from, filter->to, time);
    float turns = clampf(frequency, 10, HIGHEST) / (2 * MIXER_RATE);
    float g = sine(turns) / sine(turns + 0.25f), k = 1 / filter->resonance;
    float a = 1 / (1 + g * (g + k));
    return (tuning_t){filter->pass, k, a, g * a, g * g * a};
}

static inline float pass_poles(poles_t *poles, const tuning_t *tuning, float sample) {
    float rest = sample - poles->low;
    float band = tuning->a * poles->band + tuning->b * rest;
    float low = poles->low + tuning->b * poles->band + tuning->c * rest;
    *poles = (poles_t){2 * band - poles->band, 2 * low - poles->low};
    if (tuning->pass == FILTER_HIGH)
        return sample - tuning->k * band - low;
    return tuning->pass == FILTER_LOW ? low : band;
}

// Two poles alone would leave a hiss above every band of noise.
static void apply_filter(player_t *player, float time, float *block) {
    tuning_t tuning = tune_filter(player, time);
    poles_t first = player->stages[0], second = player->stages[1];
    for (int i = 0; i < BLOCK; i++)
        block[i] = pass_poles(&second, &tuning, pass_poles(&first, &tuning, block[i]));
    player->stages[0] = first;
    player->stages[1] = second;
}

static void add_block(const float *restrict block, float from, float to, float *restrict samples,
                      int at, int count) {
    float slope = (to - from) / BLOCK;
    if (at + BLOCK <= count)
        for (int i = 0; i < BLOCK; i++)
            samples[at + i] += block[i] * (from + slope * (float)i);
    else
        for (int i = 0; i < BLOCK; i++)
            samples[(at + i) % count] += block[i] * (from + slope * (float)i);
}

void note_add(const note_t *note, float *samples, int count) {
    player_t player = make_player(note);
    int frames = (int)((player.seconds + (player.steady ? SEAM : 0)) * MIXER_RATE);
    float gain = 0;
    for (int done = 0; done + BLOCK <= frames; done += BLOCK) {
        float block[BLOCK] = {0}, time = (float)done / MIXER_RATE;
        if (note->layer->source == SOURCE_NOISE)
            make_noise(&player, block);
        else
            make_tone(&player, time, block);
        if (note->layer->filter.pass != FILTER_NONE)
            apply_filter(&player, time, block);
        float next = gain_at(&player, (float)(done + BLOCK) / MIXER_RATE);
        add_block(block, gain, next, samples, (note->start + done) % count, count);
        gain = next;
    }
}
