#include "app/shell/warmup.h"

#include "sim/tick.h"

enum { ABSENCE = TICK_RATE }; // A shorter one is only the tracker's.

// In ticks. Together they are under twenty seconds.
static const int limits[] = {[WARMUP_REST] = 3 * TICK_RATE,
                             [WARMUP_ARMS] = 8 * TICK_RATE,
                             [WARMUP_TURN] = 7 * TICK_RATE,
                             [WARMUP_OVER] = TICK_RATE * 3 / 2};

float warmup_progress(const warmup_t *warmup, warmup_step_t step) {
    if (warmup->step != step)
        return warmup->step > step &&
               (step != WARMUP_ARMS || stretch_arms_known(&warmup->stretch) > 0);
    return step == WARMUP_REST   ? stretch_rest_known(&warmup->stretch)
           : step == WARMUP_ARMS ? stretch_arms_known(&warmup->stretch)
                                 : stretch_turn_known(&warmup->stretch);
}

static bool is_over(const warmup_t *warmup) {
    return warmup->step == WARMUP_UNSEEN || warmup_progress(warmup, warmup->step) == 1 ||
           warmup->ticks >= limits[warmup->step];
}

void warmup_step(warmup_t *warmup, const skeleton_t *skeleton) {
    bool seen = skeleton_sees(skeleton, JOINT_SHOULDER + SIDE_LEFT) &&
                skeleton_sees(skeleton, JOINT_SHOULDER + SIDE_RIGHT);
    warmup->unseen = seen ? 0 : warmup->unseen + 1;
    if (warmup->unseen >= ABSENCE)
        *warmup = (warmup_t){0};
    if (!seen)
        return;
    warmup->ticks++;
    if (warmup->step < WARMUP_OVER)
        stretch_step(&warmup->stretch, skeleton);
    if (warmup->step < WARMUP_OVER && is_over(warmup)) {
        warmup->step++;
        warmup->ticks = 0;
    }
}

bool warmup_is_ready(const warmup_t *warmup) {
    return warmup->step == WARMUP_OVER && warmup->ticks >= limits[WARMUP_OVER] &&
           stretch_arms_known(&warmup->stretch) > 0;
}
