// Triggers let content react to play: when all of a trigger's conditions hold, its actions run.
#pragma once
#include "core/content.h"
#include "sim/event.h"
#include "sim/input.h"

enum { TRIGGER_LIMIT = 1000 };

typedef enum {
    ACTION_SAY,
    ACTION_POINT,
    ACTION_PRAISE,
    ACTION_CLEAR,
    // Only a game with a cast performs the rest.
    ACTION_SEND,
    ACTION_SHOW,
    ACTION_FINISH,
} action_kind_t;

typedef enum { SPEAKER_GUIDE, SPEAKER_COMMANDER, SPEAKER_PLAYER, SPEAKER_ALLY } speaker_role_t;

typedef struct {
    action_kind_t action;
    const char *text; // To say.
    vec3_t at;        // To point at, or to send someone to.
    speaker_role_t speaker;
    int who, barrier; // Or -1.
} action_t;

typedef struct {
    const char *id;
    int after;      // A trigger that must have fired, or -1.
    int until;      // A trigger that must not have, or -1.
    int checkpoint; // The one that the player must hold, or -1.
    vec3_t at;      // With a radius, the player must be this near.
    float radius;
    vec3_t facing; // With a cone, the player must look this nearly at that place.
    float cone;    // Degrees.
    bool quiet;    // No words may be being spoken.
    float wait;    // Seconds for which all of the above must have held.
    const char *event;
    const char *object; // The id of the mover whose path_end it must be, or "".
    int count;          // How many such events must then come.
    bool repeat;
    LIST_OF(action_t) actions;

    // Filled by triggers_prepare.
    int event_kind;              // -1 for none.
    int mover;                   // From 1, or 0 for any. triggers_bind fills this.
    const action_t *say, *point; // Its last action of each kind, if any.
} trigger_t;

typedef LIST_OF(trigger_t) trigger_list_t;

extern const schema_t trigger_schema;

PADDING_FORBIDDEN
typedef struct {
    int32_t ticks, events, fired;
} trigger_progress_t;

// The triggers whose words and whose pointer are showing, each counted from 1. 0 is none.
typedef struct {
    int32_t say, point;
} prompt_t;
PADDING_ALLOWED

// The player, as triggers see them.
typedef struct {
    vec3_t eye, gaze;
    int checkpoint;
    // For a game with a cast: whether words are being spoken, and what is told of each action.
    const int32_t *speaking;
    void (*perform)(void *context, const trigger_t *trigger, const action_t *action);
    void *context;
} trigger_subject_t;

// The names that a game's triggers may use.
typedef struct {
    const char *const *events; // The game's own kinds, in order.
    int event_count;
    const control_t *controls;
    int control_count;
    bool cast; // It has people to send and show.
} vocabulary_t;

// Checks loaded triggers, and resolves their names.
bool triggers_prepare(trigger_list_t *triggers, const content_t *content, const vocabulary_t *words,
                      fault_t *fault);
struct movers;
// After that, finds the objects that they name.
bool triggers_bind(trigger_list_t *triggers, const struct movers *movers, const content_t *content,
                   fault_t *fault);
// Runs one tick, given that tick's events. `progress` has a zeroed item for each trigger.
void triggers_step(const trigger_list_t *triggers, trigger_progress_t *progress, prompt_t *prompt,
                   trigger_subject_t subject, event_list_t *events);

// What a part of a prompt shows, or NULL. Any number is safe, as it may come from a recording.
const char *triggers_words(const trigger_list_t *triggers, int32_t say);
const vec3_t *triggers_place(const trigger_list_t *triggers, int32_t point);
