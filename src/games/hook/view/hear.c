#include "games/hook/view/hear.h"

#include "core/random.h"
#include "games/hook/level.h"
#include "games/hook/report.h"
#include "games/hook/view/feel.h"

// Loops with different sounds may share a number.
enum { ONLY_LOOP = 1, CRYSTALS_HEARD = 3 };

#define CRYSTAL_EARSHOT 45.0f
#define FOREST_TILE 110.0f // Each creature sings from one spot in every square of this side.

typedef enum { AROUND, AT_HAND, AT_FOOT } site_t;

typedef struct {
    const char *sound; // From the player.
    site_t site;
    float full;         // The event's value at which it is loudest, if that matters.
    const char *answer; // From the event's place.
} event_sound_t;

static const event_sound_t event_sounds[] = {
    [EVENT_START] = {"start"},
    [EVENT_CHECKPOINT] = {"checkpoint"},
    [EVENT_FINISH] = {"finish"},
    [EVENT_SAY] = {"words"},
    [EVENT_PRAISE] = {"praise"},
    [HOOK_EVENT_FIRE] = {"fire", AT_HAND},
    [HOOK_EVENT_ATTACH] = {"attach", AT_HAND, .answer = "ring"},
    [HOOK_EVENT_BOUNCE] = {"bounce", AT_HAND, .answer = "chips"},
    [HOOK_EVENT_MISS] = {"miss", AT_HAND},
    [HOOK_EVENT_RELEASE] = {"release", AT_HAND},
    [HOOK_EVENT_REEL] = {"reel-start", AT_HAND},
    [HOOK_EVENT_BOTH] = {"both"},
    [HOOK_EVENT_STEP] = {"step", AT_FOOT},
    [HOOK_EVENT_JUMP] = {"jump", AT_FOOT},
    [HOOK_EVENT_LAND] = {"land", AT_FOOT, .full = 14},
    [HOOK_EVENT_BUMP] = {.answer = "bump", .full = 16},
    [HOOK_EVENT_FALL] = {"fall"},
    [HOOK_EVENT_RESPAWN] = {"respawn"},
};

// Each calls once in its period, at a time and place that the period's number decides.
static const struct {
    const char *sound;
    float period;
} creatures[] = {{"warbler", 7.3f}, {"thrush", 9.1f}, {"warbler", 12.7f},
                 {"dove", 17.9f},   {"knock", 14.3f}, {"creak", 10.9f}};

#define CALL_SECONDS 3.0f // No creature's call is longer.

// The right hook is tuned a fourth below the left, so the two differ even on one loudspeaker.
static float hand_pitch(int hand) {
    return hand == HOOK_LEFT ? 1 : 0.75f;
}

static cue_t at_place(cue_t cue, vec3_t place) {
    cue.placed = true;
    cue.place = place;
    return cue;
}

// `offset` is from the player's head. An onlooker hears it from where the player is.
static cue_t at_body(cue_t cue, const moment_t *moment, vec3_t offset) {
    cue.carried = !moment->onlooker;
    pose_t head = moment->snapshot->poses[HOOK_POSE_HEAD];
    return at_place(cue, cue.carried ? offset : pose_apply(head, offset));
}

static cue_t at_hand(cue_t cue, const moment_t *moment, int hand) {
    return at_body(cue, moment, (vec3_t){hand == HOOK_LEFT ? -0.4f : 0.4f, -0.15f, -0.4f});
}

static cue_t at_site(cue_t cue, site_t site, const moment_t *moment, int side) {
    if (site == AT_HAND) {
        cue.pitch = hand_pitch(side);
        return at_hand(cue, moment, side);
    }
    return site == AT_FOOT
               ? at_body(cue, moment, (vec3_t){side ? 0.12f : -0.12f, -HOOK_EYE_HEIGHT, -0.5f})
               : cue;
}

// The flourish takes the place of the last checkpoint's chime.
static bool is_last_checkpoint(const hook_level_t *level, const event_t *event) {
    return event->kind == EVENT_CHECKPOINT && course_finished(&level->checkpoints, event->subject);
}

