#include "games/sword/play.h"

#include "games/sword/sweep.h"

#include <string.h>

enum { FIRST_FUSE = TICK_RATE };
enum { SPEED_TICKS = 4 }; // Over fewer, a tracker's jitter would pass for a swing.

#define VIGOUR_SECONDS 0.12f // So that the turn between two swings still cuts.
#define SWIVEL_SECONDS 0.2f
#define QUICKEST_SLASH 0.035f
#define BODY_RADIUS 0.16f

static float lag_share(float seconds) {
    return TICK_SECONDS / (TICK_SECONDS + seconds);
}

static void take_aim(sword_state_t *state, const sword_world_t *world) {
    state->aim = SWORD_TARGET;
    state->aim.x +=
        world->cannon.aside + world->cannon.spread * random_between(&state->random, -1, 1);
    state->aim.y += world->cannon.spread_up * random_between(&state->random, -1, 1);
}

static vec3_t next_aim(const sword_state_t *state) {
    return (vec3_t){state->aim.x * side_sign(state->wielder.side), state->aim.y, state->aim.z};
}

static void forget_trail(sword_state_t *state) {
    for (int i = 0; i < COUNT_OF(state->blades); i++)
        state->blades[i] = state->wielder.blade;
}

void sword_start(void *own, const void *world, uint64_t seed) {
    sword_state_t *state = own;
    state->random.state = seed;
    state->fuse = FIRST_FUSE;
    state->barrel = sword_pointing(vec3_scale(VEC3_AHEAD, -1));
    take_aim(state, world);
    wielder_step(&state->wielder, &(input_t){0}, (quarry_t){0});
    forget_trail(state);
    state->camera = state->wielder.head.position;
}

static quarry_t find_quarry(const sword_state_t *state, const sword_world_t *world) {
    for (const melon_t *melon = state->melons; melon < state->melons + MELON_LIMIT; melon++) {
        float age = (float)(state->ticks - melon->shot) * TICK_SECONDS, due = world->flight - age;
        float seconds = maxf(due, QUICKEST_SLASH);
        if (melon->shot && due > -QUICKEST_SLASH && seconds <= world->tuning->slash_help)
            return (quarry_t){melon_place(world, melon->aim, age + seconds), seconds};
    }
    return (quarry_t){0};
}

// A blade that passes to another hand or device has jumped, and has swept through nothing.
static void move_player(sword_state_t *state, const sword_world_t *world, const input_t *input) {
    wielder_t *wielder = &state->wielder;
    int32_t grip = wielder->grip, side = wielder->side;
    wielder_step(wielder, input, find_quarry(state, world));
    memmove(state->blades + 1, state->blades, sizeof state->blades - sizeof *state->blades);
    state->blades[0] = wielder->blade;
    if (wielder->grip != grip || wielder->side != side)
        forget_trail(state);
    state->camera = vec3_lerp(state->camera, wielder->head.position,
                              wielder->headset ? 1 : lag_share(world->tuning->camera_lag));
}

static void feel_swing(sword_state_t *state, const sword_world_t *world, event_list_t *events) {
    vec3_t tip = blade_tip(world, state->blades[0]);
    float speed =
        vec3_distance(tip, blade_tip(world, state->blades[SPEED_TICKS])) * TICK_RATE / SPEED_TICKS;
    float least = world->tuning->swish_speed * (state->swishing ? 0.6f : 1);
    state->vigour = maxf(speed, lerpf(state->vigour, 0, lag_share(VIGOUR_SECONDS)));
    if (state->vigour > least && !state->swishing)
        event_emit(events, (event_t){SWORD_EVENT_SWISH, .place = tip, .value = speed});
    state->swishing = state->vigour > least;
}

static void fire(sword_state_t *state, const sword_world_t *world, event_list_t *events) {
    if (--state->fuse > 0)
        return;
    state->melons[state->shots % MELON_LIMIT] =
        (melon_t){state->ticks, state->shots, next_aim(state)};
    event_emit(events, (event_t){SWORD_EVENT_SHOT, state->shots++, next_aim(state)});
    state->fuse = maths_round(60 * TICK_RATE / world->cannon.rate);
    take_aim(state, world);
}

