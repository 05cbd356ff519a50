// A blend is a stack of stances, each fading in over those beneath it, on all of the body or on
// part. A view builds one for each moment, oldest layer first. A layer that has finished fading in
// replaces those that it covers, so they cost nothing, however many there have been.
#pragma once
#include "scene/stance.h"

enum { BLEND_LIMIT = 8 };

typedef struct {
    const rig_clip_t *clip;
    double phase;
    float weight;           // From 0 to 1.
    bone_set_t bones;       // 0 is all of them.
    const stance_t *stance; // Borrowed, and used in place of the clip unless it is NULL.
} blend_layer_t;

typedef struct {
    const rig_t *rig;
    stance_t base; // What lies under the layers. A full stack folds its lowest into this.
    int count;
    blend_layer_t layers[BLEND_LIMIT];
} blend_t;

blend_t blend_begin(const rig_t *rig, stance_t base);
void blend_push(blend_t *blend, blend_layer_t layer);
stance_t blend_stance(const blend_t *blend);
