// The voices in which content's words can be spoken.
#pragma once

typedef enum { ACCENT_NARRATOR, ACCENT_WOMAN, ACCENT_SCOT, ACCENT_MAN, ACCENT_COUNT } accent_t;
