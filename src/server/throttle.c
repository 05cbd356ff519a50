#include "server/throttle.h"

#include "core/memory.h"
#include "core/random.h"
#include "core/system.h"
#include "server/log.h"
#include "sim/tick.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { SET_COUNT = 1024, SET_SIZE = 16 };

typedef struct {
    uint64_t name;
    int64_t paid_until; // The time by which its rate covers all that it has asked.
    int64_t turn, logged;
    int under_way;
} visitor_t;

struct throttle {
    int64_t price; // Of a request, in time.
    uint64_t salt;
    pthread_mutex_t lock;
    visitor_t visitors[SET_COUNT * SET_SIZE];
};

throttle_t *throttle_open(double rate) {
    throttle_t *throttle = memory_alloc(sizeof *throttle);
    throttle->price = rate > 0 ? (int64_t)(SECOND / rate) : 0;
    chance_fill(&throttle->salt, sizeof throttle->salt);
    pthread_mutex_init(&throttle->lock, NULL);
    return throttle;
}

void throttle_close(throttle_t *throttle) {
    free(throttle);
}

// Should all of a set be busy, the newcomer shares the first's allowance.
static visitor_t *find(throttle_t *throttle, uint64_t name) {
    visitor_t *set = &throttle->visitors[name % SET_COUNT * SET_SIZE], *quietest = NULL;
    for (visitor_t *each = set; each < set + SET_SIZE; each++) {
        if (each->name == name)
            return each;
        if (!each->under_way && (!quietest || each->paid_until < quietest->paid_until))
            quietest = each;
    }
    if (quietest)
        *quietest = (visitor_t){name};
    return quietest ? quietest : set;
}

static int64_t later(int64_t a, int64_t b) {
    return a > b ? a : b;
}

int throttle_enter(throttle_t *throttle, const char *address, int *wait) {
    int64_t now = clock_now();
    pthread_mutex_lock(&throttle->lock);
    visitor_t *visitor = find(throttle, hash_bytes(throttle->salt, address, strlen(address)));
    int64_t debt = visitor->paid_until - now - THROTTLE_BURST_SECONDS * SECOND;
    bool let_in = debt <= 0 && visitor->under_way < THROTTLE_AT_ONCE;
    bool news = !let_in && (!visitor->logged || now - visitor->logged > 60 * SECOND);
    if (let_in)
        visitor->paid_until = later(visitor->paid_until, now) + throttle->price;
    visitor->under_way += let_in;
    visitor->logged = news ? now : visitor->logged;
    pthread_mutex_unlock(&throttle->lock);
    if (news)
        log_line("throttled", "address", address, NULL);
    *wait = (int)(later(debt, 0) / SECOND) + 1;
    return let_in ? (int)(visitor - throttle->visitors) + 1 : 0;
}

void throttle_leave(throttle_t *throttle, int ticket) {
    pthread_mutex_lock(&throttle->lock);
    if (ticket)
        throttle->visitors[ticket - 1].under_way--;
    pthread_mutex_unlock(&throttle->lock);
}

void throttle_charge(throttle_t *throttle, int ticket, double requests) {
    pthread_mutex_lock(&throttle->lock);
    throttle->visitors[ticket - 1].paid_until += (int64_t)(requests * (double)throttle->price);
    pthread_mutex_unlock(&throttle->lock);
}

// It is reckoned at the worst, as what a recording will really cost cannot be known.
int64_t throttle_turn(throttle_t *throttle, int ticket, uint32_t ticks) {
    int64_t cost = 10 * SECOND + ticks * SECOND / TICK_RATE / 20;
    pthread_mutex_lock(&throttle->lock);
    visitor_t *visitor = &throttle->visitors[ticket - 1];
    int64_t turn = visitor->turn = later(visitor->turn, clock_utc()) + cost;
    pthread_mutex_unlock(&throttle->lock);
    return turn;
}
