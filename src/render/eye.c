#include "render/eye.h"

eye_t eye_from_camera(const camera_t *camera, float far, int width, int height) {
    eye_t eye = {camera->pose.position, far, width, height};
    quat_t turn = quat_unit(camera->pose.rotation);
    if (!isfinite(turn.x + turn.y + turn.z + turn.w)) // Else not even the sky would be drawn.
        turn = QUAT_IDENTITY;
    glm_quat_mat4((versor){-turn.x, -turn.y, -turn.z, turn.w}, eye.view);
    glm_perspective(clampf(camera->fov, DEGREE, 170 * DEGREE), (float)width / height, EYE_NEAR, far,
                    eye.projection);
    glm_mat4_mul(eye.projection, eye.view, eye.to_clip);
    glm_frustum_planes(eye.to_clip, eye.planes);
    for (int i = 0; i < COUNT_OF(eye.planes); i++) {
        float *plane = eye.planes[i];
        plane[3] -= vec3_dot((vec3_t){plane[0], plane[1], plane[2]}, eye.position);
    }
    return eye;
}
