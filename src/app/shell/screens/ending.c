// A game's last words, spoken over the world as the player left it, and then its credits, over a
// tour of the same level.
#include "app/shell/screens/screens.h"
#include "scene/hud.h"
#include "scene/narration.h"
#include "scene/theme.h"

#include <string.h>

#define CREDITS_SPEED 48.0f // Units a second.

enum {
    CREDITS_TYPE = 26,
    CREDITS_WIDTH = 800,
    LINE_BYTES = 56,
    LINE_HEIGHT = 34,
    LINE_GAP = 22,
    EDGE = 110
};

typedef struct {
    const level_info_t *info;
    int64_t since;
    float height; // Of the picture, as last painted.
} ending_t;

static double age_of(const shell_t *shell, const ending_t *ending) {
    return (double)(shell->now - ending->since) / SECOND;
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)shell, (void)own;
    sheet->title = _("The end");
}

// Only these, since any other press may still be meant for the game.
static bool skips(const reading_t *reading) {
    return reading->kind == READING_PRESS && channel_reserved(reading->channel);
}

static void paint_skip(const shell_t *shell, overlay_t *overlay) {
    static const char *const words[SCHEME_COUNT] = {N_("Esc to skip"), N_("Start to skip"),
                                                    N_("Menu to skip")};
    overlay_text(overlay, (box_t){overlay->width - 40, overlay->height - 52},
                 (text_style_t){TYPE_SMALL, THEME_TEXT, .across = ALIGN_END, .backing = HUD_PLATE},
                 shell->touching ? _("Hold to skip") : _(words[shell->scheme]));
}

static void open_screen(shell_t *shell, const screen_t *screen, const level_info_t *info) {
    *(ending_t *)stack_push(shell, screen) = (ending_t){info, shell->now, INFINITY};
}

// The first line is the title.
static float credit_height(const level_info_t *info, int line) {
    int rows = 1 + (int)strlen(_(info->credits.items[line])) / LINE_BYTES;
    return (float)(rows * LINE_HEIGHT * (line == 0 ? 2 : 1) + LINE_GAP);
}

static void compose_credits(shell_t *shell, void *own, sheet_t *sheet) {
    (void)shell;
    const level_info_t *info = ((const ending_t *)own)->info;
    sheet->title = _("Credits");
    for (int i = 0; i < info->credits.count; i++)
        sheet_add(sheet, (widget_t){WIDGET_NOTE, _(info->credits.items[i])});
}

static void advance_credits(shell_t *shell, void *own) {
    const ending_t *ending = own;
    float length = ending->height - EDGE;
    for (int i = 0; i < ending->info->credits.count; i++)
        length += credit_height(ending->info, i);
    shell->sound.cues.music = "credits";
    if (age_of(shell, ending) * CREDITS_SPEED > length)
        stack_pop(shell);
}

static void paint_line(overlay_t *overlay, float top, float size, const char *text) {
    float shown = smoothstep(0, EDGE, minf(top, overlay->height - LINE_HEIGHT - top));
    if (shown > 0)
        overlay_text(overlay,
                     (box_t){(overlay->width - CREDITS_WIDTH) / 2, top, CREDITS_WIDTH, 200},
                     (text_style_t){size, colour_fade(HUD_INK, shown), size == TYPE_TITLE,
                                    .wrap = true, .across = ALIGN_CENTRE},
                     _(text));
}

static void paint_credits(shell_t *shell, void *own, overlay_t *overlay) {
    ending_t *ending = own;
    ending->height = overlay->height;
    colour_t shade = colour_fade(THEME_DARK, 0.62f), clear = colour_fade(THEME_DARK, 0);
    float middle = overlay->width / 2, height = overlay->height;
    overlay_shade(overlay, (box_t){middle - 560, 0, 240, height}, clear, shade);
    overlay_shade(overlay, (box_t){middle - 320, 0, 640, height}, shade, shade);
    overlay_shade(overlay, (box_t){middle + 320, 0, 240, height}, shade, clear);
    float top = height - EDGE - (float)age_of(shell, ending) * CREDITS_SPEED;
    for (int i = 0; i < ending->info->credits.count; i++) {
        paint_line(overlay, top, i == 0 ? TYPE_TITLE : CREDITS_TYPE,
                   ending->info->credits.items[i]);
        top += credit_height(ending->info, i);
    }
    paint_skip(shell, overlay);
}

static bool sense_credits(shell_t *shell, void *own, const reading_t *reading) {
    if (skips(reading))
        stack_back(shell, own);
    return true;
}

static void look_credits(shell_t *shell, void *own, sight_t *sight) {
    (void)own;
    *sight = present_tour(shell);
}

static void close_credits(shell_t *shell, void *own) {
    (void)own;
    present_cut(shell);
}

void credits_open(shell_t *shell, const level_info_t *info) {
    static const screen_t screen = {N_("Credits"),          sizeof(ending_t),
                                    .bare = true,           .compose = compose_credits,
                                    .sense = sense_credits, .advance = advance_credits,
                                    .look = look_credits,   .paint = paint_credits,
                                    .close = close_credits};
    open_screen(shell, &screen, info);
    present_cut(shell);
}

static narration_t narration_of(const shell_t *shell, const ending_t *ending) {
    return narration_at(ending->info->ending.items, ending->info->ending.count,
                        age_of(shell, ending));
}

static void close_ending(shell_t *shell, const ending_t *ending) {
    stack_pop(shell);
    if (ending->info->credits.count > 0)
        credits_open(shell, ending->info);
}

static void advance_ending(shell_t *shell, void *own) {
    narration_t narration = narration_of(shell, own);
    shell->sound.cues.music = "credits";
    narration_speak(&shell->sound.cues, narration);
    if (!narration.text && !narration.next)
        close_ending(shell, own);
}

static void paint_ending(shell_t *shell, void *own, overlay_t *overlay) {
    narration_draw(overlay, narration_of(shell, own), "", overlay->height - 210);
    paint_skip(shell, overlay);
}

static bool sense_ending(shell_t *shell, void *own, const reading_t *reading) {
    if (skips(reading))
        close_ending(shell, own);
    return true;
}

void ending_open(shell_t *shell, const level_info_t *info) {
    static const screen_t screen = {
        N_("The end"),         sizeof(ending_t),          .bare = true,         .compose = compose,
        .sense = sense_ending, .advance = advance_ending, .paint = paint_ending};
    open_screen(shell, &screen, info);
}
