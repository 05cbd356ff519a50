#include "sim/formula.h"

#include "core/memory.h"
#include "core/number.h"
#include "core/text.h"
#include "core/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DEPTH_LIMIT = 32, LOOSEST = 1, NOT_BINDING = 3, SIGN_BINDING = 6 };

#define VALUE_LIMIT 1e15 // Whole numbers are exact up to here.

typedef enum {
    OP_NUMBER,
    OP_NAME,
    OP_OR,
    OP_AND,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_AT_MOST,
    OP_AT_LEAST,
    OP_LESS,
    OP_MORE,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_MIN,
    OP_MAX,
} op_t;

typedef struct formula_step {
    op_t op;
    double number; // Or the place of a name.
} step_t;

typedef struct {
    const char *sign;
    op_t op;
    int binding;
} operator_t;

// A sign comes before any that it begins with.
static const operator_t operators[] = {
    {"or", OP_OR, 1},      {"and", OP_AND, 2},    {"==", OP_EQUAL, 3},    {"=", OP_EQUAL, 3},
    {"!=", OP_UNEQUAL, 3}, {"<=", OP_AT_MOST, 3}, {">=", OP_AT_LEAST, 3}, {"<", OP_LESS, 3},
    {">", OP_MORE, 3},     {"+", OP_ADD, 4},      {"-", OP_SUBTRACT, 4},  {"*", OP_MULTIPLY, 5},
    {"×", OP_MULTIPLY, 5}, {"/", OP_DIVIDE, 5},   {"%", OP_REMAINDER, 5},
};

typedef struct {
    const char *at;
    const char *const *names;
    fault_t *fault;
    int depth;
    ARRAY_OF(step_t) steps;
} parser_t;

static bool is_in_word(char letter) {
    return letter &&
           strchr("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_", letter);
}

// Its length if it comes next, and is not just the start of a longer word. Else 0.
static size_t next_is(parser_t *parser, const char *token) {
    parser->at += strspn(parser->at, " \t\n");
    size_t length = strlen(token);
    bool found = length > 0 && strncasecmp(parser->at, token, length) == 0;
    return found && !(is_in_word(token[length - 1]) && is_in_word(parser->at[length])) ? length : 0;
}

static bool take(parser_t *parser, const char *token) {
    size_t length = next_is(parser, token);
    parser->at += length;
    return length > 0;
}

static bool lacks(const parser_t *parser, const char *what) {
    if (!parser->at[0])
        return fault_set(parser->fault, _("the formula ends where it needs %s"), what);
    return fault_set(parser->fault, _("the formula needs %s at %s"), what,
                     word_quote(parser->at).text);
}

static bool emit(parser_t *parser, op_t op, double number) {
    ARRAY_PUSH(&parser->steps, (step_t){op, number});
    return true;
}

static bool parse_sum(parser_t *parser, int binding);

static bool parse_closing(parser_t *parser) {
    return parse_sum(parser, LOOSEST) && (take(parser, ")") || lacks(parser, "\")\""));
}

static bool parse_call(parser_t *parser, op_t op) {
    return (take(parser, "(") || lacks(parser, "\"(\"")) && parse_sum(parser, LOOSEST) &&
           (take(parser, ",") || lacks(parser, "\",\"")) && parse_closing(parser) &&
           emit(parser, op, 0);
}

// A name may have a hyphen in it, so the longest that fits is the one.
static bool parse_name(parser_t *parser) {
    int best = -1;
    size_t longest = 0;
    for (int i = 0; parser->names[i]; i++) {
        size_t length = next_is(parser, parser->names[i]);
        best = length > longest ? i : best;
        longest = length > longest ? length : longest;
    }
    parser->at += longest;
    return best >= 0 && emit(parser, OP_NAME, best);
}

