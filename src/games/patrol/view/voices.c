#include "games/patrol/view/voices.h"

#include "scene/hud.h"

enum { SHOUT_LIMIT = 3 };               // At once.
enum { SHOUT_GAP = TICK_RATE * 2 / 5 }; // One that comes sooner after another is not heard.

#define SHOUT_SECONDS 2.2f
#define EARSHOT 70.0f
#define REMARK_DELAY 0.3f // So that the last shot does not drown it.

// The nearest who could be speaking the line.
static bool find_speaker(const patrol_world_t *world, const snapshot_t *snapshot, role_t role,
                         vec3_t ear, vec3_t *mouth) {
    float least = INFINITY;
    for (int i = 0; i < world->agent_count; i++) {
        person_t person = person_at(snapshot, i);
        bool able = person.look.role == role && person.look.team == TEAM_ALLY &&
                    person.look.doing != DOING_HIDDEN && person.look.doing != DOING_DOWN;
        if (able && vec3_distance(person_mouth(&person), ear) < least) {
            *mouth = person_mouth(&person);
            least = vec3_distance(*mouth, ear);
        }
    }
    return least < INFINITY;
}

static void speak_line(const patrol_world_t *world, const moment_t *moment, cue_list_t *out) {
    static const accent_t accents[] = {[SPEAKER_GUIDE] = ACCENT_NARRATOR,
                                       [SPEAKER_COMMANDER] = ACCENT_WOMAN,
                                       [SPEAKER_PLAYER] = ACCENT_SCOT,
                                       [SPEAKER_ALLY] = ACCENT_MAN};
    const int32_t *marks = moment->snapshot->marks;
    const trigger_list_t *triggers = &world->level->triggers;
    if (!triggers_words(triggers, marks[PATROL_MARK_SAY]))
        return;
    const action_t *say = triggers->items[marks[PATROL_MARK_SAY] - 1].say;
    hud_fill_names(out->words, sizeof out->words, say->text, &patrol_game, moment->controls);
    out->speech = (speech_cue_t){out->words, .line = marks[PATROL_MARK_LINE],
                                 .accent = accents[say->speaker]};
    pose_t head = out->listener;
    vec3_t mouth = head.position;
    bool commands = say->speaker == SPEAKER_COMMANDER;
    out->speech.placed =
        (commands || say->speaker == SPEAKER_ALLY) &&
        find_speaker(world, moment->snapshot, commands ? ROLE_COMMANDER : ROLE_SOLDIER,
                     head.position, &mouth);
    out->speech.place = quat_rotate(quat_inverse(head.rotation), vec3_sub(mouth, head.position));
}

// Each agent keeps one voice and one pitch. Enemies' are lower.
static void add_shout(const event_t *event, const person_t *person, float age, cue_list_t *out) {
    static const char *const sounds[SHOUT_COUNT] = {
        [SHOUT_CONTACT] = "shout-contact", [SHOUT_COVER] = "shout-cover",
        [SHOUT_FLANK] = "shout-flank",     [SHOUT_PURSUE] = "shout-pursue",
        [SHOUT_HIT] = "shout-hit",         [SHOUT_FRIENDLY] = "shout-friendly",
        [SHOUT_FLEE] = "shout-flee"};
    float pitch =
        (person->look.team == TEAM_ENEMY ? 0.9f : 1.08f) + 0.02f * (float)(person->number % 5);
    cue_add(out, (cue_t){sounds[clampi(maths_round(event->value), 0, SHOUT_COUNT - 1)],
                         LOOP_SHOUTS + person->number, true, .place = person_mouth(person),
                         .gain = 1, pitch, (uint32_t)person->number, age});
}

// They are loops, which follow whoever shouts and stop when they fall or a line begins.
static void hear_shouts(const patrol_world_t *world, const moment_t *moment, cue_list_t *out) {
    const event_t *before = NULL;
    for (int i = 0, heard = 0; i < moment->event_count && heard < SHOUT_LIMIT; i++) {
        const event_t *event = &moment->events[i];
        person_t person;
        if (event->kind != PATROL_SHOUT ||
            !(vec3_distance(event->place, out->listener.position) < EARSHOT) ||
            !person_of(world, moment->snapshot, event, &person))
            continue;
        bool crowded =
            before && event->tick - before->tick < SHOUT_GAP && event->value != SHOUT_FRIENDLY;
        before = event;
        float age = moment_age(moment, event);
        if (crowded || age > SHOUT_SECONDS || person.look.doing == DOING_DOWN)
            continue;
        add_shout(event, &person, age, out);
        heard++;
    }
}

static void hear_remark(const moment_t *moment, cue_list_t *out) {
    const event_t *empty = moment_latest(moment, PATROL_EMPTY);
    float age = empty ? moment_age(moment, empty) - REMARK_DELAY : -1;
    if (empty && age >= 0 && age < SHOUT_SECONDS && !moment->snapshot->marks[PATROL_MARK_DEAD])
        cue_add(out,
                (cue_t){"out-of-rounds", LOOP_REMARK, .gain = 1, .seed = empty->tick, .age = age});
}

void patrol_hear_voices(const patrol_world_t *world, const moment_t *moment, cue_list_t *out) {
    if (moment->snapshot->marks[PATROL_MARK_LINE]) {
        speak_line(world, moment, out);
    } else {
        hear_remark(moment, out);
        hear_shouts(world, moment, out);
    }
}
