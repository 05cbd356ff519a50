#include "app/shell/screens/choosing.h"

#include <string.h>

// These are fixed, as in every menu.
static const struct {
    int key, acts_as;
    sender_kind_t half;
} keys[] = {
    {SDL_SCANCODE_W, SDL_SCANCODE_UP, SENDER_KEYS},
    {SDL_SCANCODE_S, SDL_SCANCODE_DOWN, SENDER_KEYS},
    {SDL_SCANCODE_A, SDL_SCANCODE_LEFT, SENDER_KEYS},
    {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT, SENDER_KEYS},
    {SDL_SCANCODE_SPACE, SDL_SCANCODE_RETURN, SENDER_KEYS},
    {SDL_SCANCODE_RSHIFT, SDL_SCANCODE_RETURN, SENDER_SECOND_KEYS},
    {SDL_SCANCODE_KP_ENTER, SDL_SCANCODE_RETURN, SENDER_SECOND_KEYS},
};

static void take_up(shell_t *shell, choosing_t *choosing, int seat) {
    layer_t *top = stack_top(shell);
    top->menu = choosing->choosers[seat].menu;
    choosing->choosers[seat].menu = (menu_t){0};
    choosing->active = seat;
    top->stale = true;
    shell->telling.owed = top->menu.fitted ? OWED_RETURN : OWED_WHOLE;
}

void cursors_turn_to(shell_t *shell, choosing_t *choosing, int seat) {
    if (seat == choosing->active)
        return;
    choosing->choosers[choosing->active].menu = stack_top(shell)->menu;
    take_up(shell, choosing, seat);
    stack_settle(shell);
}

void cursors_leave(shell_t *shell, choosing_t *choosing, int seat) {
    party_t *party = &shell->party;
    chooser_t *choosers = choosing->choosers;
    size_t after = (size_t)(party->seats.count - seat - 1);
    choosers[choosing->active].menu = stack_top(shell)->menu;
    sheet_clear(&choosers[seat].menu.sheet);
    memmove(&choosers[seat], &choosers[seat + 1], after * sizeof *choosers);
    memmove(party->picks[seat], party->picks[seat + 1], after * sizeof *party->picks);
    seats_leave(&party->seats, seat);
    choosers[party->seats.count] = (chooser_t){0};
    take_up(shell, choosing, 0);
}

static reading_t from_half(reading_t reading) {
    reading.sender.kind = SENDER_SECOND_KEYS;
    reading.text[0] = '\0';
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (reading.channel.code == keys[i].key) {
            reading.sender.kind = keys[i].half;
            reading.channel.code = keys[i].acts_as;
            break;
        }
    return reading;
}

// The mouse works whichever card it is over, and a finger the one that was worked last.
static int seat_of(shell_t *shell, const choosing_t *choosing, const reading_t *reading) {
    const seats_t *seats = &shell->party.seats;
    bool local = reading->sender.kind == SENDER_KEYS;
    if (local && reading->channel.device == SAMPLE_TOUCH)
        return choosing->active;
    if (!local || (reading->kind != READING_MOTION && reading->channel.device != SAMPLE_MOUSE))
        return seats_route(seats, reading->sender);
    int column = (int)(reading->x * (float)choosing->columns / (float)shell->window.pointer_width);
    return column < seats->count ? column : -1;
}

// The key that chooses asks to join, as Space and Right Shift do in other menus.
static bool join(shell_t *shell, choosing_t *choosing, reading_t reading) {
    seats_t *seats = &shell->party.seats;
    bool left = reading.sender.kind == SENDER_KEYS;
    if (reading_presses_key(&reading, SDL_SCANCODE_RETURN))
        reading.channel.code = left ? SDL_SCANCODE_SPACE : SDL_SCANCODE_RSHIFT;
    else if (reading.channel.device == SAMPLE_KEYBOARD)
        return false;
    if (!party_join(shell, &reading))
        return false;
    int seat = seats_find(seats, reading.sender);
    choosing->choosers[seat].ready = false;
    cursors_turn_to(shell, choosing, seat);
    return true;
}

// A pointer that changes nothing does not take the voice from another player.
static void work(shell_t *shell, choosing_t *choosing, int seat, menu_input_t input) {
    menu_t trial = choosing->choosers[seat].menu;
    bool idle = input.verb == MENU_POINT && seat != choosing->active &&
                menu_handle(&trial, input).kind == REACTION_NONE;
    if (input.verb == MENU_NOTHING || idle)
        return;
    cursors_turn_to(shell, choosing, seat);
    stack_work_menu(shell, input);
}

bool cursors_sense(shell_t *shell, void *own, const reading_t *reading) {
    choosing_t *choosing = own;
    if (shell->wearer.headset)
        return false;
    if (reading_presses_key(reading, SDL_SCANCODE_ESCAPE)) {
        sound_cue(&shell->sound, "menu-back");
        launcher_return(shell, shell->series);
        return true;
    }
    bool edge = reading->kind == READING_PRESS || reading->kind == READING_RELEASE;
    reading_t read =
        edge && reading->channel.device == SAMPLE_KEYBOARD ? from_half(*reading) : *reading;
    int seat = join(shell, choosing, read) ? -1 : seat_of(shell, choosing, &read);
    if (seat < 0 || read.kind == READING_TEXT)
        return true;
    work(shell, choosing, seat,
         navigator_read(&choosing->choosers[seat].navigator, &read, shell->scale));
    return true;
}

void cursors_advance(shell_t *shell, choosing_t *choosing) {
    for (int seat = 0; seat < shell->party.seats.count; seat++) {
        chooser_t *chooser = &choosing->choosers[seat];
        if (shell->party.seats.holders[seat].away)
            chooser->navigator = (navigator_t){0};
        work(shell, choosing, seat, navigator_repeat(&chooser->navigator, shell->now));
    }
}

void cursors_draw(const shell_t *shell, choosing_t *choosing, overlay_t *overlay) {
    for (int seat = 0; seat < shell->party.seats.count; seat++) {
        menu_t *menu = &choosing->choosers[seat].menu;
        if (!menu->fitted)
            continue;
        menu_animate(menu, TICK_SECONDS);
        menu_draw(menu, 1, overlay);
    }
}
