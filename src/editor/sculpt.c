#include "editor/sculpt.h"

#include "editor/values.h"
#include "sim/land.h"

#include <stdio.h>
#include <string.h>

// A furrow keeps to one tile, so that its line is short and work elsewhere merges with it.
enum { RUN = TERRAIN_TILE };

typedef struct {
    const sculpt_t *sculpt;
    document_t *document;
    element_t *terrain;
    int runs;            // In a row.
    element_t **furrows; // For each run of each row, the one that the file has, or NULL.
    element_t *last;     // The latest that was passed, after which a new one belongs.
} plough_t;

static grid_t copy_of(const grid_t *grid, arena_t *arena) {
    size_t side = (size_t)grid->cells + 1;
    return (grid_t){arena_copy(arena, grid->values, side * side * sizeof(float)), grid->cells,
                    grid->cell};
}

void sculpt_begin(sculpt_t *sculpt, const grid_t *ground, vec3_t at) {
    sculpt_end(sculpt);
    sculpt->before = copy_of(ground, &sculpt->arena);
    sculpt->heights = copy_of(ground, &sculpt->arena);
    sculpt->level = grid_at(ground, at);
}

void sculpt_dab(sculpt_t *sculpt, sculpt_mode_t mode, vec3_t at, float radius, float metres) {
    grid_t *heights = &sculpt->heights;
    grid_area_t area = grid_area(heights, at, at, radius);
    for (int row = area.row; row <= area.last_row; row++)
        for (int column = area.column; column <= area.last_column; column++) {
            float *height = grid_corner(heights, column, row);
            float most =
                metres * smoothstep(radius, 0, flat_distance(grid_place(heights, column, row), at));
            *height += mode == SCULPT_LEVEL   ? clampf(sculpt->level - *height, -most, most)
                       : mode == SCULPT_RAISE ? most
                                              : -most;
        }
}

static int whole(const element_t *element) {
    return maths_round(element_number(element));
}

// One that an author has written across tiles is left alone. Furrows add up, so that does no harm.
static void index_furrows(plough_t *plough) {
    int cells = plough->sculpt->heights.cells;
    for (element_t *furrow = element_first(element_get(plough->terrain, "sculpt")); furrow;
         furrow = element_next(furrow)) {
        int row = whole(element_get(furrow, "row")) + cells / 2,
            first = whole(element_get(furrow, "column")) + cells / 2,
            last = first + element_count(element_get(furrow, "rises")) - 1;
        if (row >= 0 && row <= cells && first >= 0 && first <= last && last <= cells &&
            first / RUN == last / RUN)
            plough->furrows[row * plough->runs + first / RUN] = furrow;
    }
}

// Returns whether the stroke changed any.
static bool find_rises(const plough_t *plough, int row, int start, const element_t *furrow,
                       int rises[RUN]) {
    const sculpt_t *sculpt = plough->sculpt;
    int at = whole(element_get(furrow, "column")) + sculpt->heights.cells / 2 - start;
    for (element_t *rise = element_first(element_get(furrow, "rises")); rise;
         rise = element_next(rise))
        rises[at++] = clampi(whole(rise), -TERRAIN_RISE_LIMIT, TERRAIN_RISE_LIMIT);
    bool changed = false;
    for (int i = 0; i < RUN && start + i <= sculpt->heights.cells; i++) {
        int more = maths_round(100 * (*grid_corner(&sculpt->heights, start + i, row) -
                                      *grid_corner(&sculpt->before, start + i, row)));
        rises[i] = clampi(rises[i] + more, -TERRAIN_RISE_LIMIT, TERRAIN_RISE_LIMIT);
        changed |= more != 0;
    }
    return changed;
}

// Without the zeroes at its ends. Empty if there is nothing else.
static phrase_t furrow_text(int row, int column, const int rises[RUN]) {
    phrase_t text = {""};
    int first = 0, last = RUN - 1, length = 0;
    while (first < RUN && rises[first] == 0)
        first++;
    while (last >= first && rises[last] == 0)
        last--;
    if (first <= last)
        length = snprintf(text.text, sizeof text.text, "{row: %d, column: %d, rises: [", row,
                          column + first);
    for (int i = first; i <= last; i++)
        length += snprintf(text.text + length, sizeof text.text - (size_t)length, "%d%s", rises[i],
                           i < last ? ", " : "]}");
    return text;
}

static void write_run(plough_t *plough, int row, int run) {
    element_t *furrow = plough->furrows[row * plough->runs + run];
    int rises[RUN] = {0}, half = plough->sculpt->heights.cells / 2;
    plough->last = furrow ? furrow : plough->last;
    if (!find_rises(plough, row, run * RUN, furrow, rises))
        return;
    phrase_t text = furrow_text(row - half, run * RUN - half, rises);
    if (!text.text[0] && furrow)
        document_remove(plough->document, furrow);
    else if (furrow)
        document_replace(plough->document, furrow, text.text);
    else if (text.text[0] && plough->last)
        plough->last = document_insert_after(plough->document, plough->last, text.text);
    else if (text.text[0])
        plough->last = document_append(plough->document, plough->terrain, "sculpt", text.text);
}

void sculpt_write(const sculpt_t *sculpt, workshop_t *workshop) {
    int folio = workshop_folio(workshop, &land_schema), cells = sculpt->heights.cells;
    size_t side = (size_t)cells + 1;
    if (folio < 0 || !sculpt->heights.values ||
        memcmp(sculpt->heights.values, sculpt->before.values, side * side * sizeof(float)) == 0)
        return;
    arena_t arena = {0};
    plough_t plough = {sculpt, workshop->folios[folio].document, .runs = cells / RUN + 1};
    element_t *root = document_root(plough.document);
    plough.terrain = element_get(root, "terrain")
                         ? element_get(root, "terrain")
                         : document_set(plough.document, root, "terrain", "{}");
    plough.furrows = ARENA_NEW(&arena, element_t *, plough.runs * (cells + 1));
    index_furrows(&plough);
    for (int i = 0; i < plough.runs * (cells + 1); i++)
        write_run(&plough, i / plough.runs, i % plough.runs);
    arena_free(&arena);
    workshop_follow(workshop);
}

void sculpt_end(sculpt_t *sculpt) {
    arena_free(&sculpt->arena);
    *sculpt = (sculpt_t){0};
}
