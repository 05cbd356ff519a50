#include "editor/spot.h"

#include "core/content_value.h"
#include "core/number.h"
#include "core/prefab.h"
#include "core/text.h"
#include "editor/values.h"

#include <string.h>

static element_t *root_of(const workshop_t *workshop, int folio) {
    return document_root(workshop->folios[folio].document);
}

spot_t spot_into(spot_t spot, spot_step_t step) {
    if (spot.depth < SPOT_DEPTH)
        spot.steps[spot.depth++] = step;
    return spot;
}

const field_t *spot_list(const spot_t *spot) {
    const spot_step_t *last = spot->depth > 0 ? &spot->steps[spot->depth - 1] : NULL;
    return last && !last->item && last->field->type == FIELD_LIST ? last->field : NULL;
}

const schema_t *spot_schema(const workshop_t *workshop, const spot_t *spot) {
    return spot->depth > 0 ? spot->steps[spot->depth - 1].field->schema
                           : workshop->folios[spot->folio].schema;
}

// Returns whether the element is itself a spot.
static bool descend(const workshop_t *workshop, element_t *element, spot_t *spot) {
    if (!element_parent(element))
        return true;
    if (!descend(workshop, element_parent(element), spot))
        return false;
    const schema_t *schema = spot_schema(workshop, spot);
    const field_t *field =
        spot_list(spot) ? NULL : field_named(schema, element_key(element), FIELD_LIST);
    field =
        field || spot_list(spot) ? field : field_named(schema, element_key(element), FIELD_GROUP);
    field = field || spot->depth > 0 || file_field(schema, element_key(element)) != &instances_field
                ? field
                : &instances_field;
    spot_step_t step = field ? (spot_step_t){field} : (spot_step_t){spot_list(spot), element};
    if (step.field)
        *spot = spot_into(*spot, step);
    return step.field;
}

spot_t spot_of(const workshop_t *workshop, int folio, element_t *element) {
    spot_t spot = {folio};
    descend(workshop, element, &spot);
    return spot;
}

spot_t spot_standing(spot_t spot) {
    for (int i = 0; i < spot.depth; i++)
        if (spot.steps[i].item && !element_holds(spot.steps[i].item))
            spot.depth = i;
    return spot;
}

static element_t *lent(papers_t papers, int folio, const field_t *field) {
    return field->lent && folio == papers.workshop->folio_count - 1
               ? element_get(papers.base, field->key)
               : NULL;
}

element_t *spot_read(papers_t papers, const spot_t *spot) {
    element_t *element = root_of(papers.workshop, spot->folio);
    for (const spot_step_t *step = spot->steps; step < spot->steps + spot->depth; step++) {
        element = step->item ? step->item : element_get(element, step->field->key);
        if (!element && step->field->type == FIELD_GROUP)
            element = lent(papers, spot->folio, step->field);
    }
    return element;
}

// A group of its own hides all of the base's, so it starts as a copy.
element_t *spot_make(papers_t papers, const spot_t *spot) {
    document_t *document = papers.workshop->folios[spot->folio].document;
    element_t *element = document_root(document);
    arena_t arena = {0};
    for (const spot_step_t *step = spot->steps; step < spot->steps + spot->depth; step++) {
        bool list = step->field->type == FIELD_LIST;
        element_t *inner = step->item ? step->item : element_get(element, step->field->key);
        const element_t *model = list ? NULL : lent(papers, spot->folio, step->field);
        bool bare = step->item && schema_bare_field(step->field->schema);
        if (step->item && !bare && element_kind(inner) != NODE_MAP)
            inner = document_replace(document, inner, "{}");
        else if (!step->item && element_kind(inner) != (list ? NODE_LIST : NODE_MAP))
            inner = document_set(document, element, step->field->key,
                                 model                   ? element_flow(model, &arena)
                                 : !list                 ? "{}"
                                 : step->field->fallback ? step->field->fallback
                                                         : "[]");
        element = inner;
    }
    arena_free(&arena);
    return element;
}

element_t *item_value(element_t *item, const field_t *field) {
    return field->key ? element_get(item, field->key) : item;
}

static float *part_of(vec3_t *vector, int part) {
    return part == 0 ? &vector->x : part == 1 ? &vector->y : &vector->z;
}

