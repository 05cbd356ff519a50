#include "app/shell/screens/mirror.h"

#include "core/text.h"
#include "scene/hud.h"
#include "scene/theme.h"

enum {
    MENU_EDGE = 580,
    CARD_WIDTH = 460,
    CARD_HEIGHT = 600,
    WORDS_HEIGHT = 130,
    STEPS_HEIGHT = 110
};

#define SHOULDER_SPAN 0.34f // Of the figure that shows what to do, in metres.

static const int bones[][2] = {
    {JOINT_SHOULDER, JOINT_SHOULDER + 1}, {JOINT_HIP, JOINT_HIP + 1},
    {JOINT_SHOULDER, JOINT_HIP},          {JOINT_SHOULDER + 1, JOINT_HIP + 1},
    {JOINT_SHOULDER, JOINT_ELBOW},        {JOINT_SHOULDER + 1, JOINT_ELBOW + 1},
    {JOINT_ELBOW, JOINT_WRIST},           {JOINT_ELBOW + 1, JOINT_WRIST + 1}};

static void draw_disc(overlay_t *overlay, overlay_point_t at, float radius, colour_t colour) {
    overlay_panel(overlay, (box_t){at.x - radius, at.y - radius, 2 * radius, 2 * radius}, radius,
                  colour);
}

// From behind, which is how a mirror has left and right. Everyone is drawn at the same size.
static void draw_body(const skeleton_t *body, box_t box, float thickness, colour_t colour,
                      overlay_t *overlay) {
    if (!skeleton_sees(body, JOINT_SHOULDER) || !skeleton_sees(body, JOINT_SHOULDER + 1))
        return;
    vec3_t left = body->joints[JOINT_SHOULDER], right = body->joints[JOINT_SHOULDER + 1];
    vec3_t neck = vec3_lerp(left, right, 0.5f);
    float scale =
        0.19f * minf(box.width, 1.2f * box.height) / maxf(vec3_distance(left, right), 0.1f);
    overlay_point_t at[JOINT_COUNT];
    for (int i = 0; i < JOINT_COUNT; i++) {
        vec3_t offset = vec3_sub(body->joints[i], neck);
        at[i] =
            (overlay_point_t){box.x + clampf(box.width / 2 + offset.x * scale, 16, box.width - 16),
                              box.y + clampf(box.height * 0.46f - offset.y * scale, 0, box.height)};
    }
    for (int i = 0; i < COUNT_OF(bones); i++) {
        overlay_point_t from = at[bones[i][0]], to = at[bones[i][1]];
        if (skeleton_sees(body, bones[i][0]) && skeleton_sees(body, bones[i][1]))
            hud_stroke(overlay, from.x, from.y, to.x, to.y + 0.01f, thickness, colour);
    }
    // A headset knows no elbows.
    for (int side = 0; side < SIDE_COUNT; side++) {
        overlay_point_t from = at[JOINT_SHOULDER + side], to = at[JOINT_WRIST + side];
        if (!skeleton_sees(body, JOINT_ELBOW + side) && skeleton_sees(body, JOINT_WRIST + side))
            hud_stroke(overlay, from.x, from.y, to.x, to.y + 0.01f, thickness, colour);
    }
    if (skeleton_sees(body, JOINT_HEAD))
        draw_disc(overlay, at[JOINT_HEAD], 20 + thickness / 2, colour);
}

// It does what is being asked, for a child who cannot yet read that.
static skeleton_t example_of(warmup_step_t step, float seconds) {
    float lift = step == WARMUP_ARMS ? 1.35f - cosf(seconds * 5) : 0.25f;
    float yaw = step == WARMUP_TURN ? 0.95f * sinf(seconds * 2.2f) : 0;
    skeleton_t body = {(1U << JOINT_KNEE) - 1, .joints[JOINT_HEAD].y = 0.22f};
    for (int side = 0; side < SIDE_COUNT; side++) {
        vec3_t out =
            vec3_scale((vec3_t){cosf(yaw), -0.15f * sinf(yaw), sinf(yaw)}, side_sign(side));
        vec3_t arm = vec3_along((vec3_t){0, -cosf(lift), 0}, out, sinf(lift));
        vec3_t shoulder = vec3_scale(out, SHOULDER_SPAN / 2);
        body.joints[JOINT_SHOULDER + side] = shoulder;
        body.joints[JOINT_ELBOW + side] = vec3_along(shoulder, arm, 0.27f);
        body.joints[JOINT_WRIST + side] = vec3_along(shoulder, arm, 0.53f);
        body.joints[JOINT_HIP + side] = (vec3_t){side == SIDE_LEFT ? -0.11f : 0.11f, -0.5f, 0};
    }
    return body;
}

