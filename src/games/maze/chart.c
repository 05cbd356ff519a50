// The ways that play can take through an audio game, and the faults that show in them.
#include "core/memory.h"
#include "core/text.h"
#include "games/maze/kit.h"

#include <stdlib.h>

// What a state's sounds and chunks allow.
typedef struct {
    uint32_t ways; // A bit for each that can be taken.
    bool instant;  // It can be done in no time.
} traits_t;

static bool sounds_take_time(const kit_t *kit, links_t sounds) {
    for (int i = 0; i < sounds.count; i++)
        if (kit_sound_holds(&kit->all.sounds.items[sounds.items[i].place]))
            return true;
    return false;
}

static void add_chunk(const kit_t *kit, const kit_state_t *state, const chunk_t *chunk,
                      traits_t *traits) {
    uint32_t gestures = chunk_gestures(chunk);
    for (int gesture = GESTURE_UP; gesture < GESTURE_COUNT; gesture++) {
        bool has_way = state->ways[WAY_GESTURE + gesture].place >= 0;
        if (has_way && (!gestures || gestures & GESTURE_BIT(gesture)))
            traits->ways |= 1u << (WAY_GESTURE + gesture);
        else if (!gestures || gestures & GESTURE_BIT(gesture))
            traits->ways |= 1u << WAY_DONE;
    }
    traits->ways |= !gestures << WAY_DONE | (gestures && chunk->timeout > 0) << WAY_TIMEOUT |
                    (gestures || chunk->timeout > 0) << WAY_INCORRECT;
    traits->instant |= !gestures && chunk->timeout == 0 && !sounds_take_time(kit, chunk->sounds);
}

static traits_t traits_of(const kit_t *kit, const kit_state_t *state) {
    traits_t traits = {!!state->condition.text[0] << WAY_ELSE | !!state->times << WAY_THEN};
    if (state->set.chunks.count == 0)
        add_chunk(kit, state, &(chunk_t){0}, &traits);
    for (int i = 0; i < state->set.chunks.count; i++)
        add_chunk(kit, state, &kit->all.chunks.items[state->set.chunks.items[i].place], &traits);
    traits.instant &= state->beat == 0 && state->wait == 0 && !sounds_take_time(kit, state->sounds);
    return traits;
}

// A `then` is always followed by a run of its state, so it is instant only if that is.
static int instant_way(const kit_t *kit, const traits_t *traits, int place, bool then) {
    return traits[place].instant
               ? kit->all.states.items[place].ways[then ? WAY_THEN : WAY_DONE].place
               : -1;
}

// A search in depth, with the way back in place of a stack. Returns a state of such a loop, or -1.
static int find_instant_loop(const kit_t *kit, const traits_t *traits) {
    enum { WAYS = 2, LEFT = WAYS + 1 };
    int count = kit->all.states.count, found = -1;
    struct {
        int tried, back;
    } *visits = memory_alloc(sizeof *visits * count);
    for (int start = 0; start < count && found < 0; start++) {
        visits[start].back = -1;
        for (int at = visits[start].tried ? -1 : start; at >= 0 && found < 0;) {
            int tried = ++visits[at].tried,
                to = tried < LEFT ? instant_way(kit, traits, at, tried == WAYS) : -1;
            if (tried == LEFT) {
                at = visits[at].back;
            } else if (to >= 0 && visits[to].tried == 0) {
                visits[to].back = at;
                at = to;
            } else if (to >= 0 && visits[to].tried < LEFT) {
                found = to;
            }
        }
    }
    free(visits);
    return found;
}

// Whether it goes straight on, with no choice and no change.
static bool only_passes(const kit_state_t *state, traits_t traits) {
    return traits.instant && !state->condition.text[0] && !state->times &&
           state->assignments.count == 0 && state->unlock.place < 0 &&
           state->ways[WAY_DONE].place >= 0;
}

// A state whose `else` comes straight back to it, with nothing changed, or -1. There must be no
// instant loop.
static int find_idle_else(const kit_t *kit, const traits_t *traits) {
    int count = kit->all.states.count, found = -1;
    int *leads = memory_alloc(sizeof *leads * count);
    for (int i = 0; i < count; i++)
        leads[i] = only_passes(&kit->all.states.items[i], traits[i])
                       ? kit->all.states.items[i].ways[WAY_DONE].place
                       : i;
    for (int i = 0; i < count && found < 0; i++) {
        int at = kit->all.states.items[i].ways[WAY_ELSE].place;
        for (; at >= 0 && leads[at] != at; at = leads[at])
            leads[at] = leads[leads[at]];
        found = at == i ? i : -1;
    }
    free(leads);
    return found;
}

static chart_node_t node_of(const kit_state_t *state, arena_t *arena) {
    const char *detail = state->play;
    if (state->condition.text[0])
        detail =
            arena_format(arena, "if %s%s%s", state->condition.text, detail[0] ? ": " : "", detail);
    if (state->times)
        detail = arena_format(arena, "%s × %d", detail, state->times);
    return (chart_node_t){state->id, detail};
}

