// The trackers in the shell: opening those that the screens sense, and passing on what they say.
#pragma once
#include "input/gyro.h"
#include "input/ports.h"
#include "input/trackers.h"
#include "input/treadmill.h"
#include "input/wii.h"
#include "scene/overlay.h"
#include "sim/game.h"

typedef struct shell shell_t;

typedef struct {
    ports_t ports;
    gyros_t gyros;
    remotes_t remotes;
    treadmills_t treadmills;
    unsigned senses; // That screens want, or did until a moment ago.
    int64_t wanted;  // When one last did.
    // The parts whose loss has paused a play, and since when they have been back.
    unsigned awaited;
    int64_t back;
    tracker_text_t why;
} sensing_t;

// These two make and close the shell's `trackers`.
void sensing_open(shell_t *shell);
void sensing_close(shell_t *shell);
// Whether this computer's camera is mirrored. Setting it needs a library.
bool sensing_is_mirrored(const shell_t *shell);
void sensing_set_mirrored(shell_t *shell, bool on);
// Starts to listen for phones under a new code, or says why not and returns false.
bool sensing_pair(shell_t *shell);
// Once a beat, with the game that the player is playing now, or NULL. Their phones feel its pulses.
void sensing_answer(shell_t *shell, const game_t *game);
// A tracker feels a pulse, as far as the player's options let it.
void sensing_pulse(shell_t *shell, sender_t sender, const pulse_t pulses[2]);
// Shows where remotes point, in their players' colours.
void sensing_draw(const shell_t *shell, overlay_t *overlay);
// Once a beat.
void sensing_update(shell_t *shell);
// Give it every event, once the gamepads have followed it.
void sensing_follow(shell_t *shell, const SDL_Event *event);

// Why a play should pause for lost tracking, or NULL. `used` is its memory, to be zeroed whenever
// it starts or goes on.
const char *sensing_lost(shell_t *shell, unsigned senses, unsigned *used);
// Whether what was lost has been back for long enough for the player to be ready.
bool sensing_regained(shell_t *shell);
