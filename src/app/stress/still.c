#include "app/stress/reel.h"

#include "app/stress/medium.h"
#include "core/maths.h"
#include "core/memory.h"
#include "core/text.h"

#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

// Compiled in, as the reading is, so that Limber loads no more libraries as it starts.
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_STATIC
#include <stb_image_resize.h>

enum { SIDE_LIMIT = 16384, MEGAPIXEL_LIMIT = 64, FILE_LIMIT = 256 << 20, SHOWN_SIDE = 1920 };
enum { EXIF_MARKER = 0xe1, EXIF_ORIENTATION = 0x112, EXIF_ENTRY_SIZE = 12 };

// Past the end it is 0.
static uint32_t number_at(source_t bytes, size_t at, int size, bool lowest_first) {
    uint32_t number = 0;
    for (int i = 0; i < size && at + (size_t)size <= bytes.size; i++)
        number = number << 8 | (uint8_t)bytes.text[at + (size_t)(lowest_first ? size - 1 - i : i)];
    return number;
}

static uint32_t exif_orientation(source_t exif) {
    bool low = number_at(exif, 0, 1, false) == 'I';
    size_t at = number_at(exif, 4, 4, low);
    for (uint32_t left = number_at(exif, at, 2, low); left > 0; left--, at += EXIF_ENTRY_SIZE)
        if (number_at(exif, at + 2, 2, low) == EXIF_ORIENTATION)
            return number_at(exif, at + 10, 2, low);
    return 1;
}

// A phone's JPEG lies as the sensor did, and only says which way is up. stb does not read that.
static uint32_t orientation_of(source_t file) {
    if (number_at(file, 0, 2, false) != 0xffd8)
        return 1;
    for (size_t at = 2; at + 10 < file.size && number_at(file, at, 1, false) == 0xff;
         at += 2 + number_at(file, at + 2, 2, false))
        if (number_at(file, at + 1, 1, false) == EXIF_MARKER &&
            memcmp(file.text + at + 4, "Exif", 5) == 0)
            return exif_orientation((source_t){NULL, file.text + at + 10, file.size - at - 10});
    return 1;
}

// From four bytes a pixel.
static reel_t set_upright(const uint8_t *pixels, int width, int height, uint32_t way) {
    bool swaps = way >= 5 && way <= 8;
    bool flips_x = way == 2 || way == 3 || way == 7 || way == 8;
    bool flips_y = way == 3 || way == 4 || way == 6 || way == 7;
    reel_t reel = {swaps ? height : width, swaps ? width : height, 1};
    reel.pixels = memory_alloc(reel_frame_size(&reel));
    for (int i = 0; i < width * height; i++) {
        int x = flips_x ? width - 1 - i % width : i % width;
        int y = flips_y ? height - 1 - i / width : i / width;
        uint8_t *to = reel.pixels + 3 * (swaps ? x * height + y : y * width + x);
        for (int part = 0; part < 3; part++)
            to[part] = (uint8_t)(pixels[4 * i + part] * pixels[4 * i + 3] / 255);
    }
    return reel;
}

static reel_t shrink(const uint8_t *pixels, int width, int height, uint32_t way) {
    float scale = SHOWN_SIDE / maxf((float)width, (float)height);
    if (scale >= 1)
        return set_upright(pixels, width, height, way);
    int across = clampi(maths_round((float)width * scale), 1, SHOWN_SIDE);
    int down = clampi(maths_round((float)height * scale), 1, SHOWN_SIDE);
    uint8_t *small = memory_alloc((size_t)across * (size_t)down * 4);
    stbir_resize_uint8_srgb(pixels, width, height, 0, small, across, down, 0, 4, 3, 0);
    reel_t reel = set_upright(small, across, down, way);
    free(small);
    return reel;
}

static bool decode(source_t file, reel_t *out, fault_t *fault) {
    const uint8_t *bytes = (const uint8_t *)file.text;
    int width, height;
    if (!stbi_info_from_memory(bytes, (int)file.size, &width, &height, NULL))
        return fault_set(
            fault,
            _("%s: this is not a JPEG, PNG, WebP, TIFF, BMP or GIF picture that can be read"),
            file.name);
    if (width > SIDE_LIMIT || abs(height) > SIDE_LIMIT ||
        width * abs(height) > MEGAPIXEL_LIMIT << 20)
        return fault_set(fault, _("%s: a picture has at most %d pixels a side, and %d megapixels"),
                         file.name, SIDE_LIMIT, MEGAPIXEL_LIMIT);
    uint8_t *pixels = stbi_load_from_memory(bytes, (int)file.size, &width, &height, NULL, 4);
    bool read = pixels && width > 0 && height > 0;
    if (read)
        *out = shrink(pixels, width, height, orientation_of(file));
    stbi_image_free(pixels);
    return read || fault_set(fault, _("%s: the picture is damaged or cut short"), file.name);
}

bool still_read(const char *path, reel_t *out, fault_t *fault) {
    arena_t arena = {0};
    source_t file;
    bool read = medium_read(path, FILE_LIMIT, &arena, &file, fault) && decode(file, out, fault);
    arena_free(&arena);
    return read;
}
