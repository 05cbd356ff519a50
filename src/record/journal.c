#include "record/journal.h"

#include "core/arena.h"
#include "core/memory.h"
#include "core/text.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { SYNC_SECONDS = 5 };

struct journal {
    const char *path;
    int file, folder;
    off_t size;
    atomic_int error; // The errno of the first failure.
    atomic_bool unsynced;
    // A sync can take seconds on a busy disk, so it has a thread where it holds up no append.
    pthread_t syncer;
    pthread_mutex_t lock;
    pthread_cond_t closed;
    bool closing;
    arena_t arena;
};

static void note_error(journal_t *journal, int error) {
    atomic_compare_exchange_strong(&journal->error, &(int){0}, error);
}

static void sync_file(journal_t *journal) {
    if (atomic_exchange(&journal->unsynced, false) && fdatasync(journal->file) != 0 &&
        errno != EINVAL)
        note_error(journal, errno);
    // The file's name is in its folder, which not every file system can sync.
    if (journal->folder >= 0) {
        fsync(journal->folder);
        close(journal->folder);
        journal->folder = -1;
    }
}

static bool wait_for_close(journal_t *journal) {
    struct timespec due;
    clock_gettime(CLOCK_MONOTONIC, &due);
    due.tv_sec += SYNC_SECONDS;
    pthread_mutex_lock(&journal->lock);
    while (!journal->closing && pthread_cond_timedwait(&journal->closed, &journal->lock, &due) == 0)
        continue;
    bool closing = journal->closing;
    pthread_mutex_unlock(&journal->lock);
    return closing;
}

static void *keep_syncing(void *journal) {
    for (bool closing = false; !closing; sync_file(journal))
        closing = wait_for_close(journal);
    return NULL;
}

static void start_syncer(journal_t *journal) {
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&journal->closed, &monotonic);
    pthread_condattr_destroy(&monotonic);
    pthread_mutex_init(&journal->lock, NULL);
    int error = pthread_create(&journal->syncer, NULL, keep_syncing, journal);
    assert(error == 0);
}

static bool explain(const char *path, int error, fault_t *fault) {
    if (error == EEXIST)
        return fault_set(fault, _("%s: the file exists, and a recording never replaces one"), path);
    if (error == ENOSPC || error == EDQUOT || error == EFBIG)
        return fault_set(fault, _("%s: the disk is full (%s)"), path, strerror(error));
    return fault_set(fault, "%s: %s", path, strerror(error));
}

static int create(const char *path, fault_t *fault) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        explain(path, errno, fault);
    return file;
}

bool journal_can_open(const char *path, fault_t *fault) {
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0)
        unlink(path);
    int file = create(path, fault);
    if (file < 0)
        return false;
    close(file);
    unlink(path);
    return true;
}

journal_t *journal_open(const char *path, fault_t *fault) {
    int file = create(path, fault);
    if (file < 0)
        return NULL;
    journal_t *journal = memory_alloc(sizeof *journal);
    journal->path = arena_format(&journal->arena, "%s", path);
    journal->file = file;
    journal->folder = open(dirname(arena_format(&journal->arena, "%s", path)),
                           O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    start_syncer(journal);
    return journal;
}

// Returns the errno of a failure, or 0.
static int write_all(int file, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno == EINTR)
            continue;
        if (written <= 0)
            return written < 0 ? errno : ENOSPC;
        bytes += written;
        size -= (size_t)written;
    }
    return 0;
}

void journal_append(journal_t *journal, const void *bytes, size_t size) {
    if (journal->error)
        return;
    int error = write_all(journal->file, bytes, size);
    if (!error)
        journal->size += (off_t)size;
    else if (ftruncate(journal->file, journal->size) != 0)
        error = errno; // Readers stop at the broken part anyway.
    journal->unsynced = true;
    note_error(journal, error);
}

bool journal_healthy(journal_t *journal, fault_t *fault) {
    int error = journal->error;
    return !error || (fault && explain(journal->path, error, fault));
}

bool journal_close(journal_t *journal, fault_t *fault) {
    pthread_mutex_lock(&journal->lock);
    journal->closing = true;
    pthread_cond_signal(&journal->closed);
    pthread_mutex_unlock(&journal->lock);
    pthread_join(journal->syncer, NULL);
    if (close(journal->file) != 0)
        note_error(journal, errno);
    if (journal->size == 0)
        unlink(journal->path);
    bool healthy = journal_healthy(journal, fault);
    pthread_cond_destroy(&journal->closed);
    pthread_mutex_destroy(&journal->lock);
    arena_free(&journal->arena);
    free(journal);
    return healthy;
}
