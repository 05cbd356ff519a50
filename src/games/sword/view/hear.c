// What Sword sounds and feels like.
#include "games/sword/view/yard.h"

enum { LOOP_FUSE = 1, LOOP_MELONS, MELON_LOOPS = 64 };

static cue_t cue_at(const sword_world_t *world, const char *sound, vec3_t place) {
    return (cue_t){sound, .placed = true, .place = pose_apply(world->yard, place), .gain = 1};
}

static void hear_event(const sword_world_t *world, const event_t *event, side_t side,
                       cue_list_t *out) {
    cue_t cue = cue_at(world, NULL, yard_place(event));
    if (event->kind == SWORD_EVENT_SHOT) {
        cue = cue_at(world, "shot", world->pivot);
    } else if (event->kind == SWORD_EVENT_CUT) {
        cue.sound = "slice";
        cue_pulse(out, side, (pulse_t){1, 0.09f});
    } else if (event->kind == SWORD_EVENT_BOUNCE && event->value > 0) {
        cue.sound = "clang";
        cue_pulse(out, side, (pulse_t){0.45f, 0.04f});
    } else if (event->kind == SWORD_EVENT_BOUNCE || event->kind == SWORD_EVENT_LAND) {
        cue.sound = "thud";
    } else if (event->kind == SWORD_EVENT_SWISH) {
        cue.sound = "swish";
        cue.pitch = lerpf(0.9f, 1.3f, smoothstep(3, 14, event->value));
    }
    cue.seed = event->tick;
    if (cue.sound)
        cue_add(out, cue);
}

// A melon hums lower as it comes, so that its arrival can be timed by ear.
static void hear_melons(const sword_world_t *world, const moment_t *moment, cue_list_t *out) {
    for (int i = 0; i < moment->event_count; i++) {
        fate_t fate;
        if (!yard_fate(moment, i, &fate) || fate.end)
            continue;
        float age = moment_age(moment, fate.shot);
        vec3_t place = melon_place(world, yard_place(fate.shot), age);
        cue_t cue = cue_at(world, "whistle", place);
        cue.loop = LOOP_MELONS + (int)((uint32_t)fate.shot->subject % MELON_LOOPS);
        cue.pitch = lerpf(1.4f, 0.8f, clampf(age / world->flight, 0, 1.2f));
        if (place.y > 0)
            cue_add(out, cue);
    }
}

void sword_hear(const void *built, const moment_t *moment, int fresh, cue_list_t *out) {
    const sword_world_t *world = built;
    out->listener = yard_camera(world, moment).pose;
    pageant_hear(&world->kingdom, moment, fresh, out);
    if (!moment->snapshot)
        return;
    for (int i = moment->event_count - fresh; i < moment->event_count; i++)
        hear_event(world, &moment->events[i], yard_side(moment), out);
    const int32_t *marks = moment->snapshot->marks;
    if (marks[SWORD_MARK_CUT] >= marks[SWORD_MARK_GOAL])
        return;
    hear_melons(world, moment, out);
    cue_t fuse = cue_at(world, "fuse", world->pivot);
    fuse.loop = LOOP_FUSE;
    if (moment->snapshot->values[SWORD_VALUE_FUSE] < 1)
        cue_add(out, fuse);
}
