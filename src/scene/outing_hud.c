#include "core/text.h"
#include "scene/colour.h"
#include "scene/hud.h"
#include "scene/medal.h"
#include "scene/outing_view.h"

#include <stdio.h>

enum { IDLE_SECONDS = 5, ROAM_HINT_SECONDS = 12 };

#define GOLD COLOUR(0xffd24a, 1)

// The best medal that is still to be had, and the time to beat for it.
static void draw_target(const circuit_tuning_t *tuning, float seconds, overlay_t *overlay) {
    medal_t medal = medal_for_time(seconds, tuning->gold, tuning->silver);
    int limit = (int)(medal == MEDAL_GOLD ? tuning->gold : tuning->silver);
    box_t box = {HUD_MARGIN, HUD_MARGIN + 46, medal == MEDAL_BRONZE ? 44 : 92, 30};
    char text[32];
    snprintf(text, sizeof text, "%d:%02d", limit / 60, limit % 60);
    overlay_panel(overlay, box, 15, HUD_PLATE);
    medal_draw_coin(overlay, medal, (overlay_point_t){box.x + 22, box.y + 15}, 10, 1);
    if (medal != MEDAL_BRONZE)
        overlay_text(overlay, (box_t){box.x + 40, box.y, 0, box.height},
                     (text_style_t){16, HUD_INK, true, .down = ALIGN_CENTRE}, text);
}

static void draw_count(const outing_t *outing, overlay_t *overlay) {
    const event_t *taken = moment_latest(outing->moment, EVENT_CHECKPOINT);
    float fresh = taken ? smoothstep(0.6f, 0, moment_age(outing->moment, taken)) : 0;
    char text[32];
    int length =
        snprintf(text, sizeof text, "%d / %d", outing->ring, outing->circuit->course.count - 1);
    float width = 52 + 11.5f * length;
    box_t box = {overlay->width - HUD_MARGIN - width, HUD_MARGIN, width, 40};
    overlay_panel(overlay, box, 20, HUD_PLATE);
    overlay_arc(overlay, box.x + 22, box.y + 20, 9 + 5 * fresh, 4, 0, TAU, GOLD);
    box.x += 42;
    overlay_text(overlay, box,
                 (text_style_t){21, colour_lerp(HUD_INK, GOLD, fresh), true, .down = ALIGN_CENTRE},
                 text);
}

static bool has_missed(const outing_t *outing) {
    const course_t *course = &outing->circuit->course;
    const checkpoint_t *next = circuit_next(outing->circuit, outing->ring);
    if (!next)
        return false;
    vec3_t beyond =
        vec3_sub(outing->horse.position,
                 circuit_place(outing->circuit, outing->ring + 1, outing->moment->seconds));
    float leg = vec3_distance(next->at, course->items[outing->ring].at);
    return vec3_dot(beyond, course_axis(course, outing->ring + 1)) > 3 ||
           vec3_length(beyond) > leg + 30;
}

static const char *hint_for(const outing_t *outing, const outing_style_t *style, float seconds) {
    const moment_t *moment = outing->moment;
    const int32_t *marks = moment->snapshot->marks;
    bool gliding = outing->aloft > 0 && circuit_roams(outing->circuit);
    if (has_missed(outing))
        return N_("Missed it? Turn round, or press {return} to go back.");
    if (seconds < 2 || (marks[CIRCUIT_MARK_IDLE] >= IDLE_SECONDS && !gliding))
        return outing->tracked            ? style->in_headset
               : marks[CIRCUIT_MARK_BODY] ? style->by_body
                                          : style->by_buttons;
    if (circuit_roams(outing->circuit) && fmodf(seconds, 60) < ROAM_HINT_SECONDS)
        return N_("Press {finish} when you have finished.");
    return NULL;
}

static void draw_hint(const outing_t *outing, const outing_style_t *style, float seconds,
                      overlay_t *overlay) {
    const char *hint = hint_for(outing, style, seconds);
    if (!hint || outing->over > 0)
        return;
    char text[512];
    hud_fill_names(text, sizeof text, hint, style->game, outing->moment->controls);
    overlay_text(
        overlay, (box_t){overlay->width / 2 - 290, HUD_MARGIN + 7, 580, 120},
        (text_style_t){20, HUD_INK, .wrap = true, .across = ALIGN_CENTRE, .backing = HUD_PLATE},
        text);
}

void outing_draw_hud(const outing_t *outing, const outing_style_t *style, draw_list_t *list) {
    const moment_t *moment = outing->moment;
    const circuit_t *circuit = outing->circuit;
    float seconds = maxf((float)moment->snapshot->tick - COUNTDOWN_TICKS, 0) / TICK_RATE;
    const checkpoint_t *next = circuit_next(circuit, outing->ring);
    vec3_t at = next ? circuit_place(circuit, outing->ring + 1, moment->seconds) : (vec3_t){0};
    if (next && outing->fade == 0 && vec3_distance(at, outing->horse.position) > next->radius)
        hud_marker(list, at, moment, GOLD);
    if (!circuit_roams(circuit)) {
        hud_clock(&list->overlay, seconds);
        draw_target(circuit->tuning, seconds, &list->overlay);
        draw_count(outing, &list->overlay);
    }
    draw_hint(outing, style, seconds, &list->overlay);
    pageant_draw_hud(&circuit->kingdom, moment, list->overlay.height - HUD_FOOT, &list->overlay);
}
