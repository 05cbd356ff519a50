#include "core/schema.h"

#include "core/maths.h"
#include "core/number.h"
#include "core/text.h"

#include <string.h>

int schema_find(const schema_t *schema, const char *key) {
    for (int i = 0; i < schema->field_count; i++)
        if (word_equal(key, schema->fields[i].key))
            return i;
    return -1;
}

schema_keys_t schema_keys(const schema_t *schema) {
    schema_keys_t keys = {0};
    for (int i = 0; i < schema->field_count; i++)
        keys.words[i] = schema->fields[i].key;
    return keys;
}

const field_t *schema_bare_field(const schema_t *schema) {
    return schema->field_count == 1 && !schema->fields[0].key ? schema->fields : NULL;
}

size_t field_size(const field_t *field) {
    static const size_t sizes[] = {
        [FIELD_BOOL] = sizeof(bool),       [FIELD_INT] = sizeof(int),
        [FIELD_FLOAT] = sizeof(float),     [FIELD_TEXT] = sizeof(char *),
        [FIELD_CHOICE] = sizeof(int),      [FIELD_VEC3] = sizeof(vec3_t),
        [FIELD_COLOUR] = sizeof(colour_t), [FIELD_ID] = sizeof(char *),
        [FIELD_REF] = sizeof(int),         [FIELD_LIST] = sizeof(LIST_OF(void)),
    };
    return field->type == FIELD_GROUP ? field->schema->size : sizes[field->type];
}

bool field_has_range(const field_t *field) {
    return field->min != 0 || field->max != 0;
}

phrase_t field_range(const field_t *field) {
    const char *unit = field->unit ? field->unit : "";
    bool spaced = unit[0] && strncmp(unit, "°", strlen("°")) != 0;
    phrase_t range;
    number_format(range.text, sizeof range.text, _("%.10g to %.10g%s%s"), field->min, field->max,
                  spaced ? " " : "", unit);
    return range;
}
