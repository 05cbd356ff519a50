// The card beside the calibration's menu: the player as their trackers see them, and what to do.
#pragma once
#include "app/shell/warmup.h"
#include "scene/overlay.h"

typedef struct {
    const char *words;
    const warmup_t *warmup; // NULL where no body is followed.
    skeleton_t skeleton;
    const tracked_pose_t *hands; // The left and the right, for what they hold.
    float seconds;
} mirror_t;

void mirror_draw(const mirror_t *mirror, overlay_t *overlay);
