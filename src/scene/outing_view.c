#include "scene/outing_view.h"

#include "scene/colour.h"
#include "scene/particles.h"

enum { RINGS_SHOWN = 4, RING_SPARKS = 14, DUST_PUFFS = 16 };

#define TAKEN_SECONDS 0.45f
#define GHOST COLOUR(0xa8e4ff, 1)

typedef enum { OUTING_RING, OUTING_GOAL, OUTING_SHADOW, OUTING_MODEL_COUNT } outing_model_t;

// What is built for a level.
typedef struct {
    const outing_style_t *style;
    const circuit_t *circuit;
    landscape_t landscape;
    characters_t characters;
    const variants_t *kit; // One for each outing_model_t.
} outing_set_t;

const void *outing_build(const outing_style_t *style, const circuit_t *circuit, const char *folder,
                         arena_t *arena, scenery_t *scenery, fault_t *fault) {
    static const char *const ids[OUTING_MODEL_COUNT] = {"ring", "goal", "shadow"};
    outing_set_t *set = ARENA_NEW(arena, outing_set_t, 1);
    dresser_t dresser;
    *set = (outing_set_t){style, circuit};
    if (!pageant_open(&set->landscape, &set->circuit->kingdom, folder, arena, &dresser, scenery,
                      fault))
        return NULL;
    const char *path = arena_format(arena, "%s/../" PAGEANT_FOLDER "/rings.yaml", folder);
    bool loaded = dresser_load(&dresser, path, ids, OUTING_MODEL_COUNT, fault);
    set->kit = dresser.kit;
    dresser_finish(&dresser, scenery);
    return loaded && characters_build(&set->characters, folder, arena, fault) ? set : NULL;
}

static instance_t ring_instance(const outing_set_t *set, int index, double seconds) {
    const course_t *course = &set->circuit->course;
    const checkpoint_t *ring = &course->items[index];
    vec3_t axis = course_axis(course, index);
    outing_model_t model = course_finished(course, index) ? OUTING_GOAL : OUTING_RING;
    instance_t instance = instance_at(set->kit[model].first,
                                      circuit_place(set->circuit, index, seconds), 0, ring->radius);
    quat_t spin = quat_from_axis(VEC3_AHEAD, (float)fmod(0.5 * seconds + index, TAU));
    instance.pose.rotation = quat_mul(quat_from_angles(vec3_yaw(axis), vec3_pitch(axis)), spin);
    return instance;
}

static void draw_sparks(const instance_t *ring, double seconds, draw_list_t *list) {
    for (int i = 0; i < RING_SPARKS; i++) {
        float age = (float)fmod(fabs(seconds) * 0.7 + 0.618 * i, 1), angle = TAU * i / RING_SPARKS;
        vec3_t out = vec3_scale((vec3_t){cosf(angle), sinf(angle), 0}, ring->scale.x);
        draw_sprite(list, (sprite_t){SPRITE_LEAF,
                                     pose_apply(ring->pose, vec3_scale(out, 1.15f + 0.3f * age)),
                                     pose_apply(ring->pose, vec3_scale(out, 1.3f + 0.3f * age)),
                                     0.025f * ring->scale.x, COLOUR(0xfff4b8, sinf(PI * age))});
    }
}

// Only the next is solid and gives off sparks. The last taken swells and is gone.
static void draw_rings(const outing_set_t *set, const outing_t *outing, draw_list_t *list) {
    const moment_t *moment = outing->moment;
    for (int ahead = 1; ahead <= RINGS_SHOWN && outing->ring + ahead < set->circuit->course.count;
         ahead++) {
        if (mover_is_away(circuit_mover(set->circuit, outing->ring + ahead), moment->seconds))
            continue;
        instance_t ring = ring_instance(set, outing->ring + ahead, moment->seconds);
        if (ahead == 1)
            draw_sparks(&ring, moment->seconds, list);
        else
            ring.transparency = 0.2f + 0.13f * ahead;
        draw_instance(list, ring);
    }
    const event_t *taken = moment_latest(moment, EVENT_CHECKPOINT);
    float gone = taken ? moment_age(moment, taken) / TAKEN_SECONDS : 1;
    if (outing->ring > 0 && gone >= 0 && gone < 1) {
        instance_t ring = ring_instance(set, outing->ring, moment->seconds);
        ring.scale = vec3_scale(ring.scale, 1 + gone);
        ring.transparency = gone;
        draw_instance(list, ring);
    }
}

static void draw_shadow(const outing_set_t *set, const outing_t *outing, draw_list_t *list) {
    const land_t *land = set->circuit->kingdom.land;
    vec3_t feet = outing->horse.position, under = feet;
    land_t now = land_at(land, outing->moment->seconds);
    under.y = maxf(mount_floor(&now, feet), 0);
    bool raised = under.y > grid_at(&land->heights, feet) + 0.05f;
    vec3_t normal =
        raised ? quat_rotate(outing->horse.rotation, VEC3_UP) : grid_normal(&land->heights, feet);
    normal = under.y > 0 ? normal : VEC3_UP;
    float height = maxf(feet.y - under.y, 0);
    instance_t shadow = instance_at(set->kit[OUTING_SHADOW].first,
                                    vec3_along(under, VEC3_UP, 0.08f + 0.02f * height), outing->yaw,
                                    1 + 0.05f * height);
    shadow.pose.rotation = quat_mul(quat_between(VEC3_UP, normal), shadow.pose.rotation);
    shadow.transparency = lerpf(0.72f, 1, smoothstep(0, 40, height));
    if (shadow.transparency < 1)
        draw_instance(list, shadow);
}

