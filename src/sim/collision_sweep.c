// The distance from a moving segment to a triangle is convex in how far it has moved. Newton's
// method therefore closes on the first contact from before it, and cannot step over one.
//
// A capsule stops at the skin, but only for a triangle that it is heading well into. One that it
// would merely graze, such as the next of a floor that it slides along, lets it pass.
#include "sim/bvh.h"
#include "sim/precise.h"

enum { STEP_LIMIT = 32 };

#define GRAZE_GAP (COLLISION_SKIN / 2) // A path that stays this clear only grazes.
#define LOOK_AHEAD \
    1.0f              // Metres past the motion's end, so that a tiny one is judged by its heading.
#define SLACK 2e-4    // How much deeper than it starts an overlapping capsule's path may lead.
#define ARRIVED 1e-9  // Metres.
#define PARALLEL 1e-6 // The slope that rounding gives to a motion along a surface.

typedef struct {
    precise_t corners[3], normal;
} face_t;

// The nearest points of a segment and a triangle.
typedef struct {
    precise_t point;  // On the triangle.
    precise_t normal; // From there toward the segment.
    double distance;
} contact_t;

typedef struct {
    capsule_t capsule;
    vec3_t direction;
    float length;
    uint32_t layers;
    double graze;   // The distance from the capsule's core within which a triangle stops it.
    double closest; // The least such distance at the start.
    // The best hit so far.
    const bvh_leaf_t *leaf;
    int lane;
    double travel;
    contact_t contact;
} sweep_t;

static double unit_clamp(double value) {
    return value > 0 ? value < 1 ? value : 1 : 0;
}

// Whether the point lies in the prism that the face makes along its normal.
static bool is_over(const face_t *face, precise_t point) {
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        precise_t edge = precise_sub(face->corners[(i + 1) % 3], face->corners[i]);
        precise_t turn = precise_cross(edge, precise_sub(point, face->corners[i]));
        if (precise_dot(turn, face->normal) < 0)
            return false;
    }
    return true;
}

// The contact's normal is left at full length, and its distance squared.
static contact_t edge_contact(precise_t from, precise_t span, precise_t start, precise_t end) {
    precise_t edge = precise_sub(end, start), offset = precise_sub(from, start);
    double spans = precise_dot(span, span), edges = precise_dot(edge, edge);
    double both = precise_dot(span, edge), skew = spans * edges - both * both;
    double on_span = precise_dot(span, offset), on_edge = precise_dot(edge, offset);
    double s = skew > 0 ? unit_clamp((both * on_edge - on_span * edges) / skew) : 0;
    double t = unit_clamp((both * s + on_edge) / edges);
    s = spans > 0 ? unit_clamp((both * t - on_span) / spans) : 0;
    precise_t point = precise_along(start, edge, t);
    precise_t apart = precise_sub(precise_along(from, span, s), point);
    return (contact_t){point, apart, precise_dot(apart, apart)};
}

// `outward` serves as the normal where the segment touches an edge.
static contact_t rim_contact(const face_t *face, precise_t from, precise_t span,
                             precise_t outward) {
    contact_t best = {.distance = INFINITY};
    for (int i = 0; i < 3; i++) {
        contact_t contact = edge_contact(from, span, face->corners[i], face->corners[(i + 1) % 3]);
        if (contact.distance < best.distance)
            best = contact;
    }
    best.distance = sqrt(best.distance);
    best.normal = best.distance > ARRIVED ? precise_scale(best.normal, 1 / best.distance) : outward;
    return best;
}

// The segment's nearest point to the plane is also its nearest to the face, if it lies over it.
// Otherwise an edge is as near as anything.
static contact_t find_contact(const face_t *face, precise_t from, precise_t span) {
    double first = precise_dot(precise_sub(from, face->corners[0]), face->normal);
    double rise = precise_dot(span, face->normal);
    precise_t outward = precise_scale(face->normal, first + rise / 2 < 0 ? -1 : 1);
    double share = rise != 0 ? unit_clamp(-first / rise) : 0, height = first + rise * share;
    precise_t lowest = precise_along(from, span, share);
    if (is_over(face, lowest))
        return (contact_t){precise_along(lowest, face->normal, -height), outward, fabs(height)};
    return rim_contact(face, from, span, outward);
}

static contact_t contact_after(const sweep_t *sweep, const face_t *face, double travel) {
    precise_t from = precise_from(sweep->capsule.from);
    precise_t span = precise_sub(precise_from(sweep->capsule.to), from);
    return find_contact(face, precise_along(from, precise_from(sweep->direction), travel), span);
}

static double approach(const sweep_t *sweep, const contact_t *contact) {
    return -precise_dot(contact->normal, precise_from(sweep->direction));
}

// Moves `travel` and its `contact` on until the core is within `distance` of the face. Returns
// false if that does not happen by `limit`.
static bool advance(const sweep_t *sweep, const face_t *face, double distance, double limit,
                    double *travel, contact_t *contact) {
    for (int i = 0; i < STEP_LIMIT && contact->distance > distance + ARRIVED; i++) {
        double rate = approach(sweep, contact);
        if (rate <= 0)
            return false;
        *travel += (contact->distance - distance) / rate;
        if (*travel > limit)
            return false;
        *contact = contact_after(sweep, face, *travel);
    }
    return true;
}

