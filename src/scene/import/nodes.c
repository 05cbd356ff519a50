// The file's tree of nodes, and where a take puts them.
#include "scene/import/importer.h"

#include <stdlib.h>
#include <string.h>

static int compare_names(const void *a, const void *b) {
    return strcmp(((const named_node_t *)a)->name, ((const named_node_t *)b)->name);
}

// Level by level, so that those nearest the root are the first to be given bones.
void importer_list_nodes(importer_t *importer) {
    ARRAY_PUSH(&importer->nodes, (limb_node_t){importer->scene->mRootNode, -1});
    for (int i = 0; i < importer->nodes.count; i++) {
        const struct aiNode *node = importer->nodes.items[i].node;
        for (unsigned child = 0; child < node->mNumChildren; child++)
            ARRAY_PUSH(&importer->nodes, (limb_node_t){node->mChildren[child], i});
    }
    importer->names = ARENA_NEW(&importer->scratch, named_node_t, importer->nodes.count);
    for (int i = 0; i < importer->nodes.count; i++)
        importer->names[i] = (named_node_t){importer->nodes.items[i].node->mName.data, i};
    qsort(importer->names, importer->nodes.count, sizeof(named_node_t), compare_names);
}

int importer_find_node(const importer_t *importer, const struct aiString *name) {
    const named_node_t *found = bsearch(&(named_node_t){name->data}, importer->names,
                                        importer->nodes.count, sizeof *found, compare_names);
    return found ? found->node : -1;
}

// Finds the last key at or before `time`, or else the first. Every kind of key begins with its
// time.
static unsigned key_before(const void *keys, unsigned count, size_t size, double time,
                           float *onward) {
    const char *bytes = keys;
    unsigned low = 0, high = count - 1;
    while (low < high) {
        unsigned middle = (low + high + 1) / 2;
        if (*(const double *)(bytes + middle * size) <= time)
            low = middle;
        else
            high = middle - 1;
    }
    double from = *(const double *)(bytes + low * size);
    double to = low + 1 < count ? *(const double *)(bytes + (low + 1) * size) : from;
    *onward = to > from ? clampf((float)((time - from) / (to - from)), 0, 1) : 0;
    return low;
}

static void play_vector(const struct aiVectorKey *keys, unsigned count, double time,
                        struct aiVector3D *out) {
    if (count == 0)
        return;
    float onward;
    const struct aiVectorKey *key = keys + key_before(keys, count, sizeof *keys, time, &onward);
    vec3_t value =
        vec3_lerp(vec3_from_assimp(key->mValue), vec3_from_assimp(key[onward > 0].mValue), onward);
    *out = (struct aiVector3D){value.x, value.y, value.z};
}

static void play_channel(const assimp_t *ai, const struct aiNodeAnim *channel, double time,
                         matrix_t *matrix) {
    struct aiVector3D scale, place;
    struct aiQuaternion turn;
    ai->aiDecomposeMatrix(matrix, &scale, &turn, &place);
    play_vector(channel->mPositionKeys, channel->mNumPositionKeys, time, &place);
    play_vector(channel->mScalingKeys, channel->mNumScalingKeys, time, &scale);
    if (channel->mNumRotationKeys > 0) {
        float onward;
        const struct aiQuatKey *key = channel->mRotationKeys;
        key += key_before(key, channel->mNumRotationKeys, sizeof *key, time, &onward);
        ai->aiQuaternionInterpolate(&turn, &key->mValue, &key[onward > 0].mValue, onward);
    }
    ai->aiMatrix4FromScalingQuaternionPosition(matrix, &scale, &turn, &place);
}

void importer_pose_nodes(const importer_t *importer, const struct aiAnimation *take, double time,
                         matrix_t *out) {
    for (int i = 0; i < importer->nodes.count; i++)
        out[i] = importer->nodes.items[i].node->mTransformation;
    for (unsigned i = 0; take && i < take->mNumChannels; i++) {
        int node = importer_find_node(importer, &take->mChannels[i]->mNodeName);
        if (node >= 0)
            play_channel(&importer->ai, take->mChannels[i], time, &out[node]);
    }
    for (int i = 0; i < importer->nodes.count; i++) {
        int parent = importer->nodes.items[i].parent;
        matrix_t whole = parent < 0 ? importer->frame : out[parent];
        importer->ai.aiMultiplyMatrix4(&whole, &out[i]);
        out[i] = whole;
    }
}

void importer_set_frame(importer_t *importer, pose_t pose, float scale) {
    quat_t turn = pose.rotation;
    importer->ai.aiMatrix4FromScalingQuaternionPosition(
        &importer->frame, &(struct aiVector3D){scale, scale, scale},
        &(struct aiQuaternion){turn.w, turn.x, turn.y, turn.z},
        &(struct aiVector3D){pose.position.x, pose.position.y, pose.position.z});
    matrix_t *rests = ARENA_NEW(&importer->scratch, matrix_t, importer->nodes.count);
    importer_pose_nodes(importer, NULL, 0, rests);
    for (int i = 0; i < importer->nodes.count; i++)
        importer->nodes.items[i].rest = rests[i];
}

pose_t importer_pose_of(const importer_t *importer, const matrix_t *matrix) {
    struct aiVector3D scale, place;
    struct aiQuaternion turn;
    importer->ai.aiDecomposeMatrix(matrix, &scale, &turn, &place);
    return (pose_t){vec3_from_assimp(place), quat_unit((quat_t){turn.x, turn.y, turn.z, turn.w})};
}
