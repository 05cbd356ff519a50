// Shows the names that were found in a file or on the clipboard, before they join the class.
#include "app/shell/screens/screens.h"

#include <SDL.h>
#include <string.h>

enum { ADD, CANCEL, KEEP };

typedef struct {
    name_list_t names;
    bool *dropped;
    arena_t arena;
} enrolling_t;

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)shell;
    const enrolling_t *enrolling = own;
    name_list_t names = enrolling->names;
    sheet->title = _("Add these names?");
    sheet->subtitle = arena_format(
        &sheet->arena, ngettext("There is %d.", "There are %d.", names.count), names.count);
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Add them"),
                                .hint = _("Anyone who has played here before keeps their bests."),
                                .action = ADD, .across = 2});
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Cancel"), .action = CANCEL, .across = 2});
    for (int i = 0; i < names.count; i++)
        sheet_add(sheet, (widget_t){WIDGET_TOGGLE, names.items[i],
                                    enrolling->dropped[i] ? _("No") : _("Yes"),
                                    .hint = _("Switch off any that is not a child's name."),
                                    .action = KEEP, .item = i, .amount = !enrolling->dropped[i]});
}

static void enrol(shell_t *shell, enrolling_t *enrolling) {
    fault_t fault;
    name_list_t kept = {ARENA_NEW(&enrolling->arena, const char *, enrolling->names.count)};
    for (int i = 0; i < enrolling->names.count; i++)
        if (!enrolling->dropped[i])
            kept.items[kept.count++] = enrolling->names.items[i];
    if (!shell_check(shell, class_enrol(shell->profile.library, kept, &fault), &fault))
        return;
    launcher_open(shell);
    class_open(shell);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    enrolling_t *enrolling = own;
    if (widget->action == KEEP)
        enrolling->dropped[widget->item] = !widget->amount;
    else if (widget->action == ADD)
        enrol(shell, enrolling);
    else
        stack_pop(shell);
}

static void close_enrolling(shell_t *shell, void *own) {
    (void)shell;
    arena_free(&((enrolling_t *)own)->arena);
}

// Takes what `found` holds.
static void open_found(shell_t *shell, enrolling_t *found, bool read, const fault_t *fault) {
    static const screen_t screen = {.size = sizeof(enrolling_t),
                                    .compose = compose,
                                    .act = act,
                                    .back = stack_back,
                                    .close = close_enrolling};
    if (!shell_check(shell, read, fault)) {
        arena_free(&found->arena);
        return;
    }
    if (stack_top(shell)->screen == &screen)
        stack_pop(shell);
    found->dropped = ARENA_NEW(&found->arena, bool, found->names.count);
    *(enrolling_t *)stack_push(shell, &screen) = *found;
}

void enrolling_open_file(shell_t *shell, const char *path) {
    fault_t fault;
    enrolling_t found = {0};
    open_found(shell, &found, roster_load(path, &found.arena, &found.names, &fault), &fault);
}

void enrolling_open_clipboard(shell_t *shell) {
    fault_t fault;
    enrolling_t found = {0};
    char *text = SDL_GetClipboardText();
    source_t source = {_("The clipboard"), text, strlen(text)};
    open_found(shell, &found, roster_read(source, &found.arena, &found.names, &fault), &fault);
    SDL_free(text);
}