static bool parse_number(parser_t *parser) {
    phrase_t word = {0};
    size_t length = 0;
    for (; length + 1 < sizeof word.text &&
           (is_in_word(parser->at[length]) || parser->at[length] == '.');
         length++)
        word.text[length] = parser->at[length];
    if (length == 0)
        return lacks(parser, _("a number or a name"));
    parser->at += length;
    if (number_is_decimal(word.text))
        return emit(parser, OP_NUMBER, number_double(word.text));
    return fault_set(parser->fault, _("%s is neither a number nor a counter; %s"),
                     word_quote(word.text).text, word_advice(word.text, parser->names).text);
}

static bool parse_term(parser_t *parser) {
    if (parse_name(parser))
        return true;
    if (take(parser, "("))
        return parse_closing(parser);
    if (take(parser, "-"))
        return emit(parser, OP_NUMBER, 0) && parse_sum(parser, SIGN_BINDING) &&
               emit(parser, OP_SUBTRACT, 0);
    if (take(parser, "not"))
        return emit(parser, OP_NUMBER, 0) && parse_sum(parser, NOT_BINDING) &&
               emit(parser, OP_EQUAL, 0);
    if (take(parser, "min"))
        return parse_call(parser, OP_MIN);
    return take(parser, "max") ? parse_call(parser, OP_MAX) : parse_number(parser);
}

static const operator_t *take_operator(parser_t *parser, int binding) {
    for (int i = 0; i < COUNT_OF(operators); i++)
        if (operators[i].binding >= binding && take(parser, operators[i].sign))
            return &operators[i];
    return NULL;
}

static bool parse_sum(parser_t *parser, int binding) {
    if (++parser->depth > DEPTH_LIMIT)
        return fault_set(parser->fault, _("the formula is more than %d deep"), DEPTH_LIMIT);
    bool parsed = parse_term(parser);
    for (const operator_t *next; parsed && (next = take_operator(parser, binding));)
        parsed = parse_sum(parser, next->binding + 1) && emit(parser, next->op, 0);
    parser->depth--;
    return parsed;
}

bool formula_compile(const char *text, const char *const *names, arena_t *arena, formula_t *out,
                     fault_t *fault) {
    parser_t parser = {text, names, fault};
    bool parsed =
        parse_sum(&parser, LOOSEST) && (!parser.at[0] || lacks(&parser, _("a sign such as +")));
    if (parsed)
        *out =
            (formula_t){arena_copy(arena, parser.steps.items, sizeof(step_t) * parser.steps.count),
                        parser.steps.count};
    free(parser.steps.items);
    return parsed;
}

static double apply(op_t op, double a, double b) {
    switch (op) {
    case OP_OR:
        return a != 0 || b != 0;
    case OP_AND:
        return a != 0 && b != 0;
    case OP_EQUAL:
        return a == b;
    case OP_UNEQUAL:
        return a != b;
    case OP_AT_MOST:
        return a <= b;
    case OP_AT_LEAST:
        return a >= b;
    case OP_LESS:
        return a < b;
    case OP_MORE:
        return a > b;
    case OP_ADD:
        return a + b;
    case OP_SUBTRACT:
        return a - b;
    case OP_MULTIPLY:
        return a * b;
    case OP_DIVIDE:
        return b != 0 ? a / b : 0;
    case OP_REMAINDER:
        return b != 0 ? a - b * floor(a / b) : 0;
    case OP_MIN:
        return a < b ? a : b;
    default:
        return a > b ? a : b;
    }
}

double formula_run(formula_t formula, const double *values) {
    double stack[DEPTH_LIMIT + 2] = {0};
    int top = 0;
    for (int i = 0; i < formula.count; i++) {
        const step_t *step = &formula.items[i];
        double value = step->op == OP_NUMBER ? step->number
                       : step->op == OP_NAME ? values[(int)step->number]
                                             : apply(step->op, stack[top - 1], stack[top]);
        top += step->op <= OP_NAME ? 1 : -1;
        stack[top] = value > VALUE_LIMIT    ? VALUE_LIMIT
                     : value < -VALUE_LIMIT ? -VALUE_LIMIT
                                            : value;
    }
    return stack[top];
}
