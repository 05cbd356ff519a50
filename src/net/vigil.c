#include "net/vigil.h"

#include "core/job.h"
#include "core/memory.h"
#include "core/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <sys/socket.h>
#include <unistd.h>

enum { CRAWL = 4096, ROUND_MILLISECONDS = 100, LINGER_LIMIT = 256 };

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
    struct pollfd lingerers[LINGER_LIMIT]; // Any thread adds to these, and the vigil's own removes.
    int64_t last_calls[LINGER_LIMIT];
    int lingerer_count;
    atomic_bool stop;
    job_t job;
};

static bool still_sends(int socket) {
    char waste[64 << 10];
    ssize_t size = recv(socket, waste, sizeof waste, MSG_DONTWAIT);
    return size > 0 || (size < 0 && errno == EAGAIN);
}

static void dismiss(vigil_t *vigil, int place) {
    int last = --vigil->lingerer_count;
    close(vigil->lingerers[place].fd);
    vigil->lingerers[place] = vigil->lingerers[last];
    vigil->last_calls[place] = vigil->last_calls[last];
}

// Returns how many linger.
static int make_round(vigil_t *vigil) {
    int64_t now = clock_now();
    pthread_mutex_lock(&vigil->lock);
    for (watched_t *each = LIST_FIRST(&vigil->sockets); each; each = LIST_NEXT(each, link))
        if (each->deadline < now)
            shutdown(each->socket, SHUT_RDWR);
    for (int i = vigil->lingerer_count - 1; i >= 0; i--)
        if (vigil->last_calls[i] < now)
            dismiss(vigil, i);
    int count = vigil->lingerer_count;
    pthread_mutex_unlock(&vigil->lock);
    return count;
}

static void make_rounds(void *context) {
    vigil_t *vigil = context;
    while (!vigil->stop) {
        int count = make_round(vigil);
        poll(vigil->lingerers, (nfds_t)count, ROUND_MILLISECONDS);
        for (int i = 0; i < count; i++)
            if (vigil->lingerers[i].revents && !still_sends(vigil->lingerers[i].fd))
                vigil->last_calls[i] = 0;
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
    while (vigil->lingerer_count > 0)
        dismiss(vigil, 0);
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
    vigil_t *vigil = watched->vigil;
    pthread_mutex_lock(&vigil->lock);
    int place = vigil->lingerer_count;
    int copy = place < LINGER_LIMIT ? fcntl(watched->socket, F_DUPFD_CLOEXEC, 0) : -1;
    if (copy >= 0) {
        vigil->lingerers[place] = (struct pollfd){copy, POLLIN};
        vigil->last_calls[place] = clock_now() + vigil->patience;
        vigil->lingerer_count++;
    }
    pthread_mutex_unlock(&vigil->lock);
}
