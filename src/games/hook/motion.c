// How the player moves: walking, jumping, flying and swinging.
#include "games/hook/player.h"

// A jump still counts this long after the edge, as players expect.
enum { EDGE_GRACE = TICK_RATE / 10 };

#define STEP_LENGTH 2.1f
#define NOTICED_IMPACT 2.0f
#define THROW_STRAIGHTENING 4.0f // The share of speed lost in a second.

const body_shape_t hook_shape = {.radius = 0.4f, .height = 1.8f, .layers = HOOK_LAYER_SOLID};

static vec3_t wished_direction(const hook_player_t *player, const input_t *input) {
    if (!input->axes[AXIS_RIGHT] && !input->axes[AXIS_FORWARD])
        return (vec3_t){0};
    vec3_t ahead = seat_heading(&player->seat);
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
        event_emit(events, (event_t){HOOK_EVENT_STEP, player->material, player->body.feet, !foot});
}

static void jump(hook_player_t *player, const hook_tuning_t *tuning, event_list_t *events) {
    if (!player->jump_wish || player->airborne >= EDGE_GRACE)
        return;
    player->body.velocity.y = maxf(player->body.velocity.y, tuning->jump_speed);
    player->jump_wish = 0;
    player->airborne = EDGE_GRACE;
    event_emit(events, (event_t){HOOK_EVENT_JUMP, player->material, player->body.feet});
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

static contact_t slide_on(hook_player_t *player, const hook_world_t *world) {
    space_t space;
    hook_body_space(player, world, player->body.feet, &space);
    player->body.velocity = vec3_limit(player->body.velocity, world->tuning->top_speed);
    return body_move(&player->body, &hook_shape, &space, TICK_SECONDS);
}

// Half a kick, the move, and half a kick: exact in free flight, and true to a pendulum's period.
static contact_t integrate(hook_player_t *player, const hook_world_t *world, hook_tether_t *tether,
                           vec3_t acceleration) {
    body_t *body = &player->body;
    vec3_t step =
        vec3_scale(vec3_along(body->velocity, acceleration, TICK_SECONDS / 2), TICK_SECONDS);
    body->velocity =
        vec3_scale(ropes_limit_step(&tether->ropes, hook_hip(player), step), TICK_RATE);
    contact_t contact = slide_on(player, world);
    hook_tether_keep(tether, player);
    if (!contact.floor)
        body->velocity = vec3_along(body->velocity, acceleration, TICK_SECONDS / 2);
    body->velocity = ropes_limit_velocity(&tether->ropes, hook_hip(player), body->velocity);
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

// Stepping on or off a platform changes what the body's velocity is measured from.
static void change_floor(hook_player_t *player, const hook_world_t *world,
                         const contact_t *contact) {
    int grip = contact->floor ? contact->underfoot.tag : -1;
    int riding = grip >= hook_first_ferry(world) ? grip + 1 : 0;
    if (contact->floor)
        player->material = (int32_t)hook_material(contact->underfoot);
    if (riding == player->riding)
        return;
    vec3_t velocity = hook_player_velocity(player, world);
    player->riding = riding;
    player->body.velocity =
        riding ? vec3_flat(vec3_sub(velocity, hook_grip_swing(player, world, grip).velocity))
               : velocity;
}

static void feel(hook_player_t *player, const hook_world_t *world, const contact_t *contact,
                 event_list_t *events) {
    int material = (int)hook_material(contact->hit.surface);
    bool landing = contact->floor && player->airborne > 0;
    if (contact->speed > NOTICED_IMPACT && !body_can_stand(&contact->hit))
        event_emit(events,
                   (event_t){HOOK_EVENT_BUMP, material, contact->hit.point, contact->speed});
    else if (contact->speed > NOTICED_IMPACT && landing)
        event_emit(events, (event_t){HOOK_EVENT_LAND, material, player->body.feet, contact->speed});
    player->airborne = contact->floor ? 0 : player->airborne + 1;
    change_floor(player, world, contact);
    player->body.velocity = vec3_limit(player->body.velocity, world->tuning->top_speed);
}

// The seat follows a swing from the middle of the anchors.
static void swing_seat(hook_player_t *player, const hook_world_t *world, const ropes_t *ropes) {
    vec3_t to_anchor = {0};
    for (int i = 0; i < ropes->count && player->airborne; i++)
        to_anchor = vec3_along(to_anchor, vec3_sub(ropes->items[i].anchor, hook_hip(player)),
                               1.0f / ropes->count);
    seat_swing(&player->seat, &world->tuning->camera, to_anchor, player->body.velocity);
}

void hook_move(hook_player_t *player, const hook_world_t *world, const input_t *input,
               event_list_t *events) {
    const hook_tuning_t *tuning = world->tuning;
    jump(player, tuning, events);
    hook_tether_t tether = hook_tether_take(player, world, input->buttons, events);
    vec3_t wish = wished_direction(player, input), acceleration = {0, -tuning->gravity, 0};
    acceleration = vec3_add(acceleration, hook_tether_drag(&tether, player, tuning));
    // A platform's rider stands in its lee.
    if (!player->riding)
        acceleration = vec3_add(
            acceleration, hook_wind_force(player, world, hook_hip(player), player->body.velocity));
    if (player->airborne == 0 && !tether.reeling)
        walk(player, tuning, wish, events);
    else
        acceleration = vec3_add(acceleration, air_acceleration(player, tuning, wish));

    body_t before = player->body;
    contact_t contact = integrate(player, world, &tether, acceleration);
    if (tether.ropes.count > 0 && !tether.reeling && !tether.drifting && !player->riding)
        balance_energy(&player->body, before, acceleration,
                       contact.speed > 0 ? 0 : tuning->rope_catch);
    feel(player, world, &contact, events);
    swing_seat(player, world, &tether.ropes);
}

// The player goes with the bulb, and whatever speed they had across its path dies away.
void hook_move_thrown(hook_player_t *player, const hook_world_t *world,
                      const hook_vine_state_t *vine, event_list_t *events) {
    vec3_t across = vec3_reject(hook_player_velocity(player, world), vec3_unit(vine->thrust));
    player->riding = 0;
    player->body.velocity =
        vec3_along(vine->bulb.velocity, across, 1 - THROW_STRAIGHTENING * TICK_SECONDS);
    contact_t contact = slide_on(player, world);
    hook_tether_t none = {0};
    hook_tether_keep(&none, player);
    feel(player, world, &contact, events);
    swing_seat(player, world, &none.ropes);
}
