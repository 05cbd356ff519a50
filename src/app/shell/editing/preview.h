// Builds a level's world in the background as it is edited, and finds what `limber check` would.
#pragma once
#include "app/project.h"
#include "app/shell/loader.h"

enum { PREVIEW_SEED = 1, PREVIEW_FAULT_LIMIT = 2 };

// What a build is of.
typedef struct {
    int readings, changes;
    bool foggy; // As in the game, rather than clear as far as the eye can see.
} edition_t;

// A zeroed one has nothing.
typedef struct {
    set_t *set;          // The latest that could be built.
    snapshot_t start;    // Of a play of it.
    document_t *base;    // The land that the level's is `like`, or NULL.
    findings_t findings; // Of the latest build that is not behind the documents.
    bool playable;       // That build gave a set.
    bool begun;
    edition_t built, wanted;
    int64_t changed, started; // When `wanted` last did, and the latest build.
    arena_t arena;            // The findings'.

    job_t job;
    struct {
        const game_t *game;
        script_t script;
        const char *like, *land_path;
        set_t *set;
        snapshot_t start;
        document_t *base;
        fault_t faults[PREVIEW_FAULT_LIMIT];
        arena_t arena;
    } work;
} preview_t;

// Call it often. True when it has something new to show, and the workshop has that set's ground.
// Each set takes its serial from the loader.
bool preview_update(preview_t *preview, project_t *project, bool foggy, loader_t *loader,
                    int64_t now);
// Whether its findings are of the documents as they stand.
bool preview_is_current(const preview_t *preview, const project_t *project);
void preview_close(preview_t *preview);
