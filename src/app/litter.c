#include "app/litter.h"

#include "core/base.h"

#include <signal.h>
#include <unistd.h>

// A signal's handler is given nothing, so this has to be global.
static const char *_Atomic paths[2];

static void sweep_up(int number) {
    for (int i = 0; i < COUNT_OF(paths); i++)
        if (paths[i])
            unlink(paths[i]);
    signal(number, SIG_DFL);
    raise(number);
}

void litter_note(const char *path) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    assert(!paths[1]);
    paths[paths[0] != NULL] = path;
    // One that was being ignored, as under nohup, stays so.
    for (int i = 0; i < COUNT_OF(numbers); i++)
        if (signal(numbers[i], sweep_up) == SIG_IGN)
            signal(numbers[i], SIG_IGN);
}

void litter_forget(void) {
    paths[0] = paths[1] = NULL;
}
