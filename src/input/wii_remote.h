// Turns one Wii remote's events into reports. It sees no device or clock.
#pragma once
#include "input/fusion.h"

#include <xwiimote.h>

// A zeroed one is ready, but for its unit.
typedef struct {
    int unit;
    vec3_t acceleration;
    fusion_t fusion;
    int64_t reported;          // When its motion last was.
    bool pointing;             // Its camera sees the sensor bar.
    float right, up;           // Where, smoothed.
    int pressed[XWII_KEY_NUM]; // What each key stood for when it went down.
} wii_remote_t;

void wii_remote_take(wii_remote_t *remote, const struct xwii_event *event, int64_t time,
                     report_sink_t sink);
// The kernel says nothing while nothing changes, so call this often to say it again.
void wii_remote_rest(wii_remote_t *remote, int64_t time, report_sink_t sink);
// The gamepad's button that a key stands for, or -1.
int wii_button(unsigned key, bool pointing);
