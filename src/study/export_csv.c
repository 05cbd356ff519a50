// The events and motion of a CSV export, and its dictionary.
#include "study/exporter.h"

static const tidy_column_t dictionary_columns[] = {
    {"file", TIDY_TEXT, "The file that has the column."},
    {"column", TIDY_TEXT, "Its name."},
    {"type", TIDY_TEXT, "text, integer, number or logical. An empty cell is missing."},
    {"unit", TIDY_TEXT, "Its unit, if it has one."},
    {"description", TIDY_TEXT, "What it holds."},
};

static const tidy_column_t motion_columns[] = {
    {"time", TIDY_NUMBER, "When it was sensed, from the start of the play, with pauses.", "s"},
    {"play_time", TIDY_NUMBER, "The same, leaving out pauses.", "s"},
    {"tracker", TIDY_TEXT, "What sensed it in the room, or \"game\" for the game's own world."},
    {"point", TIDY_TEXT, "What was tracked. Left and right are the player's own."},
    {"pos_x", TIDY_NUMBER, "Its place, to the right. Missing where it was not tracked.", "m"},
    {"pos_y", TIDY_NUMBER, "Its place, upwards.", "m"},
    {"pos_z", TIDY_NUMBER, "Its place, backwards.", "m"},
    {"quat_x", TIDY_NUMBER, "Its rotation as a unit quaternion: x."},
    {"quat_y", TIDY_NUMBER, "Its rotation as a unit quaternion: y."},
    {"quat_z", TIDY_NUMBER, "Its rotation as a unit quaternion: z."},
    {"quat_w", TIDY_NUMBER, "Its rotation as a unit quaternion: w."},
};

bool export_csv_begin(exporter_t *exporter) {
    arena_t *arena = &exporter->arena;
    tidy_columns_t own = TIDY_COLUMNS(dictionary_columns);
    exporter->event_columns = exporter_trial_columns(exporter, happening_columns(exporter));
    exporter->motion_columns = exporter_trial_columns(exporter, TIDY_COLUMNS(motion_columns));
    return exporter_open(exporter, &exporter->dictionary, "dictionary.csv", own, arena) &&
           exporter_describe(exporter, "dictionary.csv", own) &&
           exporter_open(exporter, &exporter->events, "events.csv", exporter->event_columns,
                         arena) &&
           exporter_describe(exporter, "events.csv", exporter->event_columns) &&
           exporter_describe(exporter, "motion/*.csv", exporter->motion_columns);
}

static void put_trace(const exporter_t *exporter, tidy_t *tidy, const study_trial_t *trial,
                      const trace_t *trace) {
    for (int row = 0; row < trace->count; row++)
        for (int i = 0; i < trace->point_count; i++) {
            const traced_point_t *point = &trace->points[i];
            exporter_put_trial(exporter, tidy, trial);
            tidy_fixed(tidy, trace->seconds[row], 6);
            tidy_fixed(tidy, trace->played[row], 6);
            tidy_text(tidy, trace->tracker);
            tidy_text(tidy, point->name);
            place_put(tidy, point->places ? point->places[row] : (vec3_t){NAN, NAN, NAN});
            turn_put(tidy, point->turns ? point->turns[row] : (quat_t){NAN, NAN, NAN, NAN});
        }
}

bool export_csv_take(exporter_t *exporter, trial_take_t *take, take_note_t *note) {
    for (int i = 0; i < take->happenings.count; i++) {
        exporter_put_trial(exporter, &exporter->events, take->trial);
        happening_put(&exporter->events, &take->happenings.items[i]);
    }
    if (take->trace_count == 0)
        return true;
    tidy_t motion;
    note->file = arena_format(&exporter->arena, "motion/trial-%04d.csv",
                              exporter_trial_id(exporter, take->trial));
    if (!exporter_open(exporter, &motion, note->file, exporter->motion_columns, &take->arena))
        return false;
    for (int i = 0; i < take->trace_count; i++)
        put_trace(exporter, &motion, take->trial, &take->traces[i]);
    return tidy_close(&motion, exporter->fault);
}
