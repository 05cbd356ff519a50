#include "core/system.h"

#include "core/random.h"
#include "core/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

source_t source_copy(source_t source, arena_t *arena) {
    char *text = arena_alloc(arena, source.size + 1);
    memcpy(text, source.text, source.size);
    return (source_t){arena_format(arena, "%s", source.name), text, source.size};
}

bool file_read(const char *path, size_t limit, arena_t *arena, source_t *out, fault_t *fault) {
    struct stat status;
    if (stat(path, &status) != 0)
        return fault_from_errno(fault, path);
    if (!S_ISREG(status.st_mode))
        return fault_set(fault, _("%s: this is not an ordinary file"), path);
    size_t size = (size_t)status.st_size;
    if (size > limit)
        return fault_set(fault, _("%s: the file is over the limit of %zu MB"), path, limit >> 20);
    FILE *file = fopen(path, "rbe");
    if (!file)
        return fault_from_errno(fault, path);
    char *text = arena_alloc(arena, size + 1);
    size = fread(text, 1, size, file);
    bool read = !ferror(file) || fault_from_errno(fault, path);
    fclose(file);
    *out = (source_t){arena_format(arena, "%s", path), text, size};
    return read;
}

bool draft_begin(draft_t *draft, const char *path, arena_t *arena, fault_t *fault) {
    // Renaming over a device such as /dev/stdout would replace the device.
    struct stat status;
    bool exists = stat(path, &status) == 0;
    *draft = (draft_t){.path = path, .name = path};
    if (exists && !S_ISREG(status.st_mode))
        return true;
    draft->target = exists ? path_resolve(path, arena) : path;
    const char *slash = strrchr(draft->target, '/'), *leaf = slash ? slash + 1 : draft->target;
    draft->path = arena_format(arena, "%.*s.%d-%s", (int)(leaf - draft->target), draft->target,
                               (int)getpid(), leaf);
    int file = open(draft->path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (file < 0)
        return fault_from_errno(fault, path);
    // A private file stays private. A disk with no permissions refuses, which does no harm.
    if (exists)
        fchmod(file, (status.st_mode & 0777) | S_IWUSR);
    close(file);
    return true;
}

// Leaves the cause of a failure in errno.
static bool sync_file(const char *path) {
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool synced = fsync(file) == 0;
    return close(file) == 0 && synced;
}

// Whatever wrote the draft knew only its hidden name, which means nothing to the user.
static void blame_name(const draft_t *draft, fault_t *fault) {
    size_t length = strlen(draft->path);
    const char *cause =
        strncmp(fault->text, draft->path, length) == 0 ? strchr(fault->text + length, ':') : NULL;
    if (cause)
        fault_set(fault, "%s%s", draft->name, cause);
}

bool draft_end(const draft_t *draft, bool written, fault_t *fault) {
    if (!draft->target)
        return written;
    if (!written)
        blame_name(draft, fault);
    written = written && ((sync_file(draft->path) && rename(draft->path, draft->target) == 0) ||
                          fault_from_errno(fault, draft->name));
    if (!written)
        unlink(draft->path);
    return written;
}

static bool fill(const draft_t *draft, const void *bytes, size_t size, fault_t *fault) {
    FILE *file = fopen(draft->path, "wbe");
    if (!file)
        return fault_from_errno(fault, draft->name);
    bool written = (fwrite(bytes, 1, size, file) == size && fflush(file) == 0) ||
                   fault_from_errno(fault, draft->name);
    fclose(file);
    return written;
}

bool file_write(const char *path, const void *bytes, size_t size, fault_t *fault) {
    arena_t arena = {0};
    draft_t draft;
    bool written = draft_begin(&draft, path, &arena, fault) &&
                   draft_end(&draft, fill(&draft, bytes, size, fault), fault);
    arena_free(&arena);
    return written;
}

uint64_t file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    int64_t parts[] = {(int64_t)status.st_ino, status.st_size, status.st_mtim.tv_sec,
                       status.st_mtim.tv_nsec};
    return hash_bytes(0, parts, sizeof parts);
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool folder_make(const char *path, fault_t *fault) {
    arena_t arena = {0};
    char *partial = arena_format(&arena, "%s/", path);
    bool made = true;
    for (char *slash = partial; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = mkdir(partial, 0777) == 0 || errno == EEXIST || fault_from_errno(fault, partial);
        *slash = '/';
    }
    // With its closing slash, the path names nothing if a file is in the way.
    made = made && (file_exists(partial) || fault_from_errno(fault, path));
    arena_free(&arena);
    return made;
}

static int by_bytes(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

path_list_t folder_list(const char *folder, const char *pattern, arena_t *arena) {
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, by_bytes);
    if (count < 0)
        return (path_list_t){0};
    path_list_t paths = {ARENA_NEW(arena, const char *, count), 0};
    for (int i = 0; i < count; i++) {
        if (fnmatch(pattern, entries[i]->d_name, FNM_PERIOD) == 0)
            paths.items[paths.count++] = arena_format(arena, "%s/%s", folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return paths;
}

const char *path_resolve(const char *path, arena_t *arena) {
    char *resolved = realpath(path, NULL);
    const char *copy = resolved ? arena_format(arena, "%s", resolved) : NULL;
    free(resolved);
    return copy;
}

const char *program_folder(arena_t *arena) {
    const char *program = path_resolve("/proc/self/exe", arena);
    return program ? arena_format(arena, "%.*s", (int)(strrchr(program, '/') - program), program)
                   : ".";
}

// It fails only on a kernel too old to run the rest.
void chance_fill(void *bytes, size_t size) {
    if (getentropy(bytes, size) != 0)
        abort();
}

// Linux keeps a niceness for each thread. At the greatest, a busy machine would starve this one.
void thread_give_way(void) {
    setpriority(PRIO_PROCESS, 0, 10);
}

static int64_t read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

int64_t clock_now(void) {
    return read_clock(CLOCK_MONOTONIC);
}

int64_t clock_utc(void) {
    return read_clock(CLOCK_REALTIME);
}

int64_t clock_cpu(void) {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

const char *user_folder(const char *variable, const char *usual, arena_t *arena) {
    const char *shared = getenv(variable), *home = getenv("HOME");
    // The XDG specification has a relative path ignored.
    if (shared && shared[0] == '/')
        return arena_format(arena, "%s/limber", shared);
    return arena_format(arena, "%s/%s/limber", home && home[0] ? home : ".", usual);
}
