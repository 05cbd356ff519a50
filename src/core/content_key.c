#include "core/content_key.h"

#include "core/text.h"
#include "core/yaml_fault.h"

#include <string.h>

bool key_check(const origin_t *origin, const node_t *map, const node_t *key) {
    if (key->kind != NODE_TEXT)
        return fault_at(origin, key->span, _("a key should be a word, as in \"key: value\""));
    for (const node_t *earlier = map->children; earlier < key; earlier += 2)
        if (word_equal(earlier->text, key->text))
            return fault_at(
                origin, key->span, _("the key %s is repeated; it is first at line %d, column %d"),
                word_quote(key->text).text, earlier->span.start.line, earlier->span.start.column);
    return true;
}

static const field_t *group_with(const schema_t *schema, const char *key) {
    for (int i = 0; i < schema->field_count; i++) {
        const field_t *field = &schema->fields[i];
        if (field->type == FIELD_GROUP && schema_find(field->schema, key) >= 0)
            return field;
    }
    return NULL;
}

bool key_unknown_fault(const origin_t *origin, const schema_t *schema, const char *key,
                       span_t span) {
    const field_t *group = group_with(schema, key);
    if (group && origin->is_setting)
        return fault_at(origin, span, _("\"%s\" belongs inside \"%s\"; write %s.%s"), key,
                        group->key, group->key, key);
    if (group)
        return fault_at(origin, span, _("\"%s\" belongs inside \"%s\"; indent it under that"), key,
                        group->key);
    if (strstr(key, NO_BREAK_SPACE))
        return yaml_space_fault(origin, span);
    schema_keys_t keys = schema_keys(schema);
    return fault_at(origin, span, _("unknown key %s; %s"), word_quote(key).text,
                    word_advice(key, keys.words).text);
}

bool key_stray_fault(const origin_t *origin, const schema_t *schema, const node_t *key) {
    // Inside braces, a stray comma or a missing space makes a key with no colon of its own.
    const node_t *value = key + 1;
    bool alone = value->kind == NODE_EMPTY && value->span.start.line == key->span.end.line &&
                 value->span.start.column == key->span.end.column;
    if (!alone)
        return key_unknown_fault(origin, schema, key->text, key->span);
    if (strchr(key->text, ':'))
        return fault_at(origin, key->span, _("%s needs a space after its colon"),
                        word_quote(key->text).text);
    return fault_at(origin, key->span,
                    _("%s should read \"key: value\"; if it belongs to the text before the comma, "
                      "put quotes around that text"),
                    word_quote(key->text).text);
}
