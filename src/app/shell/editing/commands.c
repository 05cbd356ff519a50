// All that a key or a button does at once.
#include "app/shell/editing/editor.h"
#include "editor/values.h"
#include "games/views.h"
#include "input/keyboard.h"

#include <ctype.h>

#define KEY(name) SDL_SCANCODE_##name

static const float steps[] = {0, 0.25f, 1, 5};

// Those with no name have only a key.
static const struct {
    int key;
    bool control;
    const char *name, *hint;
} commands[COMMAND_TOOL] = {
    [COMMAND_LEAVE] = {KEY(Q), true, N_("Leave"), N_("Close the editor. No work is lost.")},
    [COMMAND_SAVE] = {KEY(S), true, N_("Save"), N_("Write the level's file.")},
    [COMMAND_UNDO] = {KEY(Z), true, N_("Undo"),
                      N_("Take back the last change, as often as you like.")},
    [COMMAND_REDO] = {KEY(Y), true, N_("Redo"), N_("Bring back what was undone.")},
    [COMMAND_PLAY] = {KEY(P), false, N_("Play"),
                      N_("P plays from the pointer. This button, or Shift+P, plays from the start. "
                         "Esc comes back.")},
    [COMMAND_ORBIT] = {KEY(1), false, N_("Orbit"),
                       N_("Right-drag goes round what is in the middle.")},
    [COMMAND_FLY] = {KEY(2), false, N_("Fly"), N_("Right-drag looks about, and W flies that way.")},
    [COMMAND_TOP] = {KEY(3), false, N_("Top"), N_("Look straight down.")},
    [COMMAND_SIDE] = {KEY(4), false, N_("Side"),
                      N_("Look from the side. Choose it again for the next side.")},
    [COMMAND_SIDE_ON] = {KEY(5), false, N_("Side-on"),
                         N_("Work in the upright plane of the course alone.")},
    [COMMAND_SNAP] = {KEY(T), false, N_("Snap"),
                      N_("The step that places fall on. Hold Ctrl to drag freely.")},
    [COMMAND_FOG] = {KEY(C), false, N_("Fog"),
                     N_("Show the level's own fog, in the views that turn.")},
    [COMMAND_HELP] = {KEY(SLASH), false, N_("Keys"), N_("List all the keys.")},
    [COMMAND_SELECT] = {KEY(ESCAPE), false, N_("Select"),
                        N_("Put down what is in hand, to select and move things.")},
    [COMMAND_FRAME] = {KEY(F), false, N_("Frame"),
                       N_("Bring the selection into view or, with none, the whole level.")},
    [COMMAND_DUPLICATE] = {KEY(D), true, N_("Duplicate"),
                           N_("Copy the selection. A copy comes next in a course or a route.")},
    [COMMAND_DELETE] = {KEY(DELETE), false, N_("Delete"), N_("Remove the selection.")},
    [COMMAND_ALL] = {KEY(A), true},
    [COMMAND_SEARCH] = {KEY(F), true},
    [COMMAND_PREVIOUS] = {KEY(COMMA)},
    [COMMAND_NEXT] = {KEY(PERIOD)},
    [COMMAND_LEFT] = {KEY(LEFT)},
    [COMMAND_RIGHT] = {KEY(RIGHT)},
    [COMMAND_AWAY] = {KEY(UP)},
    [COMMAND_NEARER] = {KEY(DOWN)},
    [COMMAND_RAISE] = {KEY(PAGEUP)},
    [COMMAND_LOWER] = {KEY(PAGEDOWN)},
    [COMMAND_TURN_LEFT] = {KEY(LEFTBRACKET)},
    [COMMAND_TURN_RIGHT] = {KEY(RIGHTBRACKET)},
    [COMMAND_SHRINK] = {KEY(MINUS)},
    [COMMAND_GROW] = {KEY(EQUALS)},
};

float editor_step(const editor_t *editor) {
    bool switched = editor->drag.kind && EDITOR_HOLDS(editor, CTRL);
    return !switched ? steps[editor->snap] : editor->snap ? 0 : 1;
}

static const view_t *view_in(const editor_t *editor) {
    return view_of(editor->atelier.project->game);
}

