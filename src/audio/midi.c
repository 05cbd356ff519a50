#include "audio/midi.h"

#include "core/maths.h"
#include "core/memory.h"
#include "core/text.h"

#include <stdlib.h>

enum { HEADER = 0x4d546864, TRACK = 0x4d54726b, META = 0xff, META_TEMPO = 0x51, DRUM_CHANNEL = 9 };

// abc2midi ends a file a little after its last beat.
#define OVERRUN 0.125

typedef struct {
    const uint8_t *at, *end;
    bool damaged;
} cursor_t;

typedef struct {
    int track, channel;
} origin_t;

typedef struct {
    midi_message_t message;
    origin_t origin;
    int order;
} entry_t;

typedef struct {
    uint32_t division; // Ticks a crotchet.
    double last_beat;
    ARRAY_OF(entry_t) entries;
    origin_t parts[MIDI_PART_LIMIT];
    int part_count;
} reading_t;

static cursor_t take_bytes(cursor_t *cursor, uint32_t size) {
    const uint8_t *from = cursor->at;
    cursor->damaged |= size > (size_t)(cursor->end - from);
    cursor->at = cursor->damaged ? cursor->end : from + size;
    return (cursor_t){from, cursor->at};
}

static uint32_t take_number(cursor_t *cursor, uint32_t size) {
    uint32_t number = 0;
    for (cursor_t bytes = take_bytes(cursor, size); bytes.at < bytes.end; bytes.at++)
        number = number << 8 | *bytes.at;
    return number;
}

static uint32_t take_varying(cursor_t *cursor) {
    uint32_t number = 0;
    for (uint32_t byte = 0x80; byte & 0x80; number = number << 7 | (byte & 0x7f))
        byte = take_number(cursor, 1);
    return number;
}

static int find_part(const reading_t *reading, origin_t origin) {
    for (int i = 0; i < reading->part_count; i++)
        if (reading->parts[i].track == origin.track && reading->parts[i].channel == origin.channel)
            return i;
    return -1;
}

static void note_down(reading_t *reading, midi_message_t message, origin_t origin) {
    if (message.type == MIDI_NOTE_ON && message.second == 0)
        message.type = MIDI_NOTE_OFF;
    if (message.type == MIDI_NOTE_ON && find_part(reading, origin) < 0 &&
        reading->part_count < MIDI_PART_LIMIT)
        reading->parts[reading->part_count++] = origin;
    entry_t entry = {message, origin, reading->entries.count};
    ARRAY_PUSH(&reading->entries, entry);
}

static void read_meta(reading_t *reading, cursor_t *cursor, double beat) {
    bool tempo = take_number(cursor, 1) == META_TEMPO;
    cursor_t data = take_bytes(cursor, take_varying(cursor));
    if (tempo)
        note_down(reading, (midi_message_t){beat, MIDI_TEMPO, .first = (int)take_number(&data, 3)},
                  (origin_t){0});
}

static bool read_track(reading_t *reading, cursor_t cursor, int track) {
    double ticks = 0;
    for (int running = 0; cursor.at < cursor.end;) {
        ticks += take_varying(&cursor);
        double beat = ticks / reading->division;
        reading->last_beat = fmax(reading->last_beat, beat);
        bool stated = cursor.at < cursor.end && *cursor.at & 0x80;
        int status = stated ? (int)take_number(&cursor, 1) : running;
        if (status == META) {
            read_meta(reading, &cursor, beat);
        } else if (status >= 0xf0) {
            take_bytes(&cursor, take_varying(&cursor));
        } else {
            midi_message_t message = {beat, status & 0xf0};
            message.first = (int)take_number(&cursor, 1) & 0x7f;
            if ((status & 0xe0) != MIDI_PROGRAM)
                message.second = (int)take_number(&cursor, 1) & 0x7f;
            note_down(reading, message, (origin_t){track, status & 0x0f});
            running = status;
        }
    }
    return !cursor.damaged;
}

static bool read_chunks(reading_t *reading, cursor_t file) {
    if (take_number(&file, 4) != HEADER)
        return false;
    cursor_t header = take_bytes(&file, take_number(&file, 4));
    int tracks = (int)(take_number(&header, 4) & 0xffff);
    reading->division = take_number(&header, 2);
    // With its top bit set, the file is timed in frames of film and has no beat.
    if (reading->division == 0 || reading->division & 0x8000)
        return false;
    for (int track = 0; track < tracks && !file.damaged;) {
        bool is_track = take_number(&file, 4) == TRACK;
        cursor_t chunk = take_bytes(&file, take_number(&file, 4));
        if (is_track && !read_track(reading, chunk, track++))
            return false;
    }
    return !file.damaged;
}

static int by_time(const void *first, const void *second) {
    const entry_t *a = first, *b = second;
    return a->message.beat == b->message.beat  ? a->order - b->order
           : a->message.beat < b->message.beat ? -1
                                               : 1;
}

// A track may set up a channel on which only other tracks play.
static void share_out(const reading_t *reading, arena_t *arena, midi_t *out) {
    ARRAY_OF(midi_message_t) all = {0};
    for (int i = 0; i < reading->entries.count; i++) {
        entry_t entry = reading->entries.items[i];
        int own = entry.message.type == MIDI_TEMPO ? 0 : find_part(reading, entry.origin);
        bool shared = own < 0 && entry.message.type > MIDI_NOTE_ON;
        for (int part = 0; part < reading->part_count; part++) {
            entry.message.part = part;
            if (part == own || (shared && reading->parts[part].channel == entry.origin.channel))
                ARRAY_PUSH(&all, entry.message);
        }
    }
    out->messages.items = arena_copy(arena, all.items, sizeof *all.items * (size_t)all.count);
    out->messages.count = all.count;
    free(all.items);
}

bool midi_read(source_t bytes, arena_t *arena, midi_t *out, fault_t *fault) {
    reading_t reading = {0};
    const uint8_t *start = (const uint8_t *)bytes.text;
    bool well =
        read_chunks(&reading, (cursor_t){start, start + bytes.size}) && reading.part_count > 0;
    if (well) {
        *out = (midi_t){.part_count = reading.part_count,
                        .beats = fmax(ceil(reading.last_beat - OVERRUN), 1)};
        for (int part = 0; part < reading.part_count; part++)
            out->drums[part] = reading.parts[part].channel == DRUM_CHANNEL;
        qsort(reading.entries.items, (size_t)reading.entries.count, sizeof(entry_t), by_time);
        share_out(&reading, arena, out);
    }
    free(reading.entries.items);
    return well || fault_set(fault, _("%s: this is not a whole MIDI file with notes and a beat"),
                             bytes.name);
}
