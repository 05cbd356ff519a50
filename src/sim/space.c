#include "sim/space.h"

void space_begin(space_t *space, const collision_t *fixed) {
    space->count = 0;
    space_add(space, (piece_t){fixed});
}

void space_add(space_t *space, piece_t piece) {
    assert(space->count < SPACE_LIMIT);
    space->pieces[space->count++] = piece;
}

// Returns true, as there is then a hit.
static bool keep_nearer(hit_t *kept, bool any, hit_t hit, const piece_t *piece) {
    hit.point = vec3_add(hit.point, piece->offset);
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
        if (collision_ray(piece->collision, vec3_sub(origin, piece->offset), direction, reach,
                          layers, &own))
            any = keep_nearer(hit, any, own, piece);
    }
    return any;
}

bool space_sweep(const space_t *space, capsule_t capsule, vec3_t motion, uint32_t layers,
                 hit_t *hit) {
    bool any = false;
    for (int i = 0; i < space->count; i++) {
        const piece_t *piece = &space->pieces[i];
        capsule_t moved = {vec3_sub(capsule.from, piece->offset),
                           vec3_sub(capsule.to, piece->offset), capsule.radius};
        hit_t own;
        if (collision_sweep(piece->collision, moved, motion, layers, &own))
            any = keep_nearer(hit, any, own, piece);
    }
    return any;
}
