// Race's picture.
#include "games/race/view/set.h"
#include "scene/colour.h"
#include "scene/pageant.h"

#define PANE_THRIFT 0.5f // For each further pane, as each has fewer pixels to show detail with.

static const char *const kit_ids[KIT_COUNT] = {"rope",   "arrow",   "post",   "waymark",
                                               "gantry", "chequer", "shadow", "horseshoe",
                                               "flagon", "farmer",  "lady",   "schoolboy"};

static const void *build(const void *world, const char *folder, arena_t *arena, scenery_t *scenery,
                         fault_t *fault) {
    race_set_t *set = ARENA_NEW(arena, race_set_t, 1);
    const char *models = arena_format(arena, "%s/models.yaml", folder);
    const model_file_t *lender = models_read(
        arena_format(arena, "%s/../" PAGEANT_FOLDER "/models.yaml", folder), arena, fault);
    dresser_t dresser;
    set->world = world;
    scenery->atmosphere = set->world->land->plan->atmosphere;
    if (!lender || !(set->racers = racers_build(world, folder, arena, fault)) ||
        !landscape_open(&set->landscape, set->world->land, models, lender, arena, &dresser, fault))
        return NULL;
    bool loaded = dresser_load(&dresser, models, kit_ids, KIT_COUNT, fault);
    set->kit = dresser.kit;
    if (loaded)
        race_mark_out(set, &dresser);
    dresser_finish(&dresser, scenery);
    return loaded ? set : NULL;
}

// A rival who comes between the camera and the player is seen through.
static float clearance(const runner_t *runner, const draw_list_t *list) {
    vec3_t middle = vec3_along(runner->pose.position, VEC3_UP, 1.6f);
    return smoothstep(1.4f, 3, vec3_distance(middle, list->camera.pose.position));
}

// Posing costs more than the renderer's culling would save. A headset may face any way.
static bool is_behind(const moment_t *moment, const runner_t *runner, const draw_list_t *list) {
    pose_t camera = list->camera.pose;
    return !moment->headset && vec3_dot(vec3_sub(runner->pose.position, camera.position),
                                        quat_rotate(camera.rotation, VEC3_AHEAD)) < -2;
}

static void draw_runner(const race_scene_t *scene, int index, draw_list_t *list) {
    const moment_t *moment = scene->moment;
    const runner_t *runner = &scene->runners[index];
    bool seated = moment->headset && !moment->onlooker;
    racer_look_t look = {index == scene->own || seated ? 0 : 1 - clearance(runner, list),
                         seated && index == scene->own};
    if (look.transparency < 1 && !is_behind(moment, runner, list))
        racer_draw(list, scene->set->racers, moment, index, look);
    race_draw_shadow(scene->set, runner->pose, runner->size, list);
    race_draw_wake(scene, runner, list);
}

static void draw(const void *built, const moment_t *moment, draw_list_t *out) {
    const race_set_t *set = built;
    race_scene_t scene = race_scene_read(set, moment);
    out->camera = race_camera(&scene);
    out->thrift = race_is_split(&scene) ? PANE_THRIFT * (moment->players - 1) : 0;
    landscape_draw(&set->landscape, moment->seconds, out);
    race_draw_trackside(&scene, out);
    if (!moment->snapshot && moment->choices) {
        racer_show_off(out, set->racers, moment, race_show_place(set->world));
        race_draw_shadow(set, race_show_place(set->world), 1, out);
    }
    if (!moment->snapshot)
        return;
    for (int i = 0; i < scene.count; i++)
        draw_runner(&scene, (scene.own + i) % scene.count, out);
    race_draw_bursts(&scene, out);
    if (!moment->onlooker)
        race_draw_sensations(&scene, out);
    if (moment->hud)
        race_draw_hud(&scene, &out->overlay);
}

static void haunt(const void *built, const moment_t *moment, float strength, draw_list_t *out) {
    if (!moment->snapshot)
        return;
    race_scene_t scene = race_scene_read(built, moment);
    const runner_t *ghost = scene.runners;
    vec3_t middle = vec3_along(ghost->pose.position, VEC3_UP, 1.1f);
    float gap = vec3_distance(middle, out->camera.pose.position);
    float opacity = clampf(strength, 0, 1) * ghost->size * smoothstep(2.5f, 7, gap);
    if (opacity == 0)
        return;
    racer_draw(out, scene.set->racers, moment, 0,
               (racer_look_t){1 - 0.55f * opacity, .ghostly = true});
    // The glow grows with distance, so that it can still be followed.
    draw_sprite(out, (sprite_t){SPRITE_GLOW, middle, middle, 1.5f + 0.012f * gap,
                                COLOUR(0xa8e4ff, 0.5f * opacity)});
}

const view_t race_view = {.game = &race_game,
                          .shares = PAGEANT_FOLDER,
                          .build = build,
                          .draw = draw,
                          .haunt = haunt,
                          .hear = race_hear};
