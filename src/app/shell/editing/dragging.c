// What the mouse does in the world.
#include "app/shell/editing/editor.h"

#include <string.h>

enum { JOG = 5 }; // A button that moves less far has only clicked.

static void tell_tools_of_picking(editor_t *editor) {
    for (int i = 0; tool_at(i) && !EDITOR_HOLDS(editor, ALT); i++)
        if (tool_at(i)->picked)
            tool_at(i)->picked(&editor->atelier, editor->owns[i]);
    editor->atelier.stale = true;
}

static void select_only(editor_t *editor, int object) {
    workshop_t *workshop = editor->atelier.workshop;
    if (!EDITOR_HOLDS(editor, SHIFT))
        workshop_select_none(workshop);
    if (object < 0)
        return;
    bool selects = !workshop->objects.items[object].selected;
    workshop_select(workshop, object, selects);
    if (selects)
        tell_tools_of_picking(editor);
}

static void grasp(editor_t *editor, handle_t handle) {
    const workshop_t *workshop = editor->atelier.workshop;
    drag_t *drag = &editor->drag;
    projector_t projector = editor_projector(editor);
    vec3_t pivot = arrange_pivot(workshop);
    vec3_t held = drag->object < 0 ? pivot : workshop->objects.items[drag->object].at;
    drag->kind = DRAG_HANDLE;
    drag->pull = (transform_t){pivot, .scale = 1};
    drag->grasp =
        (grasp_t){handle, pivot, held, workshop->ground, projector_ray(&projector, drag->from)};
}

static void press(editor_t *editor) {
    atelier_t *atelier = &editor->atelier;
    const workshop_t *workshop = atelier->workshop;
    aiming_update(editor);
    editor->drag = (drag_t){.from = editor->mouse, .object = editor->hovered};
    if (editor->tool && editor->tool->press) {
        editor->drag.kind = DRAG_TOOL;
        editor->tool->press(atelier, atelier_own(atelier, editor->tool));
    } else if (atelier->rack.list && !editor->tool) {
        palette_place(editor, aiming_place(editor));
    } else if (editor->lit) {
        grasp(editor, editor->lit);
    } else {
        editor->drag.kind = DRAG_CLICK;
        editor->drag.reselect =
            workshop->selection.count == 1 && editor->hovered == editor_chosen(editor);
    }
}

// Only what is selected already, or is held by its mark, is moved, so that a box can start on
// anything.
static void begin_drag(editor_t *editor) {
    const workshop_t *workshop = editor->atelier.workshop;
    const object_t *object =
        editor->drag.object < 0 ? NULL : &workshop->objects.items[editor->drag.object];
    projector_t projector = editor_projector(editor);
    overlay_point_t at, from = editor->drag.from;
    bool by_mark = object && projector_show(&projector, object->at, &at) &&
                   hypotf(at.x - from.x, at.y - from.y) < 2 * JOG;
    editor->drag.kind = DRAG_BOX;
    if (!object || EDITOR_HOLDS(editor, SHIFT) || !(object->selected || by_mark))
        return;
    if (!object->selected)
        select_only(editor, editor->drag.object);
    grasp(editor, HANDLE_BODY);
}

static void pull(editor_t *editor) {
    drag_t *drag = &editor->drag;
    workshop_t *workshop = editor->atelier.workshop;
    drag->grasp.ground = workshop->ground; // A new build has another.
    transform_t pull =
        grasp_pull(&drag->grasp, editor_projector(editor), editor->mouse, editor_step(editor));
    if (vec3_distance(pull.shift, drag->pull.shift) == 0 && pull.degrees == drag->pull.degrees &&
        pull.scale == drag->pull.scale)
        return;
    drag->pull = pull;
    workshop_abandon(workshop);
    arrange_transform(workshop, pull);
}

static void select_in_box(editor_t *editor) {
    overlay_point_t a = editor->drag.from, b = editor->mouse;
    select_only(editor, -1);
    marks_select(&editor->marks, editor->atelier.workshop, editor_projector(editor),
                 (box_t){minf(a.x, b.x), minf(a.y, b.y), fabsf(a.x - b.x), fabsf(a.y - b.y)});
    tell_tools_of_picking(editor);
}

