// A level on its way between its files and the editor. Saving is atomic, work that is not saved
// outlives a crash, and a file that has changed outside is never overwritten. Use it from one
// thread.
#pragma once
#include "app/rescue.h"
#include "core/job.h"
#include "sim/stage.h"

enum { FOLIO_LEVEL, FOLIO_LAND };

typedef struct {
    const char *path;
    source_t disk; // As it was read or written last.
    uint64_t stamp;
} folio_file_t;

typedef struct project {
    const game_t *game;
    workshop_t workshop;
    // Goes up when the documents are read afresh, after which no earlier object or element exists.
    int readings;
    fault_t news; // Something to tell the author, who should then be told no more: empty it.

    const char *path, *rescue; // The level's, and where its unsaved work is kept.
    const char *land_name;     // As the level had it.
    const char *own_land_name; // Once a shipped one has been saved as its own, or NULL.
    bool land_shipped;
    folio_file_t files[FOLIO_LIMIT];
    int seen;        // The workshop's changes, when they were last compared with the files.
    bool differs;    // And whether they did.
    uint64_t spoilt; // The stamp of files that changed into something that cannot be read.
    int64_t due;
    job_t job;
    rescue_t rescued; // The job's, as are the next two.
    bool rescue_failed;
    fault_t rescue_fault;
    arena_t arena, rescue_arena;
} project_t;

// The file must be YAML and a level of a game that has places, but may have any other fault. Work
// that was left unsaved comes back. `data` is the data folder.
project_t *project_open(const char *path, const char *data, fault_t *fault);
// Unsaved work is kept for the next time that the level is opened.
void project_close(project_t *project);
bool project_is_saved(const project_t *project);
// A shipped land that has been changed is saved as the level's own, in `lands` beside it.
bool project_save(project_t *project, fault_t *fault);
// Drops all that is unsaved, and reads the files afresh.
bool project_revert(project_t *project, fault_t *fault);
// Call it often, but not during a drag. It may read the files afresh.
void project_update(project_t *project, int64_t now);

// Keeps unsaved work from a crash now, as updating does twice a second.
void project_keep(project_t *project);

// Of the documents as they stand, saved or not.
bool project_script(const project_t *project, arena_t *arena, script_t *out, fault_t *fault);

typedef struct {
    const char *cause;  // With no file or line.
    element_t *element; // Where it is, or NULL,
    int folio, object;  // and the object that holds that, or -1.
} finding_t;

typedef LIST_OF(finding_t) findings_t;

// What `limber check` finds, given the stage that was built from the script, or else why none was.
findings_t project_findings(const project_t *project, const stage_t *stage, const fault_t *fault,
                            arena_t *arena);
