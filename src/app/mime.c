#include "app/mime.h"

enum { AFTERMATH = TICK_RATE };

uint32_t mime_last_tick(const body_clip_t *clip) {
    return (uint32_t)fmin(ceil(clip->seconds * TICK_RATE) + AFTERMATH, TICK_LIMIT);
}

// The player's own calibration is not that of whoever was recorded.
void mime_fill(const body_clip_t *clip, uint32_t tick, input_t *input) {
    skeleton_t skeleton = body_clip_at(clip, (double)tick / TICK_RATE);
    input->skeleton = skeleton_pack(tick <= mime_last_tick(clip) ? &skeleton : &(skeleton_t){0});
    input->calibration = (calibration_t){0};
}

int mime_samples(const body_clip_t *clip, int *next, uint32_t tick, int64_t tick_time,
                 sample_t out[SAMPLES_LIMIT]) {
    double seconds = (double)tick / TICK_RATE;
    if (*next == clip->frames.count || clip->frames.items[*next].seconds > seconds)
        return 0;
    const body_frame_t *frame = &clip->frames.items[(*next)++];
    report_t report = {REPORT_SKELETON, TRACKER_FILE, .skeleton = frame->skeleton,
                       .time = tick_time - (int64_t)((seconds - frame->seconds) * SECOND)};
    return samples_of(&report, 0, out);
}
