#include "games/patrol/aim.h"

#include "games/patrol/report.h"
#include "sim/tick.h"

#define TURN_UNIT (TAU / TURN_FULL)
#define GLANCE_LIMIT (120 * DEGREE)
#define GLANCE_RETURN (720 * DEGREE * TICK_SECONDS)
// On a screen, the view follows a phone that points beyond these. They lie inside the narrowest
// field of view, and past the last the crosshair goes no further and the view turns no faster.
#define PITCH_EDGE (15 * DEGREE)
#define YAW_EDGE (18 * DEGREE)
#define YAW_RIM (28 * DEGREE)
#define EDGE_TURN (120 * DEGREE * TICK_SECONDS)
#define TAKEOVER (10 * DEGREE) // A hand or a gun that turns less was only jogged.
#define ABANDONED 2.0f         // Seconds.

enum { BY_VIEW, BY_HAND, BY_HELD, BY_GUN };

static aim_angles_t angles_of(quat_t rotation) {
    vec3_t ahead = quat_rotate(rotation, VEC3_AHEAD);
    return (aim_angles_t){vec3_yaw(ahead), vec3_pitch(ahead)};
}

static aim_angles_t angles_less(aim_angles_t a, aim_angles_t b) {
    return (aim_angles_t){maths_wrap(a.yaw - b.yaw), a.pitch - b.pitch};
}

static float within(float value, float limit) {
    return clampf(value, -limit, limit);
}

// It stays on the lattice of whole units, so that no number of turns gathers any rounding.
static float turned_exactly(float yaw, int16_t units) {
    int32_t sum = maths_round(yaw / TURN_UNIT) + units + 2 * TURN_FULL + TURN_FULL / 2;
    return units ? (float)(sum % TURN_FULL - (TURN_FULL >> 1)) * TURN_UNIT : yaw;
}

static bool has_place(const tracked_pose_t *pose) {
    return pose->position[0] || pose->position[1] || pose->position[2];
}

static bool is_worn(const aim_t *aim) {
    return seat_tracked(&aim->seat) >> TRACKED_HEAD & 1;
}

static void wear(seat_t *seat, const input_t *input) {
    for (int part = 0; part < TRACKED_COUNT; part++)
        seat->poses[part] = part == TRACKED_HEAD || has_place(&input->poses[part])
                                ? input->poses[part]
                                : (tracked_pose_t){0};
}

// Follows the hand that they play with, or else the other. Returns what it holds, if anything.
static int follow_hand(aim_t *aim, const input_t *input, bool frozen) {
    pose_t pose;
    aim->hand = input->calibration.left_handed ? TRACKED_LEFT : TRACKED_RIGHT;
    if (!tracked_unpack(&input->poses[aim->hand], &pose))
        aim->hand = TRACKED_LEFT + TRACKED_RIGHT - aim->hand;
    if (!tracked_unpack(&input->poses[aim->hand], &pose))
        return BY_VIEW;
    aim_angles_t raw = angles_of(pose.rotation);
    bool placed = has_place(&input->poses[aim->hand]);
    if (frozen && !placed)
        aim->drift = angles_less(raw, aim->pointing);
    else
        aim->pointing = placed ? raw : angles_less(raw, aim->drift);
    return placed ? BY_HAND : BY_HELD;
}

// On a screen.

static void turn_view(aim_t *aim, const input_t *input, float zoom) {
    seat_t *seat = &aim->seat;
    float pitch = input_turn(input, AXIS_PITCH) / zoom + input->gun_pitch * TURN_UNIT;
    seat->yaw = maths_wrap(seat->yaw + input_turn(input, AXIS_YAW) / zoom);
    seat->yaw = turned_exactly(seat->yaw, input->gun_yaw);
    seat->pitch = within(seat->pitch + pitch, SEAT_PITCH_LIMIT);
}

// The rifle stays as it is.
static void shift_view(aim_t *aim, aim_angles_t aside) {
    aim->seat.yaw = maths_wrap(aim->seat.yaw + aim->aside.yaw - aside.yaw);
    aim->seat.pitch = within(aim->seat.pitch + aim->aside.pitch - aside.pitch, SEAT_PITCH_LIMIT);
    aim->aside = aside;
}

static void glance(aim_t *aim, const input_t *input, float zoom) {
    aim_t turned = *aim;
    turn_view(&turned, input, zoom);
    float yaw = aim->aside.yaw - maths_wrap(turned.seat.yaw - aim->seat.yaw);
    shift_view(aim, (aim_angles_t){within(yaw, GLANCE_LIMIT),
                                   aim->aside.pitch + aim->seat.pitch - turned.seat.pitch});
}

static void look_back(aim_t *aim) {
    aim_angles_t aside = aim->aside;
    if (aside.yaw != 0 || aside.pitch != 0)
        shift_view(aim, (aim_angles_t){aside.yaw - within(aside.yaw, GLANCE_RETURN),
                                       aside.pitch - within(aside.pitch, GLANCE_RETURN)});
}

// The crosshair keeps its place on the screen whatever the zoom, which also steadies the scope.
static aim_angles_t crosshair(aim_angles_t pointing, float zoom) {
    return (aim_angles_t){within(pointing.yaw, YAW_RIM) / zoom,
                          within(pointing.pitch, PITCH_EDGE) / zoom};
}

static float beyond(float angle, float edge) {
    return angle - within(angle, edge);
}

