// A race from its grid to its end.
#include "games/race/racer.h"
#include "sim/contest.h"

#include <string.h>

enum { OPTION_LIMIT = 32 }; // A track's mounts and the tuning's.

// Chance picks among the options that have been used least. The draw is made whatever was chosen,
// so that a seed's opponents are the same on every track.
static int deal(random_t *random, int chosen, int count, const int *uses) {
    int first = random_below(random, count), best = first;
    for (int i = 1; i < count; i++)
        best = uses[(first + i) % count] < uses[best] ? (first + i) % count : best;
    return chosen >= 1 && chosen <= count ? chosen - 1 : best;
}

// No two are the same rider on the same mount, unless players choose so.
static void dress(race_t *race, const race_world_t *world, int index, const input_t *input) {
    racer_t *racer = &race->racers[index];
    int riders[OPTION_LIMIT] = {0}, mounts[OPTION_LIMIT] = {0}, skins[SKIN_COUNT] = {0};
    for (const racer_t *other = race->racers; other < racer; other++)
        riders[other->rider]++;
    racer->rider =
        deal(&race->random, input->choices[CHOICE_RIDER], world->tuning->riders.count, riders);
    for (const racer_t *other = race->racers; other < racer; other++) {
        mounts[other->mount] += other->rider == racer->rider ? RACER_LIMIT : 1;
        skins[other->skin] += other->rider == racer->rider ? RACER_LIMIT : 1;
    }
    bool own_mount = index == 0 && !input->choices[CHOICE_MOUNT] && world->level->mounts.count > 0;
    racer->mount = deal(&race->random, own_mount ? 1 : input->choices[CHOICE_MOUNT],
                        world->mounts.count, mounts);
    racer->skin = deal(&race->random, input->choices[CHOICE_SKIN], SKIN_COUNT, skins);
}

static void mount_up(race_t *race, const race_world_t *world, int index, const input_t *input) {
    racer_t *racer = &race->racers[index];
    const track_t *track = world->track;
    *racer = (racer_t){world->level->spawns.items[race->count - 1 - index], .lap = -1};
    dress(race, world, index, input);
    racer->helped = input->choices[CHOICE_HELP] == 2;
    racer->feet.y = land_floor(world->land, racer->feet);
    racer->where = racer->safe = track_find(track, racer->feet, track->start, 60);
    racer->yaw = vec3_yaw(track_direction(track, racer->where));
    racer->progress = track_gap(track, track->start, racer->where.round);
    racer->to_gate = -racer->progress;
    race->drivers[index] = (driver_t){{random_next(&race->random)}};
    if (index < race->players)
        chaser_place(&race->cameras[index], racer);
}

// They are on their first lap, with the next checkpoint ahead of them.
static void start_at_node(race_t *race, const track_t *track, int index) {
    const track_node_t *node = &track->nodes.items[index];
    racer_t *racer = race->racers;
    racer->feet = node->at;
    racer->where = racer->safe = (whereabouts_t){index, node->next.items[0], node->round};
    racer->yaw = vec3_yaw(track_direction(track, racer->where));
    racer->lap = 0;
    racer->to_gate = INFINITY;
    for (int i = 0; i < track->gates.count; i++) {
        float onward = track_onward(track, node->round, track->gates.items[i].round);
        racer->gate = onward > 1 && onward < racer->to_gate ? i : racer->gate;
        racer->to_gate = racer->gate == i && onward > 1 ? onward : racer->to_gate;
    }
    chaser_place(race->cameras, racer);
}

static void line_up(race_t *race, const race_world_t *world, const input_t *inputs) {
    race->random = (random_t){race->seed};
    for (race->players = 1; race->players < PLAYER_LIMIT && inputs[race->players].seated;)
        race->players++;
    race->count = clampi(world->tuning->racers, race->players, RACER_LIMIT);
    for (int i = 0; i < race->count; i++)
        mount_up(race, world, i, i < race->players ? &inputs[i] : &(input_t){0});
    if (race->dropped)
        start_at_node(race, world->track, race->dropped - 1);
    racers_rank(race);
}

void race_start(void *state, const void *world, uint64_t seed) {
    ((race_t *)state)->seed = seed;
    line_up(state, world, (input_t[PLAYER_LIMIT]){0});
}

void race_drop(void *state, const void *world, vec3_t place, float yaw) {
    (void)yaw; // They face along the track.
    const track_t *track = ((const race_world_t *)world)->track;
    race_t *race = state;
    whereabouts_t where = track_find(track, place, 0, track->length);
    bool onward = flat_distance(place, track->nodes.items[where.to].at) <
                  flat_distance(place, track->nodes.items[where.from].at);
    race->dropped = (onward ? where.to : where.from) + 1;
    start_at_node(race, track, race->dropped - 1);
}

static void begin_phase(race_t *race, race_phase_t phase) {
    race->phase = phase;
    race->began = race->tick;
}

static void lead_in(race_t *race, const race_world_t *world, const input_t *inputs,
                    event_list_t *events) {
    bool shown = !race->dropped && race->count > 1 && world->level->fly_through.count > 0;
    for (int i = 0; i < race->players && race->tick > TICK_RATE / 2; i++)
        shown &= !inputs[i].buttons;
    if (race->phase == RACE_INTRO && (!shown || race_since(race, 0) >= world->tuning->intro))
        begin_phase(race, RACE_COUNTDOWN);
    if (race->phase == RACE_COUNTDOWN && countdown_step(&race->countdown, events))
        begin_phase(race, RACE_RUNNING);
}

