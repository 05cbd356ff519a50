// Tokens, onlookers, and all that racers kick up.
#include "games/race/view/set.h"
#include "scene/colour.h"
#include "scene/particles.h"

enum { PUFFS = 10, DROPS = 22, FLAMES = 10 };

#define DUST COLOUR(0xf4e6c8, 1)
#define WAKE_REACH 38.0f

static float distance_to(const draw_list_t *list, vec3_t place) {
    return vec3_distance(place, list->camera.pose.position) * (1 + list->thrift);
}

// An angle that goes round `rate` times a second.
static float whirl(const race_scene_t *scene, double rate) {
    return TAU * (float)fmod(scene->moment->seconds * rate, 1);
}

static bool is_taken(const snapshot_t *snapshot, int token) {
    return snapshot && (uint32_t)snapshot->marks[RACE_MARK_TAKEN + token / 32] >> token % 32 & 1;
}

// One that is worth more is larger. They shrink from the camera, so as not to fill the picture.
static void draw_token(const race_scene_t *scene, int index, draw_list_t *list) {
    const token_t *token = &scene->set->world->level->tokens.items[index];
    if (mover_is_away(token->follow.mover, scene->moment->seconds))
        return;
    vec3_t place = vec3_add(token->at, mover_shift(token->follow.mover, scene->moment->seconds));
    bool dizzy = token->kind == TOKEN_DIZZY;
    float size = (token->worth > 1 ? 1.9f : 1.15f) *
                 smoothstep(0.5f, 3, vec3_distance(place, list->camera.pose.position));
    if (size == 0 || is_taken(scene->moment->snapshot, index) || distance_to(list, place) > 130)
        return;
    vec3_t at = vec3_along(place, VEC3_UP, 0.1f * sinf(whirl(scene, 0.5) + index));
    instance_t instance = instance_at(scene->set->kit[dizzy ? KIT_FLAGON : KIT_HORSESHOE].first, at,
                                      whirl(scene, 0.4) + index, size);
    instance.pose.rotation =
        quat_mul(instance.pose.rotation, quat_from_axis(VEC3_AHEAD, dizzy ? 0.4f : 0));
    draw_instance(list, instance);
    draw_sprite(list, (sprite_t){SPRITE_GLOW, at, at, 0.85f * size,
                                 colour_fade(dizzy ? RACE_VIOLET : COLOUR(0xfff0a0, 1), 0.4f)});
    if (distance_to(list, at) < WAKE_REACH)
        race_draw_shadow(scene->set, (pose_t){at, QUAT_IDENTITY}, 0.3f * size, list);
}

// They jump as racers go by.
static void draw_onlooker(const race_scene_t *scene, int index, draw_list_t *list) {
    instance_t person = scene->set->onlookers[index];
    if (distance_to(list, person.pose.position) > 70)
        return;
    float nearest = INFINITY;
    for (int i = 0; i < scene->count; i++)
        nearest =
            minf(nearest, vec3_distance(scene->runners[i].pose.position, person.pose.position));
    float beat = sinf(whirl(scene, 0.9 + 0.05 * (index % 7)) + index);
    person.pose.position.y += 0.3f * fabsf(beat) * smoothstep(30, 12, nearest);
    person.pose.rotation = quat_mul(person.pose.rotation, quat_from_axis(VEC3_AHEAD, 0.07f * beat));
    draw_instance(list, person);
}

void race_draw_trackside(const race_scene_t *scene, draw_list_t *list) {
    for (int i = 0; i < scene->set->world->level->tokens.count; i++)
        draw_token(scene, i, list);
    for (int i = 0; i < scene->set->onlooker_count; i++)
        draw_onlooker(scene, i, list);
}

