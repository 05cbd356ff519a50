#include "scene/shape.h"

#include "scene/colour.h"

typedef struct {
    vec3_t centre, axis;
    float radius, flutes, droop;
    float turn;
    colour_t colour;
} ring_t;

// Joins rings, one after another, into a skin.
typedef struct {
    patch_t *patch;
    int sides;
    uint64_t seed;
    float mottle;
    vec3_t across; // Carried from ring to ring, so that a bend doesn't twist the skin.
    int previous, previous_count; // The last ring's points.
} skin_t;

static int scaled(int count, float detail, int fewest) {
    return clampi(maths_round(count * detail), fewest, count > fewest ? count : fewest);
}

static vec3_t stretch(vec3_t v, vec3_t size) {
    return (vec3_t){v.x * size.x, v.y * size.y, v.z * size.z};
}

static vec3_t size_of(const part_t *part) {
    return part->size.x > 0 ? part->size : (vec3_t){1, 1, 1};
}

static void add_point(patch_t *patch, vec3_t position, colour_t colour) {
    ARRAY_PUSH(&patch->points, (patch_point_t){position, .colour = colour});
}

static void add_triangle(patch_t *patch, int a, int b, int c) {
    if (a == b || b == c || c == a)
        return;
    ARRAY_PUSH(&patch->indices, (uint32_t)a);
    ARRAY_PUSH(&patch->indices, (uint32_t)b);
    ARRAY_PUSH(&patch->indices, (uint32_t)c);
}

static void add_quad(patch_t *patch, int a, int b, int c, int d) {
    add_triangle(patch, a, b, d);
    add_triangle(patch, b, c, d);
}

// Every ring draws the same numbers, so that ridges and streaks run the whole length.
static void add_ring_points(skin_t *skin, ring_t ring) {
    vec3_t sideways = vec3_cross(ring.axis, skin->across);
    random_t random = {skin->seed};
    for (int i = 0; i < skin->sides; i++) {
        float slip = random_between(&random, -0.3f, 0.3f) * (ring.flutes > 0);
        float cut = i % 2 ? random_between(&random, 0.7f, 1) : random_between(&random, -0.2f, 0.3f);
        float streak = 1 + skin->mottle * random_between(&random, -1, 1);
        float angle = ring.turn + (i + slip) * TAU / skin->sides;
        vec3_t out = vec3_along(vec3_scale(skin->across, cosf(angle)), sideways, sinf(angle));
        float crevice = ring.flutes > 0 && i % 2 ? 0.7f : 1;
        vec3_t centre = vec3_along(ring.centre, ring.axis, -ring.droop * (1 - cut));
        add_point(skin->patch, vec3_along(centre, out, ring.radius * (1 - ring.flutes * cut)),
                  colour_shade(ring.colour, streak * crevice));
    }
}

static void add_ring(skin_t *skin, ring_t ring) {
    int first = skin->patch->points.count, count = ring.radius > 0 ? skin->sides : 1;
    skin->across = vec3_unit(vec3_reject(skin->across, ring.axis));
    if (vec3_dot(skin->across, skin->across) == 0)
        skin->across = vec3_perpendicular(ring.axis);
    if (count == 1)
        add_point(skin->patch, ring.centre, ring.colour);
    else
        add_ring_points(skin, ring);
    for (int i = 0; skin->previous_count && i < skin->sides; i++) {
        int next = (i + 1) % skin->sides;
        add_quad(skin->patch, skin->previous + i % skin->previous_count,
                 skin->previous + next % skin->previous_count, first + next % count,
                 first + i % count);
    }
    skin->previous = first;
    skin->previous_count = count;
}

static skin_t start_skin(patch_t *patch, const part_t *part, float detail, random_t *random) {
    int full = part->sides ? part->sides : 8, sides = scaled(full, detail, 3);
    // Flutes come in pairs of sides.
    if (full % 2 == 0 && sides > 4)
        sides += sides % 2;
    return (skin_t){patch, sides, random_next(random), part->mottle, .across = {0, 0, 1}};
}

