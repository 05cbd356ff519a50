// A posture says how each bone of a rig is turned. Postures are values, worked out afresh for each
// moment, from clips, gaits (scene/gait.h) or a tracked body (scene/puppet.h), and mixed in a blend
// (scene/blend.h). Places and directions are in the model's own space. A bone of -1 is ignored.
#pragma once
#include "scene/draw.h"
#include "scene/rig.h"

typedef struct {
    pose_t bones[BONE_LIMIT]; // Each one's move from its rest, and its turn, within its parent.
    bone_set_t hidden;        // Not drawn, as a head is not from its own eyes.
} posture_t;

posture_t posture_rest(void);
// `phase` runs from 0 to 1 through the clip, which then goes round, or holds if it plays once.
posture_t posture_at_phase(const rig_t *rig, const rig_clip_t *clip, double phase);
// The clip of that name, `seconds` after it began.
posture_t posture_at(const rig_t *rig, const char *clip, double seconds);
// Takes those bones `weight` of the way to where `toward` has them.
void posture_mix(posture_t *posture, const posture_t *toward, float weight, bone_set_t bones);

// Where a bone is. What it holds is placed by pose_mul(the instance's pose, this).
pose_t posture_bone(const rig_t *rig, const posture_t *posture, int bone);
// Gives a bone that rotation, however its parents are turned.
void posture_face(const rig_t *rig, posture_t *posture, int bone, quat_t rotation);
// Turns a bone's parent, by the shortest way, until the bone lies in that direction from it.
void posture_point(const rig_t *rig, posture_t *posture, int bone, vec3_t direction);
// Bends the limb that ends in `bone` to bring that to `target`, or as near as it reaches.
void posture_reach(const rig_t *rig, posture_t *posture, int bone, vec3_t target);

// Skins the LOD that suits the list's camera, which must be set. The instance's model is ignored.
void posture_draw(draw_list_t *list, const rig_t *rig, const posture_t *posture,
                  instance_t instance);
