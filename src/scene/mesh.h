// The mesh builder: parts go in, and a mesh for the renderer comes out. The same parts and seed
// give the same form at every level of detail.
#pragma once
#include "core/arena.h"
#include "scene/rig_recipe.h"
#include "scene/scenery.h"
#include "scene/shape.h"

typedef struct {
    float reach, detail;
} lod_recipe_t;

// A model, as a file describes it.
typedef struct {
    const char *id;
    int variants;
    float occlusion;
    LIST_OF(lod_recipe_t) lods;
    LIST_OF(part_t) parts;
    LIST_OF(bone_recipe_t) bones;
    rig_clips_t clips;
    rig_skins_t skins;
} recipe_t;

// Set the first two members and zero the rest.
typedef struct {
    const recipe_t *recipes; // What the `model` of a part counts along.
    float detail;            // Above 0 and up to 1.
    ARRAY_OF(vertex_t) vertices;
    ARRAY_OF(uint32_t) indices;
    patch_t patch;
} mesh_builder_t;

// Adds the part, with its repeats, and then their mirror images.
void mesh_add(mesh_builder_t *builder, const part_t *part, uint64_t seed);
void mesh_paint(vertex_t *vertex, colour_t colour);
// Moves what has been added into `arena`, and leaves the builder empty.
mesh_t mesh_finish(mesh_builder_t *builder, arena_t *arena);
