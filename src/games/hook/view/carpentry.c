#include "games/hook/view/carpentry.h"

#include "core/noise.h"

#include <stdlib.h>

#define PLANK COLOUR(0xa9825f, 1)
#define BLEACHED COLOUR(0x9c8b7c, 1)
#define BEAM COLOUR(0x4d352a, 1)
#define LOG COLOUR(0x6e5040, 1)
#define BARK COLOUR(0xc08858, 1)
#define CLOTH COLOUR(0xd22a2e, 1)
#define HEWN COLOUR(0xc29a6c, 1)
#define STONE COLOUR(0xa8a4a6, 1)
#define SANDSTONE COLOUR(0xb8a48c, 1)
#define MOSS COLOUR(0x557a38, 1)
#define YOUNG_MOSS COLOUR(0x9cb850, 1)
#define HEMP COLOUR(0xcdb482, 1)

typedef struct {
    mesh_builder_t builder;
    random_t random;
    float width, length; // A palisade's length is its height.
} bench_t;

static void add(bench_t *bench, part_t part) {
    mesh_add(&bench->builder, &part, random_next(&bench->random));
}

static void add_box(bench_t *bench, vec3_t at, vec3_t size, colour_t colour) {
    add(bench, (part_t){PART_BOX, .at = at, .size = size, .colour = colour,
                        .under = colour_shade(colour, 0.6f)});
}

// Boards have a vertex every pace or two, to carry the shadows that are baked on them.
static void add_board(bench_t *bench, float from, float to, float z, float breadth) {
    colour_t colour = colour_lerp(PLANK, BLEACHED, random_between(&bench->random, 0, 0.7f));
    colour = colour_shade(colour, random_between(&bench->random, 0.84f, 1.08f));
    float gap = bench->builder.detail == 1 ? 0.04f : 0;
    add(bench,
        (part_t){PART_SHEET, .at = {(from + to) / 2, 0, z},
                 .size = {maxf(to - from - gap, 0.01f), 1, breadth - gap},
                 .sides = clampi(maths_round((to - from) / 1.5f), 1, 7), .shading = SHADING_SMOOTH,
                 .colour = colour, .mottle = 0.1f, .grain = 0.7f});
}

static void add_planks(bench_t *bench) {
    int rows = clampi(maths_round(bench->length / 0.6f), 2, 48);
    float breadth = bench->length / rows, half = bench->width / 2;
    for (int row = 0; row < rows; row++) {
        float z = (row + 0.5f) * breadth - bench->length / 2;
        float joint = half * (row % 3 - 1) * random_between(&bench->random, 0.3f, 0.5f);
        add_board(bench, -half - random_between(&bench->random, 0, 0.22f), joint, z, breadth);
        add_board(bench, joint, half + random_between(&bench->random, 0, 0.22f), z, breadth);
    }
}

// Feet keep the middle clean, while damp darkens the edges and moss creeps in from them.
static void weather(bench_t *bench) {
    for (int i = 0; i < bench->builder.vertices.count; i++) {
        vertex_t *vertex = &bench->builder.vertices.items[i];
        vec3_t at = vertex->position;
        float inside = minf(bench->width / 2 - fabsf(at.x), bench->length / 2 - fabsf(at.z));
        float damp = smoothstep(2.6f, -0.6f, inside + 1.8f * noise_at(vec3_scale(at, 0.4f), 3));
        vertex->colour[0] = (uint8_t)(vertex->colour[0] * (1 - 0.42f * damp));
        vertex->colour[1] = (uint8_t)(vertex->colour[1] * (1 - 0.3f * damp));
        vertex->colour[2] = (uint8_t)(vertex->colour[2] * (1 - 0.36f * damp));
    }
}

static bool is_far(const bench_t *bench) {
    return bench->builder.detail < 0.2f;
}

