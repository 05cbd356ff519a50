#include "sim/track.h"

float track_gap(const track_t *track, float from, float to) {
    float gap = to - from, length = track->length;
    return gap > length / 2 ? gap - length : gap < -length / 2 ? gap + length : gap;
}

float track_onward(const track_t *track, float from, float to) {
    return to - from + (to < from ? track->length : 0);
}

static float span_of(const track_t *track, const track_node_t *from, int to) {
    return (to == 0 ? track->length : track->nodes.items[to].round) - from->round;
}

static void try_edge(const track_t *track, int from, int to, vec3_t place, whereabouts_t *best,
                     float *nearest) {
    const track_node_t *start = &track->nodes.items[from], *end = &track->nodes.items[to];
    vec3_t along = vec3_flat(vec3_sub(end->at, start->at));
    float share =
        clampf(vec3_dot(vec3_sub(place, start->at), along) / vec3_dot(along, along), 0, 1);
    float distance = flat_distance(place, vec3_along(start->at, along, share));
    float outside = minf(best->outside, distance - lerpf(start->width, end->width, share) / 2);
    if (distance < *nearest)
        *best = (whereabouts_t){from, to, start->round + share * span_of(track, start, to)};
    best->outside = outside;
    *nearest = minf(*nearest, distance);
}

whereabouts_t track_find(const track_t *track, vec3_t place, float round, float reach) {
    whereabouts_t best = {0, track->nodes.items[0].next.items[0], round, 4 * WORLD_REACH};
    float nearest = INFINITY;
    for (int i = 0; i < track->nodes.count; i++) {
        const track_node_t *node = &track->nodes.items[i];
        for (int branch = 0; branch < node->next.count; branch++) {
            float half = span_of(track, node, node->next.items[branch]) / 2;
            if (fabsf(track_gap(track, round, node->round + half)) <= reach + fabsf(half))
                try_edge(track, i, node->next.items[branch], place, &best, &nearest);
        }
    }
    for (int i = 0; i < track->patches.count; i++) {
        const patch_plan_t *patch = &track->patches.items[i];
        float inside = patch->radius - flat_distance(place, patch->at);
        best.outside = inside <= 0 ? best.outside : patch->out ? inside : -inside;
    }
    return best;
}

vec3_t track_direction(const track_t *track, whereabouts_t where) {
    return vec3_unit(
        vec3_flat(vec3_sub(track->nodes.items[where.to].at, track->nodes.items[where.from].at)));
}

bool gate_crossed(const gate_t *gate, vec3_t from, vec3_t to) {
    return vec3_dot(vec3_sub(from, gate->at), gate->ahead) < 0 &&
           vec3_dot(vec3_sub(to, gate->at), gate->ahead) >= 0 &&
           flat_distance(to, gate->at) <= gate->radius;
}
