// Makes a prefab of what is selected.
#include "core/names.h"
#include "core/text.h"
#include "editor/groups.h"
#include "editor/links.h"
#include "editor/prefabs.h"
#include "editor/values.h"

#include <string.h>

typedef struct {
    workshop_t *workshop;
    int folio;
    const schema_t *schema;
    document_t *document;
    LIST_OF(element_t *) items;
    vec3_t origin;        // As places are written.
    const char *instance; // The id of the one that is left.
    names_t moved;        // The ids that the items had, each with its item's number.
    names_t ids;          // Those that they have in the prefab.
    const char **names;   // Each item's.
    arena_t arena;
} packer_t;

static const field_t *list_holding(const packer_t *packer, const element_t *item) {
    return file_field(packer->schema, element_key(element_parent(item)));
}

static element_t *top_item(element_t *element) {
    while (element_parent(element_parent(element_parent(element))))
        element = element_parent(element);
    return element;
}

static bool gather(packer_t *packer, fault_t *fault) {
    const workshop_t *workshop = packer->workshop;
    names_t met = {0};
    bool fits = true;
    packer->items.items = ARENA_NEW(&packer->arena, element_t *, workshop->selection.count);
    for (int i = 0; fits && i < workshop->selection.count; i++) {
        const object_t *object = &workshop->objects.items[workshop->selection.items[i]];
        element_t *item = top_item(object->item);
        const field_t *list = list_holding(packer, item);
        int *seen = names_at(&met, arena_format(&packer->arena, "%p", (void *)item));
        if (object->folio != packer->folio)
            fits =
                fault_set(fault, _("A prefab holds things of the level or of its land, not both."));
        else if (!object->list || !list || list->type != FIELD_LIST || links_order(list))
            fits = fault_set(fault, _("The course and the terrain cannot go in a prefab."));
        else if (*seen < 0)
            packer->items.items[ *seen = packer->items.count++] = item;
    }
    names_free(&met);
    return fits;
}

// Under the middle, at the lowest of the heights, so that the prefab stands on where it is put.
static vec3_t find_origin(const workshop_t *workshop) {
    vec3_t origin = arrange_pivot(workshop);
    origin.y = INFINITY;
    for (int i = 0; i < workshop->selection.count; i++) {
        const object_t *object = &workshop->objects.items[workshop->selection.items[i]];
        origin.y = minf(origin.y, object_altitude(object) == ALTITUDE_GROUND
                                      ? 0
                                      : item_vector(object->item, object->field).y);
    }
    return (vec3_t){roundf(origin.x), origin.y, roundf(origin.z)};
}

// Each needs an id, for overrides to name it by. One that has been unpacked gets its own back.
static void name_items(packer_t *packer) {
    packer->names = ARENA_NEW(&packer->arena, const char *, packer->items.count);
    for (int i = 0; i < packer->items.count; i++) {
        const element_t *item = packer->items.items[i];
        const schema_t *schema = list_holding(packer, item)->schema;
        const char *id = element_word(element_get(item, "id")),
                   *sort = element_word(element_get(item, "sort")),
                   *name = strrchr(id, '/') ? strrchr(id, '/') + 1 : id;
        if (!field_named(schema, "id", FIELD_ID))
            continue;
        if (!name[0] || names_find(&packer->ids, name) >= 0)
            name = arrange_next_name(&packer->ids,
                                     name[0]   ? name
                                     : sort[0] ? sort
                                               : schema->name,
                                     &packer->arena);
        *names_at(&packer->ids, packer->names[i] = name) = 0;
        if (id[0])
            *names_at(&packer->moved, id) = i;
    }
}

// Makes places relative to the origin, if `inside`, and has references follow the moved ids.
static void adjust(packer_t *packer, element_t *value, const field_t *field, bool inside) {
    vec3_t at;
    int moved = field->type == FIELD_REF ? names_find(&packer->moved, element_word(value)) : -1;
    if (moved >= 0)
        document_replace(
            packer->document, value,
            document_quote(arena_format(&packer->arena, "%s%s%s", inside ? "" : packer->instance,
                                        inside ? "" : "/", packer->names[moved]),
                           &packer->arena));
    if (inside && field->type == FIELD_VEC3 && field->altitude && element_vector(value, &at)) {
        vec3_t origin =
            field->altitude == ALTITUDE_GROUND ? vec3_flat(packer->origin) : packer->origin;
        document_replace(packer->document, value, numeral_of_vector(vec3_sub(at, origin)).text);
    }
    for (element_t *entry = field->schema ? element_first(value) : NULL; entry;
         entry = element_next(entry)) {
        const field_t *bare = schema_bare_field(field->schema);
        int place = bare ? -1 : schema_find(field->schema, element_key(entry));
        field_t inner = place >= 0 ? field->schema->fields[place] : bare ? *bare : *field;
        inner.altitude = bare && field->altitude ? field->altitude : inner.altitude;
        if (element_kind(value) == NODE_LIST || place >= 0)
            adjust(packer, entry, &inner, inside);
    }
}

