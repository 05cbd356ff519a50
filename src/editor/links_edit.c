// Makes, changes and mends links.
#include "core/text.h"
#include "editor/links_state.h"
#include "editor/values.h"
#include "sim/track.h"

#include <string.h>

// One list that is being changed.
typedef struct {
    workshop_t *workshop;
    int folio;
    document_t *document;
    const field_t *list;
    linkage_t linkage;
    arena_t arena;
} linker_t;

// The items that one leads to.
typedef struct {
    element_t *items[2 * BRANCH_LIMIT];
    int count;
} onward_t;

// The schema of the item, the group or the file that an element is, or of a list's items.
static const schema_t *schema_at(const schema_t *file, const element_t *element) {
    if (!element_parent(element))
        return file;
    const schema_t *outer = schema_at(file, element_parent(element));
    return element_key(element)[0] ? outer->fields[schema_find(outer, element_key(element))].schema
                                   : outer;
}

static linker_t linker_for(workshop_t *workshop, const object_t *object) {
    const folio_t *folio = &workshop->folios[object->folio];
    linker_t linker = {workshop, object->folio, folio->document, object->list};
    if (object->list)
        linker.linkage = linkage_of(
            object->list, schema_at(folio->schema, element_parent(element_parent(object->item))));
    return linker;
}

static int onward_find(const onward_t *onward, const element_t *item) {
    for (int i = 0; i < onward->count; i++)
        if (onward->items[i] == item)
            return i;
    return -1;
}

static void onward_add(onward_t *onward, element_t *item) {
    if (item && onward_find(onward, item) < 0 && onward->count < COUNT_OF(onward->items))
        onward->items[onward->count++] = item;
}

static void onward_drop(onward_t *onward, int place) {
    for (onward->count--; place < onward->count; place++)
        onward->items[place] = onward->items[place + 1];
}

static onward_t onward_of(const linker_t *linker, const element_t *item) {
    onward_t onward = {0};
    const element_t *id = links_first_id(item);
    if (!id && linker->linkage == LINKAGE_BRANCHES)
        onward_add(&onward, links_following(item));
    for (; id; id = links_next_id(id))
        onward_add(&onward, element_with_id(element_parent(item), element_word(id)));
    return onward;
}

// It is given one if need be.
static const char *id_of(linker_t *linker, element_t *item) {
    if (!element_word(element_get(item, "id"))[0])
        document_set(linker->document, item, "id",
                     document_quote(arrange_fresh_id(linker->workshop, linker->folio,
                                                     linker->list->schema->name),
                                    &linker->arena));
    return document_quote(element_word(element_get(item, "id")), &linker->arena);
}

// Nothing is written where the order of the file says it already.
static void set_onward(linker_t *linker, element_t *item, onward_t onward) {
    bool several = linker->linkage == LINKAGE_BRANCHES;
    element_t *written = element_get(item, "next");
    if (onward.count == 0 ||
        (several && onward.count == 1 && onward.items[0] == links_following(item))) {
        if (written && element_parent(written) == item)
            document_remove(linker->document, written);
        return;
    }
    const char *ids = id_of(linker, onward.items[0]);
    for (int i = 1; several && i < onward.count; i++)
        ids = arena_format(&linker->arena, "%s, %s", ids, id_of(linker, onward.items[i]));
    document_set(linker->document, item, "next",
                 several ? arena_format(&linker->arena, "[%s]", ids) : ids);
}

// NULL for the first.
static element_t *previous(const element_t *item) {
    element_t *before = NULL;
    for (element_t *each = element_first(element_parent(item)); each && each != item;
         each = element_next(each))
        before = each;
    return before;
}

static int place_in_list(const element_t *item) {
    int place = 0;
    for (element_t *each = element_first(element_parent(item)); each && each != item;
         each = element_next(each))
        place++;
    return place;
}

