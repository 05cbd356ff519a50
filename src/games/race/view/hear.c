// Race's sound. On a shared screen each player's list has their own racer, and the opponents near
// them, and the first player's has what is heard by all.
#include "games/race/view/set.h"

enum { LOOP_VILLAGE = 1, LOOP_CROWD, LOOP_ROAR, LOOP_RACERS };
// Of each racer.
enum { LOOP_RUSH = 1, LOOP_DIZZY, LOOP_WRONG_WAY, LOOP_HOOVES, HOOF_LOOPS = 32 };
enum { RACER_LOOPS = LOOP_HOOVES + HOOF_LOOPS, FEET = 4 };

#define EARSHOT 45.0f     // Metres, shared out among the players.
#define USUAL_LENGTH 1.7f // Of the mount whose strides these are.
#define CHEERING_SECONDS 4.0f

typedef struct {
    race_scene_t scene;
    const race_world_t *world;
    int sharers; // How many players are listening.
    cue_list_t *list;
} hearing_t;

static bool is_own(const hearing_t *hearing, int racer) {
    return racer == hearing->scene.own && !hearing->scene.moment->onlooker;
}

static const beast_t *mount_of(const hearing_t *hearing, int racer) {
    const beasts_t *mounts = &hearing->world->mounts;
    return &mounts->items[clampi(hearing->scene.runners[racer].marks[RACER_MOUNT], 0,
                                 mounts->count - 1)];
}

static int rider_of(const hearing_t *hearing, int racer) {
    return clampi(hearing->scene.runners[racer].marks[RACER_RIDER], 0,
                  hearing->world->tuning->riders.count - 1);
}

// A player's own sounds come from their side of the screen.
static void emit(const hearing_t *hearing, int racer, cue_t cue) {
    int sharers = hearing->sharers;
    cue.placed = true;
    cue.carried = is_own(hearing, racer);
    cue.gain /= sqrtf(0.5f + 0.5f * (float)sharers);
    cue.seed = cue.seed * RACER_LIMIT + (uint32_t)racer;
    cue.loop += cue.loop ? LOOP_RACERS + racer * RACER_LOOPS : 0;
    cue.place = cue.carried ? (vec3_t){sharers < 2 ? 0
                                       : racer % 2 ? 0.8f
                                                   : -0.8f,
                                       -0.2f, -1.2f}
                            : hearing->scene.runners[racer].pose.position;
    bool near =
        vec3_distance(cue.place, hearing->list->listener.position) < EARSHOT / (float)sharers;
    if (cue.carried || (near && (sharers < 2 || racer >= sharers)))
        cue_add(hearing->list, cue);
}

static void buzz(const hearing_t *hearing, int racer, pulse_t pulse) {
    for (int side = 0; is_own(hearing, racer) && side < SIDE_COUNT; side++)
        cue_pulse(hearing->list, side, pulse);
}

// Each footfall has a number of its own, so it is heard once however many moments name it.
static void hear_hooves(const hearing_t *hearing, int racer) {
    static const char *const sounds[] = {"hoof-road", "hoof-grass", "hoof-water", "hoof-boards"};
    static const struct {
        float stride, gain;
        float falls[FEET]; // As shares of a stride. A trot's feet come down in pairs.
    } gaits[GAIT_COUNT] = {{1.25f, 0.35f, {0, 0.25f, 0.5f, 0.75f}},
                           {1.25f, 0.45f, {0, 0.25f, 0.5f, 0.75f}},
                           {2.4f, 0.7f, {0, 0, 0.5f, 0.5f}},
                           {4.6f, 0.9f, {0, 0.16f, 0.36f, 0.52f}},
                           {6.4f, 1, {0, 0.14f, 0.34f, 0.48f}}};
    const runner_t *runner = &hearing->scene.runners[racer];
    int footing = runner->marks[RACER_FOOTING],
        gait = clampi(runner->marks[RACER_GAIT], 0, GAIT_BOOST);
    if (footing < 0 || footing >= FOOTING_AIR || runner->speed < 0.3f ||
        runner->marks[RACER_STATE] != RACER_RIDING)
        return;
    float size = sqrtf(mount_of(hearing, racer)->length / USUAL_LENGTH);
    float strides = runner->travelled / (gaits[gait].stride * size);
    int foot = FEET - 1;
    while (gaits[gait].falls[foot] > strides - floorf(strides))
        foot--;
    int fall = (int)strides * FEET + foot;
    emit(hearing, racer,
         (cue_t){sounds[footing], LOOP_HOOVES + fall % HOOF_LOOPS,
                 .gain = gaits[gait].gain * (foot == FEET - 1 ? 1 : 0.7f), .pitch = 1 / size,
                 .seed = (uint32_t)fall});
}

