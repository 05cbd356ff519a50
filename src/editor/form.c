#include "editor/form.h"

#include "editor/values.h"

#define THIN 0.3f // Half of an extent that an item does not give.

float object_extent(const object_t *object, const field_t *field) {
    float own = item_number(object->item, field);
    if (own != 0 || !field || object->schema->roundness != ROUNDNESS_SHARED)
        return own;
    const element_t *root = object->item;
    while (element_parent(root))
        root = element_parent(root);
    return item_number(root, field_named(object->file_schema, field->key, FIELD_FLOAT));
}

static float number(const object_t *object, const char *key) {
    return object_extent(object, field_named(object->schema, key, FIELD_FLOAT));
}

bool object_leads(const object_t *object) {
    for (const field_t *field = object->schema->fields; field < object->field; field++)
        if (field->altitude)
            return false;
    return true;
}

static form_t round_form(const object_t *object, form_t form, float radius, float height) {
    form.kind =
        height > 0 ? FORM_POST
        : object_altitude(object) == ALTITUDE_GROUND || object->schema->roundness == ROUNDNESS_DISC
            ? FORM_DISC
            : FORM_BALL;
    form.half = (vec3_t){radius,
                         form.kind == FORM_POST   ? height / 2
                         : form.kind == FORM_DISC ? THIN
                                                  : radius,
                         radius};
    form.pose.position.y += height / 2;
    return form;
}

form_t object_form(const object_t *object) {
    form_t form = {FORM_MARKER,
                   {object->at, quat_from_axis(VEC3_UP, number(object, "yaw") * DEGREE)},
                   {MARKER_RADIUS, MARKER_RADIUS, MARKER_RADIUS}};
    if (!object->list || !object_leads(object))
        return form;
    vec3_t size = item_vector(object->item, field_named(object->schema, "size", FIELD_VEC3));
    float radius = number(object, "radius"), height = number(object, "height");
    if (radius > 0)
        return round_form(object, form, radius, height);
    if (size.x == 0)
        size = (vec3_t){number(object, "width"), height, number(object, "length")};
    if (size.x == 0)
        return form;
    form.kind = FORM_BOX;
    form.half = vec3_max(vec3_scale(size, 0.5f), (vec3_t){THIN, THIN, THIN});
    form.pose.position.y += object_altitude(object) == ALTITUDE_GROUND ? size.y / 2 : 0;
    return form;
}

// In the box about it. A ray that starts inside meets nothing, or a large zone would hide all.
static float meet(form_t form, ray_t ray) {
    quat_t back = quat_inverse(form.pose.rotation);
    vec3_t from = quat_rotate(back, vec3_sub(ray.origin, form.pose.position)),
           way = quat_rotate(back, ray.direction);
    const float origins[] = {from.x, from.y, from.z}, ways[] = {way.x, way.y, way.z},
                halves[] = {form.half.x, form.half.y, form.half.z};
    float enters = -INFINITY, leaves = INFINITY;
    for (int i = 0; i < 3; i++) {
        float one = (-halves[i] - origins[i]) / ways[i], other = (halves[i] - origins[i]) / ways[i];
        enters = fmaxf(enters, fminf(one, other));
        leaves = fminf(leaves, fmaxf(one, other));
    }
    bool corner = form.kind == FORM_BALL && vec3_length(vec3_reject(from, way)) > form.half.x;
    return enters > 0 && enters <= leaves && !corner ? enters : INFINITY;
}

int workshop_pick(const workshop_t *workshop, ray_t ray, float slack,
                  bool (*shown)(const object_t *, void *), void *context) {
    int aimed = -1, met = -1;
    float least_angle = slack, least_distance = INFINITY;
    for (int i = 0; i < workshop->objects.count; i++) {
        const object_t *object = &workshop->objects.items[i];
        vec3_t to = vec3_sub(object->at, ray.origin);
        float along = vec3_dot(to, ray.direction),
              off = vec3_length(vec3_reject(to, ray.direction));
        bool near = off < least_angle * along,
             crossed = off < object->reach && along - object->reach < least_distance;
        if ((!near && !crossed) || !object_stands(object) || (shown && !shown(object, context)))
            continue;
        float distance = crossed ? meet(object_form(object), ray) : INFINITY;
        if (distance < least_distance) {
            least_distance = distance;
            met = i;
        }
        if (near) {
            least_angle = off / along;
            aimed = i;
        }
    }
    return aimed >= 0 ? aimed : met;
}
