#include "scene/wires.h"

#include "scene/theme.h"

#define NEAR 0.05f
#define THICKNESS 2.0f

enum { LABEL_LIMIT = 100, ARROW_HEAD = 11 };

projector_t projector_make(pose_t pose, float fov, float width, float height) {
    return (projector_t){pose, width, height, height / 2 / tanf(fov / 2)};
}

static vec3_t seen_by(const projector_t *projector, vec3_t place) {
    return quat_rotate(quat_inverse(projector->pose.rotation),
                       vec3_sub(place, projector->pose.position));
}

static overlay_point_t flatten(const projector_t *projector, vec3_t seen) {
    float scale = projector->focus / -seen.z;
    return (overlay_point_t){projector->width / 2 + seen.x * scale,
                             projector->height / 2 - seen.y * scale};
}

bool projector_show(const projector_t *projector, vec3_t place, overlay_point_t *out) {
    vec3_t seen = seen_by(projector, place);
    *out = flatten(projector, seen);
    return seen.z < -NEAR;
}

ray_t projector_ray(const projector_t *projector, overlay_point_t point) {
    vec3_t seen = {point.x - projector->width / 2, projector->height / 2 - point.y,
                   -projector->focus};
    return (ray_t){projector->pose.position,
                   quat_rotate(projector->pose.rotation, vec3_unit(seen))};
}

float projector_unit(const projector_t *projector, vec3_t place) {
    return maxf(-seen_by(projector, place).z, NEAR) / projector->focus;
}

bool projector_sees(const projector_t *projector, vec3_t middle, float radius) {
    vec3_t seen = seen_by(projector, middle);
    float across = projector->width / 2 / projector->focus,
          up = projector->height / 2 / projector->focus;
    return seen.z < radius && fabsf(seen.x) + seen.z * across < radius * (1 + across) &&
           fabsf(seen.y) + seen.z * up < radius * (1 + up);
}

void wires_begin(wires_t *wires, projector_t projector) {
    wires->projector = projector;
    wires->thickness = THICKNESS;
    wires->lines.count = 0;
    overlay_begin(&wires->labels, (int)projector.width, (int)projector.height);
}

// Keeps the part of a line at which a measure, given at each end, is not negative.
static bool clip(vec3_t *from, vec3_t *to, float at_from, float at_to) {
    if (at_from >= 0 && at_to >= 0)
        return true;
    if (!(at_from >= 0 || at_to >= 0))
        return false;
    *(at_from < 0 ? from : to) = vec3_lerp(*from, *to, at_from / (at_from - at_to));
    return true;
}

void wire_line(wires_t *wires, vec3_t from, vec3_t to, colour_t colour) {
    const projector_t *projector = &wires->projector;
    float across = projector->width / 2 / projector->focus,
          up = projector->height / 2 / projector->focus;
    const vec3_t sides[] = {{1, 0, -across}, {-1, 0, -across}, {0, 1, -up}, {0, -1, -up}};
    from = seen_by(projector, from);
    to = seen_by(projector, to);
    bool shows = clip(&from, &to, -from.z - NEAR, -to.z - NEAR);
    for (int i = 0; shows && i < COUNT_OF(sides); i++)
        shows = clip(&from, &to, vec3_dot(from, sides[i]), vec3_dot(to, sides[i]));
    if (shows)
        ARRAY_PUSH(
            &wires->lines,
            (wire_t){{flatten(projector, from), flatten(projector, to)}, wires->thickness, colour});
}

void wire_path(wires_t *wires, const vec3_t *places, int count, colour_t colour) {
    for (int i = 1; i < count; i++)
        wire_line(wires, places[i - 1], places[i], colour);
}

