#include "sim/mount.h"

#include "sim/tick.h"

#define STEP 0.6f          // It steps up or down this far, so its body begins this high.
#define OPEN_SEA (-5.5f)   // It will not wade on where the bed is lower.
#define PITCH_SECONDS 0.4f // For most of a change of pitch.
#define SLOWING 14.0f      // Metres a second each second, from above the ground's speed limit.

static const body_shape_t shape = {MOUNT_RADIUS, 2, LAND_SOLID};

static const field_t medium_fields[] = {
    {FIELD(medium_t, speed, FLOAT), .fallback = "15", .min = 1, .max = 200, .unit = "m/s",
     .help = "The speed limit."},
    {FIELD(medium_t, drag, FLOAT), .fallback = "0.4", .max = 10, .unit = "/s",
     .help = "The share of its speed that it loses."},
    {FIELD(medium_t, drift, FLOAT), .fallback = "4", .max = 60, .unit = "/s",
     .help = "The share of any sideways speed that is taken out."},
    {FIELD(medium_t, turn_rate, FLOAT), .fallback = "70", .min = 5, .max = 360, .unit = "°/s",
     .help = "Its tightest turn."},
};
const schema_t medium_schema = {SCHEMA("medium", medium_t, medium_fields),
                                .help = "How a horse moves on the ground, or in the air."};

float mount_floor(const land_t *land, vec3_t feet) {
    hit_t hit;
    bool raised =
        land_cast(land, vec3_along(feet, VEC3_UP, STEP), (vec3_t){0, -1, 0}, 2 * STEP, &hit) &&
        body_can_stand(&hit);
    return maxf(land_floor(land, feet), raised ? hit.point.y : -LAND_WADING);
}

mount_t mount_place(const land_t *land, vec3_t feet, float yaw) {
    float floor = mount_floor(land, feet);
    bool grounded = feet.y < floor + STEP;
    feet.y = grounded ? floor : feet.y;
    return (mount_t){{feet}, .yaw = yaw, .since_push = 60, .grounded = grounded};
}

bool mount_blocked(const mount_t *mount, const land_t *land, vec3_t motion) {
    capsule_t capsule = body_capsule(vec3_along(mount->body.feet, VEC3_UP, STEP), &shape);
    hit_t hit;
    return land_sweep(land, capsule, motion, &hit) && !body_can_stand(&hit);
}

float mount_vigour(const mount_t *mount) {
    return smoothstep(2, 1.2f, mount->since_push);
}

static bool is_flying(const mount_t *mount, const mount_tuning_t *tuning) {
    return mount_is_winged(tuning) && !mount->grounded;
}

float mount_turn_rate(const mount_t *mount, const mount_tuning_t *tuning) {
    return (is_flying(mount, tuning) ? tuning->air : tuning->ground).turn_rate * DEGREE;
}

// At the edge of the land it turns for home, whatever it is asked.
static urge_t keep_within(const mount_t *mount, const land_t *land, urge_t urge) {
    vec3_t feet = mount->body.feet;
    bool astray = vec3_length(vec3_flat(feet)) > MOUNT_ROOM * land->plan->bound ||
                  (mount->grounded && grid_at(&land->heights, feet) < OPEN_SEA);
    float home = maths_wrap(vec3_yaw(vec3_scale(feet, -1)) - mount->yaw);
    if (astray && fabsf(home) > PI / 3)
        urge.turn = home > 0 ? 1 : -1;
    urge.pitch = minf(urge.pitch, (land->plan->ceiling - 5 - feet.y) / 20);
    return urge;
}

static void steer(mount_t *mount, const mount_tuning_t *tuning, urge_t urge) {
    float steepest = mount->grounded ? 0 : tuning->steepest * DEGREE;
    mount->turn = lerpf(mount->turn, clampf(urge.turn, -1, 1), TICK_SECONDS / tuning->response);
    mount->yaw =
        maths_wrap(mount->yaw + mount->turn * mount_turn_rate(mount, tuning) * TICK_SECONDS);
    mount->pitch =
        lerpf(mount->pitch, clampf(urge.pitch, -steepest, steepest), TICK_SECONDS / PITCH_SECONDS);
}

