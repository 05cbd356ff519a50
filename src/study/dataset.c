#include "study/dataset.h"

#include "core/names.h"
#include "study/ledger_state.h"

#include <string.h>

typedef ARRAY_OF(datum_t) datum_array_t;

typedef struct {
    ledger_t *ledger;
    arena_t *arena;
    dataset_t *dataset;
    ARRAY_OF(study_trial_t) trials;
    ARRAY_OF(study_form_t) forms;
    // Beside each visit, trial and form: its key, or the key of the trial that it came in.
    ARRAY_OF(int64_t) visit_keys, trial_keys, form_keys;
    names_t places; // Of the texts, which are kept once each.
    ARRAY_OF(const char *) texts;
    fault_t *fault;
} reader_t;

const char *left_out_name(left_out_t reason) {
    static const char *const names[] = {"", "practice", "unfinished", "repeated", "withdrawn"};
    return names[reason];
}

const char *trial_flag_name(int bit) {
    static const char *const names[TRIAL_FLAG_COUNT] = {"repeat", "paused", "lost_tracking",
                                                        "dropped_frames", "other_device"};
    return names[bit];
}

static const char *text_at(reader_t *reader, const query_t *query, int column) {
    const char *text = (const char *)sqlite3_column_text(query->statement, column);
    int place = names_find(&reader->places, text ? text : "");
    if (place >= 0 && reader->texts.items)
        return reader->texts.items[place];
    text = query_text(query, column, reader->arena);
    *names_at(&reader->places, text) = reader->texts.count;
    return ARRAY_PUSH(&reader->texts, text);
}

static int int_at(const query_t *query, int column) {
    return (int)query_number(query, column);
}

static bool read_versions(reader_t *reader) {
    query_t query = query_begin(reader->ledger->database,
                                "SELECT name, utc, protocol FROM versions ORDER BY utc, name", "");
    ARRAY_OF(study_version_t) versions = {0};
    while (query_row(&query))
        ARRAY_PUSH(&versions, (study_version_t){text_at(reader, &query, 0), query_number(&query, 1),
                                                query_text(&query, 2, reader->arena)});
    reader->dataset->versions.count = versions.count;
    reader->dataset->versions.items =
        rows_keep(versions.items, versions.count, sizeof *versions.items, reader->arena);
    return query_end(&query, reader->fault);
}

// Of the takings of one visit, the last that was finished counts, or else the last. Someone whose
// last visit ended in withdrawal has withdrawn from them all.
static bool read_visits(reader_t *reader) {
    query_t query = query_begin(
        reader->ledger->database,
        "SELECT key, first_value(participant) OVER (PARTITION BY person ORDER BY began, key), "
        "grp, position, number, (SELECT count(*) FROM versions AS a, versions AS b "
        "WHERE b.name = version AND (a.utc, a.name) < (b.utc, b.name)), began, state, "
        "first_value(state) OVER (PARTITION BY person ORDER BY number DESC, began DESC, key) = 2, "
        "row_number() OVER (PARTITION BY person, number ORDER BY state = 1 DESC, began DESC, key) "
        "> 1 FROM visits WHERE version IN (SELECT name FROM versions) "
        "ORDER BY min(position) OVER (PARTITION BY person), 2, number, began, key",
        "");
    ARRAY_OF(study_visit_t) visits = {0};
    while (query_row(&query)) {
        ARRAY_PUSH(&reader->visit_keys, query_number(&query, 0));
        ARRAY_PUSH(&visits,
                   (study_visit_t){text_at(reader, &query, 1), text_at(reader, &query, 2),
                                   int_at(&query, 3), int_at(&query, 4), int_at(&query, 5),
                                   query_number(&query, 6), (visit_state_t)int_at(&query, 7),
                                   int_at(&query, 8)   ? LEFT_OUT_WITHDRAWN
                                   : int_at(&query, 9) ? LEFT_OUT_REPEATED
                                                       : LEFT_IN});
    }
    reader->dataset->visits.count = visits.count;
    reader->dataset->visits.items =
        rows_keep(visits.items, visits.count, sizeof *visits.items, reader->arena);
    return query_end(&query, reader->fault);
}

