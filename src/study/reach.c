#include "study/reach.h"

// In metres. Each is raised for a tracker that jitters.
#define STIRRING 0.02f // Within the window.
#define LEAST_REACH 0.08f
#define TURNING_BACK 0.03f

#define RESTING 0.05f      // Of a reach's peak speed,
#define JITTER_SPEED 12.0f // or so many times the jitter a second.

enum { HALF_WINDOW = CURVE_RATE / 10, SHORTEST_REST = CURVE_RATE / 4 };

static float above_jitter(const curve_t *curve, float least, float jitters) {
    return maxf(least, jitters * curve->jitter);
}

static float apart(const curve_t *curve, int from, int to) {
    return curve_apart(curve->points[from], curve->points[to]);
}

// From half its peak speed, goes on outward for as long as the limb has not come to rest.
static int find_end(const curve_t *curve, int outer, int inward, float peak) {
    int end = outer;
    while (curve_speed(curve, end) < peak / 2)
        end += inward;
    while (end != outer &&
           curve_speed(curve, end - inward) >= above_jitter(curve, RESTING * peak, JITTER_SPEED))
        end -= inward;
    return end;
}

static reach_t make_reach(const curve_t *curve, int from, int to) {
    reach_t reach = {0};
    for (int i = from; i <= to; i++)
        reach.peak_speed = maxf(reach.peak_speed, curve_speed(curve, i));
    reach.from = find_end(curve, from, 1, reach.peak_speed);
    reach.to = find_end(curve, to, -1, reach.peak_speed);
    reach.whole = curve_has(curve, from - 1) && curve_has(curve, to + 1);
    for (int i = reach.from; i < reach.to; i++)
        reach.length += apart(curve, i, i + 1);
    return reach;
}

// The point furthest from `from` before the limb turns back.
static int find_turn(const curve_t *curve, int from, int last) {
    float slack = above_jitter(curve, TURNING_BACK, 2), furthest = 0;
    int turn = last;
    for (int i = from + 1; i <= last && apart(curve, from, i) > furthest - slack; i++)
        if (apart(curve, from, i) > furthest) {
            furthest = apart(curve, from, i);
            turn = i;
        }
    return turn;
}

static void cut_bout(const curve_t *curve, int first, int last, reaches_t *reaches) {
    bool follows = false;
    for (int from = first, to; from < last; from = to) {
        to = find_turn(curve, from, last);
        if (apart(curve, from, to) < above_jitter(curve, LEAST_REACH, 4))
            continue;
        ARRAY_PUSH(reaches, make_reach(curve, from, to));
        reach_t *reach = &reaches->items[reaches->count - 1];
        reach->follows = follows && reach->from - reach[-1].to <= SHORTEST_REST;
        follows = true;
    }
}

// A bout is a stretch of movement with no rest in it.
static void cut_run(const curve_t *curve, int first, int last, reaches_t *reaches) {
    float least = above_jitter(curve, STIRRING, 2);
    int began = -1, latest = -1;
    for (int i = first; i <= last; i++) {
        int from = clampi(i - HALF_WINDOW, first, last), to = clampi(i + HALF_WINDOW, first, last);
        if (apart(curve, from, to) > least) {
            began = began < 0 ? from : began;
            latest = i;
        }
        if (began >= 0 && (i - latest >= SHORTEST_REST || i == last)) {
            cut_bout(curve, began, clampi(latest + HALF_WINDOW, first, last), reaches);
            began = -1;
        }
    }
}

reaches_t reaches_find(const curve_t *curve) {
    reaches_t reaches = {0};
    for (int first = 0, end; first < curve->count; first = end + 1) {
        for (end = first; curve_has(curve, end);)
            end++;
        cut_run(curve, first, end - 1, &reaches);
    }
    return reaches;
}

// Turns lie on a sphere, where the shortest way is an arc.
double reach_efficiency(const curve_t *curve, const reach_t *reach) {
    double chord = apart(curve, reach->from, reach->to);
    double shortest = curve->turns ? 2 * asin(fmin(chord / 2, 1)) : chord;
    return fmin(shortest / reach->length, 1);
}
