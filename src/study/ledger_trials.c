// Trials, from their beginning to their measures.
#include "study/ledger_state.h"

// Its time comes after any earlier attempt's, even if the clock has been put back.
bool ledger_begin_trial(ledger_t *ledger, step_entry_t at, const char *level, trial_entry_t *out,
                        fault_t *fault) {
    const step_t *step = at.step;
    *out = (trial_entry_t){ledger_fresh_key(), (uint32_t)step->setup.seconds * TICK_RATE};
    bool begun =
        transaction_begin(ledger->database, fault) && ledger_add_step(ledger, at, fault) &&
        LEDGER_RUN(ledger, fault,
                   "INSERT INTO trials (key, visit, step, number, block, number_in_block, game, "
                   "level, seed, tick_limit, began) SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, max(?, "
                   "ifnull(max(began) + 1, 0)) FROM trials WHERE visit = ?2 AND step = ?3",
                   "iiiiiittiii", out->key, at.visit, (int64_t)at.place, (int64_t)step->trial,
                   (int64_t)step->block, (int64_t)step->trial_in_block, step->setup.game, level,
                   (int64_t)step->seed, (int64_t)out->tick_limit, clock_utc());
    return transaction_end(ledger->database, begun, fault);
}

bool ledger_note(ledger_t *ledger, int64_t trial, incident_t incident, fault_t *fault) {
    return LEDGER_RUN(ledger, fault,
                      "UPDATE trials SET pauses = pauses + 1, losses = losses + ? WHERE key = ?",
                      "ii", (int64_t)(incident == INCIDENT_LOST_TRACKING), trial);
}

bool ledger_rate(ledger_t *ledger, int64_t trial, int minute, int value, fault_t *fault) {
    return LEDGER_RUN(
        ledger, fault,
        "INSERT INTO answers SELECT visit, step, key, ?, ?, 0, 'fms', ? FROM trials WHERE key = ?",
        "iidi", (int64_t)minute, clock_utc(), (double)value, trial);
}

static bool add_measures(ledger_t *ledger, int64_t trial, int onset, ledger_stretch_t stretch,
                         datum_list_t measures, fault_t *fault) {
    bool added = true;
    for (int i = 0; added && i < measures.count; i++)
        added = LEDGER_RUN(ledger, fault, "INSERT INTO measures VALUES (?, ?, ?, ?, ?, ?)",
                           "iiiitd", trial, (int64_t)onset, (int64_t)stretch, (int64_t)i,
                           measures.items[i].key, measures.items[i].value);
    return added;
}

static bool add_onset(ledger_t *ledger, int64_t trial, int number, const trial_onset_t *onset,
                      fault_t *fault) {
    return LEDGER_RUN(ledger, fault, "INSERT INTO onsets VALUES (?, ?, ?, ?, ?, ?)", "iittdi",
                      trial, (int64_t)number, onset->name, onset->kind, onset->seconds,
                      (int64_t)onset->neutral) &&
           add_measures(ledger, trial, number, STRETCH_BEFORE, onset->before, fault) &&
           add_measures(ledger, trial, number, STRETCH_AFTER, onset->after, fault);
}

static bool add_sickness(ledger_t *ledger, int64_t trial, int place, fault_t *fault) {
    return LEDGER_RUN(
        ledger, fault,
        "WITH rated AS (SELECT value FROM trials JOIN answers USING (visit, step) "
        "WHERE key = ?1 AND trial = ?1) INSERT INTO measures SELECT * FROM ("
        "SELECT ?1, 0, 0, ?2, 'fms_mean', avg(value) AS value FROM rated UNION ALL "
        "SELECT ?1, 0, 0, ?2 + 1, 'fms_peak', max(value) FROM rated) WHERE value NOT NULL",
        "ii", trial, (int64_t)place);
}

static bool complete(ledger_t *ledger, int64_t trial, const trial_result_t *result,
                     fault_t *fault) {
    return LEDGER_RUN(
               ledger, fault,
               "UPDATE trials SET began = max(began, ?1), ended = max(began, ?2), whole = ?3, "
               "outcome = ?4, ticks = ?5, frames = ?6, dropped_frames = ?7, unreached = ?8, "
               "device = ?9 WHERE key = ?10",
               "iiiiiiiiti", result->began, result->ended, (int64_t)result->whole,
               (int64_t)result->outcome, (int64_t)result->ticks, (int64_t)result->frames,
               (int64_t)result->dropped_frames, (int64_t)result->unreached, result->device,
               trial) &&
           LEDGER_RUN(ledger, fault,
                      "UPDATE steps SET done = ended FROM trials WHERE key = ? AND whole AND "
                      "steps.visit = trials.visit AND steps.step = trials.step",
                      "i", trial);
}

bool ledger_end_trial(ledger_t *ledger, int64_t trial, const trial_result_t *result,
                      fault_t *fault) {
    bool filed = transaction_begin(ledger->database, fault) &&
                 complete(ledger, trial, result, fault) &&
                 add_measures(ledger, trial, 0, STRETCH_WHOLE, result->measures, fault) &&
                 add_sickness(ledger, trial, result->measures.count, fault);
    for (int i = 0; filed && i < result->onsets.count; i++)
        filed = add_onset(ledger, trial, i + 1, &result->onsets.items[i], fault);
    return transaction_end(ledger->database, filed, fault);
}

bool ledger_open_trials(ledger_t *ledger, int64_t visit, arena_t *arena, trial_entry_list_t *out,
                        fault_t *fault) {
    query_t query = query_begin(
        ledger->database, "SELECT key, tick_limit FROM trials WHERE visit = ? AND ended IS NULL",
        "i", visit);
    ARRAY_OF(trial_entry_t) trials = {0};
    while (query_row(&query))
        ARRAY_PUSH(&trials,
                   (trial_entry_t){query_number(&query, 0), (uint32_t)query_number(&query, 1)});
    *out = (trial_entry_list_t){rows_keep(trials.items, trials.count, sizeof *trials.items, arena),
                                trials.count};
    return query_end(&query, fault);
}
