// Makes new items from their schemas.
#include "core/prefab.h"
#include "editor/arrange.h"
#include "editor/values.h"

#include <string.h>

#define USUAL_SIZE 6.0f
#define STRIDE 10.0f // Between the places of one new item.

typedef struct {
    workshop_t *workshop;
    int folio;
    document_t *document;
    vec3_t at; // Of its next place.
    arena_t arena;
} maker_t;

static void add_racks(racks_t *racks, rack_t rack, const schema_t *schema) {
    for (const field_t *field = schema->fields; field < schema->fields + schema->field_count;
         field++)
        if (field->type == FIELD_LIST && schema_has_place(field->schema))
            racks->items[racks->count++] = (rack_t){rack.folio, rack.group, field};
        else if (field->type == FIELD_GROUP && !rack.group)
            add_racks(racks, (rack_t){rack.folio, field}, field->schema);
}

racks_t arrange_racks(const workshop_t *workshop, arena_t *arena) {
    racks_t racks = {ARENA_NEW(arena, rack_t, FOLIO_LIMIT * SCHEMA_FIELD_LIMIT)};
    for (int i = 0; i < workshop->folio_count; i++) {
        add_racks(&racks, (rack_t){i}, workshop->folios[i].schema);
        if (schema_takes_prefabs(workshop->folios[i].schema))
            racks.items[racks.count++] = (rack_t){i, NULL, &instances_field};
    }
    return racks;
}

static numeral_t next_place(maker_t *maker, altitude_t altitude) {
    vec3_t at = maker->at;
    maker->at.z -= STRIDE;
    if (altitude != ALTITUDE_ABSOLUTE)
        at.y = altitude == ALTITUDE_ABOVE ? at.y - workshop_floor(maker->workshop, at) : 0;
    return numeral_of_vector(at);
}

static const char *usual_value(maker_t *maker, const schema_t *schema, const field_t *field) {
    arena_t *arena = &maker->arena;
    float size = field_has_range(field) ? clampf(USUAL_SIZE, (float)field->min, (float)field->max)
                                        : USUAL_SIZE;
    const element_t *targets =
        field->target ? element_get(document_root(maker->document), field->target) : NULL;
    switch (field->type) {
    case FIELD_VEC3:
        return arena_format(arena, "%s",
                            (field->altitude ? next_place(maker, field->altitude)
                                             : numeral_of_vector((vec3_t){size, size, size}))
                                .text);
    case FIELD_INT:
    case FIELD_FLOAT:
        return arena_format(arena, "%s", numeral_of(size).text);
    case FIELD_ID:
        return document_quote(arrange_fresh_id(maker->workshop, maker->folio, schema->name), arena);
    case FIELD_REF:
        return document_quote(element_word(element_get(element_first(targets), "id")), arena);
    case FIELD_COLOUR:
        return "\"#b0a070\"";
    case FIELD_CHOICE:
        return field->choices[0];
    case FIELD_LIST:
        return "[]";
    default:
        return document_quote(schema->name, arena);
    }
}

// It gets its first place even where that is optional, and then a radius to go with it.
static void complete(maker_t *maker, element_t *item, const schema_t *schema) {
    bool placed = false, optional = false;
    for (const field_t *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        bool wanted = field->required || (field->altitude && !placed);
        wanted |=
            optional && field == field_named(schema, "radius", FIELD_FLOAT) && !field->fallback;
        optional |= field->altitude && !placed && !field->required;
        placed |= field->altitude;
        if (!wanted || element_get(item, field->key))
            continue;
        document_set(maker->document, item, field->key, usual_value(maker, schema, field));
        const field_t *bare = field->type == FIELD_LIST ? schema_bare_field(field->schema) : NULL;
        field_t each = bare ? *bare : (field_t){0};
        each.altitude = field->altitude ? field->altitude : each.altitude;
        for (int i = 0; bare && i < maxf((float)field->min, bare->altitude ? 2 : 1); i++)
            document_append(maker->document, item, field->key, usual_value(maker, schema, &each));
    }
}

element_t *arrange_add(workshop_t *workshop, rack_t rack, vec3_t at, const char *pairs,
                       element_t *after) {
    maker_t maker = {workshop, rack.folio, workshop->folios[rack.folio].document, at};
    const field_t *bare = schema_bare_field(rack.list->schema);
    element_t *map = document_root(maker.document);
    if (rack.group)
        map = element_get(map, rack.group->key)
                  ? element_get(map, rack.group->key)
                  : document_set(maker.document, map, rack.group->key, "{}");
    const char *yaml =
        bare ? arena_format(
                   &maker.arena, "%s",
                   next_place(&maker, rack.list->altitude ? rack.list->altitude : bare->altitude)
                       .text)
             : arena_format(&maker.arena, "{%s}", pairs);
    element_t *item =
        element_parent(after) && element_parent(after) == element_get(map, rack.list->key)
            ? document_insert_after(maker.document, after, yaml)
            : document_append(maker.document, map, rack.list->key, yaml);
    if (item && !bare)
        complete(&maker, item, rack.list->schema);
    arena_free(&maker.arena);
    workshop_follow(workshop);
    return item;
}

element_t *arrange_append(workshop_t *workshop, int folio, element_t *map, const field_t *list,
                          vec3_t at) {
    maker_t maker = {workshop, folio, workshop->folios[folio].document, at};
    const field_t *bare = schema_bare_field(list->schema);
    field_t value = bare ? *bare : (field_t){0};
    value.altitude = list->altitude ? list->altitude : value.altitude;
    element_t *item = document_append(maker.document, map, list->key,
                                      bare ? usual_value(&maker, list->schema, &value) : "{}");
    if (!bare)
        complete(&maker, item, list->schema);
    arena_free(&maker.arena);
    workshop_follow(workshop);
    return item;
}
