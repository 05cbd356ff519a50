// A rig is a model with bones: its meshes, how each vertex hangs on the bones, and its clips. In
// the model as built, every bone is unturned. scene/stance.h poses one and draws it.
#pragma once
#include "scene/models.h"

enum { BONE_LIMIT = 64 };

typedef uint64_t bone_set_t; // A bit for each bone.

#define ALL_BONES UINT64_MAX

// Parents come before their children. Of a mirrored pair, the left comes just before the right.
typedef struct {
    const char *name;
    int parent; // Or -1.
    vec3_t at, bend;
    bool paired, foot;
} bone_t;

typedef struct {
    uint8_t bones[2];
    uint8_t share; // The second's, of 255.
    uint8_t dye;
} binding_t;

typedef struct rig {
    int bone_count;
    bone_t bones[BONE_LIMIT];
    rig_clips_t clips;
    rig_skins_t skins;
    model_t model;
    const binding_t *bindings[LOD_LIMIT]; // One for each vertex.
} rig_t;

// For models_check: finds the faults in a model's bones, clips and bindings.
bool rig_check(const content_t *content, const recipe_t *recipe, fault_t *fault);
// NULL, with a fault, if the file has no model with that id and with bones.
const rig_t *rig_build(const model_file_t *models, const char *id, arena_t *arena, fault_t *fault);
// Fails unless it has each of these pairs of bones, which end with NULL.
bool rig_needs(const rig_t *rig, const char *const *pairs, fault_t *fault);

// -1 if there is none. Of a pair it is the left, so that adding a side_t gives either.
int rig_bone(const rig_t *rig, const char *name);
// The bone and all that hang from it.
bone_set_t rig_branch(const rig_t *rig, int bone);
// NULL if there is none, which poses as the rest.
const rig_clip_t *rig_clip(const rig_t *rig, const char *name);
