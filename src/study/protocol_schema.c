#include "study/protocol.h"

// clang-format off
#define SETUP_FIELDS \
    {FIELD(setup_t, game, TEXT), .help = "The game that is played."}, \
    {FIELD(setup_t, level, TEXT), \
     .help = "A level's name, or its file, from this one's folder. Without it, the first."}, \
    {FIELD(setup_t, settings, LIST), .schema = &line_schema, .max = 100, \
     .help = "Changes to the game's tuning, each KEY=VALUE."}, \
    {FIELD(setup_t, options, LIST), .schema = &line_schema, .max = 100, \
     .help = "A player's options that are fixed, each KEY=VALUE."}, \
    {FIELD(setup_t, stressors, TEXT), .help = "A file of stressors."}, \
    {FIELD(setup_t, neutral, BOOL), .help = "Each stressor gives way to its neutral twin."}, \
    {FIELD(setup_t, seconds, INT), .min = 1, .max = (double)TICK_LIMIT / TICK_RATE, .unit = "s", \
     .help = "A trial's time limit."}, \
    {FIELD(setup_t, seed, INT), .fallback = "-1", .max = 999999999, \
     .help = "One seed for every trial. At -1, each has its own, by roster position."}, \
    {FIELD(setup_t, fms_each_minute, BOOL), .help = "Play stops each minute for an FMS rating."}
// clang-format on

static const field_t condition_fields[] = {
    {FIELD(condition_t, id, ID), .required = true, .help = "Its name in results."},
    {FIELD(condition_t, title, TEXT), .help = "For reports. Participants never see it."},
    SETUP_FIELDS,
};

static const schema_t condition_schema = {SCHEMA("condition", condition_t, condition_fields),
                                          .help = "What a condition or a group changes."};

static const field_t visit_fields[] = {
    {.type = FIELD_INT, .min = 1, .max = STUDY_VISIT_LIMIT, .help = "Its number."}};

static const schema_t visit_schema = {SCHEMA("visit", int, visit_fields), .help = "A visit."};

static const field_t clause_fields[] = {
    {FIELD(clause_t, instructions, TEXT), .help = "Words to read or hear."},
    {FIELD(clause_t, consent, TEXT), .help = "What the participant is asked to agree to."},
    {FIELD(clause_t, guardian_consent, TEXT), .help = "What a parent or guardian is asked."},
    {FIELD(clause_t, epilepsy_notice, BOOL), .help = "A warning about flashes, and a way out."},
    {FIELD(clause_t, practice, INT), .min = 1, .max = 1000,
     .help = "So many trials that do not count."},
    {FIELD(clause_t, trials, INT), .min = 1, .max = 1000, .help = "A block of so many trials."},
    {FIELD(clause_t, rest, INT), .min = 1, .max = 7200, .unit = "s", .help = "A rest."},
    {FIELD(clause_t, questionnaire, TEXT), .help = "ssq, fms, tlx, smiley, or the id of your own."},
    {FIELD(clause_t, title, TEXT), .help = "Its heading, in place of the usual one."},
    {FIELD(clause_t, visits, LIST), .schema = &visit_schema, .max = STUDY_VISIT_LIMIT,
     .help = "The visits at which it is taken, if not all."},
    SETUP_FIELDS,
};

static const schema_t clause_schema = {SCHEMA("step", clause_t, clause_fields),
                                       .help = "One thing to do: it has one of the first eight."};

static const field_t marker_fields[] = {
    {FIELD(study_markers_t, osc, TEXT), .help = "HOST:PORT, to which events go as OSC."},
    {FIELD(study_markers_t, lsl, BOOL), .help = "Events go out as Lab Streaming Layer markers."},
};

static const schema_t marker_schema = {SCHEMA("markers", study_markers_t, marker_fields),
                                       .help = "Where events are sent as they happen."};

static const char *const orders[] = {"latin", "random", "fixed", NULL};

#define PART(name, part)                                                         \
    .key = (name), .type = FIELD_LIST, .offset = offsetof(study_t, parts[part]), \
    .schema = &clause_schema, .max = 200

static const field_t study_fields[] = {
    {FIELD(study_t, id, TEXT), .required = true,
     .help = "Names its data: up to 64 small letters, digits, - and _."},
    {FIELD(study_t, title, TEXT), .required = true, .help = "Participants see it."},
    {FIELD(study_t, roster, TEXT), .help = "A CSV file of IDs, from this one's folder."},
    {FIELD(study_t, visits, INT), .fallback = "1", .min = 1, .max = STUDY_VISIT_LIMIT,
     .help = "How many times each participant comes."},
    {FIELD(study_t, conditions, LIST), .schema = &condition_schema, .max = CONDITION_LIMIT,
     .help = "Within participants: everyone takes each."},
    {FIELD(study_t, groups, LIST), .schema = &condition_schema, .max = CONDITION_LIMIT,
     .help = "Between participants: everyone is in one."},
    {FIELD(study_t, order, CHOICE), .choices = orders, .fallback = "latin",
     .help = "Of the conditions. With `random`, groups are dealt in shuffled sets too."},
    {FIELD(study_t, order_seed, INT), .fallback = "1", .max = 999999999,
     .help = "For random orders, and trials' seeds."},
    {FIELD(study_t, rounds, INT), .fallback = "1", .min = 1, .max = 100,
     .help = "How many times a visit goes through the conditions."},
    {FIELD(study_t, outcomes, LIST), .schema = &line_schema, .max = 100,
     .help = "The measures and scores that are compared. Without it, the game's first measure."},
    {PART("before", PART_BEFORE), .help = "The steps that open a visit."},
    {PART("main", PART_MAIN), .required = true, .min = 1,
     .help = "The steps that are taken under each condition."},
    {PART("after", PART_AFTER), .help = "The steps that close a visit."},
    {FIELD(study_t, questionnaires, LIST), .schema = &questionnaire_schema, .max = 100,
     .help = "Your own."},
    {FIELD(study_t, markers, GROUP), .schema = &marker_schema, .help = "For other equipment."},
    SETUP_FIELDS,
};

const schema_t study_schema = {SCHEMA("study", study_t, study_fields),
                               .help = "A protocol: what each participant in a study does."};
