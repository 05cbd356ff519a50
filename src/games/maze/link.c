// Loads an audio game's files, enrols their ids and joins their lists.
#include "core/text.h"
#include "games/maze/linker.h"

#include <stdlib.h>
#include <string.h>

typedef LIST_OF(content_t) files_t;

static const char *const kept_names[NAME_COUNTERS] = {"score", "correct", "incorrect", "timeouts",
                                                      "streak"};

bool link_blame(linker_t *linker, const void *value) {
    return content_fault(linker->file, value, linker->fault, "%s", linker->fault->text);
}

bool link_declare(linker_t *linker, roll_t *known, const char *const *id) {
    int *place = names_at(&known->places, *id);
    if (*place >= 0 || !(*id)[0])
        return content_fault(linker->file, id, linker->fault, _("%s is already taken among the %s"),
                             word_quote(*id).text, known->list);
    *place = known->ids.count;
    ARRAY_PUSH(&known->ids, *id);
    return true;
}

int link_find(linker_t *linker, roll_t *known, const char *const *id) {
    int place = *names_at(&known->places, *id);
    if (place >= 0)
        return place;
    ARRAY_PUSH(&known->ids, NULL);
    content_fault(linker->file, id, linker->fault, _("%s is missing from the %s; %s"),
                  word_quote(*id).text, known->list,
                  known->ids.count > 1 ? word_advice(*id, known->ids.items).text
                                       : _("there are none"));
    return -1;
}

bool link_one(linker_t *linker, roll_t *known, link_t *link) {
    link->place = link->id[0] ? link_find(linker, known, &link->id) : -1;
    return link->place >= 0 || !link->id[0];
}

bool link_all(linker_t *linker, roll_t *known, links_t links) {
    for (int i = 0; i < links.count; i++)
        if ((links.items[i].place = link_find(linker, known, &links.items[i].id)) < 0)
            return false;
    return true;
}

bool link_sum(linker_t *linker, sum_t *sum, const char *text) {
    return formula_compile(text, linker->kit->names, linker->arena, &sum->code, linker->fault) ||
           link_blame(linker, &sum->text);
}

// The game's own file comes last.
static bool load_files(linker_t *linker, const content_t *level, files_t *files) {
    const level_info_t *info = level->root;
    *files =
        (files_t){ARENA_NEW(linker->arena, content_t, info->use.count + 1), info->use.count + 1};
    files->items[info->use.count] = *level;
    for (int i = 0; i < info->use.count; i++)
        if (!annexes_load(linker->annexes, ANNEX_TEXT, level, &info->use.items[i],
                          &audio_kit_schema, linker->arena, &files->items[i], linker->fault))
            return false;
    return true;
}

// Each item begins with its id.
static bool enrol(linker_t *linker, roll_t *known, const void *items, int count, size_t size) {
    for (int i = 0; i < count; i++)
        if (!link_declare(linker, known, (const void *)((const char *)items + size * i)))
            return false;
    return true;
}

#define ENROL(linker, known, list) \
    enrol(linker, known, (list).items, (list).count, sizeof *(list).items)

// Chunks and sets share their names, since a state may play either.
static bool enrol_file(linker_t *linker, const kit_file_t *own) {
    for (int i = 0; i < own->recipes.sounds.count; i++)
        ARRAY_PUSH(&linker->made, own->recipes.sounds.items[i]);
    linker->chunk_count += own->chunks.count;
    if (!recipes_check(linker->file, &own->recipes, linker->fault) ||
        !ENROL(linker, &linker->recipes, own->recipes.sounds) ||
        !ENROL(linker, &linker->scores, own->recipes.scores) ||
        !ENROL(linker, &linker->sounds, own->sounds) ||
        !ENROL(linker, &linker->plays, own->chunks) ||
        !ENROL(linker, &linker->names, own->counters) ||
        !ENROL(linker, &linker->unlocks, own->unlocks) ||
        !ENROL(linker, &linker->states, own->states))
        return false;
    if (linker->names.ids.count > NAME_COUNTERS + COUNTER_LIMIT ||
        linker->unlocks.ids.count > UNLOCK_LIMIT)
        return content_fault(linker->file, own, linker->fault,
                             _("a game may have %d counters and %d unlocks at most"), COUNTER_LIMIT,
                             UNLOCK_LIMIT);
    return true;
}

static bool enrol_late(linker_t *linker, const kit_file_t *own) {
    return ENROL(linker, &linker->plays, own->sets) && ENROL(linker, &linker->names, own->unlocks);
}