void wire_arrow(wires_t *wires, vec3_t from, vec3_t to, colour_t colour) {
    float size =
        minf(ARROW_HEAD * projector_unit(&wires->projector, to), vec3_distance(from, to) / 3);
    vec3_t way = vec3_unit(vec3_sub(to, from)), neck = vec3_along(to, way, -size);
    vec3_t side = vec3_unit(vec3_cross(way, vec3_sub(to, wires->projector.pose.position)));
    wire_line(wires, from, to, colour);
    wire_line(wires, to, vec3_along(neck, side, size / 2), colour);
    wire_line(wires, to, vec3_along(neck, side, -size / 2), colour);
}

void wire_circle(wires_t *wires, vec3_t middle, vec3_t normal, float radius, colour_t colour) {
    if (!projector_sees(&wires->projector, middle, radius))
        return;
    float units = radius / projector_unit(&wires->projector, middle);
    int steps = clampi(maths_round(4 * sqrtf(units)), 8, 64);
    quat_t step = quat_from_axis(normal, TAU / steps);
    vec3_t spoke = vec3_scale(vec3_perpendicular(normal), radius);
    for (int i = 0; i < steps; i++) {
        vec3_t next = quat_rotate(step, spoke);
        wire_line(wires, vec3_add(middle, spoke), vec3_add(middle, next), colour);
        spoke = next;
    }
}

void wire_sphere(wires_t *wires, vec3_t middle, float radius, colour_t colour) {
    vec3_t back = vec3_sub(wires->projector.pose.position, middle);
    float share = radius * radius / vec3_dot(back, back);
    colour_t faint = colour_fade(colour, share < 1 ? 0.4f : 1);
    if (share < 1)
        wire_circle(wires, vec3_along(middle, back, share), vec3_unit(back),
                    radius * sqrtf(1 - share), colour);
    wire_circle(wires, middle, VEC3_UP, radius, faint);
    wire_circle(wires, middle, VEC3_RIGHT, radius, faint);
    if (share >= 1)
        wire_circle(wires, middle, VEC3_AHEAD, radius, faint);
}

void wire_post(wires_t *wires, vec3_t middle, float radius, float half_height, colour_t colour) {
    vec3_t foot = vec3_along(middle, VEC3_UP, -half_height),
           top = vec3_along(middle, VEC3_UP, half_height);
    vec3_t side = vec3_unit(vec3_cross(VEC3_UP, vec3_sub(middle, wires->projector.pose.position)));
    wire_circle(wires, foot, VEC3_UP, radius, colour);
    wire_circle(wires, top, VEC3_UP, radius, colour);
    wire_line(wires, vec3_along(foot, side, radius), vec3_along(top, side, radius), colour);
    wire_line(wires, vec3_along(foot, side, -radius), vec3_along(top, side, -radius), colour);
}

void wire_box(wires_t *wires, pose_t middle, vec3_t half, colour_t colour) {
    vec3_t corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = pose_apply(middle, (vec3_t){i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y,
                                                 i & 4 ? half.z : -half.z});
    for (int i = 0; i < 8; i++)
        for (int axis = 1; axis < 8; axis *= 2)
            if (!(i & axis))
                wire_line(wires, corners[i], corners[i | axis], colour);
}

void wire_dot(wires_t *wires, vec3_t place, float size, colour_t colour) {
    overlay_point_t at;
    if (projector_sees(&wires->projector, place, 0) &&
        projector_show(&wires->projector, place, &at))
        ARRAY_PUSH(&wires->lines,
                   (wire_t){{{at.x - size / 2, at.y}, {at.x + size / 2, at.y}}, size, colour});
}

void wire_label(wires_t *wires, vec3_t place, colour_t colour, const char *text) {
    overlay_point_t at;
    text_style_t style = {13, colour, .across = ALIGN_CENTRE, .down = ALIGN_END,
                          .backing = colour_fade(THEME_DARK, 0.6f * colour.a)};
    if (wires->labels.shape_count < LABEL_LIMIT && projector_sees(&wires->projector, place, 0) &&
        projector_show(&wires->projector, place, &at))
        overlay_text(&wires->labels, (box_t){at.x, at.y - 14}, style, text);
}