static bool is_offered(const editor_t *editor, int command) {
    const tool_t *tool = command >= COMMAND_TOOL ? tool_at(command - COMMAND_TOOL) : NULL;
    if (tool)
        return !tool->suits || tool->suits(&editor->atelier);
    return command != COMMAND_SIDE_ON || view_in(editor)->side_on;
}

// Letters go by what is written on them, wherever the keyboard has them.
static int key_of(const reading_t *reading) {
    int code = reading->channel.code,
        letter = reading->text[1] ? 0 : toupper((unsigned char)reading->text[0]);
    bool flies = code == KEY(W) || code == KEY(A) || code == KEY(S) || code == KEY(D) ||
                 code == KEY(Q) || code == KEY(E);
    if (flies && !reading->control)
        return 0;
    return letter >= 'A' && letter <= 'Z' ? KEY(A) + letter - 'A'
           : code == KEY(BACKSPACE)       ? KEY(DELETE)
                                          : code;
}

int commands_for_key(const editor_t *editor, const reading_t *reading) {
    int key = key_of(reading);
    if (key == KEY(Z) && reading->control && EDITOR_HOLDS(editor, SHIFT))
        return COMMAND_REDO;
    for (int i = 1; key && (i < COMMAND_TOOL || tool_at(i - COMMAND_TOOL)); i++) {
        const tool_t *tool = i < COMMAND_TOOL ? NULL : tool_at(i - COMMAND_TOOL);
        if (key == (tool ? tool->key : commands[i].key) &&
            reading->control == (tool ? tool->control : commands[i].control) &&
            is_offered(editor, i))
            return i;
    }
    return COMMAND_NONE;
}

bool commands_repeat(int command) {
    return command == COMMAND_UNDO || command == COMMAND_REDO ||
           (command >= COMMAND_PREVIOUS && command < COMMAND_TOOL);
}

static const char *key_name(sheet_t *sheet, int key, bool control) {
    char name[40] = "";
    if (key)
        keyboard_name(key, name, sizeof name);
    return arena_format(&sheet->arena, control ? _("Ctrl+%s") : "%s", name);
}

widget_t commands_button(const editor_t *editor, sheet_t *sheet, int command) {
    const tool_t *tool = command >= COMMAND_TOOL ? tool_at(command - COMMAND_TOOL) : NULL;
    if (!is_offered(editor, command))
        return (widget_t){0};
    if (tool)
        return (widget_t){
            WIDGET_BUTTON,         _(tool->name),     key_name(sheet, tool->key, tool->control),
            .hint = _(tool->hint), .action = command, .lit = tool == editor->tool};
    widget_t button = {WIDGET_BUTTON, _(commands[command].name),
                       key_name(sheet, commands[command].key, commands[command].control),
                       .hint = _(commands[command].hint), .action = command};
    button.lit = command == COMMAND_ORBIT + (int)editor->lookout.mode ||
                 (command == COMMAND_FOG && editor->foggy) ||
                 (command == COMMAND_HELP && editor->inspector.helping) ||
                 (command == COMMAND_SAVE && !editor->saved) ||
                 (command == COMMAND_SELECT && !editor->tool && !editor->atelier.rack.list);
    if (command == COMMAND_SAVE && editor->saved)
        button.name = _("Saved");
    if (command == COMMAND_SNAP)
        button.value =
            editor->snap ? arena_format(&sheet->arena, "%s m", numeral_of(steps[editor->snap]).text)
                         : _("Off");
    return button;
}

void commands_add_help(sheet_t *sheet) {
    static const char *const rows[][2] = {
        {N_("The view")},
        {N_("Turn"), N_("Right-drag")},
        {N_("Slide"), N_("Middle-drag")},
        {N_("Zoom"), N_("Wheel")},
        {N_("Move; down and up"), "W A S D; Q E"},
        {N_("Faster"), N_("Shift")},
        {N_("Selecting")},
        {N_("One"), N_("Click")},
        {N_("Another in its place"), N_("Click again")},
        {N_("Several"), N_("Drag, Shift-click")},
        {N_("All of its kind"), N_("Ctrl+A")},
        {N_("Previous and next"), N_("Comma, full stop")},
        {N_("Changing")},
        {N_("Nudge"), N_("Arrows")},
        {N_("Raise and lower"), N_("Page Up, Down")},
        {N_("Turn"), N_("Square brackets")},
        {N_("Scale"), N_("Minus, equals")},
        {N_("The rest")},
        {N_("Search the palette"), N_("Ctrl+F")},
        {N_("Work the panels"), N_("Tab")},
        {N_("Snap; fog"), "T; C"},
        {N_("Play from the start"), N_("Shift+P")},
    };
    for (int i = 0; i < COUNT_OF(rows); i++)
        sheet_add(sheet, (widget_t){rows[i][1] ? WIDGET_FACT : WIDGET_HEADING, _(rows[i][0]),
                                    rows[i][1] ? _(rows[i][1]) : NULL});
}

