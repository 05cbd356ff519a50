#include "games/hook/player.h"

enum { JUMP_PATIENCE = TICK_RATE / 10 };

// A rope can carry a player through the mist, but not through the ground.
#define LOWEST_SWING 2.0f

static int32_t fade_ticks(const hook_tuning_t *tuning) {
    return maths_round(tuning->respawn_delay * TICK_RATE);
}

float hook_player_fade(const hook_player_t *player, const hook_world_t *world) {
    const course_t *course = &world->level->checkpoints;
    const checkpoint_t *finish = &course->items[course->count - 1];
    float whole = (float)fade_ticks(world->tuning);
    float fade =
        player->falling ? 1 - (player->falling - 1) / whole : minf(player->waking / whole, 1);
    float away = vec3_distance(player->body.feet, finish->at) / finish->radius;
    return finish->airborne ? maxf(fade, smoothstep(1.7f, 1.1f, away)) : fade;
}

// Vines and platforms start again too, so that no crossing can be spoilt.
void hook_player_start(hook_player_t *player, const hook_world_t *world) {
    const checkpoint_t *checkpoint = &world->level->checkpoints.items[player->checkpoint];
    *player = (hook_player_t){
        .seat = {.yaw = maths_wrap(checkpoint->yaw * DEGREE)},
        .buttons = player->buttons,
        .checkpoint = player->checkpoint,
        .respawns = player->respawns,
        .tick = player->tick,
        .diaries = player->diaries,
        .diary = player->diary,
        .diary_tick = player->diary_tick,
    };
    hook_footing(world, NULL, checkpoint->at, &player->body.feet);
}

static void respawn(hook_player_t *player, const hook_world_t *world, const input_t *input,
                    event_list_t *events) {
    hook_player_start(player, world);
    seat_look(&player->seat, input);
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

static void find_diaries(hook_player_t *player, const hook_level_t *level, event_list_t *events) {
    for (int i = 0; i < level->diaries.count; i++) {
        vec3_t place = level->diaries.items[i].at;
        if (player->diaries & 1 << i || vec3_distance(player->body.feet, place) > HOOK_DIARY_REACH)
            continue;
        player->diaries |= 1 << i;
        player->diary = i + 1;
        player->diary_tick = (int32_t)player->tick;
        event_emit(events, (event_t){HOOK_EVENT_DIARY, i, place});
    }
}

static void act(hook_player_t *player, const hook_world_t *world, const input_t *input,
                uint32_t pressed, event_list_t *events) {
    seat_look(&player->seat, input);
    hook_platforms_step(player, world, input->buttons, events);
    for (int side = 0; side < HOOK_HANDS; side++)
        hook_hand_step(player, side, world, pressed & HOOK_BUTTON_FIRE << side, events);
    player->jump_wish =
        pressed & HOOK_BUTTON_JUMP ? JUMP_PATIENCE : player->jump_wish - (player->jump_wish > 0);
    const hook_vine_state_t *thrower = hook_vines_step(player, world, input->buttons, events);
    if (thrower)
        hook_move_thrown(player, world, thrower, events);
    else
        hook_move(player, world, input, events);
    hook_platforms_cut(player, world, events);
}

void hook_player_step(hook_player_t *player, const hook_world_t *world, const input_t *input,
                      event_list_t *events) {
    const hook_level_t *level = world->level;
    uint32_t pressed = player->falling ? 0 : input->buttons & ~player->buttons;
    player->tick++;
    act(player, world, input, pressed, events);
    player->buttons = input->buttons;
    player->waking -= player->waking > 0;
    find_diaries(player, level, events);

    float lowest = hook_roped(player) ? LOWEST_SWING : level->fall_height;
    if (player->falling) {
        if (--player->falling == 0)
            respawn(player, world, input, events);
    } else if (player->body.feet.y < lowest || pressed & HOOK_BUTTON_RESPAWN) {
        begin_fall(player, world, events);
    } else {
        player->checkpoint = course_advance(&level->checkpoints, player->checkpoint,
                                            player->body.feet, player->airborne == 0, events);
    }
}
