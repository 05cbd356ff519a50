// The stages of an import.
#pragma once
#include "scene/import.h"

#include "core/loan.h"

#include <assimp/cimport.h>
#include <assimp/scene.h>

// clang-format off
#define ASSIMP_FUNCTIONS(F) \
    F(aiImportFileEx) F(aiReleaseImport) F(aiGetErrorString) F(aiGetMaterialColor) \
    F(aiGetMaterialString) F(aiMultiplyMatrix4) F(aiDecomposeMatrix) F(aiMatrix4Determinant) \
    F(aiMatrix4FromScalingQuaternionPosition) F(aiQuaternionInterpolate)
// clang-format on

typedef struct {
    ASSIMP_FUNCTIONS(LOAN_POINTER)
} assimp_t;

typedef struct aiMatrix4x4 matrix_t;

// One of the file's nodes. Parents come before their children.
typedef struct {
    const struct aiNode *node;
    int parent; // Or -1.
    int bone;   // Its own if `leads`, or else that of its parent.
    bool leads;
    matrix_t rest; // In the rig's space.
} limb_node_t;

typedef struct {
    const char *name;
    int node;
} named_node_t;

typedef struct {
    const figure_t *figure;
    arena_t *arena; // For what the rig keeps.
    arena_t scratch;
    fault_t *fault;
    bool lacks_file; // The fault is already that of a file which assimp asked for.
    assimp_t ai;
    const struct aiScene *scene;
    ARRAY_OF(limb_node_t) nodes;
    named_node_t *names; // In order.
    matrix_t frame;      // From the file's space to the rig's.
    float size;          // From corner to corner.
    rig_t *rig;
} importer_t;

// A mesh with a binding for each vertex.
typedef struct {
    mesh_t mesh;
    binding_t *bindings;
} bound_mesh_t;

// files.c

// Sets the scene.
bool importer_read(importer_t *importer);
// A file that the model refers to, by a path from its own folder.
bool importer_fetch(importer_t *importer, const char *path, source_t *out);
// Always false. It puts the file's name before the cause.
bool importer_fail(const importer_t *importer, const char *format, ...) PRINTF_LIKE(2, 3);

// nodes.c

void importer_list_nodes(importer_t *importer);
// -1 if there is none.
int importer_find_node(const importer_t *importer, const struct aiString *name);
// Sets the frame, and with it where each node rests.
void importer_set_frame(importer_t *importer, pose_t pose, float scale);
// Where each node is at a time in a take, which is in ticks.
void importer_pose_nodes(const importer_t *importer, const struct aiAnimation *take, double time,
                         matrix_t *out);
pose_t importer_pose_of(const importer_t *importer, const matrix_t *matrix);

// surface.c

// All of the file's triangles as they rest, in the scratch arena.
bool importer_surface(importer_t *importer, bound_mesh_t *out);

// takes.c

// Gives the rig a bone for each node that the figure's clips move, as far as there is room.
bool importer_choose_bones(importer_t *importer);
bool importer_add_clips(importer_t *importer);

// stride.c

// Measures a gait by its feet, and spaces its frames by distance. False if no foot goes backwards.
bool stride_measure(const rig_t *rig, rig_clip_t *gait, arena_t *arena);

// thin.c

void mesh_bounds(const mesh_t *mesh, vec3_t *low, vec3_t *high);
// A copy in `arena`, with near vertices merged until there are no more than `most`.
bound_mesh_t mesh_thin(const bound_mesh_t *from, int most, arena_t *arena);

static inline vec3_t vec3_from_assimp(struct aiVector3D v) {
    return (vec3_t){v.x, v.y, v.z};
}
