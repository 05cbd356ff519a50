// How the player moves: walking, jumping, flying, swinging and reeling.
#include "games/hook/player.h"
#include "sim/rope.h"

// A jump still counts this long after the edge, as players expect.
enum { EDGE_GRACE = TICK_RATE / 10 };

#define STEP_LENGTH 2.1f
#define NOTICED_IMPACT 2.0f
#define REEL_BRAKE 7.0f // The share of speed lost in a second.
// Two ropes keep this much longer than the gap between their anchors: a straight pair would pull
// without limit.
#define PAIR_SAG 1.04f

static const body_shape_t shape = {.radius = 0.4f, .height = 1.8f, .layers = HOOK_LAYER_SOLID};

static vec3_t wished_direction(const hook_player_t *player, const input_t *input) {
    if (!input->axes[AXIS_RIGHT] && !input->axes[AXIS_FORWARD])
        return (vec3_t){0};
    vec3_t ahead = {-maths_sin(player->yaw), 0, -maths_cos(player->yaw)};
    vec3_t forward = vec3_scale(ahead, input_stick(input, AXIS_FORWARD));
    return vec3_limit(
        vec3_along(forward, vec3_cross(ahead, VEC3_UP), input_stick(input, AXIS_RIGHT)), 1);
}

static void walk(hook_player_t *player, const hook_tuning_t *tuning, vec3_t wish,
                 event_list_t *events) {
    vec3_t *velocity = &player->body.velocity;
    vec3_t change = vec3_sub(vec3_scale(wish, tuning->walk_speed), vec3_flat(*velocity));
    *velocity = vec3_add(*velocity, vec3_limit(change, tuning->walk_grip * TICK_SECONDS));

    int foot = player->stride >= STEP_LENGTH;
    player->stride += minf(vec3_length(vec3_flat(*velocity)), tuning->walk_speed) * TICK_SECONDS;
    if (player->stride >= 2 * STEP_LENGTH)
        player->stride = 0;
    if (foot != (player->stride >= STEP_LENGTH))
        event_emit(events, (event_t){HOOK_EVENT_STEP, !foot, player->body.feet});
}

static void jump(hook_player_t *player, const hook_tuning_t *tuning, event_list_t *events) {
    if (!player->jump_wish || player->airborne >= EDGE_GRACE)
        return;
    player->body.velocity.y = maxf(player->body.velocity.y, tuning->jump_speed);
    player->jump_wish = 0;
    player->airborne = EDGE_GRACE;
    event_emit(events, (event_t){HOOK_EVENT_JUMP, 0, player->body.feet});
}

// Leaning starts a swing and corrects a landing, but adds nothing to a speed that is already high.
static vec3_t air_acceleration(const hook_player_t *player, const hook_tuning_t *tuning,
                               vec3_t wish) {
    vec3_t velocity = player->body.velocity;
    vec3_t acceleration = vec3_scale(velocity, -tuning->drag);
    if (vec3_dot(velocity, wish) < tuning->walk_speed)
        acceleration = vec3_along(acceleration, wish, tuning->air_control);
    return acceleration;
}

// The least length that reeling may leave a hand's rope in this tick.
static float shortest_rope(const hook_player_t *player, int side) {
    const hook_hand_t *own = &player->hands[side], *other = &player->hands[!side];
    if (!hook_holds(player, !side))
        return HOOK_SHORTEST_ROPE;
    float spare = own->length + other->length - vec3_distance(own->tip, other->tip) * PAIR_SAG;
    return maxf(own->length - maxf(spare, 0) / 2, HOOK_SHORTEST_ROPE);
}

// The reel takes up slack at once, and gains speed from whatever the player already has toward the
// anchor, so it never winds up against something in the way.
static rope_t reel(const hook_player_t *player, int side, const hook_tuning_t *tuning) {
    const hook_hand_t *hand = &player->hands[side];
    vec3_t inward = vec3_sub(hand->tip, hook_hip(player));
    float distance = minf(vec3_length(inward), hand->length);
    float closing = maxf(vec3_dot(player->body.velocity, vec3_unit(inward)), 0);
    float haul = minf(closing + tuning->reel_acceleration * TICK_SECONDS, tuning->reel_speed);
    float length = maxf(distance - haul * TICK_SECONDS, shortest_rope(player, side));
    return (rope_t){hand->tip, length, length > distance - haul * TICK_SECONDS ? 0 : haul};
}

static ropes_t take_ropes(hook_player_t *player, const hook_tuning_t *tuning, uint32_t buttons,
                          event_list_t *events) {
    ropes_t ropes = {0};
    for (int side = 0; side < HOOK_HANDS; side++) {
        hook_hand_t *hand = &player->hands[side];
        if (!hook_holds(player, side))
            continue;
        rope_t rope = buttons & HOOK_BUTTON_REEL << side ? reel(player, side, tuning)
                                                         : (rope_t){hand->tip, hand->length, 0};
        if (rope.haul > 0 && hand->haul == 0)
            event_emit(events, (event_t){HOOK_EVENT_REEL, side, hand->tip});
        hand->haul = rope.haul;
        ropes.items[ropes.count++] = rope;
    }
    return ropes;
}

