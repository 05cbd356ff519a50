// Opens and saves a project's files.
#include "app/project.h"

#include "app/catalog.h"
#include "app/rescue.h"
#include "core/text.h"
#include "games/games.h"
#include "sim/land.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LOOK_GAP (SECOND / 2)

static bool same_text(source_t a, source_t b) {
    return a.size == b.size && memcmp(a.text, b.text, a.size) == 0;
}

// The stamp comes first, so that a change during the reading is noticed later.
static bool read_file(folio_file_t *file, const char *path, arena_t *arena, fault_t *fault) {
    *file = (folio_file_t){arena_format(arena, "%s", path), .stamp = file_stamp(path)};
    return file_read(file->path, CONTENT_SIZE_LIMIT, arena, &file->disk, fault);
}

static const game_t *game_of(source_t source, fault_t *fault) {
    const char *kinds[GAME_COUNT + 1] = {0};
    for (int i = 0; i < GAME_COUNT; i++)
        kinds[i] = games[i]->level_schema->name;
    int place = content_kind(source, kinds, fault);
    if (place >= 0 && games[place]->by_ear)
        fault_set(fault, _("%s: an audio game has no places to edit; open it in a text editor"),
                  source.name);
    return place < 0 || games[place]->by_ear ? NULL : games[place];
}

static const char *land_named(const project_t *project, arena_t *arena) {
    const schema_t *schema = project->game->level_schema;
    const element_t *use =
        element_get(document_root(project->workshop.folios[FOLIO_LEVEL].document), "use");
    int place = schema_find(schema, "use");
    const char *usual = place < 0 ? NULL : schema->fields[place].fallback;
    if (place < 0 || (!use && !usual))
        return "";
    return use ? element_word(element_first(use))
               : arena_format(arena, "%.*s", (int)strlen(usual) - 2, usual + 1);
}

static bool is_shipped(const char *path, arena_t *arena) {
    const char *content = path_resolve(catalog_path("", arena), arena),
               *real = path_resolve(path, arena);
    return content && real && strncmp(real, content, strlen(content)) == 0 &&
           real[strlen(content)] == '/';
}

// With no land to be found, the level is edited alone, and its findings say why.
static void find_land(project_t *project) {
    arena_t *arena = &project->arena;
    annexes_t annexes = {.content = catalog_path("", arena), .game = project->game->name};
    annex_t land;
    if (!project->land_name)
        project->land_name = land_named(project, arena);
    if (!project->land_name[0] ||
        !annexes_get(&annexes, ANNEX_TEXT, project->land_name, project->path, arena, &land,
                     &(fault_t){0}) ||
        !read_file(&project->files[FOLIO_LAND], land.source.name, arena, &(fault_t){0}))
        project->files[FOLIO_LAND].path = NULL;
    else
        project->land_shipped =
            is_shipped(land.source.name, arena) && !is_shipped(project->path, arena);
}

static bool add_folio(project_t *project, int folio, const rescue_t *rescue, fault_t *fault) {
    source_t source = project->files[folio].disk;
    if (rescue && rescue->texts[folio].text)
        source = (source_t){source.name, rescue->texts[folio].text, rescue->texts[folio].size};
    document_t *document = document_open(source, fault);
    if (document)
        workshop_add(&project->workshop, document,
                     folio == FOLIO_LEVEL ? project->game->level_schema : &land_schema);
    return document;
}

// Fills a project that has only its paths.
static bool read_all(project_t *project, const rescue_t *rescue, fault_t *fault) {
    if (!read_file(&project->files[FOLIO_LEVEL], project->path, &project->arena, fault) ||
        !(project->game = game_of(project->files[FOLIO_LEVEL].disk, fault)) ||
        !add_folio(project, FOLIO_LEVEL, rescue, fault))
        return false;
    find_land(project);
    return !project->files[FOLIO_LAND].path || add_folio(project, FOLIO_LAND, rescue, fault);
}

static void release(project_t *project) {
    job_finish(&project->job);
    workshop_free(&project->workshop);
    arena_free(&project->arena);
    arena_free(&project->rescue_arena);
}

// On a fault the project is as it was.
static bool read_afresh(project_t *project, const rescue_t *rescue, fault_t *fault) {
    project_t fresh = {.readings = project->readings + 1, .news = project->news, .differs = rescue};
    fresh.path = arena_format(&fresh.arena, "%s", project->path);
    fresh.rescue = arena_format(&fresh.arena, "%s", project->rescue);
    // Rescued work on a land belongs to that land, even if the rescued level names another.
    fresh.land_name = rescue ? arena_format(&fresh.arena, "%s", project->land_name) : NULL;
    bool read = read_all(&fresh, rescue, fault);
    release(read ? project : &fresh);
    if (read)
        *project = fresh;
    return read;
}

