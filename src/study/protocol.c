// Loads a protocol, and finds the faults that its schema cannot see.
#include "study/protocol.h"

#include "core/text.h"
#include "games/games.h"
#include "record/files.h"
#include "study/kinematics.h"
#include "study/schedule.h"

#include <string.h>

const char *const step_kind_names[] = {
    "instructions",  "consent", "guardian_consent", "epilepsy_notice", "practice", "trials", "rest",
    "questionnaire", NULL};

// The study as it is being checked.
typedef struct {
    study_t *study;
    const content_t *content;
    arena_t *arena;
    fault_t *fault;
} review_t;

const char *study_part_name(study_part_t part) {
    static const char *const names[STUDY_PART_COUNT] = {"before", "main", "after"};
    return names[part];
}

static bool is_plain_name(const char *name, const char *characters) {
    return name[0] && strlen(name) <= 64 && !name[strspn(name, characters)];
}

bool study_id_is_sound(const char *id) {
    return is_plain_name(id, "abcdefghijklmnopqrstuvwxyz0123456789-_");
}

const char *study_path(const study_t *study, const char *name, arena_t *arena) {
    return path_beside(name, study->content.source.name, arena);
}

const questionnaire_t *study_questionnaire(const study_t *study, const char *id) {
    for (int i = 0; i < study->questionnaires.count; i++)
        if (word_equal(study->questionnaires.items[i].id, id))
            return &study->questionnaires.items[i];
    return questionnaire_standard(id);
}

measure_t study_measure(const study_t *study, const char *key) {
    for (int i = 0; i < study->measures.count; i++)
        if (strcmp(study->measures.items[i].key, key) == 0)
            return study->measures.items[i];
    return (measure_t){0};
}

// Leaves the game's name as the game spells it.
static bool check_game(const review_t *review, setup_t *setup) {
    const char *names[GAME_COUNT + 1] = {0};
    for (int i = 0; i < GAME_COUNT; i++)
        names[i] = games[i]->name;
    if (!setup->game[0])
        return true;
    int place = content_choose(review->content, &setup->game, names, review->fault);
    setup->game = place < 0 ? "" : names[place];
    return place >= 0;
}

static bool check_conditions(const review_t *review, const condition_list_t *list) {
    if (list->count == 1)
        return content_fault(review->content, list, review->fault,
                             _("one has nothing to be compared with: give two or more, or none"));
    for (condition_t *one = list->items; one < list->items + list->count; one++) {
        one->title = one->title[0] ? one->title : one->id;
        if (!check_game(review, &one->setup))
            return false;
    }
    return true;
}

static bool find_kind(const review_t *review, clause_t *clause) {
    const bool given[] = {clause->instructions[0],
                          clause->consent[0],
                          clause->guardian_consent[0],
                          clause->epilepsy_notice,
                          clause->practice,
                          clause->trials,
                          clause->rest,
                          clause->questionnaire[0]};
    int kind = -1;
    for (int i = 0; i < COUNT_OF(given); i++) {
        if (given[i] && kind >= 0)
            return content_fault(review->content, clause, review->fault,
                                 _("\"%s\" and \"%s\" are two steps: put \"- \" before each"),
                                 step_kind_names[kind], step_kind_names[i]);
        kind = given[i] ? i : kind;
    }
    clause->kind = (step_kind_t)kind;
    return kind >= 0 || content_fault(review->content, clause, review->fault,
                                      _("this step does nothing; it needs one of %s"),
                                      word_list(step_kind_names).text);
}

static bool is_empty(const setup_t *setup) {
    return !setup->game[0] && !setup->level[0] && !setup->settings.count && !setup->options.count &&
           !setup->stressors[0] && !setup->neutral && !setup->seconds && setup->seed < 0 &&
           !setup->fms_each_minute;
}

static bool check_questionnaire(const review_t *review, const clause_t *clause) {
    const study_t *study = review->study;
    const char **names = ARENA_NEW(review->arena, const char *, study->questionnaires.count + 8);
    int count = 0;
    for (; questionnaire_names[count]; count++)
        names[count] = questionnaire_names[count];
    for (int i = 0; i < study->questionnaires.count; i++)
        names[count++] = study->questionnaires.items[i].id;
    return content_choose(review->content, &clause->questionnaire, names, review->fault) >= 0;
}

