#include "sim/snapshot.h"

#include <string.h>

snapshot_t snapshot_make(snapshot_shape_t shape, arena_t *arena) {
    snapshot_t snapshot = {.shape = shape};
    snapshot.poses = ARENA_NEW(arena, pose_t, shape.poses);
    snapshot.values = ARENA_NEW(arena, float, shape.values);
    snapshot.marks = ARENA_NEW(arena, int32_t, shape.marks);
    for (int i = 0; i < shape.poses; i++)
        snapshot.poses[i].rotation = QUAT_IDENTITY;
    return snapshot;
}

void snapshot_copy(snapshot_t *to, const snapshot_t *from) {
    to->tick = from->tick;
    to->cut = from->cut;
    memcpy(to->poses, from->poses, sizeof *to->poses * to->shape.poses);
    memcpy(to->values, from->values, sizeof *to->values * to->shape.values);
    memcpy(to->marks, from->marks, sizeof *to->marks * to->shape.marks);
}

void snapshot_blend(snapshot_t *out, const snapshot_t *from, const snapshot_t *to, float t) {
    snapshot_copy(out, t < 1 ? from : to);
    if (t >= 1 || from->cut != to->cut)
        return;
    for (int i = 0; i < out->shape.poses; i++) {
        out->poses[i].position = vec3_lerp(from->poses[i].position, to->poses[i].position, t);
        out->poses[i].rotation = quat_lerp(from->poses[i].rotation, to->poses[i].rotation, t);
    }
    for (int i = 0; i < out->shape.values; i++)
        out->values[i] = lerpf(from->values[i], to->values[i], t);
}

int snapshot_word_count(snapshot_shape_t shape) {
    return 1 + 7 * shape.poses + shape.values + shape.marks;
}

static void pack_pose(pose_t pose, int32_t *words) {
    float parts[] = {pose.position.x, pose.position.y, pose.position.z, pose.rotation.x,
                     pose.rotation.y, pose.rotation.z, pose.rotation.w};
    for (int i = 0; i < 7; i++)
        words[i] = maths_round(parts[i] * (i < 3 ? SNAPSHOT_STEPS : SNAPSHOT_ROTATION_STEPS));
}

void snapshot_pack(const snapshot_t *snapshot, int32_t *words) {
    *words++ = snapshot->cut;
    for (int i = 0; i < snapshot->shape.poses; i++, words += 7)
        pack_pose(snapshot->poses[i], words);
    for (int i = 0; i < snapshot->shape.values; i++)
        *words++ = maths_round(snapshot->values[i] * SNAPSHOT_STEPS);
    memcpy(words, snapshot->marks, sizeof *words * snapshot->shape.marks);
}

static pose_t unpack_pose(const int32_t *words) {
    return (pose_t){vec3_scale((vec3_t){words[0], words[1], words[2]}, 1.0f / SNAPSHOT_STEPS),
                    quat_unit((quat_t){words[3], words[4], words[5], words[6]})};
}

void snapshot_unpack(snapshot_t *snapshot, const int32_t *words) {
    snapshot->cut = *words++;
    for (int i = 0; i < snapshot->shape.poses; i++, words += 7)
        snapshot->poses[i] = unpack_pose(words);
    for (int i = 0; i < snapshot->shape.values; i++)
        snapshot->values[i] = (float)*words++ / SNAPSHOT_STEPS;
    memcpy(snapshot->marks, words, sizeof *words * snapshot->shape.marks);
}
