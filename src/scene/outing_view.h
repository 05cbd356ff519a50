// The picture and sound of a circuit, all but the horse, which each game poses in its own way.
#pragma once
#include "scene/outing.h"
#include "scene/pageant.h"

typedef enum { OUTING_RING, OUTING_GOAL, OUTING_SHADOW, OUTING_MODEL_COUNT } outing_model_t;

// What is built for a level.
typedef struct {
    const circuit_t *circuit;
    landscape_t landscape;
    const variants_t *kit; // One for each outing_model_t.
} outing_set_t;

// How to play, in content's text with {name} for a control.
typedef struct {
    const game_t *game;
    const char *by_body, *in_headset, *by_buttons;
} coaching_t;

// A view's `build`, which gives an outing_set_t.
const void *outing_build(const void *world, const char *folder, arena_t *arena, scenery_t *scenery,
                         fault_t *fault);
// Sets the camera, and adds the land's life, the rings, the horse's shadow and dust, and the fade.
void outing_draw(const outing_set_t *set, const outing_t *outing, draw_list_t *list);
// The timer, the count, the pointer, the countdown, the guide and hints, if the moment has a HUD.
void outing_draw_hud(const outing_t *outing, const coaching_t *coaching, draw_list_t *list);
// Where to draw the horse and its rider.
instance_t outing_instance(const outing_set_t *set, const outing_t *outing);
// The same for a ghost, to which it adds a glow. It fades as it comes between camera and player.
instance_t outing_haunt(const outing_t *ghost, float strength, draw_list_t *list);
// A view's `hear`. Each stroke plays the game's own sound `stroke`.
void outing_hear(const void *world, const moment_t *moment, int fresh, cue_list_t *list);
