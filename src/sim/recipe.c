#include "sim/recipe.h"

#include "core/maths.h"

#include <string.h>

// Seconds of one partial in one channel, over a whole file. It bounds both time and memory.
enum { WORK_LIMIT = 5000 };
// A letter takes about as long to speak as this much of that.
enum { LETTER_WORK = 2 };

static const char *const filter_names[] = {"none", "low", "band", "high", NULL};
static const char *const source_names[] = {"tone", "noise", NULL};
static const char *const group_names[] = {"effects", "ambience", "interface", NULL};
static const char *const accent_names[] = {"narrator", "woman", "scot", "man", NULL};

static const field_t ratio_fields[] = {{.type = FIELD_FLOAT, .min = 0.1, .max = 64}};
static const schema_t ratio_schema = {SCHEMA("ratio", float, ratio_fields),
                                      .help = "A multiple of the pitch."};

static const field_t note_fields[] = {
    {.type = FIELD_FLOAT, .min = -48, .max = 48, .unit = "semitones"}};
static const schema_t note_schema = {SCHEMA("note", float, note_fields),
                                     .help = "A step from the pitch."};

static const field_t filter_fields[] = {
    {FIELD(sound_filter_t, pass, CHOICE), .choices = filter_names, .help = "What it lets through."},
    {FIELD(sound_filter_t, from, FLOAT), .min = 20, .max = 16000, .unit = "Hz", .fallback = "1000",
     .help = "Its frequency as a note starts."},
    {FIELD(sound_filter_t, to, FLOAT), .max = 16000, .unit = "Hz",
     .help = "Its frequency after the layer's glide. 0 leaves it still."},
    {FIELD(sound_filter_t, resonance, FLOAT), .min = 0.3, .max = 60, .fallback = "0.7",
     .help = "The Q of each half: higher is narrower, and rings."},
};
static const schema_t filter_schema = {SCHEMA("filter", sound_filter_t, filter_fields),
                                       .help = "A filter of four poles."};

static const field_t wobble_fields[] = {
    {FIELD(wobble_t, rate, FLOAT), .max = 200, .unit = "Hz", .help = "How often it swings."},
    {FIELD(wobble_t, depth, FLOAT), .max = 1, .help = "How far, as a share of the whole."},
};
static const schema_t wobble_schema = {SCHEMA("wobble", wobble_t, wobble_fields),
                                       .help = "A swing to and fro."};

static const field_t repeat_fields[] = {
    {FIELD(sound_repeat_t, count, INT), .max = 4000,
     .help = "How many notes. 0 plays each of `notes`, or else one."},
    {FIELD(sound_repeat_t, every, FLOAT), .max = 10, .unit = "s", .fallback = "0.1",
     .help = "The time from each to the next."},
    {FIELD(sound_repeat_t, jitter, FLOAT), .max = 1,
     .help = "How uneven their times and levels are."},
    {FIELD(sound_repeat_t, scatter, FLOAT), .max = 24, .unit = "semitones",
     .help = "How far each may stray in pitch."},
    {FIELD(sound_repeat_t, step, FLOAT), .min = -12, .max = 12, .unit = "semitones",
     .help = "How much higher each is than the last."},
    {FIELD(sound_repeat_t, fall, FLOAT), .min = -40, .max = 60, .unit = "dB",
     .help = "How much quieter the last is than the first."},
    {FIELD(sound_repeat_t, notes, LIST), .schema = &note_schema, .max = 64,
     .help = "A tune, which goes round until the count is reached."},
};
static const schema_t repeat_schema = {SCHEMA("repeat", sound_repeat_t, repeat_fields),
                                       .help = "Makes a tune, a rattle or a cloud of grains."};

