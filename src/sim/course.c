#include "sim/course.h"

enum { THREAD_LIMIT = EVENT_LIMIT / 2 }; // Rings in one move.

static const field_t fields[] = {
    {FIELD(checkpoint_t, id, ID), .help = "For triggers to name it by."},
    {FIELD(checkpoint_t, title, TEXT), .help = "Shown on reaching it."},
    {PLACE_FIELD(checkpoint_t, at), .required = true, .help = "Where a player starts again."},
    {YAW_FIELD(checkpoint_t), .help = "The way that they then face."},
    {FIELD(checkpoint_t, radius, FLOAT), .fallback = "10", .min = 0.5, .max = 100, .unit = "m",
     .help = "How near a player must come."},
    {FIELD(checkpoint_t, airborne, BOOL),
     .help = "For the finish: a bank of fog that is flown into, and leads on to the next level."},
};

const schema_t checkpoint_schema = {SCHEMA("checkpoint", checkpoint_t, fields),
                                    .help = "The first is the start and the last is the finish."};

static void reach(const course_t *course, int index, event_list_t *events) {
    event_emit(events, (event_t){EVENT_CHECKPOINT, index, course->items[index].at});
    if (course_finished(course, index))
        event_emit(events, (event_t){EVENT_FINISH, index, course->items[index].at});
}

int course_advance(const course_t *course, int current, vec3_t position, bool settled,
                   event_list_t *events) {
    int first = settled ? current + 1 : course->count - 1;
    for (int i = first; i < course->count && i > current; i++) {
        const checkpoint_t *checkpoint = &course->items[i];
        if (!settled && !checkpoint->airborne)
            continue;
        vec3_t offset = vec3_sub(position, checkpoint->at);
        if (vec3_dot(offset, offset) > checkpoint->radius * checkpoint->radius)
            continue;
        reach(course, i, events);
        return i;
    }
    return current;
}

int course_nearest(const course_t *course, vec3_t place) {
    int nearest = 0;
    for (int i = 1; i < course->count; i++)
        if (vec3_distance(course->items[i].at, place) <
            vec3_distance(course->items[nearest].at, place))
            nearest = i;
    return nearest;
}

vec3_t course_axis(const course_t *course, int index) {
    vec3_t at = course->items[index].at;
    vec3_t in = vec3_unit(vec3_sub(at, course->items[index > 0 ? index - 1 : 0].at));
    vec3_t out = vec3_sub(course->items[clampi(index + 1, 0, course->count - 1)].at, at);
    // The way in counts for more, so that even a hairpin's ring faces whoever is coming.
    return vec3_unit(vec3_along(vec3_unit(out), in, 2));
}

int course_thread(const course_t *course, int current, capsule_t path, event_list_t *events) {
    for (int taken = 0; current + 1 < course->count && taken < THREAD_LIMIT; taken++) {
        const checkpoint_t *ring = &course->items[current + 1];
        vec3_t axis = course_axis(course, current + 1);
        float before = vec3_dot(vec3_sub(path.from, ring->at), axis);
        float after = vec3_dot(vec3_sub(path.to, ring->at), axis);
        if ((before < 0) == (after < 0))
            break;
        path.from = vec3_lerp(path.from, path.to, before / (before - after));
        if (vec3_distance(path.from, ring->at) > ring->radius + path.radius)
            break;
        reach(course, ++current, events);
    }
    return current;
}
