// Checkpoints, laps, places and bounds.
#include "games/race/racer.h"

enum { LOOK_TICKS = 6 }; // Between one look at where a racer is and the next.

#define LOOK_REACH 45.0f // Along the track, either way.
#define STRAY_SECONDS 0.5f
#define MISSED_BY 12.0f

static void finish(const ride_t *ride) {
    race_t *race = ride->race;
    ride->racer->time = (int32_t)(race->tick - race->began);
    ride->racer->place = ++race->home;
    racer_tell(ride, RACE_EVENT_HOME, race->home);
    if (ride->index == 0)
        event_emit(ride->events, (event_t){EVENT_FINISH, 0, ride->racer->feet});
}

static void pass_gate(const ride_t *ride) {
    racer_t *racer = ride->racer;
    const track_t *track = ride->world->track;
    int gate = racer->gate;
    racer->gate = track->gates.items[gate].next;
    racer->to_gate +=
        track_onward(track, track->gates.items[gate].round, track->gates.items[racer->gate].round);
    if (racer->time)
        return;
    if (gate == 0 && racer->lap++ >= 0) {
        int32_t ticks = (int32_t)(ride->race->tick - ride->race->began);
        for (int lap = 0; lap < racer->lap - 1; lap++)
            ticks -= racer->lap_times[lap];
        racer->lap_times[racer->lap - 1] = ticks;
        racer_tell(ride, RACE_EVENT_LAP, ticks * TICK_SECONDS);
    }
    // Each has a number of its own in each lap, by which a ghost's times are compared.
    if (ride->index == 0 && (gate > 0 || racer->lap > 0))
        event_emit(ride->events, (event_t){EVENT_CHECKPOINT, racer->lap * track->gates.count + gate,
                                           racer->feet});
    if (racer->lap == ride->world->laps)
        finish(ride);
}

void racer_send_back(const ride_t *ride, reset_t why) {
    racer_become(ride, RACER_SHRINKING);
    racer_tell(ride, RACE_EVENT_RESET, why);
}

// The nearest node to where they were last in bounds. It is the one ahead only if that is short of
// their checkpoint, and nearer than they could have ridden in the time that a reset takes.
static whereabouts_t find_return(const racer_t *racer, const track_t *track) {
    const float most_gained = 10;
    const track_node_t *from = &track->nodes.items[racer->safe.from],
                       *to = &track->nodes.items[racer->safe.to];
    float ahead = track_gap(track, racer->safe.round, to->round);
    if (ahead < minf(most_gained, racer->to_gate - 2) &&
        ahead < track_gap(track, from->round, racer->safe.round))
        return (whereabouts_t){racer->safe.to, to->next.items[0], to->round};
    return (whereabouts_t){racer->safe.from, racer->safe.to, from->round};
}

void racer_replace(const ride_t *ride) {
    racer_t *racer = ride->racer;
    const track_t *track = ride->world->track;
    racer->where = find_return(racer, track);
    const track_node_t *node = &track->nodes.items[racer->where.from];
    racer->to_gate += track_gap(track, node->round, racer->safe.round);
    racer->safe = racer->where;
    racer->feet = node->at;
    racer->yaw = vec3_yaw(track_direction(track, racer->where));
    racer->speed = racer->rise = racer->pitch = racer->steer = racer->strayed = racer->contrary =
        racer->dizzy = 0;
    racer->shove = (vec3_t){0};
    racer->footing = FOOTING_ROAD;
    racer->resets++;
}

// Metres from the start of the race. It never counts beyond the next checkpoint.
static float measure_progress(const racer_t *racer, const track_t *track, float to_gate) {
    const gate_t *gate = &track->gates.items[racer->gate];
    float depth = gate->round - track->start;
    return racer->lap * track->length + depth + (depth <= 0 ? track->length : 0) - maxf(to_gate, 0);
}

static void look(const ride_t *ride) {
    racer_t *racer = ride->racer;
    const track_t *track = ride->world->track;
    const float seconds = LOOK_TICKS * TICK_SECONDS;
    float before = racer->where.round;
    racer->where = track_find(track, racer->feet, racer->safe.round, LOOK_REACH);
    float to_gate = racer->to_gate - track_gap(track, racer->safe.round, racer->where.round);
    bool onward = track_gap(track, before, racer->where.round) > 0;
    bool facing_back = vec3_dot(racer_ahead(racer), track_direction(track, racer->where)) < -0.3f;
    racer->progress = measure_progress(racer, track, to_gate);
    racer->contrary = facing_back ? racer->contrary + seconds : 0;
    racer->strayed = racer->where.outside > 0 ? racer->strayed + seconds : 0;
    if (racer->where.outside <= 0 && to_gate > 0) {
        racer->safe = racer->where;
        racer->to_gate = to_gate;
    }
    if (racer->strayed > STRAY_SECONDS)
        racer_send_back(ride, RESET_BOUNDS);
    else if (to_gate < -MISSED_BY && onward)
        racer_send_back(ride, RESET_MISSED);
}

// Whoever has come round to a checkpoint backwards is still a lap short of it.
void racer_keep_track(const ride_t *ride, vec3_t from) {
    const track_t *track = ride->world->track;
    if (ride->racer->to_gate < track->length / 2 &&
        gate_crossed(&track->gates.items[ride->racer->gate], from, ride->racer->feet))
        pass_gate(ride);
    if ((ride->race->tick + ride->index) % LOOK_TICKS == 0)
        look(ride);
}

void racers_rank(race_t *race) {
    for (int i = 0; i < race->count; i++) {
        racer_t *racer = &race->racers[i];
        racer->place = racer->time ? racer->place : 1;
        for (int j = 0; j < race->count && !racer->time; j++) {
            const racer_t *other = &race->racers[j];
            racer->place += other->time || other->progress > racer->progress ||
                            (other->progress == racer->progress && j < i);
        }
    }
}