static ring_t ring_at(const part_t *part, int index) {
    const path_point_t *path = part->path.items, *point = &path[index];
    int last = part->path.count - 1;
    vec3_t axis = vec3_unit(
        vec3_sub(path[clampi(index + 1, 0, last)].at, path[clampi(index - 1, 0, last)].at));
    if (part->shape == PART_LATHE || vec3_dot(axis, axis) == 0)
        axis = VEC3_UP;
    return (ring_t){point->at,
                    axis,
                    point->radius,
                    point->flutes,
                    point->droop,
                    part->twist * DEGREE * index / last,
                    point->colour.a > 0 ? point->colour : part->colour};
}

static ring_t ring_between(ring_t a, ring_t b, float t) {
    vec3_t axis = vec3_unit(vec3_lerp(a.axis, b.axis, t));
    return (ring_t){vec3_lerp(a.centre, b.centre, t),  vec3_dot(axis, axis) > 0 ? axis : b.axis,
                    lerpf(a.radius, b.radius, t),      lerpf(a.flutes, b.flutes, t),
                    lerpf(a.droop, b.droop, t),        lerpf(a.turn, b.turn, t),
                    colour_lerp(a.colour, b.colour, t)};
}

// Between the points at `from` and `to` of the path.
static ring_t ring_curved(const part_t *part, int from, int to, float t) {
    const path_point_t *path = part->path.items, *before = &path[from - (from > 0)];
    const path_point_t *after = &path[to + (to < part->path.count - 1)];
    ring_t ring = ring_between(ring_at(part, from), ring_at(part, to), t);
    if (!part->curved)
        return ring;
    ring.centre = vec3_spline(before->at, path[from].at, path[to].at, after->at, t);
    vec3_t girth = vec3_spline((vec3_t){before->radius}, (vec3_t){path[from].radius},
                               (vec3_t){path[to].radius}, (vec3_t){after->radius}, t);
    ring.radius = maxf(girth.x, ring.radius / 2);
    return ring;
}

static void add_cap(skin_t *skin, const part_t *part, ring_t ring) {
    ring.radius = 0;
    if (part->capped)
        add_ring(skin, ring);
}

static void make_sweep(patch_t *patch, const part_t *part, float detail, random_t *random) {
    skin_t skin = start_skin(patch, part, detail, random);
    int cuts = scaled(part->rings, detail, 1);
    int from = 0;
    add_cap(&skin, part, ring_at(part, from));
    add_ring(&skin, ring_at(part, from));
    for (int i = 1; i < part->path.count; i++) {
        if (detail < part->path.items[i].least && i < part->path.count - 1)
            continue;
        for (int cut = 1; cut < cuts; cut++)
            add_ring(&skin, ring_curved(part, from, i, (float)cut / cuts));
        add_ring(&skin, ring_at(part, i));
        from = i;
    }
    add_cap(&skin, part, ring_at(part, from));
}

static void make_blob(patch_t *patch, const part_t *part, float detail, random_t *random) {
    skin_t skin = start_skin(patch, part, detail, random);
    int bands = part->rings ? scaled(part->rings, detail, 2) : (skin.sides + 1) / 2;
    for (int i = 0; i <= bands; i++) {
        float latitude = PI * i / bands, radius = i % bands ? sinf(latitude) / 2 : 0;
        // Half a side's turn at each ring gives even triangles instead of quads.
        add_ring(&skin, (ring_t){{0, -cosf(latitude) / 2, 0},
                                 VEC3_UP,
                                 radius,
                                 .turn = i * PI / skin.sides,
                                 .colour = part->colour});
    }
}

