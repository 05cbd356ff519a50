// This process's memory, as Linux tells it.
#pragma once
#include "core/base.h"

// `label` opens a line of /proc/self/status. 0 if there is none.
size_t usage_bytes(const char *label);
