#include "games/hook/pilot_move.h"

enum {
    FIRE_PATIENCE = 4 * TICK_RATE,
    GO_PATIENCE = 20 * TICK_RATE,
};

// The share of the angle still to turn that is turned in a second, so that a turn eases to its end.
#define TURN_EAGERNESS 22.0f
#define AIMED (3.5f * DEGREE)
#define ARRIVED 1.2f

static int16_t to_turn_axis(float angle) {
    return (int16_t)maths_round(angle * (TURN_FULL / TAU));
}

// Returns the angle that was still to turn.
static float turn(input_t *input, const hook_player_t *player, float yaw, float pitch,
                  const skill_t *skill) {
    vec3_t error = {maths_wrap(yaw - player->seat.yaw), pitch - player->seat.pitch, 0};
    vec3_t speed = vec3_limit(vec3_scale(error, TURN_EAGERNESS), skill->turn_speed * DEGREE);
    input->axes[AXIS_YAW] = to_turn_axis(speed.x * TICK_SECONDS);
    input->axes[AXIS_PITCH] = to_turn_axis(speed.y * TICK_SECONDS);
    return vec3_length(error);
}

// Eyes rest on where it is going, a little above, and turn there without haste.
static void gaze(input_t *input, const hook_player_t *player, vec3_t place, const skill_t *skill) {
    vec3_t way = vec3_sub(vec3_along(place, VEC3_UP, 5), hook_eye(player));
    if (vec3_length(vec3_flat(way)) < 6)
        way = vec3_from_angles(player->seat.yaw, 0);
    float yaw = maths_wrap(vec3_yaw(way) - player->seat.yaw),
          pitch = clampf(vec3_pitch(way), -0.5f, 0.3f);
    turn(input, player, player->seat.yaw + yaw / 6, lerpf(player->seat.pitch, pitch, 1.0f / 6),
         skill);
}

static void push(input_t *input, const hook_player_t *player, vec3_t wish) {
    vec3_t ahead = {-maths_sin(player->seat.yaw), 0, -maths_cos(player->seat.yaw)};
    input->axes[AXIS_FORWARD] = (int16_t)maths_round(vec3_dot(wish, ahead) * STICK_FULL);
    input->axes[AXIS_RIGHT] =
        (int16_t)maths_round(vec3_dot(wish, vec3_cross(ahead, VEC3_UP)) * STICK_FULL);
}

static vec3_t aim_of(const move_t *move, const hook_player_t *player, const hook_world_t *world) {
    return vec3_add(move->aim, hook_grip_swing(player, world, move->grip - 1).offset);
}

static void run_toward(input_t *input, const hook_player_t *player, vec3_t place, gait_t gait,
                       const hook_world_t *world) {
    vec3_t way = vec3_unit(vec3_flat(vec3_sub(place, player->body.feet))), floor;
    bool edge =
        (gait == GAIT_STOP || gait == GAIT_LEAP) && player->airborne == 0 &&
        !hook_footing(world, player,
                      vec3_along(player->body.feet, way, gait == GAIT_STOP ? 1 : 0.3f), &floor);
    if (gait == GAIT_STAND || (gait == GAIT_STOP && edge))
        return;
    push(input, player, way);
    if (edge)
        input->buttons |= HOOK_BUTTON_JUMP & ~player->buttons;
}

bool move_landing(const hook_player_t *player, const hook_world_t *world, vec3_t place,
                  vec3_t *landing) {
    vec3_t feet = player->body.feet, velocity = hook_player_velocity(player, world);
    float gravity = world->tuning->gravity;
    float squared = velocity.y * velocity.y + 2 * gravity * (feet.y - place.y);
    float seconds = (velocity.y + sqrtf(maxf(squared, 0))) / gravity;
    *landing = vec3_along(feet, velocity, seconds);
    landing->y = place.y;
    return squared >= 0 && seconds > 0;
}

bool move_in_wind(const hook_player_t *player, const hook_world_t *world) {
    vec3_t force = hook_wind_force(player, world, hook_hip(player), (vec3_t){0});
    return vec3_dot(force, force) > 0;
}

static void go(input_t *input, const hook_player_t *player, const move_t *move,
               const hook_world_t *world) {
    vec3_t aim = aim_of(move, player, world), landing;
    gaze(input, player, aim, &world->tuning->base.autopilot);
    if (player->airborne > 0 && !move_in_wind(player, world) &&
        move_landing(player, world, aim, &landing))
        push(input, player, vec3_limit(vec3_scale(vec3_sub(aim, landing), 0.5f), 1));
    else
        run_toward(input, player, aim, move->gait, world);
}

static bool is_fogged(const hook_level_t *level, vec3_t eye, vec3_t way) {
    enum { SAMPLES = 12 };
    for (int i = 0; i < level->fogs.count; i++)
        for (int sample = 0; sample <= SAMPLES; sample++) {
            float depth = hook_zone_depth(&level->fogs.items[i],
                                          vec3_along(eye, way, (float)sample / SAMPLES));
            if (depth > 0)
                return true;
            if (-depth > vec3_length(way))
                break;
        }
    return false;
}

