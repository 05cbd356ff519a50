#include "audio/speech.h"

#include "audio/talk.h"

#include <stdlib.h>
#include <string.h>

#define SPEECH_GAIN 2.0f // Brings the voice to -17 LUFS.
#define LEAST_OWN_GAIN 0.06f
#define DUCK_SECONDS 0.2f
#define RISE_SECONDS 1.2f

void speech_open(speech_t *speech, const output_t *output) {
    *speech = (speech_t){.output = output};
    for (int i = 0; i < UTTERANCE_COUNT; i++) {
        utterance_t *utterance = &speech->utterances[i];
        utterance->presence = -1;
        utterance->source = output_speech_source();
        alGenBuffers(1, &utterance->buffer);
    }
    speaker_open(&speech->speaker, output);
}

void speech_close(speech_t *speech) {
    speaker_close(&speech->speaker);
    job_finish(&speech->job);
    free(speech->clip.samples);
    for (int i = 0; i < UTTERANCE_COUNT; i++) {
        alDeleteSources(1, &speech->utterances[i].source);
        alDeleteBuffers(1, &speech->utterances[i].buffer);
    }
}

void speech_hush(speech_t *speech) {
    for (int i = 0; i < UTTERANCE_COUNT; i++)
        speech->utterances[i].current = false;
}

static void make(void *context) {
    speech_t *speech = context;
    talk_clip(speech->making->text, ACCENT_NARRATOR, &speech->clip, &speech->fault);
}

// Starts to make it, unless it is made or there is no room yet.
static void prepare(speech_t *speech, const speech_orders_t *orders, const char *text) {
    utterance_t *spare = NULL;
    for (int i = 0; i < UTTERANCE_COUNT; i++) {
        utterance_t *utterance = &speech->utterances[i];
        if (strcmp(utterance->text, text) == 0)
            return;
        bool wanted = utterance->text[0] && strcmp(utterance->text, orders->text) == 0;
        if (utterance->presence <= -1 && !wanted)
            spare = utterance;
    }
    if (!text[0] || !spare || speech->job.busy || speech->broken)
        return;
    memcpy(spare->text, text, SPEECH_LIMIT);
    spare->seconds = 0;
    speech->making = spare;
    output_start_job(speech->output, &speech->job, make, speech);
}

static bool collect(speech_t *speech, fault_t *fault) {
    if (!job_collect(&speech->job))
        return true;
    clip_t clip = speech->clip;
    speech->clip = (clip_t){0};
    speech->broken = !clip.samples;
    if (speech->broken)
        return fault_set(fault, "%s", speech->fault.text);
    utterance_t *made = speech->making;
    alSourcei(made->source, AL_BUFFER, 0);
    alBufferData(made->buffer, AL_FORMAT_MONO16, clip.samples,
                 clip.frames * (int)sizeof *clip.samples, TALK_RATE);
    alSourcei(made->source, AL_BUFFER, (ALint)made->buffer);
    made->seconds = (float)clip.frames / TALK_RATE;
    free(clip.samples);
    return true;
}

static void start(utterance_t *utterance, float age) {
    float from = maxf(age - SPEECH_LEEWAY, 0);
    if (from >= utterance->seconds)
        return;
    utterance->current = true;
    utterance->presence = 0;
    alSourcef(utterance->source, AL_GAIN, 0);
    alSourcef(utterance->source, AL_SEC_OFFSET, from);
    alSourcePlay(utterance->source);
}

// Returns whether it is being heard.
static bool advance(utterance_t *utterance, const speech_orders_t *orders, float gain,
                    float seconds) {
    if (strcmp(utterance->text, orders->text) != 0)
        utterance->current = false;
    else if (!utterance->current && utterance->presence <= -1)
        start(utterance, orders->age);
    if (utterance->presence <= -1)
        return false;
    utterance->presence =
        output_fade(utterance->presence, utterance->current, CUT_SECONDS, seconds);
    alSourcef(utterance->source, AL_GAIN, SPEECH_GAIN * gain * maxf(utterance->presence, 0));
    if (utterance->presence <= -1)
        alSourceStop(utterance->source);
    return utterance->current && gain > 0;
}

bool speech_update(speech_t *speech, const speech_orders_t *orders, float gain, float seconds,
                   fault_t *fault) {
    prepare(speech, orders, orders->text);
    prepare(speech, orders, orders->next);
    bool well = collect(speech, fault), heard = false;
    // The same line again, or a step back in time.
    if (orders->age < speech->age - SPEECH_LEEWAY)
        speech_hush(speech);
    speech->age = orders->age;
    for (int i = 0; i < UTTERANCE_COUNT; i++)
        heard |= advance(&speech->utterances[i], orders, gain, seconds);
    // No setting of the volumes may leave a blind player unable to set them again.
    float line_gain = orders->line.pace ? maxf(gain, LEAST_OWN_GAIN) : gain;
    well &= speaker_update(&speech->speaker, &orders->line, SPEECH_GAIN * line_gain, fault);
    heard |= orders->elsewhere || (orders->line.number && !speech->speaker.heard && line_gain > 0);
    speech->duck = clampf(speech->duck + seconds / (heard ? DUCK_SECONDS : -RISE_SECONDS), 0, 1);
    return well;
}
