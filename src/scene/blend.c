#include "scene/blend.h"

#include <string.h>

blend_t blend_begin(const rig_t *rig, stance_t base) {
    return (blend_t){rig, base};
}

static void apply(const rig_t *rig, const blend_layer_t *layer, stance_t *stance) {
    stance_t own = layer->stance ? *layer->stance : stance_at_phase(rig, layer->clip, layer->phase);
    stance_mix(stance, &own, layer->weight, layer->bones);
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

stance_t blend_stance(const blend_t *blend) {
    stance_t stance = blend->base;
    for (int i = 0; i < blend->count; i++)
        apply(blend->rig, &blend->layers[i], &stance);
    return stance;
}
