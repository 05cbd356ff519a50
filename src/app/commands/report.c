#include "app/commands/commands.h"
#include "app/result.h"
#include "app/selection.h"
#include "app/study_report.h"
#include "core/words.h"
#include "study/reports.h"

#include <stdio.h>
#include <string.h>

static bool report_from_library(call_t *call, const selection_t *selection, const char *out) {
    fault_t *fault = &call->fault;
    library_t *library = library_open(call_data(call), fault);
    player_t player;
    bool written = library && (selection->kind == SELECTED_CLASS
                                   ? report_class(library, out, fault)
                                   : library_find_player(library, selection->player, &call->arena,
                                                         &player, fault) &&
                                         report_player(library, player, out, fault));
    library_close(library);
    return written;
}

// Each writes the page to `out`, and may set the call's answer to an object of its numbers.
static bool report(call_t *call, const selection_t *selection, const char *out) {
    if (selection->kind == SELECTED_STUDY)
        return study_report(call, selection, out);
    return selection->kind == SELECTED_PLAYS
               ? report_plays(selection->recordings, NULL, out, &call->fault)
               : report_from_library(call, selection, out);
}

// A slip of the shell's completion must not put a page in place of a recording or a protocol.
static bool names_a_page(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && (word_equal(ending, ".html") || word_equal(ending, ".htm"));
}

static status_t run(call_t *call) {
    selection_t selection;
    const char *out = call_text(call, "out");
    if (!selection_read(call, &selection))
        return STATUS_MISUSED;
    if (!out || !names_a_page(out))
        return call_misused(call, _("say where the report goes, as in: --out report.html"));
    if (!report(call, &selection, out))
        return STATUS_FAILED;
    if (!call->answer)
        call->answer = json_object();
    json_object_set_new(call->answer, "report", json_text(out));
    if (!call->json)
        printf(_("Report: %s\n"), out);
    return STATUS_OK;
}

const command_t report_command = {
    .name = "report",
    .operands = "[FILE...]",
    .summary = N_("Writes a page about recorded plays, a study, a player or the class."),
    .most_operands = ANY_NUMBER,
    .flags = {SELECTION_FLAGS, {"out", "FILE.html", N_("where to write it")}},
    .run = run,
};
