#include "editor/arrange.h"

#include "core/prefab.h"
#include "editor/form.h"
#include "editor/groups.h"
#include "editor/links.h"
#include "editor/values.h"

#include <stdlib.h>
#include <string.h>

static document_t *document_of(const workshop_t *workshop, const object_t *object) {
    return workshop->folios[object->folio].document;
}

static object_t *chosen(const workshop_t *workshop, int i) {
    return &workshop->objects.items[workshop->selection.items[i]];
}

vec3_t arrange_pivot(const workshop_t *workshop) {
    vec3_t low = {0}, high = {0};
    for (int i = 0; i < workshop->selection.count; i++) {
        low = i ? vec3_min(low, chosen(workshop, i)->at) : chosen(workshop, i)->at;
        high = i ? vec3_max(high, chosen(workshop, i)->at) : chosen(workshop, i)->at;
    }
    return vec3_lerp(low, high, 0.5f);
}

// Whether no earlier place of its item is selected, so that what is done to items is done once.
static bool leads(const workshop_t *workshop, const object_t *object) {
    for (element_t *entry = element_first(object->item);
         object->field->key && entry && entry != object->place; entry = element_next(entry))
        if (*element_tag(entry) && workshop->objects.items[*element_tag(entry) - 1].selected)
            return false;
    return true;
}

static void reshape(document_t *document, const object_t *object, transform_t transform) {
    const field_t *yaw = field_named(object->schema, "yaw", FIELD_FLOAT),
                  *size = field_named(object->schema, "size", FIELD_VEC3);
    if (yaw && transform.degrees != 0)
        item_set_number(document, object->item, yaw,
                        remainderf(item_number(object->item, yaw) + transform.degrees, 360));
    if (transform.scale == 1 || !object->list)
        return;
    if (size)
        item_set_vector(document, object->item, size,
                        vec3_scale(item_vector(object->item, size), transform.scale));
    for (int i = 0; extent_keys[i]; i++) {
        const field_t *extent = field_named(object->schema, extent_keys[i], FIELD_FLOAT);
        if (extent)
            item_set_number(document, object->item, extent,
                            object_extent(object, extent) * transform.scale);
    }
}

void arrange_transform(workshop_t *workshop, transform_t transform) {
    quat_t turn = quat_from_axis(VEC3_UP, transform.degrees * DEGREE);
    transform.scale = transform.scale > 0 ? transform.scale : 1;
    for (int i = 0; i < workshop->selection.count; i++) {
        const object_t *object = chosen(workshop, i);
        vec3_t written = item_vector(object->item, object->field),
               out = vec3_sub(object->at, transform.pivot);
        vec3_t moved = vec3_add(vec3_sub(quat_rotate(turn, vec3_scale(out, transform.scale)), out),
                                transform.shift);
        if (object_altitude(object) == ALTITUDE_GROUND)
            moved.y = 0;
        else if (object_altitude(object) == ALTITUDE_ABOVE && workshop->ground)
            moved.y = transform.shift.y;
        item_set_vector(document_of(workshop, object), object->item, object->field,
                        vec3_add(written, moved));
        if (leads(workshop, object))
            reshape(document_of(workshop, object), object, transform);
    }
    workshop_follow(workshop);
}

void arrange_delete(workshop_t *workshop) {
    links_delete(workshop, workshop->selection.items, workshop->selection.count);
}

// The number that is kept for a stem is the last that was given to it.
const char *arrange_next_name(names_t *ids, const char *like, arena_t *arena) {
    const char *dash = strrchr(like, '-'), *id;
    int length = dash && dash[1] && !dash[1 + strspn(dash + 1, "0123456789")] ? (int)(dash - like)
                                                                              : (int)strlen(like);
    const char *stem = arena_format(arena, "%.*s-", length, like);
    int number = clampi(names_find(ids, stem), 0, INT32_MAX);
    do
        id = arena_format(arena, "%s%d", stem, ++number);
    while (names_find(ids, id) >= 0);
    *names_at(ids, stem) = number;
    return id;
}

const char *arrange_fresh_id(workshop_t *workshop, int folio, const char *like) {
    folio_t *own = &workshop->folios[folio];
    return arrange_next_name(&own->ids, like, &own->arena);
}

static element_t *copy_of(workshop_t *workshop, const object_t *object, arena_t *arena) {
    document_t *document = document_of(workshop, object);
    element_t *copy =
        document_insert_after(document, object->item, element_flow(object->item, arena));
    const char *id = element_word(element_get(copy, "id"));
    if (id[0])
        document_set(document, copy, "id",
                     document_quote(arrange_fresh_id(workshop, object->folio, id), arena));
    return copy;
}

void arrange_select(workshop_t *workshop, element_t *item) {
    if (*element_tag(item))
        workshop_select(workshop, *element_tag(item) - 1, true);
    for (element_t *entry = element_first(item); entry; entry = element_next(entry))
        arrange_select(workshop, entry);
}

void arrange_duplicate(workshop_t *workshop, vec3_t shift) {
    arena_t arena = {0};
    element_t **copies = ARENA_NEW(&arena, element_t *, workshop->selection.count);
    int count = 0;
    for (int i = 0; i < workshop->selection.count; i++) {
        const object_t *object = chosen(workshop, i);
        if (object->list && leads(workshop, object))
            copies[count++] = copy_of(workshop, object, &arena);
    }
    groups_rename_copies(workshop, copies, count);
    workshop_select_none(workshop);
    workshop_follow(workshop);
    for (int i = 0; i < count; i++)
        arrange_select(workshop, copies[i]);
    arrange_transform(workshop, (transform_t){.shift = shift});
    arena_free(&arena);
}
