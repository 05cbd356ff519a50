#include "app/soundtrack.h"

#include "app/catalog.h"

bool soundtrack_load(mixer_t *mixer, const game_t *game, const stage_t *stage, fault_t *fault) {
    arena_t arena = {0};
    const char *path = catalog_path(arena_format(&arena, "%s/sounds.yaml", game->name), &arena);
    bool loaded = mixer_stage(mixer, file_exists(path) ? path : NULL,
                              stage ? game->outline(stage->world).sounds : NULL, fault);
    arena_free(&arena);
    return loaded;
}
