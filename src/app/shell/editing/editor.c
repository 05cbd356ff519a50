// The editor's screen: opens and closes it, and hands each reading to the part that it is for.
#include "app/shell/editing/editor.h"

#include <stdlib.h>
#include <string.h>

#define REPEAT_DELAY (SECOND * 2 / 5)
#define REPEAT_PERIOD (SECOND / 15)

atelier_t *atelier_of(shell_t *shell) {
    return &shell->editor->atelier;
}

void *atelier_own(atelier_t *atelier, const tool_t *tool) {
    int place = 0;
    while (tool_at(place) != tool)
        place++;
    return atelier->shell->editor->owns[place];
}

bool editor_holds_key(const editor_t *editor, SDL_Scancode left, SDL_Scancode right) {
    return editor->held[left] || editor->held[right];
}

projector_t editor_projector(const editor_t *editor) {
    return projector_make(lookout_pose(&editor->lookout), lookout_fov(&editor->lookout),
                          editor->width, editor->height);
}

papers_t editor_papers(const editor_t *editor) {
    const document_t *base = editor->preview.base;
    return (papers_t){editor->atelier.workshop, base ? document_root(base) : NULL};
}

int editor_chosen(const editor_t *editor) {
    const workshop_t *workshop = editor->atelier.workshop;
    return workshop->selection.count ? workshop->selection.items[workshop->selection.count - 1]
                                     : -1;
}

void editor_hold(editor_t *editor, const tool_t *tool) {
    editor->tool = tool;
    editor->atelier.rack.list = tool ? NULL : editor->atelier.rack.list;
    editor->inspector.helping = false;
    editor->atelier.stale = true;
    panels_restart(editor, PANEL_INSPECTOR);
}

// With nothing selected, it takes in all of the level's own.
void editor_frame(editor_t *editor) {
    const workshop_t *workshop = editor->atelier.workshop;
    bounds_t all = BOUNDS_EMPTY;
    for (const object_t *object = workshop->objects.items;
         object != workshop->objects.items + workshop->objects.count; object++) {
        float reach = minf(object->reach, 60);
        vec3_t corner = {reach, 0, reach};
        if ((workshop->selection.count ? object->selected : object->folio == FOLIO_LEVEL) &&
            object_stands(object))
            all = bounds_join(
                all, (bounds_t){vec3_sub(object->at, corner), vec3_add(object->at, corner)});
    }
    if (all.low.x <= all.high.x)
        lookout_frame(&editor->lookout, vec3_lerp(all.low, all.high, 0.5f),
                      maxf(vec3_distance(all.low, all.high) / 2, 12));
    editor->moved = true;
}

// The documents have been read afresh, so nothing that was known of them holds.
static void start_afresh(editor_t *editor) {
    typing_end(editor, false);
    marks_free(&editor->marks);
    editor->readings = editor->atelier.project->readings;
    editor->changes = -1;
    editor->drag.kind = DRAG_NONE;
    editor->hovered = -1;
    editor->inspector = (inspector_t){.object = -1, .choosing = -1};
    editor->atelier.rack.list = NULL;
}

static void follow(editor_t *editor) {
    atelier_t *atelier = &editor->atelier;
    project_t *project = atelier->project;
    bool foggy = (editor->foggy ||
                  spot_schema(atelier->workshop, &editor->inspector.spot) == &atmosphere_schema) &&
                 lookout_turns(&editor->lookout);
    if (editor->readings != project->readings)
        start_afresh(editor);
    bool built = preview_update(&editor->preview, project, foggy, &atelier->shell->loader,
                                atelier->shell->now);
    atelier->set = editor->preview.set;
    marks_follow(&editor->marks, atelier->workshop);
    inspector_follow(editor);
    if (built && !editor->framed)
        editor_frame(editor);
    editor->framed |= built;
    atelier->stale |= built || editor->changes != atelier->workshop->changes ||
                      editor->saved != project_is_saved(project);
    editor->changes = atelier->workshop->changes;
    editor->saved = project_is_saved(project);
    editor->moved |= atelier->stale;
}

void editor_commit(editor_t *editor) {
    workshop_commit(editor->atelier.workshop);
    editor->atelier.stale = true;
    follow(editor);
}

