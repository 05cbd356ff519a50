// The picture and sound of a circuit. Each game adds only how to play it, and how its horse is
// posed.
#pragma once
#include "scene/characters.h"
#include "scene/outing.h"
#include "scene/pageant.h"

typedef struct {
    const game_t *game;
    // How to play, in content's text with {name} for a control.
    const char *by_body, *in_headset, *by_buttons;
    // Finishes posing the player's horse or a ghost's, and draws it with any rider.
    void (*draw_horse)(const characters_t *characters, const outing_t *outing, horse_t horse,
                       draw_list_t *list);
} outing_style_t;

// For a view's `build`.
const void *outing_build(const outing_style_t *style, const circuit_t *circuit, const char *folder,
                         arena_t *arena, scenery_t *scenery, fault_t *fault);
// A view's `draw`, `haunt` and `hear`. Each stroke plays the game's own sound `stroke`.
void outing_draw(const void *built, const moment_t *moment, draw_list_t *list);
void outing_haunt(const void *built, const moment_t *moment, float strength, draw_list_t *list);
void outing_hear(const void *world, const moment_t *moment, int fresh, cue_list_t *list);

// Part of outing_draw: the timer, the count, the pointer, hints, the countdown and the guide.
void outing_draw_hud(const outing_t *outing, const outing_style_t *style, draw_list_t *list);