static bool meets_player(const sword_state_t *state, const sword_world_t *world, vec3_t melon) {
    vec3_t nearest = vec3_nearest_on_segment(melon, (vec3_t){0}, state->wielder.head.position);
    return vec3_distance(melon, nearest) < BODY_RADIUS + world->radius;
}

// Returns false once it is cut or missed.
static bool fly(sword_state_t *state, const sword_world_t *world, const melon_t *melon,
                event_list_t *events) {
    int age = state->ticks - melon->shot;
    vec3_t path[] = {melon_place(world, melon->aim, (float)(age - 1) * TICK_SECONDS),
                     melon_place(world, melon->aim, (float)age * TICK_SECONDS)};
    contact_t contact;
    bool touched =
        sweep_blade(world, (pose_t[]){state->blades[1], state->blades[0]}, path, &contact);
    if (touched && state->vigour >= world->tuning->cut_speed) {
        event_emit(events,
                   (event_t){SWORD_EVENT_CUT, melon->number, contact.middle, state->vigour});
        event_emit(events,
                   (event_t){SWORD_EVENT_SPLIT, melon->number, contact.normal, contact.offset});
        state->cut++;
        return false;
    }
    if (touched || meets_player(state, world, path[1]))
        event_emit(events, (event_t){SWORD_EVENT_BOUNCE, melon->number, path[1], touched});
    else if (path[1].y < world->radius)
        event_emit(events, (event_t){SWORD_EVENT_LAND, melon->number, path[1]});
    else
        return true;
    state->missed++;
    return false;
}

static medal_t medal_of(const sword_state_t *state, const sword_tuning_t *tuning) {
    if (state->cut + state->missed == 0)
        return MEDAL_NONE;
    return medal_for_score(sword_share(state->cut, state->missed, tuning->melons), tuning->gold,
                           tuning->silver);
}

outcome_t sword_step(void *own, const void *built, const input_t *inputs, event_list_t *events) {
    sword_state_t *state = own;
    const sword_world_t *world = built;
    bool under_way = countdown_step(&state->ticks, events);
    move_player(state, world, &inputs[0]);
    feel_swing(state, world, events);
    state->barrel =
        quat_lerp(state->barrel, sword_pointing(melon_velocity(world, next_aim(state), 0)),
                  lag_share(SWIVEL_SECONDS));
    for (melon_t *melon = state->melons; melon < state->melons + MELON_LIMIT; melon++)
        if (melon->shot && state->cut < world->tuning->melons && !fly(state, world, melon, events))
            melon->shot = 0;
    if (state->cut == world->tuning->melons) {
        event_emit(events, (event_t){EVENT_FINISH});
        event_emit(events, (event_t){EVENT_MEDAL, medal_of(state, world->tuning)});
        return OUTCOME_FINISHED;
    }
    if (under_way)
        fire(state, world, events);
    return OUTCOME_PLAYING;
}

void sword_snapshot(const void *own, const void *built, snapshot_t *out) {
    const sword_state_t *state = own;
    const sword_world_t *world = built;
    const wielder_t *wielder = &state->wielder;
    out->poses[SWORD_POSE_HEAD] = (pose_t){state->camera, wielder->head.rotation};
    out->poses[SWORD_POSE_BARREL] = (pose_t){world->pivot, state->barrel};
    for (int i = 0; i <= SWORD_TRAIL; i++)
        out->poses[SWORD_POSE_BLADE + i] = state->blades[i * TRAIL_TICKS];
    for (int joint = 0; joint < JOINT_COUNT; joint++)
        out->poses[SWORD_POSE_JOINT + joint] = (pose_t){wielder->body.joints[joint], QUAT_IDENTITY};
    out->values[SWORD_VALUE_FUSE] = (float)state->fuse * TICK_SECONDS;
    out->marks[SWORD_MARK_CUT] = state->cut;
    out->marks[SWORD_MARK_MISSED] = state->missed;
    out->marks[SWORD_MARK_GOAL] = world->tuning->melons;
    out->marks[SWORD_MARK_MEDAL] = medal_of(state, world->tuning);
    out->marks[SWORD_MARK_SIDE] = wielder->side;
    out->marks[SWORD_MARK_GRIP] = wielder->grip;
    out->marks[SWORD_MARK_SEEN] = (int32_t)wielder->body.seen;
    out->marks[SWORD_MARK_HEADSET] = wielder->headset;
}