static void hear_event(const moment_t *moment, const event_t *event, cue_list_t *out) {
    if (event->kind < 0 || event->kind >= COUNT_OF(event_sounds))
        return;
    const event_sound_t *entry = &event_sounds[event->kind];
    cue_t cue = {
        .sound = entry->sound,
        .gain = entry->full > 0 ? clampf(event->value / entry->full, 0.2f, 1) : 1,
        .seed = (uint32_t)random_next(&(random_t){event->tick}),
    };
    if (entry->sound)
        cue_add(out, at_site(cue, entry->site, moment, event->subject));
    cue.sound = entry->answer;
    if (entry->answer)
        cue_add(out, at_place(cue, event->place));
}

static void add_audible(cue_list_t *out, cue_t cue) {
    if (cue.gain > 0)
        cue_add(out, cue);
}

// 0 to 1: how hard a taut rope pulls to bend the player's path.
static float rope_load(const snapshot_t *snapshot, int hand) {
    vec3_t rope = vec3_sub(snapshot->poses[HOOK_POSE_TIP + hand].position,
                           snapshot->poses[HOOK_POSE_HEAD].position);
    vec3_t across = vec3_reject(hook_velocity(snapshot), vec3_unit(rope));
    float acceleration = vec3_dot(across, across) / maxf(vec3_length(rope), 2);
    float taut = 1 - smoothstep(0.05f, 0.4f, snapshot->values[HOOK_VALUE_SLACK + hand]);
    return taut * smoothstep(1, 25, acceleration);
}

static void hear_hook(const moment_t *moment, int hand, float gain, cue_list_t *out) {
    const snapshot_t *snapshot = moment->snapshot;
    if (snapshot->marks[HOOK_MARK_PHASE + hand] != HOOK_ATTACHED)
        return;
    float load = rope_load(snapshot, hand);
    float reel = clampf(snapshot->values[HOOK_VALUE_REEL + hand], 0, 1);
    const cue_t cues[] = {
        {"beam", .gain = 0.7f + 0.5f * load, .pitch = hand_pitch(hand) * (1 + 0.03f * load)},
        {"strain", .gain = load, .pitch = 0.8f + 0.5f * load},
        {"reel", .gain = sqrtf(reel), .pitch = hand_pitch(hand) * (0.7f + 0.9f * reel)},
    };
    for (int i = 0; i < COUNT_OF(cues); i++) {
        cue_t cue = at_hand(cues[i], moment, hand);
        cue.loop = ONLY_LOOP + hand;
        cue.seed = (uint32_t)hand;
        cue.gain *= gain;
        add_audible(out, cue);
    }
}

// A tick from a grip as it comes into a free hook's aim.
static void hear_target(const hook_world_t *world, const snapshot_t *snapshot, cue_list_t *out) {
    for (int hand = 0; hand < HOOK_HANDS; hand++) {
        int target = snapshot->marks[HOOK_MARK_TARGET + hand];
        if (target < 1 || target > world->grips.count)
            continue;
        const hook_grip_t *grip = &world->grips.items[target - 1];
        cue_add(out,
                at_place((cue_t){"target", target, .gain = 1},
                         vec3_nearest_on_segment(out->listener.position, grip->from, grip->to)));
    }
}

static void hear_player(const hook_world_t *world, const moment_t *moment, cue_list_t *out) {
    const snapshot_t *snapshot = moment->snapshot;
    // The last snapshot stands still after the end, and its sounds must not go on for ever.
    // Before it, stored snapshots are at most a second apart.
    float stale = (float)(moment->seconds - (double)snapshot->tick / TICK_RATE);
    float gain =
        (1 - smoothstep(1, 1.5f, stale)) * (1 - clampf(snapshot->values[HOOK_VALUE_FADE], 0, 1));
    for (int hand = 0; hand < HOOK_HANDS; hand++)
        hear_hook(moment, hand, gain, out);
    if (moment->onlooker)
        return;
    float speed = clampf((vec3_length(hook_velocity(snapshot)) - 5) / 24, 0, 1);
    add_audible(out,
                (cue_t){"rush", ONLY_LOOP, .gain = gain * speed, .pitch = 0.65f + 0.7f * speed});
    hear_target(world, snapshot, out);
}

