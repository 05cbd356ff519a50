#include "scene/medal.h"

#include "scene/colour.h"
#include "scene/hud.h"

enum { RAYS = 14, LEAVES = 8, SPARKS = 9 };

typedef struct {
    colour_t dark, plain, light, ribbon;
} metal_t;

static const metal_t metals[] = {
    [MEDAL_BRONZE] = {{RGB(0x7a3f1c), 1},
                      {RGB(0xc47a40), 1},
                      {RGB(0xf5bd8a), 1},
                      {RGB(0x2c7d52), 1}},
    [MEDAL_SILVER] = {{RGB(0x6b7584), 1},
                      {RGB(0xb9c3cf), 1},
                      {RGB(0xf7faff), 1},
                      {RGB(0x2a5bb0), 1}},
    [MEDAL_GOLD] = {{RGB(0xa3690a), 1}, {RGB(0xedb523), 1}, {RGB(0xfff0a0), 1}, {RGB(0xb81a32), 1}},
};

// Places on a medal are given in its radii, and by angles clockwise from its top.
typedef struct {
    overlay_t *overlay;
    overlay_point_t centre;
    float radius, tilt;
} die_t;

static overlay_point_t polar(die_t die, float angle, float far) {
    return (overlay_point_t){die.centre.x + sinf(angle + die.tilt) * far * die.radius,
                             die.centre.y - cosf(angle + die.tilt) * far * die.radius};
}

static void disc(die_t die, overlay_point_t at, float size, colour_t colour) {
    float radius = size * die.radius;
    overlay_panel(die.overlay, (box_t){at.x - radius, at.y - radius, 2 * radius, 2 * radius},
                  radius, colour);
}

static void stroke(die_t die, overlay_point_t from, overlay_point_t to, float width,
                   colour_t colour) {
    hud_stroke(die.overlay, from.x, from.y, to.x, to.y, width * die.radius, colour);
}

static void arc(die_t die, float far, float width, float from, float to, colour_t colour) {
    overlay_arc(die.overlay, die.centre.x, die.centre.y, far * die.radius, width * die.radius, from,
                to, colour);
}

// Strokes to each tip from either side of the middle fill the points in.
static void star(die_t die, float size, colour_t colour) {
    disc(die, die.centre, 0.42f * size, colour);
    for (int point = 0; point < 5; point++) {
        float angle = TAU * (float)point / 5;
        overlay_point_t tip = polar(die, angle, 0.92f * size);
        for (int side = -1; side <= 1; side++)
            stroke(die, polar(die, angle + (float)side * TAU / 10, 0.36f * size), tip, 0.2f * size,
                   colour);
    }
}

void medal_draw_coin(overlay_t *overlay, medal_t medal, overlay_point_t centre, float radius,
                     float opacity) {
    die_t die = {overlay, centre, radius};
    if (medal == MEDAL_NONE)
        return;
    disc(die, centre, 1, colour_fade(metals[medal].light, opacity));
    disc(die, centre, 0.82f, colour_fade(metals[medal].dark, opacity));
    disc(die, centre, 0.7f, colour_fade(metals[medal].plain, opacity));
    arc(die, 0.42f, 0.16f, -1.5f, -0.2f, colour_fade(metals[medal].light, opacity));
}

static void draw_glory(die_t die, const metal_t *metal, float seconds) {
    float grown = smoothstep(0.35f, 1, seconds);
    // A dark halo first, or the rays would be lost against a bright sky.
    for (int i = 0; i < 12; i++)
        disc(die, die.centre, 1.3f + 0.06f * (float)i, COLOUR(0x0b080b, 0.09f * grown));
    for (int i = 0; i < 6; i++)
        disc(die, die.centre, 1.05f + 0.06f * (float)i * grown,
             colour_fade(metal->light, 0.05f * grown));
    die.tilt = 0.12f * seconds;
    for (int i = 0; i < RAYS; i++) {
        float angle = TAU * (float)i / RAYS, length = (i % 2 ? 0.3f : 0.55f) * grown + 0.01f;
        stroke(die, polar(die, angle, 1.2f), polar(die, angle, 1.2f + length), 0.05f,
               colour_fade(metal->light, 0.7f * grown));
    }
}

