#include "scene/hud.h"

#include "core/text.h"
#include "scene/colour.h"

#include <stdio.h>
#include <string.h>

#define PRAISE_SECONDS 1.6f

enum { CAPTION_LIMIT = 2048 };

// The control whose {name} opens `text`, or -1.
static int control_at(const char *text, const game_t *game) {
    for (int i = 0; text[0] == '{' && i < game->control_count && i < CONTROL_LIMIT; i++) {
        size_t length = strlen(game->controls[i].name);
        if (strncmp(text + 1, game->controls[i].name, length) == 0 && text[length + 1] == '}')
            return i;
    }
    return -1;
}

static size_t character_size(const char *text) {
    size_t size = 1;
    while (((unsigned char)text[size] & 0xc0) == 0x80)
        size++;
    return size;
}

void hud_fill_names(char *out, size_t size, const char *text, const game_t *game,
                    const control_names_t *controls) {
    size_t used = 0;
    for (text = _(text); *text;) {
        const char *piece = text;
        size_t length = character_size(text);
        int control = control_at(text, game);
        text += control < 0 ? length : strlen(game->controls[control].name) + 2;
        if (control >= 0) {
            bool named = controls && controls->names[control][0];
            piece = named ? controls->names[control] : _(game->controls[control].label);
            length = strlen(piece);
        }
        if (used + length >= size)
            break;
        memcpy(out + used, piece, length);
        used += length;
    }
    out[used] = '\0';
}

void hud_caption(overlay_t *overlay, const char *text, const game_t *game,
                 const control_names_t *controls, float opacity) {
    char filled[CAPTION_LIMIT];
    hud_fill_names(filled, sizeof filled, text, game, controls);
    box_t box = {overlay->width / 2 - 440, overlay->height - HUD_FOOT - 216, 880, 200};
    overlay_text(overlay, box,
                 (text_style_t){22, colour_fade(HUD_INK, opacity), .wrap = true,
                                .across = ALIGN_CENTRE, .down = ALIGN_END,
                                .backing = colour_fade(HUD_PLATE, opacity * 1.2f)},
                 filled);
}

static void shadowed_line(overlay_t *overlay, float y, float size, float opacity,
                          const char *text) {
    box_t box = {overlay->width / 2 - 309, y + 2, 620, size * 1.5f};
    text_style_t style = {size, colour_fade(HUD_PLATE, opacity * opacity * opacity), true,
                          .across = ALIGN_CENTRE};
    overlay_text(overlay, box, style, text);
    box.x -= 1;
    box.y -= 2;
    style.colour = colour_fade(HUD_INK, opacity);
    overlay_text(overlay, box, style, text);
}

void hud_banner(overlay_t *overlay, const char *title, const char *line, float opacity) {
    float middle = overlay->width / 2, top = 16 - 10 * (1 - opacity), height = line[0] ? 76 : 58;
    colour_t plate = colour_fade(HUD_PLATE, opacity), clear = colour_fade(plate, 0);
    overlay_shade(overlay, (box_t){middle - 320, top, 200, height}, clear, plate);
    overlay_shade(overlay, (box_t){middle - 120, top, 240, height}, plate, plate);
    overlay_shade(overlay, (box_t){middle + 120, top, 200, height}, plate, clear);
    shadowed_line(overlay, top + 9, 32, opacity, title);
    if (line[0])
        shadowed_line(overlay, top + 49, 15, opacity * 0.85f, line);
}

