#include "games/sword/view/melon.h"

#include "scene/colour.h"
#include "scene/mesh.h"

enum { SIDES = 20, RINGS = 10, SEEDS = 16, EDGE_LIMIT = 100 };

#define WIDTH 1.04f // Its flats lie about where the rules have it.
#define LENGTH 1.24f
#define SEED_LIFT 0.012f
#define FLESH_GLOW 110 // A cut face is often turned from the sun.

// From the skin inward, each as far as that share of the radius.
static const struct {
    float inner;
    colour_t outside, inside;
} bands[] = {
    {0.94f, {RGB(0x1f6b2c), 1}, {RGB(0x58a83c), 1}},
    {0.85f, {RGB(0xc8e89c), 1}, {RGB(0xfff4dc), 1}},
    {0, {RGB(0xff6468), 1}, {RGB(0xe8203c), 1}},
};

// The rim of a cut, in no order. Each edge runs anticlockwise, seen from along the normal.
typedef struct {
    int count;
    vec3_t edges[EDGE_LIMIT][2];
} rim_t;

static vertex_t make_vertex(vec3_t place, vec3_t normal, colour_t colour, uint8_t glow) {
    normal = vec3_scale(normal, 127);
    vertex_t vertex = {
        place, {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z}, 255, .glow = glow};
    mesh_paint(&vertex, colour);
    return vertex;
}

static void add_triangle(melon_mesh_t *mesh, vertex_t a, vertex_t b, vertex_t c) {
    assert(mesh->count + 3 <= MELON_VERTEX_LIMIT);
    mesh->vertices[mesh->count++] = a;
    mesh->vertices[mesh->count++] = b;
    mesh->vertices[mesh->count++] = c;
}

// Every other ring is turned a little, which makes the stripes zigzag.
static vertex_t skin_at(int side, int ring, colour_t colour) {
    float down = PI * (float)ring / RINGS, radius = ring % RINGS ? sinf(down) : 0;
    float round = TAU * ((float)(side % SIDES) + 0.35f * (float)(ring % 2)) / SIDES;
    vec3_t normal = {radius * cosf(round), cosf(down), radius * sinf(round)};
    vec3_t place = {WIDTH * normal.x, LENGTH * normal.y, WIDTH * normal.z};
    return make_vertex(place, normal, radius > 0 ? colour : COLOUR(0xa8b850, 1), 40);
}

void melon_make(melon_mesh_t *melon) {
    melon->count = 0;
    for (int side = 0; side < SIDES; side++) {
        colour_t colour = side % 2 ? COLOUR(0x1c6a2e, 1) : COLOUR(0x7cc848, 1);
        for (int ring = 0; ring < RINGS; ring++) {
            vertex_t a = skin_at(side, ring, colour), b = skin_at(side + 1, ring, colour);
            vertex_t c = skin_at(side + 1, ring + 1, colour), d = skin_at(side, ring + 1, colour);
            if (ring > 0)
                add_triangle(melon, a, b, c);
            if (ring + 1 < RINGS)
                add_triangle(melon, a, c, d);
        }
    }
    melon->solid_count = melon->count;
}

// It always works from the lower end, so that both triangles of an edge find the very same point.
static vertex_t crossing(vertex_t a, float a_height, vertex_t b, float b_height) {
    vertex_t low = a_height < 0 ? a : b, high = a_height < 0 ? b : a;
    float depth = -minf(a_height, b_height), t = depth / (depth + maxf(a_height, b_height));
    if (t == 1)
        return high;
    low.position = vec3_lerp(low.position, high.position, t);
    for (int i = 0; i < 3; i++) {
        low.normal[i] = (int8_t)lerpf(low.normal[i], high.normal[i], t);
        low.colour[i] = (uint8_t)lerpf(low.colour[i], high.colour[i], t);
    }
    return low;
}

static void split_triangle(const vertex_t *corners, const float *heights, melon_mesh_t halves[2],
                           rim_t *rim) {
    bool above[] = {heights[0] >= 0, heights[1] >= 0, heights[2] >= 0};
    if (above[0] == above[1] && above[1] == above[2]) {
        add_triangle(&halves[above[0]], corners[0], corners[1], corners[2]);
        return;
    }
    int lone = above[0] == above[1] ? 2 : above[0] == above[2] ? 1 : 0;
    int next = (lone + 1) % 3, last = (lone + 2) % 3;
    vertex_t out = crossing(corners[lone], heights[lone], corners[next], heights[next]);
    vertex_t back = crossing(corners[lone], heights[lone], corners[last], heights[last]);
    add_triangle(&halves[above[lone]], corners[lone], out, back);
    add_triangle(&halves[above[next]], out, corners[next], corners[last]);
    add_triangle(&halves[above[next]], out, corners[last], back);
    assert(rim->count < EDGE_LIMIT);
    rim->edges[rim->count][!above[lone]] = out.position;
    rim->edges[rim->count++][above[lone]] = back.position;
}

