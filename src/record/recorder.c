// The play thread notes each row in a log: its stream, then its cells. It hands the log over a
// block at a time, and the writing thread sorts the rows into tables, codes them and appends.
#include "record/recorder.h"

#include "core/text.h"
#include "record/block.h"
#include "record/header.h"
#include "record/journal.h"
#include "record/streams.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    // Five sixths of a second. The rest of the second that a crash may cost is the writer's.
    BLOCK_TICKS = 100,
    // Samples, frame times and pauses that end a block by themselves, since no tick does in a
    // pause.
    BLOCK_TIMED_ROWS = 16384,
    // Cells. A play that runs this far ahead of the disk waits for it.
    BACKLOG_LIMIT = 4 << 20,
    LOG_BLOCK_END = -1, // In place of a stream.
};

_Static_assert((BLOCK_TICKS + 2) * (LIMB_WORD_LIMIT + 1) <= TABLE_CELL_LIMIT, "snapshots fit");

// The writing thread's own.
typedef struct {
    cells_t log;
    table_t tables[STREAM_COUNT];
    uint32_t tick;
    packer_t packer;
    bytes_t block;
} writer_t;

// It is the writing thread's until it has been tried, and then never changes.
typedef struct {
    const char *path;
    limb_header_t header;
    atomic_bool tried;
    journal_t *journal; // NULL after a fault.
    fault_t fault;
} file_t;

struct recorder {
    file_t file;
    int players, columns[STREAM_COUNT];
    // The play thread's own.
    cells_t log;
    uint32_t tick, handed_tick;
    int timed_rows;
    bool within_tick; // An event or a snapshot awaits its tick, so no block may end here.
    bool flush_due;
    // Shared.
    pthread_mutex_t lock;
    pthread_cond_t changed;
    cells_t backlog;
    bool closing;

    pthread_t thread;
    writer_t writer;
};

static void append_block(writer_t *writer, journal_t *journal) {
    packer_finish(&writer->packer, writer->tick, &writer->block);
    journal_append(journal, writer->block.items, (size_t)writer->block.count);
    writer->block.count = 0;
}

static void write_tables(writer_t *writer, journal_t *journal) {
    writer->tick += (uint32_t)writer->tables[STREAM_INPUTS].rows;
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        table_t *table = &writer->tables[stream];
        if (table->rows > 0)
            packer_add_table(&writer->packer, stream, table);
        table->rows = table->cells.count = 0;
    }
    append_block(writer, journal);
}

static void write_log(writer_t *writer, journal_t *journal) {
    for (const int64_t *at = writer->log.items, *end = at + writer->log.count; at < end;) {
        int64_t stream = *at++;
        if (stream == LOG_BLOCK_END) {
            write_tables(writer, journal);
            continue;
        }
        table_t *table = &writer->tables[stream];
        memcpy(cells_add(&table->cells, table->columns), at, sizeof *at * (size_t)table->columns);
        table->rows++;
        at += table->columns;
    }
}

// False once the recorder is closing and nothing is left.
static bool take_backlog(recorder_t *recorder) {
    pthread_mutex_lock(&recorder->lock);
    while (recorder->backlog.count == 0 && !recorder->closing)
        pthread_cond_wait(&recorder->changed, &recorder->lock);
    cells_t emptied = recorder->writer.log;
    recorder->writer.log = recorder->backlog;
    recorder->backlog = emptied;
    pthread_cond_signal(&recorder->changed);
    pthread_mutex_unlock(&recorder->lock);
    return recorder->writer.log.count > 0;
}

// Reads the header back, so that no play goes into a file that would not open.
static bool pack_header(packer_t *packer, const limb_header_t *header) {
    bytes_t fields = {0};
    arena_t arena = {0};
    header_encode(header, &fields);
    bool readable =
        header_decode((cursor_t){fields.items, (size_t)fields.count}, &arena, &(limb_header_t){0});
    if (readable)
        packer_add(packer, (piece_t){STREAM_HEADER}, &fields);
    arena_free(&arena);
    free(fields.items);
    return readable;
}