// `item` has just been put after `before` in the file.
static void splice(linker_t *linker, element_t *before, element_t *item, bool branch) {
    onward_t old = onward_of(linker, before), own = {0}, all = {0};
    if (old.count == 0 || old.items[0] == item)
        old = (onward_t){{links_following(item)}, 1};
    onward_add(&own, old.items[0]);
    branch &= linker->linkage == LINKAGE_BRANCHES && old.count < BRANCH_LIMIT;
    for (int i = 0; i < old.count; i++)
        onward_add(&all, i == 0 && !branch ? item : old.items[i]);
    onward_add(&all, item);
    set_onward(linker, before, all);
    set_onward(linker, item, own);
}

static element_t *insert_point(linker_t *linker, element_t *after, vec3_t written) {
    return document_insert_after(linker->document, after, numeral_of_vector(written).text);
}

// A piece that is added to a path leaves its point smoothly. Returns the new point.
static element_t *extend(linker_t *linker, element_t *after, vec3_t to) {
    if (linker->linkage != LINKAGE_BEZIER)
        return insert_point(linker, after, to);
    int place = place_in_list(after);
    after = place % 3 == 1                          ? previous(after)
            : place % 3 == 2 && element_next(after) ? element_next(after)
                                                    : after;
    vec3_t from = to, behind;
    element_vector(after, &from);
    vec3_t way = vec3_sub(to, from);
    if (element_vector(previous(after), &behind))
        way = vec3_scale(vec3_unit(vec3_sub(from, behind)), vec3_length(way));
    vec3_t leaving = vec3_along(from, way, 1.0f / 3), arriving = vec3_lerp(to, leaving, 0.4f);
    element_t *onward = element_next(after),
              *point = insert_point(
                  linker, insert_point(linker, insert_point(linker, after, leaving), arriving), to);
    if (onward)
        document_replace(linker->document, onward,
                         numeral_of_vector(vec3_lerp(arriving, to, 2)).text);
    return point;
}

// The new item is a point for the same list, or else a whole route like the one that has it.
static element_t *lengthen(linker_t *linker, element_t *point, element_t *item) {
    element_t *points = element_parent(point);
    bool bare = element_parent(item) == points;
    vec3_t to;
    if ((!bare && element_parent(item) != element_parent(element_parent(points))) ||
        !element_vector(bare ? item : element_first(element_get(item, "points")), &to))
        return item;
    document_remove(linker->document, item);
    return extend(linker, point, to);
}

element_t *links_adopt(workshop_t *workshop, element_t *item, int before, bool branch) {
    int added = workshop_find(workshop, item);
    object_t chosen = before < 0 ? (object_t){0} : workshop->objects.items[before];
    linker_t linker = {0};
    if (chosen.list && !chosen.field->key) {
        linker = linker_for(workshop, &chosen);
        item = linker.linkage ? lengthen(&linker, chosen.item, item) : item;
    }
    if (added >= 0 && workshop->objects.items[added].item == item) {
        linker = linker_for(workshop, &workshop->objects.items[added]);
        if (linker.linkage >= LINKAGE_NEXT && previous(item))
            splice(&linker, previous(item), item, branch);
        else if (linker.linkage == LINKAGE_BEZIER && previous(item))
            item = lengthen(&linker, previous(item), item);
    }
    arena_free(&linker.arena);
    workshop_follow(workshop);
    return item;
}

static bool toggle_named(linker_t *linker, element_t *from, element_t *to, fault_t *fault) {
    onward_t onward = onward_of(linker, from);
    int place = onward_find(&onward, to);
    if (place >= 0 && onward.count == 1 && linker->linkage == LINKAGE_BRANCHES)
        return fault_set(fault, _("That is its only way on. Link it to another first."));
    if (place < 0 && onward.count >= BRANCH_LIMIT)
        return fault_set(fault, _("It has %d ways on already, which is the limit."), BRANCH_LIMIT);
    if (place >= 0)
        onward_drop(&onward, place);
    else if (linker->linkage == LINKAGE_NEXT)
        onward = (onward_t){{to}, 1};
    else
        onward_add(&onward, to);
    set_onward(linker, from, onward);
    return true;
}

