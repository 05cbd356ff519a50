#include "core/text.h"
#include "games/maze/view/scene.h"
#include "scene/hud.h"
#include "scene/particles.h"

#include <stdio.h>

#define TITLE_SECONDS 4.0f
#define NARROWING 0.82f // Of the view, so that a hazard is large enough to know from afar.
#define DARK COLOUR(0x05060f, 1)

static const char *const piece_ids[] = {
#define PIECE(name, id) id,
#include "games/maze/view/pieces.inc"
#undef PIECE
};

static const atmosphere_t atmospheres[] = {
    [SCENERY_NONE] = {{RGB(0x10143c), 1},
                      {RGB(0x68549c), 1},
                      {RGB(0x283060), 1},
                      {RGB(0xffd0c0), 1},
                      {RGB(0xa8acd8), 1},
                      -24,
                      14,
                      75},
    [SCENERY_RUIN] = {{RGB(0x0e1238), 1},
                      {RGB(0x34488c), 1},
                      {RGB(0x1c2850), 1},
                      {RGB(0xb0c4f0), 1},
                      {RGB(0x9098c8), 1},
                      12,
                      21,
                      54},
};

static bool build_rigs(maze_set_t *set, const model_file_t *file, arena_t *arena, fault_t *fault) {
    set->runner = rig_build(file, "runner", arena, fault);
    for (int i = 0; set->runner && set->kit->all.scenery == SCENERY_RUIN && i < LOOK_COUNT; i++) {
        if (!maze_looks[i].model)
            continue;
        set->rigs[i] = rig_build(file, maze_looks[i].model, arena, fault);
        if (!set->rigs[i])
            return false;
    }
    return set->runner != NULL;
}

static const void *build(const void *world, const char *folder, arena_t *arena, scenery_t *scenery,
                         fault_t *fault) {
    const kit_t *kit = world;
    dresser_t dresser;
    if (!dresser_open(&dresser, arena_format(arena, "%s/models.yaml", folder), piece_ids,
                      PIECE_COUNT, arena, fault))
        return NULL;
    maze_set_t *set = ARENA_NEW(arena, maze_set_t, 1);
    *set = (maze_set_t){kit, atmospheres[kit->all.scenery], dresser.kit};
    scenery->atmosphere = set->atmosphere;
    maze_shade_floors(&dresser);
    dresser_finish(&dresser, scenery);
    return build_rigs(set, dresser.file, arena, fault) ? set : NULL;
}

// Behind the runner, where a hazard is seen to be cleared. It never moves in play, nor in a
// headset.
static camera_t camera_of(const maze_scene_t *scene) {
    const moment_t *moment = scene->moment;
    bool ruin = scene->set->kit->all.scenery == SCENERY_RUIN;
    pose_t seat = {ruin ? (vec3_t){0, 2.8f, 5} : (vec3_t){0, 4.4f, 7.5f}, QUAT_IDENTITY};
    camera_t camera = {seat, moment->snapshot ? moment->fov : 58 * DEGREE, seat};
    if (moment->onlooker) {
        camera.pose = camera.seat = *moment->onlooker;
    } else if (moment->headset) {
        return camera;
    } else if (moment->snapshot) {
        camera.fov *= NARROWING;
        camera.pose.rotation = quat_from_angles(0, (ruin ? -9 : -13) * DEGREE);
    } else {
        // The launcher's menus have the left of the picture.
        float drift = (float)sin(moment->seconds / 7);
        camera.pose =
            (pose_t){{-2.4f + drift, 2, 6}, quat_from_angles((2 + 4 * drift) * DEGREE, 6 * DEGREE)};
    }
    return camera;
}

