#include "app/soundtrack.h"

#include "app/catalog.h"
#include "games/views.h"

static const char *sounds_in(const char *folder, arena_t *arena) {
    return catalog_path(arena_format(arena, "%s/sounds.yaml", folder), arena);
}

bool soundtrack_load(mixer_t *mixer, const game_t *game, const stage_t *stage, fault_t *fault) {
    arena_t arena = {0};
    const char *folders[] = {view_of(game)->shares, game->name},
               *paths[COUNT_OF(folders) + 1] = {0};
    for (int i = 0, count = 0; i < COUNT_OF(folders); i++)
        if (folders[i] && file_exists(sounds_in(folders[i], &arena)))
            paths[count++] = sounds_in(folders[i], &arena);
    bool loaded =
        mixer_stage(mixer, paths, stage ? game->outline(stage->world).sounds : NULL, fault);
    arena_free(&arena);
    return loaded;
}
