// Each melon, from its shot until it is gone. All of it follows from its events and their ages.
#include "games/sword/view/yard.h"
#include "scene/colour.h"
#include "scene/hud.h"

#define LINGER_SECONDS 5.5f
#define FALL 5.0f         // The gravity on what is done with.
#define HALF_DEPTH 0.5f   // From the plane to about a half's own middle, in radii.
#define OPEN_SECONDS 0.4f // Halves turn their flesh to the player over this long.

static const burst_t juice = {SPRITE_SOLID,
                              .count = 34,
                              .life = 0.8f,
                              .speed = 2.6f,
                              .rise = 1.2f,
                              .drag = 2,
                              .gravity = 6,
                              .radius = 0.008f,
                              .trail = 0.012f,
                              .colour = {RGB(0xff4858), 1},
                              .late = {RGB(0xffa8b0), 1}};
static const burst_t pips = {SPRITE_LEAF,
                             .count = 9,
                             .life = 0.9f,
                             .speed = 1.8f,
                             .rise = 1.5f,
                             .drag = 1,
                             .gravity = 6,
                             .radius = 0.007f,
                             .trail = 0.012f,
                             .colour = {RGB(0x241210), 1},
                             .late = {RGB(0x241210), 1}};
static const burst_t dust = {SPRITE_GLOW,
                             .count = 8,
                             .life = 0.8f,
                             .speed = 1.2f,
                             .level = true,
                             .rise = 0.5f,
                             .drag = 3,
                             .radius = 0.1f,
                             .growth = 0.2f,
                             .colour = {RGB(0xf0dcb0), 0.7f},
                             .late = {RGB(0xf0dcb0), 0.3f}};
static const burst_t stars = {SPRITE_SOLID,
                              .count = 10,
                              .life = 0.35f,
                              .speed = 2.5f,
                              .drag = 5,
                              .radius = 0.008f,
                              .trail = 0.03f,
                              .colour = {RGB(0xfff2a0), 1},
                              .late = {RGB(0xffffff), 1}};

// Each tumbles in its own way, by the play's clock.
static quat_t tumble(const event_t *event, double seconds) {
    random_t random = {(uint64_t)event->subject};
    vec3_t axis = vec3_unit(vec3_along(VEC3_RIGHT, random_in_ball(&random), 0.8f));
    float speed = random_between(&random, 2.5f, 5);
    return quat_from_axis(axis, (float)fmod(seconds * speed, TAU));
}

static void draw_whole(const sketch_t *sketch, pose_t pose, float size) {
    float radius = sketch->world->radius * size;
    if (!(size > 0))
        return;
    draw_instance(sketch->out, sketch_instance(sketch, sketch->yard->melon_model, pose, radius));
    sketch_shadow(sketch, pose.position, radius * 1.1f);
}

// A ring closes on where it will come within reach, since a screen gives no sense of depth.
static void draw_warning(const sketch_t *sketch, vec3_t aim, float left) {
    float opacity = smoothstep(1.1f, 0.7f, left) * smoothstep(0, 0.12f, left);
    vec3_t place = pose_apply(sketch->world->yard, aim);
    float distance = maxf(vec3_distance(place, sketch->out->camera.pose.position), 0.3f);
    if (opacity > 0 && sketch->moment->hud && !sketch->moment->headset)
        hud_ring(sketch->out, place, sketch->world->radius * (1 + left) / distance,
                 COLOUR(0xffffff, 0.8f * opacity));
}

// A golden halo and wake, or it would be lost against the trees.
static void draw_shine(const sketch_t *sketch, vec3_t aim, float age) {
    const sword_world_t *world = sketch->world;
    vec3_t place = pose_apply(world->yard, melon_place(world, aim, age));
    vec3_t wake = pose_apply(world->yard, melon_place(world, aim, maxf(age - 0.3f, 0)));
    float opacity = smoothstep(0.15f, 0.3f, age) * smoothstep(0, -0.25f, age - world->flight);
    draw_sprite(sketch->out, (sprite_t){SPRITE_GLOW, place, wake, world->radius * 1.2f,
                                        COLOUR(0xfff6d0, 0.7f * opacity), .wanes = true});
    draw_sprite(sketch->out, (sprite_t){SPRITE_SOLID, place, place, world->radius * 1.55f,
                                        COLOUR(0xfff0a0, 0.65f * opacity)});
}

// Those that are in the air when the play ends dwindle away.
static void draw_flying(const sketch_t *sketch, const event_t *shot) {
    const moment_t *moment = sketch->moment;
    const event_t *finish = moment_latest(moment, EVENT_FINISH);
    float age = moment_age(moment, shot);
    vec3_t place = melon_place(sketch->world, yard_place(shot), age);
    if (place.y > 0)
        draw_whole(sketch, (pose_t){place, tumble(shot, moment->seconds)},
                   finish ? smoothstep(0.3f, 0, moment_age(moment, finish)) : 1);
    if (finish)
        return;
    draw_shine(sketch, yard_place(shot), age);
    draw_warning(sketch, yard_place(shot), sketch->world->flight - age);
}

