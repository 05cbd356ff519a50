// Gathers a file's meshes into one, with its materials and textures baked into the vertices.
#include "scene/import/importer.h"

#include "core/text.h"
#include "scene/colour.h"

#include <assimp/material.h>
#include <stdlib.h>
#include <string.h>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_TGA
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#include <stb_image.h>

enum { TEXTURE_SIDE_LIMIT = 16384 };

typedef struct {
    colour_t colour; // Linear.
    uint8_t *pixels; // RGB, or NULL.
    int width, height;
} paint_t;

// A vertex as its bones and its triangles' texels are added up.
typedef struct {
    vec3_t position, normal, texel;
    float weight, samples;
    int bones[2]; // The two that pull it hardest.
    float pulls[2];
} sum_t;

static source_t embedded_texture(const struct aiScene *scene, const char *path) {
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        const struct aiTexture *texture = scene->mTextures[i];
        bool named = path[0] == '*' ? strtoul(path + 1, NULL, 10) == i
                                    : strcmp(path, texture->mFilename.data) == 0;
        if (named && texture->mHeight == 0)
            return (source_t){path, (const char *)texture->pcData, texture->mWidth};
    }
    return (source_t){0};
}

static bool load_texture(importer_t *importer, const char *path, paint_t *paint) {
    source_t source = embedded_texture(importer->scene, path);
    if (!source.text && !importer_fetch(importer, path, &source))
        return false;
    const uint8_t *bytes = (const uint8_t *)source.text;
    phrase_t name = word_quote(path);
    if (stbi_info_from_memory(bytes, (int)source.size, &paint->width, &paint->height, NULL) &&
        (paint->width > TEXTURE_SIDE_LIMIT || paint->height > TEXTURE_SIDE_LIMIT))
        return importer_fail(importer, _("its texture %s is past the limit of %d pixels a side"),
                             name.text, TEXTURE_SIDE_LIMIT);
    paint->pixels =
        stbi_load_from_memory(bytes, (int)source.size, &paint->width, &paint->height, NULL, 3);
    return paint->pixels ||
           importer_fail(importer, _("its texture %s is damaged, or is not PNG, JPEG or TGA: %s"),
                         name.text, stbi_failure_reason());
}

// glTF's colour multiplies its texture, and FBX's gives way to it.
static bool load_paint(importer_t *importer, const struct aiMaterial *material, paint_t *paint) {
    const assimp_t *ai = &importer->ai;
    struct aiString path;
    struct aiColor4D colour = {1, 1, 1, 1};
    bool textured =
        ai->aiGetMaterialString(material, AI_MATKEY_TEXTURE_DIFFUSE(0), &path) == AI_SUCCESS;
    if (ai->aiGetMaterialColor(material, AI_MATKEY_BASE_COLOR, &colour) != AI_SUCCESS && !textured)
        ai->aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &colour);
    *paint = (paint_t){{colour.r, colour.g, colour.b, 1}};
    return !textured || load_texture(importer, path.data, paint);
}

// A texture repeats, and its v runs upward.
static vec3_t texel_at(const paint_t *paint, vec3_t uv) {
    int x = (int)clampf((uv.x - floorf(uv.x)) * paint->width, 0, paint->width - 1);
    int y = (int)clampf((ceilf(uv.y) - uv.y) * paint->height, 0, paint->height - 1);
    const uint8_t *pixel = paint->pixels + 3 * ((size_t)y * paint->width + x);
    return vec3_scale((vec3_t){pixel[0], pixel[1], pixel[2]}, 1 / 255.0f);
}

