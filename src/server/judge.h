// Decides what a recording is worth, by playing its inputs on this server's own copy of its level.
// It meets outside data in depth, so the server runs it only in a process of its own.
#pragma once
#include "server/verdict.h"

// False if the fault is the server's, and says nothing of the recording.
bool judge_file(const char *path, verdict_t *out, fault_t *fault);
