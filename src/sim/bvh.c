// Builds the tree from the top, splitting where the surface area heuristic finds it cheapest.
#include "sim/bvh.h"

#include "core/memory.h"
#include "sim/precise.h"

#include <stdlib.h>

enum {
    BINS = 16,
    // Below this depth spans are simply quartered, which ends within the limit for any count.
    HEURISTIC_DEPTH = BVH_DEPTH_LIMIT - 16,
};

#define COORDINATE_LIMIT 1e9f

typedef struct {
    floats_t low, high;
} box_t;

typedef struct {
    box_t box;
    int place;
    uint32_t layers;
} item_t;

// A run of items.
typedef struct {
    box_t box, centres;
    int first, count;
    uint32_t layers;
} span_t;

typedef struct {
    box_t box;
    int count;
} bin_t;

// Sorts centres into `count` bins along each axis.
typedef struct {
    floats_t origin, scale;
    int count;
} grid_t;

typedef struct {
    int axis, bin; // Bins before this one go first.
    float cost;
} cut_t;

typedef struct {
    int first, count;
} run_t;

typedef struct {
    item_t *items;
    ARRAY_OF(bvh_node_t) nodes;
    ARRAY_OF(run_t) leaves;
} builder_t;

static box_t box_empty(void) {
    return (box_t){lanes_all(COORDINATE_LIMIT), lanes_all(-COORDINATE_LIMIT)};
}

static box_t box_join(box_t a, box_t b) {
    return (box_t){lanes_min(a.low, b.low), lanes_max(a.high, b.high)};
}

static floats_t box_centre(box_t box) {
    return (box.low + box.high) * 0.5f;
}

static float box_area(box_t box) {
    floats_t size = box.high - box.low;
    return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
}

static vec3_t normal_of(const triangle_t *triangle) {
    const vec3_t *at = triangle->corners;
    return precise_round(
        precise_normal(precise_from(at[0]), precise_from(at[1]), precise_from(at[2])));
}

static bool make_item(const triangle_t *triangle, int place, item_t *item) {
    *item = (item_t){box_empty(), place, triangle->surface.layers};
    for (int i = 0; i < 3; i++) {
        floats_t corner = lanes_from(triangle->corners[i]);
        if (lanes_bits(lanes_abs(corner) < COORDINATE_LIMIT) != 15)
            return false;
        item->box = box_join(item->box, (box_t){corner, corner});
    }
    vec3_t normal = normal_of(triangle);
    return vec3_dot(normal, normal) > 0;
}

static span_t make_span(const item_t *items, int first, int count) {
    span_t span = {box_empty(), box_empty(), first, count, 0};
    for (int i = first; i < first + count; i++) {
        floats_t centre = box_centre(items[i].box);
        span.box = box_join(span.box, items[i].box);
        span.centres = box_join(span.centres, (box_t){centre, centre});
        span.layers |= items[i].layers;
    }
    return span;
}

static grid_t make_grid(const span_t *span) {
    int count = clampi(span->count / 2, 4, BINS);
    floats_t size = lanes_max(span->centres.high - span->centres.low, lanes_all(1e-9f));
    return (grid_t){span->centres.low, ((float)count - 0.01f) / size, count};
}

static ints_t grid_bins(const grid_t *grid, const item_t *item) {
    return __builtin_convertvector((box_centre(item->box) - grid->origin) * grid->scale, ints_t);
}

static bin_t bin_join(bin_t a, bin_t b) {
    return (bin_t){box_join(a.box, b.box), a.count + b.count};
}

// A leaf costs the same however full it is.
static float bin_cost(bin_t bin) {
    int leaves = (bin.count + LANES - 1) / LANES;
    return box_area(bin.box) * (float)leaves;
}

static void improve_cut(cut_t *best, const bin_t *bins, int count, int axis) {
    bin_t after[BINS];
    after[count - 1] = bins[count - 1];
    for (int i = count - 2; i > 0; i--)
        after[i] = bin_join(after[i + 1], bins[i]);
    bin_t before = bins[0];
    for (int i = 1; i < count && after[i].count > 0; i++) {
        float cost = bin_cost(before) + bin_cost(after[i]);
        if (cost < best->cost)
            *best = (cut_t){axis, i, cost};
        before = bin_join(before, bins[i]);
    }
}

// Its bin is 0 where the centres all coincide.
static cut_t find_cut(const item_t *items, int count, const grid_t *grid) {
    bin_t bins[3][BINS];
    for (int axis = 0; axis < 3; axis++)
        for (int i = 0; i < grid->count; i++)
            bins[axis][i] = (bin_t){box_empty(), 0};
    for (int i = 0; i < count; i++) {
        ints_t chosen = grid_bins(grid, &items[i]);
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            bin_t *bin = &bins[axis][chosen[axis]];
            bin->box = box_join(bin->box, items[i].box);
            bin->count++;
        }
    }
    cut_t best = {.cost = INFINITY};
    for (int axis = 0; axis < 3; axis++)
        improve_cut(&best, bins[axis], grid->count, axis);
    return best;
}

