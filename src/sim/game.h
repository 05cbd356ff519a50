// A game is this table. Its functions see no clock, device, file or global, and after `build` they
// allocate nothing, so the same content, seed and inputs always give the same state.
#pragma once
#include "core/content.h"
#include "sim/annex.h"
#include "sim/chart.h"
#include "sim/course.h"
#include "sim/input.h"
#include "sim/recipe.h"
#include "sim/snapshot.h"
#include "sim/tick.h"
#include "sim/trigger.h"

// These numbers are stored in recordings.
typedef enum {
    OUTCOME_PLAYING,
    OUTCOME_FINISHED,
    OUTCOME_FAILED,
    OUTCOME_QUIT,
    OUTCOME_INTERRUPTED, // The recording has no end.
} outcome_t;

// Every game's level begins with this.
typedef struct {
    const char *title, *summary;
    int order;         // Where it comes in the game.
    const char *next;  // The shipped level that follows it, or "".
    const char *music; // The id of its score in the game's sounds, or "".
    // The last level of a game has these: lines to be spoken at its end, and lines to roll after.
    LIST_OF(const char *) ending, credits;
    // Only some games' levels have the rest, which is otherwise NULL or empty.
    const char
        *series; // The title of the game that it is part of, where that is not the game's own.
    const char *needs;         // The unlock without which menus don't offer it,
    const char *locked;        // and what they say of how to earn it.
    LIST_OF(const char *) use; // Its annexes of text.
    // Its world comes from the play's seed, so each play has a stage of its own (sim/stage.h).
    bool seeded;
    uint64_t seed; // Of such a level, for `build`. The stage fills it in.
} level_info_t;

// How a player leaves one level in flight and comes into the next, relative to the way that each
// level faces there.
typedef struct {
    vec3_t velocity;
    float yaw, pitch;
} arrival_t;

// A person's limits, which the autopilot keeps to.
typedef struct {
    float delay;        // Seconds from seeing something to acting on it.
    float aim_noise;    // Degrees of standard deviation.
    float timing_noise; // Seconds of standard deviation.
    float turn_speed;   // Degrees a second, at most.
} skill_t;

// Every game's tuning begins with this.
typedef struct {
    skill_t autopilot;
    int snapshot_rate; // How many are recorded a second.
} tuning_base_t;

extern const schema_t skill_schema, line_schema;

// The rows that open a level's table of fields, and a tuning's.
// clang-format off
#define LEVEL_INFO_FIELDS \
    {FIELD(level_info_t, title, TEXT), .required = true, .help = "Its name for players."}, \
    {FIELD(level_info_t, summary, TEXT), .help = "A line about it, for menus."}, \
    {FIELD(level_info_t, order, INT), .fallback = "100", .max = 1000, \
     .help = "Where it comes in the game."}, \
    {FIELD(level_info_t, next, TEXT), .help = "The name of the shipped level that follows it."}, \
    {FIELD(level_info_t, music, TEXT), .help = "The id of its score in the game's sounds."}, \
    {FIELD(level_info_t, ending, LIST), .schema = &line_schema, .max = 100, \
     .help = "Spoken after it, if it ends the game."}, \
    {FIELD(level_info_t, credits, LIST), .schema = &line_schema, .max = 200, \
     .help = "Shown after the ending."}
#define TUNING_BASE_FIELDS \
    {FIELD(tuning_base_t, autopilot, GROUP), .schema = &skill_schema, .help = "Its limits."}, \
    {FIELD(tuning_base_t, snapshot_rate, INT), .fallback = "30", .min = 1, .max = TICK_RATE, \
     .unit = "Hz", .help = "How many snapshots are recorded a second."}
// clang-format on

enum { LEVEL_OBJECT_LIMIT = 200000, MEASURE_LIMIT = 32 };

typedef struct {
    const char *key;   // In JSON.
    const char *label; // For players, or NULL to keep it off the results screen.
    const char *unit;  // "" for a count.
    int decimals;
    const char *help; // For an export's dictionary, in English. NULL where the label will do.
} measure_t;

// A sound that a player can learn before they meet it.
typedef struct {
    const char *title, *advice; // Content's text, with {name} for a control.
} lesson_t;

// Something that each player picks before a play.
typedef struct {
    const char *title;
    LIST_OF(const char *) options;
    bool varied; // Each player starts from an option of their own, rather than from the first.
} choice_t;

enum { DIFFICULTY_COUNT = 3, STATISTIC_LIMIT = 4, STANDING_LAP_LIMIT = 9 };

// A way to play a game's levels.
typedef struct {
    const char *title, *summary;
    // What it changes in the tuning against gentle, keen and fierce opponents. NULL for nothing.
    const char *settings[DIFFICULTY_COUNT];
    bool cup;   // All the series' levels in order, on one seed, for points.
    bool trial; // It has no opponents, and the player's best is raced as a ghost.
} game_mode_t;

typedef struct {
    int measure; // Which of the game's.
    double value;
} statistic_t;

// How one of a play's competitors stands.
typedef struct {
    const char *name, *partner; // Content's text: "Constable Pike" and "Pig".
    int player;                 // From 0, or -1 for an opponent.
    int place;                  // From 1.
    double seconds;             // NaN unless they finished.
    statistic_t statistics[STATISTIC_LIMIT];
    double laps[STANDING_LAP_LIMIT]; // The seconds of each that they have completed.
    int statistic_count, lap_count;
} standing_t;

enum { UNLOCK_LIMIT = 32, STANDING_LIMIT = 8 };

