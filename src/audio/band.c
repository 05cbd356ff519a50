// The band counts beats itself and starts each note as its beat comes, so tempo never bends pitch.
#include "audio/band.h"

#include "audio/mixer.h"
#include "audio/orchestra.h"
#include "audio/synth.h"
#include "core/memory.h"
#include "core/text.h"

#include <stdlib.h>

// FluidSynth hears of notes only between steps of this many frames.
enum { STEP_FRAMES = 64, MIDI_SIZE_LIMIT = 16 << 20 };

#define FOLLOW_SECONDS 0.05 // It closes on a meter this gently, which smooths the threads' jitter.
#define JUMP_SECONDS 0.15   // Any further from it is a seek.
#define GRACE_BEATS 0.125   // After a seek, notes that began so lately are still played.
#define ENTRY_SECONDS 0.03f
#define EXIT_SECONDS 0.4f

struct band {
    arena_t arena;
    midi_t midi;
    orchestra_t *orchestra;
    double beat, lap; // Since the very start: now, and where this time round began.
    int next;         // The message to come.
    double own_rate;  // Beats a second, as the score has it.
    bool begun, resting;
    int unread; // Frames of FluidSynth's step.
    float shares[MIDI_PART_LIMIT];
};

// In the build folder they are beside the program, as the link to the content is.
static const char *score_path(const char *file, arena_t *arena) {
    const char *folder = program_folder(arena);
    const char *beside = arena_format(arena, "%s/limber-scores", folder);
    return file_exists(beside) ? arena_format(arena, "%s/%s", beside, file)
                               : arena_format(arena, "%s/" LIMBER_CONTENT "/%s", folder, file);
}

static bool read_score(band_t *band, const score_t *score, fault_t *fault) {
    source_t bytes = score->midi;
    if (bytes.size == 0) {
        const char *path = score_path(score->file, &band->arena);
        if (!file_read(path, MIDI_SIZE_LIMIT, &band->arena, &bytes, fault))
            return fault_set(fault, _("%s: there is no score here"), path);
    }
    return midi_read(bytes, &band->arena, &band->midi, fault);
}

band_t *band_open(const score_t *score, fault_t *fault) {
    band_t *band = memory_alloc(sizeof *band);
    band->own_rate = 2;
    if (read_score(band, score, fault))
        band->orchestra = orchestra_open(&band->midi, from_decibels(score->level), fault);
    if (band->orchestra)
        return band;
    band_close(band);
    return NULL;
}

void band_close(band_t *band) {
    if (!band)
        return;
    orchestra_close(band->orchestra);
    arena_free(&band->arena);
    free(band);
}

static void pass_messages(band_t *band, double before, bool with_notes) {
    const midi_t *midi = &band->midi;
    for (; band->next < midi->messages.count; band->next++) {
        const midi_message_t *message = &midi->messages.items[band->next];
        if (band->lap + message->beat >= before)
            return;
        if (message->type == MIDI_TEMPO)
            band->own_rate = SECOND / fmax(message->first, SECOND / 100.0);
        else if (with_notes || message->type != MIDI_NOTE_ON)
            orchestra_tell(band->orchestra, message);
    }
}

// The notes that still ring belong to the orchestra, so they carry over the join.
static void play_until(band_t *band, double beat) {
    while (beat >= band->lap + band->midi.beats) {
        pass_messages(band, band->lap + band->midi.beats, true);
        pass_messages(band, INFINITY, false);
        band->lap += band->midi.beats;
        band->next = 0;
    }
    pass_messages(band, beat, true);
}

// All but the notes are gone through, so that each part has its instrument and its volume.
static void jump_to(band_t *band, double beat) {
    orchestra_rest(band->orchestra);
    band->beat = beat;
    band->lap = floor(fmax(beat, 0) / band->midi.beats) * band->midi.beats;
    band->next = 0;
    pass_messages(band, beat - GRACE_BEATS, false);
}

// Returns the beats a second at which to go on.
static double follow(band_t *band, const meter_t *meter, double seconds) {
    if (meter->tempo == 0 && !band->resting)
        orchestra_rest(band->orchestra);
    bool resumes = band->resting;
    band->resting = meter->tempo == 0;
    if (band->resting)
        return 0;
    double rate = meter->tempo / 60.0, behind = meter->beat - band->beat;
    if (!band->begun || fabs(behind) > JUMP_SECONDS * rate) {
        jump_to(band, meter->beat);
        return rate;
    }
    // What it played before it noticed the pause is not played again.
    if (resumes) {
        band->beat = meter->beat;
        return rate;
    }
    return rate + behind / fmax(FOLLOW_SECONDS, seconds);
}

static void fade_parts(band_t *band, int layers, float seconds) {
    for (int part = 0; part < band->midi.part_count; part++) {
        float step = band->begun ? seconds / (part < layers ? ENTRY_SECONDS : EXIT_SECONDS) : 1;
        float share = clampf(band->shares[part] + (part < layers ? step : -step), 0, 1);
        if (share != band->shares[part] || !band->begun)
            orchestra_set_share(band->orchestra, part, share);
        band->shares[part] = share;
    }
}

void band_render(band_t *band, const meter_t *meter, float *frames, int count) {
    double seconds = (double)count / MIXER_RATE, led = meter ? follow(band, meter, seconds) : 0;
    fade_parts(band, meter ? meter->layers : MIDI_PART_LIMIT, (float)seconds);
    band->begun |= !meter || !band->resting;
    for (int done = 0, size; done < count; done += size) {
        if (band->unread == 0) {
            band->unread = STEP_FRAMES;
            // The whole of the coming step, which makes up for FluidSynth's starting a note late.
            play_until(band,
                       band->beat + (meter ? led : band->own_rate) * STEP_FRAMES / MIXER_RATE);
        }
        size = clampi(count - done, 0, band->unread);
        orchestra_render(band->orchestra, frames + 2 * done, size);
        band->unread -= size;
        band->beat += (meter ? led : band->own_rate) * size / MIXER_RATE;
    }
}
