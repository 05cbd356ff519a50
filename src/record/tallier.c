#include "record/tallier.h"

#include "core/memory.h"

#include <stdlib.h>

void tallier_begin(tallier_t *tallier) {
    tallier->tally = memory_alloc(tallier->game->tally_size);
    maths_reset_flags();
}

static void give_pauses_before(tallier_t *tallier, int64_t tick) {
    pause_list_t *pauses = &tallier->pauses;
    for (; pauses->count > 0 && pauses->items->tick < tick; pauses->items++, pauses->count--)
        if (tallier->game->tally_pause)
            tallier->game->tally_pause(tallier->tally, pauses->items->tick);
}

static void catch_up(tallier_t *tallier, uint32_t tick) {
    for (; tallier->event_count > 0 && tallier->events->tick <= tick; tallier->event_count--) {
        give_pauses_before(tallier, tallier->events->tick);
        tallier->game->tally_event(tallier->tally, tallier->events++);
    }
    give_pauses_before(tallier, tick);
}

void tallier_snapshot(tallier_t *tallier, const snapshot_t *snapshot) {
    catch_up(tallier, snapshot->tick);
    tallier->game->tally_snapshot(tallier->tally, snapshot);
}

void tallier_end(tallier_t *tallier, double *values) {
    catch_up(tallier, tallier->until);
    tallier->game->measure(tallier->tally, values);
    free(tallier->tally);
}