// The parts of a level that tools know, whatever the game. It may have none of any.
typedef struct {
    course_t course;
    trigger_list_t triggers;
    LIST_OF(const char *) unlocks; // What it can unlock or ask about. A series shares these names.
    LIST_OF(lesson_t) lessons;
    const recipes_t *sounds; // Its own, which come before those of the game's sounds.yaml.
    LIST_OF(choice_t) choices;
    chart_t chart;
    bool endless;                // It has no finish.
    snapshot_shape_t crowd;      // Slots that its snapshots have after those of the game's `shape`.
    const struct land *land;     // Or NULL.
    const struct movers *movers; // What follows paths (sim/path.h), its land's first, or NULL.
} outline_t;

// Which of a player's plays is their best.
typedef enum {
    RANK_QUICKEST, // Of those that finished, the one with the fewest ticks.
    RANK_HIGHEST,  // By the first measure, however it ended. NaN does not rank.
    RANK_LOWEST,
} ranking_t;

// The second measure of a game that gives medals.
typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } medal_t;

// What an event is to the first player, for reports and measures of movement.
typedef enum {
    MEANING_NONE,
    MEANING_CUE, // It calls for a movement, so a reaction is timed from it.
    MEANING_HIT,
    MEANING_MISS,
    MEANING_COUNT,
} meaning_t;

struct sketch;

typedef struct {
    const char *name; // Stored in recordings: renaming orphans them.
    const char *title, *summary;
    uint32_t rules_version; // Raise it whenever the same inputs could give another state.
    const schema_t *level_schema, *tuning_schema;
    const schema_t *annex_schema; // Of the files that its levels `use`, or NULL.
    const control_t *controls;
    int control_count;
    unsigned senses;  // SENSE_SPEECH and the rest.
    bool counts_down; // Play begins only after contest.h's countdown.
    int most_players; // If more than one.
    const game_mode_t *modes;
    int mode_count;
    bool by_ear; // It can be played with no sight of the screen.
    int digit;   // From 1 to 9: the key that goes to it from any game that has one. 0 for none.
    const char *const *event_names; // Of its own kinds, from EVENT_GAME on.
    int event_count;
    snapshot_shape_t shape;
    int highlight; // The kind of event that makes a good picture a moment later.
    int setback;   // The kind that puts a player back at the checkpoint that is its subject.

    // Makes the world: all that never changes during a play. NULL if the level is unplayable.
    const void *(*build)(const content_t *level, const void *tuning, annexes_t *annexes,
                         arena_t *arena, fault_t *fault);
    // Finds the faults that don't stop a level from being played. It may be NULL.
    bool (*audit)(const void *world, fault_t *fault);
    outline_t (*outline)(const void *world);
    // Draws the level from above, as sim/sketch.h says. The first pose of a snapshot is where the
    // first player is on it. It may be NULL.
    void (*sketch)(const void *world, struct sketch *out);
    // It may be NULL. The event may come from a file.
    meaning_t (*meaning)(const event_t *event);
    // The runtime owns, zeroes and hashes the state. It holds no pointers and no padding.
    size_t (*state_size)(const void *world);
    void (*start)(void *state, const void *world, uint64_t seed);
    // For a game whose levels flow into one another. `leave` returns false unless the play finished
    // in flight, and `arrive` follows `start`.
    bool (*leave)(const void *state, const void *world, arrival_t *out);
    void (*arrive)(void *state, const void *world, const arrival_t *arrival);
    // After `start`, for an author's try: puts the player as near to a place as the game allows. It
    // may be NULL.
    void (*drop)(void *state, const void *world, vec3_t place, float yaw);
    // Advances one tick, given PLAYER_LIMIT inputs. Those of absent players are zeroed.
    outcome_t (*step)(void *state, const void *world, const input_t *inputs, event_list_t *events);
    void (*snapshot)(const void *state, const void *world, snapshot_t *out);

    // For a game of rivals: lists them, in the same order in each play of a seed. Returns how many.
    int (*standings)(const snapshot_t *snapshot, const void *world, standing_t out[STANDING_LIMIT]);

    // Chooses the next input. `pilot` is its memory, zeroed at the start.
    size_t pilot_size;
    input_t (*pilot)(void *pilot, const void *state, const void *world, uint64_t seed);
    // Likewise for each player after the first, with a memory of their own.
    input_t (*copilot)(void *pilot, const void *state, const void *world, uint64_t seed,
                       int player);
    // From now on the autopilot is this many seconds slower than its `delay`. It may be NULL.
    void (*hamper)(void *pilot, float seconds);
    uint32_t pilot_patience; // Ticks with no checkpoint after which it gives up, or 0.

    // Measures come from stored events and snapshots alone, each given in order. `tally` is their
    // memory, zeroed at the start.
    const measure_t *measures;
    int measure_count;
    ranking_t ranking;
    bool medals;
    size_t tally_size;
    void (*tally_event)(void *tally, const event_t *event);
    void (*tally_snapshot)(void *tally, const snapshot_t *snapshot);
    // Play was paused after this tick. It comes before any later event, and may be NULL.
    void (*tally_pause)(void *tally, uint32_t tick);
    void (*measure)(const void *tally, double *values); // NaN where a play gives no value.
} game_t;

// "finished", "failed" and so on, as JSON and the library spell them.
const char *outcome_name(outcome_t outcome);
// The title that menus put a level under, and within which unlocks are shared.
const char *game_series(const game_t *game, const level_info_t *info);
// Any kind is safe, as it may come from a recording.
const char *game_event_name(const game_t *game, int kind);