static bool check_clause(const review_t *review, clause_t *clause) {
    if (!find_kind(review, clause) || !check_game(review, &clause->setup))
        return false;
    if (!step_is_play(clause->kind) && !is_empty(&clause->setup))
        return content_fault(review->content, clause, review->fault,
                             _("only \"trials\" and \"practice\" take a game's keys, and this step "
                               "is \"%s\""),
                             step_kind_names[clause->kind]);
    for (const int *at = clause->visits.items; at < clause->visits.items + clause->visits.count;
         at++)
        if (*at > review->study->visits)
            return content_fault(review->content, at, review->fault,
                                 _("there is no visit %d, as the study's \"visits\" is %d"), *at,
                                 review->study->visits);
    return clause->kind != STEP_QUESTIONNAIRE || check_questionnaire(review, clause);
}

// Someone who declines must have left nothing.
static bool check_steps(const review_t *review) {
    const study_t *study = review->study;
    bool collected = false;
    int64_t steps = 0;
    for (study_part_t part = 0; part < STUDY_PART_COUNT; part++)
        for (int i = 0; i < study->parts[part].count; i++) {
            clause_t *clause = &study->parts[part].items[i];
            if (!check_clause(review, clause))
                return false;
            bool consent = clause->kind == STEP_CONSENT || clause->kind == STEP_GUARDIAN_CONSENT;
            if (consent && (collected || part != PART_BEFORE))
                return content_fault(review->content, clause, review->fault,
                                     _("consent belongs under \"before\", ahead of any trial or "
                                       "questionnaire"));
            collected |= step_is_play(clause->kind) || clause->kind == STEP_QUESTIONNAIRE;
            int times = study->rounds * (study->conditions.count ? study->conditions.count : 1);
            steps += (int64_t)(step_is_play(clause->kind) ? clause->practice + clause->trials : 1) *
                     (part == PART_MAIN ? times : 1);
        }
    return steps <= STUDY_STEP_LIMIT ||
           content_fault(review->content, &study->parts[PART_MAIN], review->fault,
                         _("a visit would have %lld steps, and the limit is %d"), (long long)steps,
                         STUDY_STEP_LIMIT);
}

static bool check_setups(const review_t *review, setup_list_t setups) {
    const content_t *content = review->content;
    for (const study_setup_t *one = setups.items; one < setups.items + setups.count; one++) {
        if (!one->setup.game[0])
            return content_fault(content, one->clause, review->fault,
                                 _("nothing says which game this is: give \"game\" here, in each "
                                   "condition, or at the top"));
        if (one->setup.neutral && !one->setup.stressors[0])
            return content_fault(content, one->clause, review->fault,
                                 _("these trials are \"neutral\", but have no \"stressors\" to be "
                                   "the twin of"));
    }
    return true;
}

static void add_measure(study_t *study, measure_t measure) {
    if (!study_measure(study, measure.key).key)
        study->measures.items[study->measures.count++] = measure;
}

static void add_scores(study_t *study, const questionnaire_t *questionnaire) {
    for (int i = 0; i < questionnaire->subscales.count; i++) {
        const subscale_t *subscale = &questionnaire->subscales.items[i];
        add_measure(study, (measure_t){subscale->key, subscale->label, "", 2});
    }
    for (int i = 0; i < questionnaire->items.count; i++) {
        const item_t *item = &questionnaire->items.items[i];
        add_measure(study,
                    (measure_t){item->id, item->label ? item->label : item->question, "", 1});
    }
}

static void add_trial_measures(study_t *study, setup_list_t setups) {
    bool rated = false;
    for (int i = 0; i < setups.count; i++) {
        const game_t *game = game_find(setups.items[i].setup.game);
        for (int m = 0; m < game->measure_count; m++)
            add_measure(study, game->measures[m]);
        rated |= setups.items[i].setup.fms_each_minute;
    }
    for (int i = 0; setups.count > 0 && i < KINEMATIC_COUNT; i++)
        add_measure(study, kinematic_measures[i]);
    if (rated) {
        add_measure(study, (measure_t){"fms_mean", N_("Mean sickness (FMS)"), "", 1});
        add_measure(study, (measure_t){"fms_peak", N_("Peak sickness (FMS)"), "", 1});
    }
}

