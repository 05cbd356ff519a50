#include "core/system.h"

#include "core/text.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_empty_folder(const char *path, arena_t *arena) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode) &&
           folder_list(path, "*", arena).count + folder_list(path, ".[!.]*", arena).count == 0;
}

bool folder_draft_begin(draft_t *draft, const char *path, arena_t *arena, fault_t *fault) {
    const char *found = path_resolve(path, arena), *target = found ? found : path;
    int length = (int)strlen(target);
    while (length > 0 && target[length - 1] == '/')
        length--;
    *draft = (draft_t){arena_format(arena, "%.*s.unfinished-%d", length, target, (int)getpid()),
                       path, target};
    if (length == 0 || (found && !is_empty_folder(found, arena)) || file_exists(draft->path))
        return fault_set(fault, _("%s: this needs the name of a new folder, or of an empty one"),
                         path);
    if (!folder_make(draft->path, fault))
        return false;
    // Some file systems, as on a memory stick, have no permissions to set.
    chmod(draft->path, S_IRWXU);
    return true;
}

static void remove_all(const char *path, arena_t *arena) {
    path_list_t inside = folder_list(path, "*", arena);
    for (int i = 0; i < inside.count; i++)
        remove_all(inside.items[i], arena);
    remove(path);
}

// Renaming replaces an empty folder, and fails on any other, so nothing can be overwritten.
bool folder_draft_end(const draft_t *draft, bool written, fault_t *fault) {
    if (written && rename(draft->path, draft->target) == 0)
        return true;
    if (written)
        fault_from_errno(fault, draft->name);
    arena_t arena = {0};
    remove_all(draft->path, &arena);
    arena_free(&arena);
    return false;
}
