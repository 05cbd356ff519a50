#include "scene/stance.h"

#include "scene/colour.h"

#define GIVE 0.2f // The share of a limb's length by which its top may move.

// Carries what is bound to a bone from the rest to its place: the images of the axes and the
// origin.
typedef struct {
    vec3_t x, y, z, origin;
} carrier_t;

// A track as it moves one bone.
typedef struct {
    const rig_track_t *track;
    bool once, mirrored;
} playing_t;

stance_t stance_rest(void) {
    stance_t stance = {0};
    for (int i = 0; i < BONE_LIMIT; i++)
        stance.bones[i].rotation = QUAT_IDENTITY;
    return stance;
}

static vec3_t key_at(keys_t keys, int index, bool once) {
    return keys.items[once ? clampi(index, 0, keys.count - 1) : (index + keys.count) % keys.count];
}

static vec3_t sample(keys_t keys, float share, bool once) {
    if (keys.count == 0)
        return (vec3_t){0};
    float along = share * (keys.count - once);
    int i = (int)along;
    return vec3_spline(key_at(keys, i - 1, once), key_at(keys, i, once), key_at(keys, i + 1, once),
                       key_at(keys, i + 2, once), along - i);
}

static void play_on_bone(pose_t *bone, playing_t playing, double phase) {
    const rig_track_t *track = playing.track;
    float share = clampf((float)(playing.once ? phase : phase - floor(phase)), 0, 1);
    vec3_t turn = vec3_along(sample(track->turns, share, playing.once), track->spin, share);
    vec3_t move = vec3_along(sample(track->moves, share, playing.once), track->glide, share);
    if (playing.mirrored) {
        turn = (vec3_t){turn.x, -turn.y, -turn.z};
        move.x = -move.x;
    }
    *bone =
        (pose_t){vec3_add(bone->position, move), quat_mul(quat_from_turn(turn), bone->rotation)};
}

static void play_on_branch(const rig_t *rig, stance_t *stance, int bone, playing_t playing,
                           double phase) {
    play_on_bone(&stance->bones[bone], playing, phase);
    for (int i = bone + 1; playing.track->follow > 0 && i < rig->bone_count; i++)
        if (rig->bones[i].parent == bone)
            play_on_branch(rig, stance, i, playing, phase - playing.track->follow);
}

static void play_track(const rig_t *rig, stance_t *stance, const rig_track_t *track, bool once,
                       double phase) {
    int bone = rig_bone(rig, track->bone);
    if (bone < 0)
        return;
    bool paired = rig->bones[bone].paired;
    phase -= track->shift;
    if (paired && track->side != TRACK_RIGHT)
        play_on_branch(rig, stance, bone, (playing_t){track, once, true}, phase - track->lag);
    if (!paired || track->side != TRACK_LEFT)
        play_on_branch(rig, stance, bone + paired, (playing_t){track, once}, phase);
}

static pose_t pose_between(pose_t from, pose_t to, float t) {
    return (pose_t){vec3_lerp(from.position, to.position, t),
                    quat_lerp(from.rotation, to.rotation, t)};
}

static void play_frames(const rig_t *rig, stance_t *stance, const rig_clip_t *clip, double phase) {
    float share = clampf((float)(clip->once ? phase : phase - floor(phase)), 0, 1);
    float along = share * (clip->frame_count - clip->once);
    int frame = (int)along;
    const pose_t *from = clip->frames + frame % clip->frame_count * rig->bone_count;
    const pose_t *to = clip->frames + (frame + 1) % clip->frame_count * rig->bone_count;
    for (int i = 0; i < rig->bone_count; i++)
        stance->bones[i] = pose_between(from[i], to[i], along - frame);
}

stance_t stance_at_phase(const rig_t *rig, const rig_clip_t *clip, double phase) {
    stance_t stance = stance_rest();
    if (clip && clip->frame_count > 0)
        play_frames(rig, &stance, clip, phase);
    for (int i = 0; clip && i < clip->tracks.count; i++)
        play_track(rig, &stance, &clip->tracks.items[i], clip->once, phase);
    return stance;
}

