// Positions, visits, steps and answers.
#include "study/ledger_state.h"

static bool seat(ledger_t *ledger, const char *participant, fault_t *fault) {
    return LEDGER_RUN(
        ledger, fault,
        "INSERT OR IGNORE INTO seats SELECT ?, ifnull(max(position), 0) + 1 FROM seats", "i",
        participant_key(participant));
}

static bool seat_all(ledger_t *ledger, id_list_t roster, const char *participant, fault_t *fault) {
    bool seated = true;
    for (int i = 0; seated && i < roster.count; i++)
        seated = seat(ledger, roster.items[i], fault);
    return seated && seat(ledger, participant, fault);
}

bool ledger_seat(ledger_t *ledger, id_list_t participants, fault_t *fault) {
    bool seated = transaction_begin(ledger->database, fault) &&
                  seat_all(ledger, participants, participants.items[0], fault);
    return transaction_end(ledger->database, seated, fault);
}

// Nobody has consented yet, so the seats are taken back.
bool ledger_position(ledger_t *ledger, id_list_t roster, const char *participant, int *out,
                     fault_t *fault) {
    int64_t position = 0;
    bool found =
        transaction_begin(ledger->database, fault) &&
        seat_all(ledger, roster, participant, fault) &&
        ledger_number(query_begin(ledger->database, "SELECT position FROM seats WHERE person = ?",
                                  "i", participant_key(participant)),
                      &position, fault);
    transaction_end(ledger->database, false, fault);
    *out = (int)position;
    return found;
}

bool ledger_latest_visit(ledger_t *ledger, const char *participant, arena_t *arena,
                         visit_entry_t *out, fault_t *fault) {
    query_t query =
        query_begin(ledger->database,
                    "SELECT key, participant, grp, version, position, number, state FROM "
                    "visits WHERE person = ? ORDER BY number DESC, began DESC LIMIT 1",
                    "i", participant_key(participant));
    *out = (visit_entry_t){0};
    if (query_row(&query))
        *out = (visit_entry_t){query_number(&query, 0),
                               query_text(&query, 1, arena),
                               query_text(&query, 2, arena),
                               query_text(&query, 3, arena),
                               (int)query_number(&query, 4),
                               (int)query_number(&query, 5),
                               (visit_state_t)query_number(&query, 6)};
    return query_end(&query, fault);
}

// Its time comes after their others and any erasure, even if the clock has been put back.
bool ledger_begin_visit(ledger_t *ledger, id_list_t roster, const char *protocol,
                        visit_entry_t *visit, fault_t *fault) {
    int64_t key = ledger_fresh_key(), now = clock_utc();
    bool begun =
        transaction_begin(ledger->database, fault) &&
        seat_all(ledger, roster, visit->participant, fault) &&
        LEDGER_RUN(ledger, fault, "INSERT OR IGNORE INTO versions VALUES (?, ?, ?)", "tit",
                   visit->version, now, protocol) &&
        LEDGER_RUN(ledger, fault,
                   "INSERT INTO visits SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, max(utc), 0 FROM (SELECT "
                   "?8 AS utc UNION SELECT began + 1 FROM visits WHERE person = ?2 UNION SELECT "
                   "utc + 1 FROM erasures WHERE person = ?2)",
                   "iitiitti", key, participant_key(visit->participant), visit->participant,
                   (int64_t)visit->position, (int64_t)visit->number, visit->group, visit->version,
                   now);
    begun = transaction_end(ledger->database, begun, fault);
    visit->key = begun ? key : 0;
    return begun;
}

bool ledger_end_visit(ledger_t *ledger, int64_t visit, visit_state_t state, fault_t *fault) {
    return LEDGER_RUN(ledger, fault, "UPDATE visits SET state = ? WHERE key = ?", "ii",
                      (int64_t)state, visit);
}

const char *ledger_latest_version(ledger_t *ledger, arena_t *arena) {
    query_t query =
        query_begin(ledger->database, "SELECT version FROM visits ORDER BY began DESC LIMIT 1", "");
    const char *version = query_row(&query) ? query_text(&query, 0, arena) : "";
    query_end(&query, &(fault_t){0});
    return version;
}

bool ledger_steps_done(ledger_t *ledger, int64_t visit, bool *done, int count, fault_t *fault) {
    query_t query = query_begin(
        ledger->database, "SELECT step FROM steps WHERE visit = ? AND done NOT NULL", "i", visit);
    while (query_row(&query)) {
        int64_t place = query_number(&query, 0);
        if (place >= 0 && place < count)
            done[place] = true;
    }
    return query_end(&query, fault);
}

bool ledger_add_step(ledger_t *ledger, step_entry_t at, fault_t *fault) {
    const step_t *step = at.step;
    return LEDGER_RUN(
        ledger, fault, "INSERT OR IGNORE INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, NULL)", "iititit",
        at.visit, (int64_t)at.place, step_kind_names[step->kind], (int64_t)step->part,
        step->condition, (int64_t)step->round, step->questionnaire ? step->questionnaire->id : "");
}

bool ledger_answer(ledger_t *ledger, step_entry_t at, datum_list_t answers, bool completes,
                   fault_t *fault) {
    int64_t now = clock_utc(), earlier = 0;
    bool filed =
        transaction_begin(ledger->database, fault) && ledger_add_step(ledger, at, fault) &&
        ledger_number(query_begin(ledger->database,
                                  "SELECT count(*) FROM answers WHERE visit = ? AND step = ?", "ii",
                                  at.visit, (int64_t)at.place),
                      &earlier, fault);
    for (int i = 0; filed && i < answers.count; i++)
        filed = LEDGER_RUN(ledger, fault, "INSERT INTO answers VALUES (?, ?, 0, 0, ?, ?, ?, ?)",
                           "iiiitd", at.visit, (int64_t)at.place, now, earlier + i,
                           answers.items[i].key, answers.items[i].value);
    filed =
        filed && (!completes || LEDGER_RUN(ledger, fault,
                                           "UPDATE steps SET done = ? WHERE visit = ? AND step = ?",
                                           "iii", now, at.visit, (int64_t)at.place));
    return transaction_end(ledger->database, filed, fault);
}

bool ledger_pass(ledger_t *ledger, step_entry_t at, fault_t *fault) {
    return ledger_answer(ledger, at, (datum_list_t){0}, true, fault);
}

// SQLite takes the bare column from the row that has the greatest place.
bool ledger_answers(ledger_t *ledger, step_entry_t at, arena_t *arena, datum_list_t *out,
                    fault_t *fault) {
    query_t query = query_begin(ledger->database,
                                "SELECT item, value, max(place) FROM answers WHERE visit = ? AND "
                                "step = ? AND trial = 0 GROUP BY item",
                                "ii", at.visit, (int64_t)at.place);
    ARRAY_OF(datum_t) answers = {0};
    while (query_row(&query))
        ARRAY_PUSH(&answers, (datum_t){query_text(&query, 0, arena), query_real(&query, 1)});
    *out = (datum_list_t){rows_keep(answers.items, answers.count, sizeof(datum_t), arena),
                          answers.count};
    return query_end(&query, fault);
}
