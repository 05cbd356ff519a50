#include "editor/bounds.h"

#include "editor/values.h"

#include <stdlib.h>

enum { CELLS = 192 };

#define MARGIN 80.0f // Room to paint in, around the nodes.
#define SLIVER 0.15f // A patch that changes only this share of its radius is not worth having.

static const field_t *list_of(const schema_t *level, const schema_t *items) {
    for (int i = 0; i < level->field_count; i++)
        if (level->fields[i].schema == items)
            return &level->fields[i];
    return NULL;
}

rack_t bounds_rack(const workshop_t *workshop) {
    return (rack_t){.list = list_of(workshop->folios[0].schema, &patch_schema)};
}

static float outside_at(const boundary_t *bounds, vec3_t place) {
    return track_find(&bounds->track, place, 0, INFINITY).outside;
}

static void measure(boundary_t *bounds, grid_area_t area) {
    for (int row = area.row; row <= area.last_row; row++)
        for (int column = area.column; column <= area.last_column; column++)
            *grid_corner(&bounds->outside, column, row) = outside_at(
                bounds, vec3_add(bounds->middle, grid_place(&bounds->outside, column, row)));
}

// A track with a fault still has its links, and so its bounds, but no length.
static bool load_track(track_t *track, const folio_t *level, arena_t *arena) {
    content_t content;
    fault_t fault;
    if (!content_parse(level->schema, document_text(level->document, arena), (settings_t){0}, arena,
                       &content, &fault))
        return false;
    *track = *(track_t *)((char *)content.root + list_of(level->schema, &node_schema)->offset -
                          offsetof(track_t, nodes));
    track_build(track, &content, arena, &fault);
    track->length = 0;
    for (int i = 0; i < track->nodes.count; i++)
        track->nodes.items[i].round = 0;
    return true;
}

void bounds_survey(boundary_t *bounds, const workshop_t *workshop) {
    bounds_free(bounds);
    if (!load_track(&bounds->track, &workshop->folios[0], &bounds->arena))
        return;
    vec3_t low = bounds->track.nodes.items[0].at, high = low;
    for (int i = 0; i < bounds->track.nodes.count; i++) {
        low = vec3_min(low, bounds->track.nodes.items[i].at);
        high = vec3_max(high, bounds->track.nodes.items[i].at);
    }
    bounds->middle = vec3_flat(vec3_lerp(low, high, 0.5f));
    bounds->outside = grid_make(CELLS, (maxf(high.x - low.x, high.z - low.z) + 2 * MARGIN) / CELLS,
                                0, &bounds->arena);
    measure(bounds, (grid_area_t){0, 0, CELLS, CELLS});
}

static bool would_change(const boundary_t *bounds, bool out, vec3_t at, float radius) {
    enum { SAMPLES = 96 };
    for (int i = 0; i < SAMPLES; i++) {
        float along = (1 - SLIVER) * radius * sqrtf((float)i / (SAMPLES - 1));
        vec3_t place = vec3_along(at, vec3_from_angles(2.4f * (float)i, 0), along);
        if ((outside_at(bounds, place) > 0) != out)
            return true;
    }
    return false;
}

// Returns how far from `at` the bounds may have changed, which is 0 if none was dropped.
static float drop_patches(document_t *document, const char *key, bool whole, vec3_t at,
                          float radius) {
    float reach = 0;
    for (element_t *patch = element_first(element_get(document_root(document), key)); patch;
         patch = element_next(patch)) {
        vec3_t middle;
        float own = element_number(element_get(patch, "radius"));
        if (!element_vector(element_get(patch, "at"), &middle) ||
            flat_distance(middle, at) + (whole ? own : 0) > radius)
            continue;
        document_remove(document, patch);
        reach = maxf(reach, radius + own);
    }
    return reach;
}

static void survey_around(boundary_t *bounds, const workshop_t *workshop, vec3_t at, float reach) {
    boundary_t fresh = {bounds->outside, bounds->middle};
    if (load_track(&fresh.track, &workshop->folios[0], &fresh.arena))
        fresh.outside.values = arena_copy(&fresh.arena, bounds->outside.values,
                                          sizeof(float) * (CELLS + 1) * (CELLS + 1));
    else
        fresh.outside = (grid_t){0};
    bounds_free(bounds);
    *bounds = fresh;
    at = vec3_sub(at, bounds->middle);
    if (bounds->outside.cells)
        measure(bounds, grid_area(&bounds->outside, at, at, reach));
}

bool bounds_dab(boundary_t *bounds, workshop_t *workshop, bounds_mode_t mode, vec3_t at,
                float radius) {
    rack_t rack = bounds_rack(workshop);
    bool adds = mode != BOUNDS_ERASE;
    at = (vec3_t){roundf(10 * at.x) / 10, 0, roundf(10 * at.z) / 10};
    if (!rack.list || !bounds->outside.cells ||
        (adds && !would_change(bounds, mode == BOUNDS_OUT, at, radius)))
        return true;
    if (adds && bounds->track.patches.count >= rack.list->max)
        return false;
    float dropped = drop_patches(workshop->folios[0].document, rack.list->key, adds, at, radius);
    if (adds) {
        arena_t arena = {0};
        arrange_add(workshop, rack, at,
                    arena_format(&arena, "at: %s, radius: %s%s", numeral_of_vector(at).text,
                                 numeral_of(radius).text, mode == BOUNDS_OUT ? ", out: true" : ""),
                    NULL);
        arena_free(&arena);
    }
    workshop_follow(workshop);
    if (adds || dropped > 0)
        survey_around(bounds, workshop, at, maxf(dropped, radius));
    return true;
}

// Finds where the edge crosses each side of a cell. Returns how many it does.
static int crossings(const boundary_t *bounds, int column, int row, vec3_t out[4]) {
    static const int steps[] = {0, 0, 1, 1, 0, 0};
    const grid_t *grid = &bounds->outside;
    int count = 0;
    for (int i = 0; i < 4; i++) {
        int x = column + steps[i + 1], z = row + steps[i], next_x = column + steps[i + 2],
            next_z = row + steps[i + 1];
        float here = *grid_corner(grid, x, z), next = *grid_corner(grid, next_x, next_z);
        if ((here > 0) == (next > 0))
            continue;
        // The distance jumps at a patch's edge, and is never truly more than a cell here.
        here = clampf(here, -grid->cell, grid->cell);
        next = clampf(next, -grid->cell, grid->cell);
        out[count++] = vec3_add(bounds->middle,
                                vec3_lerp(grid_place(grid, x, z), grid_place(grid, next_x, next_z),
                                          here / (here - next)));
    }
    return count;
}

void bounds_trace(const boundary_t *bounds, void (*visit)(void *context, vec3_t from, vec3_t to),
                  void *context) {
    int cells = bounds->outside.cells;
    for (int i = 0; i < cells * cells; i++) {
        vec3_t ends[4];
        for (int end = crossings(bounds, i % cells, i / cells, ends); end >= 2; end -= 2)
            visit(context, ends[end - 2], ends[end - 1]);
    }
}

void bounds_free(boundary_t *bounds) {
    arena_free(&bounds->arena);
    *bounds = (boundary_t){0};
}