// How long something that is thrown up from `from` takes to come down to that height.
static float fall_seconds(vec3_t from, vec3_t velocity, float height) {
    return (velocity.y + sqrtf(velocity.y * velocity.y + 2 * FALL * maxf(from.y - height, 0))) /
           FALL;
}

// It lands, hops once and slides to rest.
static vec3_t dropped(vec3_t from, vec3_t velocity, float height, float age) {
    float falling = minf(age, fall_seconds(from, velocity, height)), landed = age - falling;
    vec3_t place = vec3_along(from, velocity, falling + 0.15f * (1 - expf(-landed / 0.15f)));
    place.y = landed > 0 ? height + maxf(landed * (0.3f - landed) * FALL / 2, 0)
                         : from.y + (velocity.y - FALL * age / 2) * age;
    return place;
}

static float lingering(float age) {
    return smoothstep(LINGER_SECONDS, LINGER_SECONDS - 0.4f, age);
}

static void draw_missed(const sketch_t *sketch, const event_t *end) {
    float age = moment_age(sketch->moment, end), radius = sketch->world->radius;
    vec3_t from = yard_place(end);
    bool bounced = end->kind == SWORD_EVENT_BOUNCE;
    vec3_t velocity = {2 * from.x, bounced ? 0.6f : 1.2f, bounced ? -1.4f : 2.5f};
    float turning = minf(age, fall_seconds(from, velocity, radius) + 0.2f);
    draw_whole(sketch,
               (pose_t){dropped(from, velocity, radius, age),
                        tumble(end, sketch->moment->seconds - age + turning)},
               lingering(age));
    sketch_burst(sketch, bounced ? &stars : &dust, end, from);
}

// `outward` leads from the cut into the half. It springs off that way, and turns about its own
// middle.
static pose_t half_pose(const sketch_t *sketch, pose_t whole, vec3_t outward, float offset,
                        float age) {
    float radius = sketch->world->radius, depth = lerpf(offset, 1, HALF_DEPTH) * radius;
    vec3_t from = vec3_along(whole.position, outward, depth);
    vec3_t velocity = vec3_along((vec3_t){0.5f * outward.y, 1.5f, -1.7f}, outward, 0.75f);
    float height = (1 - offset) * radius * (1 - HALF_DEPTH) + 0.03f;
    float settled = smoothstep(0.6f, 1, age / fall_seconds(from, velocity, height));
    vec3_t facing = vec3_lerp((vec3_t){0, 0.35f, 1}, (vec3_t){0, 1, 0.45f}, settled);
    quat_t open = quat_lerp(QUAT_IDENTITY, quat_between(vec3_scale(outward, -1), facing),
                            smoothstep(0, OPEN_SECONDS, age));
    return (pose_t){
        vec3_along(dropped(from, velocity, height, age), quat_rotate(open, outward), -depth),
        quat_mul(open, whole.rotation)};
}

static void draw_halves(const sketch_t *sketch, const event_t *cut, const event_t *split) {
    float age = moment_age(sketch->moment, cut), radius = sketch->world->radius;
    float offset = clampf(split->value / radius, -1, 1), size = lingering(age);
    vec3_t normal = vec3_unit(yard_place(split));
    pose_t whole = {yard_place(cut), tumble(cut, (double)cut->tick / TICK_RATE)};
    if (!(size > 0) || vec3_length(normal) == 0)
        return;
    melon_mesh_t halves[2];
    melon_slice(&sketch->yard->melon, quat_rotate(quat_inverse(whole.rotation), normal), offset,
                halves);
    for (int half = 0; half < 2; half++) {
        float way = half ? 1 : -1;
        pose_t pose = half_pose(sketch, whole, vec3_scale(normal, way), offset * way, age);
        mesh_t mesh = {halves[half].vertices, sketch->yard->indices, halves[half].count,
                       halves[half].count};
        draw_mesh(sketch->out, &mesh, sketch_instance(sketch, 0, pose, radius * size));
        sketch_shadow(sketch, pose.position, radius * size);
    }
    sketch_burst(sketch, &juice, cut, whole.position);
    sketch_burst(sketch, &pips, cut, whole.position);
}

void sword_draw_melons(const sketch_t *sketch) {
    for (int i = 0; i < sketch->moment->event_count; i++) {
        fate_t fate;
        if (!yard_fate(sketch->moment, i, &fate))
            continue;
        if (!fate.end)
            draw_flying(sketch, fate.shot);
        else if (fate.split)
            draw_halves(sketch, fate.end, fate.split);
        else
            draw_missed(sketch, fate.end);
    }
}
