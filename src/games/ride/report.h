// What Ride's snapshots hold besides a circuit's. Recordings store these numbers.
#pragma once
#include "sim/circuit.h"

enum { RIDE_JOINTS = JOINT_KNEE }; // Those of the upper body.

enum {
    RIDE_VALUE_JOINTS = CIRCUIT_VALUE_COUNT, // The x, y and z of each.
    RIDE_VALUE_COUNT = RIDE_VALUE_JOINTS + 3 * RIDE_JOINTS,
};

enum { RIDE_MARK_SEEN = CIRCUIT_MARK_COUNT, RIDE_MARK_COUNT }; // A bit for each joint.
