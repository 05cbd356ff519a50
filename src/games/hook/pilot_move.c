#include "games/hook/pilot_move.h"

enum {
    FIRE_PATIENCE = 4 * TICK_RATE,
    GO_PATIENCE = 15 * TICK_RATE,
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

static void run_toward(input_t *input, const hook_player_t *player, vec3_t place, gait_t gait,
                       const hook_world_t *world) {
    if (gait == GAIT_STAND)
        return;
    vec3_t way = vec3_unit(vec3_flat(vec3_sub(place, player->body.feet))), floor;
    push(input, player, way);
    if (gait == GAIT_LEAP && player->airborne == 0 &&
        !hook_footing(world, player, vec3_along(player->body.feet, way, 0.3f), &floor))
        input->buttons |= HOOK_BUTTON_JUMP & ~player->buttons;
}

bool move_landing(const hook_player_t *player, const hook_tuning_t *tuning, vec3_t place,
                  vec3_t *landing, float *seconds) {
    const body_t *body = &player->body;
    float squared =
        body->velocity.y * body->velocity.y + 2 * tuning->gravity * (body->feet.y - place.y);
    *seconds = (body->velocity.y + sqrtf(maxf(squared, 0))) / tuning->gravity;
    *landing = vec3_along(body->feet, body->velocity, *seconds);
    landing->y = place.y;
    return squared >= 0 && *seconds > 0;
}

static void go(input_t *input, const hook_player_t *player, const move_t *move,
               const hook_world_t *world) {
    vec3_t landing;
    float seconds;
    gaze(input, player, move->aim, &world->tuning->base.autopilot);
    if (player->airborne > 0 && move_landing(player, world->tuning, move->aim, &landing, &seconds))
        push(input, player, vec3_limit(vec3_scale(vec3_sub(move->aim, landing), 0.5f), 1));
    else
        run_toward(input, player, move->aim, move->gait, world);
}

// Returns whether both hands are free.
static bool let_go(input_t *input, const hook_player_t *player) {
    for (int side = 0; side < HOOK_HANDS; side++)
        if (hook_holds(player, side))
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
    const hook_tuning_t *tuning = outlook->world->tuning;
    bool free = move->kind == MOVE_JOIN || let_go(input, player);
    vec3_t way = vec3_sub(move->aim, hook_eye(player));
    // It leads the target by as much as its easing lags.
    vec3_t led = vec3_along(way, player->body.velocity, -1 / TURN_EAGERNESS);
    float pitch = clampf(vec3_pitch(led) + try->slip.pitch, -88 * DEGREE, 88 * DEGREE);
    float left = turn(input, player, vec3_yaw(led) + try->slip.yaw, pitch, &tuning->base.autopilot);
    float lead = vec3_distance(vec3_unit(led), vec3_unit(way));
    if (!free || try->ticks < move->wait + try->slip.wait || left > AIMED / 2 + lead ||
        vec3_length(way) > tuning->hook_range)
        return;
    try->side = choose_hand(player, move->aim, outlook->goal);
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

input_t move_input(const move_t *move, try_t *try, const hook_player_t *player,
                   const outlook_t *outlook) {
    input_t input = {0};
    if (move->kind == MOVE_GO) {
        let_go(&input, player);
        go(&input, player, move, outlook->world);
        return input;
    }
    if (move->kind == MOVE_HOLD || try->fired)
        hold_on(&input, move, try, player, outlook);
    else
        take_aim(&input, move, try, player, outlook);
    bool toward_aim = move->kind != MOVE_HOLD && (!try->fired || player->airborne == 0);
    run_toward(&input, player, toward_aim ? move->aim : outlook->goal, move->gait, outlook->world);
    return input;
}

try_status_t move_judge(const move_t *move, try_t *try, const hook_player_t *player) {
    try->ticks++;
    if (player->falling)
        return TRY_FAILED;
    if (move->kind == MOVE_GO) {
        if (player->airborne == 0 && vec3_distance(player->body.feet, move->aim) < ARRIVED)
            return TRY_DONE;
        return try->ticks > GO_PATIENCE ? TRY_FAILED : TRY_GOING;
    }
    if (move->kind != MOVE_HOLD) {
        if (!try->fired)
            return try->ticks > move->wait + FIRE_PATIENCE ? TRY_FAILED : TRY_GOING;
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
    return move_judge(move, try, copy);
}
