#include "scene/rig.h"

#include "scene/bake.h"

#include <stdlib.h>
#include <string.h>

typedef ARRAY_OF(binding_t) bindings_t;

// Bones from one down to another, each the child of the last.
typedef struct {
    int count;
    int bones[BONE_LIMIT];
} chain_t;

int rig_bone(const rig_t *rig, const char *name) {
    for (int i = 0; i < rig->bone_count; i++)
        if (strcmp(rig->bones[i].name, name) == 0)
            return i;
    return -1;
}

bool rig_needs(const rig_t *rig, const char *const *pairs, fault_t *fault) {
    for (; *pairs; pairs++)
        if (rig_bone(rig, *pairs) < 0 || !rig->bones[rig_bone(rig, *pairs)].paired)
            return fault_set(fault, "the game needs a mirrored bone called '%s'", *pairs);
    return true;
}

bone_set_t rig_branch(const rig_t *rig, int bone) {
    bone_set_t branch = 0;
    for (int i = 0; i < rig->bone_count; i++) {
        int parent = rig->bones[i].parent;
        if (i == bone || (parent >= 0 && branch >> parent & 1))
            branch |= (bone_set_t)1 << i;
    }
    return branch;
}

const rig_clip_t *rig_clip(const rig_t *rig, const char *name) {
    for (int i = 0; i < rig->clips.count; i++)
        if (strcmp(rig->clips.items[i].name, name) == 0)
            return &rig->clips.items[i];
    return NULL;
}

// What a file writes is on the right, and its mirror image on the left.
static int bone_on_side(const rig_t *rig, const char *name, bool mirrored) {
    int bone = rig_bone(rig, name);
    return bone + (bone >= 0 && rig->bones[bone].paired && !mirrored);
}

static void add_bone(rig_t *rig, const bone_recipe_t *recipe) {
    for (int mirrored = recipe->mirror; mirrored >= 0; mirrored--) {
        bone_t bone = {recipe->name,   bone_on_side(rig, recipe->parent, mirrored),
                       recipe->at,     recipe->bend,
                       recipe->mirror, recipe->foot};
        bone.at.x *= mirrored ? -1 : 1;
        bone.bend.x *= mirrored ? -1 : 1;
        rig->bones[rig->bone_count++] = bone;
    }
}

// Empty if the part's last bone doesn't hang from its first.
static chain_t chain_of(const rig_t *rig, const part_t *part, bool mirrored) {
    int first = part->bone[0] ? bone_on_side(rig, part->bone, mirrored) : 0;
    int last = part->to[0] ? bone_on_side(rig, part->to, mirrored) : first;
    chain_t chain = {0};
    for (int bone = last; first >= 0 && bone >= first; bone = rig->bones[bone].parent) {
        memmove(chain.bones + 1, chain.bones, chain.count++ * sizeof(int));
        chain.bones[0] = bone;
    }
    chain.count *= chain.bones[0] == first;
    return chain;
}

static bool check_name(const content_t *content, const rig_t *rig, const char *const *name,
                       fault_t *fault) {
    return !(*name)[0] || rig_bone(rig, *name) >= 0 ||
           content_fault(content, name, fault, "this model has no bone called '%s' before here",
                         *name);
}

static bool check_bone(const content_t *content, rig_t *rig, const bone_recipe_t *bone,
                       fault_t *fault) {
    if (rig->bone_count + 1 + bone->mirror > BONE_LIMIT)
        return content_fault(content, bone, fault, "a model may have %d bones at most", BONE_LIMIT);
    if (!bone->name[0] || rig_bone(rig, bone->name) >= 0)
        return content_fault(content, bone, fault, "each bone needs a name of its own");
    if (!check_name(content, rig, &bone->parent, fault))
        return false;
    int parent = rig_bone(rig, bone->parent);
    bool bends = vec3_length(bone->bend) > 0;
    if ((bends || bone->foot) && (!bends || parent < 0 || rig->bones[parent].parent < 0))
        return content_fault(content, bone, fault,
                             "the end of a limb needs a 'bend', and two bones above it");
    add_bone(rig, bone);
    return true;
}

static bool check_clip(const content_t *content, const rig_t *rig, const rig_clip_t *clip,
                       fault_t *fault) {
    int feet = 0;
    for (int i = 0; i < rig->bone_count; i++)
        feet += rig->bones[i].foot;
    if (clip->steps.count != (clip->stride > 0 ? feet : 0))
        return content_fault(content, clip, fault,
                             "a gait needs a 'stride', and 'steps' for each of the %d feet", feet);
    for (int i = 0; i < clip->tracks.count; i++)
        if (!check_name(content, rig, &clip->tracks.items[i].bone, fault))
            return false;
    return true;
}

