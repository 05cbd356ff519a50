// Annexes are the files that a level draws on: more content, sound and models. They travel with it
// in a recording, so that rules never open a file.
#pragma once
#include "core/content.h"

enum { ANNEX_LIMIT = 4096 };
// In bytes, over all of a level's sound files, and over its models' files. A recording carries the
// two together up to the last.
enum { ANNEX_SOUND_LIMIT = 512 << 20, ANNEX_MODEL_LIMIT = 1 << 30, ANNEX_CARRIED_LIMIT = 4 << 20 };

// These numbers are stored in recordings. A story is text on which no play's outcome depends, so
// the user may have their own, and changing it leaves their bests standing.
typedef enum { ANNEX_TEXT, ANNEX_SOUND, ANNEX_MIDI, ANNEX_STORY, ANNEX_MODEL } annex_kind_t;

struct figure;

static inline bool annex_is_text(annex_kind_t kind) {
    return kind == ANNEX_TEXT || kind == ANNEX_STORY;
}

typedef struct {
    annex_kind_t kind;
    const char *name; // As the level writes it.
    source_t source;  // Empty for a shipped score, and a file that a recording did not carry.
    float seconds;    // Of a sound.
} annex_t;

typedef struct {
    LIST_OF(annex_t) list;
    // One that is not in the list is looked for beside the level, then in GAME/kit of
    // the `content` folder, and then in that folder itself. A recording's has NULL, and opens none.
    const char *content, *game;
    const char *stories; // The user's folder, whose stories come before shipped ones, or NULL.
    bool (*time_sound)(source_t bytes, float *seconds, fault_t *fault);
    // Reads a model (sim/figure.h), with the files that it refers to. NULL in a recording.
    const struct rig *(*import_figure)(const struct figure *figure, arena_t *arena, fault_t *fault);
} annexes_t;

// Finds the annex that the level at the path `level` asks for, or reads it into `arena` and adds
// it. The list must be in that arena too.
bool annexes_get(annexes_t *annexes, annex_kind_t kind, const char *name, const char *level,
                 arena_t *arena, annex_t *out, fault_t *fault);
// Loads content with the annex that it is `like`, if its schema has that key and it names one.
bool annexes_parse(annexes_t *annexes, source_t source, const schema_t *schema, arena_t *arena,
                   content_t *out, fault_t *fault);
// Loads the annex whose name is the loaded value at `name`. A fault in finding it has that place.
bool annexes_load(annexes_t *annexes, annex_kind_t kind, const content_t *naming,
                  const char *const *name, const schema_t *schema, arena_t *arena, content_t *out,
                  fault_t *fault);
void annexes_add(annexes_t *annexes, annex_t annex, arena_t *arena);
annexes_t annexes_copy(const annexes_t *annexes, arena_t *arena);
