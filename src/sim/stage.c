#include "sim/stage.h"

#include "core/memory.h"
#include "core/random.h"

#include <stdlib.h>
#include <string.h>

static script_t copy_script(const script_t *script, arena_t *arena) {
    script_t copy = *script;
    copy.level_name = arena_format(arena, "%s", script->level_name);
    copy.level = source_copy(script->level, arena);
    copy.tuning = source_copy(script->tuning, arena);
    copy.annexes = annexes_copy(&script->annexes, arena);
    copy.settings.items = ARENA_NEW(arena, const char *, script->settings.count);
    for (int i = 0; i < script->settings.count; i++)
        copy.settings.items[i] = arena_format(arena, "%s", script->settings.items[i]);
    return copy;
}

uint64_t script_fingerprint(const game_t *game, const script_t *script) {
    uint64_t hash = hash_bytes(game->rules_version, script->level.text, script->level.size);
    hash = hash_bytes(hash, script->tuning.text, script->tuning.size);
    for (int i = 0; i < script->settings.count; i++)
        hash = hash_bytes(hash, script->settings.items[i], strlen(script->settings.items[i]));
    for (int i = 0; i < script->annexes.list.count; i++) {
        const annex_t *annex = &script->annexes.list.items[i];
        if (annex->kind == ANNEX_TEXT)
            hash = hash_bytes(hash, annex->source.text, annex->source.size);
    }
    return hash;
}

static bool load(stage_t *stage, fault_t *fault) {
    const game_t *game = stage->game;
    const script_t *script = &stage->script;
    arena_t *arena = &stage->arena;
    content_t level, tuning;
    maths_reset_flags();
    if (!content_parse(game->level_schema, script->level, (settings_t){0}, arena, &level, fault) ||
        !content_parse(game->tuning_schema, script->tuning, script->settings, arena, &tuning,
                       fault))
        return false;
    level_info_t *info = level.root;
    info->seed = info->seeded ? script->seed : 0;
    stage->info = info;
    stage->tuning = tuning.root;

    stage->world = game->build(&level, tuning.root, &stage->script.annexes, arena, fault);
    stage->fingerprint = script_fingerprint(game, script);
    if (!stage->world)
        return false;
    outline_t outline = game->outline ? game->outline(stage->world) : (outline_t){0};
    snapshot_shape_t crowd = outline.crowd;
    stage->movers = outline.movers;
    stage->shape =
        (snapshot_shape_t){game->shape.poses + crowd.poses, game->shape.values + crowd.values,
                           game->shape.marks + crowd.marks};
    return true;
}

stage_t *stage_open(const game_t *game, const script_t *script, fault_t *fault) {
    stage_t *stage = memory_alloc(sizeof *stage);
    stage->game = game;
    stage->script = copy_script(script, &stage->arena);
    if (load(stage, fault))
        return stage;
    stage_close(stage);
    return NULL;
}

stage_t *stage_reseed(const stage_t *stage, uint64_t seed, fault_t *fault) {
    script_t script = stage->script;
    script.seed = seed;
    return stage_open(stage->game, &script, fault);
}

void stage_close(stage_t *stage) {
    if (stage)
        arena_free(&stage->arena);
    free(stage);
}