static bool write_header(file_t *file, writer_t *writer) {
    if (!pack_header(&writer->packer, &file->header))
        return fault_set(&file->fault, _("%s: the level or its settings are too large to record"),
                         file->path);
    signature_write(&writer->block);
    append_block(writer, file->journal);
    return journal_healthy(file->journal, &file->fault);
}

static void try_file(file_t *file, writer_t *writer) {
    file->journal = journal_open(file->path, &file->fault);
    if (file->journal && !write_header(file, writer)) {
        journal_close(file->journal, NULL);
        file->journal = NULL;
    }
    file->tried = true;
}

static void *keep_writing(void *argument) {
    recorder_t *recorder = argument;
    if (!recorder->file.tried)
        try_file(&recorder->file, &recorder->writer);
    while (take_backlog(recorder)) {
        if (recorder->file.journal)
            write_log(&recorder->writer, recorder->file.journal);
        recorder->writer.log.count = 0;
    }
    return NULL;
}

static void hand_over(recorder_t *recorder) {
    cells_t *log = &recorder->log;
    if (log->count > 0 && recorder_healthy(recorder, NULL)) {
        *cells_add(log, 1) = LOG_BLOCK_END;
        pthread_mutex_lock(&recorder->lock);
        while (recorder->backlog.count > BACKLOG_LIMIT)
            pthread_cond_wait(&recorder->changed, &recorder->lock);
        memcpy(cells_add(&recorder->backlog, log->count), log->items,
               sizeof *log->items * (size_t)log->count);
        pthread_cond_signal(&recorder->changed);
        pthread_mutex_unlock(&recorder->lock);
    }
    log->count = recorder->timed_rows = 0;
    recorder->handed_tick = recorder->tick;
    recorder->flush_due = false;
}

// Makes room for the fullest block, so that the play thread need not allocate. Pages that are
// never reached cost nothing.
static void reserve_log(cells_t *log, const int *columns) {
    int tick = 3 + columns[STREAM_INPUTS] + columns[STREAM_HASHES] + columns[STREAM_SNAPSHOTS] +
               EVENT_LIMIT * (1 + columns[STREAM_EVENTS]);
    cells_add(log, (BLOCK_TICKS + 1) * tick + BLOCK_TIMED_ROWS * (1 + columns[STREAM_SAMPLES]));
    log->count = 0;
}

static void start_writer(recorder_t *recorder, const limb_header_t *header) {
    recorder->players = header->players;
    for (int stream = 0; stream < STREAM_COUNT; stream++)
        recorder->writer.tables[stream].columns = recorder->columns[stream] =
            stream_columns(stream, header);
    reserve_log(&recorder->log, recorder->columns);
    reserve_log(&recorder->backlog, recorder->columns);
    reserve_log(&recorder->writer.log, recorder->columns);
    pthread_mutex_init(&recorder->lock, NULL);
    pthread_cond_init(&recorder->changed, NULL);
    int error = pthread_create(&recorder->thread, NULL, keep_writing, recorder);
    assert(error == 0);
}

static void stop_writer(recorder_t *recorder) {
    pthread_mutex_lock(&recorder->lock);
    recorder->closing = true;
    pthread_cond_signal(&recorder->changed);
    pthread_mutex_unlock(&recorder->lock);
    pthread_join(recorder->thread, NULL);
    pthread_cond_destroy(&recorder->changed);
    pthread_mutex_destroy(&recorder->lock);
}

static bool release(recorder_t *recorder, fault_t *fault) {
    writer_t *writer = &recorder->writer;
    journal_t *journal = recorder->file.journal;
    bool healthy = journal ? journal_close(journal, fault) : recorder_healthy(recorder, fault);
    for (int stream = 0; stream < STREAM_COUNT; stream++)
        free(writer->tables[stream].cells.items);
    packer_free(&writer->packer);
    free(writer->block.items);
    free(writer->log.items);
    free(recorder->backlog.items);
    free(recorder->log.items);
    free(recorder);
    return healthy;
}

