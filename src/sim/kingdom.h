// The setting that Sword, Flight and Ride share: a land, and a guide's story. Both are annexes.
#pragma once
#include "sim/contest.h"
#include "sim/land.h"
#include "sim/story.h"

// A level in the kingdom begins with this.
typedef struct {
    level_info_t info;
    const char *story, *chapter;
} kingdom_level_t;

// The rows that open its table of fields. `usual` is the chapter of a level that names none.
// clang-format off
#define KINGDOM_LEVEL_FIELDS(usual) \
    LEVEL_INFO_FIELDS, \
    {FIELD(level_info_t, use, LIST), .schema = &line_schema, .min = 1, .max = 1, \
     .fallback = "[kingdom/kingdom.yaml]", \
     .help = "The file of its land."}, \
    {FIELD(kingdom_level_t, story, TEXT), .fallback = "kingdom/story.yaml", \
     .help = "The file of its story."}, \
    {FIELD(kingdom_level_t, chapter, TEXT), .fallback = (usual), \
     .help = "The id of its part of the story."}
// clang-format on

typedef struct {
    const level_info_t *info;
    const land_t *land;
    const char *guide;
    chapter_t chapter;
} kingdom_t;

// For a game's `build`.
bool kingdom_load(kingdom_t *kingdom, const content_t *level, annexes_t *annexes, arena_t *arena,
                  fault_t *fault);
