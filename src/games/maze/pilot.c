// The autopilot of audio games: it listens to every word, and answers after its delay.
#include "games/maze/play.h"

enum { TAP_GAP = TICK_RATE / 10 };

static uint32_t ticks_of(double seconds) {
    return (uint32_t)maths_round((float)seconds * TICK_RATE);
}

// The tick from which it can tell what is asked: when the chunk's first sound is heard.
static uint32_t first_heard(const kit_play_t *play, const kit_t *kit, const chunk_t *chunk) {
    float delay = chunk->accept == ACCEPT_AT_ONCE && chunk->sounds.count > 0 ? INFINITY : 0;
    for (int i = 0; i < chunk->sounds.count; i++)
        delay = minf(delay, kit->all.sounds.items[chunk->sounds.items[i].place].delay);
    return play->listened + ticks_of(delay / play->pace);
}

static void plan(kit_pilot_t *pilot, const kit_play_t *play, const kit_t *kit) {
    const chunk_t *chunk = &kit->all.chunks.items[play->chunk];
    const skill_t *skill = &kit->tuning->base.autopilot;
    float late = skill->delay + skill->timing_noise * random_normal(&pilot->random);
    bool other = chunk->other && random_below(&pilot->random, 2);
    pilot->listened = play->listened;
    pilot->gesture = other ? chunk->other : chunk->gesture;
    pilot->due = first_heard(play, kit, chunk) + ticks_of(maxf(late, TICK_SECONDS));
}

static void hear_words(kit_pilot_t *pilot, const kit_play_t *play, const kit_t *kit) {
    for (const slot_t *slot = play->slots; slot < play->slots + KIT_SLOT_COUNT; slot++) {
        const take_t *take = slot->began ? kit_take(slot_sound(slot, kit), slot->seed) : NULL;
        if (take && take->text && play->tick - slot->began >= ticks_of(take->seconds))
            pilot->heard = slot->serial;
    }
}

input_t kit_pilot(void *pilot, const void *state, const void *world, uint64_t seed) {
    kit_pilot_t *own = pilot;
    const kit_play_t *play = state;
    if (play->tick == 0)
        own->random = (random_t){~seed};
    hear_words(own, play, world);
    input_t input = {.heard = own->heard};
    if (play->phase != PHASE_LISTENING)
        return input;
    if (own->listened != play->listened)
        plan(own, play, world);
    uint32_t tick = play->tick + 1;
    bool twice = own->gesture == GESTURE_DOUBLE_TAP;
    if (own->gesture && (tick == own->due || (twice && tick == own->due + TAP_GAP - 1)))
        input.buttons = GESTURE_BIT(twice ? GESTURE_TAP : own->gesture);
    return input;
}
