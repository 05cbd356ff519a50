#include "editor/groups.h"

#include "core/names.h"
#include "editor/form.h"

#include <stdio.h>
#include <string.h>

static const char *path_of(const element_t *item) {
    return element_word(element_get(item, "group"));
}

static phrase_t outermost(const char *path) {
    phrase_t name;
    size_t length = strcspn(path, "/");
    length = length < sizeof name.text ? length : sizeof name.text - 1;
    memcpy(name.text, path, length);
    name.text[length] = '\0';
    return name;
}

// The item of the file's own list that holds the object, such as a point's route. NULL for none.
static element_t *member_of(const object_t *object) {
    element_t *member = NULL;
    for (element_t *outer = object->list ? object->item : NULL; outer;
         outer = element_parent(outer))
        if (element_kind(outer) == NODE_MAP && element_kind(element_parent(outer)) == NODE_LIST)
            member = outer;
    return member;
}

phrase_t group_of(const object_t *object) {
    return outermost(path_of(member_of(object)));
}

static void note(names_t *names, const char *name, int number, arena_t *arena) {
    if (name[0] && names_find(names, name) < number)
        *names_at(names, arena_format(arena, "%s", name)) = number;
}

void groups_widen(workshop_t *workshop) {
    arena_t arena = {0};
    names_t chosen = {0};
    for (int i = 0; i < workshop->selection.count; i++)
        note(&chosen, group_of(&workshop->objects.items[workshop->selection.items[i]]).text, 0,
             &arena);
    for (int i = 0; chosen.count > 0 && i < workshop->objects.count; i++) {
        const object_t *object = &workshop->objects.items[i];
        if (names_find(&chosen, group_of(object).text) >= 0 && object_stands(object))
            workshop_select(workshop, i, true);
    }
    names_free(&chosen);
    arena_free(&arena);
}

static void set_path(document_t *document, element_t *item, const char *path, arena_t *arena) {
    element_t *written = element_get(item, "group");
    if (!path[0] && element_parent(written) == item)
        document_remove(document, written);
    else
        document_set(document, item, "group", document_quote(path, arena));
}

// Into the group `name`, or with NULL out of one. An item with several places is changed once.
static int regroup(workshop_t *workshop, const char *name) {
    arena_t arena = {0};
    names_t done = {0};
    for (int i = 0; i < workshop->selection.count; i++) {
        const object_t *object = &workshop->objects.items[workshop->selection.items[i]];
        element_t *item = member_of(object);
        const char *path = path_of(item), *slash = strchr(path, '/'),
                   *key = arena_format(&arena, "%p", (void *)item);
        if (!item || (!name && !path[0]) || names_find(&done, key) >= 0)
            continue;
        *names_at(&done, key) = 0;
        set_path(workshop->folios[object->folio].document, item,
                 name    ? arena_format(&arena, "%s%s%s", name, path[0] ? "/" : "", path)
                 : slash ? slash + 1
                         : "",
                 &arena);
    }
    int count = (int)done.count;
    names_free(&done);
    arena_free(&arena);
    workshop_follow(workshop);
    return count;
}

int groups_make(workshop_t *workshop, const char *name) {
    return regroup(workshop, name);
}

int groups_part(workshop_t *workshop) {
    return regroup(workshop, NULL);
}

enum { WHOLLY_SELECTED, PARTLY_SELECTED, RENAMED };

static void list_groups(const workshop_t *workshop, names_t *groups, arena_t *arena) {
    for (int i = 0; i < workshop->objects.count; i++) {
        const object_t *object = &workshop->objects.items[i];
        if (object_stands(object))
            note(groups, group_of(object).text,
                 object->selected ? WHOLLY_SELECTED : PARTLY_SELECTED, arena);
    }
}

phrase_t groups_fresh_name(const workshop_t *workshop, const char *like) {
    arena_t arena = {0};
    names_t groups = {0};
    list_groups(workshop, &groups, &arena);
    phrase_t name = outermost(arrange_next_name(&groups, like, &arena));
    names_free(&groups);
    arena_free(&arena);
    return name;
}

static document_t *document_holding(const workshop_t *workshop, const element_t *element) {
    while (element_parent(element))
        element = element_parent(element);
    int folio = workshop->folio_count - 1;
    while (folio > 0 && document_root(workshop->folios[folio].document) != element)
        folio--;
    return workshop->folios[folio].document;
}

void groups_rename_copies(workshop_t *workshop, element_t *const *copies, int count) {
    arena_t arena = {0};
    names_t groups = {0};
    const char **fresh = ARENA_NEW(&arena, const char *, count);
    for (int i = 0; i < count; i++) {
        const char *path = path_of(copies[i]);
        phrase_t name = outermost(path);
        if (path[0] && groups.count == 0)
            list_groups(workshop, &groups, &arena);
        if (names_find(&groups, name.text) == WHOLLY_SELECTED) {
            fresh[i] = arrange_next_name(&groups, name.text, &arena);
            note(&groups, name.text, RENAMED + i, &arena);
        }
        int first = names_find(&groups, name.text) - RENAMED;
        if (first >= 0)
            set_path(document_holding(workshop, copies[i]), copies[i],
                     arena_format(&arena, "%s%s", fresh[first], path + strcspn(path, "/")), &arena);
    }
    names_free(&groups);
    arena_free(&arena);
}
