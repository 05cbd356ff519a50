#include "study/schedule.h"

#include "core/memory.h"
#include "core/random.h"

#include <stdlib.h>
#include <string.h>

enum { FOR_GROUPS, FOR_ORDER, FOR_TRIAL }; // What a draw is for.

typedef struct {
    const study_t *study;
    int position, visit;
    const condition_t *group;
    int blocks, trials;
    ARRAY_OF(step_t) steps;
    arena_t *arena;
} planner_t;

// Williams's design. The first row goes 0, 1, n - 1, 2, n - 2 and each of the others adds one. An
// odd count needs every row backwards too, and the two take turns so that each pair is even.
void order_latin(int count, int row, int *out) {
    bool odd = count % 2 == 1, backwards = odd && row % 2 == 1;
    int shift = odd ? row / 2 : row;
    for (int i = 0; i < count; i++) {
        int first = i % 2 ? (i + 1) / 2 : count - i / 2;
        out[backwards ? count - 1 - i : i] = (first + shift) % count;
    }
}

static random_t draw_for(const study_t *study, int purpose, int position, int visit, int turn) {
    int32_t parts[] = {purpose, position, visit, turn};
    return (random_t){hash_bytes((uint64_t)study->order_seed, parts, sizeof parts)};
}

static void shuffle(int count, random_t random, int *out) {
    for (int i = 0; i < count; i++) {
        int other = random_below(&random, i + 1);
        out[i] = i;
        out[i] = out[other];
        out[other] = i;
    }
}

// Each run of as many positions as there are groups has one of every group.
static const condition_t *group_of(const study_t *study, int position) {
    int count = study->groups.count, dealt[CONDITION_LIMIT];
    if (count == 0)
        return NULL;
    int place = (position - 1) % count;
    shuffle(count, draw_for(study, FOR_GROUPS, (position - 1) / count, 0, 0), dealt);
    return &study->groups.items[study->order == ORDER_RANDOM ? dealt[place] : place];
}

// Each group has the square to itself, or an order would always go with one group.
static void order_conditions(const planner_t *planner, int round, int *out) {
    const study_t *study = planner->study;
    int count = study->conditions.count;
    int rank = (planner->position - 1) / (study->groups.count ? study->groups.count : 1);
    for (int i = 0; i < count; i++)
        out[i] = i;
    if (study->order == ORDER_LATIN)
        order_latin(count, rank + (planner->visit - 1) * study->rounds + round - 1, out);
    if (study->order == ORDER_RANDOM)
        shuffle(count, draw_for(study, FOR_ORDER, planner->position, planner->visit, round), out);
}

settings_t settings_join(settings_t first, settings_t second, arena_t *arena) {
    if (first.count == 0 || second.count == 0)
        return first.count ? first : second;
    settings_t both = {ARENA_NEW(arena, const char *, first.count + second.count)};
    for (int i = 0; i < first.count + second.count; i++)
        both.items[both.count++] = i < first.count ? first.items[i] : second.items[i - first.count];
    return both;
}

static const char *either(const char *wanted, const char *otherwise) {
    return wanted[0] ? wanted : otherwise;
}

static setup_t overlaid(setup_t under, const setup_t *over, arena_t *arena) {
    return (setup_t){either(over->game, under.game),
                     either(over->level, under.level),
                     settings_join(under.settings, over->settings, arena),
                     settings_join(under.options, over->options, arena),
                     either(over->stressors, under.stressors),
                     over->neutral || under.neutral,
                     over->seconds ? over->seconds : under.seconds,
                     over->seed >= 0 ? over->seed : under.seed,
                     over->fms_each_minute || under.fms_each_minute};
}

// Practice keeps its own game, level and time, and has only the stressors and ratings that it
// names.
static setup_t setup_of(const study_t *study, const condition_t *group,
                        const condition_t *condition, const clause_t *clause, arena_t *arena) {
    const setup_t *own = &clause->setup;
    setup_t setup = overlaid(study->setup, own, arena);
    if (group)
        setup = overlaid(setup, &group->setup, arena);
    if (condition)
        setup = overlaid(setup, &condition->setup, arena);
    if (clause->kind != STEP_PRACTICE)
        return setup;
    setup_t practice = *own;
    practice.game = either(own->game, setup.game);
    practice.level = either(own->level, setup.level);
    practice.seconds = own->seconds ? own->seconds : setup.seconds;
    practice.settings = setup.settings;
    practice.options = setup.options;
    return practice;
}

