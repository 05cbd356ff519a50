// What a stressor puts in front of everything. The drawing thread is told of it beforehand and
// picks the frame itself, so that its onset owes nothing to the hand-over between threads.
#pragma once
#include "app/stress/reel.h"
#include "render/renderer.h"

// A zeroed one is none.
typedef struct {
    int64_t from;       // When it is due. It stays until the main thread takes it away.
    const reel_t *reel; // NULL for a plain grey.
    int serial;         // Of the load that the reel came from.
    int64_t origin;     // When its sound began, by which a video keeps time.
} curtain_t;

// The drawing thread's memory of curtains. A zeroed one is ready for use.
typedef struct {
    int64_t drawn;   // The `from` of the latest that was drawn.
    pose_t facing;   // In the seat: where the head was as it fell.
    curtain_t ready; // The latest that was rehearsed.
    // Another thread may read these: the `from` of the latest that was presented, and when.
    _Atomic int64_t presented, onset;
} curtains_t;

// Draws its first frame where the world is about to cover it, so that nothing is left to compile or
// upload when it is due. It does so once.
void curtain_rehearse(curtains_t *curtains, const curtain_t *curtain, renderer_t *renderer,
                      const render_eye_t *eye, viewport_t viewport);
// As it should be at `time`. `eye` is in the seat, or NULL for a screen.
void curtain_draw(curtains_t *curtains, const curtain_t *curtain, renderer_t *renderer,
                  const render_eye_t *eye, viewport_t viewport, int64_t time);
// What was drawn last reached the display at that time.
void curtain_presented(curtains_t *curtains, int64_t time);
// When the curtain that was due at `from` was first presented, or 0.
int64_t curtain_onset(const curtains_t *curtains, int64_t from);