const char *item_text(element_t *item, const field_t *field, int part, arena_t *arena) {
    const element_t *value = item_value(item, field);
    const char *usual = field->fallback;
    if (field->type == FIELD_VEC3) {
        vec3_t vector = item_vector(item, field);
        return arena_format(arena, "%s", numeral_of(*part_of(&vector, part)).text);
    }
    if (value)
        return element_kind(value) <= NODE_TEXT ? element_word(value) : element_flow(value, arena);
    if (usual)
        return usual[0] == '\'' || usual[0] == '"'
                   ? arena_format(arena, "%.*s", (int)strlen(usual) - 2, usual + 1)
                   : usual;
    return field->type == FIELD_INT || field->type == FIELD_FLOAT ? "0"
           : field->type == FIELD_CHOICE                          ? field->choices[0]
                                                                  : "";
}

static void rename_references(document_t *document, element_t *item, const schema_t *schema,
                              const char *from, const char *to) {
    for (const field_t *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        element_t *value = field->type >= FIELD_REF ? item_value(item, field) : NULL;
        if (value && field->type == FIELD_REF && strcmp(element_word(value), from) == 0)
            document_replace(document, value, to);
        else if (value && field->type == FIELD_GROUP)
            rename_references(document, value, field->schema, from, to);
        for (element_t *each = field->type == FIELD_LIST ? element_first(value) : NULL; each;
             each = element_next(each))
            rename_references(document, each, field->schema, from, to);
    }
}

// By the loader's own rules, and in its words.
static bool is_sound(const field_t *field, const char *text, fault_t *fault) {
    field_t one = *field;
    union {
        colour_t colour;
        const char *text;
    } value;
    arena_t arena = {0};
    one.type = field->type == FIELD_VEC3  ? FIELD_FLOAT
               : field->type == FIELD_REF ? FIELD_TEXT
                                          : field->type;
    bool sound = value_read(&(origin_t){"", true, fault}, &one, &(node_t){NODE_TEXT, .text = text},
                            &arena, &value);
    arena_free(&arena);
    const char *cause = sound ? NULL : strstr(fault->text, ": ");
    return cause ? fault_set(fault, "%s", cause + 2) : sound;
}

static bool clear(document_t *document, element_t *item, const field_t *field, fault_t *fault) {
    element_t *value = item_value(item, field);
    if (field->required || !field->key)
        return fault_set(fault, _("This must have a value."));
    if (element_parent(value) == item)
        document_remove(document, value);
    return true;
}

bool item_enter(const folio_t *folio, element_t *item, const field_t *field, int part,
                const char *text, fault_t *fault) {
    document_t *document = folio->document;
    if (!text[0])
        return clear(document, item, field, fault);
    if (!is_sound(field, text, fault))
        return false;
    if (field->type == FIELD_VEC3) {
        vec3_t vector = item_vector(item, field);
        *part_of(&vector, part) = number_float(text);
        item_set_vector(document, item, field, vector);
        return true;
    }
    const char *old = element_word(item_value(item, field));
    if (strcmp(old, text) == 0)
        return true;
    arena_t arena = {0};
    const char *yaml = field->type <= FIELD_FLOAT ? text : document_quote(text, &arena);
    if (field->type == FIELD_ID && old[0])
        rename_references(document, document_root(document), folio->schema, old, yaml);
    if (field->key)
        document_set(document, item, field->key, yaml);
    else
        document_replace(document, item, yaml);
    arena_free(&arena);
    return true;
}

id_list_t papers_ids(papers_t papers, int folio, const field_t *reference, int most,
                     arena_t *arena) {
    const field_t *target =
        field_named(papers.workshop->folios[folio].schema, reference->target, FIELD_LIST);
    const element_t *lists[] = {element_get(root_of(papers.workshop, folio), reference->target),
                                target ? lent(papers, folio, target) : NULL};
    id_list_t ids = {ARENA_NEW(arena, const char *, most + 1)};
    for (int i = 0; i < COUNT_OF(lists); i++)
        for (const element_t *item = element_first(lists[i]); item && ids.count < most;
             item = element_next(item)) {
            const char *id = element_word(element_get(item, "id"));
            if (id[0] && word_find(id, ids.items) < 0)
                ids.items[ids.count++] = id;
        }
    return ids;
}
