#include "scene/blend.h"

#include <string.h>

blend_t blend_begin(const rig_t *rig, posture_t base) {
    return (blend_t){rig, base};
}

static void apply(const rig_t *rig, const blend_layer_t *layer, posture_t *posture) {
    posture_t own =
        layer->posture ? *layer->posture : posture_at_phase(rig, layer->clip, layer->phase);
    posture_mix(posture, &own, layer->weight, layer->bones);
}

// Drops the layers that no longer show on any bone.
static void collapse(blend_t *blend, bone_set_t covered) {
    int first = blend->count;
    for (int i = blend->count - 1; i >= 0; i--) {
        blend_layer_t layer = blend->layers[i];
        if (layer.bones & ~covered)
            blend->layers[--first] = layer;
        if (layer.weight >= 1)
            covered |= layer.bones;
    }
    blend->count -= first;
    memmove(blend->layers, blend->layers + first, blend->count * sizeof *blend->layers);
}

void blend_push(blend_t *blend, blend_layer_t layer) {
    if (!(layer.weight > 0))
        return;
    if (!layer.bones)
        layer.bones = ALL_BONES;
    if (layer.weight >= 1)
        collapse(blend, layer.bones);
    if (blend->count == BLEND_LIMIT) {
        apply(blend->rig, blend->layers, &blend->base);
        memmove(blend->layers, blend->layers + 1, --blend->count * sizeof layer);
    }
    blend->layers[blend->count++] = layer;
}

posture_t blend_posture(const blend_t *blend) {
    posture_t posture = blend->base;
    for (int i = 0; i < blend->count; i++)
        apply(blend->rig, &blend->layers[i], &posture);
    return posture;
}