// Each corner is sampled a little way in, since a vertex often lies on the very edge of its paint.
static void add_texels(const paint_t *paint, const struct aiVector3D *uvs, const unsigned *corners,
                       sum_t *sums) {
    vec3_t middle = {0};
    for (int i = 0; i < 3; i++)
        middle = vec3_along(middle, vec3_from_assimp(uvs[corners[i]]), 1 / 3.0f);
    for (int i = 0; i < 3; i++) {
        sum_t *sum = &sums[corners[i]];
        vec3_t uv = vec3_lerp(vec3_from_assimp(uvs[corners[i]]), middle, 0.35f);
        sum->texel = vec3_add(sum->texel, texel_at(paint, uv));
        sum->samples++;
    }
}

// `w` is 1 for a place, and 0 for a direction.
static vec3_t carry(const matrix_t *m, struct aiVector3D v, float w) {
    return (vec3_t){m->a1 * v.x + m->a2 * v.y + m->a3 * v.z + m->a4 * w,
                    m->b1 * v.x + m->b2 * v.y + m->b3 * v.z + m->b4 * w,
                    m->c1 * v.x + m->c2 * v.y + m->c3 * v.z + m->c4 * w};
}

static void add_pull(sum_t *sums, const struct aiMesh *mesh, struct aiVertexWeight pull,
                     const matrix_t *matrix, int bone) {
    unsigned i = pull.mVertexId;
    sum_t *sum = &sums[i];
    sum->position = vec3_along(sum->position, carry(matrix, mesh->mVertices[i], 1), pull.mWeight);
    sum->normal =
        vec3_along(sum->normal, vec3_unit(carry(matrix, mesh->mNormals[i], 0)), pull.mWeight);
    sum->weight += pull.mWeight;
    int slot = sum->bones[0] == bone ? 0 : sum->bones[1] == bone || sum->pulls[1] < sum->pulls[0];
    float before = sum->bones[slot] == bone ? sum->pulls[slot] : 0;
    if (before + pull.mWeight > sum->pulls[slot]) {
        sum->bones[slot] = bone;
        sum->pulls[slot] = before + pull.mWeight;
    }
}

// What no bone holds goes with the mesh's own node.
static void add_pulls(const importer_t *importer, const limb_node_t *owner,
                      const struct aiMesh *mesh, sum_t *sums) {
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        int node = importer_find_node(importer, &bone->mName);
        if (node < 0)
            continue;
        matrix_t matrix = importer->nodes.items[node].rest;
        importer->ai.aiMultiplyMatrix4(&matrix, &bone->mOffsetMatrix);
        for (unsigned j = 0; j < bone->mNumWeights; j++)
            if (bone->mWeights[j].mWeight > 0)
                add_pull(sums, mesh, bone->mWeights[j], &matrix, importer->nodes.items[node].bone);
    }
    for (unsigned i = 0; i < mesh->mNumVertices; i++)
        if (sums[i].weight == 0)
            add_pull(sums, mesh, (struct aiVertexWeight){i, 1}, &owner->rest, owner->bone);
}

static float to_srgb(float linear) {
    return powf(clampf(linear, 0, 1), 1 / 2.2f);
}

static vertex_t vertex_of(const sum_t *sum, colour_t paint, struct aiColor4D own) {
    vec3_t normal = vec3_scale(vec3_unit(sum->normal), 127);
    vec3_t texel = sum->samples > 0 ? vec3_scale(sum->texel, 1 / sum->samples) : (vec3_t){1, 1, 1};
    vertex_t vertex = {vec3_scale(sum->position, 1 / sum->weight),
                       {(int8_t)maths_round(normal.x), (int8_t)maths_round(normal.y),
                        (int8_t)maths_round(normal.z)},
                       255,
                       .glow = 40}; // As Limber's own creatures have, to lighten their shaded side.
    mesh_paint(&vertex,
               (colour_t){texel.x * to_srgb(paint.r * own.r), texel.y * to_srgb(paint.g * own.g),
                          texel.z * to_srgb(paint.b * own.b)});
    return vertex;
}

