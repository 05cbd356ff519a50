// How each screen is opened, and what several of them say alike.
#pragma once
#include "app/shell/state.h"
#include "core/text.h"
#include "sim/outcome.h"

// These close every other screen first, which ends any play.
void launcher_open(shell_t *shell);
// To a game's page, over the launcher, or with NULL to the launcher itself.
void launcher_return(shell_t *shell, const series_t *series);
void loading_open_level(shell_t *shell, const order_t *order);
// The seed that it gives an order's play. A level's world may come from it, so it is chosen first.
uint64_t loading_seed(const shell_t *shell, const order_t *order);
// Plays the loader's set, which `order` asked for, after the notice of any stressors.
void play_open(shell_t *shell, const order_t *order);
// What follows that notice.
void play_begin(shell_t *shell, const order_t *order);
// `session` has ended, and is copied from.
void results_open(shell_t *shell, const session_t *session, const order_t *order);

// Takes the project.
void editor_open(shell_t *shell, struct project *project);
// Back to the editor that is open, as it was left.
void editor_show(shell_t *shell);
// Once its screen has gone. There may be none.
void editor_close(shell_t *shell);

// These open over the present screen.
void making_open(shell_t *shell);
void loading_open_recording(shell_t *shell, const char *path, double from);
// Leads on to play_open.
void calibration_open(shell_t *shell, const order_t *order);
// So does this, for the loader's set.
void choosing_open(shell_t *shell, const order_t *order);
// The cup's table, after so many of its plays.
void standings_open_cup(shell_t *shell, int leg);
// Takes the loader's recording.
void watch_open(shell_t *shell, double from);
// `why` is NULL if the player asked. It borrows the session and the order.
void pause_open(shell_t *shell, const session_t *session, const order_t *order, const char *why);
void series_open(shell_t *shell, const series_t *series);
void levels_open(shell_t *shell, const series_t *series, const char *current);
void lessons_open(shell_t *shell, const series_t *series);
// It borrows the result.
void aftermath_open(shell_t *shell, const result_t *result);
void ears_open(shell_t *shell);
void gun_open(shell_t *shell);
void ghosts_open(shell_t *shell);
void online_open(shell_t *shell);
// Starts on the level of that name, or with NULL on the first. It needs the shell's series.
void leaders_open(shell_t *shell, const char *level);
// Each borrows the level's text. The ending leads on to the credits.
void ending_open(shell_t *shell, const level_info_t *info);
void credits_open(shell_t *shell, const level_info_t *info);
void players_open(shell_t *shell);
// Each picks a player: to play next, or to be given a play.
void players_call(shell_t *shell);
void players_give_play(shell_t *shell, int64_t play);
void backing_open(shell_t *shell);
// Of that play if there is a recording, or else of the player, or of the class if they have no
// name.
void reporting_open(shell_t *shell, player_t player, const char *recording);
void class_open(shell_t *shell);
void register_open(shell_t *shell);
// Each says why not, if there are no names to be had.
void enrolling_open_file(shell_t *shell, const char *path);
void enrolling_open_clipboard(shell_t *shell);
void history_open_to_move(shell_t *shell);
void history_open(shell_t *shell);
void options_open(shell_t *shell);
// Starts to listen for phones and cameras and shows how they join, or says why not.
void pairing_open(shell_t *shell);
// Opens this computer's camera in the browser, without listening on any network, or says why not.
void pairing_open_camera(shell_t *shell);
void fitting_open(shell_t *shell);
// Moves into a headset and fits it, or says why not.
void fitting_offer(shell_t *shell);
void controls_open(shell_t *shell, const game_t *game);

// Adds the button that should lead to pairing_open.
void pairing_add(const shell_t *shell, sheet_t *sheet, int action);
// And to aftermath_open, if the play had stressors.
void aftermath_add(sheet_t *sheet, const result_t *result, int action);
// And to online_open.
void online_add(const shell_t *shell, sheet_t *sheet, int action);
// And to leaders_open, if there is a server.
void leaders_add(const shell_t *shell, sheet_t *sheet, int action);
// Says what has come of the latest play at the server, if there is one.
void leaders_add_news(const shell_t *shell, sheet_t *sheet);
// And to pairing_open_camera.
void pairing_add_camera(sheet_t *sheet, int action);
// These ask for something, and pass it on. Their words are already translated, and are borrowed.

typedef struct {
    const char *title, *verb;
    // It closes the screen, if the name will do.
    void (*done)(shell_t *shell, const char *name, int64_t player);
    int64_t player;
    // For something that is not a player's name.
    const char *label, *subtitle;
    bool code; // It may be long, and have digits and marks, as an address does.
} naming_desc_t;

