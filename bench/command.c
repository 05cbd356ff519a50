#include "command.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static double children_cpu(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
           (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static void give_up(char *const *words) {
    fprintf(stderr, "%s %s failed\n", words[0], words[1]);
    exit(1);
}

double command_time(char *const *words, FILE *out) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(out), STDOUT_FILENO);
    double before = children_cpu();
    pid_t child;
    int status = 1;
    if (posix_spawn(&child, words[0], &actions, NULL, words, environ) == 0)
        waitpid(child, &status, 0);
    posix_spawn_file_actions_destroy(&actions);
    if (status != 0)
        give_up(words);
    rewind(out);
    return children_cpu() - before;
}

json_t *command_run(char *const *words, double *cpu) {
    FILE *out = tmpfile();
    *cpu = command_time(words, out);
    json_t *result = json_loadf(out, 0, NULL);
    if (!result)
        give_up(words);
    fclose(out);
    return result;
}
