// Crystals, decks and walls that follow paths.
#include "games/hook/level.h"

static bool check(const content_t *content, fault_t *fault) {
    const hook_level_t *level = content->root;
    const paths_t *paths = &level->paths;
    int count = 0;
    bool sound = paths_check(paths, content, fault);
    for (int i = 0; sound && i < level->crystals.count; i++)
        sound =
            follow_check(&level->crystals.items[i].follow, paths, false, &count, content, fault);
    for (int i = 0; sound && i < level->decks.count; i++)
        sound = follow_check(&level->decks.items[i].follow, paths, false, &count, content, fault);
    for (int i = 0; sound && i < level->walls.count; i++)
        sound = follow_check(&level->walls.items[i].follow, paths, false, &count, content, fault);
    return sound;
}

// Returns NULL for what stands still.
static const mover_t *add(hook_world_t *world, follow_t *follow, const char *id, vec3_t at,
                          arena_t *arena) {
    movers_add(&world->movers, follow, &world->level->paths, (mover_t){id, .home = at}, arena);
    return follow->mover;
}

static void free_crystals(hook_world_t *world, hook_level_t *level, arena_t *arena) {
    hook_drifter_t *drifters =
        ARENA_NEW(arena, hook_drifter_t, level->drifters.count + MOVER_LIMIT);
    for (int i = 0; i < level->drifters.count; i++)
        drifters[i] = level->drifters.items[i];
    level->drifters.items = drifters;
    world->crystals.items = level->crystals.items;
    world->crystals.count = level->crystals.count;
    level->crystals.items = ARENA_NEW(arena, hook_crystal_t, level->crystals.count);
    int kept = 0;
    for (int i = 0; i < level->crystals.count; i++) {
        hook_crystal_t own = world->crystals.items[i];
        const mover_t *mover = add(world, &own.follow, own.id, own.at, arena);
        if (mover)
            drifters[level->drifters.count++] =
                (hook_drifter_t){own.id, own.at, .radius = own.radius, .mover = mover};
        else
            level->crystals.items[kept++] = own;
    }
    level->crystals.count = kept;
}

static void free_decks(hook_world_t *world, hook_level_t *level, arena_t *arena) {
    int kept = 0;
    for (int i = 0; i < level->decks.count; i++) {
        hook_deck_t own = level->decks.items[i];
        const mover_t *mover = add(world, &own.follow, own.id, own.at, arena);
        if (mover)
            world->ferries.items[world->ferries.count++] =
                (hook_ferry_t){.deck = arena_copy(arena, &own, sizeof own), .mover = mover};
        else
            level->decks.items[kept++] = own;
    }
    level->decks.count = kept;
}

static void free_walls(hook_world_t *world, hook_level_t *level, arena_t *arena) {
    int kept = 0;
    for (int i = 0; i < level->walls.count; i++) {
        hook_wall_t own = level->walls.items[i];
        const mover_t *mover = add(world, &own.follow, own.id, own.at, arena);
        if (mover)
            world->ferries.items[world->ferries.count++] =
                (hook_ferry_t){.wall = arena_copy(arena, &own, sizeof own), .mover = mover};
        else
            level->walls.items[kept++] = own;
    }
    level->walls.count = kept;
}

bool hook_movers_build(hook_world_t *world, const content_t *content, arena_t *arena,
                       fault_t *fault) {
    hook_level_t *level = content->root;
    if (!check(content, fault))
        return false;
    world->ferries.items = ARENA_NEW(arena, hook_ferry_t, MOVER_LIMIT);
    free_crystals(world, level, arena);
    free_decks(world, level, arena);
    free_walls(world, level, arena);
    return triggers_bind(&level->triggers, &world->movers, content, fault);
}

const mover_t *hook_grip_mover(const hook_world_t *world, int grip) {
    if (grip < world->first_mover)
        return NULL;
    const hook_grip_t *own = &world->grips.items[grip];
    return own->kind == HOOK_FERRY     ? world->ferries.items[own->index].mover
           : own->kind == HOOK_DRIFTER ? world->level->drifters.items[own->index].mover
                                       : NULL;
}
