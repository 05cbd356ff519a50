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

static void follow(shell_t *shell, const reading_t *reading, bool claimed) {
    bool clicks = reading->kind == READING_PRESS && reading->channel.device == SAMPLE_MOUSE;
    bool steps = reading_presses_key(reading, SDL_SCANCODE_W) ||
                 reading_presses_key(reading, SDL_SCANCODE_S);
    if (clicks || reading_presses_key(reading, SDL_SCANCODE_RETURN))
        shell->gunning = GUNNING_NOT;
    else if (!shell->gunning && claimed && reading_presses_key(reading, KEY_GUN_CHOOSE))
        shell->gunning = GUNNING_POINTS;
    else if (shell->gunning && steps)
        shell->gunning = GUNNING_STEPS;
}

reading_t gunning_read(shell_t *shell, const reading_t *reading) {
    layer_t *top = stack_top(shell);
    bool claimed = gunning_claims(shell, reading);
    if (!top->screen->bare)
        follow(shell, reading, claimed);
    // W, A, S and D are letters where there is something to type, and fly where a replay is shown.
    bool steers = (in_gun_game(shell) || shell->gunning) && !sheet_entry(&top->menu.sheet) &&
                  !top->screen->look;
    // A gun is never still, and its pointer would keep taking the focus from its stick.
    if (reading->kind == READING_MOTION && shell->gunning == GUNNING_STEPS)
        return (reading_t){READING_LEVEL};
    reading_t read = *reading;
    read.gun = claimed || steers;
    return read;
}
