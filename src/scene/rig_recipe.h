// Bones and clips, as a models file describes them (docs/models.md).
#pragma once
#include "core/maths.h"

typedef LIST_OF(vec3_t) keys_t;

typedef struct {
    const char *name, *parent;
    vec3_t at;
    bool mirror;
    vec3_t bend; // Not zero at the end of a limb: the way that its knee or elbow points.
    bool foot;
} bone_recipe_t;

typedef enum { TRACK_BOTH, TRACK_LEFT, TRACK_RIGHT } track_side_t;

typedef struct {
    const char *bone;
    track_side_t side;
    keys_t turns, moves; // Evenly spaced. Turns are degrees about x, y and z.
    vec3_t spin, glide;  // Added steadily through the clip.
    float shift, lag, follow;
} rig_track_t;

typedef struct {
    const char *name;
    float seconds;
    bool once;
    LIST_OF(rig_track_t) tracks;

    // Only a gait has these.
    float stride, speed, duty, lift, curl;
    LIST_OF(float) steps;

    // One from a model file has these in place of tracks: evenly spaced, with a pose for each bone.
    int frame_count;
    const pose_t *frames;
} rig_clip_t;

typedef LIST_OF(rig_clip_t) rig_clips_t;

typedef struct {
    colour_t coat, marks, bare;
} rig_skin_t;

typedef LIST_OF(rig_skin_t) rig_skins_t;