void race_draw_shadow(const race_set_t *set, pose_t pose, float size, draw_list_t *list) {
    if (size <= 0 || distance_to(list, pose.position) > 80)
        return;
    pose_t under =
        race_lay(set->world, pose.position, vec3_yaw(quat_rotate(pose.rotation, VEC3_AHEAD)));
    under.position.y += 0.02f;
    float faint = smoothstep(0, 8, pose.position.y - under.position.y);
    draw_instance(list, (instance_t){set->kit[KIT_SHADOW].first,
                                     under,
                                     {1.15f * size, 1, 2.1f * size},
                                     COLOUR_PLAIN,
                                     lerpf(0.7f, 0.9f, faint)});
}

// From 0 to 1, as the runner goes `metres`: so each speck stays where it was left.
static float trail_age(const runner_t *runner, float metres, int speck, int count) {
    return fmodf(runner->travelled / metres + (float)speck / count, 1);
}

static void draw_dust(const runner_t *runner, int count, draw_list_t *list) {
    const float trail = 3.6f;
    bool grass = runner->marks[RACER_FOOTING] == FOOTING_GRASS;
    float thickness = smoothstep(3, 12, runner->speed);
    for (int i = 0; i < count && thickness > 0; i++) {
        float age = trail_age(runner, trail, i, count), side = sinf(2.4f * i) * (0.3f + 0.7f * age);
        float opacity = thickness * (1 - age) * smoothstep(0, 0.1f, age);
        vec3_t at =
            pose_apply(runner->pose, (vec3_t){side, 0.1f + (grass ? 2.4f * (1 - age) : 0.4f) * age,
                                              0.2f + trail * age});
        draw_sprite(list,
                    grass ? (sprite_t){SPRITE_LEAF, at,
                                       vec3_add(at, (vec3_t){0.14f * sinf(9 * age + i), 0.1f, 0}),
                                       0.035f, COLOUR(0xb8e070, opacity)}
                          : (sprite_t){SPRITE_GLOW, at, at, 0.14f + 0.32f * age,
                                       colour_fade(DUST, 0.8f * opacity)});
    }
}

static void draw_spray(const runner_t *runner, draw_list_t *list) {
    float force = smoothstep(0.5f, 8, runner->speed);
    pose_t surface = {vec3_flat(runner->pose.position), quat_from_angles(runner->yaw, 0)};
    for (int i = 0; i < DROPS && force > 0; i++) {
        float age = trail_age(runner, 4, i, DROPS),
              out = (i % 2 ? 1 : -1) * (1.3f + 0.5f * sinf(2.4f * i));
        vec3_t at = pose_apply(surface, (vec3_t){out * (0.25f + age * force),
                                                 force * (4 + sinf(5.0f * i)) * age * (1 - age),
                                                 3 * age - 0.8f});
        draw_sprite(list, (sprite_t){SPRITE_SOLID, at, at, 0.05f + 0.07f * (1 - age),
                                     COLOUR(0xf0fcff, 0.9f * (1 - age * age))});
        at.y = 0.15f;
        draw_sprite(list, (sprite_t){SPRITE_GLOW, at, at, 0.2f + 0.25f * age,
                                     COLOUR(0xffffff, 0.7f * force * (1 - age))});
    }
}

static void draw_flames(const race_scene_t *scene, const runner_t *runner, draw_list_t *list) {
    for (int i = 0; i < FLAMES; i++) {
        float age = fmodf(whirl(scene, 2.5) / TAU + (float)i / FLAMES + 1, 1);
        vec3_t from = {0.55f * sinf(2.4f * i), 0.45f + 0.3f * cosf(3.7f * i), 0.4f + 1.8f * age};
        draw_sprite(list,
                    (sprite_t){SPRITE_LEAF, pose_apply(runner->pose, from),
                               pose_apply(runner->pose, vec3_add(from, (vec3_t){0, 0, 1.1f})),
                               0.06f, colour_lerp(COLOUR(0xfff4b0, 1), COLOUR(0xff9428, 0), age)});
    }
}

