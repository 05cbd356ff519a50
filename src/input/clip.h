// A body's movement, read from a BVH file or from a Kinect 2's CSV.
#pragma once
#include "core/memory.h"
#include "core/system.h"
#include "sim/skeleton.h"

enum { BODY_CLIP_SIZE_LIMIT = 1 << 30 };

typedef struct {
    double seconds;
    skeleton_t skeleton;
} body_frame_t;

typedef struct {
    LIST_OF(body_frame_t) frames; // At least one, in order, and the first at 0.
    double seconds;               // Of the last.
} body_clip_t;

// Tells the two apart by what is in the file.
bool body_clip_read(const char *path, arena_t *arena, body_clip_t *out, fault_t *fault);
// Blended between frames, and held beyond the ends.
skeleton_t body_clip_at(const body_clip_t *clip, double seconds);

// BVH has no units, so the body is given a grown-up's size, and turned to face the screen at first.
bool bvh_read(source_t source, arena_t *arena, body_clip_t *out, fault_t *fault);
bool kinect_read(source_t source, arena_t *arena, body_clip_t *out, fault_t *fault);
