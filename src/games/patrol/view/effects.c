// Flashes, tracers and dust, and the haze between death and return.
#include "games/patrol/view/scene.h"
#include "scene/colour.h"
#include "scene/particles.h"

enum { FLASH_TICKS = TICK_RATE / 2 }; // The player's rifle flashes once in each such span, at most.
enum { SHOT_LIMIT = 60 };             // Of the others' latest shots, these many are shown.

#define FLASH_SECONDS 0.06f
#define FLASH_SIZE 0.05f // The tangent of the angle from its middle to a point, at most.
#define TRACER_SPEED 260.0f
#define TRACER_LENGTH 9.0f
#define LONGEST_EFFECT 1.5f
#define DUST_REACH 130.0f

static const burst_t dust = {SPRITE_GLOW,
                             .count = 5,
                             .life = 0.9f,
                             .speed = 0.9f,
                             .rise = 3.6f,
                             .drag = 3.5f,
                             .radius = 0.18f,
                             .growth = 0.5f,
                             .colour = {RGB(0x94683c), 1},
                             .late = {RGB(0xc8a478), 0.7f}};
static const burst_t grit = {SPRITE_SOLID,
                             .count = 7,
                             .life = 0.55f,
                             .speed = 2.2f,
                             .rise = 3.6f,
                             .drag = 1,
                             .gravity = 12,
                             .radius = 0.016f,
                             .colour = {RGB(0x74563c), 1},
                             .late = {RGB(0xa88860), 1}};
static const burst_t puff = {SPRITE_GLOW,
                             .count = 4,
                             .life = 0.45f,
                             .speed = 1.2f,
                             .drag = 5,
                             .radius = 0.08f,
                             .growth = 0.2f,
                             .colour = {RGB(0xfffaf0), 0.9f},
                             .late = {RGB(0xe8e0d0), 0.5f}};
static const burst_t slump = {SPRITE_GLOW,
                              .count = 8,
                              .life = 0.9f,
                              .speed = 2.2f,
                              .level = true,
                              .rise = 0.7f,
                              .drag = 3,
                              .radius = 0.2f,
                              .growth = 0.35f,
                              .colour = {RGB(0xe0c498), 0.7f},
                              .late = {RGB(0xf0dcb4), 0.4f}};

static float camera_distance(const patrol_scene_t *scene, vec3_t place) {
    return vec3_distance(scene->out->camera.pose.position, place);
}

// Each end is as thick as its distance needs, so it is drawn in a few pieces.
static void draw_tracer(const patrol_scene_t *scene, vec3_t from, vec3_t to, float age,
                        colour_t colour) {
    enum { PIECES = 3 };
    vec3_t way = vec3_unit(vec3_sub(to, from));
    float head = 3 + TRACER_SPEED * age, tail = maxf(head - TRACER_LENGTH, 0);
    head = minf(head, vec3_distance(from, to));
    for (int i = 0; i < PIECES && tail < head; i++) {
        vec3_t a = vec3_along(from, way, lerpf(tail, head, (float)i / PIECES));
        vec3_t b = vec3_along(from, way, lerpf(tail, head, (float)(i + 1) / PIECES));
        float nearest =
            camera_distance(scene, vec3_nearest_on_segment(scene->out->camera.pose.position, a, b));
        draw_sprite(scene->out,
                    (sprite_t){SPRITE_SOLID, a, b, minf(0.0025f * nearest / scene->zoom, 0.05f),
                               colour_fade(colour, (float)(i + 1) / PIECES)});
    }
}

// However near it is, it covers too little of the view to count as a flash.
static void draw_flash(const patrol_scene_t *scene, vec3_t muzzle, uint32_t tick) {
    enum { POINTS = 5 };
    float zoom = maxf(scene->zoom, scene->out->lens.zoom);
    float size = minf(0.36f, FLASH_SIZE * camera_distance(scene, muzzle) / zoom);
    for (int i = 0; i < POINTS; i++) {
        float angle = TAU * i / POINTS + (float)(tick % 7);
        vec3_t out =
            quat_rotate(scene->out->camera.pose.rotation, (vec3_t){cosf(angle), sinf(angle), 0});
        draw_sprite(scene->out, (sprite_t){SPRITE_LEAF, muzzle, vec3_along(muzzle, out, size),
                                           0.17f * size, COLOUR(0xff9820, 0.95f)});
    }
    draw_sprite(scene->out,
                (sprite_t){SPRITE_GLOW, muzzle, muzzle, 0.7f * size, COLOUR(0xfffce0, 1)});
}

static bool may_flash(const moment_t *moment, const event_t *shot) {
    for (const event_t *event = shot - 1;
         event >= moment->events && event->tick / FLASH_TICKS == shot->tick / FLASH_TICKS; event--)
        if (event->kind == PATROL_SHOT)
            return false;
    return true;
}

