#include "app/encoder.h"

#include "core/arena.h"
#include "core/text.h"

bool encoder_open(encoder_t *encoder, const encoder_desc_t *desc, fault_t *fault) {
    arena_t arena = {0};
    // clang-format off
    char *const words[] = {
        "ffmpeg", "-loglevel", "error", "-y",
        "-f", "rawvideo", "-pixel_format", "rgb24",
        "-video_size", arena_format(&arena, "%dx%d", desc->width, desc->height),
        "-framerate", arena_format(&arena, "%d", desc->rate), "-i", "pipe:0",
        "-i", arena_format(&arena, "file:%s", desc->sound),
        // What every player can show: even sides, and the colours of HD television.
        "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709", "-pix_fmt", "yuv420p",
        "-colorspace", "bt709", "-preset", "veryfast", "-movflags", "+faststart",
        arena_format(&arena, "file:%s", desc->path), NULL,
    };
    // clang-format on
    encoder->picture_size = (size_t)desc->width * desc->height * 3;
    bool started = ffmpeg_start(&encoder->ffmpeg, words, FFMPEG_FED, fault);
    arena_free(&arena);
    return started;
}

bool encoder_add(encoder_t *encoder, const uint8_t *pixels) {
    return fwrite(pixels, encoder->picture_size, 1, encoder->ffmpeg.pipe) == 1;
}

bool encoder_close(encoder_t *encoder, fault_t *fault) {
    return ffmpeg_finish(&encoder->ffmpeg) ||
           fault_set(fault, _("ffmpeg could not make the video; its own words are above."));
}
