#include "study/curve.h"

#include "study/quantile.h"

#include <stdlib.h>

#define LONGEST_GAP 0.25      // Seconds that are bridged.
#define SHORTEST_RUN 0.3      // Seconds. Less, between two jumps or gaps, is a glitch.
#define STIRRING 0.02f        // A terse tracker that is no further on after a silence was still.
#define JUMP_SLACK 0.05f      // A step is a jump if it is this much longer
#define JUMP_FACTOR 2.5f      // than so many times what the steps about it would give.
#define CUT_OFF 6.0           // Hz. People's own movements are slower, and most jitter is quicker.
#define JITTER_A_POINT 0.005f // So much jitter widens the chord of a speed by a point each way.

enum { NEIGHBOURS = 3, WIDEST_CHORD = 5, JITTER_SAMPLES = 2000 };

typedef struct {
    double time;
    curve_point_t at;
    float step;  // From the one before.
    bool begins; // A run.
} knot_t;

typedef ARRAY_OF(knot_t) knots_t;

static curve_point_t add_scaled(curve_point_t a, curve_point_t b, double by) {
    float k = (float)by;
    return (curve_point_t){a.x + b.x * k, a.y + b.y * k, a.z + b.z * k, a.w + b.w * k};
}

// Of the two quaternions for a turn, it takes the one nearer the last.
static knots_t gather(raw_curve_t raw) {
    knots_t knots = {0};
    knot_t last = {-1};
    for (int i = 0; i < raw.count; i++) {
        curve_point_t at = raw.points[i];
        if (isnan(at.x) || raw.seconds[i] < 0 || !(raw.seconds[i] > last.time))
            continue;
        bool flipped = raw.turns && quat_dot(at, last.at) < 0;
        last = (knot_t){raw.seconds[i], flipped ? add_scaled((curve_point_t){0}, at, -1) : at};
        ARRAY_PUSH(&knots, last);
    }
    return knots;
}

// The second longest of the steps about it sets the pace, since a glitch's way back is the longest.
static bool is_jump(const knots_t *knots, int index) {
    const knot_t *all = knots->items;
    if (all[index].step <= JUMP_SLACK)
        return false;
    int from = clampi(index - NEIGHBOURS, 1, index);
    int to = clampi(index + NEIGHBOURS, index, knots->count - 1);
    float longest = 0, second = 0;
    for (int i = from; i <= to; i++)
        if (i != index) {
            second = maxf(second, minf(longest, all[i].step));
            longest = maxf(longest, all[i].step);
        }
    double own = all[index].time - all[index - 1].time;
    double usual = (all[to].time - all[from - 1].time - own) / fmax(to - from, 1);
    return all[index].step > JUMP_SLACK + JUMP_FACTOR * second * fmax(own / usual, 1);
}

static void find_runs(knots_t *knots, bool terse) {
    knot_t *all = knots->items;
    for (int i = 1; i < knots->count; i++)
        all[i].step = curve_apart(all[i].at, all[i - 1].at);
    for (int i = 0; i < knots->count; i++) {
        bool silent = i > 0 && all[i].time - all[i - 1].time > LONGEST_GAP;
        all[i].begins = i == 0 || (silent ? !terse || all[i].step > STIRRING : is_jump(knots, i));
    }
}

static int run_end(const knots_t *knots, int first) {
    int end = first + 1;
    while (end < knots->count && !knots->items[end].begins)
        end++;
    return end;
}

static void drop_short_runs(knots_t *knots) {
    int kept = 0;
    for (int first = 0, end; first < knots->count; first = end) {
        end = run_end(knots, first);
        if (knots->items[end - 1].time - knots->items[first].time < SHORTEST_RUN)
            continue;
        for (int i = first; i < end; i++)
            knots->items[kept++] = knots->items[i];
    }
    knots->count = kept;
}

// How far a knot is from the cubic through two on either side, scaled to one knot's own error.
static double stray(const knot_t *middle) {
    curve_point_t guess = {0};
    double spread = 1;
    for (int i = -2; i <= 2; i += i == -1 ? 2 : 1) {
        double weight = 1;
        for (int j = -2; j <= 2; j++)
            if (j != 0 && j != i)
                weight *= (middle->time - middle[j].time) / (middle[i].time - middle[j].time);
        guess = add_scaled(guess, middle[i].at, weight);
        spread += weight * weight;
    }
    return curve_apart(guess, middle->at) / sqrt(spread);
}

