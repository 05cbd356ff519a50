// Takes a recording apart, so that a test can alter it and put it together with good checksums.
#pragma once
#include "record/block.h"
#include "record/streams.h"

enum { FORGE_PIECE_LIMIT = 12 };

typedef struct {
    piece_t piece;
    bytes_t plain;
} forged_piece_t;

typedef struct {
    uint32_t last_tick;
    int count;
    forged_piece_t pieces[FORGE_PIECE_LIMIT];
    int64_t end; // In the file that was read.
} forged_block_t;

// The first block is the header's.
typedef ARRAY_OF(forged_block_t) forge_t;

forge_t forge_read(const char *path);
forged_piece_t *forge_piece(forge_t *forge, int block, stream_t stream);
table_t forge_take_table(forged_piece_t *piece);
// Frees the table.
void forge_put_table(forged_piece_t *piece, table_t table);
// Adds to one cell.
void forge_nudge(forged_piece_t *piece, int row, int column, int64_t by);
// Frees the forge, and returns the path of a scratch file that the next call overwrites.
const char *forge_write(forge_t *forge);
// Likewise for any bytes.
const char *forge_file(const void *bytes, size_t size);
