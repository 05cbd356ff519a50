#include "app/earnings.h"

static unlock_t unlock_at(const stage_t *stage, int place) {
    return (unlock_t){stage->game->name, game_series(stage->game, stage->info),
                      stage->game->outline(stage->world).unlocks.items[place]};
}

earnings_t earnings_begin(library_t *library, int64_t player, const stage_t *stage) {
    uint32_t had = 0;
    for (int i = 0; i < stage->game->outline(stage->world).unlocks.count; i++)
        had |= (uint32_t)library_has_unlocked(library, player, unlock_at(stage, i)) << i;
    return (earnings_t){library, player, stage, .had = had};
}

static bool save(earnings_t *earnings, fault_t *fault) {
    for (int i = 0; i < UNLOCK_LIMIT; i++) {
        uint32_t bit = earnings->tried & ~earnings->saved & UINT32_C(1) << i;
        if (bit && !library_unlock(earnings->library, earnings->player,
                                   unlock_at(earnings->stage, i), fault))
            return false;
        earnings->saved |= bit;
    }
    return true;
}

static void save_aside(void *earnings) {
    save(earnings, &(fault_t){0});
}

void earnings_follow(earnings_t *earnings, const event_list_t *events) {
    for (int i = 0; earnings->library && i < events->count; i++)
        if (events->items[i].kind == EVENT_UNLOCK)
            earnings->earned |= UINT32_C(1) << events->items[i].subject & ~earnings->had;
    job_collect(&earnings->job);
    if (earnings->job.busy || earnings->tried == earnings->earned)
        return;
    earnings->tried = earnings->earned;
    job_start(&earnings->job, save_aside, earnings);
}

bool earnings_end(earnings_t *earnings, fault_t *fault) {
    job_finish(&earnings->job);
    earnings->tried = earnings->earned;
    return save(earnings, fault);
}
