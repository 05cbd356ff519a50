// Offers all that can be added to a level, and its layers.
#include "app/shell/editing/editor.h"

#include "core/prefab.h"
#include "editor/values.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { TAB, SEARCH, TAKE, SHOW };
enum { SORT_LIMIT = 400 };

// Something that can be added.
typedef struct {
    rack_t rack;
    const field_t *reference; // That it needs, or NULL,
    const char *id;           // and what that names.
    const char *name, *heading;
} ware_t;

typedef LIST_OF(ware_t) wares_t;

static const field_t *needed_reference(const schema_t *schema) {
    for (int i = 0; i < schema->field_count; i++)
        if (schema->fields[i].type == FIELD_REF && schema->fields[i].required &&
            schema->fields[i].key)
            return &schema->fields[i];
    return NULL;
}

static const char *kept(arena_t *arena, phrase_t words) {
    return arena_format(arena, "%s", words.text);
}

// The level's own, then each sort of prop, and then the rest of the land's.
static wares_t list_wares(const editor_t *editor, arena_t *arena) {
    racks_t racks = arrange_racks(editor->atelier.workshop, arena);
    wares_t wares = {ARENA_NEW(arena, ware_t, racks.count + (1 + FOLIO_LIMIT) * SORT_LIMIT)};
    ware_t sorted = {0};
    id_list_t sorts = {0};
    for (int i = 0; i < racks.count; i++) {
        rack_t rack = racks.items[i];
        const field_t *reference = needed_reference(rack.list->schema);
        id_list_t ids =
            reference ? papers_ids(editor_papers(editor), rack.folio, reference, SORT_LIMIT, arena)
                      : (id_list_t){0};
        ware_t ware = {rack, ids.count ? reference : NULL, ids.count ? ids.items[0] : NULL,
                       kept(arena, key_in_words(rack.list->key)),
                       rack.folio == FOLIO_LEVEL ? _("Level") : _("Land")};
        if (rack.list == &instances_field) {
            for (int j = 0; j < ids.count; j++)
                wares.items[wares.count++] =
                    (ware_t){rack, reference, ids.items[j], kept(arena, key_in_words(ids.items[j])),
                             _("Prefabs")};
        } else if (ware.reference && rack.folio == FOLIO_LAND && !sorted.reference) {
            sorted = ware;
            sorts = ids;
        } else {
            wares.items[wares.count++] = ware;
        }
    }
    int first = 0;
    while (first < wares.count && wares.items[first].rack.folio == FOLIO_LEVEL)
        first++;
    memmove(wares.items + first + sorts.count, wares.items + first,
            (wares.count - first) * sizeof(ware_t));
    for (int i = 0; i < sorts.count; i++)
        wares.items[first + i] = (ware_t){sorted.rack, sorted.reference, sorts.items[i],
                                          kept(arena, key_in_words(sorts.items[i])), sorted.name};
    wares.count += sorts.count;
    return wares;
}

static bool has_part(const char *text, const char *part) {
    while (*text && strncasecmp(text, part, strlen(part)) != 0)
        text++;
    return *text;
}

static bool matches(const editor_t *editor, const ware_t *ware) {
    return has_part(ware->name, editor->palette.search) ||
           has_part(ware->heading, editor->palette.search);
}

static void add_wares(editor_t *editor, sheet_t *sheet) {
    palette_t *palette = &editor->palette;
    wares_t wares = list_wares(editor, &sheet->arena);
    const char *heading = NULL;
    sheet_focus_next(sheet);
    sheet_add(sheet,
              (widget_t){WIDGET_ENTRY, _("Search (Ctrl+F)"), palette->search,
                         .hint = _("Type part of a name. Enter takes the first."), .action = SEARCH,
                         .text = palette->search, .text_size = sizeof palette->search});
    for (const ware_t *ware = wares.items; ware < wares.items + wares.count; ware++) {
        if (!matches(editor, ware))
            continue;
        if (!heading || strcmp(heading, ware->heading) != 0)
            sheet_add(sheet, (widget_t){WIDGET_HEADING, heading = ware->heading});
        bool held = editor->atelier.rack.list == ware->rack.list &&
                    strcmp(palette->name.text, ware->name) == 0;
        const field_t *list = ware->rack.list;
        sheet_add(
            sheet,
            (widget_t){WIDGET_BUTTON, ware->name, held ? _("In hand") : NULL,
                       .hint = arena_format(&sheet->arena, "%s %s", list->schema->help, list->help),
                       .tone = TONE_GOOD, .action = TAKE, .item = (int)(ware - wares.items)});
    }
    if (!heading)
        sheet_add(sheet, (widget_t){WIDGET_NOTE, _("Nothing has that name.")});
}

