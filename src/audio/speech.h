// The voice: it makes each line ahead of its time, and plays it from where the line has got to. A
// line that is waited for goes to the speaker instead.
#pragma once
#include "audio/speaker.h"
#include "audio/synth.h"
#include "core/job.h"

// The line being said, the one before as it fades, and the next.
enum { UTTERANCE_COUNT = 3 };

typedef struct {
    char text[SPEECH_LIMIT], next[SPEECH_LIMIT]; // "" for none.
    float age;
    line_t line;
    bool elsewhere;
} speech_orders_t;

typedef struct {
    char text[SPEECH_LIMIT];
    ALuint source, buffer;
    float seconds;  // 0 until it is made.
    bool current;   // Started, and neither hushed nor left out since.
    float presence; // From 0 to 1 as it fades. It stops some way below 0.
} utterance_t;

typedef struct {
    const output_t *output;
    utterance_t utterances[UTTERANCE_COUNT];
    float age;  // Of the line, when last told.
    float duck; // From 0 to 1: how far other sounds should give way.
    bool broken;
    speaker_t speaker;

    job_t job;
    // The job's while it is busy.
    utterance_t *making;
    clip_t clip;
    fault_t fault;
} speech_t;

// Call these between output_enter and output_leave.
void speech_open(speech_t *speech, const output_t *output);
void speech_close(speech_t *speech);
// The line will start again at its age.
void speech_hush(speech_t *speech);
// False, once, for each engine that is missing.
bool speech_update(speech_t *speech, const speech_orders_t *orders, float gain, float seconds,
                   fault_t *fault);
