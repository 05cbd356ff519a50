#include "input/timing.h"

#include "core/system.h"

#define LONGEST_STALL (SECOND / 4) // After a longer gap, the samples in it were never made or lost.
#define COUNTED_SPAN (SECOND / 2)

// A late sample is taken to have been held up. Unless more follow at once, it was only made late.
static bool was_mistaken(const pace_t *pace, int64_t arrived) {
    return pace->arrived - pace->time > pace->period / 4 &&
           arrived - pace->arrived > pace->period / 2;
}

// Times run a little fast until they meet the arrivals, so that they never stay behind.
int64_t pace_time(pace_t *pace, int64_t arrived) {
    if (arrived - pace->time > LONGEST_STALL || pace->time == 0)
        *pace = (pace_t){.since = arrived, .count = -1};
    int64_t expected = pace->time + pace->period * 9 / 8;
    bool held_up = pace->period > 0 && expected < arrived && !was_mistaken(pace, arrived);
    pace->time = held_up ? expected : arrived;
    pace->arrived = arrived;
    pace->count++;
    if (pace->time - pace->since >= COUNTED_SPAN) {
        pace->period = (pace->time - pace->since) / pace->count;
        pace->since = pace->time;
        pace->count = 0;
    }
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
