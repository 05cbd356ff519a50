#include "core/content_value.h"

#include "core/maths.h"
#include "core/number.h"
#include "core/text.h"
#include "core/yaml_fault.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool value_mismatch(const origin_t *origin, const char *key, const node_t *node,
                    const char *wanted) {
    if (node->kind == NODE_EMPTY)
        return fault_at(origin, node->span, _("\"%s\" has no value; it should be %s"), key, wanted);
    if (node->kind == NODE_TEXT && strstr(node->text, NO_BREAK_SPACE))
        return yaml_space_fault(origin, node->span);
    phrase_t text = word_quote(node->kind == NODE_TEXT ? node->text : "");
    const char *found = node->kind == NODE_LIST  ? _("a list")
                        : node->kind == NODE_MAP ? _("a group of keys")
                                                 : text.text;
    return fault_at(origin, node->span, _("\"%s\" should be %s, not %s"), key, wanted, found);
}

bool value_comma_fault(const origin_t *origin, span_t span, const char *whole,
                       const char *fraction) {
    // 1,500 is one and a half to some, and fifteen hundred to others.
    if (strlen(fraction) == 3)
        return fault_at(origin, span, _("a number takes no comma; write %.20s.%s or %.20s%s"),
                        whole, fraction, whole, fraction);
    return fault_at(origin, span, _("write decimals with a point, not a comma: %.20s.%.20s"), whole,
                    fraction);
}

static bool is_digits(const char *text) {
    return text[0] && !text[strspn(text, "0123456789")];
}

static bool is_whole(const char *text) {
    return is_digits(text + (text[0] == '-' || text[0] == '+'));
}

bool value_is_split(const node_t *whole, const node_t *fraction) {
    position_t end = whole->span.end, start = fraction->span.start;
    return whole->kind == NODE_TEXT && fraction->kind == NODE_TEXT && end.line == start.line &&
           end.column + 1 == start.column && is_whole(whole->text) && is_digits(fraction->text);
}

static bool check_number(const origin_t *origin, const field_t *field, const node_t *node) {
    const char *text = node->kind == NODE_TEXT ? node->text : "";
    if (number_is_decimal(text))
        return true;
    phrase_t part;
    int before = (int)strcspn(text, ",");
    snprintf(part.text, sizeof part.text, "%.*s", before, text);
    if (text[before] && is_whole(part.text) && is_digits(text + before + 1))
        return value_comma_fault(origin, node->span, part.text, text + before + 1);
    const char *wanted = field->type == FIELD_INT ? _("a whole number") : _("a number");
    if (!field->unit)
        return value_mismatch(origin, field->key, node, wanted);
    snprintf(part.text, sizeof part.text, _("%s (in %s, with no unit written)"), wanted,
             field->unit);
    return value_mismatch(origin, field->key, node, part.text);
}

static bool range_fault(const origin_t *origin, const field_t *field, const node_t *node) {
    if (!field_has_range(field))
        return fault_at(origin, node->span, _("\"%s\" is too large: %.60s"), field->key,
                        node->text);
    return fault_at(origin, node->span, _("\"%s\" should be from %s, not %.60s"), field->key,
                    field_range(field).text, node->text);
}

static bool read_float(const origin_t *origin, const field_t *field, const node_t *node,
                       float *out) {
    if (!check_number(origin, field, node))
        return false;
    *out = number_float(node->text);
    // The bounds are rounded as the value was, so that one written in a file is within the range.
    bool within =
        !field_has_range(field) || (*out >= (float)field->min && *out <= (float)field->max);
    return (within && isfinite(*out)) || range_fault(origin, field, node);
}

static bool read_int(const origin_t *origin, const field_t *field, const node_t *node, int *out) {
    if (!check_number(origin, field, node))
        return false;
    double value = number_double(node->text);
    if (value != floor(value))
        return value_mismatch(origin, field->key, node, _("a whole number"));
    bool within = !field_has_range(field) || (value >= field->min && value <= field->max);
    if (!within || value < INT_MIN || value > INT_MAX)
        return range_fault(origin, field, node);
    *out = (int)value;
    return true;
}

static bool read_bool(const origin_t *origin, const field_t *field, const node_t *node, bool *out) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", NULL};
    int place = node->kind == NODE_TEXT ? word_find(node->text, words) : -1;
    *out = place % 2 == 1;
    return place >= 0 || value_mismatch(origin, field->key, node, _("true or false"));
}

