#include "app/shell/screens/screens.h"

#include <stdio.h>

#define CAP_KEY "class.cap"

enum { USUAL_CAP = 120 };

pupil_list_t classroom_list(shell_t *shell, arena_t *arena) {
    fault_t fault;
    pupil_list_t pupils = {0};
    shell_check(shell, class_list(shell->profile.library, arena, &pupils, &fault), &fault);
    return pupils;
}

rota_t classroom_rota(shell_t *shell, arena_t *arena) {
    pupil_list_t pupils = classroom_list(shell, arena);
    rota_t rota = {0};
    bool passed = false;
    for (int i = 0; i < pupils.count; i++) {
        const pupil_t *pupil = &pupils.items[i];
        bool here = pupil->seating == SEAT_HERE,
             current = pupil->player.id == shell->profile.player.id;
        rota.count += here;
        if (here && (passed || !rota.next))
            rota.next = pupil->player.name;
        if (here && current)
            rota.place = rota.count;
        passed = current || (passed && !here);
    }
    return rota;
}

// False if there is nobody to call.
static bool call_next(shell_t *shell) {
    arena_t arena = {0};
    rota_t rota = classroom_rota(shell, &arena);
    if (!rota.next)
        shell_tell(shell, TONE_WARNING, "%s", _("Nobody in the class is here today."));
    else if (rota.place == rota.count && rota.count > 1)
        shell_tell(shell, TONE_GOOD, _("That was the last turn. Back to %s."), rota.next);
    bool called = rota.next && players_switch(shell, rota.next);
    arena_free(&arena);
    return called;
}

void classroom_begin(shell_t *shell) {
    arena_t arena = {0};
    profile_hand_down(&shell->profile, true);
    shell->classing = classroom_rota(shell, &arena).place > 0 || call_next(shell);
    arena_free(&arena);
    if (shell->classing)
        launcher_open(shell);
    else
        profile_hand_down(&shell->profile, false);
}

void classroom_end(shell_t *shell) {
    shell->classing = false;
    profile_hand_down(&shell->profile, false);
    launcher_open(shell);
}

// Only a game that calibrates waits for the child to be ready. Any other goes to its page.
void classroom_next(shell_t *shell) {
    const series_t *series = shell->series;
    order_t order = shell->order;
    bool straight = shell->game && calibration_senses(shell->game) && !order.race;
    stack_clear(shell);
    if (call_next(shell) && straight)
        loading_open_level(shell, &order);
    else
        launcher_return(shell, series);
}

void classroom_skip(shell_t *shell) {
    fault_t fault;
    const profile_t *profile = &shell->profile;
    if (!shell_check(shell, class_seat(profile->library, profile->player.id, SEAT_AWAY, &fault),
                     &fault))
        return;
    shell_tell(shell, TONE_PLAIN, _("%s is absent today."), profile->player.name);
    classroom_next(shell);
}

// It is also what a presenter's remote sends.
bool classroom_read(shell_t *shell, const reading_t *reading) {
    if (!shell->classing || !reading_presses_key(reading, SDL_SCANCODE_PAGEDOWN))
        return false;
    sound_cue(&shell->sound, "menu-choose");
    classroom_next(shell);
    return true;
}

static phrase_t key_of(const series_t *series) {
    phrase_t key;
    snprintf(key.text, sizeof key.text, "class.%s.%s", series->game->name, series->title);
    return key;
}

static void store(shell_t *shell, const char *key, int value) {
    fault_t fault;
    shell_check(shell, library_set_setting(shell->profile.library, key, value, &fault), &fault);
}

bool classroom_picked(const shell_t *shell, const series_t *series) {
    return library_setting(shell->profile.library, key_of(series).text, true);
}

void classroom_pick(shell_t *shell, const series_t *series, bool picked) {
    store(shell, key_of(series).text, picked);
}

bool classroom_offers(const shell_t *shell, const series_t *series) {
    return !shell->classing || classroom_picked(shell, series);
}

int classroom_cap(const shell_t *shell) {
    return clampi(library_setting(shell->profile.library, CAP_KEY, USUAL_CAP), 0,
                  TICK_LIMIT / TICK_RATE);
}

void classroom_set_cap(shell_t *shell, int seconds) {
    store(shell, CAP_KEY, seconds);
}
