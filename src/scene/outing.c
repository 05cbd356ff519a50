#include "scene/outing.h"

#include "scene/characters.h"
#include "scene/landscape.h"

#define COAST_SECONDS 0.6f
#define BANK (24 * DEGREE) // In the air, in its tightest turn.
// Further back, so that both wings are in view as well as the head.
#define FLYING_EYES ((vec3_t){0, 2.2f, 0.85f})

static float value_of(const snapshot_t *snapshot, int which, float low, float high) {
    return clampf(snapshot->values[which], low, high);
}

static float slope_under(const land_t *land, vec3_t feet, float yaw) {
    vec3_t ahead = vec3_from_angles(yaw, 0);
    float rise = mount_floor(land, vec3_along(feet, ahead, 0.8f)) -
                 mount_floor(land, vec3_along(feet, ahead, -0.8f));
    return clampf(atanf(rise / 1.6f), -0.5f, 0.5f);
}

// The last snapshot stands for as long as the play's end is shown, so the horse is eased to rest.
static void coast(outing_t *outing) {
    const event_t *finish = moment_latest(outing->moment, EVENT_FINISH);
    if (!finish)
        return;
    const land_t *land = outing->circuit->kingdom.land;
    float left = expf(-maxf(moment_age(outing->moment, finish), 0) / COAST_SECONDS);
    float room = outing->speed * COAST_SECONDS;
    vec3_t *feet = &outing->horse.position, ahead = vec3_from_angles(outing->yaw, 0);
    hit_t hit;
    if (collision_ray(land->collision, vec3_along(*feet, VEC3_UP, MOUNT_MIDDLE), ahead, room + 2,
                      LAND_SOLID, &hit))
        room = maxf(hit.distance - 2, 0);
    *feet = vec3_along(*feet, ahead, room * (1 - left));
    feet->y = outing->aloft > 0 ? maxf(feet->y, land_floor(land, *feet)) : mount_floor(land, *feet);
    outing->paced += room * (1 - left);
    outing->speed *= left;
    outing->turn *= left;
    outing->pitch *= left;
    outing->over = 1 - left;
}

static pose_t bounded_pose(pose_t pose, float most) {
    vec3_t at = pose.position;
    return (pose_t){
        {clampf(at.x, -most, most), clampf(at.y, -most, most), clampf(at.z, -most, most)},
        quat_unit(pose.rotation)};
}

outing_t outing_read(const circuit_t *circuit, const moment_t *moment) {
    const snapshot_t *snapshot = moment->snapshot;
    outing_t outing = {circuit, moment};
    if (!snapshot)
        return outing;
    outing.horse = bounded_pose(snapshot->poses[CIRCUIT_POSE_HORSE], WORLD_REACH);
    outing.head = bounded_pose(snapshot->poses[CIRCUIT_POSE_HEAD], 16);
    outing.speed = value_of(snapshot, CIRCUIT_VALUE_SPEED, 0, 200);
    outing.turn = value_of(snapshot, CIRCUIT_VALUE_TURN, -1, 1);
    outing.paced = value_of(snapshot, CIRCUIT_VALUE_PACED, 0, 1e7f);
    outing.aloft = smoothstep(0, 1, snapshot->values[CIRCUIT_VALUE_ALOFT]);
    outing.fade = value_of(snapshot, CIRCUIT_VALUE_FADE, 0, 1);
    outing.ring = clampi(snapshot->marks[CIRCUIT_MARK_RING], 0, circuit->course.count - 1);
    outing.tracked = snapshot->marks[CIRCUIT_MARK_TRACKED] != 0;
    vec3_t ahead = quat_rotate(outing.horse.rotation, VEC3_AHEAD);
    outing.yaw = vec3_yaw(ahead);
    outing.pitch = vec3_pitch(ahead);
    coast(&outing);
    float slope = slope_under(circuit->kingdom.land, outing.horse.position, outing.yaw);
    float bank =
        outing.turn * BANK * lerpf(0.3f, 1, outing.aloft) * smoothstep(1, 12, outing.speed);
    outing.horse.rotation =
        quat_mul(quat_from_angles(outing.yaw, lerpf(slope, outing.pitch, outing.aloft)),
                 quat_from_axis(VEC3_AHEAD, -bank));
    // It leans about its middle in the air.
    vec3_t lean = vec3_sub(VEC3_UP, quat_rotate(outing.horse.rotation, VEC3_UP));
    outing.horse.position = vec3_along(outing.horse.position, lean, MOUNT_MIDDLE * outing.aloft);
    return outing;
}

