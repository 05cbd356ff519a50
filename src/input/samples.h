// A tracker's report as rows of a recording's samples.
#pragma once
#include "input/report.h"
#include "record/limb.h"

enum { SAMPLES_LIMIT = JOINT_COUNT };

// Returns how many there are: none unless it is an orientation, motion or a skeleton. `hand` is the
// side_t that holds the tracker, for the first two.
int samples_of(const report_t *report, int hand, sample_t *out);
// Of a headset's head or hand, which is a tracked_t. Returns how many there are.
int samples_of_pose(pose_t pose, int part, int64_t time, sample_t *out);
