#include "app/encoder.h"

#include "core/arena.h"
#include "core/text.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

// Returns an errno. "file:" keeps ffmpeg from reading a name as a flag or an address.
static int start_ffmpeg(const encoder_desc_t *desc, int input, pid_t *child) {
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
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    int error = posix_spawnp(child, words[0], &actions, NULL, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    arena_free(&arena);
    return error;
}

bool encoder_open(encoder_t *encoder, const encoder_desc_t *desc, fault_t *fault) {
    int ends[2];
    if (pipe(ends) != 0)
        return fault_from_errno(fault, "ffmpeg");
    // If the child kept the writing end, it would wait for ever for more.
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    *encoder = (encoder_t){.picture_size = (size_t)desc->width * desc->height * 3};
    int error = start_ffmpeg(desc, ends[0], &encoder->child);
    close(ends[0]);
    if (!error) {
        encoder->pipe = fdopen(ends[1], "wb");
        return true;
    }
    close(ends[1]);
    errno = error;
    return error == ENOENT
               ? fault_set(fault,
                           _("Video needs the ffmpeg program. On Debian: apt install ffmpeg"))
               : fault_from_errno(fault, "ffmpeg");
}

bool encoder_add(encoder_t *encoder, const uint8_t *pixels) {
    return fwrite(pixels, encoder->picture_size, 1, encoder->pipe) == 1;
}

bool encoder_close(encoder_t *encoder, fault_t *fault) {
    int status = 1;
    bool sent = !ferror(encoder->pipe);
    sent &= fclose(encoder->pipe) == 0;
    waitpid(encoder->child, &status, 0);
    return (sent && status == 0) ||
           fault_set(fault, _("ffmpeg could not make the video; its own words are above."));
}
