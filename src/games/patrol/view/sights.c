// What marks the aim: the crosshair, the scope, and the tick that confirms a hit.
#include "games/patrol/view/scene.h"
#include "scene/colour.h"
#include "scene/hud.h"

#define HIT_SECONDS 0.35f
#define EYEPIECE_SHARE 0.46f // Its radius, of the picture's height.
#define SCOPE_INK COLOUR(0x0c0e14, 1)

// About how far a shot would go, which is where two eyes must find the mark.
static float aim_distance(const patrol_scene_t *scene) {
    const patrol_world_t *world = scene->world;
    vec3_t from = scene->rifle.position, way = quat_rotate(scene->rifle.rotation, VEC3_AHEAD);
    float reach = world->tuning->rifle.range;
    if (!(vec3_length(from) < 1e5f && fabsf(vec3_length(way) - 1) < 0.01f))
        return reach;
    land_t land = land_at(world->land, seconds_at_tick(scene->snapshot->tick));
    reach = land_ray(&land, from, way, reach);
    for (int i = 0; i < world->level->barriers.count; i++) {
        hit_t hit;
        if (scene->snapshot->marks[PATROL_MARK_BARRIERS + i] > 0 &&
            collision_ray(world->barriers[i], from, way, reach, LAND_SOLID, &hit))
            reach = hit.distance;
    }
    for (int i = 0; i < world->agent_count; i++) {
        person_t person = person_at(scene->snapshot, i);
        vec3_t to = vec3_sub(vec3_along(person.feet.position, VEC3_UP, 1), from);
        bool up = person.look.doing != DOING_HIDDEN && person.look.doing != DOING_DOWN;
        if (up && vec3_dot(to, way) > 0 && vec3_length(vec3_reject(to, way)) < STANDING_HEIGHT / 2)
            reach = minf(reach, vec3_dot(to, way));
    }
    return reach;
}

static void draw_ray(overlay_t *overlay, float angle, float from, float to, float thickness,
                     colour_t colour) {
    float x = overlay->width / 2, y = overlay->height / 2, dx = sinf(angle), dy = -cosf(angle);
    overlay_line(overlay,
                 (overlay_point_t[]){{x + dx * from, y + dy * from}, {x + dx * to, y + dy * to}}, 2,
                 thickness, colour);
}

static void draw_edged_rays(overlay_t *overlay, float first, float from, float to,
                            colour_t colour) {
    for (int i = 0; i < 4; i++) {
        draw_ray(overlay, first + i * PI / 2, from, to, 4.6f,
                 colour_fade(HUD_PLATE, 1.3f * colour.a));
        draw_ray(overlay, first + i * PI / 2, from, to, 2.2f, colour);
    }
}

static void draw_crosshair(const patrol_scene_t *scene) {
    overlay_t *overlay = &scene->out->reticle;
    float x = overlay->width / 2, y = overlay->height / 2;
    float reload = scene->snapshot->values[PATROL_VALUE_RELOAD];
    if (reload > 0 && reload < 1)
        hud_edged_arc(overlay, x, y, 15, 3, 0, TAU * reload, HUD_INK);
    else
        draw_edged_rays(overlay, 0, 8, 15, HUD_INK);
    overlay_disc(overlay, x, y, 2.2f, HUD_PLATE);
    overlay_disc(overlay, x, y, 1.2f, HUD_INK);
}

static void draw_graticule(overlay_t *overlay, float radius) {
    for (int i = 0; i < 4; i++) {
        draw_ray(overlay, i * PI / 2, 5, radius, 1.2f, SCOPE_INK);
        draw_ray(overlay, i * PI / 2, 0.55f * radius, radius, 4, SCOPE_INK);
    }
    overlay_disc(overlay, overlay->width / 2, overlay->height / 2, 2.6f, HUD_INK);
    overlay_disc(overlay, overlay->width / 2, overlay->height / 2, 1.6f, SCOPE_INK);
}

