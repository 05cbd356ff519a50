// The autopilot watches a melon's arc, and times one swing to pass through where it will be.
#include "games/sword/play.h"

#define SWING (50 * DEGREE) // On either side of the melon.
#define SWING_SPEED (330 * DEGREE)
#define GUARD ((vec3_t){0.2f, 0.6f, -0.77f})

static const melon_t *next_melon(const sword_state_t *state, const sword_world_t *world,
                                 int32_t least) {
    for (int32_t number = least; number < state->shots; number++) {
        const melon_t *melon = &state->melons[number % MELON_LIMIT];
        float age = (float)(state->ticks - melon->shot) * TICK_SECONDS;
        if (melon->shot && age >= world->tuning->base.autopilot.delay && age < world->flight)
            return melon;
    }
    return NULL;
}

// It swings from whichever side the blade is on, at a slant that it leaves to chance.
static void plan(sword_pilot_t *pilot, const sword_world_t *world, const melon_t *melon) {
    const skill_t *skill = &world->tuning->base.autopilot;
    vec3_t direction = wielder_aim(SIDE_RIGHT, melon->aim);
    float yaw = vec3_yaw(direction) + skill->aim_noise * DEGREE * random_normal(&pilot->random);
    float pitch = vec3_pitch(direction) + skill->aim_noise * DEGREE * random_normal(&pilot->random);
    float late = skill->timing_noise * random_normal(&pilot->random);
    float slant = random_between(&pilot->random, 0, 1.2f);
    float way = pilot->direction.x > direction.x ? 1 : -1;
    pilot->planned = melon->number + 1;
    pilot->when = (float)melon->shot * TICK_SECONDS + world->flight + late;
    pilot->through = vec3_from_angles(yaw, pitch);
    pilot->axis = vec3_unit(vec3_reject((vec3_t){-slant, way, 0}, pilot->through));
}

static vec3_t turned_toward(vec3_t from, vec3_t to, float most) {
    vec3_t axis = vec3_cross(from, to);
    if (maths_atan2(vec3_length(axis), vec3_dot(from, to)) <= most)
        return to;
    return vec3_unit(quat_rotate(quat_from_axis(vec3_unit(axis), most), from));
}

static input_t input_for(vec3_t direction, pilot_moves_t moves) {
    input_t input = {0};
    if (moves == PILOT_SKELETON) {
        skeleton_t body = wielder_pointing(SIDE_RIGHT, direction);
        input.skeleton = skeleton_pack(&body);
    } else {
        input.poses[TRACKED_RIGHT] = tracked_pack((pose_t){.rotation = sword_pointing(direction)});
    }
    return input;
}

input_t sword_pilot(void *memory, const void *own, const void *built, uint64_t seed) {
    sword_pilot_t *pilot = memory;
    const sword_state_t *state = own;
    const sword_world_t *world = built;
    if (state->ticks == 0)
        *pilot = (sword_pilot_t){{~seed}, vec3_unit(GUARD), .when = -1};
    float fastest = world->tuning->base.autopilot.turn_speed * DEGREE;
    float speed = minf(fastest, SWING_SPEED), now = (float)(state->ticks + 1) * TICK_SECONDS;
    const melon_t *melon = next_melon(state, world, pilot->planned);
    if (melon && (now - pilot->when) * speed > SWING / 2)
        plan(pilot, world, melon);
    float angle = (now - pilot->when) * speed;
    vec3_t wanted = angle > 2 * SWING || !pilot->planned
                        ? vec3_unit(GUARD)
                        : quat_rotate(quat_from_axis(pilot->axis, clampf(angle, -SWING, SWING)),
                                      pilot->through);
    // Between swings it moves at leisure, if there is time.
    bool hurried = angle > -3 * SWING && angle < SWING;
    pilot->direction =
        turned_toward(pilot->direction, wanted, TICK_SECONDS * (hurried ? fastest : speed / 3));
    return input_for(pilot->direction, world->tuning->autopilot_moves);
}
