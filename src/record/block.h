// The container of a .limb file: a signature, then blocks. A block is a checksummed directory and
// a zstd frame for each stream that has something to say, and is kept or lost as a whole.
#pragma once
#include "core/fault.h"
#include "record/table.h"

#include <stdio.h>
#include <zstd.h>

enum { BLOCK_SIZE_LIMIT = 128 << 20 }; // Bytes of a block, and of any frame once unpacked.

// A directory's entry: one stream's share of a block.
typedef struct {
    int stream;
    int rows, columns; // Both 0 where the frame is not a table.
    int size;          // Of its frame.
} piece_t;

// A zeroed one is ready.
typedef struct {
    ZSTD_CCtx *zstd;
    bytes_t directory, frames, plain;
} packer_t;

void signature_write(bytes_t *out);
void packer_add(packer_t *packer, piece_t piece, const bytes_t *plain);
void packer_add_table(packer_t *packer, int stream, const table_t *table);
// Appends a block of what was added. With it, the file holds every tick up to `last_tick`.
void packer_finish(packer_t *packer, uint32_t last_tick, bytes_t *out);
void packer_free(packer_t *packer);

// A zeroed one is ready.
typedef struct {
    uint32_t last_tick;
    ARRAY_OF(piece_t) pieces;
    const uint8_t *frames; // In the order of the pieces.
    int64_t frames_at;     // Where they are in the file.
    int64_t end;           // Where the next block is.
    bytes_t bytes;
} block_t;

typedef enum { BLOCK_WHOLE, BLOCK_NONE, BLOCK_CUT, BLOCK_DAMAGED } block_state_t;

// Readies `block` for the first block of a file that has just been opened.
bool signature_read(FILE *file, const char *path, block_t *block, fault_t *fault);
// Replaces `block` with the one after it, without unpacking anything.
block_state_t block_read(FILE *file, block_t *block);
void block_free(block_t *block);

// A zeroed one is ready.
typedef struct {
    ZSTD_DCtx *zstd;
    bytes_t plain;
} unpacker_t;

// Leaves the frame's contents in `plain`. False if it is faulty or holds over `limit` bytes.
bool unpacker_read(unpacker_t *unpacker, piece_t piece, const uint8_t *frame, size_t limit);
bool unpacker_read_table(unpacker_t *unpacker, piece_t piece, const uint8_t *frame, table_t *out);
void unpacker_free(unpacker_t *unpacker);
