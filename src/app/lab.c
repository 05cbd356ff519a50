#include "app/lab.h"

#include "app/catalog.h"
#include "app/shell/fixing.h"
#include "core/random.h"
#include "core/text.h"
#include "games/games.h"
#include "record/files.h"
#include "study/digest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MEDIA_SIZE_LIMIT ((size_t)1 << 30)

static const void *slot_in_list(settings_t list, const char *text) {
    for (int i = 0; i < list.count; i++)
        if (list.items[i] == text)
            return &list.items[i];
    return NULL;
}

static void find_slot(const setup_t *setup, const char *text, const void **slot) {
    const void *found[] = {setup->level == text ? &setup->level : NULL,
                           setup->stressors == text ? &setup->stressors : NULL,
                           slot_in_list(setup->settings, text), slot_in_list(setup->options, text)};
    for (int i = 0; i < COUNT_OF(found); i++)
        *slot = found[i] ? found[i] : *slot;
}

// Gives a fault the place in the protocol of `text`, which is one of a setup's, or else of its
// step.
static bool blame(const lab_t *lab, const study_setup_t *one, const char *text, const fault_t *why,
                  fault_t *fault) {
    const study_t *study = lab->study;
    const void *slot = one->clause;
    if (text[0]) {
        find_slot(&study->setup, text, &slot);
        find_slot(&one->clause->setup, text, &slot);
    }
    for (int i = 0; text[0] && i < study->groups.count; i++)
        find_slot(&study->groups.items[i].setup, text, &slot);
    for (int i = 0; text[0] && i < study->conditions.count; i++)
        find_slot(&study->conditions.items[i].setup, text, &slot);
    const char *cause = why->text + (strncmp(why->text, "--set ", 6) == 0 ? 6 : 0);
    return content_fault(&study->content, slot, fault, "%s", cause);
}

static bool same_stage(const setup_t *a, const setup_t *b) {
    bool same = strcmp(a->game, b->game) == 0 && strcmp(a->level, b->level) == 0 &&
                a->settings.count == b->settings.count;
    for (int i = 0; same && i < a->settings.count; i++)
        same = strcmp(a->settings.items[i], b->settings.items[i]) == 0;
    return same;
}

apparatus_t lab_apparatus(const lab_t *lab, const setup_t *setup) {
    apparatus_t found = {*setup};
    for (int i = 0; i < lab->stages.count; i++)
        if (same_stage(&lab->stages.items[i].setup, setup))
            found.stage = lab->stages.items[i].stage;
    for (int i = 0; i < lab->stresses.count; i++)
        if (strcmp(lab->stresses.items[i].setup.stressors, setup->stressors) == 0)
            found.stress = lab->stresses.items[i].stress;
    return found;
}

// Each setting is tried alone first, so that a fault has its place.
static stage_t *open_stage(const lab_t *lab, const study_setup_t *one, arena_t *arena,
                           fault_t *fault) {
    const setup_t *setup = &one->setup;
    const game_t *game = game_find(setup->game);
    const char *level = setup->level[0] ? setup->level : NULL, *culprit = setup->level;
    if (level && strpbrk(level, "/."))
        level = study_path(lab->study, level, arena);
    fault_t why;
    script_t script;
    bool sound = catalog_script(game, level, arena, &script, &why);
    for (int i = 0; sound && i < setup->settings.count; i++) {
        sound =
            content_parse(game->tuning_schema, script.tuning,
                          (settings_t){&setup->settings.items[i], 1}, arena, &(content_t){0}, &why);
        culprit = sound ? culprit : setup->settings.items[i];
    }
    script.settings = setup->settings;
    stage_t *stage = sound ? stage_open(game, &script, &why) : NULL;
    if (!stage)
        blame(lab, one, culprit, &why, fault);
    return stage;
}

static bool add_stage(lab_t *lab, const study_setup_t *one, fault_t *fault) {
    stage_t *stage = lab_apparatus(lab, &one->setup).stage;
    if (!stage) {
        arena_t arena = {0};
        stage = open_stage(lab, one, &arena, fault);
        arena_free(&arena);
        if (!stage)
            return false;
        ARRAY_PUSH(&lab->stages, (apparatus_t){one->setup, stage});
    }
    return one->setup.seconds > 0 || !stage->game->outline(stage->world).endless ||
           content_fault(&lab->study->content, one->clause, fault,
                         _("the level %s has no finish, so its trials need \"seconds\""),
                         word_quote(stage->script.level_name).text);
}