stance_t stance_at(const rig_t *rig, const char *clip, double seconds) {
    const rig_clip_t *found = rig_clip(rig, clip);
    return stance_at_phase(rig, found, found ? seconds / found->seconds : 0);
}

void stance_mix(stance_t *stance, const stance_t *toward, float weight, bone_set_t bones) {
    weight = clampf(weight, 0, 1);
    for (int i = 0; weight > 0 && i < BONE_LIMIT; i++)
        if (bones >> i & 1)
            stance->bones[i] = weight < 1 ? pose_between(stance->bones[i], toward->bones[i], weight)
                                          : toward->bones[i];
}

static pose_t within_parent(const rig_t *rig, const stance_t *stance, int bone) {
    int parent = rig->bones[bone].parent;
    vec3_t rest = vec3_sub(rig->bones[bone].at, parent < 0 ? (vec3_t){0} : rig->bones[parent].at);
    return (pose_t){vec3_add(rest, stance->bones[bone].position), stance->bones[bone].rotation};
}

pose_t stance_bone(const rig_t *rig, const stance_t *stance, int bone) {
    pose_t pose = {.rotation = QUAT_IDENTITY};
    for (; bone >= 0; bone = rig->bones[bone].parent)
        pose = pose_mul(within_parent(rig, stance, bone), pose);
    return pose;
}

void stance_turn(stance_t *stance, int bone, quat_t turn) {
    if (bone >= 0)
        stance->bones[bone].rotation = quat_mul(turn, stance->bones[bone].rotation);
}

void stance_move_to(const rig_t *rig, stance_t *stance, int bone, vec3_t place) {
    if (bone < 0)
        return;
    quat_t parent = stance_bone(rig, stance, rig->bones[bone].parent).rotation;
    vec3_t gap = vec3_sub(place, stance_bone(rig, stance, bone).position);
    pose_t *own = &stance->bones[bone];
    own->position = vec3_add(own->position, quat_rotate(quat_inverse(parent), gap));
}

void stance_face(const rig_t *rig, stance_t *stance, int bone, quat_t rotation) {
    if (bone < 0)
        return;
    quat_t parent = stance_bone(rig, stance, rig->bones[bone].parent).rotation;
    stance->bones[bone].rotation = quat_unit(quat_mul(quat_inverse(parent), rotation));
}

void stance_point(const rig_t *rig, stance_t *stance, int bone, vec3_t direction) {
    if (bone < 0)
        return;
    int parent = rig->bones[bone].parent;
    pose_t pose = stance_bone(rig, stance, parent);
    vec3_t now = quat_rotate(pose.rotation, within_parent(rig, stance, bone).position);
    stance_face(rig, stance, parent, quat_mul(quat_between(now, direction), pose.rotation));
}

void stance_reach(const rig_t *rig, stance_t *stance, int bone, vec3_t target) {
    int middle = bone < 0 ? -1 : rig->bones[bone].parent;
    int top = middle < 0 ? -1 : rig->bones[middle].parent;
    if (top < 0)
        return;
    float upper = vec3_length(within_parent(rig, stance, middle).position);
    float lower = vec3_length(within_parent(rig, stance, bone).position);
    vec3_t from = stance_bone(rig, stance, top).position, along = vec3_unit(vec3_sub(target, from));
    float shortfall = vec3_distance(from, target) - upper - lower;
    from = vec3_along(from, along, clampf(shortfall, 0, GIVE * (upper + lower)));
    stance_move_to(rig, stance, top, from);
    vec3_t line = vec3_sub(target, from);
    quat_t body = stance_bone(rig, stance, rig->bones[top].parent).rotation;
    vec3_t out = vec3_unit(vec3_reject(quat_rotate(body, rig->bones[bone].bend), along));
    float span = clampf(vec3_length(line), fabsf(upper - lower) + 1e-4f, upper + lower);
    float run = (upper * upper - lower * lower + span * span) / (2 * span);
    vec3_t knee =
        vec3_along(vec3_scale(along, run), out, sqrtf(maxf(upper * upper - run * run, 0)));
    stance_point(rig, stance, middle, knee);
    stance_point(rig, stance, bone, vec3_sub(line, knee));
}

