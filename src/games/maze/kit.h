// An audio game as loaded: its own file and those that it uses, joined, with every name resolved.
// Its times are in the game's seconds, which pass at its pace.
#pragma once
#include "sim/formula.h"
#include "sim/game.h"
#include "sim/gesture.h"

enum { COUNTER_LIMIT = 32, KIT_SLOT_COUNT = 24 }; // The second is how many sounds play at once.

enum { KIT_WORDS_LIMIT = 800 }; // Bytes in one sound.

// The names that formulas know, in order. The rules keep those before the game's own counters.
enum {
    NAME_SCORE,
    NAME_CORRECT,
    NAME_INCORRECT,
    NAME_TIMEOUTS,
    NAME_STREAK,
    NAME_COUNTERS,
    NAME_LIMIT = NAME_COUNTERS + COUNTER_LIMIT + UNLOCK_LIMIT,
};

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
    const char *text;   // To be spoken, or NULL for
    const char *recipe; // the id of one of the kit's recipes.
    float seconds;      // Real ones, which the pace does not change.
    bool goes_round;    // By itself.
} take_t;

typedef struct {
    const char *id, *recipe, *file, *text;
    texts_t variations;
    float delay, seconds, gain;
    bool loop, background;
    int layer;
    vec3_t from;
    numbers_t ending; // A list, so that [0, 0, 0] can be told from none.
    const char *look; // What the view shows of it, or "".

    // Filled by linking.
    bool placed;
    vec3_t to;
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
    int name; // Filled by linking.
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

typedef enum { MUSIC_AS_IT_IS, MUSIC_START, MUSIC_STOP } music_turn_t;
typedef enum { END_NO, END_FINISHED, END_FAILED } end_t;

typedef struct {
    const char *id;
    sum_t condition;
    int times;
    float beat, wait;
    links_t stop;
    LIST_OF(assignment_t) assignments;
    link_t unlock;
    music_turn_t music;
    bool practice;
    links_t sounds;
    const char *play; // A chunk or a set.
    link_t ways[WAY_COUNT];
    end_t end;

    // Filled by linking.
    chunk_set_t set; // All that it may play.
    int loop;        // Which of the game's loop counts is its own.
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
    int *lesson_chunks;
    int loop_count;
    bool double_taps; // Some part of it takes one.
    bool music_waits; // For a state to start it.
    const char *names[NAME_LIMIT + 1];
    content_t content; // Of its own file.
    chart_t chart;     // A node for each state.
    bool endless;
} kit_t;

extern const schema_t audio_game_schema, audio_kit_schema, kit_tuning_schema;
extern const char *const way_names[WAY_COUNT];

// NULL on a fault.
kit_t *kit_link(const content_t *level, annexes_t *annexes, arena_t *arena, fault_t *fault);
// Charts the states, and refuses a loop that takes no time.
bool kit_chart(kit_t *kit, arena_t *arena, fault_t *fault);
// Finds states that cannot be reached, and those from which the game cannot end.
bool kit_audit(const void *world, fault_t *fault);

// Whether the state that plays it stays until it is over.
static inline bool kit_sound_holds(const kit_sound_t *sound) {
    return !sound->background && (!sound->loop || sound->seconds > 0);
}

static inline uint32_t chunk_gestures(const chunk_t *chunk) {
    return (GESTURE_BIT(chunk->gesture) | GESTURE_BIT(chunk->other)) & ~GESTURE_BIT(GESTURE_NONE);
}

static inline const take_t *kit_take(const kit_sound_t *sound, uint32_t seed) {
    return &sound->takes.items[seed % (uint32_t)sound->takes.count];
}
