#include "render/sprites.h"

#include "scene/colour.h"

static vec3_t in_view(const eye_t *eye, vec3_t point) {
    return eye_turn(eye, vec3_sub(point, eye->position));
}

// The share of a colour that the veil leaves, as in models.c.
static float unveiled(const eye_t *eye, vec3_t seen) {
    return 1 - eye->veil.amount * smoothstep(0, eye->veil.visibility, vec3_length(seen));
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
    colour_t colour = sprite->colour;
    // It fades as the eye enters it, rather than filling the picture and then vanishing.
    colour.a *= smoothstep(sprite->radius, 2.5f * sprite->radius, clip[3]) * unveiled(eye, point);
    colour = premultiplied(colour);
    colour.a = sprite->adds ? 0 : colour.a;
    return (flat_point_t){(1 + clip[0] / clip[3]) * eye->width / 2,
                          (1 - clip[1] / clip[3]) * eye->height / 2,
                          clampf(clip[2] / clip[3], -.9999f, EYE_BACKDROP), radius, colour};
}

static bool in_picture(const eye_t *eye, flat_point_t a, flat_point_t b) {
    float margin = maxf(a.radius, b.radius) + 2;
    return isfinite(a.x + a.y + b.x + b.y + margin) && maxf(a.x, b.x) > -margin &&
           maxf(a.y, b.y) > -margin && minf(a.x, b.x) < eye->width + margin &&
           minf(a.y, b.y) < eye->height + margin;
}

// The point a share `t` of the way along, drawn fainter rather than thinner than `thinnest`.
static flat_point_t point_at(flat_point_t a, flat_point_t b, float t, float thinnest) {
    float radius = lerpf(a.radius, b.radius, t);
    colour_t colour = colour_lerp(a.colour, b.colour, t);
    return (flat_point_t){lerpf(a.x, b.x, t), lerpf(a.y, b.y, t), lerpf(a.depth, b.depth, t),
                          maxf(radius, thinnest),
                          colour_lerp((colour_t){0}, colour, sqrtf(minf(radius / thinnest, 1)))};
}

// A stroke from its thick end to its thin one.
typedef struct {
    flat_point_t thick, thin;
    float length, dx, dy;
    // Any thinner, and the light that it gave would depend on how it fell among the pixels.
    float thinnest;
} stroke_t;

static stroke_t stroke_between(flat_point_t a, flat_point_t b, float thinnest) {
    stroke_t stroke = {a.radius > b.radius ? a : b, a.radius > b.radius ? b : a,
                       hypotf(b.x - a.x, b.y - a.y), .dx = 1, .thinnest = thinnest};
    if (stroke.length < .01f) {
        stroke.length = 0;
    } else {
        stroke.dx = (stroke.thin.x - stroke.thick.x) / stroke.length;
        stroke.dy = (stroke.thin.y - stroke.thick.y) / stroke.length;
    }
    // Seen end on, the near end hides the far one.
    stroke.thin.radius = maxf(stroke.thin.radius, stroke.thick.radius - stroke.length);
    return stroke;
}

// Fills a pair of vertices at `t` along the stroke and `beyond` radii past that.
static flat_vertex_t *section(flat_vertex_t *pair, const stroke_t *stroke, float t, float beyond) {
    flat_point_t point = point_at(stroke->thick, stroke->thin, t, stroke->thinnest);
    flat_cross_section(pair, point, stroke->dx, stroke->dy, beyond * (point.radius + .5f));
    return pair + 2;
}

static void add_leaf(flat_t *flat, stroke_t stroke) {
    flat_vertex_t corners[4];
    float beyond = maxf(1 - stroke.length / 2 / stroke.thick.radius, 0); // End on, it is round.
    section(section(corners, &stroke, 0, -beyond), &stroke, 1, beyond);
    for (int i = 0; i < 4; i++) {
        corners[i].u = 0;
        corners[i].taper = i < 2 ? -1 : 1;
    }
    flat_strip(flat, INK_CRISP, corners, 2);
}

static void add_capsule(flat_t *flat, ink_t ink, stroke_t stroke) {
    flat_vertex_t pairs[10], *next = section(pairs, &stroke, 0, -1);
    if (stroke.length > 0) {
        float thick = stroke.thick.radius, thin = stroke.thin.radius;
        next = section(next, &stroke, 0, 0);
        if (thin < stroke.thinnest && stroke.thinnest < thick)
            next = section(next, &stroke, (thick - stroke.thinnest) / (thick - thin), 0);
        next = section(next, &stroke, 1, 0);
    }
    next = section(next, &stroke, 1, 1);
    flat_strip(flat, ink, pairs, (int)(next - pairs) / 2);
}

void sprite_add(flat_t *flat, const eye_t *eye, const sprite_t *sprite) {
    vec3_t from = in_view(eye, sprite->from), to = in_view(eye, sprite->to);
    float nearest = maxf(EYE_NEAR, sprite->radius);
    if (!(sprite->radius > 0 && sprite->colour.a > 0 && minf(from.z, to.z) < -nearest))
        return;
    flat_point_t a = project(eye, sprite, kept_ahead(from, to, nearest));
    flat_point_t b = project(eye, sprite, kept_ahead(to, from, nearest));
    if (sprite->wanes)
        b.colour = (colour_t){0};
    if (!in_picture(eye, a, b))
        return;
    if (sprite->kind == SPRITE_LEAF)
        add_leaf(flat, stroke_between(a, b, .5f));
    else if (sprite->kind == SPRITE_SOLID)
        add_capsule(flat, INK_CRISP, stroke_between(a, b, .5f));
    else
        add_capsule(flat, INK_SOFT, stroke_between(a, b, 1.5f));
}
