#include "scene/narration.h"

#include "core/text.h"
#include "scene/colour.h"
#include "scene/hud.h"

#include <string.h>

#define OPENING_SECONDS 1.0f // For a chime to be heard, and the first line to be made.
#define BREATH_SECONDS 0.6f

// A little more than the voice takes. A capital may be spelt out, and a digit is a word.
static float character_seconds(unsigned char character) {
    if (character >= '0' && character <= '9')
        return 0.5f;
    if (strchr(",;:.?!", character) || (character >= 'A' && character <= 'Z'))
        return 0.2f;
    bool continues = (character & 0xc0) == 0x80;
    return continues ? 0 : 0.062f;
}

static float line_seconds(const char *text) {
    float seconds = SPEECH_LEEWAY + BREATH_SECONDS;
    for (; *text; text++)
        seconds += character_seconds((unsigned char)*text);
    return seconds;
}

narration_t narration_at(const char *const *lines, int count, double seconds) {
    narration_t now = {.life = OPENING_SECONDS};
    for (int i = 0; i <= count && seconds >= 0; i++) {
        now.next = i < count ? _(lines[i]) : NULL;
        if (seconds < now.life) {
            now.age = (float)seconds;
            return now;
        }
        seconds -= now.life;
        now = (narration_t){now.next, .life = now.next ? line_seconds(now.next) : 0};
    }
    return (narration_t){0};
}

double narration_length(const char *const *lines, int count) {
    double seconds = count > 0 ? OPENING_SECONDS : 0;
    for (int i = 0; i < count; i++)
        seconds += line_seconds(_(lines[i]));
    return seconds;
}

float narration_opacity(narration_t narration) {
    return smoothstep(0, 0.15f, narration.age) *
           smoothstep(0, 0.2f, narration.life - narration.age);
}

void narration_draw(overlay_t *overlay, narration_t narration, const char *title, float top) {
    if (!narration.text)
        return;
    float opacity = narration_opacity(narration);
    box_t box = {overlay->width / 2 - 400, top, 800, 200};
    text_style_t style = {15, COLOUR(0xffd98a, opacity), true, .across = ALIGN_CENTRE,
                          .backing = colour_fade(HUD_PLATE, opacity * 1.2f)};
    if (title[0]) {
        overlay_text(overlay, box, style, _(title));
        box.y += 40;
    }
    overlay_text(overlay, box,
                 (text_style_t){22, colour_fade(HUD_INK, opacity), .wrap = true,
                                .across = ALIGN_CENTRE, .backing = style.backing},
                 narration.text);
}

void narration_speak(cue_list_t *list, narration_t narration) {
    if (narration.text || narration.next)
        list->speech = (speech_cue_t){narration.text, narration.next, narration.age};
}
