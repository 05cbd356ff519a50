// Music that is held to a game's beat, judged by when its notes are heard.
#include "audio/midi.h"
#include "core/random.h"
#include "listen.h"
#include "sim/tick.h"
#include "support/test.h"

enum { TICK_FRAMES = MIXER_RATE / TICK_RATE };

// Four beats of 96 ticks. Claves on each of them are the first part, and a flute's A the second.
// clang-format off
static const char tune[] =
    "MThd\0\0\0\6\0\1\0\2\0\x60"
    "MTrk\0\0\0\x1d" "\0\x99\x4b\x7f\x18\x4b\0" "\x48\x4b\x7f\x18\x4b\0" "\x48\x4b\x7f\x18\x4b\0"
                     "\x48\x4b\x7f\x18\x4b\0" "\x48\xff\x2f\0"
    "MTrk\0\0\0\x10" "\0\xc0\x49" "\0\x90\x45\x50" "\x83\0\x80\x45\0" "\0\xff\x2f\0";
// clang-format on

typedef struct {
    mixer_t *mixer;
    meter_t meter;
    bool paused, ringing;
    float peak; // Of the latest note, as it dies away.
    int onsets;
    double worst; // Milliseconds between an onset and the nearest beat.
    tape_t tape;  // The latest frames, which go round.
    int ticks;
} rehearsal_t;

static rehearsal_t *rehearse(float tempo, int layers) {
    static rehearsal_t rehearsal;
    score_t score = {"tune", "tune.mid", .midi = {"tune.mid", tune, sizeof tune - 1}};
    rehearsal = (rehearsal_t){test_mixer(MIXER_TO_MEMORY), {tempo, -0.5, layers}};
    assert_true(
        mixer_stage(rehearsal.mixer, NULL, &(recipes_t){.scores = {&score, 1}}, &(fault_t){0}));
    return &rehearsal;
}

static void tick(rehearsal_t *r) {
    float(*frames)[2] = r->tape.frames + r->ticks++ * TICK_FRAMES % TAPE_FRAMES;
    mixer_play(r->mixer, &(cue_list_t){.music = "tune", .meter = r->meter});
    mixer_render(r->mixer, (float *)frames, TICK_FRAMES);
    for (int i = 0; i < TICK_FRAMES; i++) {
        float size = fabsf(frames[i][0]) + fabsf(frames[i][1]);
        if (size > 0.1f && !r->ringing) {
            r->ringing = true;
            double off = r->meter.beat - round(r->meter.beat);
            r->worst = fmax(r->worst, fabs(off * 60000 / r->meter.tempo));
            r->onsets++;
        }
        r->peak = maxf(r->peak * 0.999f, size);
        r->ringing &= r->peak > 0.05f;
        r->meter.beat += r->paused ? 0 : r->meter.tempo / 60.0 / MIXER_RATE;
    }
}

static void play_for(rehearsal_t *rehearsal, float seconds) {
    for (int i = 0; i < maths_round(seconds * TICK_RATE); i++)
        tick(rehearsal);
}

// In decibels, over the last quarter of a second.
static double level_at(const tape_t *tape, double hertz) {
    double sine = 0, cosine = 0;
    for (int i = 0; i < TAPE_FRAMES; i++) {
        sine += tape->frames[i][0] * sin(2 * M_PI * hertz * i / MIXER_RATE);
        cosine += tape->frames[i][0] * cos(2 * M_PI * hertz * i / MIXER_RATE);
    }
    return 20 * log10(hypot(sine, cosine) / TAPE_FRAMES + 1e-12);
}

TEST(every_note_falls_on_its_beat_while_the_tempo_wanders_and_leaps) {
    rehearsal_t *rehearsal = rehearse(100, 1);
    random_t random = {7};
    for (int i = 0; i < 30 * sweep_seeds(8) * TICK_RATE; i++) {
        float tempo = clampf(rehearsal->meter.tempo + random_between(&random, -1, 1), 60, 200);
        rehearsal->meter.tempo = i % 500 ? tempo : random_between(&random, 60, 200);
        tick(rehearsal);
    }
    assert_near(rehearsal->onsets, rehearsal->meter.beat + 0.5, 0.6);
    assert_between(rehearsal->worst, 0, 4);
    mixer_close(rehearsal->mixer);
}

TEST(it_waits_through_a_pause_and_follows_a_seek) {
    rehearsal_t *rehearsal = rehearse(120, 1);
    play_for(rehearsal, 1);
    assert_int_equal(rehearsal->onsets, 2);
    rehearsal->paused = true;
    play_for(rehearsal, 1.3f);
    assert_int_equal(rehearsal->onsets, 2);
    rehearsal->paused = false;
    play_for(rehearsal, 1);
    assert_int_equal(rehearsal->onsets, 4);
    const double seeks[] = {100001.3, 2.7, 7.4};
    for (int i = 0; i < COUNT_OF(seeks); i++) {
        rehearsal->meter.beat = seeks[i];
        play_for(rehearsal, 1);
        assert_int_equal(rehearsal->onsets, 6 + 2 * i);
    }
    assert_between(rehearsal->worst, 0, 4);
    mixer_close(rehearsal->mixer);
}

TEST(a_layer_joins_in_the_middle_of_its_note_at_its_own_pitch) {
    for (int tempo = 60; tempo <= 120; tempo += 60) {
        rehearsal_t *rehearsal = rehearse((float)tempo, 1);
        play_for(rehearsal, 1);
        double without = level_at(&rehearsal->tape, 440);
        rehearsal->meter.layers = 2;
        play_for(rehearsal, 0.25f);
        double joining = level_at(&rehearsal->tape, 440);
        play_for(rehearsal, 0.25f);
        double with = level_at(&rehearsal->tape, 440);
        assert_between(with - without, 30, INFINITY);
        assert_near(joining, with, 3);
        assert_between(with - level_at(&rehearsal->tape, 466), 15, INFINITY);
        assert_between(with - level_at(&rehearsal->tape, 415), 15, INFINITY);
        rehearsal->paused = true;
        play_for(rehearsal, 2);
        assert_between(with - level_at(&rehearsal->tape, 440), 30, INFINITY);
        mixer_close(rehearsal->mixer);
    }
}

TEST(a_damaged_score_is_refused_or_read_safely) {
    random_t random = {1};
    fault_t fault;
    midi_t midi;
    arena_t arena = {0};
    for (size_t size = 0; size < sizeof tune - 1; size++)
        assert_false(midi_read((source_t){"cut.mid", tune, size}, &arena, &midi, &fault));
    assert_contains(fault.text, "cut.mid");
    for (int i = 0; i < 2000; i++) {
        char *bytes = arena_copy(&arena, tune, sizeof tune);
        int place = random_below(&random, sizeof tune);
        bytes[place] = (char)random_next(&random);
        if (midi_read((source_t){"bent.mid", bytes, sizeof tune - 1}, &arena, &midi, &fault))
            for (int k = 0; k < midi.messages.count; k++)
                assert_between(midi.messages.items[k].part, 0, midi.part_count - 1);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_note_falls_on_its_beat_while_the_tempo_wanders_and_leaps),
        cmocka_unit_test(it_waits_through_a_pause_and_follows_a_seek),
        cmocka_unit_test(a_layer_joins_in_the_middle_of_its_note_at_its_own_pitch),
        cmocka_unit_test(a_damaged_score_is_refused_or_read_safely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
