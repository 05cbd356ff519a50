// A canvas, a renderer and a small scene to draw with them, shared by a program's tests.
#pragma once
#include "render/canvas.h"
#include "render/renderer.h"
#include "support/test.h"

// Neither is a whole number of the raster's bands or lanes.
enum { WIDTH = 322, HEIGHT = 182, PICTURE_BYTES = WIDTH * HEIGHT * 3 };

// Each is a square 2 m across that faces +z, but for the ball.
enum { MODEL_GREY, MODEL_GLOWING, MODEL_SHADED, MODEL_LODS, MODEL_BALL, MODEL_COUNT };

#define WHITE ((colour_t){1, 1, 1, 1})

typedef struct {
    int r, g, b;
} rgb_t;

// The pixels that are not black.
typedef struct {
    int left, right, top, bottom, count;
    double light; // Their green, summed, where 1 is a whole pixel.
} marks_t;

typedef struct {
    canvas_t *canvas;
    renderer_t *renderer;
    bool bypassing;
    scenery_t scenery;
    draw_list_t list;
    const uint8_t *pixels;
    render_counts_t counts;
} easel_t;

extern easel_t easel;

// For cmocka: around all the tests, and before each.
int easel_open(void **unused);
int easel_close(void **unused);
int easel_reset(void **unused);
// Runs the tests with the driver filling pixels, and again with the bypass.
#define RUN_BOTH_WAYS(tests)                                                 \
    (cmocka_run_group_tests_name("driver", tests, easel_open, easel_close) | \
     (easel.bypassing = true,                                                \
      cmocka_run_group_tests_name("bypass", tests, easel_open, easel_close)))
#define ON_EASEL(test) cmocka_unit_test_setup(test, easel_reset)

// Loads the scenery, whose camera is at height 50 and looks along -z, and draws the list.
void easel_draw(void);
// A copy of the picture, to free.
uint8_t *easel_copy(void);
instance_t ahead(int model, float distance, float size);
rgb_t pixel_at(int x, int y);
rgb_t middle_pixel(void);
marks_t marks(void);
// How many pixels are more than `margin` from those of `other`.
int pixels_unlike(const uint8_t *other, int margin);

#define assert_colour(pixel, colour, margin)              \
    do {                                                  \
        assert_near((pixel).r, (colour).r * 255, margin); \
        assert_near((pixel).g, (colour).g * 255, margin); \
        assert_near((pixel).b, (colour).b * 255, margin); \
    } while (0)