static const field_t layer_fields[] = {
    {FIELD(sound_layer_t, source, CHOICE), .choices = source_names,
     .help = "Sines, or white noise."},
    {FIELD(sound_layer_t, level, FLOAT), .min = -60, .max = 20, .unit = "dB",
     .help = "Its loudest moment, beside those of the other layers."},
    {FIELD(sound_layer_t, start, FLOAT), .max = 30, .unit = "s",
     .help = "When its first note begins."},
    {FIELD(sound_layer_t, attack, FLOAT), .min = 0.0005, .max = 10, .unit = "s",
     .fallback = "0.002", .help = "How long a note takes to swell."},
    {FIELD(sound_layer_t, hold, FLOAT), .max = 10, .unit = "s", .help = "How long it stays full."},
    {FIELD(sound_layer_t, decay, FLOAT), .max = 10, .unit = "s",
     .help = "How long it takes to die away. In a loop, 0 makes the layer steady."},
    {FIELD(sound_layer_t, pitch, FLOAT), .min = 10, .max = 16000, .unit = "Hz", .fallback = "440",
     .help = "A tone's frequency as a note starts."},
    {FIELD(sound_layer_t, to, FLOAT), .max = 16000, .unit = "Hz",
     .help = "Its frequency after the glide. 0 leaves it still."},
    {FIELD(sound_layer_t, glide, FLOAT), .max = 30, .unit = "s",
     .help = "How long pitch and filter take to sweep. 0 is the whole note."},
    {FIELD(sound_layer_t, partials, LIST), .schema = &ratio_schema, .max = 16,
     .help = "A tone's sines. Whole numbers sound like a pipe, others like a thing struck."},
    {FIELD(sound_layer_t, tilt, FLOAT), .max = 24, .unit = "dB", .fallback = "6",
     .help = "How much quieter a partial is for each octave up."},
    {FIELD(sound_layer_t, damping, FLOAT), .max = 4, .fallback = "0.5",
     .help = "How much sooner high partials die: 1 is twice as soon an octave up."},
    {FIELD(sound_layer_t, filter, GROUP), .schema = &filter_schema, .help = "Shapes each note."},
    {FIELD(sound_layer_t, vibrato, GROUP), .schema = &wobble_schema,
     .help = "Swings pitch and filter."},
    {FIELD(sound_layer_t, tremolo, GROUP), .schema = &wobble_schema, .help = "Swings the level."},
    {FIELD(sound_layer_t, gust, GROUP), .schema = &wobble_schema,
     .help = "Swings level and filter together, unevenly, as wind does."},
    {FIELD(sound_layer_t, repeat, GROUP), .schema = &repeat_schema,
     .help = "Plays more than one note."},
};
static const schema_t layer_schema = {SCHEMA("layer", sound_layer_t, layer_fields),
                                      .help = "One part of a sound: its attack, body or tail."};

static const field_t remark_fields[] = {
    {FIELD(remark_t, text, TEXT), .required = true, .help = "A few words of English."},
    {FIELD(remark_t, voice, CHOICE), .choices = accent_names, .help = "Who says them."},
};
static const schema_t remark_schema = {SCHEMA("remark", remark_t, remark_fields),
                                       .help = "Words that are heard as a sound."};

static const field_t recipe_fields[] = {
    {FIELD(sound_recipe_t, id, ID), .required = true, .help = "What a cue calls it."},
    {FIELD(sound_recipe_t, group, CHOICE), .choices = group_names,
     .help = "The volume that it obeys."},
    {FIELD(sound_recipe_t, level, FLOAT), .min = -70, .max = -6, .unit = "dB", .fallback = "-20",
     .help = "The RMS of its loudest tenth of a second, or less if that would clip."},
    {FIELD(sound_recipe_t, loop, FLOAT), .max = 60, .unit = "s",
     .help = "How long it takes to come round. 0 does not loop."},
    {FIELD(sound_recipe_t, fade, FLOAT), .min = 0.02, .max = 10, .unit = "s", .fallback = "0.1",
     .help = "How long a loop takes to come in and to go."},
    {FIELD(sound_recipe_t, stereo, BOOL), .help = "Wide, for a sound that has no place."},
    {FIELD(sound_recipe_t, variations, INT), .min = 1, .max = 16, .fallback = "1",
     .help = "How many are made, each with its own chances."},
    {FIELD(sound_recipe_t, vary, FLOAT), .max = 12, .unit = "semitones",
     .help = "How far variations differ in pitch, either way."},
    {FIELD(sound_recipe_t, near, FLOAT), .min = 0.1, .max = 1000, .unit = "m", .fallback = "2",
     .help = "It has its full level within this distance, and half at twice it."},
    {FIELD(sound_recipe_t, far, FLOAT), .min = 1, .max = 10000, .unit = "m", .fallback = "80",
     .help = "It is silent beyond this."},
    {FIELD(sound_recipe_t, reverb, FLOAT), .max = 1, .fallback = "0.4",
     .help = "How much it echoes."},
    {FIELD(sound_recipe_t, layers, LIST), .schema = &layer_schema, .max = 16,
     .help = "They are added together."},
    {FIELD(sound_recipe_t, says, LIST), .schema = &remark_schema, .max = 16,
     .help = "In place of layers: words to speak, which its variations take in turn."},
};
const schema_t recipe_schema = {SCHEMA("sound", sound_recipe_t, recipe_fields),
                                .help = "How one sound is made and heard."};

static const field_t reverb_fields[] = {
    {FIELD(reverb_t, decay, FLOAT), .max = 20, .unit = "s",
     .help = "How long echoes last. 0 leaves the reverb to another file."},
    {FIELD(reverb_t, level, FLOAT), .min = -60, .max = 0, .unit = "dB", .fallback = "-10",
     .help = "How loud they are."},
    {FIELD(reverb_t, delay, FLOAT), .max = 0.3, .unit = "s", .fallback = "0.02",
     .help = "When the first comes back."},
    {FIELD(reverb_t, brightness, FLOAT), .min = 0.1, .max = 1, .fallback = "0.6",
     .help = "How much of their treble they keep."},
    {FIELD(reverb_t, diffusion, FLOAT), .max = 1, .fallback = "1",
     .help = "From separate echoes to a smooth wash."},
};
const schema_t reverb_schema = {SCHEMA("reverb", reverb_t, reverb_fields),
                                .help = "How a place echoes."};

