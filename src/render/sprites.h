// Turns sprites into flat quads. They are shaped after projection, where their width in pixels is
// known.
#pragma once
#include "render/eye.h"
#include "render/flat.h"

void sprite_add(flat_t *flat, const eye_t *eye, const sprite_t *sprite);
