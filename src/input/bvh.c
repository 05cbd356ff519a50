// BVH: a tree of bones, each with an offset and some channels, and then a row of numbers a frame.
#include "core/number.h"
#include "core/text.h"
#include "core/words.h"
#include "input/bone_names.h"
#include "input/clip.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BONE_LIMIT = 1024, CHANNEL_LIMIT = 6 };

#define ARM_LENGTH 0.55f

static const char *const channel_names[] = {"Xposition", "Yposition", "Zposition", "Xrotation",
                                            "Yrotation", "Zrotation", NULL};

typedef struct {
    int parent;
    vec3_t offset;
    int channels[CHANNEL_LIMIT], channel_count;
    pose_t pose; // In the frame being read.
} bone_t;

typedef struct {
    source_t source;
    const char *at, *line_start;
    int line, column; // Of the word.
    char word[64];
    fault_t *fault;
    int count;
    bone_t bones[BONE_LIMIT];
    const char *names[BONE_LIMIT];
    int joints[JOINT_COUNT];
    arena_t scratch;
} reader_t;

static const char *next_word(reader_t *reader) {
    for (; *reader->at && strchr(" \t\r\n", *reader->at); reader->at++)
        if (*reader->at == '\n') {
            reader->line++;
            reader->line_start = reader->at + 1;
        }
    int length = (int)strcspn(reader->at, " \t\r\n"),
        kept = clampi(length, 0, sizeof reader->word - 1);
    reader->column = (int)(reader->at - reader->line_start) + 1;
    memcpy(reader->word, reader->at, kept);
    reader->word[kept] = '\0';
    reader->at += length;
    return reader->word;
}

static bool lacks(const reader_t *reader, const char *what) {
    return fault_set(reader->fault, _("%s:%d:%d: %s should come here, not %s"), reader->source.name,
                     reader->line, reader->column, what,
                     reader->word[0] ? word_quote(reader->word).text : _("the end of the file"));
}

static bool expect(reader_t *reader, const char *word) {
    return word_equal(next_word(reader), word) || lacks(reader, word_quote(word).text);
}

static bool read_number(reader_t *reader, double least, double most, double *out) {
    *out = number_is_decimal(next_word(reader)) ? number_double(reader->word) : NAN;
    if (isnan(*out))
        return lacks(reader, _("a number"));
    phrase_t range;
    if (*out < least || *out > most)
        number_format(range.text, sizeof range.text, _("a number from %g to %g"), least, most);
    return (*out >= least && *out <= most) || lacks(reader, range.text);
}

static bool read_float(reader_t *reader, float *out) {
    double number;
    bool read = read_number(reader, -1e9, 1e9, &number);
    *out = read ? (float)number : 0;
    return read;
}

static bool read_channels(reader_t *reader, bone_t *bone) {
    double count;
    if (!read_number(reader, 0, CHANNEL_LIMIT, &count))
        return false;
    for (bone->channel_count = 0; bone->channel_count < count; bone->channel_count++)
        if ((bone->channels[bone->channel_count] = word_find(next_word(reader), channel_names)) < 0)
            return lacks(reader, _("a channel such as Xrotation"));
    return true;
}

// A name may have spaces in it. The end of a limb is a bone too, called Site.
static bool open_bone(reader_t *reader, int parent) {
    if (reader->count == BONE_LIMIT)
        return fault_set(reader->fault, _("%s: there are over %d bones"), reader->source.name,
                         BONE_LIMIT);
    phrase_t name = {0};
    while (next_word(reader)[0] && strcmp(reader->word, "{") != 0)
        strncat(name.text, reader->word, sizeof name.text - 1 - strlen(name.text));
    reader->names[reader->count] = arena_format(&reader->scratch, "%s", name.text);
    bone_t *bone = &reader->bones[reader->count++];
    bone->parent = parent;
    return expect(reader, "OFFSET") && read_float(reader, &bone->offset.x) &&
           read_float(reader, &bone->offset.y) && read_float(reader, &bone->offset.z);
}

static bool read_tree(reader_t *reader) {
    static const char *const words[] = {"ROOT", "JOINT", "End", "CHANNELS", "}", "MOTION", NULL};
    enum { END_SITE = 2, CHANNELS, CLOSE, MOTION };
    bool read = expect(reader, "HIERARCHY");
    for (int open = -1; read;) {
        int word = word_find(next_word(reader), words);
        if (word == MOTION && open < 0)
            return true;
        if (word < 0 || word == MOTION || (word >= CHANNELS && open < 0))
            return lacks(reader, open < 0 ? "ROOT or MOTION" : "JOINT or \"}\"");
        if (word == CHANNELS)
            read = read_channels(reader, &reader->bones[open]);
        else if (word == CLOSE)
            open = reader->bones[open].parent;
        else if ((read = open_bone(reader, open)))
            open = reader->count - 1;
    }
    return false;
}

