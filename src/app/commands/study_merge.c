// `limber study merge`
#include "app/commands/study_verbs.h"
#include "app/result.h"
#include "core/memory.h"
#include "core/text.h"
#include "study/ledger.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SEARCH_DEPTH = 3 }; // A folder of data folders, their studies/, and a study's own.

typedef struct {
    call_t *call;
    bool simulated;
    ARRAY_OF(ledger_source_t) sources;
    int wanted, unwanted; // How many of each kind the present operand holds.
} search_t;

static bool look_in(search_t *search, const char *folder, int depth) {
    call_t *call = search->call;
    ledger_source_t source;
    if (!file_exists(arena_format(&call->arena, "%s/study.db", folder))) {
        path_list_t inside = depth > 0 ? folder_list(folder, "*", &call->arena) : (path_list_t){0};
        bool well = true;
        for (int i = 0; well && i < inside.count; i++)
            well = look_in(search, inside.items[i], depth - 1);
        return well;
    }
    if (!ledger_identify(folder, &call->arena, &source, &call->fault))
        return false;
    if (source.simulated == search->simulated)
        ARRAY_PUSH(&search->sources, source);
    ++*(source.simulated == search->simulated ? &search->wanted : &search->unwanted);
    return true;
}

static bool find_sources(search_t *search, const char *folder) {
    fault_t *fault = &search->call->fault;
    search->wanted = search->unwanted = 0;
    if (!file_exists(folder))
        return fault_from_errno(fault, folder);
    if (!look_in(search, folder, SEARCH_DEPTH))
        return false;
    if (search->wanted > 0 && search->unwanted > 0 && !search->simulated)
        fprintf(stderr, _("%s: its simulated data is passed over\n"), folder);
    if (search->wanted > 0)
        return true;
    if (search->unwanted == 0)
        return fault_set(fault,
                         _("%s: there is no study's data here. Name another machine's data folder, "
                           "or a folder from its studies/"),
                         folder);
    return fault_set(fault,
                     search->simulated
                         ? _("%s: this is people's data, which never joins simulated data")
                         : _("%s: this is simulated data, which never joins people's"),
                     folder);
}

static int by_study(const void *a, const void *b) {
    const ledger_source_t *left = a, *right = b;
    int order = strcmp(left->id, right->id);
    return order ? order : strcmp(left->folder, right->folder);
}

static void tell(call_t *call, const char *id, const merger_t *merger) {
    json_t *to_erase = json_array();
    json_array_append_new(call->answer,
                          json_pack("{s:s, s:i, s:i, s:i, s:i, s:i, s:o}", "study", id, "visits",
                                    merger->added.visits, "trials", merger->added.trials, "answers",
                                    merger->added.answers, "visits_of_erased", merger->refused,
                                    "recordings_missing", merger->lacking, "to_erase", to_erase));
    if (!call->json)
        printf(_("%s: added visits: %d, trials: %d, answers: %d\n"), id, merger->added.visits,
               merger->added.trials, merger->added.answers);
    if (merger->refused > 0)
        fprintf(stderr, _("%s: visits passed over, as their participants have been erased: %d\n"),
                id, merger->refused);
    if (merger->lacking > 0)
        fprintf(stderr, _("%s: trials that came without their recordings: %d\n"), id,
                merger->lacking);
    for (int i = 0; i < merger->to_erase.count; i++) {
        json_array_append_new(to_erase, json_text(merger->to_erase.items[i]));
        fprintf(
            stderr,
            _("%s: %s was erased on another machine, and still has data here. If it is the same "
              "person, erase them here too\n"),
            id, merger->to_erase.items[i]);
    }
}

static bool merge_study(call_t *call, const ledger_source_t *sources, int count) {
    merger_t merger;
    ledger_t *ledger = ledger_open(call_data(call), sources->id, sources->simulated, &call->fault);
    bool merged =
        ledger && ledger_merge(ledger, sources, count, &call->arena, &merger, &call->fault);
    ledger_close(ledger);
    if (merged)
        tell(call, sources->id, &merger);
    return merged;
}

status_t study_merge(call_t *call) {
    search_t search = {call, call_text(call, "simulated")};
    bool well = true;
    for (int i = 1; well && i < call->operands.count; i++)
        well = find_sources(&search, call->operands.items[i]);
    ledger_source_t *sources = search.sources.items;
    well = well && sources;
    if (well) {
        qsort(sources, (size_t)search.sources.count, sizeof *sources, by_study);
        call->answer = json_array();
    }
    for (int first = 0, next = 0; well && first < search.sources.count; first = next) {
        while (next < search.sources.count && strcmp(sources[next].id, sources[first].id) == 0)
            next++;
        well = merge_study(call, &sources[first], next - first);
    }
    free(sources);
    return well ? STATUS_OK : STATUS_FAILED;
}
