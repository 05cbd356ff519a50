// The sounds that an audio game has going, as far as its rules must know them.
#include "games/maze/play.h"

// With none free, the oldest gives way: sooner a passing sound than a loop, or than one that is
// waited for.
static slot_t *find_room(kit_play_t *play, const kit_t *kit) {
    slot_t *best = NULL;
    int64_t least = INT64_MAX;
    for (slot_t *slot = play->slots; slot < play->slots + KIT_SLOT_COUNT; slot++) {
        const kit_sound_t *sound = slot_sound(slot, kit);
        if (!sound)
            return slot;
        int64_t worth = (int64_t)(sound->loop + 2 * !sound->background) * INT32_MAX + slot->serial;
        best = worth < least ? slot : best;
        least = worth < least ? worth : least;
    }
    return best;
}

static bool is_playing(const kit_play_t *play, int sound) {
    for (int i = 0; i < KIT_SLOT_COUNT; i++)
        if (play->slots[i].sound == sound + 1)
            return true;
    return false;
}

void slots_play(kit_play_t *play, const kit_t *kit, links_t sounds) {
    for (int i = 0; i < sounds.count; i++) {
        int place = sounds.items[i].place;
        const kit_sound_t *sound = &kit->all.sounds.items[place];
        if (sound->loop && is_playing(play, place))
            continue;
        uint32_t seed = (uint32_t)(random_next(&play->random) >> 33);
        play->serial = play->serial % (INT32_MAX - 1) + 1;
        *find_room(play, kit) = (slot_t){play->clock + sound->delay, place + 1, play->serial, seed};
    }
}

static bool is_over(const kit_play_t *play, const slot_t *slot, const kit_sound_t *sound,
                    int32_t heard) {
    if (sound->text[0])
        return heard == slot->serial;
    if (sound->seconds > 0)
        return play->clock - slot->clock >= sound->seconds - CLOCK_LEEWAY;
    return !sound->loop &&
           (play->tick - slot->began) * TICK_SECONDS >= kit_take(sound, slot->seed)->seconds;
}

static void begin(const kit_play_t *play, slot_t *slot) {
    slot->began = play->tick;
    slot->clock = play->clock;
}

void slots_step(kit_play_t *play, const kit_t *kit, int32_t heard) {
    slot_t *next_words = NULL;
    bool speaking = false;
    for (slot_t *slot = play->slots; slot < play->slots + KIT_SLOT_COUNT; slot++) {
        const kit_sound_t *sound = slot_sound(slot, kit);
        if (!sound || play->clock < slot->clock - CLOCK_LEEWAY)
            continue;
        if (slot->began && slot->began < play->tick && is_over(play, slot, sound, heard))
            *slot = (slot_t){0};
        else if (slot->began)
            speaking |= sound->text[0] != 0;
        else if (!sound->text[0])
            begin(play, slot);
        else if (!next_words || slot->serial < next_words->serial)
            next_words = slot;
    }
    if (next_words && !speaking)
        begin(play, next_words);
}

void slots_stop(kit_play_t *play, int sound) {
    for (int i = 0; i < KIT_SLOT_COUNT; i++)
        if (play->slots[i].sound == sound + 1)
            play->slots[i] = (slot_t){0};
}

void slots_stop_foreground(kit_play_t *play, const kit_t *kit) {
    for (slot_t *slot = play->slots; slot < play->slots + KIT_SLOT_COUNT; slot++)
        if (slot->sound && !slot_sound(slot, kit)->background)
            *slot = (slot_t){0};
}

bool slots_hold(const kit_play_t *play, const kit_t *kit) {
    for (const slot_t *slot = play->slots; slot < play->slots + KIT_SLOT_COUNT; slot++)
        if (slot->sound && kit_sound_holds(slot_sound(slot, kit)))
            return true;
    return false;
}
