#include "server/intake.h"

#include "record/header.h"
#include "record/name.h"
#include "record/streams.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_LIMIT = 64, KEPT_LIMIT = 256 << 10 };

typedef struct {
    FILE *file;
    unpacker_t *unpacker;
    block_t block;
    limb_header_t header;
    limb_end_t end;
    uint64_t unpacked;
    arena_t scratch;
    http_status_t status;
    fault_t *fault;
} skim_t;

static bool damaged(const skim_t *skim) {
    return fault_set(skim->fault, "The recording is damaged near byte %lld",
                     (long long)skim->block.end);
}

static bool too_large(skim_t *skim, const char *what, int limit) {
    skim->status = HTTP_TOO_LARGE;
    return fault_set(skim->fault, "%s unpacks to over the limit of %d MB", what, limit >> 20);
}

static bool read_header(skim_t *skim, piece_t piece, const uint8_t *frame) {
    const bytes_t *plain = &skim->unpacker->plain;
    if (ZSTD_getFrameContentSize(frame, (size_t)piece.size) > HEADER_LIMIT)
        return too_large(skim, "The recording's header", HEADER_LIMIT);
    return (piece.stream == STREAM_HEADER &&
            unpacker_read(skim->unpacker, piece, frame, HEADER_LIMIT) &&
            header_decode((cursor_t){plain->items, (size_t)plain->count}, &skim->scratch,
                          &skim->header)) ||
           fault_set(skim->fault, "The recording's header is damaged");
}

static bool read_end(skim_t *skim, piece_t piece, const uint8_t *frame) {
    table_t table = {0};
    bool read = piece.rows == 1 && piece.columns > 0 && piece.columns < 1024 &&
                unpacker_read_table(skim->unpacker, piece, frame, &table) &&
                end_from_row(table_row(&table, 0), &skim->end) &&
                skim->end.ticks == skim->block.last_tick;
    free(table.cells.items);
    return read || damaged(skim);
}

// Every frame says what it unpacks to, and no reader lets it unpack to more.
static bool read_piece(skim_t *skim, piece_t piece, const uint8_t *frame) {
    unsigned long long size = ZSTD_getFrameContentSize(frame, (size_t)piece.size);
    if (size == ZSTD_CONTENTSIZE_UNKNOWN || size == ZSTD_CONTENTSIZE_ERROR)
        return damaged(skim);
    if (size > UNPACKED_LIMIT - skim->unpacked)
        return too_large(skim, "The recording", UNPACKED_LIMIT);
    skim->unpacked += size;
    if (!skim->header.game)
        return read_header(skim, piece, frame);
    return piece.stream != STREAM_END || read_end(skim, piece, frame);
}

static bool read_block(skim_t *skim) {
    const block_t *block = &skim->block;
    block_state_t state = block_read(skim->file, &skim->block);
    if (state == BLOCK_DAMAGED)
        return damaged(skim);
    if (state != BLOCK_WHOLE)
        return fault_set(skim->fault, "The recording is cut off after byte %lld, and has no end",
                         (long long)block->end);
    if (block->last_tick > TICK_LIMIT) {
        skim->status = HTTP_TOO_LARGE;
        return fault_set(skim->fault, "The recording is over the limit of 12 hours");
    }
    const uint8_t *frame = block->frames;
    for (int i = 0; i < block->pieces.count; frame += block->pieces.items[i++].size)
        if (!read_piece(skim, block->pieces.items[i], frame))
            return false;
    return true;
}

static bool read_all(skim_t *skim) {
    if (!signature_read(skim->file, "The body", &skim->block, skim->fault))
        return false;
    while (skim->end.outcome == OUTCOME_PLAYING)
        if (!read_block(skim))
            return false;
    return fgetc(skim->file) == EOF ||
           fault_set(skim->fault, "Something else follows the end of the recording");
}

static hex_t name_play(skim_t *skim) {
    const limb_header_t *header = &skim->header;
    // The game may be one that this server lacks.
    game_t game = {.rules_version = header->rules_version};
    return digest_to_hex(digest_of(arena_format(
        &skim->scratch, "%s\n%s\n%llx %llx %d %u %llx", header->game, header->script.level_name,
        (unsigned long long)script_fingerprint(&game, &header->script),
        (unsigned long long)header->seed, skim->end.outcome, skim->end.ticks,
        (unsigned long long)skim->end.hash)));
}

static const char *shorten(const char *name, arena_t *arena) {
    return name_scrub(name, strnlen(name, NAME_LIMIT), arena);
}

http_status_t intake_read(FILE *file, unpacker_t *unpacker, arena_t *arena, intake_t *out,
                          fault_t *fault) {
    skim_t skim = {file, unpacker, .status = HTTP_BAD_REQUEST, .fault = fault};
    if (read_all(&skim)) {
        skim.status = HTTP_OK;
        *out = (intake_t){name_play(&skim), shorten(skim.header.game, arena),
                          shorten(skim.header.script.level_name, arena), skim.end.ticks,
                          skim.header.autopilot};
    }
    block_free(&skim.block);
    arena_free(&skim.scratch);
    if (unpacker->plain.capacity > KEPT_LIMIT) {
        unpacker_free(unpacker);
        *unpacker = (unpacker_t){0};
    }
    return skim.status;
}
