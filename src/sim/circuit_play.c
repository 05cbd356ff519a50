#include "sim/circuit_play.h"

#define AIM_LIMIT (60 * DEGREE)
#define AIM_GAIN 4.0f  // A second.
#define HELP_GAIN 2.0f // Likewise.
#define KEY_GAP 0.15f  // The least seconds between a button's strokes.
#define KEY_MEMORY 3.0f
#define LONGEST_LEAD 2.0f // Seconds for which a moving ring is foreseen.
#define FELT_BUMP 2.5f    // Metres a second.

static double seconds_of(const circuit_state_t *state) {
    return seconds_at_tick((uint32_t)state->ticks);
}

vec3_t circuit_aim(const circuit_state_t *state, const circuit_t *circuit, int ahead) {
    int stop = state->ring + ahead;
    vec3_t place = circuit_place(circuit, stop, seconds_of(state));
    if (!circuit_mover(circuit, stop))
        return place;
    float speed = maxf(vec3_length(state->mount.body.velocity), 1);
    float lead = minf(vec3_distance(place, mount_middle(&state->mount)) / speed, LONGEST_LEAD);
    return circuit_place(circuit, stop, seconds_of(state) + lead);
}

static void place(circuit_state_t *state, const circuit_t *circuit) {
    const land_t *land = circuit->kingdom.land;
    const checkpoint_t *stop = &circuit->course.items[state->ring];
    vec3_t feet = vec3_along(stop->at, VEC3_UP, state->ring > 0 ? -MOUNT_MIDDLE : 0);
    state->mount = mount_place(land, feet, maths_wrap(stop->yaw * DEGREE));
    state->aloft = !state->mount.grounded;
    state->aim = 0;
}

void circuit_start(void *state, const void *world, uint64_t seed) {
    (void)seed; // Nothing is left to chance. It varies only the autopilot.
    circuit_state_t *own = state;
    own->since_key = KEY_MEMORY;
    place(own, world);
}

// The nearest ring is the next to be taken, unless it is behind.
void circuit_drop(void *state, const void *world, vec3_t place, float yaw) {
    const circuit_t *circuit = world;
    const course_t *course = &circuit->course;
    circuit_state_t *own = state;
    int nearest = course_nearest(course, place);
    bool ahead = vec3_dot(vec3_sub(course->items[nearest].at, place), vec3_from_angles(yaw, 0)) > 0;
    own->ring = clampi(nearest - ahead, 0, course->count > 1 ? course->count - 2 : 0);
    own->mount = mount_place(circuit->kingdom.land, place, yaw);
    own->aloft = !own->mount.grounded;
    // Movers keep the play's time, so with any of them the countdown cannot be skipped.
    if (circuit->movers.count == 0)
        own->ticks = COUNTDOWN_TICKS - 1;
}

static float key_stroke(circuit_state_t *state, const circuit_t *circuit, const input_t *input) {
    state->since_key = minf(state->since_key + TICK_SECONDS, 60);
    float size = minf(state->since_key * circuit->tuning->key_rate, 1);
    bool fresh = !(state->buttons & CIRCUIT_BUTTON_STROKE) && state->since_key >= KEY_GAP;
    if (!(input->buttons & CIRCUIT_BUTTON_STROKE) || (size < 1 && !fresh))
        return 0;
    state->since_key = 0;
    state->key_size = size;
    return size;
}

sensed_t circuit_sense(circuit_state_t *state, const circuit_t *circuit, const input_t *input) {
    unsigned senses = circuit_flies(circuit) ? SENSE_WINGS : SENSE_REINS;
    sensed_t sensed = {motion_skeleton(input, senses)};
    sensed.moves = motion_step(&state->motion, &sensed.skeleton, &input->calibration);
    sensed.key = key_stroke(state, circuit, input);
    state->head = input->poses[TRACKED_HEAD];
    const moves_t *moves = &sensed.moves;
    if (sensed.key + moves->shake + moves->flaps[SIDE_LEFT] + moves->flaps[SIDE_RIGHT] > 0)
        state->swung = sensed.key == 0;
    // A phone on the table, or a gamepad that is played by its buttons, is nobody's arm.
    bool idle = !state->swung && held_skeleton(input, senses).seen;
    if (idle)
        sensed.moves.turn = 0;
    state->bodied = !idle && sensed.skeleton.seen & (3u << JOINT_ELBOW | 3u << JOINT_WRIST);
    return sensed;
}