bool commands_save(editor_t *editor) {
    shell_t *shell = editor->atelier.shell;
    project_t *project = editor->atelier.project;
    fault_t fault;
    bool faulty =
        preview_is_current(&editor->preview, project) && editor->preview.findings.count > 0;
    if (!shell_check(shell, project_save(project, &fault), &fault))
        return false;
    shelf_forget(&shell->shelf, project->game);
    shell_tell(shell, faulty ? TONE_WARNING : TONE_GOOD,
               faulty ? _("Saved, but it still has a fault.") : _("Saved."));
    return true;
}

static void change_view(editor_t *editor, lookout_mode_t mode) {
    const set_t *set = editor->preview.set;
    if (mode == LOOKOUT_SIDE_ON)
        editor->lookout.plane = set ? view_in(editor)->side_on(set->exhibit->stage->world)
                                    : (pose_t){.rotation = QUAT_IDENTITY};
    lookout_set_mode(&editor->lookout, mode);
}

static void put_down(editor_t *editor) {
    if (!editor->tool && !editor->atelier.rack.list && !editor->inspector.helping)
        workshop_select_none(editor->atelier.workshop);
    editor->atelier.rack.list = NULL;
    editor->palette.search[0] = '\0';
    editor->inspector.choosing = -1;
    editor_hold(editor, NULL);
}

// Along whichever of the world's axes is most nearly that way in the picture.
static vec3_t nudge_of(const editor_t *editor, int command) {
    static const vec3_t ways[] = {{-1, 0, 0}, {1, 0, 0}, {0, 0, -1},
                                  {0, 0, 1},  {0, 1, 0}, {0, -1, 0}};
    float yaw = vec3_yaw(quat_rotate(lookout_pose(&editor->lookout).rotation, VEC3_RIGHT)) + PI / 2;
    bool rises = lookout_is_level(&editor->lookout) &&
                 (command == COMMAND_AWAY || command == COMMAND_NEARER);
    vec3_t way = quat_rotate(quat_from_axis(VEC3_UP, roundf(yaw / (PI / 2)) * PI / 2),
                             ways[command - COMMAND_LEFT + 2 * rises]);
    return vec3_scale(way, (editor->snap ? steps[editor->snap] : 0.1f) *
                               (EDITOR_HOLDS(editor, SHIFT) ? 10 : 1));
}

static void nudge(editor_t *editor, int command) {
    workshop_t *workshop = editor->atelier.workshop;
    transform_t transform = {arrange_pivot(workshop)};
    if (command >= COMMAND_SHRINK)
        transform.scale = command == COMMAND_GROW ? 1.25f : 0.8f;
    else if (command >= COMMAND_TURN_LEFT)
        transform.degrees = command == COMMAND_TURN_LEFT ? 15 : -15;
    else
        transform.shift = nudge_of(editor, command);
    arrange_transform(workshop, transform);
    if (workshop->selection.count == 0)
        lookout_move(&editor->lookout,
                     (vec3_t){(float)((command == COMMAND_RIGHT) - (command == COMMAND_LEFT)),
                              (float)((command == COMMAND_RAISE) - (command == COMMAND_LOWER)),
                              (float)((command == COMMAND_NEARER) - (command == COMMAND_AWAY))},
                     0.1f);
}

static void select_like(editor_t *editor) {
    workshop_t *workshop = editor->atelier.workshop;
    const stratum_t *own =
        editor_chosen(editor) < 0 ? NULL : marks_layer(&editor->marks, editor_chosen(editor));
    for (int i = 0; i < workshop->objects.count; i++)
        if ((own ? marks_layer(&editor->marks, i) == own : marks_layer(&editor->marks, i)->shown) &&
            object_stands(&workshop->objects.items[i]))
            workshop_select(workshop, i, true);
}

