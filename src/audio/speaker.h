// Speaks one numbered line at a time from its beginning, as fast as its samples are made, and knows
// when it has ended.
#pragma once
#include "audio/output.h"
#include "core/memory.h"

// A line that is cut off is silenced, and keeps its source until that is needed again.
enum { MOUTH_COUNT = 4 };

typedef struct {
    int32_t number; // 0 for none.
    char text[SPEECH_LIMIT];
    int pace; // Words a minute in the player's voice, or 0 for the narrator.
    bool placed;
    vec3_t place;
    accent_t accent;
} line_t;

typedef struct {
    const output_t *output;
    ALuint mouths[MOUTH_COUNT];
    int mouth;             // The one in use.
    int32_t number;        // Of the line in hand.
    bool begun;            // It has been given to the job.
    _Atomic int32_t heard; // Its number once it is over, or 0. Any thread may read it.
    bool told;             // Of a missing engine.

    job_t job;
    atomic_bool unwanted; // The job's line has been cut off.
    pthread_mutex_t lock; // For the next two.
    ARRAY_OF(int16_t) samples;
    int rate;
    // The job's while it is busy.
    line_t line;
    bool sounding, failed;
    fault_t fault;
} speaker_t;

// Call these between output_enter and output_leave.
void speaker_open(speaker_t *speaker, const output_t *output);
void speaker_close(speaker_t *speaker);
// False, once, if an engine is missing. Its lines are then silences of about their length.
bool speaker_update(speaker_t *speaker, const line_t *line, float gain, fault_t *fault);
