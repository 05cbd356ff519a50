#include "audio/music.h"

#include "audio/copy.h"

// Silence ahead of the first strip keeps the source from running dry at the end of each block.
enum { LEAD_FRAMES = 32 };

#define FADE_SECONDS 2.0f
#define METERED_FADE_SECONDS 0.5f // Only out. It comes in at once, so as to be heard on its beat.
// A beat that is told unchanged for so long stands still. One that is not told at all is assumed to
// go on, through a stall of so long.
#define STILL_TIME (SECOND / 40)
#define STALL_TIME (SECOND / 4)

void music_open(music_t *music, const output_t *output) {
    music->output = output;
    music->source = output_plain_source();
    alGenBuffers(STRIP_COUNT, music->strips);
}

static void load(void *context) {
    deck_t *deck = context;
    deck->band = band_open(&deck->piece.score, &deck->fault);
}

static void unload(void *context) {
    deck_t *deck = context;
    band_close(deck->band);
    deck->band = NULL;
    arena_free(&deck->arena);
}

void music_close(music_t *music) {
    for (int i = 0; i < DECK_COUNT; i++) {
        job_finish(&music->decks[i].job);
        unload(&music->decks[i]);
    }
    alDeleteSources(1, &music->source);
    alDeleteBuffers(STRIP_COUNT, music->strips);
}

// A score waits for a free deck, and for any other to finish loading.
static void call_for(music_t *music, const piece_t *wanted) {
    deck_t *spare = NULL;
    for (deck_t *deck = music->decks; deck < music->decks + DECK_COUNT; deck++) {
        if (deck->state == DECK_FREE)
            spare = deck;
        else if (deck->state != DECK_PLAYING || deck->piece.key == wanted->key)
            return;
    }
    if (!spare || wanted->key == music->failed)
        return;
    *spare = (deck_t){DECK_LOADING};
    spare->piece = (piece_t){score_copy(&wanted->score, &spare->arena), wanted->key};
    output_start_job(music->output, &spare->job, load, spare);
}

static void dismiss(const music_t *music, deck_t *deck) {
    deck->state = DECK_UNLOADING;
    output_start_job(music->output, &deck->job, unload, deck);
}

static bool collect(music_t *music, deck_t *deck, fault_t *fault) {
    if (!job_collect(&deck->job))
        return true;
    deck->state = deck->state == DECK_LOADING ? DECK_PLAYING : DECK_FREE;
    if (deck->state == DECK_FREE || deck->band)
        return true;
    bool well = music->failed || fault_set(fault, "%s", deck->fault.text);
    music->failed = deck->piece.key;
    dismiss(music, deck);
    return well;
}

static meter_t meter_at(const music_orders_t *orders, int64_t time) {
    meter_t meter = orders->meter;
    if (orders->told - orders->moved > STILL_TIME || time - orders->moved > STALL_TIME)
        meter.tempo = 0;
    double seconds = (double)(time - orders->moved) / SECOND + (double)LEAD_FRAMES / MIXER_RATE;
    meter.beat += seconds * meter.tempo / 60;
    return meter;
}

static void follow(deck_t *deck, const music_orders_t *orders, int64_t time, float seconds) {
    if (orders->piece && orders->piece->key == deck->piece.key) {
        deck->metered = orders->meter.tempo > 0;
        deck->meter = meter_at(orders, time);
        deck->presence += seconds / (deck->metered ? CUT_SECONDS : FADE_SECONDS);
    } else {
        deck->meter.beat += seconds * deck->meter.tempo / 60;
        deck->presence -= seconds / (deck->metered ? METERED_FADE_SECONDS : FADE_SECONDS);
    }
    deck->presence = clampf(deck->presence, 0, 1);
}

// The square root keeps the power of two scores even as they cross.
static void add_deck(deck_t *deck, float gain, float *sum, int count) {
    float frames[2 * BLOCK_LIMIT], from = deck->gain;
    deck->gain = gain * sqrtf(smoothstep(0, 1, deck->presence));
    band_render(deck->band, deck->metered ? &deck->meter : NULL, frames, count);
    for (int i = 0; i < 2 * count; i++)
        sum[i] += frames[i] * lerpf(from, deck->gain, (float)i / (float)(2 * count));
}

static void queue_strip(music_t *music, const float *frames, int count) {
    ALuint strip = music->strips[music->queued++ % STRIP_COUNT];
    alBufferData(strip, AL_FORMAT_STEREO_FLOAT32, frames, count * (int)sizeof(float[2]),
                 MIXER_RATE);
    alSourceQueueBuffers(music->source, 1, &strip);
}

static void stream(music_t *music, const float *frames) {
    ALint played = 0;
    alGetSourcei(music->source, AL_BUFFERS_PROCESSED, &played);
    alSourceUnqueueBuffers(music->source, played, (ALuint[STRIP_COUNT]){0});
    bool starts = output_source_idle(music->source);
    if (starts)
        queue_strip(music, (float[2 * LEAD_FRAMES]){0}, LEAD_FRAMES);
    queue_strip(music, frames, music->output->block);
    if (starts)
        alSourcePlay(music->source);
}

bool music_update(music_t *music, const music_orders_t *orders, float gain, int64_t time,
                  fault_t *fault) {
    float sum[2 * BLOCK_LIMIT] = {0};
    int count = music->output->block;
    bool well = true, heard = false;
    if (orders->piece)
        call_for(music, orders->piece);
    for (deck_t *deck = music->decks; deck < music->decks + DECK_COUNT; deck++) {
        well &= collect(music, deck, fault);
        if (deck->state != DECK_PLAYING)
            continue;
        follow(deck, orders, time, (float)count / MIXER_RATE);
        add_deck(deck, gain, sum, count);
        heard = true;
        if (deck->presence == 0)
            dismiss(music, deck);
    }
    if (heard)
        stream(music, sum);
    return well;
}
