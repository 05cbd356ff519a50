// Diaries: a book that lies open on its stand and glints, until it is found and shut.
#include "games/hook/view/shot.h"
#include "scene/hud.h"

#define PARCHMENT COLOUR(0xffe6a8, 1)

// It faces the nearest checkpoint.
pose_t hook_diary_pose(const hook_level_t *level, int index) {
    vec3_t at = level->diaries.items[index].at, nearest = level->checkpoints.items[0].at;
    for (int i = 1; i < level->checkpoints.count; i++)
        if (vec3_distance(level->checkpoints.items[i].at, at) < vec3_distance(nearest, at))
            nearest = level->checkpoints.items[i].at;
    return (pose_t){at, quat_from_angles(vec3_yaw(vec3_sub(at, nearest)), 0)};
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

// A small book for each of the level's diaries, under the count of checkpoints.
void hook_draw_shelf(const shot_t *shot) {
    overlay_t *overlay = &shot->out->overlay;
    int count = shot->set->world->level->diaries.count;
    float width = 19.0f * count + 17;
    box_t shelf = {overlay->width - HUD_MARGIN - width, HUD_MARGIN + 46, width, 28};
    if (count > 0)
        overlay_panel(overlay, shelf, 14, colour_fade(HUD_PLATE, 0.7f));
    for (int i = 0; i < count; i++) {
        box_t book = {shelf.x + 12 + 19.0f * i, shelf.y + 6, 12, 16};
        bool found = is_found(shot, i);
        overlay_panel(overlay, book, 2, found ? PARCHMENT : colour_fade(HUD_INK, 0.25f));
        if (found)
            overlay_panel(overlay, (box_t){book.x + 6, book.y, 3, 9}, 0, COLOUR(0xd22a2e, 1));
    }
}
