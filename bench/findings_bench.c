// A study's report through the real program. A few autopilots really play ten five-minute trials
// each, and their recordings and measures are then filed again under other IDs.
#include "command.h"
#include "report.h"

#include "app/simulation.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { PLAYED = 3, USUAL = 30, TRIALS = 10, RUNS = 5 };

static const char protocol[] =
    "kind: study\nid: bench\ntitle: Bench\ngame: patrol\nlevel: boards.yaml\nseconds: 300\n"
    "stressors: bangs.yaml\nconditions: [{id: calm, neutral: true}, {id: stress}]\n"
    "outcomes: [reaction_time, enemy_accuracy, aim_error, kills]\n"
    "main: [{trials: 5}, {questionnaire: tlx}]\n";
static const char land[] =
    "kind: land\nterrain: {tiles: 1, height: 0}\nbound: 20\ntour: [[0, 5, 20], [0, 0, 0]]\n";
static const char level[] =
    "kind: patrol-level\ntitle: Boards\nuse: [flat.yaml]\n"
    "drill: true\nstarts: [{at: [0, 0, 10], radius: 0}]\n"
    "people: [{team: enemy, role: board, at: [0, 0, 0], returns: 2, stays: 1.5}]\n";
static const char stressors[] =
    "kind: stressors\nuntil: 280\nstressors: [{name: bang, vibration: 1, seconds: 1, random: 5}]\n";

typedef struct {
    char *folder, *file;
    lab_t *lab;
    dataset_t played;
    arena_t arena;
    fault_t fault;
} bench_t;

static void need(const bench_t *bench, bool done) {
    if (!done) {
        fprintf(stderr, "The study could not be made: %s\n", bench->fault.text);
        exit(1);
    }
}

static char *put(bench_t *bench, const char *name, const char *text, size_t size) {
    char *path = arena_format(&bench->arena, "%s/%s", bench->folder, name);
    need(bench, file_write(path, text, size - 1, &bench->fault));
    return path;
}

static bool copy_trial(bench_t *bench, step_entry_t at, const study_trial_t *trial) {
    ledger_t *ledger = bench->lab->ledger;
    trial_entry_t entry;
    trial_result_t result = {.whole = true,
                             .outcome = trial->outcome,
                             .ticks = (uint32_t)(trial->seconds * TICK_RATE),
                             .measures = trial->measures,
                             .device = trial->device,
                             .onsets = {trial->onsets.items, trial->onsets.count}};
    return ledger_begin_trial(ledger, at, trial->level, &entry, &bench->fault) &&
           link(trial->recording, ledger_recording(ledger, entry.key, &bench->arena)) == 0 &&
           ledger_end_trial(ledger, entry.key, &result, &bench->fault);
}

static void copy_participant(bench_t *bench, int position) {
    lab_t *lab = bench->lab;
    int model = (position - 1) % PLAYED, trial = model * TRIALS, form = model * 2;
    schedule_t schedule = schedule_make(lab->study, model + 1, 1, &bench->arena);
    visit_entry_t visit = {
        0, arena_format(&bench->arena, "copy-%d", position), "", lab->version, position, 1};
    need(bench, ledger_begin_visit(lab->ledger, lab->roster, protocol, &visit, &bench->fault));
    for (int i = 0; i < schedule.steps.count; i++) {
        step_entry_t at = {visit.key, i, &schedule.steps.items[i]};
        need(bench, at.step->questionnaire
                        ? ledger_answer(lab->ledger, at, bench->played.forms.items[form++].scores,
                                        true, &bench->fault)
                        : copy_trial(bench, at, &bench->played.trials.items[trial++]));
    }
    need(bench, ledger_end_visit(lab->ledger, visit.key, VISIT_FINISHED, &bench->fault));
}

// Seconds by the clock.
static double time_report(bench_t *bench) {
    arena_t *arena = &bench->arena;
    char *program = arena_format(arena, "%s/../limber", program_folder(arena));
    char *out = arena_format(arena, "%s/report.html", bench->folder);
    double seconds[RUNS];
    for (int i = 0; i < RUNS; i++) {
        FILE *printed = tmpfile();
        int64_t began = clock_now();
        command_time((char *[]){program, "report", "--study", bench->file, "--simulated", "--data",
                                bench->folder, "--out", out, NULL},
                     printed);
        seconds[i] = (double)(clock_now() - began) / SECOND;
        fclose(printed);
    }
    return median(seconds, RUNS);
}

int main(void) {
    bench_t bench = {0};
    bench.folder = arena_format(&bench.arena, "%s/findings", program_folder(&bench.arena));
    need(&bench, folder_make(bench.folder, &bench.fault));
    put(&bench, "flat.yaml", land, sizeof land);
    put(&bench, "boards.yaml", level, sizeof level);
    put(&bench, "bangs.yaml", stressors, sizeof stressors);
    bench.file = put(&bench, "study.yaml", protocol, sizeof protocol);
    bench.lab = lab_open(bench.file, bench.folder, true, &bench.fault);
    population_t population = {.seed = 1, .spread = 0.15, .slowing = 0.08f};
    need(&bench,
         bench.lab && simulation_run(bench.lab, bench.folder, &population, PLAYED, &bench.fault) &&
             dataset_load(bench.folder, "bench", true, &bench.arena, &bench.played, &bench.fault));

    for (int position = PLAYED + 1; position <= USUAL; position++)
        copy_participant(&bench, position);
    double usual = time_report(&bench);
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    report_figure("report on 30 participants × 10 plays", "s", usual, AT_MOST, 2);
    report_figure("its memory", "MB", (double)usage.ru_maxrss / 1024, AT_MOST, 200);

    for (int position = USUAL + 1; position <= 10 * USUAL; position++)
        copy_participant(&bench, position);
    report_figure("report on ten times as many, of that time", "x", time_report(&bench) / usual,
                  AT_MOST, 11);
    need(&bench, ledger_clear(bench.lab->ledger, &bench.fault));
    lab_close(bench.lab);
    arena_free(&bench.arena);
    return report_status();
}