static void pack(packer_t *packer, element_t *prefab, int number) {
    element_t *item = packer->items.items[number];
    const field_t *list = list_holding(packer, item), *bare = schema_bare_field(list->schema);
    element_t *copy =
        document_append(packer->document, prefab, list->key, element_flow(item, &packer->arena));
    document_remove(packer->document, item);
    if (element_parent(element_get(copy, "group")) == copy)
        document_remove(packer->document, element_get(copy, "group"));
    if (packer->names[number])
        document_set(packer->document, copy, "id",
                     document_quote(packer->names[number], &packer->arena));
    adjust(packer, copy, bare ? bare : list, true);
}

// Items that were unpacked together go back to where that instance's origin was, if one of them can
// be found in the old prefab, so that the others don't shift.
static void keep_origin(packer_t *packer, const element_t *old) {
    for (int i = 0; i < packer->items.count; i++) {
        const element_t *item = packer->items.items[i];
        const element_t *was = element_with_id(element_get(old, element_key(element_parent(item))),
                                               packer->names[i] ? packer->names[i] : "");
        vec3_t from, to;
        if (element_vector(element_get(was, "at"), &from) &&
            element_vector(element_get(item, "at"), &to)) {
            packer->origin = vec3_sub(to, from);
            return;
        }
    }
}

static element_t *open_prefab(packer_t *packer, const char *id) {
    element_t *root = document_root(packer->document),
              *old = element_with_id(element_get(root, "prefabs"), id);
    if (old) {
        keep_origin(packer, old);
        document_remove(packer->document, old);
    }
    element_t *prefab = document_append_lines(packer->document, root, "prefabs");
    document_set(packer->document, prefab, "id", document_quote(id, &packer->arena));
    return prefab;
}

static bool would_hold_itself(const packer_t *packer, const char *id) {
    for (int i = 0; i < packer->items.count; i++)
        if (strcmp(element_word(element_get(packer->items.items[i], "prefab")), id) == 0)
            return true;
    return false;
}

static void make(packer_t *packer, const char *id) {
    workshop_t *workshop = packer->workshop;
    element_t *root = document_root(packer->document);
    packer->origin = find_origin(workshop);
    packer->instance = arrange_fresh_id(workshop, packer->folio, id);
    name_items(packer);
    element_t *prefab = open_prefab(packer, id);
    for (int i = 0; i < packer->items.count; i++)
        pack(packer, prefab, i);
    adjust(packer, root, &(field_t){.type = FIELD_GROUP, .schema = packer->schema}, false);
    element_t *instance = document_append(
        packer->document, root, "instances",
        arena_format(&packer->arena, "{id: %s, prefab: %s, at: %s}",
                     document_quote(packer->instance, &packer->arena),
                     document_quote(id, &packer->arena), numeral_of_vector(packer->origin).text));
    workshop_follow(workshop);
    arrange_select(workshop, instance);
}

bool prefabs_make(workshop_t *workshop, const char *id, fault_t *fault) {
    if (workshop->selection.count == 0 || !id[0] || strchr(id, '/'))
        return fault_set(fault, _("Select something, and give it a name with no / in it."));
    int folio = workshop->objects.items[workshop->selection.items[0]].folio;
    packer_t packer = {workshop, folio, workshop->folios[folio].schema,
                       workshop->folios[folio].document};
    bool fits = gather(&packer, fault) &&
                (!would_hold_itself(&packer, id) ||
                 fault_set(fault, _("A prefab cannot hold itself. Give it another name.")));
    if (fits)
        make(&packer, id);
    names_free(&packer.moved);
    names_free(&packer.ids);
    arena_free(&packer.arena);
    return fits;
}
