#include "core/text.h"
#include "games/hook/forest.h"
#include "games/hook/player.h"
#include "games/hook/shapes.h"

static hook_tree_t stump_under(const hook_deck_t *deck) {
    float radius = clampf(minf(deck->width, deck->length) * 0.42f, 0.5f, 8);
    return (hook_tree_t){"", vec3_flat(deck->at), radius, deck->at.y - HOOK_DECK_THICKNESS};
}

static bool check_objects(const content_t *content, fault_t *fault) {
    const hook_level_t *level = content->root;
    for (int i = 0; i < level->decks.count; i++)
        if (level->decks.items[i].at.y <= level->fall_height)
            return content_fault(content, &level->decks.items[i].at, fault,
                                 _("this deck is not above fall_height, which is %g m"),
                                 level->fall_height);
    for (int i = 0; i < level->platforms.count; i++)
        if (level->platforms.items[i].at.y <= level->fall_height)
            return content_fault(content, &level->platforms.items[i].at, fault,
                                 _("this platform is not above fall_height, which is %g m"),
                                 level->fall_height);
    for (int i = 0; i < level->boughs.count; i++) {
        const hook_bough_t *bough = &level->boughs.items[i];
        float length = vec3_distance(bough->from, bough->to);
        if (length < 0.5f || length > 200)
            return content_fault(content, &bough->to, fault,
                                 _("a bough must be from 0.5 to 200 m long, and this is %g m"),
                                 length);
    }
    return true;
}

static bool check_checkpoints(const hook_world_t *world, const content_t *content, fault_t *fault) {
    const course_t *course = &world->level->checkpoints;
    for (int i = 0; i < course->count; i++) {
        const checkpoint_t *checkpoint = &course->items[i];
        vec3_t feet;
        if (checkpoint->airborne && !course_finished(course, i))
            return content_fault(content, &checkpoint->airborne, fault,
                                 _("only the finish can be airborne"));
        if (!checkpoint->airborne && !hook_footing(world, NULL, checkpoint->at, &feet))
            return content_fault(
                content, &checkpoint->at, fault,
                _("there is no deck within a metre above or below this checkpoint"));
        if (i > 0 && vec3_distance(checkpoint->at, course->items[0].at) <= checkpoint->radius)
            return content_fault(content, &checkpoint->at, fault,
                                 _("the start is within this checkpoint's radius of %g m"),
                                 checkpoint->radius);
    }
    return true;
}

const hook_world_t *hook_world_build(const content_t *content, const hook_tuning_t *tuning,
                                     const vocabulary_t *words, arena_t *arena, fault_t *fault) {
    hook_level_t *level = content->root;
    if (!check_objects(content, fault) ||
        !triggers_prepare(&level->triggers, content, words, fault))
        return NULL;
    hook_world_t *world = ARENA_NEW(arena, hook_world_t, 1);
    *world = (hook_world_t){.level = level, .tuning = tuning};
    if (!hook_movers_build(world, content, arena, fault))
        return NULL;
    world->stumps.items = ARENA_NEW(arena, hook_tree_t, level->decks.count);
    for (int i = 0; i < level->decks.count; i++)
        world->stumps.items[world->stumps.count++] = stump_under(&level->decks.items[i]);
    hook_forest_grow(world, arena);
    hook_shapes_build(world, arena);
    return check_checkpoints(world, content, fault) ? world : NULL;
}
