// Makes clips of a file's animations, or of ranges of their frames.
#include "scene/import/importer.h"

#include "core/text.h"

#include <string.h>
#include <strings.h>

enum { FRAME_LIMIT = 3000, SPARE_BONES = 2 }; // A longer clip is sampled more thinly.

// The speed in m/s above which each gait gives way to the next that the figure has.
static const float tops[FIGURE_ROLE_COUNT] = {
    [FIGURE_WALK] = 3.5f, [FIGURE_TROT] = 8.8f, [FIGURE_GALLOP] = 16.5f};

// Part of a take. Times are in seconds.
typedef struct {
    const struct aiAnimation *take;
    double rate; // Ticks in a second.
    double from, to, fps;
} excerpt_t;

// Blender writes "Armature|Walk" for the action "Walk".
static bool is_called(const struct aiAnimation *take, const char *name) {
    const char *bar = strrchr(take->mName.data, '|');
    return !strcasecmp(take->mName.data, name) || (bar && !strcasecmp(bar + 1, name));
}

static const struct aiAnimation *find_take(importer_t *importer, const char *name) {
    const struct aiScene *scene = importer->scene;
    fault_t others = {""};
    for (unsigned i = 0; i < scene->mNumAnimations; i++) {
        if (name[0] ? is_called(scene->mAnimations[i], name) : scene->mNumAnimations == 1)
            return scene->mAnimations[i];
        fault_set(&others, "%s%s%s", others.text, i ? ", " : "",
                  word_quote(scene->mAnimations[i]->mName.data).text);
    }
    if (scene->mNumAnimations == 0)
        importer_fail(importer, _("it has no animations"));
    else if (!name[0])
        importer_fail(importer, _("each clip needs a 'take'; choose from: %s"), others.text);
    else
        importer_fail(importer, _("it has no animation called %s; choose from: %s"),
                      word_quote(name).text, others.text);
    return NULL;
}

bool importer_choose_bones(importer_t *importer) {
    rig_t *rig = importer->rig;
    for (int i = 0; i < importer->figure->clips.count; i++) {
        const struct aiAnimation *take = find_take(importer, importer->figure->clips.items[i].take);
        if (!take)
            return false;
        for (unsigned j = 0; j < take->mNumChannels; j++) {
            int node = importer_find_node(importer, &take->mChannels[j]->mNodeName);
            if (node >= 0)
                importer->nodes.items[node].leads = true;
        }
    }
    // They go unnamed, so that a game turns none of them by chance.
    rig->bones[rig->bone_count++] = (bone_t){"", -1};
    for (int i = 0; i < importer->nodes.count; i++) {
        limb_node_t *node = &importer->nodes.items[i];
        node->bone = node->parent < 0 ? 0 : importer->nodes.items[node->parent].bone;
        node->leads &= rig->bone_count < BONE_LIMIT - SPARE_BONES;
        if (node->leads) {
            rig->bones[rig->bone_count] = (bone_t){"", node->bone};
            node->bone = rig->bone_count++;
        }
    }
    return true;
}

// A channel with one key is there only to hold its node still.
static double first_key(const struct aiAnimation *take) {
    double first = take->mDuration;
    for (unsigned i = 0; i < take->mNumChannels; i++) {
        const struct aiNodeAnim *channel = take->mChannels[i];
        if (channel->mNumPositionKeys > 1)
            first = fmin(first, channel->mPositionKeys[0].mTime);
        if (channel->mNumRotationKeys > 1)
            first = fmin(first, channel->mRotationKeys[0].mTime);
    }
    return first;
}

// An FBX file's ticks are its frames, and glTF's are milliseconds.
static bool find_excerpt(importer_t *importer, const figure_clip_t *plan, excerpt_t *out) {
    const struct aiAnimation *take = find_take(importer, plan->take);
    double rate = take->mTicksPerSecond > 0 ? take->mTicksPerSecond : 24;
    double fps = importer->figure->fps > 0 ? importer->figure->fps : rate < 1000 ? rate : 24;
    *out = (excerpt_t){take, rate, first_key(take) / rate, take->mDuration / rate, fps};
    if (plan->frames.count == 0)
        return true;
    int last = maths_round((float)(out->to * fps));
    out->from = plan->frames.items[0] / fps;
    out->to = plan->frames.items[1] / fps;
    return plan->frames.items[1] <= last ||
           importer_fail(importer, _("'%s' asks for frame %d, but at %g a second the last is %d"),
                         figure_roles[plan->name], plan->frames.items[1], fps, last);
}

// Each bone's place in the model, and its turn from its rest.
static void sample(const importer_t *importer, const matrix_t *matrices, pose_t *bones) {
    bones[0] = (pose_t){.rotation = QUAT_IDENTITY};
    for (int i = 0; i < importer->nodes.count; i++) {
        const limb_node_t *node = &importer->nodes.items[i];
        if (!node->leads)
            continue;
        pose_t now = importer_pose_of(importer, &matrices[i]);
        quat_t rest = importer_pose_of(importer, &node->rest).rotation;
        bones[node->bone] = (pose_t){now.position, quat_mul(now.rotation, quat_inverse(rest))};
    }
    // Those that were added for a rider, and have names, go with their parents.
    for (int i = 1; i < importer->rig->bone_count; i++) {
        const bone_t *bone = &importer->rig->bones[i];
        vec3_t offset = vec3_sub(bone->at, importer->rig->bones[bone->parent].at);
        if (bone->name[0])
            bones[i] = pose_mul(bones[bone->parent], (pose_t){offset, QUAT_IDENTITY});
    }
}

