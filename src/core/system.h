// Files, folders and clocks: the POSIX calls that the rest of Limber goes through.
#pragma once
#include "core/arena.h"
#include "core/fault.h"

#define SECOND INT64_C(1000000) // Times are in microseconds.

// A file's name, for messages, and its bytes, which a zero follows.
typedef struct {
    const char *name;
    const char *text;
    size_t size;
} source_t;

typedef LIST_OF(const char *) path_list_t;

source_t source_copy(source_t source, arena_t *arena);
// Refuses a file of more than `limit` bytes without reading it.
bool file_read(const char *path, size_t limit, arena_t *arena, source_t *out, fault_t *fault);
// A file is written as a draft beside its place, which it takes only once it is whole and durable.
typedef struct {
    const char *path; // To write to. It has the same extension.
    const char *name, *target;
} draft_t;

bool draft_begin(draft_t *draft, const char *path, arena_t *arena, fault_t *fault);
// Puts a written draft in place, or removes one that failed. Returns whether all went well.
bool draft_end(const draft_t *draft, bool written, fault_t *fault);
// Likewise for a folder, which must be new or empty, and is for this user's eyes alone.
bool folder_draft_begin(draft_t *draft, const char *path, arena_t *arena, fault_t *fault);
bool folder_draft_end(const draft_t *draft, bool written, fault_t *fault);
// Writes the whole file durably, or leaves what was there.
bool file_write(const char *path, const void *bytes, size_t size, fault_t *fault);
bool file_exists(const char *path);
// Differs once the file has been written, replaced or removed.
uint64_t file_stamp(const char *path);
// Makes its parents too.
bool folder_make(const char *path, fault_t *fault);
// The paths that a shell pattern matches inside `folder`, in byte order.
path_list_t folder_list(const char *folder, const char *pattern, arena_t *arena);
// The absolute path with links resolved, or NULL if there is no such file.
const char *path_resolve(const char *path, arena_t *arena);
// Where the running program's file is.
const char *program_folder(arena_t *arena);
// Limber's part of the folder that an XDG variable names or else of `usual`, in the user's home.
const char *user_folder(const char *variable, const char *usual, arena_t *arena);

// Bytes that nobody can guess, 256 at most.
void chance_fill(void *bytes, size_t size);

// From now on, the calling thread lets the others have the processor first.
void thread_give_way(void);

// Monotonic: it never jumps, and its zero means nothing.
int64_t clock_now(void);
// Since 1970, UTC.
int64_t clock_utc(void);
// The processor time that all of this program's threads have used.
int64_t clock_cpu(void);
