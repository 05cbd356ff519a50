// QR codes, for the screen and for a terminal.
#pragma once
#include "core/fault.h"
#include "scene/overlay.h"

#include <stdio.h>

enum { QR_SIDE_LIMIT = 41 };

// A zeroed one is blank.
typedef struct {
    int side;
    bool dark[QR_SIDE_LIMIT][QR_SIDE_LIMIT];
} qr_t;

// For up to 134 bytes.
bool qr_make(const char *text, qr_t *out, fault_t *fault);
// Fills a square box, with the white margin that a scanner needs.
void qr_draw(const qr_t *qr, box_t box, overlay_t *overlay);
// In black on white, whatever the terminal's own colours.
void qr_print(const qr_t *qr, FILE *file);
