// The reference page for authors, made from the same schemas that load their files.
#pragma once
#include "core/schema.h"

#include <stdio.h>

// Writes Markdown: a second-level heading and a table of keys for the kind, then a third-level one
// for each schema inside it. Each section ends with an empty line.
void schema_describe(const schema_t *schema, FILE *out);
