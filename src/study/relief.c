#include "study/relief.h"

#include "core/text.h"

#include <stdlib.h>

#define LEAST_EXTENT 16.0 // Metres, so that a player who stands still has some surroundings.

enum { WATER = SKETCH_KIND_COUNT, CONTOURS, LAYER_COUNT };
enum { CELL = 6, CONTOUR_COUNT = 10 }; // A cell is so many of the picture's units across.

static const struct {
    const char *style, *name;
} layers[LAYER_COUNT] = {
    [SKETCH_FIELD] = {"field", N_("Fields")},
    [SKETCH_WAY] = {"way", N_("Roads and passages")},
    [SKETCH_ROUND] = {"round", N_("Trees and rocks")},
    [SKETCH_BUILT] = {"built", N_("Buildings and walls")},
    [SKETCH_COURSE] = {"course", N_("Checkpoints and goals")},
    [WATER] = {"water", N_("Water")},
    [CONTOURS] = {"contour", N_("Contours")},
};

// The ground's height at each corner of the picture's cells.
typedef struct {
    float *heights, low, high;
    int columns, rows;
    double left, top;
} lattice_t;

static double scale_of(const ruler_t *ruler) {
    return (ruler->to - ruler->from) / (ruler->high - ruler->low);
}

static void widen(ruler_t *ruler) {
    double middle = (ruler->low + ruler->high) / 2;
    ruler_cover(ruler, middle - LEAST_EXTENT / 2);
    ruler_cover(ruler, middle + LEAST_EXTENT / 2);
}

void relief_cover(const sketch_t *sketch, ruler_t *x, ruler_t *y) {
    for (int i = 0; i < sketch->shapes.count; i++) {
        const sketch_shape_t *shape = &sketch->shapes.items[i];
        for (int side = -1; shape->kind == SKETCH_COURSE && side <= 1; side += 2) {
            ruler_cover(x, shape->from.x + (float)side * shape->width / 2);
            ruler_cover(y, shape->from.z + (float)side * shape->width / 2);
        }
    }
    widen(x);
    widen(y);
}

static lattice_t sample_ground(page_t *page, const grid_t *ground, const ruler_t *x,
                               const ruler_t *y) {
    lattice_t lattice = {NULL,
                         INFINITY,
                         -INFINITY,
                         (int)((x->to - x->from) / CELL) + 2,
                         (int)((y->to - y->from) / CELL) + 2,
                         x->from,
                         y->from};
    lattice.heights = ARENA_NEW(&page->arena, float, lattice.columns *lattice.rows);
    for (int row = 0; row < lattice.rows; row++)
        for (int column = 0; column < lattice.columns; column++) {
            float height = grid_at(ground, (vec3_t){(float)(x->low + column * CELL / scale_of(x)),
                                                    0, (float)(y->low + row * CELL / scale_of(y))});
            lattice.heights[row * lattice.columns + column] = height;
            lattice.low = minf(lattice.low, height);
            lattice.high = maxf(lattice.high, height);
        }
    return lattice;
}

// Goes round a cell, and joins the places where its sides cross a level: by lines across it, or,
// if it is `flooded`, into the outline of all that is below.
static void trace_cell(page_t *page, const lattice_t *lattice, int column, int row, float level,
                       bool flooded) {
    static const int across[] = {0, 1, 1, 0, 0}, down[] = {0, 0, 1, 1, 0};
    const float *corner = &lattice->heights[row * lattice->columns + column];
    double left = lattice->left + column * CELL, top = lattice->top + row * CELL;
    for (int i = 0, made = 0; i < 4; i++) {
        float from = corner[down[i] * lattice->columns + across[i]];
        float to = corner[down[i + 1] * lattice->columns + across[i + 1]];
        if (flooded && from < level)
            page_add(page, made++ ? " %g %g" : "M%g %g", left + across[i] * CELL,
                     top + down[i] * CELL);
        if ((from < level) == (to < level))
            continue;
        float t = (level - from) / (to - from);
        page_add(page, (flooded ? made : made % 2) ? " %.1f %.1f" : "M%.1f %.1f",
                 left + lerpf((float)across[i], (float)across[i + 1], t) * CELL,
                 top + lerpf((float)down[i], (float)down[i + 1], t) * CELL);
        made++;
    }
}

