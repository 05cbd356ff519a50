#include "games/hook/pilot.h"

enum {
    // Ticks of play tried in one real tick.
    STANDING_EFFORT = 900,
    HANGING_EFFORT = 1800,
    // How long it thinks before it acts, on top of its reaction.
    STANDING_THOUGHT = TICK_RATE,
    HANGING_THOUGHT = TICK_RATE / 10,
    // After this long with no plan it goes back to its checkpoint.
    STANDING_PATIENCE = 20 * TICK_RATE,
    HANGING_PATIENCE = 6 * TICK_RATE,
};

static int jitter(hook_pilot_t *pilot, const skill_t *skill) {
    return maths_round(random_normal(&pilot->random) * skill->timing_noise * TICK_RATE);
}

static void slip_aim(hook_pilot_t *pilot, const skill_t *skill) {
    pilot->try.slip.yaw = random_normal(&pilot->random) * skill->aim_noise * DEGREE;
    pilot->try.slip.pitch = random_normal(&pilot->random) * skill->aim_noise * DEGREE;
}

static void begin_move(hook_pilot_t *pilot, int place, const skill_t *skill) {
    pilot->place = place;
    pilot->try = (try_t){0};
    pilot->try.slip.wait = jitter(pilot, skill);
    pilot->try.slip.reel_from = jitter(pilot, skill);
    pilot->try.slip.hold = jitter(pilot, skill);
    slip_aim(pilot, skill);
}

// The search starts from where waiting will have left it, since it cannot act before then.
static void think(hook_pilot_t *pilot, const hook_player_t *player, const outlook_t *outlook,
                  const plan_t *hint) {
    pilot->thought *= pilot->thinking;
    // Where it is safe, each fruitless thought is followed by a longer one.
    bool safe = player->airborne == 0 && !player->riding;
    move_t wait = {.kind = MOVE_HOLD,
                   .hold = outlook->delay + (safe ? STANDING_THOUGHT + pilot->thought
                                                  : HANGING_THOUGHT + pilot->thought / 3)};
    hook_player_t root = *player;
    try_t try = {0};
    while (move_imagine(&wait, &try, &root, outlook) == TRY_GOING)
        continue;
    search_begin(&pilot->search, &root, outlook, hint, random_next(&pilot->random));
    pilot->thinking = true;
    pilot->plan = (plan_t){1, {wait}};
    pilot->place = pilot->stunned = 0;
    pilot->try = (try_t){0};
}

static void end_thought(hook_pilot_t *pilot, const hook_player_t *player,
                        const outlook_t *outlook) {
    if (pilot->search.best.count > 0) {
        pilot->plan = pilot->search.best;
        pilot->thinking = false;
        begin_move(pilot, 0, &outlook->world->tuning->base.autopilot);
    } else {
        think(pilot, player, outlook, &(plan_t){0});
    }
}

static bool plan_still_works(const hook_pilot_t *pilot, const hook_player_t *player,
                             const outlook_t *outlook) {
    hook_player_t copy = *player;
    try_t try = pilot->try;
    try.slip = (slip_t){0};
    for (int i = pilot->place; i < pilot->plan.count; i++, try = (try_t){0}) {
        try_status_t status = TRY_GOING;
        while (status == TRY_GOING && copy.checkpoint == player->checkpoint)
            status = move_imagine(&pilot->plan.moves[i], &try, &copy, outlook);
        if (status != TRY_DONE)
            break;
    }
    return copy.checkpoint != player->checkpoint;
}

// What is left of the plan, with the move in hand as one that keeps its rope.
static plan_t remainder_of(const hook_pilot_t *pilot, const outlook_t *outlook) {
    plan_t rest = {0};
    for (int i = pilot->place; i < pilot->plan.count; i++)
        rest.moves[rest.count++] = pilot->plan.moves[i];
    rest.moves[0].kind = MOVE_HOLD;
    rest.moves[0].reel_from =
        clampi(rest.moves[0].reel_from - outlook->delay - HANGING_THOUGHT, 0, HANGING_PATIENCE);
    return rest;
}

// Looks at what the last input did.
static void review(hook_pilot_t *pilot, const hook_player_t *player, const outlook_t *outlook) {
    const skill_t *skill = &outlook->world->tuning->base.autopilot;
    const move_t *move = &pilot->plan.moves[pilot->place];
    try_status_t status = move_judge(move, &pilot->try, player, outlook->world);
    if (pilot->thinking && status == TRY_DONE) {
        end_thought(pilot, player, outlook);
    } else if (status == TRY_MISSED) {
        if (++pilot->stunned < outlook->delay)
            return;
        pilot->stunned = 0;
        pilot->try.fired = false;
        slip_aim(pilot, skill);
    } else if (status == TRY_DONE && pilot->place + 1 < pilot->plan.count) {
        begin_move(pilot, pilot->place + 1, skill);
    } else if (status != TRY_GOING) {
        think(pilot, player, outlook, &(plan_t){0});
    } else if (pilot->try.fired && pilot->try.held == 1 &&
               !plan_still_works(pilot, player, outlook)) {
        plan_t rest = remainder_of(pilot, outlook);
        think(pilot, player, outlook, &rest);
    }
}

static outlook_t outlook_for(const hook_player_t *player, const hook_world_t *world) {
    const course_t *course = &world->level->checkpoints;
    vec3_t goal = course->items[clampi(player->checkpoint + 1, 0, course->count - 1)].at;
    return (outlook_t){world, goal,
                       maths_round(world->tuning->base.autopilot.delay * TICK_RATE) + 1};
}

input_t hook_pilot(void *pilot, const void *state, const void *world, uint64_t seed) {
    hook_pilot_t *own = pilot;
    const hook_player_t *player = &((const hook_state_t *)state)->player;
    if (player->falling)
        return (input_t){0};
    outlook_t outlook = outlook_for(player, world);
    if (!own->begun)
        own->random = (random_t){seed};
    if (own->begun && own->checkpoint == player->checkpoint && own->respawns == player->respawns) {
        review(own, player, &outlook);
    } else {
        own->thinking = false;
        think(own, player, &outlook, &(plan_t){0});
    }
    own->begun = true;
    own->checkpoint = player->checkpoint;
    own->respawns = player->respawns;

    input_t input = move_input(&own->plan.moves[own->place], &own->try, player, &outlook);
    if (own->thinking) {
        search_run(&own->search, player->airborne == 0 ? STANDING_EFFORT : HANGING_EFFORT);
        if (++own->thought > (player->airborne == 0 ? STANDING_PATIENCE : HANGING_PATIENCE))
            input.buttons |= HOOK_BUTTON_RESPAWN & ~player->buttons;
    }
    return input;
}