static void add_mesh(const importer_t *importer, const limb_node_t *owner,
                     const struct aiMesh *mesh, const paint_t *paint, bound_mesh_t *out) {
    sum_t *sums = memory_alloc(sizeof *sums * mesh->mNumVertices);
    int first = out->mesh.vertex_count;
    bool mirrored = importer->ai.aiMatrix4Determinant(&owner->rest) < 0;
    add_pulls(importer, owner, mesh, sums);
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        for (int i = 0; face->mNumIndices == 3 && i < 3; i++)
            out->mesh.indices[out->mesh.index_count++] =
                first + face->mIndices[mirrored ? 2 - i : i];
        if (face->mNumIndices == 3 && paint->pixels && mesh->mTextureCoords[0])
            add_texels(paint, mesh->mTextureCoords[0], face->mIndices, sums);
    }
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        const sum_t *sum = &sums[i];
        out->bindings[out->mesh.vertex_count] =
            (binding_t){{sum->bones[0], sum->bones[1]},
                        clampf(255 * sum->pulls[1] / (sum->pulls[0] + sum->pulls[1]), 0, 255)};
        out->mesh.vertices[out->mesh.vertex_count++] =
            vertex_of(sum, paint->colour,
                      mesh->mColors[0] ? mesh->mColors[0][i] : (struct aiColor4D){1, 1, 1, 1});
    }
    free(sums);
}

// A mesh at one of the nodes that show it.
typedef struct {
    const limb_node_t *owner;
    const struct aiMesh *mesh;
} piece_t;

typedef ARRAY_OF(piece_t) pieces_t;

static int compare_materials(const void *a, const void *b) {
    return (int)((const piece_t *)a)->mesh->mMaterialIndex -
           (int)((const piece_t *)b)->mesh->mMaterialIndex;
}

// A mesh of only lines or points has no normals.
static bool list_pieces(importer_t *importer, pieces_t *pieces, bound_mesh_t *out) {
    double vertices = 0, triangles = 0;
    for (int i = 0; i < importer->nodes.count; i++) {
        const limb_node_t *owner = &importer->nodes.items[i];
        for (unsigned j = 0; j < owner->node->mNumMeshes; j++) {
            const struct aiMesh *mesh = importer->scene->mMeshes[owner->node->mMeshes[j]];
            if (!mesh->mNormals || !(mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE))
                continue;
            ARRAY_PUSH(pieces, (piece_t){owner, mesh});
            vertices += mesh->mNumVertices;
            triangles += mesh->mNumFaces;
        }
    }
    if (pieces->count == 0)
        return importer_fail(importer, _("it has no triangles"));
    if (triangles > MODELS_TRIANGLE_LIMIT || vertices > 3.0 * MODELS_TRIANGLE_LIMIT)
        return importer_fail(importer, _("it is past the limit of %d triangles"),
                             MODELS_TRIANGLE_LIMIT);
    qsort(pieces->items, pieces->count, sizeof(piece_t), compare_materials);
    *out = (bound_mesh_t){{ARENA_NEW(&importer->scratch, vertex_t, vertices),
                           ARENA_NEW(&importer->scratch, uint32_t, 3 * triangles)},
                          ARENA_NEW(&importer->scratch, binding_t, vertices)};
    return true;
}

// Only one texture is held at a time.
bool importer_surface(importer_t *importer, bound_mesh_t *out) {
    pieces_t pieces = {0};
    paint_t paint = {0};
    bool sound = list_pieces(importer, &pieces, out);
    for (int i = 0; sound && i < pieces.count; i++) {
        const piece_t *piece = &pieces.items[i];
        if (i == 0 || compare_materials(piece, piece - 1) != 0) {
            stbi_image_free(paint.pixels);
            sound = load_paint(importer, importer->scene->mMaterials[piece->mesh->mMaterialIndex],
                               &paint);
        }
        if (sound)
            add_mesh(importer, piece->owner, piece->mesh, &paint, out);
    }
    stbi_image_free(paint.pixels);
    free(pieces.items);
    return sound;
}
