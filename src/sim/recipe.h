// A file of sounds, as loaded: how each is made, the place in which they echo, and its scores.
#pragma once
#include "core/content.h"
#include "sim/accent.h"

typedef enum { FILTER_NONE, FILTER_LOW, FILTER_BAND, FILTER_HIGH } filter_type_t;
typedef enum { SOURCE_TONE, SOURCE_NOISE } layer_source_t;
typedef LIST_OF(float) numbers_t;

typedef struct {
    filter_type_t pass;
    float from, to, resonance;
} sound_filter_t;

typedef struct {
    float rate, depth;
} wobble_t;

typedef struct {
    int count;
    float every, jitter, scatter, step, fall;
    numbers_t notes;
} sound_repeat_t;

typedef struct {
    layer_source_t source;
    float level;
    float start, attack, hold, decay;
    float pitch, to, glide;
    numbers_t partials;
    float tilt, damping;
    sound_filter_t filter;
    wobble_t vibrato, tremolo, gust;
    sound_repeat_t repeat;
} sound_layer_t;

typedef struct {
    const char *text;
    accent_t voice;
} remark_t;

typedef struct {
    const char *id;
    int group; // A group_t, less GROUP_EFFECTS.
    float level, loop, fade;
    bool stereo;
    int variations;
    float vary, near, far, reverb;
    LIST_OF(sound_layer_t) layers;
    // In place of layers: a WAV, Ogg, FLAC or MP3 file's bytes, which keep their own loudness.
    source_t clip;
    LIST_OF(remark_t) says; // Also in place of layers. Its variations take them in turn.
} sound_recipe_t;

typedef struct {
    float decay, level, delay, brightness, diffusion;
} reverb_t;

typedef struct {
    const char *id, *file;
    float level;
    source_t midi; // The bytes of a level's own file, or empty for one that the build made.
} score_t;

typedef struct {
    reverb_t reverb;
    LIST_OF(score_t) scores;
    LIST_OF(sound_recipe_t) sounds;
} recipes_t;

extern const schema_t sounds_schema, recipe_schema, reverb_schema, score_schema;

// Finds the faults that the schema cannot, such as a file that would take too long to synthesise.
bool sounds_check(const content_t *content, fault_t *fault);
// The same, for recipes that are part of another kind of file.
bool recipes_check(const content_t *content, const recipes_t *recipes, fault_t *fault);
// For a sound file. `loop` is its length if it is to go round, or 0.
sound_recipe_t recipe_of_clip(const char *id, source_t clip, bool placed, float loop);
// Loads and checks a file. NULL on a fault.
const recipes_t *recipes_load(const char *path, arena_t *arena, fault_t *fault);

// Whether it sounds all the way round its loop, rather than as notes.
bool layer_is_steady(const sound_layer_t *layer, const sound_recipe_t *recipe);
float layer_note_seconds(const sound_layer_t *layer, const sound_recipe_t *recipe);
int layer_note_count(const sound_layer_t *layer);
// The longest that any variation lasts.
float recipe_seconds(const sound_recipe_t *recipe);
