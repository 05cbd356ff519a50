#include "app/stress/kit.h"

#include "app/catalog.h"
#include "core/memory.h"
#include "core/random.h"
#include "core/text.h"
#include "record/files.h"

#include <stdlib.h>
#include <string.h>

enum { MEMORY_LIMIT = 1 << 30 };

static void add_sets(stress_sets_t *sets, path_list_t files, arena_t *arena) {
    for (int i = 0; i < files.count; i++) {
        stress_set_t *set = &sets->items[sets->count++];
        const char *name = catalog_level_name(files.items[i], arena);
        content_t content;
        *set = (stress_set_t){name, files.items[i], name, ""};
        if (!content_load(&stress_plan_schema, set->file, arena, &content, &(fault_t){0}))
            continue;
        set->title = ((const stress_plan_t *)content.root)->title;
        set->summary = ((const stress_plan_t *)content.root)->summary;
    }
}

stress_sets_t stress_sets(arena_t *arena) {
    const char *config = user_folder("XDG_CONFIG_HOME", ".config", arena);
    path_list_t shipped = folder_list(catalog_path("stressors", arena), "*.yaml", arena), own = {0};
    if (config)
        own = folder_list(arena_format(arena, "%s/stressors", config), "*.yaml", arena);
    stress_sets_t sets = {ARENA_NEW(arena, stress_set_t, shipped.count + own.count)};
    add_sets(&sets, shipped, arena);
    add_sets(&sets, own, arena);
    return sets;
}

static const char *find_set(const char *name, const char *beside, arena_t *arena, fault_t *fault) {
    if (stress_names_file(name))
        return path_beside(name, beside, arena);
    stress_sets_t sets = stress_sets(arena);
    const char **names = ARENA_NEW(arena, const char *, sets.count + 1);
    for (int i = 0; i < sets.count; i++)
        names[i] = sets.items[i].name;
    int place = word_find(name, names);
    if (place < 0)
        fault_set(fault, _("there is no set of stressors named %s; %s"), word_quote(name).text,
                  word_advice(name, names).text);
    return place < 0 ? NULL : sets.items[place].file;
}

static size_t pixels_size(const stimulus_t *stimulus) {
    return reel_frame_size(&stimulus->reel) * (size_t)stimulus->reel.frames;
}

static size_t sound_size(const stimulus_t *stimulus) {
    return sizeof(float[2]) * (size_t)stimulus->sound.frames;
}

// Names, comments and where the files lie make no difference to a player.
static uint64_t fold_entry(uint64_t hash, const stress_entry_t *entry, const stimulus_t *stimulus) {
    const double numbers[] = {
        entry->vibration, entry->pause, entry->neutral,           entry->random,
        entry->delay,     entry->count, (double)stimulus->length, stress_entry_parts(entry)};
    hash = hash_bytes(hash, numbers, sizeof numbers);
    hash = hash_bytes(hash, entry->event, strlen(entry->event));
    hash = hash_bytes(hash, entry->at.items, sizeof(float) * (size_t)entry->at.count);
    hash = hash_bytes(hash, stimulus->reel.pixels, pixels_size(stimulus));
    return hash_bytes(hash, stimulus->sound.samples, sound_size(stimulus));
}

static void note_flashes(stress_kit_t *kit, const stress_entry_t *entry, const flashes_t *flashes) {
    if (!flashes->when[FLASH_HEADSET].text[0] && !flashes->when[FLASH_SCREEN].text[0])
        return;
    kit->flashes |= entry->allow_flashes;
    if (!entry->allow_flashes)
        content_fault(
            &kit->content, &entry->video, &kit->unfit_for_headset,
            _("%s is so large in a headset that it passes the flash limit %s, which can "
              "cause a seizure. To show it even so, give its entry `allow_flashes: true`"),
            entry->video, flashes->when[FLASH_HEADSET].text);
}

static bool prepare(stress_kit_t *kit, fault_t *fault) {
    const stress_plan_t *plan = kit->plan;
    if (!stress_plan_check(&kit->content, plan, fault))
        return false;
    kit->stimuli = ARENA_NEW(&kit->arena, stimulus_t, plan->stressors.count);
    kit->fingerprint =
        hash_bytes(0, (float[]){plan->from, plan->until, plan->gap}, sizeof(float[3]));
    size_t size = 0;
    for (int i = 0; i < plan->stressors.count; i++) {
        const stress_entry_t *entry = &plan->stressors.items[i];
        stimulus_t *stimulus = &kit->stimuli[i];
        if (!stimulus_load(stimulus, &kit->content, entry, fault))
            return false;
        size += pixels_size(stimulus) + sound_size(stimulus);
        if (size > MEMORY_LIMIT)
            return content_fault(&kit->content, entry, fault,
                                 _("with this one, the pictures and sounds pass the limit of %d MB "
                                   "once unpacked"),
                                 MEMORY_LIMIT >> 20);
        kit->fingerprint = fold_entry(kit->fingerprint, entry, stimulus);
        note_flashes(kit, entry, &stimulus->flashes);
    }
    return true;
}

static stress_kit_t *kept_if(bool well, stress_kit_t *kit) {
    if (!well)
        stress_kit_close(kit);
    return well ? kit : NULL;
}

stress_kit_t *stress_kit_open(const char *name, const char *beside, fault_t *fault) {
    stress_kit_t *kit = memory_alloc(sizeof *kit);
    const char *path = find_set(name, beside, &kit->arena, fault);
    bool read = path && content_load(&stress_plan_schema, path, &kit->arena, &kit->content, fault);
    kit->plan = kit->content.root;
    return kept_if(read && prepare(kit, fault), kit);
}

stress_kit_t *stress_kit_embedded(const content_t *content, const stress_plan_t *plan,
                                  fault_t *fault) {
    stress_kit_t *kit = memory_alloc(sizeof *kit);
    *kit = (stress_kit_t){*content, plan};
    return kept_if(prepare(kit, fault), kit);
}

bool stress_kit_fits(const stress_kit_t *kit, const game_t *game, bool headset, fault_t *fault) {
    if (headset && kit->unfit_for_headset.text[0])
        return fault_set(fault, "%s", kit->unfit_for_headset.text);
    return stress_plan_fits(&kit->content, kit->plan, game, fault);
}

void stress_kit_close(stress_kit_t *kit) {
    if (!kit)
        return;
    for (int i = 0; kit->stimuli && i < kit->plan->stressors.count; i++)
        stimulus_free(&kit->stimuli[i]);
    arena_free(&kit->arena);
    free(kit);
}
