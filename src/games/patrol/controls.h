// What a player of Patrol can do, and with which devices.
#pragma once
#include "sim/input.h"

enum { PATROL_CONTROL_COUNT = 16, PATROL_SENSES = SENSE_GUN | SENSE_HELD | SENSE_SKELETON };

extern const control_t patrol_controls[PATROL_CONTROL_COUNT];
