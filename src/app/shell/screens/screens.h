// How each screen is opened, and what several of them say alike.
#pragma once
#include "app/shell/state.h"
#include "core/text.h"

// These close every other screen first, which ends any play.
void launcher_open(shell_t *shell);
void loading_open_level(shell_t *shell, const order_t *order);
// Plays the loader's set, which `order` asked for.
void play_open(shell_t *shell, const order_t *order);
// `session` has ended, and is copied from.
void results_open(shell_t *shell, const session_t *session, const order_t *order);

// These open over the present screen.
void loading_open_recording(shell_t *shell, const char *path, double from);
// Takes the loader's recording.
void watch_open(shell_t *shell, double from);
// `why` is NULL if the player asked. It borrows the session and the order.
void pause_open(shell_t *shell, const session_t *session, const order_t *order, const char *why);
void levels_open(shell_t *shell, const stage_t *current);
void ghosts_open(shell_t *shell);
// Each borrows the level's text. The ending leads on to the credits.
void ending_open(shell_t *shell, const level_info_t *info);
void credits_open(shell_t *shell, const level_info_t *info);
void players_open(shell_t *shell);
void naming_open(shell_t *shell);
void history_open(shell_t *shell);
void options_open(shell_t *shell);
void fitting_open(shell_t *shell);
// Moves into a headset and fits it, or says why not.
void fitting_offer(shell_t *shell);
void controls_open(shell_t *shell, const game_t *game);

// Adds the widget for an option, which is its item.
void options_add(shell_t *shell, sheet_t *sheet, option_t option, int action);
// Adds a button for each level on the shelf, whose item is its place, and focuses one of them.
void levels_add(shell_t *shell, sheet_t *sheet, int action, int focus);
void levels_play(shell_t *shell, int level);
// Adds the button that should lead to ghosts_open.
void ghosts_add(const shell_t *shell, sheet_t *sheet, int action);
// The file's ghost joins the present play or, with none, is raced on its own level.
void ghosts_race(shell_t *shell, const char *path);
// Chooses or adds a player and goes to the launcher, or says why not.
void players_choose(shell_t *shell, const char *name);
// Whether the shell leaves after this play, or after those that it leads on to.
bool play_is_last(const session_t *session);

// "1:07.25", in the sheet's arena.
const char *words_for_time(sheet_t *sheet, uint32_t ticks);
const char *words_for_outcome(outcome_t outcome);
// Adds a note that says so, and returns false, if there is no library.
bool words_check_library(const shell_t *shell, sheet_t *sheet);
