// Walking and running. A gait is a clip with a stride, and is played by distance instead of time,
// so that a foot on the ground goes back exactly as fast as the ground does.
#pragma once
#include "scene/stance.h"

// The stance of a rig that has come `distance` along its own -z and now has that `speed`, both in
// the model's own metres. It is in the last of its gaits whose speed it has reached, and eases from
// one to the next. Below them all, it has the stance `standing`.
stance_t gait_stance(const rig_t *rig, const stance_t *standing, double distance, float speed);
// Likewise on a bend, along which it turns left by `curve` radians a metre. It leans into that.
stance_t gait_on_bend(const rig_t *rig, const stance_t *standing, double distance, float speed,
                      float curve);
// The first of its clips that shows at that speed: any before it are wholly covered.
int gait_first(const rig_t *rig, float speed);
// From 0 to 1: how far a clip covers the gaits before it at that speed. 0 unless it is a gait.
float gait_weight(const rig_clip_t *gait, float speed);
