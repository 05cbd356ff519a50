// Reads and writes the numbers of a document's items, by their schema.
#pragma once
#include "core/maths.h"
#include "core/schema.h"
#include "editor/document.h"

typedef struct {
    char text[96];
} numeral_t;

// To the millimetre, with no needless zeroes.
numeral_t numeral_of(float value);
numeral_t numeral_of_vector(vec3_t value);

// The field with that key and type, or NULL.
const field_t *field_named(const schema_t *schema, const char *key, field_type_t type);
// The field for a key at the top of a file, which may be its `instances`; or NULL.
const field_t *file_field(const schema_t *schema, const char *key);
// 0 unless it is a number.
float element_number(const element_t *element);
// Of a list's items, or a map's keys.
int element_count(const element_t *element);
// The list's item with that id, or NULL.
element_t *element_with_id(const element_t *list, const char *id);
// False unless it is three numbers.
bool element_vector(const element_t *element, vec3_t *out);
// What the item has for a field of that type, or else the field's fallback. The field may be NULL.
float item_number(const element_t *item, const field_t *field);
vec3_t item_vector(const element_t *item, const field_t *field);

// These keep to the field's range, and leave alone whatever is already so.
void item_set_number(document_t *document, element_t *item, const field_t *field, float value);
void item_set_vector(document_t *document, element_t *item, const field_t *field, vec3_t value);
