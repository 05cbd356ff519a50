#include "core/yaml_fault.h"

#include "core/memory.h"
#include "core/text.h"

enum { NO_BREAK = 0xa0 };

// Where a problem is best shown: where libyaml gave up, or where the thing it was reading began.
typedef enum { AT_PROBLEM, AT_CONTEXT } blame_t;

static const struct {
    const char *problem; // Part of libyaml's words.
    blame_t blame;
    const char *cause;
} wordings[] = {
    {"tab character", AT_PROBLEM, N_("there is a tab here; indent with spaces instead")},
    {"could not find expected ':'", AT_CONTEXT,
     N_("this should read \"key: value\", with a colon and then a space")},
    {"mapping values are not allowed", AT_PROBLEM,
     N_("this colon is out of place; check the indentation and that the line above reads "
        "\"key: value\", and put quotes around text that holds a colon")},
    {"block sequence entries are not allowed", AT_PROBLEM,
     N_("an item that starts with - needs a line of its own")},
    {"expected ',' or ']'", AT_CONTEXT, N_("this [ lacks its ], or a comma is missing after it")},
    {"expected ',' or '}'", AT_CONTEXT, N_("this { lacks its }, or a comma is missing after it")},
    {"expected key", AT_PROBLEM,
     N_("this does not line up with the keys above it; check the indentation, quotes and "
        "brackets")},
    {"expected '-' indicator", AT_PROBLEM,
     N_("this does not line up with the items above it; check the indentation, quotes and "
        "brackets")},
    {"expected <document start>", AT_PROBLEM,
     N_("this lies outside what came before; check the indentation, quotes and brackets")},
    {"expected node content", AT_PROBLEM,
     N_("a value is missing here; look for a doubled comma or a bracket left open")},
    {"unexpected end of stream", AT_CONTEXT, N_("this quote is never closed")},
    {"unexpected document indicator", AT_CONTEXT, N_("this quote is never closed")},
    {"escape", AT_PROBLEM, N_("inside double quotes, write a backslash as \\\\")},
    {"hexdecimal", AT_PROBLEM, N_("inside double quotes, write a backslash as \\\\")},
    {"cannot start any token", AT_PROBLEM,
     N_("text that starts with this character needs quotes around it")},
    {"alphabetic or numeric", AT_CONTEXT,
     N_("text that starts with this character needs quotes around it")},
    {"unexpected ':'", AT_CONTEXT, N_("this key needs a space and a value after its colon")},
};

// The text with one byte for each character, as libyaml's marks count them, and ? for all that is
// not ASCII, but for a no-break space. The caller frees it.
static char *outline(const char *text, size_t size, yaml_encoding_t encoding) {
    const unsigned char *bytes = (const unsigned char *)text;
    bool wide = encoding == YAML_UTF16LE_ENCODING || encoding == YAML_UTF16BE_ENCODING;
    size_t step = wide ? 2 : 1, low = encoding == YAML_UTF16BE_ENCODING;
    size_t mark = wide ? 2 : size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    char *letters = memory_alloc(size + 1), *next = letters;
    for (size_t at = mark; at + step <= size; at += step) {
        unsigned unit = wide ? bytes[at + low] | (unsigned)bytes[at + 1 - low] << 8 : bytes[at];
        bool continues = wide ? (unit & 0xfc00) == 0xdc00 : (unit & 0xc0) == 0x80;
        bool no_break =
            wide ? unit == NO_BREAK : unit == 0xc2 && at + 1 < size && bytes[at + 1] == NO_BREAK;
        if (!continues)
            *next++ = (char)(no_break ? NO_BREAK : unit > 0 && unit < 0x80 ? unit : '?');
    }
    return letters;
}

static span_t span_at(const char *letters, size_t index) {
    position_t position = {1, 1};
    for (size_t i = 0; i < index && letters[i]; i++) {
        bool ends_line = letters[i] == '\n' || (letters[i] == '\r' && letters[i + 1] != '\n');
        position.line += ends_line;
        position.column = ends_line ? 1 : position.column + 1;
    }
    return (span_t){position, position};
}

