// What Patrol sounds and feels like, but for its voices.
#include "core/random.h"
#include "games/patrol/view/voices.h"

enum { WALKER_LIMIT = 6, STEP_KEYS = 8, AGENT_SHOT_LIMIT = 8 };

#define FOOTFALL_REACH 14.0f
#define PLAYER_STEP 1.45f  // Metres.
#define WALKING_STEP 0.68f // Half the strides of people.yaml.
#define RUNNING_STEP 1.25f
#define MAGAZINE_HOME 0.63f // Of the way through the clip of a reload.
#define FAR_SHOT 45.0f
#define NEAR_MISS 2.5f
#define RESULT_DELAY 1.2 // Seconds, which is longer than any two snapshots are apart.

typedef struct {
    const char *sound;
    bool placed;
    pulse_t pulse;
} answer_t;

// To the events that have one sound, whatever else is so.
static const answer_t answers[PATROL_EVENT_END] = {
    [EVENT_PRAISE] = {"praise"},
    [PATROL_SHOT] = {"shot", .pulse = {0.8f, 0.06f}},
    [PATROL_HIT_ENEMY] = {"hit"},
    [PATROL_HIT_ALLY] = {"blunder"},
    [PATROL_HIT_BYSTANDER] = {"blunder"},
    [PATROL_HIT_BARRIER] = {"strike-wall", true},
    [PATROL_KILL] = {"kill"},
    [PATROL_HURT] = {"hurt", .pulse = {1, 0.16f}},
    [PATROL_DEATH] = {"down", .pulse = {1, 0.45f}},
    [PATROL_RESPAWN] = {"respawn"},
    [PATROL_DRY] = {"dry", .pulse = {0.2f, 0.02f}},
    [PATROL_RELOAD] = {"unload", .pulse = {0.25f, 0.04f}},
    [PATROL_RELOADED] = {"bolt", .pulse = {0.45f, 0.05f}},
    [PATROL_JUMP] = {"rustle"},
    [PATROL_LAND] = {"land", .pulse = {0.3f, 0.06f}},
    [PATROL_CROUCH] = {"rustle"},
    [PATROL_SCOPE] = {"scope"},
    [PATROL_RECALIBRATED] = {"scope", .pulse = {0.2f, 0.03f}},
    [PATROL_CRUMBLE] = {"crumble", true, {0.5f, 0.5f}},
    [PATROL_BOARD_UP] = {"board-up", true},
};

static void add_at(cue_list_t *out, const char *sound, const event_t *event, vec3_t place) {
    cue_add(out, (cue_t){sound, .placed = true, .place = place, .gain = 1,
                         .seed = event->tick + (uint32_t)event->subject});
}

static void answer(const event_t *event, cue_list_t *out) {
    if (event->kind < 0 || event->kind >= PATROL_EVENT_END || !answers[event->kind].sound)
        return;
    answer_t own = answers[event->kind];
    cue_add(out, (cue_t){own.sound, .placed = own.placed, .place = event->place, .gain = 1,
                         .seed = (uint32_t)hash_bytes(0, &event->tick, sizeof event->tick)});
    cue_pulse(out, SIDE_RIGHT, own.pulse);
    cue_pulse(out, SIDE_LEFT, (pulse_t){0.6f * own.pulse.strength, own.pulse.seconds});
}

static void hear_agent_shot(const event_t *shot, const person_t *person, cue_list_t *out) {
    vec3_t ear = out->listener.position, muzzle = person_muzzle(person);
    vec3_t nearest = vec3_nearest_on_segment(ear, muzzle, shot->place);
    bool far = vec3_distance(ear, muzzle) > FAR_SHOT;
    add_at(out,
           far                               ? "shot-far"
           : person->look.team == TEAM_ENEMY ? "shot-enemy"
                                             : "shot-ally",
           shot, muzzle);
    if (shot->value > 0 && vec3_distance(nearest, ear) < NEAR_MISS &&
        vec3_distance(shot->place, ear) > 1)
        add_at(out, "whiz", shot, nearest);
}

