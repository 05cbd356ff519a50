// The panels around the world. Each is a menu, and the one that is being worked stands in the
// screen's layer, so that it sounds and speaks as any other does.
#include "app/shell/editing/editor.h"
#include "scene/menu_layout.h"
#include "scene/theme.h"

enum { EDGES = 8, TOOL_ROW = 38, FAULT_ROW = 44 };

menu_t *panels_menu(editor_t *editor, int panel) {
    return panel == editor->active ? &editor->atelier.shell->layers[0].menu : &editor->menus[panel];
}

int panels_under(editor_t *editor) {
    for (int i = 0; i < PANEL_COUNT; i++)
        if (box_holds(panels_menu(editor, i)->sheet.card, editor->mouse.x, editor->mouse.y))
            return i;
    return -1;
}

void panels_activate(editor_t *editor, int panel, bool keyed) {
    shell_t *shell = editor->atelier.shell;
    menu_t *layers = &shell->layers[0].menu;
    if (panel != editor->active || (keyed && !editor->keyed))
        shell->telling.owed = keyed ? OWED_WHOLE : OWED_RETURN;
    editor->keyed = keyed;
    layers->pointing &= keyed || (panel == editor->active && layers->grip);
    if (panel == editor->active)
        return;
    layers->pointing = false;
    editor->menus[editor->active] = *layers;
    *layers = editor->menus[panel];
    editor->menus[panel] = (menu_t){0};
    editor->active = panel;
    editor->atelier.stale = true;
}

void panels_restart(editor_t *editor, int panel) {
    menu_t *menu = panels_menu(editor, panel);
    menu->fitted = false;
    menu->pointing = false;
    menu->scroll = 0;
    editor->atelier.stale = true;
}

static int add_commands(const editor_t *editor, sheet_t *sheet, int from, int until) {
    for (int command = from; command < until; command++) {
        widget_t button = commands_button(editor, sheet, command);
        if (button.name)
            sheet_add(sheet, button);
    }
    return sheet->widgets.count;
}

static void share_rows(sheet_t *sheet, int across) {
    for (int i = 0; i < sheet->widgets.count; i++)
        sheet->widgets.items[i].across = across;
}

static void compose_bar(editor_t *editor, sheet_t *sheet) {
    sheet->title = _("Editor");
    sheet->card = (box_t){0, 0, editor->width, PANEL_TOP};
    sheet->focus = 1;
    share_rows(sheet, add_commands(editor, sheet, COMMAND_LEAVE, COMMAND_SELECT));
}

static void compose_tools(editor_t *editor, sheet_t *sheet) {
    int tools = 0;
    while (tool_at(tools))
        tools++;
    add_commands(editor, sheet, COMMAND_SELECT, COMMAND_ALL);
    int rows = (add_commands(editor, sheet, COMMAND_TOOL, COMMAND_TOOL + tools) + 2) / 3;
    share_rows(sheet, 3);
    sheet->title = _("Tools");
    sheet->card = (box_t){0, PANEL_TOP, PANEL_LEFT, (float)(EDGES + 2 + rows * TOOL_ROW)};
}

static void compose_palette(editor_t *editor, sheet_t *sheet) {
    box_t tools = panels_menu(editor, PANEL_TOOLS)->sheet.card;
    float top = tools.y + tools.height;
    sheet->card = (box_t){0, top, PANEL_LEFT, editor->height - top};
    palette_compose(editor, sheet);
}

static bool shows_tool(const editor_t *editor) {
    return editor->tool && !editor->inspector.helping && !editor->typing.question;
}

static void compose_inspector(editor_t *editor, sheet_t *sheet) {
    const tool_t *tool = editor->tool;
    sheet->card =
        (box_t){editor->width - PANEL_RIGHT, PANEL_TOP, PANEL_RIGHT, editor->height - PANEL_TOP};
    sheet->subtitle = "";
    if (editor->typing.question && editor->typing.done) {
        sheet->title = _("Type");
        typing_add(editor, sheet, editor->typing.question, _("Enter takes it, and Esc does not."));
    } else if (editor->inspector.helping) {
        sheet->title = _("Keys");
        commands_add_help(sheet);
    } else if (shows_tool(editor)) {
        sheet->title = _(tool->name);
        if (tool->compose)
            tool->compose(&editor->atelier, atelier_own(&editor->atelier, tool), sheet);
    } else {
        inspector_compose(editor, sheet);
    }
}

static void compose_faults(editor_t *editor, sheet_t *sheet) {
    const workshop_t *workshop = editor->atelier.workshop;
    findings_t findings = editor->preview.findings;
    for (int i = 0; i < findings.count; i++) {
        const finding_t *finding = &findings.items[i];
        const char *cause = arena_format(&sheet->arena, "%s", finding->cause);
        const char *where = finding->element ? _("Click to go there.") : _("It has no place here.");
        if (finding->object >= 0)
            where =
                arena_format(&sheet->arena, "%s. %s",
                             object_name(&workshop->objects.items[finding->object]).text, where);
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, cause, _("Fault"), where, cause, TONE_WARNING,
                                    .item = i});
    }
    float height = findings.count ? (float)(EDGES + 1 + FAULT_ROW * findings.count) : 0;
    sheet->title = _("Faults");
    sheet->card = (box_t){PANEL_LEFT, editor->height - height,
                          editor->width - PANEL_LEFT - PANEL_RIGHT, height};
}

// The shell has cleared the active one's sheet, and will fit it.
void panels_compose(editor_t *editor) {
    static void (*const composers[])(editor_t *, sheet_t *) = {
        compose_bar, compose_tools, compose_palette, compose_inspector, compose_faults};
    const window_t *window = &editor->atelier.shell->window;
    float units = overlay_units_a_pixel(window->width, window->height);
    editor->width = units * window->width;
    editor->height = units * window->height;
    for (int i = 0; i < PANEL_COUNT; i++) {
        menu_t *menu = panels_menu(editor, i);
        sheet_clear(&menu->sheet);
        menu->sheet.docked = true;
        menu->sheet.accent = THEME_FOCUS;
        menu->speaks = editor->atelier.shell->sound.announcer.on;
        composers[i](editor, &menu->sheet);
        if (i != editor->active)
            menu_fit(menu, editor->width, editor->height);
    }
}

void panels_act(editor_t *editor, const widget_t *widget) {
    atelier_t *atelier = &editor->atelier;
    const finding_t *findings = editor->preview.findings.items;
    if (editor->active <= PANEL_TOOLS) {
        commands_run(editor, widget->action);
        return;
    }
    if (editor->active == PANEL_PALETTE)
        palette_act(editor, widget);
    else if (editor->active == PANEL_FAULTS && findings[widget->item].element)
        inspector_go(editor, findings[widget->item].folio, findings[widget->item].element);
    else if (editor->active == PANEL_INSPECTOR && editor->typing.question)
        typing_end(editor, true);
    else if (editor->active == PANEL_INSPECTOR && !shows_tool(editor))
        inspector_act(editor, widget);
    else if (editor->active == PANEL_INSPECTOR && editor->tool->act)
        editor->tool->act(atelier, atelier_own(atelier, editor->tool), widget);
    editor_commit(editor);
}
