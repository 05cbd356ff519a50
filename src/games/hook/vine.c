// A vine rests, is stretched while its hook is reeled, throws when the reel is let go, and settles.
#include "games/hook/player.h"

// With less stretch than this, letting go of the reel throws nobody.
#define LEAST_STRETCH 1.5f
// The bulb comes no nearer to the player.
#define NEAREST_BULB 3.5f
// Left in the rope as it follows the bulb, so that it does not drag a standing player.
#define SPARE_ROPE 0.1f
// Of a loose bulb, in 1/s² and 1/s.
#define SPRING 30.0f
#define DAMPING 6.0f

// A vine, and the hand that holds it.
typedef struct {
    hook_player_t *player;
    const hook_tuning_t *tuning;
    const hook_vine_t *vine;
    hook_vine_state_t *state;
    int side;
    event_list_t *events;
} hold_t;

static void place_bulb(const hold_t *hold, vec3_t offset) {
    hold->state->bulb.offset = offset;
    hold->player->hands[hold->side].tip = vec3_add(hold->vine->at, offset);
}

// At full stretch the bulb still follows the player round, so that they can choose their line.
static void stretch(const hold_t *hold) {
    hook_hand_t *hand = &hold->player->hands[hold->side];
    vec3_t hip = hook_hip(hold->player), way = vec3_sub(hip, hand->tip),
           before = hold->state->bulb.offset;
    float step = clampf(vec3_length(way) - NEAREST_BULB, 0, hold->tuning->vine_draw * TICK_SECONDS);
    place_bulb(hold, vec3_limit(vec3_along(before, vec3_unit(way), step), hold->vine->stretch));
    hand->length = minf(vec3_distance(hip, hand->tip) + SPARE_ROPE, hand->length);

    float haul = (vec3_length(hold->state->bulb.offset) - vec3_length(before)) * TICK_RATE;
    haul = haul > 0.1f * hold->tuning->vine_draw ? haul : 0;
    if ((haul > 0) != (hand->haul > 0))
        event_emit(hold->events,
                   (event_t){haul > 0 ? HOOK_EVENT_REEL : HOOK_EVENT_TAUT, hold->side, hand->tip});
    hand->haul = haul;
}

// An even push over the length of the stretch gives a speed in proportion to it.
static void begin_throw(const hold_t *hold) {
    hook_hand_t *hand = &hold->player->hands[hold->side];
    float power = hold->tuning->vine_power;
    hold->state->phase = HOOK_VINE_THROWING;
    hold->state->thrust = vec3_scale(hold->state->bulb.offset, -power * power / 2);
    hand->haul = 0;
    hook_hand_let_go(hold->player, !hold->side, hold->events);
    event_emit(hold->events, (event_t){HOOK_EVENT_FLING, hold->side, hand->tip,
                                       power * vec3_length(hold->state->bulb.offset)});
}

// The hook lets go by itself as the bulb passes its rest.
static void carry_throw(const hold_t *hold) {
    hook_swing_t *bulb = &hold->state->bulb;
    bulb->velocity = vec3_along(bulb->velocity, hold->state->thrust, TICK_SECONDS);
    place_bulb(hold, vec3_along(bulb->offset, bulb->velocity, TICK_SECONDS));
    if (vec3_dot(bulb->offset, hold->state->thrust) >= 0)
        hook_hand_let_go(hold->player, hold->side, hold->events);
}

static void work(const hold_t *hold, uint32_t buttons) {
    hook_vine_state_t *state = hold->state;
    if (state->phase == HOOK_VINE_THROWING) {
        carry_throw(hold);
        return;
    }
    state->phase = HOOK_VINE_HELD;
    state->bulb.velocity = (vec3_t){0};
    if (buttons & HOOK_BUTTON_REEL << hold->side)
        stretch(hold);
    else if (vec3_length(state->bulb.offset) >= LEAST_STRETCH)
        begin_throw(hold);
    else
        hold->player->hands[hold->side].haul = 0;
}

static void settle(hook_vine_state_t *state) {
    hook_swing_t *bulb = &state->bulb;
    vec3_t pull = vec3_along(vec3_scale(bulb->offset, -SPRING), bulb->velocity, -DAMPING);
    state->phase = HOOK_VINE_SETTLING;
    bulb->velocity = vec3_along(bulb->velocity, pull, TICK_SECONDS);
    bulb->offset = vec3_along(bulb->offset, bulb->velocity, TICK_SECONDS);
    if (vec3_length(bulb->offset) < 0.05f && vec3_length(bulb->velocity) < 0.3f)
        *state = (hook_vine_state_t){HOOK_VINE_REST};
}

const hook_vine_state_t *hook_vines_step(hook_player_t *player, const hook_world_t *world,
                                         uint32_t buttons, event_list_t *events) {
    const hook_vine_state_t *thrower = NULL;
    uint32_t held = 0;
    for (int side = 0; side < HOOK_HANDS; side++) {
        const hook_grip_t *grip = hook_hand_grip(player, world, side, HOOK_VINE);
        if (!grip)
            continue;
        hook_vine_state_t *state = &player->vines[grip->index];
        work(&(hold_t){player, world->tuning, &world->level->vines.items[grip->index], state, side,
                       events},
             buttons);
        held |= 1u << grip->index;
        thrower = state->phase == HOOK_VINE_THROWING ? state : thrower;
    }
    player->moved |= held;
    for (int i = 0; i < world->level->vines.count; i++)
        if (player->vines[i].phase != HOOK_VINE_REST && !(held & 1u << i))
            settle(&player->vines[i]);
    return thrower;
}
