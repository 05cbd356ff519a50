// What an audio game sounds like. The listener stands still at the origin, and all else moves.
#include "games/maze/view/sounding.h"

#include "core/text.h"

// A sound that is found this soon after its start is played from its start, to keep its attack.
#define PROMPT_SECONDS 0.1f

enum { ROUND_KEYS = 64 };

static void add_cue(const sounding_t *sounding, cue_t cue, cue_list_t *out) {
    const kit_sound_t *sound = sounding->sound;
    const take_t *take = sounding->take;
    float age = sound->layer ? sounding->clock : sounding->age;
    // One that does not go round by itself is played again, each time as another variation.
    float rounds = sound->loop ? floorf(age / maxf(take->seconds, TICK_SECONDS)) : 0;
    uint32_t round = take->goes_round ? 0 : (uint32_t)maths_round(rounds);
    age -= rounds * take->seconds;
    cue.sound = kit_take(sound, sounding->seed + round)->recipe;
    cue.loop =
        (int)(((uint32_t)sounding->serial * ROUND_KEYS + round % ROUND_KEYS) % INT32_MAX) + 1;
    cue.placed = cue.carried = sound->placed;
    cue.place = sounding->place;
    cue.gain *= powf(10, sound->gain / 20);
    cue.seed = (sounding->seed + round) / (uint32_t)sound->takes.count;
    cue.age = age < PROMPT_SECONDS ? 0 : age;
    cue_add(out, cue);
}

static void add_words(const kit_t *kit, const sounding_t *sounding, const moment_t *moment,
                      cue_list_t *out) {
    sounding_words(kit, sounding->take->text, moment, out->words);
    out->speech = (speech_cue_t){out->words, .age = sounding->age, .line = sounding->serial,
                                 .placed = sounding->sound->placed, .place = sounding->place};
}

static advice_t advice_of(const kit_t *kit, const int32_t *marks) {
    static const char *const words[] = {
        [GESTURE_UP] = "{up}",     [GESTURE_DOWN] = "{down}",
        [GESTURE_LEFT] = "{left}", [GESTURE_RIGHT] = "{right}",
        [GESTURE_TAP] = "{tap}",   [GESTURE_DOUBLE_TAP] = N_("{tap} twice")};
    int chunk = marks[KIT_MARK_CHUNK];
    if (!marks[KIT_MARK_ASKED] || marks[KIT_MARK_OUTCOME] != OUTCOME_PLAYING || chunk < 1 ||
        chunk > kit->all.chunks.count)
        return (advice_t){0};
    return (advice_t){words[kit->all.chunks.items[chunk - 1].gesture], marks[KIT_MARK_ASKED]};
}

void kit_hear(const void *world, const moment_t *moment, int fresh, cue_list_t *out) {
    (void)fresh;
    const kit_t *kit = world;
    out->listener = (pose_t){.rotation = QUAT_IDENTITY};
    if (!moment->snapshot)
        return;
    const int32_t *marks = moment->snapshot->marks;
    float pace = moment->snapshot->values[KIT_VALUE_PACE];
    if (marks[KIT_MARK_MUSIC] > 0 && marks[KIT_MARK_OUTCOME] == OUTCOME_PLAYING &&
        kit->all.info.music[0]) {
        double seconds =
            moment->snapshot->values[KIT_VALUE_CLOCK] - (marks[KIT_MARK_MUSIC] - 1) / 1000.0;
        out->music = kit->all.info.music;
        out->meter = (meter_t){kit->all.tempo * pace, fmax(seconds, 0) * kit->all.tempo / 60,
                               marks[KIT_MARK_LAYERS]};
    }
    out->advice = advice_of(kit, marks);
    soundings_t all = soundings_at(kit, moment);
    for (const sounding_t *sounding = all.items; sounding < all.items + all.count; sounding++) {
        int layer = sounding->sound->layer;
        if (sounding->take->text)
            add_words(kit, sounding, moment, out);
        else
            add_cue(sounding,
                    (cue_t){.gain = !layer || layer <= marks[KIT_MARK_LAYERS],
                            .pitch = layer ? pace : 1},
                    out);
    }
}

bool kit_teach(const void *world, int lesson, double seconds, uint32_t seed, cue_list_t *out) {
    const kit_t *kit = world;
    links_t sounds = kit->all.chunks.items[kit->lesson_chunks[lesson]].sounds;
    out->listener = (pose_t){.rotation = QUAT_IDENTITY};
    bool goes_on = false;
    for (int i = 0; i < sounds.count; i++) {
        const kit_sound_t *sound = &kit->all.sounds.items[sounds.items[i].place];
        float age = (float)seconds - sound->delay;
        sounding_t sounding = sounding_of(sound, seed, age, age);
        sounding.serial = (int32_t)((seed * KIT_SLOT_COUNT + i) % INT32_MAX) + 1;
        if (age >= (sound->seconds > 0 ? sound->seconds : sounding.take->seconds))
            continue;
        goes_on = true;
        if (age >= 0 && sounding.take->text)
            add_words(kit, &sounding, &(moment_t){0}, out);
        else if (age >= 0)
            add_cue(&sounding, (cue_t){.gain = 1}, out);
    }
    return goes_on;
}
