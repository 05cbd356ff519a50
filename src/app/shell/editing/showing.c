// Draws what the editor lays over the world.
#include "app/shell/editing/editor.h"
#include "editor/values.h"
#include "games/views.h"
#include "scene/theme.h"

#include <stdio.h>

// It stands in for a world that cannot be built yet.
static void draw_grid(const editor_t *editor, wires_t *wires) {
    float step = powf(10, ceilf(log10f(editor->lookout.distance / 20))), reach = 20 * step;
    vec3_t middle = {snap_to(editor->lookout.pivot.x, step), 0,
                     snap_to(editor->lookout.pivot.z, step)};
    for (int i = -20; i <= 20; i++) {
        wire_line(wires, vec3_add(middle, (vec3_t){i * step, 0, -reach}),
                  vec3_add(middle, (vec3_t){i * step, 0, reach}), COLOUR(0x505058, 1));
        wire_line(wires, vec3_add(middle, (vec3_t){-reach, 0, i * step}),
                  vec3_add(middle, (vec3_t){reach, 0, i * step}), COLOUR(0x505058, 1));
    }
}

// They are kept from beat to beat while nothing changes.
static void draw_marks(editor_t *editor, wires_t *wires) {
    if (editor->moved) {
        wires_begin(wires, editor_projector(editor));
        if (!editor->preview.set)
            draw_grid(editor, wires);
        marks_draw(&editor->marks, editor->atelier.workshop, wires);
        editor->marked.lines = wires->lines.count;
        editor->marked.labels = wires->labels.shape_count;
        editor->marked.text = wires->labels.text_size;
    }
    wires->lines.count = editor->marked.lines;
    wires->labels.shape_count = editor->marked.labels;
    wires->labels.text_size = editor->marked.text;
}

static void explain(editor_t *editor, const object_t *object, wires_t *wires) {
    const exhibit_t *exhibit = editor->preview.set ? editor->preview.set->exhibit : NULL;
    if (!exhibit || !exhibit->view->explain || object->folio != FOLIO_LEVEL)
        return;
    int *index = &editor->inspector.index;
    if (editor->explained != editor->changes || *index < 0) {
        *index = 0;
        for (const element_t *item = object->list ? element_first(element_parent(object->item))
                                                  : NULL;
             item && item != object->item; item = element_next(item))
            ++*index;
    }
    editor->explained = editor->changes;
    specimen_t specimen = {object->list ? object->list->key : "",
                           object->field->key ? object->field->key : "", *index, object->at,
                           editor->lookout.mode == LOOKOUT_SIDE_ON};
    exhibit->view->explain(exhibit->stage->world, &specimen, wires);
}

static void draw_newcomer(const editor_t *editor, wires_t *wires) {
    vec3_t at = editor->newcomer, foot = {at.x, workshop_floor(editor->atelier.workshop, at), at.z};
    float unit = projector_unit(&wires->projector, at);
    phrase_t label = editor->palette.name;
    if (at.y - foot.y > 0.05f)
        snprintf(label.text, sizeof label.text, _("%.100s, %s m up"), editor->palette.name.text,
                 numeral_of(at.y - foot.y).text);
    wire_sphere(wires, at, 7 * unit, WIRE_CHOSEN);
    wire_line(wires, at, foot, WIRE_CHOSEN);
    wire_circle(wires, foot, VEC3_UP, 10 * unit, WIRE_CHOSEN);
    wire_label(wires, at, WIRE_CHOSEN, label.text);
}

static void draw_objects(editor_t *editor, wires_t *wires) {
    const workshop_t *workshop = editor->atelier.workshop;
    int chosen = editor_chosen(editor);
    if (chosen >= 0)
        explain(editor, &workshop->objects.items[chosen], wires);
    for (int i = 0; i < editor->preview.findings.count; i++) {
        int object = editor->preview.findings.items[i].object;
        vec3_t at = object < 0 ? (vec3_t){0} : workshop->objects.items[object].at;
        if (object >= 0 && object_stands(&workshop->objects.items[object]))
            wire_sphere(wires, at, 18 * projector_unit(&wires->projector, at), WIRE_BROKEN);
    }
    if (editor->hovered >= 0 && editor->hovered != chosen && !editor->drag.kind) {
        const object_t *hovered = &workshop->objects.items[editor->hovered];
        marks_draw_one(workshop, editor->hovered, THEME_TEXT, wires);
        wire_label(wires, hovered->at, THEME_TEXT, object_name(hovered).text);
    }
    if (chosen >= 0)
        marks_draw_one(workshop, chosen, WIRE_CHOSEN, wires);
}

