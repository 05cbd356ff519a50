#include "editor/stuff.h"

#include "editor/form.h"
#include "editor/links.h"
#include "editor/values.h"

#include <string.h>

static bool stands_alone(rack_t rack) {
    const schema_t *schema = rack.list->schema;
    return !rack.group && field_named(schema, "at", FIELD_VEC3) &&
           field_named(schema, "id", FIELD_ID) && !links_order(rack.list) &&
           !field_named(schema, "prefab", FIELD_REF) && schema_find(schema, "after") < 0;
}

stuffs_t stuffs_list(const workshop_t *workshop, const land_t *land, arena_t *arena) {
    racks_t racks = arrange_racks(workshop, arena);
    int sort_count = land ? land->plan->sorts.count : 0;
    stuffs_t stuffs = {ARENA_NEW(arena, stuff_t, racks.count * (1 + sort_count))};
    for (const rack_t *rack = racks.items; rack < racks.items + racks.count; rack++) {
        if (!stands_alone(*rack))
            continue;
        if (!field_named(rack->list->schema, "sort", FIELD_REF)) {
            stuffs.items[stuffs.count++] = (stuff_t){*rack};
            continue;
        }
        for (int i = 0; i < sort_count; i++)
            stuffs.items[stuffs.count++] =
                (stuff_t){*rack, arena_format(arena, "%s", land->plan->sorts.items[i].id)};
    }
    return stuffs;
}

bool stuff_is_scenery(const stuff_t *stuff) {
    return stuff->sort || strcmp(stuff->rack.list->key, "trees") == 0;
}

const char *stuff_name(const stuff_t *stuff) {
    return stuff->sort ? stuff->sort : stuff->rack.list->key;
}

bool stuffs_include(stuffs_t stuffs, const object_t *object) {
    for (const stuff_t *stuff = stuffs.items; stuff < stuffs.items + stuffs.count; stuff++)
        if (object->list == stuff->rack.list && object->folio == stuff->rack.folio &&
            (!stuff->sort ||
             strcmp(element_word(element_get(object->item, "sort")), stuff->sort) == 0))
            return object_stands(object) && object_leads(object);
    return false;
}

static const char *kept_pairs(const object_t *object, const stuff_t *stuff, arena_t *arena) {
    static const char *const keys[] = {"id",    "group",  "at",    "yaw",
                                       "scale", "follow", "delay", "respawn"};
    const char *pairs =
        stuff->sort ? arena_format(arena, "sort: %s, ", document_quote(stuff->sort, arena)) : "";
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const element_t *value = element_get(object->item, keys[i]);
        if (value &&
            (strcmp(keys[i], "group") == 0 || schema_find(stuff->rack.list->schema, keys[i]) >= 0))
            pairs = arena_format(arena, "%s%s: %s, ", pairs, keys[i], element_flow(value, arena));
    }
    return arena_format(arena, "%.*s", (int)strlen(pairs) - 2, pairs);
}

static void replace(workshop_t *workshop, object_t object, const stuff_t *stuff) {
    arena_t arena = {0};
    document_t *document = workshop->folios[object.folio].document;
    if (object.list != stuff->rack.list) {
        arrange_add(workshop, stuff->rack, object.at, kept_pairs(&object, stuff, &arena), NULL);
        document_remove(document, object.item);
    } else if (stuff->sort) {
        document_set(document, object.item, "sort", document_quote(stuff->sort, &arena));
    }
    arena_free(&arena);
}

// They are all found first, as changing one changes those that copy its keys.
int stuff_replace(workshop_t *workshop, stuffs_t from, stuffs_t to, bool selected,
                  random_t *random) {
    arena_t arena = {0};
    int *found = ARENA_NEW(&arena, int, workshop->objects.count), count = 0;
    for (int i = 0; i < workshop->objects.count && to.count > 0; i++)
        if ((!selected || workshop->objects.items[i].selected) &&
            stuffs_include(from, &workshop->objects.items[i]))
            found[count++] = i;
    workshop_select_none(workshop);
    for (int i = 0; i < count; i++)
        replace(workshop, workshop->objects.items[found[i]],
                &to.items[random_below(random, to.count)]);
    arena_free(&arena);
    workshop_follow(workshop);
    return count;
}

static bool has_sort(const element_t *root, const land_t *land, const char *id) {
    for (int i = 0; land && i < land->plan->sorts.count; i++)
        if (strcmp(land->plan->sorts.items[i].id, id) == 0)
            return true;
    return element_with_id(element_get(root, "sorts"), id);
}

element_t *stuff_add_grey_box(workshop_t *workshop, const land_t *land, vec3_t at, vec3_t size) {
    int folio = workshop_folio(workshop, &land_schema);
    if (folio < 0)
        return NULL;
    arena_t arena = {0};
    document_t *document = workshop->folios[folio].document;
    const char *id = arena_format(&arena, "grey-%sx%sx%s", numeral_of(size.x).text,
                                  numeral_of(size.y).text, numeral_of(size.z).text);
    if (!has_sort(document_root(document), land, id))
        document_append(document, document_root(document), "sorts",
                        arena_format(&arena,
                                     "{id: %s, grey: true, room: %s, bulks: [{at: %s, size: %s}]}",
                                     id, numeral_of(minf(maxf(size.x, size.z) / 2, 100)).text,
                                     numeral_of_vector((vec3_t){0, size.y / 2, 0}).text,
                                     numeral_of_vector(size).text));
    rack_t props = {folio, NULL, field_named(&land_schema, "props", FIELD_LIST)};
    at.y = workshop_floor(workshop, at);
    element_t *item = arrange_add(workshop, props, at, arena_format(&arena, "sort: %s", id), NULL);
    arena_free(&arena);
    return item;
}
