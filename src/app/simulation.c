#include "app/simulation.h"

#include "app/progress.h"
#include "app/result.h"
#include "app/sitting.h"
#include "core/crew.h"
#include "core/job.h"
#include "core/text.h"

#include <time.h>

typedef struct {
    const population_t *population;
    id_list_t participants;
    atomic_int taken, trials_done;
    atomic_bool failed;
} simulation_t;

typedef struct {
    simulation_t *simulation;
    lab_t lab; // It shares all but its ledger with the others.
    job_t job;
    bool failed;
    fault_t fault;
} worker_t;

static bool rate_minutes(sitting_t *sitting, persona_t *persona, uint32_t ticks, fault_t *fault) {
    const step_t *step = sitting_step(sitting);
    const item_t *item = questionnaire_standard("fms")->items.items;
    for (int minute = 1; minute <= sitting_ratings(sitting, ticks); minute++)
        if (!sitting_rate(sitting, minute, persona_answer(persona, step, item), fault))
            return false;
    return true;
}

static bool play_trial(sitting_t *sitting, persona_t *persona, fault_t *fault) {
    const step_t *step = sitting_step(sitting);
    skill_t usual = lab_apparatus(sitting->lab, &step->setup).stage->tuning->autopilot;
    session_desc_t desc;
    if (!sitting_begin_trial(sitting, persona_settings(persona, step, usual, &sitting->arena),
                             &desc, fault))
        return false;
    desc.slowing = persona->population->slowing;
    session_t *session = play_unwatched(&desc);
    bool saved = !session->troubled || fault_set(fault, "%s", session->trouble.text);
    uint32_t ticks = session->result.end.ticks;
    session_free(session);
    return saved && rate_minutes(sitting, persona, ticks, fault) &&
           sitting_end_trial(sitting, fault);
}

// An autopilot's errors follow its play's seed, which a protocol makes the same in every study,
// and may make the same for everyone. Simulations, or autopilots, would then be copies of one
// another.
static void vary_seeds(schedule_t *schedule, persona_t *persona) {
    for (step_t *step = schedule->steps.items; step < schedule->steps.items + schedule->steps.count;
         step++)
        if (step_is_play(step->kind))
            step->seed = (uint64_t)random_below(&persona->random, 1000000000);
}

static bool take_step(worker_t *worker, sitting_t *sitting, persona_t *persona) {
    const step_t *step = sitting_step(sitting);
    if (step->kind == STEP_QUESTIONNAIRE)
        return sitting_answer(sitting, persona_answer(persona, step, sitting_item(sitting)),
                              &worker->fault);
    if (!step_is_play(step->kind))
        return sitting_pass(sitting, &worker->fault);
    bool played = play_trial(sitting, persona, &worker->fault);
    worker->simulation->trials_done++;
    return played;
}

static bool take_visit(worker_t *worker, const char *participant, persona_t *persona) {
    sitting_t *sitting = sitting_open(&worker->lab, participant, false, &worker->fault);
    if (!sitting)
        return false;
    persona->group = sitting->schedule.group;
    vary_seeds(&sitting->schedule, persona);
    bool taken = true;
    while (taken && sitting_step(sitting) && !worker->simulation->failed)
        taken = take_step(worker, sitting, persona);
    sitting_close(sitting);
    return taken;
}

static void work(void *context) {
    worker_t *worker = context;
    simulation_t *simulation = worker->simulation;
    for (int next; (next = simulation->taken++) < simulation->participants.count;) {
        persona_t persona = persona_make(simulation->population, next + 1);
        for (persona.visit = 1; persona.visit <= worker->lab.study->visits; persona.visit++) {
            if (simulation->failed)
                return;
            if (!take_visit(worker, simulation->participants.items[next], &persona))
                simulation->failed = worker->failed = true;
        }
    }
}

static id_list_t name_participants(int count, arena_t *arena) {
    id_list_t ids = {ARENA_NEW(arena, const char *, count), count};
    for (int i = 0; i < count; i++)
        ids.items[i] = arena_format(arena, "sim-%03d", i + 1);
    return ids;
}

static void watch(simulation_t *simulation, worker_t *workers, int count, int trials) {
    progress_t progress = {0};
    for (int i = 0; i < count; i++)
        while (workers[i].job.busy && !job_collect(&workers[i].job)) {
            progress_show(&progress, _("Simulating: %d of %d trials"), (int)simulation->trials_done,
                          trials);
            nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
        }
    progress_end(&progress);
}

static int trials_for_each(const study_t *study, arena_t *arena) {
    int trials = 0;
    for (int visit = 1; visit <= study->visits; visit++)
        trials += schedule_make(study, 1, visit, arena).trial_count;
    return trials;
}

bool simulation_run(const lab_t *lab, const char *data, const population_t *population, int count,
                    fault_t *fault) {
    assert(lab->simulated);
    arena_t arena = {0};
    simulation_t simulation = {population, name_participants(count, &arena)};
    int worker_count = crew_size(count);
    worker_t *workers = ARENA_NEW(&arena, worker_t, worker_count);
    bool done = ledger_clear(lab->ledger, fault) &&
                ledger_seat(lab->ledger, simulation.participants, fault);
    for (int i = 0; done && i < worker_count; i++) {
        workers[i] = (worker_t){&simulation, *lab};
        done = (workers[i].lab.ledger = ledger_open(data, lab->study->id, true, fault));
    }
    for (int i = 0; done && i < worker_count; i++)
        job_start(&workers[i].job, work, &workers[i]);
    watch(&simulation, workers, worker_count, count * trials_for_each(lab->study, &arena));
    for (int i = 0; i < worker_count; i++) {
        if (workers[i].failed)
            done = fault_set(fault, "%s", workers[i].fault.text);
        ledger_close(workers[i].lab.ledger);
    }
    arena_free(&arena);
    return done;
}
