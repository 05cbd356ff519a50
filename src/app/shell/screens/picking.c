// Picks one of the players, for whatever is to be done with them.
#include "app/shell/screens/screens.h"

typedef struct {
    picking_desc_t desc;
    pupil_list_t pupils; // In the sheet's arena.
} picking_t;

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    picking_t *picking = own;
    sheet->title = picking->desc.title;
    sheet->subtitle = picking->desc.question;
    picking->pupils = classroom_list(shell, &sheet->arena);
    for (int i = 0; i < picking->pupils.count; i++) {
        const pupil_t *pupil = &picking->pupils.items[i];
        if (pupil->player.id == shell->profile.player.id)
            sheet_focus_next(sheet);
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, pupil->player.name,
                                    words_for_plays(sheet, pupil->plays), .item = i});
    }
}

// Closing the screen frees its sheet, and the name with it.
static void act(shell_t *shell, void *own, const widget_t *widget) {
    const picking_t *picking = own;
    arena_t arena = {0};
    pupil_t pupil = picking->pupils.items[widget->item];
    pupil.player.name = arena_format(&arena, "%s", pupil.player.name);
    stack_pop(shell);
    picking->desc.picked(shell, &pupil, picking->desc.subject);
    arena_free(&arena);
}

void picking_open(shell_t *shell, picking_desc_t desc) {
    static const screen_t screen = {
        .size = sizeof(picking_t), .compose = compose, .act = act, .back = stack_back};
    ((picking_t *)stack_push(shell, &screen))->desc = desc;
}
