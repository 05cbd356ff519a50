#include "games/hook/player.h"

enum { JUMP_PATIENCE = TICK_RATE / 10 };

#define PITCH_LIMIT (89 * DEGREE)
// A rope can carry a player through the mist, but not through the ground.
#define LOWEST_SWING 2.0f

bool hook_footing(const hook_world_t *world, vec3_t place, vec3_t *feet) {
    hit_t hit;
    if (!collision_ray(world->collision, vec3_along(place, VEC3_UP, 1), (vec3_t){0, -1, 0}, 2,
                       HOOK_LAYER_SOLID, &hit))
        return false;
    *feet = vec3_along(hit.point, VEC3_UP, COLLISION_SKIN);
    return body_can_stand(&hit);
}

static int32_t fade_ticks(const hook_tuning_t *tuning) {
    return maths_round(tuning->respawn_delay * TICK_RATE);
}

float hook_player_fade(const hook_player_t *player, const hook_tuning_t *tuning) {
    float whole = (float)fade_ticks(tuning);
    return player->falling ? 1 - (player->falling - 1) / whole : player->waking / whole;
}

void hook_player_start(hook_player_t *player, const hook_world_t *world) {
    const checkpoint_t *checkpoint = &world->level->checkpoints.items[player->checkpoint];
    *player = (hook_player_t){.yaw = maths_wrap(checkpoint->yaw * DEGREE),
                              .buttons = player->buttons,
                              .checkpoint = player->checkpoint,
                              .respawns = player->respawns};
    hook_footing(world, checkpoint->at, &player->body.feet);
}

static void respawn(hook_player_t *player, const hook_world_t *world, event_list_t *events) {
    hook_player_start(player, world);
    player->respawns++;
    player->waking = fade_ticks(world->tuning);
    event_emit(events, (event_t){HOOK_EVENT_RESPAWN, player->checkpoint, player->body.feet});
}

static void begin_fall(hook_player_t *player, const hook_world_t *world, event_list_t *events) {
    for (int side = 0; side < HOOK_HANDS; side++)
        hook_hand_let_go(player, side, events);
    player->falling = fade_ticks(world->tuning);
    event_emit(events, (event_t){HOOK_EVENT_FALL, player->checkpoint, player->body.feet});
}

static void look(hook_player_t *player, const input_t *input) {
    player->yaw = maths_wrap(player->yaw + input_turn(input, AXIS_YAW));
    player->pitch =
        clampf(player->pitch + input_turn(input, AXIS_PITCH), -PITCH_LIMIT, PITCH_LIMIT);
}

void hook_player_step(hook_player_t *player, const hook_world_t *world, const input_t *input,
                      event_list_t *events) {
    uint32_t pressed = player->falling ? 0 : input->buttons & ~player->buttons;
    look(player, input);
    for (int side = 0; side < HOOK_HANDS; side++)
        hook_hand_step(player, side, world, pressed & HOOK_BUTTON_FIRE << side, events);
    player->jump_wish =
        pressed & HOOK_BUTTON_JUMP ? JUMP_PATIENCE : player->jump_wish - (player->jump_wish > 0);
    hook_move(player, world, input, events);
    player->buttons = input->buttons;
    player->waking -= player->waking > 0;

    float lowest = hook_roped(player) ? LOWEST_SWING : world->level->fall_height;
    if (player->falling) {
        if (--player->falling == 0)
            respawn(player, world, events);
    } else if (player->body.feet.y < lowest || pressed & HOOK_BUTTON_RESPAWN) {
        begin_fall(player, world, events);
    } else {
        player->checkpoint = course_advance(&world->level->checkpoints, player->checkpoint,
                                            player->body.feet, player->airborne == 0, events);
    }
}
