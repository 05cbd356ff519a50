// A stance says how each bone of a rig is turned. Stances are values, worked out afresh for each
// moment, from clips, gaits (scene/gait.h) or a tracked body (scene/puppet.h), and mixed in a blend
// (scene/blend.h). Places and directions are in the model's own space. A bone of -1 is ignored.
#pragma once
#include "scene/draw.h"
#include "scene/rig.h"

typedef struct {
    pose_t bones[BONE_LIMIT]; // Each one's move from its rest, and its turn, within its parent.
    bone_set_t hidden;        // Not drawn, as a head is not from its own eyes.
    int skin;                 // Counts round the rig's skins, from 0.
    colour_t cloth;
} stance_t;

stance_t stance_rest(void);
// `phase` runs from 0 to 1 through the clip, which then goes round, or holds if it plays once.
stance_t stance_at_phase(const rig_t *rig, const rig_clip_t *clip, double phase);
// The clip of that name, `seconds` after it began.
stance_t stance_at(const rig_t *rig, const char *clip, double seconds);
// Takes those bones `weight` of the way to where `toward` has them.
void stance_mix(stance_t *stance, const stance_t *toward, float weight, bone_set_t bones);

// Where a bone is. What it holds is placed by pose_mul(the instance's pose, this).
pose_t stance_bone(const rig_t *rig, const stance_t *stance, int bone);
// Turns a bone further, within its parent.
void stance_turn(stance_t *stance, int bone, quat_t turn);
// Moves a bone to that place, stretching what joins it to its parent.
void stance_move_to(const rig_t *rig, stance_t *stance, int bone, vec3_t place);
// Gives a bone that rotation, however its parents are turned.
void stance_face(const rig_t *rig, stance_t *stance, int bone, quat_t rotation);
// Turns a bone's parent, by the shortest way, until the bone lies in that direction from it.
void stance_point(const rig_t *rig, stance_t *stance, int bone, vec3_t direction);
// Bends the limb that ends in `bone` to bring that to `target`, or as near as it reaches. As a
// shoulder does, its top gives a little toward what is too far away.
void stance_reach(const rig_t *rig, stance_t *stance, int bone, vec3_t target);

// Poses and dyes a copy of the vertices of one LOD.
void stance_skin(const rig_t *rig, const stance_t *stance, int lod, vertex_t *vertices);
// Skins the LOD that suits the list's camera, which must be set. The instance's model is ignored.
void stance_draw(draw_list_t *list, const rig_t *rig, const stance_t *stance, instance_t instance);