static bool put_after(linker_t *linker, element_t *from, element_t *to, fault_t *fault) {
    if (element_next(from) == to)
        return fault_set(fault, _("These go in order, with no gaps. Link the first to another, or "
                                  "delete one."));
    element_t *moved =
        document_insert_after(linker->document, from, element_flow(to, &linker->arena));
    document_remove(linker->document, to);
    workshop_follow(linker->workshop);
    arrange_select(linker->workshop, moved);
    return true;
}

bool links_toggle(workshop_t *workshop, int from, int to, fault_t *fault) {
    element_t *one = workshop->objects.items[from].item, *other = workshop->objects.items[to].item;
    linker_t linker = linker_for(workshop, &workshop->objects.items[from]);
    if (!linker.linkage || one == other || element_parent(one) != element_parent(other))
        return fault_set(fault,
                         _("Only two rings, checkpoints, nodes or points of one route can be "
                           "linked."));
    if (linker.linkage == LINKAGE_BEZIER)
        return fault_set(fault, _("A path's points are always linked. Add or delete one instead."));
    bool done = linker.linkage >= LINKAGE_NEXT ? toggle_named(&linker, one, other, fault)
                                               : put_after(&linker, one, other, fault);
    arena_free(&linker.arena);
    workshop_follow(workshop);
    return done;
}

static bool leads_to(const linker_t *linker, const element_t *item, const element_t *to) {
    const element_t *id = links_first_id(item);
    if (!id)
        return linker->linkage == LINKAGE_BRANCHES && links_following(item) == to;
    while (id && strcmp(element_word(id), element_word(element_get(to, "id"))) != 0)
        id = links_next_id(id);
    return id;
}

static void bypass(linker_t *linker, element_t *gone) {
    element_t *list = element_parent(gone);
    onward_t beyond = onward_of(linker, gone);
    struct {
        element_t *item;
        onward_t onward;
    } *leaders = arena_alloc(&linker->arena, sizeof *leaders * (size_t)element_count(list));
    int count = 0;
    for (element_t *item = element_first(list); item; item = element_next(item))
        if (item != gone && leads_to(linker, item, gone)) {
            leaders[count].item = item;
            leaders[count++].onward = onward_of(linker, item);
        }
    document_remove(linker->document, gone);
    for (int i = 0; i < count; i++) {
        onward_t onward = {0};
        for (int way = 0; way < leaders[i].onward.count; way++) {
            element_t *to = leaders[i].onward.items[way];
            onward_add(&onward, to == gone ? NULL : to);
            for (int j = 0; to == gone && j < beyond.count; j++)
                if (beyond.items[j] != gone && beyond.items[j] != leaders[i].item)
                    onward_add(&onward, beyond.items[j]);
        }
        set_onward(linker, leaders[i].item, onward);
    }
}

// A point takes two handles with it, and a handle goes only with its point.
static void delete_point(linker_t *linker, element_t *point) {
    int count = element_count(element_parent(point)), place = place_in_list(point);
    if (count % 3 != 1 || count == 1) {
        document_remove(linker->document, point);
        return;
    }
    if (place % 3 != 0)
        return;
    element_t *first = place == 0           ? point
                       : place == count - 1 ? previous(previous(point))
                                            : previous(point);
    for (int i = 0; i < 3; i++, first = element_next(first))
        document_remove(linker->document, first);
}

// A route with too few points left is no route.
static void drop_if_short(const linker_t *linker, element_t *list) {
    element_t *owner = element_parent(list);
    if (linker->linkage && element_parent(owner) && element_count(list) < linker->list->min)
        document_remove(linker->document, owner);
}

void links_delete(workshop_t *workshop, const int *objects, int count) {
    for (int i = 0; i < count; i++) {
        const object_t *object = &workshop->objects.items[objects[i]];
        if (!object->list || !element_holds(object->item))
            continue;
        linker_t linker = linker_for(workshop, object);
        if (linker.linkage >= LINKAGE_NEXT)
            bypass(&linker, object->item);
        else if (linker.linkage == LINKAGE_BEZIER)
            delete_point(&linker, object->item);
        else
            document_remove(linker.document, object->item);
        drop_if_short(&linker, element_parent(object->item));
        arena_free(&linker.arena);
    }
    workshop_follow(workshop);
}
