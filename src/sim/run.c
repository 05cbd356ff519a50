#include "sim/run.h"

#include "core/random.h"
#include "sim/path.h"

void run_start(run_t *run, const stage_t *stage, uint64_t seed, arena_t *arena) {
    assert(stage_is_for(stage, seed));
    const game_t *game = stage->game;
    *run = (run_t){.stage = stage, .seed = seed, .state_size = game->state_size(stage->world)};
    run->state = arena_alloc(arena, run->state_size);
    run->pilot = arena_alloc(arena, game->pilot_size * (game->copilot ? PLAYER_LIMIT : 1));
    maths_reset_flags();
    game->start(run->state, stage->world, seed);
    run->hash = hash_bytes(seed, run->state, run->state_size);
}

void run_arrive(run_t *run, const arrival_t *arrival) {
    run->stage->game->arrive(run->state, run->stage->world, arrival);
    run->hash = hash_bytes(run->hash, run->state, run->state_size);
}

void run_step(run_t *run, const input_t *inputs, int64_t time) {
    assert(run->outcome == OUTCOME_PLAYING);
    run->events.count = 0;
    if (run->tick++ == 0)
        event_emit(&run->events, (event_t){.kind = EVENT_START});
    maths_reset_flags();
    if (run->stage->movers)
        movers_step(run->stage->movers, run->tick, &run->events);
    run->outcome = run->stage->game->step(run->state, run->stage->world, inputs, &run->events);
    run->hash = hash_bytes(run->hash, run->state, run->state_size);
    for (int i = 0; i < run->events.count; i++) {
        run->events.items[i].tick = run->tick;
        run->events.items[i].time = time;
    }
}

void run_snapshot(const run_t *run, snapshot_t *out) {
    out->tick = run->tick;
    run->stage->game->snapshot(run->state, run->stage->world, out);
}

input_t run_pilot(run_t *run) {
    maths_reset_flags();
    return run->stage->game->pilot(run->pilot, run->state, run->stage->world, run->seed);
}

input_t run_copilot(run_t *run, int player) {
    const game_t *game = run->stage->game;
    maths_reset_flags();
    return game->copilot((char *)run->pilot + game->pilot_size * (size_t)player, run->state,
                         run->stage->world, run->seed, player);
}
