// The poses and few values that a view needs of one tick. Snapshots are recorded, so a replay is
// drawn and measured without the rules. A game may add slots at the end, but never reorders them.
#pragma once
#include "core/arena.h"
#include "core/maths.h"

// Stored positions and values are whole multiples of one over these.
enum { SNAPSHOT_STEPS = 512, SNAPSHOT_ROTATION_STEPS = 8192 };

typedef struct {
    int poses, values, marks;
} snapshot_shape_t;

typedef struct {
    uint32_t tick;
    int32_t cut; // Changes when things jump, as at a respawn, so that nothing blends across it.
    snapshot_shape_t shape;
    pose_t *poses;  // Blended between snapshots.
    float *values;  // Blended.
    int32_t *marks; // Not blended.
} snapshot_t;

snapshot_t snapshot_make(snapshot_shape_t shape, arena_t *arena);
// Snapshots that meet in these calls have one shape.
void snapshot_copy(snapshot_t *to, const snapshot_t *from);
// Marks, the cut and the tick come from `from` until `t` reaches 1.
void snapshot_blend(snapshot_t *out, const snapshot_t *from, const snapshot_t *to, float t);

// A snapshot as stored: the cut, then seven whole numbers a pose, the values and the marks.
int snapshot_word_count(snapshot_shape_t shape);
void snapshot_pack(const snapshot_t *snapshot, int32_t *words);
// Leaves the tick alone.
void snapshot_unpack(snapshot_t *snapshot, const int32_t *words);
