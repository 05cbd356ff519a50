// The tables that come from a dataset itself: visits, trials, stressors and questionnaires.
#include "study/exporter.h"

#include "core/memory.h"
#include "games/games.h"
#include "study/cohort.h"
#include "study/kinematics.h"

#include <stdlib.h>
#include <string.h>

// A table whose last columns are named numbers, each of which only some rows may have.
typedef struct {
    tidy_t tidy;
    ARRAY_OF(tidy_column_t) data;
} wide_table_t;

static tidy_column_t *find_datum(const wide_table_t *table, const char *key) {
    for (int i = 0; i < table->data.count; i++)
        if (strcmp(table->data.items[i].name, key) == 0)
            return &table->data.items[i];
    return NULL;
}

// Where games share a key, it says what each means by it.
static void add_measures(exporter_t *exporter, wide_table_t *table, const char *owner,
                         const measure_t *measures, int count) {
    for (const measure_t *one = measures; one < measures + count; one++) {
        tidy_column_t *column = find_datum(table, one->key);
        const char *meaning =
            arena_format(&exporter->arena, "%s%s%s: %s.", column ? column->meaning : "",
                         column ? " " : "", owner, one->help ? one->help : one->label);
        if (column)
            column->meaning = meaning;
        else
            ARRAY_PUSH(&table->data, (tidy_column_t){one->key, TIDY_NUMBER, meaning, one->unit});
    }
}

static void add_games(exporter_t *exporter, wide_table_t *table) {
    const dataset_t *dataset = exporter->dataset;
    for (int i = 0; i < GAME_COUNT; i++) {
        bool played = false;
        for (int n = 0; n < dataset->trials.count && !played; n++)
            played = strcmp(dataset->trials.items[n].game, games[i]->name) == 0;
        if (played)
            add_measures(exporter, table, games[i]->title, games[i]->measures,
                         games[i]->measure_count);
    }
}

// Whatever else is stored, so that nothing is lost.
static void add_others(exporter_t *exporter, wide_table_t *table, datum_list_t list) {
    for (const datum_t *datum = list.items; datum < list.items + list.count; datum++) {
        measure_t known = {0};
        if (find_datum(table, datum->key))
            continue;
        for (int i = 0; !known.label && i < exporter->studies.count; i++)
            known = study_measure(exporter->studies.items[i], datum->key);
        ARRAY_PUSH(&table->data,
                   (tidy_column_t){datum->key, TIDY_NUMBER,
                                   known.label ? known.label : "Kept by another release of Limber.",
                                   known.unit});
    }
}

static bool has_column(tidy_columns_t columns, const char *name) {
    for (int i = 0; i < columns.count; i++)
        if (strcmp(columns.items[i].name, name) == 0)
            return true;
    return false;
}

// An item may be called "round" or "group", so a name that is taken gains a suffix. BIDS's
// own folder for questionnaires will not do, as it allows each participant just one row.
static bool open_table(exporter_t *exporter, wide_table_t *table, const char *stem,
                       tidy_columns_t fixed) {
    arena_t *arena = &exporter->arena;
    tidy_column_t *data = ARENA_NEW(arena, tidy_column_t, table->data.count);
    for (int i = 0; i < table->data.count; i++) {
        data[i] = table->data.items[i];
        while (has_column(fixed, data[i].name) ||
               (data[i].name != table->data.items[i].name && find_datum(table, data[i].name)))
            data[i].name = arena_format(arena, "%s_value", data[i].name);
    }
    tidy_columns_t all = tidy_join(fixed, (tidy_columns_t){data, table->data.count}, arena);
    const char *name = exporter->bids ? arena_format(arena, "derivatives/limber/%s.tsv", stem)
                                      : arena_format(arena, "%s.csv", stem);
    return exporter_describe(exporter, name, all) &&
           exporter_open(exporter, &table->tidy, name, all, arena);
}

static void put_data(wide_table_t *table, datum_list_t list) {
    for (int i = 0; i < table->data.count; i++)
        tidy_number(&table->tidy, datum_find(list, table->data.items[i].name));
}

static bool close_table(exporter_t *exporter, wide_table_t *table) {
    free(table->data.items);
    return tidy_close(&table->tidy, exporter->fault);
}

static const tidy_column_t occasion_columns[] = {
    {"group", TIDY_TEXT, "The participant's group, where conditions run between participants."},
    {"condition", TIDY_TEXT, "The condition, where they run within participants."},
    {"part", TIDY_TEXT, "The part of the protocol: before, main or after."},
    {"round", TIDY_WHOLE, "Which time through the conditions it was."},
    {"protocol_version", TIDY_TEXT, "It differs where the protocol was changed between visits."},
    {"left_out", TIDY_TEXT, "Why reports do not count it, or missing if they do."},
};