// A gait that travels is brought back to the spot, as the game does the travelling.
static void stay_put(const importer_t *importer, pose_t *frames, int last) {
    int count = importer->rig->bone_count;
    vec3_t drift = {0};
    for (int i = 1; i < count; i++)
        drift = vec3_along(drift, vec3_sub(frames[last * count + i].position, frames[i].position),
                           1.0f / (count - 1));
    drift = vec3_flat(drift);
    for (int frame = 1; frame <= last && vec3_length(drift) > 0.1f * importer->size; frame++)
        for (pose_t *bone = &frames[frame * count + 1]; bone < &frames[(frame + 1) * count]; bone++)
            bone->position = vec3_along(bone->position, drift, -(float)frame / last);
}

static float difference(const importer_t *importer, const pose_t *frames, int a, int b) {
    int count = importer->rig->bone_count;
    float sum = 0;
    for (int i = 0; i < count; i++) {
        pose_t one = frames[a * count + i], other = frames[b * count + i];
        sum += vec3_distance(one.position, other.position) / importer->size +
               quat_angle(one.rotation, other.rotation);
    }
    return sum;
}

// Whether the last frame is only the first again.
static bool comes_round(const importer_t *importer, const pose_t *frames, int last) {
    return last > 0 && difference(importer, frames, 0, last) <=
                           0.2f * (difference(importer, frames, 0, 1) +
                                   difference(importer, frames, last - 1, last)) +
                               1e-3f;
}

// Into each one's move and turn within its parent, as a stance has them.
static void make_relative(const rig_t *rig, pose_t *bones) {
    for (int i = rig->bone_count - 1; i > 0; i--) {
        int parent = rig->bones[i].parent;
        quat_t undo = quat_inverse(bones[parent].rotation);
        vec3_t place = quat_rotate(undo, vec3_sub(bones[i].position, bones[parent].position));
        bones[i] = (pose_t){vec3_sub(place, vec3_sub(rig->bones[i].at, rig->bones[parent].at)),
                            quat_mul(undo, bones[i].rotation)};
    }
}

static bool is_sound(const pose_t *poses, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += vec3_length(poses[i].position) + quat_dot(poses[i].rotation, poses[i].rotation);
    return isfinite(sum);
}

static bool make_clip(importer_t *importer, const figure_clip_t *plan, rig_clip_t *clip) {
    excerpt_t excerpt;
    if (!find_excerpt(importer, plan, &excerpt))
        return false;
    double seconds = excerpt.to - excerpt.from;
    int count = importer->rig->bone_count;
    int last = clampi(maths_round((float)(seconds * excerpt.fps)), 0, FRAME_LIMIT);
    double step = last > 0 ? seconds / last : 1;
    pose_t *frames = ARENA_NEW(importer->arena, pose_t, (last + 1) * count);
    matrix_t *matrices = ARENA_NEW(&importer->scratch, matrix_t, importer->nodes.count);
    for (int i = 0; i <= last; i++) {
        importer_pose_nodes(importer, excerpt.take, (excerpt.from + i * step) * excerpt.rate,
                            matrices);
        sample(importer, matrices, &frames[i * count]);
    }
    if (figure_is_gait(plan->name))
        stay_put(importer, frames, last);
    bool once = plan->name == FIGURE_LEAP;
    int kept = last + (once || !comes_round(importer, frames, last));
    for (int i = 0; i < kept; i++)
        make_relative(importer->rig, &frames[i * count]);
    *clip = (rig_clip_t){figure_roles[plan->name], (float)(kept * step), once, .frame_count = kept,
                         .frames = frames};
    return (is_sound(frames, kept * count) && isfinite(clip->seconds)) ||
           importer_fail(importer, _("the animation for '%s' has numbers that are out of range"),
                         clip->name);
}

static bool make_gait(importer_t *importer, const figure_clip_t *plan, rig_clip_t *clip) {
    clip->stride = plan->stride;
    return clip->stride > 0 || stride_measure(importer->rig, clip, importer->arena) ||
           importer_fail(importer,
                         _("no foot goes backwards along the ground in '%s'; turn the model with "
                           "'yaw', or give the clip a 'stride'"),
                         clip->name);
}

// In the order of their roles, which has gaits from slow to fast.
bool importer_add_clips(importer_t *importer) {
    const figure_t *figure = importer->figure;
    rig_clips_t *clips = &importer->rig->clips;
    float speed = 0.1f;
    clips->items = ARENA_NEW(importer->arena, rig_clip_t, FIGURE_ROLE_COUNT);
    for (figure_role_t role = 0; role < FIGURE_ROLE_COUNT; role++)
        for (int i = 0; i < figure->clips.count; i++) {
            const figure_clip_t *plan = &figure->clips.items[i];
            if (plan->name != role)
                continue;
            rig_clip_t *clip = &clips->items[clips->count++];
            if (!make_clip(importer, plan, clip) ||
                (figure_is_gait(role) && !make_gait(importer, plan, clip)))
                return false;
            clip->speed = speed;
            speed = maxf(speed, tops[role]);
        }
    return true;
}
