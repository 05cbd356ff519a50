#include "study/export.h"

#include "app/commands/commands.h"
#include "app/progress.h"
#include "app/result.h"
#include "app/selection.h"
#include "core/memory.h"
#include "core/words.h"
#include "record/class.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    call_t *call;
    dataset_t dataset;
    ARRAY_OF(loose_play_t) plays;
    progress_t progress;
    json_t *troubles, *players;
} exporting_t;

static void complain(exporting_t *exporting, const char *trouble) {
    progress_end(&exporting->progress);
    fprintf(stderr, "%s\n", trouble);
    json_array_append_new(exporting->troubles, json_text(trouble));
}

static void tell(void *context, int done, const char *trouble) {
    exporting_t *exporting = context;
    if (trouble)
        complain(exporting, trouble);
    progress_show(&exporting->progress, _("Exporting: %d of %d"), done,
                  exporting->dataset.trials.count);
}

// One recording that is lost must not keep back the rest.
static void add_play(exporting_t *exporting, const play_t *play, const char *id) {
    fault_t fault;
    recording_t *recording = play->recording ? recording_open(play->recording, &fault) : NULL;
    if (recording && recording_game(recording, &fault))
        ARRAY_PUSH(&exporting->plays, (loose_play_t){play->recording, id});
    else if (play->recording)
        complain(exporting, arena_format(&exporting->call->arena, _("Left out: %s"), fault.text));
    recording_close(recording);
}

// Their name is told to whoever exports, and is in no file.
static bool add_player(exporting_t *exporting, library_t *library, player_t player) {
    call_t *call = exporting->call;
    const char *id = arena_format(&call->arena, "player%lld", (long long)player.id);
    play_list_t plays;
    if (!library_plays(library, player.id, 0, INT32_MAX, &call->arena, &plays, &call->fault))
        return false;
    for (int i = 0; i < plays.count; i++)
        add_play(exporting, &plays.items[i], id);
    json_object_set_new(exporting->players, id, json_text(player.name));
    return true;
}

static bool add_players(exporting_t *exporting, library_t *library, const char *name) {
    call_t *call = exporting->call;
    player_t player;
    pupil_list_t pupils;
    if (name)
        return library_find_player(library, name, &call->arena, &player, &call->fault) &&
               add_player(exporting, library, player);
    bool added = class_list(library, &call->arena, &pupils, &call->fault);
    for (int i = 0; added && i < pupils.count; i++)
        added = pupils.items[i].seating == SEAT_NONE ||
                add_player(exporting, library, pupils.items[i].player);
    return added;
}

static bool find_plays(exporting_t *exporting, const selection_t *selection) {
    for (int i = 0; i < selection->recordings.count; i++)
        ARRAY_PUSH(&exporting->plays, (loose_play_t){selection->recordings.items[i], "unknown"});
    if (selection->kind == SELECTED_PLAYS)
        return true;
    library_t *library = library_open(call_data(exporting->call), &exporting->call->fault);
    bool found = library && add_players(exporting, library, selection->player);
    if (library)
        library_close(library);
    return found;
}

static bool load(exporting_t *exporting, const selection_t *selection) {
    call_t *call = exporting->call;
    dataset_t *dataset = &exporting->dataset;
    if (selection->kind != SELECTED_STUDY)
        return find_plays(exporting, selection) &&
               export_gather((loose_plays_t){exporting->plays.items, exporting->plays.count},
                             &call->arena, dataset, &call->fault) &&
               (dataset->trials.count > 0 ||
                fault_set(&call->fault, _("there are no recorded plays to export")));
    return selection_load_study(call, selection, dataset);
}

static void answer(const exporting_t *exporting, const char *format, const char *folder) {
    const dataset_t *dataset = &exporting->dataset;
    exporting->call->answer = json_pack(
        "{s:o, s:s, s:b, s:i, s:i, s:O, s:O}", "export", json_text(folder), "format", format,
        "simulated", dataset->simulated, "trials", dataset->trials.count, "questionnaires",
        dataset->forms.count, "players", exporting->players, "troubles", exporting->troubles);
    if (exporting->call->json)
        return;
    const char *id;
    json_t *name;
    json_object_foreach(exporting->players, id, name)
        printf(_("%s is %s\n"), id, json_string_value(name));
    printf(dataset->simulated ? _("Simulated trials: %d\nExport: %s\n")
                              : _("Trials: %d\nExport: %s\n"),
           dataset->trials.count, folder);
}

static status_t run(call_t *call) {
    static const char *const formats[] = {[EXPORT_CSV] = "csv", [EXPORT_BIDS] = "bids", NULL};
    const char *out = call_text(call, "out"), *named = call_text(call, "format");
    int format = named ? word_find(named, formats) : EXPORT_CSV;
    selection_t selection;
    if (!selection_read(call, &selection))
        return STATUS_MISUSED;
    if (format < 0)
        return call_misused(call, _("unknown format %s; %s"), word_quote(named).text,
                            word_advice(named, formats).text);
    if (!out || !out[0])
        return call_misused(call, _("name a new folder for the export, as in: --out results"));
    exporting_t exporting = {call, .troubles = json_array(), .players = json_object()};
    export_desc_t desc = {&exporting.dataset, (export_format_t)format, out, tell, &exporting};
    bool done = load(&exporting, &selection) && export_write(&desc, &call->fault) &&
                (!selection.study || selection_note_copy(call, &exporting.dataset, out));
    progress_end(&exporting.progress);
    if (done)
        answer(&exporting, formats[format], out);
    free(exporting.plays.items);
    json_decref(exporting.troubles);
    json_decref(exporting.players);
    return done ? STATUS_OK : STATUS_FAILED;
}

const command_t export_command = {
    .name = "export",
    .operands = "[FILE...]",
    .summary = N_("Writes plays, a study, a player or the class as tidy CSV or as BIDS."),
    .most_operands = ANY_NUMBER,
    .flags = {SELECTION_FLAGS,
              {"format", "csv|bids", N_("csv unless given")},
              {"out", "DIR", N_("a new or empty folder to write it in")}},
    .run = run,
};
