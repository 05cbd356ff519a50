#include "core/crew.h"

#include "core/job.h"
#include "core/maths.h"

#include <unistd.h>

enum { HAND_LIMIT = 256 };

typedef struct {
    int count;
    void (*work)(void *context, int item, int hand);
    void *context;
    atomic_int next, hands;
} shift_t;

int crew_size(int items) {
    return clampi((int)sysconf(_SC_NPROCESSORS_ONLN), 1, clampi(items, 1, HAND_LIMIT));
}

static void take_items(shift_t *shift, int hand) {
    for (int item; (item = atomic_fetch_add(&shift->next, 1)) < shift->count;)
        shift->work(shift->context, item, hand);
}

static void join_in(void *context) {
    shift_t *shift = context;
    take_items(shift, atomic_fetch_add(&shift->hands, 1) + 1);
}

void crew_share(int count, void (*work)(void *context, int item, int hand), void *context) {
    shift_t shift = {count, work, context};
    job_t jobs[HAND_LIMIT] = {0};
    int size = crew_size(count);
    for (int i = 1; i < size; i++)
        job_start(&jobs[i], join_in, &shift);
    take_items(&shift, 0);
    for (int i = 1; i < size; i++)
        job_finish(&jobs[i]);
}
