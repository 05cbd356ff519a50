// Moves a racer over the ground and through the air, and into walls.
#include "games/race/racer.h"

#define SHOVE_DECAY 5.0f // A share a second.
#define LEAST_BUMP 2.5f  // Metres a second.
#define LEAST_LEAP 0.2f  // Seconds. Anything shorter is only a stride.

static void crash(const ride_t *ride, vec3_t normal, float impact) {
    racer_t *racer = ride->racer;
    racer_become(ride, RACER_THROWN);
    racer_tell(ride, RACE_EVENT_CRASH, impact);
    racer->crashes += !racer->time;
    racer->speed = 0;
    racer->shove = vec3_scale(normal, 8);
}

// A glancing blow turns the racer along the wall, and costs what was going into it.
static void meet_wall(const ride_t *ride, vec3_t normal) {
    racer_t *racer = ride->racer;
    vec3_t ahead = racer_ahead(racer);
    float into = -vec3_dot(ahead, normal), impact = into * racer->speed;
    if (vec3_dot(racer->shove, normal) < 0)
        racer->shove = vec3_reject(racer->shove, normal);
    if (impact <= 0)
        return;
    if (impact > ride->world->tuning->crash_speed && racer->state == RACER_RIDING) {
        crash(ride, normal, impact);
        return;
    }
    if (impact > LEAST_BUMP && race_since(ride->race, racer->bumped) > 0.4f) {
        racer->bumped = ride->race->tick;
        racer_tell(ride, RACE_EVENT_BUMP, impact);
    }
    float aside = vec3_cross(ahead, normal).y;
    racer->yaw = maths_wrap(racer->yaw + (aside < 0 ? -1 : 1) * minf(into, 0.4f) * 0.15f);
    racer->speed *= 1 - 0.25f * into * into;
    racer->shove = vec3_along(racer->shove, normal, maxf(0.6f - vec3_dot(racer->shove, normal), 0));
}

static land_t land_now(const ride_t *ride) {
    return land_at(ride->world->land, seconds_at_tick(ride->race->tick));
}

static bool sweep(const ride_t *ride, vec3_t motion, hit_t *hit) {
    const race_world_t *world = ride->world;
    if (!race_near_solids(world, ride->racer->feet) && world->land->roamers.count == 0)
        return false;
    land_t land = land_now(ride);
    return land_sweep(&land, racer_capsule(ride->racer, racer_mount(ride->racer, world)), motion,
                      hit);
}

// The highest floor within a step, which may be on a prop that moves.
static float floor_under(const ride_t *ride, float step) {
    vec3_t top = vec3_along(ride->racer->feet, VEC3_UP, step);
    float floor = race_floor(ride->world, ride->racer->feet, step);
    if (ride->world->land->roamers.count == 0 || top.y <= floor)
        return floor;
    land_t land = land_now(ride);
    hit_t hit;
    return land_cast(&land, top, (vec3_t){0, -1, 0}, top.y - floor, &hit) ? hit.point.y : floor;
}

static void slide(const ride_t *ride, vec3_t motion) {
    racer_t *racer = ride->racer;
    for (int i = 0; i < 3 && vec3_dot(motion, motion) > 1e-10f; i++) {
        hit_t hit;
        if (!sweep(ride, motion, &hit) || hit.normal.y > 0.75f) {
            racer->feet = vec3_add(racer->feet, motion);
            return;
        }
        float share = hit.distance / vec3_length(motion);
        vec3_t normal = vec3_unit(vec3_flat(hit.normal));
        racer->feet = vec3_along(racer->feet, motion, share);
        motion = vec3_reject(vec3_scale(motion, 1 - share), normal);
        if (i == 0)
            meet_wall(ride, normal);
    }
}

static footing_t footing_at(const land_t *land, vec3_t feet) {
    if (feet.y > land_floor(land, feet) + 0.02f)
        return FOOTING_BOARDS;
    if (feet.y < 0)
        return FOOTING_WATER;
    return grid_at(&land->roads, feet) < 0.5f ? FOOTING_ROAD : FOOTING_GRASS;
}

// A racer leaves the ground wherever it falls away faster than gravity would take them. A step up
// lifts them without throwing them.
static void follow_floor(const ride_t *ride) {
    racer_t *racer = ride->racer;
    const float grip = 0.06f, steepest = 0.45f;
    // A body slides over an edge that is a little above a step, so the feet must find that too.
    float floor = floor_under(ride, STEP_HEIGHT + 0.35f), before = racer->feet.y;
    bool flying = racer->footing == FOOTING_AIR;
    racer->rise -= ride->world->tuning->gravity * TICK_SECONDS;
    racer->feet.y += racer->rise * TICK_SECONDS;
    if (racer->feet.y > floor + (flying ? 0 : grip)) {
        racer->leapt = flying ? racer->leapt : ride->race->tick;
        racer->footing = FOOTING_AIR;
        return;
    }
    float slope = minf((floor - before) * TICK_RATE, steepest * fabsf(racer->speed));
    racer->rise =
        flying ? 0 : lerpf(racer->rise + ride->world->tuning->gravity * TICK_SECONDS, slope, 0.25f);
    racer->feet.y = floor;
    racer->footing = footing_at(ride->world->land, racer->feet);
    if (flying && race_since(ride->race, racer->leapt) >= LEAST_LEAP) {
        racer->air += racer->time ? 0 : (int32_t)(ride->race->tick - racer->leapt);
        racer_tell(ride, RACE_EVENT_LAND, race_since(ride->race, racer->leapt));
    }
}

void racer_travel(const ride_t *ride) {
    racer_t *racer = ride->racer;
    if (ride->world->land->roamers.count > 0) {
        land_t land = land_now(ride);
        racer->feet =
            land_jostle(&land, racer->feet, racer_capsule(racer, racer_mount(racer, ride->world)));
    }
    slide(ride,
          vec3_scale(vec3_along(racer->shove, racer_ahead(racer), racer->speed), TICK_SECONDS));
    racer->shove = vec3_dot(racer->shove, racer->shove) < 1e-4f
                       ? (vec3_t){0}
                       : vec3_scale(racer->shove, 1 - SHOVE_DECAY * TICK_SECONDS);
    follow_floor(ride);
    racer->travelled += racer->footing == FOOTING_AIR ? 0 : racer->speed * TICK_SECONDS;
    if (fabsf(racer->speed) > 1)
        racer->pitch = lerpf(racer->pitch, clampf(racer->rise / racer->speed, -0.45f, 0.45f),
                             10 * TICK_SECONDS);
}
