// Lays recordings over the level.
#include "app/shell/editing/toolkit.h"

#include "app/catalog.h"
#include "editor/trails.h"

#include <SDL_scancode.h>
#include <stdio.h>
#include <string.h>

enum { PLAY_LIMIT = 50, PAGE = 500, PAGE_LIMIT = 40 };

#define ROUTE COLOUR(0xffffff, 0.5f)
#define GAVE_UP COLOUR(0xffb02e, 1)

typedef struct {
    bool begun, shown;
    trails_t trails;
    job_t job;
    atomic_bool stop;
    struct {
        const shell_desc_t *desc;
        const game_t *game;
        phrase_t level;
        trails_t trails;
        fault_t fault;
    } work;
} own_t;

// The newest, of any version of the level. One whose file has gone is passed over.
static void read_library(own_t *own, library_t *library) {
    play_list_t plays = {.count = PAGE};
    for (int page = 0; page < PAGE_LIMIT && plays.count == PAGE; page++) {
        arena_t arena = {0};
        if (!library_all_plays(library, page * PAGE, PAGE, &arena, &plays, &own->work.fault))
            plays.count = 0;
        for (int i = 0; i < plays.count && own->work.trails.plays < PLAY_LIMIT && !own->stop; i++) {
            const play_t *play = &plays.items[i];
            if (play->recording && strcmp(play->game, own->work.game->name) == 0 &&
                strcmp(play->level, own->work.level.text) == 0)
                trails_add(&own->work.trails, own->work.game, play->recording, &(fault_t){0});
        }
        arena_free(&arena);
    }
}

static void read_all(void *context) {
    own_t *own = context;
    const shell_desc_t *desc = own->work.desc;
    for (int i = 0; i < desc->overlaid.count && !own->stop; i++)
        trails_add(&own->work.trails, own->work.game, desc->overlaid.items[i], &own->work.fault);
    library_t *library = desc->overlaid.count ? NULL : library_open(desc->data, &own->work.fault);
    if (!library)
        return;
    read_library(own, library);
    library_close(library);
}

static void run(atelier_t *atelier, void *memory) {
    own_t *own = memory;
    own->begun = true;
    own->shown = !own->shown;
    if (!own->shown || own->job.busy)
        return;
    arena_t arena = {0};
    own->work.desc = atelier->shell->desc;
    own->work.game = atelier->project->game;
    own->work.fault = (fault_t){0};
    snprintf(own->work.level.text, sizeof own->work.level.text, "%s",
             catalog_level_name(atelier->project->path, &arena));
    arena_free(&arena);
    job_start(&own->job, read_all, own);
}

static void collect(atelier_t *atelier, own_t *own) {
    trails_free(&own->trails);
    own->trails = own->work.trails;
    own->work.trails = (trails_t){0};
    shell_check(atelier->shell, !own->work.fault.text[0], &own->work.fault);
    own->shown &= own->trails.plays > 0;
    if (own->trails.plays > 0)
        shell_tell(atelier->shell, TONE_PLAIN, _("Plays: %d. Falls and other setbacks: %d."),
                   own->trails.plays, own->trails.setbacks);
    else if (!own->work.fault.text[0])
        shell_tell(atelier->shell, TONE_PLAIN, "%s",
                   _("Nobody has played this level yet. Tries in the editor are not recorded."));
}

static void draw_mishap(const mishap_t *mishap, wires_t *wires) {
    char label[64];
    colour_t colour = mishap->final ? GAVE_UP : WIRE_BROKEN;
    snprintf(label, sizeof label, mishap->final ? _("Stopped: %d") : _("Setbacks: %d"),
             mishap->count);
    wire_dot(wires, mishap->at, minf(8 + 4 * sqrtf((float)mishap->count), 32), colour);
    wire_label(wires, mishap->at, colour, label);
}

static void draw_always(atelier_t *atelier, void *memory, wires_t *wires) {
    own_t *own = memory;
    const trails_t *trails = &own->trails;
    if (!own->begun && atelier->shell->desc->overlaid.count > 0)
        run(atelier, own);
    if (job_collect(&own->job))
        collect(atelier, own);
    for (int i = 1; own->shown && i < trails->marks.count; i++)
        if (trails->marks.items[i].joined)
            wire_line(wires, trails->marks.items[i - 1].at, trails->marks.items[i].at, ROUTE);
    for (int i = 0; own->shown && i < trails->mishaps.count; i++)
        draw_mishap(&trails->mishaps.items[i], wires);
}

static void close_tool(atelier_t *atelier, void *memory) {
    (void)atelier;
    own_t *own = memory;
    own->stop = true;
    job_finish(&own->job);
    trails_free(&own->trails);
    trails_free(&own->work.trails);
}

const tool_t plays_tool = {
    N_("Plays"),         N_("Shows or hides the ways that players took, and where they fell."),
    SDL_SCANCODE_V,      .size = sizeof(own_t),
    .run = run,          .draw_always = draw_always,
    .close = close_tool,
};
