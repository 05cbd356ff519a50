// What a racer's controls do: gaits, boost, steering, and getting up after a crash.
#include "games/race/racer.h"

#define STEER_RATE 7.0f   // Of full lock, a second, so that keys steer smoothly too.
#define LEAST_THROWN 0.9f // Seconds.

// What racers do is told only while there is room, as laps and finishes must always have some.
void racer_tell(const ride_t *ride, int kind, float value) {
    bool vital = kind == RACE_EVENT_LAP || kind == RACE_EVENT_HOME || kind == RACE_EVENT_RESET;
    if (vital || ride->events->count < EVENT_LIMIT - 4 * RACER_LIMIT)
        event_emit(ride->events, (event_t){kind, ride->index, ride->racer->feet, value});
}

void racer_become(const ride_t *ride, racer_state_t state) {
    racer_t *racer = ride->racer;
    racer->state = state;
    racer->since = ride->race->tick;
    racer->gait = GAIT_STAND;
    racer->trotted = racer->boost_left = 0;
    racer->shakes = 0;
}

capsule_t racer_capsule(const racer_t *racer, const beast_t *mount) {
    float radius = mount->width / 2, half = maxf(mount->length / 2 - radius, 0);
    vec3_t middle = vec3_along(racer->feet, VEC3_UP, STEP_HEIGHT + radius),
           ahead = racer_ahead(racer);
    return (capsule_t){vec3_along(middle, ahead, -half), vec3_along(middle, ahead, half), radius};
}

static float approach(float value, float target, float most) {
    return value + clampf(target - value, -most, most);
}

static float multiplier_at(const race_tuning_t *tuning, float bar) {
    int section = 0;
    for (; section < tuning->sections.count - 1 && bar > tuning->sections.items[section].tokens;
         section++)
        bar -= tuning->sections.items[section].tokens;
    return tuning->sections.items[section].multiplier;
}

static void use_boost(const ride_t *ride, bool held) {
    racer_t *racer = ride->racer;
    const race_tuning_t *tuning = ride->world->tuning;
    if (held && racer->bar > 0 && racer->gait != GAIT_BOOST) {
        racer->gait = GAIT_BOOST;
        racer->boost_left = tuning->boost_least;
        racer->boosts += !racer->time;
        racer_tell(ride, RACE_EVENT_BOOST, 0);
    }
    if (racer->gait != GAIT_BOOST)
        return;
    if (racer->boost_left <= 0 && (!held || racer->bar <= 0)) {
        racer->gait = GAIT_GALLOP;
        return;
    }
    racer->boost_top = racer_mount(racer, ride->world)->gallop * multiplier_at(tuning, racer->bar);
    racer->boost_left -= TICK_SECONDS;
    racer->bar = maxf(racer->bar - TICK_SECONDS / tuning->boost_seconds, 0);
}

static float ground_share(const racer_t *racer, const race_tuning_t *tuning) {
    return racer->footing == FOOTING_GRASS   ? tuning->grass
           : racer->footing == FOOTING_WATER ? tuning->water
                                             : 1;
}

static void change_gear(const ride_t *ride, const float *tops, bool going) {
    racer_t *racer = ride->racer;
    const race_tuning_t *tuning = ride->world->tuning;
    if (racer->gait == GAIT_BOOST)
        return;
    racer->trotted = racer->gait >= GAIT_TROT ? racer->trotted + TICK_SECONDS : 0;
    bool ready = racer->gait < GAIT_TROT ||
                 (racer->gait == GAIT_TROT && racer->trotted >= tuning->trot_seconds);
    if (going && ready && racer->speed >= 0.95f * tops[racer->gait]) {
        racer_tell(ride, RACE_EVENT_GAIT, ++racer->gait);
    } else if (racer->gait > GAIT_STAND && racer->speed <= 0.7f * tops[racer->gait - 1] &&
               !(going && racer->gait == GAIT_WALK)) {
        racer->gait--;
        racer->trotted = 0;
    }
}

