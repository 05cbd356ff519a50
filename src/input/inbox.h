// Where reports wait between the threads that make them and the one that uses them.
#pragma once
#include "core/memory.h"
#include "input/report.h"

#include <pthread.h>
#include <stdatomic.h>

typedef ARRAY_OF(report_t) reports_t;

typedef struct {
    void (*wake)(void); // Called as it stops being empty, unless NULL.
    pthread_mutex_t lock;
    reports_t waiting, taken;
    _Atomic int64_t dropped;
} inbox_t;

void inbox_open(inbox_t *inbox, void (*wake)(void));
void inbox_close(inbox_t *inbox);
// It drops and counts a report that holds nonsense, and those that find it full.
report_sink_t inbox_sink(inbox_t *inbox);
// All that are waiting, in order. They last until the next call.
const reports_t *inbox_take(inbox_t *inbox);
