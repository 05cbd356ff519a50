// Patrol's head-up display.
#include "scene/hud.h"
#include "core/text.h"
#include "games/patrol/view/scene.h"
#include "scene/colour.h"

#include <stdio.h>

enum { PIP_LIMIT = 30, THREAT_LIMIT = 4 };

#define TITLE_SECONDS 4.0f
#define THREAT_SECONDS 1.6f
#define WARNING COLOUR(0xffb040, 1)
#define GAUGE_WIDTH 212.0f

// A headset's lenses blur its corners.
static float margin_of(const patrol_scene_t *scene) {
    return scene->moment->headset ? 2 * HUD_MARGIN : HUD_MARGIN;
}

static void write_in(overlay_t *overlay, box_t box, float size, colour_t colour, align_t across,
                     const char *text) {
    overlay_text(overlay, box,
                 (text_style_t){size, colour, true, .across = across, .down = ALIGN_CENTRE}, text);
}

static void draw_tallies(const patrol_scene_t *scene) {
    overlay_t *overlay = &scene->out->overlay;
    const int32_t *marks = scene->snapshot->marks;
    float margin = margin_of(scene);
    int left = marks[PATROL_MARK_SECONDS_LEFT];
    int seconds = left >= 0 ? left : (int)(scene->snapshot->tick / TICK_RATE);
    char text[64];
    snprintf(text, sizeof text, left >= 0 ? _("%d:%02d left") : "%d:%02d", seconds / 60,
             seconds % 60);
    text_style_t style = {21, left >= 0 && left <= 30 ? WARNING : HUD_INK, true,
                          .backing = HUD_PLATE};
    overlay_text(overlay, (box_t){margin + 12, margin + 6, 0, 40}, style, text);
    patrol_status(scene->snapshot, text, sizeof text);
    if (!text[0])
        return;
    style = (text_style_t){21, HUD_INK, true, .across = ALIGN_END, .backing = HUD_PLATE};
    overlay_text(overlay, (box_t){overlay->width - margin - 12, margin + 6, 0, 40}, style, text);
}

// Under the tallies, since captions have the foot of the picture.
static box_t gauge_at(const patrol_scene_t *scene, float x) {
    overlay_t *overlay = &scene->out->overlay;
    box_t box = {x, margin_of(scene) + 50, GAUGE_WIDTH, 44};
    overlay_panel(overlay, box, 14, HUD_PLATE);
    return box;
}

static void draw_health(const patrol_scene_t *scene) {
    overlay_t *overlay = &scene->out->overlay;
    float health = clampf(scene->snapshot->values[PATROL_VALUE_HEALTH], 0, 1);
    colour_t colour = health < 0.35f ? WARNING : HUD_INK;
    box_t box = gauge_at(scene, margin_of(scene)),
          bar = {box.x + 60, box.y + 16, box.width - 76, 12};
    char text[16];
    snprintf(text, sizeof text, "%d", (int)ceilf(100 * health));
    write_in(overlay, (box_t){box.x + 4, box.y, 54, box.height}, 21, colour, ALIGN_CENTRE, text);
    overlay_panel(overlay, bar, 6, colour_fade(HUD_INK, 0.22f));
    bar.width *= health;
    if (health > 0)
        overlay_panel(overlay, bar, 6, colour);
}

static void draw_rounds(const patrol_scene_t *scene) {
    overlay_t *overlay = &scene->out->overlay;
    const int32_t *marks = scene->snapshot->marks;
    int whole = scene->world->tuning->rifle.magazine, pips = clampi(whole, 1, PIP_LIMIT);
    int rounds = clampi(marks[PATROL_MARK_ROUNDS], 0, whole);
    colour_t colour = 4 * rounds <= whole ? WARNING : HUD_INK;
    box_t box = gauge_at(scene, overlay->width - margin_of(scene) - GAUGE_WIDTH);
    float each = minf(104.0f / pips, 10);
    for (int i = 0; i < pips; i++)
        overlay_panel(overlay, (box_t){box.x + 52 + i * each, box.y + 13, 0.6f * each, 18}, 1.5f,
                      i * whole < rounds * pips ? colour : colour_fade(HUD_INK, 0.22f));
    char text[16];
    snprintf(text, sizeof text, "%d", rounds);
    write_in(overlay, (box_t){box.x + 2, box.y, 50, box.height}, 21, colour, ALIGN_CENTRE, text);
    snprintf(text, sizeof text, "%d", marks[PATROL_MARK_SPARE]);
    write_in(overlay, (box_t){box.x + 156, box.y, 52, box.height}, 18, colour_fade(HUD_INK, 0.8f),
             ALIGN_CENTRE, text);
}

