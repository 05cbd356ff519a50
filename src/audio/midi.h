// Reads a standard MIDI file into one list of messages, timed in crotchets.
#pragma once
#include "core/system.h"

enum {
    MIDI_NOTE_OFF = 0x80,
    MIDI_NOTE_ON = 0x90,
    MIDI_CONTROL = 0xb0,
    MIDI_PROGRAM = 0xc0,
    MIDI_BEND = 0xe0,
    MIDI_TEMPO = 0xff,
};
enum { MIDI_PART_LIMIT = 48 }; // Any more are left out.

typedef struct {
    double beat;
    int type;
    int part;
    int first, second; // Its data bytes. A tempo's `first` is the microseconds of a crotchet.
} midi_message_t;

// A part is what one track plays on one channel, which for ABC is a voice.
typedef struct {
    LIST_OF(midi_message_t) messages; // In order of time.
    int part_count;
    bool drums[MIDI_PART_LIMIT];
    double beats; // A whole number, after which it comes round.
} midi_t;

// False for a file that is not MIDI, is damaged, or has no notes.
bool midi_read(source_t bytes, arena_t *arena, midi_t *out, fault_t *fault);
