// A gun controller sends keys that mean other things on a keyboard. This tells which is meant.
#include "app/shell/state.h"

static const game_t *open_game(const shell_t *shell) {
    return shell->series ? shell->series->game : shell->game;
}

static bool in_gun_game(const shell_t *shell) {
    return open_game(shell) && open_game(shell)->senses & SENSE_GUN;
}

// Whoever listens to the menus needs F1 to hear them again.
bool gunning_claims(shell_t *shell, const reading_t *reading) {
    const screen_t *screen = stack_top(shell)->screen;
    if (screen->bare)
        return in_gun_game(shell) && shell->game && reading->channel.device == SAMPLE_KEYBOARD &&
               bindings_find(profile_bindings(&shell->profile, shell->game), reading->channel) >= 0;
    if (reading_presses_key(reading, KEY_GUN_BACK))
        return (in_gun_game(shell) || shell->gunning) && !shell->sound.announcer.on;
    // The debug overlay has nothing to show outside a play or a replay.
    bool watching = screen->look != NULL;
    return reading_presses_key(reading, KEY_GUN_CHOOSE) && !watching &&
           (in_gun_game(shell) || !shell->game);
}

reading_t gunning_read(shell_t *shell, const reading_t *reading) {
    layer_t *top = stack_top(shell);
    bool claimed = gunning_claims(shell, reading);
    if (claimed && reading_presses_key(reading, KEY_GUN_CHOOSE))
        shell->gunning = true;
    else if (reading_presses_key(reading, SDL_SCANCODE_RETURN))
        shell->gunning = false;
    // W, A, S and D are letters where there is something to type, and fly where a replay is shown.
    bool steers = (in_gun_game(shell) || shell->gunning) && !sheet_entry(&top->menu.sheet) &&
                  !top->screen->look;
    reading_t read = *reading;
    read.gun = claimed || steers;
    return read;
}