void hud_clock(overlay_t *overlay, double seconds) {
    int tenths = maths_round(floorf(maxf((float)(seconds * 10), 0)));
    char text[32];
    snprintf(text, sizeof text, "%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
    // The plate has a fixed width, and the text a fixed start, so that neither jitters.
    box_t box = {HUD_MARGIN, HUD_MARGIN, 52 + 12.5f * strlen(text), 40};
    overlay_panel(overlay, box, 20, HUD_PLATE);
    overlay_arc(overlay, box.x + 22, box.y + 20, 8, 2, 0, TAU, HUD_INK);
    hud_stroke(overlay, box.x + 22, box.y + 20, box.x + 24.5f, box.y + 16.5f, 2, HUD_INK);
    box.x += 40;
    overlay_text(overlay, box, (text_style_t){21, HUD_INK, true, .down = ALIGN_CENTRE}, text);
}

static void draw_count(overlay_t *overlay, int left, float age) {
    float opacity = smoothstep(1, left > 0 ? 0.85f : 0.5f, age);
    float x = overlay->width / 2, y = overlay->height * 0.25f;
    float radius = 62 + 16 * smoothstep(0.2f, 0, age);
    colour_t ink = left > 0 ? COLOUR(0xffd98a, opacity) : COLOUR(0xb8ff9a, opacity);
    char number[16];
    snprintf(number, sizeof number, "%d", left);
    overlay_disc(overlay, x, y, radius, colour_fade(HUD_PLATE, opacity));
    overlay_arc(overlay, x, y, radius, 7, left > 0 ? TAU * age : 0, TAU, ink);
    overlay_text(
        overlay, (box_t){x, y - 60, 0, 120},
        (text_style_t){left > 0 ? 78 : 46, ink, true, .across = ALIGN_CENTRE, .down = ALIGN_CENTRE},
        left > 0 ? number : _("Go!"));
}

void hud_countdown(overlay_t *overlay, const moment_t *moment) {
    const event_t *count = moment_latest(moment, EVENT_COUNTDOWN);
    if (count && moment_age(moment, count) < 1)
        draw_count(overlay, count->subject, moment_age(moment, count));
}

void hud_praise(overlay_t *overlay, float age) {
    float opacity = hud_presence(age, PRAISE_SECONDS);
    if (opacity <= 0)
        return;
    float x = overlay->width / 2, y = overlay->height / 2 + 74 - 8 * smoothstep(0, 0.4f, age);
    colour_t green = COLOUR(0x9cf5b0, opacity);
    overlay_panel(overlay, (box_t){x - 27, y - 27, 54, 54}, 27, colour_fade(HUD_PLATE, opacity));
    overlay_arc(overlay, x, y, 25, 3, 0, TAU * smoothstep(-0.05f, 0.4f, age), green);
    hud_stroke(overlay, x - 11, y + 1, x - 3, y + 9, 5, green);
    hud_stroke(overlay, x - 3, y + 9, x + 11, y - 8, 5, green);
}

// An overlay has no lines, but a short arc of a great circle is as straight.
void hud_stroke(overlay_t *overlay, float x, float y, float to_x, float to_y, float thickness,
                colour_t colour) {
    const float half_angle = 0.04f;
    float radius = hypotf(to_x - x, to_y - y) / (2 * half_angle);
    float angle = atan2f(to_y - y, to_x - x);
    overlay_arc(overlay, (x + to_x) / 2 - radius * sinf(angle),
                (y + to_y) / 2 + radius * cosf(angle), radius, thickness, angle - half_angle,
                angle + half_angle, colour);
}

void hud_edged_arc(overlay_t *overlay, float x, float y, float radius, float thickness, float from,
                   float to, colour_t colour) {
    overlay_arc(overlay, x, y, radius, thickness + 2.6f, from, to,
                colour_fade(HUD_PLATE, colour.a));
    overlay_arc(overlay, x, y, radius, thickness, from, to, colour);
}

// A chevron on a disc, pointing along the unit vector (dx, dy).
static void add_arrow(overlay_t *overlay, float x, float y, float dx, float dy, colour_t colour) {
    overlay_panel(overlay, (box_t){x - 22, y - 22, 44, 44}, 22, HUD_PLATE);
    for (int side = -1; side <= 1; side += 2)
        hud_stroke(overlay, x + 8 * dx, y + 8 * dy, x - 4 * dx - 10 * side * dy,
                   y - 4 * dy + 10 * side * dx, 4.5f, colour);
}

static void add_ring(draw_list_t *list, sprite_t style, pose_t pose, float radius) {
    enum { PIECES = 3 }; // Of each arc.
    for (int arc = 0; arc < 4; arc++)
        for (int i = 0; i <= PIECES; i++) {
            float angle = (arc + 0.2f + 0.6f * i / PIECES) * PI / 2;
            style.from = style.to;
            style.to = pose_apply(pose, (vec3_t){radius * cosf(angle), radius * sinf(angle), 0});
            if (i > 0)
                draw_sprite(list, style);
        }
}

void hud_ring(draw_list_t *list, vec3_t place, float size, colour_t colour) {
    vec3_t offset = vec3_sub(place, list->camera.pose.position);
    // It stands a little short, or what it marks would hide it.
    float distance = vec3_length(offset) - minf(0.2f * vec3_length(offset), 2);
    pose_t pose = {vec3_along(list->camera.pose.position, vec3_unit(offset), distance),
                   quat_from_angles(vec3_yaw(offset), vec3_pitch(offset))};
    add_ring(
        list,
        (sprite_t){SPRITE_SOLID, .radius = 0.0052f * distance, colour_fade(HUD_PLATE, colour.a)},
        pose, size * distance);
    add_ring(list, (sprite_t){SPRITE_SOLID, .radius = 0.003f * distance, colour}, pose,
             size * distance);
}

void hud_marker(draw_list_t *list, vec3_t place, const moment_t *moment, colour_t colour) {
    overlay_t *overlay = &list->overlay;
    pose_t camera = list->camera.pose;
    vec3_t offset = vec3_sub(place, camera.position);
    float x = vec3_dot(offset, quat_rotate(camera.rotation, VEC3_RIGHT));
    float y = -vec3_dot(offset, quat_rotate(camera.rotation, VEC3_UP));
    float depth = vec3_dot(offset, quat_rotate(camera.rotation, VEC3_AHEAD));
    float middle_x = overlay->width / 2, middle_y = overlay->height / 2;
    float room_x = middle_x - 70, room_y = middle_y - HUD_FOOT - 45;
    float beat = (float)sin(moment->seconds * 4),
          zoom = middle_y / tanf(list->camera.fov / 2) / depth;
    if (moment->headset) {
        hud_ring(list, place, 0.078f + 0.006f * beat, colour);
        if (hypotf(x, y) < 0.7f * depth)
            return;
    } else if (depth > 0 && fabsf(x * zoom) < room_x && fabsf(y * zoom) < room_y) {
        for (int i = 0; i < 4; i++)
            hud_edged_arc(overlay, middle_x + x * zoom, middle_y + y * zoom, 40 + 3 * beat, 3,
                          (i + 0.25f) * PI / 2, (i + 0.75f) * PI / 2, colour);
        return;
    }
    // What is behind is reached by turning, not by looking up or down.
    x += copysignf(maxf(-depth, 1e-3f), x);
    float length = hypotf(x, y), dx = x / length, dy = y / length;
    // Pointing down, it stays above a caption of two lines.
    float out = 1 / hypotf(dx / room_x, dy / (dy > 0 ? room_y - 90 : room_y)) + 5 * beat;
    add_arrow(overlay, middle_x + dx * out, middle_y + dy * out, dx, dy, colour);
}

float hud_presence(float age, float life) {
    return smoothstep(0, 0.25f, age) * smoothstep(life, life - 0.6f, age);
}
