// Where a teacher sets a class up, starts it and ends it.
#include "app/shell/screens/screens.h"

#include <stdio.h>

enum { START, END, PASTE, IMPORT, TYPE, REGISTER, PLAYERS, DISMISS, REPORT, CAP, GAME };

static const int caps[] = {15, 30, 45, 60, 90, 120, 180, 300, 600, 0}; // In seconds.

static void add(sheet_t *sheet, int action, const char *name, const char *hint) {
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, name, .hint = hint, .action = action, .across = 3});
}

static void add_cap(const shell_t *shell, sheet_t *sheet) {
    int cap = classroom_cap(shell), place = 0;
    while (caps[place] && (!cap || caps[place] < cap))
        place++;
    const char *value = !cap        ? _("Any time")
                        : cap < 120 ? arena_format(&sheet->arena, _("%d seconds"), cap)
                                    : arena_format(&sheet->arena, _("%d minutes"), cap / 60);
    sheet_add(sheet,
              (widget_t){WIDGET_CHOICE, _("Longest turn"), value,
                         .hint = _("A play ends then, and the child still gets their result."),
                         .action = CAP, .amount = place, .most = COUNT_OF(caps) - 1});
}

static void add_games(const shell_t *shell, sheet_t *sheet) {
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Games that the class sees")});
    for (int i = 0; i < shell->shelf.series.count; i++) {
        const series_t *series = &shell->shelf.series.items[i];
        bool picked = classroom_picked(shell, series);
        sheet_add(sheet, (widget_t){WIDGET_TOGGLE, _(series->title), picked ? _("On") : _("Off"),
                                    .hint = _(series->summary), .action = GAME, .item = i,
                                    .amount = picked});
    }
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)own;
    int here = classroom_rota(shell, &sheet->arena).count;
    sheet->title = _("Class");
    sheet->subtitle =
        here
            ? arena_format(&sheet->arena,
                           ngettext("%d child is here today.", "%d children are here today.", here),
                           here)
            : _("First add the children's names.");
    if (shell->classing)
        sheet_add(sheet,
                  (widget_t){WIDGET_BUTTON, _("End the class"),
                             .hint = _("The names and whose turn it is are kept."), .action = END});
    else
        sheet_add(sheet,
                  (widget_t){WIDGET_BUTTON, _("Start the class"),
                             .hint = _("Page Down then goes to the next child."), .action = START});
    if (!here)
        sheet_focus_next(sheet);
    add(sheet, PASTE, _("Paste names"),
        _("Copy them from a spreadsheet or a list first. Ctrl+V does this too."));
    add(sheet, IMPORT, _("Import a file"),
        _("A text or CSV file. You can also drop one on this window."));
    add(sheet, TYPE, _("Type a name"), NULL);
    add(sheet, REGISTER, _("Register"), _("Mark who is absent, or not in the class."));
    add(sheet, PLAYERS, _("Players"), _("Rename, delete or back up."));
    add(sheet, DISMISS, _("New class"), _("Empty the register. The players and their plays stay."));
    add_cap(shell, sheet);
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("The class's report"),
                                .hint = _("Everyone at a glance, to read or print in a browser."),
                                .action = REPORT});
    add_games(shell, sheet);
}

static void enrol(shell_t *shell, const char *name, int64_t unused) {
    (void)unused;
    fault_t fault;
    if (shell_check(shell, class_enrol(shell->profile.library, (name_list_t){&name, 1}, &fault),
                    &fault))
        stack_pop(shell);
}

static void type_name(shell_t *shell) {
    naming_open(shell, (naming_desc_t){_("New child"), _("Add child"), enrol}, "");
}

static void choose_file(shell_t *shell) {
    static const char *const endings[] = {"csv", "tsv", "txt", NULL};
    browsing_open(shell, (browsing_desc_t){_("Import names"), endings, enrolling_open_file});
}

static void dismiss(shell_t *shell, int64_t unused) {
    (void)unused;
    fault_t fault;
    shell_check(shell, class_dismiss(shell->profile.library, &fault), &fault);
}

static void ask_to_dismiss(shell_t *shell) {
    question_t question = {_("Yes, empty it"), dismiss};
    snprintf(question.words.text, sizeof question.words.text, "%s",
             _("This empties the register. The children keep their plays, and have them again if "
               "their names are added."));
    asking_open(shell, &question);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    (void)own;
    static void (*const does[])(shell_t *) = {
        [START] = classroom_begin, [END] = classroom_end,     [PASTE] = enrolling_open_clipboard,
        [IMPORT] = choose_file,    [TYPE] = type_name,        [REGISTER] = register_open,
        [PLAYERS] = players_open,  [DISMISS] = ask_to_dismiss};
    if (widget->action == CAP)
        classroom_set_cap(shell, caps[widget->amount]);
    else if (widget->action == REPORT)
        reporting_open(shell, (player_t){0}, NULL);
    else if (widget->action == GAME)
        classroom_pick(shell, &shell->shelf.series.items[widget->item], widget->amount);
    else
        does[widget->action](shell);
}

static bool sense(shell_t *shell, void *own, const reading_t *reading) {
    (void)own;
    bool pastes = reading->kind == READING_PRESS && reading->channel.device == SAMPLE_KEYBOARD &&
                  SDL_GetKeyFromScancode(reading->channel.code) == SDLK_v && reading->control;
    if (pastes)
        enrolling_open_clipboard(shell);
    return pastes;
}

void class_open(shell_t *shell) {
    static const screen_t screen = {
        .compose = compose, .act = act, .back = stack_back, .sense = sense};
    stack_push(shell, &screen);
}