static void select_next(editor_t *editor, int way) {
    workshop_t *workshop = editor->atelier.workshop;
    int count = workshop->objects.count,
        from = editor_chosen(editor) < 0 && way < 0 ? 0 : editor_chosen(editor);
    for (int i = 1; i <= count; i++) {
        int next = (from + count + way * i) % count;
        const object_t *object = &workshop->objects.items[next];
        if (!marks_layer(&editor->marks, next)->shown || !object_stands(object))
            continue;
        workshop_select_none(workshop);
        workshop_select(workshop, next, true);
        lookout_centre(&editor->lookout, object->at);
        shell_say(editor->atelier.shell, "%s, %s", object_name(object).text,
                  numeral_of_vector(object->at).text);
        return;
    }
}

static void use_tool(editor_t *editor, int place) {
    const tool_t *tool = tool_at(place);
    if (tool->run)
        tool->run(&editor->atelier, editor->owns[place]);
    else
        editor_hold(editor, editor->tool == tool ? NULL : tool);
}

static void run_on_selection(editor_t *editor, int command) {
    workshop_t *workshop = editor->atelier.workshop;
    if (command == COMMAND_FRAME)
        editor_frame(editor);
    else if (command == COMMAND_ALL)
        select_like(editor);
    else if (command == COMMAND_PREVIOUS || command == COMMAND_NEXT)
        select_next(editor, command == COMMAND_NEXT ? 1 : -1);
    else if (command >= COMMAND_LEFT)
        nudge(editor, command);
    else if (workshop->selection.count == 0)
        shell_tell(editor->atelier.shell, TONE_PLAIN, "%s", _("Select something first."));
    else if (command == COMMAND_DELETE)
        arrange_delete(workshop);
    else
        arrange_duplicate(workshop, vec3_scale(vec3_unit(nudge_of(editor, COMMAND_RIGHT)),
                                               ceilf(editor->lookout.distance / 25)));
}

static void search(editor_t *editor) {
    editor->palette.search[0] = '\0';
    editor->palette.layers = false;
    panels_restart(editor, PANEL_PALETTE);
    panels_activate(editor, PANEL_PALETTE, true);
}

static void run_on_editor(editor_t *editor, int command) {
    workshop_t *workshop = editor->atelier.workshop;
    if (command >= COMMAND_ORBIT && command <= COMMAND_SIDE_ON) {
        change_view(editor, command - COMMAND_ORBIT);
    } else if (command == COMMAND_SAVE) {
        commands_save(editor);
    } else if (command == COMMAND_PLAY) {
        leaving_to_try(editor,
                       !editor->atelier.pointing || editor->keyed || EDITOR_HOLDS(editor, SHIFT));
    } else if (command == COMMAND_SNAP) {
        editor->snap = (editor->snap + 1) % COUNT_OF(steps);
    } else if (command == COMMAND_FOG) {
        editor->foggy = !editor->foggy;
    } else if (command == COMMAND_HELP) {
        editor->inspector.helping = !editor->inspector.helping;
        panels_restart(editor, PANEL_INSPECTOR);
    } else if (command == COMMAND_SELECT) {
        put_down(editor);
    } else if (!(command == COMMAND_UNDO ? workshop_undo : workshop_redo)(workshop)) {
        shell_tell(editor->atelier.shell, TONE_PLAIN, "%s",
                   command == COMMAND_UNDO ? _("There is nothing to undo.")
                                           : _("There is nothing to redo."));
    }
}

void commands_run(editor_t *editor, int command) {
    editor->framed |= command >= COMMAND_ORBIT;
    if (command == COMMAND_LEAVE) {
        leaving_ask(editor);
        return;
    }
    if (command >= COMMAND_TOOL)
        use_tool(editor, command - COMMAND_TOOL);
    else if (command == COMMAND_SEARCH)
        search(editor);
    else if (command > COMMAND_SELECT)
        run_on_selection(editor, command);
    else
        run_on_editor(editor, command);
    editor_commit(editor);
}
