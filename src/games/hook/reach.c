#include "games/hook/reach.h"

#include "sim/body.h"
#include "sim/rope.h"

enum { STRIDE = 8 }; // Ticks between the arc's points, and between the releases that are tried.

// With a rope of that length from the origin, or with none for 0.
static void fall(body_t *body, const hook_tuning_t *tuning, float rope) {
    ropes_t ropes = {rope > 0, {{.length = rope}}};
    for (int i = 0; i < STRIDE; i++) {
        vec3_t pull = vec3_along((vec3_t){0, -tuning->gravity, 0}, body->velocity, -tuning->drag);
        vec3_t move = vec3_scale(vec3_along(body->velocity, pull, TICK_SECONDS / 2), TICK_SECONDS);
        move = ropes_limit_step(&ropes, body->feet, move);
        body->feet = vec3_add(body->feet, move);
        vec3_t velocity = vec3_along(vec3_scale(move, TICK_RATE), pull, TICK_SECONDS / 2);
        body->velocity =
            vec3_limit(ropes_limit_velocity(&ropes, body->feet, velocity), tuning->top_speed);
    }
}

static float reach_from(vec3_t place, const hook_tuning_t *tuning) {
    float room = tuning->hook_range * tuning->hook_range - place.y * place.y;
    return room > 0 ? place.x + sqrtf(room) : 0;
}

// Fills `path` up to the place with the farthest reach, which it returns.
static float fly(body_t body, const hook_tuning_t *tuning, vec3_t *path, int *count) {
    float farthest = 0;
    for (int i = 0;
         i < HOOK_ARC_LIMIT / 2 && (body.velocity.y > 0 || body.feet.y > -tuning->hook_range);
         i++) {
        path[i] = body.feet;
        if (reach_from(body.feet, tuning) > farthest) {
            farthest = reach_from(body.feet, tuning);
            *count = i + 1;
        }
        fall(&body, tuning, 0);
    }
    return farthest;
}

hook_reach_t hook_reach(const hook_tuning_t *tuning, float radius, vec3_t start) {
    hook_reach_t reach = {tuning->hook_range + radius};
    body_t body = {vec3_length(start) > 0 ? start : (vec3_t){-reach.grapple}}, best = body;
    float rope = vec3_length(body.feet);
    int flown = 0;
    for (int i = 0; i < HOOK_ARC_LIMIT / 2 && (body.feet.x < 0 || body.velocity.x > 0); i++) {
        vec3_t path[HOOK_ARC_LIMIT / 2];
        float flying = fly(body, tuning, path, &flown);
        reach.arc[i] = body.feet;
        reach.swinging = maxf(reach.swinging, reach_from(body.feet, tuning));
        if (flying > reach.flying) {
            reach.flying = flying;
            reach.release = i;
            best = body;
        }
        fall(&body, tuning, rope);
    }
    fly(best, tuning, reach.arc + reach.release, &flown);
    reach.arc_count = reach.release + flown;
    return reach;
}
