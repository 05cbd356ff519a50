#include "games/patrol/view/troops.h"

#include "core/text.h"

#include <stdio.h>

struct troops {
    const patrol_world_t *world;
};

const troops_t *troops_build(const patrol_world_t *world, const char *folder, dresser_t *dresser,
                             fault_t *fault) {
    (void)folder, (void)fault;
    troops_t *troops = ARENA_NEW(dresser->arena, troops_t, 1);
    troops->world = world;
    return troops;
}

float troops_zoom(const patrol_world_t *world, const moment_t *moment) {
    float scope = clampf(moment->snapshot->values[PATROL_VALUE_SCOPE], 0, 1);
    return moment->headset ? 1 : lerpf(1, world->tuning->rifle.zoom, scope);
}

void troops_draw(const troops_t *troops, const moment_t *moment, draw_list_t *out) {
    for (int i = 0; i < troops->world->agent_count; i++) {
        vec3_t feet = moment->snapshot->poses[PATROL_POSE_AGENTS + i].position;
        draw_sprite(out, (sprite_t){SPRITE_SOLID, feet, vec3_along(feet, VEC3_UP, 1.5f),
                                    PERSON_RADIUS, .colour.a = 1});
    }
}

void patrol_hear(const void *world, const moment_t *moment, int fresh, cue_list_t *out) {
    (void)world, (void)moment, (void)fresh, (void)out;
}

void patrol_status(const snapshot_t *snapshot, char *out, size_t size) {
    snprintf(out, size, _("Enemies remaining: %d"), snapshot->marks[PATROL_MARK_ENEMIES]);
}
