// Several players in the shell: who has which seat, what each has picked, and their cup.
#pragma once
#include "app/cup.h"
#include "app/split.h"
#include "input/seats.h"

typedef struct shell shell_t;

typedef struct {
    seats_t seats;
    sender_t latest; // Whatever was pressed last.
    // As they left the choosing screen.
    int players;
    int16_t picks[PLAYER_LIMIT][CHOICE_LIMIT];
    // How many are in the live play, or 0. One alone has every device, whatever the seats.
    int playing;
    cup_t cup;
} party_t;

// Once a beat.
void party_follow(shell_t *shell);
// Seats the sender of a button, of Space or of Right Shift, if it has no seat. During a play it can
// only take over. Returns whether the reading is spent.
bool party_join(shell_t *shell, const reading_t *reading);
// A play of so many begins or, with 0, ends. Seats that it lacks wait to be taken.
void party_play(shell_t *shell, int players);
// The player in the live play whose reading it is, or -1.
int party_player(const shell_t *shell, const reading_t *reading);
// A bit for each player in the live play who has their device.
unsigned party_present(const shell_t *shell);
// For players: why the first of these, a bit each, has none.
tracker_text_t party_why_lost(const shell_t *shell, unsigned players);
// Names each pane's controls as its player's device has them.
void party_name_controls(const shell_t *shell, split_t *split);
// Gives each player's device their own pulses.
void party_feel(shell_t *shell);