// It has a text only for each file that differs.
static rescue_t unsaved_work(const project_t *project, arena_t *arena) {
    rescue_t work = {0};
    for (int i = 0; i < project->workshop.folio_count; i++) {
        source_t text = document_text(project->workshop.folios[i].document, arena);
        work.bases[i] = rescue_base(project->files[i].disk);
        work.texts[i] = same_text(text, project->files[i].disk) ? (source_t){0} : text;
    }
    return work;
}

static bool has_work(const rescue_t *work) {
    return work->texts[FOLIO_LEVEL].text || work->texts[FOLIO_LAND].text;
}

// Work on a file that is no longer the same goes beside the level, under a name that no menu lists.
static bool set_aside(project_t *project, const rescue_t *work, fault_t *fault) {
    const char *names = "";
    for (int i = 0; i < FOLIO_LIMIT; i++) {
        const char *path = NULL;
        for (int number = 1; work->texts[i].text && (!path || file_exists(path)); number++)
            path = arena_format(&project->arena, "%s%s.unsaved-%d", project->path,
                                i == FOLIO_LAND ? ".land" : "", number);
        if (path && !file_write(path, work->texts[i].text, work->texts[i].size, fault))
            return false;
        names = path ? arena_format(&project->arena, "%s%s%s", names, names[0] ? ", " : "", path)
                     : names;
    }
    fault_set(&project->news,
              _("The level was changed outside the editor. What you had not saved is in %s."),
              names);
    job_finish(&project->job);
    remove(project->rescue);
    return true;
}

static bool recover(project_t *project, fault_t *fault) {
    arena_t arena = {0};
    rescue_t work;
    bool found = rescue_read(project->rescue, &arena, &work), fits = true;
    for (int i = 0; found && i < FOLIO_LIMIT; i++)
        fits &= !work.texts[i].text ||
                (project->files[i].path && work.bases[i] == rescue_base(project->files[i].disk));
    if (found && fits)
        fault_set(&project->news, _("The changes that were not saved last time are back."));
    bool recovered =
        !found || (fits && read_afresh(project, &work, fault)) || set_aside(project, &work, fault);
    arena_free(&arena);
    return recovered;
}

project_t *project_open(const char *path, const char *data, fault_t *fault) {
    project_t *project = memory_alloc(sizeof *project);
    project->path = arena_format(&project->arena, "%s", path);
    project->rescue = rescue_path(path, data, &project->arena);
    if (read_all(project, NULL, fault) && recover(project, fault))
        return project;
    release(project);
    free(project);
    return NULL;
}

static void write_rescue(void *context) {
    project_t *project = context;
    project->rescue_failed =
        !rescue_write(project->rescue, &project->rescued, &project->rescue_fault);
}

void project_keep(project_t *project) {
    if (project->seen == project->workshop.changes)
        return;
    job_finish(&project->job);
    arena_free(&project->rescue_arena);
    project->seen = project->workshop.changes;
    project->rescued = unsaved_work(project, &project->rescue_arena);
    project->differs = has_work(&project->rescued);
    job_start(&project->job, write_rescue, project);
}

void project_close(project_t *project) {
    if (!project)
        return;
    project_keep(project);
    release(project);
    free(project);
}

bool project_is_saved(const project_t *project) {
    return !project->differs && project->seen == project->workshop.changes;
}

bool project_revert(project_t *project, fault_t *fault) {
    if (!read_afresh(project, NULL, fault))
        return false;
    remove(project->rescue);
    return true;
}

// One that is gone has nothing to lose, and one that was only touched has not changed.
static bool changed_outside(project_t *project) {
    bool changed = false;
    for (folio_file_t *file = project->files; file < project->files + project->workshop.folio_count;
         file++) {
        arena_t arena = {0};
        folio_file_t now;
        if (file_stamp(file->path) == file->stamp || !file_exists(file->path))
            continue;
        if (read_file(&now, file->path, &arena, &(fault_t){0}) && same_text(now.disk, file->disk))
            file->stamp = now.stamp;
        else
            changed = true;
        arena_free(&arena);
    }
    return changed;
}

// The author's work stays in the editor for as long as the new file cannot be read.
static bool take_outside_change(project_t *project, fault_t *fault) {
    arena_t arena = {0};
    rescue_t work = unsaved_work(project, &arena);
    project_t trial = {.path = project->path};
    bool taken = read_all(&trial, NULL, fault) &&
                 (!has_work(&work) || set_aside(project, &work, fault)) &&
                 read_afresh(project, NULL, fault);
    if (taken && !has_work(&work))
        fault_set(&project->news,
                  _("The level was changed outside the editor, and has been read again."));
    release(&trial);
    arena_free(&arena);
    return taken;
}

