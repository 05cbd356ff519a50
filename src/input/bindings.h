// Bindings say which channel works each of a game's controls: one on the keyboard or mouse, one on
// a gamepad and one on a headset's controllers. No channel works two. Nothing here needs a display,
// or SDL to be started.
#pragma once
#include "input/reading.h"
#include "scene/view.h"

#include <SDL_scancode.h>

enum { KEY_REPEAT = SDL_SCANCODE_F1, KEY_SPEECH = SDL_SCANCODE_F2 };
// A layout is a scheme or, in a game that several can play, the second player's keys.
enum { LAYOUT_SECOND_KEYS = SCHEME_COUNT, LAYOUT_LIMIT };

typedef struct {
    const game_t *game;
    channel_t channels[LAYOUT_LIMIT][CONTROL_LIMIT];
} bindings_t;

typedef struct {
    char text[32];
} channel_text_t;

static inline int layout_count(const game_t *game) {
    return game->most_players > 1 ? LAYOUT_LIMIT : SCHEME_COUNT;
}

static inline scheme_t layout_scheme(int layout) {
    return layout == LAYOUT_SECOND_KEYS ? SCHEME_KEYS : (scheme_t)layout;
}

bindings_t bindings_default(const game_t *game);
// The control that the channel works, or -1.
int bindings_find(const bindings_t *bindings, channel_t channel);
// A control that had the channel gets this one's old channel in exchange. Returns that other
// control, or -1.
int bindings_set(bindings_t *bindings, int control, channel_t channel);
// Likewise for one layout. The other control may be in the keyboard's other layout.
int bindings_set_in(bindings_t *bindings, int layout, int control, channel_t channel);
bool bindings_is_second(const bindings_t *bindings, channel_t channel);
void bindings_names(const bindings_t *bindings, int layout, control_names_t *out);
// Renames those that a touch works.
void bindings_touch_names(const game_t *game, control_names_t *out);
// Whether a dragged mouse should stand for a finger.
bool bindings_take_drags(const bindings_t *bindings);
// What the controls are called on a keyboard and mouse that nobody has rebound.
void bindings_default_names(const game_t *game, control_names_t *out);

// Escape, Start and a held finger pause, F11 and F3 change the picture, and F1 and F2 are for
// speech, so none of them can be bound. Only a gun's keys override that, in play.
bool channel_reserved(channel_t channel);
// Reads what channel_spell writes. False for anything else, and for a reserved channel.
bool channel_parse(scheme_t scheme, const char *spelling, channel_t *out);
channel_text_t channel_spell(channel_t channel);
// For players: "Space", "Right trigger".
channel_text_t channel_name(channel_t channel);