static void fly(editor_t *editor, float seconds) {
    const bool *held = editor->held;
    vec3_t push = {(float)(held[SDL_SCANCODE_D] - held[SDL_SCANCODE_A]),
                   (float)(held[SDL_SCANCODE_E] - held[SDL_SCANCODE_Q]),
                   (float)(held[SDL_SCANCODE_S] - held[SDL_SCANCODE_W])};
    if (vec3_length(push) == 0)
        return;
    lookout_move(&editor->lookout, push, seconds * (EDITOR_HOLDS(editor, SHIFT) ? 3 : 1));
    editor->moved = true;
}

static void follow_files(editor_t *editor) {
    project_t *project = editor->atelier.project;
    if (!editor->drag.kind)
        project_update(project, editor->atelier.shell->now);
    if (project->news.text[0])
        shell_tell(editor->atelier.shell, TONE_WARNING, "%s", project->news.text);
    project->news.text[0] = '\0';
}

// Whichever screen is now on top, the editor's is composed again before it next shows.
static void settle(shell_t *shell) {
    editor_t *editor = shell->editor;
    if (!editor || shell->depth == 0 || !editor->atelier.stale)
        return;
    shell->layers[0].stale = editor->moved = true;
    editor->atelier.stale = false;
}

static void advance(shell_t *shell, void *own) {
    (void)own;
    editor_t *editor = shell->editor;
    float seconds = minf((float)(shell->now - editor->time) / SECOND, 0.1f);
    editor->time = shell->now;
    follow_files(editor);
    follow(editor);
    if (leaving_advance(editor))
        return;
    fly(editor, seconds);
    dragging_advance(editor, seconds);
    if (editor->repeated && shell->now >= editor->repeat_due) {
        editor->repeat_due = shell->now + REPEAT_PERIOD;
        commands_run(editor, editor->repeated);
    }
    for (int i = 0; i < PANEL_COUNT; i++)
        if (editor->menus[i].fitted)
            menu_animate(&editor->menus[i], seconds);
    settle(shell);
}

static bool read_mouse(editor_t *editor, const reading_t *reading) {
    shell_t *shell = editor->atelier.shell;
    overlay_point_t from = editor->mouse;
    if (reading->kind != READING_WHEEL)
        editor->mouse = (overlay_point_t){reading->x * shell->scale, reading->y * shell->scale};
    menu_t *menu = panels_menu(editor, editor->active);
    bool dragged = editor->drag.kind || editor->buttons[SDL_BUTTON_MIDDLE] ||
                   editor->buttons[SDL_BUTTON_RIGHT];
    int panel = dragged ? -1 : menu->grip ? editor->active : panels_under(editor);
    bool presses = reading->kind == READING_PRESS;
    editor->atelier.pointing = panel < 0;
    if (editor->typing.question && (!presses || !typing_end(editor, true)))
        return true;
    if (presses || (!editor->keyed && panel >= 0) || reading->kind == READING_WHEEL)
        panels_activate(editor, panel < 0 ? editor->active : panel, false);
    if (panel < 0) {
        panels_menu(editor, editor->active)->pointing = editor->keyed;
        dragging_read(editor, reading, from);
    }
    editor->hovered = panel < 0 ? editor->hovered : -1;
    return panel != editor->active || editor->keyed;
}

static bool is_modifier(int code) {
    return code >= SDL_SCANCODE_LCTRL && code <= SDL_SCANCODE_RGUI;
}

// Tab goes round the panels that have anything to work, and back to the world.
static void pass_keys_on(editor_t *editor) {
    int step = EDITOR_HOLDS(editor, SHIFT) ? -1 : 1;
    int panel = editor->keyed ? editor->active + step : step > 0 ? 0 : PANEL_COUNT - 1;
    while (panel >= 0 && panel < PANEL_COUNT && panels_menu(editor, panel)->focus < 0)
        panel += step;
    bool found = panel >= 0 && panel < PANEL_COUNT;
    panels_activate(editor, found ? panel : editor->active, found);
    if (!found)
        shell_say(editor->atelier.shell, "%s", _("The world"));
}

static bool read_key(editor_t *editor, const reading_t *reading) {
    int code = reading->channel.code;
    bool presses = reading->kind == READING_PRESS;
    if (reading->kind != READING_TEXT) {
        editor->held[code] = presses && (is_modifier(code) || !(editor->keyed || reading->control));
        editor->repeated = 0;
        editor->moved |= is_modifier(code);
    }
    if (editor->typing.question)
        return typing_read(editor, reading);
    if (presses && code == SDL_SCANCODE_ESCAPE && (editor->keyed || editor->drag.kind)) {
        dragging_abandon(editor);
        panels_activate(editor, editor->active, false);
        return true;
    }
    if (presses && code == SDL_SCANCODE_TAB) {
        pass_keys_on(editor);
        return true;
    }
    if (editor->keyed && !reading->control)
        return false;
    int command = presses && !editor->drag.kind ? commands_for_key(editor, reading) : 0;
    editor->repeated = commands_repeat(command) ? command : 0;
    editor->repeat_due = editor->atelier.shell->now + REPEAT_DELAY;
    editor->held[code] &= !command;
    if (command)
        commands_run(editor, command);
    return true;
}