// The two ends are nodes after the states'.
static void add_edges(const kit_t *kit, int place, uint32_t ways, chart_t *chart) {
    const kit_state_t *state = &kit->all.states.items[place];
    int finished = kit->all.states.count, failed = finished + 1;
    for (int way = 0; way < WAY_COUNT; way++) {
        int to = state->ways[way].place;
        if (to < 0 && (way != WAY_DONE || state->end))
            to = way == WAY_DONE && state->end == END_FINISHED ? finished : failed;
        if (ways >> way & 1 && to >= 0)
            chart->edges.items[chart->edges.count++] = (chart_edge_t){place, to, way_names[way]};
    }
}

static chart_t draw_chart(const kit_t *kit, const traits_t *traits, arena_t *arena) {
    int count = kit->all.states.count, edges = 0;
    for (int i = 0; i < count; i++)
        edges += __builtin_popcount(traits[i].ways);
    chart_t chart = {{ARENA_NEW(arena, chart_node_t, count + 2), count + 2},
                     {ARENA_NEW(arena, chart_edge_t, edges)}};
    for (int i = 0; i < count; i++) {
        chart.nodes.items[i] = node_of(&kit->all.states.items[i], arena);
        add_edges(kit, i, traits[i].ways, &chart);
    }
    chart.nodes.items[count] = (chart_node_t){"finished", "", true};
    chart.nodes.items[count + 1] = (chart_node_t){"failed", "", true};
    return chart;
}

bool kit_chart(kit_t *kit, arena_t *arena, fault_t *fault) {
    int count = kit->all.states.count;
    traits_t *traits = memory_alloc(sizeof *traits * count);
    kit->endless = true;
    for (int i = 0; i < count; i++) {
        traits[i] = traits_of(kit, &kit->all.states.items[i]);
        kit->endless &= kit->all.states.items[i].end != END_FINISHED;
    }
    kit->chart = draw_chart(kit, traits, arena);
    int looped = find_instant_loop(kit, traits);
    looped = looped < 0 ? find_idle_else(kit, traits) : looped;
    free(traits);
    return looped < 0 || content_fault(&kit->content, &kit->all.states.items[looped], fault,
                                       _("the state %s is in a loop that takes no time; give one "
                                         "of its states a sound, a gesture or a \"wait\""),
                                       word_quote(kit->all.states.items[looped].id).text);
}

static bool report(const kit_t *kit, const bool *marks, const char *format, fault_t *fault) {
    int first = -1, others = 0;
    for (int i = kit->all.states.count - 1; i >= 0; i--)
        if (!marks[i]) {
            others += first >= 0;
            first = i;
        }
    if (first < 0)
        return true;
    const kit_state_t *state = &kit->all.states.items[first];
    content_fault(&kit->content, state, fault, format, word_quote(state->id).text);
    return others > 0 && fault_set(fault, _("%s (and %d more)"), fault->text, others);
}

static bool check_last(const kit_t *kit, fault_t *fault) {
    const kit_state_t *last = &kit->all.states.items[kit->all.states.count - 1];
    return last->end || last->ways[WAY_DONE].place >= 0 ||
           !(traits_of(kit, last).ways >> WAY_DONE & 1) ||
           content_fault(&kit->content, last, fault,
                         _("the state %s is a dead end; give it a \"done\" or an \"end\""),
                         word_quote(last->id).text);
}

static bool check_gesture_ways(const kit_t *kit, fault_t *fault) {
    for (int i = 0; i < kit->all.states.count; i++) {
        const kit_state_t *state = &kit->all.states.items[i];
        uint32_t possible = traits_of(kit, state).ways;
        // A set may be one of several that share a pattern of ways, so only a lone chunk is held to
        // this.
        for (int way = WAY_GESTURE + GESTURE_UP; way < WAY_COUNT && state->set.chunks.count == 1;
             way++)
            if (state->ways[way].place >= 0 && !(possible >> way & 1))
                return content_fault(&kit->content, &state->ways[way], fault,
                                     _("this way is never taken: the state's chunk counts that "
                                       "gesture as \"incorrect\""));
    }
    return true;
}

bool kit_audit(const void *world, fault_t *fault) {
    const kit_t *kit = world;
    int count = kit->all.states.count;
    bool *reached = memory_alloc(2 * ((size_t)count + 2)), *ending = reached + count + 2;
    reached[0] = ending[count] = ending[count + 1] = true;
    chart_spread(&kit->chart, false, reached);
    chart_spread(&kit->chart, true, ending);
    bool sound =
        report(kit, reached, _("the state %s is unreachable: nothing that can happen leads to it"),
               fault) &&
        check_last(kit, fault) && check_gesture_ways(kit, fault) &&
        report(kit, ending, _("the state %s is a dead end: from it the game can never end"), fault);
    free(reached);
    return sound;
}
