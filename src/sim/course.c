#include "sim/course.h"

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
        event_emit(events, (event_t){EVENT_CHECKPOINT, i, checkpoint->at});
        if (course_finished(course, i))
            event_emit(events, (event_t){EVENT_FINISH, i, checkpoint->at});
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
