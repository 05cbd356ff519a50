#include "app/selection.h"

#include "app/lab.h"

bool selection_read(call_t *call, selection_t *out) {
    *out = (selection_t){.recordings = {call->operands.items, call->operands.count},
                         .study = call_text(call, "study"),
                         .simulated = call_text(call, "simulated") != NULL,
                         .player = call_text(call, "player")};
    int given[] = {[SELECTED_PLAYS] = out->recordings.count > 0,
                   [SELECTED_STUDY] = call_texts(call, "study").count,
                   [SELECTED_PLAYER] = call_texts(call, "player").count,
                   [SELECTED_CLASS] = call_text(call, "class") != NULL};
    int count = 0;
    for (int i = 0; i < COUNT_OF(given); i++) {
        count += given[i];
        out->kind = given[i] ? (selected_t)i : out->kind;
    }
    if (count != 1)
        return fault_set(&call->fault,
                         _("choose one of: FILE.limb..., --study FILE, --player NAME or --class"));
    return out->study || !out->simulated ||
           fault_set(&call->fault, _("--simulated goes with --study"));
}

static bool explain_emptiness(call_t *call, const selection_t *selection, const study_t *study) {
    dataset_t other;
    if (selection->simulated)
        return fault_set(&call->fault, _("%s has not been simulated: see limber study simulate"),
                         selection->study);
    bool simulated =
        dataset_load(call_data(call), study->id, true, &call->arena, &other, &call->fault) &&
        other.visits.count > 0;
    return fault_set(&call->fault, _("nobody has taken the study %s, whose data would be in %s%s"),
                     study->id, call_data(call),
                     simulated ? _("; for its simulated data, add --simulated") : "");
}

const study_t *selection_load_study(call_t *call, const selection_t *selection, dataset_t *out) {
    arena_t *arena = &call->arena;
    const study_t *study = study_load(lab_find(selection->study, arena), arena, &call->fault);
    bool loaded =
        study &&
        dataset_load(call_data(call), study->id, selection->simulated, arena, out, &call->fault) &&
        (out->visits.count > 0 || explain_emptiness(call, selection, study));
    return loaded ? study : NULL;
}

bool selection_note_copy(call_t *call, const dataset_t *dataset, const char *path) {
    if (dataset->simulated)
        return true;
    ledger_t *ledger = ledger_open(call_data(call), dataset->id, false, &call->fault);
    bool noted = ledger && ledger_note_copy(ledger, path, &call->fault);
    ledger_close(ledger);
    return noted;
}
