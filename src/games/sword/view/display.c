// The count of melons, the share that have been cut, and how to play.
#include "core/text.h"
#include "games/sword/view/yard.h"
#include "scene/colour.h"
#include "scene/hud.h"

#include <stdio.h>

#define PLATE ((box_t){HUD_MARGIN, HUD_MARGIN, 232, 104})
#define BAR_WIDTH 140.0f
#define GUIDE_FOOT 256.0f // Under the plate, since the child stands where she usually does.

static const colour_t medal_colours[] = {
    {RGB(0xd08a50), 1}, {RGB(0xd08a50), 1}, {RGB(0xdce4ee), 1}, {RGB(0xffcf40), 1}};

static void draw_slice(overlay_t *overlay, float x, float y, float radius) {
    overlay_disc(overlay, x, y, radius, COLOUR(0x3c9a38, 1));
    overlay_disc(overlay, x, y, radius * 0.88f, COLOUR(0xfff4dc, 1));
    overlay_disc(overlay, x, y, radius * 0.78f, COLOUR(0xf83c50, 1));
    for (int i = 0; i < 6; i++)
        overlay_disc(overlay, x + radius * 0.44f * sinf(i * TAU / 6),
                     y + radius * 0.44f * cosf(i * TAU / 6), radius * 0.08f, COLOUR(0x241210, 1));
}

// Of the melons so far, with a notch where silver begins and one for gold.
static void draw_share(const sketch_t *sketch, int cut, int missed) {
    const sword_tuning_t *tuning = sketch->world->tuning;
    overlay_t *overlay = &sketch->out->overlay;
    float share = clampf(sword_share(cut, missed, 0), 0, 100);
    box_t bar = {PLATE.x + 16, PLATE.y + 76, BAR_WIDTH, 12};
    overlay_panel(overlay, bar, 6, COLOUR(0xffffff, 0.2f));
    if (share > 0)
        overlay_panel(overlay, (box_t){bar.x, bar.y, maxf(bar.width * share / 100, 12), bar.height},
                      6, medal_colours[medal_for_score(share, tuning->gold, tuning->silver)]);
    for (medal_t medal = MEDAL_SILVER; medal <= MEDAL_GOLD; medal++) {
        float x = bar.x + bar.width * (medal == MEDAL_GOLD ? tuning->gold : tuning->silver) / 100;
        overlay_disc(overlay, x, bar.y + 6, 9, COLOUR(0x2a1a14, 1));
        overlay_disc(overlay, x, bar.y + 6, 7, medal_colours[medal]);
    }
    char text[16];
    snprintf(text, sizeof text, "%.0f%%", share);
    if (cut || missed)
        overlay_text(overlay, (box_t){PLATE.x + PLATE.width - 14, bar.y - 8, 0, 28},
                     (text_style_t){20, HUD_INK, true, .across = ALIGN_END, .down = ALIGN_CENTRE},
                     text);
}

static void draw_count(const sketch_t *sketch) {
    const int32_t *marks = sketch->moment->snapshot->marks;
    const event_t *cut = moment_latest(sketch->moment, SWORD_EVENT_CUT);
    overlay_t *overlay = &sketch->out->overlay;
    float pop = cut ? smoothstep(0.3f, 0, moment_age(sketch->moment, cut)) : 0;
    char text[64];
    snprintf(text, sizeof text, _("%d of %d"), marks[SWORD_MARK_CUT], marks[SWORD_MARK_GOAL]);
    overlay_panel(overlay, PLATE, 16, HUD_PLATE);
    draw_slice(overlay, PLATE.x + 39, PLATE.y + 37, 23 + 7 * pop);
    overlay_text(overlay, (box_t){PLATE.x + 76, PLATE.y + 12, 150, 50},
                 (text_style_t){32, HUD_INK, true, .down = ALIGN_CENTRE}, text);
    draw_share(sketch, marks[SWORD_MARK_CUT], marks[SWORD_MARK_MISSED]);
}

// Advice is for the countdown, and for a blade that was too slow.
static void draw_advice(const sketch_t *sketch) {
    const moment_t *moment = sketch->moment;
    const event_t *bounce = moment_latest(moment, SWORD_EVENT_BOUNCE);
    overlay_t *overlay = &sketch->out->overlay;
    const char *text = moment->snapshot->marks[SWORD_MARK_GRIP] == GRIP_CONTROLS
                           ? N_("Press {slash} to slash as a melon reaches its ring.")
                           : N_("Swing through each melon as it reaches you.");
    if (moment->seconds < COUNTDOWN_SECONDS)
        hud_caption(overlay, text, &sword_game, moment->controls,
                    hud_presence((float)moment->seconds, COUNTDOWN_SECONDS));
    else if (bounce && bounce->value > 0 && moment_age(moment, bounce) < 1.5f)
        hud_banner(overlay, _("Swing to cut!"), "", hud_presence(moment_age(moment, bounce), 1.5f));
}

void sword_draw_hud(const sketch_t *sketch) {
    draw_count(sketch);
    draw_advice(sketch);
    pageant_draw_hud(&sketch->world->kingdom, sketch->moment, GUIDE_FOOT, &sketch->out->overlay);
}
