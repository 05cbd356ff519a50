#include "app/ffmpeg.h"

#include "core/text.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

// Returns an errno.
static int spawn(pid_t *child, char *const *words, ffmpeg_way_t way, int end) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, end,
                                     way == FFMPEG_FED ? STDIN_FILENO : STDOUT_FILENO);
    if (way == FFMPEG_READ) {
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    }
    int error = posix_spawnp(child, words[0], &actions, NULL, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

bool ffmpeg_start(ffmpeg_t *ffmpeg, char *const *words, ffmpeg_way_t way, fault_t *fault) {
    int ends[2];
    if (pipe(ends) != 0)
        return fault_from_errno(fault, words[0]);
    int ours = ends[way == FFMPEG_FED], theirs = ends[way != FFMPEG_FED];
    // If the child kept our end, the pipe would never close.
    fcntl(ours, F_SETFD, FD_CLOEXEC);
    int error = spawn(&ffmpeg->child, words, way, theirs);
    close(theirs);
    if (!error) {
        ffmpeg->pipe = fdopen(ours, way == FFMPEG_FED ? "wb" : "rb");
        return true;
    }
    close(ours);
    errno = error;
    return error == ENOENT
               ? fault_set(fault,
                           _("Video needs the ffmpeg program. On Debian: apt install ffmpeg"))
               : fault_from_errno(fault, words[0]);
}

bool ffmpeg_finish(ffmpeg_t *ffmpeg) {
    int status = 1;
    bool passed = !ferror(ffmpeg->pipe);
    passed &= fclose(ffmpeg->pipe) == 0;
    waitpid(ffmpeg->child, &status, 0);
    return passed && status == 0;
}
