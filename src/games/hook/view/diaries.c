// Diaries: a book that lies open on its stand and glints, until it is found and shut.
#include "games/hook/view/shot.h"
#include "scene/hud.h"

#include <stdio.h>

#define PARCHMENT COLOUR(0xffe6a8, 1)

// It faces the nearest checkpoint.
pose_t hook_diary_pose(const hook_level_t *level, int index) {
    vec3_t at = level->diaries.items[index].at;
    vec3_t reader = level->checkpoints.items[course_nearest(&level->checkpoints, at)].at;
    return (pose_t){at, quat_from_angles(vec3_yaw(vec3_sub(at, reader)), 0)};
}

static bool is_found(const shot_t *shot, int index) {
    const snapshot_t *snapshot = shot->moment->snapshot;
    return snapshot && (uint32_t)snapshot->marks[HOOK_MARK_DIARIES] >> index & 1;
}

// A star of four points, which keeps its apparent size, over motes that rise from the pages.
static void draw_glint(const shot_t *shot, vec3_t book, int index) {
    float distance = shot_distance(shot, book), strength = shot_haze(shot, book);
    float size = (0.2f + 0.022f * distance) * (0.8f + 0.25f * shot_wave(shot, 0.7f, index));
    vec3_t star = vec3_along(book, VEC3_UP, 0.45f + size);
    vec3_t across =
        vec3_from_angles(vec3_yaw(vec3_sub(star, shot->out->camera.pose.position)) + PI / 2, 0);
    shot_glow(shot, star, 1.3f * size, colour_fade(LANTERN_AMBER, 0.7f * strength), false);
    for (int i = 0; i < 2; i++) {
        vec3_t arm = i ? vec3_scale(across, 0.7f * size) : vec3_scale(VEC3_UP, size);
        draw_sprite(shot->out, (sprite_t){SPRITE_LEAF, vec3_sub(star, arm), vec3_add(star, arm),
                                          0.09f * size, COLOUR(0xfffbea, strength)});
    }
    for (int i = 0; i < 8 && distance < 40; i++) {
        float risen = (float)fmod(fabs(shot->moment->seconds) * 0.3 + i / 8.0, 1);
        vec3_t mote = vec3_along(book, vec3_from_angles(2.4f * i + 3 * risen, 0), 0.45f);
        shot_glow(shot, vec3_along(mote, VEC3_UP, 1.5f * risen), 0.05f,
                  colour_fade(PARCHMENT, sinf(PI * risen)), false);
    }
}

void hook_draw_diary(const shot_t *shot, int index) {
    const hook_level_t *level = shot->set->world->level;
    if (!shot_reaches(shot, level->diaries.items[index].at, 0))
        return;
    pose_t stand = hook_diary_pose(level, index);
    bool found = is_found(shot, index);
    float lift = found ? 0 : 0.14f + 0.04f * shot_wave(shot, 0.35f, index);
    pose_t book = pose_mul(
        stand, (pose_t){{0, 1.06f + lift, 0}, quat_from_angles(0, (found ? 28 : 42) * DEGREE)});
    shot_add(shot,
             (instance_t){found ? KIT_BOOK_SHUT : KIT_BOOK_OPEN, book, {1, 1, 1}, COLOUR_PLAIN});
    if (!found)
        draw_glint(shot, book.position, index);
}

// An open book, and how many of the level's have been found, under the count of checkpoints.
void hook_draw_shelf(const shot_t *shot) {
    overlay_t *overlay = &shot->out->overlay;
    int count = shot->set->world->level->diaries.count, found = 0;
    if (count == 0)
        return;
    for (int i = 0; i < count; i++)
        found += is_found(shot, i);
    char text[32];
    float width = 46 + 8.5f * snprintf(text, sizeof text, "%d / %d", found, count);
    box_t box = {overlay->width - HUD_MARGIN - width, HUD_MARGIN + 46, width, 28};
    overlay_panel(overlay, box, 14, colour_fade(HUD_PLATE, 0.8f));
    colour_t ink = found == count ? PARCHMENT : colour_fade(HUD_INK, 0.85f);
    for (int side = -1; side <= 1; side += 2) {
        float x = box.x + 21, y = box.y + 9, edge = x + 9.0f * side;
        overlay_point_t page[] = {
            {x, y + 2}, {edge, y - 1}, {edge, y + 9}, {x, y + 12}, {x, y + 2}};
        overlay_line(overlay, page, COUNT_OF(page), 1.8f, ink);
    }
    box.x += 37;
    overlay_text(overlay, box, (text_style_t){16, ink, true, .down = ALIGN_CENTRE}, text);
}
