#include "core/reference.h"

#include "core/memory.h"
#include "core/prefab.h"

#include <stdlib.h>

typedef ARRAY_OF(const schema_t *) schemas_t;

// A bar would end the table's cell, and a < would open a tag.
static void write_text(const char *text, FILE *out) {
    for (; text && *text; text++) {
        if (*text == '|' || *text == '<')
            fputc('\\', out);
        fputc(*text == '\n' ? ' ' : *text, out);
    }
}

static void write_type(const field_t *field, FILE *out) {
    static const char *const names[] = {
        [FIELD_BOOL] = "`true` or `false`",
        [FIELD_INT] = "whole number",
        [FIELD_FLOAT] = "number",
        [FIELD_TEXT] = "text",
        [FIELD_CHOICE] = "one of",
        [FIELD_VEC3] = "`[x, y, z]`",
        [FIELD_COLOUR] = "colour",
        [FIELD_ID] = "id",
        [FIELD_REF] = "id in",
        [FIELD_GROUP] = "group:",
        [FIELD_LIST] = "list of",
    };
    fputs(names[field->type], out);
    for (int i = 0; field->type == FIELD_CHOICE && field->choices[i]; i++)
        fprintf(out, "%s `%s`", i ? "," : "", field->choices[i]);
    if (field->type == FIELD_REF)
        fprintf(out, " `%s`", field->target);
    if (field->schema && schema_bare_field(field->schema)) {
        fputc(' ', out);
        write_type(schema_bare_field(field->schema), out);
    } else if (field->schema) {
        fprintf(out, " *%s*", field->schema->name);
    }
}

static void write_default(const field_t *field, FILE *out) {
    static const char *const zeros[FIELD_LIST + 1] = {
        [FIELD_BOOL] = "false", [FIELD_INT] = "0", [FIELD_FLOAT] = "0", [FIELD_VEC3] = "[0, 0, 0]"};
    const char *zero = field->type == FIELD_CHOICE ? field->choices[0] : zeros[field->type];
    const char *value = field->fallback ? field->fallback : zero;
    if (field->required)
        fputs("required", out);
    else if (value)
        fprintf(out, "`%s`", value);
}

static void write_range(const field_t *field, FILE *out) {
    bool bounded = field_has_range(field);
    write_text(bounded ? field_range(field).text : field->unit, out);
    if (field->type != FIELD_LIST)
        return;
    const field_t *bare = schema_bare_field(field->schema);
    fputs(bounded ? " items" : "", out);
    if (bare && (field_has_range(bare) || bare->unit)) {
        fputs(bounded ? ", each " : "each ", out);
        write_range(bare, out);
    }
}

static void write_row(const field_t *field, FILE *out) {
    fprintf(out, "| `%s` | ", field->key);
    write_type(field, out);
    fputs(" | ", out);
    write_default(field, out);
    fputs(" | ", out);
    write_range(field, out);
    fputs(" | ", out);
    write_text(field->help, out);
    fputs(" |\n", out);
}

static void write_section(const schema_t *schema, bool is_kind, FILE *out) {
    fprintf(out, is_kind ? "## `kind: %s`\n\n" : "### %s\n\n", schema->name);
    if (schema->help) {
        write_text(schema->help, out);
        fputs("\n\n", out);
    }
    if (is_kind && schema->item_limit)
        fprintf(out, "Its lists hold at most %d items together.\n\n", schema->item_limit);
    if (is_kind && schema_takes_prefabs(schema))
        fputs("It may also have `prefabs` and `instances`, and an item with a place may have a "
              "`group`: see [content-files.md](content-files.md#groups-and-prefabs).\n\n",
              out);
    fputs("| Key | Type | Default | Range | Meaning |\n|---|---|---|---|---|\n", out);
    for (int i = 0; i < schema->field_count; i++)
        write_row(&schema->fields[i], out);
    fputc('\n', out);
}

static void gather(const schema_t *schema, schemas_t *found) {
    for (int i = 0; i < found->count; i++)
        if (found->items[i] == schema)
            return;
    ARRAY_PUSH(found, schema);
    for (int i = 0; i < schema->field_count; i++)
        if (schema->fields[i].schema)
            gather(schema->fields[i].schema, found);
}

void schema_describe(const schema_t *schema, FILE *out) {
    schemas_t found = {0};
    gather(schema, &found);
    for (int i = 0; i < found.count; i++)
        if (!schema_bare_field(found.items[i]))
            write_section(found.items[i], i == 0, out);
    free(found.items);
}