// The face that a cut leaves on both halves.
typedef struct {
    melon_mesh_t *halves;
    vec3_t normal, middle;
    float height; // Of the plane, as a share of the melon's extent that way.
} face_t;

static void add_to_faces(const face_t *face, const vec3_t places[3], const colour_t colours[3],
                         float lift) {
    for (int half = 0; half < 2; half++) {
        vec3_t normal = vec3_scale(face->normal, half ? -1 : 1);
        vertex_t corners[3];
        for (int i = 0; i < 3; i++)
            corners[i] =
                make_vertex(vec3_along(places[i], normal, lift), normal, colours[i], FLESH_GLOW);
        add_triangle(&face->halves[half], corners[0], corners[1 + half], corners[2 - half]);
    }
}

// The share of the face's radius that lies within a share of the melon's. A cut near the skin is
// mostly rind.
static float share_of_face(const face_t *face, float depth) {
    float height = face->height * face->height;
    return sqrtf(maxf(depth * depth - height, 0) / maxf(1 - height, 1e-6f));
}

static void add_wedge(const face_t *face, const vec3_t edge[2]) {
    vec3_t a = edge[0], b = edge[1];
    for (int band = 0; band < COUNT_OF(bands); band++) {
        colour_t outside = bands[band].outside, inside = bands[band].inside;
        float share = share_of_face(face, bands[band].inner);
        vec3_t c = vec3_lerp(face->middle, edge[1], share),
               d = vec3_lerp(face->middle, edge[0], share);
        add_to_faces(face, (vec3_t[]){a, b, c}, (colour_t[]){outside, outside, inside}, 0);
        if (share == 0)
            return;
        add_to_faces(face, (vec3_t[]){a, c, d}, (colour_t[]){outside, inside, inside}, 0);
        a = d, b = c;
    }
}

// Drops in two rings, with their points to the middle.
static void add_seeds(const face_t *face) {
    const colour_t dark = COLOUR(0x1c0e0c, 1), colours[] = {dark, dark, dark};
    float room = share_of_face(face, 0.85f) * sqrtf(maxf(1 - face->height * face->height, 0));
    for (int i = 0; i < SEEDS && room > 0.35f; i++) {
        quat_t turn =
            quat_from_axis(face->normal, TAU * ((float)i + 0.3f * sinf(5.0f * i)) / SEEDS);
        vec3_t out = quat_rotate(turn, vec3_perpendicular(face->normal));
        vec3_t side = vec3_scale(vec3_cross(face->normal, out), 0.045f);
        vec3_t at = vec3_along(face->middle, out, room * (i % 2 ? 0.7f : 0.46f));
        vec3_t left = vec3_add(at, side), right = vec3_sub(at, side);
        add_to_faces(face, (vec3_t[]){vec3_along(at, out, -0.12f), right, left}, colours,
                     SEED_LIFT);
        add_to_faces(face, (vec3_t[]){vec3_along(at, out, 0.05f), left, right}, colours, SEED_LIFT);
    }
}

void melon_slice(const melon_mesh_t *melon, vec3_t normal, float offset, melon_mesh_t halves[2]) {
    rim_t rim = {0};
    halves[0].count = halves[1].count = 0;
    for (const vertex_t *corners = melon->vertices; corners < melon->vertices + melon->count;
         corners += 3) {
        float heights[3];
        for (int i = 0; i < 3; i++)
            heights[i] = vec3_dot(corners[i].position, normal) - offset;
        split_triangle(corners, heights, halves, &rim);
    }
    vec3_t stretched = {WIDTH * normal.x, LENGTH * normal.y, WIDTH * normal.z};
    float extent = vec3_length(stretched);
    face_t face = {halves, normal, rim.edges[0][0], offset / extent};
    // Weighted by length, since the rim's edges are uneven.
    float length = 1e-12f;
    for (int i = 0; i < rim.count; i++) {
        float part = vec3_distance(rim.edges[i][0], rim.edges[i][1]);
        length += part;
        face.middle = vec3_lerp(face.middle, vec3_lerp(rim.edges[i][0], rim.edges[i][1], 0.5f),
                                part / length);
    }
    for (int i = 0; i < rim.count; i++)
        add_wedge(&face, rim.edges[i]);
    for (int half = 0; half < 2; half++)
        halves[half].solid_count = halves[half].count;
    if (rim.count > 0)
        add_seeds(&face);
}