typedef struct {
    const char *title, *question;
    void (*picked)(shell_t *shell, const pupil_t *pupil, int64_t subject);
    int64_t subject;
} picking_desc_t;

typedef struct {
    const char *yes;
    void (*agreed)(shell_t *shell, int64_t subject);
    int64_t subject;
    phrase_t words;
} question_t;

typedef struct {
    const char *title;
    const char *const
        *endings; // Of the files to offer, ending with NULL; or NULL to choose a folder.
    void (*chosen)(shell_t *shell, const char *path);
} browsing_desc_t;

void naming_open(shell_t *shell, naming_desc_t desc, const char *name);
void picking_open(shell_t *shell, picking_desc_t desc);
void asking_open(shell_t *shell, const question_t *question);
void browsing_open(shell_t *shell, browsing_desc_t desc);

// Whether the order's players have choices to make, once its level is the shell's.
bool choosing_is_due(const shell_t *shell, const order_t *order);
// Starts on the first level of the shell's series.
void standings_begin_cup(shell_t *shell);
// A scoreboard is drawn beside a menu, whose sheet has its rows too while speech is on.
void standings_add(shell_t *shell, sheet_t *sheet, const scoreboard_t *board);
void standings_draw(const scoreboard_t *board, overlay_t *overlay);
// Who is first on it.
const char *standings_winner(sheet_t *sheet, const scoreboard_t *board);

// Adds the widget for an option, which is its item.
void options_add(shell_t *shell, sheet_t *sheet, option_t option, int action);
// Adds a game's controls and its own options, and acts on one of those widgets.
void options_add_own(shell_t *shell, sheet_t *sheet, const game_t *game, int action);
void options_act_own(shell_t *shell, const game_t *game, const widget_t *widget);
// With the player's best, or why it is locked.
widget_t levels_button(shell_t *shell, sheet_t *sheet, const shelved_t *level);
// Adds a button for each level, whose item is its place, and focuses one of them.
void levels_add(shell_t *shell, sheet_t *sheet, shelved_list_t levels, int action,
                const shelved_t *focus);
// How many the player has finished or, before any, what the game is.
const char *levels_progress(shell_t *shell, sheet_t *sheet, const series_t *series);
// The first that is open and unfinished, or else the first. NULL if there are none.
const shelved_t *levels_next(shell_t *shell, const series_t *series);
// Or says why it is locked.
void levels_play(shell_t *shell, const shelved_t *level);
// Adds the button that should lead to ghosts_open.
void ghosts_add(const shell_t *shell, sheet_t *sheet, int action);
// The file's ghost joins the present play or, with none, is raced on its own level.
void ghosts_race(shell_t *shell, const char *path);
// Chooses or adds a player, or says why not. NULL is whoever played last.
bool players_switch(shell_t *shell, const char *name);
// SENSE_SKELETON and SENSE_HELD, as far as the game has them.
unsigned calibration_senses(const game_t *game);
// Makes the way that the headset faces, and whatever is held points, straight ahead.
void shortcuts_recentre(shell_t *shell);
// A key that the player has bound is theirs. It needs a level to be open.
bool shortcuts_presses_free_key(const shell_t *shell, const reading_t *reading, int code);
// These need a level to be open, and return whether they took the reading. The first goes to
// another game by its digit, and the second also recentres.
bool shortcuts_switch(shell_t *shell, const reading_t *reading);
bool shortcuts_read(shell_t *shell, const reading_t *reading);
// Whether the shell leaves after this play, or after those that it leads on to.
bool play_is_last(const session_t *session);

// What a list remembers in order to change the world behind it.
typedef struct {
    int item;
    int64_t due;
    bool told; // That the level cannot be shown.
} backdrop_t;

// Call it often, with the item in focus or -1. True, once, when the focus has rested on one.
bool backdrop_follow(shell_t *shell, backdrop_t *backdrop, int item);
// NULL leaves what is there.
void backdrop_show(shell_t *shell, const shelved_t *level);

// "1:07.25", in the sheet's arena.
const char *words_for_time(sheet_t *sheet, uint32_t ticks);
// With its unit, or a dash for NaN.
const char *words_for_measure(sheet_t *sheet, const measure_t *measure, double value);
// The time or the score, whichever the game ranks by. The game may be NULL, for one that is
// unknown.
const char *words_for_merit(sheet_t *sheet, const game_t *game, merit_t merit);
const char *words_for_plays(sheet_t *sheet, int count);
// Adds a note that says so, and returns false, if there is no library.
bool words_check_library(const shell_t *shell, sheet_t *sheet);