// An item's id heads a column, beside the measures.
static bool check_own(const review_t *review, questionnaire_t *own) {
    if (questionnaire_standard(own->id))
        return content_fault(review->content, &own->id, review->fault,
                             _("a standard questionnaire has this id; choose another"));
    for (const item_t *item = own->items.items; item < own->items.items + own->items.count; item++)
        if (!is_plain_name(item->id, "abcdefghijklmnopqrstuvwxyz0123456789_") ||
            study_measure(review->study, item->id).key || strncmp(item->id, "fms", 3) == 0)
            return content_fault(review->content, &item->id, review->fault,
                                 _("an item's id is small letters, digits and _, and is not the "
                                   "name of a measure or a standard score"));
    return questionnaire_complete(own, review->content, review->fault);
}

static void add_asked(study_t *study, bool standard) {
    for (study_part_t part = 0; part < STUDY_PART_COUNT; part++)
        for (int i = 0; i < study->parts[part].count; i++) {
            const char *id = study->parts[part].items[i].questionnaire;
            if (id[0] && standard == (questionnaire_standard(id) != NULL))
                add_scores(study, study_questionnaire(study, id));
        }
}

static bool list_measures(const review_t *review, setup_list_t setups) {
    study_t *study = review->study;
    int most = GAME_COUNT * MEASURE_LIMIT + KINEMATIC_COUNT +
               (study->questionnaires.count + 1) * ITEM_LIMIT;
    study->measures.items = ARENA_NEW(review->arena, measure_t, most);
    add_trial_measures(study, setups);
    add_asked(study, true);
    for (int i = 0; i < study->questionnaires.count; i++)
        if (!check_own(review, &study->questionnaires.items[i]))
            return false;
    add_asked(study, false);
    return study->measures.count > 0 ||
           content_fault(review->content, &study->parts[PART_MAIN], review->fault,
                         _("the study collects nothing; it needs trials or a questionnaire"));
}

static bool check_outcomes(const review_t *review, setup_list_t setups) {
    study_t *study = review->study;
    const char **keys = ARENA_NEW(review->arena, const char *, study->measures.count + 1);
    for (int i = 0; i < study->measures.count; i++)
        keys[i] = study->measures.items[i].key;
    for (int i = 0; i < study->outcomes.count; i++) {
        int place = content_choose(review->content, &study->outcomes.items[i], keys, review->fault);
        if (place < 0)
            return false;
        study->outcomes.items[i] = keys[place];
    }
    if (study->outcomes.count > 0)
        return true;
    for (int i = setups.count - 1; i >= 0; i--)
        if (setups.items[i].clause->kind == STEP_TRIAL)
            keys[0] = game_find(setups.items[i].setup.game)->measures->key;
    study->outcomes.items = keys;
    study->outcomes.count = 1;
    return true;
}

static bool check(const review_t *review) {
    study_t *study = review->study;
    if (!study_id_is_sound(study->id))
        return content_fault(review->content, &study->id, review->fault,
                             _("the id names a folder, so it is up to 64 small letters, digits, - "
                               "and _, as in my-study"));
    if (!check_game(review, &study->setup) || !check_conditions(review, &study->conditions) ||
        !check_conditions(review, &study->groups) || !check_steps(review))
        return false;
    setup_list_t setups = schedule_setups(study, review->arena);
    return check_setups(review, setups) && list_measures(review, setups) &&
           check_outcomes(review, setups);
}

const study_t *study_parse(source_t source, arena_t *arena, fault_t *fault) {
    content_t content;
    if (!content_parse(&study_schema, source, (settings_t){0}, arena, &content, fault))
        return NULL;
    study_t *study = content.root;
    study->content = content;
    return check(&(review_t){study, &study->content, arena, fault}) ? study : NULL;
}

const study_t *study_load(const char *path, arena_t *arena, fault_t *fault) {
    source_t source;
    return file_read(path, CONTENT_SIZE_LIMIT, arena, &source, fault)
               ? study_parse(source, arena, fault)
               : NULL;
}