bool outing_is_seated(const outing_t *outing) {
    return !outing->moment->onlooker && (outing->moment->headset || outing->tracked);
}

static vec3_t middle_of(const outing_t *outing) {
    return vec3_lerp(vec3_along(outing->horse.position, VEC3_UP, MOUNT_MIDDLE),
                     pose_apply(outing->horse, (vec3_t){0, MOUNT_MIDDLE, 0}), outing->aloft);
}

// The seat never pitches, rolls or bobs, whatever the horse does.
static camera_t seated_camera(const outing_t *outing) {
    pose_t level = {vec3_along(middle_of(outing), VEC3_UP, -MOUNT_MIDDLE),
                    quat_from_angles(outing->yaw, 0)};
    pose_t seat = {pose_apply(level, circuit_flies(outing->circuit) ? FLYING_EYES : RIDER_EYES),
                   level.rotation};
    return (camera_t){pose_mul(seat, outing->head), outing->moment->fov, seat};
}

// It trails in a turn and drops back with speed, but stays this side of any wall, and above ground.
static camera_t chase_camera(const outing_t *outing) {
    const land_t *land = outing->circuit->kingdom.land;
    float rush = smoothstep(4, 28, outing->speed), yaw = outing->yaw - 9 * DEGREE * outing->turn;
    // On the ground it looks up or down the road, over a stretch long enough to be smooth.
    vec3_t feet = outing->horse.position, stretch = vec3_scale(vec3_from_angles(outing->yaw, 0), 7);
    float rise = maxf(land_floor(land, vec3_add(feet, stretch)), 0) -
                 maxf(land_floor(land, vec3_sub(feet, stretch)), 0);
    float slope = clampf(rise / 14, -0.4f, 0.4f);
    float pitch = 0.6f * lerpf(slope, outing->pitch, outing->aloft) - 12 * DEGREE;
    vec3_t over = vec3_along(middle_of(outing), VEC3_UP, 1.05f);
    vec3_t back = vec3_scale(vec3_from_angles(yaw, pitch), -1);
    float distance = 5.2f - 0.5f * rush;
    hit_t hit;
    if (collision_ray(land->collision, over, back, distance + 0.4f, LAND_SOLID, &hit))
        distance = maxf(hit.distance - 0.4f, 0);
    vec3_t eye = vec3_along(over, back, distance);
    eye.y = maxf(eye.y, land_floor(land, eye) + 1);
    return (camera_t){{eye, quat_from_angles(outing->yaw - 3 * DEGREE * outing->turn, pitch)},
                      outing->moment->fov - (10 - 10 * rush) * DEGREE,
                      {eye, quat_from_angles(yaw, 0)}};
}

camera_t outing_camera(const outing_t *outing) {
    const moment_t *moment = outing->moment;
    if (!moment->snapshot)
        return landscape_tour(outing->circuit->kingdom.land, moment);
    if (!moment->onlooker)
        return outing_is_seated(outing) ? seated_camera(outing) : chase_camera(outing);
    pose_t pose = *moment->onlooker;
    float yaw = vec3_yaw(quat_rotate(pose.rotation, VEC3_RIGHT)) + PI / 2;
    return (camera_t){pose, moment->fov, {pose.position, quat_from_angles(yaw, 0)}};
}
