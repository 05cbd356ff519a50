#include "app/shell/screens/tidings.h"

#include "app/shell/screens/screens.h"
#include "scene/hud.h"
#include "scene/theme.h"

#include <stdio.h>

#define RESULT_SECONDS 6.0f
#define SPLIT_SECONDS 4.0f

enum { TOP = 108, ROW = 50 }; // Under a game's own banner.

void tidings_of_result(tidings_t *tidings, const session_t *session, int64_t now) {
    sheet_t scratch = {0};
    const game_t *game = session->result.game;
    bool best = session_is_best(session);
    const char *title = _(session->desc.stage->info->title);
    const char *time = words_for_merit(&scratch, game, session->play.merit);
    const char *earlier = words_for_merit(&scratch, game, session->earlier_best.merit);
    tiding_t *result = &tidings->result;
    *result = (tiding_t){.tone = best ? TONE_GOOD : TONE_PLAIN, .since = now};
    const char *format = !session->earlier_best.found ? _("%s finished in %s")
                         : best ? _("%s finished in %s  ·  A new best: it was %s")
                                : _("%s finished in %s  ·  Your best is %s");
    snprintf(result->text, sizeof result->text, format, title, time, earlier);
    sheet_clear(&scratch);
}

void tidings_of_split(tidings_t *tidings, uint32_t own, uint32_t rivals, int64_t now) {
    tiding_t *split = &tidings->split;
    *split = (tiding_t){.tone = own <= rivals ? TONE_GOOD : TONE_WARNING, .since = now};
    double gap = fabs((double)own - rivals) / TICK_RATE;
    if (own == rivals)
        snprintf(split->text, sizeof split->text, "%s", _("Level with the ghost"));
    else
        snprintf(split->text, sizeof split->text,
                 own < rivals ? _("%.2f s ahead of the ghost") : _("%.2f s behind the ghost"), gap);
}

// Returns how far it is shown.
static float draw(const tiding_t *tiding, int64_t now, float life, float top, overlay_t *overlay) {
    float shown = tiding->text[0] ? hud_presence((float)(now - tiding->since) / SECOND, life) : 0;
    if (shown > 0)
        overlay_text(overlay, (box_t){overlay->width / 2 - 440, top, 880, 30},
                     (text_style_t){
                         TYPE_BODY, colour_fade(tone_colour(tiding->tone, HUD_INK), shown), true,
                         .across = ALIGN_CENTRE, .backing = colour_fade(THEME_DARK, 0.8f * shown)},
                     tiding->text);
    return shown;
}

void tidings_draw(const tidings_t *tidings, int64_t now, overlay_t *overlay) {
    float shown = draw(&tidings->result, now, RESULT_SECONDS, TOP, overlay);
    draw(&tidings->split, now, SPLIT_SECONDS, TOP + ROW * shown, overlay);
}
