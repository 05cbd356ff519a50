#include "record/files.h"

#include <string.h>
#include <sys/stat.h>

#define RECORDING_SIZE_LIMIT ((size_t)4 << 30)

bool make_private_folder(const char *path, fault_t *fault) {
    bool is_new = !file_exists(path);
    if (!folder_make(path, fault))
        return false;
    // Some file systems, as on a memory stick, have no permissions to set.
    if (is_new)
        chmod(path, S_IRWXU);
    return true;
}

const char *path_beside(const char *path, const char *beside, arena_t *arena) {
    const char *slash = beside && path[0] != '/' ? strrchr(beside, '/') : NULL;
    return arena_format(arena, "%.*s%s", slash ? (int)(slash + 1 - beside) : 0, slash ? beside : "",
                        path);
}

bool copy_recording_file(const char *from, const char *to, fault_t *fault) {
    arena_t arena = {0};
    source_t source;
    bool copied = file_read(from, RECORDING_SIZE_LIMIT, &arena, &source, fault) &&
                  file_write(to, source.text, source.size, fault);
    arena_free(&arena);
    return copied;
}
