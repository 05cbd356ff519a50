#include "games/sword/view/yard.h"

static const char *const model_ids[MODEL_COUNT] = {"sword", "carriage", "barrel", "shadow"};

static int add_melon(yard_t *yard, dresser_t *dresser) {
    melon_make(&yard->melon);
    yard->indices = ARENA_NEW(dresser->arena, uint32_t, MELON_VERTEX_LIMIT);
    for (int i = 0; i < MELON_VERTEX_LIMIT; i++)
        yard->indices[i] = (uint32_t)i;
    mesh_t mesh = {yard->melon.vertices, yard->indices, yard->melon.count, yard->melon.count};
    return dresser_add_model(dresser, (model_t){{{mesh, 200}}, 1});
}

static const void *build(const void *world, const char *folder, arena_t *arena, scenery_t *scenery,
                         fault_t *fault) {
    yard_t *yard = ARENA_NEW(arena, yard_t, 1);
    dresser_t dresser;
    yard->world = world;
    if (!characters_build(&yard->characters, folder, arena, fault) ||
        !pageant_open(&yard->landscape, &yard->world->kingdom, folder, arena, &dresser, scenery,
                      fault))
        return NULL;
    bool loaded = dresser_load(&dresser, arena_format(arena, "%s/models.yaml", folder), model_ids,
                               MODEL_COUNT, fault);
    yard->kit = dresser.kit;
    yard->melon_model = add_melon(yard, &dresser);
    dresser_finish(&dresser, scenery);
    return loaded ? yard : NULL;
}

static void draw(const void *built, const moment_t *moment, draw_list_t *out) {
    const yard_t *yard = built;
    sketch_t sketch = {yard, yard->world, moment, out};
    out->camera = yard_camera(yard->world, moment);
    landscape_draw(&yard->landscape, moment->seconds, out);
    sword_draw_cannon(&sketch);
    if (!moment->snapshot)
        return;
    sword_draw_melons(&sketch);
    sword_draw_player(&sketch);
    if (moment->hud)
        sword_draw_hud(&sketch);
}

const view_t sword_view = {.game = &sword_game,
                           .shares = PAGEANT_FOLDER,
                           .build = build,
                           .draw = draw,
                           .hear = sword_hear};
