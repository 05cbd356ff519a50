#define _GNU_SOURCE // For pipe2, and to close a child's files.
#include "server/cell.h"

#include "record/name.h"
#include "server/judge.h"
#include "server/usage.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MEMORY_LIMIT = 512 << 20, EXIT_OUR_FAULT = 75, WAIT_MILLISECONDS = 100 };

static void confine(int seconds) {
    rlim_t memory = usage_bytes("VmSize:") + MEMORY_LIMIT;
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setpriority(PRIO_PROCESS, 0, 5);
    setrlimit(RLIMIT_CPU, &(struct rlimit){(rlim_t)seconds, (rlim_t)seconds + 1});
    setrlimit(RLIMIT_AS, &(struct rlimit){memory, memory});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0});
}

void cell_main(int seconds) {
    verdict_t verdict;
    fault_t fault;
    confine(seconds);
    bool judged = judge_file("/proc/self/fd/0", &verdict, &fault);
    if (!judged)
        snprintf(verdict.reason, sizeof verdict.reason, "%s", fault.text);
    fwrite(&verdict, sizeof verdict, 1, stdout);
    fflush(stdout);
    _Exit(judged ? 0 : EXIT_OUR_FAULT);
}

// It has none of the server's environment, where a password may be, nor its sockets or its log.
bool cell_start(cell_t *cell, FILE *recording, int seconds, fault_t *fault) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return fault_from_errno(fault, "making a pipe");
    *cell = (cell_t){.output = ends[0], .seconds = seconds};
    char limit[16];
    snprintf(limit, sizeof limit, "%d", seconds);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, fileno(recording), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    int error =
        posix_spawn(&cell->process, "/proc/self/exe", &files, NULL,
                    (char *[]){"limber-server", CELL_ARGUMENT, limit, NULL}, (char *[]){NULL});
    posix_spawn_file_actions_destroy(&files);
    close(ends[1]);
    if (error)
        close(ends[0]);
    return !error || fault_set(fault, "starting a process: %s", strerror(error));
}

bool cell_wait(cell_t *cell) {
    if (poll(&(struct pollfd){cell->output, POLLIN}, 1, WAIT_MILLISECONDS) <= 0)
        return false;
    size_t room = sizeof cell->verdict - cell->received;
    ssize_t size = room ? read(cell->output, (char *)&cell->verdict + cell->received, room) : 0;
    cell->received += size > 0 ? (size_t)size : 0;
    return size == 0 || (size < 0 && errno != EINTR);
}

// Cutting a text to fit may have split a character.
static void mend_text(char *text, size_t size) {
    arena_t arena = {0};
    snprintf(text, size, "%s", name_scrub(text, strnlen(text, size - 1), &arena));
    arena_free(&arena);
}

static bool reject(cell_t *cell, int signal) {
    verdict_t *verdict = &cell->verdict;
    *verdict = (verdict_t){VERDICT_REJECTED, "Verifying it took too much memory, or crashed"};
    if (signal == SIGXCPU)
        snprintf(verdict->reason, sizeof verdict->reason,
                 "Verifying it took over the limit of %d s", cell->seconds);
    return true;
}

bool cell_end(cell_t *cell, bool finished, fault_t *fault) {
    verdict_t *verdict = &cell->verdict;
    int status = 0;
    if (!finished)
        kill(cell->process, SIGKILL);
    waitpid(cell->process, &status, 0);
    close(cell->output);
    mend_text(verdict->reason, sizeof verdict->reason);
    mend_text(verdict->picks, sizeof verdict->picks);
    int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP)
        return fault_set(fault, "its process was stopped");
    // Out of memory is 1, and a loader that cannot start the program gives 127.
    if (!signal && WEXITSTATUS(status) > 1)
        return fault_set(fault, "its process failed: %s", verdict->reason);
    return (status == 0 && cell->received == sizeof *verdict &&
            (unsigned)verdict->kind < VERDICT_COUNT) ||
           reject(cell, signal);
}