static void hear_own(const hearing_t *hearing) {
    int racer = hearing->scene.own;
    const runner_t *own = race_own(&hearing->scene);
    if (own->rush > 0)
        emit(hearing, racer,
             (cue_t){"rush", LOOP_RUSH, .gain = own->rush, .pitch = 0.8f + 0.4f * own->rush});
    if (own->dizzy > 0)
        emit(hearing, racer, (cue_t){"tweets", LOOP_DIZZY, .gain = minf(own->dizzy, 1)});
    if (own->marks[RACER_WRONG_WAY])
        emit(hearing, racer, (cue_t){"wrong-way", LOOP_WRONG_WAY, .gain = 1});
}

// Every second rider has a high voice.
static void hear_voices(const hearing_t *hearing, const event_t *event) {
    int racer = event->subject, rider = rider_of(hearing, racer), kind = event->kind;
    cue_t cue = {.gain = 1, .seed = event->tick};
    bool hurt = kind == RACE_EVENT_STRUCK || kind == RACE_EVENT_CRASH;
    if (kind == RACE_EVENT_BOOST || kind == RACE_EVENT_CRASH || kind == RACE_EVENT_RECOVER ||
        (kind == RACE_EVENT_GAIT && event->value == GAIT_GALLOP)) {
        cue.sound = mount_of(hearing, racer)->id;
        cue.pitch = hurt ? 1.25f : 1;
        emit(hearing, racer, cue);
    }
    if (hurt || kind == RACE_EVENT_ATTACK || kind == RACE_EVENT_HOME) {
        cue.sound = !hurt       ? hearing->world->tuning->riders.items[rider].id
                    : rider % 2 ? "shriek"
                                : "yelp";
        cue.pitch = 1;
        emit(hearing, racer, cue);
    }
}

// What is `own` is heard only by the racer's own player.
static const struct {
    const char *sound;
    pulse_t pulse;
    bool own;
} effects[RACE_EVENT_RESET + 1] = {
    [RACE_EVENT_LAP] = {"lap", {0.4f, 0.15f}, true},
    [RACE_EVENT_HOME] = {"bronze", {0.6f, 0.5f}, true},
    [RACE_EVENT_BOOST] = {"boost", {0.6f, 0.3f}},
    [RACE_EVENT_TOKEN] = {"token", {0.35f, 0.1f}, true},
    [RACE_EVENT_DIZZY] = {"dizzy", {0.5f, 0.4f}, true},
    [RACE_EVENT_ATTACK] = {"swish"},
    [RACE_EVENT_STRUCK] = {"thwack", {0.9f, 0.2f}},
    [RACE_EVENT_BUMP] = {"bump", {0.7f, 0.12f}},
    [RACE_EVENT_CRASH] = {"crash", {1, 0.45f}},
    [RACE_EVENT_SHAKE] = {"shake", {0.5f, 0.08f}, true},
    [RACE_EVENT_RECOVER] = {"recover", {0.6f, 0.2f}, true},
    [RACE_EVENT_LAND] = {"land", {0.7f, 0.14f}},
    [RACE_EVENT_RESET] = {"reset", {0.3f, 0.2f}, true},
};

// Tokens rise as the bar fills, and shakes as the rider gets up.
static cue_t cue_of(const hearing_t *hearing, const event_t *event) {
    const runner_t *runner = &hearing->scene.runners[event->subject];
    cue_t cue = {effects[event->kind].sound, .gain = 1, .seed = event->tick};
    if (event->kind == RACE_EVENT_TOKEN)
        cue.pitch = exp2f(floorf(runner->bar) / 12);
    else if (event->kind == RACE_EVENT_SHAKE)
        cue.pitch = exp2f(clampf(event->value, 0, 6) / 6);
    else if (event->kind == RACE_EVENT_BUMP)
        cue.gain = clampf(0.25f + event->value / 10, 0, 1);
    else if (event->kind == RACE_EVENT_LAND)
        cue.gain = clampf(0.2f + event->value, 0, 1);
    else if (event->kind == RACE_EVENT_HOME && event->value < 4)
        cue.sound = event->value < 2 ? "gold" : "silver";
    else if (event->kind == RACE_EVENT_LAP && runner->lap >= hearing->world->laps - 1)
        cue.sound = runner->lap < hearing->world->laps ? "last-lap" : NULL;
    if (event->kind == RACE_EVENT_LAND && runner->marks[RACER_FOOTING] == FOOTING_WATER)
        cue.sound = "splash";
    return cue;
}