static bool read_onsets(reader_t *reader, int64_t key, study_trial_t *trial) {
    query_t query = query_begin(
        reader->ledger->database,
        "SELECT name, kind, seconds, neutral FROM onsets WHERE trial = ? ORDER BY onset", "i", key);
    ARRAY_OF(trial_onset_t) onsets = {0};
    while (query_row(&query))
        ARRAY_PUSH(&onsets, (trial_onset_t){text_at(reader, &query, 0), text_at(reader, &query, 1),
                                            query_real(&query, 2), int_at(&query, 3)});
    trial->onsets.count = onsets.count;
    trial->onsets.items =
        rows_keep(onsets.items, onsets.count, sizeof *onsets.items, reader->arena);
    return query_end(&query, reader->fault);
}

static datum_list_t *stretch_of(study_trial_t *trial, int64_t onset, int stretch) {
    if (onset < 1 || onset > trial->onsets.count)
        return &trial->measures;
    trial_onset_t *at = &trial->onsets.items[onset - 1];
    return stretch == STRETCH_BEFORE ? &at->before : &at->after;
}

static void settle(reader_t *reader, datum_array_t *pending, datum_list_t *list) {
    *list =
        (datum_list_t){arena_copy(reader->arena, pending->items, pending->count * sizeof(datum_t)),
                       pending->count};
    pending->count = 0;
}

static bool read_measures(reader_t *reader, int64_t key, study_trial_t *trial) {
    query_t query = query_begin(reader->ledger->database,
                                "SELECT onset, stretch, key, value FROM measures WHERE trial = ? "
                                "ORDER BY onset, stretch, place",
                                "i", key);
    datum_array_t pending = {0};
    datum_list_t *list = &trial->measures;
    while (query_row(&query)) {
        datum_list_t *next = stretch_of(trial, query_number(&query, 0), int_at(&query, 1));
        if (next != list)
            settle(reader, &pending, list);
        list = next;
        ARRAY_PUSH(&pending, (datum_t){text_at(reader, &query, 2), query_real(&query, 3)});
    }
    settle(reader, &pending, list);
    free(pending.items);
    return query_end(&query, reader->fault);
}

// From the first four columns.
static occasion_t occasion_at(reader_t *reader, const query_t *query, const study_visit_t *visit) {
    return (occasion_t){visit, int_at(query, 0), (study_part_t)int_at(query, 1),
                        text_at(reader, query, 2), int_at(query, 3)};
}

static left_out_t why_left_out(const study_trial_t *trial, bool whole, bool replaced) {
    if (trial->at.visit->left_out)
        return trial->at.visit->left_out;
    if (trial->practice)
        return LEFT_OUT_PRACTICE;
    return !whole ? LEFT_OUT_UNFINISHED : replaced ? LEFT_OUT_REPEATED : LEFT_IN;
}

static unsigned flags_of(const study_trial_t *trial) {
    return (trial->attempt > 1 ? FLAG_REPEAT : 0) | (trial->pauses ? FLAG_PAUSED : 0) |
           (trial->losses ? FLAG_LOST_TRACKING : 0) |
           ((int64_t)trial->dropped_frames * 100 > trial->frames ? FLAG_DROPPED_FRAMES : 0);
}

static study_trial_t trial_at(reader_t *reader, const query_t *query, const study_visit_t *visit) {
    study_trial_t trial = {
        occasion_at(reader, query, visit),
        .number = int_at(query, 5),
        .block = int_at(query, 6),
        .number_in_block = int_at(query, 7),
        .attempt = int_at(query, 8),
        .practice = int_at(query, 9),
        .game = text_at(reader, query, 10),
        .level = text_at(reader, query, 11),
        .seed = (uint64_t)query_number(query, 12),
        .recording = ledger_recording(reader->ledger, query_number(query, 4), reader->arena),
        .began = query_number(query, 13),
        .ended = query_number(query, 14),
        .outcome = (outcome_t)int_at(query, 15),
        .seconds = (double)query_number(query, 16) / TICK_RATE,
        .pauses = int_at(query, 17),
        .losses = int_at(query, 18),
        .frames = int_at(query, 19),
        .dropped_frames = int_at(query, 20),
        .unreached = int_at(query, 23),
        .device = text_at(reader, query, 24),
    };
    trial.flags = flags_of(&trial);
    trial.left_out = why_left_out(&trial, int_at(query, 21), int_at(query, 22));
    return trial;
}

