// What the two halves of the choosing screen share: choosing.c, which has its cards, and
// cursors.c, which gives each player's device its own card to work.
#pragma once
#include "app/shell/screens/screens.h"

typedef struct {
    menu_t menu; // Empty while it is the layer's.
    navigator_t navigator;
    bool ready;
} chooser_t;

// The layer's menu is the card of whoever acted last, so it is worked and spoken as any other is.
typedef struct {
    order_t order;
    chooser_t choosers[PLAYER_LIMIT];
    int active, columns;
    int64_t agreed; // Since when all have been ready, or 0.
} choosing_t;

// Makes a seat's card the layer's menu.
void cursors_turn_to(shell_t *shell, choosing_t *choosing, int seat);
// The seat is given up, and those after it move along. Another must remain.
void cursors_leave(shell_t *shell, choosing_t *choosing, int seat);
// A screen's `sense`.
bool cursors_sense(shell_t *shell, void *own, const reading_t *reading);
// Repeats what is held.
void cursors_advance(shell_t *shell, choosing_t *choosing);
// Once a beat: animates and draws the cards that are not the layer's.
void cursors_draw(const shell_t *shell, choosing_t *choosing, overlay_t *overlay);
