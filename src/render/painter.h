// Turns an overlay into flat quads.
#pragma once
#include "render/atlas.h"

typedef struct {
    typesetter_t setter;
    atlas_t atlas;
} painter_t;

bool painter_open(painter_t *painter, fault_t *fault);
void painter_close(painter_t *painter);
void painter_add(painter_t *painter, flat_t *flat, const overlay_t *overlay);
void painter_add_wires(flat_t *flat, const draw_list_t *list);