static bool link_file(linker_t *linker, const kit_file_t *own) {
    bool linked = true;
    for (int i = 0; linked && i < own->recipes.scores.count; i++)
        linked = link_score(linker, &own->recipes.scores.items[i]);
    for (int i = 0; linked && i < own->sounds.count; i++)
        linked = link_sound(linker, &own->sounds.items[i]);
    for (int i = 0; linked && i < own->chunks.count; i++)
        linked = link_chunk(linker, &own->chunks.items[i]);
    for (int i = 0; linked && i < own->sets.count; i++)
        linked = link_set(linker, &own->sets.items[i]);
    return linked;
}

static bool each_file(linker_t *linker, files_t files,
                      bool (*visit)(linker_t *, const kit_file_t *)) {
    for (int i = 0; i < files.count; i++) {
        linker->file = &files.items[i];
        if (!visit(linker, linker->file->root))
            return false;
    }
    return true;
}

// Makes the kit's list at `offset` hold the items of every file's.
static void join(linker_t *linker, files_t files, size_t offset, size_t size) {
    LIST_OF(char) all = {0}, part;
    for (int pass = 0; pass < 2; pass++) {
        all.items = pass ? arena_alloc(linker->arena, size * all.count) : NULL;
        all.count = 0;
        for (int i = 0; i < files.count; i++, all.count += part.count) {
            memcpy(&part, (const char *)files.items[i].root + offset, sizeof part);
            if (pass && part.count)
                memcpy(all.items + size * all.count, part.items, size * part.count);
        }
    }
    memcpy((char *)&linker->kit->all + offset, &all, sizeof all);
}

#define JOIN(linker, files, list) \
    join(linker, files, offsetof(kit_file_t, list), sizeof *(linker)->kit->all.list.items)

static void join_files(linker_t *linker, files_t files) {
    recipes_t *recipes = &linker->kit->all.recipes;
    JOIN(linker, files, recipes.scores);
    JOIN(linker, files, sounds);
    JOIN(linker, files, chunks);
    JOIN(linker, files, sets);
    JOIN(linker, files, counters);
    JOIN(linker, files, unlocks);
    recipes->sounds.count = linker->made.count;
    recipes->sounds.items = ARENA_NEW(linker->arena, sound_recipe_t, linker->made.count);
    for (int i = 0; i < linker->made.count; i++)
        recipes->sounds.items[i] = linker->made.items[i];
    for (int i = 0; i < files.count; i++) {
        const kit_file_t *own = files.items[i].root;
        recipes->reverb = own->recipes.reverb.decay > 0 ? own->recipes.reverb : recipes->reverb;
    }
}

static bool link_game(linker_t *linker, kit_file_t *own) {
    kit_file_t *all = &linker->kit->all;
    if (!link_sum(linker, &own->pace, own->pace.text) ||
        !link_sum(linker, &own->layers, own->layers.text) ||
        !link_sum(linker, &own->score, own->score.text) ||
        (own->info.music[0] && link_find(linker, &linker->scores, &own->info.music) < 0))
        return false;
    all->pace = own->pace;
    all->layers = own->layers;
    all->score = own->score;
    for (int i = 0; i < own->states.count; i++)
        if (!link_state(linker, &own->states.items[i]))
            return false;
    return true;
}

static bool link_files(linker_t *linker, const content_t *level) {
    files_t files;
    linker->file = level;
    if (!load_files(linker, level, &files) ||
        !ENROL(linker, &linker->names, ((texts_t){(const char **)kept_names, NAME_COUNTERS})) ||
        !each_file(linker, files, enrol_file) || !each_file(linker, files, enrol_late))
        return false;
    for (int i = 0; i < linker->names.ids.count; i++)
        linker->kit->names[i] = linker->names.ids.items[i];
    if (!each_file(linker, files, link_file))
        return false;
    join_files(linker, files);
    return link_game(linker, level->root);
}

kit_t *kit_link(const content_t *level, annexes_t *annexes, arena_t *arena, fault_t *fault) {
    kit_t *kit = ARENA_NEW(arena, kit_t, 1);
    *kit = (kit_t){*(const kit_file_t *)level->root, .content = *level};
    linker_t linker = {kit,
                       annexes,
                       arena,
                       fault,
                       .recipes.list = _("recipes"),
                       .scores.list = _("scores"),
                       .sounds.list = _("sounds"),
                       .plays.list = _("chunks and sets"),
                       .names.list = _("counters"),
                       .unlocks.list = _("unlocks"),
                       .states.list = _("states")};
    bool linked = link_files(&linker, level);
    roll_t *rolls[] = {&linker.recipes, &linker.scores,  &linker.sounds, &linker.plays,
                       &linker.names,   &linker.unlocks, &linker.states};
    for (int i = 0; i < COUNT_OF(rolls); i++) {
        names_free(&rolls[i]->places);
        free(rolls[i]->ids.items);
    }
    free(linker.made.items);
    names_free(&linker.clips);
    return linked ? kit : NULL;
}