static void add_plain_top(bench_t *bench, colour_t colour) {
    add(bench, (part_t){PART_SHEET, .size = {bench->width, 1, bench->length}, .sides = 24,
                        .rings = 24, .shading = SHADING_SMOOTH, .colour = colour});
}

// The body of a deck, and the beams that carry it and its posts.
static void add_bed(bench_t *bench, colour_t colour) {
    float width = bench->width, length = bench->length, depth = HOOK_DECK_THICKNESS;
    float sunk = is_far(bench) ? 0.15f : 0.04f;
    add_box(bench, (vec3_t){0, -(depth + sunk) / 2, 0}, (vec3_t){width, depth - sunk, length},
            colour);
    for (int side = -1; side <= 1; side += 2) {
        add_box(bench, (vec3_t){side * width * 0.36f, -depth - 0.15f, 0},
                (vec3_t){0.55f, 0.6f, length + 0.9f}, colour);
        add_box(bench, (vec3_t){0, -0.4f, side * length / 2}, (vec3_t){width + 1.5f, 0.5f, 0.4f},
                colour);
    }
}

static void add_deck(bench_t *bench) {
    if (is_far(bench))
        add_plain_top(bench, colour_lerp(PLANK, BLEACHED, 0.4f));
    else
        add_planks(bench);
    weather(bench);
    add_bed(bench, LOG);
}

static void add_flagstone(bench_t *bench, float from, float to, float z, float breadth) {
    colour_t colour = colour_lerp(STONE, SANDSTONE, random_between(&bench->random, -0.2f, 0.8f));
    add(bench,
        (part_t){PART_SHEET, .at = {(from + to) / 2, 0, z},
                 .size = {maxf(to - from - 0.08f, 0.01f), 1, breadth - 0.08f}, .sides = 2,
                 .rings = 2, .shading = SHADING_SMOOTH, .mottle = 0.14f, .grain = 0.6f,
                 .colour = colour_shade(colour, random_between(&bench->random, 0.8f, 1.1f))});
}

// In courses, with their joints staggered.
static void add_flagstones(bench_t *bench) {
    int rows = clampi(maths_round(bench->length / 1.4f), 1, 20);
    float breadth = bench->length / rows, half = bench->width / 2, usual = maxf(2, half / 8);
    for (int row = 0; row < rows; row++) {
        float from = -half;
        while (from < half) {
            float to = from + usual * random_between(&bench->random, 0.55f, 1.3f);
            to = to > half - 0.6f ? half : to;
            add_flagstone(bench, from, to, (row + 0.5f) * breadth - bench->length / 2, breadth);
            from = to;
        }
    }
}

// Lays copies of `part` along each edge, about `pitch` apart.
static void add_edging(bench_t *bench, part_t part, float pitch) {
    for (int edge = 0; edge < 4; edge++) {
        float span = edge % 2 ? bench->length : bench->width;
        float out = (edge % 2 ? bench->width : bench->length) / 2;
        int count = clampi(maths_round(span / pitch), 1, 16);
        quat_t turn = quat_from_angles(edge * PI / 2, 0);
        part_t row = part;
        row.at = quat_rotate(turn, (vec3_t){(span / count - span) / 2, part.at.y, out + part.at.z});
        row.turn.y = edge * 90.0f;
        row.size.x *= span / count;
        row.repeat.count = count;
        row.repeat.step = quat_rotate(turn, (vec3_t){span / count, 0, 0});
        add(bench, row);
    }
}

static void add_terrace(bench_t *bench) {
    if (is_far(bench))
        add_plain_top(bench, STONE);
    else
        add_flagstones(bench);
    weather(bench);
    add_bed(bench, colour_shade(STONE, 0.7f));
    add_edging(bench,
               (part_t){PART_BOX, .at = {0, -0.62f, -0.15f}, .size = {0.94f, 1.05f, 0.7f},
                        .colour = STONE, .under = colour_shade(STONE, 0.6f), .mottle = 0.25f,
                        .noise = 0.05f, .least = 0.2f},
               2.4f);
}

