// An audio game as loaded: its own file and those that it uses, joined, with every name resolved.
// Its times are in the game's seconds, which pass at its pace.
#pragma once
#include "sim/formula.h"
#include "sim/game.h"
#include "sim/gesture.h"

enum { COUNTER_LIMIT = 32 };

// A name that may stand in another of the game's files.
typedef struct {
    const char *id; // "" for none.
    int place;      // Filled by linking: where it is in its list, or -1.
} link_t;

typedef LIST_OF(link_t) links_t;
typedef LIST_OF(const char *) texts_t;

// A formula, as written and as compiled.
typedef struct {
    const char *text; // "" for none.
    formula_t code;
} sum_t;

// One way in which a sound may come out.
typedef struct {
    const char *text;             // To be spoken, or NULL for
    const sound_recipe_t *recipe; // one of the kit's recipes.
    float seconds;                // Real ones, which the pace does not change.
} take_t;

typedef struct {
    const char *id, *recipe, *file, *text;
    texts_t variations;
    float delay, seconds, gain;
    bool loop, background;
    int layer;
    vec3_t from, to;
    const char *look; // What the view shows of it, or "".

    // Filled by linking.
    bool placed;
    LIST_OF(take_t) takes;
} kit_sound_t;

typedef enum { ACCEPT_AFTER, ACCEPT_AT_ONCE } accept_t;

typedef struct {
    const char *id, *title, *advice;
    links_t sounds;
    gesture_t gesture, other;
    accept_t accept;
    float timeout; // 0 waits for ever.
} chunk_t;

typedef struct {
    const char *id;
    links_t chunks;
    numbers_t weights;

    // Filled by linking.
    float *totals; // Of the weights up to and including each.
} chunk_set_t;

typedef struct {
    const char *id;
    int start;
} counter_t;

// "kills = kills + 1".
typedef struct {
    sum_t sum;
    int counter; // Filled by linking.
} assignment_t;

// The ways out of a state. Those for gestures count from WAY_GESTURE + GESTURE_UP.
typedef enum {
    WAY_DONE,
    WAY_TIMEOUT,
    WAY_INCORRECT,
    WAY_ELSE,
    WAY_THEN,
    WAY_GESTURE = WAY_THEN,
    WAY_COUNT = WAY_GESTURE + GESTURE_COUNT,
} way_t;

typedef enum { END_NO, END_FINISHED, END_FAILED } end_t;

typedef struct {
    const char *id;
    sum_t condition;
    int times;
    float beat;
    links_t stop;
    LIST_OF(assignment_t) assignments;
    link_t unlock;
    const char *play; // A sound, a chunk or a set.
    links_t sounds;
    int ways[WAY_COUNT]; // States, or -1.
    end_t end;

    // Filled by linking.
    const chunk_set_t *set; // All that it may play, or NULL.
    int loop;               // Which of the game's loop counts is its own.
} kit_state_t;

typedef enum { SCENERY_NONE, SCENERY_RUIN } kit_scenery_t;

// One file. Only the game's own has the first group.
typedef struct {
    level_info_t info;
    float tempo;
    sum_t pace, layers, score;
    kit_scenery_t scenery;
    LIST_OF(kit_state_t) states;

    recipes_t recipes;
    LIST_OF(kit_sound_t) sounds;
    LIST_OF(chunk_t) chunks;
    LIST_OF(chunk_set_t) sets;
    LIST_OF(counter_t) counters;
    texts_t unlocks;
} kit_file_t;

typedef struct {
    tuning_base_t base;
    float speed, double_tap;
} kit_tuning_t;

// The world of the rules.
typedef struct {
    kit_file_t all;
    const kit_tuning_t *tuning;
    LIST_OF(lesson_t) lessons;
    const int *lesson_chunks;
    int loop_count;
    bool double_taps; // Some part of it takes one.
} kit_t;