static void hear_beacon(const course_t *course, int held, cue_list_t *out) {
    if (held >= 0 && held < course->count - 1)
        cue_add(out, at_place((cue_t){"beacon", held + 1, .gain = 1},
                              vec3_along(course->items[held + 1].at, VEC3_UP, HOOK_EYE_HEIGHT)));
}

// The nearest crystal that is further than `distance`, which it updates, or -1.
static int next_crystal(const hook_level_t *level, vec3_t ears, float *distance) {
    int nearest = -1;
    float beyond = *distance;
    *distance = CRYSTAL_EARSHOT;
    for (int i = 0; i < level->crystals.count; i++) {
        float away = vec3_distance(level->crystals.items[i].at, ears);
        if (away > beyond && away < *distance) {
            nearest = i;
            *distance = away;
        }
    }
    return nearest;
}

static void hear_crystals(const hook_level_t *level, cue_list_t *out) {
    static const float chord[] = {1, 0.75f, 1.125f};
    float distance = -1;
    for (int heard = 0; heard < CRYSTALS_HEARD; heard++) {
        int i = next_crystal(level, out->listener.position, &distance);
        if (i < 0)
            return;
        cue_t cue = {"crystal", i + 1, .gain = 1, .pitch = chord[i % COUNT_OF(chord)], .seed = i};
        cue_add(out, at_place(cue, level->crystals.items[i].at));
    }
}

static void hear_creature(const hook_level_t *level, int which, double seconds, cue_list_t *out) {
    float period = creatures[which].period;
    int turn = maths_round((float)floor(seconds / period)) & 0xfffff;
    int loop = 1 + turn * COUNT_OF(creatures) + which;
    random_t random = {(uint64_t)loop};
    float since = (float)(seconds - (double)turn * period) -
                  random_between(&random, 0, period - CALL_SECONDS);
    if (!(since >= 0 && since < CALL_SECONDS))
        return;
    vec3_t ears = out->listener.position;
    float x = remainderf(random_between(&random, 0, FOREST_TILE) - ears.x, FOREST_TILE);
    float z = remainderf(random_between(&random, 0, FOREST_TILE) - ears.z, FOREST_TILE);
    float height = level->checkpoints.items[0].at.y + random_between(&random, -5, 25);
    // It fades where the next square's copy takes over.
    float gain = 1 - smoothstep(0.42f, 0.5f, maxf(fabsf(x), fabsf(z)) / FOREST_TILE);
    cue_t cue = {creatures[which].sound, loop, .gain = gain,
                 .seed = (uint32_t)random_next(&random)};
    cue_add(out, at_place(cue, (vec3_t){ears.x + x, height, ears.z + z}));
}

static void hear_forest(const hook_level_t *level, double seconds, cue_list_t *out) {
    cue_add(out, (cue_t){"forest", ONLY_LOOP, .gain = 1});
    cue_add(out, (cue_t){"leaves", ONLY_LOOP, .gain = 1});
    for (int i = 0; i < COUNT_OF(creatures); i++)
        hear_creature(level, i, seconds, out);
}

static pose_t listener_of(const hook_level_t *level, const moment_t *moment) {
    if (moment->onlooker)
        return *moment->onlooker;
    if (moment->snapshot)
        return moment->snapshot->poses[HOOK_POSE_HEAD];
    return (pose_t){level->checkpoints.items[0].at, QUAT_IDENTITY};
}

void hook_hear(const void *world, const moment_t *moment, int fresh, cue_list_t *out) {
    const hook_level_t *level = ((const hook_world_t *)world)->level;
    out->listener = listener_of(level, moment);
    hear_forest(level, moment->seconds, out);
    if (!moment->snapshot)
        return;
    hook_feel(moment, fresh, out);
    hear_player(world, moment, out);
    hear_crystals(level, out);
    hear_beacon(&level->checkpoints, moment->snapshot->marks[HOOK_MARK_CHECKPOINT], out);
    for (int i = moment->event_count - clampi(fresh, 0, moment->event_count);
         i < moment->event_count; i++)
        if (!is_last_checkpoint(level, &moment->events[i]))
            hear_event(moment, &moment->events[i], out);
}
