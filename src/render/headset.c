#include "render/headset.h"

enum { VIGNETTE_SIDES = 32, VIGNETTE_RINGS = 4 };

// The tangent of the angle that an overlay's unit covers. The HUD's sides are then 28 degrees out,
// and its text of 21 units is 1.3 degrees high. The reticle looks as large as on a screen.
#define HUD_UNIT .0011f
#define RETICLE_UNIT .0019f
// Near where headsets focus.
#define HUD_DISTANCE 1.8f

void headset_vignette(flat_t *flat, const eye_t *eye, vec3_t ahead, float strength) {
    // In tangents beyond the clear cone. The last ring lies outside any eye's picture.
    static const struct {
        float beyond, opacity;
    } rings[VIGNETTE_RINGS + 1] = {{0, 0}, {.12f, .2f}, {.3f, .8f}, {.42f, 1}, {12, 1}};
    vec3_t middle = eye_turn(eye, ahead);
    if (!(strength > 0 && middle.z < 0))
        return;
    strength = minf(strength, 1);
    float clear = tanf(lerpf(50, 22.5f, strength) * DEGREE), darkest = minf(4 * strength, 1);
    for (int ring = 0; ring < VIGNETTE_RINGS; ring++) {
        flat_vertex_t pairs[2 * (VIGNETTE_SIDES + 1)];
        for (int i = 0; i < COUNT_OF(pairs); i++) {
            int side = i / 2 % VIGNETTE_SIDES;
            float angle = side * TAU / VIGNETTE_SIDES, out = clear + rings[ring + i % 2].beyond;
            float x = middle.x / -middle.z + out * cosf(angle);
            float y = middle.y / -middle.z + out * sinf(angle);
            pairs[i] = (flat_vertex_t){
                (1 + x * eye->projection[0][0] - eye->projection[2][0]) * eye->width / 2,
                (1 - y * eye->projection[1][1] + eye->projection[2][1]) * eye->height / 2, -.9999f,
                .radius = 1, .colour.a = darkest * rings[ring + i % 2].opacity};
        }
        flat_strip(flat, INK_CRISP, pairs, VIGNETTE_SIDES + 1);
    }
}

static render_panel_t before_head(const overlay_t *overlay, pose_t head, float distance,
                                  float unit) {
    return (render_panel_t){overlay,
                            {pose_apply(head, (vec3_t){0, 0, -distance}), head.rotation},
                            overlay->width * unit * distance};
}

render_panel_t renderer_head_panel(const overlay_t *overlay, pose_t head) {
    return before_head(overlay, head, HUD_DISTANCE, HUD_UNIT);
}

render_panel_t headset_reticle(const draw_list_t *list, pose_t head) {
    // The eyes strain to cross on anything nearer.
    const float nearest = .4f, furthest = 1000;
    float distance =
        list->aim_distance > 0 ? clampf(list->aim_distance, nearest, furthest) : furthest;
    if (!(list->lens.zoom > 0))
        return before_head(&list->reticle, head, distance, RETICLE_UNIT);
    // Square to the head, so that a round reticle stays round.
    vec3_t place = pose_apply(list->lens.pose, (vec3_t){0, 0, -distance});
    float depth = vec3_dot(vec3_sub(place, head.position), quat_rotate(head.rotation, VEC3_AHEAD));
    return (render_panel_t){
        &list->reticle, {place, head.rotation}, list->reticle.width * RETICLE_UNIT * depth};
}

// The part of a span of pixels that lies within `reach` of a tangent, and its own tangents.
typedef struct {
    int first, count;
    float low, high;
} cut_t;

static cut_t cut_round(float middle, float reach, float low, float high, int pixels) {
    float each = (high - low) / pixels;
    int first = clampi(maths_round((middle - reach - low) / each), 0, pixels);
    int end = clampi(maths_round((middle + reach - low) / each), 0, pixels);
    return (cut_t){first, end - first, low + first * each - middle, low + end * each - middle};
}

bool headset_lens(const draw_list_t *list, const render_eye_t *eye, render_eye_t *out) {
    const lens_t *lens = &list->lens;
    vec3_t place = headset_reticle(list, eye->head).pose.position;
    vec3_t seen =
        quat_rotate(quat_inverse(eye->pose.rotation), vec3_sub(place, eye->pose.position));
    if (!(lens->zoom > 1 && seen.z < 0))
        return false;
    frustum_t edges = eye->frustum;
    viewport_t whole = eye->viewport;
    float reach = LENS_RADIUS * RETICLE_UNIT, zoom = lens->zoom;
    cut_t x = cut_round(seen.x / -seen.z, reach, edges.left, edges.right, whole.width);
    cut_t y = cut_round(seen.y / -seen.z, reach, edges.down, edges.up, whole.height);
    // Its picture stays upright with the world round it, however the sight is rolled.
    quat_t turn = quat_between(quat_rotate(eye->head.rotation, VEC3_AHEAD),
                               quat_rotate(lens->pose.rotation, VEC3_AHEAD));
    pose_t pose = {lens->pose.position, quat_mul(turn, eye->head.rotation)};
    *out = (render_eye_t){pose,
                          pose,
                          {x.low / zoom, x.high / zoom, y.low / zoom, y.high / zoom},
                          {whole.x + x.first, whole.y + y.first, x.count, y.count}};
    return x.count > 0 && y.count > 0;
}

// Pixels to a unit, in steps, so that a head that sways uses the same glyphs again.
static float fineness(const eye_t *eye, const render_panel_t *panel) {
    float pixels_a_metre =
        eye->projection[0][0] * eye->width / 2 / vec3_distance(eye->head, panel->pose.position);
    float exact = clampf(pixels_a_metre * panel->width / panel->overlay->width, .125f, 4);
    return exp2f(ceilf(log2f(exact) * 3) / 3);
}

bool headset_begin_panel(flat_t *flat, const eye_t *eye, const render_panel_t *panel) {
    const overlay_t *overlay = panel->overlay;
    float scale = fineness(eye, panel), half = panel->width / 2;
    if (!(half > 0 && scale * overlay->width >= 1 && scale * overlay->height >= 1))
        return false;
    flat_begin(flat, maths_round(overlay->width * scale), maths_round(overlay->height * scale),
               flat->counts);
    quat_t turn = panel->pose.rotation;
    vec3_t right = quat_rotate(turn, (vec3_t){half, 0, 0});
    vec3_t up = quat_rotate(turn, (vec3_t){0, half * overlay->height / overlay->width, 0});
    vec3_t middle = vec3_sub(panel->pose.position, eye->position);
    mat4 placed = {{right.x, right.y, right.z, 0},
                   {up.x, up.y, up.z, 0},
                   {0},
                   {middle.x, middle.y, middle.z, 1}};
    glm_mat4_mul((vec4 *)eye->to_clip, placed, flat->to_clip);
    for (int i = 0; i < 4; i++)
        flat->to_clip[i][2] = 0; // With no depth, it is never too near or too far to draw.
    return true;
}
