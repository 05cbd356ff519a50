#include "audio/mixer.h"
#include "audio/synth.h"
#include "core/random.h"
#include "support/test.h"

#include <stdlib.h>

static const recipes_t *load_sound(const char *keys, arena_t *arena, fault_t *fault) {
    const char *text = arena_format(arena, "kind: sounds\nsounds:\n  - {id: a, %s}\n", keys);
    return recipes_load(scratch_file("one.yaml", text), arena, fault);
}

static clip_t make(const char *keys, int variation) {
    arena_t arena = {0};
    const recipes_t *recipes = load_sound(keys, &arena, &(fault_t){0});
    assert(recipes);
    clip_t clip = synth_clip(&recipes->sounds.items[0], variation);
    arena_free(&arena);
    return clip;
}

// The frequency, going by how often it crosses zero in a tenth of a second.
static double frequency_at(clip_t clip, double seconds) {
    int crossings = 0, first = (int)(seconds * MIXER_RATE);
    for (int i = first; i < first + MIXER_RATE / 10; i++)
        crossings += (clip.samples[i] < 0) != (clip.samples[i + 1] < 0);
    return crossings * 5.0;
}

TEST(a_tone_has_its_pitch_glide_level_and_length) {
    clip_t clip = make("level: -20, layers: [{pitch: 500, to: 1000, glide: 0.5, hold: 1}]", 0);
    assert_near(clip.frames, 1.007 * MIXER_RATE, 2);
    assert_between(frequency_at(clip, 0), 520, 620);
    assert_near(frequency_at(clip, 0.6), 1000, 6);
    assert_near(clip.gain, 0.1 * sqrt(2), 0.002);
    free(clip.samples);
}

TEST(notes_and_variations_move_the_pitch) {
    const char *keys = "variations: 3, vary: 12, layers: [{hold: 0.15, repeat: {notes: [0, 7], "
                       "every: 0.2}}]";
    for (int i = 0; i < 3; i++) {
        clip_t clip = make(keys, i);
        assert_near(frequency_at(clip, 0.01), 220 << i, 6);
        assert_near(frequency_at(clip, 0.21), 329.6 * (1 << i), 6);
        free(clip.samples);
    }
}

TEST(a_filter_sweeps_through_noise) {
    clip_t clip = make("layers: [{source: noise, hold: 1, glide: 0.5, filter: {pass: band, "
                       "from: 6000, to: 500, resonance: 10}}]",
                       0);
    assert_between(frequency_at(clip, 0), 3000, 6000);
    assert_near(frequency_at(clip, 0.7), 500, 50);
    free(clip.samples);
}

static int bend_at(clip_t clip, int frame) {
    int before = (frame + clip.frames - 1) % clip.frames, after = (frame + 1) % clip.frames;
    return abs(clip.samples[before * clip.channels] - 2 * clip.samples[frame * clip.channels] +
               clip.samples[after * clip.channels]);
}

static void check_ends(const sound_recipe_t *recipe) {
    clip_t clip = synth_clip(recipe, 0);
    if (recipe->loop > 0) {
        int usual = 0;
        for (int i = 2; i < 500; i++)
            usual = (int)fmax(usual, fmax(bend_at(clip, i), bend_at(clip, clip.frames - 1 - i)));
        assert_between(bend_at(clip, 0), 0, usual);
    } else {
        assert_near(clip.samples[0], 0, 30);
        assert_near(clip.samples[clip.frames * clip.channels - 1], 0, 30);
    }
    assert_between(clip.gain, 0.01, 0.9);
    free(clip.samples);
}

TEST(the_games_loops_have_no_seam_and_their_other_sounds_end_in_silence) {
    const char *paths[] = {PROJECT_FOLDER "/content/sounds.yaml",
                           PROJECT_FOLDER "/content/hook/sounds.yaml"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        arena_t arena = {0};
        const recipes_t *recipes = recipes_load(paths[i], &arena, &(fault_t){0});
        assert_non_null(recipes);
        for (int k = 0; k < recipes->sounds.count; k++)
            check_ends(&recipes->sounds.items[k]);
        arena_free(&arena);
    }
}

// Sets each number at one end of its range, or leaves it.
static void push_to_extremes(const schema_t *schema, char *item, random_t *random) {
    for (const field_t *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        int choice = random_below(random, 3);
        if (field->type == FIELD_GROUP)
            push_to_extremes(field->schema, item + field->offset, random);
        if (field->type == FIELD_FLOAT && choice < 2) {
            bool seconds = field->unit && strcmp(field->unit, "s") == 0;
            *(float *)(item + field->offset) = choice ? field->min : seconds ? 0.05 : field->max;
        }
    }
}

TEST(extreme_recipes_still_give_sane_samples) {
    const schema_t *sound = sounds_schema.fields[schema_find(&sounds_schema, "sounds")].schema;
    const schema_t *layer = sound->fields[schema_find(sound, "layers")].schema;
    arena_t arena = {0};
    const char *keys = "layers: [{partials: [0.1, 1, 64], repeat: {count: 9}}]";
    sound_recipe_t *recipe = load_sound(keys, &arena, &(fault_t){0})->sounds.items;
    random_t random = {1};
    for (int i = 0; i < 200 * sweep_seeds(20); i++) {
        push_to_extremes(layer, (char *)recipe->layers.items, &random);
        recipe->layers.items->source = i % 2;
        recipe->layers.items->filter.pass = i / 2 % 4;
        recipe->loop = i % 3 ? 0 : 0.2f;
        clip_t clip = synth_clip(recipe, 0);
        assert_between(clip.gain, 0, 0.9);
        free(clip.samples);
    }
    arena_free(&arena);
}

TEST(a_recipe_that_cannot_work_is_refused_at_its_place) {
    const char *cases[][2] = {
        {"loop: 0.01, layers: [{}]", "one.yaml:3:19: a loop lasts at least"},
        {"layers: []", "a sound needs either 'layers' or 'says'"},
        {"near: 9, far: 8, layers: [{}]", "one.yaml:3:27: 'far' must be beyond"},
        {"layers: [{decay: 10, repeat: {count: 4000}}]", "one.yaml:3:10: with 'a' the file passes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        arena_t arena = {0};
        fault_t fault;
        assert_null(load_sound(cases[i][0], &arena, &fault));
        assert_contains(fault.text, cases[i][1]);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tone_has_its_pitch_glide_level_and_length),
        cmocka_unit_test(notes_and_variations_move_the_pitch),
        cmocka_unit_test(a_filter_sweeps_through_noise),
        cmocka_unit_test(the_games_loops_have_no_seam_and_their_other_sounds_end_in_silence),
        cmocka_unit_test(extreme_recipes_still_give_sane_samples),
        cmocka_unit_test(a_recipe_that_cannot_work_is_refused_at_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
