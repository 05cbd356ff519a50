// Reads the file of a picture or a noise.
#pragma once
#include "core/system.h"

// As file_read, but one whose name ends as a WebP, TIFF, M4A, AAC or WMA file's does is first
// turned into a PNG or an AU by the ffmpeg program, as our own decoders lack those.
bool medium_read(const char *path, size_t limit, arena_t *arena, source_t *out, fault_t *fault);
