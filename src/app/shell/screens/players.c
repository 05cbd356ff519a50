// Chooses who is playing, and adds, renames and deletes players.
#include "app/shell/screens/screens.h"

#include <stdio.h>

enum { CHOOSE, ADD, RENAME, DELETE, BACK_UP, REPORT };

bool players_switch(shell_t *shell, const char *name) {
    fault_t fault;
    if (!shell_check(shell, profile_choose(&shell->profile, name, &fault), &fault))
        return false;
    shell->calibrated = false;
    shell_apply_options(shell);
    return true;
}

static void choose(shell_t *shell, const char *name, int64_t unused) {
    (void)unused;
    if (players_switch(shell, name))
        launcher_open(shell);
}

static void call(shell_t *shell, const pupil_t *pupil, int64_t unused) {
    fault_t fault;
    if (pupil->seating == SEAT_AWAY)
        shell_check(shell, class_seat(shell->profile.library, pupil->player.id, SEAT_HERE, &fault),
                    &fault);
    choose(shell, pupil->player.name, unused);
}

void players_call(shell_t *shell) {
    picking_open(shell, (picking_desc_t){_("Call a child"), _("Whose turn is it?"), call});
}

static void give_play(shell_t *shell, const pupil_t *pupil, int64_t play) {
    fault_t fault;
    if (shell_check(shell,
                    library_move_play(shell->profile.library, play, pupil->player.id, &fault),
                    &fault))
        shell_tell(shell, TONE_GOOD, _("That play now belongs to %s."), pupil->player.name);
}

void players_give_play(shell_t *shell, int64_t play) {
    picking_open(shell,
                 (picking_desc_t){_("Who played?"), _("The play counts towards their bests."),
                                  give_play, play});
}

static void rename_to(shell_t *shell, const char *name, int64_t player) {
    fault_t fault;
    if (!shell_check(shell, library_rename(shell->profile.library, player, name, &fault), &fault))
        return;
    if (player == shell->profile.player.id)
        players_switch(shell, name);
    stack_pop(shell);
}

static void ask_name(shell_t *shell, const pupil_t *pupil, int64_t unused) {
    (void)unused;
    naming_open(shell, (naming_desc_t){_("New name"), _("Rename"), rename_to, pupil->player.id},
                pupil->player.name);
}

static void delete_player(shell_t *shell, int64_t player) {
    fault_t fault;
    if (!shell_check(shell, library_delete(shell->profile.library, player, &fault), &fault))
        return;
    shell_tell(shell, TONE_PLAIN, "%s", _("The player has been deleted."));
    if (player == shell->profile.player.id)
        players_switch(shell, NULL);
}

static void ask_to_delete(shell_t *shell, const pupil_t *pupil, int64_t unused) {
    (void)unused;
    question_t question = {_("Yes, delete them"), delete_player, pupil->player.id};
    snprintf(question.words.text, sizeof question.words.text,
             ngettext("This deletes %s, with %d play and its recording. It cannot be undone.",
                      "This deletes %s, with %d plays and their recordings. It cannot be undone.",
                      pupil->plays),
             pupil->player.name, pupil->plays);
    asking_open(shell, &question);
}

static void report_on(shell_t *shell, const pupil_t *pupil, int64_t unused) {
    (void)unused;
    reporting_open(shell, pupil->player, NULL);
}

static void add_key(sheet_t *sheet, int action, const char *name, const char *hint) {
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, name, .hint = hint, .action = action, .across = 4});
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)own;
    fault_t fault;
    player_list_t players = {0};
    sheet->title = _("Players");
    sheet->subtitle = _("Each has their own bests, plays and options.");
    shell_check(shell, library_players(shell->profile.library, &sheet->arena, &players, &fault),
                &fault);
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Add a player"), "+", .action = ADD});
    add_key(sheet, RENAME, _("Rename"), _("A player keeps all that is theirs."));
    add_key(sheet, DELETE, _("Delete"),
            _("A player, with their plays and recordings. It asks first."));
    add_key(sheet, BACK_UP, _("Back up"), _("Copy every player and recording to a folder."));
    add_key(sheet, REPORT, _("Report"), _("A player's progress, to read or print in a browser."));
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("On this computer")});
    sheet_focus_next(sheet);
    for (int i = 0; i < players.count; i++) {
        bool playing = players.items[i].id == shell->profile.player.id;
        sheet_add(sheet,
                  (widget_t){WIDGET_BUTTON, players.items[i].name, playing ? _("Playing") : NULL,
                             .tone = TONE_GOOD, .action = CHOOSE});
    }
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    (void)own;
    if (widget->action == ADD)
        naming_open(shell, (naming_desc_t){_("New player"), _("Add player"), choose}, "");
    else if (widget->action == RENAME)
        picking_open(shell, (picking_desc_t){_("Rename"), _("Which player?"), ask_name});
    else if (widget->action == DELETE)
        picking_open(shell, (picking_desc_t){_("Delete"), _("Which player?"), ask_to_delete});
    else if (widget->action == BACK_UP)
        backing_open(shell);
    else if (widget->action == REPORT)
        picking_open(shell, (picking_desc_t){_("Report"), _("Which player?"), report_on});
    else
        choose(shell, widget->name, 0);
}

void players_open(shell_t *shell) {
    static const screen_t screen = {.compose = compose, .act = act, .back = stack_back};
    stack_push(shell, &screen);
}
