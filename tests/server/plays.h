// Plays of the shipped games, recorded as a session records them, honestly or not.
#pragma once
#include "record/recorder.h"
#include "server/boards.h"

typedef struct {
    const char *game, *level, *setting; // A NULL setting is none.
    uint32_t ticks;                     // It quits here, unless 0.
    uint64_t seed_change;               // Added to the board's.
    // With 0 the autopilot plays, though the recording does not say so. Each other number stands
    // for a person: the autopilot with a hand of its own.
    uint64_t person;
    void (*alter_script)(script_t *script, arena_t *arena); // What is played.
    void (*alter_header)(limb_header_t *header);            // What is said of it, and its arrival.
    void (*alter_input)(input_t *input, uint32_t tick);
} play_desc_t;

const board_t *test_board(const char *game, const char *level, const char *setting);
// Returns the path of a new scratch file.
const char *record_play(play_desc_t desc);
// The bytes last until the program ends.
source_t bytes_of(const char *path);
// The same play but for its final hash, so that it has an id of its own and fails verification.
source_t play_with_end(const char *path, int64_t change);
// The same play, with so many frames of so many bytes that no reader looks at.
source_t play_with_ballast(const char *path, int frames, size_t size, bool noisy);
