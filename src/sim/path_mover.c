// Where movers are. Times are doubles, which are as fine after twelve hours as at the start.
#include "sim/path.h"
#include "sim/tick.h"

#define TURN_SPAN 1.0f // It faces along this much of its path each way, which rounds any corner.

typedef struct {
    float gone;  // Metres from the path's start.
    double ends; // How many it has come to.
    bool away;
} progress_t;

static float length_of(const path_t *path) {
    return path->waymarks.items[path->waymarks.count - 1].gone;
}

float mover_duration(const mover_t *mover) {
    return length_of(mover->path) / mover->path->speed;
}

static progress_t progress_at(const mover_t *mover, double seconds) {
    const path_t *path = mover->path;
    double duration = mover_duration(mover), time = fmax(seconds - mover->delay, 0);
    bool once = path->mode == PATH_ONCE, respawns = once && mover->respawn > 0;
    double period = duration + (once ? mover->respawn : 0);
    double rounds = once && !respawns ? 0 : floor(time / period);
    double share = (time - rounds * period) / duration;
    bool ended = once && share >= 1;
    bool back = path->mode == PATH_SHUTTLE && rounds != 2 * floor(rounds / 2);
    return (progress_t){length_of(path) * (float)(back ? 1 - share : fmin(share, 1)),
                        rounds + ended, ended && respawns};
}

static vec3_t shift_after(const path_t *path, float gone) {
    const waymark_t *laid = path->waymarks.items;
    int low = 0, high = path->waymarks.count - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(laid[middle].gone <= gone ? &low : &high) = middle;
    }
    float span = laid[high].gone - laid[low].gone;
    return vec3_lerp(laid[low].shift, laid[high].shift,
                     span > 0 ? clampf((gone - laid[low].gone) / span, 0, 1) : 0);
}

vec3_t mover_shift(const mover_t *mover, double seconds) {
    if (!mover)
        return (vec3_t){0};
    vec3_t shift = shift_after(mover->path, progress_at(mover, seconds).gone);
    if (mover->ground)
        shift.y += maxf(grid_at(mover->ground, vec3_add(mover->home, shift)), 0) -
                   maxf(grid_at(mover->ground, mover->home), 0);
    return shift;
}

vec3_t mover_velocity(const mover_t *mover, double seconds) {
    double before = seconds - seconds_at_tick(1);
    if (mover_is_away(mover, before))
        return (vec3_t){0};
    return vec3_scale(vec3_sub(mover_shift(mover, seconds), mover_shift(mover, before)), TICK_RATE);
}

bool mover_is_away(const mover_t *mover, double seconds) {
    return mover && progress_at(mover, seconds).away;
}

static vec3_t way_after(const path_t *path, float gone) {
    float length = length_of(path), from = gone - TURN_SPAN, to = gone + TURN_SPAN;
    if (path->mode == PATH_LOOP) {
        from += from < 0 ? length : 0;
        to -= to > length ? length : 0;
    }
    return vec3_flat(vec3_sub(shift_after(path, to), shift_after(path, from)));
}

float mover_turn(const mover_t *mover, double seconds) {
    vec3_t first = way_after(mover->path, 0);
    vec3_t now = way_after(mover->path, progress_at(mover, seconds).gone);
    bool upright = minf(vec3_length(first), vec3_length(now)) < 0.01f;
    return upright ? 0 : maths_wrap(vec3_yaw(now) - vec3_yaw(first));
}

void movers_step(const movers_t *movers, uint32_t tick, event_list_t *events) {
    for (int i = 0; i < movers->count; i++) {
        const mover_t *mover = &movers->items[i];
        double seconds = seconds_at_tick(tick), ends = progress_at(mover, seconds).ends;
        if (ends > progress_at(mover, seconds_at_tick(tick - 1)).ends)
            event_emit(events,
                       (event_t){EVENT_PATH_END, i,
                                 vec3_add(mover->home, mover_shift(mover, seconds)), (float)ends});
    }
}