// A solid close to the eye hides the rest of the view for less than an overlay would cost.
static void draw_eyepiece(const patrol_scene_t *scene) {
    const float distance = 0.12f;
    camera_t camera = scene->out->camera;
    float share = lerpf(1, EYEPIECE_SHARE, smoothstep(SCOPE_AT_EYE, 1, scene->scope));
    float radius = 2 * share * distance * tanf(camera.fov / 2);
    pose_t pose = {pose_apply(camera.pose, (vec3_t){0, 0, -distance}), camera.pose.rotation};
    draw_instance(
        scene->out,
        (instance_t){scene->troops->eyepiece, pose, {radius, radius, radius}, COLOUR_PLAIN});
    draw_graticule(&scene->out->reticle, share * scene->out->reticle.height);
}

// A hand's looks from the front of the scope, and so clears the barrel.
static void draw_lens(const patrol_scene_t *scene) {
    draw_list_t *list = scene->out;
    overlay_t *overlay = &list->reticle;
    vec3_t target = pose_apply(scene->rifle, (vec3_t){0, 0, -list->aim_distance});
    if (scene->in_hand && list->aim_distance > 2) {
        vec3_t from = pose_apply(scene->rifle, (vec3_t){0, 0.068f, -0.17f}),
               line = vec3_sub(target, from);
        list->lens.pose = (pose_t){from, quat_from_angles(vec3_yaw(line), vec3_pitch(line))};
        list->aim_distance = vec3_length(line);
    }
    list->lens.zoom = scene->world->tuning->rifle.zoom;
    float x = overlay->width / 2, y = overlay->height / 2, inner = 0.97f * LENS_RADIUS,
          outer = 1.45f * LENS_RADIUS;
    draw_graticule(overlay, inner);
    overlay_arc(overlay, x, y, (inner + outer) / 2, outer - inner, 0, TAU, COLOUR(0x1c2028, 1));
    overlay_arc(overlay, x, y, inner + 4, 8, 0, TAU, SCOPE_INK);
    overlay_arc(overlay, x, y, outer - 3, 6, 0, TAU, COLOUR(0x3c424e, 1));
}

// A saltire for an enemy, larger if they fell, and a barred ring for one who was not.
static void draw_hit(const patrol_scene_t *scene) {
    overlay_t *overlay = &scene->out->reticle;
    float hit = smoothstep(HIT_SECONDS, 0.15f, scene_since(scene, PATROL_HIT_ENEMY));
    float kill = smoothstep(2 * HIT_SECONDS, 0.3f, scene_since(scene, PATROL_KILL));
    float wrong = smoothstep(
        3 * HIT_SECONDS, 0.6f,
        minf(scene_since(scene, PATROL_HIT_ALLY), scene_since(scene, PATROL_HIT_BYSTANDER)));
    if (wrong > 0) {
        colour_t blue = COLOUR(0x78c8ff, wrong);
        hud_edged_arc(overlay, overlay->width / 2, overlay->height / 2, 26, 4, 0, TAU, blue);
        for (int i = 0; i < 2; i++)
            draw_ray(overlay, (0.75f + i) * PI, 7, 25, 4, blue);
    } else if (kill > 0) {
        draw_edged_rays(overlay, PI / 4, 13, 30, COLOUR(0xffb040, kill));
    } else if (hit > 0) {
        draw_edged_rays(overlay, PI / 4, 12, 21, colour_fade(HUD_INK, hit));
    }
}

void sights_draw(const patrol_scene_t *scene) {
    draw_list_t *list = scene->out;
    bool scoped = scene->scope >= SCOPE_AT_EYE;
    if (scene->moment->headset || !scene->in_line)
        list->aim_distance = aim_distance(scene);
    if (!scene->in_line || (scoped && scene->moment->headset))
        list->lens = (lens_t){scene->rifle, 1};
    if (scoped && list->lens.zoom > 0)
        draw_lens(scene);
    else if (scoped)
        draw_eyepiece(scene);
    else if (scene->moment->hud)
        draw_crosshair(scene);
    if (scene->moment->hud)
        draw_hit(scene);
}
