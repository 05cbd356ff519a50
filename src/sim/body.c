#include "sim/body.h"

// Enough to meet a floor and two walls and still move on.
enum { SLIDE_LIMIT = 4 };

bool body_can_stand(const hit_t *hit) {
    return hit->normal.y > 0.7f;
}

capsule_t body_capsule(vec3_t feet, const body_shape_t *shape) {
    return (capsule_t){vec3_along(feet, VEC3_UP, shape->radius),
                       vec3_along(feet, VEC3_UP, shape->height - shape->radius), shape->radius};
}

// Between two surfaces the only way on is along their crease.
static vec3_t slide(vec3_t velocity, vec3_t normal, vec3_t earlier_normal) {
    vec3_t along = vec3_reject(velocity, normal);
    if (vec3_dot(along, earlier_normal) >= 0 || vec3_dot(normal, earlier_normal) > 0.99f)
        return along;
    vec3_t crease = vec3_unit(vec3_cross(normal, earlier_normal));
    return vec3_scale(crease, vec3_dot(velocity, crease));
}

contact_t body_move(body_t *body, const body_shape_t *shape, const space_t *space, float seconds) {
    contact_t contact = {0};
    vec3_t earlier_normal = {0};
    for (int i = 0; i < SLIDE_LIMIT; i++) {
        vec3_t motion = vec3_scale(body->velocity, seconds);
        hit_t hit;
        if (vec3_dot(motion, motion) < 1e-12f)
            break;
        if (!space_sweep(space, body_capsule(body->feet, shape), motion, shape->layers, &hit)) {
            body->feet = vec3_add(body->feet, motion);
            break;
        }
        float share = hit.distance / vec3_length(motion);
        float speed = -vec3_dot(body->velocity, hit.normal);
        body->feet = vec3_along(body->feet, motion, share);
        seconds *= 1 - share;
        if (body_can_stand(&hit)) {
            contact.floor = true;
            contact.underfoot = hit.surface;
        }
        if (speed > contact.speed) {
            contact.speed = speed;
            contact.hit = hit;
        }
        body->velocity = slide(body->velocity, hit.normal, earlier_normal);
        earlier_normal = hit.normal;
    }
    return contact;
}
