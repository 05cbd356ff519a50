// What a guide says, from a file of `kind: story`.
#pragma once
#include "sim/game.h"

typedef LIST_OF(const char *) lines_t;

typedef struct {
    const char *id;
    lines_t opening;
    lines_t bronze, silver, gold;
} chapter_t;

typedef struct {
    const char *guide;
    LIST_OF(chapter_t) chapters;
} story_t;

extern const schema_t story_schema;

// One that the story lacks has no lines.
chapter_t story_chapter(const story_t *story, const char *id);
// Any number is safe.
lines_t chapter_verdict(const chapter_t *chapter, int medal);
