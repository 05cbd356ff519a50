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

static bool hangs_on(binding_t binding, bone_set_t bones) {
    return bones >> binding.bones[binding.share > 127] & 1;
}

// How far back those bones carry what is below `ceiling` in a step, with the lowest counting most.
// NaN if nothing is.
static float travel_of(const rig_t *rig, const vertex_t *posed, int step, bone_set_t bones,
                       float ceiling) {
    size_t count = rig->model.lods[0].mesh.vertex_count;
    const vertex_t *from = posed + step * count, *to = posed + (step + 1) % STEPS * count;
    float travel = 0, weights = 0;
    for (size_t i = 0; i < count; i++) {
        float depth = maxf(ceiling - maxf(from[i].position.y, to[i].position.y), 0);
        float weight = hangs_on(rig->bindings[0][i], bones) ? depth * depth : 0;
        travel += weight * (to[i].position.z - from[i].position.z);
        weights += weight;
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

static pose_t *space_evenly(const rig_t *rig, rig_clip_t *gait, const float *travels, float floor,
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
    return frames;
}

// The bones that touch the ground at some time.
static bone_set_t find_soles(const rig_t *rig, const vertex_t *posed, float ceiling) {
    int count = rig->model.lods[0].mesh.vertex_count;
    bone_set_t soles = 0;
    for (int i = 0; i < count * STEPS; i++) {
        binding_t binding = rig->bindings[0][i % count];
        soles |= (bone_set_t)(posed[i].position.y < ceiling) << binding.bones[binding.share > 127];
    }
    return soles;
}

// Moves a foot so that it keeps pace with the ground, and makes that good while it is in the air.
// `slips` has how much too far it goes in each step, or NaN.
static void hold_foot(const rig_t *rig, pose_t *frames, int foot, const float *slips) {
    float whole = 0, shifts[STEPS] = {0}, mean = 0;
    int aloft = 0;
    for (int i = 0; i < STEPS; i++) {
        whole += isnan(slips[i]) ? 0 : slips[i];
        aloft += isnan(slips[i]);
    }
    for (int i = 1; aloft > 0 && i < STEPS; i++) {
        shifts[i] = shifts[i - 1] + (isnan(slips[i - 1]) ? whole / aloft : -slips[i - 1]);
        mean += shifts[i] / STEPS;
    }
    stance_t stance = stance_rest();
    for (int i = 0; i < STEPS; i++, frames += rig->bone_count) {
        memcpy(stance.bones, frames, sizeof *frames * rig->bone_count);
        vec3_t place = stance_bone(rig, &stance, foot).position;
        stance_move_to(rig, &stance, foot, vec3_along(place, VEC3_AHEAD, mean - shifts[i]));
        frames[foot] = stance.bones[foot];
    }
}

// Feet that are down together may still disagree. A foot is a sole that hangs from no other.
static void hold_feet(const rig_t *rig, const rig_clip_t *gait, pose_t *frames, float ceiling) {
    vertex_t *posed = pose_all(rig, gait);
    bone_set_t soles = find_soles(rig, posed, ceiling) & ~(bone_set_t)1;
    for (int foot = 1; foot < rig->bone_count; foot++) {
        if (!(soles >> foot & 1))
            continue;
        bone_set_t branch = rig_branch(rig, foot);
        float slips[STEPS];
        for (int i = 0; i < STEPS; i++)
            slips[i] = travel_of(rig, posed, i, branch, ceiling) - gait->stride / STEPS;
        hold_foot(rig, frames, foot, slips);
        soles &= ~branch;
    }
    free(posed);
}

bool stride_measure(const rig_t *rig, rig_clip_t *gait, arena_t *arena) {
    const mesh_t *mesh = &rig->model.lods[0].mesh;
    vertex_t *posed = pose_all(rig, gait);
    vec3_t low, high;
    mesh_bounds(mesh, &low, &high);
    float travels[STEPS], height = high.y - low.y, floor = floor_of(posed, mesh->vertex_count);
    for (int i = 0; i < STEPS; i++)
        travels[i] = travel_of(rig, posed, i, ALL_BONES, floor + TOUCHING * height);
    free(posed);
    gait->stride = fill_gaps(travels);
    if (!(gait->stride > 0.05f * height))
        return false;
    hold_feet(rig, gait, space_evenly(rig, gait, travels, floor, arena), TOUCHING * height);
    return true;
}
