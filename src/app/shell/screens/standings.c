// A scoreboard beside a menu, and the screen that shows a cup's between its plays.
#include "app/shell/screens/screens.h"

enum { GO_ON, LEAVE };
// Where there is room, the board keeps out of the menu's shade.
enum { BOARD_NEAREST = 550, BOARD_CLEAR = 650, BOARD_MARGIN = 24, BOARD_WIDTH = 606 };

void standings_add(shell_t *shell, sheet_t *sheet, const scoreboard_t *board) {
    arena_t *arena = &sheet->arena;
    for (int i = 0; shell->sound.announcer.on && i < board->count; i++) {
        const placing_t *row = &board->rows[i];
        const char *name = arena_format(arena, "%d. %s", row->place, row->name);
        const char *detail =
            row->details[1][0] ? arena_format(arena, "%s  ·  %s", row->details[0], row->details[1])
                               : row->details[0];
        sheet_add(sheet, (widget_t){WIDGET_FACT, name, row->figure, detail[0] ? detail : NULL});
    }
}

void standings_draw(const scoreboard_t *board, overlay_t *overlay) {
    float left = clampf(overlay->width - BOARD_MARGIN - BOARD_WIDTH, BOARD_NEAREST, BOARD_CLEAR);
    float width = minf(overlay->width - BOARD_MARGIN - left, BOARD_WIDTH);
    scoreboard_draw(board, (box_t){left, 48, width, overlay->height - 96}, overlay);
}

const char *standings_winner(sheet_t *sheet, const scoreboard_t *board) {
    const placing_t *first = board->rows;
    return first->player < 0 ? arena_format(&sheet->arena, "%s", first->name)
                             : arena_format(&sheet->arena, _("Player %d"), first->player + 1);
}

// `leg` counts from 1.
static void play_leg(shell_t *shell, int leg) {
    order_t order = shelf_order(&shelf_levels(&shell->shelf, shell->series).items[leg - 1]);
    order.leg = leg;
    order.chosen = leg > 1;
    loading_open_level(shell, &order);
}

void standings_begin_cup(shell_t *shell) {
    shell->party.cup = (cup_t){session_fresh_seed()};
    play_leg(shell, 1);
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    int leg = *(const int *)own;
    shelved_list_t levels = shelf_levels(&shell->shelf, shell->series);
    const scoreboard_t *table = &shell->party.cup.table;
    bool over = leg >= levels.count;
    sheet->title = over ? _("The cup is won") : _("The cup so far");
    sheet->subtitle =
        over ? arena_format(&sheet->arena, _("The winner: %s"), standings_winner(sheet, table))
             : arena_format(&sheet->arena, _("In the lead after %d of %d: %s"), leg, levels.count,
                            standings_winner(sheet, table));
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, over ? _("Another cup") : _("Next"),
                                over ? NULL : _(levels.items[leg].info.title), .action = GO_ON});
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, over ? _("Back to the menus") : _("Leave the cup"),
                                .action = LEAVE});
    standings_add(shell, sheet, table);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    int leg = *(const int *)own;
    if (widget->action == LEAVE)
        launcher_return(shell, shell->series);
    else if (leg < shelf_levels(&shell->shelf, shell->series).count)
        play_leg(shell, leg + 1);
    else
        standings_begin_cup(shell);
}

static void paint(shell_t *shell, void *own, overlay_t *overlay) {
    (void)own;
    standings_draw(&shell->party.cup.table, overlay);
}

void standings_open_cup(shell_t *shell, int leg) {
    static const screen_t screen = {N_("Cup"),  sizeof(int),        .compose = compose,
                                    .act = act, .back = stack_back, .paint = paint};
    *(int *)stack_push(shell, &screen) = leg;
    if (leg >= shelf_levels(&shell->shelf, shell->series).count)
        sound_cue(&shell->sound, "medal-gold");
}
