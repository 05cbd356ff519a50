// An animator's feet seldom go back at one speed. So a gait is measured step by step, by whatever
// is on the ground, and is then made again with an even distance between its frames.
#include "scene/import/importer.h"

#include "scene/stance.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS = 96 };

#define TOUCHING 0.015f // The share of its height within which a vertex is on the ground.

// The vertices at each of STEPS phases, one after another.
static vertex_t *pose_all(const rig_t *rig, const rig_clip_t *gait) {
    const mesh_t *mesh = &rig->model.lods[0].mesh;
    vertex_t *posed = memory_alloc(sizeof *posed * mesh->vertex_count * STEPS);
    for (int i = 0; i < STEPS; i++) {
        vertex_t *own = posed + (size_t)i * mesh->vertex_count;
        stance_t stance = stance_at_phase(rig, gait, (double)i / STEPS);
        memcpy(own, mesh->vertices, sizeof *own * mesh->vertex_count);
        stance_skin(rig, &stance, 0, own);
    }
    return posed;
}

static int compare_heights(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

// Toes often dip through the ground, so it is taken as what they reach for a third of the stride.
static float floor_of(vertex_t *posed, size_t count) {
    float lowest[STEPS];
    for (int i = 0; i < STEPS; i++) {
        vec3_t low, high;
        mesh_bounds(&(mesh_t){posed + i * count, .vertex_count = (int)count}, &low, &high);
        lowest[i] = low.y;
    }
    qsort(lowest, STEPS, sizeof *lowest, compare_heights);
    return lowest[STEPS / 3];
}

// How far back what is below `ceiling` goes, with the lowest counting most. NaN if nothing is.
static float travel_of(const vertex_t *from, const vertex_t *to, int count, float ceiling) {
    float travel = 0, weights = 0;
    for (int i = 0; i < count; i++) {
        float depth = maxf(ceiling - maxf(from[i].position.y, to[i].position.y), 0);
        travel += depth * depth * (to[i].position.z - from[i].position.z);
        weights += depth * depth;
    }
    return weights > 0 ? travel / weights : NAN;
}

// In the air, or with only a foot that is still landing, it goes at its usual rate. Returns the
// sum.
static float fill_gaps(float *travels) {
    float net = 0, sum = 0, stride = 0;
    int count = 0;
    for (int i = 0; i < STEPS; i++) {
        net += isnan(travels[i]) ? 0 : travels[i];
        sum += travels[i] > 0 ? travels[i] : 0;
        count += travels[i] > 0;
    }
    if (net <= sum / 4)
        return 0;
    for (int i = 0; i < STEPS; i++) {
        travels[i] = isnan(travels[i]) ? sum / count : maxf(travels[i], 0.25f * sum / count);
        stride += travels[i];
    }
    return stride;
}

static void space_evenly(const rig_t *rig, rig_clip_t *gait, const float *travels, float floor,
                         arena_t *arena) {
    pose_t *frames = ARENA_NEW(arena, pose_t, STEPS * rig->bone_count);
    float reached = 0;
    for (int frame = 0, step = 0; frame < STEPS; frame++) {
        float wanted = gait->stride * frame / STEPS;
        for (; step < STEPS - 1 && reached + travels[step] <= wanted; step++)
            reached += travels[step];
        stance_t stance =
            stance_at_phase(rig, gait, (step + (wanted - reached) / travels[step]) / STEPS);
        stance.bones[0].position.y -= floor;
        memcpy(frames + (size_t)frame * rig->bone_count, stance.bones,
               sizeof *frames * rig->bone_count);
    }
    gait->frames = frames;
    gait->frame_count = STEPS;
}

bool stride_measure(const rig_t *rig, rig_clip_t *gait, arena_t *arena) {
    size_t count = rig->model.lods[0].mesh.vertex_count;
    vertex_t *posed = pose_all(rig, gait);
    vec3_t low, high;
    mesh_bounds(&rig->model.lods[0].mesh, &low, &high);
    float travels[STEPS], height = high.y - low.y, floor = floor_of(posed, count);
    for (int i = 0; i < STEPS; i++)
        travels[i] = travel_of(posed + i * count, posed + (i + 1) % STEPS * count, (int)count,
                               floor + TOUCHING * height);
    free(posed);
    gait->stride = fill_gaps(travels);
    if (!(gait->stride > 0.05f * height))
        return false;
    space_evenly(rig, gait, travels, floor, arena);
    return true;
}
