#include "app/commands/commands.h"
#include "app/listening.h"
#include "app/project.h"
#include "app/shell/shell.h"
#include "core/text.h"

static status_t run(call_t *call) {
    const char *path = call->operands.items[0];
    shell_desc_t desc = {.data = call_data(call), .player = call_text(call, "player")};
    desc.overlaid = (settings_t){call->operands.items + 1, call->operands.count - 1};
    if (!listening_parse(call, &desc.ports))
        return STATUS_MISUSED;
    if (!file_exists(path)) {
        fault_set(&call->fault, _("%s: there is no such file. `limber new KIND FILE` writes one."),
                  path);
        return STATUS_FAILED;
    }
    desc.project = project_open(path, desc.data, &call->fault);
    if (desc.project && !shell_has_display()) {
        project_close(desc.project);
        fault_set(&call->fault, _("There is no display to open a window on."));
        return STATUS_FAILED;
    }
    return desc.project && shell_run(&desc, &call->fault) ? STATUS_OK : STATUS_FAILED;
}

const command_t edit_command = {
    .name = "edit",
    .operands = "FILE [FILE.limb...]",
    .summary = N_("Opens a level in the editor, with any recordings laid over it."),
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .flags =
        {
            {"player", "NAME", N_("whose options to use (default: whoever played last)")},
            LISTENING_FLAGS,
        },
    .run = run,
};
