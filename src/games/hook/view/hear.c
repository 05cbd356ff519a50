#include "games/hook/view/hear.h"

#include "core/random.h"
#include "games/hook/view/feel.h"
#include "games/hook/view/hearing.h"
#include "games/hook/view/telling.h"

typedef enum { AROUND, AT_HAND, AT_FOOT } site_t;
typedef enum { UNTOUCHED, TRODDEN, STRUCK, SHOT } meeting_t;

typedef struct {
    const char *sound; // From the player.
    site_t site;
    float full;         // The event's value at which it is loudest, if that matters.
    const char *answer; // From the event's place.
    meeting_t touch;    // How a material is heard too.
} event_sound_t;

static const event_sound_t event_sounds[] = {
    [EVENT_START] = {"start"},
    [EVENT_CHECKPOINT] = {"checkpoint"},
    [EVENT_FINISH] = {"finish"},
    [EVENT_SAY] = {"words"},
    [EVENT_PRAISE] = {"praise"},
    [HOOK_EVENT_FIRE] = {"fire", AT_HAND},
    [HOOK_EVENT_ATTACH] = {"attach", AT_HAND, .answer = "ring"},
    [HOOK_EVENT_BOUNCE] = {"bounce", AT_HAND, .touch = SHOT},
    [HOOK_EVENT_MISS] = {"miss", AT_HAND},
    [HOOK_EVENT_RELEASE] = {"release", AT_HAND},
    [HOOK_EVENT_REEL] = {"reel-start", AT_HAND},
    [HOOK_EVENT_BOTH] = {"both"},
    [HOOK_EVENT_STEP] = {.site = AT_FOOT, .touch = TRODDEN},
    [HOOK_EVENT_JUMP] = {"jump", AT_FOOT, .touch = TRODDEN},
    [HOOK_EVENT_LAND] = {"land", AT_FOOT, .full = 14, .touch = STRUCK},
    [HOOK_EVENT_BUMP] = {.answer = "bump", .full = 16, .touch = STRUCK},
    [HOOK_EVENT_FALL] = {"fall"},
    [HOOK_EVENT_RESPAWN] = {"respawn"},
    [HOOK_EVENT_TAUT] = {.answer = "taut"},
    [HOOK_EVENT_FLING] = {.answer = "fling", .full = 20},
    [HOOK_EVENT_CUT] = {"release", AT_HAND, .answer = "cut"},
    [HOOK_EVENT_HAUL] = {.answer = "haul"},
    [HOOK_EVENT_DIARY] = {"diary"},
};

static const struct {
    const char *trodden, *struck;
} materials[] = {
    [HOOK_PLANKS] = {"step-planks", "strike-planks"},
    [HOOK_STONE] = {"step-stone", "strike-stone"},
    [HOOK_MOSS] = {"step-moss", "strike-moss"},
    [HOOK_BARK] = {"step-bark", "strike-bark"},
    [HOOK_LOGS] = {"step-logs", "strike-logs"},
    [HOOK_BAMBOO] = {"step-bamboo", "strike-bamboo"},
};