static const field_t score_fields[] = {
    {FIELD(score_t, id, ID), .required = true, .help = "What a level's `music` calls it."},
    {FIELD(score_t, file, TEXT), .required = true,
     .help = "The MIDI file that the build makes of its ABC, from the top of the content."},
    {FIELD(score_t, level, FLOAT), .min = -40, .max = 12, .unit = "dB", .help = "Its gain."},
};
const schema_t score_schema = {SCHEMA("score", score_t, score_fields),
                               .help = "A piece of music, which loops."};

static const field_t sounds_fields[] = {
    {FIELD(recipes_t, reverb, GROUP), .schema = &reverb_schema, .help = "The place's echoes."},
    {FIELD(recipes_t, scores, LIST), .schema = &score_schema, .max = 100, .help = "Its music."},
    {FIELD(recipes_t, sounds, LIST), .schema = &recipe_schema, .required = true, .max = 1000,
     .help = "They are made in this order, so put first what is heard first."},
};
const schema_t sounds_schema = {SCHEMA("sounds", recipes_t, sounds_fields),
                                .help = "Recipes from which sounds are synthesised."};

bool layer_is_steady(const sound_layer_t *layer, const sound_recipe_t *recipe) {
    return recipe->loop > 0 && layer->decay == 0;
}

float layer_note_seconds(const sound_layer_t *layer, const sound_recipe_t *recipe) {
    const float least_decay = 0.005f; // Any quicker would click.
    return layer_is_steady(layer, recipe)
               ? recipe->loop
               : layer->attack + layer->hold + maxf(layer->decay, least_decay);
}

int layer_note_count(const sound_layer_t *layer) {
    const sound_repeat_t *repeat = &layer->repeat;
    return repeat->count ? repeat->count : repeat->notes.count ? repeat->notes.count : 1;
}

float recipe_seconds(const sound_recipe_t *recipe) {
    if (recipe->loop > 0)
        return recipe->loop;
    float seconds = 0;
    for (int i = 0; i < recipe->layers.count; i++) {
        const sound_layer_t *layer = &recipe->layers.items[i];
        float last = (layer_note_count(layer) - 1 + layer->repeat.jitter) * layer->repeat.every;
        seconds = maxf(seconds, layer->start + last + layer_note_seconds(layer, recipe));
    }
    return seconds;
}

static float recipe_work(const sound_recipe_t *recipe) {
    float work = recipe_seconds(recipe) * recipe->layers.count;
    for (int i = 0; i < recipe->layers.count; i++) {
        const sound_layer_t *layer = &recipe->layers.items[i];
        work += layer_note_seconds(layer, recipe) * layer_note_count(layer) *
                maxf(layer->partials.count, 1);
    }
    for (int i = 0; i < recipe->says.count; i++)
        work = maxf(work, LETTER_WORK * strlen(recipe->says.items[i].text));
    return work * recipe->variations * (recipe->stereo ? 2 : 1);
}

sound_recipe_t recipe_of_clip(const char *id, source_t clip, bool placed, float loop) {
    return (sound_recipe_t){id,
                            .loop = loop,
                            .fade = 0.1f,
                            .stereo = !placed,
                            .variations = 1,
                            .near = 2,
                            .far = 1000,
                            .reverb = placed ? 0.4f : 0,
                            .clip = clip};
}

bool recipes_check(const content_t *content, const recipes_t *recipes, fault_t *fault) {
    float work = 0;
    for (int i = 0; i < recipes->sounds.count; i++) {
        const sound_recipe_t *recipe = &recipes->sounds.items[i];
        if (!recipe->clip.text && (recipe->layers.count > 0) == (recipe->says.count > 0))
            return content_fault(content, recipe, fault, "a sound needs either 'layers' or 'says'");
        if (recipe->loop > 0 && recipe->loop < 0.2f)
            return content_fault(content, &recipe->loop, fault, "a loop lasts at least 0.2 s");
        if (recipe->far <= recipe->near)
            return content_fault(content, &recipe->far, fault, "'far' must be beyond 'near'");
        work += recipe_work(recipe);
        if (work > WORK_LIMIT)
            return content_fault(content, recipe, fault,
                                 "with '%s' the file passes the limit of %d s of sound, counting "
                                 "each partial, note, channel and variation",
                                 recipe->id, WORK_LIMIT);
    }
    return true;
}

bool sounds_check(const content_t *content, fault_t *fault) {
    return recipes_check(content, content->root, fault);
}

const recipes_t *recipes_load(const char *path, arena_t *arena, fault_t *fault) {
    content_t content;
    bool loaded =
        content_load(&sounds_schema, path, arena, &content, fault) && sounds_check(&content, fault);
    return loaded ? content.root : NULL;
}
