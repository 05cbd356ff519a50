// Backs up every player, in the background, to a folder that the user chooses.
#include "app/shell/screens/screens.h"

#include <stdio.h>
#include <time.h>

typedef struct {
    const char *data;
    char folder[4200];
    job_t job;
    // The job's while it is busy.
    bool made;
    fault_t fault;
} backing_t;

static void back_up(void *context) {
    backing_t *backing = context;
    library_t *library = library_open(backing->data, &backing->fault);
    backing->made =
        library && library_back_up(library, (player_list_t){0}, backing->folder, &backing->fault);
    library_close(library);
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)shell, (void)own;
    sheet->title = _("Backing up");
    sheet->subtitle = _("Leave the drive in until this is done.");
    sheet->choose_key = NULL;
}

static void advance(shell_t *shell, void *own) {
    backing_t *backing = own;
    if (!job_collect(&backing->job))
        return;
    stack_pop(shell);
    if (shell_check(shell, backing->made, &backing->fault))
        shell_tell(shell, TONE_GOOD, _("The backup is in %s"), backing->folder);
}

static void close_backing(shell_t *shell, void *own) {
    (void)shell;
    job_finish(&((backing_t *)own)->job);
}

static void begin(shell_t *shell, const char *parent) {
    static const screen_t screen = {
        .size = sizeof(backing_t), .compose = compose, .advance = advance, .close = close_backing};
    char when[32];
    struct tm local;
    strftime(when, sizeof when, "%Y-%m-%d-%H%M%S",
             localtime_r(&(time_t){clock_utc() / SECOND}, &local));
    backing_t *backing = stack_push(shell, &screen);
    backing->data = shell->desc->data;
    snprintf(backing->folder, sizeof backing->folder, "%s/limber-backup-%s", parent, when);
    job_start(&backing->job, back_up, backing);
}

void backing_open(shell_t *shell) {
    browsing_open(shell, (browsing_desc_t){_("Back up to"), .chosen = begin});
}
