// From one level into the next. In the fog nobody can see the world turn, so the flight is lined up
// with the new level's start, and begun wherever it must be to come down there.
#include "games/hook/player.h"

#define DESCENT_SECONDS 1.3f
#define FASTEST_CLIMB 20.0f
#define BLIND_SECONDS 0.6f

bool hook_leave(const void *state, const void *world, arrival_t *out) {
    const hook_player_t *player = &((const hook_state_t *)state)->player;
    const course_t *course = &((const hook_world_t *)world)->level->checkpoints;
    vec3_t velocity = hook_player_velocity(player, world);
    *out = (arrival_t){{0, velocity.y, -vec3_length(vec3_flat(velocity))},
                       maths_wrap(player->seat.yaw - vec3_yaw(velocity)),
                       player->seat.pitch};
    return course->items[player->checkpoint].airborne;
}

// How far a free flight goes in that time.
static vec3_t flight(vec3_t velocity, const hook_tuning_t *tuning, float seconds, vec3_t *last) {
    vec3_t gone = {0};
    for (int tick = maths_round(seconds * TICK_RATE); tick > 0; tick--) {
        vec3_t acceleration = vec3_along((vec3_t){0, -tuning->gravity, 0}, velocity, -tuning->drag);
        gone = vec3_along(
            gone,
            vec3_limit(vec3_along(velocity, acceleration, TICK_SECONDS / 2), tuning->top_speed),
            TICK_SECONDS);
        velocity = vec3_limit(vec3_along(velocity, acceleration, TICK_SECONDS), tuning->top_speed);
    }
    *last = velocity;
    return gone;
}

void hook_arrive(void *state, const void *world, const arrival_t *arrival) {
    hook_player_t *player = &((hook_state_t *)state)->player;
    const hook_tuning_t *tuning = ((const hook_world_t *)world)->tuning;
    vec3_t velocity = quat_rotate(quat_from_axis(VEC3_UP, player->seat.yaw),
                                  vec3_limit(arrival->velocity, tuning->top_speed)),
           last;
    velocity.y = minf(velocity.y, FASTEST_CLIMB);
    // A steep climb must begin above the deck, or it would come up through it.
    float climb = maxf(velocity.y, 0) / tuning->gravity;
    float seconds = climb + maxf(DESCENT_SECONDS, climb + 0.3f);
    // The fastest flights are cut short, to keep within the approach that the forest leaves clear.
    seconds = minf(seconds,
                   maxf(HOOK_APPROACH / maxf(vec3_length(vec3_flat(velocity)), 1), seconds - 0.5f));
    vec3_t gone = flight(velocity, tuning, seconds, &last);
    // They land short by half of their slide.
    vec3_t slide =
        vec3_scale(vec3_flat(last), vec3_length(vec3_flat(last)) / (2 * tuning->walk_grip));
    player->body = (body_t){vec3_sub(player->body.feet, vec3_along(gone, slide, 0.5f)), velocity};
    player->seat.yaw = maths_wrap(player->seat.yaw + arrival->yaw);
    player->seat.pitch = arrival->pitch;
    player->airborne = TICK_RATE;
    player->buttons = UINT32_MAX; // What is still held from the level before is no new press.
    player->waking = maths_round((BLIND_SECONDS + tuning->respawn_delay) * TICK_RATE);
}
