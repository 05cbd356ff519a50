#include "scene/notices.h"

#include "scene/theme.h"
#include "scene/widget_draw.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 400, MARGIN = 40, TOP = 96 }; // Clear of a head-up display.

static float time_left(const notice_t *notice) {
    return maxf(notice->life - notice->age, 0);
}

bool notices_add(notices_t *notices, tone_t tone, const char *text) {
    // Long enough for a slow reader.
    notice_t fresh = {.tone = tone, .life = (tone == TONE_WARNING ? 7 : 2) + 0.05f * strlen(text)};
    snprintf(fresh.text, sizeof fresh.text, "%s", text);
    if (strlen(text) >= sizeof fresh.text)
        entry_erase(fresh.text); // The last character may have been cut in two.
    notice_t *place = &notices->items[0];
    for (int i = 0; i < NOTICE_LIMIT; i++) {
        notice_t *notice = &notices->items[i];
        if (time_left(notice) > 0 && strcmp(notice->text, fresh.text) == 0)
            return false;
        if (time_left(notice) < time_left(place))
            place = notice;
    }
    *place = fresh;
    return true;
}

void notices_animate(notices_t *notices, float seconds) {
    for (int i = 0; i < NOTICE_LIMIT; i++)
        notices->items[i].age += seconds;
}

void notices_draw(const notices_t *notices, overlay_t *overlay) {
    float top = TOP;
    for (int i = 0; i < NOTICE_LIMIT; i++) {
        const notice_t *notice = &notices->items[i];
        float shown = smoothstep(0, 0.25f, minf(notice->age, time_left(notice)));
        box_t box = {overlay->width - notices->aside - MARGIN - WIDTH, top, WIDTH,
                     prose_height(notice->text, WIDTH)};
        text_style_t style = {TYPE_SMALL, tone_colour(notice->tone, THEME_TEXT), .wrap = true,
                              .across = ALIGN_END, .backing = colour_fade(THEME_DARK, 0.86f)};
        if (shown > 0)
            brush_text((brush_t){overlay, .opacity = shown}, box, style, notice->text);
        top += shown * (box.height + MARGIN);
    }
}