static void change_speed(const ride_t *ride, uint32_t buttons) {
    racer_t *racer = ride->racer;
    const race_tuning_t *tuning = ride->world->tuning;
    const beast_t *mount = racer_mount(racer, ride->world);
    float share = ground_share(racer, tuning);
    const float tops[] = {0, mount->walk * share, mount->trot * share, mount->gallop * share,
                          racer->boost_top};
    bool braking = buttons & RACE_BUTTON_BRAKE, going = buttons & RACE_BUTTON_GO && !braking;
    change_gear(ride, tops, going);
    float top = racer->gait == GAIT_BOOST || going ? tops[racer->gait] : 0, push = tuning->drag;
    if (racer->speed < top)
        push = racer->gait == GAIT_BOOST ? tuning->boost_acceleration : mount->acceleration;
    if (braking && racer->gait != GAIT_BOOST) {
        top = -tuning->reverse;
        push = racer->speed > 0 ? tuning->brake : mount->acceleration;
    }
    racer->speed = approach(racer->speed, top, push * TICK_SECONDS);
}

static void steer(const ride_t *ride, float wanted) {
    racer_t *racer = ride->racer;
    const beast_t *mount = racer_mount(racer, ride->world);
    // Help gives way as the player steers harder, so that they can still choose a branch.
    if (racer->helped && racer->speed > 0)
        wanted +=
            ride->world->tuning->help * (1 - fabsf(wanted)) * driver_advise(racer, ride->world);
    if (racer->dizzy > 0)
        wanted = 0.7f * wanted + 0.75f * minf(racer->dizzy, 1) * maths_sin(4 * racer->dizzy);
    racer->dizzy = maxf(racer->dizzy - TICK_SECONDS, 0);
    racer->steer = approach(racer->steer, clampf(wanted, -1, 1), STEER_RATE * TICK_SECONDS);
    float rate = beast_turn_rate(mount, racer->speed);
    racer->yaw =
        maths_wrap(racer->yaw -
                   racer->steer * rate * (racer->footing == FOOTING_AIR ? 0.3f : 1) * TICK_SECONDS);
}

// Any button serves as a shake. They get up facing along the track.
static void struggle(const ride_t *ride, uint32_t pressed) {
    racer_t *racer = ride->racer;
    const race_tuning_t *tuning = ride->world->tuning;
    float seconds = race_since(ride->race, racer->since);
    float gap =
        maths_wrap(vec3_yaw(track_direction(ride->world->track, racer->where)) - racer->yaw);
    racer->yaw = maths_wrap(racer->yaw + gap * 3 * TICK_SECONDS);
    racer->steer = approach(racer->steer, 0, STEER_RATE * TICK_SECONDS);
    if (pressed && racer->shakes < tuning->shakes)
        racer_tell(ride, RACE_EVENT_SHAKE, ++racer->shakes);
    if (seconds < tuning->crash_seconds &&
        (racer->shakes < tuning->shakes || seconds < LEAST_THROWN))
        return;
    racer_become(ride, RACER_RIDING);
    racer_tell(ride, RACE_EVENT_RECOVER, 0);
}

static void regrow(const ride_t *ride) {
    if (race_since(ride->race, ride->racer->since) < RESET_SECONDS)
        return;
    bool shrunk = ride->racer->state == RACER_SHRINKING;
    racer_become(ride, shrunk ? RACER_GROWING : RACER_RIDING);
    if (shrunk)
        racer_replace(ride);
}

void racer_ride(const ride_t *ride, const input_t *input) {
    racer_t *racer = ride->racer;
    uint32_t pressed = input->buttons & ~racer->buttons;
    racer->buttons = input->buttons;
    if (racer->state == RACER_SHRINKING || racer->state == RACER_GROWING) {
        regrow(ride);
        return;
    }
    if (racer->state == RACER_THROWN) {
        struggle(ride, pressed);
    } else {
        use_boost(ride, input->buttons & RACE_BUTTON_BOOST);
        if (racer->footing != FOOTING_AIR)
            change_speed(ride, input->buttons);
        steer(ride, input_stick(input, AXIS_RIGHT));
        racer_attack(ride, pressed & RACE_BUTTON_ATTACK);
        racer_collect(ride);
    }
    vec3_t from = racer->feet;
    racer_travel(ride);
    racer_keep_track(ride, from);
    if (pressed & RACE_BUTTON_RESET && racer->state == RACER_RIDING)
        racer_send_back(ride, RESET_STUCK);
}