static vec3_t damp(vec3_t velocity, vec3_t axis, float rate) {
    return vec3_along(velocity, axis, -vec3_dot(velocity, axis) * rate * TICK_SECONDS);
}

// Wings that are spread or beating bear most of its weight, and stop it slipping up or down.
static vec3_t fly(const mount_t *mount, const mount_tuning_t *tuning, urge_t urge, float thrust) {
    quat_t facing = quat_from_angles(mount->yaw, mount->pitch);
    float borne = maxf(urge.spread, mount_vigour(mount));
    vec3_t velocity = vec3_scale(mount->body.velocity, 1 - tuning->air.drag * TICK_SECONDS);
    velocity = vec3_along(velocity, quat_rotate(facing, VEC3_AHEAD), thrust * TICK_SECONDS);
    velocity.y -= tuning->gravity * (1 - tuning->glide * borne) * TICK_SECONDS;
    velocity = damp(velocity, quat_rotate(facing, VEC3_RIGHT), tuning->air.drift);
    velocity = damp(velocity, quat_rotate(facing, VEC3_UP), tuning->air.drift * borne);
    return vec3_limit(velocity, tuning->air.speed);
}

static vec3_t run(const mount_t *mount, const mount_tuning_t *tuning, urge_t urge, float thrust) {
    vec3_t ahead = vec3_from_angles(mount->yaw, 0), velocity = vec3_flat(mount->body.velocity);
    float limit = maxf(tuning->ground.speed, vec3_length(velocity) - SLOWING * TICK_SECONDS);
    float drag = tuning->ground.drag + tuning->brake * urge.brake +
                 (mount_wades(mount->body.feet) ? tuning->wading : 0);
    thrust += tuning->walk * tuning->ground.drag * urge.spread * (1 - urge.brake);
    velocity = vec3_scale(velocity, 1 - drag * TICK_SECONDS);
    velocity = vec3_along(velocity, ahead, thrust * TICK_SECONDS);
    velocity = damp(velocity, vec3_cross(ahead, VEC3_UP), tuning->ground.drift);
    velocity = vec3_limit(velocity, limit);
    // Off an edge, one that cannot fly falls.
    velocity.y = mount->grounded ? 0 : mount->body.velocity.y - tuning->gravity * TICK_SECONDS;
    return velocity;
}

static jolt_t move(mount_t *mount, const land_t *land) {
    space_t space;
    land_space(land, &space);
    body_t *body = &mount->body;
    if (land->roamers.count > 0)
        body->feet = land_jostle(land, body->feet,
                                 body_capsule(vec3_along(body->feet, VEC3_UP, STEP), &shape));
    body->feet.y += STEP;
    jolt_t jolt = {.bump = body_move(body, &shape, &space, TICK_SECONDS).speed};
    float height = minf(body->feet.y - STEP, land->plan->ceiling);
    body->feet = vec3_along(vec3_limit(vec3_flat(body->feet), land->plan->bound), VEC3_UP, height);
    float floor = mount_floor(land, body->feet);
    bool down = height <= floor + (mount->grounded ? STEP / 2 : 0);
    if (down) {
        jolt.landing = mount->grounded ? 0 : maxf(-body->velocity.y, 0.1f);
        body->feet.y = floor;
        body->velocity.y = 0;
    }
    mount->grounded = down;
    return jolt;
}

jolt_t mount_step(mount_t *mount, const mount_tuning_t *tuning, const land_t *land, urge_t urge) {
    urge = keep_within(mount, land, urge);
    mount->since_push = urge.push > 0 ? 0 : minf(mount->since_push + TICK_SECONDS, 60);
    if (urge.push > 0)
        motor_push(&mount->motor, urge.push);
    if (urge.push > 0 && mount_is_winged(tuning) && mount->grounded) {
        mount->grounded = false;
        mount->body.velocity.y = tuning->leap * sqrtf(urge.push);
    }
    steer(mount, tuning, urge);
    float thrust = motor_step(&mount->motor, &tuning->motor);
    mount->body.velocity = (is_flying(mount, tuning) ? fly : run)(mount, tuning, urge, thrust);
    return move(mount, land);
}
