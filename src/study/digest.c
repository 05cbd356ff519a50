#include "study/digest.h"

#include "core/number.h"
#include "core/random.h"
#include "core/words.h"
#include "core/yaml_tree.h"
#include "record/name.h"

#include <string.h>

// Text is taken as it is written: the ids 01 and 1 name different conditions.
static uint64_t digest_scalar(const node_t *node, const field_t *field) {
    static const char *const truths[] = {"false", "true", "no", "yes", "off", "on", NULL};
    field_type_t type = field ? field->type : FIELD_TEXT;
    double value;
    if (type == FIELD_BOOL)
        value = word_find(node->text, truths) % 2;
    else if (type == FIELD_CHOICE)
        value = word_find(node->text, field->choices);
    else if ((type == FIELD_INT || type == FIELD_FLOAT || type == FIELD_VEC3) &&
             number_is_decimal(node->text))
        value = number_double(node->text);
    else
        return hash_bytes(node->kind, node->text, strlen(node->text));
    return hash_bytes(node->kind, &value, sizeof value);
}

static const field_t *field_of(const field_t *owner, const char *key) {
    int place = owner && owner->schema ? schema_find(owner->schema, key) : -1;
    return place < 0 ? NULL : &owner->schema->fields[place];
}

// `field` is NULL for a key that the schema lacks.
static uint64_t digest_node(const node_t *node, const field_t *field, const char *const *ignored,
                            arena_t *arena) {
    const field_t *bare = field && field->schema ? schema_bare_field(field->schema) : NULL;
    field = bare ? bare : field;
    if (node_is_scalar(node))
        return digest_scalar(node, field);
    uint64_t hash = node->kind;
    for (int i = 0; node->kind == NODE_LIST && i < node->count; i++)
        hash =
            hash_bytes(hash, &(uint64_t){digest_node(&node->children[i], field, NULL, arena)}, 8);
    for (int i = 0; node->kind == NODE_MAP && i + 1 < node->count; i += 2) {
        const char *key = node_is_scalar(&node->children[i]) ? node->children[i].text : "";
        if (ignored && word_find(key, ignored) >= 0)
            continue;
        uint64_t value = digest_node(&node->children[i + 1], field_of(field, key), NULL, arena);
        key = name_fold(key, arena);
        hash += hash_bytes(value, key, strlen(key));
    }
    return hash;
}

uint64_t digest_yaml(uint64_t hash, source_t source, const schema_t *schema,
                     const char *const *ignored) {
    arena_t arena = {0};
    node_t root;
    field_t top = {.type = FIELD_GROUP, .schema = schema};
    fault_t fault;
    origin_t origin = {source.name, false, &fault};
    if (yaml_tree_read(&origin, source.text, source.size, (yaml_stops_t){0}, &arena, &root))
        hash = hash_bytes(hash, &(uint64_t){digest_node(&root, &top, ignored, &arena)}, 8);
    else
        hash = hash_bytes(hash, source.text, source.size);
    arena_free(&arena);
    return hash;
}
