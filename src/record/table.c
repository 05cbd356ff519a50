// A block holds under a second of play, which is too little for zstd to learn each column's
// spread. So a column is stored as its differences, in a bit code with a width of its own.
#include "record/table.h"

#include <limits.h>
#include <string.h>

enum { ORDER_BITS = 2, WIDTH_BITS = 6, LENGTH_BITS = 7 };
enum { ORDER_CONSTANT = 3 }; // Orders below it say how many times differences are taken.
// No number is longer than 64 bits, so a greater length stands for a run of columns of zeroes.
enum { LONGEST = 64, RUN_LIMIT = (1 << LENGTH_BITS) - 1 - LONGEST };
enum { CODE_SIZE_LIMIT = 17 }; // The bytes of one number, with its share of a column's opening.

int64_t *cells_add(cells_t *cells, int count) {
    cells->count += count;
    cells->items = memory_reserve(cells->items, &cells->capacity, cells->count, sizeof(int64_t));
    return cells->items + cells->count - count;
}

size_t table_size_limit(int cells) {
    return (size_t)cells * CODE_SIZE_LIMIT;
}

static int bit_length(uint64_t value) {
    return value ? 64 - __builtin_clzll(value) : 0;
}

static uint64_t low_bits(uint64_t value, int count) {
    return value & ((UINT64_C(1) << count) - 1);
}

// Folds the sign into the lowest bit, so that small numbers of either sign are short.
static uint64_t zigzag(uint64_t value) {
    return value << 1 ^ -(value >> 63);
}

static uint64_t unzigzag(uint64_t value) {
    return value >> 1 ^ -(value & 1);
}

// What the rows above lead one to expect in `cell`. All of this arithmetic wraps.
static uint64_t predict(const int64_t *cell, int stride, int row, int order) {
    if (order == 0 || row == 0)
        return 0;
    uint64_t above = (uint64_t)cell[-stride];
    return order == 1 || row == 1 ? above : 2 * above - (uint64_t)cell[-2 * stride];
}

typedef struct {
    uint8_t *at;
    uint64_t pending;
    int count;
} bit_writer_t;

static void put_bits(bit_writer_t *writer, uint64_t value, int count) {
    for (int part; count > 0; count -= part, value >>= part) {
        part = count < 32 ? count : 32;
        writer->pending |= low_bits(value, part) << writer->count;
        for (writer->count += part; writer->count >= 8; writer->count -= 8, writer->pending >>= 8)
            *writer->at++ = (uint8_t)writer->pending;
    }
}

// For the values that open a column, which are far larger than the differences after them.
static void put_opening(bit_writer_t *writer, uint64_t value) {
    put_bits(writer, (uint64_t)bit_length(value), LENGTH_BITS);
    put_bits(writer, value, bit_length(value) - 1);
}

// A zero for each bit that the value has beyond `width`, a one, and then the bits still unknown.
static void put_code(bit_writer_t *writer, uint64_t value, int width) {
    int length = bit_length(value);
    put_bits(writer, 0, length - width);
    put_bits(writer, 1, 1);
    put_bits(writer, value, length > width ? length - 1 : width);
}

typedef struct {
    const int64_t *top;
    int rows, stride;
} column_t;

typedef struct {
    int order, width, bits;
} coding_t;

static uint64_t residual(column_t column, int row, int order) {
    const int64_t *cell = column.top + row * column.stride;
    return zigzag((uint64_t)*cell - predict(cell, column.stride, row, order));
}

static coding_t best_of_order(column_t column, int order) {
    int opening = 0, longest = 0, with_length[65] = {0};
    for (int row = 0; row < column.rows; row++) {
        int length = bit_length(residual(column, row, order));
        if (row < order) {
            opening += LENGTH_BITS + length - (length > 0);
            continue;
        }
        with_length[length]++;
        longest = length > longest ? length : longest;
    }
    coding_t best = {.bits = INT_MAX};
    for (int width = 0; width == 0 || width < longest; width++) {
        int bits = opening;
        for (int length = 0; length <= longest; length++)
            bits += with_length[length] * (length > width ? 2 * length - width : width + 1);
        if (bits < best.bits)
            best = (coding_t){order, width, bits};
    }
    return best;
}

static bool is_constant(column_t column) {
    for (int row = 1; row < column.rows; row++)
        if (column.top[row * column.stride] != *column.top)
            return false;
    return true;
}

static void put_column(bit_writer_t *writer, column_t column) {
    if (is_constant(column)) {
        put_bits(writer, ORDER_CONSTANT, ORDER_BITS);
        put_opening(writer, residual(column, 0, 0));
        return;
    }
    coding_t best = {.bits = INT_MAX};
    for (int order = 0; order < ORDER_CONSTANT; order++) {
        coding_t coding = best_of_order(column, order);
        best = coding.bits < best.bits ? coding : best;
    }
    put_bits(writer, (uint64_t)best.order, ORDER_BITS);
    put_bits(writer, (uint64_t)best.width, WIDTH_BITS);
    for (int row = 0; row < column.rows; row++)
        if (row < best.order)
            put_opening(writer, residual(column, row, best.order));
        else
            put_code(writer, residual(column, row, best.order), best.width);
}

