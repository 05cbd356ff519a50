// A trail is the recent samples of one hand or of the body, at the times that they were sensed, and
// a head that plays them out. The head keeps just behind the samples as they usually come, waits
// through a stall, and then hurries through what it missed rather than jumping over it.
#pragma once
#include "sim/skeleton.h"

enum { TRAIL_LENGTH = 512 };

typedef struct {
    int64_t time;
    union {
        quat_t turn;
        skeleton_t skeleton;
    };
} footprint_t;

// It holds turns or skeletons, never both. A zeroed one is empty.
typedef struct {
    int64_t count; // Of all that were ever added.
    int64_t wait;  // How old the newest usually is when another comes.
    int64_t head;
    int64_t played; // When the head last moved, or 0.
    quat_t turn;    // As last played.
    footprint_t prints[TRAIL_LENGTH];
} trail_t;

void trail_clear(trail_t *trail);
void trail_add_turn(trail_t *trail, quat_t turn, int64_t time, int64_t arrived);
void trail_add_skeleton(trail_t *trail, const skeleton_t *skeleton, int64_t time, int64_t arrived);
// These move the head on to `now`. The trail must not be empty. A turn is predicted a little way
// past its newest sample, and has the sign that is nearer to the last one played.
quat_t trail_play_turn(trail_t *trail, int64_t now);
skeleton_t trail_play_skeleton(trail_t *trail, int64_t now);
// How long ago what was last played was sensed, as an input's age.
int32_t trail_age(const trail_t *trail);
