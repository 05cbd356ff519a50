// The flash limit of WCAG 2.3.1: no more than three flashes in any second, of luminance or of
// saturated red, over more than a quarter of any 10° field.
#pragma once
#include "app/stress/reel.h"
#include "core/words.h"

// How wide a picture is taken to be. WCAG's own screen is three fields across, and a headset is
// shown a picture whose longer side spans a right angle.
typedef enum { FLASH_SCREEN, FLASH_HEADSET, FLASH_SIZE_COUNT } flash_size_t;

typedef struct {
    // Such as "from 1.0 to 2.4 s, from 5.2 to 6.2 s". Empty where it keeps to the limit.
    phrase_t when[FLASH_SIZE_COUNT];
} flashes_t;

flashes_t flash_find(const reel_t *reel);
