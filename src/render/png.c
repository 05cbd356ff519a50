#include "render/png.h"

#include "core/memory.h"
#include "core/system.h"

#include <stdlib.h>
#include <zlib.h>

// zlib at a low level is several times quicker than stb's own compressor, and packs tighter.
static unsigned char *deflated(unsigned char *bytes, int size, int *packed_size, int quality) {
    (void)quality;
    uLongf room = compressBound((uLong)size);
    unsigned char *packed = memory_resize(NULL, room);
    int status = compress2(packed, &room, bytes, (uLong)size, 3);
    assert(status == Z_OK);
    *packed_size = (int)room;
    return packed;
}

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIW_ZLIB_COMPRESS deflated
#define STBIW_MALLOC(size) memory_resize(NULL, size)
#define STBIW_REALLOC memory_resize
#define STBIW_FREE free
#include <stb_image_write.h>

enum { FILTER_UP = 2 };

bool png_save(const char *path, const uint8_t *pixels, int width, int height, fault_t *fault) {
    stbi_write_force_png_filter = FILTER_UP; // Otherwise stb tries all five on every row.
    int size = 0;
    unsigned char *png = stbi_write_png_to_mem(pixels, 0, width, height, 3, &size);
    bool written = file_write(path, png, (size_t)size, fault);
    free(png);
    return written;
}
