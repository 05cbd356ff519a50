#include "study/questionnaire.h"

#include "core/text.h"
#include "sim/game.h"

#include <math.h>
#include <string.h>

double datum_find(datum_list_t list, const char *key) {
    for (int i = 0; i < list.count; i++)
        if (strcmp(list.items[i].key, key) == 0)
            return list.items[i].value;
    return NAN;
}

static const field_t item_fields[] = {
    {FIELD(item_t, id, ID), .required = true, .help = "Its name in results, and as an outcome."},
    {FIELD(item_t, question, TEXT), .required = true, .help = "What is asked."},
    {FIELD(item_t, min, INT), .fallback = "1", .min = -1000, .max = 1000,
     .help = "The lowest answer."},
    {FIELD(item_t, max, INT), .fallback = "5", .min = -1000, .max = 1000,
     .help = "The highest. There are 21 answers at most."},
    {FIELD(item_t, step, INT), .fallback = "1", .min = 1, .max = 1000,
     .help = "From one answer to the next."},
    {FIELD(item_t, low, TEXT), .help = "What the lowest answer means."},
    {FIELD(item_t, high, TEXT), .help = "What the highest means."},
    {FIELD(item_t, choices, LIST), .schema = &line_schema, .max = ANSWER_LIMIT,
     .help = "Words for every answer, which are numbered from `min`."},
    {FIELD(item_t, smiley, BOOL), .help = "It is answered with five faces, from 1 to 5."},
};

static const schema_t item_schema = {SCHEMA("item", item_t, item_fields), .help = "A question."};

static const field_t questionnaire_fields[] = {
    {FIELD(questionnaire_t, id, ID), .required = true, .help = "Its name in a step."},
    {FIELD(questionnaire_t, title, TEXT), .fallback = "Questions", .help = "For participants."},
    {FIELD(questionnaire_t, items, LIST), .required = true, .schema = &item_schema, .min = 1,
     .max = ITEM_LIMIT, .help = "In the order that they are asked."},
};

const schema_t questionnaire_schema = {
    SCHEMA("questionnaire", questionnaire_t, questionnaire_fields),
    .help = "A researcher's own questions."};

#define WHOLE(array) \
    { array, COUNT_OF(array) }

// Kennedy, Lane, Berbaum and Lilienthal's Simulator Sickness Questionnaire.
static const char *severities[] = {N_("None"), N_("Slight"), N_("Moderate"), N_("Severe")};

