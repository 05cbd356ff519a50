// Steps an audio game from state to state.
#include "games/maze/play.h"

#include <string.h>

// States that take no time are passed through in one tick, up to this many.
enum { HOP_LIMIT = 256 };

typedef struct {
    kit_play_t *play;
    const kit_t *kit;
    event_list_t *events;
    uint32_t made; // The gestures of this tick, until a state takes them.
} turn_t;

static int32_t whole(double value) {
    return value >= INT32_MAX    ? INT32_MAX
           : value <= -INT32_MAX ? -INT32_MAX
                                 : (int32_t)floor(value + 1e-9);
}

static double reckon(const kit_play_t *play, const kit_t *kit, const sum_t *sum) {
    double values[NAME_LIMIT];
    int count = NAME_COUNTERS + kit->all.counters.count;
    for (int i = 0; i < count; i++)
        values[i] = play->values[i];
    for (int i = 0; i < kit->all.unlocks.count; i++)
        values[count + i] = play->unlocked >> i & 1;
    return formula_run(sum->code, values);
}

static void take_stock(kit_play_t *play, const kit_t *kit) {
    play->values[NAME_SCORE] = whole(reckon(play, kit, &kit->all.score));
    play->values[VALUE_LAYERS] = whole(reckon(play, kit, &kit->all.layers));
    play->pace = clampf((float)reckon(play, kit, &kit->all.pace), 0.1f, 20) * kit->tuning->speed;
}

static const kit_state_t *state_of(const turn_t *turn) {
    return &turn->kit->all.states.items[turn->play->state];
}

static void set_phase(kit_play_t *play, phase_t phase) {
    play->phase = phase;
    play->since = play->clock;
}

static void go(turn_t *turn, way_t way) {
    kit_play_t *play = turn->play;
    const kit_state_t *state = state_of(turn);
    int to = state->ways[way].place;
    slots_stop_foreground(play, turn->kit);
    take_stock(play, turn->kit);
    play->chunk = -1;
    set_phase(play, PHASE_ENTERING);
    if (to >= 0) {
        play->state = to;
        return;
    }
    play->outcome = way == WAY_DONE && state->end != END_FAILED ? OUTCOME_FINISHED : OUTCOME_FAILED;
    memset(play->slots, 0, sizeof play->slots);
    if (play->outcome == OUTCOME_FINISHED)
        event_emit(turn->events, (event_t){.kind = EVENT_FINISH});
}

// A beat that fell within this tick is not too late, unless a state has already had it.
static double next_beat(const kit_play_t *play, const kit_t *kit, float beats) {
    double period = beats * 60.0 / kit->all.tempo,
           from = play->clock - play->pace * TICK_SECONDS - CLOCK_LEEWAY;
    from = from > play->beat + CLOCK_LEEWAY ? from : play->beat + CLOCK_LEEWAY;
    return play->music + (floor((from - play->music) / period) + 1) * period;
}

static bool enter(turn_t *turn) {
    kit_play_t *play = turn->play;
    const kit_state_t *state = state_of(turn);
    if (state->condition.text[0] && reckon(play, turn->kit, &state->condition) == 0) {
        go(turn, WAY_ELSE);
    } else if (state->times && play->loops[state->loop]++ == state->times) {
        play->loops[state->loop] = 0;
        go(turn, WAY_THEN);
    } else {
        play->beat = state->beat > 0 ? next_beat(play, turn->kit, state->beat) : play->beat;
        set_phase(play, PHASE_WAITING);
    }
    return true;
}

static int draw_chunk(kit_play_t *play, const chunk_set_t *set) {
    int low = 0, high = set->chunks.count - 1;
    if (high < 0)
        return -1;
    double lot = (double)(random_next(&play->random) >> 11) / (1ull << 53) * set->totals[high];
    while (low < high) {
        int middle = (low + high) / 2;
        low = lot < set->totals[middle] ? low : middle + 1;
        high = lot < set->totals[middle] ? middle : high;
    }
    return set->chunks.items[low].place;
}

