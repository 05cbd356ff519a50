#include "editor/workshop.h"

#include "editor/form.h"
#include "editor/values.h"

#include <stdlib.h>
#include <string.h>

float workshop_floor(const workshop_t *workshop, vec3_t place) {
    return workshop->ground ? maxf(grid_at(workshop->ground, place), 0) : 0;
}

altitude_t object_altitude(const object_t *object) {
    return object->list && object->list->altitude ? object->list->altitude
                                                  : object->field->altitude;
}

bool object_stands(const object_t *object) {
    return object->reach > 0 && element_holds(object->place);
}

// One whose place is not three numbers has no reach.
static void locate(const workshop_t *workshop, object_t *object) {
    altitude_t altitude = object_altitude(object);
    object->reach = 0;
    if (!element_vector(object->place, &object->at))
        return;
    if (altitude != ALTITUDE_ABSOLUTE)
        object->at.y =
            workshop_floor(workshop, object->at) + (altitude == ALTITUDE_ABOVE ? object->at.y : 0);
    form_t form = object_form(object);
    object->reach = vec3_length(form.half) + vec3_distance(form.pose.position, object->at);
}

// A place's tag is its object's number, from 1.
static void note(workshop_t *workshop, object_t object) {
    int *tag = element_tag(object.place);
    if (!*tag) {
        object.file_schema = workshop->folios[object.folio].schema;
        ARRAY_PUSH(&workshop->objects, object);
        *tag = workshop->objects.count;
    }
    locate(workshop, &workshop->objects.items[*tag - 1]);
}

// The way from a document's root down to something that has changed. With none left, all is new.
typedef struct {
    element_t *const *steps;
    int count;
} descent_t;

static element_t *first_of(element_t *parent, descent_t descent) {
    element_t *first = descent.count > 0 ? descent.steps[0] : element_first(parent);
    return element_parent(first) == parent ? first
                                           : NULL; // An alias's are noted where they are written.
}

static descent_t deeper(descent_t descent) {
    return descent.count > 0 ? (descent_t){descent.steps + 1, descent.count - 1} : descent;
}

static void scan_item(workshop_t *workshop, object_t object, descent_t descent);

static void scan_list(workshop_t *workshop, int folio, element_t *list, const field_t *field,
                      descent_t descent) {
    const field_t *bare = schema_bare_field(field->schema);
    for (element_t *item = first_of(list, descent); item;
         item = descent.count ? NULL : element_next(item)) {
        object_t object = {.place = item,
                           .item = item,
                           .list = field,
                           .schema = field->schema,
                           .field = bare,
                           .folio = folio};
        if (!bare)
            scan_item(workshop, object, deeper(descent));
        else if (bare->altitude)
            note(workshop, object);
    }
}

// Any of an item's fields may change its form, so its own places are always noted afresh.
static void scan_item(workshop_t *workshop, object_t object, descent_t descent) {
    for (element_t *entry = first_of(object.item, (descent_t){0}); entry;
         entry = element_next(entry)) {
        const field_t *field = file_field(object.schema, element_key(entry));
        bool wanted = field && (descent.count == 0 || descent.steps[0] == entry);
        object.place = entry;
        object.field = field;
        if (field && field->type == FIELD_VEC3 && field->altitude)
            note(workshop, object);
        else if (wanted && field->type == FIELD_LIST && element_kind(entry) == NODE_LIST)
            scan_list(workshop, object.folio, entry, field, deeper(descent));
        else if (wanted && field->type == FIELD_GROUP)
            scan_item(workshop,
                      (object_t){.item = entry, .schema = field->schema, .folio = object.folio},
                      deeper(descent));
    }
}

static void gather_ids(const element_t *element, names_t *ids) {
    if (strcmp(element_key(element), "id") == 0)
        *names_at(ids, element_word(element)) = 0;
    for (const element_t *entry = element_first(element); entry; entry = element_next(entry))
        gather_ids(entry, ids);
}

static void scan_to(workshop_t *workshop, int folio, element_t *changed) {
    enum { DEPTH = 2 * YAML_DEPTH_LIMIT };
    element_t *steps[DEPTH];
    int count = 0;
    gather_ids(changed, &workshop->folios[folio].ids);
    for (; element_parent(changed) && count < DEPTH; changed = element_parent(changed))
        steps[DEPTH - ++count] = changed;
    scan_item(workshop,
              (object_t){.item = changed, .schema = workshop->folios[folio].schema, .folio = folio},
              (descent_t){steps + DEPTH - count, count});
}

static void drop_unselected(workshop_t *workshop) {
    int kept = 0;
    for (int i = 0; i < workshop->selection.count; i++) {
        object_t *object = &workshop->objects.items[workshop->selection.items[i]];
        if ((object->selected = object->selected && object_stands(object)))
            workshop->selection.items[kept++] = workshop->selection.items[i];
    }
    workshop->selection.count = kept;
}

