// A widget for each field of an item, whatever its schema.
#include "app/shell/editing/editor.h"
#include "core/number.h"
#include "editor/values.h"

#include <string.h>

static const char *const truths[] = {"true", "yes", "on", NULL};

const field_t *rows_field(const editor_t *editor, int row) {
    return &spot_schema(editor->atelier.workshop, &editor->inspector.spot)->fields[row / ROW_PARTS];
}

static bool is_number(const field_t *field) {
    return field->type == FIELD_INT || field->type == FIELD_FLOAT || field->type == FIELD_VEC3;
}

static const char *hint_of(const field_t *field, arena_t *arena) {
    const char *hint = field->help ? field->help : "";
    if (field_has_range(field) && is_number(field))
        hint = arena_format(arena, _("%s From %s."), hint, field_range(field).text);
    return field->fallback
               ? arena_format(arena, _("%s Left empty, it is %s."), hint, field->fallback)
               : hint;
}

static const char *name_of(const field_t *field, int part, arena_t *arena) {
    const char *name = field->key ? arena_format(arena, "%s", key_in_words(field->key).text)
                       : field->type == FIELD_VEC3 ? _("At")
                                                   : _("Value");
    return field->type == FIELD_VEC3 ? arena_format(arena, "%s %c", name, 'x' + part) : name;
}

static int count_of(const element_t *list) {
    int count = 0;
    for (const element_t *item = element_first(list); item; item = element_next(item))
        count++;
    return count;
}

static int count_choices(const field_t *field) {
    int count = 0;
    while (field->choices[count])
        count++;
    return count;
}

// What is written stands out from what is only the fallback. Left and right nudge a number.
static widget_t widget_of(element_t *item, const field_t *field, int part, arena_t *arena) {
    const element_t *value = item_value(item, field);
    const char *text = field->type <= FIELD_REF ? item_text(item, field, part, arena) : "›";
    widget_t widget = {WIDGET_BUTTON, name_of(field, part, arena), text,
                       .hint = hint_of(field, arena),
                       .tone = value             ? TONE_GOOD
                               : field->required ? TONE_WARNING
                                                 : TONE_PLAIN};
    if (field->type == FIELD_BOOL) {
        widget.kind = WIDGET_TOGGLE;
        widget.amount = word_find(text, truths) >= 0;
        widget.value = widget.amount ? _("Yes") : _("No");
    } else if (field->type == FIELD_CHOICE) {
        widget.kind = WIDGET_CHOICE;
        widget.amount = clampi(word_find(text, field->choices), 0, INT32_MAX);
        widget.most = count_choices(field) - 1;
    } else if (field->type == FIELD_LIST) {
        widget.value = !value && field->fallback ? field->fallback
                                                 : arena_format(arena, "%d  ›", count_of(value));
    } else if (is_number(field)) {
        widget.value = field->unit
                           ? arena_format(arena, strcmp(field->unit, "°") ? "%s %s" : "%s%s", text,
                                          field->unit)
                           : text;
        widget.least = -1;
        widget.most = 1;
    } else if (!text[0]) {
        widget.value = "–";
    }
    return widget;
}

void rows_add(editor_t *editor, sheet_t *sheet, element_t *item, const schema_t *schema) {
    for (int row = 0; row < ROW_PARTS * schema->field_count; row++) {
        const field_t *field = &schema->fields[row / ROW_PARTS];
        bool unplaced = field->type == FIELD_VEC3 && field->altitude && !item_value(item, field);
        if (row % ROW_PARTS > 0 && (field->type != FIELD_VEC3 || unplaced))
            continue;
        widget_t widget = widget_of(item, field, row % ROW_PARTS, &sheet->arena);
        if (unplaced)
            widget = (widget_t){WIDGET_BUTTON,
                                arena_format(&sheet->arena, "%s", key_in_words(field->key).text),
                                _("Give it a place"), .hint = widget.hint};
        widget.action = ROW_ACTION;
        widget.item = row;
        if (editor->typing.question && editor->typing.row == row)
            typing_add(editor, sheet,
                       field->unit
                           ? arena_format(&sheet->arena, "%s (%s)", widget.name, field->unit)
                           : widget.name,
                       widget.hint);
        else
            sheet_add(sheet, widget);
    }
}

bool rows_enter(editor_t *editor, int row, const char *text) {
    workshop_t *workshop = editor->atelier.workshop;
    const spot_t *spot = &editor->inspector.spot;
    const folio_t *folio = &workshop->folios[spot->folio];
    const field_t *field = rows_field(editor, row);
    element_t *item = spot_make(editor_papers(editor), spot);
    fault_t fault;
    if (!shell_check(editor->atelier.shell,
                     item_enter(folio, item, field, row % ROW_PARTS, text, &fault), &fault)) {
        workshop_abandon(workshop);
        return false;
    }
    int chosen = editor_chosen(editor);
    bool shared =
        chosen >= 0 && workshop->objects.items[chosen].item == item && field->type != FIELD_ID;
    for (int i = 0; shared && i < workshop->selection.count; i++) {
        const object_t *object = &workshop->objects.items[workshop->selection.items[i]];
        if (object->schema == spot_schema(workshop, spot) && object->folio == spot->folio)
            item_enter(folio, object->item, field, row % ROW_PARTS, text, &fault);
    }
    return true;
}

static void nudge(editor_t *editor, int row, const char *text, int way) {
    const field_t *field = rows_field(editor, row);
    double range = field->max - field->min;
    float step = field->type == FIELD_INT || range == 0 || range > 60 ? 1
                 : range > 3                                          ? 0.5f
                                                                      : 0.05f;
    float value = (number_is_decimal(text) ? number_float(text) : 0) + (float)way * step;
    rows_enter(editor, row,
               numeral_of(field_has_range(field)
                              ? clampf(value, (float)field->min, (float)field->max)
                              : value)
                   .text);
}

static void give_place(editor_t *editor, const field_t *field) {
    const workshop_t *workshop = editor->atelier.workshop;
    const spot_t *spot = &editor->inspector.spot;
    vec3_t at = editor->lookout.pivot;
    at.y = field->altitude == ALTITUDE_GROUND
               ? 0
               : at.y - (field->altitude == ALTITUDE_ABOVE ? workshop_floor(workshop, at) : 0);
    item_set_vector(workshop->folios[spot->folio].document, spot_make(editor_papers(editor), spot),
                    field, (vec3_t){roundf(at.x), roundf(at.y), roundf(at.z)});
}

void rows_act(editor_t *editor, const widget_t *widget) {
    int row = widget->item;
    const field_t *field = rows_field(editor, row);
    element_t *item = spot_read(editor_papers(editor), &editor->inspector.spot);
    arena_t arena = {0};
    const char *text = item_text(item, field, row % ROW_PARTS, &arena);
    if (field->type == FIELD_BOOL) {
        rows_enter(editor, row, widget->amount ? "true" : "false");
    } else if (field->type == FIELD_CHOICE) {
        rows_enter(editor, row, field->choices[widget->amount]);
    } else if (field->type == FIELD_REF) {
        editor->inspector.choosing = row;
        panels_restart(editor, PANEL_INSPECTOR);
    } else if (field->altitude && !item_value(item, field)) {
        give_place(editor, field);
    } else if (widget->amount) {
        nudge(editor, row, text, widget->amount);
    } else {
        typing_begin(editor, "", text, row);
    }
    arena_free(&arena);
}
