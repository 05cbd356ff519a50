#include "sim/rope.h"

#include "sim/tick.h"

// A rope this near its length is taut. It is well above a position's rounding.
#define TAUT 0.002f
#define PAIR_SAG 1.04f

// Everything here is measured from the held point, where floats are finest.
typedef struct {
    vec3_t middle;
    float radius;
} ball_t;

static bool inside(ball_t ball, vec3_t point) {
    return vec3_distance(point, ball.middle) <= ball.radius;
}

static vec3_t nearest_in_ball(ball_t ball, vec3_t point) {
    vec3_t inward = vec3_sub(ball.middle, point);
    float distance = vec3_length(inward);
    return distance <= ball.radius ? point
                                   : vec3_along(point, inward, (distance - ball.radius) / distance);
}

// On the circle where the two surfaces cross, which shrinks to a point if they barely reach.
static vec3_t nearest_on_rim(ball_t a, ball_t b, vec3_t point) {
    float apart = vec3_distance(a.middle, b.middle);
    vec3_t axis = vec3_scale(vec3_sub(b.middle, a.middle), 1 / apart);
    float along = (apart + (a.radius - b.radius) * (a.radius + b.radius) / apart) / 2;
    float radius = sqrtf(maxf((a.radius - along) * (a.radius + along), 0));
    vec3_t middle = vec3_along(a.middle, axis, along);
    return vec3_along(middle, vec3_unit(vec3_reject(vec3_sub(point, middle), axis)), radius);
}

static ball_t reach_of(const rope_t *rope, vec3_t point) {
    return (ball_t){vec3_sub(rope->anchor, point), rope->length};
}

vec3_t ropes_limit_step(const ropes_t *ropes, vec3_t point, vec3_t step) {
    if (ropes->count == 0)
        return step;
    ball_t a = reach_of(&ropes->items[0], point);
    vec3_t in_a = nearest_in_ball(a, step);
    if (ropes->count == 1)
        return in_a;
    ball_t b = reach_of(&ropes->items[1], point);
    vec3_t in_b = nearest_in_ball(b, step);
    // Where one ball holds the other there is no rim, and the shorter rope decides.
    if (vec3_distance(a.middle, b.middle) <= fabsf(a.radius - b.radius) + TAUT)
        return a.radius <= b.radius ? in_a : in_b;
    if (inside(b, in_a))
        return in_a;
    return inside(a, in_b) ? in_b : nearest_on_rim(a, b, step);
}

vec3_t ropes_limit_velocity(const ropes_t *ropes, vec3_t point, vec3_t velocity) {
    vec3_t inward[2] = {{0}};
    float lacking[2] = {0};
    for (int i = 0; i < ropes->count; i++) {
        vec3_t to_anchor = vec3_sub(ropes->items[i].anchor, point);
        if (vec3_length(to_anchor) < ropes->items[i].length - TAUT)
            continue;
        inward[i] = vec3_unit(to_anchor);
        lacking[i] =
            ropes->items[i].haul - vec3_dot(vec3_sub(velocity, ropes->items[i].drift), inward[i]);
    }
    int worst = lacking[1] > lacking[0], other = !worst;
    if (lacking[worst] <= 0)
        return velocity;
    // Each rope's pull also moves the point along the other, by the cosine between them.
    float cosine = vec3_dot(inward[0], inward[1]), determinant = 1 - cosine * cosine;
    float other_pull = lacking[other] - cosine * lacking[worst];
    if (other_pull <= 0 || determinant < 1e-4f)
        return vec3_along(velocity, inward[worst], lacking[worst]);
    velocity = vec3_along(velocity, inward[other], other_pull / determinant);
    return vec3_along(velocity, inward[worst],
                      (lacking[worst] - cosine * lacking[other]) / determinant);
}

rope_t rope_wind(rope_t rope, const winch_t *winch, vec3_t point, vec3_t velocity, float least) {
    vec3_t inward = vec3_sub(rope.anchor, point);
    float closing = maxf(vec3_dot(vec3_sub(velocity, rope.drift), vec3_unit(inward)), 0);
    float haul = minf(closing + winch->acceleration * TICK_SECONDS, winch->speed);
    float wound = minf(vec3_length(inward), rope.length) - haul * TICK_SECONDS;
    rope.haul = wound < least ? 0 : haul;
    rope.length = minf(maxf(wound, least), rope.length);
    return rope;
}

float rope_least_beside(const rope_t *rope, const rope_t *other) {
    float spare =
        rope->length + other->length - vec3_distance(rope->anchor, other->anchor) * PAIR_SAG;
    return rope->length - maxf(spare, 0) / 2;
}
