#include "audio/output.h"

#include "audio/card.h"
#include "audio/synth.h"
#include "core/text.h"

#include <stdlib.h>

// OpenAL must have ramped down to silence before a source is stopped.
#define SILENT_SECONDS 0.02f

void mixer_prepare(void) {
    setenv("ALSOFT_DRIVERS", "null", 1);
    setenv("ALSOFT_LOGLEVEL", "0", 0);
}

static ALCcontext *make_context(ALCdevice *device) {
    const ALCint attributes[][2] = {
        {ALC_FREQUENCY, MIXER_RATE},
        {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT},
        {ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT},
        {ALC_HRTF_SOFT, ALC_TRUE},
        {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE},
        {ALC_MAX_AUXILIARY_SENDS, 1},
        {0},
    };
    return alcCreateContext(device, (const ALCint *)attributes);
}

bool output_open(output_t *output, mixer_output_t kind, fault_t *fault) {
    ALCdevice *device = alcLoopbackOpenDeviceSOFT(NULL);
    *output = (output_t){device, device ? make_context(device) : NULL, .kind = kind,
                         .block = kind == MIXER_TO_MEMORY ? BLOCK_LIMIT : CARD_FRAMES};
    if (!output->context) {
        alcCloseDevice(device);
        return fault_set(fault, "%s", _("OpenAL could not be started"));
    }
    output_enter(output);
    alDistanceModel(AL_NONE);
    alGenEffects(1, &output->reverb);
    alEffecti(output->reverb, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alGenAuxiliaryEffectSlots(1, &output->reverb_slot);
    alAuxiliaryEffectSloti(output->reverb_slot, AL_EFFECTSLOT_AUXILIARY_SEND_AUTO, AL_FALSE);
    output_leave();
    return true;
}

void output_close(output_t *output) {
    output_enter(output);
    alDeleteAuxiliaryEffectSlots(1, &output->reverb_slot);
    alDeleteEffects(1, &output->reverb);
    output_leave();
    alcDestroyContext(output->context);
    alcCloseDevice(output->device);
}

void output_enter(const output_t *output) {
    alcSetThreadContext(output->context);
}

void output_leave(void) {
    alcSetThreadContext(NULL);
}

void output_set_reverb(const output_t *output, const reverb_t *reverb) {
    ALuint effect = output->reverb;
    alEffectf(effect, AL_REVERB_DECAY_TIME, maxf(reverb->decay, AL_REVERB_MIN_DECAY_TIME));
    alEffectf(effect, AL_REVERB_GAIN, from_decibels(reverb->level));
    alEffectf(effect, AL_REVERB_GAINHF, reverb->brightness);
    alEffectf(effect, AL_REVERB_DECAY_HFRATIO, reverb->brightness);
    alEffectf(effect, AL_REVERB_DIFFUSION, reverb->diffusion);
    alEffectf(effect, AL_REVERB_REFLECTIONS_GAIN, 0.3f);
    alEffectf(effect, AL_REVERB_REFLECTIONS_DELAY, reverb->delay);
    alEffectf(effect, AL_REVERB_LATE_REVERB_DELAY, reverb->delay / 3);
    alAuxiliaryEffectSloti(output->reverb_slot, AL_EFFECTSLOT_EFFECT,
                           reverb->decay > 0 ? (ALint)effect : AL_EFFECT_NULL);
}

void output_start_job(const output_t *output, job_t *job, void (*work)(void *context),
                      void *context) {
    if (output->kind == MIXER_TO_DEVICE)
        job_start(job, work, context);
    else
        job_do(job, work, context);
}

ALuint output_plain_source(void) {
    ALuint source = 0;
    alGenSources(1, &source);
    alSourcei(source, AL_SOURCE_SPATIALIZE_SOFT, AL_FALSE);
    alSourcei(source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    alSourcef(source, AL_MAX_GAIN, 2);
    return source;
}

// The default, a straight line between samples, would add a lisp.
ALuint output_speech_source(void) {
    ALuint source = output_plain_source();
    alSourcei(source, AL_SOURCE_RESAMPLER_SOFT, alGetInteger(AL_NUM_RESAMPLERS_SOFT) - 1);
    return source;
}

bool output_source_idle(ALuint source) {
    ALint state = AL_STOPPED;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state != AL_PLAYING;
}

float output_fade(float presence, bool rising, float duration, float seconds) {
    if (rising)
        return clampf(presence + seconds / duration, 0, 1);
    return presence > 0 ? maxf(presence - seconds / duration, 0)
                        : presence - seconds / SILENT_SECONDS;
}
