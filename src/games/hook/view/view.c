#include "games/hook/view/explain.h"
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
    colour_t fog = scenery->atmosphere.fog;
    set->night = smoothstep(0.62f, 0.3f, (fog.r + fog.g + fog.b) / 3);
    hook_dress_timber(set, &dresser);
    hook_dress_platforms(set, &dresser);
    hook_dress_fogs(set, &dresser);
    hook_dress_woods(set, &dresser);
    dresser_finish(&dresser, scenery);
    return set;
}

static vec3_t bounded(vec3_t v, float most) {
    return (vec3_t){clampf(v.x, -most, most), clampf(v.y, -most, most), clampf(v.z, -most, most)};
}

static pose_t read_pose(const snapshot_t *snapshot, int which) {
    pose_t pose = snapshot->poses[which];
    return (pose_t){bounded(pose.position, FAR_OFF), quat_unit(pose.rotation)};
}

static bool is_tracked(const snapshot_t *snapshot, int part) {
    return (uint32_t)snapshot->marks[HOOK_MARK_TRACKED] >> part & 1;
}

static hand_t read_hand(const hook_world_t *world, const snapshot_t *snapshot, int side) {
    int32_t target = snapshot->marks[HOOK_MARK_TARGET + side];
    bool tracked = is_tracked(snapshot, TRACKED_LEFT + side);
    return (hand_t){clampi(snapshot->marks[HOOK_MARK_PHASE + side], HOOK_IDLE, HOOK_RETURNING),
                    target > 0 && target <= world->grips.count ? &world->grips.items[target - 1]
                                                               : NULL,
                    bounded(snapshot->poses[HOOK_POSE_TIP + side].position, FAR_OFF),
                    clampf(snapshot->values[HOOK_VALUE_SLACK + side], 0, 100),
                    clampf(snapshot->values[HOOK_VALUE_REEL + side], 0, 1),
                    tracked,
                    read_pose(snapshot, tracked ? HOOK_POSE_HAND + side : HOOK_POSE_HEAD),
                    clampf(snapshot->values[HOOK_VALUE_AIM + side], 0, 1000)};
}

static void read_player(shot_t *shot, const snapshot_t *snapshot) {
    const hook_world_t *world = shot->set->world;
    shot->head = read_pose(snapshot, HOOK_POSE_HEAD);
    shot->tracked = is_tracked(snapshot, TRACKED_HEAD);
    shot->seat = shot->tracked ? read_pose(snapshot, HOOK_POSE_SEAT) : pose_levelled(shot->head);
    shot->velocity = bounded(hook_velocity(snapshot), 200);
    shot->grounded = snapshot->marks[HOOK_MARK_GROUNDED] != 0;
    shot->checkpoint =
        clampi(snapshot->marks[HOOK_MARK_CHECKPOINT], 0, world->level->checkpoints.count - 1);
    shot->fade = clampf(snapshot->values[HOOK_VALUE_FADE], 0, 1);
    for (int side = 0; side < HOOK_HANDS; side++)
        shot->hands[side] = read_hand(world, snapshot, side);
}

// The knees give on landing, and the view widens a little with speed. Neither is done to a
// player in a headset, nor to what they recorded.
static camera_t player_camera(const shot_t *shot) {
    camera_t camera = {shot->head, shot->moment->fov, shot->seat};
    if (shot->moment->headset || shot->tracked)
        return camera;
    const event_t *landing = shot_latest(shot, HOOK_EVENT_LAND, -1);
    if (landing) {
        float t = shot_since(shot, HOOK_EVENT_LAND, -1) / 0.09f;
        camera.pose.position.y -= clampf(landing->value * 0.022f, 0, 0.35f) * t * expf(1 - t);
    }
    camera.fov += 7 * DEGREE * smoothstep(8, 36, vec3_length(shot->velocity));
    return camera;
}

// In a headset the tour stands still.
static camera_t tour_camera(const shot_t *shot) {
    const moment_t *moment = shot->moment;
    pose_t seat = pose_levelled(hook_tour_pose(&shot->set->tour, 0));
    return (camera_t){moment->headset ? seat : hook_tour_pose(&shot->set->tour, moment->seconds),
                      58 * DEGREE, seat};
}

static void draw_each(const shot_t *shot, int count, void (*draw_one)(const shot_t *, int)) {
    for (int i = 0; i < count; i++)
        draw_one(shot, i);
}

// Sprites blend in this order. Wind comes after the grips, which it must not crowd out of the list.
static void draw_world(const shot_t *shot) {
    const hook_level_t *level = shot->set->world->level;
    hook_draw_night(shot);
    hook_draw_bank(shot);
    draw_each(shot, level->fogs.count, hook_draw_fog);
    draw_each(shot, level->platforms.count, hook_draw_platform);
    draw_each(shot, shot->set->world->ferries.count, hook_draw_ferry);
    draw_each(shot, level->vines.count, hook_draw_vine);
    draw_each(shot, level->drifters.count, hook_draw_drifter);
    draw_each(shot, level->diaries.count, hook_draw_diary);
    draw_each(shot, level->winds.count, hook_draw_wind);
    hook_draw_lights(shot);
    hook_draw_effects(shot);
    hook_draw_veil(shot);
}

static void draw(const void *built, const moment_t *moment, draw_list_t *out) {
    shot_t shot = {built, moment, out};
    if (!moment->snapshot) {
        out->camera = tour_camera(&shot);
        draw_world(&shot);
        return;
    }
    read_player(&shot, moment->snapshot);
    out->camera = moment->onlooker
                      ? (camera_t){*moment->onlooker, moment->fov, pose_levelled(*moment->onlooker)}
                      : player_camera(&shot);
    shot.whiteout = hook_whiteout(&shot);
    draw_world(&shot);
    // Each level lights the launchers differently, so they are gone by the time that it changes.
    shot.transparency = smoothstep(0.5f, 1, shot.whiteout);
    (moment->onlooker ? hook_draw_figure : hook_draw_hands)(&shot);
    if (moment->hud && shot.whiteout < 0.9f)
        hook_draw_hud(&shot);
}

static void haunt(const void *built, const moment_t *moment, float strength, draw_list_t *out) {
    shot_t shot = {built, moment, out};
    if (!moment->snapshot || !(strength > 0))
        return;
    read_player(&shot, moment->snapshot);
    hook_draw_ghost(&shot, minf(strength, 1));
}

const view_t hook_view = {.game = &hook_game,
                          .build = build,
                          .draw = draw,
                          .haunt = haunt,
                          .hear = hook_hear,
                          .explain = hook_explain,
                          .side_on = hook_side_on};
