#include "render/sprites.h"

static vec3_t in_view(const eye_t *eye, vec3_t point) {
    vec3_t offset = vec3_sub(point, eye->position);
    vec3 seen;
    glm_mat4_mulv3((vec4 *)eye->view, (vec3){offset.x, offset.y, offset.z}, 1, seen);
    return (vec3_t){seen[0], seen[1], seen[2]};
}

// Slides `point` toward `other` until it is at least `nearest` ahead.
static vec3_t kept_ahead(vec3_t point, vec3_t other, float nearest) {
    if (-point.z >= nearest)
        return point;
    point = vec3_lerp(point, other, (nearest + point.z) / (point.z - other.z));
    point.z = -nearest;
    return point;
}

static flat_point_t project(const eye_t *eye, const sprite_t *sprite, vec3_t point) {
    vec4 clip;
    glm_mat4_mulv((vec4 *)eye->projection, (vec4){point.x, point.y, point.z, 1}, clip);
    float radius = sprite->radius * eye->projection[1][1] * eye->height / 2 / clip[3];
    // Any thinner, and the light that it gives would depend on how it fell among the pixels.
    float thinnest = sprite->kind == SPRITE_GLOW ? 1.5f : .5f;
    colour_t colour = sprite->colour;
    colour.a *= sqrtf(minf(radius / thinnest, 1));
    // It fades as the eye enters it, rather than filling the picture and then vanishing.
    colour.a *= smoothstep(sprite->radius, 2.5f * sprite->radius, clip[3]);
    colour = premultiplied(colour);
    colour.a = sprite->adds ? 0 : colour.a;
    return (flat_point_t){
        (1 + clip[0] / clip[3]) * eye->width / 2, (1 - clip[1] / clip[3]) * eye->height / 2,
        clampf(clip[2] / clip[3], -.9999f, EYE_BACKDROP), maxf(radius, thinnest), colour};
}

static bool in_picture(const eye_t *eye, flat_point_t a, flat_point_t b) {
    float margin = maxf(a.radius, b.radius) + 1;
    return isfinite(a.x + a.y + b.x + b.y + margin) && maxf(a.x, b.x) > -margin &&
           maxf(a.y, b.y) > -margin && minf(a.x, b.x) < eye->width + margin &&
           minf(a.y, b.y) < eye->height + margin;
}

static void add_stroke(flat_t *flat, sprite_kind_t kind, flat_point_t a, flat_point_t b) {
    float length = hypotf(b.x - a.x, b.y - a.y);
    bool dot = length < .01f;
    float dx = dot ? 1 : (b.x - a.x) / length, dy = dot ? 0 : (b.y - a.y) / length;
    // Seen end on, the near end hides the far one.
    a.radius = maxf(a.radius, b.radius - length);
    b.radius = maxf(b.radius, a.radius - length);
    ink_t ink = kind == SPRITE_GLOW ? INK_SOFT : INK_CRISP;
    flat_vertex_t pairs[8];
    if (kind == SPRITE_LEAF) {
        float beyond = maxf(a.radius - length / 2, 0);
        flat_cross_section(pairs, a, dx, dy, -beyond);
        flat_cross_section(pairs + 2, b, dx, dy, beyond);
        for (int i = 0; i < 4; i++)
            pairs[i].u = 0, pairs[i].taper = i < 2 ? -1 : 1;
        flat_strip(flat, ink, pairs, 2);
        return;
    }
    flat_cross_section(pairs, a, dx, dy, -a.radius - .5f);
    flat_cross_section(pairs + 2, a, dx, dy, 0);
    flat_cross_section(pairs + 4, b, dx, dy, 0);
    flat_cross_section(pairs + (dot ? 2 : 6), b, dx, dy, b.radius + .5f);
    flat_strip(flat, ink, pairs, dot ? 2 : 4);
}

void sprite_add(flat_t *flat, const eye_t *eye, const sprite_t *sprite) {
    vec3_t from = in_view(eye, sprite->from), to = in_view(eye, sprite->to);
    float nearest = maxf(EYE_NEAR, sprite->radius);
    if (!(sprite->radius > 0 && sprite->colour.a > 0 && minf(from.z, to.z) < -nearest))
        return;
    flat_point_t a = project(eye, sprite, kept_ahead(from, to, nearest));
    flat_point_t b = project(eye, sprite, kept_ahead(to, from, nearest));
    if (in_picture(eye, a, b))
        add_stroke(flat, sprite->kind, a, b);
}
