// The stressors that have been chosen in the launcher. The choice is one player's, for one game,
// and is never saved, so nobody meets a stressor that they did not ask for.
#pragma once
#include "app/shell/loader.h"
#include "scene/widget.h"

typedef struct shell shell_t;

// A zeroed one is off.
typedef struct {
    const game_t *game;
    int64_t player;
    int choice; // Which of the sets, from 1, or 0 for none.
    bool neutral;
    stress_sets_t sets;
    arena_t arena;

    job_t job;
    // The job's while it is busy.
    char file[4096];
    stress_kit_t *kit;
    fault_t fault;
} stressing_t;

// What someone is told before they meet stressors. Each is a paragraph, or "".
typedef struct {
    const char *what, *flashes, *who;
} caution_t;

// The parts that a set's real stressors have, together.
unsigned stressing_parts(const stress_kit_t *kit);
caution_t stressing_caution(const shell_t *shell, unsigned parts, bool flashes, arena_t *arena);

// Adds the choice to a game's page, and acts on one of its widgets.
void stressing_add(shell_t *shell, sheet_t *sheet, const game_t *game, int action);
void stressing_act(shell_t *shell, const game_t *game, const widget_t *widget);
// Whether a play of that order is to have the launcher's choice, which must then be loaded first.
bool stressing_applies(const shell_t *shell, const order_t *order, const game_t *game);
// What it is played with: the order's own, the command line's or the launcher's.
stress_choice_t stressing_for(const shell_t *shell, const order_t *order, const game_t *game);
// Starts to load the chosen set afresh. False while the last one is still in use: try again.
bool stressing_load(shell_t *shell);
// How to end a play with stressors, on the device in use.
const char *stressing_way_out(const shell_t *shell);
// Has a picture drawn unseen, so that compiling its shader costs the play no frames. It takes NULL.
void stressing_rehearse(const shell_t *shell, const stress_kit_t *kit, sight_t *sight);
void stressing_close(stressing_t *stressing);
