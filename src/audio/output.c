#include "audio/output.h"

#include "audio/synth.h"
#include "core/text.h"

#include <fcntl.h>
#include <unistd.h>

// ALSA, JACK and OpenAL each print pages about a missing card, and have no common way to stop it.
static ALCdevice *open_quietly(void) {
    int kept = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (kept >= 0 && nowhere >= 0)
        dup2(nowhere, STDERR_FILENO);
    ALCdevice *device = alcOpenDevice(NULL);
    if (kept >= 0) {
        dup2(kept, STDERR_FILENO);
        close(kept);
    }
    if (nowhere >= 0)
        close(nowhere);
    return device;
}

static ALCcontext *make_context(ALCdevice *device) {
    // A sound card ignores the format, and may choose another rate.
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
    ALCdevice *device = kind == MIXER_TO_MEMORY ? alcLoopbackOpenDeviceSOFT(NULL) : open_quietly();
    if (!device)
        return fault_set(fault, "%s", _("no sound card was found"));
    *output = (output_t){device, make_context(device)};
    if (!output->context) {
        alcCloseDevice(device);
        return fault_set(fault, "%s", _("the sound card could not be started"));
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
    alAuxiliaryEffectSloti(output->reverb_slot, AL_EFFECTSLOT_EFFECT, (ALint)effect);
}