// A rope shortens only as far as the player really came.
static void keep_ropes(hook_player_t *player, ropes_t *ropes) {
    rope_t *rope = ropes->items;
    for (int side = 0; side < HOOK_HANDS; side++) {
        hook_hand_t *hand = &player->hands[side];
        if (!hook_holds(player, side))
            continue;
        float distance = vec3_distance(hook_hip(player), hand->tip);
        if (distance > rope->length + COLLISION_SKIN / 10)
            rope->haul = 0;
        hand->length = rope->length = clampf(distance, rope->length, hand->length);
        rope++;
    }
}

// A shortening rope would whirl the player round its anchor ever faster, as a skater spins. This
// cancels that gain, and takes a little more.
static vec3_t straightening(const hook_player_t *player, const ropes_t *ropes,
                            const hook_tuning_t *tuning) {
    vec3_t pull = {0};
    float whirl = 0;
    for (int i = 0; i < ropes->count; i++) {
        const rope_t *rope = &ropes->items[i];
        if (rope->haul > 0)
            pull = vec3_add(pull, vec3_unit(vec3_sub(rope->anchor, hook_hip(player))));
        whirl = maxf(whirl, rope->haul / rope->length);
    }
    return vec3_scale(vec3_reject(player->body.velocity, vec3_unit(pull)),
                      -tuning->reel_straightening - whirl);
}

// A reel that is held at the end of its rope brings the player to rest, once they are past the
// anchor and the chance of a fling is gone.
static vec3_t braking(const hook_player_t *player, uint32_t buttons) {
    for (int side = 0; side < HOOK_HANDS; side++) {
        const hook_hand_t *hand = &player->hands[side];
        vec3_t inward = vec3_sub(hand->tip, hook_hip(player));
        if (hook_holds(player, side) && buttons & HOOK_BUTTON_REEL << side && hand->haul == 0 &&
            vec3_length(inward) > hand->length - COLLISION_SKIN)
            return vec3_scale(player->body.velocity, -REEL_BRAKE);
    }
    return (vec3_t){0};
}

// Half a kick, the move, and half a kick: exact in free flight, and true to a pendulum's period.
static contact_t integrate(hook_player_t *player, const hook_world_t *world, ropes_t *ropes,
                           vec3_t acceleration) {
    body_t *body = &player->body;
    vec3_t step =
        vec3_scale(vec3_along(body->velocity, acceleration, TICK_SECONDS / 2), TICK_SECONDS);
    step = ropes_limit_step(ropes, hook_hip(player), step);
    body->velocity = vec3_limit(vec3_scale(step, TICK_RATE), world->tuning->top_speed);
    contact_t contact = body_move(body, &shape, world->collision, TICK_SECONDS);
    keep_ropes(player, ropes);
    if (!contact.floor)
        body->velocity = vec3_along(body->velocity, acceleration, TICK_SECONDS / 2);
    body->velocity = ropes_limit_velocity(ropes, hook_hip(player), body->velocity);
    return contact;
}

// An idle rope does no work, so the body may have at most the speed that its move has earned, and
// whatever rounding has added goes again. Of what the snap of a slack rope took, a share is turned
// along the swing: more for a glancing snap, and none for a drop straight down.
static void balance_energy(body_t *body, body_t before, vec3_t acceleration, float share) {
    float work = vec3_dot(acceleration, vec3_sub(body->feet, before.feet));
    float earned = sqrtf(maxf(vec3_dot(before.velocity, before.velocity) + 2 * work, 0));
    float speed = vec3_length(body->velocity);
    if (speed < earned)
        body->velocity = vec3_scale(body->velocity, 1 + share * (1 - speed / earned));
    else
        body->velocity = vec3_limit(body->velocity, earned);
}

static void feel(hook_player_t *player, const contact_t *contact, event_list_t *events) {
    bool landing = contact->floor && player->airborne > 0;
    if (contact->speed > NOTICED_IMPACT && !body_can_stand(&contact->hit))
        event_emit(events, (event_t){HOOK_EVENT_BUMP, 0, contact->hit.point, contact->speed});
    else if (contact->speed > NOTICED_IMPACT && landing)
        event_emit(events, (event_t){HOOK_EVENT_LAND, 0, player->body.feet, contact->speed});
    player->airborne = contact->floor ? 0 : player->airborne + 1;
}

void hook_move(hook_player_t *player, const hook_world_t *world, const input_t *input,
               event_list_t *events) {
    const hook_tuning_t *tuning = world->tuning;
    jump(player, tuning, events);
    ropes_t ropes = take_ropes(player, tuning, input->buttons, events);
    bool reeling = ropes.items[0].haul > 0 || ropes.items[1].haul > 0;
    vec3_t wish = wished_direction(player, input), acceleration = {0, -tuning->gravity, 0};
    if (reeling)
        acceleration = vec3_add(acceleration, straightening(player, &ropes, tuning));
    else
        acceleration = vec3_add(acceleration, braking(player, input->buttons));
    if (player->airborne == 0 && !reeling)
        walk(player, tuning, wish, events);
    else
        acceleration = vec3_add(acceleration, air_acceleration(player, tuning, wish));

    body_t before = player->body;
    contact_t contact = integrate(player, world, &ropes, acceleration);
    if (ropes.count > 0 && !reeling)
        balance_energy(&player->body, before, acceleration,
                       contact.speed > 0 ? 0 : tuning->rope_catch);
    player->body.velocity = vec3_limit(player->body.velocity, tuning->top_speed);
    feel(player, &contact, events);
}