static void make_changes(turn_t *turn, const kit_state_t *state) {
    kit_play_t *play = turn->play;
    for (int i = 0; i < state->stop.count; i++)
        slots_stop(play, state->stop.items[i].place);
    for (int i = 0; i < state->assignments.count; i++) {
        const assignment_t *assignment = &state->assignments.items[i];
        play->values[assignment->name] = whole(reckon(play, turn->kit, &assignment->sum));
    }
    if (state->unlock.place >= 0) {
        play->unlocked |= 1u << state->unlock.place;
        event_emit(turn->events, (event_t){EVENT_UNLOCK, state->unlock.place});
    }
    if (state->music == MUSIC_START && !play->playing_music)
        play->music = play->clock;
    play->playing_music = state->music ? state->music == MUSIC_START : play->playing_music;
    take_stock(play, turn->kit);
}

static bool begin(turn_t *turn) {
    kit_play_t *play = turn->play;
    const kit_state_t *state = state_of(turn);
    if (state->beat > 0 && play->clock < play->beat - CLOCK_LEEWAY)
        return false;
    make_changes(turn, state);
    slots_play(play, turn->kit, state->sounds);
    play->chunk = draw_chunk(play, &state->set);
    if (play->chunk >= 0) {
        slots_play(play, turn->kit, turn->kit->all.chunks.items[play->chunk].sounds);
        event_emit(turn->events, (event_t){KIT_EVENT_CHUNK, play->chunk, .value = state->practice});
    }
    slots_step(play, turn->kit, 0);
    set_phase(play, PHASE_SOUNDING);
    turn->made = 0; // It was made before this could be heard.
    return true;
}

static chunk_t chunk_of(const turn_t *turn) {
    return turn->play->chunk < 0 ? (chunk_t){0} : turn->kit->all.chunks.items[turn->play->chunk];
}

// The one gesture of the tick, or none if there were several.
static gesture_t sole_gesture(uint32_t made) {
    return made && !(made & (made - 1)) ? __builtin_ctz(made) : GESTURE_NONE;
}

// Where no answer is wanted, a gesture that has a way of its own takes it.
static bool skip(turn_t *turn) {
    gesture_t gesture = sole_gesture(turn->made);
    if (!gesture || chunk_of(turn).gesture || state_of(turn)->ways[WAY_GESTURE + gesture].place < 0)
        return false;
    turn->made = 0;
    go(turn, WAY_GESTURE + gesture);
    return true;
}

static bool sounds_are_over(const turn_t *turn) {
    return !slots_hold(turn->play, turn->kit) &&
           turn->play->clock - turn->play->since >= state_of(turn)->wait - CLOCK_LEEWAY;
}

static bool sound(turn_t *turn) {
    kit_play_t *play = turn->play;
    chunk_t chunk = chunk_of(turn);
    bool asks = chunk.gesture || chunk.timeout > 0;
    if (skip(turn))
        return true;
    if (!(asks && chunk.accept == ACCEPT_AT_ONCE) && !sounds_are_over(turn))
        return false;
    if (!asks) {
        go(turn, WAY_DONE);
        return true;
    }
    set_phase(play, PHASE_LISTENING);
    play->listened = play->tick;
    play->gestures.waiting = 0;
    return false;
}

static void count(const turn_t *turn, int name) {
    int32_t *values = turn->play->values;
    if (state_of(turn)->practice)
        return;
    values[name]++;
    values[NAME_STREAK] = name == NAME_CORRECT ? values[NAME_STREAK] + 1 : 0;
}

static void judge(turn_t *turn, bool right, gesture_t gesture) {
    kit_play_t *play = turn->play;
    bool held_back = turn->kit->double_taps && gesture >= GESTURE_TAP;
    float seconds = ((held_back ? play->tapped : play->tick) - play->listened) * TICK_SECONDS;
    event_emit(turn->events, (event_t){right ? KIT_EVENT_CORRECT : KIT_EVENT_INCORRECT, gesture,
                                       .value = seconds});
    count(turn, right ? NAME_CORRECT : NAME_INCORRECT);
    turn->made = 0;
    bool has_way = gesture && state_of(turn)->ways[WAY_GESTURE + gesture].place >= 0;
    go(turn, !right ? WAY_INCORRECT : has_way ? WAY_GESTURE + gesture : WAY_DONE);
}

