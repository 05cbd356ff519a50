#include "sim/kingdom.h"

typedef struct {
    const content_t *level;
    annexes_t *annexes;
    arena_t *arena;
    fault_t *fault;
} reader_t;

static bool read_annex(const reader_t *reader, annex_kind_t kind, const char *const *name,
                       const schema_t *schema, content_t *out) {
    annex_t annex;
    fault_t cause;
    if (!annexes_get(reader->annexes, kind, *name, reader->level->source.name, reader->arena,
                     &annex, &cause)) {
        content_fault(reader->level, name, reader->fault, "%s", cause.text);
        return false;
    }
    return content_parse(schema, annex.source, (settings_t){0}, reader->arena, out, reader->fault);
}

bool kingdom_load(kingdom_t *kingdom, const content_t *level, annexes_t *annexes, arena_t *arena,
                  fault_t *fault) {
    const kingdom_level_t *own = level->root;
    reader_t reader = {level, annexes, arena, fault};
    content_t land = {0}, told = {0};
    if (!read_annex(&reader, ANNEX_TEXT, own->info.use.items, &land_schema, &land) ||
        !land_check(&land, fault) ||
        !read_annex(&reader, ANNEX_STORY, &own->story, &story_schema, &told))
        return false;
    const story_t *story = told.root;
    *kingdom = (kingdom_t){&own->info, land_build(land.root, arena), story->guide,
                           story_chapter(story, own->chapter)};
    return true;
}
