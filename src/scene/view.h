// A view turns a moment of a game into a picture and sound. It remembers nothing between moments,
// so live play, seeking in a replay and a single screenshot all take the same path. Snapshots and
// events may come from any file, so a view checks each number that it uses as an index.
#pragma once
#include "scene/cue.h"
#include "scene/wires.h"
#include "sim/game.h"

enum { MOMENT_MEMORY = 6 * TICK_RATE, CONTROL_LIMIT = 32 };

#define DEFAULT_FOV (70 * DEGREE)

// What each of a game's controls is called on the device in use: "Space", "Right trigger".
typedef struct {
    char names[CONTROL_LIMIT][32];
} control_names_t;

typedef struct {
    // NULL behind the launcher, where the view tours the level by itself.
    const snapshot_t *snapshot;
    double seconds; // Of play, on the ticks' clock. It runs on for a while after the end.
    // Those of the last MOMENT_MEMORY ticks, oldest first.
    const event_t *events;
    int event_count;
    const pose_t *onlooker; // A free camera, or NULL for the player's own eyes.
    float fov;
    bool hud;
    const control_names_t *controls;
    bool headset; // Nothing may move the camera but the player, and the picture has no corners.
    bool unseen;  // The player has switched off the picture of a game that is played by ear.
    int player;   // Whose view it is.
    int players;  // How many share the screen, if more than one.
    // With no snapshot, unless NULL: the view shows off what these choices would give.
    const int16_t *choices;
} moment_t;

// Seconds since the event.
static inline float moment_age(const moment_t *moment, const event_t *event) {
    return (float)(moment->seconds - (double)event->tick / TICK_RATE);
}

// The latest event of a kind, or NULL.
static inline const event_t *moment_latest(const moment_t *moment, int kind) {
    for (int i = moment->event_count - 1; i >= 0; i--)
        if (moment->events[i].kind == kind)
            return &moment->events[i];
    return NULL;
}

// What is selected in the editor.
typedef struct {
    const char *list; // The key of the list that it is in, or "" for a place of the level's own.
    const char *key;  // Of its place, such as "at", or "" in a list of bare places.
    int index;        // Its item's place in that list, which the world may not have yet.
    vec3_t at;        // Where it is now, which may be newer than the world.
    bool side_on;
} specimen_t;

typedef struct {
    const game_t *game;
    const char *shares; // A folder of content whose sounds.yaml it also uses, or NULL.
    // Fills `scenery` and returns what `draw` needs, all in `arena`, or NULL on a fault. `folder`
    // holds the game's content.
    const void *(*build)(const void *world, const char *folder, arena_t *arena, scenery_t *scenery,
                         fault_t *fault);
    // Sets the camera and adds to the list.
    void (*draw)(const void *built, const moment_t *moment, draw_list_t *out);
    // Adds a ghost: another play of the same level, whose `moment` this is, seen from the list's
    // camera. `strength` fades it, from 0 to 1.
    void (*haunt)(const void *built, const moment_t *moment, float strength, draw_list_t *out);
    // Sets the listener and adds cues from the game's sounds.yaml. Only the last `fresh` of the
    // moment's events are not yet heard. On a split screen it is called for each player, who feels
    // their own list's pulses, and the lists are heard as one (app/split.h).
    void (*hear)(const void *world, const moment_t *moment, int fresh, cue_list_t *out);
    // Adds the cues of one of the outline's lessons, `seconds` after it began. Each seed gives
    // another variation. Returns false once it is over.
    bool (*teach)(const void *world, int lesson, double seconds, uint32_t seed, cue_list_t *out);
    // Writes a line for the pause screen on how the play stands. It may be NULL.
    void (*status)(const snapshot_t *snapshot, char *out, size_t size);
    // These are for the editor, and may be NULL. The first is called each beat for the object that
    // was selected last, and draws what helps to place it.
    void (*explain)(const void *world, const specimen_t *specimen, wires_t *out);
    // Offers a side-on mode, which keeps the editing to the upright plane through this pose's -z.
    pose_t (*side_on)(const void *world);
} view_t;
