#include "games/hook/player.h"

static void put_vector(snapshot_t *out, int first, vec3_t vector) {
    out->values[first] = vector.x;
    out->values[first + 1] = vector.y;
    out->values[first + 2] = vector.z;
}

static void put_hook(const hook_player_t *player, const hook_world_t *world, int side,
                     snapshot_t *out) {
    const hook_hand_t *hand = &player->hands[side];
    // An idle hook rides at the hip, so that blending into a shot starts from there.
    out->poses[HOOK_POSE_TIP + side].position =
        hand->phase == HOOK_IDLE ? hook_hip(player) : hand->tip;
    out->values[HOOK_VALUE_SLACK + side] =
        maxf(hand->length - vec3_distance(hook_hip(player), hand->tip), 0);
    out->values[HOOK_VALUE_REEL + side] = minf(hand->haul / world->tuning->reel_speed, 1);
    out->marks[HOOK_MARK_PHASE + side] = hand->phase;
    out->marks[HOOK_MARK_GRIP + side] = hook_holds(player, side) ? hand->shot.grip + 1 : 0;
}

// Every slot is written, tracked or not, so that a snapshot depends on nothing but the state.
static void put_aims(const hook_player_t *player, const hook_world_t *world, snapshot_t *out) {
    const pose_t nowhere = {.rotation = QUAT_IDENTITY};
    int32_t tracked = seat_tracked(&player->seat);
    bool head = tracked & 1 << TRACKED_HEAD;
    out->marks[HOOK_MARK_TRACKED] = tracked;
    out->poses[HOOK_POSE_SEAT] = head ? seat_pose(&player->seat, hook_eye(player)) : nowhere;
    hook_shot_t shot = {0};
    for (int side = 0; side < HOOK_HANDS; side++) {
        pose_t hand = hook_part(player, TRACKED_LEFT + side);
        if (side == HOOK_LEFT || tracked >> TRACKED_LEFT)
            shot = hook_aim(player, world, side);
        vec3_t place = vec3_add(shot.place, hook_grip_swing(player, world, shot.grip).offset);
        out->poses[HOOK_POSE_HAND + side] = tracked & 1 << (TRACKED_LEFT + side) ? hand : nowhere;
        out->values[HOOK_VALUE_AIM + side] = tracked ? vec3_distance(hand.position, place) : 0;
        out->marks[HOOK_MARK_TARGET + side] = hook_holds(player, side) ? 0 : shot.grip + 1;
    }
}

static void put_parts(const hook_player_t *player, const hook_level_t *level, snapshot_t *out) {
    for (int i = 0; i < level->vines.count; i++)
        put_vector(out, HOOK_VALUE_VINES + 3 * i, player->vines[i].bulb.offset);
    for (int i = 0; i < level->platforms.count; i++)
        put_vector(out, HOOK_VALUE_PLATFORMS + 3 * i, player->platforms[i].offset);
    out->marks[HOOK_MARK_MOVED] = (int32_t)player->moved;
    out->marks[HOOK_MARK_DIARIES] = player->diaries;
    out->marks[HOOK_MARK_DIARY] = player->diary;
    out->marks[HOOK_MARK_DIARY_TICK] = player->diary_tick;
}

void hook_snapshot(const void *state, const void *world, snapshot_t *out) {
    const hook_state_t *own = state;
    const hook_player_t *player = &own->player;
    out->cut = player->respawns;
    out->poses[HOOK_POSE_HEAD] = hook_part(player, TRACKED_HEAD);
    put_vector(out, HOOK_VALUE_VELOCITY, hook_player_velocity(player, world));
    out->values[HOOK_VALUE_FADE] = hook_player_fade(player, world);
    out->marks[HOOK_MARK_CHECKPOINT] = player->checkpoint;
    out->marks[HOOK_MARK_GROUNDED] = player->airborne == 0;
    out->marks[HOOK_MARK_SAY] = own->prompt.say;
    out->marks[HOOK_MARK_POINT] = own->prompt.point;
    for (int side = 0; side < HOOK_HANDS; side++)
        put_hook(player, world, side, out);
    put_aims(player, world, out);
    put_parts(player, ((const hook_world_t *)world)->level, out);
}
