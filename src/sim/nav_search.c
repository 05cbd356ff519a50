// Finds ways by A*, with its working memory on the stack, and pulls them straight.
#include "sim/nav.h"

#include <stdlib.h>
#include <string.h>

enum { FRONTIER_LIMIT = 16384, LEG_CELLS = 48 };
enum { STRAIGHT_COST = 10, DIAGONAL_COST = 14, HURDLE_COST = 80 };

#define REACH 12.0f // How far from either end a place to stand is looked for.

typedef struct {
    int32_t estimate, cost, cell;
} lead_t;

// It runs from the goal, so that each cell points the way on.
typedef struct {
    const nav_t *nav;
    int start, count;
    lead_t frontier[FRONTIER_LIMIT];                 // A heap.
    uint8_t onward[NAV_SIDE_LIMIT * NAV_SIDE_LIMIT]; // From 1: the step that reached it.
} search_t;

static const int step_x[] = {1, 0, -1, 0, 1, -1, -1, 1}, step_z[] = {0, 1, 0, -1, 1, 1, -1, -1};

static void push(search_t *search, lead_t lead) {
    int at = search->count++;
    for (; at > 0 && search->frontier[(at - 1) / 2].estimate > lead.estimate; at = (at - 1) / 2)
        search->frontier[at] = search->frontier[(at - 1) / 2];
    search->frontier[at] = lead;
}

static lead_t pop(search_t *search) {
    lead_t *heap = search->frontier, first = heap[0], last = heap[--search->count];
    int at = 0;
    for (int child; (child = 2 * at + 1) < search->count; at = child) {
        child += child + 1 < search->count && heap[child + 1].estimate < heap[child].estimate;
        if (heap[child].estimate >= last.estimate)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

// Overestimated by a quarter, which visits far fewer cells for a way that is little longer.
static int32_t guess(const search_t *search, int cell) {
    int side = search->nav->side;
    int x = abs(cell % side - search->start % side), z = abs(cell / side - search->start / side);
    int most = x > z ? x : z;
    return (STRAIGHT_COST * most + (DIAGONAL_COST - STRAIGHT_COST) * (x + z - most)) * 5 / 4;
}

static void spread(search_t *search, lead_t lead) {
    const uint8_t *footings = search->nav->footings;
    for (int i = 0; i < COUNT_OF(step_x) && search->count < FRONTIER_LIMIT; i++) {
        int across = lead.cell + step_x[i], down = lead.cell + step_z[i] * search->nav->side;
        int next = across + down - lead.cell;
        if (search->onward[next] || footings[next] == FOOTING_BLOCKED ||
            footings[across] == FOOTING_BLOCKED || footings[down] == FOOTING_BLOCKED)
            continue;
        int32_t cost = lead.cost + (i < 4 ? STRAIGHT_COST : DIAGONAL_COST) +
                       (footings[next] == FOOTING_HURDLE ? HURDLE_COST : 0);
        search->onward[next] = (uint8_t)(i + 1);
        push(search, (lead_t){cost + guess(search, next), cost, next});
    }
}

static int cell_after(const search_t *search, int cell) {
    int step = search->onward[cell] - 1;
    return cell - step_x[step] - step_z[step] * search->nav->side;
}

// The farthest cell along the way that a straight walk reaches, or one jump.
static int leg_end(const search_t *search, int from, int goal) {
    const nav_t *nav = search->nav;
    int end = cell_after(search, from);
    if (nav->footings[end] == FOOTING_HURDLE) {
        while (nav->footings[end] == FOOTING_HURDLE)
            end = cell_after(search, end);
        return end;
    }
    for (int i = 0; i < LEG_CELLS && end != goal; i++) {
        int next = cell_after(search, end);
        if (!nav_straight(nav, nav_place(nav, from), nav_place(nav, next), FOOTING_OPEN))
            break;
        end = next;
    }
    return end;
}

static void add_legs(const nav_t *nav, int start, int goal, legs_t *legs) {
    search_t search; // Only what is used of it is cleared.
    search.nav = nav;
    search.start = start;
    search.count = 0;
    memset(search.onward, 0, (size_t)nav->side * (size_t)nav->side);
    search.onward[goal] = 1;
    push(&search, (lead_t){0, 0, goal});
    while (search.count > 0 && !search.onward[start])
        spread(&search, pop(&search));
    for (int at = start; search.onward[start] && at != goal && legs->count < NAV_CORNER_LIMIT;) {
        at = leg_end(&search, at, goal);
        legs->corners[legs->count++] = nav_place(nav, at);
    }
}

legs_t nav_find(const nav_t *nav, vec3_t from, vec3_t to) {
    legs_t legs = {0};
    vec3_t start, goal;
    if (!nav_nearest(nav, from, nav_region(nav, from), REACH, &start) ||
        !nav_nearest(nav, to, nav_region(nav, start), REACH, &goal))
        return legs;
    if (nav_footing(nav, from) != FOOTING_OPEN)
        legs.corners[legs.count++] = start;
    if (nav_straight(nav, start, goal, FOOTING_OPEN))
        legs.corners[legs.count++] = vec3_flat(goal);
    else
        add_legs(nav, nav_cell(nav, start), nav_cell(nav, goal), &legs);
    return legs;
}

bool nav_follow(const nav_t *nav, legs_t *legs, vec3_t from, vec3_t to, float near, vec3_t *way) {
    if (flat_distance(from, to) < near)
        return false;
    if (legs->next >= legs->count)
        *legs = nav_find(nav, from, to);
    while (legs->next < legs->count &&
           flat_distance(from, legs->corners[legs->next]) < nav->cell / 2)
        if (++legs->next == legs->count)
            *legs = legs->count == NAV_CORNER_LIMIT ? nav_find(nav, from, to) : (legs_t){0};
    *way = vec3_unit(vec3_flat(vec3_sub(legs->corners[legs->next], from)));
    return legs->count > 0;
}
