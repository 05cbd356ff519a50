#include "sim/circuit_pilot.h"

enum { ROAM_TICKS = 40 * TICK_RATE, FEELERS = 9 };

#define LOST_SECONDS 3.0f

// It follows the road that has the most points, or circles a land that has none.
static vec3_t wander(circuit_pilot_t *pilot, const circuit_state_t *state, const land_t *land) {
    const places_t *road = NULL;
    vec3_t here = mount_middle(&state->mount);
    for (int i = 0; i < land->plan->roads.count; i++)
        if (!road || land->plan->roads.items[i].points.count > road->count)
            road = &land->plan->roads.items[i].points;
    if (!road)
        return (vec3_t){here.z, here.y, -here.x};
    vec3_t goal = places_curve(road, pilot->along);
    goal.y = here.y;
    if (vec3_distance(goal, here) < (state->mount.grounded ? 16 : 70))
        pilot->along = pilot->along + 0.05f < road->count - 1 ? pilot->along + 0.05f : 0;
    return goal;
}

// By the time that it has reacted it will be through a ring that is this near, so it looks beyond.
static vec3_t goal_of(const circuit_state_t *state, const circuit_t *circuit) {
    vec3_t next = circuit_aim(state, circuit, 1);
    const checkpoint_t *after = circuit_next(circuit, state->ring + 1);
    float lead =
        vec3_length(state->mount.body.velocity) * (circuit->tuning->base.autopilot.delay + 0.3f);
    return after && vec3_distance(next, mount_middle(&state->mount)) < lead
               ? circuit_aim(state, circuit, 2)
               : next;
}

// The turn to the goal, or to the nearest way round whatever stands before it.
static float bearing_of(const mount_t *mount, const land_t *land, vec3_t goal) {
    vec3_t way = vec3_sub(goal, mount_middle(mount));
    way = vec3_limit(way, 6 + vec3_length(mount->body.velocity));
    float swerve = 0;
    for (int i = 0; i < FEELERS; i++) {
        int steps = (i + 1) / 2;
        swerve = (i % 2 ? steps : -steps) * 14 * DEGREE;
        if (!mount_blocked(mount, land, quat_rotate(quat_from_axis(VEC3_UP, swerve), way)))
            break;
    }
    return maths_wrap(vec3_yaw(way) + swerve - mount->yaw);
}

static void turn_torso(circuit_pilot_t *pilot, const circuit_state_t *state,
                       const circuit_t *circuit, float bearing) {
    const circuit_tuning_t *tuning = circuit->tuning;
    const skill_t *skill = &tuning->base.autopilot;
    pilot->bearings[pilot->ticks % PILOT_MEMORY] = bearing;
    int then = pilot->ticks + PILOT_MEMORY - maths_round(skill->delay * TICK_RATE);
    float seen = pilot->bearings[then % PILOT_MEMORY] + pilot->error;
    // Any keener, and its delay would have it weave.
    float turn =
        seen * 0.75f / (skill->delay + 0.25f) / mount_turn_rate(&state->mount, &tuning->mount);
    turn += clampf(10 * turn, -1, 1) * tuning->dead_zone;
    float most = skill->turn_speed * DEGREE * TICK_SECONDS;
    pilot->torso += clampf(clampf(turn, -1, 1) * USUAL_TURN * DEGREE - pilot->torso, -most, most);
}

static void begin_stroke(circuit_pilot_t *pilot, const skill_t *skill, float seconds) {
    float dither = fabsf(random_normal(&pilot->random)) * skill->timing_noise;
    pilot->error = random_normal(&pilot->random) * skill->aim_noise * DEGREE;
    pilot->time = 0;
    pilot->pause = seconds * (1.5f * skill->delay + 4 * dither);
    pilot->size = maxf(1 - skill->timing_noise - dither, 0.55f);
}

// It goes back when it is stuck, or has passed its ring by.
static bool gives_up(circuit_pilot_t *pilot, const circuit_state_t *state, const circuit_t *circuit,
                     float bearing) {
    const checkpoint_t *next = circuit_next(circuit, state->ring);
    bool passed = next && fabsf(bearing) > 75 * DEGREE;
    bool slow = vec3_length(state->mount.body.velocity) < 1;
    pilot->lost = state->fading == 0 && (passed || slow) ? pilot->lost + TICK_SECONDS : 0;
    return pilot->lost > (passed ? LOST_SECONDS / 2 : LOST_SECONDS);
}

effort_t circuit_pilot(circuit_pilot_t *pilot, const circuit_state_t *state,
                       const circuit_t *circuit, float seconds, uint64_t seed) {
    const land_t *land = circuit->kingdom.land;
    if (pilot->ticks++ == 0)
        *pilot = (circuit_pilot_t){{seed}, 1, .time = seconds};
    if (state->ticks < COUNTDOWN_TICKS)
        return (effort_t){.phase = 1};
    const checkpoint_t *next = circuit_next(circuit, state->ring);
    bool roams = !next;
    vec3_t goal = next ? goal_of(state, circuit) : wander(pilot, state, land);
    land_t now = land_at(land, seconds_at_tick((uint32_t)state->ticks));
    float bearing = bearing_of(&state->mount, &now, goal);
    turn_torso(pilot, state, circuit, bearing);
    pilot->time += TICK_SECONDS;
    // With no ring to hold it down, flapping would take it up to the ceiling.
    bool soaring = roams &&
                   state->mount.body.feet.y > land_floor(land, state->mount.body.feet) + 60 &&
                   vec3_length(state->mount.body.velocity) > 9;
    if (pilot->time >= seconds + pilot->pause && !soaring)
        begin_stroke(pilot, &circuit->tuning->base.autopilot, seconds);
    uint32_t buttons = gives_up(pilot, state, circuit, bearing) ? CIRCUIT_BUTTON_RETURN : 0;
    buttons |= roams && state->ticks > COUNTDOWN_TICKS + ROAM_TICKS ? CIRCUIT_BUTTON_FINISH : 0;
    return (effort_t){buttons, pilot->torso, minf(pilot->time / seconds, 1), pilot->size};
}
