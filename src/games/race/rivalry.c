// What racers do to each other, and the tokens that they race for.
#include "games/race/racer.h"

#define TOKEN_REACH 1.3f

static bool is_solid(const racer_t *racer) {
    return racer->state == RACER_RIDING || racer->state == RACER_THROWN;
}

const racer_t *racer_victim(const race_t *race, const race_world_t *world, const racer_t *racer,
                            int side) {
    vec3_t ahead = racer_ahead(racer), out = vec3_scale(vec3_cross(ahead, VEC3_UP), side);
    const racer_t *victim = NULL;
    float nearest = world->tuning->attack_reach;
    for (const racer_t *other = race->racers; other < race->racers + race->count; other++) {
        vec3_t offset = vec3_sub(other->feet, racer->feet);
        float aside = vec3_dot(offset, out);
        if (other->state == RACER_RIDING && aside > 0.2f && aside < nearest &&
            fabsf(offset.y) < 1.5f &&
            fabsf(vec3_dot(offset, ahead)) < 0.8f + racer_mount(other, world)->length / 2) {
            victim = other;
            nearest = aside;
        }
    }
    return victim;
}

static void strike(const ride_t *ride) {
    const race_tuning_t *tuning = ride->world->tuning;
    const racer_t *found =
        racer_victim(ride->race, ride->world, ride->racer, ride->racer->swing_side);
    if (!found)
        return;
    ride_t other = *ride;
    other.index = (int)(found - ride->race->racers);
    other.racer = &ride->race->racers[other.index];
    float shove =
        ride->racer->swing_side * tuning->attack_shove / racer_mount(found, ride->world)->weight;
    other.racer->shove =
        vec3_along(found->shove, vec3_cross(racer_ahead(ride->racer), VEC3_UP), shove);
    other.racer->speed *= 1 - tuning->attack_slowing;
    racer_tell(&other, RACE_EVENT_STRUCK, ride->index);
}

// It goes to the side that has someone in reach, or else to the side that they steer to.
void racer_attack(const ride_t *ride, bool pressed) {
    racer_t *racer = ride->racer;
    if (racer->swung &&
        ride->race->tick - racer->swung == (uint32_t)maths_round(SWING_LANDS * TICK_RATE))
        strike(ride);
    if (!pressed || (racer->swung &&
                     race_since(ride->race, racer->swung) < ride->world->tuning->attack_seconds))
        return;
    int side = racer->steer < 0 ? -1 : 1;
    bool other = !racer_victim(ride->race, ride->world, racer, side) &&
                 racer_victim(ride->race, ride->world, racer, -side);
    racer->swing_side = other ? -side : side;
    racer->swung = ride->race->tick;
    racer_tell(ride, RACE_EVENT_ATTACK, racer->swing_side);
}

// Each racer looks on every other tick, in which even a boost goes a fraction of the reach.
void racer_collect(const ride_t *ride) {
    racer_t *racer = ride->racer;
    const race_world_t *world = ride->world;
    vec3_t chest = vec3_along(racer->feet, VEC3_UP, 1);
    double seconds = seconds_at_tick(ride->race->tick);
    for (int i = 0; (ride->race->tick + ride->index) % 2 == 0 && i < world->level->tokens.count;
         i++) {
        const token_t *token = &world->level->tokens.items[i];
        const mover_t *mover = token->follow.mover;
        vec3_t offset = vec3_sub(token->at, chest);
        if (mover)
            offset = vec3_add(offset, mover_shift(mover, seconds));
        if (vec3_dot(offset, offset) > TOKEN_REACH * TOKEN_REACH ||
            ride->race->returns[i] > ride->race->tick || mover_is_away(mover, seconds) ||
            (token->kind == TOKEN_BOOST && racer->bar >= world->boost_limit))
            continue;
        ride->race->returns[i] =
            ride->race->tick + (uint32_t)maths_round(token->follow.respawn * TICK_RATE);
        if (token->kind == TOKEN_BOOST)
            racer->bar = minf(racer->bar + token->worth, world->boost_limit);
        else
            racer->dizzy = world->tuning->dizzy_seconds;
        racer_tell(ride, token->kind == TOKEN_BOOST ? RACE_EVENT_TOKEN : RACE_EVENT_DIZZY, i);
    }
}

// From the second capsule's spine to the first's, where they are nearest.
static vec3_t between(capsule_t first, capsule_t second) {
    vec3_t theirs =
        vec3_nearest_on_segment(vec3_lerp(first.from, first.to, 0.5f), second.from, second.to);
    vec3_t ours = vec3_nearest_on_segment(theirs, first.from, first.to);
    return vec3_flat(vec3_sub(ours, vec3_nearest_on_segment(ours, second.from, second.to)));
}

static vec3_t velocity_of(const racer_t *racer) {
    return vec3_along(racer->shove, racer_ahead(racer), racer->speed);
}

// Through their shoves, so that walls still hold them.
static void part(const ride_t *ride, racer_t *other) {
    racer_t *racer = ride->racer;
    const beast_t *ours = racer_mount(racer, ride->world),
                  *theirs = racer_mount(other, ride->world);
    vec3_t gap = between(racer_capsule(racer, ours), racer_capsule(other, theirs));
    float depth = (ours->width + theirs->width) / 2 - vec3_length(gap);
    if (depth <= 0)
        return;
    // A little to the side, so that one who runs into another's rump goes round it.
    vec3_t right = vec3_cross(racer_ahead(racer), VEC3_UP);
    vec3_t normal = vec3_unit(vec3_along(gap, right, vec3_dot(gap, right) < 0 ? -0.25f : 0.25f));
    float closing = vec3_dot(vec3_sub(velocity_of(other), velocity_of(racer)), normal);
    float push = maxf(closing + 12 * depth, 0),
          share = theirs->weight / (ours->weight + theirs->weight);
    racer->shove = vec3_along(racer->shove, normal, push * share);
    other->shove = vec3_along(other->shove, normal, -push * (1 - share));
    if (closing > 2 && race_since(ride->race, racer->bumped) > 0.4f) {
        racer->bumped = ride->race->tick;
        racer_tell(ride, RACE_EVENT_BUMP, closing);
    }
}

void racers_jostle(race_t *race, const race_world_t *world, event_list_t *events) {
    for (int i = 0; i < race->count; i++)
        for (racer_t *racer = &race->racers[i], *other = racer + 1;
             other < race->racers + race->count; other++) {
            vec3_t offset = vec3_sub(racer->feet, other->feet);
            float reach =
                (racer_mount(racer, world)->length + racer_mount(other, world)->length) / 2;
            if (vec3_dot(offset, offset) < reach * reach && fabsf(offset.y) < 1.2f &&
                is_solid(racer) && is_solid(other))
                part(&(ride_t){race, world, events, i, racer}, other);
        }
}