// Moss lies in patches over old boards, and spills over the edges in cushions.
static void add_lawn(bench_t *bench) {
    add(bench, (part_t){PART_SHEET, .size = {bench->width, 1, bench->length}, .sides = 32,
                        .rings = 32, .shading = SHADING_SMOOTH, .colour = MOSS});
    for (int i = 0; i < bench->builder.vertices.count; i++) {
        vertex_t *vertex = &bench->builder.vertices.items[i];
        float young = 0.45f + 0.6f * noise_at(vec3_scale(vertex->position, 0.3f), 5) +
                      0.45f * noise_at(vec3_scale(vertex->position, 1.7f), 6);
        mesh_paint(vertex, colour_lerp(MOSS, YOUNG_MOSS, young));
    }
    weather(bench);
    add_bed(bench, BEAM);
    add_edging(bench,
               (part_t){PART_BLOB, .at = {0, -0.42f, -0.1f}, .size = {1.5f, 1.05f, 1.3f},
                        .sides = 6, .shading = SHADING_SMOOTH, .colour = MOSS,
                        .under = colour_shade(MOSS, 0.5f), .mottle = 0.25f, .least = 0.2f,
                        .repeat = {.scatter = {0.15f, 0.1f, 0.15f}, .vary = 0.25f}},
               1.8f);
}

static void add_log(bench_t *bench, float x, float radius) {
    float top = bench->length / 2 + random_between(&bench->random, -0.5f, 0.3f);
    float foot = -bench->length / 2 - random_between(&bench->random, -0.2f, 0.6f);
    float lean = random_between(&bench->random, -0.12f, 0.12f);
    colour_t bark = colour_shade(BARK, random_between(&bench->random, 0.72f, 1.12f));
    path_point_t path[] = {{{0, foot - radius, 0}, 0, .colour = HEWN},
                           {{0, foot, 0}, radius, .colour = colour_shade(bark, 0.6f)},
                           {{lean, foot * 0.3f, lean}, radius, .colour = bark, .least = 0.95f},
                           {{-lean, top * 0.4f, -lean}, radius, .colour = bark, .least = 1},
                           {{0, top - radius, 0}, radius, .colour = bark},
                           {{0, top + 1.4f * radius, 0}, 0, .colour = HEWN}};
    add(bench, (part_t){PART_LATHE, .at = {x, 0, 0}, .turn = {0, 90, 0},
                        .size = {minf(HOOK_WALL_THICKNESS / 2 / radius, 1), 1, 1},
                        .path = {path, COUNT_OF(path)}, .sides = bench->builder.detail == 1 ? 6 : 4,
                        .shading = SHADING_SMOOTH, .mottle = 0.1f});
}

// Little light gets in between logs.
static void darken_chinks(bench_t *bench) {
    for (int i = 0; i < bench->builder.vertices.count; i++) {
        vertex_t *vertex = &bench->builder.vertices.items[i];
        bool chink = fabsf(vertex->position.z) < 0.25f && abs(vertex->normal[0]) > 100;
        for (int channel = 0; chink && channel < 3; channel++)
            vertex->colour[channel] = (uint8_t)(vertex->colour[channel] * 0.35f);
    }
}

// A long banner with a pale diamond. It passes through the logs, and so shows on both faces.
static void add_banner(bench_t *bench, float x) {
    float top = bench->length * 0.42f,
          drop = bench->length * random_between(&bench->random, 0.45f, 0.6f);
    float width = minf(bench->width / 5, 3), depth = HOOK_WALL_THICKNESS + 0.75f;
    add(bench, (part_t){PART_BOX, .at = {x, top - drop / 2, 0}, .size = {width, drop, depth},
                        .colour = CLOTH, .under = colour_shade(CLOTH, 0.8f), .glow = 0.17f});
    add(bench, (part_t){PART_BOX, .at = {x, top - drop, 0}, .turn = {0, 0, 45},
                        .size = {width * 0.707f, width * 0.707f, depth},
                        .colour = colour_shade(CLOTH, 0.8f), .glow = 0.17f});
    add(bench, (part_t){PART_BOX, .at = {x, top - drop * 0.8f, 0}, .turn = {0, 0, 45},
                        .size = {width * 0.4f, width * 0.4f, depth + 0.2f},
                        .colour = COLOUR(0xefe4d2, 1), .glow = 0.17f});
}

