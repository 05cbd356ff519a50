// Finds the links, and the breaks in them.
#include "core/names.h"
#include "editor/links_state.h"
#include "editor/values.h"

#include <string.h>

typedef struct {
    const workshop_t *workshop;
    links_t *links;
    LIST_OF(element_t *) items; // Of the list in hand,
    int *objects;               // and the object of each, or -1.
    arena_t arena;
} finder_t;

// As forms are, these are known by their usual names.
linkage_t linkage_of(const field_t *list, const schema_t *owner) {
    const field_t *bare = schema_bare_field(list->schema);
    if (bare && bare->altitude && strcmp(list->key, "points") == 0)
        return strcmp(owner->name, "path") == 0    ? LINKAGE_BEZIER
               : strcmp(owner->name, "route") == 0 ? LINKAGE_LOOP
                                                   : LINKAGE_CHAIN;
    if (bare)
        return strcmp(list->key, "fly_through") == 0 ? LINKAGE_BEZIER : LINKAGE_NONE;
    if (field_named(list->schema, "next", FIELD_LIST))
        return LINKAGE_BRANCHES;
    if (field_named(list->schema, "next", FIELD_REF))
        return LINKAGE_NEXT;
    bool course = strcmp(list->key, "rings") == 0 || strcmp(list->key, "checkpoints") == 0;
    return course ? LINKAGE_CHAIN : LINKAGE_NONE;
}

bool links_order(const field_t *list) {
    return linkage_of(list, list->schema) != LINKAGE_NONE;
}

element_t *links_following(const element_t *item) {
    return element_next(item) ? element_next(item) : element_first(element_parent(item));
}

element_t *links_first_id(const element_t *item) {
    element_t *next = element_get(item, "next");
    return element_kind(next) == NODE_TEXT ? next : element_first(next);
}

element_t *links_next_id(const element_t *id) {
    return element_kind(element_parent(id)) == NODE_LIST ? element_next(id) : NULL;
}

// Both count along the list in hand.
static void add(finder_t *finder, link_kind_t kind, int from, int to) {
    if (finder->objects[from] >= 0 && finder->objects[to] >= 0)
        ARRAY_PUSH(finder->links, (linking_t){kind, finder->objects[from], finder->objects[to]});
}

static void find_curves(finder_t *finder) {
    const int *objects = finder->objects;
    int at = 0, count = finder->items.count;
    for (; at + 3 < count; at += 3) {
        add(finder, LINK_HANDLE, at, at + 1);
        add(finder, LINK_HANDLE, at + 3, at + 2);
        if (objects[at] >= 0 && objects[at + 1] >= 0 && objects[at + 2] >= 0 &&
            objects[at + 3] >= 0)
            ARRAY_PUSH(finder->links, (linking_t){LINK_CURVE,
                                                  objects[at],
                                                  objects[at + 3],
                                                  {objects[at + 1], objects[at + 2]}});
    }
    for (; at + 1 < count; at++)
        add(finder, LINK_BROKEN, at, at + 1);
    if (count % 3 != 1)
        add(finder, LINK_BROKEN, count - 1, count - 1);
}

// Its ends count along the list in hand, and `to` is -1 where it leads nowhere.
typedef struct {
    int from, to;
} edge_t;

typedef LIST_OF(edge_t) edges_t;

static edges_t list_edges(finder_t *finder, linkage_t linkage) {
    names_t ids = {0};
    int count = finder->items.count, most = 0;
    for (int i = 0; i < count; i++) {
        *names_at(&ids, element_word(element_get(finder->items.items[i], "id"))) = i;
        most += 1 + element_count(element_get(finder->items.items[i], "next"));
    }
    *names_at(&ids, "") = -1;
    edges_t edges = {ARENA_NEW(&finder->arena, edge_t, most)};
    for (int i = 0; i < count; i++) {
        const element_t *id = links_first_id(finder->items.items[i]);
        if (!id)
            edges.items[edges.count++] =
                (edge_t){i, linkage == LINKAGE_BRANCHES ? (i + 1) % count : -1};
        for (; id; id = links_next_id(id))
            edges.items[edges.count++] = (edge_t){i, names_find(&ids, element_word(id))};
    }
    names_free(&ids);
    return edges;
}

