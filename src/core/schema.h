// A schema is the table that describes one kind of content: where each key goes in a struct, its
// unit, its range and what it refers to. Loading, validation and the reference page all come from
// it.
#pragma once
#include "core/words.h"

typedef enum {
    FIELD_BOOL,   // bool
    FIELD_INT,    // int
    FIELD_FLOAT,  // float, in the field's unit as written
    FIELD_TEXT,   // const char *, "" when absent
    FIELD_CHOICE, // An int or enum: the place of the word in `choices`.
    FIELD_VEC3,   // vec3_t, written [x, y, z]
    FIELD_COLOUR, // colour_t, written "#rrggbb" or "#rrggbbaa"
    FIELD_ID,     // const char *, unique within its file, "" when absent
    FIELD_REF,    // int: the place in the top-level list `target` of the item with that id, or -1
    FIELD_GROUP,  // A struct described by `schema`. When absent, its fields take their fallbacks.
    FIELD_LIST,   // LIST_OF structs described by `schema`
} field_type_t;

enum { SCHEMA_FIELD_LIMIT = 128 };

typedef struct schema schema_t;

typedef struct {
    const char *key; // NULL in the one field of a schema for a list of bare values.
    field_type_t type;
    bool required;
    bool lent; // At the top of a file: one that is `like` another has this of it (core/content.h).
    size_t offset;
    const char *help;
    const char *fallback; // The value when absent, as YAML. Without one it is zero.
    double min, max;      // For numbers, each part of a vector, or a list's length. Both 0: any.
    const char *unit;
    const char *const *choices; // Ends with NULL.
    const char *target;
    const schema_t *schema;
} field_t;

struct schema {
    const char *name; // At the top of a file, what its `kind:` key must say.
    const char *help;
    size_t size;
    const field_t *fields;
    int field_count;
    int item_limit; // At the top of a file: the most items in all its own lists together, if not 0.
};

typedef struct {
    const char *words[SCHEMA_FIELD_LIMIT + 1]; // Ends with NULL.
} schema_keys_t;

// The place of the field with that key in any letter case, or -1.
int schema_find(const schema_t *schema, const char *key);
schema_keys_t schema_keys(const schema_t *schema);
// The one field of a schema for a list of bare values, or NULL for any other.
const field_t *schema_bare_field(const schema_t *schema);

// How many bytes it fills.
size_t field_size(const field_t *field);
bool field_has_range(const field_t *field);
// Such as "0.5 to 20 m".
phrase_t field_range(const field_t *field);

// Opens a field whose key is its member's name: {FIELD(deck_t, width, FLOAT), .unit = "m"}.
#define FIELD(owner, member, kind) \
    .key = #member, .type = FIELD_##kind, .offset = offsetof(owner, member)
// Opens a schema: {SCHEMA("deck", deck_t, deck_fields), .help = "..."}.
#define SCHEMA(kind, owner, table) \
    .name = (kind), .size = sizeof(owner), .fields = (table), .field_count = COUNT_OF(table)