// Up and down, the view takes what the crosshair cannot. Sideways there is no end to it, so the
// view keeps turning.
static void follow_pointer(aim_t *aim, aim_angles_t before, float zoom) {
    aim_angles_t now = aim->pointing;
    float push = within(beyond(now.yaw, YAW_EDGE) / (YAW_RIM - YAW_EDGE), 1);
    float climb = beyond(now.pitch, PITCH_EDGE) - beyond(before.pitch, PITCH_EDGE);
    aim->seat.yaw = maths_wrap(aim->seat.yaw + push * EDGE_TURN / zoom);
    aim->seat.pitch = within(aim->seat.pitch + climb / zoom, SEAT_PITCH_LIMIT);
    aim->aside = crosshair(now, zoom);
}

static void step_on_screen(aim_t *aim, const input_t *input, float zoom, bool frozen) {
    aim_angles_t before = aim->pointing;
    aim->means = follow_hand(aim, input, frozen);
    bool held = aim->means == BY_HELD, glancing = !held && input->buttons & PATROL_BUTTON_GLANCE;
    if (held && zoom != aim->zoom && aim->zoom > 0)
        shift_view(aim, crosshair(before, zoom));
    if (!held && !glancing)
        look_back(aim);
    if (frozen)
        return;
    if (glancing)
        glance(aim, input, zoom);
    else
        turn_view(aim, input, zoom);
    if (held)
        follow_pointer(aim, before, zoom);
}

// In a headset.

// A stick that turns while the gun lies still is a gamepad player's, whose gaze aims.
static bool gun_has_rifle(aim_t *aim, const input_t *input, int hand) {
    float travel = (fabsf((float)input->gun_yaw) + fabsf((float)input->gun_pitch)) * TURN_UNIT;
    aim_angles_t moved = angles_less(aim->pointing, aim->rest);
    aim->gun_idle = travel > 0 ? 0 : minf(aim->gun_idle + TICK_SECONDS, ABANDONED);
    aim->gun_travel = minf(aim->gun_travel + travel, 2 * TAKEOVER);
    if (fabsf(moved.yaw) + fabsf(moved.pitch) > TAKEOVER / 2 ||
        (aim->gun_idle == ABANDONED && input->axes[AXIS_YAW])) {
        aim->rest = aim->pointing;
        aim->gun_travel = 0;
    }
    return aim->gun_travel > (hand == BY_VIEW ? 0 : TAKEOVER);
}

static void step_in_headset(aim_t *aim, const input_t *input, bool frozen) {
    pose_t head;
    int hand = follow_hand(aim, input, frozen);
    bool had_gun = aim->means == BY_GUN;
    aim->means = gun_has_rifle(aim, input, hand) ? BY_GUN : hand;
    aim->seat.pitch = 0;
    aim->seat.yaw = maths_wrap(aim->seat.yaw + input_turn(input, AXIS_YAW));
    if (aim->means != BY_GUN) {
        aim->aside = hand == BY_HELD ? aim->pointing : (aim_angles_t){0};
        return;
    }
    if (!had_gun && tracked_unpack(&input->poses[TRACKED_HEAD], &head))
        aim->aside = angles_of(head.rotation);
    if (!frozen)
        aim->aside = (aim_angles_t){
            turned_exactly(aim->aside.yaw, input->gun_yaw),
            within(aim->aside.pitch + input->gun_pitch * TURN_UNIT, SEAT_PITCH_LIMIT)};
}

void aim_step(aim_t *aim, const input_t *input, float zoom) {
    bool frozen = input->buttons & PATROL_BUTTON_RECALIBRATE;
    skeleton_t skeleton = skeleton_unpack(&input->skeleton);
    pace_step(&aim->pace, &skeleton);
    wear(&aim->seat, input);
    if (is_worn(aim))
        step_in_headset(aim, input, frozen);
    else
        step_on_screen(aim, input, zoom, frozen);
    aim->zoom = zoom;
}

pose_t aim_rifle(const aim_t *aim, vec3_t eye) {
    const seat_t *seat = &aim->seat;
    pose_t pose = seat_part(seat, aim->means == BY_HAND ? (tracked_t)aim->hand : TRACKED_HEAD, eye);
    bool apart = aim->aside.yaw != 0 || aim->aside.pitch != 0;
    if (aim->means == BY_HELD || aim->means == BY_GUN || (aim->means == BY_VIEW && apart))
        pose.rotation = quat_from_angles(seat->yaw + aim->aside.yaw,
                                         within(seat->pitch + aim->aside.pitch, SEAT_PITCH_LIMIT));
    return pose;
}

// One who looks aside walks on the way that they were going.
vec3_t aim_walk(const aim_t *aim, const input_t *input) {
    vec3_t ahead = seat_heading(&aim->seat);
    if (aim->means == BY_VIEW)
        ahead = quat_rotate(quat_from_axis(VEC3_UP, aim->aside.yaw), ahead);
    // The stick says which way, if it is pushed.
    bool pushed = input->axes[AXIS_FORWARD] || input->axes[AXIS_RIGHT];
    vec3_t wish = vec3_scale(ahead, pushed ? input_stick(input, AXIS_FORWARD) : aim->pace.speed);
    vec3_t right = vec3_cross(ahead, VEC3_UP);
    return vec3_limit(vec3_along(wish, right, input_stick(input, AXIS_RIGHT)), 1);
}
