// Finds a skeleton's joints among the bones of other programs, by their names.
#pragma once
#include "sim/skeleton.h"

// Sets each of `bones` to the place of the name whose bone starts at that joint, or to -1.
void bone_names_match(const char *const *names, int count, int bones[JOINT_COUNT]);
