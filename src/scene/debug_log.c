#include "scene/debug_log.h"

#include "scene/theme.h"

#include <stdarg.h>
#include <stdio.h>

static int nearest_its_end(const debug_log_t *log) {
    int nearest = 0;
    for (int i = 1; i < log->count; i++)
        if (log->lines[i].life <= log->lines[nearest].life)
            nearest = i;
    return nearest;
}

static debug_line_t *place_for(debug_log_t *log, const char *key) {
    for (int i = 0; key[0] && i < log->count; i++)
        if (strcmp(log->lines[i].key, key) == 0)
            return &log->lines[i];
    int gone = log->count < DEBUG_LINE_LIMIT ? log->count++ : nearest_its_end(log);
    memmove(log->lines + 1, log->lines, sizeof *log->lines * (size_t)gone);
    return log->lines;
}

void debug_log_write(debug_log_t *log, const char *key, float seconds, const char *format, ...) {
    debug_line_t line = {.life = seconds};
    snprintf(line.key, sizeof line.key, "%s", key ? key : "");
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(line.text, sizeof line.text, format, arguments) >= (int)sizeof line.text)
        entry_erase(line.text); // The last character may have been cut in two.
    va_end(arguments);
    line.text[strcspn(line.text, "\n")] = '\0';
    *place_for(log, line.key) = line;
}

void debug_log_age(debug_log_t *log, float seconds) {
    int kept = 0;
    for (int i = 0; i < log->count; i++) {
        log->lines[i].life -= seconds;
        if (log->lines[i].life > 0)
            log->lines[kept++] = log->lines[i];
    }
    log->count = kept;
}

void debug_log_draw(const debug_log_t *log, box_t box, overlay_t *overlay) {
    const float margin = 12;
    if (log->count == 0)
        return;
    box.height = log->count * DEBUG_LINE_HEIGHT + margin;
    overlay_panel(overlay, box, 10, colour_fade(THEME_DARK, 0.75f));
    for (int i = 0; i < log->count; i++) {
        box_t row = {box.x + margin, box.y + margin / 2 + i * DEBUG_LINE_HEIGHT,
                     box.width - 2 * margin, DEBUG_LINE_HEIGHT};
        colour_t colour = colour_fade(THEME_TEXT, smoothstep(0, 0.3f, log->lines[i].life));
        overlay_text(overlay, row, (text_style_t){25, colour, .bold = true}, log->lines[i].text);
    }
}
