#include "app/shell/editing/preview.h"

#include "app/catalog.h"
#include "sim/land.h"
#include "sim/run.h"

#include <string.h>

#define LULL (SECOND / 12)        // Without an edit, before a build starts.
#define LONGEST_WAIT (SECOND / 2) // While edits go on, in a level that is quick to write out.
#define CLEAR_SIGHT 4000.0f
#define SIGHT_A_METRE 180.0f // How far off a thing is drawn, for its size.

enum { QUICK_OBJECTS = 10000 };

static void clear_air(scenery_t *scenery) {
    scenery->atmosphere.visibility = CLEAR_SIGHT;
    scenery->atmosphere.mist_height = 0;
    for (model_t *model = scenery->models.items;
         model < scenery->models.items + scenery->models.count; model++) {
        lod_t *last = &model->lods[model->lod_count - 1];
        for (int i = 0; i < last->mesh.vertex_count; i++)
            last->reach =
                maxf(last->reach, SIGHT_A_METRE * vec3_distance(last->mesh.vertices[i].position,
                                                                last->mesh.vertices[0].position));
    }
}

static void build_set(preview_t *preview, stage_t *stage) {
    exhibit_t *exhibit = exhibit_open(stage, &preview->work.faults[0]);
    if (!exhibit) {
        stage_close(stage);
        return;
    }
    if (!preview->built.foggy)
        clear_air(&exhibit->scenery);
    preview->work.set = memory_alloc(sizeof(set_t));
    *preview->work.set = (set_t){exhibit, stage, .stock = stock_make(&exhibit->scenery)};
    run_t run;
    run_start(&run, stage, PREVIEW_SEED, &preview->work.arena);
    preview->work.start = snapshot_make(stage->shape, &exhibit->arena);
    run_snapshot(&run, &preview->work.start);
    fault_t fault;
    if (!catalog_check_names(stage, &fault))
        preview->work.faults[0] = fault;
    if (stage->game->audit && !stage->game->audit(stage->world, &fault))
        preview->work.faults[1] = fault;
}

// On the job's thread.
static void build(void *context) {
    preview_t *preview = context;
    annexes_t annexes = {.content = preview->work.script.annexes.content,
                         .game = preview->work.game->name};
    annex_t base;
    fault_t fault;
    if (preview->work.like[0] &&
        annexes_get(&annexes, ANNEX_TEXT, preview->work.like, preview->work.land_path,
                    &preview->work.arena, &base, &fault))
        preview->work.base = document_open(base.source, &fault);
    stage_t *stage = stage_open(preview->work.game, &preview->work.script, &fault);
    if (stage)
        build_set(preview, stage);
    else
        preview->work.faults[0] = fault;
}

static void start(preview_t *preview, const project_t *project, int64_t now) {
    arena_t *arena = &preview->work.arena;
    const workshop_t *workshop = &project->workshop;
    const document_t *land =
        workshop->folio_count > FOLIO_LAND ? workshop->folios[FOLIO_LAND].document : NULL;
    preview->begun = true;
    preview->built = preview->wanted;
    preview->started = now;
    preview->work.game = project->game;
    preview->work.like = arena_format(
        arena, "%s", land ? element_word(element_get(document_root(land), "like")) : "");
    preview->work.land_path = arena_format(arena, "%s", land ? document_name(land) : "");
    // A script with no tuning is told of as the stage fails to open.
    project_script(project, arena, &preview->work.script, &preview->work.faults[0]);
    preview->work.script.seed = PREVIEW_SEED;
    preview->work.script.level.name = arena_format(arena, "%s", project->path);
    if (!preview->work.faults[0].text[0])
        job_start(&preview->job, build, preview);
}

static void give_ground(const set_t *set, workshop_t *workshop) {
    const stage_t *stage = set ? set->exhibit->stage : NULL;
    const land_t *land = stage ? stage->game->outline(stage->world).land : NULL;
    workshop_set_ground(workshop, land ? &land->heights : NULL);
}

static void forget_findings(preview_t *preview) {
    arena_free(&preview->arena);
    preview->findings = (findings_t){ARENA_NEW(&preview->arena, finding_t, PREVIEW_FAULT_LIMIT)};
}

static void take_findings(preview_t *preview, const project_t *project) {
    forget_findings(preview);
    for (int i = 0; i < PREVIEW_FAULT_LIMIT; i++)
        if (preview->work.faults[i].text[0])
            preview->findings.items[preview->findings.count++] =
                project_findings(project, NULL, &preview->work.faults[i], &preview->arena).items[0];
}

static void clear_work(preview_t *preview) {
    arena_free(&preview->work.arena);
    memset(&preview->work, 0, sizeof preview->work);
}

static void take_set(preview_t *preview) {
    if (preview->base)
        document_close(preview->base);
    preview->base = preview->work.base;
    if (!preview->work.set)
        return;
    set_hold(&preview->set, preview->work.set);
    preview->start = preview->work.start;
}

static bool is_of(edition_t edition, const project_t *project) {
    return edition.readings == project->readings && edition.changes == project->workshop.changes;
}

bool preview_is_current(const preview_t *preview, const project_t *project) {
    return preview->begun && !preview->job.busy && is_of(preview->built, project);
}

static void collect(preview_t *preview, project_t *project, loader_t *loader) {
    if (preview->work.set)
        preview->work.set->serial = ++loader->serial;
    preview->playable = preview->work.set;
    if (preview->work.set)
        give_ground(preview->work.set, &project->workshop);
    take_set(preview);
    if (is_of(preview->built, project))
        take_findings(preview, project);
    clear_work(preview);
}

bool preview_update(preview_t *preview, project_t *project, bool foggy, loader_t *loader,
                    int64_t now) {
    bool reread = preview->wanted.readings != project->readings;
    if (reread) {
        forget_findings(preview);
        give_ground(preview->set, &project->workshop);
    }
    if (!is_of(preview->wanted, project))
        preview->changed = now;
    preview->wanted = (edition_t){project->readings, project->workshop.changes, foggy};
    bool fresh = job_collect(&preview->job);
    bool due = now - preview->changed > LULL || (now - preview->started > LONGEST_WAIT &&
                                                 project->workshop.objects.count < QUICK_OBJECTS);
    if (!fresh && !preview->job.busy && due &&
        (!preview_is_current(preview, project) || preview->built.foggy != foggy)) {
        start(preview, project, now);
        fresh = !preview->job.busy;
    }
    if (fresh)
        collect(preview, project, loader);
    return fresh || reread;
}

void preview_close(preview_t *preview) {
    job_finish(&preview->job);
    take_set(preview);
    clear_work(preview);
    set_hold(&preview->set, NULL);
    if (preview->base)
        document_close(preview->base);
    arena_free(&preview->arena);
}