// Each earlier taking of the same visit counts as an attempt.
static bool read_trials(reader_t *reader, int64_t key, const study_visit_t *visit, int retaken) {
    query_t query = query_begin(
        reader->ledger->database,
        "SELECT step, part, condition, round, key, number, block, number_in_block, "
        "?2 + row_number() OVER attempts, kind = 'practice', game, level, seed, began, "
        "ifnull(ended, began), outcome, ticks, pauses, losses, frames, dropped_frames, whole, "
        "max(whole) OVER (attempts ROWS BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING), "
        "unreached, device FROM trials JOIN steps USING (visit, step) WHERE visit = ?1 "
        "WINDOW attempts AS (PARTITION BY step ORDER BY began, key) ORDER BY step, began, key",
        "ii", key, (int64_t)retaken);
    bool read = true;
    while (read && query_row(&query)) {
        study_trial_t trial = trial_at(reader, &query, visit);
        int64_t own = ARRAY_PUSH(&reader->trial_keys, query_number(&query, 4));
        read = read_onsets(reader, own, &trial) && read_measures(reader, own, &trial);
        ARRAY_PUSH(&reader->trials, trial);
    }
    return query_end(&query, reader->fault) && read;
}

// A later answer takes the place of an earlier.
static void add_score(datum_array_t *scores, datum_t score) {
    for (int i = 0; i < scores->count; i++)
        if (scores->items[i].key == score.key) {
            scores->items[i] = score;
            return;
        }
    ARRAY_PUSH(scores, score);
}

static bool read_scores(reader_t *reader, int64_t visit, int64_t trial, study_form_t *form) {
    query_t query =
        query_begin(reader->ledger->database,
                    "SELECT item, value FROM answers WHERE visit = ? AND step = ? AND "
                    "trial = ? AND minute = ? ORDER BY place, utc",
                    "iiii", visit, (int64_t)form->at.step, trial, (int64_t)form->minute);
    datum_array_t scores = {0};
    while (query_row(&query))
        add_score(&scores, (datum_t){text_at(reader, &query, 0), query_real(&query, 1)});
    settle(reader, &scores, &form->scores);
    free(scores.items);
    return query_end(&query, reader->fault);
}

static bool read_forms(reader_t *reader, int64_t key, const study_visit_t *visit) {
    query_t query = query_begin(
        reader->ledger->database,
        "SELECT step, part, condition, round, trial, iif(trial, 'fms', questionnaire), minute, "
        "max(utc), trial OR done FROM answers JOIN steps USING (visit, step) WHERE visit = ? GROUP "
        "BY "
        "step, trial, minute ORDER BY step, max(utc)",
        "i", key);
    bool read = true;
    while (read && query_row(&query)) {
        left_out_t unfinished = int_at(&query, 8) ? LEFT_IN : LEFT_OUT_UNFINISHED;
        study_form_t form = {occasion_at(reader, &query, visit), text_at(reader, &query, 5),
                             .minute = int_at(&query, 6), .ended = query_number(&query, 7),
                             .left_out = visit->left_out ? visit->left_out : unfinished};
        read = read_scores(reader, key, ARRAY_PUSH(&reader->form_keys, query_number(&query, 4)),
                           &form);
        ARRAY_PUSH(&reader->forms, form);
    }
    return query_end(&query, reader->fault) && read;
}

// Both lists are in order of visit, so each search starts where the visit's trials do.
static void link_forms(reader_t *reader) {
    dataset_t *dataset = reader->dataset;
    const study_trial_t *trials = dataset->trials.items;
    for (int i = 0, first = 0; i < dataset->forms.count; i++) {
        study_form_t *form = &dataset->forms.items[i];
        while (first < dataset->trials.count && trials[first].at.visit < form->at.visit)
            first++;
        for (int t = first; t < dataset->trials.count && trials[t].at.visit == form->at.visit; t++)
            if (reader->trial_keys.items[t] == reader->form_keys.items[i]) {
                form->during = &trials[t];
                form->left_out = trials[t].left_out;
            }
    }
}

