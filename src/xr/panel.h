// The panel that menus are on in a headset, and pointing at it. Poses are in the seat.
#pragma once
#include "render/renderer.h"

enum {
    PANEL_WIDTH = HEADSET_HUD_WIDTH,
    PANEL_HEIGHT = HEADSET_HUD_HEIGHT
}; // In the overlay's units.

#define PANEL_METRES 2.2f // Its width.

// It stays put, so that a head can point at it. A zeroed one is yet to be placed.
typedef struct {
    pose_t reader; // The head that it was placed before.
    bool placed;
} panel_t;

// Places it before the head if it has no place, or if the head has turned or moved well away.
void panel_follow(panel_t *panel, pose_t head);
// Of its middle, with the overlay's column `ahead` straight before the reader.
pose_t panel_pose(const panel_t *panel, float ahead);
// Where a ray along the pose's -z meets a panel, and how far off that is. False if it misses.
bool panel_hit(pose_t panel, pose_t ray, overlay_point_t *point, float *distance);

// Resting the gaze on something clicks it. A zeroed one is at rest.
typedef struct {
    overlay_point_t at;
    int target;
    int64_t since;
    bool spent;     // It has clicked, and the gaze must move before it does again.
    float progress; // 0 to 1.
} dwell_t;

// `target` tells apart the things that can be clicked, and is 0 for none. True for a click.
bool dwell_follow(dwell_t *dwell, overlay_point_t at, int target, int64_t time);
