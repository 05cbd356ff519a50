// A Kinect 2's CSV has a row a frame: the time in 100 ns, then x, y, z and a state for 25 joints.
// Its axes are already a skeleton's.
#include "core/number.h"
#include "core/text.h"
#include "core/words.h"
#include "input/clip.h"
#include "record/csv.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 1 + 25 * 4 };

static const int kinect_joints[JOINT_COUNT] = {3, 4, 8, 5, 9, 6, 10, 12, 16, 13, 17, 14, 18};

typedef struct {
    const char *name;
    double first; // Its time.
    ARRAY_OF(body_frame_t) frames;
} reader_t;

static bool read_cell(const char *cell, double *out) {
    char text[64];
    if (snprintf(text, sizeof text, "%s", cell) >= (int)sizeof text)
        return false;
    char *comma = strchr(text, ',');
    if (comma)
        *comma = '.';
    *out = number_is_decimal(text) ? number_double(text) : NAN;
    return !isnan(*out) || word_equal(text, "nan") || !text[0];
}

static skeleton_t skeleton_from(const double *numbers) {
    skeleton_t skeleton = {0};
    for (int joint = 0; joint < JOINT_COUNT; joint++) {
        const double *own = numbers + 1 + 4 * kinect_joints[joint];
        if (!(own[3] > 0 && fabs(own[0]) + fabs(own[1]) + fabs(own[2]) < 1e6))
            continue;
        skeleton.seen |= 1u << joint;
        skeleton.joints[joint] = (vec3_t){(float)own[0], (float)own[1], (float)own[2]};
    }
    return skeleton;
}

static bool take_row(void *context, const csv_row_t *row, fault_t *fault) {
    reader_t *reader = context;
    double numbers[COLUMNS];
    bool timed = read_cell(row->cells[0], numbers) && isfinite(numbers[0]);
    if (!timed && reader->frames.count == 0)
        return true; // A title, or the columns' names.
    if (row->count != COLUMNS)
        return fault_set(fault,
                         _("%s:%d:1: a row of a Kinect's CSV has %d numbers, and this has %d"),
                         reader->name, row->number, COLUMNS, row->count);
    for (int i = 0; i < COLUMNS; i++)
        if (!timed || !read_cell(row->cells[i], &numbers[i]))
            return fault_set(fault, _("%s:%d:1: %s in column %d is not a number"), reader->name,
                             row->number, word_quote(row->cells[i]).text, i + 1);
    reader->first = reader->frames.count ? reader->first : numbers[0];
    body_frame_t frame = {(numbers[0] - reader->first) / 1e7, skeleton_from(numbers)};
    if (reader->frames.count > 0 &&
        frame.seconds < reader->frames.items[reader->frames.count - 1].seconds)
        return fault_set(fault, _("%s:%d:1: the time goes backwards here"), reader->name,
                         row->number);
    ARRAY_PUSH(&reader->frames, frame);
    return true;
}

bool kinect_read(source_t source, arena_t *arena, body_clip_t *out, fault_t *fault) {
    reader_t reader = {source.name};
    bool read = csv_read(source, take_row, &reader, fault);
    int count = reader.frames.count;
    if (read && count == 0)
        read =
            fault_set(fault, _("%s: this is neither a BVH file nor a Kinect's CSV"), source.name);
    // A spreadsheet shows such long numbers as 5.14E+10, and saves what it shows.
    if (read && count > 2 && count / (reader.frames.items[count - 1].seconds + 1e-9) > 2000)
        read = fault_set(
            fault,
            _("%s: the first column should be times in steps of 100 ns, with all their digits"),
            source.name);
    if (read)
        *out = (body_clip_t){
            {arena_copy(arena, reader.frames.items, sizeof(body_frame_t) * count), count}};
    free(reader.frames.items);
    return read;
}