static void hear_events(const patrol_world_t *world, const moment_t *moment, int fresh,
                        cue_list_t *out) {
    int shots = 0;
    for (int i = moment->event_count - fresh; i < moment->event_count; i++) {
        const event_t *event = &moment->events[i];
        answer(event, out);
        if (event->kind == PATROL_MISS && event->value > 0)
            add_at(out, "strike-sand", event, event->place);
        person_t person;
        if (!person_of(world, moment->snapshot, event, &person))
            continue;
        if (event->kind == PATROL_AGENT_SHOT && (event->value > 0 || shots++ < AGENT_SHOT_LIMIT))
            hear_agent_shot(event, &person, out);
        else if (event->kind == PATROL_AGENT_DOWN)
            add_at(out, person.look.role == ROLE_BOARD ? "board-down" : "slump", event,
                   event->place);
    }
}

// Each step is a loop of its own that does not go round, and so is heard once.
static void add_step(cue_t cue, int walker, float steps, cue_list_t *out) {
    int32_t step = maths_round(floorf(steps));
    cue.loop = LOOP_STEPS + walker * STEP_KEYS + step % STEP_KEYS;
    cue.seed = (uint32_t)step * 5;
    if (step > 0)
        cue_add(out, cue);
}

static bool is_aloft(const moment_t *moment) {
    const event_t *jump = moment_latest(moment, PATROL_JUMP),
                  *land = moment_latest(moment, PATROL_LAND);
    return jump && moment_age(moment, jump) < 1 && (!land || land < jump);
}

static void hear_steps(const patrol_world_t *world, const moment_t *moment, cue_list_t *out) {
    const float *values = moment->snapshot->values;
    if (!is_aloft(moment))
        add_step((cue_t){"step", .gain = 0.6f - 0.35f * values[PATROL_VALUE_CROUCH]}, 0,
                 values[PATROL_VALUE_WALKED] / PLAYER_STEP, out);
    for (int i = 0, heard = 0; i < world->agent_count && heard < WALKER_LIMIT; i++) {
        vec3_t feet = moment->snapshot->poses[PATROL_POSE_AGENTS + i].position;
        if (!(vec3_distance(feet, out->listener.position) < FOOTFALL_REACH))
            continue;
        person_t person = person_at(moment->snapshot, i);
        bool runs = person.look.doing == DOING_RUNNING;
        if (!runs && person.look.doing != DOING_WALKING)
            continue;
        add_step((cue_t){"step", .placed = true, .place = feet, .gain = runs ? 1.4f : 0.9f}, i + 1,
                 person.walked / (runs ? RUNNING_STEP : WALKING_STEP), out);
        heard++;
    }
}

void patrol_hear(const void *world, const moment_t *moment, int fresh, cue_list_t *out) {
    const patrol_world_t *own = world;
    const snapshot_t *snapshot = moment->snapshot;
    cue_add(out, (cue_t){"wind", LOOP_WIND, .gain = 1});
    if (!snapshot) {
        out->listener = (pose_t){.rotation = QUAT_IDENTITY};
        out->music = "menu";
        return;
    }
    out->listener = moment->onlooker ? *moment->onlooker : snapshot->poses[PATROL_POSE_HEAD];
    // Time runs on after the end, and only then.
    if (moment->seconds > (double)snapshot->tick / TICK_RATE + RESULT_DELAY) {
        out->music = "debrief";
        return;
    }
    out->music = own->level->info.music[0] ? own->level->info.music : NULL;
    patrol_hear_voices(own, moment, out);
    hear_events(own, moment, fresh, out);
    hear_steps(own, moment, out);
    float reload = snapshot->values[PATROL_VALUE_RELOAD];
    if (reload > MAGAZINE_HOME && reload < 1)
        cue_add(out, (cue_t){"load", LOOP_LOAD, .gain = 1});
}
