#include "scene/face.h"

#include "scene/colour.h"

// A mouth is part of a ring: the wider its sweep, the stronger the feeling.
static void draw_mouth(overlay_t *overlay, int mood, overlay_point_t at, float size, colour_t ink) {
    float thickness = 0.13f * size;
    if (mood == 3) {
        box_t line = {at.x - 0.42f * size, at.y + 0.34f * size, 0.84f * size, thickness};
        overlay_panel(overlay, line, thickness / 2, ink);
        return;
    }
    bool strong = mood == 1 || mood == 5;
    float radius = (strong ? 0.5f : 0.8f) * size, sweep = (strong ? 72 : 30) * DEGREE;
    float middle = mood > 3 ? 180 * DEGREE : 0;
    float y = mood > 3 ? (strong ? 0.62f : 0.48f) * size - radius
                       : (strong ? 0.22f : 0.35f) * size + radius;
    overlay_arc(overlay, at.x, at.y + y, radius, thickness, middle - sweep, middle + sweep, ink);
}

void face_draw(overlay_t *overlay, int mood, overlay_point_t centre, float radius, float opacity) {
    colour_t ink = COLOUR(0x33220f, opacity);
    overlay_disc(overlay, centre.x, centre.y, radius, COLOUR(0xffd24d, opacity));
    for (int side = -1; side <= 1; side += 2)
        overlay_disc(overlay, centre.x + (float)side * 0.34f * radius, centre.y - 0.26f * radius,
                     0.12f * radius, ink);
    draw_mouth(overlay, mood, centre, radius, ink);
}