// Reorders the span's items into two groups, and returns the size of the first.
static int partition(item_t *all, const span_t *span) {
    item_t *items = all + span->first;
    grid_t grid = make_grid(span);
    cut_t cut = find_cut(items, span->count, &grid);
    int before = 0;
    for (int i = 0; i < span->count; i++) {
        item_t item = items[i];
        items[i] = items[before];
        items[before] = item;
        before += grid_bins(&grid, &item)[cut.axis] < cut.bin;
    }
    return before > 0 ? before : span->count / 2;
}

// The span that most needs splitting, or -1 if each fits in a leaf.
static int largest(const span_t *spans, int count, bool by_area) {
    int best = -1;
    float most = -1;
    for (int i = 0; i < count; i++) {
        float size = by_area ? box_area(spans[i].box) : (float)spans[i].count;
        if (spans[i].count > LANES && size > most) {
            best = i;
            most = size;
        }
    }
    return best;
}

// Splits spans[0] into as many as a node holds, and returns how many.
static int divide(item_t *items, span_t spans[LANES], bool by_area) {
    int count = 1;
    for (int i; count < LANES && (i = largest(spans, count, by_area)) >= 0; count++) {
        span_t whole = spans[i];
        int before = by_area ? partition(items, &whole) : whole.count / 2;
        spans[i] = make_span(items, whole.first, before);
        spans[count] = make_span(items, whole.first + before, whole.count - before);
    }
    return count;
}

// Boxes are padded beyond any rounding in a query, so that none slips past a triangle's edge.
static void set_lane(bvh_node_t *node, int lane, const span_t *span, int32_t child) {
    floats_t padding = lanes_max(-span->box.low, span->box.high) * 5e-7f + 1e-3f;
    floats_t low = span->box.low - padding, high = span->box.high + padding;
    for (int axis = 0; axis < 3; axis++) {
        node->sides[axis][lane] = low[axis];
        node->sides[axis + 3][lane] = high[axis];
    }
    node->layers[lane] = (int32_t)span->layers;
    node->children[lane] = child;
}

static int32_t add_leaf(builder_t *builder, const span_t *span) {
    ARRAY_PUSH(&builder->leaves, (run_t){span->first, span->count});
    return ~(builder->leaves.count - 1);
}

static int32_t add_node(builder_t *builder, const span_t *whole, int depth) {
    assert(depth < BVH_DEPTH_LIMIT);
    int32_t number = builder->nodes.count;
    ARRAY_PUSH(&builder->nodes, (bvh_node_t){0});
    span_t spans[LANES] = {*whole};
    int count = divide(builder->items, spans, depth < HEURISTIC_DEPTH);
    for (int i = 0; i < count; i++) {
        int32_t child = spans[i].count > LANES ? add_node(builder, &spans[i], depth + 1)
                                               : add_leaf(builder, &spans[i]);
        set_lane(&builder->nodes.items[number], i, &spans[i], child);
    }
    return number;
}

static void set_vector(floats_t axes[3], int lane, vec3_t v) {
    axes[0][lane] = v.x;
    axes[1][lane] = v.y;
    axes[2][lane] = v.z;
}

static void fill_leaf(bvh_leaf_t *leaf, const item_t *items, run_t run, const triangle_t *all) {
    for (int lane = 0; lane < run.count; lane++) {
        int place = items[run.first + lane].place;
        const triangle_t *triangle = &all[place];
        for (int i = 0; i < 3; i++)
            set_vector(leaf->corners[i], lane, triangle->corners[i]);
        set_vector(leaf->normal, lane, normal_of(triangle));
        leaf->layers[lane] = (int32_t)triangle->surface.layers;
        leaf->tags[lane] = triangle->surface.tag;
        leaf->places[lane] = place;
    }
}

static void *alloc_on_line(arena_t *arena, size_t size) {
    char *block = arena_alloc(arena, size + BVH_CACHE_LINE);
    return block + -(uintptr_t)block % BVH_CACHE_LINE;
}

static const collision_t *finish(const builder_t *builder, const triangle_t *all, arena_t *arena) {
    bvh_node_t *nodes = alloc_on_line(arena, sizeof *nodes * (size_t)builder->nodes.count);
    for (int i = 0; i < builder->nodes.count; i++)
        nodes[i] = builder->nodes.items[i];
    bvh_leaf_t *leaves = alloc_on_line(arena, sizeof *leaves * (size_t)builder->leaves.count);
    for (int i = 0; i < builder->leaves.count; i++)
        fill_leaf(&leaves[i], builder->items, builder->leaves.items[i], all);
    return arena_copy(arena, &(collision_t){nodes, leaves}, sizeof(collision_t));
}

const collision_t *collision_build(const triangle_t *triangles, int count, arena_t *arena) {
    builder_t builder = {.items = memory_alloc(sizeof(item_t) * ((size_t)count + 1))};
    int kept = 0;
    for (int i = 0; i < count; i++)
        kept += make_item(&triangles[i], i, &builder.items[kept]);
    span_t whole = make_span(builder.items, 0, kept);
    add_node(&builder, &whole, 0);
    const collision_t *collision = finish(&builder, triangles, arena);
    free(builder.items);
    free(builder.nodes.items);
    free(builder.leaves.items);
    return collision;
}