static void trace_level(page_t *page, const lattice_t *lattice, float level, int layer) {
    page_add(page, "<path class=\"%s\" d=\"", layers[layer].style);
    for (int row = 0; row + 1 < lattice->rows; row++)
        for (int column = 0; column + 1 < lattice->columns; column++)
            trace_cell(page, lattice, column, row, level, layer == WATER);
    easel_path_end(page);
}

static unsigned draw_ground(page_t *page, const lattice_t *lattice) {
    float low = maxf(lattice->low, 0), step = maxf((lattice->high - low) / CONTOUR_COUNT, 1);
    int count = (int)((lattice->high - low) / step - 0.5f);
    if (lattice->low < 0)
        trace_level(page, lattice, 0, WATER);
    for (int i = 1; i <= count; i++)
        trace_level(page, lattice, low + (float)i * step, CONTOURS);
    return (unsigned)(lattice->low < 0) << WATER | (unsigned)(count > 0) << CONTOURS;
}

static bool is_in_view(const sketch_shape_t *shape, const ruler_t *x, const ruler_t *y) {
    vec3_t least = vec3_min(shape->from, shape->to), most = vec3_max(shape->from, shape->to);
    return most.x + shape->width > x->low && least.x - shape->width < x->high &&
           most.z + shape->width > y->low && least.z - shape->width < y->high;
}

static int compare_looks(const void *first, const void *second) {
    const sketch_shape_t *a = first, *b = second;
    return a->kind != b->kind       ? (int)a->kind - (int)b->kind
           : a->square != b->square ? a->square - b->square
                                    : (a->width > b->width) - (a->width < b->width);
}

// Those that look alike share a path, which keeps a forest small.
static unsigned draw_shapes(page_t *page, const sketch_t *sketch, const ruler_t *x,
                            const ruler_t *y) {
    LIST_OF(sketch_shape_t) seen = {ARENA_NEW(&page->arena, sketch_shape_t, sketch->shapes.count)};
    for (int i = 0; i < sketch->shapes.count; i++)
        if (is_in_view(&sketch->shapes.items[i], x, y)) {
            sketch_shape_t *shape = &seen.items[seen.count++];
            *shape = sketch->shapes.items[i];
            float least = shape->kind == SKETCH_COURSE ? 4 : 1;
            shape->width = maxf(roundf(2 * shape->width * (float)scale_of(x)) / 2, least);
        }
    qsort(seen.items, (size_t)seen.count, sizeof *seen.items, compare_looks);
    unsigned drawn = 0;
    for (const sketch_shape_t *shape = seen.items; shape < seen.items + seen.count; shape++) {
        if (shape == seen.items || compare_looks(shape, shape - 1) != 0)
            page_add(page, "<path class=\"%s\" stroke-width=\"%g\" stroke-linecap=\"%s\" d=\"",
                     layers[shape->kind].style, shape->width, shape->square ? "butt" : "round");
        page_add(page, "M%.1f %.1fl%.1f %.1f", ruler_place(x, shape->from.x),
                 ruler_place(y, shape->from.z), (shape->to.x - shape->from.x) * scale_of(x),
                 (shape->to.z - shape->from.z) * scale_of(y));
        if (shape + 1 == seen.items + seen.count || compare_looks(shape, shape + 1) != 0)
            easel_path_end(page);
        drawn |= 1u << shape->kind;
    }
    return drawn;
}

// An inner picture cuts off whatever lies beyond it.
unsigned relief_draw(page_t *page, const sketch_t *sketch, const ruler_t *x, const ruler_t *y) {
    double width = x->to - x->from, height = y->to - y->from;
    page_add(page, "<svg x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" viewBox=\"%g %g %g %g\">\n",
             x->from, y->from, width, height, x->from, y->from, width, height);
    unsigned drawn = 0;
    if (sketch->heights) {
        lattice_t lattice = sample_ground(page, sketch->heights, x, y);
        drawn = draw_ground(page, &lattice);
    }
    drawn |= draw_shapes(page, sketch, x, y);
    page_add(page, "</svg>\n");
    return drawn;
}

void relief_key(page_t *page, unsigned drawn) {
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        if (drawn >> layer & 1)
            easel_key_patch(page, _(layers[layer].name), layers[layer].style);
}