static void draw_ribbon(die_t die, const metal_t *metal) {
    overlay_point_t knot = polar(die, 0, 1.32f);
    for (int side = -1; side <= 1; side += 2) {
        overlay_point_t top = polar(die, 0.26f * (float)side, 6);
        float shade = side < 0 ? 0.72f : 1;
        stroke(die, knot, top, 0.56f, colour_shade(metal->ribbon, shade));
        stroke(die, knot, top, 0.16f, colour_shade(COLOUR(0xfaf3e6, 1), shade));
    }
    stroke(die, polar(die, -0.2f, 1.26f), polar(die, 0.2f, 1.26f), 0.36f, metal->dark);
    stroke(die, polar(die, -0.2f, 1.27f), polar(die, 0.2f, 1.27f), 0.27f, metal->plain);
    stroke(die, polar(die, 0, 1.15f), polar(die, 0, 0.9f), 0.2f, metal->dark);
}

static void draw_relief(die_t die, colour_t colour) {
    star(die, 0.44f, colour);
    for (int side = -1; side <= 1; side += 2)
        for (int leaf = 0; leaf < LEAVES; leaf++) {
            float angle = (float)side * (2.98f - 0.3f * (float)leaf),
                  on = angle - 0.17f * (float)side;
            stroke(die, polar(die, angle, 0.64f), polar(die, on, 0.715f), 0.062f, colour);
            stroke(die, polar(die, angle, 0.62f), polar(die, on, 0.555f), 0.062f, colour);
        }
}

// The light is from the top left, so the rim is bright there, and the hollow inside it is dark.
static void draw_face(die_t die, const metal_t *metal) {
    die_t shadow = die;
    shadow.centre.x += 0.018f * die.radius;
    shadow.centre.y += 0.026f * die.radius;
    disc(die, shadow.centre, 1.02f, metal->dark);
    disc(die, die.centre, 1, metal->plain);
    for (int i = 0; i < 6; i++) {
        float spread = 1.5f - 0.23f * (float)i;
        arc(die, 0.92f, 0.13f, -0.7f - spread, -0.7f + spread, colour_fade(metal->light, 0.25f));
        arc(die, 0.92f, 0.13f, 2.45f - spread, 2.45f + spread, colour_fade(metal->dark, 0.1f));
    }
    disc(die, die.centre, 0.835f, metal->dark);
    disc(die,
         (overlay_point_t){die.centre.x + 0.008f * die.radius, die.centre.y + 0.012f * die.radius},
         0.81f, colour_lerp(metal->plain, metal->dark, 0.22f));
    draw_relief(shadow, metal->dark);
    draw_relief(die, metal->light);
}

static void draw_sparks(die_t die, int count, float seconds) {
    for (int i = 0; i < count; i++) {
        float size = 0.16f * powf(maxf(sinf(seconds * 2.3f + 1.9f * (float)i), 0), 3) *
                     smoothstep(0.5f, 1, seconds);
        overlay_point_t at = polar(die, 2.4f * (float)i - 0.7f, 0.95f + 0.33f * (float)(i % 3));
        float reach = size * die.radius;
        if (reach < 1)
            continue;
        hud_stroke(die.overlay, at.x - reach, at.y, at.x + reach, at.y, reach / 6, COLOUR_PLAIN);
        hud_stroke(die.overlay, at.x, at.y - reach, at.x, at.y + reach, reach / 6, COLOUR_PLAIN);
        disc(die, at, size / 4, COLOUR_PLAIN);
    }
}

void medal_draw(overlay_t *overlay, medal_t medal, overlay_point_t centre, float radius,
                float seconds) {
    if (medal == MEDAL_NONE)
        return;
    float swing =
        0.3f * expf(-1.6f * seconds) * sinf(5.5f * seconds) + 0.015f * sinf(1.7f * seconds);
    float drop = expf(-6 * seconds) * cosf(8 * seconds);
    die_t die = {overlay,
                 {centre.x - 3 * radius * sinf(swing), centre.y - (centre.y + radius) * drop},
                 radius,
                 swing};
    draw_glory(die, &metals[medal], seconds);
    draw_ribbon(die, &metals[medal]);
    draw_face(die, &metals[medal]);
    draw_sparks(die, SPARKS * (int)medal / MEDAL_GOLD, seconds);
}
