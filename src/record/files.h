// Files and folders, as libraries and studies use them.
#pragma once
#include "core/system.h"

// If it is new, it is for this user's eyes alone.
bool make_private_folder(const char *path, fault_t *fault);
// Where `path` is, if the file `beside` names it. With NULL, it counts from the working folder.
const char *path_beside(const char *path, const char *beside, arena_t *arena);
// Durably, or not at all.
bool copy_recording_file(const char *from, const char *to, fault_t *fault);
