// The ways out of the editor: to try the level, and for good.
#include "app/shell/editing/editor.h"

enum { STAY, SAVE, KEEP, DROP };

void leaving_to_try(editor_t *editor, bool from_start) {
    const workshop_t *workshop = editor->atelier.workshop;
    aiming_update(editor);
    int object = aiming_pick(editor, false);
    vec3_t right = quat_rotate(lookout_pose(&editor->lookout).rotation, VEC3_RIGHT);
    float yaw = vec3_yaw(right) + (lookout_is_level(&editor->lookout) ? 0 : PI / 2);
    editor->drop =
        (pose_t){object < 0 ? editor->atelier.pointer.surface : workshop->objects.items[object].at,
                 quat_from_angles(yaw, 0)};
    editor->trying = from_start ? -1 : 1;
}

bool leaving_advance(editor_t *editor) {
    shell_t *shell = editor->atelier.shell;
    const project_t *project = editor->atelier.project;
    if (!editor->trying || editor->drag.kind || !preview_is_current(&editor->preview, project))
        return false;
    order_t order = {project->game, &editor->script, .seed = PREVIEW_SEED, .tried = true,
                     .drop = editor->trying > 0 ? &editor->drop : NULL};
    editor->trying = 0;
    if (!editor->preview.playable) {
        shell_tell(shell, TONE_WARNING, "%s", _("It cannot be played until its fault is mended."));
        return false;
    }
    loader_cancel(&shell->loader);
    loader_forget(&shell->loader);
    arena_free(&editor->arena);
    fault_t fault;
    if (!shell_check(shell, project_script(project, &editor->arena, &editor->script, &fault),
                     &fault))
        return false;
    // The player's last calibration will do, unless they ask for another.
    shell->game = project->game;
    shell->calibrated = true;
    project_keep(editor->atelier.project);
    loading_open_level(shell, &order);
    if (!editor->tried)
        shell_tell(shell, TONE_PLAIN, "%s", _("Esc goes back to the editor."));
    editor->tried = true;
    return true;
}

static void leave(shell_t *shell) {
    bool launched = shell->editor->launched;
    stack_clear(shell);
    editor_close(shell);
    present_cut(shell);
    if (launched)
        launcher_open(shell);
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)shell, (void)own;
    sheet->title = _("Not saved");
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Save and leave"), .action = SAVE});
    sheet_add(
        sheet,
        (widget_t){
            WIDGET_BUTTON, _("Leave, and go on later"),
            .hint = _("The file stays as it is, and your changes come back when you next open it."),
            .action = KEEP});
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Throw the changes away"),
                                .hint = _("All since you last saved. This cannot be undone."),
                                .action = DROP});
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Go on editing"), .action = STAY});
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    (void)own;
    editor_t *editor = shell->editor;
    fault_t fault;
    stack_pop(shell);
    if (widget->action == KEEP || (widget->action == SAVE && commands_save(editor)) ||
        (widget->action == DROP &&
         shell_check(shell, project_revert(editor->atelier.project, &fault), &fault)))
        leave(shell);
}

void leaving_ask(editor_t *editor) {
    static const screen_t screen = {.compose = compose, .act = act, .back = stack_back};
    if (project_is_saved(editor->atelier.project))
        leave(editor->atelier.shell);
    else
        stack_push(editor->atelier.shell, &screen);
}