// Names the trials that ought to share a device, or is NULL if this one has no say.
static const char *fellows_of(const study_trial_t *trial, arena_t *arena) {
    const study_visit_t *visit = trial->at.visit;
    if (trial->left_out || !trial->device[0])
        return NULL;
    return arena_format(arena, "%s\n%d\n%s\n%s", visit->participant, visit->version, trial->game,
                        trial->at.condition);
}

// Of two devices that were used as often, the usual one is the first to have been.
static void flag_devices(study_trial_t *trials, int count) {
    arena_t arena = {0};
    names_t uses = {0}, leaders = {0};
    const char **fellows = ARENA_NEW(&arena, const char *, count);
    int *tallies = ARENA_NEW(&arena, int, count);
    for (int i = 0; i < count; i++) {
        if (!(fellows[i] = fellows_of(&trials[i], &arena)))
            continue;
        tallies[i] =
            ++*names_at(&uses, arena_format(&arena, "%s\n%s", fellows[i], trials[i].device));
        int *leader = names_at(&leaders, fellows[i]);
        *leader = *leader < 0 || tallies[i] > tallies[*leader] ? i : *leader;
    }
    for (int i = 0; i < count; i++)
        if (fellows[i] &&
            strcmp(trials[i].device, trials[names_find(&leaders, fellows[i])].device) != 0)
            trials[i].flags |= FLAG_OTHER_DEVICE;
    names_free(&uses);
    names_free(&leaders);
    arena_free(&arena);
}

static bool read_contents(reader_t *reader) {
    dataset_t *dataset = reader->dataset;
    bool read = true;
    for (int i = 0, retaken = 0; read && i < dataset->visits.count; i++) {
        const study_visit_t *visit = &dataset->visits.items[i];
        bool again = i > 0 && visit[-1].participant == visit->participant &&
                     visit[-1].number == visit->number;
        retaken = again ? retaken + 1 : 0;
        read = read_trials(reader, reader->visit_keys.items[i], visit, retaken) &&
               read_forms(reader, reader->visit_keys.items[i], visit);
    }
    dataset->trials.count = reader->trials.count;
    dataset->trials.items =
        rows_keep(reader->trials.items, reader->trials.count, sizeof(study_trial_t), reader->arena);
    dataset->forms.count = reader->forms.count;
    dataset->forms.items =
        rows_keep(reader->forms.items, reader->forms.count, sizeof(study_form_t), reader->arena);
    link_forms(reader);
    flag_devices(dataset->trials.items, dataset->trials.count);
    return read;
}

// In one transaction, as a participant may be taking the study meanwhile.
static bool read_all(reader_t *reader) {
    sqlite3 *database = reader->ledger->database;
    int64_t erased = 0;
    bool read = LEDGER_RUN(reader->ledger, reader->fault, "BEGIN", "") && read_versions(reader) &&
                read_visits(reader) && read_contents(reader) &&
                ledger_number(query_begin(database, "SELECT count(*) FROM erasures", ""), &erased,
                              reader->fault);
    reader->dataset->erased = (int)erased;
    return transaction_end(database, read, reader->fault);
}

bool dataset_load(const char *data, const char *id, bool simulated, arena_t *arena, dataset_t *out,
                  fault_t *fault) {
    *out = (dataset_t){arena_format(arena, "%s", id), simulated};
    if (!ledger_exists(data, id, simulated))
        return true;
    reader_t reader = {ledger_open(data, id, simulated, fault), arena, out, .fault = fault};
    bool read = reader.ledger && read_all(&reader);
    ledger_close(reader.ledger);
    free(reader.visit_keys.items);
    free(reader.trial_keys.items);
    free(reader.form_keys.items);
    free(reader.texts.items);
    names_free(&reader.places);
    return read;
}
