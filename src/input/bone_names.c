#include "input/bone_names.h"

#include "core/words.h"

#include <stdio.h>
#include <string.h>

// From the surest to the least: a "shoulder" is often the collar bone, and a "hip" the pelvis.
static const char *const parts[][8] = {
    {"upperarm", "uparm", "shldr", "shldrbend", "humerus", "arm", "shoulder"},
    {"forearm", "lowerarm", "lowarm", "forearmbend", "radius", "elbow"},
    {"wrist", "hand"},
    {"upleg", "upperleg", "thigh", "thighbend", "femur", "hip"},
    {"lowerleg", "lowleg", "shin", "calf", "tibia", "knee", "leg"},
    {"ankle", "foot"},
};

// Only its letters, in lower case, and without the name of its figure.
static phrase_t plain_name(const char *name) {
    const char *colon = strrchr(name, ':');
    phrase_t plain = {0};
    size_t length = 0;
    for (name = colon ? colon + 1 : name; *name && length + 1 < sizeof plain.text; name++)
        if ((*name | 0x20) >= 'a' && (*name | 0x20) <= 'z')
            plain.text[length++] = (char)(*name | 0x20);
    if (strncmp(plain.text, "bip", 3) == 0)
        memmove(plain.text, plain.text + 3, length - 2);
    return plain;
}

static bool is_part(const char *plain, const char *part, side_t side) {
    const char *whole = side == SIDE_LEFT ? "left" : "right";
    char spellings[4][32];
    snprintf(spellings[0], sizeof *spellings, "%s%s", whole, part);
    snprintf(spellings[1], sizeof *spellings, "%c%s", whole[0], part);
    snprintf(spellings[2], sizeof *spellings, "%s%s", part, whole);
    snprintf(spellings[3], sizeof *spellings, "%s%c", part, whole[0]);
    return word_find(plain, (const char *const[]){spellings[0], spellings[1], spellings[2],
                                                  spellings[3], NULL}) >= 0;
}

// Lower is surer, and INT32_MAX is not at all.
static int rank_as(const char *plain, int joint) {
    if (joint == JOINT_HEAD)
        return strcmp(plain, "head") == 0 ? 0 : INT32_MAX;
    const char *const *words = parts[(joint - JOINT_SHOULDER) / SIDE_COUNT];
    for (int i = 0; words[i]; i++)
        if (is_part(plain, words[i], (joint - JOINT_SHOULDER) % SIDE_COUNT))
            return i;
    return INT32_MAX;
}

void bone_names_match(const char *const *names, int count, int bones[JOINT_COUNT]) {
    for (int joint = 0; joint < JOINT_COUNT; joint++) {
        bones[joint] = -1;
        for (int i = 0, best = INT32_MAX; i < count; i++) {
            int rank = rank_as(plain_name(names[i]).text, joint);
            bones[joint] = rank < best ? i : bones[joint];
            best = rank < best ? rank : best;
        }
    }
}