// A rail on each face, and the rope that binds the logs between them.
static void add_rails(bench_t *bench, float y, int logs) {
    float pitch = 2 * bench->width / logs,
          tilt = random_between(&bench->random, -8, 8) / bench->width;
    add(bench, (part_t){PART_BOX, .at = {0, y, 0}, .turn = {0, 0, tilt},
                        .size = {bench->width + 0.8f, 0.6f, HOOK_WALL_THICKNESS + 0.5f},
                        .colour = BEAM, .under = colour_shade(BEAM, 0.6f)});
    add(bench, (part_t){PART_BOX, .at = {pitch / 2 - bench->width / 2, y, 0}, .turn = {0, 0, 24},
                        .size = {0.3f, 1.15f, HOOK_WALL_THICKNESS + 0.62f}, .colour = HEMP,
                        .under = colour_shade(HEMP, 0.7f), .least = 0.95f,
                        .repeat = {logs / 2, {pitch, 0, 0}, .wobble = {0, 0, 14}}});
}

static void add_palisade(bench_t *bench) {
    int logs = clampi(maths_round(bench->width / 1.5f), 2, 40);
    for (int i = 0; i < logs; i++)
        add_log(bench, ((i + 0.5f) / logs - 0.5f) * bench->width, 0.58f * bench->width / logs);
    darken_chinks(bench);
    int banners = clampi(maths_round(bench->width / 22), 0, 3);
    for (int i = 0; i < banners; i++)
        add_banner(bench, ((i + 0.5f) / banners - 0.5f) * bench->width);
    int rails = clampi(maths_round(bench->length / 13), 2, 4);
    for (int i = 0; i < rails; i++)
        add_rails(bench, ((i + 0.5f) / rails - 0.5f) * bench->length, logs);
}

static model_t build(void (*make)(bench_t *), bench_t blank, const lod_recipe_t *lods, int count,
                     arena_t *arena) {
    model_t model = {.lod_count = count};
    for (int i = 0; i < count; i++) {
        bench_t bench = blank;
        bench.builder.detail = lods[i].detail;
        make(&bench);
        model.lods[i] = (lod_t){mesh_finish(&bench.builder, arena), lods[i].reach};
    }
    return model;
}

static model_t build_floor(void (*make)(bench_t *), float near, bench_t blank, arena_t *arena) {
    lod_recipe_t lods[] = {{near, 1}, {110, 0.35f}, {2000, 0.15f}};
    return build(make, blank, lods, COUNT_OF(lods), arena);
}

model_t carpentry_deck(float width, float length, uint64_t seed, arena_t *arena) {
    return build_floor(add_deck, 10, (bench_t){.random = {seed}, width, length}, arena);
}

model_t carpentry_terrace(float width, float length, uint64_t seed, arena_t *arena) {
    return build_floor(add_terrace, 20, (bench_t){.random = {seed}, width, length}, arena);
}

model_t carpentry_lawn(float width, float length, uint64_t seed, arena_t *arena) {
    return build_floor(add_lawn, 35, (bench_t){.random = {seed}, width, length}, arena);
}

model_t carpentry_palisade(float width, float height, uint64_t seed, arena_t *arena) {
    static const lod_recipe_t lods[] = {{18, 1}, {60, 0.99f}, {2000, 0.9f}};
    return build(add_palisade, (bench_t){.random = {seed}, width, height}, lods, COUNT_OF(lods),
                 arena);
}
