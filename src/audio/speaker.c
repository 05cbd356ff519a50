#include "audio/speaker.h"

#include "audio/talk.h"

#include <stdlib.h>
#include <string.h>

#define ESPEAK_GAIN 0.7f // Makes it as loud as the narrator.

enum { QUIET = 64 }; // A line starts at its first sample above this.

void speaker_open(speaker_t *speaker, const output_t *output) {
    *speaker = (speaker_t){.output = output};
    pthread_mutex_init(&speaker->lock, NULL);
    for (int i = 0; i < MOUTH_COUNT; i++) {
        speaker->mouths[i] = output_speech_source();
        alSourcei(speaker->mouths[i], AL_SOURCE_RELATIVE, AL_TRUE);
    }
}

static void drop_played(ALuint source) {
    ALint played = 0;
    for (alGetSourcei(source, AL_BUFFERS_PROCESSED, &played); played > 0; played--) {
        ALuint buffer = 0;
        alSourceUnqueueBuffers(source, 1, &buffer);
        alDeleteBuffers(1, &buffer);
    }
}

static void empty(ALuint source) {
    alSourceStop(source);
    drop_played(source);
}

void speaker_close(speaker_t *speaker) {
    speaker->unwanted = true;
    job_finish(&speaker->job);
    for (int i = 0; i < MOUTH_COUNT; i++)
        empty(speaker->mouths[i]);
    alDeleteSources(MOUTH_COUNT, speaker->mouths);
    free(speaker->samples.items);
    pthread_mutex_destroy(&speaker->lock);
}

static bool take(void *context, const int16_t *samples, int count, int rate) {
    speaker_t *speaker = context;
    for (; !speaker->sounding && count > 0 && abs(*samples) <= QUIET; count--)
        samples++;
    if (count > 0) {
        speaker->sounding = true;
        pthread_mutex_lock(&speaker->lock);
        memcpy(ARRAY_EXTEND(&speaker->samples, count), samples, (size_t)count * sizeof *samples);
        speaker->rate = rate;
        pthread_mutex_unlock(&speaker->lock);
    }
    return !speaker->unwanted;
}

static void make(void *context) {
    speaker_t *speaker = context;
    const line_t *line = &speaker->line;
    talk_sink_t sink = {take, speaker};
    speaker->failed = line->pace ? !talk_quickly(line->text, line->pace, sink, &speaker->fault)
                                 : !talk_narrate(line->text, line->accent, sink, &speaker->fault);
    if (!speaker->failed)
        return;
    int count = (int)(talk_seconds(line->text, line->pace) * TALK_RATE);
    int16_t *silence = memory_alloc((size_t)count * sizeof *silence);
    speaker->sounding = true;
    take(speaker, silence, count, TALK_RATE);
    free(silence);
}

// OpenAL ramps a change of gain, so the old line ends without a click.
static void change_line(speaker_t *speaker, const line_t *line) {
    alSourcef(speaker->mouths[speaker->mouth], AL_GAIN, 0);
    speaker->unwanted = true;
    speaker->number = line->number;
    speaker->begun = false;
    speaker->heard = 0;
}

static void begin(speaker_t *speaker, const line_t *line) {
    speaker->mouth = (speaker->mouth + 1) % MOUTH_COUNT;
    ALuint source = speaker->mouths[speaker->mouth];
    empty(source);
    alSourcei(source, AL_SOURCE_SPATIALIZE_SOFT, line->placed);
    alSourcei(source, AL_DIRECT_CHANNELS_SOFT, !line->placed);
    speaker->line = *line;
    speaker->samples.count = 0;
    speaker->unwanted = speaker->sounding = false;
    speaker->begun = true;
    output_start_job(speaker->output, &speaker->job, make, speaker);
}

// Returns whether there is still something to be heard.
static bool feed(speaker_t *speaker, ALuint source) {
    bool idle = output_source_idle(source);
    drop_played(source);
    ALuint buffer = 0;
    pthread_mutex_lock(&speaker->lock);
    if (speaker->samples.count > 0) {
        alGenBuffers(1, &buffer);
        alBufferData(buffer, AL_FORMAT_MONO16, speaker->samples.items,
                     speaker->samples.count * (int)sizeof(int16_t), speaker->rate);
        alSourceQueueBuffers(source, 1, &buffer);
    }
    speaker->samples.count = 0;
    pthread_mutex_unlock(&speaker->lock);
    if (buffer && idle)
        alSourcePlay(source);
    return buffer || !idle;
}

static void carry_on(speaker_t *speaker, const line_t *line, float gain) {
    ALuint source = speaker->mouths[speaker->mouth];
    vec3_t place = line->placed ? line->place : (vec3_t){0};
    alSource3f(source, AL_POSITION, place.x, place.y, place.z);
    alSourcef(source, AL_GAIN, gain * (speaker->line.pace ? ESPEAK_GAIN : 1));
    if (!feed(speaker, source) && !speaker->job.busy)
        speaker->heard = speaker->number;
}

bool speaker_update(speaker_t *speaker, const line_t *line, float gain, fault_t *fault) {
    if (line->number != speaker->number)
        change_line(speaker, line);
    bool failed = job_collect(&speaker->job) && speaker->failed && !speaker->told;
    if (failed) {
        speaker->told = true;
        *fault = speaker->fault;
    }
    if (speaker->number && !speaker->begun && !speaker->job.busy)
        begin(speaker, line);
    if (speaker->begun && !speaker->heard)
        carry_on(speaker, line, gain);
    return !failed;
}
