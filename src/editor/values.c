#include "editor/values.h"

#include "core/number.h"
#include "core/prefab.h"

#include <stdio.h>
#include <string.h>

numeral_t numeral_of(float value) {
    numeral_t out;
    number_format(out.text, sizeof out.text, "%.3f", fabsf(value) < 0.0005f ? 0 : value);
    char *end = out.text + strlen(out.text);
    while (end[-1] == '0')
        *--end = '\0';
    if (end[-1] == '.')
        end[-1] = '\0';
    return out;
}

numeral_t numeral_of_vector(vec3_t value) {
    numeral_t out;
    snprintf(out.text, sizeof out.text, "[%s, %s, %s]", numeral_of(value.x).text,
             numeral_of(value.y).text, numeral_of(value.z).text);
    return out;
}

const field_t *field_named(const schema_t *schema, const char *key, field_type_t type) {
    int place = schema_bare_field(schema) ? -1 : schema_find(schema, key);
    return place >= 0 && schema->fields[place].type == type ? &schema->fields[place] : NULL;
}

const field_t *file_field(const schema_t *schema, const char *key) {
    int place = schema_find(schema, key);
    if (place >= 0)
        return &schema->fields[place];
    return word_equal(key, instances_field.key) && schema_takes_prefabs(schema) ? &instances_field
                                                                                : NULL;
}

static bool read_number(const char *word, float *out) {
    return number_is_decimal(word) && isfinite(*out = number_float(word));
}

float element_number(const element_t *element) {
    float value;
    return read_number(element_word(element), &value) ? value : 0;
}

int element_count(const element_t *element) {
    int count = 0;
    for (const element_t *entry = element_first(element); entry; entry = element_next(entry))
        count++;
    return count;
}

element_t *element_with_id(const element_t *list, const char *id) {
    element_t *item = id[0] ? element_first(list) : NULL;
    while (item && strcmp(element_word(element_get(item, "id")), id) != 0)
        item = element_next(item);
    return item;
}

bool element_vector(const element_t *element, vec3_t *out) {
    float parts[3];
    const element_t *part = element_kind(element) == NODE_LIST ? element_first(element) : NULL;
    for (int i = 0; i < 3; i++, part = element_next(part))
        if (!part || !read_number(element_word(part), &parts[i]))
            return false;
    *out = (vec3_t){parts[0], parts[1], parts[2]};
    return !part;
}

float item_number(const element_t *item, const field_t *field) {
    float value;
    bool read = field && (read_number(element_word(element_get(item, field->key)), &value) ||
                          (field->fallback && read_number(field->fallback, &value)));
    return read ? value : 0;
}

static vec3_t fallback_vector(const field_t *field) {
    arena_t arena = {0};
    node_t node;
    fault_t fault;
    vec3_t value = {0};
    if (yaml_tree_read(&(origin_t){"", false, &fault}, field->fallback, strlen(field->fallback),
                       (yaml_stops_t){0}, &arena, &node))
        value = (vec3_t){number_float(node.children[0].text), number_float(node.children[1].text),
                         number_float(node.children[2].text)};
    arena_free(&arena);
    return value;
}

vec3_t item_vector(const element_t *item, const field_t *field) {
    vec3_t value;
    if (field && element_vector(field->key ? element_get(item, field->key) : item, &value))
        return value;
    return field && field->fallback ? fallback_vector(field) : (vec3_t){0};
}

static float in_range(const field_t *field, float value) {
    return field_has_range(field) ? clampf(value, (float)field->min, (float)field->max) : value;
}

void item_set_number(document_t *document, element_t *item, const field_t *field, float value) {
    numeral_t wanted = numeral_of(in_range(field, value));
    if (strcmp(wanted.text, numeral_of(item_number(item, field)).text) != 0)
        document_set(document, item, field->key, wanted.text);
}

void item_set_vector(document_t *document, element_t *item, const field_t *field, vec3_t value) {
    numeral_t wanted = numeral_of_vector(
        (vec3_t){in_range(field, value.x), in_range(field, value.y), in_range(field, value.z)});
    bool written = !field->key || element_get(item, field->key);
    if (written && strcmp(wanted.text, numeral_of_vector(item_vector(item, field)).text) == 0)
        return;
    if (field->key)
        document_set(document, item, field->key, wanted.text);
    else
        document_replace(document, item, wanted.text);
}
