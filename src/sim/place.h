// The schema rows that everything placed in a level shares.
#pragma once
#include "core/schema.h"

// Out to here, a float still tells half a millimetre.
#define WORLD_REACH 4000

#define OFFSET_FIELD(owner, member) \
    FIELD(owner, member, VEC3), .min = -WORLD_REACH, .max = WORLD_REACH, .unit = "m"
#define PLACE_FIELD(owner, member) OFFSET_FIELD(owner, member), .altitude = ALTITUDE_ABOVE
#define GROUND_FIELD(owner, member) OFFSET_FIELD(owner, member), .altitude = ALTITUDE_GROUND
#define YAW_FIELD(owner) FIELD(owner, yaw, FLOAT), .min = -360, .max = 360, .unit = "°"
#define SIZE_FIELD(owner, member, least, most) \
    FIELD(owner, member, FLOAT), .min = (least), .max = (most), .unit = "m"
