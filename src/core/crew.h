// Shares work out among the processor's cores.
#pragma once
#include "core/base.h"

// How many threads are worth having for so many items.
int crew_size(int items);
// Calls `work` once for each item from 0, in no order, and returns when all are done. `hand` is
// below crew_size(count), and no two calls with the same one overlap. The caller's own thread is
// hand 0.
void crew_share(int count, void (*work)(void *context, int item, int hand), void *context);
