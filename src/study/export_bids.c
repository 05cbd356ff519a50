// Lays a dataset out as the Brain Imaging Data Structure, with its extension for motion.
#include "study/exporter.h"

#include "record/name.h"

#include <stdlib.h>
#include <string.h>

#define BIDS_VERSION "1.9.0"
#define SIMULATED "SIMULATED: autopilots made these data, and no person took part."

typedef LIST_OF(const study_visit_t *) visit_order_t;

static int compare_visits(const void *first, const void *second) {
    const study_visit_t *a = *(const study_visit_t *const *)first;
    const study_visit_t *b = *(const study_visit_t *const *)second;
    int order = strcmp(a->participant, b->participant);
    return order ? order : a->number != b->number ? a->number - b->number : (a > b) - (a < b);
}

static int compare_labels(const void *first, const void *second) {
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static bool is_another(visit_order_t order, int i) {
    return i == 0 || strcmp(order.items[i]->participant, order.items[i - 1]->participant) != 0;
}

// Whether the letters and digits of the IDs tell everyone apart, also on a disk that ignores case.
static bool labels_serve(visit_order_t order, arena_t *arena) {
    const char **labels = ARENA_NEW(arena, const char *, order.count);
    int count = 0;
    for (int i = 0; i < order.count; i++)
        if (is_another(order, i))
            labels[count++] = name_fold(exporter_label(order.items[i]->participant, arena), arena);
    qsort((void *)labels, (size_t)count, sizeof *labels, compare_labels);
    for (int i = 0; i < count; i++)
        if (strcmp(labels[i], i > 0 ? labels[i - 1] : "") == 0)
            return false;
    return true;
}

static berth_t *berth_of(const exporter_t *exporter, const study_visit_t *visit) {
    return &exporter->berths[visit - exporter->dataset->visits.items];
}

static void give_berths(exporter_t *exporter, visit_order_t order) {
    arena_t *arena = &exporter->arena;
    bool labelled = labels_serve(order, arena);
    berth_t berth = {0};
    exporter->berths = ARENA_NEW(arena, berth_t, order.count);
    for (int i = 0, people = 0; i < order.count; i++) {
        const study_visit_t *visit = order.items[i];
        if (is_another(order, i))
            berth.subject =
                labelled ? arena_format(arena, "sub-%s", exporter_label(visit->participant, arena))
                         : arena_format(arena, "sub-%03d", ++people);
        if (is_another(order, i) || visit->number != order.items[i - 1]->number) {
            berth.session = arena_format(arena, "ses-%d", visit->number);
            berth.runs = ARENA_NEW(arena, int, 1);
        }
        *berth_of(exporter, visit) = berth;
    }
}

// Those of the participant whose visits start at `first`.
static bool write_sessions(exporter_t *exporter, visit_order_t order, int first) {
    static const tidy_column_t columns[] = {{"session_id"}, {"acq_time"}};
    const char *subject = berth_of(exporter, order.items[first])->subject;
    const char *name = arena_format(&exporter->arena, "%s/%s_sessions.tsv", subject, subject);
    tidy_t tidy;
    if (!exporter_open(exporter, &tidy, name, TIDY_COLUMNS(columns), &exporter->arena))
        return false;
    for (int i = first; i < order.count && (i == first || !is_another(order, i)); i++)
        if (i == first || order.items[i]->number != order.items[i - 1]->number) {
            tidy_text(&tidy, berth_of(exporter, order.items[i])->session);
            tidy_utc(&tidy, order.items[i]->began);
        }
    return tidy_close(&tidy, exporter->fault);
}

static bool write_participants(exporter_t *exporter, visit_order_t order) {
    static const tidy_column_t columns[] = {
        {"participant_id", TIDY_TEXT, "The participant's folder."},
        {"ppid", TIDY_TEXT, "Their ID in the study."},
        {"group", TIDY_TEXT, "Their group, where conditions run between participants."},
        SIMULATED_COLUMN,
    };
    tidy_t tidy;
    if (!exporter_describe(exporter, "participants.tsv", TIDY_COLUMNS(columns)) ||
        !exporter_open(exporter, &tidy, "participants.tsv", TIDY_COLUMNS(columns),
                       &exporter->arena))
        return false;
    bool written = true;
    for (int i = 0; written && i < order.count; i++) {
        if (!is_another(order, i))
            continue;
        tidy_text(&tidy, berth_of(exporter, order.items[i])->subject);
        tidy_text(&tidy, order.items[i]->participant);
        tidy_text(&tidy, order.items[i]->group);
        tidy_truth(&tidy, exporter->dataset->simulated);
        written = write_sessions(exporter, order, i);
    }
    return tidy_close(&tidy, exporter->fault) && written;
}

static bool write_description(exporter_t *exporter, const char *file, const char *type) {
    const char *title = exporter->studies.count ? exporter->studies.items[0]->title : "Plays";
    const char *name = arena_format(&exporter->arena, "%s%s",
                                    exporter->dataset->simulated ? "SIMULATED: " : "", title);
    return exporter_write_json(
        exporter, file,
        json_pack("{s:s, s:s, s:s, s:[{s:s, s:s}]}", "Name", name, "BIDSVersion", BIDS_VERSION,
                  "DatasetType", type, "GeneratedBy", "Name", "Limber", "Version", LIMBER_VERSION));
}

static bool write_readme(exporter_t *exporter) {
    const char *text = arena_format(
        &exporter->arena,
        "%sPlays of games in Limber.\n\n"
        "Each run is a trial. Its events and its motion count seconds from the start of the play,\n"
        "with pauses. Samples come unevenly, and each has its time in the LATENCY channel.\n"
        "Axes are right-handed, in metres: x is to the right, y is up and z is backwards.\n"
        "The tracking system \"game\" is the player's place in the game's own world.\n\n"
        "Each trial's condition, measures and flags, and whether it should be left out, are in\n"
        "derivatives/limber/trial_results.tsv. Any questionnaires are beside it.\n",
        exporter->dataset->simulated ? SIMULATED "\n\n" : "");
    const char *path = exporter_path(exporter, "README", &exporter->arena);
    return path && file_write(path, text, strlen(text), exporter->fault);
}

bool export_bids_begin(exporter_t *exporter) {
    const dataset_t *dataset = exporter->dataset;
    visit_order_t order = {
        ARENA_NEW(&exporter->arena, const study_visit_t *, dataset->visits.count),
        dataset->visits.count};
    for (int i = 0; i < order.count; i++)
        order.items[i] = &dataset->visits.items[i];
    qsort((void *)order.items, (size_t)order.count, sizeof(const study_visit_t *), compare_visits);
    give_berths(exporter, order);
    exporter->event_columns = happening_columns(exporter);
    return write_description(exporter, "dataset_description.json", "raw") &&
           write_description(exporter, "derivatives/limber/dataset_description.json",
                             "derivative") &&
           write_readme(exporter) && write_participants(exporter, order);
}

static void put_channel(tidy_t *tidy, const char *name, const char *part, const char *type,
                        const char *point, const char *unit) {
    const char *cells[] = {name, part, type, point, unit};
    for (int i = 0; i < COUNT_OF(cells); i++)
        tidy_text(tidy, cells[i]);
}

// Returns how many there are, or 0 on a fault.
static int write_channels(exporter_t *exporter, const char *stem, const trace_t *trace,
                          arena_t *arena) {
    static const tidy_column_t columns[] = {
        {"name"}, {"component"}, {"type"}, {"tracked_point"}, {"units"}};
    static const char *const parts[] = {"x", "y", "z", "quat_x", "quat_y", "quat_z", "quat_w"};
    tidy_t tidy;
    if (!exporter_open(exporter, &tidy, arena_format(arena, "%s_channels.tsv", stem),
                       TIDY_COLUMNS(columns), arena))
        return 0;
    int count = 2;
    put_channel(&tidy, "time", NULL, "LATENCY", NULL, "s");
    put_channel(&tidy, "play_time", NULL, "MISC", NULL, "s");
    for (const traced_point_t *one = trace->points; one < trace->points + trace->point_count; one++)
        for (int i = one->places ? 0 : 3; i < (one->turns ? COUNT_OF(parts) : 3); i++, count++)
            put_channel(&tidy, arena_format(arena, "%s_%s", one->name, parts[i]), parts[i],
                        i < 3 ? "POS" : "ORNT", one->name, i < 3 ? "m" : NULL);
    return tidy_close(&tidy, exporter->fault) ? count : 0;
}

static bool write_samples(exporter_t *exporter, const char *name, const trace_t *trace,
                          int channels, arena_t *arena) {
    tidy_t tidy;
    const char *path = exporter_path(exporter, name, arena);
    if (!path || !tidy_open(&tidy, path, channels, exporter->fault))
        return false;
    for (int row = 0; row < trace->count; row++) {
        tidy_fixed(&tidy, trace->seconds[row], 6);
        tidy_fixed(&tidy, trace->played[row], 6);
        for (int i = 0; i < trace->point_count; i++) {
            if (trace->points[i].places)
                place_put(&tidy, trace->points[i].places[row]);
            if (trace->points[i].turns)
                turn_put(&tidy, trace->points[i].turns[row]);
        }
    }
    return tidy_close(&tidy, exporter->fault);
}

// Over the time played, since nothing is sampled in a pause.
static double sampling_rate(const trace_t *trace) {
    double span = trace->played[trace->count - 1] - trace->played[0];
    return span > 0 ? round((trace->count - 1) / span * 1000) / 1000 : 1;
}

// Each hand's phone is a system of its own.
static bool write_trace(exporter_t *exporter, trial_take_t *take, const char *start, int run,
                        const trace_t *trace) {
    arena_t *arena = &take->arena;
    const char *system =
        exporter_label(arena_format(arena, "%s%s", trace->tracker,
                                    trace->points->places ? "" : trace->points->name),
                       arena);
    const char *stem = arena_format(arena, "%s_tracksys-%s_run-%d", start, system, run);
    int channels = write_channels(exporter, stem, trace, arena);
    return channels > 0 &&
           write_samples(exporter, arena_format(arena, "%s_motion.tsv", stem), trace, channels,
                         arena) &&
           exporter_write_json(
               exporter, arena_format(arena, "%s_motion.json", stem),
               json_pack("{s:s, s:f, s:s, s:i, s:i, s:s, s:s, s:s*}", "TaskName", take->trial->game,
                         "SamplingFrequency", sampling_rate(trace), "TrackingSystemName", system,
                         "MotionChannelCount", channels, "TrackedPointsCount", trace->point_count,
                         "MissingValues", "n/a", "RecordingType", "discontinuous",
                         "TaskDescription", exporter->dataset->simulated ? SIMULATED : NULL));
}

static bool write_events(exporter_t *exporter, trial_take_t *take, const char *name) {
    tidy_t tidy;
    if (!exporter_describe(exporter, name, exporter->event_columns) ||
        !exporter_open(exporter, &tidy, name, exporter->event_columns, &take->arena))
        return false;
    for (int i = 0; i < take->happenings.count; i++)
        happening_put(&tidy, &take->happenings.items[i]);
    return tidy_close(&tidy, exporter->fault);
}

// A trial with no recording still takes its run's number.
bool export_bids_take(exporter_t *exporter, trial_take_t *take, take_note_t *note) {
    const berth_t *berth = berth_of(exporter, take->trial->at.visit);
    int run = ++*berth->runs;
    if (take->happenings.count == 0 && take->trace_count == 0)
        return true;
    const char *start =
        arena_format(&take->arena, "%s/%s/%s/%s_%s_task-%s", berth->subject, berth->session,
                     take->trace_count ? "motion" : "beh", berth->subject, berth->session,
                     exporter_label(take->trial->game, &take->arena));
    note->file = arena_format(&exporter->arena, "%s_run-%d_events.tsv", start, run);
    bool written = write_events(exporter, take, note->file);
    for (int i = 0; written && i < take->trace_count; i++)
        written = write_trace(exporter, take, start, run, &take->traces[i]);
    return written;
}