static void draw_own_shot(const patrol_scene_t *scene, const event_t *shot, float age) {
    vec3_t muzzle = pose_apply(scene->model, vec3_scale(RIFLE_MUZZLE, scene->shrink));
    if (scene->zoom > 1 || scene->out->lens.zoom > 1)
        return;
    draw_tracer(scene, muzzle, shot->place, age, COLOUR(0xfff4c8, 0.9f));
    if (!scene->own_eyes)
        return;
    if (age < FLASH_SECONDS && may_flash(scene->moment, shot))
        draw_flash(scene, muzzle, shot->tick);
    vec3_t smoke = vec3_along(muzzle, VEC3_UP, 0.15f * age * scene->shrink);
    draw_sprite(scene->out,
                (sprite_t){SPRITE_GLOW, smoke, smoke, (0.02f + 0.08f * age) * scene->shrink,
                           COLOUR(0xd8d4cc, 0.4f * smoothstep(0.5f, 0, age))});
}

static void draw_dust(const patrol_scene_t *scene, const event_t *event, float age) {
    float distance =
        camera_distance(scene, event->place) / maxf(scene->zoom, scene->out->lens.zoom);
    if (distance < DUST_REACH)
        particles_burst(scene->out, &dust, event, age);
    if (distance < DUST_REACH / 4)
        particles_burst(scene->out, &grit, event, age);
}

static void draw_agent_shot(const patrol_scene_t *scene, const event_t *shot, float age) {
    person_t person;
    if (!person_of(scene->world, scene->snapshot, shot, &person) ||
        !(camera_distance(scene, shot->place) < 1e4f))
        return;
    vec3_t muzzle = person_muzzle(&person);
    draw_tracer(scene, muzzle, shot->place, age,
                person.look.team == TEAM_ENEMY ? COLOUR(0xf05818, 1) : COLOUR(0x2f7fe0, 1));
    if (age < FLASH_SECONDS)
        draw_flash(scene, muzzle, shot->tick);
    if (shot->place.y < land_floor(scene->world->land, shot->place) + 0.3f)
        draw_dust(scene, shot, age);
}

static void draw_slump(const patrol_scene_t *scene, event_t event, float age) {
    person_t person;
    if (!person_of(scene->world, scene->snapshot, &event, &person))
        return;
    event.place = pose_apply(person.feet, (vec3_t){0, 0.2f, 0.6f});
    if (camera_distance(scene, event.place) < DUST_REACH / 2)
        particles_burst(scene->out, &slump, &event, age - 0.45f);
}

// The outcome of a shot follows it, and happened where it ended.
static void draw_outcome(const patrol_scene_t *scene, const event_t *shot, float age) {
    const moment_t *moment = scene->moment;
    for (const event_t *event = shot + 1;
         event < moment->events + moment->event_count && event->tick == shot->tick; event++)
        if (event->kind == PATROL_HIT_BARRIER || (event->kind == PATROL_MISS && event->value > 0))
            draw_dust(scene, shot, age);
        else if (event->kind >= PATROL_HIT_ENEMY && event->kind <= PATROL_HIT_BYSTANDER)
            particles_burst(scene->out, &puff, shot, age);
}

// It closes slowly and opens slowly, and hides the move back to the start.
static void draw_haze(const patrol_scene_t *scene) {
    float amount = scene->snapshot->marks[PATROL_MARK_DEAD]
                       ? 0.8f * smoothstep(0, 0.8f, scene_since(scene, PATROL_DEATH))
                       : smoothstep(0.7f, 0, scene_since(scene, PATROL_RESPAWN));
    if (!scene->moment->onlooker)
        draw_veil(scene->out, (veil_t){COLOUR(0x54483c, 1), 0, amount});
}

void patrol_draw_effects(const patrol_scene_t *scene) {
    const moment_t *moment = scene->moment;
    for (int i = moment->event_count - 1, shown = 0; i >= 0; i--) {
        const event_t *event = &moment->events[i];
        float age = moment_age(moment, event);
        if (age > LONGEST_EFFECT)
            break;
        if (event->kind == PATROL_SHOT && shown++ < 2 * SHOT_LIMIT) {
            draw_own_shot(scene, event, age);
            draw_outcome(scene, event, age);
        } else if (event->kind == PATROL_AGENT_SHOT && shown < SHOT_LIMIT) {
            shown++;
            draw_agent_shot(scene, event, age);
        } else if (event->kind == PATROL_AGENT_DOWN && shown < SHOT_LIMIT) {
            shown++;
            draw_slump(scene, *event, age);
        }
    }
    draw_haze(scene);
}
