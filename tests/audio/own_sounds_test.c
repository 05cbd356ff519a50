// A stage's own sounds: recipes and files.
#include "audio/clip.h"
#include "audio/repertoire.h"
#include "listen.h"
#include "support/test.h"

#include <sndfile.h>

#define SILENT (-100)

// A second of 500 Hz in the first channel, whose peak is 0.25 and then, for its second half, 0.05.
static source_t tone_file(int format, int rate, int channels, arena_t *arena) {
    const char *path = scratch_path("tone");
    SF_INFO info = {.samplerate = rate, .channels = channels, .format = format};
    float *frames = ARENA_NEW(arena, float, rate *channels);
    for (int i = 0; i < rate; i++)
        frames[i * channels] = (i < rate / 2 ? 0.25f : 0.05f) * (float)sin(1000 * M_PI * i / rate);
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    assert_int_equal(sf_writef_float(file, frames, rate), rate);
    sf_close(file);
    source_t bytes;
    assert_true(file_read(path, 1 << 24, arena, &bytes, &(fault_t){0}));
    return bytes;
}

// The mixer must have copied the recipe, since its bytes are freed.
static mixer_t *mixer_with(sound_recipe_t recipe, int format, int rate, int channels) {
    arena_t arena = {0};
    float seconds;
    recipe.id = "tone";
    recipe.variations = 1;
    recipe.near = 2, recipe.far = 80, recipe.fade = 0.02f;
    recipe.clip = tone_file(format, rate, channels, &arena);
    assert_true(clip_seconds(recipe.clip, &seconds, &(fault_t){0}));
    assert_near(seconds, 1, 0.06);
    mixer_t *mixer = mixer_open(MIXER_TO_MEMORY, &(fault_t){0});
    assert_true(mixer_stage(mixer, NULL, &(recipes_t){.sounds = {&recipe, 1}}, &(fault_t){0}));
    arena_free(&arena);
    return mixer;
}

static int crossings(const tape_t *tape) {
    int count = 0;
    for (int i = TAPE_FRAMES / 2; i < TAPE_FRAMES; i++)
        count += tape->frames[i - 1][0] < 0 && tape->frames[i][0] >= 0;
    return count;
}

enum { WAV = SF_FORMAT_WAV | SF_FORMAT_PCM_16 };

TEST(a_file_of_any_format_and_rate_keeps_its_pitch_side_and_loudness) {
    const int cases[][2] = {{WAV, 8000},
                            {SF_FORMAT_WAV | SF_FORMAT_FLOAT, 96000},
                            {SF_FORMAT_OGG | SF_FORMAT_VORBIS, 44100},
                            {SF_FORMAT_FLAC | SF_FORMAT_PCM_24, 22050},
                            {SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44100}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        mixer_t *mixer = mixer_with((sound_recipe_t){.stereo = true}, cases[i][0], cases[i][1], 2);
        cue_list_t cues = one_cue((cue_t){"tone", .gain = 1});
        const tape_t *tape = listen_to(mixer, &cues);
        assert_near(crossings(tape), 62.5, 1);
        assert_near(settled_level(tape), -16, 0.5); // The tone's -15 dB, less the mixer's headroom.
        assert_between(level_of(tape, RIGHT_EAR, 0, TAPE_FRAMES), -INFINITY, -50);
        mixer_close(mixer);
    }
}

TEST(a_file_of_many_channels_is_heard_from_its_place_and_can_be_levelled) {
    double levels[2];
    for (int i = 0; i < 2; i++) {
        mixer_t *mixer = mixer_with((sound_recipe_t){.level = -20}, WAV, 32000, i ? 6 : 1);
        cue_list_t cues = one_cue((cue_t){"tone", .placed = true, .place = {1, 0, 0}, .gain = 1});
        const tape_t *tape = listen_to(mixer, &cues);
        levels[i] = level_of(tape, RIGHT_EAR, TAPE_FRAMES / 2, TAPE_FRAMES);
        assert_between(levels[i] - settled_level(tape), 2, 20);
        mixer_close(mixer);
    }
    assert_near(levels[0], levels[1], 0.1);
}

