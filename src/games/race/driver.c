// Rides by the nodes, through the same input as a player.
#include "games/race/racer.h"

#define STEER_GAIN 3.0f // Of full lock, for each radian off course.

static const track_node_t *node_at(const race_world_t *world, int node) {
    return &world->track->nodes.items[node];
}

static float steer_to(const racer_t *racer, vec3_t target) {
    return clampf(-STEER_GAIN * maths_wrap(vec3_yaw(vec3_sub(target, racer->feet)) - racer->yaw),
                  -1, 1);
}

float driver_advise(const racer_t *racer, const race_world_t *world) {
    const track_node_t *from = node_at(world, racer->where.from),
                       *to = node_at(world, racer->where.to);
    vec3_t nearest = vec3_nearest_on_segment(racer->feet, from->at, to->at);
    float ahead = 4 + 0.55f * racer->speed, left = vec3_distance(nearest, to->at);
    if (ahead < left)
        return steer_to(racer, vec3_lerp(nearest, to->at, ahead / left));
    // At a fork, the branch that they are most nearly heading for.
    float best = INFINITY;
    for (int i = 0; i < to->next.count; i++) {
        vec3_t way = vec3_unit(vec3_sub(node_at(world, to->next.items[i])->at, to->at));
        float steer = steer_to(racer, vec3_along(to->at, way, ahead - left));
        best = fabsf(steer) < fabsf(best) ? steer : best;
    }
    return best;
}

static void make_for(driver_t *driver, const race_world_t *world, int node,
                     const strength_t *strength) {
    const track_node_t *own = node_at(world, node);
    driver->node = node;
    driver->drift = driver->next_drift;
    driver->next = own->next.items[random_below(&driver->random, own->next.count)];
    driver->next_drift = clampf(driver->drift + random_between(&driver->random, -0.6f, 0.6f),
                                -strength->wander, strength->wander);
    driver->boosting = random_between(&driver->random, 0, 1) < own->boost * strength->boost;
}

static vec3_t aim_at(const track_node_t *node, float drift) {
    return vec3_along(node->at, vec3_cross(node->ahead, VEC3_UP), drift * node->spread);
}

// Also after a reset, and after being shoved onto another branch or past their node.
static void choose_node(driver_t *driver, const racer_t *racer, const race_world_t *world,
                        const strength_t *strength) {
    const track_node_t *node = node_at(world, driver->node);
    float to_go = track_gap(world->track, racer->where.round, node->round);
    if (driver->resets != racer->resets + 1 || to_go < -node->radius) {
        driver->resets = racer->resets + 1;
        make_for(driver, world, racer->where.to, strength);
        return;
    }
    vec3_t offset = vec3_flat(vec3_sub(racer->feet, node->at));
    if (vec3_length(offset) < node->radius + node->spread &&
        vec3_dot(offset, node->ahead) > -0.2f * node->radius)
        make_for(driver, world, driver->next, strength);
}

static vec3_t find_target(const driver_t *driver, const racer_t *racer, const race_world_t *world) {
    const track_node_t *node = node_at(world, driver->node);
    vec3_t aim = aim_at(node, driver->drift),
           next = aim_at(node_at(world, driver->next), driver->next_drift);
    float inside = maxf(node->radius - flat_distance(racer->feet, aim), 0);
    return vec3_lerp(aim, next, minf(inside / maxf(flat_distance(aim, next), 1), 1));
}

static bool in_sight(const racer_t *racer, vec3_t target, const race_world_t *world) {
    vec3_t eye = vec3_along(racer->feet, VEC3_UP, 1.2f), way = vec3_sub(target, racer->feet);
    hit_t hit;
    return !collision_ray(world->land->collision, eye, vec3_unit(way), vec3_length(way), LAND_SOLID,
                          &hit) ||
           hit.normal.y > 0.75f;
}

static uint32_t choose_pace(const driver_t *driver, const racer_t *racer, const race_world_t *world,
                            const strength_t *strength, float steer) {
    const track_node_t *node = node_at(world, driver->node);
    float gallop = racer_mount(racer, world)->gallop,
          room = maxf(flat_distance(racer->feet, node->at) - node->radius, 0);
    float hint = node->speed * gallop, limit = sqrtf(hint * hint + world->tuning->brake * room);
    float top = minf(strength->pace * gallop, limit) * (fabsf(steer) == 1 ? 0.8f : 1);
    if (racer->speed > maxf(top, limit) + 1 && node->speed < 1)
        return RACE_BUTTON_BRAKE;
    return racer->speed < top ? RACE_BUTTON_GO : 0;
}

static bool is_stuck(driver_t *driver, const race_t *race, const racer_t *racer,
                     const race_tuning_t *tuning) {
    if (racer->state != RACER_RIDING || race->phase != RACE_RUNNING ||
        flat_distance(racer->feet, driver->mark) > 3) {
        driver->mark = racer->feet;
        driver->marked = race->tick;
    }
    return race_since(race, driver->marked) > tuning->stuck_seconds;
}

static bool feels_like_attacking(driver_t *driver, const race_t *race, const race_world_t *world,
                                 int index, float chance) {
    const racer_t *racer = &race->racers[index];
    if ((race->tick + index) % (TICK_RATE / 4) != 0 || racer->time || racer->gait < GAIT_GALLOP)
        return false;
    return random_between(&driver->random, 0, 4) < chance &&
           (racer_victim(race, world, racer, -1) || racer_victim(race, world, racer, 1));
}

input_t driver_decide(driver_t *driver, const race_t *race, const race_world_t *world, int index,
                      const strength_t *strength) {
    const racer_t *racer = &race->racers[index];
    if (is_stuck(driver, race, racer, world->tuning))
        return (input_t){RACE_BUTTON_RESET};
    if (racer->state != RACER_RIDING)
        return (input_t){race->tick % (TICK_RATE / 3) < TICK_RATE / 6 ? RACE_BUTTON_SHAKE : 0};
    choose_node(driver, racer, world, strength);
    vec3_t target = find_target(driver, racer, world);
    float steer = steer_to(racer, target);
    input_t input = {choose_pace(driver, racer, world, strength, steer),
                     {[AXIS_RIGHT] = (int16_t)maths_round(steer * STICK_FULL)}};
    if (driver->boosting && racer->bar > 0 && fabsf(steer) < 0.4f && racer->dizzy == 0 &&
        input.buttons != RACE_BUTTON_BRAKE && in_sight(racer, target, world))
        input.buttons |= RACE_BUTTON_BOOST;
    if (feels_like_attacking(driver, race, world, index, strength->attack))
        input.buttons |= RACE_BUTTON_ATTACK;
    return input;
}
