// Works out how a controller is turned from its gyro, which is quick but drifts, and from gravity,
// which holds its tilt true. Nothing holds its heading, which is why it can be recentred.
#pragma once
#include "input/report.h"

#define GRAVITY 9.80665f

// A zeroed one is ready.
typedef struct {
    quat_t turn;
    int64_t time;
    float age;          // Seconds since it began.
    vec3_t averages[2]; // Of its acceleration in the room, and of that average.
    bool spins;         // It has a gyro. Without one, it follows gravity alone.
    vec3_t bias;        // What the gyro reads at rest.
    vec3_t usual_spin, usual_acceleration;
    float still; // For how many seconds.
} fusion_t;

// Gives the sink a REPORT_MOTION, and then the orientation that it leads to.
void fusion_report(fusion_t *fusion, report_t motion, report_sink_t sink);
