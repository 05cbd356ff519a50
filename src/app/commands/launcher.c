#include "app/commands/commands.h"
#include "app/listening.h"
#include "app/shell/shell.h"
#include "core/text.h"

#include <stdio.h>

static status_t run(call_t *call) {
    if (call_text(call, "version")) {
        call->answer = json_pack("{s:s}", "version", LIMBER_VERSION);
        if (!call->json)
            puts("limber " LIMBER_VERSION);
        return STATUS_OK;
    }
    ports_desc_t ports;
    if (!listening_parse(call, &ports))
        return STATUS_MISUSED;
    if (!call_text(call, "xr") && !shell_has_display()) {
        fault_set(&call->fault,
                  _("There is no display to open a window on. `limber demo` needs none."));
        return STATUS_FAILED;
    }
    shell_desc_t desc = {.data = call_data(call),
                         .player = call_text(call, "player"),
                         .xr = call_text(call, "xr"),
                         .ports = ports};
    return shell_run(&desc, &call->fault) ? STATUS_OK : STATUS_FAILED;
}

const command_t launcher_command = {
    .name = "",
    .operands = "",
    .summary = N_("Opens the launcher."),
    .flags =
        {
            {"player", "NAME", N_("who is playing (default: whoever played last)")},
            {"xr", NULL, N_("play in a headset, through OpenXR")},
            LISTENING_FLAGS,
            {"version", NULL, N_("print the version")},
        },
    .run = run,
};