static void add_layers(const editor_t *editor, sheet_t *sheet) {
    for (int i = 0; i < editor->marks.layers.count; i++) {
        const stratum_t *layer = &editor->marks.layers.items[i];
        if (!layer->rack.list)
            sheet_add(sheet, (widget_t){WIDGET_HEADING,
                                        layer->rack.folio == FOLIO_LEVEL ? _("Level") : _("Land")});
        if (layer->count > 0)
            sheet_add(
                sheet,
                (widget_t){
                    WIDGET_TOGGLE,
                    layer->rack.list ? kept(&sheet->arena, key_in_words(layer->rack.list->key))
                                     : _("Its own"),
                    layer->shown ? _("On") : _("Off"),
                    .hint = _("Whether these are marked, and can be selected by their marks."),
                    .action = SHOW, .item = i, .amount = layer->shown});
    }
}

void palette_compose(editor_t *editor, sheet_t *sheet) {
    bool layers = editor->palette.layers;
    sheet->title = layers ? _("Layers") : _("Palette");
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Add"), .hint = _("What can be added."),
                                .action = TAB, .across = 2, .lit = !layers});
    sheet_add(sheet,
              (widget_t){WIDGET_BUTTON, _("Layers"), .hint = _("What is marked in the world."),
                         .action = TAB, .item = 1, .across = 2, .lit = layers});
    if (layers)
        add_layers(editor, sheet);
    else
        add_wares(editor, sheet);
}

static void take(editor_t *editor, const ware_t *ware, arena_t *arena) {
    palette_t *palette = &editor->palette;
    editor->atelier.rack = ware->rack;
    snprintf(palette->name.text, sizeof palette->name.text, "%s", ware->name);
    snprintf(palette->pairs, sizeof palette->pairs, "%s",
             ware->reference ? arena_format(arena, "%s: %s", ware->reference->key,
                                            document_quote(ware->id, arena))
                             : "");
    if (editor->tool)
        editor_hold(editor, NULL);
    panels_activate(editor, PANEL_PALETTE, false);
}

// A whole name comes before a part of one.
static const ware_t *best_match(const editor_t *editor, wares_t wares) {
    const ware_t *best = NULL;
    for (const ware_t *ware = wares.items; ware < wares.items + wares.count; ware++)
        if (word_equal(ware->name, editor->palette.search) || (!best && matches(editor, ware)))
            best = ware;
    return best;
}

void palette_act(editor_t *editor, const widget_t *widget) {
    arena_t arena = {0};
    wares_t wares = list_wares(editor, &arena);
    const ware_t *ware = widget->action == TAKE     ? &wares.items[widget->item]
                         : widget->action == SEARCH ? best_match(editor, wares)
                                                    : NULL;
    if (ware)
        take(editor, ware, &arena);
    else if (widget->action == SHOW)
        editor->marks.layers.items[widget->item].shown = widget->amount;
    else if (widget->action == TAB)
        editor->palette.layers = widget->item;
    arena_free(&arena);
}

void palette_place(editor_t *editor, vec3_t at) {
    atelier_t *atelier = &editor->atelier;
    workshop_t *workshop = atelier->workshop;
    int before = editor_chosen(editor);
    element_t *item = arrange_add(workshop, atelier->rack, at, atelier->pairs,
                                  before < 0 ? NULL : workshop->objects.items[before].item);
    for (int i = 0; item && tool_at(i); i++)
        if (tool_at(i)->added)
            item = tool_at(i)->added(atelier, editor->owns[i], item, before);
    workshop_follow(workshop);
    marks_follow(&editor->marks, workshop);
    workshop_select_none(workshop);
    if (item)
        arrange_select(workshop, item);
    if (editor_chosen(editor) >= 0 &&
        !field_named(atelier->rack.list->schema, "scale", FIELD_FLOAT))
        marks_layer(&editor->marks, editor_chosen(editor))->shown = true;
    editor_commit(editor);
}
