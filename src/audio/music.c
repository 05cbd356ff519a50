#include "audio/music.h"

#include "audio/synth.h"

#define FADE_SECONDS 2.0f

void music_open(music_t *music, const output_t *output) {
    music->output = output;
    for (int i = 0; i < DECK_COUNT; i++) {
        music->decks[i].source = output_plain_source();
        alGenBuffers(STRIP_COUNT, music->decks[i].buffers);
    }
}

static void clear(deck_t *deck) {
    job_finish(&deck->job);
    alSourceRewind(deck->source);
    alSourcei(deck->source, AL_BUFFER, 0);
    band_close(deck->band);
    deck->band = NULL;
    deck->score = NULL;
    deck->strips = 0;
    deck->presence = 0;
}

void music_close(music_t *music) {
    for (int i = 0; i < DECK_COUNT; i++) {
        clear(&music->decks[i]);
        alDeleteSources(1, &music->decks[i].source);
        alDeleteBuffers(STRIP_COUNT, music->decks[i].buffers);
    }
}

static void make_strip(void *context) {
    deck_t *deck = context;
    if (!deck->band)
        deck->band = band_open(deck->score->file, from_decibels(deck->score->level), &deck->fault);
    if (deck->band)
        band_render(deck->band, (float *)deck->strip, STRIP_FRAMES);
}

// Takes back the strips that have been played, and returns how many are left.
static int strips_waiting(const deck_t *deck) {
    ALint played = 0, queued = 0;
    ALuint buffers[STRIP_COUNT];
    alGetSourcei(deck->source, AL_BUFFERS_PROCESSED, &played);
    alSourceUnqueueBuffers(deck->source, played, buffers);
    alGetSourcei(deck->source, AL_BUFFERS_QUEUED, &queued);
    return queued;
}

// A source that ran dry has stopped, and goes on from here.
static void queue_strip(deck_t *deck) {
    ALuint buffer = deck->buffers[deck->strips++ % STRIP_COUNT];
    strips_waiting(deck);
    alBufferData(buffer, AL_FORMAT_STEREO_FLOAT32, deck->strip, sizeof deck->strip, MIXER_RATE);
    alSourceQueueBuffers(deck->source, 1, &buffer);
    if (output_source_idle(deck->source))
        alSourcePlay(deck->source);
}

// False if its score cannot be played.
static bool feed(const music_t *music, deck_t *deck) {
    if (!deck->job.busy && strips_waiting(deck) < STRIP_COUNT)
        output_start_job(music->output, &deck->job, make_strip, deck);
    if (!job_collect(&deck->job))
        return true;
    if (deck->band)
        queue_strip(deck);
    return deck->band;
}

// A score waits for a free deck, and for any other to finish loading.
static void call_for(music_t *music, const score_t *wanted) {
    deck_t *spare = NULL;
    for (deck_t *deck = music->decks; deck < music->decks + DECK_COUNT; deck++) {
        if (deck->score && (deck->score == wanted || deck->strips == 0))
            return;
        if (!deck->score)
            spare = deck;
    }
    if (spare && wanted != music->failed)
        spare->score = wanted;
}

// The square root keeps the power of two scores even as they cross.
static void fade(deck_t *deck, bool wanted, float gain, float seconds) {
    if (deck->strips > 0)
        deck->presence = output_fade(deck->presence, wanted, FADE_SECONDS, seconds);
    alSourcef(deck->source, AL_GAIN, gain * sqrtf(smoothstep(0, 1, deck->presence)));
}

bool music_update(music_t *music, const score_t *wanted, float gain, float seconds,
                  fault_t *fault) {
    bool well = true;
    call_for(music, wanted);
    for (deck_t *deck = music->decks; deck < music->decks + DECK_COUNT; deck++) {
        if (!deck->score)
            continue;
        fade(deck, deck->score == wanted, gain, seconds);
        if (deck->presence <= -1 && !deck->job.busy) {
            clear(deck);
        } else if (!feed(music, deck)) {
            well = music->failed || fault_set(fault, "%s", deck->fault.text);
            music->failed = deck->score;
            clear(deck);
        }
    }
    return well;
}
