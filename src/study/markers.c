#include "study/markers.h"

#include "core/memory.h"
#include "core/system.h"
#include "core/text.h"
#include "study/lsl/slip.h"
#include "study/osc.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { QUEUE_SIZE = 4096 };

struct markers {
    osc_t *osc;
    pid_t outlet; // limber-lsl, or 0.
    int link;     // To that.
    pthread_t thread;
    sem_t waiting; // Posted once for each marker, and once more to close.
    atomic_uint given, taken, lost;
    slip_t queue[QUEUE_SIZE];
};

static bool spawn_outlet(markers_t *markers, const char *source, int end, fault_t *fault) {
    arena_t arena = {0};
    char *const words[] = {arena_format(&arena, "%s/limber-lsl", program_folder(&arena)),
                           arena_format(&arena, "%s", source), NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, end, STDIN_FILENO);
    errno = posix_spawn(&markers->outlet, words[0], &actions, NULL, words, environ);
    bool spawned = errno == 0 || fault_from_errno(fault, words[0]);
    posix_spawn_file_actions_destroy(&actions);
    arena_free(&arena);
    return spawned;
}

// Returns whether it had sent all that it was given.
static bool close_outlet(const markers_t *markers) {
    int status = 1;
    close(markers->link);
    if (markers->outlet)
        waitpid(markers->outlet, &status, 0);
    return status == 0;
}

static bool open_outlet(markers_t *markers, const char *source, fault_t *fault) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return fault_from_errno(fault, "limber-lsl");
    markers->link = ends[0];
    bool spawned = spawn_outlet(markers, source, ends[1], fault);
    close(ends[1]);
    if (spawned && read(markers->link, fault, sizeof *fault) != sizeof *fault)
        fault_set(fault, _("liblsl failed as it started"));
    if (!fault->text[0])
        return true;
    close_outlet(markers);
    return false;
}

static bool send_osc(const markers_t *markers, const slip_t *slip) {
    char address[64];
    snprintf(address, sizeof address, "/limber/%s", slip->kind);
    double numbers[] = {slip->value, (double)(clock_utc() - clock_now() + slip->time) / SECOND};
    return osc_send(markers->osc, (osc_message_t){address, slip->text, .doubles = numbers,
                                                  .double_count = COUNT_OF(numbers)});
}

static void *keep_sending(void *context) {
    markers_t *markers = context;
    for (;;) {
        if (sem_wait(&markers->waiting) != 0)
            continue;
        if (markers->taken == markers->given)
            return NULL;
        const slip_t *slip = &markers->queue[markers->taken % QUEUE_SIZE];
        bool sent = !markers->osc || send_osc(markers, slip);
        sent &= !markers->outlet || send(markers->link, slip, sizeof *slip, MSG_NOSIGNAL) >= 0;
        markers->lost += !sent;
        markers->taken++;
    }
}

markers_t *markers_open(const markers_desc_t *desc, fault_t *fault) {
    markers_t *markers = memory_alloc(sizeof *markers);
    bool wanted = desc->osc && desc->osc[0];
    markers->osc = wanted ? osc_open(desc->osc, fault) : NULL;
    if ((wanted && !markers->osc) ||
        (desc->lsl && !open_outlet(markers, desc->source ? desc->source : "limber", fault))) {
        osc_close(markers->osc);
        free(markers);
        return NULL;
    }
    sem_init(&markers->waiting, 0, 0);
    int error = pthread_create(&markers->thread, NULL, keep_sending, markers);
    assert(error == 0);
    return markers;
}

// Not within a letter.
static int cut_length(const char *text) {
    int length = (int)strnlen(text, SLIP_TEXT_LIMIT);
    while (length > 0 && (text[length] & 0xc0) == 0x80)
        length--;
    return length;
}

void markers_send(markers_t *markers, int64_t time, const char *kind, const char *text,
                  double value) {
    if (!markers)
        return;
    if (markers->given - markers->taken == QUEUE_SIZE) {
        markers->lost++;
        return;
    }
    slip_t *slip = &markers->queue[markers->given % QUEUE_SIZE];
    *slip = (slip_t){time, value};
    snprintf(slip->kind, sizeof slip->kind, "%s", kind);
    memcpy(slip->text, text, (size_t)cut_length(text));
    markers->given++;
    sem_post(&markers->waiting);
}

bool markers_close(markers_t *markers, fault_t *fault) {
    if (!markers)
        return true;
    sem_post(&markers->waiting);
    pthread_join(markers->thread, NULL);
    sem_destroy(&markers->waiting);
    bool streamed = !markers->outlet || close_outlet(markers);
    osc_close(markers->osc);
    unsigned lost = markers->lost;
    free(markers);
    if (lost > 0)
        return fault_set(fault, _("%u markers could not be sent"), lost);
    return streamed || fault_set(fault, _("liblsl failed, so some markers may not have been sent"));
}
