#include "forge.h"

#include "support/test.h"

#include <stdlib.h>
#include <unistd.h>

static forged_block_t take_apart(const block_t *block) {
    forged_block_t forged = {block->last_tick, block->pieces.count, .end = block->end};
    const uint8_t *frame = block->frames;
    unpacker_t unpacker = {0};
    for (int i = 0; i < forged.count; frame += block->pieces.items[i++].size) {
        forged.pieces[i].piece = block->pieces.items[i];
        assert_true(unpacker_read(&unpacker, forged.pieces[i].piece, frame, BLOCK_SIZE_LIMIT));
        bytes_add(&forged.pieces[i].plain, unpacker.plain.items, (size_t)unpacker.plain.count);
    }
    unpacker_free(&unpacker);
    return forged;
}

forge_t forge_read(const char *path) {
    forge_t forge = {0};
    block_t block = {0};
    FILE *file = fopen(path, "rbe");
    assert_true(signature_read(file, path, &block, &(fault_t){0}));
    while (block_read(file, &block) == BLOCK_WHOLE)
        ARRAY_PUSH(&forge, take_apart(&block));
    fclose(file);
    block_free(&block);
    return forge;
}

forged_piece_t *forge_piece(forge_t *forge, int block, stream_t stream) {
    forged_block_t *forged = &forge->items[block];
    for (int i = 0; i < forged->count; i++)
        if (forged->pieces[i].piece.stream == (int)stream)
            return &forged->pieces[i];
    abort();
}

table_t forge_take_table(forged_piece_t *piece) {
    table_t table = {piece->piece.rows, piece->piece.columns};
    assert_true(table_decode(&table, &piece->plain));
    return table;
}

void forge_put_table(forged_piece_t *piece, table_t table) {
    piece->piece.rows = table.rows;
    piece->piece.columns = table.columns;
    piece->plain.count = 0;
    table_encode(&table, &piece->plain);
    free(table.cells.items);
}

void forge_nudge(forged_piece_t *piece, int row, int column, int64_t by) {
    table_t table = forge_take_table(piece);
    int64_t *cell = &table.cells.items[row * table.columns + column];
    *cell = (int64_t)((uint64_t)*cell + (uint64_t)by);
    forge_put_table(piece, table);
}

const char *forge_write(forge_t *forge) {
    packer_t packer = {0};
    bytes_t bytes = {0};
    signature_write(&bytes);
    for (int i = 0; i < forge->count; i++) {
        forged_block_t *block = &forge->items[i];
        for (int j = 0; j < block->count; j++) {
            packer_add(&packer, block->pieces[j].piece, &block->pieces[j].plain);
            free(block->pieces[j].plain.items);
        }
        packer_finish(&packer, block->last_tick, &bytes);
    }
    const char *path = forge_file(bytes.items, (size_t)bytes.count);
    packer_free(&packer);
    free(bytes.items);
    free(forge->items);
    return path;
}

// Not by file_write, whose sync would be most of a sweep's time.
const char *forge_file(const void *bytes, size_t size) {
    const char *path = scratch_path("forged.limb");
    unlink(path);
    FILE *file = fopen(path, "wbe");
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}
