// Leads through a level's keys, a page for each group, list and item.
#include "app/shell/editing/editor.h"
#include "core/prefab.h"
#include "editor/values.h"

#include <stdio.h>
#include <string.h>

enum { UP, FOLIO, ITEM, ADD, TURN_PAGE, EARLIER, LATER, REMOVE, ID, KEY };
enum { PAGE_ITEMS = 50, ID_LIMIT = 300 };

static void open_spot(editor_t *editor, spot_t spot) {
    inspector_t *inspector = &editor->inspector;
    *inspector = (inspector_t){spot, editor_chosen(editor), .choosing = -1, .index = -1};
    panels_restart(editor, PANEL_INSPECTOR);
}

void inspector_follow(editor_t *editor) {
    const workshop_t *workshop = editor->atelier.workshop;
    inspector_t *inspector = &editor->inspector;
    int chosen = editor_chosen(editor);
    const object_t *object = chosen < 0 ? NULL : &workshop->objects.items[chosen];
    spot_t standing = spot_standing(inspector->spot);
    if (chosen != inspector->object)
        open_spot(editor,
                  object ? spot_of(workshop, object->folio, object->item) : (spot_t){FOLIO_LEVEL});
    else if (standing.depth != inspector->spot.depth)
        open_spot(editor, standing);
}

static void go(editor_t *editor, spot_t spot) {
    workshop_t *workshop = editor->atelier.workshop;
    element_t *item = spot.depth > 0 ? spot.steps[spot.depth - 1].item : NULL;
    workshop_follow(workshop);
    workshop_select_none(workshop);
    if (item)
        arrange_select(workshop, item);
    open_spot(editor, spot);
}

void inspector_go(editor_t *editor, int folio, element_t *element) {
    workshop_t *workshop = editor->atelier.workshop;
    int object = workshop_find(workshop, element);
    editor_hold(editor, NULL);
    editor->atelier.rack.list = NULL;
    go(editor, spot_of(workshop, folio, element));
    if (object >= 0 && editor_chosen(editor) < 0)
        workshop_select(workshop, object, true);
    editor->inspector.object = editor_chosen(editor);
    if (editor_chosen(editor) >= 0)
        editor_frame(editor);
}

static void add_button(sheet_t *sheet, int action, int item, int across, const char *name,
                       const char *hint) {
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, name, .hint = hint, .action = action, .item = item,
                                .across = across});
}

static void add_items(editor_t *editor, sheet_t *sheet, const element_t *list,
                      const field_t *field) {
    int first = editor->inspector.first, count = 0;
    add_button(sheet, ADD, 0, 1, _("Add one"), field->help);
    if (first > 0)
        add_button(sheet, TURN_PAGE, -PAGE_ITEMS, 1, _("Earlier ones"), NULL);
    const element_t *item = element_kind(list) == NODE_LIST ? element_first(list) : NULL;
    for (; item && count < first + PAGE_ITEMS; item = element_next(item), count++) {
        const char *id = element_word(element_get(item, "id"));
        if (count < first)
            continue;
        const char *words = element_kind(item) == NODE_TEXT ? element_word(item)
                                                            : element_flow(item, &sheet->arena);
        char brief[200] = "";
        snprintf(brief, sizeof brief, "%d.  %s", count + 1, id[0] ? id : words);
        if (strlen(brief) == sizeof brief - 1)
            entry_erase(brief); // The last character may have been cut in two.
        add_button(sheet, ITEM, count, 1, arena_format(&sheet->arena, "%s", brief),
                   field->schema->help);
    }
    if (item)
        add_button(sheet, TURN_PAGE, PAGE_ITEMS, 1, _("Later ones"), NULL);
}

static id_list_t offered_ids(const editor_t *editor, arena_t *arena) {
    return papers_ids(editor_papers(editor), editor->inspector.spot.folio,
                      rows_field(editor, editor->inspector.choosing), ID_LIMIT, arena);
}

