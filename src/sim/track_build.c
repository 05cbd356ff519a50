// Loads a track, measures its lap and finds its faults.
#include "sim/track.h"

#include "core/text.h"

#include <stdio.h>

static const field_t next_fields[] = {{.type = FIELD_REF, .target = "nodes", .required = true}};
static const schema_t next_schema = {SCHEMA("next", int, next_fields), .help = "A node."};

static const field_t node_fields[] = {
    {FIELD(track_node_t, id, ID), .help = "For other nodes to name it by."},
    {PLACE_FIELD(track_node_t, at), .required = true, .help = "The middle of the track."},
    {FIELD(track_node_t, next, LIST), .schema = &next_schema, .max = BRANCH_LIMIT,
     .help =
         "Where it leads. By default, to the next in the file, and from the last to the first."},
    {SIZE_FIELD(track_node_t, radius, 1, 50), .fallback = "8",
     .help = "Within this, opponents start to turn for the next."},
    {SIZE_FIELD(track_node_t, spread, 0, 50), .fallback = "2",
     .help = "How far to either side they drift."},
    {SIZE_FIELD(track_node_t, width, 2, 200), .fallback = "24",
     .help = "Of the ground that is in bounds."},
    {FIELD(track_node_t, speed, FLOAT), .fallback = "1", .min = 0.2, .max = 1,
     .help = "The share of their top speed at which they come to it."},
    {FIELD(track_node_t, boost, FLOAT), .max = 1, .help = "The chance that they boost towards it."},
};
const schema_t node_schema = {SCHEMA("node", track_node_t, node_fields),
                              .roundness = ROUNDNESS_DISC, .help = "A point of the track."};

static const field_t gate_fields[] = {
    {FIELD(gate_t, id, ID), .required = true, .help = "For the one before to name it by."},
    {GROUND_FIELD(gate_t, at), .required = true, .help = "Somewhere that every branch passes."},
    {SIZE_FIELD(gate_t, radius, 1, 200), .fallback = "16",
     .help = "How far it reaches to either side."},
    {FIELD(gate_t, next, REF), .target = "checkpoints", .help = "The one that follows it."},
};
const schema_t gate_schema = {SCHEMA("lap checkpoint", gate_t, gate_fields),
                              .help = "A line across the track."};

static const field_t patch_fields[] = {
    {GROUND_FIELD(patch_plan_t, at), .required = true, .help = "Its middle."},
    {SIZE_FIELD(patch_plan_t, radius, 0.5, 500), .required = true, .help = "To its edge."},
    {FIELD(patch_plan_t, out, BOOL), .help = "It is out of bounds, rather than in."},
};
const schema_t patch_schema = {SCHEMA("patch", patch_plan_t, patch_fields),
                               .help = "A change to the bounds."};

static phrase_t node_name(const track_t *track, int node) {
    phrase_t name = word_quote(track->nodes.items[node].id);
    if (!track->nodes.items[node].id[0])
        snprintf(name.text, sizeof name.text, _("number %d"), node + 1);
    return name;
}

static bool link_nodes(track_t *track, const content_t *content, arena_t *arena, fault_t *fault) {
    for (int i = 0; i < track->nodes.count; i++) {
        track_node_t *node = &track->nodes.items[i];
        if (node->next.count == 0) {
            node->next.items = arena_copy(arena, &(int){(i + 1) % track->nodes.count}, sizeof(int));
            node->next.count = 1;
        }
        for (int branch = 0; branch < node->next.count; branch++) {
            track_node_t *next = &track->nodes.items[node->next.items[branch]];
            if (flat_distance(node->at, next->at) < 0.5f)
                return content_fault(content, node, fault, _("node %s leads to its own place"),
                                     node_name(track, i).text);
            vec3_t way = vec3_unit(vec3_flat(vec3_sub(next->at, node->at)));
            node->ahead = vec3_add(node->ahead, way);
            next->ahead = vec3_add(next->ahead, way);
        }
    }
    return true;
}

// The shortest way from the first node to each, or from each round to the first. Files mostly list
// nodes in order, so a pass or two settles it.
static float *measure_ways(const track_t *track, bool onward, arena_t *arena) {
    int count = track->nodes.count;
    float *ways = ARENA_NEW(arena, float, count + 1); // The last is the first node, a lap later.
    for (int i = 0; i <= count; i++)
        ways[i] = i == (onward ? count : 0) ? 0 : INFINITY;
    for (bool changed = true; changed;) {
        changed = false;
        for (int step = 0; step < count * BRANCH_LIMIT; step++) {
            int from = onward ? count - 1 - step / BRANCH_LIMIT : step / BRANCH_LIMIT;
            const track_node_t *node = &track->nodes.items[from];
            int to = node->next.items[step % node->next.count], end = to ? to : count;
            float way =
                ways[onward ? end : from] + flat_distance(node->at, track->nodes.items[to].at);
            changed |= way < ways[onward ? from : end];
            ways[onward ? from : end] = minf(way, ways[onward ? from : end]);
        }
    }
    return ways;
}