// Of all but the grip `kept`, from 1. Returns whether both hands are free.
static bool let_go(input_t *input, const hook_player_t *player, int kept) {
    for (int side = 0; side < HOOK_HANDS; side++)
        if (hook_holds(player, side) && player->hands[side].shot.grip != kept - 1)
            input->buttons |= HOOK_BUTTON_FIRE << side & ~player->buttons;
    return !hook_roped(player);
}

// The hand on the target's side, unless it is busy.
static int choose_hand(const hook_player_t *player, vec3_t aim, vec3_t goal) {
    vec3_t feet = player->body.feet;
    int side = vec3_cross(vec3_sub(goal, feet), vec3_sub(aim, feet)).y > 0 ? HOOK_LEFT : HOOK_RIGHT;
    return player->hands[side].phase == HOOK_IDLE || hook_holds(player, !side) ? side : !side;
}

static void take_aim(input_t *input, const move_t *move, try_t *try, const hook_player_t *player,
                     const outlook_t *outlook) {
    const hook_world_t *world = outlook->world;
    bool free = move->kind == MOVE_JOIN || let_go(input, player, 0);
    vec3_t aim = aim_of(move, player, world), way = vec3_sub(aim, hook_eye(player));
    // It leads the target by as much as its easing lags.
    vec3_t closing = vec3_sub(hook_player_velocity(player, world),
                              hook_grip_swing(player, world, move->grip - 1).velocity);
    vec3_t led = vec3_along(way, closing, -1 / TURN_EAGERNESS);
    float pitch = clampf(vec3_pitch(led) + try->slip.pitch, -88 * DEGREE, 88 * DEGREE);
    float left =
        turn(input, player, vec3_yaw(led) + try->slip.yaw, pitch, &world->tuning->base.autopilot);
    try->seen = is_fogged(world->level, hook_eye(player), way) ? 0 : try->seen + 1;
    bool aimed = left <= AIMED / 2 + vec3_distance(vec3_unit(led), vec3_unit(way)) &&
                 vec3_length(way) <= world->tuning->hook_range;
    if (!free || !aimed || try->seen < outlook->delay || try->ticks < move->wait + try->slip.wait)
        return;
    try->side = choose_hand(player, aim, outlook->goal);
    input->buttons |= HOOK_BUTTON_FIRE << try->side & ~player->buttons;
    try->fired = input->buttons & HOOK_BUTTON_FIRE << try->side;
}

static void hold_on(input_t *input, const move_t *move, const try_t *try,
                    const hook_player_t *player, const outlook_t *outlook) {
    int reeled = try->held - move->reel_from - try->slip.reel_from;
    gaze(input, player, outlook->goal, &outlook->world->tuning->base.autopilot);
    if (reeled < 0 || reeled >= move->reel_ticks)
        return;
    for (int side = 0; side < HOOK_HANDS; side++)
        if (hook_holds(player, side))
            input->buttons |= HOOK_BUTTON_REEL << side;
}

static bool is_walk(const move_t *move) {
    return move->kind == MOVE_GO || move->kind == MOVE_BOARD;
}

input_t move_input(const move_t *move, try_t *try, const hook_player_t *player,
                   const outlook_t *outlook) {
    input_t input = {0};
    if (is_walk(move)) {
        let_go(&input, player, move->kind == MOVE_BOARD ? move->grip : 0);
        go(&input, player, move, outlook->world);
        return input;
    }
    if (move->kind == MOVE_HOLD || try->fired)
        hold_on(&input, move, try, player, outlook);
    else
        take_aim(&input, move, try, player, outlook);
    bool toward_aim = move->kind != MOVE_HOLD && (!try->fired || player->airborne == 0);
    run_toward(&input, player, toward_aim ? aim_of(move, player, outlook->world) : outlook->goal,
               move->gait, outlook->world);
    return input;
}

// Once a hook has held, the move goes on even if a vine lets go of it.
try_status_t move_judge(const move_t *move, try_t *try, const hook_player_t *player,
                        const hook_world_t *world) {
    try->ticks++;
    if (player->falling)
        return TRY_FAILED;
    if (is_walk(move) && move->hold == 0) {
        if (player->airborne == 0 &&
            vec3_distance(player->body.feet, aim_of(move, player, world)) < ARRIVED)
            return TRY_DONE;
        return try->ticks > GO_PATIENCE ? TRY_FAILED : TRY_GOING;
    }
    if (!is_walk(move) && move->kind != MOVE_HOLD && try->held == 0) {
        if (try->ticks > move->wait + FIRE_PATIENCE)
            return TRY_FAILED;
        if (!try->fired)
            return TRY_GOING;
        if (!hook_holds(player, try->side))
            return player->hands[try->side].phase == HOOK_FLYING ? TRY_GOING : TRY_MISSED;
    }
    return ++try->held >= move->hold + try->slip.hold ? TRY_DONE : TRY_GOING;
}

try_status_t move_imagine(const move_t *move, try_t *try, hook_player_t *copy,
                          const outlook_t *outlook) {
    event_list_t events;
    events.count = 0;
    input_t input = move_input(move, try, copy, outlook);
    hook_player_step(copy, outlook->world, &input, &events);
    return move_judge(move, try, copy, outlook->world);
}
