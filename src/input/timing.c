#include "input/timing.h"

#include "core/system.h"

#define LONGEST_STALL (SECOND / 4) // After a longer gap, the samples in it were never made or lost.
#define COUNTED_SPAN (SECOND / 2)

// Times run a little fast until they meet the arrivals, so they get over a lost sample.
int64_t pace_time(pace_t *pace, int64_t arrived) {
    if (arrived - pace->time > LONGEST_STALL || pace->time == 0)
        *pace = (pace_t){.since = arrived, .count = -1};
    int64_t expected = pace->time + pace->period * 9 / 8;
    pace->time = pace->period > 0 && expected < arrived ? expected : arrived;
    pace->count++;
    if (pace->time - pace->since >= COUNTED_SPAN)
        *pace = (pace_t){pace->time, (pace->time - pace->since) / pace->count, pace->time};
    return pace->time;
}

// Likewise, by more than any two clocks drift apart.
int64_t clocks_time(clocks_t *clocks, uint64_t theirs, int64_t arrived) {
    uint64_t passed = theirs - clocks->theirs;
    bool runs = clocks->ours != 0 && passed > 0 && passed < SECOND;
    int64_t expected = runs ? clocks->ours + (int64_t)(passed + passed / 500) : arrived;
    bool believable = expected < arrived && arrived - expected < SECOND;
    *clocks = (clocks_t){theirs, believable ? expected : arrived};
    return clocks->ours;
}
