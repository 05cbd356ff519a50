// How a player holds their arms and torso: a skeleton, steadied, and freed of its size and place.
#pragma once
#include "sim/skeleton.h"

// From the hips to the shoulders, and from there to the head.
typedef enum { SPINE_TRUNK, SPINE_NECK, SPINE_COUNT } spine_t;

PADDING_FORBIDDEN
// A vector with its jitter taken out, in two stages.
typedef struct {
    vec3_t first, value;
    float stale; // Seconds since it was last seen.
    int32_t known;
} steadied_t;

// It starts zeroed.
typedef struct {
    steadied_t across;            // From the left shoulder to the right.
    steadied_t arms[SIDE_COUNT];  // From each shoulder to its elbow.
    steadied_t hands[SIDE_COUNT]; // From each shoulder to its wrist.
    steadied_t spine[SPINE_COUNT];
    float arm_length;
} bearing_t;
PADDING_ALLOWED

// Call these once a tick. The first follows the vector from one joint to another.
void steadied_step(steadied_t *steadied, const skeleton_t *skeleton, int from, int to);
void bearing_step(bearing_t *bearing, const skeleton_t *skeleton);
// Degrees from hanging straight down.
float bearing_lift(const bearing_t *bearing, side_t side);
// From -1 to 1: how far the arm points out to its own side.
float bearing_outward(const bearing_t *bearing, side_t side);
// The shoulders' turn to the left, in degrees.
float bearing_yaw(const bearing_t *bearing);
// How far it leans forward from upright, in degrees.
float bearing_lean(const bearing_t *bearing, spine_t part);
// In arms' lengths: a hand's height above its shoulder, and the distance between the two.
float bearing_hand_height(const bearing_t *bearing, side_t side);
float bearing_parting(const bearing_t *bearing);
