#include "scene/pageant.h"

#include "core/text.h"
#include "scene/colour.h"
#include "scene/hud.h"
#include "scene/narration.h"

#define HASTE 0.3 // Seconds taken from the silence before the last word.

bool pageant_open(landscape_t *landscape, const kingdom_t *kingdom, const char *folder,
                  arena_t *arena, dresser_t *dresser, scenery_t *scenery, fault_t *fault) {
    scenery->atmosphere = kingdom->land->plan->atmosphere;
    const char *models = arena_format(arena, "%s/../" PAGEANT_FOLDER "/models.yaml", folder);
    return landscape_open(landscape, kingdom->land, models, NULL, arena, dresser, fault);
}

// The opening begins as the countdown ends, so that neither is heard over the other.
static narration_t guide_at(const kingdom_t *kingdom, const moment_t *moment) {
    if (!moment->snapshot)
        return (narration_t){0};
    const event_t *medal = moment_latest(moment, EVENT_MEDAL);
    lines_t lines =
        medal ? chapter_verdict(&kingdom->chapter, medal->subject) : kingdom->chapter.opening;
    double since = medal ? moment_age(moment, medal) + HASTE : moment->seconds - COUNTDOWN_SECONDS;
    return narration_at(lines.items, lines.count, since);
}

// An owl, who blinks, and whose beak moves as she talks.
static void draw_portrait(overlay_t *overlay, float x, float y, float age, float opacity) {
    colour_t feathers = COLOUR(0x9a6238, opacity), cream = COLOUR(0xfff0d0, opacity);
    float open = 0.5f + 0.5f * sinf(15 * age), awake = fmodf(age + 1, 2.7f) > 0.13f;
    overlay_disc(overlay, x, y, 41, COLOUR(0xffd98a, opacity));
    overlay_disc(overlay, x, y, 38, COLOUR(0x2c8c96, opacity));
    overlay_disc(overlay, x, y + 4, 30, feathers);
    for (int side = -1; side <= 1; side += 2) {
        hud_stroke(overlay, x + 15 * side, y - 15, x + 23 * side, y - 26, 10, feathers);
        overlay_disc(overlay, x + 12 * side, y, 14, cream);
    }
    for (int side = -1; side <= 1; side += 2) {
        float lid = 1.5f + 5.5f * awake;
        overlay_panel(overlay, (box_t){x + 12 * side - 7, y - lid, 14, 2 * lid}, lid,
                      COLOUR(0x2a1a14, opacity));
        overlay_disc(overlay, x + 12 * side + 2.5f, y - 2.5f, 2.2f, colour_fade(cream, awake));
    }
    hud_stroke(overlay, x, y + 10, x, y + 14 + 4 * open, 8, COLOUR(0xf5a623, opacity));
}

// On the left, clear of what the player is aiming at.
static void draw_guide(const kingdom_t *kingdom, narration_t now, float foot, overlay_t *overlay) {
    if (!now.text)
        return;
    float opacity = narration_opacity(now);
    colour_t plate = colour_fade(HUD_PLATE, 1.2f * opacity);
    draw_portrait(overlay, HUD_MARGIN + 41, foot - 62, now.age, opacity);
    overlay_text(overlay, (box_t){HUD_MARGIN + 41, foot - 23, 0, 20},
                 (text_style_t){14, COLOUR(0xffd98a, opacity), true, .across = ALIGN_CENTRE,
                                .backing = plate},
                 _(kingdom->guide));
    overlay_text(overlay,
                 (box_t){HUD_MARGIN + 112, foot - 312, minf(overlay->width / 2 - 250, 330), 300},
                 (text_style_t){19, colour_fade(HUD_INK, opacity), .wrap = true, .down = ALIGN_END,
                                .backing = plate},
                 now.text);
}

void pageant_draw_hud(const kingdom_t *kingdom, const moment_t *moment, float foot,
                      overlay_t *overlay) {
    hud_countdown(overlay, moment);
    draw_guide(kingdom, guide_at(kingdom, moment), foot, overlay);
}

void pageant_hear(const kingdom_t *kingdom, const moment_t *moment, int fresh, cue_list_t *list) {
    list->music = kingdom->info->music[0] ? kingdom->info->music : NULL;
    landscape_hear(kingdom->land, moment->seconds, list);
    narration_speak(list, guide_at(kingdom, moment));
    for (int i = moment->event_count - fresh; i < moment->event_count; i++) {
        const event_t *event = &moment->events[i];
        if (event->kind == EVENT_COUNTDOWN)
            cue_add(list, (cue_t){event->subject > 0 ? "count" : "go", .gain = 1});
        else if (event->kind == EVENT_MEDAL)
            cue_add(list, (cue_t){"finish", .gain = 1});
    }
}
