#include "sim/space.h"

void space_begin(space_t *space, const collision_t *fixed) {
    space->count = 0;
    space_add(space, (piece_t){fixed});
}

void space_add(space_t *space, piece_t piece) {
    assert(space->count < SPACE_LIMIT);
    space->pieces[space->count++] = piece;
}

static inline vec3_t turned(vec3_t vector, float turn) {
    return turn == 0 ? vector : quat_rotate(quat_from_axis(VEC3_UP, turn), vector);
}

static inline vec3_t as_built(const piece_t *piece, vec3_t place) {
    return turned(vec3_sub(place, piece->offset), -piece->turn);
}

// Returns true, as there is then a hit.
static bool keep_nearer(hit_t *kept, bool any, hit_t hit, const piece_t *piece) {
    hit.point = vec3_add(turned(hit.point, piece->turn), piece->offset);
    hit.normal = turned(hit.normal, piece->turn);
    if (!any || hit.distance < kept->distance)
        *kept = hit;
    return true;
}

bool space_ray(const space_t *space, vec3_t origin, vec3_t direction, float reach, uint32_t layers,
               hit_t *hit) {
    bool any = false;
    for (int i = 0; i < space->count; i++) {
        const piece_t *piece = &space->pieces[i];
        hit_t own;
        if (collision_ray(piece->collision, as_built(piece, origin),
                          turned(direction, -piece->turn), reach, layers, &own))
            any = keep_nearer(hit, any, own, piece);
    }
    return any;
}

bool space_sweep(const space_t *space, capsule_t capsule, vec3_t motion, uint32_t layers,
                 hit_t *hit) {
    bool any = false;
    for (int i = 0; i < space->count; i++) {
        const piece_t *piece = &space->pieces[i];
        capsule_t moved = {as_built(piece, capsule.from), as_built(piece, capsule.to),
                           capsule.radius};
        hit_t own;
        if (collision_sweep(piece->collision, moved, turned(motion, -piece->turn), layers, &own))
            any = keep_nearer(hit, any, own, piece);
    }
    return any;
}
