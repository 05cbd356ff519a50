#include "sim/land.h"

#define LEAST_STRIDE 1.5f

static float clearance(const land_t *land, vec3_t origin, vec3_t direction, float distance) {
    vec3_t place = vec3_along(origin, direction, distance);
    return place.y - grid_at(&land->heights, place);
}

float land_ray(const land_t *land, vec3_t origin, vec3_t direction, float reach) {
    hit_t hit;
    if (land_cast(land, origin, direction, reach, &hit))
        reach = hit.distance;
    float near = 0, above = maxf(clearance(land, origin, direction, 0), 0);
    while (near < reach) {
        float far = minf(near + maxf(LEAST_STRIDE, above), reach);
        float next = clearance(land, origin, direction, far);
        if (next < 0)
            return lerpf(near, far, above / (above - next));
        near = far;
        above = next;
    }
    return reach;
}
