// Resolves what an audio game's chunks, sets and states name, and refuses what could not work.
#include "core/text.h"
#include "games/maze/linker.h"

#include <string.h>

static bool refuse(linker_t *linker, const void *value, const char *why) {
    return content_fault(linker->file, value, linker->fault, "%s", why);
}

bool link_chunk(linker_t *linker, chunk_t *chunk) {
    if (chunk->other && (!chunk->gesture || chunk->other == chunk->gesture))
        return refuse(linker, &chunk->other, _("\"or\" needs a \"gesture\" that differs from it"));
    linker->kit->double_taps |= chunk_gestures(chunk) >> GESTURE_DOUBLE_TAP & 1;
    return link_all(linker, &linker->sounds, chunk->sounds) &&
           link_words(linker, &chunk->advice, false);
}

bool link_set(linker_t *linker, chunk_set_t *set) {
    if (set->weights.count > 0 && set->weights.count != set->chunks.count)
        return content_fault(linker->file, &set->weights, linker->fault,
                             _("there are %d weights for %d chunks"), set->weights.count,
                             set->chunks.count);
    if (!link_all(linker, &linker->plays, set->chunks))
        return false;
    set->totals = ARENA_NEW(linker->arena, float, set->chunks.count);
    float total = 0;
    for (int i = 0; i < set->chunks.count; i++) {
        if (set->chunks.items[i].place >= linker->chunk_count)
            return refuse(linker, &set->chunks.items[i],
                          _("a set holds chunks, and this is a set"));
        total += set->weights.count ? set->weights.items[i] : 1;
        set->totals[i] = total;
    }
    return total > 0 || set->chunks.count == 0 ||
           refuse(linker, &set->weights, _("the weights are all 0"));
}

static bool link_play(linker_t *linker, kit_state_t *state) {
    int place = link_find(linker, &linker->plays, &state->play);
    if (place >= linker->chunk_count) {
        state->set = linker->kit->all.sets.items[place - linker->chunk_count];
    } else if (place >= 0) {
        state->set.chunks =
            (links_t){arena_copy(linker->arena, &(link_t){state->play, place}, sizeof(link_t)), 1};
        state->set.totals = arena_copy(linker->arena, &(float){1}, sizeof(float));
    }
    return place >= 0;
}

static bool link_assignment(linker_t *linker, assignment_t *assignment) {
    const char *text = assignment->sum.text, *sign = strchr(text, '=');
    int length = sign ? (int)(sign - text) : 0;
    while (length > 0 && text[length - 1] == ' ')
        length--;
    if (length == 0 || strchr("+-*/", text[length - 1]))
        return refuse(linker, assignment, _("a change should read like \"lives = lives - 1\""));
    const char *name = arena_format(linker->arena, "%.*s", length, text);
    assignment->name = word_find(name, linker->kit->names);
    if (assignment->name < NAME_COUNTERS ||
        assignment->name >= NAME_COUNTERS + linker->kit->all.counters.count)
        return content_fault(linker->file, assignment, linker->fault,
                             _("%s is missing from the counters"), word_quote(name).text);
    return link_sum(linker, &assignment->sum, sign + 1);
}

static bool check_pairs(linker_t *linker, const kit_state_t *state) {
    if (!!state->condition.text[0] != !!state->ways[WAY_ELSE].id[0])
        return refuse(linker, state, _("\"if\" and \"else\" go together"));
    if (!!state->times != !!state->ways[WAY_THEN].id[0])
        return refuse(linker, state, _("\"times\" and \"then\" go together"));
    if (state->end && state->ways[WAY_DONE].id[0])
        return refuse(linker, &state->end, _("a state with an \"end\" takes no \"done\""));
    return true;
}

static bool link_ways(linker_t *linker, kit_state_t *state) {
    kit_t *kit = linker->kit;
    for (int way = 0; way < WAY_COUNT; way++)
        if (!link_one(linker, &linker->states, &state->ways[way]))
            return false;
    int next = (int)(state - kit->all.states.items) + 1;
    if (state->ways[WAY_DONE].place < 0 && !state->end && next < kit->all.states.count)
        state->ways[WAY_DONE].place = next;
    kit->double_taps |= state->ways[WAY_GESTURE + GESTURE_DOUBLE_TAP].place >= 0;
    return true;
}

bool link_state(linker_t *linker, kit_state_t *state) {
    state->loop = state->times ? linker->kit->loop_count++ : -1;
    linker->kit->music_waits |= state->music == MUSIC_START;
    for (int i = 0; i < state->assignments.count; i++)
        if (!link_assignment(linker, &state->assignments.items[i]))
            return false;
    return check_pairs(linker, state) && link_ways(linker, state) &&
           (!state->condition.text[0] ||
            link_sum(linker, &state->condition, state->condition.text)) &&
           link_all(linker, &linker->sounds, state->stop) &&
           link_all(linker, &linker->sounds, state->sounds) &&
           link_one(linker, &linker->unlocks, &state->unlock) &&
           (!state->play[0] || link_play(linker, state));
}
