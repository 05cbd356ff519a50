// Chooses whom to race: the player's best, or a file in the data folder's ghosts/.
#include "app/shell/screens/screens.h"
#include "record/name.h"

#include <stdio.h>
#include <string.h>

enum { BEST, RACE };

void ghosts_race(shell_t *shell, const char *path) {
    if (shell->haunting.set) {
        if (shell->haunting.set->exhibit->view->haunt)
            haunting_race(shell, path);
        else
            shell_tell(shell, TONE_PLAIN, "%s", _("This game has no ghosts."));
        return;
    }
    order_t order = {.race = true};
    if (shell->series && shell->series->game->modes) {
        order.game = shell->series->game;
        order.settings = profile_settings(&shell->profile, order.game);
    }
    snprintf(order.recording, sizeof order.recording, "%s", path);
    loading_open_level(shell, &order);
}

void ghosts_add(const shell_t *shell, sheet_t *sheet, int action) {
    bool best = shell->profile.options[haunting_best_option(shell)];
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Race a ghost"), best ? _("Your best") : NULL,
                                .hint = _("Your own best, or a recording from a friend."),
                                .tone = TONE_GOOD, .action = action});
}

static const char *folder_of(const shell_t *shell, arena_t *arena) {
    const char *data = path_resolve(shell->desc->data, arena);
    return arena_format(arena, "%s/ghosts", data ? data : shell->desc->data);
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    path_list_t *files = own;
    const char *folder = folder_of(shell, &sheet->arena);
    sheet->title = _("Race a ghost");
    options_add(shell, sheet, haunting_best_option(shell), BEST);
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("From friends")});
    *files = folder_list(folder, "*.[lL][iI][mM][bB]", &sheet->arena);
    for (int i = 0; i < files->count; i++) {
        const char *name = catalog_level_name(files->items[i], &sheet->arena);
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, name_scrub(name, strlen(name), &sheet->arena),
                                    .hint = shell->haunting.set ? _("It joins this play.")
                                                                : _("Race it, on its own level."),
                                    .action = RACE, .item = i});
    }
    const char *advice = _("Drop a .limb file on this window, or put it in %s");
    sheet_add(sheet, (widget_t){WIDGET_NOTE,
                                arena_format(&sheet->arena, advice,
                                             name_scrub(folder, strlen(folder), &sheet->arena))});
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    const path_list_t *files = own;
    if (widget->action == BEST) {
        shell_set_option(shell, haunting_best_option(shell), widget->amount);
        return;
    }
    ghosts_race(shell, files->items[widget->item]);
    if (shell->haunting.set)
        stack_pop(shell);
}

void ghosts_open(shell_t *shell) {
    static const screen_t screen = {
        .size = sizeof(path_list_t), .compose = compose, .act = act, .back = stack_back};
    // The advice names the folder, so it should be there to be found.
    arena_t arena = {0};
    if (shell->profile.library)
        folder_make(folder_of(shell, &arena), &(fault_t){0});
    arena_free(&arena);
    stack_push(shell, &screen);
}