#define SYMPTOM(number, words) \
    { "ssq_" #number, words, 0, 3, 1, false, "", "", WHOLE(severities) }

static item_t ssq_items[] = {
    SYMPTOM(1, N_("How much general discomfort do you feel right now?")),
    SYMPTOM(2, N_("How much fatigue do you feel right now?")),
    SYMPTOM(3, N_("How much of a headache do you have right now?")),
    SYMPTOM(4, N_("How much eye strain do you feel right now?")),
    SYMPTOM(5, N_("How much difficulty focusing your eyes do you have right now?")),
    SYMPTOM(6, N_("How much increased salivation do you have right now?")),
    SYMPTOM(7, N_("How much are you sweating right now?")),
    SYMPTOM(8, N_("How much nausea do you feel right now?")),
    SYMPTOM(9, N_("How much difficulty concentrating do you have right now?")),
    SYMPTOM(10, N_("How much fullness, or pressure, do you feel in your head right now?")),
    SYMPTOM(11, N_("How blurred is your vision right now?")),
    SYMPTOM(12, N_("How dizzy are you right now, with your eyes open?")),
    SYMPTOM(13, N_("How dizzy are you right now, with your eyes closed?")),
    SYMPTOM(14, N_("How much vertigo, a loss of the sense of upright, do you feel right now?")),
    SYMPTOM(15, N_("How aware are you of your stomach right now?")),
    SYMPTOM(16, N_("How much are you burping right now?")),
};

#define NAUSEA 1, 6, 7, 8, 9, 15, 16
#define OCULOMOTOR 1, 2, 3, 4, 5, 9, 11
#define DISORIENTATION 5, 8, 10, 11, 12, 13, 14

static const subscale_t ssq_subscales[] = {
    {"ssq_nausea", N_("SSQ nausea"), 9.54, (const int[]){NAUSEA, 0}},
    {"ssq_oculomotor", N_("SSQ oculomotor"), 7.58, (const int[]){OCULOMOTOR, 0}},
    {"ssq_disorientation", N_("SSQ disorientation"), 13.92, (const int[]){DISORIENTATION, 0}},
    {"ssq_total", N_("SSQ total"), 3.74, (const int[]){NAUSEA, OCULOMOTOR, DISORIENTATION, 0}},
};

// Keshavarz and Hecht's Fast Motion Sickness scale.
static item_t fms_items[] = {
    {"fms", N_("How sick do you feel right now? Count only nausea, discomfort and your stomach."),
     0, 20, 1, false, N_("No sickness at all"), N_("Frank sickness"),
     .label = N_("Sickness (FMS)")},
};

// Hart and Staveland's NASA Task Load Index, without its weighting.
#define LOAD(name, words) \
    { "tlx_" name, words, 0, 100, 5, false, N_("Very low"), N_("Very high") }

static item_t tlx_items[] = {
    LOAD("mental", N_("How mentally demanding was the task?")),
    LOAD("physical", N_("How physically demanding was the task?")),
    LOAD("temporal", N_("How hurried or rushed was the pace of the task?")),
    {"tlx_performance", N_("How successful were you in doing what you were asked to do?"), 0, 100,
     5, false, N_("Perfect"), N_("Failure")},
    LOAD("effort", N_("How hard did you have to work to do as well as you did?")),
    LOAD("frustration", N_("How insecure, discouraged, irritated, stressed and annoyed were you?")),
};

static const subscale_t tlx_subscales[] = {
    {"tlx", N_("Raw NASA-TLX"), 1.0 / 6, (const int[]){1, 2, 3, 4, 5, 6, 0}},
};

static item_t smiley_items[] = {
    {"smiley", N_("How much did you like that?"), 1, SMILEY_COUNT, 1, true, "", "",
     .label = N_("Liking (smiley scale)")},
};

const char *const questionnaire_names[] = {"ssq", "fms", "tlx", "smiley", NULL};

const questionnaire_t *questionnaire_standard(const char *id) {
    static const questionnaire_t standards[] = {
        {"ssq", N_("How you feel"), WHOLE(ssq_items), WHOLE(ssq_subscales)},
        {"fms", N_("How you feel"), WHOLE(fms_items)},
        {"tlx", N_("How hard it was"), WHOLE(tlx_items), WHOLE(tlx_subscales)},
        {"smiley", N_("Pick a face"), WHOLE(smiley_items)},
    };
    int place = word_find(id, questionnaire_names);
    return place < 0 ? NULL : &standards[place];
}

datum_list_t questionnaire_score(const questionnaire_t *questionnaire, datum_list_t answers,
                                 arena_t *arena) {
    datum_list_t scores = {ARENA_NEW(arena, datum_t, questionnaire->subscales.count)};
    for (int i = 0; i < questionnaire->subscales.count; i++) {
        const subscale_t *subscale = &questionnaire->subscales.items[i];
        double sum = 0;
        for (const int *item = subscale->items; *item; item++)
            sum += datum_find(answers, questionnaire->items.items[*item - 1].id);
        if (!isnan(sum))
            scores.items[scores.count++] = (datum_t){subscale->key, sum * subscale->weight};
    }
    return scores;
}

bool questionnaire_complete(questionnaire_t *own, const content_t *content, fault_t *fault) {
    for (item_t *item = own->items.items; item < own->items.items + own->items.count; item++) {
        if (item->smiley && item->choices.count > 0 && item->choices.count != SMILEY_COUNT)
            return content_fault(content, &item->choices, fault,
                                 _("there are five faces, so give five choices or none"));
        if (item->choices.count == 1)
            return content_fault(content, &item->choices, fault, _("give two choices or more"));
        int count = item->smiley ? SMILEY_COUNT : item->choices.count;
        if (count > 0)
            item->max = item->min + (count - 1) * item->step;
        if (item->max <= item->min || (item->max - item->min) % item->step != 0)
            return content_fault(content, &item->max, fault,
                                 _("\"max\" should be one or more steps of %d above \"min\", %d"),
                                 item->step, item->min);
        if (item_answer_count(item) > ANSWER_LIMIT)
            return content_fault(content, &item->max, fault,
                                 _("this gives %d answers, and the limit is %d: raise \"step\""),
                                 item_answer_count(item), ANSWER_LIMIT);
    }
    return true;
}
