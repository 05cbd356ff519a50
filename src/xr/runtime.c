#include "xr/runtime.h"

#include "core/system.h"

#include <stdlib.h>
#include <string.h>

static const char *variable(const char *name, const char *otherwise) {
    const char *value = getenv(name);
    return value && value[0] ? value : otherwise;
}

// `folders` are parted by colons.
static bool any_names_one(const char *folders, arena_t *arena) {
    while (*folders) {
        int length = (int)strcspn(folders, ":");
        const char *folder = arena_format(arena, "%.*s/openxr/1", length, folders);
        if (folder_list(folder, "active_runtime*.json", arena).count > 0)
            return true;
        folders += length + (folders[length] == ':');
    }
    return false;
}

bool runtime_is_present(void) {
    const char *named = variable("XR_RUNTIME_JSON", NULL);
    if (named)
        return file_exists(named);
    arena_t arena = {0};
    const char *own = arena_format(&arena, "%s/.config", variable("HOME", ""));
    const char *folders = arena_format(&arena, "%s:%s:/etc", variable("XDG_CONFIG_HOME", own),
                                       variable("XDG_CONFIG_DIRS", "/etc/xdg"));
    bool present = any_names_one(folders, &arena);
    arena_free(&arena);
    return present;
}
