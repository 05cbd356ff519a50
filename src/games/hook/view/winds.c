// Wind, shown by golden leaves and pale streaks that stay within its zone.
#include "games/hook/view/shot.h"
#include "scene/particles.h"

enum { STREAK_PIECES = 4 };

#define GOLD COLOUR(0xffd23c, 1)
#define OCHRE COLOUR(0xe08a1e, 1)
#define STREAK COLOUR(0xfffbea, 1)

typedef struct {
    const hook_zone_t *zone;
    pose_t pose;
    vec3_t flow;         // How fast what it carries moves, in the zone's own frame.
    vec3_t along, aside; // In the world.
    float strength;
    random_t random;
} gust_t;

typedef struct {
    vec3_t place;
    float seen, distance;
    float chance, phase;
} mote_t;

// Motes that leave by one face come back by the other, and are faint at both.
static float carried(float start, float speed, double seconds, float size, float *seen) {
    float at = (float)remainder(start * size + speed * seconds, size);
    if (fabsf(speed) > 0.01f)
        *seen *= smoothstep(0, minf(size * 0.15f, 2.5f), size / 2 - fabsf(at));
    return at;
}

static mote_t next_mote(const shot_t *shot, gust_t *gust) {
    mote_t mote = {.seen = 1, .chance = random_between(&gust->random, 0, 1)};
    vec3_t flow = vec3_scale(gust->flow, random_between(&gust->random, 0.75f, 1.2f));
    vec3_t size = gust->zone->size, at;
    double seconds = shot->moment->seconds;
    at.x = carried(random_between(&gust->random, 0, 1), flow.x, seconds, size.x, &mote.seen);
    at.y = carried(random_between(&gust->random, 0, 1), flow.y, seconds, size.y, &mote.seen);
    at.z = carried(random_between(&gust->random, 0, 1), flow.z, seconds, size.z, &mote.seen);
    mote.place = pose_apply(gust->pose, at);
    mote.distance = shot_distance(shot, mote.place);
    mote.seen *= shot_haze(shot, mote.place) * smoothstep(2, 7, mote.distance);
    mote.phase = (float)fmod(seconds * (3 + 2 * mote.chance) + 97 * mote.chance, TAU);
    return mote;
}

// It is thickest at its head, so that even a still picture shows which way it goes.
static void draw_streak(const shot_t *shot, const gust_t *gust, mote_t mote) {
    float length = minf(vec3_length(gust->flow) * (0.3f + 0.25f * mote.chance),
                        vec3_length(gust->zone->size) / 4);
    float opacity = 0.8f * mote.seen * smoothstep(mote.chance * 0.7f, 1, gust->strength);
    vec3_t from = {0};
    for (int i = 0; i <= STREAK_PIECES && opacity > 0.02f; i++) {
        float t = (float)i / STREAK_PIECES;
        vec3_t to = vec3_along(mote.place, gust->along, (0.3f - t) * length);
        to = vec3_along(to, gust->aside, 0.045f * length * sinf(mote.phase - 4 * t));
        float radius = (0.012f + 0.0019f * mote.distance) * (1.2f - t);
        if (i > 0)
            draw_sprite(shot->out, (sprite_t){SPRITE_SOLID, from, to, radius,
                                              colour_fade(STREAK, opacity * (1.25f - t)),
                                              .wanes = i == STREAK_PIECES});
        from = to;
    }
}

// Leaves grow with distance, to stay in sight. Some hang on through a lull, to mark the zone.
static void draw_leaf(const shot_t *shot, const gust_t *gust, mote_t mote) {
    float size = 0.09f + 0.0028f * mote.distance;
    float opacity = mote.seen * maxf(smoothstep(mote.chance * 0.7f, 1, gust->strength),
                                     mote.chance < 0.4f ? 0.55f : 0);
    vec3_t swirl = vec3_along(vec3_scale(gust->aside, sinf(mote.phase)),
                              vec3_cross(gust->along, gust->aside), cosf(mote.phase));
    vec3_t middle = vec3_along(mote.place, swirl, 0.4f);
    vec3_t half = vec3_scale(vec3_along(gust->along, swirl, 0.7f), 1.9f * size);
    if (opacity > 0.02f)
        draw_sprite(shot->out,
                    (sprite_t){SPRITE_LEAF, vec3_sub(middle, half), vec3_add(middle, half),
                               size * (0.8f + 0.2f * sinf(2 * mote.phase)),
                               colour_fade(colour_lerp(GOLD, OCHRE, mote.chance), opacity)});
}

// In a large zone few motes pass close, so these fill the air round the camera.
static void draw_close(const shot_t *shot, const gust_t *gust) {
    vec3_t flow = quat_rotate(gust->pose.rotation, gust->flow);
    draw_list_t *out = shot->out;
    int first = out->sprite_count;
    drift_t leaves = {SPRITE_LEAF,
                      .count = 90,
                      .span = 20,
                      .wind = flow,
                      .sway = 0.4f,
                      .radius = 0.05f,
                      .length = 0.12f,
                      .streak = vec3_scale(gust->along, 0.25f),
                      .colours = {GOLD, OCHRE}};
    drift_t streaks = {SPRITE_LEAF,
                       .count = 80,
                       .span = 18,
                       .wind = flow,
                       .radius = 0.012f,
                       .streak = vec3_scale(flow, 0.13f),
                       .colours = {colour_fade(STREAK, 0.4f), STREAK}};
    particles_drift(out, &leaves, shot->moment->seconds);
    particles_drift(out, &streaks, shot->moment->seconds);
    for (sprite_t *sprite = out->sprites + first; sprite < out->sprites + out->sprite_count;
         sprite++)
        sprite->colour.a *=
            gust->strength * smoothstep(-0.5f, 1, hook_zone_depth(gust->zone, sprite->from));
}

void hook_draw_wind(const shot_t *shot, int index) {
    const hook_wind_t *wind = &shot->set->world->level->winds.items[index];
    vec3_t size = wind->zone.size;
    if (!shot_reaches(shot, wind->zone.at, vec3_length(size) / 2))
        return;
    // At the air's own speed they would cross a zone too fast for the eye to follow.
    vec3_t flow = vec3_scale(vec3_unit(wind->velocity), 2.6f * sqrtf(vec3_length(wind->velocity)));
    gust_t gust = {&wind->zone,
                   hook_pose(wind->zone.at, wind->zone.yaw),
                   quat_rotate(quat_from_angles(-wind->zone.yaw * DEGREE, 0), flow),
                   vec3_unit(flow),
                   .strength = hook_wind_strength(wind, shot->moment->seconds),
                   .random = {(uint64_t)index}};
    gust.aside = vec3_unit(vec3_cross(gust.along, (vec3_t){0.6f, 0.1f, 0.8f}));
    int count = clampi(maths_round(2.4f * cbrtf(size.x * size.y * size.z)), 10, 110);
    for (int i = 0; i < count; i++) {
        draw_streak(shot, &gust, next_mote(shot, &gust));
        draw_leaf(shot, &gust, next_mote(shot, &gust));
        draw_leaf(shot, &gust, next_mote(shot, &gust));
    }
    if (hook_zone_depth(&wind->zone, shot->out->camera.pose.position) > -10)
        draw_close(shot, &gust);
}