static int count_zero_columns(const table_t *table, int first) {
    const int64_t *top = table->cells.items + first;
    int count = 0;
    while (count < RUN_LIMIT && first + count < table->columns && top[count] == 0 &&
           is_constant((column_t){top + count, table->rows, table->columns}))
        count++;
    return count;
}

// Returns how many columns it has put, from `first` on.
static int put_columns(bit_writer_t *writer, const table_t *table, int first) {
    int zeroes = count_zero_columns(table, first);
    if (zeroes == 0) {
        put_column(writer, (column_t){table->cells.items + first, table->rows, table->columns});
        return 1;
    }
    put_bits(writer, ORDER_CONSTANT, ORDER_BITS);
    put_bits(writer, (uint64_t)LONGEST + (uint64_t)zeroes, LENGTH_BITS);
    return zeroes;
}

void table_encode(const table_t *table, bytes_t *out) {
    assert(table->rows > 0 && table->rows * table->columns <= TABLE_CELL_LIMIT);
    bit_writer_t writer = {.at = bytes_room(out, table_size_limit(table->rows * table->columns))};
    for (int i = 0; i < table->columns;)
        i += put_columns(&writer, table, i);
    put_bits(&writer, 0, -writer.count & 7);
    out->count = (int)(writer.at - out->items);
}

// Eight zeroes follow the bytes, so that a load never needs a check of its own.
typedef struct {
    const uint8_t *bytes;
    size_t at, end; // In bits. `at` passes `end` once reading has failed.
} bit_reader_t;

// At least the next 57 bits.
static uint64_t peek(const bit_reader_t *reader) {
    if (reader->at > reader->end)
        return 0;
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the lowest byte comes first");
    uint64_t word;
    memcpy(&word, reader->bytes + reader->at / 8, sizeof word);
    return word >> reader->at % 8;
}

static uint64_t take_few(bit_reader_t *reader, int count) {
    uint64_t value = low_bits(peek(reader), count);
    reader->at += (size_t)count;
    return value;
}

static uint64_t take_bits(bit_reader_t *reader, int count) {
    if (count <= 32)
        return take_few(reader, count);
    uint64_t low = take_few(reader, 32);
    return take_few(reader, count - 32) << 32 | low;
}

// The top bit of a number of known length is not stored.
static uint64_t take_of_length(bit_reader_t *reader, int length) {
    if (length > LONGEST)
        reader->at = reader->end + 1;
    if (length == 0 || length > LONGEST)
        return 0;
    return UINT64_C(1) << (length - 1) | take_bits(reader, length - 1);
}

static uint64_t take_opening(bit_reader_t *reader) {
    return take_of_length(reader, (int)take_few(reader, LENGTH_BITS));
}

static uint64_t take_code(bit_reader_t *reader, int width) {
    int zeroes = 0, run;
    do {
        run = __builtin_ctzll(peek(reader) | UINT64_C(1) << 48);
        zeroes += run;
        reader->at += (size_t)run;
    } while (run == 48 && zeroes <= 64);
    reader->at++;
    return zeroes ? take_of_length(reader, width + zeroes) : take_bits(reader, width);
}

static int take_constants(bit_reader_t *reader, int64_t *cell, int rows, int stride, int left) {
    int length = (int)take_few(reader, LENGTH_BITS),
        count = length > LONGEST ? length - LONGEST : 1;
    int64_t value = length > LONGEST ? 0 : (int64_t)unzigzag(take_of_length(reader, length));
    for (int row = 0; row < rows && count <= left; row++)
        for (int i = 0; i < count; i++)
            cell[row * stride + i] = value;
    return count;
}

// Returns how many columns came. If that is more than are `left`, none is filled.
static int take_columns(bit_reader_t *reader, int64_t *cell, int rows, int stride, int left) {
    int order = (int)take_few(reader, ORDER_BITS);
    if (order == ORDER_CONSTANT)
        return take_constants(reader, cell, rows, stride, left);
    int width = (int)take_few(reader, WIDTH_BITS);
    for (int row = 0; row < rows; row++) {
        uint64_t code = row < order ? take_opening(reader) : take_code(reader, width);
        int64_t *here = cell + row * stride;
        *here = (int64_t)(predict(here, stride, row, order) + unzigzag(code));
    }
    return 1;
}

bool table_decode(table_t *table, bytes_t *bytes) {
    memset(bytes_room(bytes, sizeof(uint64_t)), 0, sizeof(uint64_t));
    bit_reader_t reader = {.bytes = bytes->items, .end = (size_t)bytes->count * 8};
    table->cells.count = 0;
    int64_t *cells = cells_add(&table->cells, table->rows * table->columns);
    int i = 0;
    while (i < table->columns && reader.at <= reader.end)
        i += take_columns(&reader, cells + i, table->rows, table->columns, table->columns - i);
    return i == table->columns && reader.at <= reader.end && reader.end - reader.at < 8;
}
