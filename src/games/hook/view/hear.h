// What a moment of Hook sounds like. The ids are those of content/hook/sounds.yaml.
#pragma once
#include "scene/view.h"

void hook_hear(const void *world, const moment_t *moment, int fresh, cue_list_t *out);
