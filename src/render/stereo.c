#include "render/stereo.h"

render_counts_t stereo_draw(renderer_t *renderer, const draw_list_t *list, int width, int height) {
    render_counts_t all = {0};
    pose_t head = list->camera.pose;
    render_panel_t hud = renderer_head_panel(&list->overlay, head);
    int half = width / 2;
    float per_pixel = STEREO_HALF_VIEW / minf(half, height), up = height * per_pixel;
    for (int side = 0; side < 2; side++) {
        vec3_t place = pose_apply(head, (vec3_t){(side - .5f) * STEREO_EYES_APART, 0, 0});
        int across = side ? width - half : half; // The right eye has any odd column.
        render_eye_t eye = {{place, head.rotation},
                            head,
                            {-half * per_pixel, (2 * across - half) * per_pixel, -up, up},
                            {side * half, 0, across, height},
                            .panels = &hud,
                            1};
        render_counts_t counts = renderer_draw_eye(renderer, list, &eye);
        all = (render_counts_t){all.instances + counts.instances, all.triangles + counts.triangles,
                                all.draw_calls + counts.draw_calls};
    }
    return all;
}