void race_draw_wake(const race_scene_t *scene, const runner_t *runner, draw_list_t *list) {
    int footing = runner->marks[RACER_FOOTING];
    if (runner->size < 1 || distance_to(list, runner->pose.position) > WAKE_REACH)
        return;
    if (footing == FOOTING_WATER)
        draw_spray(runner, list);
    else if (footing == FOOTING_ROAD || footing == FOOTING_GRASS)
        draw_dust(runner, race_is_split(scene) ? PUFFS / 2 : PUFFS, list);
    if (runner->marks[RACER_GAIT] == GAIT_BOOST)
        draw_flames(scene, runner, list);
}

static const burst_t *burst_for(int kind) {
    static const burst_t sparks = {SPRITE_LEAF,
                                   .count = 18,
                                   .life = 0.55f,
                                   .speed = 7,
                                   .drag = 4,
                                   .radius = 0.04f,
                                   .trail = 0.06f,
                                   .colour = {RGB(0xfff8d0), 1},
                                   .late = {RGB(0xffb428), 0}};
    static const burst_t bubbles = {SPRITE_SOLID,
                                    .count = 16,
                                    .life = 1,
                                    .speed = 3,
                                    .rise = 2,
                                    .drag = 3,
                                    .radius = 0.07f,
                                    .growth = 0.08f,
                                    .colour = {RGB(0xd8a0ff), 0.9f},
                                    .late = {RGB(0x9048d8), 0}};
    static const burst_t cloud = {SPRITE_GLOW,
                                  .count = 10,
                                  .life = 0.8f,
                                  .speed = 4,
                                  .level = true,
                                  .rise = 1,
                                  .drag = 3,
                                  .radius = 0.3f,
                                  .growth = 0.5f,
                                  .colour = {RGB(0xf4e6c8), 0.75f},
                                  .late = {RGB(0xf4e6c8), 0}};
    static const burst_t confetti = {SPRITE_LEAF,
                                     .count = 70,
                                     .life = 2.6f,
                                     .speed = 7,
                                     .rise = 9,
                                     .drag = 2,
                                     .gravity = 4,
                                     .radius = 0.05f,
                                     .trail = 0.07f,
                                     .colour = {RGB(0xff5048), 1},
                                     .late = {RGB(0xfff0a0), 1}};
    switch (kind) {
    case RACE_EVENT_TOKEN:
    case RACE_EVENT_STRUCK:
        return &sparks;
    case RACE_EVENT_DIZZY:
        return &bubbles;
    case RACE_EVENT_BUMP:
    case RACE_EVENT_CRASH:
    case RACE_EVENT_LAND:
        return &cloud;
    case RACE_EVENT_HOME:
        return &confetti;
    default:
        return NULL;
    }
}

// All but dust goes along with its racer, or it would be behind them before it was seen.
void race_draw_bursts(const race_scene_t *scene, draw_list_t *list) {
    for (int i = 0; i < scene->moment->event_count; i++) {
        event_t event = scene->moment->events[i];
        const burst_t *burst = burst_for(event.kind);
        if (!burst || event.subject < 0 || event.subject >= scene->count ||
            (event.kind == RACE_EVENT_HOME && event.subject >= scene->players))
            continue;
        if (!burst->level)
            event.place = pose_apply(scene->runners[event.subject].pose, (vec3_t){0, 1.3f, -0.8f});
        if (distance_to(list, event.place) < WAKE_REACH)
            particles_burst(list, burst, &event, moment_age(scene->moment, &event));
    }
}

void race_draw_sensations(const race_scene_t *scene, draw_list_t *list) {
    const runner_t *own = race_own(scene);
    float strength = own->rush;
    drift_t streaks = {SPRITE_LEAF,
                       .count = 150,
                       .span = 16,
                       .radius = 0.016f,
                       .streak = vec3_scale(vec3_from_angles(own->yaw, 0), -0.11f * own->speed),
                       .colours = {COLOUR(0xffffff, strength), COLOUR(0xfff0c0, strength)}};
    if (strength > 0 && !scene->moment->headset)
        particles_drift(list, &streaks, scene->moment->seconds);
    draw_veil(list, (veil_t){COLOUR(0x000000, 1), 0, smoothstep(0.75f, 0.05f, own->size)});
}
