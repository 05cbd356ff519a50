#include "study/exporter.h"

#include <stdlib.h>
#include <string.h>

const char *exporter_path(exporter_t *exporter, const char *name, arena_t *arena) {
    const char *path = arena_format(arena, "%s/%s", exporter->folder, name);
    const char *folder = arena_format(arena, "%.*s", (int)(strrchr(path, '/') - path), path);
    return folder_make(folder, exporter->fault) ? path : NULL;
}

bool exporter_open(exporter_t *exporter, tidy_t *tidy, const char *name, tidy_columns_t columns,
                   arena_t *arena) {
    const char *path = exporter_path(exporter, name, arena);
    if (!path || !tidy_open(tidy, path, columns.count, exporter->fault))
        return false;
    tidy_header(tidy, columns);
    return true;
}

bool exporter_write_json(exporter_t *exporter, const char *name, json_t *value) {
    arena_t arena = {0};
    char *text = json_dumps(value, JSON_INDENT(2) | JSON_REAL_PRECISION(9));
    const char *line = arena_format(&arena, "%s\n", text);
    const char *path = exporter_path(exporter, name, &arena);
    bool written = path && file_write(path, line, strlen(line), exporter->fault);
    free(text);
    json_decref(value);
    arena_free(&arena);
    return written;
}

static bool write_sidecar(exporter_t *exporter, const char *name, tidy_columns_t columns) {
    json_t *sidecar = json_object();
    for (const tidy_column_t *one = columns.items; one < columns.items + columns.count; one++)
        json_object_set_new(sidecar, one->name,
                            json_pack("{s:s, s:s*}", "Description", one->meaning, "Units",
                                      one->unit && one->unit[0] ? one->unit : NULL));
    int stem = (int)(strrchr(name, '.') - name);
    return exporter_write_json(exporter, arena_format(&exporter->arena, "%.*s.json", stem, name),
                               sidecar);
}

bool exporter_describe(exporter_t *exporter, const char *name, tidy_columns_t columns) {
    static const char *const types[] = {"text", "integer", "number", "logical"};
    if (exporter->bids)
        return write_sidecar(exporter, name, columns);
    for (const tidy_column_t *one = columns.items; one < columns.items + columns.count; one++) {
        const char *cells[] = {name, one->name, types[one->type], one->unit, one->meaning};
        for (int i = 0; i < COUNT_OF(cells); i++)
            tidy_text(&exporter->dictionary, cells[i]);
    }
    return true;
}

const char *exporter_label(const char *name, arena_t *arena) {
    char *label = ARENA_NEW(arena, char, strlen(name) + 1), *end = label;
    for (; *name; name++)
        if ((*name >= '0' && *name <= '9') || ((*name | ' ') >= 'a' && (*name | ' ') <= 'z'))
            *end++ = *name;
    return label;
}

tidy_columns_t exporter_visit_columns(exporter_t *exporter, tidy_columns_t rest) {
    static const tidy_column_t columns[] = {
        {"participant_id", TIDY_TEXT, "The participant's folder."},
        {"session_id", TIDY_TEXT, "The session's folder."},
        {"experiment", TIDY_TEXT, "The study's id, or \"plays\" outside a study."},
        {"ppid", TIDY_TEXT, "The participant's ID. It is text, even where it looks like a number."},
        {"session_num", TIDY_WHOLE, "Their visit, from 1. Outside a study, each day is one."},
    };
    int skipped = exporter->bids ? 0 : 2;
    return tidy_join((tidy_columns_t){columns + skipped, COUNT_OF(columns) - skipped}, rest,
                     &exporter->arena);
}

void exporter_put_visit(const exporter_t *exporter, tidy_t *tidy, const study_visit_t *visit) {
    if (exporter->bids) {
        const berth_t *berth = &exporter->berths[visit - exporter->dataset->visits.items];
        tidy_text(tidy, berth->subject);
        tidy_text(tidy, berth->session);
    }
    tidy_text(tidy, exporter->dataset->id);
    tidy_text(tidy, visit->participant);
    tidy_whole(tidy, visit->number);
}

tidy_columns_t exporter_trial_columns(exporter_t *exporter, tidy_columns_t rest) {
    static const tidy_column_t columns[] = {TRIAL_NUM_COLUMN, TRIAL_ID_COLUMN, SIMULATED_COLUMN};
    return exporter_visit_columns(exporter,
                                  tidy_join(TIDY_COLUMNS(columns), rest, &exporter->arena));
}

void exporter_put_trial(const exporter_t *exporter, tidy_t *tidy, const study_trial_t *trial) {
    exporter_put_visit(exporter, tidy, trial->at.visit);
    tidy_whole(tidy, trial->number);
    tidy_whole(tidy, exporter_trial_id(exporter, trial));
    tidy_truth(tidy, exporter->dataset->simulated);
}

// They give the questions as they were asked. One that no longer loads only leaves those unsaid.
static void parse_versions(exporter_t *exporter) {
    const dataset_t *dataset = exporter->dataset;
    exporter->studies.items = ARENA_NEW(&exporter->arena, const study_t *, dataset->versions.count);
    for (int i = dataset->versions.count - 1; i >= 0; i--) {
        const study_version_t *version = &dataset->versions.items[i];
        source_t source = {version->name, version->protocol, strlen(version->protocol)};
        const study_t *study = study_parse(source, &exporter->arena, &(fault_t){0});
        if (study)
            exporter->studies.items[exporter->studies.count++] = study;
    }
}

// One recording is in memory at a time.
static bool write_takes(exporter_t *exporter, const export_desc_t *desc, take_note_t *notes) {
    bool written = true;
    for (int i = 0; written && i < desc->dataset->trials.count; i++) {
        trial_take_t take;
        const char *trouble = take_read(&take, &desc->dataset->trials.items[i]);
        notes[i] = (take_note_t){take.condition, arena_format(&exporter->arena, "%s", take.device)};
        written = (exporter->bids ? export_bids_take : export_csv_take)(exporter, &take, &notes[i]);
        desc->told(desc->context, i + 1, trouble);
        arena_free(&take.arena);
    }
    return written;
}

static bool fill(exporter_t *exporter, const export_desc_t *desc) {
    take_note_t *notes = ARENA_NEW(&exporter->arena, take_note_t, desc->dataset->trials.count);
    parse_versions(exporter);
    bool filled = (exporter->bids ? export_bids_begin : export_csv_begin)(exporter) &&
                  write_takes(exporter, desc, notes) && export_tables(exporter, notes);
    tidy_t *open[] = {&exporter->events, &exporter->dictionary};
    for (int i = 0; i < COUNT_OF(open); i++)
        if (open[i]->file)
            filled = tidy_close(open[i], filled ? exporter->fault : &(fault_t){0}) && filled;
    return filled;
}

bool export_write(const export_desc_t *desc, fault_t *fault) {
    exporter_t exporter = {desc->dataset, desc->format == EXPORT_BIDS, .fault = fault};
    draft_t draft;
    bool written = folder_draft_begin(&draft, desc->folder, &exporter.arena, fault);
    exporter.folder = draft.path;
    written = written && folder_draft_end(&draft, fill(&exporter, desc), fault);
    arena_free(&exporter.arena);
    return written;
}