static uint64_t stamp_of_all(const project_t *project) {
    uint64_t stamp = 0;
    for (int i = 0; i < project->workshop.folio_count; i++)
        stamp = 31 * stamp + file_stamp(project->files[i].path);
    return stamp;
}

void project_update(project_t *project, int64_t now) {
    if (job_collect(&project->job) && project->rescue_failed)
        fault_set(&project->news, _("A crash would lose what you have not saved. %s"),
                  project->rescue_fault.text);
    if (now < project->due || project->job.busy)
        return;
    fault_t fault;
    uint64_t stamp = stamp_of_all(project);
    if (stamp != project->spoilt && changed_outside(project) &&
        !take_outside_change(project, &fault)) {
        project->spoilt = stamp;
        fault_set(&project->news,
                  _("The level was changed outside the editor, and cannot be read. %s"),
                  fault.text);
    }
    project->due = now + LOOK_GAP;
    project_keep(project);
}

// The level then names it, in a step of its own.
static bool own_land(project_t *project, fault_t *fault) {
    arena_t *arena = &project->arena;
    const char *slash = strrchr(project->path, '/'),
               *stem = catalog_level_name(project->path, arena), *name, *path;
    const char *folder =
        arena_format(arena, "%.*s", slash ? (int)(slash - project->path) + 1 : 0, project->path);
    int number = 1;
    do {
        name = number == 1 ? arena_format(arena, "lands/%s.yaml", stem)
                           : arena_format(arena, "lands/%s-%d.yaml", stem, number);
        path = arena_format(arena, "%s%s", folder, name);
        number++;
    } while (file_exists(path));
    if (!folder_make(arena_format(arena, "%slands", folder), fault))
        return false;
    project->files[FOLIO_LAND] = (folio_file_t){path, {path, ""}};
    project->land_shipped = false;
    project->own_land_name = name;
    return true;
}

// Undoing the step that named it must not leave later work on the land unused.
static void name_own_land(project_t *project) {
    document_t *level = project->workshop.folios[FOLIO_LEVEL].document;
    arena_t *arena = &project->arena;
    if (!project->own_land_name || strcmp(land_named(project, arena), project->land_name) != 0)
        return;
    document_set(level, document_root(level), "use",
                 arena_format(arena, "[%s]", document_quote(project->own_land_name, arena)));
    workshop_commit(&project->workshop);
}

static bool save_folio(project_t *project, int folio, fault_t *fault) {
    folio_file_t *file = &project->files[folio];
    arena_t arena = {0};
    source_t text = document_text(project->workshop.folios[folio].document, &arena);
    bool same = same_text(text, file->disk) && file_exists(file->path);
    bool saved =
        same || ((folio != FOLIO_LAND || !project->land_shipped || own_land(project, fault)) &&
                 file_write(file->path, text.text, text.size, fault));
    if (saved && !same)
        *file =
            (folio_file_t){file->path, source_copy(text, &project->arena), file_stamp(file->path)};
    arena_free(&arena);
    return saved;
}

static bool land_is_used(const project_t *project, const char *name) {
    return strcmp(name, project->land_name) == 0 ||
           (project->own_land_name && strcmp(name, project->own_land_name) == 0);
}

// The land goes first, so that a level never names one that is not there.
bool project_save(project_t *project, fault_t *fault) {
    if (changed_outside(project)) {
        if (take_outside_change(project, fault))
            *fault = project->news;
        project->news = (fault_t){0};
        return fault_set(fault, _("Nothing was saved over the file. %s"), fault->text);
    }
    if (project->workshop.folio_count > FOLIO_LAND && !save_folio(project, FOLIO_LAND, fault))
        return false;
    name_own_land(project);
    if (!save_folio(project, FOLIO_LEVEL, fault))
        return false;
    job_finish(&project->job);
    remove(project->rescue);
    project->seen = project->workshop.changes;
    project->differs = false;
    return land_is_used(project, land_named(project, &project->arena)) ||
           read_afresh(project, NULL, fault);
}

bool project_script(const project_t *project, arena_t *arena, script_t *out, fault_t *fault) {
    const workshop_t *workshop = &project->workshop;
    *out = catalog_blank_script(project->game, arena);
    out->level_name = catalog_level_name(project->path, arena);
    out->level = document_text(workshop->folios[FOLIO_LEVEL].document, arena);
    const char *name = land_named(project, arena);
    if (workshop->folio_count > FOLIO_LAND && land_is_used(project, name))
        annexes_add(&out->annexes,
                    (annex_t){ANNEX_TEXT, arena_format(arena, "%s", name),
                              document_text(workshop->folios[FOLIO_LAND].document, arena)},
                    arena);
    return catalog_read_tuning(project->game, arena, &out->tuning, fault);
}
