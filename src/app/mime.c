#include "app/mime.h"

#include "sim/contest.h"

enum { AFTERMATH = TICK_RATE };

mime_t mime_make(const body_clip_t *clip, const game_t *game) {
    uint32_t start = game->counts_down ? COUNTDOWN_TICKS : 0;
    double end = start + ceil(clip->seconds * TICK_RATE) + AFTERMATH;
    return (mime_t){clip, start, (uint32_t)fmin(end, TICK_LIMIT)};
}

static double seconds_at(const mime_t *mime, uint32_t tick) {
    return ((double)tick - mime->start) / TICK_RATE;
}

// The player's own calibration is not that of whoever was recorded.
void mime_fill(const mime_t *mime, uint32_t tick, input_t *input) {
    skeleton_t skeleton = body_clip_at(mime->clip, seconds_at(mime, tick));
    input->skeleton = skeleton_pack(tick <= mime->end ? &skeleton : &(skeleton_t){0});
    input->calibration = (calibration_t){0};
}

int mime_samples(mime_t *mime, uint32_t tick, int64_t tick_time, sample_t out[SAMPLES_LIMIT]) {
    const body_frame_t *frame = mime->clip->frames.items + mime->sampled;
    if (mime->sampled == mime->clip->frames.count || frame->seconds > seconds_at(mime, tick))
        return 0;
    mime->sampled++;
    int64_t age = (int64_t)((seconds_at(mime, tick) - frame->seconds) * SECOND);
    return samples_of(&(report_t){REPORT_SKELETON, TRACKER_FILE, .time = tick_time - age,
                                  .skeleton = frame->skeleton},
                      0, out);
}
