// Hook's head-up display.
#include "core/text.h"
#include "games/hook/view/shot.h"
#include "games/hook/view/telling.h"
#include "scene/hud.h"

#include <stdio.h>

#define TITLE_SECONDS 4.0f
#define BANNER_SECONDS 3.0f
#define SUBTITLE_TOP 112.0f

static void draw_half(const shot_t *shot, int side) {
    overlay_t *overlay = &shot->out->reticle;
    const hand_t *hand = &shot->hands[side];
    float x = overlay->width / 2, y = overlay->height / 2,
          middle = side == HOOK_LEFT ? 1.5f * PI : PI / 2;
    hud_edged_arc(overlay, x, y, 23, 2.4f, middle - 0.95f, middle + 0.95f, COLOUR(0xffffff, 0.9f));
    if (hand->phase == HOOK_ATTACHED)
        hud_edged_arc(overlay, x, y, 15.5f, 4, middle - 1.05f, middle + 1.05f, LANTERN_AMBER);
    if (hand->target) {
        // This one lies over a bright crystal, so it is dark with a light edge.
        overlay_arc(overlay, x, y, 7, 6, middle - 0.95f, middle + 0.95f, COLOUR_PLAIN);
        overlay_arc(overlay, x, y, 7, 4, middle - 0.95f, middle + 0.95f, COLOUR(0x0a3cc8, 1));
    }
}

// A play on a screen did not record this, so what stands still must serve.
static float gaze_distance(const shot_t *shot) {
    const float furthest = 100;
    hit_t hit;
    return collision_ray(shot->set->world->collision, shot->head.position,
                         quat_rotate(shot->head.rotation, VEC3_AHEAD), furthest,
                         HOOK_LAYER_SOLID | HOOK_LAYER_GRIP, &hit)
               ? hit.distance
               : furthest;
}

// A tracked hand has a laser in place of its half.
static void draw_crosshair(const shot_t *shot) {
    for (int side = 0; side < HOOK_HANDS; side++)
        if (!shot->hands[side].tracked) {
            draw_half(shot, side);
            shot->out->aim_distance = shot->hands[side].aim;
        }
    if (shot->moment->headset && !shot->tracked)
        shot->out->aim_distance = gaze_distance(shot);
}

// The ring fills as checkpoints are reached. The start doesn't count as one.
static void draw_progress(const shot_t *shot) {
    overlay_t *overlay = &shot->out->overlay;
    int total = shot->set->world->level->checkpoints.count - 1;
    char text[32];
    int length = snprintf(text, sizeof text, "%d / %d", shot->checkpoint, total);
    float width = 46 + 11.5f * length;
    box_t box = {overlay->width - HUD_MARGIN - width, HUD_MARGIN, width, 40};
    overlay_panel(overlay, box, 20, HUD_PLATE);
    overlay_arc(overlay, box.x + 22, box.y + 20, 8, 3.5f, 0, TAU, colour_fade(HUD_INK, 0.35f));
    if (shot->checkpoint > 0)
        overlay_arc(overlay, box.x + 22, box.y + 20, 8, 3.5f, 0, TAU * shot->checkpoint / total,
                    LANTERN_AMBER);
    box.x += 40;
    overlay_text(overlay, box, (text_style_t){21, HUD_INK, true, .down = ALIGN_CENTRE}, text);
}

static void draw_banner(const shot_t *shot) {
    const hook_level_t *level = shot->set->world->level;
    overlay_t *overlay = &shot->out->overlay;
    float reached =
        hud_presence(shot_since(shot, EVENT_CHECKPOINT, shot->checkpoint), BANNER_SECONDS);
    float opening = hud_presence((float)shot->moment->seconds, TITLE_SECONDS);
    const char *title = level->checkpoints.items[shot->checkpoint].title;
    const char *kind =
        course_finished(&level->checkpoints, shot->checkpoint) ? _("Finish") : _("Checkpoint");
    if (reached > 0)
        hud_banner(overlay, title[0] ? _(title) : kind, title[0] ? kind : "", reached);
    else if (opening > 0)
        hud_banner(overlay, _(level->info.title), "", opening);
}

static void draw_prompt(const shot_t *shot) {
    const moment_t *moment = shot->moment;
    const trigger_list_t *triggers = &shot->set->world->level->triggers;
    const char *words = triggers_words(triggers, moment->snapshot->marks[HOOK_MARK_SAY]);
    const vec3_t *place = triggers_place(triggers, moment->snapshot->marks[HOOK_MARK_POINT]);
    if (place)
        hud_marker(shot->out, *place, moment, COLOUR(0xffd98a, 1));
    if (words && words[0])
        hud_caption(&shot->out->overlay, words, &hook_game, moment->controls,
                    smoothstep(-0.05f, 0.2f, shot_since(shot, EVENT_SAY, -1)));
}

// Under the banner, since hints have the foot of the picture.
static void draw_diary(const shot_t *shot) {
    narration_t narration;
    const hook_diary_t *diary = hook_diary_told(shot->set->world->level, shot->moment, &narration);
    if (diary)
        narration_draw(&shot->out->overlay, narration, diary->title, SUBTITLE_TOP);
}

void hook_draw_hud(const shot_t *shot) {
    // Time runs on after the finish, but the clock stops there.
    bool finished = course_finished(&shot->set->world->level->checkpoints, shot->checkpoint);
    hud_clock(&shot->out->overlay,
              finished ? (double)shot->moment->snapshot->tick / TICK_RATE : shot->moment->seconds);
    draw_progress(shot);
    hook_draw_shelf(shot);
    draw_banner(shot);
    draw_prompt(shot);
    draw_diary(shot);
    hud_praise(&shot->out->overlay, shot_since(shot, EVENT_PRAISE, -1));
    if (!shot->moment->onlooker && !finished)
        draw_crosshair(shot);
}
