// A course is checkpoints in order: the first is the start and the last is the finish.
#pragma once
#include "sim/collision.h"
#include "sim/event.h"
#include "sim/place.h"

enum { CHECKPOINT_LIMIT = 1000 };

typedef struct {
    const char *id, *title;
    vec3_t at; // On the floor, where a player starts again.
    float yaw; // Degrees: the way they then face.
    float radius;
    bool airborne; // It counts in mid-air, and nobody starts again from it.
} checkpoint_t;

typedef LIST_OF(checkpoint_t) course_t;

extern const schema_t checkpoint_schema;

// Returns the checkpoint that a player at `position` holds, having held `current`. Any later one
// counts, and an earlier one never does. Emits EVENT_CHECKPOINT, and EVENT_FINISH at the last.
// Only an airborne one counts for a player who is not `settled`.
int course_advance(const course_t *course, int current, vec3_t position, bool settled,
                   event_list_t *events);

// For a course of rings, which count only in order: the one that is held after moving along `path`,
// with the same events. Any part of the path's radius may pass through a ring, either way.
int course_thread(const course_t *course, int current, capsule_t path, event_list_t *events);
// The unit vector that leads through a ring. At the start, it leads to the first.
vec3_t course_axis(const course_t *course, int index);

// The checkpoint that is nearest to a place.
int course_nearest(const course_t *course, vec3_t place);

static inline bool course_finished(const course_t *course, int current) {
    return current == course->count - 1;
}
