// A figure is an author's own model, in a glTF or FBX file. Rules fetch it as an annex, and never
// look inside: what it collides with is written as text. scene/import.h makes a rig of it.
#pragma once
#include "sim/annex.h"

typedef enum {
    FIGURE_STAND,
    FIGURE_WALK,
    FIGURE_TROT,
    FIGURE_GALLOP,
    FIGURE_BOOST,
    FIGURE_LEAP,
    FIGURE_DAZED,
    FIGURE_ROLE_COUNT,
} figure_role_t;

typedef struct {
    figure_role_t name;
    const char *take;
    LIST_OF(int) frames;
    float stride;
} figure_clip_t;

typedef struct figure {
    const char *file; // "" if there is no figure.
    float length, height, yaw, seat, fps;
    LIST_OF(figure_clip_t) clips;

    // Filled by figure_fetch.
    bool ridden;
    annexes_t *annexes;
    const char *naming;    // The path of the file that names it.
    const struct rig *rig; // NULL where annexes are not imported, as in a replay.
} figure_t;

extern const schema_t figure_schema;
extern const char *const figure_roles[];

// Does nothing for one with no file. `annexes` must last as long as the figure.
bool figure_fetch(figure_t *figure, const content_t *content, annexes_t *annexes, arena_t *arena,
                  fault_t *fault);

static inline bool figure_is_gait(figure_role_t role) {
    return role >= FIGURE_WALK && role <= FIGURE_BOOST;
}
