// Pictures as PNG files.
#pragma once
#include "core/fault.h"

// `pixels` are rows of RGB from the top.
bool png_save(const char *path, const uint8_t *pixels, int width, int height, fault_t *fault);
