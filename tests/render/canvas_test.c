#include "easel.h"

#include "core/system.h"

#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

// Drivers read their settings once, so each case takes a process, before this one has loaded any.
static void assert_refused(const char *variable, const char *value, const char *message) {
    const char *path = scratch_path("fault");
    pid_t child = fork();
    if (child == 0) {
        fault_t fault = {"no fault"};
        setenv(variable, value, 1);
        if (canvas_open(8, 8, &fault))
            renderer_open(&fault);
        _exit(!file_write(path, fault.text, strlen(fault.text), &(fault_t){0}));
    }
    int status = 1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    arena_t arena = {0};
    source_t said;
    assert_true(file_read(path, sizeof(fault_t), &arena, &said, &(fault_t){0}));
    assert_contains(said.text, message);
    assert_contains(said.text, "on Debian, install");
    arena_free(&arena);
}

TEST(what_is_missing_is_named) {
    assert_refused("__EGL_VENDOR_LIBRARY_FILENAMES", "/absent.json", "no EGL driver");
    assert_refused("LIBGL_DRIVERS_PATH", "/absent", "libgl1-mesa-dri");
    assert_refused("MESA_GL_VERSION_OVERRIDE", "3.1", "OpenGL 3.3 is needed");
    assert_refused("FONTCONFIG_FILE", scratch_file("none.conf", "<fontconfig/>"), "fonts-inter");
}

TEST(a_renderer_needs_a_context) {
    fault_t fault;
    assert_null(renderer_open(&fault));
    assert_contains(fault.text, "no OpenGL");
}

TEST(sizes_have_limits) {
    fault_t fault;
    assert_null(canvas_open(CANVAS_SIZE_LIMIT + 1, 8, &fault));
    assert_contains(fault.text, "16384");
    assert_null(canvas_open(8, 0, &fault));
    const int sizes[][2] = {{1, 1}, {CANVAS_SIZE_LIMIT, 3}, {3, CANVAS_SIZE_LIMIT}};
    assert_int_equal(easel_open(NULL) | easel_reset(NULL), 0);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        renderer_close(easel.renderer);
        canvas_close(easel.canvas);
        easel.canvas = canvas_open(sizes[i][0], sizes[i][1], &fault);
        easel.renderer = renderer_open(&fault);
        renderer_load(easel.renderer, &easel.scenery);
        renderer_draw(easel.renderer, &easel.list, sizes[i][0], sizes[i][1]);
        const uint8_t *pixels = canvas_pixels(easel.canvas);
        for (int at = 0; at < sizes[i][0] * sizes[i][1] * 3; at++)
            assert_between(pixels[at], 40, 255);
    }
    easel_close(NULL);
}

TEST(a_png_holds_the_picture) {
    fault_t fault;
    assert_int_equal(easel_open(NULL) | easel_reset(NULL), 0);
    draw_instance(&easel.list, ahead(MODEL_BALL, 3, 1));
    easel_draw();
    assert_true(canvas_save_png(easel.canvas, scratch_path("shot.png"), &fault));
    int width, height, channels;
    uint8_t *loaded = stbi_load(scratch_path("shot.png"), &width, &height, &channels, 0);
    assert_true(width == WIDTH && height == HEIGHT && channels == 3);
    assert_memory_equal(loaded, easel.pixels, PICTURE_BYTES);
    assert_true(pixel_at(0, 0).b > pixel_at(0, HEIGHT - 1).b + 30); // The sky is at the top.
    stbi_image_free(loaded);
    assert_false(canvas_save_png(easel.canvas, scratch_path("absent/shot.png"), &fault));
    assert_contains(fault.text, "absent/shot.png");
    easel_close(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_missing_is_named),
        cmocka_unit_test(a_renderer_needs_a_context),
        cmocka_unit_test(sizes_have_limits),
        cmocka_unit_test(a_png_holds_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
