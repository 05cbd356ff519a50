// A set of stressors as its file describes it (`kind: stressors`), and the times that a seed gives
// it. Its pictures and sounds are loaded by app/stress/kit.h. docs/stressors.md is the manual.
#pragma once
#include "core/content.h"
#include "record/limb.h"

#define STRESS_SECONDS_LEAST 0.05f
enum { STRESS_SECONDS_LIMIT = 30 };
// At least this much play parts one stressor from the next, so that together they cannot flash.
enum { STRESS_REST_TICKS = TICK_RATE };

typedef LIST_OF(float) number_list_t;

typedef struct {
    const char *to, *address;
    number_list_t values, end_values;
} stress_osc_t;

typedef struct {
    const char *name;
    const char *picture, *video, *noise; // Each is a shipped one's name, a file, or "".
    float vibration;
    stress_osc_t osc;
    float seconds; // 0 for as long as its video or noise.
    float level;
    bool pause, neutral, allow_flashes;
    number_list_t at;
    int random;
    const char *event;
    float delay;
    int count;
} stress_entry_t;

typedef struct {
    const char *title, *summary;
    float from, until, gap;
    LIST_OF(stress_entry_t) stressors;
} stress_plan_t;

// Another kind of file embeds a plan as a FIELD_GROUP of this.
extern const schema_t stress_plan_schema;

// Finds the faults that the schema cannot. `content` is the file that holds the plan.
bool stress_plan_check(const content_t *content, const stress_plan_t *plan, fault_t *fault);
// Whether the game has each event that the plan waits for.
bool stress_plan_fits(const content_t *content, const stress_plan_t *plan, const game_t *game,
                      fault_t *fault);
unsigned stress_entry_parts(const stress_entry_t *entry);
// Every coming of every entry, with the timed ones in order. They have no lengths yet. The plan
// must fit the game.
stressor_list_t stress_plan_lay_out(const stress_plan_t *plan, const game_t *game, uint64_t seed,
                                    arena_t *arena);
