// What only a headset's eyes are shown: the vignette, and overlays that stand in the world.
#pragma once
#include "render/eye.h"
#include "render/flat.h"

// Darkens all but a cone about `ahead`, in front of everything.
void headset_vignette(flat_t *flat, const eye_t *eye, vec3_t ahead, float strength);
// Where the list's reticle stands.
render_panel_t headset_reticle(const draw_list_t *list, pose_t head);
// The eye through which the list's lens is drawn, within `eye`'s picture. False if none is in it.
bool headset_lens(const draw_list_t *list, const render_eye_t *eye, render_eye_t *out);
// Begins `flat` anew, as a picture on the panel that is about as fine as the eye's own. False if
// the panel has no size.
bool headset_begin_panel(flat_t *flat, const eye_t *eye, const render_panel_t *panel);