static bool sense(shell_t *shell, void *own, const reading_t *reading) {
    (void)own;
    editor_t *editor = shell->editor;
    bool typed = reading->kind == READING_TEXT || reading->channel.device == SAMPLE_KEYBOARD;
    bool kept = typed ? read_key(editor, reading)
                      : reading->channel.device == SAMPLE_MOUSE && read_mouse(editor, reading);
    settle(shell);
    return kept;
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)own;
    editor_t *editor = shell->editor;
    const char *path = editor->atelier.project->path, *slash = strrchr(path, '/');
    follow(editor);
    panels_compose(editor);
    editor->atelier.stale = false;
    editor->moved = true;
    sheet->caption =
        arena_format(&sheet->arena, "%s%s", editor->saved ? "" : "*", slash ? slash + 1 : path);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    (void)own;
    panels_act(shell->editor, widget);
    settle(shell);
}

static void interrupt(shell_t *shell, void *own, const char *why) {
    (void)own, (void)why;
    editor_t *editor = shell->editor;
    dragging_abandon(editor);
    memset(editor->held, 0, sizeof editor->held);
    memset(editor->buttons, 0, sizeof editor->buttons);
    editor->repeated = 0;
}

// A screen over it takes the keys' releases.
static void look(shell_t *shell, void *own, sight_t *sight) {
    if (stack_top(shell)->own != own)
        interrupt(shell, own, NULL);
    showing_look(shell->editor, sight);
}

static void paint(shell_t *shell, void *own, overlay_t *overlay) {
    (void)own;
    showing_paint(shell->editor, overlay);
}

static void close_screen(shell_t *shell, void *own) {
    editor_t *editor = shell->editor;
    interrupt(shell, own, NULL);
    editor->menus[editor->active] = shell->layers[0].menu;
    shell->layers[0].menu = (menu_t){0};
    shell->notices.aside = 0;
}

void editor_show(shell_t *shell) {
    static const screen_t screen = {.compose = compose,
                                    .act = act,
                                    .sense = sense,
                                    .advance = advance,
                                    .interrupt = interrupt,
                                    .look = look,
                                    .paint = paint,
                                    .close = close_screen};
    editor_t *editor = shell->editor;
    stack_clear(shell);
    stack_push(shell, &screen);
    stack_top(shell)->menu = editor->menus[editor->active];
    editor->menus[editor->active] = (menu_t){0};
    editor->moved = true;
    shell->notices.aside = PANEL_RIGHT - 20;
    shell->game = NULL;
    shell->series = NULL;
}

void editor_open(shell_t *shell, project_t *project) {
    editor_t *editor = shell->editor = memory_alloc(sizeof *editor);
    editor->atelier =
        (atelier_t){shell, project, &project->workshop, .pairs = editor->palette.pairs};
    editor->lookout = (lookout_t){.distance = 100, .yaw = 35 * DEGREE, .pitch = -35 * DEGREE};
    editor->launched = shell->depth > 0;
    editor->snap = 2;
    editor->width = 1280;
    editor->height = 720;
    for (int i = 0; tool_at(i); i++)
        editor->owns[i] = memory_alloc(tool_at(i)->size + 1);
    start_afresh(editor);
    editor_frame(editor);
    editor_show(shell);
}

void editor_close(shell_t *shell) {
    editor_t *editor = shell->editor;
    if (!editor)
        return;
    loader_cancel(&shell->loader);
    loader_forget(&shell->loader);
    for (int i = 0; tool_at(i); i++)
        if (tool_at(i)->close)
            tool_at(i)->close(&editor->atelier, editor->owns[i]);
    for (int i = 0; tool_at(i); i++)
        free(editor->owns[i]);
    for (int i = 0; i < PANEL_COUNT; i++)
        sheet_clear(&editor->menus[i].sheet);
    project_close(editor->atelier.project);
    preview_close(&editor->preview);
    marks_free(&editor->marks);
    free(editor->wires.lines.items);
    arena_free(&editor->arena);
    free(editor);
    shell->editor = NULL;
}
