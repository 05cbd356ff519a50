#include "record/block.h"

#include "core/text.h"
#include "record/limb.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

// The signature and the directories are zstd's skippable frames, so zstd's own tools can test a
// file.
enum { DIRECTORY_MAGIC = ZSTD_MAGIC_SKIPPABLE_START + 1, DIRECTORY_SIZE_LIMIT = 64 << 10 };
static const uint8_t signature[] = {0x50, 0x2a, 0x4d, 0x18, 8, 0, 0, 0, 'L', 'I', 'M', 'B'};

void signature_write(bytes_t *out) {
    bytes_add(out, signature, sizeof signature);
    bytes_add_u32(out, LIMB_FORMAT_VERSION);
}

void packer_add(packer_t *packer, piece_t piece, const bytes_t *plain) {
    if (!packer->zstd) {
        packer->zstd = ZSTD_createCCtx();
        assert(packer->zstd);
        ZSTD_CCtx_setParameter(packer->zstd, ZSTD_c_checksumFlag, 1);
    }
    size_t room = ZSTD_compressBound((size_t)plain->count);
    size_t size = ZSTD_compress2(packer->zstd, bytes_room(&packer->frames, room), room,
                                 plain->items, (size_t)plain->count);
    assert(!ZSTD_isError(size));
    packer->frames.count += (int)size;
    int entry[] = {piece.stream, piece.rows, piece.columns, (int)size};
    for (int i = 0; i < COUNT_OF(entry); i++)
        bytes_add_varint(&packer->directory, (uint64_t)entry[i]);
}

void packer_add_table(packer_t *packer, int stream, const table_t *table) {
    packer->plain.count = 0;
    table_encode(table, &packer->plain);
    packer_add(packer, (piece_t){stream, table->rows, table->columns}, &packer->plain);
}

void packer_finish(packer_t *packer, uint32_t last_tick, bytes_t *out) {
    bytes_t *checked = &packer->plain;
    checked->count = 0;
    bytes_add_varint(checked, last_tick);
    bytes_add(checked, packer->directory.items, (size_t)packer->directory.count);
    bytes_add_u32(out, DIRECTORY_MAGIC);
    bytes_add_u32(out, (uint32_t)checked->count + 4);
    bytes_add(checked, packer->frames.items, (size_t)packer->frames.count);
    bytes_add_u32(out, (uint32_t)crc32(0, checked->items, (uInt)checked->count));
    bytes_add(out, checked->items, (size_t)checked->count);
    packer->directory.count = packer->frames.count = 0;
}

void packer_free(packer_t *packer) {
    ZSTD_freeCCtx(packer->zstd);
    free(packer->directory.items);
    free(packer->frames.items);
    free(packer->plain.items);
}

bool signature_read(FILE *file, const char *path, block_t *block, fault_t *fault) {
    uint8_t start[sizeof signature + 4];
    size_t size = fread(start, 1, sizeof start, file);
    if (ferror(file))
        return fault_from_errno(fault, path);
    if (size == 0)
        return fault_set(fault, _("%s: the file is empty"), path);
    if (size < sizeof start || memcmp(start, signature, sizeof signature) != 0)
        return fault_set(fault, _("%s: this is not a Limber recording"), path);
    uint32_t version = cursor_u32(&(cursor_t){start + sizeof signature, 4});
    if (version == 0)
        return fault_set(fault, _("%s: this is not a Limber recording"), path);
    if (version > LIMB_FORMAT_VERSION)
        return fault_set(fault,
                         _("%s: a newer Limber made this recording (format %u, and this one reads "
                           "up to %d). Update Limber to open it"),
                         path, version, LIMB_FORMAT_VERSION);
    block->end = sizeof start;
    return true;
}

static bool read_more(FILE *file, bytes_t *bytes, size_t size) {
    size_t got = fread(bytes_room(bytes, size), 1, size, file);
    bytes->count += (int)got;
    return got == size;
}

// Returns the size of the frames that follow, or -1.
static int parse_directory(block_t *block) {
    cursor_t cursor = {block->bytes.items, (size_t)block->bytes.count};
    int total = 0;
    block->last_tick = (uint32_t)cursor_varint(&cursor, UINT32_MAX);
    for (block->pieces.count = 0; cursor.left > 0;) {
        piece_t piece;
        piece.stream = (int)cursor_varint(&cursor, INT_MAX);
        piece.rows = (int)cursor_varint(&cursor, INT_MAX);
        piece.columns = (int)cursor_varint(&cursor, INT_MAX);
        piece.size = (int)cursor_varint(&cursor, (uint64_t)(BLOCK_SIZE_LIMIT - total));
        total += piece.size;
        ARRAY_PUSH(&block->pieces, piece);
    }
    return cursor.failed ? -1 : total;
}

block_state_t block_read(FILE *file, block_t *block) {
    uint8_t start[12];
    cursor_t cursor = {start, fread(start, 1, sizeof start, file)};
    if (cursor.left < sizeof start)
        return cursor.left == 0 ? BLOCK_NONE : BLOCK_CUT;
    uint32_t magic = cursor_u32(&cursor);
    uint32_t directory_size = cursor_u32(&cursor) - 4;
    uint32_t checksum = cursor_u32(&cursor);
    if (magic != DIRECTORY_MAGIC || directory_size > DIRECTORY_SIZE_LIMIT)
        return BLOCK_DAMAGED;
    block->bytes.count = 0;
    if (!read_more(file, &block->bytes, directory_size))
        return BLOCK_CUT;
    int frames_size = parse_directory(block);
    if (frames_size < 0)
        return BLOCK_DAMAGED;
    if (!read_more(file, &block->bytes, (size_t)frames_size))
        return BLOCK_CUT;
    if (crc32(0, block->bytes.items, (uInt)block->bytes.count) != checksum)
        return BLOCK_DAMAGED;
    block->frames = block->bytes.items + directory_size;
    block->frames_at = block->end + (int64_t)sizeof start + directory_size;
    block->end = block->frames_at + frames_size;
    return BLOCK_WHOLE;
}

void block_free(block_t *block) {
    free(block->pieces.items);
    free(block->bytes.items);
}

bool unpacker_read(unpacker_t *unpacker, piece_t piece, const uint8_t *frame, size_t limit) {
    // An unknown or unreadable size is a huge number.
    unsigned long long size = ZSTD_getFrameContentSize(frame, (size_t)piece.size);
    if (size > limit)
        return false;
    if (!unpacker->zstd)
        unpacker->zstd = ZSTD_createDCtx();
    assert(unpacker->zstd);
    unpacker->plain.count = 0;
    uint8_t *plain = bytes_room(&unpacker->plain, size);
    unpacker->plain.count = (int)size;
    return ZSTD_decompressDCtx(unpacker->zstd, plain, size, frame, (size_t)piece.size) == size;
}

bool unpacker_read_table(unpacker_t *unpacker, piece_t piece, const uint8_t *frame, table_t *out) {
    assert((int64_t)piece.rows * piece.columns <= TABLE_CELL_LIMIT);
    out->rows = piece.rows;
    out->columns = piece.columns;
    return unpacker_read(unpacker, piece, frame, table_size_limit(piece.rows * piece.columns)) &&
           table_decode(out, &unpacker->plain);
}

void unpacker_free(unpacker_t *unpacker) {
    ZSTD_freeDCtx(unpacker->zstd);
    free(unpacker->plain.items);
}