static void draw_steps(const warmup_t *warmup, box_t box, overlay_t *overlay) {
    static const char *const names[] = {[WARMUP_REST] = N_("Stand"), N_("Flap"), N_("Turn")};
    for (warmup_step_t step = WARMUP_REST; step < WARMUP_OVER; step++) {
        float x = box.x + box.width * (float)step / 4, y = box.y + 34;
        float progress = warmup_progress(warmup, step);
        overlay_arc(overlay, x, y, 22, 7, 0, TAU, colour_fade(THEME_TEXT, 0.16f));
        if (progress > 0)
            overlay_arc(overlay, x, y, 22, 7, 0, TAU * progress, THEME_GLOW);
        if (progress == 1) {
            hud_stroke(overlay, x - 9, y + 1, x - 3, y + 8, 4, THEME_GLOW);
            hud_stroke(overlay, x - 3, y + 8, x + 9, y - 7, 4, THEME_GLOW);
        }
        text_style_t style = {TYPE_SMALL, step == warmup->step ? THEME_TEXT : THEME_MIST,
                              step == warmup->step, .across = ALIGN_CENTRE};
        overlay_text(overlay, (box_t){x, y + 32}, style, _(names[step]));
    }
}

// A target, and a dot for where each hand points.
static void draw_aim(const tracked_pose_t *hands, overlay_point_t centre, float radius,
                     overlay_t *overlay) {
    for (int ring = 1; ring <= 3; ring++)
        overlay_arc(overlay, centre.x, centre.y, radius * (float)ring / 3, 2, 0, TAU,
                    colour_fade(THEME_TEXT, 0.25f));
    for (int side = 0; side < SIDE_COUNT; side++) {
        pose_t pose;
        if (!tracked_unpack(&hands[side], &pose))
            continue;
        vec3_t way = quat_rotate(pose.rotation, VEC3_AHEAD);
        float far = radius * (way.z < 0 ? 1 : 1 / maxf(hypotf(way.x, way.y), 0.01f));
        overlay_point_t tip = {centre.x + way.x * far, centre.y - way.y * far};
        colour_t colour = way.z < -0.95f ? THEME_GLOW : THEME_WARNING;
        hud_stroke(overlay, centre.x, centre.y, tip.x, tip.y + 0.01f, radius / 20,
                   colour_fade(colour, 0.6f));
        draw_disc(overlay, tip, radius / 8, colour);
    }
}

static bool holds_any(const tracked_pose_t *hands) {
    pose_t pose;
    return tracked_unpack(&hands[SIDE_LEFT], &pose) || tracked_unpack(&hands[SIDE_RIGHT], &pose);
}

void mirror_draw(const mirror_t *mirror, overlay_t *overlay) {
    float width = minf(CARD_WIDTH, overlay->width - MENU_EDGE - 24);
    float middle = minf((MENU_EDGE + 120 + overlay->width) / 2, overlay->width - 24 - width / 2);
    box_t card = {middle - width / 2, (overlay->height - CARD_HEIGHT) / 2, width, CARD_HEIGHT};
    box_t stage = {card.x, card.y + 20, width, CARD_HEIGHT - WORDS_HEIGHT - STEPS_HEIGHT};
    overlay_panel(overlay, card, 26, colour_fade(THEME_DARK, 0.88f));
    // The words are low, since notices appear at the top.
    bool missing = mirror->warmup && mirror->warmup->step == WARMUP_UNSEEN;
    overlay_text(
        overlay,
        (box_t){card.x + 20, card.y + CARD_HEIGHT - WORDS_HEIGHT, width - 40, WORDS_HEIGHT - 10},
        (text_style_t){width / 15, missing ? THEME_WARNING : THEME_TEXT, true, true, ALIGN_CENTRE,
                       ALIGN_CENTRE},
        mirror->words);
    if (!mirror->warmup) {
        draw_aim(mirror->hands, (overlay_point_t){middle, stage.y + 235}, 0.38f * width, overlay);
        return;
    }
    skeleton_t example = example_of(mirror->warmup->step, mirror->seconds);
    draw_body(&example, stage, 26, COLOUR(0x4d4757, 1), overlay);
    draw_body(&mirror->skeleton, stage, 11, THEME_GLOW, overlay);
    draw_steps(mirror->warmup, (box_t){card.x, stage.y + stage.height + 4, width}, overlay);
    if (holds_any(mirror->hands))
        draw_aim(mirror->hands, (overlay_point_t){card.x + width - 62, stage.y + stage.height - 60},
                 42, overlay);
}
