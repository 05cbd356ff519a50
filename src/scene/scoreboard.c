#include "scene/scoreboard.h"

#include "core/text.h"
#include "scene/theme.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROW = 44, DETAIL = 24, MARGIN = 14 };

colour_t player_colour(int player) {
    const colour_t colours[PLAYER_LIMIT] = {THEME_FOCUS, COLOUR(0x1659b8, 1), COLOUR(0x8a6500, 1),
                                            COLOUR(0x17702f, 1)};
    return colours[clampi(player, 0, PLAYER_LIMIT - 1)];
}

static void append(char *text, size_t size, const char *label, double value, int decimals,
                   const char *unit) {
    size_t used = strlen(text);
    snprintf(text + used, size - used, "%s%s%s%.*f%s%s", used ? "  ·  " : "", label,
             label[0] ? " " : "", decimals, value, unit[0] ? " " : "", unit[0] ? _(unit) : "");
}

static void add_details(const game_t *game, const standing_t *standing, placing_t *row) {
    for (int i = 0; i < standing->statistic_count; i++) {
        statistic_t statistic = standing->statistics[i];
        const measure_t *measure = &game->measures[statistic.measure];
        if (isfinite(statistic.value))
            append(row->details[0], sizeof *row->details, _(measure->label), statistic.value,
                   measure->decimals, measure->unit);
    }
    for (int i = 0; i < standing->lap_count; i++)
        append(row->details[1], sizeof *row->details, i ? "" : _("Laps"), standing->laps[i], 2, "");
}

static placing_t placing_of(const game_t *game, const standing_t *standing, int rival) {
    placing_t row = {rival, standing->place, standing->player};
    // Two opponents may be alike in all but their numbers.
    snprintf(row.name, sizeof row.name,
             standing->player < 0 ? _("No. %d  ·  %s  ·  %s") : _("Player %d  ·  %s  ·  %s"),
             1 + (standing->player < 0 ? rival : standing->player), _(standing->name),
             _(standing->partner));
    // Rounded as the measures beside it are.
    if (isfinite(standing->seconds))
        snprintf(row.figure, sizeof row.figure, "%d:%05.2f", (int)(standing->seconds / 60),
                 fmod(standing->seconds, 60));
    if (standing->player >= 0)
        add_details(game, standing, &row);
    return row;
}

static int compare_places(const void *first, const void *second) {
    const placing_t *a = first, *b = second;
    return a->place != b->place ? a->place - b->place : a->rival - b->rival;
}

scoreboard_t scoreboard_of(const game_t *game, const void *world, const snapshot_t *snapshot) {
    standing_t standings[STANDING_LIMIT];
    scoreboard_t board = {game->standings ? game->standings(snapshot, world, standings) : 0};
    for (int i = 0; i < board.count; i++)
        board.rows[i] = placing_of(game, &standings[i], i);
    qsort(board.rows, (size_t)board.count, sizeof(placing_t), compare_places);
    return board;
}

static void draw_line(const placing_t *row, box_t box, overlay_t *overlay) {
    float size = minf(TYPE_BODY * box.height / ROW, box.width / 29), figure = 5.6f * size;
    float kept = (row->figure[0] ? figure : 0) + (row->remark[0] ? 2.2f * size : 0);
    text_style_t style = {size, THEME_TEXT, .bold = true, .across = ALIGN_END,
                          .down = ALIGN_CENTRE};
    char text[16];
    snprintf(text, sizeof text, "%d", row->place);
    overlay_text(overlay, (box_t){box.x, box.y, 32, box.height}, style, text);
    overlay_text(overlay, (box_t){box.x, box.y, box.width - MARGIN, box.height}, style,
                 row->figure);
    style.bold = false;
    overlay_text(overlay, (box_t){box.x, box.y, box.width - MARGIN - figure, box.height}, style,
                 row->remark);
    style.across = ALIGN_START;
    overlay_text(overlay, (box_t){box.x + 50, box.y, box.width - 50 - MARGIN - kept, box.height},
                 style, row->name);
}

static float height_of(const placing_t *row, int details) {
    float height = ROW;
    for (int i = 0; i < details; i++)
        height += row->details[i][0] ? DETAIL : 0;
    return height > ROW ? height + 6 : height;
}

static float length_of(const scoreboard_t *board, int details) {
    float length = 0;
    for (int i = 0; i < board->count; i++)
        length += height_of(&board->rows[i], details);
    return length;
}

static void draw_rows(const scoreboard_t *board, int details, box_t box, overlay_t *overlay) {
    float scale = minf(box.height / length_of(board, details), 1);
    text_style_t small = {minf((TYPE_SMALL - 2) * scale, box.width / 35), THEME_TEXT};
    for (const placing_t *row = board->rows; row < board->rows + board->count; row++) {
        float height = height_of(row, details) * scale;
        if (row->player >= 0)
            overlay_panel(overlay, (box_t){box.x, box.y + 1, box.width, height - 2}, 8,
                          player_colour(row->player));
        draw_line(row, (box_t){box.x, box.y, box.width, ROW * scale}, overlay);
        for (int i = 0; i < details; i++)
            overlay_text(overlay,
                         (box_t){box.x + 50, box.y + (ROW - 3 + i * DETAIL) * scale,
                                 box.width - 50 - MARGIN, DETAIL * scale},
                         small, row->details[i]);
        box.y += height;
    }
}

void scoreboard_draw(const scoreboard_t *board, box_t box, overlay_t *overlay) {
    if (board->count == 0)
        return;
    int details = COUNT_OF(board->rows->details);
    box.height = minf(box.height, length_of(board, details) + 2 * MARGIN);
    overlay_panel(overlay, box, 14, colour_fade(THEME_DARK, 0.88f));
    box = (box_t){box.x + MARGIN, box.y + MARGIN, box.width - 2 * MARGIN, box.height - 2 * MARGIN};
    draw_rows(board, details, box, overlay);
}

void scoreboard_draw_brief(const scoreboard_t *board, box_t box, overlay_t *overlay) {
    if (board->count > 0)
        draw_rows(board, 0, box, overlay);
}
