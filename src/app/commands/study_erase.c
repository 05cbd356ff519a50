// `limber study erase`
#include "app/commands/study_verbs.h"
#include "app/lab.h"
#include "app/result.h"
#include "core/text.h"

#include <stdio.h>

typedef struct {
    bool known;
    ledger_count_t count;
    path_list_t copies; // Of people's data.
} erasure_t;

// Someone who has a position and no data here may have some on a machine that is yet to be merged,
// so they are erased too.
static bool erase_from(call_t *call, const study_t *study, bool simulated, const char *id,
                       erasure_t *total) {
    if (!ledger_exists(call_data(call), study->id, simulated))
        return true;
    ledger_t *ledger = ledger_open(call_data(call), study->id, simulated, &call->fault);
    ledger_count_t count = {0};
    bool known = ledger && ledger_is_seated(ledger, id);
    bool erased =
        ledger &&
        (!known ||
         (ledger_count(ledger, id, &count, &call->fault) &&
          (simulated || ledger_copies(ledger, id, &call->arena, &total->copies, &call->fault)) &&
          ledger_erase(ledger, id, &call->fault)));
    ledger_close(ledger);
    *total = (erasure_t){total->known || known,
                         {total->count.visits + count.visits, total->count.trials + count.trials,
                          total->count.answers + count.answers},
                         total->copies};
    return erased;
}

// They are the researcher's, and hold everyone else's data too, so they are only named.
static json_t *tell_of_copies(path_list_t copies) {
    json_t *paths = json_array();
    if (copies.count > 0)
        fprintf(stderr, _("These reports and exports were written with their data. Delete them and "
                          "any copies of them, and make them afresh:\n"));
    for (int i = 0; i < copies.count; i++) {
        fprintf(stderr, file_exists(copies.items[i]) ? "    %s\n" : _("    %s (no longer there)\n"),
                copies.items[i]);
        json_array_append_new(paths, json_text(copies.items[i]));
    }
    return paths;
}

// It needs neither the roster nor the levels, which may have gone since.
status_t study_erase(call_t *call) {
    const char *file = lab_find(call->operands.items[1], &call->arena);
    const study_t *study = study_load(file, &call->arena, &call->fault);
    const char *id =
        study ? participant_check(call_text(call, "participant"), &call->arena, &call->fault)
              : NULL;
    erasure_t erasure = {0};
    if (!id || !erase_from(call, study, false, id, &erasure) ||
        !erase_from(call, study, true, id, &erasure))
        return STATUS_FAILED;
    if (!erasure.known) {
        fault_set(&call->fault,
                  _("The study %s has no participant %s in %s, so nothing was erased"), study->id,
                  word_quote(id).text, call_data(call));
        return STATUS_FAILED;
    }
    ledger_count_t count = erasure.count;
    if (!call->json)
        printf(
            _("Erased %s: visits: %d, trials: %d, answers: %d. A hash of the ID stays, so that no "
              "merge brings them back.\nOther machines and backups keep what they have: erase "
              "there too.\n"),
            id, count.visits, count.trials, count.answers);
    fflush(stdout);
    call->answer = json_pack("{s:s, s:o, s:i, s:i, s:i, s:o}", "study", study->id, "erased",
                             json_text(id), "visits", count.visits, "trials", count.trials,
                             "answers", count.answers, "copies", tell_of_copies(erasure.copies));
    return STATUS_OK;
}
