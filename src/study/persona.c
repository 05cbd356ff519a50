#include "study/persona.h"

#include "core/number.h"
#include "core/text.h"
#include "core/words.h"

#include <string.h>

#define USUAL_ANSWER 0.35 // These are shares of a question's scale.
#define ANSWER_NOISE 0.12

static const char *const trait_names[] = {"delay",      "aim_noise", "timing_noise",
                                          "turn_speed", "answers",   NULL};

// All that an effect can be planted in, ending with NULL.
static const char **list_places(const study_t *study, arena_t *arena) {
    const char **names = ARENA_NEW(
        arena, const char *, study->conditions.count + study->groups.count + STUDY_PART_COUNT + 2);
    int count = 0;
    for (int i = 0; i < study->conditions.count; i++)
        names[count++] = study->conditions.items[i].id;
    for (int i = 0; i < study->groups.count; i++)
        names[count++] = study->groups.items[i].id;
    for (study_part_t part = PART_BEFORE; part <= PART_AFTER; part++)
        names[count++] = study_part_name(part);
    names[count] = "visit";
    return names;
}

static bool find_word(const char *word, const char *const *words, int *out, fault_t *fault) {
    *out = word_find(word, words);
    return *out >= 0 || fault_set(fault, _("an effect cannot have %s; %s"), word_quote(word).text,
                                  word_advice(word, words).text);
}

bool planted_read(const char *text, const study_t *study, arena_t *arena, planted_t *out,
                  fault_t *fault) {
    char *where = arena_format(arena, "%s", text);
    char *trait = strrchr(where, ':'), *amount = trait ? strchr(trait, '=') : NULL;
    if (!amount || !number_is_decimal(amount + 1) || fabs(number_double(amount + 1)) > 1e6)
        return fault_set(fault, _("write an effect as in stress:delay=0.05, not %s"),
                         word_quote(text).text);
    *trait++ = *amount++ = '\0';
    const char **places = list_places(study, arena);
    int place, which;
    if (!find_word(where, places, &place, fault) || !find_word(trait, trait_names, &which, fault))
        return false;
    *out = (planted_t){places[place], (trait_t)which, number_double(amount)};
    return true;
}

persona_t persona_make(const population_t *population, int position) {
    random_t seeder = {population->seed};
    persona_t persona = {population, .random = {random_next(&seeder) + (uint64_t)position}};
    persona.random.state = random_next(&persona.random);
    for (int i = 0; i < TRAIT_COUNT; i++)
        persona.factors[i] = exp(population->spread * random_normal(&persona.random));
    return persona;
}

static int times_planted(const persona_t *persona, const step_t *step, const char *where) {
    if (strcmp(where, step->condition) == 0 || strcmp(where, persona->group) == 0 ||
        strcmp(where, study_part_name(step->part)) == 0)
        return 1;
    return strcmp(where, "visit") == 0 ? persona->visit - 1 : 0;
}

static double trait_at(const persona_t *persona, const step_t *step, trait_t trait, double usual) {
    double value = usual * persona->factors[trait];
    for (int i = 0; i < persona->population->effects.count; i++) {
        planted_t effect = persona->population->effects.items[i];
        if (effect.trait == trait)
            value += effect.amount * times_planted(persona, step, effect.where);
    }
    return value;
}

settings_t persona_settings(const persona_t *persona, const step_t *step, skill_t usual,
                            arena_t *arena) {
    const float values[] = {usual.delay, usual.aim_noise, usual.timing_noise, usual.turn_speed};
    const char **settings = ARENA_NEW(arena, const char *, COUNT_OF(values));
    for (trait_t trait = TRAIT_DELAY; trait <= TRAIT_TURN_SPEED; trait++) {
        const field_t *field = &skill_schema.fields[trait];
        char number[32];
        number_format(
            number, sizeof number, "%.6g",
            fmin(fmax(trait_at(persona, step, trait, values[trait]), field->min), field->max));
        settings[trait] = arena_format(arena, "autopilot.%s=%s", trait_names[trait], number);
    }
    return (settings_t){settings, COUNT_OF(values)};
}

int persona_answer(persona_t *persona, const step_t *step, const item_t *item) {
    double share = trait_at(persona, step, TRAIT_ANSWERS, USUAL_ANSWER) +
                   ANSWER_NOISE * random_normal(&persona->random);
    return item->min +
           item->step * (int)lround(fmin(fmax(share, 0), 1) * (item_answer_count(item) - 1));
}
