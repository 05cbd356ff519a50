// What the ruin can show of a sound: the words that a sound's `look` may be.
#pragma once
#include "core/base.h"

typedef enum {
    LOOK_HAZARD,
    LOOK_CALL,
    LOOK_GUIDE,
    LOOK_DOOR,
    LOOK_STEPS,
    LOOK_JUMP,
    LOOK_SLIDE,
    LOOK_TURN,
    LOOK_STRIKE,
    LOOK_STUMBLE,
    LOOK_CRASH,
} look_kind_t;

// What a hazard gives off.
typedef enum {
    FUME_NONE,
    FUME_DUST,
    FUME_SPRAY,
    FUME_EMBERS,
    FUME_SMOKE,
    FUME_SPARKS,
    FUME_BREATH
} fume_t;

typedef struct {
    const char *name;
    const char *model; // With bones, or NULL.
    look_kind_t kind;
    bool charges; // It comes at the runner, instead of lying in wait.
    float shadow; // Its width.
    fume_t fume;
} look_t;

enum { LOOK_COUNT = 30 };

extern const look_t maze_looks[LOOK_COUNT];

// NULL for any other word.
const look_t *look_named(const char *name);