static void draw_air(const maze_scene_t *scene) {
    drift_t fireflies = {SPRITE_GLOW,
                         true,
                         .count = 90,
                         .span = 26,
                         .sway = 0.6f,
                         .radius = 0.07f,
                         .colours = {COLOUR(0xffe070, 1), FIREFLY_AMBER}};
    // They hang in the air, so they go by with the corridor.
    if (scene->running && scene->crashed <= 0)
        fireflies.streak.z = 0.25f;
    double seconds = scene->running ? scene->covered / RUN_SPEED : scene->moment->seconds;
    fireflies.wind = (vec3_t){0.1f, 0.1f, scene->running ? RUN_SPEED : 0};
    particles_stars(scene->out, atmosphere_sunward(&scene->set->atmosphere), 1,
                    scene->moment->seconds);
    particles_drift(scene->out, &fireflies, seconds);
}

// The picture dims as a crash dies away and, in a headset, blinks across the cut at a corner.
static void draw_dimming(const maze_scene_t *scene) {
    const maze_sight_t *crash = scene_find(scene, LOOK_CRASH);
    if (crash)
        draw_veil(scene->out, (veil_t){DARK, 0, smoothstep(0.75f, 1, crash->sounding->progress)});
    if (scene->moment->headset)
        draw_veil(scene->out,
                  (veil_t){DARK, 0, smoothstep(0.6f, 1, fabsf(sinf(2 * way_turned(scene, 0))))});
}

static void draw_ruin(const maze_scene_t *scene) {
    maze_draw_court(scene);
    maze_draw_corridors(scene);
    for (int i = 0; i < scene->sight_count; i++)
        maze_draw_sight(scene, &scene->sights[i]);
    for (int i = 0; i < scene->soundings.count; i++) {
        const char *look = scene->soundings.items[i].sound->look;
        if (look[0] && !look_named(look))
            maze_draw_ripples(scene, &scene->soundings.items[i]);
    }
    draw_dimming(scene);
}

static void draw_stage(const maze_scene_t *scene) {
    scene_add(scene, instance_at(PIECE_STAGE, (vec3_t){0}, 0, 1), 0);
    for (int i = 0; i < scene->soundings.count; i++)
        maze_draw_ripples(scene, &scene->soundings.items[i]);
}

static void draw_score(overlay_t *overlay, int32_t score) {
    char text[16];
    int length = snprintf(text, sizeof text, "%d", score);
    box_t box = {HUD_MARGIN, HUD_MARGIN, 58 + 14.0f * length, 40};
    overlay_panel(overlay, box, 20, HUD_PLATE);
    overlay_arc(overlay, box.x + 22, box.y + 20, 9, 2, 0, TAU, FIREFLY_AMBER);
    overlay_panel(overlay, (box_t){box.x + 18, box.y + 16, 8, 8}, 4, FIREFLY_AMBER);
    box.x += 41;
    overlay_text(overlay, box, (text_style_t){21, HUD_INK, true, .down = ALIGN_CENTRE}, text);
}

static void draw_hud(const maze_scene_t *scene) {
    const moment_t *moment = scene->moment;
    overlay_t *overlay = &scene->out->overlay;
    char words[SPEECH_LIMIT];
    if (soundings_words(scene->set->kit, moment, words))
        hud_caption(overlay, words, &maze_game, moment->controls, 1);
    if (moment->unseen)
        return;
    draw_score(overlay, moment->snapshot->marks[KIT_MARK_SCORE]);
    float opening = hud_presence((float)moment->seconds, TITLE_SECONDS);
    if (opening > 0)
        hud_banner(overlay, _(scene->set->kit->all.info.title), "", opening);
}

static void draw(const void *built, const moment_t *moment, draw_list_t *out) {
    maze_scene_t scene = {built, moment, out};
    scene_listen(&scene);
    out->camera = camera_of(&scene);
    if (moment->unseen) {
        draw_veil(out, (veil_t){DARK, 0, 1});
    } else {
        draw_air(&scene);
        (scene.set->kit->all.scenery == SCENERY_RUIN ? draw_ruin : draw_stage)(&scene);
        maze_draw_runner(&scene);
    }
    if (moment->hud && moment->snapshot)
        draw_hud(&scene);
}

const view_t maze_view = {
    .game = &maze_game, .build = build, .draw = draw, .hear = kit_hear, .teach = kit_teach};