static bool encoding_fault(const origin_t *origin, const yaml_parser_t *parser, const char *text) {
    size_t offset = parser->problem_offset;
    // This one is found part of the way through the broken character.
    if (strstr(parser->problem, "trailing UTF-8"))
        while ((unsigned char)text[offset] < 0xc0 || offset == parser->problem_offset)
            offset--;
    char *letters = outline(text, offset, parser->encoding);
    span_t span = span_at(letters, offset);
    free(letters);
    if (!strstr(parser->problem, "control characters"))
        return fault_at(origin, span,
                        _("this character is not UTF-8; save the file again with the encoding "
                          "set to UTF-8"));
    if (parser->problem_value == 0)
        return fault_at(origin, span,
                        _("there is a NUL byte here; save the file again as plain text, with the "
                          "encoding set to UTF-8"));
    return fault_at(origin, span, _("there is an invisible control character (U+%04X) here"),
                    (unsigned)parser->problem_value);
}

// Inside brackets, a colour without quotes turns the closing bracket into a comment too.
static const char *find_bare_colour(const char *letters, size_t from, size_t to) {
    char before = '\n';
    for (const char *at = letters + from; at < letters + to && *at; at++) {
        if (*at == '#' && strchr(":,[", before)) {
            size_t digits = strspn(at + 1, "0123456789abcdefABCDEF");
            if (digits == 6 || digits == 8)
                return at;
        }
        if (*at != ' ')
            before = *at;
    }
    return NULL;
}

bool yaml_space_fault(const origin_t *origin, span_t span) {
    return fault_at(origin, span,
                    _("there is a no-break space here; type ordinary spaces instead"));
}

// The first no-break space before `to` that stands where YAML needs a space, or else `to`.
static size_t find_false_space(const char *letters, size_t to) {
    for (size_t at = 1; at < to; at++)
        if ((unsigned char)letters[at] == NO_BREAK && strchr(":-\n", letters[at - 1]))
            return at;
    return to;
}

// As in "text: {score} points".
static bool follows_braces(const char *letters, size_t at) {
    while (at > 0 && letters[at - 1] == ' ')
        at--;
    return at > 0 && letters[at - 1] == '}';
}

static bool syntax_fault(const origin_t *origin, const yaml_parser_t *parser, const char *letters,
                         size_t bracket) {
    size_t length = strlen(letters);
    size_t problem = parser->problem_mark.index < length ? parser->problem_mark.index : length;
    size_t context = parser->context ? parser->context_mark.index : problem;
    const char *colour = bracket < problem ? find_bare_colour(letters, bracket, problem) : NULL;
    if (colour)
        return fault_at(origin, span_at(letters, (size_t)(colour - letters)),
                        _("a # starts a comment, so put quotes around a colour: \"%.*s\""),
                        (int)strspn(colour, "#0123456789abcdefABCDEF"), colour);
    size_t space = find_false_space(letters, problem);
    if (space < problem)
        return yaml_space_fault(origin, span_at(letters, space));
    if (strncmp(letters + problem, "```", 3) == 0)
        return fault_at(
            origin, span_at(letters, problem),
            _("the lines that start with ``` are not part of the content; remove them"));
    if (strstr(parser->problem, "expected key") && follows_braces(letters, problem))
        return fault_at(origin, span_at(letters, problem),
                        _("text that starts with { needs quotes around it"));
    const char *words = letters[problem] == '\t' ? "tab character" : parser->problem;
    for (int i = 0; i < COUNT_OF(wordings); i++)
        if (strstr(words, wordings[i].problem))
            return fault_at(origin,
                            span_at(letters, wordings[i].blame == AT_CONTEXT ? context : problem),
                            "%s", _(wordings[i].cause));
    return fault_at(origin, span_at(letters, problem),
                    _("this cannot be read as YAML (%s); if it is text, put quotes around it"),
                    parser->problem);
}

bool yaml_fault(const origin_t *origin, const yaml_parser_t *parser, const char *text, size_t size,
                size_t bracket) {
    if (!parser->problem)
        return fault_at(origin, SPAN_FIRST, _("there is not enough memory to read this"));
    if (parser->error == YAML_READER_ERROR)
        return encoding_fault(origin, parser, text);
    char *letters = outline(text, size, parser->encoding);
    syntax_fault(origin, parser, letters, bracket);
    free(letters);
    return false;
}