// An arc on the side that each hit came from, with ahead at the top.
static void draw_threats(const patrol_scene_t *scene) {
    const moment_t *moment = scene->moment;
    overlay_t *overlay = &scene->out->overlay;
    pose_t head = pose_levelled(scene->out->camera.pose);
    float x = overlay->width / 2, y = overlay->height / 2;
    for (int i = moment->event_count - 1, shown = 0; i >= 0 && shown < THREAT_LIMIT; i--) {
        const event_t *hurt = &moment->events[i];
        float opacity = smoothstep(THREAT_SECONDS, THREAT_SECONDS / 2, moment_age(moment, hurt));
        if (hurt->kind != PATROL_HURT || !(opacity > 0))
            continue;
        float angle = -vec3_yaw(
            quat_rotate(quat_inverse(head.rotation), vec3_sub(hurt->place, head.position)));
        hud_edged_arc(overlay, x, y, 132, 7, angle - 0.3f, angle + 0.3f, COLOUR(0xff7828, opacity));
        hud_edged_arc(overlay, x, y, 145, 6, angle - 0.07f, angle + 0.07f,
                      COLOUR(0xff7828, opacity));
        shown++;
    }
}

static void draw_prompt(const patrol_scene_t *scene) {
    static const char *const names[] = {[SPEAKER_GUIDE] = "",
                                        [SPEAKER_COMMANDER] = N_("Commander"),
                                        [SPEAKER_PLAYER] = N_("You"),
                                        [SPEAKER_ALLY] = N_("Ally")};
    const moment_t *moment = scene->moment;
    const trigger_list_t *triggers = &scene->world->level->triggers;
    int32_t say = scene->snapshot->marks[PATROL_MARK_SAY];
    const vec3_t *place = triggers_place(triggers, scene->snapshot->marks[PATROL_MARK_POINT]);
    if (place)
        hud_marker(scene->out, *place, moment, COLOUR(0xffd98a, 1));
    if (!triggers_words(triggers, say))
        return;
    const action_t *action = triggers->items[say - 1].say;
    const char *name = names[action->speaker];
    char text[2 * SPEECH_LIMIT];
    snprintf(text, sizeof text, "%s%s%s", name[0] ? _(name) : "", name[0] ? ": " : "",
             _(action->text));
    hud_caption(&scene->out->overlay, text, &patrol_game, moment->controls, 1);
}

// What stops the player from firing, just under the crosshair.
static void draw_hindrance(const patrol_scene_t *scene) {
    const int32_t *marks = scene->snapshot->marks;
    overlay_t *overlay = &scene->out->overlay;
    bool empty =
        marks[PATROL_MARK_ROUNDS] == 0 && !(scene->snapshot->values[PATROL_VALUE_RELOAD] > 0);
    if (!marks[PATROL_MARK_RECALIBRATING] && !empty)
        return;
    char text[256];
    hud_fill_names(text, sizeof text,
                   marks[PATROL_MARK_RECALIBRATING] ? N_("Line the rifle up, then let go")
                                                    : N_("Empty. Reload: {reload}"),
                   &patrol_game, scene->moment->controls);
    overlay_text(overlay, (box_t){overlay->width / 2, overlay->height / 2 + 56, 0, 30},
                 (text_style_t){21, WARNING, true, .across = ALIGN_CENTRE, .backing = HUD_PLATE},
                 text);
}

static void draw_banner(const patrol_scene_t *scene) {
    overlay_t *overlay = &scene->out->overlay;
    float opening = hud_presence((float)scene->moment->seconds, TITLE_SECONDS);
    float cleared = scene->world->level->drill
                        ? 0
                        : hud_presence(scene_since(scene, PATROL_CLEARED), TITLE_SECONDS);
    if (scene->snapshot->marks[PATROL_MARK_DEAD])
        hud_banner(overlay, _("You are down"), _("Back in a moment"),
                   smoothstep(0, 0.3f, scene_since(scene, PATROL_DEATH)));
    else if (cleared > 0)
        hud_banner(overlay, _("Area clear"), "", cleared);
    else if (opening > 0)
        hud_banner(overlay, _(scene->world->level->info.title), "", opening);
}

void patrol_draw_hud(const patrol_scene_t *scene) {
    draw_tallies(scene);
    draw_banner(scene);
    draw_health(scene);
    draw_rounds(scene);
    draw_prompt(scene);
    hud_praise(&scene->out->overlay, scene_since(scene, EVENT_PRAISE));
    if (!scene->moment->onlooker)
        draw_threats(scene);
    if (scene->own_eyes)
        draw_hindrance(scene);
}