// A tap that came in time keeps its chance to become a double tap.
static bool listen(turn_t *turn) {
    kit_play_t *play = turn->play;
    chunk_t chunk = chunk_of(turn);
    gesture_t gesture = sole_gesture(turn->made);
    if (skip(turn))
        return true;
    if (turn->made) {
        judge(turn, chunk_gestures(&chunk) & GESTURE_BIT(gesture), gesture);
        return true;
    }
    if (chunk.timeout == 0 || play->gestures.waiting ||
        play->clock - play->since < chunk.timeout - CLOCK_LEEWAY)
        return false;
    if (!chunk.gesture) {
        judge(turn, true, GESTURE_NONE);
        return true;
    }
    event_emit(turn->events, (event_t){KIT_EVENT_TIMEOUT, play->chunk});
    count(turn, NAME_TIMEOUTS);
    go(turn, WAY_TIMEOUT);
    return true;
}

void kit_start(void *state, const void *world, uint64_t seed) {
    kit_play_t *play = state;
    const kit_t *kit = world;
    *play = (kit_play_t){{seed}, .beat = -1, .chunk = -1, .playing_music = !kit->music_waits};
    for (int i = 0; i < kit->all.counters.count; i++)
        play->values[NAME_COUNTERS + i] = kit->all.counters.items[i].start;
    take_stock(play, kit);
}

outcome_t kit_step(void *state, const void *world, const input_t *inputs, event_list_t *events) {
    // Each returns whether play can go further in this tick.
    static bool (*const phases[])(turn_t *) = {enter, begin, sound, listen};
    kit_play_t *play = state;
    const kit_t *kit = world;
    int window = kit->double_taps ? maths_round(kit->tuning->double_tap * TICK_RATE) : 0;
    play->clock += play->tick++ ? play->pace / TICK_RATE : 0;
    play->unlocked |= inputs[0].unlocked;
    turn_t turn = {play, kit, events, gestures_step(&play->gestures, inputs[0].buttons, window)};
    play->tapped = window && play->gestures.waiting == window ? play->tick : play->tapped;
    slots_step(play, kit, inputs[0].heard);
    for (int hops = 0; hops < HOP_LIMIT && events->count < EVENT_LIMIT - 4; hops++)
        if (play->outcome != OUTCOME_PLAYING || !phases[play->phase](&turn))
            break;
    return play->outcome;
}

static int32_t milliseconds(double clock) {
    return whole(clock * 1000 + 0.5);
}

void kit_snapshot(const void *state, const void *world, snapshot_t *out) {
    const kit_play_t *play = state;
    const kit_t *kit = world;
    int32_t *marks = out->marks;
    float timeout = play->phase == PHASE_LISTENING ? kit->all.chunks.items[play->chunk].timeout : 0;
    out->values[KIT_VALUE_CLOCK] = (float)play->clock;
    out->values[KIT_VALUE_PACE] = (float)play->pace;
    marks[KIT_MARK_LAYERS] = play->values[VALUE_LAYERS];
    marks[KIT_MARK_CHUNK] = play->chunk + 1;
    marks[KIT_MARK_DEADLINE] = timeout > 0 ? milliseconds(play->since + timeout) : 0;
    marks[KIT_MARK_ASKED] = play->phase == PHASE_LISTENING ? (int32_t)play->listened : 0;
    marks[KIT_MARK_OUTCOME] = play->outcome;
    marks[KIT_MARK_MUSIC] = play->playing_music ? milliseconds(play->music) + 1 : 0;
    memcpy(marks + KIT_MARK_NAMES, play->values, sizeof *marks * VALUE_LAYERS);
    for (int i = 0; i < KIT_SLOT_COUNT; i++) {
        slot_t slot = play->slots[i].began ? play->slots[i] : (slot_t){0};
        const int32_t own[SLOT_MARK_COUNT] = {slot.sound, slot.serial, (int32_t)slot.seed,
                                              (int32_t)slot.began, milliseconds(slot.clock)};
        memcpy(marks + KIT_MARK_SLOTS + i * SLOT_MARK_COUNT, own, sizeof own);
    }
}