static void make_box(patch_t *patch, const part_t *part) {
    static const int faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    for (int i = 0; i < 8; i++)
        add_point(patch, (vec3_t){(i & 1) - 0.5f, (i >> 1 & 1) - 0.5f, (i >> 2) - 0.5f},
                  part->colour);
    for (int i = 0; i < 6; i++)
        add_quad(patch, faces[i][0], faces[i][1], faces[i][2], faces[i][3]);
}

static void make_sheet(patch_t *patch, const part_t *part, float detail) {
    int columns = scaled(part->sides, detail, 1), rows = scaled(part->rings, detail, 1);
    for (int row = 0; row <= rows; row++)
        for (int column = 0; column <= columns; column++) {
            int here = patch->points.count, behind = here - columns - 1;
            add_point(patch, (vec3_t){(float)column / columns - 0.5f, 0, (float)row / rows - 0.5f},
                      part->colour);
            if (row && column)
                add_quad(patch, behind - 1, here - 1, here, behind);
        }
}

// A leaf has one side, which faces roughly outward: the other would seldom be seen.
static void add_leaf(patch_t *patch, const part_t *part, float length, random_t *random) {
    vec3_t size = size_of(part), out = vec3_unit(random_in_ball(random));
    vec3_t middle = vec3_scale(stretch(out, size), random_between(random, 0.38f, 0.48f));
    vec3_t facing = vec3_unit(vec3_along(vec3_scale(out, 0.55f), random_in_ball(random), 1));
    vec3_t aim = vec3_along(vec3_flat(out), random_in_ball(random), 0.8f);
    vec3_t along = vec3_unit(vec3_reject(vec3_along(aim, VEC3_UP, -0.45f), facing));
    vec3_t across = vec3_cross(facing, along);
    length *= random_between(random, 0.7f, 1.3f);
    colour_t colour = colour_shade(part->colour, 1 + part->mottle * random_between(random, -1, 1));
    int first = patch->points.count;
    add_point(patch, vec3_along(middle, along, -0.5f * length), colour_shade(colour, 0.8f));
    add_point(patch, vec3_along(middle, across, -0.3f * length), colour);
    add_point(patch, vec3_along(middle, along, 0.6f * length), colour_shade(colour, 1.08f));
    add_point(patch, vec3_along(middle, across, 0.3f * length), colour);
    add_quad(patch, first, first + 1, first + 2, first + 3);
}

// Fewer leaves are larger, so that the mass keeps its outline.
static void make_leaves(patch_t *patch, const part_t *part, float detail, random_t *random) {
    int count = scaled(part->leaves, detail * detail, 1);
    float length = part->leaf / powf(detail, 0.5f);
    for (int i = 0; i < count; i++)
        add_leaf(patch, part, length, random);
}

void shape_make(patch_t *patch, const part_t *part, float detail, random_t *random) {
    patch->points.count = patch->indices.count = 0;
    if (part->shape == PART_LEAVES) {
        make_leaves(patch, part, detail, random);
        return;
    }
    if (part->shape == PART_BOX)
        make_box(patch, part);
    else if (part->shape == PART_BLOB)
        make_blob(patch, part, detail, random);
    else if (part->shape == PART_SHEET)
        make_sheet(patch, part, detail);
    else
        make_sweep(patch, part, detail, random);
    for (int i = 0; i < patch->points.count; i++)
        patch->points.items[i].position = stretch(patch->points.items[i].position, size_of(part));
}

double shape_triangle_bound(const part_t *part) {
    double sides = part->sides ? maxf(part->sides, 3) : 8, rings = maxf(part->rings, 1);
    switch (part->shape) {
    case PART_LEAVES:
        return 2 * maxf(part->leaves, 1);
    case PART_BOX:
        return 12;
    case PART_BLOB:
        return 2 * sides * (part->rings ? rings : sides / 2);
    case PART_SHEET:
        return 2 * sides * rings;
    default:
        return 2 * sides * ((part->path.count - 1) * rings + 1);
    }
}