static void find_carriers(const rig_t *rig, const stance_t *stance, carrier_t *carriers) {
    pose_t poses[BONE_LIMIT];
    for (int i = 0; i < rig->bone_count; i++) {
        int parent = rig->bones[i].parent;
        poses[i] = within_parent(rig, stance, i);
        if (parent >= 0)
            poses[i] = pose_mul(poses[parent], poses[i]);
        quat_t turn = poses[i].rotation;
        carriers[i] = (carrier_t){quat_rotate(turn, VEC3_RIGHT), quat_rotate(turn, VEC3_UP),
                                  quat_rotate(turn, (vec3_t){0, 0, 1}),
                                  pose_apply(poses[i], vec3_scale(rig->bones[i].at, -1))};
        // What is hidden shrinks into the joint where the hiding begins.
        if (stance->hidden >> i & 1)
            carriers[i] = parent >= 0 && stance->hidden >> parent & 1
                              ? carriers[parent]
                              : (carrier_t){.origin = poses[i].position};
    }
}

static vec3_t turned(const carrier_t *by, vec3_t v) {
    return vec3_along(vec3_along(vec3_scale(by->x, v.x), by->y, v.y), by->z, v.z);
}

static void skin(vertex_t *vertex, binding_t binding, const carrier_t *carriers) {
    carrier_t by = carriers[binding.bones[0]];
    if (binding.share) {
        const carrier_t *other = &carriers[binding.bones[1]];
        float share = binding.share / 255.0f;
        by = (carrier_t){vec3_lerp(by.x, other->x, share), vec3_lerp(by.y, other->y, share),
                         vec3_lerp(by.z, other->z, share),
                         vec3_lerp(by.origin, other->origin, share)};
    }
    int8_t *normal = vertex->normal;
    vec3_t facing = turned(&by, (vec3_t){normal[0], normal[1], normal[2]});
    vertex->position = vec3_add(by.origin, turned(&by, vertex->position));
    normal[0] = (int8_t)clampf(facing.x, -127, 127);
    normal[1] = (int8_t)clampf(facing.y, -127, 127);
    normal[2] = (int8_t)clampf(facing.z, -127, 127);
}

static void dye(vertex_t *vertex, colour_t colour) {
    vertex->colour[0] = (uint8_t)(vertex->colour[0] * colour.r);
    vertex->colour[1] = (uint8_t)(vertex->colour[1] * colour.g);
    vertex->colour[2] = (uint8_t)(vertex->colour[2] * colour.b);
}

void stance_skin(const rig_t *rig, const stance_t *stance, int lod, vertex_t *vertices) {
    rig_skin_t own = rig->skins.count ? rig->skins.items[stance->skin % rig->skins.count]
                                      : (rig_skin_t){COLOUR_PLAIN, COLOUR_PLAIN, COLOUR_PLAIN};
    const colour_t dyes[DYE_COUNT] = {COLOUR_PLAIN, own.coat, own.marks, own.bare, stance->cloth};
    carrier_t carriers[BONE_LIMIT];
    find_carriers(rig, stance, carriers);
    for (int i = 0; i < rig->model.lods[lod].mesh.vertex_count; i++) {
        binding_t binding = rig->bindings[lod][i];
        skin(&vertices[i], binding, carriers);
        if (binding.dye)
            dye(&vertices[i], dyes[binding.dye]);
    }
}

void stance_draw(draw_list_t *list, const rig_t *rig, const stance_t *stance, instance_t instance) {
    float distance =
        vec3_distance(list->camera.pose.position, instance.pose.position) * (1 + list->thrift);
    int lod = 0;
    while (lod < rig->model.lod_count && !(distance < rig->model.lods[lod].reach))
        lod++;
    if (lod == rig->model.lod_count || instance.transparency >= 1)
        return;
    vertex_t *vertices = draw_mesh(list, &rig->model.lods[lod].mesh, instance);
    if (vertices)
        stance_skin(rig, stance, lod, vertices);
}