static const char *version_of(const dataset_t *dataset, const study_visit_t *visit) {
    return dataset->versions.count ? dataset->versions.items[visit->version].name : NULL;
}

static void put_occasion(const exporter_t *exporter, tidy_t *tidy, occasion_t at, left_out_t why) {
    tidy_text(tidy, at.visit->group);
    tidy_text(tidy, at.condition);
    tidy_text(tidy, study_part_name(at.part));
    tidy_whole(tidy, at.round);
    tidy_text(tidy, version_of(exporter->dataset, at.visit));
    tidy_text(tidy, left_out_name(why));
}

static tidy_columns_t with_occasion(exporter_t *exporter, tidy_columns_t before,
                                    tidy_columns_t after) {
    arena_t *arena = &exporter->arena;
    return tidy_join(tidy_join(before, TIDY_COLUMNS(occasion_columns), arena), after, arena);
}

static bool write_visits(exporter_t *exporter) {
    static const char *const states[] = {"open", "finished", "withdrawn"};
    static const tidy_column_t own[] = {
        SIMULATED_COLUMN,
        {"position", TIDY_WHOLE, "The participant's place in the roster, which sets their order."},
        {"started_utc", TIDY_TEXT, "When the visit began."},
        {"state", TIDY_TEXT, "open, finished or withdrawn."},
    };
    const dataset_t *dataset = exporter->dataset;
    const tidy_column_t shared[] = {occasion_columns[0], occasion_columns[4], occasion_columns[5]};
    tidy_columns_t columns = tidy_join(TIDY_COLUMNS(own), TIDY_COLUMNS(shared), &exporter->arena);
    wide_table_t table = {0};
    tidy_t *tidy = &table.tidy;
    open_table(exporter, &table, "visits", exporter_visit_columns(exporter, columns));
    for (int i = 0; tidy->file && i < dataset->visits.count; i++) {
        const study_visit_t *visit = &dataset->visits.items[i];
        exporter_put_visit(exporter, tidy, visit);
        tidy_truth(tidy, dataset->simulated);
        tidy_whole(tidy, visit->position);
        tidy_utc(tidy, visit->began);
        tidy_text(tidy, states[visit->state]);
        tidy_text(tidy, visit->group);
        tidy_text(tidy, version_of(dataset, visit));
        tidy_text(tidy, left_out_name(visit->left_out));
    }
    return close_table(exporter, &table);
}

static const tidy_column_t uxf_columns[] = {
    TRIAL_NUM_COLUMN,
    {"block_num", TIDY_WHOLE, "Its block in the visit, from 1."},
    {"trial_num_in_block", TIDY_WHOLE, "Its number in that block, from 1."},
    {"start_time", TIDY_NUMBER, "When it began, from the start of the visit.", "s"},
    {"end_time", TIDY_NUMBER, "When it ended, likewise.", "s"},
    TRIAL_ID_COLUMN,
    SIMULATED_COLUMN,
};

static const tidy_column_t trial_columns[] = {
    {"attempt", TIDY_WHOLE, "More than 1 for a trial that was repeated."},
    {"practice", TIDY_TRUTH, "Whether it was only for practice."},
    {"game", TIDY_TEXT, "The game."},
    {"level", TIDY_TEXT, "Its level."},
    {"seed", TIDY_WHOLE, "What chance in it followed."},
    {"started_utc", TIDY_TEXT, "When it began."},
    {"outcome", TIDY_TEXT, "finished, failed, quit (also at a time limit) or interrupted."},
    {"seconds", TIDY_NUMBER, "How long it was played, leaving out pauses.", "s"},
    {"pauses", TIDY_WHOLE, "How often it was paused, apart from stressors."},
    {"tracking_losses", TIDY_WHOLE, "How often tracking was lost. Only a study counts them."},
    {"frames", TIDY_WHOLE, "How many were shown."},
    {"dropped_frames", TIDY_WHOLE, "How many were missed."},
    {"stressors_unreached", TIDY_WHOLE, "How many were planned, but never presented."},
    {"flags", TIDY_TEXT, "What a study noted about it, parted by spaces."},
    {"device", TIDY_TEXT, "What it was played with."},
    {"recording", TIDY_TEXT, "Whether its recording was whole, damaged or missing."},
    {"file", TIDY_TEXT, "Its motion in a CSV export, and its events in BIDS."},
};

static const char *flags_of(const study_trial_t *trial, arena_t *arena) {
    const char *flags = "";
    for (int bit = 0; bit < TRIAL_FLAG_COUNT; bit++)
        if (trial->flags >> bit & 1)
            flags = arena_format(arena, "%s%s%s", flags, flags[0] ? " " : "", trial_flag_name(bit));
    return flags;
}

