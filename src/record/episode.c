#include "record/episode.h"

#include <stdlib.h>

static int compare(int64_t left, int64_t right) {
    return (left > right) - (left < right);
}

static int64_t place_of(const stressor_t *stressor) {
    if (stressor->state != STRESSOR_UNREACHED)
        return stressor->tick;
    return TICK_LIMIT + INT64_C(1) + (stressor->event < 0 ? stressor->planned : TICK_LIMIT);
}

static int by_time(const void *a, const void *b) {
    const stressor_t *left = a, *right = b;
    int order = compare(place_of(left), place_of(right));
    return order ? order : compare(left->entry, right->entry);
}

static flank_t make_flank(stressor_list_t all, int own, int64_t after, int64_t until) {
    flank_t flank = {(uint32_t)after, (uint32_t)until};
    for (int i = 0; i < MEASURE_LIMIT; i++)
        flank.measures[i] = NAN;
    for (int i = 0; i < all.count && after < until; i++)
        flank.mixed |= i != own && all.items[i].state != STRESSOR_UNREACHED &&
                       all.items[i].tick < until && all.items[i].tick + FLANK_TICKS > after;
    return flank;
}

episode_list_t episodes_make(stressor_list_t stressors, uint32_t ticks, arena_t *arena) {
    if (stressors.count == 0)
        return (episode_list_t){0};
    episode_list_t list = {ARENA_NEW(arena, episode_t, stressors.count), stressors.count};
    for (int i = 0; i < list.count; i++) {
        const stressor_t *stressor = &stressors.items[i];
        int tick = (int)stressor->tick, reach = stressor->state ? FLANK_TICKS : 0;
        list.items[i] =
            (episode_t){*stressor, make_flank(stressors, i, clampi(tick - reach, 0, tick), tick),
                        make_flank(stressors, i, tick, clampi(tick + reach, tick, (int)ticks))};
    }
    qsort(list.items, (size_t)list.count, sizeof *list.items, by_time);
    return list;
}

const char *stressor_state_name(stressor_state_t state) {
    static const char *const names[] = {"never reached", "not shown", "presented"};
    return names[state];
}

const char *stressor_part_name(int bit) {
    static const char *const names[STRESS_PART_COUNT] = {"picture", "video", "noise", "vibration",
                                                         "osc"};
    return names[bit];
}
