// Writes a report in the background, into the data folder, and opens it in the browser.
#include "app/shell/screens/screens.h"
#include "study/reports.h"

#include <SDL.h>

typedef struct {
    const char *data, *recording, *path; // The recording is NULL unless it is a play's report.
    player_t player;                     // With no name for the class's.
    arena_t arena;
    job_t job;
    // The job's while it is busy.
    bool made;
    fault_t fault;
} reporting_t;

static bool write_with(library_t *library, reporting_t *reporting) {
    fault_t *fault = &reporting->fault;
    const char *path = reporting->path = library_report_path(
        library, reporting->player.id, reporting->recording, &reporting->arena, fault);
    if (path && reporting->recording)
        return report_plays((path_list_t){&reporting->recording, 1}, reporting->player.name, path,
                            fault);
    return path && (reporting->player.name ? report_player(library, reporting->player, path, fault)
                                           : report_class(library, path, fault));
}

static void write_report(void *context) {
    reporting_t *reporting = context;
    library_t *library = library_open(reporting->data, &reporting->fault);
    reporting->made = library && write_with(library, reporting);
    library_close(library);
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)shell, (void)own;
    sheet->title = _("Writing the report");
    sheet->subtitle = _("This takes longer when there are many new plays to measure.");
    sheet->choose_key = NULL;
}

// A browser would take the focus from someone in a headset, who could not see it.
static void advance(shell_t *shell, void *own) {
    reporting_t *reporting = own;
    if (!job_collect(&reporting->job))
        return;
    if (shell_check(shell, reporting->made, &reporting->fault)) {
        shell_tell(shell, TONE_GOOD, _("The report is in %s"), reporting->path);
        if (!shell->wearer.headset)
            SDL_OpenURL(reporting->path);
    }
    stack_pop(shell);
}

static void close_reporting(shell_t *shell, void *own) {
    (void)shell;
    reporting_t *reporting = own;
    job_finish(&reporting->job);
    arena_free(&reporting->arena);
}

void reporting_open(shell_t *shell, player_t player, const char *recording) {
    static const screen_t screen = {.size = sizeof(reporting_t),
                                    .compose = compose,
                                    .advance = advance,
                                    .close = close_reporting};
    reporting_t *reporting = stack_push(shell, &screen);
    arena_t *arena = &reporting->arena;
    reporting->data = shell->desc->data;
    reporting->recording = recording ? arena_format(arena, "%s", recording) : NULL;
    reporting->player =
        (player_t){player.id, player.name ? arena_format(arena, "%s", player.name) : NULL};
    job_start(&reporting->job, write_report, reporting);
}