TEST(a_sound_starts_at_its_age_and_goes_round_if_it_loops) {
    const struct {
        float loop, age, level;
    } cases[] = {{0, 0, -16}, {0, 0.6f, -30}, {1, 7.1f, -16}, {1, 7.6f, -30}, {0, 1.1f, -200}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        mixer_t *mixer =
            mixer_with((sound_recipe_t){.loop = cases[i].loop, .stereo = true}, WAV, 16000, 1);
        cue_list_t cues = one_cue((cue_t){"tone", 1, .gain = 1, .seed = 9, .age = cases[i].age});
        assert_near(fmax(settled_level(listen_to(mixer, &cues)), SILENT),
                    fmax(cases[i].level, SILENT), 0.5);
        mixer_close(mixer);
    }
}

TEST(what_is_not_sound_is_refused_by_name) {
    const source_t sources[] = {{"notes.wav", "RIFF and then only words", 24},
                                {"empty.ogg", "", 0}};
    for (int i = 0; i < COUNT_OF(sources); i++) {
        fault_t fault;
        assert_false(clip_seconds(sources[i], &(float){0}, &fault));
        assert_contains(fault.text, sources[i].name);
    }
}

static const recipes_t *two_sounds(int pitch, arena_t *arena) {
    const char *text = arena_format(arena,
                                    "kind: sounds\nsounds:\n"
                                    "  - {id: hum, loop: 1, layers: [{pitch: %d}]}\n"
                                    "  - {id: bell, layers: [{decay: 0.1, partials: [1, 2]}]}\n",
                                    pitch);
    return recipes_load(scratch_file("own.yaml", text), arena, &(fault_t){0});
}

TEST(only_what_has_changed_is_made_again_and_the_old_is_freed) {
    arena_t arena = {0};
    output_t output;
    fault_t fault;
    assert_true(output_open(&output, MIXER_TO_MEMORY, &fault));
    repertoire_t repertoire = {&output};
    repertoire_stage(&repertoire, NULL, two_sounds(400, &arena), &fault);
    const sound_t *bell = repertoire_sound(&repertoire, "bell");
    ALuint hum = repertoire_sound(&repertoire, "hum")->variations[0].buffer;
    repertoire_stage(&repertoire, NULL, NULL, &fault);
    assert_null(repertoire_sound(&repertoire, "bell"));
    repertoire_stage(&repertoire, NULL, two_sounds(800, &arena), &fault);
    assert_ptr_equal(repertoire_sound(&repertoire, "bell"), bell);
    for (int seconds = 0; seconds < 2; seconds++) {
        repertoire_tidy(&repertoire, seconds * MIXER_RATE);
        output_enter(&output);
        assert_int_equal(alIsBuffer(hum), seconds == 0);
        output_leave();
    }
    repertoire_close(&repertoire);
    output_close(&output);
    arena_free(&arena);
}

TEST(a_stages_sound_comes_before_a_files_and_changes_while_it_plays) {
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
    cue_list_t cues = one_cue((cue_t){"hum", 1, .gain = 1});
    for (int pitch = 400; pitch <= 1600; pitch += 400) {
        arena_t arena = {0};
        assert_true(mixer_stage(mixer, NULL, two_sounds(pitch, &arena), &(fault_t){0}));
        arena_free(&arena);
        listen_to(mixer, &cues);
        assert_near(crossings(listen_to(mixer, &cues)), pitch / 8.0, 1);
    }
    assert_true(mixer_stage(mixer, NULL, NULL, &(fault_t){0}));
    assert_near(crossings(listen_to(mixer, &cues)), 25, 1);
    mixer_close(mixer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_any_format_and_rate_keeps_its_pitch_side_and_loudness),
        cmocka_unit_test(a_file_of_many_channels_is_heard_from_its_place_and_can_be_levelled),
        cmocka_unit_test(a_sound_starts_at_its_age_and_goes_round_if_it_loops),
        cmocka_unit_test(what_is_not_sound_is_refused_by_name),
        cmocka_unit_test(only_what_has_changed_is_made_again_and_the_old_is_freed),
        cmocka_unit_test(a_stages_sound_comes_before_a_files_and_changes_while_it_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
