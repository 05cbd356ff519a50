// The editor's model on large levels, and the way from saving each shipped level to its first
// picture.
#include "report.h"

#include "app/catalog.h"
#include "app/exhibit.h"
#include "app/project.h"
#include "app/session.h"
#include "core/random.h"
#include "editor/arrange.h"
#include "editor/marks.h"
#include "games/games.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROUNDS = 5, TRIES = 200 };

#define FRAME_MS (1000.0 / 60)

static double since(int64_t then) {
    return (double)(clock_now() - then) / 1000;
}

static project_t *opened(const char *path, arena_t *arena) {
    fault_t fault;
    project_t *project =
        project_open(path, arena_format(arena, "%s/editor-data", program_folder(arena)), &fault);
    if (!project) {
        fprintf(stderr, "%s\n", fault.text);
        exit(1);
    }
    return project;
}

static const char *write_forest(int count, arena_t *arena) {
    const char *path = arena_format(arena, "%s/forest-%d.yaml", program_folder(arena), count);
    FILE *file = fopen(path, "w");
    random_t random = {1};
    fputs("kind: hook-level\ntitle: Large\ncheckpoints: [{at: [0, 40, 0]}, {at: [0, 40, -50]}]\n"
          "decks: [{at: [0, 40, 0]}, {at: [0, 40, -50]}]\ntrees:\n",
          file);
    for (int i = 0; i < count; i++) {
        int x = random_below(&random, 7000) - 3500, z = random_below(&random, 7000) - 3500;
        fprintf(file, "  - {id: t%d, at: [%d, 0, %d], radius: 2} # A tree\n", i, x, z);
    }
    fclose(file);
    return path;
}

// In a new process, as an author meets it: a small level would otherwise reuse a large one's
// memory.
static double time_opening(const char *path, arena_t *arena) {
    int64_t began = clock_now();
    int status = 1;
    pid_t child = fork();
    if (child == 0) {
        opened(path, arena);
        _exit(0);
    }
    waitpid(child, &status, 0);
    return status == 0 ? since(began) : INFINITY;
}

// An edit is timed with the keeping of unsaved work that follows it.
static void time_work(project_t *project) {
    workshop_t *workshop = &project->workshop;
    random_t random = {2};
    double picking = 0, editing = 0;
    for (int i = 0; i < TRIES; i++) {
        vec3_t eye = {0, 300, 0},
               target = workshop->objects.items[random_below(&random, workshop->objects.count)].at;
        int64_t began = clock_now();
        int picked = workshop_pick(workshop, (ray_t){eye, vec3_unit(vec3_sub(target, eye))}, 0.01f,
                                   NULL, NULL);
        picking = fmax(picking, since(began));
        job_finish(&project->job);
        began = clock_now();
        workshop_select_none(workshop);
        workshop_select(workshop, picked, true);
        if (i % 4 == 0)
            arrange_duplicate(workshop, VEC3_RIGHT);
        else
            arrange_transform(workshop, (transform_t){.shift = VEC3_RIGHT});
        workshop_commit(workshop);
        if (i % 10 == 1)
            project_update(project, project->due);
        editing = fmax(editing, since(began));
    }
    report_figure("Editor, 100,000 objects: worst pick", "ms", picking, AT_MOST, FRAME_MS);
    report_figure("Editor, 100,000 objects: worst edit", "ms", editing, AT_MOST, FRAME_MS);
}

// From among the trees, and from so high that all are in view.
static void time_wires(const workshop_t *workshop) {
    marks_t marks = {0};
    wires_t wires = {0};
    double worst = 0;
    marks_follow(&marks, workshop);
    for (int i = 1; i <= TRIES; i++) {
        pose_t eye = {{0, 40.0f * i, 0}, quat_from_angles((float)i, -PI / 2 * i / TRIES)};
        int64_t began = clock_now();
        wires_begin(&wires, projector_make(eye, 55 * DEGREE, 1280, 720));
        marks_draw(&marks, workshop, &wires);
        worst = fmax(worst, since(began));
    }
    report_figure("Editor, 100,000 objects: worst laying out of wires", "ms", worst, AT_MOST,
                  FRAME_MS);
    marks_free(&marks);
    free(wires.lines.items);
}

// Up to a play that has stepped once, with its scenery built.
static double time_saving(const char *shipped, arena_t *arena) {
    const char *path = arena_format(arena, "%s/saved.yaml", program_folder(arena));
    fault_t fault;
    source_t source;
    script_t script;
    if (!file_read(shipped, CONTENT_SIZE_LIMIT, arena, &source, &fault) ||
        !file_write(path, source.text, source.size, &fault))
        return NAN;
    project_t *project = opened(path, arena);
    document_t *level = project->workshop.folios[FOLIO_LEVEL].document;
    document_set(level, document_root(level), "title", "Changed");
    workshop_commit(&project->workshop);
    int64_t began = clock_now();
    stage_t *stage =
        project_save(project, &fault) && project_script(project, arena, &script, &fault)
            ? stage_open(project->game, &script, &fault)
            : NULL;
    exhibit_t *exhibit = stage ? exhibit_open(stage, &fault) : NULL;
    session_t *session = exhibit ? session_begin(&(session_desc_t){.stage = stage}, began) : NULL;
    double time = session && session_step(session, (input_t){0}, began) ? since(began) : INFINITY;
    session_free(session);
    exhibit_close(exhibit);
    stage_close(stage);
    project_close(project);
    return time;
}

int main(void) {
    arena_t arena = {0};
    const char *small = write_forest(10000, &arena), *large = write_forest(100000, &arena);
    double smalls[ROUNDS], larges[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        smalls[round] = time_opening(small, &arena);
        larges[round] = time_opening(large, &arena);
    }
    report_ratio("Editor, opening 100,000 objects", "ms", median(larges, ROUNDS), "10,000",
                 median(smalls, ROUNDS), AT_MOST, 10);
    project_t *project = opened(large, &arena);
    time_wires(&project->workshop);
    time_work(project);
    project_revert(project, &(fault_t){0});
    project_close(project);
    for (int i = 0; i < GAME_COUNT; i++) {
        path_list_t files = catalog_shipped_files(games[i], &arena);
        double worst = 0;
        for (int j = 0; j < files.count && !games[i]->by_ear; j++)
            worst = fmax(worst, time_saving(files.items[j], &arena));
        if (!games[i]->by_ear)
            report_figure(
                arena_format(&arena, "Editor, save to playing: %s's slowest", games[i]->name), "ms",
                worst, AT_MOST, 500);
    }
    arena_free(&arena);
    return report_status();
}