static bool measure_lap(track_t *track, const content_t *content, arena_t *arena, fault_t *fault) {
    const float *come = measure_ways(track, false, arena), *left = measure_ways(track, true, arena);
    track->length = left[0];
    for (int i = 0; i < track->nodes.count; i++)
        if (isinf(come[i]))
            return content_fault(content, &track->nodes.items[i], fault,
                                 _("node %s cannot be reached from the first"),
                                 node_name(track, i).text);
    for (int i = track->nodes.count - 1; i >= 0; i--) {
        track_node_t *node = &track->nodes.items[i];
        if (isinf(left[i]))
            return content_fault(content, node, fault,
                                 _("from node %s there is no way round to the first"),
                                 node_name(track, i).text);
        node->round = track->length * come[i] / (come[i] + left[i]);
        node->ahead = vec3_unit(node->ahead);
    }
    return true;
}

// A branch that has lost its last `next` runs on into the start of the branch below it in the file.
static bool check_turns(const track_t *track, const content_t *content, fault_t *fault) {
    const float sharpest = -0.75f; // The cosine of about 140°.
    for (int i = 0; i < track->nodes.count; i++) {
        whereabouts_t in = {i, track->nodes.items[i].next.items[0]};
        whereabouts_t out = {in.to, track->nodes.items[in.to].next.items[0]};
        if (vec3_dot(track_direction(track, in), track_direction(track, out)) < sharpest)
            return content_fault(content, &track->nodes.items[in.to], fault,
                                 _("the track doubles back at node %s; a branch should end with a "
                                   "\"next\" that names the join"),
                                 node_name(track, in.to).text);
    }
    return true;
}

static bool place_gate(const track_t *track, gate_t *gate, const content_t *content,
                       fault_t *fault) {
    whereabouts_t where = track_find(track, gate->at, 0, track->length);
    gate->round = where.round;
    gate->ahead = track_direction(track, where);
    return where.outside <= 0 ||
           content_fault(content, gate, fault, _("checkpoint %s is out of bounds"),
                         word_quote(gate->id).text);
}

static bool check_loop(const track_t *track, const content_t *content, arena_t *arena,
                       fault_t *fault) {
    const gate_t *gates = track->gates.items;
    bool *met = ARENA_NEW(arena, bool, track->gates.count);
    for (int at = 0; !met[at]; at = gates[at].next) {
        int next = gates[at].next;
        met[at] = true;
        if (next < 0 || (next > 0 && met[next]))
            return content_fault(
                content, &gates[at], fault,
                _("the loop of checkpoints is open: %s should lead on, or back to the first, %s"),
                word_quote(gates[at].id).text, word_quote(gates[0].id).text);
        if (next > 0 && track_onward(track, track->start, gates[next].round) <=
                            track_onward(track, track->start, gates[at].round))
            return content_fault(content, &gates[at].next, fault,
                                 _("checkpoint %s comes before this one on the track"),
                                 word_quote(gates[next].id).text);
    }
    for (int i = 0; i < track->gates.count; i++)
        if (!met[i])
            return content_fault(content, &gates[i], fault, _("checkpoint %s is not in the loop"),
                                 word_quote(gates[i].id).text);
    return true;
}

// One that a branch goes round could never be passed by those who take that branch.
static bool check_branches(const track_t *track, const gate_t *gate, const content_t *content,
                           fault_t *fault) {
    for (int i = 0; i < track->nodes.count; i++) {
        const track_node_t *node = &track->nodes.items[i];
        for (int branch = 0; branch < node->next.count; branch++) {
            const track_node_t *next = &track->nodes.items[node->next.items[branch]];
            bool passes = node->round <= gate->round &&
                          gate->round < (next == track->nodes.items ? track->length : next->round);
            vec3_t nearest = vec3_nearest_on_segment(vec3_flat(gate->at), vec3_flat(node->at),
                                                     vec3_flat(next->at));
            if (passes && flat_distance(nearest, gate->at) > gate->radius)
                return content_fault(content, gate, fault,
                                     _("the branch from node %s misses checkpoint %s"),
                                     node_name(track, i).text, word_quote(gate->id).text);
        }
    }
    return true;
}

bool track_build(track_t *track, const content_t *content, arena_t *arena, fault_t *fault) {
    bool built = link_nodes(track, content, arena, fault) &&
                 measure_lap(track, content, arena, fault) && check_turns(track, content, fault);
    for (gate_t *gate = track->gates.items; built && gate < track->gates.items + track->gates.count;
         gate++)
        built =
            place_gate(track, gate, content, fault) && check_branches(track, gate, content, fault);
    track->start = track->gates.items[0].round;
    return built && check_loop(track, content, arena, fault);
}
