#include "app/selection.h"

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
