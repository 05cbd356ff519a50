#include "study/markers.h"

#include "core/loan.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/system.h"
#include "core/text.h"
#include "study/osc.h"

#include <math.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { QUEUE_SIZE = 4096, TEXT_LIMIT = 200 };
enum { LSL_STRING = 3, LSL_BACKLOG = 360 }; // The backlog is in hundreds of markers.

// liblsl's own header is not needed to build Limber.
typedef struct {
    void *(*create_streaminfo)(const char *name, const char *type, int32_t channels, double rate,
                               int format, const char *source);
    void (*destroy_streaminfo)(void *info);
    void *(*create_outlet)(void *info, int32_t chunk, int32_t backlog);
    void (*destroy_outlet)(void *outlet);
    int32_t (*push_sample_strt)(void *outlet, const char **texts, double time);
    int32_t (*have_consumers)(void *outlet);
    double (*local_clock)(void);
} lsl_t;

typedef struct {
    int64_t time;
    double value;
    char kind[32], text[TEXT_LIMIT + 1];
} slip_t;

struct markers {
    osc_t *osc;
    lsl_t lsl;
    void *outlet;
    pthread_t thread;
    sem_t waiting; // Posted once for each marker, and once more to close.
    atomic_uint given, taken, lost;
    slip_t queue[QUEUE_SIZE];
};

static bool open_outlet(markers_t *markers, const char *source, fault_t *fault) {
    static const char *const names[] = {"lsl_create_streaminfo", "lsl_destroy_streaminfo",
                                        "lsl_create_outlet",     "lsl_destroy_outlet",
                                        "lsl_push_sample_strt",  "lsl_have_consumers",
                                        "lsl_local_clock",       NULL};
    const char *named = getenv("LIMBER_LSL");
    const lsl_t *lsl = &markers->lsl;
    fault_t why;
    if (!loan_take(named ? named : "liblsl.so", names, &markers->lsl, &why))
        return fault_set(fault,
                         _("Lab Streaming Layer needs liblsl, which conda-forge has. Install it, "
                           "and set LIMBER_LSL to the path of liblsl.so. (%s)"),
                         why.text);
    void *info = lsl->create_streaminfo("Limber", "Markers", 1, 0, LSL_STRING, source);
    if (info) {
        markers->outlet = lsl->create_outlet(info, 0, LSL_BACKLOG);
        lsl->destroy_streaminfo(info);
    }
    return markers->outlet || fault_set(fault, _("liblsl could not open a stream"));
}

static bool send_osc(const markers_t *markers, const slip_t *slip) {
    char address[64];
    snprintf(address, sizeof address, "/limber/%s", slip->kind);
    double numbers[] = {slip->value, (double)(clock_utc() - clock_now() + slip->time) / SECOND};
    return osc_send(markers->osc, (osc_message_t){address, slip->text, .doubles = numbers,
                                                  .double_count = COUNT_OF(numbers)});
}

// LSL's clock is read between two readings of ours, again if the thread was held up among them.
static double lsl_time(const lsl_t *lsl, int64_t time) {
    for (int tries = 1;; tries++) {
        int64_t before = clock_now();
        double now = lsl->local_clock();
        if (clock_now() - before < 50 || tries == 10)
            return now - (double)(before - time) / SECOND;
    }
}

static bool send_lsl(const markers_t *markers, const slip_t *slip) {
    char line[TEXT_LIMIT + 80];
    if (isnan(slip->value))
        snprintf(line, sizeof line, "%s/%s", slip->kind, slip->text);
    else
        number_format(line, sizeof line, "%s/%s/%.9g", slip->kind, slip->text, slip->value);
    return markers->lsl.push_sample_strt(markers->outlet, (const char *[]){line},
                                         lsl_time(&markers->lsl, slip->time)) == 0;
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
        sent &= !markers->outlet || send_lsl(markers, slip);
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
    int length = (int)strnlen(text, TEXT_LIMIT);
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

// liblsl drops what it has not yet sent as an outlet closes, and cannot say when that is nothing.
static void close_outlet(const markers_t *markers) {
    if (markers->lsl.have_consumers(markers->outlet))
        nanosleep(&(struct timespec){.tv_nsec = 500000000}, NULL);
    markers->lsl.destroy_outlet(markers->outlet);
}

bool markers_close(markers_t *markers, fault_t *fault) {
    if (!markers)
        return true;
    sem_post(&markers->waiting);
    pthread_join(markers->thread, NULL);
    sem_destroy(&markers->waiting);
    if (markers->outlet)
        close_outlet(markers);
    osc_close(markers->osc);
    unsigned lost = markers->lost;
    free(markers);
    return lost == 0 || fault_set(fault, _("%u markers could not be sent"), lost);
}
