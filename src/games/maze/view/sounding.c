#include "games/maze/view/sounding.h"

#include "scene/hud.h"

#include <stdio.h>
#include <string.h>

sounding_t sounding_of(const kit_sound_t *sound, uint32_t seed, float age, float clock) {
    const take_t *take = kit_take(sound, seed);
    float progress =
        sound->seconds > 0 ? clock / sound->seconds : age / maxf(take->seconds, TICK_SECONDS);
    progress =
        sound->loop && sound->seconds == 0 ? progress - floorf(progress) : clampf(progress, 0, 1);
    return (sounding_t){sound, take,  0,        seed,
                        age,   clock, progress, vec3_lerp(sound->from, sound->to, progress)};
}

soundings_t soundings_at(const kit_t *kit, const moment_t *moment) {
    soundings_t all = {0};
    for (int i = 0; moment->snapshot && i < KIT_SLOT_COUNT; i++) {
        const int32_t *marks = moment->snapshot->marks + KIT_MARK_SLOTS + i * SLOT_MARK_COUNT;
        if (marks[SLOT_SOUND] <= 0 || marks[SLOT_SOUND] > kit->all.sounds.count)
            continue;
        float age = (float)(moment->seconds - (double)marks[SLOT_BEGAN] / TICK_RATE);
        float clock =
            (float)(moment->snapshot->values[KIT_VALUE_CLOCK] - marks[SLOT_CLOCK] / 1000.0);
        sounding_t *sounding = &all.items[all.count++];
        *sounding = sounding_of(&kit->all.sounds.items[marks[SLOT_SOUND] - 1],
                                (uint32_t)marks[SLOT_SEED], maxf(age, 0), maxf(clock, 0));
        sounding->serial = marks[SLOT_SERIAL];
    }
    return all;
}

// The counter whose {name} opens `text`, or -1.
static int counter_at(const kit_t *kit, const char *text) {
    for (int i = 0; text[0] == '{' && i < NAME_COUNTERS + kit->all.counters.count; i++) {
        size_t length = strlen(kit->names[i]);
        if (strncmp(text + 1, kit->names[i], length) == 0 && text[length + 1] == '}')
            return i;
    }
    return -1;
}

void sounding_words(const kit_t *kit, const char *text, const moment_t *moment,
                    char words[SPEECH_LIMIT]) {
    char named[SPEECH_LIMIT];
    hud_fill_names(named, sizeof named, text, &maze_game, moment->controls);
    size_t used = 0;
    for (const char *at = named; *at && used + sizeof "-2147483648" < SPEECH_LIMIT;) {
        int counter = counter_at(kit, at);
        if (counter < 0) {
            words[used++] = *at++;
            continue;
        }
        used += snprintf(words + used, SPEECH_LIMIT - used, "%d",
                         moment->snapshot ? moment->snapshot->marks[KIT_MARK_NAMES + counter] : 0);
        at += strlen(kit->names[counter]) + 2;
    }
    words[used] = '\0';
}

bool soundings_words(const kit_t *kit, const moment_t *moment, char words[SPEECH_LIMIT]) {
    soundings_t all = soundings_at(kit, moment);
    for (int i = 0; i < all.count; i++)
        if (all.items[i].take->text) {
            sounding_words(kit, all.items[i].take->text, moment, words);
            return true;
        }
    return false;
}