// The right hook is tuned a fourth below the left, so the two differ even on one loudspeaker.
static float hand_pitch(int hand) {
    return hand == HOOK_LEFT ? 1 : 0.75f;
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

static cue_t at_site(cue_t cue, site_t site, const moment_t *moment, const event_t *event) {
    if (site == AT_HAND) {
        cue.pitch = hand_pitch(event->subject);
        return at_hand(cue, moment, event->subject);
    }
    float side = event->kind != HOOK_EVENT_STEP ? 0 : event->value == HOOK_LEFT ? -0.12f : 0.12f;
    return site == AT_FOOT ? at_body(cue, moment, (vec3_t){side, -HOOK_EYE_HEIGHT, -0.5f}) : cue;
}

// The flourish takes the place of the last checkpoint's chime.
static bool is_last_checkpoint(const hook_level_t *level, const event_t *event) {
    return event->kind == EVENT_CHECKPOINT && course_finished(&level->checkpoints, event->subject);
}

// A hook is small, so what it strikes rings higher.
static void hear_material(const event_sound_t *entry, const moment_t *moment, const event_t *event,
                          cue_t cue, cue_list_t *out) {
    float number = entry->touch == SHOT ? event->value : (float)event->subject;
    if (!(number >= 0 && number < COUNT_OF(materials)))
        return;
    cue.sound =
        entry->touch == TRODDEN ? materials[(int)number].trodden : materials[(int)number].struck;
    cue.pitch = entry->touch == SHOT ? 1.4f : 1;
    cue_add(out, entry->site == AT_FOOT ? at_site(cue, AT_FOOT, moment, event)
                                        : at_place(cue, event->place));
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
        cue_add(out, at_site(cue, entry->site, moment, event));
    cue.sound = entry->answer;
    if (entry->answer)
        cue_add(out, at_place(cue, event->place));
    if (entry->touch)
        hear_material(entry, moment, event, cue, out);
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

// `number` counts from 1, as marks do. NULL if there is no such grip.
static const hook_grip_t *grip_of(const hook_world_t *world, int number) {
    return number >= 1 && number <= world->grips.count ? &world->grips.items[number - 1] : NULL;
}

// A crystal loads the bough that it hangs from, but that is further off and creaks less.
static void hear_bough(const hook_world_t *world, const snapshot_t *snapshot, int hand, float load,
                       cue_list_t *out) {
    const hook_grip_t *grip = grip_of(world, snapshot->marks[HOOK_MARK_GRIP + hand]);
    if (!grip || (grip->kind != HOOK_BOUGH && grip->kind != HOOK_CRYSTAL))
        return;
    bool hung = grip->kind == HOOK_CRYSTAL;
    vec3_t place = vec3_along(snapshot->poses[HOOK_POSE_TIP + hand].position, VEC3_UP,
                              hung ? world->level->crystals.items[grip->index].cord : 0);
    cue_t cue = {"bough", ONLY_LOOP + hand, .gain = (hung ? 0.5f : 1) * load,
                 .pitch = 0.8f + 0.05f * (grip->index % 5) + 0.2f * load, .seed = grip->index};
    add_audible(out, at_place(cue, place));
}

static void hear_hook(const hook_world_t *world, const moment_t *moment, int hand, float gain,
                      cue_list_t *out) {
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
    hear_bough(world, snapshot, hand, gain * load, out);
}

// A tick from a grip as it comes into a free hook's aim.
static void hear_target(const hook_world_t *world, const snapshot_t *snapshot, cue_list_t *out) {
    for (int hand = 0; hand < HOOK_HANDS; hand++) {
        int target = snapshot->marks[HOOK_MARK_TARGET + hand];
        const hook_grip_t *grip = grip_of(world, target);
        if (!grip)
            continue;
        cue_add(out,
                at_place((cue_t){"target", target, .gain = 1},
                         vec3_nearest_on_segment(out->listener.position, grip->from, grip->to)));
    }
}

// The last snapshot stands still after the end, and its sounds must not go on for ever. Before it,
// stored snapshots are at most a second apart.
static float staleness(const moment_t *moment) {
    return (float)(moment->seconds - (double)moment->snapshot->tick / TICK_RATE);
}

// The fog between levels is heard from a finish in flight, and into the start of the next.
static void hear_passage(const hook_level_t *level, const moment_t *moment, cue_list_t *out) {
    const snapshot_t *snapshot = moment->snapshot;
    if (snapshot->marks[HOOK_MARK_GROUNDED] || vec3_length(hook_velocity(snapshot)) < 8)
        return;
    bool leaving = course_finished(&level->checkpoints, snapshot->marks[HOOK_MARK_CHECKPOINT]);
    float gain = leaving ? smoothstep(6, 4, staleness(moment))
                         : smoothstep(1.2f, 0.2f, (float)moment->seconds);
    add_audible(out, (cue_t){"passage", ONLY_LOOP, .gain = gain});
}

static void hear_player(const hook_world_t *world, const moment_t *moment, float live,
                        cue_list_t *out) {
    const snapshot_t *snapshot = moment->snapshot;
    float gain = live * (1 - clampf(snapshot->values[HOOK_VALUE_FADE], 0, 1));
    for (int hand = 0; hand < HOOK_HANDS; hand++)
        hear_hook(world, moment, hand, gain, out);
    if (moment->onlooker)
        return;
    float speed = clampf((vec3_length(hook_velocity(snapshot)) - 5) / 24, 0, 1);
    add_audible(out,
                (cue_t){"rush", ONLY_LOOP, .gain = gain * speed, .pitch = 0.65f + 0.7f * speed});
    hear_passage(world->level, moment, out);
    hear_target(world, snapshot, out);
}

static void hear_beacon(const course_t *course, int held, cue_list_t *out) {
    if (held >= 0 && held < course->count - 1)
        cue_add(out, at_place((cue_t){"beacon", held + 1, .gain = 1},
                              vec3_along(course->items[held + 1].at, VEC3_UP, HOOK_EYE_HEIGHT)));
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
    out->music = moment->snapshot ? level->info.music : "menu";
    hook_hear_forest(level, moment->seconds, out);
    if (!moment->snapshot)
        return;
    narration_t narration;
    if (hook_diary_told(level, moment, &narration))
        narration_speak(out, narration);
    float live = 1 - smoothstep(1, 1.5f, staleness(moment));
    hook_feel(moment, fresh, out);
    hear_player(world, moment, live, out);
    hook_hear_things(level, moment, live, out);
    hear_beacon(&level->checkpoints, moment->snapshot->marks[HOOK_MARK_CHECKPOINT], out);
    for (int i = moment->event_count - clampi(fresh, 0, moment->event_count);
         i < moment->event_count; i++)
        if (!is_last_checkpoint(level, &moment->events[i]))
            hear_event(moment, &moment->events[i], out);
}
