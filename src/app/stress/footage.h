// Reads a video file whole, with its sound, by way of the ffmpeg program.
#pragma once
#include "app/stress/din.h"
#include "app/stress/reel.h"

// Takes its first `seconds` or, with 0, all of it, which is refused if that is over `limit`. Both
// begin at the file's own time zero. The frames are upright, in square pixels, evenly spaced, at
// most 60 a second, and small enough that all of them fit in 256 MB. Release both even on a fault.
bool footage_read(const char *path, float seconds, int limit, reel_t *reel, din_t *sound,
                  fault_t *fault);
