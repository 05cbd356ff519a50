#include "app/stress/medium.h"

#include "app/ffmpeg.h"
#include "core/memory.h"
#include "core/text.h"
#include "core/words.h"

#include <stdlib.h>
#include <string.h>

static const char *const picture_endings[] = {".webp", ".tif", ".tiff", NULL};
static const char *const sound_endings[] = {".m4a", ".aac", ".wma", NULL};

static bool ends_in(const char *path, const char *const *endings) {
    const char *dot = strrchr(path, '.');
    return dot && word_find(dot, endings) >= 0;
}

static bool convert(const char *path, bool sound, size_t limit, arena_t *arena, source_t *out,
                    fault_t *fault) {
    // clang-format off
    char *const words[] = {
        "ffmpeg", "-xerror", "-loglevel", "quiet", "-protocol_whitelist", "file",
        "-format_whitelist", "webp_pipe,tiff_pipe,mov,aac,asf", "-max_pixels", "70000000",
        "-i", arena_format(arena, "file:%s", path), "-map", sound ? "0:a:0" : "0:v:0",
        "-c", sound ? "pcm_s16be" : "png", "-compression_level", "0",
        "-f", sound ? "au" : "image2pipe", "pipe:1", NULL,
    };
    // clang-format on
    ffmpeg_t ffmpeg;
    if (!ffmpeg_start(&ffmpeg, words, FFMPEG_READ, fault))
        return fault_set(fault, "%s: %s", path, arena_format(arena, "%s", fault->text));
    char *bytes = memory_alloc(limit);
    size_t size = fread(bytes, 1, limit, ffmpeg.pipe);
    *out = (source_t){out->name, arena_copy(arena, bytes, size), size};
    free(bytes);
    bool finished = ffmpeg_finish(&ffmpeg);
    if (size == limit)
        return fault_set(fault, _("%s: it unpacks to over the limit of %zu MB"), path, limit >> 20);
    return (finished && size > 0) ||
           fault_set(fault, _("%s: it is damaged, or is not what its name says"), path);
}

bool medium_read(const char *path, size_t limit, arena_t *arena, source_t *out, fault_t *fault) {
    bool sound = ends_in(path, sound_endings);
    return file_read(path, limit, arena, out, fault) &&
           (!(sound || ends_in(path, picture_endings)) ||
            convert(path, sound, limit, arena, out, fault));
}
