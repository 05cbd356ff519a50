// A player's limbs as curves and angles, from whichever tracker saw each.
#pragma once
#include "study/curve.h"
#include "study/swing.h"
#include "study/traces.h"

typedef struct {
    angles_t angles;
    double jitter; // Degrees.
} joint_angle_t;

// Any part may be empty.
typedef struct {
    int count;                                    // Of points in the whole play.
    curve_t hands[SIDE_COUNT], grips[SIDE_COUNT]; // Where each is, and how it is turned.
    curve_t knees[SIDE_COUNT], head;
    joint_angle_t lifts[SIDE_COUNT], turn;
} limbs_t;

limbs_t limbs_make(const traces_t *traces, arena_t *arena);
