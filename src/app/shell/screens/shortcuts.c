// The keys that the games of movement share, from their calibration to their results.
#include "app/shell/screens/screens.h"

void shortcuts_recentre(shell_t *shell) {
    trackers_recentre(shell->trackers);
    if (shell->wearer.headset &&
        headset_measure(shell->wearer.headset, shell->profile.options[OPTION_STANDING]))
        shell->wearer.panel.placed = false;
    sound_cue(&shell->sound, "menu-move");
}

bool shortcuts_presses_free_key(const shell_t *shell, const reading_t *reading, int code) {
    return reading_presses_key(reading, code) &&
           bindings_find(profile_bindings(&shell->profile, shell->game), reading->channel) < 0;
}

static void go_to(shell_t *shell, const series_t *series) {
    order_t order = shell->order;
    const shelved_t *level = levels_next(shell, series);
    if (series->game == shell->game)
        loading_open_level(shell, &order);
    else if (level)
        levels_play(shell, level);
}

bool shortcuts_switch(shell_t *shell, const reading_t *reading) {
    if (shell->editor)
        return false;
    for (int i = 0; shell->game->digit && !shell->proctor && i < shell->shelf.series.count; i++) {
        const series_t *series = &shell->shelf.series.items[i];
        int digit = series->game->digit;
        if (digit && shortcuts_presses_free_key(shell, reading, SDL_SCANCODE_1 + digit - 1) &&
            classroom_offers(shell, series)) {
            go_to(shell, series);
            return true;
        }
    }
    return false;
}

bool shortcuts_read(shell_t *shell, const reading_t *reading) {
    if (!calibration_senses(shell->game) ||
        !shortcuts_presses_free_key(shell, reading, SDL_SCANCODE_R))
        return shortcuts_switch(shell, reading);
    shortcuts_recentre(shell);
    return true;
}