// A player who has finished rides on as an opponent does.
static void ride_on(const ride_t *ride, const input_t *inputs) {
    race_t *race = ride->race;
    const race_tuning_t *tuning = ride->world->tuning;
    if (ride->index < race->players && !ride->racer->time) {
        racer_ride(ride, &inputs[ride->index]);
        return;
    }
    input_t input = driver_decide(&race->drivers[ride->index], race, ride->world, ride->index,
                                  &tuning->strengths.items[tuning->strength]);
    racer_ride(ride, &input);
}

static bool is_over(race_t *race, const race_tuning_t *tuning) {
    int home = 0;
    for (int i = 0; i < race->players; i++)
        home += race->racers[i].time > 0;
    race->first_home = home == 0 || race->first_home ? race->first_home : race->tick;
    race->last_home = home < race->players || race->last_home ? race->last_home : race->tick;
    if (race->last_home)
        return race->home == race->count || race_since(race, race->last_home) >= tuning->grace;
    return race->first_home && race_since(race, race->first_home) >= tuning->patience;
}

outcome_t race_step(void *state, const void *world, const input_t *inputs, event_list_t *events) {
    race_t *race = state;
    const race_world_t *own = world;
    if (race->tick++ == 0)
        line_up(race, own, inputs);
    if (race->phase != RACE_RUNNING) {
        lead_in(race, own, inputs, events);
        return OUTCOME_PLAYING;
    }
    for (int i = 0; i < race->count; i++)
        ride_on(&(ride_t){race, own, events, i, &race->racers[i]}, inputs);
    racers_jostle(race, own, events);
    racers_rank(race);
    for (int i = 0; i < race->players; i++) {
        const racer_t *racer = &race->racers[i];
        if (racer->state == RACER_GROWING)
            chaser_place(&race->cameras[i], racer);
        chaser_follow(&race->cameras[i], racer, own);
    }
    return is_over(race, own->tuning) ? OUTCOME_FINISHED : OUTCOME_PLAYING;
}

// It is nothing for a few ticks either side of the jump, so that no blend shows the jump.
static float size_of(const race_t *race, const racer_t *racer) {
    float share = race_since(race, racer->since) / RESET_SECONDS;
    return racer->state == RACER_SHRINKING ? 1 - smoothstep(0, 0.85f, share)
           : racer->state == RACER_GROWING ? smoothstep(0.15f, 1, share)
                                           : 1;
}

static void show_racer(const race_t *race, const race_world_t *world, int index, snapshot_t *out) {
    const racer_t *racer = &race->racers[index];
    const float values[RACER_VALUE_COUNT] = {racer->speed, racer->travelled,     racer->steer,
                                             racer->bar,   size_of(race, racer), racer->dizzy};
    const int32_t marks[RACER_LAP_TIMES] = {racer->mount,
                                            racer->rider,
                                            racer->skin,
                                            racer->state,
                                            (int32_t)racer->since,
                                            racer->gait,
                                            racer->footing,
                                            racer->swing_side * (int32_t)racer->swung,
                                            world->tuning->shakes - racer->shakes,
                                            racer->contrary > 1,
                                            racer->place,
                                            clampi(racer->lap, 0, LAP_LIMIT),
                                            racer->time,
                                            racer->air,
                                            racer->boosts,
                                            racer->crashes};
    out->poses[index] = (pose_t){racer->feet, quat_from_angles(racer->yaw, racer->pitch)};
    memcpy(racer_values(out, index), values, sizeof values);
    memcpy(racer_marks(out, index), marks, sizeof marks);
    memcpy(racer_marks(out, index) + RACER_LAP_TIMES, racer->lap_times, sizeof racer->lap_times);
}

void race_snapshot(const void *state, const void *world, snapshot_t *out) {
    const race_t *race = state;
    const race_world_t *own = world;
    const int32_t marks[RACE_MARK_FIRST_RACER] = {race->phase, (int32_t)race->began, race->count,
                                                  race->players};
    out->cut = race->tick > 0;
    memcpy(out->marks, marks, sizeof marks);
    for (int i = 0; i < own->level->tokens.count; i++)
        out->marks[RACE_MARK_TAKEN + i / 32] |=
            (int32_t)((uint32_t)(race->returns[i] > race->tick) << i % 32);
    for (int i = 0; i < RACER_LIMIT; i++)
        show_racer(race, own, i, out);
    for (int i = 0; i < PLAYER_LIMIT; i++)
        out->poses[RACE_POSE_CAMERAS + i] = i < race->players
                                                ? chaser_pose(&race->cameras[i], &race->racers[i])
                                                : (pose_t){.rotation = QUAT_IDENTITY};
}

int race_standings(const snapshot_t *snapshot, const void *world, standing_t *out) {
    const race_world_t *own = world;
    int count = clampi(snapshot->marks[RACE_MARK_RACERS], 0, RACER_LIMIT);
    for (int i = 0; i < count; i++) {
        const int32_t *marks = racer_marks(snapshot, i);
        out[i] = (standing_t){
            own->tuning->riders.items[clampi(marks[RACER_RIDER], 0, own->tuning->riders.count - 1)]
                .title,
            own->mounts.items[clampi(marks[RACER_MOUNT], 0, own->mounts.count - 1)].title,
            i < snapshot->marks[RACE_MARK_PLAYERS] ? i : -1, clampi(marks[RACER_PLACE], 1, count),
            marks[RACER_TIME] > 0 ? (double)marks[RACER_TIME] / TICK_RATE : NAN};
    }
    return count;
}
