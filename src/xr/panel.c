#include "xr/panel.h"

#include "core/system.h"
#include "xr/body.h"

#define DISTANCE 2.0f // Near where headsets focus.
#define UNIT (PANEL_METRES / PANEL_WIDTH)
#define STRAY_TURN (60 * DEGREE)
#define STRAY_DISTANCE 0.6f

#define DWELL_TIME (SECOND * 3 / 2)
#define DWELL_RADIUS \
    40.0f // Under three degrees: a resting head stays within it, a reading one not.

void panel_follow(panel_t *panel, pose_t head) {
    head = head_level(head);
    if (!panel->placed || quat_angle(head.rotation, panel->reader.rotation) > STRAY_TURN ||
        vec3_distance(head.position, panel->reader.position) > STRAY_DISTANCE)
        *panel = (panel_t){head, true};
}

pose_t panel_pose(const panel_t *panel, float ahead) {
    pose_t before = {{(PANEL_WIDTH / 2.0f - ahead) * UNIT, 0, -DISTANCE}, QUAT_IDENTITY};
    return panel->placed ? pose_mul(panel->reader, before) : before;
}

bool panel_hit(pose_t panel, pose_t ray, overlay_point_t *point, float *distance) {
    vec3_t away = quat_rotate(panel.rotation, VEC3_AHEAD);
    vec3_t along = quat_rotate(ray.rotation, VEC3_AHEAD);
    float gap = vec3_dot(vec3_sub(panel.position, ray.position), away);
    float closing = vec3_dot(along, away);
    if (!(gap > 0 && closing > 0.01f))
        return false;
    *distance = gap / closing;
    vec3_t offset = vec3_sub(vec3_along(ray.position, along, *distance), panel.position);
    float x = vec3_dot(offset, quat_rotate(panel.rotation, VEC3_RIGHT)) / UNIT;
    float y = vec3_dot(offset, quat_rotate(panel.rotation, VEC3_UP)) / UNIT;
    *point = (overlay_point_t){PANEL_WIDTH / 2.0f + x, PANEL_HEIGHT / 2.0f - y};
    return fabsf(x) <= PANEL_WIDTH / 2.0f && fabsf(y) <= PANEL_HEIGHT / 2.0f;
}

bool dwell_follow(dwell_t *dwell, overlay_point_t at, int target, int64_t time) {
    bool moved = hypotf(at.x - dwell->at.x, at.y - dwell->at.y) > DWELL_RADIUS;
    // A click often puts something new under the gaze, which the player has not chosen to look at.
    if (moved || (target != dwell->target && !dwell->spent))
        *dwell = (dwell_t){at, target, time};
    bool waits = target && !dwell->spent;
    dwell->progress = waits ? minf((float)(time - dwell->since) / DWELL_TIME, 1) : 0;
    dwell->spent = dwell->spent || dwell->progress == 1;
    return dwell->progress == 1;
}