static void draw_wires(editor_t *editor, wires_t *wires) {
    atelier_t *atelier = &editor->atelier;
    draw_marks(editor, wires);
    for (int i = 0; tool_at(i); i++)
        if (tool_at(i)->draw_always)
            tool_at(i)->draw_always(atelier, editor->owns[i], wires);
    draw_objects(editor, wires);
    if (editor->tool && editor->tool->draw)
        editor->tool->draw(atelier, atelier_own(atelier, editor->tool), wires);
    else if (!editor->tool && atelier->rack.list && atelier->pointing)
        draw_newcomer(editor, wires);
    else if (!editor->tool && !atelier->rack.list)
        handles_draw(handles_of(atelier->workshop), editor->lit, wires);
}

void showing_look(editor_t *editor, sight_t *sight) {
    atelier_t *atelier = &editor->atelier;
    marks_follow(&editor->marks, atelier->workshop);
    if (editor->moved || editor->pointed)
        aiming_update(editor);
    if ((editor->moved || editor->pointed) && atelier->rack.list && !editor->tool)
        editor->newcomer = aiming_place(editor);
    draw_wires(editor, &editor->wires);
    editor->moved = editor->pointed = false;
    editor->eye = lookout_pose(&editor->lookout);
    const snapshot_t *start = editor->preview.set ? &editor->preview.start : NULL;
    *sight = (sight_t){editor->preview.set,
                       {start, .onlooker = &editor->eye, .players = 1},
                       {start, .onlooker = editor->eye},
                       sight->time,
                       .silent = true,
                       .seamless = true,
                       .wires = &editor->wires,
                       .fov = lookout_fov(&editor->lookout),
                       .cutaway = aiming_cutaway(editor)};
}

static const char *describe_pull(transform_t pull, phrase_t *out) {
    if (pull.degrees != 0)
        snprintf(out->text, sizeof out->text, _("Turned by %s°"), numeral_of(pull.degrees).text);
    else if (pull.scale != 1)
        snprintf(out->text, sizeof out->text, _("Scaled by %s"), numeral_of(pull.scale).text);
    else
        snprintf(out->text, sizeof out->text,
                 _("Moved by %s m. Ctrl switches the snapping, and Esc takes it back."),
                 numeral_of_vector(pull.shift).text);
    return out->text;
}

static const char *advice(editor_t *editor, phrase_t *room) {
    const menu_t *menu = panels_menu(editor, editor->active);
    if (editor->drag.kind == DRAG_HANDLE)
        return describe_pull(editor->drag.pull, room);
    if (menu->pointing && menu->focus >= 0)
        return menu->sheet.widgets.items[menu->focus].hint;
    if (editor->tool)
        return _(editor->tool->hint);
    if (editor->atelier.rack.list)
        return _(
            "Click to add it, or Shift-click to put it on what you point at. Esc puts it down.");
    if (editor_chosen(editor) >= 0)
        return _(
            "Drag it or its arrows to move it, its ring to turn it, and its square to scale it.");
    return _(
        "Click or drag a box to select. Right-drag turns, the wheel zooms, and W, A, S, D move.");
}

void showing_paint(editor_t *editor, overlay_t *overlay) {
    overlay_append(overlay, &editor->wires.labels);
    overlay_point_t a = editor->drag.from, b = editor->mouse,
                    corners[] = {a, {b.x, a.y}, b, {a.x, b.y}, a};
    if (editor->drag.kind == DRAG_BOX)
        overlay_line(overlay, corners, COUNT_OF(corners), 1.5f, WIRE_CHOSEN);
    panels_menu(editor, editor->active)->pointing |= editor->keyed;
    for (int i = 0; i < PANEL_COUNT; i++)
        if (i != editor->active && editor->menus[i].sheet.widgets.count > 0)
            menu_draw(&editor->menus[i], 1, overlay);
    phrase_t room;
    const char *words = advice(editor, &room);
    box_t faults = panels_menu(editor, PANEL_FAULTS)->sheet.card;
    float foot = faults.y - 14;
    if (faults.height > 0)
        overlay_panel(overlay, (box_t){faults.x, faults.y - 3, faults.width, 3}, 0, WIRE_BROKEN);
    text_style_t style = {15, THEME_TEXT, .wrap = true, .down = ALIGN_END,
                          .backing = colour_fade(THEME_DARK, 0.8f)};
    const preview_t *preview = &editor->preview;
    if (preview->job.busy && (!preview->set || editor->time - preview->started > SECOND / 2))
        overlay_text(overlay, (box_t){PANEL_LEFT + 20, PANEL_TOP + 34}, style,
                     _("Building the world…"));
    if (words)
        overlay_text(overlay,
                     (box_t){PANEL_LEFT + 20, foot, editor->width - PANEL_LEFT - PANEL_RIGHT - 40},
                     style, words);
}