// Of hits at one distance the closest comes first, so that a face beats its neighbour's edge.
static bool is_better(const sweep_t *sweep, double travel, double distance, int32_t place) {
    if (!sweep->leaf || travel != sweep->travel)
        return travel <= sweep->travel;
    if (distance != sweep->contact.distance)
        return distance < sweep->contact.distance;
    return place < sweep->leaf->places[sweep->lane];
}

static face_t face_of(const bvh_leaf_t *leaf, int lane) {
    face_t face;
    for (int i = 0; i < 3; i++)
        face.corners[i] = precise_from(bvh_vector(leaf->corners[i], lane));
    face.normal = precise_normal(face.corners[0], face.corners[1], face.corners[2]);
    return face;
}

// Over a face, its whole plane counts: else a floor would give way just short of each inner edge.
static bool only_grazes(const sweep_t *sweep, const face_t *face, double travel,
                        contact_t contact) {
    double rate = approach(sweep, &contact), limit = sweep->length + LOOK_AHEAD;
    if (rate < PARALLEL)
        return true;
    if (fabs(precise_dot(contact.normal, face->normal)) > 1 - ARRIVED)
        return contact.distance - rate * (limit - travel) > sweep->graze;
    return !advance(sweep, face, sweep->graze, limit, &travel, &contact);
}

static void meet_triangle(sweep_t *sweep, const bvh_leaf_t *leaf, int lane) {
    face_t face = face_of(leaf, lane);
    contact_t contact = contact_after(sweep, &face, 0);
    if (contact.distance < sweep->closest)
        sweep->closest = contact.distance;
    double travel = 0, skin = (double)sweep->capsule.radius + COLLISION_SKIN;
    if (!advance(sweep, &face, skin, sweep->travel, &travel, &contact) ||
        !is_better(sweep, travel, contact.distance, leaf->places[lane]) ||
        only_grazes(sweep, &face, travel, contact))
        return;
    sweep->leaf = leaf;
    sweep->lane = lane;
    sweep->travel = travel;
    sweep->contact = contact;
}

BVH_INLINE floats_t along_normals(const bvh_leaf_t *leaf, vec3_t v) {
    return leaf->normal[0] * v.x + leaf->normal[1] * v.y + leaf->normal[2] * v.z;
}

// The triangles whose planes the capsule comes near enough to be stopped: most are ruled out here.
BVH_INLINE unsigned near_planes(const sweep_t *sweep, const bvh_leaf_t *leaf) {
    const capsule_t *capsule = &sweep->capsule;
    floats_t from = leaf->normal[0] * (capsule->from.x - leaf->corners[0][0]) +
                    leaf->normal[1] * (capsule->from.y - leaf->corners[0][1]) +
                    leaf->normal[2] * (capsule->from.z - leaf->corners[0][2]);
    floats_t to = from + along_normals(leaf, vec3_sub(capsule->to, capsule->from));
    floats_t side = lanes_choose(from < 0, lanes_all(-1), lanes_all(1));
    floats_t gap = lanes_min(from * side, to * side) - capsule->radius;
    floats_t slope = lanes_min(along_normals(leaf, sweep->direction) * side, lanes_all(0));
    const float rounding = COLLISION_SKIN / 10;
    return lanes_bits((gap + slope * (float)sweep->travel < COLLISION_SKIN + rounding) &
                      (gap + slope * (sweep->length + LOOK_AHEAD) < GRAZE_GAP + rounding));
}

BVH_INLINE void search(const collision_t *collision, sweep_t *sweep) {
    floats_t from = lanes_from(sweep->capsule.from), to = lanes_from(sweep->capsule.to);
    float margin = sweep->capsule.radius + COLLISION_SKIN;
    bvh_path_t path = bvh_path(lanes_min(from, to) - margin, lanes_max(from, to) + margin,
                               sweep->direction, sweep->layers);
    sweep->leaf = NULL;
    sweep->travel = sweep->length;
    bvh_stack_t stack;
    bvh_start(&stack);
    const bvh_leaf_t *leaf;
    while ((leaf = bvh_next(collision, &path, (float)sweep->travel, &stack))) {
        unsigned near = near_planes(sweep, leaf) & bvh_in_layers(leaf->layers, sweep->layers);
        while (near)
            meet_triangle(sweep, leaf, lanes_take(&near));
    }
}

// A capsule that starts sunk into a floor must still slide along it, so for that one a graze is
// whatever comes no closer than it already is, down to half its radius.
static void search_sunk(const collision_t *collision, sweep_t *sweep) {
    double graze = sweep->closest - SLACK, least = sweep->capsule.radius / 2 + SLACK;
    sweep->graze = graze > least ? graze : least;
    search(collision, sweep);
}

bool collision_sweep(const collision_t *collision, capsule_t capsule, vec3_t motion,
                     uint32_t layers, hit_t *hit) {
    sweep_t sweep;
    sweep.length = vec3_length(motion);
    if (!(sweep.length > 0))
        return false;
    sweep.capsule = capsule;
    sweep.direction = vec3_scale(motion, 1 / sweep.length);
    sweep.layers = layers;
    sweep.graze = (double)capsule.radius + GRAZE_GAP;
    sweep.closest = INFINITY;
    search(collision, &sweep);
    if (sweep.leaf && sweep.closest - SLACK < sweep.graze)
        search_sunk(collision, &sweep);
    if (!sweep.leaf)
        return false;
    *hit = (hit_t){(float)sweep.travel, precise_round(sweep.contact.point),
                   precise_round(sweep.contact.normal), bvh_surface(sweep.leaf, sweep.lane)};
    return true;
}