static void add_ids(const editor_t *editor, sheet_t *sheet) {
    const field_t *field = rows_field(editor, editor->inspector.choosing);
    id_list_t ids = offered_ids(editor, &sheet->arena);
    if (!field->required && field->key)
        add_button(sheet, ID, -1, 1, _("None"), field->help);
    for (int i = 0; i < ids.count; i++)
        add_button(sheet, ID, i, 1, ids.items[i], field->help);
    if (ids.count == 0)
        sheet_add(sheet, (widget_t){WIDGET_NOTE,
                                    arena_format(&sheet->arena, _("Nothing in %s has an id yet."),
                                                 field->target)});
}

// A key that the schema lacks is a fault, and this is the way to be rid of it.
static void add_strays(sheet_t *sheet, const element_t *map, const schema_t *schema) {
    static const char *const in_items[] = {"<<", NULL}, *const in_instances[] = {"<<", "set", NULL},
                             *const in_files[] = {"<<", "kind", "prefabs", "instances", NULL};
    int place = 0;
    for (const element_t *entry = element_kind(map) == NODE_MAP && !schema_bare_field(schema)
                                      ? element_first(map)
                                      : NULL;
         entry; entry = element_next(entry), place++)
        if (word_equal(element_key(entry), "group") && schema_has_place(schema))
            sheet_add(sheet, (widget_t){WIDGET_FACT, _("Group"), element_word(entry)});
        else if (schema_find(schema, element_key(entry)) < 0 &&
                 word_find(element_key(entry), schema == instances_field.schema ? in_instances
                                               : element_parent(map)            ? in_items
                                                                                : in_files) < 0)
            sheet_add(sheet, (widget_t){WIDGET_BUTTON, element_key(entry), _("Unknown: remove"),
                                        .hint = _("There is no such key."), .tone = TONE_WARNING,
                                        .action = KEY, .item = place});
}

static const char *title_of(const editor_t *editor, const spot_t *spot, arena_t *arena) {
    const spot_step_t *last = spot->depth > 0 ? &spot->steps[spot->depth - 1] : NULL;
    if (!last)
        return spot->folio == FOLIO_LEVEL ? _("Level") : _("Land");
    bool named = last->item && !schema_bare_field(last->field->schema);
    return arena_format(
        arena, "%s",
        key_in_words(named ? spot_schema(editor->atelier.workshop, spot)->name : last->field->key)
            .text);
}

static void add_ways_out(const editor_t *editor, sheet_t *sheet) {
    spot_t outer = editor->inspector.spot;
    outer.depth -= editor->inspector.choosing < 0;
    if (outer.depth >= 0)
        add_button(sheet, UP, 0, 1,
                   arena_format(&sheet->arena, "‹  %s", title_of(editor, &outer, &sheet->arena)),
                   _("Go back up."));
    for (int i = 0; outer.depth < 0 && editor->atelier.workshop->folio_count > 1 && i < FOLIO_LIMIT;
         i++)
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, title_of(editor, &(spot_t){i}, &sheet->arena),
                                    .hint = _("The keys of that file."), .action = FOLIO, .item = i,
                                    .across = 2, .lit = i == outer.folio});
}

void inspector_compose(editor_t *editor, sheet_t *sheet) {
    const workshop_t *workshop = editor->atelier.workshop;
    const spot_t *spot = &editor->inspector.spot;
    element_t *element = spot_read(editor_papers(editor), spot);
    sheet->title = title_of(editor, spot, &sheet->arena);
    if (workshop->selection.count > 1)
        sheet->subtitle = arena_format(&sheet->arena, _("%d selected"), workshop->selection.count);
    add_ways_out(editor, sheet);
    sheet_focus_next(sheet);
    if (editor->inspector.choosing >= 0) {
        add_ids(editor, sheet);
    } else if (spot_list(spot)) {
        add_items(editor, sheet, element, spot_list(spot));
    } else {
        add_strays(sheet, element, spot_schema(workshop, spot));
        rows_add(editor, sheet, element, spot_schema(workshop, spot));
    }
    if (editor->inspector.choosing >= 0 || spot->depth == 0 || !spot->steps[spot->depth - 1].item)
        return;
    add_button(sheet, EARLIER, 0, 3, _("Earlier"), _("Put it one place earlier in its list."));
    add_button(sheet, LATER, 0, 3, _("Later"), _("Put it one place later in its list."));
    add_button(sheet, REMOVE, 0, 3, _("Remove"), _("Take it out of its list."));
}