void workshop_follow(workshop_t *workshop) {
    for (int i = 0; i < workshop->folio_count; i++) {
        folio_t *folio = &workshop->folios[i];
        for (element_t *changed; (changed = document_next_change(folio->document, &folio->seen));) {
            scan_to(workshop, i, changed);
            workshop->changes++;
        }
    }
    drop_unselected(workshop);
}

int workshop_add(workshop_t *workshop, document_t *document, const schema_t *schema) {
    assert(workshop->folio_count < FOLIO_LIMIT && document_version(document) == 0);
    workshop->folios[workshop->folio_count] = (folio_t){document, schema};
    scan_to(workshop, workshop->folio_count, document_root(document));
    return workshop->folio_count++;
}

void workshop_free(workshop_t *workshop) {
    for (int i = 0; i < workshop->folio_count; i++) {
        document_close(workshop->folios[i].document);
        names_free(&workshop->folios[i].ids);
        arena_free(&workshop->folios[i].arena);
    }
    free(workshop->objects.items);
    free(workshop->selection.items);
    free(workshop->milestones.items);
    *workshop = (workshop_t){0};
}

int workshop_folio(const workshop_t *workshop, const schema_t *schema) {
    int folio = workshop->folio_count - 1;
    while (folio >= 0 && workshop->folios[folio].schema != schema)
        folio--;
    return folio;
}

// Reading each place again would take too long in a large land.
void workshop_set_ground(workshop_t *workshop, const grid_t *ground) {
    const workshop_t before = {.ground = workshop->ground};
    workshop->ground = ground;
    for (int i = 0; (ground || before.ground) && i < workshop->objects.count; i++) {
        object_t *object = &workshop->objects.items[i];
        if (object_altitude(object) != ALTITUDE_ABSOLUTE)
            object->at.y +=
                workshop_floor(workshop, object->at) - workshop_floor(&before, object->at);
    }
}

static milestone_t standing(const workshop_t *workshop) {
    return workshop->milestone > 0 ? workshop->milestones.items[workshop->milestone - 1]
                                   : (milestone_t){0};
}

// Returns whether there were edits since the last step. They end any that could have been redone.
static bool notice_edits(workshop_t *workshop, milestone_t *now) {
    milestone_t last = standing(workshop);
    *now = (milestone_t){0};
    for (int i = 0; i < workshop->folio_count; i++)
        now->versions[i] = document_version(workshop->folios[i].document);
    bool edited = memcmp(now, &last, sizeof last) != 0;
    if (edited)
        workshop->milestones.count = workshop->milestone;
    return edited;
}

void workshop_commit(workshop_t *workshop) {
    milestone_t now;
    workshop_follow(workshop);
    if (!notice_edits(workshop, &now))
        return;
    ARRAY_PUSH(&workshop->milestones, now);
    workshop->milestone++;
}

static void go_to(workshop_t *workshop, int milestone) {
    workshop->milestone = milestone;
    for (int i = 0; i < workshop->folio_count; i++)
        document_revert(workshop->folios[i].document, standing(workshop).versions[i]);
    workshop_follow(workshop);
}

void workshop_abandon(workshop_t *workshop) {
    notice_edits(workshop, &(milestone_t){0});
    go_to(workshop, workshop->milestone);
}

bool workshop_undo(workshop_t *workshop) {
    workshop_commit(workshop);
    if (workshop->milestone == 0)
        return false;
    go_to(workshop, workshop->milestone - 1);
    return true;
}

bool workshop_redo(workshop_t *workshop) {
    workshop_commit(workshop);
    if (workshop->milestone == workshop->milestones.count)
        return false;
    go_to(workshop, workshop->milestone + 1);
    return true;
}

static int object_at(const workshop_t *workshop, element_t *element) {
    int object = *element_tag(element) - 1;
    return object >= 0 && object_stands(&workshop->objects.items[object]) ? object : -1;
}

int workshop_find(const workshop_t *workshop, const element_t *element) {
    for (element_t *outer = (element_t *)element; element_parent(outer);
         outer = element_parent(outer)) {
        int object = object_at(workshop, outer);
        for (element_t *entry = element_kind(outer) == NODE_MAP ? element_first(outer) : NULL;
             entry && object < 0; entry = element_next(entry))
            object = object_at(workshop, entry);
        if (object >= 0)
            return object;
    }
    return -1;
}

void workshop_select(workshop_t *workshop, int object, bool selected) {
    bool was = workshop->objects.items[object].selected;
    workshop->objects.items[object].selected = selected;
    if (selected && !was)
        ARRAY_PUSH(&workshop->selection, object);
    else if (was && !selected)
        drop_unselected(workshop);
}

void workshop_select_none(workshop_t *workshop) {
    while (workshop->selection.count > 0)
        workshop->objects.items[workshop->selection.items[--workshop->selection.count]].selected =
            false;
}
