// Puts libyaml's complaints into words for someone who has never heard of YAML.
#pragma once
#include "core/span.h"

#include <yaml.h>

// For a parser that has failed on `text`, inside brackets that opened at the character numbered
// `bracket`, or SIZE_MAX. Always returns false.
bool yaml_fault(const origin_t *origin, const yaml_parser_t *parser, const char *text, size_t size,
                size_t bracket);
// For a no-break space, which YAML takes for a letter. Always returns false.
bool yaml_space_fault(const origin_t *origin, span_t span);

static inline position_t yaml_position(yaml_mark_t mark) {
    return (position_t){(int)mark.line + 1, (int)mark.column + 1};
}