static void put_trial(exporter_t *exporter, tidy_t *tidy, const study_trial_t *trial,
                      const take_note_t *note) {
    double began = (double)trial->at.visit->began;
    exporter_put_visit(exporter, tidy, trial->at.visit);
    tidy_whole(tidy, trial->number);
    tidy_whole(tidy, trial->block);
    tidy_whole(tidy, trial->number_in_block);
    tidy_fixed(tidy, ((double)trial->began - began) / SECOND, 6);
    tidy_fixed(tidy, trial->ended ? ((double)trial->ended - began) / SECOND : NAN, 6);
    tidy_whole(tidy, exporter_trial_id(exporter, trial));
    tidy_truth(tidy, exporter->dataset->simulated);
    put_occasion(exporter, tidy, trial->at, trial->left_out);
    tidy_whole(tidy, trial->attempt);
    tidy_truth(tidy, trial->practice);
    tidy_text(tidy, trial->game);
    tidy_text(tidy, trial->level);
    tidy_whole(tidy, (int64_t)trial->seed);
    tidy_utc(tidy, trial->began);
    tidy_text(tidy, outcome_name(trial->outcome));
    tidy_fixed(tidy, trial->seconds, 6);
    tidy_whole(tidy, trial->pauses);
    tidy_fixed(tidy, exporter->dataset->versions.count ? (double)trial->losses : NAN, 0);
    tidy_whole(tidy, trial->frames);
    tidy_whole(tidy, trial->dropped_frames);
    tidy_whole(tidy, trial->unreached);
    tidy_text(tidy, flags_of(trial, &exporter->arena));
    tidy_text(tidy, note->device);
    tidy_text(tidy, note->condition);
    tidy_text(tidy, note->file);
}

static bool write_trials(exporter_t *exporter, const take_note_t *notes) {
    const dataset_t *dataset = exporter->dataset;
    wide_table_t table = {0};
    add_games(exporter, &table);
    add_measures(exporter, &table, "Movement", kinematic_measures, KINEMATIC_COUNT);
    for (int i = 0; i < dataset->trials.count; i++)
        add_others(exporter, &table, dataset->trials.items[i].measures);
    tidy_columns_t columns =
        with_occasion(exporter, TIDY_COLUMNS(uxf_columns), TIDY_COLUMNS(trial_columns));
    open_table(exporter, &table, "trial_results", exporter_visit_columns(exporter, columns));
    for (int i = 0; table.tidy.file && i < dataset->trials.count; i++) {
        put_trial(exporter, &table.tidy, &dataset->trials.items[i], &notes[i]);
        put_data(&table, dataset->trials.items[i].measures);
    }
    return close_table(exporter, &table);
}

static void put_onsets(const exporter_t *exporter, wide_table_t *table,
                       const study_trial_t *trial) {
    tidy_t *tidy = &table->tidy;
    for (int row = 0; row < 2 * trial->onsets.count; row++) {
        const trial_onset_t *onset = &trial->onsets.items[row / 2];
        exporter_put_trial(exporter, tidy, trial);
        put_occasion(exporter, tidy, trial->at, trial->left_out);
        tidy_whole(tidy, row / 2 + 1);
        tidy_text(tidy, onset->name);
        tidy_text(tidy, onset->kind);
        tidy_truth(tidy, onset->neutral);
        tidy_fixed(tidy, onset->seconds, 6);
        tidy_truth(tidy, onset_is_whole(trial, onset));
        tidy_text(tidy, row % 2 ? "after" : "before");
        put_data(table, row % 2 ? onset->after : onset->before);
    }
}

static bool write_stressors(exporter_t *exporter) {
    static const tidy_column_t own[] = {
        {"stressor_num", TIDY_WHOLE, "Its number among those presented in the trial, from 1."},
        {"stressor", TIDY_TEXT, "Its name."},
        {"kind", TIDY_TEXT, "What it is made of, such as video+vibration."},
        {"neutral", TIDY_TRUTH, "Whether a neutral interruption stood in for it."},
        {"play_time", TIDY_NUMBER, "When it came, leaving out pauses.", "s"},
        {"whole", TIDY_TRUTH, "Whether the play had a full 10 s on both sides of it."},
        {"window", TIDY_TEXT, "The row's measures are of the 10 s of play before it, or after."},
    };
    const dataset_t *dataset = exporter->dataset;
    wide_table_t table = {0};
    add_games(exporter, &table);
    tidy_columns_t columns = with_occasion(exporter, (tidy_columns_t){0}, TIDY_COLUMNS(own));
    open_table(exporter, &table, "stressors", exporter_trial_columns(exporter, columns));
    for (int i = 0; table.tidy.file && i < dataset->trials.count; i++)
        put_onsets(exporter, &table, &dataset->trials.items[i]);
    return close_table(exporter, &table);
}

