#include "rig.h"

#include "core/memory.h"

#include <stdlib.h>

static stage_t *open_stage(const char *level, settings_t settings, arena_t *arena, fault_t *fault) {
    script_t script = {"test", {"level.yaml", level, strlen(level)}, .settings = settings};
    const char *shipped = arena_format(arena, PROJECT_FOLDER "/content/hook/levels/%s.yaml", level);
    if (!strchr(level, '\n'))
        assert_true(file_read(shipped, CONTENT_SIZE_LIMIT, arena, &script.level, fault));
    assert_true(file_read(PROJECT_FOLDER "/content/hook/tuning.yaml", CONTENT_SIZE_LIMIT, arena,
                          &script.tuning, fault));
    return stage_open(&hook_game, &script, fault);
}

rig_t *rig_open(const char *level, ...) {
    const char *items[8];
    settings_t settings = {items, 0};
    va_list arguments;
    va_start(arguments, level);
    while ((items[settings.count] = va_arg(arguments, const char *)))
        settings.count++;
    va_end(arguments);

    rig_t *rig = memory_alloc(sizeof *rig);
    fault_t fault;
    rig->stage = open_stage(level, settings, &rig->arena, &fault);
    if (!rig->stage) {
        fail_msg("%s", fault.text);
        abort();
    }
    rig->world = rig->stage->world;
    rig->tuning = rig->world->tuning;
    run_start(&rig->run, rig->stage, 1, &rig->arena);
    rig->player = rig->run.state;
    rig->snapshot = snapshot_make(hook_game.shape, &rig->arena);
    return rig;
}

void rig_close(rig_t *rig) {
    stage_close(rig->stage);
    arena_free(&rig->arena);
    free(rig);
}

fault_t rig_fault(const char *level) {
    arena_t arena = {0};
    fault_t fault;
    assert_null(open_stage(level, (settings_t){0}, &arena, &fault));
    arena_free(&arena);
    return fault;
}

void rig_step(rig_t *rig, input_t input, int ticks) {
    for (int i = 0; i < ticks && rig->run.outcome == OUTCOME_PLAYING; i++) {
        run_step(&rig->run, &input, 0);
        for (int j = 0; j < rig->run.events.count; j++)
            rig->counts[rig->run.events.items[j].kind]++;
    }
}

void rig_press(rig_t *rig, uint32_t buttons) {
    rig_step(rig, (input_t){buttons}, 1);
    rig_step(rig, (input_t){0}, 1);
}

void rig_face(rig_t *rig, vec3_t place) {
    vec3_t way = vec3_sub(place, hook_eye(rig->player));
    rig->player->seat.yaw = vec3_yaw(way);
    rig->player->seat.pitch = vec3_pitch(way);
}

void rig_shoot(rig_t *rig, int side, vec3_t place) {
    rig_face(rig, place);
    rig_press(rig, HOOK_BUTTON_FIRE << side);
    while (rig->player->hands[side].phase == HOOK_FLYING)
        rig_step(rig, (input_t){0}, 1);
}

void rig_place(rig_t *rig, vec3_t hip, vec3_t velocity) {
    rig->player->body = (body_t){vec3_along(hip, VEC3_UP, -HOOK_HIP_HEIGHT), velocity};
    rig->player->airborne = TICK_RATE;
}

const int32_t *rig_marks(rig_t *rig) {
    run_snapshot(&rig->run, &rig->snapshot);
    return rig->snapshot.marks;
}

void rig_tie(rig_t *rig, int side, vec3_t anchor, float length) {
    rig->player->hands[side] = (hook_hand_t){
        .phase = HOOK_ATTACHED, .shot.place = anchor, .tip = anchor, .length = length};
}
