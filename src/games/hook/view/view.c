#include "games/hook/view/hear.h"
#include "games/hook/view/shot.h"

#define FAR_OFF 1e6f // No level reaches this far, and sums of such numbers stay finite.

static const char *const kit_ids[] = {
#define KIT(name, id) id,
#include "games/hook/view/kit.inc"
#undef KIT
};

static const void *build(const void *built_world, const char *folder, arena_t *arena,
                         scenery_t *scenery, fault_t *fault) {
    const hook_world_t *world = built_world;
    dresser_t dresser;
    if (!dresser_open(&dresser, arena_format(arena, "%s/models.yaml", folder), kit_ids, KIT_COUNT,
                      arena, fault))
        return NULL;
    scenery->atmosphere = world->level->atmosphere;
    dresser.sunlight = (sunlight_t){world->collision, HOOK_LAYER_SOLID,
                                    atmosphere_sunward(&scenery->atmosphere), 0.8f};
    dresser.random.state = (uint64_t)world->level->forest.seed;
    hook_set_t *set = ARENA_NEW(arena, hook_set_t, 1);
    *set = (hook_set_t){world, dresser.kit, hook_plan_tour(world)};
    hook_dress_timber(set, &dresser);
    hook_dress_woods(set, &dresser);
    dresser_finish(&dresser, scenery);
    return set;
}

static vec3_t bounded(vec3_t v, float most) {
    return (vec3_t){clampf(v.x, -most, most), clampf(v.y, -most, most), clampf(v.z, -most, most)};
}

static hand_t read_hand(const hook_world_t *world, const snapshot_t *snapshot, int side) {
    int32_t target = snapshot->marks[HOOK_MARK_TARGET + side];
    return (hand_t){clampi(snapshot->marks[HOOK_MARK_PHASE + side], HOOK_IDLE, HOOK_RETURNING),
                    target > 0 && target <= world->grips.count ? &world->grips.items[target - 1]
                                                               : NULL,
                    bounded(snapshot->poses[HOOK_POSE_TIP + side].position, FAR_OFF),
                    clampf(snapshot->values[HOOK_VALUE_SLACK + side], 0, 100),
                    clampf(snapshot->values[HOOK_VALUE_REEL + side], 0, 1)};
}

static void read_player(shot_t *shot, const snapshot_t *snapshot) {
    const hook_world_t *world = shot->set->world;
    pose_t head = snapshot->poses[HOOK_POSE_HEAD];
    shot->head = (pose_t){bounded(head.position, FAR_OFF), quat_unit(head.rotation)};
    shot->velocity = bounded(hook_velocity(snapshot), 200);
    shot->grounded = snapshot->marks[HOOK_MARK_GROUNDED] != 0;
    shot->checkpoint =
        clampi(snapshot->marks[HOOK_MARK_CHECKPOINT], 0, world->level->checkpoints.count - 1);
    shot->fade = clampf(snapshot->values[HOOK_VALUE_FADE], 0, 1);
    for (int side = 0; side < HOOK_HANDS; side++)
        shot->hands[side] = read_hand(world, snapshot, side);
}

// The knees give on landing, and the view widens a little with speed.
static camera_t player_camera(const shot_t *shot) {
    camera_t camera = {shot->head, shot->moment->fov};
    const event_t *landing = shot_latest(shot, HOOK_EVENT_LAND, -1);
    if (landing) {
        float t = shot_since(shot, HOOK_EVENT_LAND, -1) / 0.09f;
        camera.pose.position.y -= clampf(landing->value * 0.022f, 0, 0.35f) * t * expf(1 - t);
    }
    camera.fov += 7 * DEGREE * smoothstep(8, 36, vec3_length(shot->velocity));
    return camera;
}

static void draw_backdrop(const shot_t *shot) {
    const moment_t *moment = shot->moment;
    shot->out->camera = (camera_t){hook_tour_pose(&shot->set->tour, moment->seconds), 58 * DEGREE};
    hook_draw_lights(shot);
    hook_draw_effects(shot);
}

static void draw_fade(const shot_t *shot) {
    overlay_t *overlay = &shot->out->overlay;
    colour_t mist = shot->set->world->level->atmosphere.mist;
    if (shot->fade > 0)
        overlay_panel(overlay, (box_t){0, 0, overlay->width, overlay->height}, 0,
                      colour_fade(mist, smoothstep(0, 1, shot->fade)));
}

static void draw(const void *built, const moment_t *moment, draw_list_t *out) {
    shot_t shot = {built, moment, out};
    if (!moment->snapshot) {
        draw_backdrop(&shot);
        return;
    }
    read_player(&shot, moment->snapshot);
    out->camera =
        moment->onlooker ? (camera_t){*moment->onlooker, moment->fov} : player_camera(&shot);
    hook_draw_lights(&shot);
    hook_draw_effects(&shot);
    if (moment->onlooker) {
        hook_draw_figure(&shot);
    } else {
        hook_draw_hands(&shot);
        draw_fade(&shot);
    }
    if (moment->hud)
        hook_draw_hud(&shot);
}

const view_t hook_view = {.game = &hook_game, .build = build, .draw = draw, .hear = hook_hear};