// Which can be reached from the first, or can reach it.
static bool *spread(finder_t *finder, edges_t edges, bool backwards) {
    bool *met = ARENA_NEW(&finder->arena, bool, finder->items.count);
    met[0] = true;
    for (bool grown = true; grown;) {
        grown = false;
        for (int i = 0; i < edges.count; i++) {
            edge_t edge = edges.items[backwards ? edges.count - 1 - i : i];
            int from = backwards ? edge.to : edge.from, to = backwards ? edge.from : edge.to;
            if (edge.to >= 0 && met[from] && !met[to])
                grown = met[to] = true;
        }
    }
    return met;
}

// A dead end is marked where it is. Only a loop that has none is red all the way.
static void find_network(finder_t *finder, linkage_t linkage) {
    edges_t edges = list_edges(finder, linkage);
    const bool *reached = spread(finder, edges, false), *returns = spread(finder, edges, true);
    bool ends = false;
    for (int i = 0; i < edges.count; i++)
        ends |= edges.items[i].to < 0;
    for (const edge_t *edge = edges.items; edge < edges.items + edges.count; edge++) {
        bool sound = edge->to >= 0 && edge->to != edge->from && reached[edge->from] &&
                     (ends || returns[edge->to]);
        add(finder, sound ? LINK_PLAIN : LINK_BROKEN, edge->from,
            edge->to < 0 ? edge->from : edge->to);
    }
}

static void take_list(finder_t *finder, const element_t *list) {
    int count = element_count(list);
    finder->items.items = ARENA_NEW(&finder->arena, element_t *, count);
    finder->objects = ARENA_NEW(&finder->arena, int, count);
    finder->items.count = 0;
    for (element_t *item = element_first(list); item; item = element_next(item)) {
        element_t *place = element_kind(item) == NODE_MAP ? element_get(item, "at") : item;
        int object = place ? *element_tag(place) - 1 : -1;
        bool stands = object >= 0 && object_stands(&finder->workshop->objects.items[object]);
        finder->objects[finder->items.count] = stands ? object : -1;
        finder->items.items[finder->items.count++] = item;
    }
}

static void find_in_list(finder_t *finder, const element_t *list, const field_t *field,
                         linkage_t linkage) {
    take_list(finder, list);
    int count = finder->items.count;
    element_t *start = element_get(element_parent(list), "start");
    if (count == 0)
        return;
    if (linkage == LINKAGE_BEZIER)
        find_curves(finder);
    else if (linkage >= LINKAGE_NEXT)
        find_network(finder, linkage);
    for (int i = 1; linkage < LINKAGE_BEZIER && i < count + (linkage == LINKAGE_LOOP && count > 2);
         i++)
        add(finder, LINK_PLAIN, i - 1, i % count);
    if (linkage == LINKAGE_CHAIN && start && *element_tag(start) && finder->objects[0] >= 0)
        ARRAY_PUSH(finder->links,
                   (linking_t){LINK_PLAIN, *element_tag(start) - 1, finder->objects[0]});
    if (count < field->min)
        add(finder, LINK_BROKEN, count - 1, count - 1);
}

static void find_in_map(finder_t *finder, const element_t *map, const schema_t *schema) {
    for (const field_t *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        const element_t *value = field->schema ? element_get(map, field->key) : NULL;
        if (!value)
            continue;
        if (field->type == FIELD_GROUP)
            find_in_map(finder, value, field->schema);
        else if (element_kind(value) != NODE_LIST)
            continue;
        else if (linkage_of(field, schema))
            find_in_list(finder, value, field, linkage_of(field, schema));
        else if (field_named(field->schema, "points", FIELD_LIST))
            for (const element_t *item = element_first(value); item; item = element_next(item))
                find_in_map(finder, item, field->schema);
    }
}

void links_find(const workshop_t *workshop, links_t *links) {
    finder_t finder = {workshop, links};
    links->count = 0;
    for (int i = 0; i < workshop->folio_count; i++)
        find_in_map(&finder, document_root(workshop->folios[i].document),
                    workshop->folios[i].schema);
    arena_free(&finder.arena);
}