static bool check_part(const content_t *content, const rig_t *rig, const part_t *part,
                       fault_t *fault) {
    if (!check_name(content, rig, &part->bone, fault) ||
        !check_name(content, rig, &part->to, fault))
        return false;
    return !part->to[0] || chain_of(rig, part, false).count > 0 ||
           content_fault(content, &part->to, fault, "this bone must hang from the part's 'bone'");
}

bool rig_check(const content_t *content, const recipe_t *recipe, fault_t *fault) {
    rig_t rig = {0};
    bool sound = true;
    for (int i = 0; sound && i < recipe->bones.count; i++)
        sound = check_bone(content, &rig, &recipe->bones.items[i], fault);
    for (int i = 0; sound && i < recipe->clips.count; i++)
        sound = check_clip(content, &rig, &recipe->clips.items[i], fault);
    for (int i = 0; sound && i < recipe->parts.count; i++)
        sound = check_part(content, &rig, &recipe->parts.items[i], fault);
    return sound;
}

// From 0 before the chain's joint to 1 after it, across the plane that halves its angle.
static float past_joint(const rig_t *rig, const chain_t *chain, int joint, vec3_t point) {
    vec3_t at = rig->bones[chain->bones[joint]].at;
    vec3_t in = vec3_sub(at, rig->bones[chain->bones[joint - 1]].at);
    vec3_t out =
        joint + 1 < chain->count ? vec3_sub(rig->bones[chain->bones[joint + 1]].at, at) : in;
    float width = 0.3f * minf(vec3_length(in), vec3_length(out)) + 1e-4f;
    vec3_t onward = vec3_unit(vec3_add(vec3_unit(in), vec3_unit(out)));
    return smoothstep(-width, width, vec3_dot(vec3_sub(point, at), onward));
}

static binding_t bind(const rig_t *rig, const chain_t *chain, vec3_t point) {
    for (int joint = 1; joint < chain->count; joint++) {
        float past = past_joint(rig, chain, joint, point);
        if (past < 1)
            return (binding_t){{chain->bones[joint - 1], chain->bones[joint]}, 255 * past};
    }
    return (binding_t){{chain->bones[chain->count - 1]}};
}

static void add_part(const rig_t *rig, const part_t *part, uint64_t seed, mesh_builder_t *builder,
                     bindings_t *bindings) {
    int first = builder->vertices.count;
    mesh_add(builder, part, seed);
    int end = builder->vertices.count, mirrored = part->mirror ? (first + end) / 2 : end;
    chain_t chains[] = {chain_of(rig, part, false), chain_of(rig, part, true)};
    for (int i = first; i < end; i++) {
        binding_t binding = bind(rig, &chains[i >= mirrored && chains[1].count > 0],
                                 builder->vertices.items[i].position);
        binding.dye = (uint8_t)part->dye;
        ARRAY_PUSH(bindings, binding);
    }
}

static void build_lod(rig_t *rig, const model_file_t *models, const recipe_t *recipe, int level,
                      arena_t *arena) {
    lod_recipe_t lod = models_lod(recipe, level);
    mesh_builder_t builder = {models->models.items, lod.detail};
    bindings_t bindings = {0};
    for (int i = 0; i < recipe->parts.count; i++)
        add_part(rig, &recipe->parts.items[i], i, &builder, &bindings);
    rig->model.lods[level] = (lod_t){mesh_finish(&builder, arena), lod.reach};
    if (recipe->occlusion > 0)
        bake_occlusion(&rig->model.lods[level].mesh, recipe->occlusion);
    if (bindings.count > 0)
        rig->bindings[level] =
            arena_copy(arena, bindings.items, bindings.count * sizeof(binding_t));
    free(bindings.items);
}

const rig_t *rig_build(const model_file_t *models, const char *id, arena_t *arena, fault_t *fault) {
    int index = models_find(models, id);
    if (index < 0 || models->models.items[index].bones.count == 0) {
        fault_set(fault, "the game needs a model with the id '%s', and with bones", id);
        return NULL;
    }
    const recipe_t *recipe = &models->models.items[index];
    rig_t *rig = ARENA_NEW(arena, rig_t, 1);
    for (int i = 0; i < recipe->bones.count; i++)
        add_bone(rig, &recipe->bones.items[i]);
    rig->clips = recipe->clips;
    rig->skins = recipe->skins;
    rig->model.lod_count = recipe->lods.count ? recipe->lods.count : 1;
    for (int i = 0; i < rig->model.lod_count; i++)
        build_lod(rig, models, recipe, i, arena);
    return rig;
}
