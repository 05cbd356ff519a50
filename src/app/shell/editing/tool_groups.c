// Groups and ungroups, and has a click select a whole group.
#include "app/shell/editing/toolkit.h"

#include "editor/groups.h"

#include <SDL_scancode.h>

static void group(atelier_t *atelier, void *own) {
    (void)own;
    phrase_t name = groups_fresh_name(atelier->workshop, "group");
    int count = groups_make(atelier->workshop, name.text);
    if (count > 0)
        shell_tell(atelier->shell, TONE_PLAIN, _("Grouped as %s: %d."), name.text, count);
    else
        shell_tell(atelier->shell, TONE_PLAIN, "%s", _("Select something first."));
}

static void ungroup(atelier_t *atelier, void *own) {
    (void)own;
    if (groups_part(atelier->workshop) == 0)
        shell_tell(atelier->shell, TONE_PLAIN, "%s", _("Select a group first."));
}

static void picked(atelier_t *atelier, void *own) {
    (void)own;
    groups_widen(atelier->workshop);
}

const tool_t group_tool = {
    N_("Group"),
    N_("Makes the selection one thing to click on. With Alt, a click selects one part."),
    SDL_SCANCODE_G,
    .control = true,
    .run = group,
    .picked = picked,
};

const tool_t ungroup_tool = {
    N_("Ungroup"),  N_("Takes the selected group apart."), SDL_SCANCODE_U, .control = true,
    .run = ungroup,
};
