// Lines that are spoken and subtitled, one after another. Their timing follows from the text alone,
// so replays, seeking and play with no sound card all agree, and nothing need be remembered.
#pragma once
#include "scene/cue.h"
#include "scene/overlay.h"

// Where a narration has got to. Its text is translated, and lasts as long as the lines do.
typedef struct {
    const char *text; // NULL before the first line, and after the last.
    const char *next; // The line to come, or NULL.
    float age, life;  // Seconds since this line began, and from then until the next.
} narration_t;

// `lines` are content's text, not yet translated, and `seconds` count from their beginning. A short
// silence comes first.
narration_t narration_at(const char *const *lines, int count, double seconds);
// The seconds until the last line is over.
double narration_length(const char *const *lines, int count);
// Of the subtitle, which fades in and out.
float narration_opacity(narration_t narration);
// The subtitle, in the middle from `top` down, under content's `title`, which may be "".
void narration_draw(overlay_t *overlay, narration_t narration, const char *title, float top);
// Put it in every list: speech stops when a list lacks it, and takes up again at the line's age.
void narration_speak(cue_list_t *list, narration_t narration);