bool recorder_can_open(const char *path, fault_t *fault) {
    return journal_can_open(path, fault);
}

static recorder_t *make(const char *path, const limb_header_t *header) {
    assert(header->players >= 1 && header->players <= PLAYER_LIMIT);
    recorder_t *recorder = memory_alloc(sizeof *recorder);
    recorder->file.path = path;
    recorder->file.header = *header;
    return recorder;
}

recorder_t *recorder_open(const char *path, const limb_header_t *header, fault_t *fault) {
    recorder_t *recorder = make(path, header);
    try_file(&recorder->file, &recorder->writer);
    if (!recorder->file.journal) {
        release(recorder, fault);
        return NULL;
    }
    start_writer(recorder, header);
    return recorder;
}

recorder_t *recorder_open_soon(const char *path, const limb_header_t *header) {
    recorder_t *recorder = make(path, header);
    start_writer(recorder, header);
    return recorder;
}

static int64_t *add_row(recorder_t *recorder, stream_t stream) {
    int64_t *entry = cells_add(&recorder->log, 1 + recorder->columns[stream]);
    *entry = stream;
    return entry + 1;
}

static int64_t *add_timed_row(recorder_t *recorder, stream_t stream) {
    if (recorder->timed_rows >= BLOCK_TIMED_ROWS)
        recorder_flush(recorder);
    recorder->timed_rows++;
    return add_row(recorder, stream);
}

void recorder_tick(recorder_t *recorder, const input_t *inputs, uint64_t hash) {
    assert(recorder->tick < TICK_LIMIT);
    inputs_to_row(inputs, recorder->players, add_row(recorder, STREAM_INPUTS));
    *add_row(recorder, STREAM_HASHES) = hash_to_cell(hash);
    recorder->within_tick = false;
    if (++recorder->tick - recorder->handed_tick == BLOCK_TICKS || recorder->flush_due)
        hand_over(recorder);
}

void recorder_event(recorder_t *recorder, const event_t *event) {
    assert(event->tick == recorder->tick + 1);
    recorder->within_tick = true;
    event_to_row(event, add_row(recorder, STREAM_EVENTS));
}

void recorder_snapshot(recorder_t *recorder, uint32_t tick, const int32_t *words) {
    assert(tick == recorder->tick || tick == recorder->tick + 1);
    recorder->within_tick |= tick > recorder->tick;
    int count = recorder->columns[STREAM_SNAPSHOTS] - 1;
    snapshot_to_row(tick, words, count, add_row(recorder, STREAM_SNAPSHOTS));
}

void recorder_sample(recorder_t *recorder, const sample_t *sample) {
    sample_to_row(sample, add_timed_row(recorder, STREAM_SAMPLES));
}

void recorder_frame(recorder_t *recorder, frame_time_t time) {
    *add_timed_row(recorder, STREAM_FRAMES) = time;
}

void recorder_pause(recorder_t *recorder, const pause_t *pause) {
    assert(pause->tick <= recorder->tick);
    pause_to_row(pause, add_timed_row(recorder, STREAM_PAUSES));
}

void recorder_stressor(recorder_t *recorder, const stressor_t *stressor, int which) {
    assert(stressor->tick <= recorder->tick);
    stressor_to_row(stressor, which, add_timed_row(recorder, STREAM_STRESSORS));
}

void recorder_flush(recorder_t *recorder) {
    if (recorder->within_tick)
        recorder->flush_due = true;
    else
        hand_over(recorder);
}

bool recorder_healthy(recorder_t *recorder, fault_t *fault) {
    const file_t *file = &recorder->file;
    if (!file->tried)
        return true;
    if (file->journal)
        return journal_healthy(file->journal, fault);
    return fault && fault_set(fault, "%s", file->fault.text);
}

bool recorder_close(recorder_t *recorder, const limb_end_t *end, fault_t *fault) {
    end_to_row(end, add_row(recorder, STREAM_END));
    hand_over(recorder);
    stop_writer(recorder);
    return release(recorder, fault);
}
