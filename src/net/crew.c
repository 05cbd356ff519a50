#include "net/crew.h"

#include "core/memory.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>

typedef struct {
    crew_t *crew;
    pthread_t thread;
    sem_t orders; // One with no errand dismisses it.
    void (*errand)(void *context);
    void *context;
} member_t;

struct crew {
    pthread_mutex_t lock;
    ARRAY_OF(member_t *) all, idle; // The last to rest goes first, as its caches are warm.
};

static void *take_orders(void *context) {
    member_t *member = context;
    for (;;) {
        while (sem_wait(&member->orders) != 0)
            continue;
        if (!member->errand)
            return NULL;
        member->errand(member->context);
        member->errand = NULL;
        pthread_mutex_lock(&member->crew->lock);
        ARRAY_PUSH(&member->crew->idle, member);
        pthread_mutex_unlock(&member->crew->lock);
    }
}

static member_t *hire(crew_t *crew) {
    member_t *member = memory_alloc(sizeof *member);
    member->crew = crew;
    sem_init(&member->orders, 0, 0);
    if (pthread_create(&member->thread, NULL, take_orders, member) != 0) {
        free(member);
        return NULL;
    }
    ARRAY_PUSH(&crew->all, member);
    return member;
}

crew_t *crew_open(void) {
    crew_t *crew = memory_alloc(sizeof *crew);
    pthread_mutex_init(&crew->lock, NULL);
    return crew;
}

void crew_close(crew_t *crew) {
    if (!crew)
        return;
    for (int i = 0; i < crew->all.count; i++) {
        sem_post(&crew->all.items[i]->orders);
        pthread_join(crew->all.items[i]->thread, NULL);
        free(crew->all.items[i]);
    }
    free(crew->all.items);
    free(crew->idle.items);
    free(crew);
}

bool crew_send(crew_t *crew, void (*errand)(void *context), void *context) {
    pthread_mutex_lock(&crew->lock);
    member_t *member = crew->idle.count > 0 ? crew->idle.items[--crew->idle.count] : hire(crew);
    pthread_mutex_unlock(&crew->lock);
    if (!member)
        return false;
    member->errand = errand;
    member->context = context;
    sem_post(&member->orders);
    return true;
}