static bool read_choice(const origin_t *origin, const field_t *field, const node_t *node,
                        int *out) {
    if (node->kind != NODE_TEXT) {
        phrase_t wanted;
        snprintf(wanted.text, sizeof wanted.text, _("one of %s"), word_list(field->choices).text);
        return value_mismatch(origin, field->key, node, wanted.text);
    }
    *out = word_find(node->text, field->choices);
    return *out >= 0 ||
           fault_at(origin, node->span, _("\"%s\" cannot be %s; %s"), field->key,
                    word_quote(node->text).text, word_advice(node->text, field->choices).text);
}

bool value_check_commas(const origin_t *origin, const node_t *list) {
    const node_t *first = NULL;
    for (int i = 1; !first && i < list->count; i++)
        if (value_is_split(&list->children[i - 1], &list->children[i]))
            first = &list->children[i - 1];
    bool spaced = false;
    for (int i = 1; first && i < list->count; i++) {
        position_t end = list->children[i - 1].span.end, start = list->children[i].span.start;
        spaced |= start.line == end.line && start.column > end.column + 1;
    }
    return !spaced ||
           fault_at(origin, first->span,
                    _("write %.20s.%.20s for one number, or put a space after the comma for two"),
                    first[0].text, first[1].text);
}

static bool read_vector(const origin_t *origin, const field_t *field, const node_t *node,
                        vec3_t *out) {
    if (node->kind != NODE_LIST)
        return value_mismatch(origin, field->key, node, _("three numbers, as in [1, 2.5, -3]"));
    if (node->count > 3 && !value_check_commas(origin, node))
        return false;
    if (node->count != 3)
        return fault_at(origin, node->span,
                        _("\"%s\" should have three numbers, as in [1, 2.5, -3], but has %d"),
                        field->key, node->count);
    return read_float(origin, field, &node->children[0], &out->x) &&
           read_float(origin, field, &node->children[1], &out->y) &&
           read_float(origin, field, &node->children[2], &out->z);
}

static bool read_colour(const origin_t *origin, const field_t *field, const node_t *node,
                        colour_t *out) {
    if (node->kind == NODE_EMPTY)
        return fault_at(origin, node->span,
                        _("\"%s\" has no value; a # starts a comment, so put quotes around a "
                          "colour: \"#rrggbb\""),
                        field->key);
    const char *text = node->kind == NODE_TEXT ? node->text : "";
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || text[digits + 1])
        return value_mismatch(origin, field->key, node,
                              _("a colour, written \"#rrggbb\" or \"#rrggbbaa\""));
    uint32_t bits = (uint32_t)strtoul(text + 1, NULL, 16);
    if (digits == 6)
        bits = bits << 8 | 0xff;
    *out = (colour_t){(float)(bits >> 24) / 255, (float)(bits >> 16 & 0xff) / 255,
                      (float)(bits >> 8 & 0xff) / 255, (float)(bits & 0xff) / 255};
    return true;
}

static bool read_text(const origin_t *origin, const field_t *field, const node_t *node,
                      arena_t *arena, const char **out) {
    if (!node_is_scalar(node))
        return value_mismatch(origin, field->key, node,
                              _("text (in quotes if it holds a colon or brackets)"));
    if (node->kind == NODE_EMPTY && field->required)
        return value_mismatch(origin, field->key, node, _("text"));
    *out = arena_copy(arena, node->text, strlen(node->text) + 1);
    return true;
}

bool value_read(const origin_t *origin, const field_t *field, const node_t *node, arena_t *arena,
                void *out) {
    switch (field->type) {
    case FIELD_BOOL:
        return read_bool(origin, field, node, out);
    case FIELD_INT:
        return read_int(origin, field, node, out);
    case FIELD_FLOAT:
        return read_float(origin, field, node, out);
    case FIELD_CHOICE:
        return read_choice(origin, field, node, out);
    case FIELD_VEC3:
        return read_vector(origin, field, node, out);
    case FIELD_COLOUR:
        return read_colour(origin, field, node, out);
    default:
        assert(field->type == FIELD_TEXT || field->type == FIELD_ID);
        return read_text(origin, field, node, arena, out);
    }
}