static bool add_stress(lab_t *lab, const study_setup_t *one, fault_t *fault) {
    const setup_t *setup = &one->setup;
    stress_kit_t *stress = lab_apparatus(lab, setup).stress;
    fault_t why;
    if (!setup->stressors[0])
        return true;
    lab->startling |= !setup->neutral;
    if (!stress) {
        stress = stress_kit_open(setup->stressors, lab->study->content.source.name, &why);
        if (stress)
            ARRAY_PUSH(&lab->stresses, (apparatus_t){*setup, .stress = stress});
    }
    return (stress && stress_kit_fits(stress, game_find(setup->game), false, &why)) ||
           blame(lab, one, setup->stressors, &why, fault);
}

static bool check_options(const lab_t *lab, const study_setup_t *one, fault_t *fault) {
    settings_t options = one->setup.options;
    fault_t why;
    for (int i = 0; i < options.count; i++)
        if (!fixing_apply(options.items[i], (int[OPTION_COUNT]){0}, &why))
            return blame(lab, one, options.items[i], &why, fault);
    return true;
}

// Autopilots need no warning, so a design can be tried before its words are written.
static bool check_warnings(lab_t *lab, fault_t *fault) {
    if (lab->simulated || !lab->startling)
        return true;
    schedule_t first = schedule_make(lab->study, 1, 1, &lab->arena);
    bool consent = false, notice = false;
    for (int i = 0; i < first.steps.count && !step_is_play(first.steps.items[i].kind); i++) {
        consent |= first.steps.items[i].kind == STEP_CONSENT;
        notice |= first.steps.items[i].kind == STEP_EPILEPSY_NOTICE;
    }
    return (consent && notice) ||
           content_fault(&lab->study->content, &lab->study->parts[PART_BEFORE], fault,
                         _("this study has stressors, so \"before\" needs %s ahead of the first "
                           "visit's first play"),
                         consent ? "\"epilepsy_notice: true\""
                                 : _("the participant's own \"consent\""));
}

static uint64_t digest_stage(uint64_t hash, const stage_t *stage) {
    const script_t *script = &stage->script;
    hash = hash_bytes(hash, &stage->game->rules_version, sizeof stage->game->rules_version);
    hash = digest_yaml(hash, script->level, stage->game->level_schema, NULL);
    hash = digest_yaml(hash, script->tuning, stage->game->tuning_schema, NULL);
    for (int i = 0; i < script->annexes.list.count; i++) {
        const annex_t *annex = &script->annexes.list.items[i];
        if (annex_is_text(annex->kind))
            hash = digest_yaml(hash, annex->source, stage->game->annex_schema, NULL);
        else if (annex->source.size > 0)
            hash = hash_bytes(hash, annex->source.text, annex->source.size);
    }
    return hash;
}

// By the files, since what they decode to may differ between machines.
static uint64_t digest_stress(uint64_t hash, const stress_kit_t *stress) {
    hash = digest_yaml(hash, stress->content.source, &stress_plan_schema, NULL);
    for (int i = 0; i < 3 * stress->plan->stressors.count; i++) {
        const stress_entry_t *entry = &stress->plan->stressors.items[i / 3];
        const char *name = (const char *[]){entry->picture, entry->video, entry->noise}[i % 3];
        arena_t arena = {0};
        source_t media;
        if (strpbrk(name, "./") && file_read(path_beside(name, stress->content.source.name, &arena),
                                             MEDIA_SIZE_LIMIT, &arena, &media, &(fault_t){0}))
            hash = hash_bytes(hash, media.text, media.size);
        arena_free(&arena);
    }
    return hash;
}

static void name_version(lab_t *lab) {
    static const char *const ignored[] = {"roster", "outcomes", "markers", "visits", NULL};
    uint64_t hash = digest_yaml(0, lab->study->content.source, &study_schema, ignored);
    for (int i = 0; i < lab->stages.count; i++)
        hash = digest_stage(hash, lab->stages.items[i].stage);
    for (int i = 0; i < lab->stresses.count; i++)
        hash = digest_stress(hash, lab->stresses.items[i].stress);
    snprintf(lab->version, sizeof lab->version, "%08x", (unsigned)(hash ^ hash >> 32));
}