static void add_items(exporter_t *exporter, wide_table_t *table, const questionnaire_t *asked) {
    for (int i = 0; i < asked->items.count; i++) {
        const item_t *item = &asked->items.items[i];
        const char *low = item->choices.count ? item->choices.items[0] : item->low;
        const char *high =
            item->choices.count ? item->choices.items[item->choices.count - 1] : item->high;
        const char *meaning =
            arena_format(&exporter->arena, "%s From %d%s%s to %d%s%s.", item->question, item->min,
                         low[0] ? " = " : "", low, item->max, high[0] ? " = " : "", high);
        if (!find_datum(table, item->id))
            ARRAY_PUSH(&table->data, (tidy_column_t){item->id, TIDY_WHOLE, meaning});
    }
    for (int i = 0; i < asked->subscales.count; i++) {
        const subscale_t *scale = &asked->subscales.items[i];
        if (!find_datum(table, scale->key))
            ARRAY_PUSH(&table->data, (tidy_column_t){scale->key, TIDY_NUMBER, scale->label});
    }
}

static void put_form(const exporter_t *exporter, wide_table_t *table, const study_form_t *form) {
    tidy_t *tidy = &table->tidy;
    exporter_put_visit(exporter, tidy, form->at.visit);
    tidy_truth(tidy, exporter->dataset->simulated);
    put_occasion(exporter, tidy, form->at, form->left_out);
    tidy_whole(tidy, form->at.step + 1);
    tidy_fixed(tidy, form->during ? (double)exporter_trial_id(exporter, form->during) : NAN, 0);
    tidy_fixed(tidy, form->during ? (double)form->minute : NAN, 0);
    tidy_utc(tidy, form->ended);
    put_data(table, form->scores);
}

// The number keeps apart two whose ids have the same letters and digits.
static bool write_questionnaire(exporter_t *exporter, const char *id, int number) {
    static const tidy_column_t marked[] = {SIMULATED_COLUMN};
    static const tidy_column_t own[] = {
        {"step", TIDY_WHOLE, "Its place among the visit's steps, from 1."},
        {"trial_id", TIDY_WHOLE, "The trial that it interrupted, if any."},
        {"minute", TIDY_WHOLE, "After how many minutes of that trial."},
        {"ended_utc", TIDY_TEXT, "When it was last answered."},
    };
    const dataset_t *dataset = exporter->dataset;
    wide_table_t table = {0};
    for (int i = 0; i < exporter->studies.count; i++)
        if (study_questionnaire(exporter->studies.items[i], id))
            add_items(exporter, &table, study_questionnaire(exporter->studies.items[i], id));
    for (int i = 0; i < dataset->forms.count; i++)
        if (strcmp(dataset->forms.items[i].questionnaire, id) == 0)
            add_others(exporter, &table, dataset->forms.items[i].scores);
    const char *label = exporter_label(id, &exporter->arena);
    const char *stem = arena_format(&exporter->arena, "questionnaire_%.100s", label);
    if (strcmp(label, id) != 0 || strlen(id) > 100)
        stem = arena_format(&exporter->arena, "%s_%d", stem, number);
    tidy_columns_t columns = with_occasion(exporter, TIDY_COLUMNS(marked), TIDY_COLUMNS(own));
    open_table(exporter, &table, stem, exporter_visit_columns(exporter, columns));
    for (int i = 0; table.tidy.file && i < dataset->forms.count; i++)
        if (strcmp(dataset->forms.items[i].questionnaire, id) == 0)
            put_form(exporter, &table, &dataset->forms.items[i]);
    return close_table(exporter, &table);
}

static bool write_questionnaires(exporter_t *exporter) {
    const dataset_t *dataset = exporter->dataset;
    const char **done = ARENA_NEW(&exporter->arena, const char *, dataset->forms.count + 1);
    for (int i = 0, count = 0; i < dataset->forms.count; i++) {
        const char *id = dataset->forms.items[i].questionnaire;
        int at = 0;
        while (at < count && strcmp(done[at], id) != 0)
            at++;
        done[at] = id;
        if (at == count && !write_questionnaire(exporter, id, ++count))
            return false;
    }
    return true;
}

bool export_tables(exporter_t *exporter, const take_note_t *notes) {
    return write_trials(exporter, notes) && write_stressors(exporter) &&
           write_questionnaires(exporter) &&
           (exporter->dataset->versions.count == 0 || write_visits(exporter));
}