// Each puff lies where the hooves were some metres ago.
static void draw_dust(const outing_t *outing, draw_list_t *list) {
    const float trail = 3.5f;
    float thickness = smoothstep(1, 9, outing->speed) * (1 - outing->aloft);
    colour_t colour = mount_wades(outing->horse.position) ? COLOUR_PLAIN : COLOUR(0xfff0d4, 1);
    for (int i = 0; i < DUST_PUFFS && thickness > 0; i++) {
        float age = fmodf(outing->paced / trail + (float)i / DUST_PUFFS, 1);
        float side = sinf(2.4f * i) * (0.3f + 1.1f * age) + outing->turn * age * age;
        vec3_t at =
            pose_apply(outing->horse, (vec3_t){side, 0.1f + 0.6f * age, trail * age - 0.6f});
        draw_sprite(list, (sprite_t){SPRITE_GLOW, at, at, 0.25f + 0.6f * age,
                                     colour_fade(colour, thickness * (1 - age) *
                                                             smoothstep(0, 0.1f, age))});
    }
}

static void draw_streaks(const outing_t *outing, draw_list_t *list) {
    float strength = 0.55f * smoothstep(9, 26, outing->speed);
    vec3_t back = vec3_scale(vec3_from_angles(outing->yaw, outing->pitch), -0.07f * outing->speed);
    drift_t streaks = {
        SPRITE_LEAF,    .count = 70,
        .span = 26,     .radius = 0.012f,
        .streak = back, .colours = {COLOUR(0xffffff, strength), COLOUR(0xfff0c0, strength)}};
    if (strength > 0)
        particles_drift(list, &streaks, outing->moment->seconds);
}

static void draw_burst(const outing_t *outing, const event_t *event, draw_list_t *list) {
    static const burst_t stars = {SPRITE_LEAF,
                                  .count = 46,
                                  .life = 1.1f,
                                  .speed = 13,
                                  .drag = 2.5f,
                                  .gravity = 2,
                                  .radius = 0.05f,
                                  .trail = 0.06f,
                                  .colour = {RGB(0xfff8d0), 1},
                                  .late = {RGB(0xffb428), 0}};
    static const burst_t cloud = {SPRITE_GLOW,
                                  .count = 12,
                                  .life = 0.9f,
                                  .speed = 4,
                                  .level = true,
                                  .rise = 0.8f,
                                  .drag = 3,
                                  .radius = 0.3f,
                                  .growth = 0.6f,
                                  .colour = {RGB(0xf4e2bc), 0.7f},
                                  .late = {RGB(0xf4e2bc), 0}};
    float age = moment_age(outing->moment, event);
    // The stars go along with the horse, or they would be behind it before they were seen.
    event_t carried = *event;
    carried.place = pose_apply(outing->horse, (vec3_t){0, 2, -5 + 4 * age});
    if (event->kind == EVENT_CHECKPOINT)
        particles_burst(list, &stars, &carried, age);
    else if (event->kind == CIRCUIT_EVENT_LAND || event->kind == CIRCUIT_EVENT_BUMP)
        particles_burst(list, &cloud, event, age);
}

static horse_t horse_of(const outing_t *outing, colour_t tint) {
    return (horse_t){outing->horse, outing->moment->seconds, outing->paced,           outing->speed,
                     outing->turn,  .winged = true,          .flying = outing->aloft, .tint = tint};
}

// The horse is lit by how much of its length the sun reaches.
static colour_t light_on(const outing_set_t *set, const outing_t *outing) {
    enum { PROBES = 6 };
    colour_t tint = {1, 1, 1, 0.4f};
    for (int i = 0; i < PROBES; i++) {
        vec3_t probe = pose_apply(outing->horse, (vec3_t){0, MOUNT_MIDDLE, 0.8f * i - 2});
        tint.a += 0.6f * bake_sun_at(&set->landscape.sunlight, probe) / PROBES;
    }
    return tint;
}

void outing_draw(const void *built, const moment_t *moment, draw_list_t *list) {
    const outing_set_t *set = built;
    outing_t outing = outing_read(set->circuit, moment);
    list->camera = outing_camera(&outing);
    landscape_draw(&set->landscape, moment->seconds, list);
    draw_rings(set, &outing, list);
    if (!moment->snapshot)
        return;
    set->style->draw_horse(&set->characters, &outing, horse_of(&outing, light_on(set, &outing)),
                           list);
    draw_shadow(set, &outing, list);
    draw_dust(&outing, list);
    for (int i = 0; i < moment->event_count; i++)
        draw_burst(&outing, &moment->events[i], list);
    if (!moment->onlooker) {
        draw_streaks(&outing, list);
        draw_veil(list, (veil_t){COLOUR(0x000000, 1), 0, smoothstep(0, 0.9f, outing.fade)});
    }
    if (moment->hud)
        outing_draw_hud(&outing, set->style, list);
}

// A ghost fades as it comes between the camera and the player. Its glow grows with distance.
void outing_haunt(const void *built, const moment_t *moment, float strength, draw_list_t *list) {
    const outing_set_t *set = built;
    outing_t ghost = outing_read(set->circuit, moment);
    vec3_t middle = pose_apply(ghost.horse, (vec3_t){0, MOUNT_MIDDLE, 0});
    float gap = vec3_distance(middle, list->camera.pose.position);
    float opacity = minf(strength, 1) * (1 - ghost.fade) * smoothstep(5, 9, gap);
    if (!moment->snapshot || !(opacity > 0))
        return;
    draw_sprite(list, (sprite_t){SPRITE_GLOW, middle, middle, 1.7f + 0.012f * gap,
                                 colour_fade(GHOST, 0.4f * opacity)});
    horse_t horse = horse_of(&ghost, (colour_t){0.4f, 0.7f, 1.5f, 1});
    horse.transparency = 1 - 0.6f * opacity;
    set->style->draw_horse(&set->characters, &ghost, horse, list);
}