bool lab_load_roster(lab_t *lab, fault_t *fault) {
    const study_t *study = lab->study;
    if (!study->roster[0])
        return true;
    const char *path = study_path(study, study->roster, &lab->arena);
    return file_exists(path) ? participants_load(path, &lab->arena, &lab->roster, fault)
                             : content_fault(&study->content, &study->roster, fault,
                                             _("there is no file %s"), path);
}

static bool prepare(lab_t *lab, const char *file, fault_t *fault) {
    lab->study = study_load(lab_find(file, &lab->arena), &lab->arena, fault);
    if (!lab->study || (!lab->simulated && !lab_load_roster(lab, fault)))
        return false;
    setup_list_t setups = schedule_setups(lab->study, &lab->arena);
    for (const study_setup_t *one = setups.items; one < setups.items + setups.count; one++)
        if (!check_options(lab, one, fault) || !add_stage(lab, one, fault) ||
            !add_stress(lab, one, fault))
            return false;
    name_version(lab);
    return check_warnings(lab, fault);
}

static lab_t *load(const char *file, bool simulated, fault_t *fault) {
    lab_t *lab = memory_alloc(sizeof *lab);
    lab->simulated = simulated;
    if (prepare(lab, file, fault))
        return lab;
    lab_close(lab);
    return NULL;
}

const char *lab_find(const char *file, arena_t *arena) {
    const char *shipped = catalog_path(arena_format(arena, "studies/%s.yaml", file), arena);
    return !file_exists(file) && study_id_is_sound(file) && file_exists(shipped) ? shipped : file;
}

static bool check_osc(const study_t *study, fault_t *fault) {
    fault_t why;
    osc_t *osc = study->markers.osc[0] ? osc_open(study->markers.osc, &why) : NULL;
    bool sound = osc || !study->markers.osc[0];
    osc_close(osc);
    return sound || content_fault(&study->content, &study->markers.osc, fault, "%s", why.text);
}

bool lab_check(const char *file, fault_t *fault) {
    lab_t *lab = load(file, false, fault);
    bool sound = lab && check_osc(lab->study, fault);
    lab_close(lab);
    return sound;
}

lab_t *lab_open(const char *file, const char *data, bool simulated, fault_t *fault) {
    lab_t *lab = load(file, simulated, fault);
    if (lab && (lab->ledger = ledger_open(data, lab->study->id, simulated, fault)))
        return lab;
    lab_close(lab);
    return NULL;
}

bool lab_start_markers(lab_t *lab, fault_t *fault) {
    const study_t *study = lab->study;
    if (lab->markers || (!study->markers.osc[0] && !study->markers.lsl))
        return true;
    fault_t why;
    lab->markers =
        markers_open(&(markers_desc_t){study->markers.osc, study->markers.lsl,
                                       arena_format(&lab->arena, "limber-%s", study->id)},
                     &why);
    return lab->markers || content_fault(&study->content, &study->markers, fault, "%s", why.text);
}

void lab_stop_markers(lab_t *lab) {
    fault_t fault;
    if (!markers_close(lab->markers, &fault))
        fprintf(stderr, "%s\n", fault.text);
    lab->markers = NULL;
}

void lab_close(lab_t *lab) {
    if (!lab)
        return;
    lab_stop_markers(lab);
    ledger_close(lab->ledger);
    for (int i = 0; i < lab->stages.count; i++)
        stage_close(lab->stages.items[i].stage);
    for (int i = 0; i < lab->stresses.count; i++)
        stress_kit_close(lab->stresses.items[i].stress);
    free(lab->stages.items);
    free(lab->stresses.items);
    arena_free(&lab->arena);
    free(lab);
}

bool lab_fits_headset(const lab_t *lab, fault_t *fault) {
    for (const apparatus_t *one = lab->stresses.items;
         one < lab->stresses.items + lab->stresses.count; one++)
        if (!stress_kit_fits(one->stress, game_find(one->setup.game), true, fault))
            return false;
    return true;
}

bool lab_has_changed(lab_t *lab, fault_t *notice) {
    const char *latest = ledger_latest_version(lab->ledger, &lab->arena);
    fault_set(
        notice,
        _("The protocol, or a file that it draws on, has changed since the last visit. This is "
          "version %s, and its data is kept apart from that of version %s."),
        lab->version, latest);
    return latest[0] && strcmp(latest, lab->version) != 0;
}
