#include "render/eye.h"

eye_t eye_make(const render_eye_t *wanted, veil_t veil, float far) {
    eye_t eye = {wanted->pose.position, wanted->head.position, wanted->viewport.width,
                 wanted->viewport.height};
    if (veil.amount > 0)
        eye.veil = (veil_t){veil.colour, veil.visibility > 1e-3f ? veil.visibility : 1e-3f,
                            minf(veil.amount, 1)};
    else
        eye.veil.visibility = far;
    quat_t turn = quat_unit(wanted->pose.rotation);
    if (!isfinite(turn.x + turn.y + turn.z + turn.w)) // Else not even the sky would be drawn.
        turn = QUAT_IDENTITY;
    glm_quat_mat4((versor){-turn.x, -turn.y, -turn.z, turn.w}, eye.view);
    frustum_t edges = wanted->frustum;
    glm_frustum(edges.left * EYE_NEAR, edges.right * EYE_NEAR, edges.down * EYE_NEAR,
                edges.up * EYE_NEAR, EYE_NEAR, far, eye.projection);
    glm_mat4_mul(eye.projection, eye.view, eye.to_clip);
    glm_frustum_planes(eye.to_clip, eye.planes);
    for (int i = 0; i < COUNT_OF(eye.planes); i++) {
        float *plane = eye.planes[i];
        plane[3] -= vec3_dot((vec3_t){plane[0], plane[1], plane[2]}, eye.position);
    }
    return eye;
}

vec3_t eye_turn(const eye_t *eye, vec3_t direction) {
    vec3 seen;
    glm_mat4_mulv3((vec4 *)eye->view, (vec3){direction.x, direction.y, direction.z}, 1, seen);
    return (vec3_t){seen[0], seen[1], seen[2]};
}