static bool is_due(const clause_t *clause, int visit) {
    bool due = clause->visits.count == 0;
    for (int i = 0; i < clause->visits.count; i++)
        due |= clause->visits.items[i] == visit;
    return due;
}

static void add_block(planner_t *planner, step_t step) {
    step.block = ++planner->blocks;
    for (int i = 0; i < step.clause->practice + step.clause->trials; i++) {
        step.trial = ++planner->trials;
        step.trial_in_block = i + 1;
        random_t random =
            draw_for(planner->study, FOR_TRIAL, planner->position, planner->visit, step.trial);
        // Nine digits, as any play's has.
        step.seed =
            (uint64_t)(step.setup.seed >= 0 ? step.setup.seed : random_below(&random, 1000000000));
        ARRAY_PUSH(&planner->steps, step);
    }
}

static void add_part(planner_t *planner, study_part_t part, const condition_t *condition,
                     int round) {
    const study_t *study = planner->study;
    const condition_t *group = part == PART_MAIN ? planner->group : NULL;
    for (int i = 0; i < study->parts[part].count; i++) {
        const clause_t *clause = &study->parts[part].items[i];
        step_t step = {clause->kind, clause, part, condition ? condition->id : "", round};
        if (!is_due(clause, planner->visit))
            continue;
        if (step_is_play(clause->kind)) {
            step.setup = setup_of(study, group, condition, clause, planner->arena);
            add_block(planner, step);
        } else {
            step.questionnaire = study_questionnaire(study, clause->questionnaire);
            ARRAY_PUSH(&planner->steps, step);
        }
    }
}

static const condition_t *item_or_none(condition_list_t list, int place) {
    return list.count ? &list.items[place] : NULL;
}

static int at_least_one(condition_list_t list) {
    return list.count ? list.count : 1;
}

schedule_t schedule_make(const study_t *study, int position, int visit, arena_t *arena) {
    planner_t planner = {study, position, visit, group_of(study, position), .arena = arena};
    add_part(&planner, PART_BEFORE, NULL, 1);
    for (int round = 1; round <= study->rounds; round++) {
        int order[CONDITION_LIMIT] = {0};
        order_conditions(&planner, round, order);
        for (int i = 0; i < at_least_one(study->conditions); i++)
            add_part(&planner, PART_MAIN, item_or_none(study->conditions, order[i]), round);
    }
    add_part(&planner, PART_AFTER, NULL, 1);
    int count = planner.steps.count;
    step_t *steps = arena_copy(arena, planner.steps.items, count * sizeof(step_t));
    free(planner.steps.items);
    return (schedule_t){planner.group ? planner.group->id : "", {steps, count}, planner.trials};
}

setup_list_t schedule_setups(const study_t *study, arena_t *arena) {
    int groups = at_least_one(study->groups), cells = groups * at_least_one(study->conditions);
    const clause_list_t *parts = study->parts;
    int most = parts[PART_BEFORE].count + parts[PART_MAIN].count * cells + parts[PART_AFTER].count;
    setup_list_t setups = {ARENA_NEW(arena, study_setup_t, most)};
    for (study_part_t part = 0; part < STUDY_PART_COUNT; part++)
        for (int i = 0; i < parts[part].count; i++) {
            const clause_t *clause = &parts[part].items[i];
            bool varies = part == PART_MAIN;
            for (int cell = 0; step_is_play(clause->kind) && cell < (varies ? cells : 1); cell++) {
                const condition_t *group = item_or_none(study->groups, cell % groups);
                const condition_t *condition = item_or_none(study->conditions, cell / groups);
                setups.items[setups.count++] =
                    (study_setup_t){setup_of(study, varies ? group : NULL,
                                             varies ? condition : NULL, clause, arena),
                                    clause};
            }
        }
    return setups;
}
