// The child and the winged horse of the kingdom's games. Fill in a description for each moment, in
// which zeroes are the defaults, and draw it once the list's camera is set. Neither has a shadow.
#pragma once
#include "scene/stance.h"
#include "sim/skeleton.h"

// Where a rider's eyes are from the ground under a horse that stands.
#define RIDER_EYES ((vec3_t){0, 2.1f, 0.02f})

typedef struct {
    const rig_t *child, *horse;
} characters_t;

typedef struct {
    pose_t pose; // The ground under its middle.
    double seconds;
    double distance; // How far it has come, which keeps its hooves from sliding,
    float speed;     // and how fast it goes, which picks its gait: stand, walk, trot or gallop.
    float turn;      // Its neck bends, from -1 at full right to 1 at full left.
    bool winged;
    float flying;             // From 0, on the ground with folded wings, to 1.
    float lifts[SIDE_COUNT];  // Of each wing, from 0 at the bottom of a stroke to 1 at the top.
    float spread[SIDE_COUNT]; // From 0 to 1. It opens a wing on the ground too.
    float transparency;
    colour_t tint; // As an instance's.
} horse_t;

// What a rider needs of a horse, in the world.
typedef struct {
    pose_t seat;
    vec3_t bits[SIDE_COUNT];
    float speed;
} saddle_t;

typedef struct {
    pose_t pose; // The ground under the player, unless there is a saddle.
    double seconds;
    // A rider follows it from the waist up, and it may be of any size and anywhere. Otherwise it is
    // within `pose`, with the ground at 0, and the child takes its place and its size too.
    skeleton_t body;
    const saddle_t *saddle;
    bool reins;         // Are in the hands, and not left on the horse's neck.
    const pose_t *hilt; // Within `pose`: the hand on `side` closes round a grip along its -z.
    side_t side;
    bool own_eyes; // The camera is in the head, so that is left out.
    float transparency;
    colour_t tint;
} child_t;

// `folder` is that of any game's content, beside which the kingdom's lies.
bool characters_build(characters_t *out, const char *folder, arena_t *arena, fault_t *fault);
saddle_t horse_draw(draw_list_t *list, const characters_t *characters, const horse_t *horse);
void child_draw(draw_list_t *list, const characters_t *characters, const child_t *child);