static void hear_event(const hearing_t *hearing, const event_t *event) {
    int racer = event->subject;
    if (event->kind == EVENT_COUNTDOWN) {
        cue_add(hearing->list, (cue_t){racer > 0 ? "count" : "off", .gain = 1});
        buzz(hearing, hearing->scene.own, (pulse_t){racer > 0 ? 0.3f : 0.7f, 0.15f});
    }
    if (event->kind < EVENT_GAME || event->kind > RACE_EVENT_RESET || racer < 0 ||
        racer >= hearing->scene.count)
        return;
    hear_voices(hearing, event);
    cue_t cue = cue_of(hearing, event);
    pulse_t pulse = effects[event->kind].pulse;
    if (cue.sound && (!effects[event->kind].own || is_own(hearing, racer)))
        emit(hearing, racer, cue);
    buzz(hearing, racer, (pulse_t){pulse.strength * cue.gain, pulse.seconds});
    if (event->kind == RACE_EVENT_STRUCK && event->value == (float)hearing->scene.own)
        buzz(hearing, hearing->scene.own, (pulse_t){0.5f, 0.1f});
}

// From 0 to 1. It grows as a racer gallops up to the line, and lasts after the off and a finish.
static float excitement(const hearing_t *hearing, vec3_t line) {
    const race_scene_t *scene = &hearing->scene;
    const event_t *home = moment_latest(scene->moment, RACE_EVENT_HOME);
    if (scene->phase != RACE_RUNNING)
        return 0;
    float since = home ? moment_age(scene->moment, home) : scene->clock;
    float most = smoothstep(CHEERING_SECONDS, 1, since);
    for (const runner_t *runner = scene->runners; runner < scene->runners + scene->count; runner++)
        most = maxf(most, smoothstep(70, 10, flat_distance(runner->pose.position, line)) *
                              smoothstep(2, 10, runner->speed) *
                              (runner->lap + 1 < hearing->world->laps ? 0.7f : 1));
    return most;
}

static void hear_village(const hearing_t *hearing) {
    const race_world_t *world = hearing->world;
    vec3_t line = world->track->gates.items->at;
    line.y = land_floor(world->land, line) + 2;
    cue_add(hearing->list, (cue_t){"crowd", LOOP_CROWD, true, .place = line, .gain = 1});
    cue_add(hearing->list,
            (cue_t){"roar", LOOP_ROAR, true, .place = line, .gain = excitement(hearing, line)});
    if (hearing->scene.own > 0)
        return;
    hearing->list->music = world->level->info.music[0] ? world->level->info.music : NULL;
    cue_add(hearing->list, (cue_t){"village", LOOP_VILLAGE, .gain = 1});
    landscape_hear(world->land, hearing->scene.moment->seconds, hearing->list);
}

// Only the picture knows where a rider's eyes are, but ears need not be so exact.
static pose_t ears_of(const race_scene_t *scene) {
    const moment_t *moment = scene->moment;
    if (!moment->headset || !moment->snapshot || moment->onlooker)
        return race_camera(scene).pose;
    return (pose_t){vec3_along(race_own(scene)->pose.position, VEC3_UP, 1.8f),
                    quat_from_angles(race_own(scene)->yaw, 0)};
}

void race_hear(const void *world, const moment_t *moment, int fresh, cue_list_t *list) {
    race_set_t set = {world};
    hearing_t hearing = {race_scene_read(&set, moment), world, 1, list};
    if (race_is_split(&hearing.scene))
        hearing.sharers = moment->players;
    list->listener = ears_of(&hearing.scene);
    hear_village(&hearing);
    if (!moment->snapshot)
        return;
    for (int i = moment->event_count - fresh; i < moment->event_count; i++)
        hear_event(&hearing, &moment->events[i]);
    // The last snapshot stands for as long as the play's end is shown.
    if (race_own(&hearing.scene)->marks[RACER_TIME] == 0)
        hear_own(&hearing);
    for (int racer = 0; racer < hearing.scene.count; racer++)
        hear_hooves(&hearing, racer);
}
