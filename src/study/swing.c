#include "study/swing.h"

#include "study/curve.h"
#include "study/quantile.h"

#include <stdlib.h>

#define LEAST_SWING 5.0   // Degrees,
#define LEAST_SHARE 0.3   // and of all that the angle covers, so that fidgets do not count.
#define LONGEST_CYCLE 4.0 // Seconds.

enum { STRIDE = 4, FEWEST_CYCLES = 2, FEWEST_CHANGES = 3 };

typedef struct {
    double travel;
    pile_t lows, highs, cycles, changes;
    // Within a run: the way that it is going, and its extremes since it last turned.
    int way;
    double low, high;
    double risen, cycle; // When it last rose through a swing's middle, and the cycle that ended.
    int bottom;
} swinger_t;

// A cycle is timed where the angle rises fastest, which jitter moves far less than it does a peak.
static void time_rise(swinger_t *swinger, const float *angles) {
    double middle = (swinger->low + swinger->high) / 2;
    int i = swinger->bottom;
    while (angles[i + 1] < middle)
        i++;
    double risen = (i + (middle - angles[i]) / (angles[i + 1] - angles[i])) / CURVE_RATE;
    double cycle = risen - swinger->risen <= LONGEST_CYCLE ? risen - swinger->risen : NAN;
    pile_add(&swinger->cycles, cycle);
    pile_add(&swinger->changes, 2 * fabs(cycle - swinger->cycle) / (cycle + swinger->cycle));
    swinger->risen = risen;
    swinger->cycle = cycle;
}

static void follow(swinger_t *swinger, const float *angles, int index) {
    double angle = angles[index];
    if (swinger->way <= 0 && angle < swinger->low) {
        swinger->low = angle;
        swinger->bottom = index;
    }
    if (swinger->way >= 0)
        swinger->high = fmax(swinger->high, angle);
    if (swinger->way <= 0 && angle > swinger->low + swinger->travel) {
        pile_add(&swinger->lows, swinger->low);
        swinger->high = angle;
        swinger->way = 1;
    } else if (swinger->way >= 0 && angle < swinger->high - swinger->travel) {
        pile_add(&swinger->highs, swinger->high);
        if (swinger->way > 0)
            time_rise(swinger, angles);
        swinger->low = angle;
        swinger->bottom = index;
        swinger->way = -1;
    }
}

static void end_run(swinger_t *swinger) {
    if (swinger->way)
        pile_add(swinger->way > 0 ? &swinger->highs : &swinger->lows,
                 swinger->way > 0 ? swinger->high : swinger->low);
    swinger->way = 0;
    swinger->low = INFINITY;
    swinger->high = -INFINITY;
    swinger->risen = swinger->cycle = NAN;
}

swing_t swing_measure(angles_t angles, double jitter) {
    pile_t all = {0};
    for (int i = 0; i < angles.count; i += STRIDE)
        pile_add(&all, angles.items[i]);
    double covered = pile_quantile(&all, 0.98) - pile_quantile(&all, 0.02);
    double usual = pile_end(&all, 0.5);
    swinger_t swinger = {fmax(fmax(LEAST_SWING, 4 * jitter), LEAST_SHARE * covered)};
    end_run(&swinger);
    for (int i = 0; i <= angles.count; i++)
        if (i < angles.count && !isnan(angles.items[i]))
            follow(&swinger, angles.items, i);
        else
            end_run(&swinger);
    bool swings = swinger.lows.count > 0, timed = swinger.cycles.count >= FEWEST_CYCLES;
    bool compared = swinger.changes.count >= FEWEST_CHANGES;
    double low = pile_end(&swinger.lows, 0.25), high = pile_end(&swinger.highs, 0.75);
    double cycle = pile_end(&swinger.cycles, 0.5), change = pile_end(&swinger.changes, 0.5);
    return (swing_t){swings ? low : usual, swings ? high : usual, timed ? 60 / cycle : NAN,
                     compared ? 100 * change : NAN};
}
