// The five faces of a smiley scale, drawn flat.
#pragma once
#include "scene/overlay.h"

// `mood` is from 1, the saddest, to 5. All are one colour, so that none draws the eye.
void face_draw(overlay_t *overlay, int mood, overlay_point_t centre, float radius, float opacity);
