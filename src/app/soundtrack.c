#include "app/soundtrack.h"

#include "app/catalog.h"
#include "games/views.h"

static const char *sounds_in(const char *folder, arena_t *arena) {
    return catalog_path(arena_format(arena, "%s/sounds.yaml", folder), arena);
}

bool soundtrack_load(mixer_t *mixer, const game_t *game, const stage_t *stage, fault_t *fault) {
    arena_t arena = {0};
    const char *path = sounds_in(game->name, &arena), *shares = view_of(game)->shares;
    bool loaded = (!shares || mixer_load(mixer, sounds_in(shares, &arena), fault)) &&
                  mixer_stage(mixer, file_exists(path) ? path : NULL,
                              stage ? game->outline(stage->world).sounds : NULL, fault);
    arena_free(&arena);
    return loaded;
}
