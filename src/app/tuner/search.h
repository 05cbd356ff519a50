// A file of `kind: search`: which numbers of a game's tuning to vary, what to play, and what to aim
// at.
#pragma once
#include "sim/stage.h"

enum { PARAMETER_LIMIT = 32, TARGET_LIMIT = 32 };

typedef struct {
    const char *key;
    float least, most;
    // Filled by search_open.
    float first; // The tuning's own value.
    bool whole;
} parameter_t;

// What is measured of any play's path and view, besides the game's own measures.
enum {
    FIGURE_SECONDS,
    FIGURE_UNFINISHED,
    FIGURE_MISS,
    FIGURE_ROTATION,
    FIGURE_JERK,
    FIGURE_SKEW,
    FIGURE_SPIN,
    FIGURE_LEAN,
    FIGURE_COUNT
};

typedef struct {
    const char *measure;
    float aim, within;
    int figure; // Filled by search_open. The game's measures follow FIGURE_COUNT.
} target_t;

// A stretch for which the same controls are held.
typedef struct {
    float seconds, turn, rise;
    vec3_t overhead;
    LIST_OF(const char *) hold;
    input_t input; // Filled by search_open.
} press_t;

typedef struct {
    const char *level;
    int seed;
    float seconds;
    vec3_t from, to;
    float yaw;
    sway_mode_t camera;
    LIST_OF(press_t) moves;
    script_t script; // Filled by search_open.
} tryout_t;

typedef struct {
    const char *game_name;
    int seed, generations, population;
    float mutation;
    settings_t settings;
    LIST_OF(parameter_t) parameters;
    LIST_OF(tryout_t) plays;
    LIST_OF(target_t) targets;
    const game_t *game; // Filled by search_open.
} search_t;

// A file of `kind: settings`.
typedef struct {
    const char *game;
    settings_t set;
} settings_file_t;

extern const schema_t search_schema, settings_schema;

// Checks a loaded search against its game and levels, and completes it.
bool search_open(const content_t *content, arena_t *arena, fault_t *fault);
// The search's own settings, and then one for each parameter.
settings_t search_settings(const search_t *search, const float *values, arena_t *arena);
// Those of a settings file for that game, and then `more`.
bool settings_load(const char *path, const game_t *game, settings_t more, arena_t *arena,
                   settings_t *out, fault_t *fault);
