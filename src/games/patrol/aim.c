#include "games/patrol/aim.h"

#include "games/patrol/report.h"

void aim_step(aim_t *aim, const input_t *input, float zoom) {
    input_t turned = *input;
    float share = input->buttons & PATROL_BUTTON_RECALIBRATE ? 0 : 1 / zoom;
    turned.axes[AXIS_YAW] = (int16_t)maths_round(input->axes[AXIS_YAW] * share);
    turned.axes[AXIS_PITCH] = (int16_t)maths_round(input->axes[AXIS_PITCH] * share);
    seat_look(&aim->seat, &turned);
}

pose_t aim_rifle(const aim_t *aim, vec3_t eye) {
    return seat_part(&aim->seat, TRACKED_RIGHT, eye);
}

vec3_t aim_walk(const aim_t *aim, const input_t *input) {
    vec3_t ahead = seat_heading(&aim->seat), right = vec3_cross(ahead, VEC3_UP);
    vec3_t wish = vec3_scale(ahead, input_stick(input, AXIS_FORWARD));
    return vec3_limit(vec3_along(wish, right, input_stick(input, AXIS_RIGHT)), 1);
}
