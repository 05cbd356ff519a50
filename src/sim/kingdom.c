#include "sim/kingdom.h"

bool kingdom_load(kingdom_t *kingdom, const content_t *level, annexes_t *annexes, arena_t *arena,
                  fault_t *fault) {
    const kingdom_level_t *own = level->root;
    const land_t *land = land_load(level, annexes, arena, fault);
    content_t told = {0};
    if (!land ||
        !annexes_load(annexes, ANNEX_STORY, level, &own->story, &story_schema, arena, &told, fault))
        return false;
    const story_t *story = told.root;
    *kingdom = (kingdom_t){&own->info, land, story->guide, story_chapter(story, own->chapter)};
    return true;
}
