// `limber study simulate`
#include "app/commands/study_verbs.h"
#include "app/result.h"
#include "app/simulation.h"
#include "core/text.h"
#include "games/games.h"
#include "study/kinematics.h"

#include <stdio.h>
#include <string.h>

static bool read_numbers(call_t *call, population_t *population, int *count) {
    double participants = 0, slowing = 0;
    if (!call_number(call, "participants", 1, SIMULATED_LIMIT, &participants) ||
        !call_number(call, "spread", 0, 1, &population->spread) ||
        !call_number(call, "slowing", 0, 2, &slowing) || !call_seed(call, &population->seed))
        return false;
    population->slowing = (float)slowing;
    *count = (int)participants;
    return (*count > 0 && *count == participants) ||
           fault_set(&call->fault, _("say how many take it, as in: --participants 24"));
}

static bool read_effects(call_t *call, const study_t *study, population_t *population) {
    settings_t texts = call_texts(call, "effect");
    population->effects.items = ARENA_NEW(&call->arena, planted_t, texts.count);
    population->effects.count = texts.count;
    for (int i = 0; i < texts.count; i++)
        if (!planted_read(texts.items[i], study, &call->arena, &population->effects.items[i],
                          &call->fault))
            return false;
    return true;
}

// A slowing that could do nothing would pass for a design that cannot find one.
static bool check_slowing(call_t *call, const study_t *study) {
    setup_list_t setups = schedule_setups(study, &call->arena);
    for (int i = 0; i < setups.count; i++) {
        const setup_t *setup = &setups.items[i].setup;
        if (setup->stressors[0] && !setup->neutral && game_find(setup->game)->hamper)
            return true;
    }
    return fault_set(&call->fault,
                     _("--slowing needs stressors, in a game whose autopilot can be slowed in "
                       "mid-play; --effect works in any study"));
}

// As a shell would need it.
static const char *quoted(const char *word, arena_t *arena) {
    if (!strpbrk(word, " \t\"'\\$&;|<>()*?[]#~!`{}"))
        return word;
    const char *text = "";
    for (const char *quote; (quote = strchr(word, '\'')); word = quote + 1)
        text = arena_format(arena, "%s%.*s'\\''", text, (int)(quote - word), word);
    return arena_format(arena, "'%s%s'", text, word);
}

static void tell(call_t *call, const lab_t *lab, int count) {
    arena_t *arena = &call->arena;
    const char *folder = ledger_folder(call_data(call), lab->study->id, true, arena);
    const char *data = call_text(call, "data");
    call->answer =
        json_pack("{s:s, s:s, s:b, s:i, s:o}", "study", lab->study->id, "version", lab->version,
                  "simulated", true, "participants", count, "folder", json_text(folder));
    if (call->json)
        return;
    printf(ngettext("%d autopilot took the study. Its simulated data is in %s\n",
                    "%d autopilots took the study. Their simulated data is in %s\n", count),
           count, folder);
    printf("%s\n    limber report --study %s --simulated%s%s --out simulated.html\n",
           _("To report on it:"), quoted(call->operands.items[1], arena), data ? " --data " : "",
           data ? quoted(data, arena) : "");
}

static void tell_of_movement(const study_t *study) {
    for (int i = 0; i < study->outcomes.count; i++)
        for (int m = 0; m < KINEMATIC_COUNT; m++)
            if (strcmp(study->outcomes.items[i], kinematic_measures[m].key) == 0)
                fprintf(stderr, _("Autopilots have no body, so %s will have no value.\n"),
                        kinematic_measures[m].key);
}

static status_t simulate(call_t *call, const lab_t *lab, population_t *population, int count) {
    if (!read_effects(call, lab->study, population) ||
        (population->slowing > 0 && !check_slowing(call, lab->study)))
        return STATUS_MISUSED;
    tell_of_movement(lab->study);
    if (!simulation_run(lab, call_data(call), population, count, &call->fault))
        return STATUS_FAILED;
    tell(call, lab, count);
    return STATUS_OK;
}

status_t study_simulate(call_t *call) {
    population_t population = {.seed = 1, .spread = 0.15};
    int count;
    if (!read_numbers(call, &population, &count))
        return STATUS_MISUSED;
    lab_t *lab = lab_open(call->operands.items[1], call_data(call), true, &call->fault);
    status_t status = lab ? simulate(call, lab, &population, count) : STATUS_FAILED;
    lab_close(lab);
    return status;
}
