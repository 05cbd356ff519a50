#include "net/vigil.h"

#include "core/job.h"
#include "core/memory.h"
#include "core/system.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <sys/socket.h>

enum { CRAWL = 4096, ROUND_MILLISECONDS = 100 };

struct watched {
    vigil_t *vigil;
    int socket;
    _Atomic int64_t deadline;
    LIST_ENTRY(watched) link;
};

struct vigil {
    int64_t patience;
    pthread_mutex_t lock;
    LIST_HEAD(, watched) sockets;
    atomic_bool stop;
    job_t job;
};

static void make_rounds(void *context) {
    vigil_t *vigil = context;
    for (; !vigil->stop; poll(NULL, 0, ROUND_MILLISECONDS)) {
        int64_t now = clock_now();
        pthread_mutex_lock(&vigil->lock);
        for (watched_t *each = LIST_FIRST(&vigil->sockets); each; each = LIST_NEXT(each, link))
            if (each->deadline < now)
                shutdown(each->socket, SHUT_RDWR);
        pthread_mutex_unlock(&vigil->lock);
    }
}

vigil_t *vigil_open(int64_t patience) {
    vigil_t *vigil = memory_alloc(sizeof *vigil);
    vigil->patience = patience;
    pthread_mutex_init(&vigil->lock, NULL);
    job_start(&vigil->job, make_rounds, vigil);
    return vigil;
}

void vigil_close(vigil_t *vigil) {
    if (!vigil)
        return;
    vigil->stop = true;
    job_finish(&vigil->job);
    free(vigil);
}

watched_t *vigil_add(vigil_t *vigil, int socket) {
    watched_t *watched = memory_alloc(sizeof *watched);
    watched->vigil = vigil;
    watched->socket = socket;
    vigil_expect(watched, 0);
    pthread_mutex_lock(&vigil->lock);
    LIST_INSERT_HEAD(&vigil->sockets, watched, link);
    pthread_mutex_unlock(&vigil->lock);
    return watched;
}

void vigil_remove(watched_t *watched) {
    if (!watched)
        return;
    pthread_mutex_lock(&watched->vigil->lock);
    LIST_REMOVE(watched, link);
    pthread_mutex_unlock(&watched->vigil->lock);
    free(watched);
}

static int64_t time_to_move(size_t size) {
    return (int64_t)size * SECOND / CRAWL;
}

void vigil_expect(watched_t *watched, size_t size) {
    if (watched)
        watched->deadline = clock_now() + watched->vigil->patience + time_to_move(size);
}

// A quick start earns no time for dawdling later.
void vigil_progress(watched_t *watched, size_t size) {
    if (!watched)
        return;
    int64_t earned = watched->deadline + time_to_move(size);
    int64_t most = clock_now() + watched->vigil->patience;
    watched->deadline = earned < most ? earned : most;
}

void vigil_pause(watched_t *watched) {
    if (watched)
        watched->deadline = INT64_MAX;
}

void vigil_linger(watched_t *watched) {
    if (!watched)
        return;
    char waste[16 << 10];
    struct pollfd input = {watched->socket, POLLIN};
    int64_t until = clock_now() + watched->vigil->patience;
    while (clock_now() < until && poll(&input, 1, 1000) > 0 &&
           recv(watched->socket, waste, sizeof waste, 0) > 0)
        continue;
}