static element_t *entry_at(const element_t *holder, int place) {
    element_t *entry = element_first(holder);
    while (entry && place-- > 0)
        entry = element_next(entry);
    return entry;
}

static void swap(editor_t *editor, document_t *document, element_t *item, bool later) {
    element_t *first = later ? item : element_first(element_parent(item));
    while (!later && first && element_next(first) != item)
        first = element_next(first);
    if (!first || !element_next(first))
        return;
    arena_t arena = {0};
    element_t *copy =
        document_insert_after(document, element_next(first), element_flow(first, &arena));
    document_remove(document, first);
    arena_free(&arena);
    spot_t spot = editor->inspector.spot;
    spot.steps[spot.depth - 1].item = copy;
    if (later)
        go(editor, spot);
}

static void choose_id(editor_t *editor, int place) {
    arena_t arena = {0};
    rows_enter(editor, editor->inspector.choosing,
               place < 0 ? "" : offered_ids(editor, &arena).items[place]);
    open_spot(editor, editor->inspector.spot);
    arena_free(&arena);
}

static void add_item(editor_t *editor, spot_t spot) {
    workshop_t *workshop = editor->atelier.workshop;
    element_t *list = spot_make(editor_papers(editor), &spot);
    element_t *item = arrange_append(workshop, spot.folio, element_parent(list), spot_list(&spot),
                                     editor->lookout.pivot);
    go(editor, spot_into(spot, (spot_step_t){spot_list(&spot), item}));
}

static void act_on_page(editor_t *editor, const widget_t *widget) {
    spot_t spot = editor->inspector.spot;
    document_t *document = editor->atelier.workshop->folios[spot.folio].document;
    element_t *element = spot_read(editor_papers(editor), &spot);
    if (widget->action == ITEM) {
        go(editor,
           spot_into(spot, (spot_step_t){spot_list(&spot), entry_at(element, widget->item)}));
        if (editor_chosen(editor) >= 0)
            editor_frame(editor);
    } else if (widget->action == KEY) {
        document_remove(document, entry_at(spot_make(editor_papers(editor), &spot), widget->item));
    } else if (widget->action == REMOVE) {
        document_remove(document, element);
        go(editor, spot_standing(spot));
    } else if (widget->action == ADD) {
        add_item(editor, spot);
    } else {
        swap(editor, document, element, widget->action == LATER);
    }
}

void inspector_act(editor_t *editor, const widget_t *widget) {
    inspector_t *inspector = &editor->inspector;
    spot_t spot = inspector->spot;
    const field_t *field = widget->action == ROW_ACTION ? rows_field(editor, widget->item) : NULL;
    if (field && (field->type == FIELD_GROUP || field->type == FIELD_LIST)) {
        open_spot(editor, spot_into(spot, (spot_step_t){field}));
    } else if (field) {
        rows_act(editor, widget);
    } else if (widget->action == UP) {
        spot.depth -= inspector->choosing < 0;
        open_spot(editor, spot);
    } else if (widget->action == FOLIO) {
        open_spot(editor, (spot_t){widget->item});
    } else if (widget->action == TURN_PAGE) {
        inspector->first += widget->item;
        panels_restart(editor, PANEL_INSPECTOR);
    } else if (widget->action == ID) {
        choose_id(editor, widget->item);
    } else {
        act_on_page(editor, widget);
    }
}