static bool read_bone(reader_t *reader, bone_t *bone) {
    const vec3_t axes[] = {VEC3_RIGHT, VEC3_UP, {0, 0, 1}};
    pose_t local = {bone->offset, QUAT_IDENTITY};
    float *place[] = {&local.position.x, &local.position.y, &local.position.z};
    for (int i = 0; i < bone->channel_count; i++) {
        int axis = bone->channels[i] % 3;
        float value;
        if (!read_float(reader, &value))
            return false;
        if (bone->channels[i] < 3)
            *place[axis] = value;
        else
            local.rotation = quat_mul(local.rotation,
                                      quat_from_axis(axes[axis], remainderf(value, 360) * DEGREE));
    }
    bone->pose = bone->parent < 0 ? local : pose_mul(reader->bones[bone->parent].pose, local);
    return true;
}

static bool read_frame(reader_t *reader, skeleton_t *out) {
    for (int i = 0; i < reader->count; i++)
        if (!read_bone(reader, &reader->bones[i]))
            return false;
    for (int joint = 0; joint < JOINT_COUNT; joint++)
        if (reader->joints[joint] >= 0) {
            out->seen |= 1u << joint;
            out->joints[joint] = reader->bones[reader->joints[joint]].pose.position;
        }
    return true;
}

static bool find_joints(reader_t *reader) {
    bone_names_match(reader->names, reader->count, reader->joints);
    const int *joints = reader->joints;
    bool armed = false;
    for (int side = 0; side < SIDE_COUNT; side++)
        armed |= joints[JOINT_SHOULDER + side] >= 0 && joints[JOINT_ELBOW + side] >= 0 &&
                 joints[JOINT_WRIST + side] >= 0;
    return armed || fault_set(reader->fault,
                              _("%s: no bones are named as an arm's are, such as LeftArm, "
                                "LeftForeArm and LeftHand"),
                              reader->source.name);
}

static bool read_motion(reader_t *reader, arena_t *arena, body_clip_t *out) {
    double count, step;
    // A frame takes several bytes at the least, which bounds the memory by the file.
    if (!expect(reader, "Frames:") ||
        !read_number(reader, 1, (double)strlen(reader->at) / 8 + 1, &count) ||
        !expect(reader, "Frame") || !expect(reader, "Time:") ||
        !read_number(reader, 1e-4, 10, &step))
        return false;
    *out = (body_clip_t){{ARENA_NEW(arena, body_frame_t, count), (int)count}};
    for (int i = 0; i < out->frames.count; i++) {
        out->frames.items[i].seconds = i * step;
        if (!read_frame(reader, &out->frames.items[i].skeleton))
            return false;
    }
    return !next_word(reader)[0] ||
           lacks(reader, _("the end of the file, by the count of frames,"));
}

static float arm_length(const skeleton_t *skeleton, side_t side) {
    const vec3_t *joints = skeleton->joints + side;
    bool whole = skeleton_sees(skeleton, JOINT_SHOULDER + side) &&
                 skeleton_sees(skeleton, JOINT_ELBOW + side) &&
                 skeleton_sees(skeleton, JOINT_WRIST + side);
    return whole ? vec3_distance(joints[JOINT_SHOULDER], joints[JOINT_ELBOW]) +
                       vec3_distance(joints[JOINT_ELBOW], joints[JOINT_WRIST])
                 : 0;
}

// Some programs write z as up, which shows in the way that the spine points on the whole.
static quat_t find_upright(const body_clip_t *clip) {
    vec3_t spine = {0};
    for (int i = 0; i < clip->frames.count; i++) {
        const skeleton_t *skeleton = &clip->frames.items[i].skeleton;
        for (int side = 0; side < SIDE_COUNT && skeleton_sees(skeleton, JOINT_HIP + side); side++)
            spine = vec3_add(spine, vec3_sub(skeleton->joints[JOINT_SHOULDER + side],
                                             skeleton->joints[JOINT_HIP + side]));
    }
    return spine.z > 2 * fabsf(spine.y) ? quat_from_axis(VEC3_RIGHT, -PI / 2) : QUAT_IDENTITY;
}

static void bring_into_room(body_clip_t *clip) {
    const skeleton_t first = clip->frames.items[0].skeleton;
    float scale = ARM_LENGTH /
                  maxf(maxf(arm_length(&first, SIDE_LEFT), arm_length(&first, SIDE_RIGHT)), 1e-9f);
    quat_t upright = find_upright(clip);
    vec3_t left = first.joints[JOINT_SHOULDER + SIDE_LEFT],
           right = first.joints[JOINT_SHOULDER + SIDE_RIGHT];
    vec3_t across = quat_rotate(upright, vec3_sub(right, left));
    quat_t turn = quat_mul(quat_from_angles(-maths_atan2(-across.z, across.x), 0), upright);
    for (int i = 0; i < clip->frames.count; i++)
        for (int joint = 0; joint < JOINT_COUNT; joint++) {
            vec3_t *place = &clip->frames.items[i].skeleton.joints[joint];
            *place = vec3_scale(quat_rotate(turn, vec3_sub(*place, vec3_lerp(left, right, 0.5f))),
                                scale);
        }
}

bool bvh_read(source_t source, arena_t *arena, body_clip_t *out, fault_t *fault) {
    reader_t *reader = memory_alloc(sizeof *reader);
    reader->source = source;
    reader->at = reader->line_start = source.text;
    reader->line = 1;
    reader->fault = fault;
    bool read = read_tree(reader) && find_joints(reader) && read_motion(reader, arena, out);
    if (read)
        bring_into_room(out);
    arena_free(&reader->scratch);
    free(reader);
    return read;
}