static bool has_jogged(const editor_t *editor) {
    return hypotf(editor->mouse.x - editor->drag.from.x, editor->mouse.y - editor->drag.from.y) >=
           JOG;
}

// A second click picks whatever else is in the same place.
static void release(editor_t *editor) {
    atelier_t *atelier = &editor->atelier;
    drag_t *drag = &editor->drag;
    int other = drag->kind == DRAG_CLICK && drag->reselect && !EDITOR_HOLDS(editor, SHIFT)
                    ? aiming_pick(editor, true)
                    : -1;
    if (drag->kind == DRAG_CLICK)
        select_only(editor, other >= 0 ? other : drag->object);
    else if (drag->kind == DRAG_BOX)
        select_in_box(editor);
    else if (drag->kind == DRAG_HANDLE)
        pull(editor);
    else if (drag->kind == DRAG_TOOL)
        dragging_advance(editor, 0);
    if (drag->kind == DRAG_TOOL && editor->tool->release)
        editor->tool->release(atelier, atelier_own(atelier, editor->tool));
    drag->kind = DRAG_NONE;
    editor_commit(editor);
}

// The camera's pace then suits whatever is pointed at.
static void anchor(editor_t *editor) {
    const atelier_t *atelier = &editor->atelier;
    aiming_update(editor);
    if (atelier->workshop->ground && atelier->pointer.lands && editor->hovered < 0)
        lookout_anchor(&editor->lookout, atelier->pointer.ground);
    else if (editor->hovered >= 0 && editor->lookout.mode != LOOKOUT_TOP)
        lookout_anchor(&editor->lookout, atelier->workshop->objects.items[editor->hovered].at);
}

static void move(editor_t *editor, overlay_point_t from) {
    float right = editor->mouse.x - from.x, down = editor->mouse.y - from.y;
    if (editor->buttons[SDL_BUTTON_MIDDLE] ||
        (editor->buttons[SDL_BUTTON_RIGHT] && EDITOR_HOLDS(editor, SHIFT)))
        lookout_slide(&editor->lookout, right, down, editor->height);
    else if (editor->buttons[SDL_BUTTON_RIGHT])
        lookout_turn(&editor->lookout, right, down, editor->height);
    if (editor->drag.kind == DRAG_CLICK && has_jogged(editor))
        begin_drag(editor);
}

void dragging_read(editor_t *editor, const reading_t *reading, overlay_point_t from) {
    bool left = reading->channel.code == SDL_BUTTON_LEFT;
    editor->moved |= reading->kind != READING_MOTION || editor->buttons[SDL_BUTTON_MIDDLE] ||
                     editor->buttons[SDL_BUTTON_RIGHT];
    editor->pointed = true;
    editor->framed |= reading->kind != READING_MOTION;
    if (reading->kind == READING_MOTION) {
        move(editor, from);
    } else if (reading->kind == READING_WHEEL) {
        anchor(editor);
        lookout_zoom(&editor->lookout, editor->atelier.pointer.ray, -reading->down);
    } else {
        editor->buttons[reading->channel.code] = reading->kind == READING_PRESS;
    }
    if (left && reading->kind == READING_PRESS)
        press(editor);
    else if (left && reading->kind == READING_RELEASE && editor->drag.kind)
        release(editor);
}

void dragging_advance(editor_t *editor, float seconds) {
    atelier_t *atelier = &editor->atelier;
    if (editor->drag.kind == DRAG_HANDLE)
        pull(editor);
    if (editor->drag.kind != DRAG_TOOL || !editor->tool->drag)
        return;
    aiming_update(editor);
    editor->tool->drag(atelier, atelier_own(atelier, editor->tool), seconds);
    workshop_follow(atelier->workshop);
}

void dragging_abandon(editor_t *editor) {
    if (editor->drag.kind)
        workshop_abandon(editor->atelier.workshop);
    editor->drag.kind = DRAG_NONE;
}