bool circuit_follows_body(const circuit_state_t *state) {
    return state->bodied && state->since_key >= KEY_MEMORY;
}

void circuit_emit_stroke(const circuit_state_t *state, int side, float size, event_list_t *events) {
    event_emit(events, (event_t){CIRCUIT_EVENT_STROKE, side, state->mount.body.feet, size});
}

float circuit_help(const circuit_t *circuit) {
    return minf(circuit->level->help * circuit->tuning->steering_help, 1);
}

// In radians a second. It lets go of a ring that is behind, and of a player who turns hard away.
static float help_rate(const circuit_state_t *state, const circuit_t *circuit, float own_turn) {
    if (!circuit_next(circuit, state->ring))
        return 0;
    vec3_t way = vec3_sub(circuit_aim(state, circuit, 1), state->mount.body.feet);
    float bearing = maths_wrap(vec3_yaw(way) - state->mount.yaw);
    float against = bearing * own_turn < 0 ? smoothstep(0.4f, 0.9f, fabsf(own_turn)) : 0;
    float moving = smoothstep(0.5f, 4, vec3_length(state->mount.body.velocity));
    return HELP_GAIN * circuit_help(circuit) * bearing * moving * (1 - against) *
           smoothstep(120 * DEGREE, 80 * DEGREE, fabsf(bearing));
}

static float steering(circuit_state_t *state, const circuit_t *circuit, const input_t *input,
                      float body) {
    const circuit_tuning_t *tuning = circuit->tuning;
    float rate = mount_turn_rate(&state->mount, &tuning->mount);
    float live = clampf((fabsf(body) - tuning->dead_zone) / (1 - tuning->dead_zone), 0, 1);
    state->aim = clampf(state->aim + input_turn(input, AXIS_YAW), -AIM_LIMIT, AIM_LIMIT);
    float aimed = clampf(AIM_GAIN * state->aim, -rate, rate);
    state->aim -= aimed * TICK_SECONDS;
    float own = (body < 0 ? -live : live) - input_stick(input, AXIS_RIGHT) + aimed / rate;
    return own + help_rate(state, circuit, own) / rate;
}

// In the air it cannot wait for a first flap, so it sets off at a glide.
static void set_off(circuit_state_t *state, const circuit_t *circuit) {
    mount_t *mount = &state->mount;
    if (mount->grounded)
        return;
    mount->body.velocity = vec3_scale(vec3_from_angles(mount->yaw, 0), circuit->tuning->launch);
    mount->since_push = 0;
}

// Returns whether the horse is being held still.
static bool go_back(circuit_state_t *state, const circuit_t *circuit, bool asked,
                    event_list_t *events) {
    const circuit_tuning_t *tuning = circuit->tuning;
    if (state->fading == 0 && !asked)
        return false;
    if (state->fading == 0)
        event_emit(events, (event_t){CIRCUIT_EVENT_FADE, .place = state->mount.body.feet});
    bool was_going = state->fading < tuning->fade_out;
    state->fading += TICK_SECONDS;
    if (was_going && state->fading >= tuning->fade_out) {
        place(state, circuit);
        state->returns++;
        event_emit(events, (event_t){CIRCUIT_EVENT_RETURN, state->ring, state->mount.body.feet});
    }
    if (state->fading < tuning->fade_out + tuning->fade_in)
        return state->fading >= tuning->fade_out;
    state->fading = 0;
    set_off(state, circuit);
    return false;
}

// A ring that moves keeps its facing, and is passed through as if it stood still and the horse made
// the difference.
static void thread(circuit_state_t *state, const circuit_t *circuit, capsule_t path,
                   event_list_t *events) {
    double now = seconds_of(state), before = now - seconds_at_tick(1);
    const mover_t *mover =
        circuit_next(circuit, state->ring) ? circuit_mover(circuit, state->ring + 1) : NULL;
    if (mover_is_away(mover, now) || mover_is_away(mover, before))
        return;
    vec3_t shift = mover_shift(mover, now);
    path.from = vec3_sub(path.from, mover_shift(mover, before));
    path.to = vec3_sub(path.to, shift);
    int first = events->count;
    state->ring = course_thread(&circuit->course, state->ring, path, events);
    for (int i = first; mover && i < events->count; i++)
        events->items[i].place = vec3_add(events->items[i].place, shift);
}

