#include "rules/kit_rig.h"

#include "core/memory.h"

#include <stdlib.h>

static stage_t *open_stage(const char *game, const char *setting, fault_t *fault) {
    const char tuning[] = "kind: maze-tuning";
    script_t script = {"test",
                       {"test.yaml", game, strlen(game)},
                       {"tuning.yaml", tuning, sizeof tuning - 1},
                       {&setting, setting != NULL}};
    return stage_open(&maze_game, &script, fault);
}

kit_rig_t *kit_open(const char *game, const char *setting, uint64_t seed) {
    kit_rig_t *rig = memory_alloc(sizeof *rig);
    fault_t fault;
    rig->stage = open_stage(game, setting, &fault);
    if (!rig->stage) {
        fail_msg("%s", fault.text);
        abort();
    }
    run_start(&rig->run, rig->stage, seed, &rig->arena);
    rig->kit = rig->stage->world;
    rig->play = rig->run.state;
    return rig;
}

void kit_close(kit_rig_t *rig) {
    stage_close(rig->stage);
    arena_free(&rig->arena);
    free(rig);
}

fault_t kit_fault(const char *game) {
    fault_t fault = {0};
    stage_t *stage = open_stage(game, NULL, &fault);
    if (stage)
        kit_audit(stage->world, &fault);
    stage_close(stage);
    return fault;
}

void kit_wait(kit_rig_t *rig, int ticks) {
    for (int i = 0; i < ticks && rig->run.outcome == OUTCOME_PLAYING; i++) {
        run_step(&rig->run, &rig->input, 0);
        rig->input.buttons = 0;
        for (int event = 0; event < rig->run.events.count; event++)
            rig->counts[rig->run.events.items[event].kind]++;
    }
}

void kit_press(kit_rig_t *rig, uint32_t gestures) {
    rig->input.buttons = gestures;
    kit_wait(rig, 2);
}

const char *kit_state(const kit_rig_t *rig) {
    return rig->run.outcome ? outcome_name(rig->run.outcome)
                            : rig->kit->all.states.items[rig->play->state].id;
}

const slot_t *kit_sounding(const kit_rig_t *rig, const char *sound) {
    for (const slot_t *slot = rig->play->slots; slot < rig->play->slots + KIT_SLOT_COUNT; slot++)
        if (slot->began && strcmp(slot_sound(slot, rig->kit)->id, sound) == 0)
            return slot;
    return NULL;
}