static float find_jitter(const knots_t *knots) {
    pile_t strays = {0};
    for (int i = 2; i + 2 < knots->count; i += 1 + knots->count / JITTER_SAMPLES)
        pile_add(&strays, stray(&knots->items[i]));
    return (float)fmax(pile_end(&strays, 0.5), 0);
}

// A cubic between two knots of a run, whose slopes are those of the chords across them.
static curve_point_t between(const knot_t *run, int count, int left, double time) {
    const knot_t *b = run + left, *c = b + 1, *a = b - (left > 0), *d = c + (left + 2 < count);
    double span = c->time - b->time, t = (time - b->time) / span;
    double onward = t * t * (3 - 2 * t);
    double leaving = t * (1 - t) * (1 - t) * span / (c->time - a->time);
    double coming = t * t * (t - 1) * span / (d->time - b->time);
    curve_point_t at = add_scaled((curve_point_t){0}, b->at, 1 - onward - coming);
    at = add_scaled(add_scaled(at, c->at, onward + leaving), a->at, -leaving);
    return add_scaled(at, d->at, coming);
}

// Butterworth's low-pass filter of the second order, starting at rest on the first point.
static void filter(curve_point_t *points, int count, int stride) {
    double k = tan(PI * CUT_OFF / CURVE_RATE), scale = 1 / (1 + sqrt(2) * k + k * k);
    double gain = k * k * scale, damping = (1 - sqrt(2) * k + k * k) * scale;
    curve_point_t in[2] = {*points, *points}, out = *points, rise = {0};
    for (int i = 0; i < count; i++, points += stride) {
        curve_point_t pull = add_scaled(add_scaled(*points, in[0], 2), in[1], 1);
        rise = add_scaled(add_scaled((curve_point_t){0}, rise, damping), add_scaled(pull, out, -4),
                          gain);
        in[1] = in[0];
        in[0] = *points;
        *points = out = add_scaled(out, rise, 1);
    }
}

static void lay_run(curve_t *curve, const knot_t *run, int count) {
    int first = (int)fmin(ceil(run[0].time * CURVE_RATE), curve->count);
    int last = (int)fmin(floor(run[count - 1].time * CURVE_RATE), curve->count - 1);
    first += curve_has(curve, first) + (curve_has(curve, first) || curve_has(curve, first - 1));
    if (count < 2 || last <= first)
        return;
    for (int i = first, left = 0; i <= last; i++) {
        double time = (double)i / CURVE_RATE;
        while (left + 2 < count && run[left + 1].time < time)
            left++;
        curve->points[i] = between(run, count, left, time);
    }
    filter(curve->points + first, last - first + 1, 1);
    filter(curve->points + last, last - first + 1, -1);
}

curve_t curve_make(raw_curve_t raw, int count, arena_t *arena) {
    knots_t knots = gather(raw);
    // What lies on either side of a brief glitch may then join up.
    find_runs(&knots, raw.terse);
    drop_short_runs(&knots);
    find_runs(&knots, raw.terse);
    curve_t curve = {.turns = raw.turns};
    if (knots.count > 0)
        curve = (curve_t){ARENA_NEW(arena, curve_point_t, count), count, raw.turns,
                          find_jitter(&knots)};
    for (int i = 0; i < curve.count; i++)
        curve.points[i] = CURVE_NOWHERE;
    for (int first = 0, end; first < knots.count; first = end) {
        end = run_end(&knots, first);
        lay_run(&curve, knots.items + first, end - first);
    }
    free(knots.items);
    return curve;
}

float curve_speed(const curve_t *curve, int index) {
    int reach = 1 + (int)minf(curve->jitter / JITTER_A_POINT, WIDEST_CHORD), from = index,
        to = index;
    while (index - from < reach && curve_has(curve, from - 1))
        from--;
    while (to - index < reach && curve_has(curve, to + 1))
        to++;
    return curve_apart(curve->points[from], curve->points[to]) * CURVE_RATE /
           maxf((float)(to - from), 1);
}
