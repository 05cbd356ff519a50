// Looks after the folders that hold people's data.
#pragma once
#include "core/system.h"

// If it is new, it is for this user's eyes alone.
bool make_private_folder(const char *path, fault_t *fault);
// Durably, or not at all.
bool copy_recording_file(const char *from, const char *to, fault_t *fault);
