#include "games/sword/view/yard.h"

#define YARD_REACH 100.0f
#define FOCUS ((vec3_t){0, 0.9f, -8}) // What a camera behind the player looks toward.

static vec3_t bounded(vec3_t place) {
    return vec3_length(place) < YARD_REACH ? place : (vec3_t){0};
}

pose_t yard_pose(const moment_t *moment, int which) {
    pose_t pose = moment->snapshot->poses[which];
    return (pose_t){bounded(pose.position), quat_unit(pose.rotation)};
}

vec3_t yard_place(const event_t *event) {
    return bounded(event->place);
}

side_t yard_side(const moment_t *moment) {
    return moment->snapshot->marks[SWORD_MARK_SIDE] == SIDE_LEFT ? SIDE_LEFT : SIDE_RIGHT;
}

bool yard_sees_own_eyes(const sword_world_t *world, const moment_t *moment) {
    return !moment->onlooker && (moment->headset || moment->snapshot->marks[SWORD_MARK_HEADSET] ||
                                 vec3_length(world->tuning->camera) < 0.2f);
}

camera_t yard_camera(const sword_world_t *world, const moment_t *moment) {
    if (!moment->snapshot)
        return landscape_tour(world->kingdom.land, moment);
    if (moment->onlooker)
        return (camera_t){*moment->onlooker, moment->fov, pose_levelled(*moment->onlooker)};
    pose_t eyes = yard_pose(moment, SWORD_POSE_HEAD), seat = {SWORD_EYES, QUAT_IDENTITY};
    if (!moment->headset && !moment->snapshot->marks[SWORD_MARK_HEADSET]) {
        vec3_t offset = world->tuning->camera;
        offset.x *= side_sign(yard_side(moment));
        eyes = (pose_t){vec3_add(eyes.position, offset),
                        sword_pointing(vec3_sub(FOCUS, vec3_add(SWORD_EYES, offset)))};
    }
    return (camera_t){pose_mul(world->yard, eyes), moment->fov, pose_mul(world->yard, seat)};
}

static bool ends_melon(const event_t *event) {
    return event->kind == SWORD_EVENT_CUT || event->kind == SWORD_EVENT_BOUNCE ||
           event->kind == SWORD_EVENT_LAND;
}

bool yard_fate(const moment_t *moment, int index, fate_t *out) {
    const event_t *first = &moment->events[index];
    if (first->kind != SWORD_EVENT_SHOT && !ends_melon(first))
        return false;
    *out = (fate_t){0};
    for (const event_t *event = moment->events; event < moment->events + moment->event_count;
         event++) {
        if (event->subject != first->subject)
            continue;
        if (event->kind == SWORD_EVENT_SHOT)
            out->shot = event;
        else if (event->kind == SWORD_EVENT_SPLIT)
            out->split = event;
        else if (ends_melon(event))
            out->end = event;
    }
    return first == (out->shot ? out->shot : out->end);
}

instance_t sketch_instance(const sketch_t *sketch, int model, pose_t pose, float scale) {
    instance_t instance = instance_at(model, (vec3_t){0}, 0, scale);
    instance.pose = pose_mul(sketch->world->yard, pose);
    return instance;
}

void sketch_model(const sketch_t *sketch, yard_model_t model, pose_t pose, float scale) {
    draw_instance(sketch->out,
                  sketch_instance(sketch, sketch->yard->kit[model].first, pose, scale));
}

// Straight below, which is what tells how far off a melon is.
void sketch_shadow(const sketch_t *sketch, vec3_t place, float radius) {
    instance_t shadow = sketch_instance(sketch, sketch->yard->kit[MODEL_SHADOW].first,
                                        (pose_t){vec3_flat(place), QUAT_IDENTITY}, radius);
    shadow.scale.y = 1;
    shadow.transparency = lerpf(0.6f, 0.82f, smoothstep(0, 4, place.y));
    draw_instance(sketch->out, shadow);
}

void sketch_burst(const sketch_t *sketch, const burst_t *burst, const event_t *event,
                  vec3_t place) {
    event_t there = *event;
    there.place = pose_apply(sketch->world->yard, place);
    particles_burst(sketch->out, burst, &there, moment_age(sketch->moment, event));
}