static void advance(circuit_state_t *state, const circuit_t *circuit, urge_t urge,
                    event_list_t *events) {
    mount_t *mount = &state->mount;
    vec3_t from = mount_middle(mount);
    land_t land = land_at(circuit->kingdom.land, seconds_of(state));
    jolt_t jolt = mount_step(mount, &circuit->tuning->mount, &land, urge);
    vec3_t to = mount_middle(mount);
    if (jolt.landing > 1)
        event_emit(events, (event_t){CIRCUIT_EVENT_LAND, 0, mount->body.feet, jolt.landing});
    if (jolt.bump > FELT_BUMP)
        event_emit(events, (event_t){CIRCUIT_EVENT_BUMP, 0, mount->body.feet, jolt.bump});
    state->paced += mount->grounded ? vec3_distance(from, to) : 0;
    state->aloft = clampf(state->aloft + (mount->grounded ? -5 : 3) * TICK_SECONDS, 0, 1);
    state->idle = urge.push > 0 ? 0 : state->idle + TICK_SECONDS;
    thread(state, circuit, (capsule_t){from, to, MOUNT_RADIUS}, events);
}

static outcome_t finish(const circuit_state_t *state, const circuit_t *circuit,
                        event_list_t *events) {
    float seconds = (float)(state->ticks - COUNTDOWN_TICKS) / TICK_RATE;
    medal_t medal = medal_for_time(seconds, circuit->tuning->gold, circuit->tuning->silver);
    event_emit(events, (event_t){EVENT_MEDAL, (int)medal, state->mount.body.feet, seconds});
    return OUTCOME_FINISHED;
}

outcome_t circuit_step(circuit_state_t *state, const circuit_t *circuit, const input_t *input,
                       urge_t urge, event_list_t *events) {
    uint32_t pressed = input->buttons & ~state->buttons;
    state->buttons = input->buttons;
    if (!countdown_step(&state->ticks, events))
        return OUTCOME_PLAYING;
    if (state->ticks == COUNTDOWN_TICKS + 1)
        set_off(state, circuit);
    if (circuit_roams(circuit) && pressed & CIRCUIT_BUTTON_FINISH) {
        event_emit(events, (event_t){EVENT_FINISH, .place = state->mount.body.feet});
        return OUTCOME_FINISHED;
    }
    if (go_back(state, circuit, pressed & CIRCUIT_BUTTON_RETURN, events))
        return OUTCOME_PLAYING;
    urge.turn = steering(state, circuit, input, urge.turn);
    advance(state, circuit, urge, events);
    return state->ring > 0 && course_finished(&circuit->course, state->ring)
               ? finish(state, circuit, events)
               : OUTCOME_PLAYING;
}

void circuit_snapshot(const circuit_state_t *state, const circuit_t *circuit, snapshot_t *out) {
    const circuit_tuning_t *tuning = circuit->tuning;
    const mount_t *mount = &state->mount;
    pose_t head;
    bool tracked = tracked_unpack(&state->head, &head);
    out->cut = state->returns;
    out->poses[CIRCUIT_POSE_HORSE] =
        (pose_t){mount->body.feet, quat_from_angles(mount->yaw, mount->pitch)};
    out->poses[CIRCUIT_POSE_HEAD] = tracked ? head : (pose_t){.rotation = QUAT_IDENTITY};
    out->values[CIRCUIT_VALUE_SPEED] = vec3_length(mount->body.velocity);
    out->values[CIRCUIT_VALUE_TURN] = mount->turn;
    out->values[CIRCUIT_VALUE_PACED] = state->paced;
    out->values[CIRCUIT_VALUE_ALOFT] = state->aloft;
    out->values[CIRCUIT_VALUE_FADE] = minf(
        state->fading / tuning->fade_out, 1 - (state->fading - tuning->fade_out) / tuning->fade_in);
    out->marks[CIRCUIT_MARK_RING] = state->ring;
    out->marks[CIRCUIT_MARK_TRACKED] = tracked;
    out->marks[CIRCUIT_MARK_BODY] = state->bodied;
    out->marks[CIRCUIT_MARK_IDLE] = (int32_t)state->idle;
}
