// OpenAL's listener never moves: each source is put where the head would hear it, before it starts.
#include "audio/voices.h"

#define GLIDE_SECONDS 0.03f
#define PROMPT_SECONDS 0.05f // A sound that is no later than this keeps its attack.
#define MUFFLED_TREBLE 0.06f
// Air and leaves take treble beyond the first distance, and half of it over the second. Nearer, the
// loss would be under a decibel, and not worth a filter's time.
#define CLEAR_DISTANCE 12.0f
#define DULL_DISTANCE 110.0f

void voices_open(voices_t *voices, const output_t *output) {
    *voices = (voices_t){.output = output};
    alGenFilters(1, &voices->filter);
    alFilteri(voices->filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    for (int i = 0; i < SOURCE_COUNT; i++) {
        alGenSources(1, &voices->items[i].source);
        alSourcei(voices->items[i].source, AL_SOURCE_RELATIVE, AL_TRUE);
    }
}

void voices_close(voices_t *voices) {
    for (int i = 0; i < SOURCE_COUNT; i++)
        alDeleteSources(1, &voices->items[i].source);
    alDeleteFilters(1, &voices->filter);
}

static bool goes_round(const call_t *call) {
    return call->cue.loop && call->sound->recipe.loop > 0;
}

static vec3_t from_head(const cue_t *cue, pose_t head) {
    if (!cue->placed)
        return (vec3_t){0};
    if (cue->carried)
        return cue->place;
    quat_t back = quat_inverse(head.rotation);
    return quat_rotate(back, vec3_sub(cue->place, head.position));
}

static float falloff(const sound_recipe_t *recipe, float distance) {
    float ending = smoothstep(lerpf(recipe->near, recipe->far, 0.6f), recipe->far, distance);
    return recipe->near / maxf(distance, recipe->near) * (1 - ending);
}

static ALint filter_of(const voices_t *voices, float gain, float treble) {
    alFilterf(voices->filter, AL_LOWPASS_GAIN, gain);
    alFilterf(voices->filter, AL_LOWPASS_GAINHF, treble);
    return (ALint)voices->filter;
}

// Echoes fall off half as fast as the sound itself, which is much of how the ear judges distance.
static void tell_source(const voices_t *voices, voice_t *voice, const orders_t *orders) {
    const sound_t *sound = voice->call.sound;
    vec3_t place = from_head(&voice->call.cue, orders->listener);
    float distance = vec3_length(place), half = sqrtf(falloff(&sound->recipe, distance));
    float gain = voice->gain * voice->variation->gain * smoothstep(0, 1, voice->presence) *
                 orders->gains[GROUP_MASTER] * orders->gains[sound_group(sound)];
    voice->strength = voice->call.cue.gain * voice->variation->gain * half * half;
    alSource3f(voice->source, AL_POSITION, place.x, place.y, place.z);
    alSourcef(voice->source, AL_GAIN, gain * half);
    alSourcef(voice->source, AL_PITCH, voice->pitch);
    float treble = DULL_DISTANCE / (DULL_DISTANCE + maxf(distance - CLEAR_DISTANCE, 0));
    if (sound_group(sound) != GROUP_INTERFACE && voices->muffle > 0.001f)
        treble *= powf(MUFFLED_TREBLE, voices->muffle);
    alSourcei(voice->source, AL_DIRECT_FILTER, filter_of(voices, half, treble));
}

// A sound near its end is worth little. Loops would only start again, so they go last.
static float worth(const voice_t *voice) {
    return voice->call.cue.loop ? 10 + voice->strength
                                : voice->strength * (1 - minf(voice->progress, 1));
}

// NULL if every source is busy, or if loops have all the voices.
static voice_t *take_voice(voices_t *voices) {
    voice_t *unused = NULL, *faintest = NULL;
    int playing = 0;
    for (voice_t *voice = voices->items; voice < voices->items + SOURCE_COUNT; voice++) {
        if (voice->state == VOICE_FREE && !unused)
            unused = voice;
        if (voice->state != VOICE_PLAYING)
            continue;
        playing++;
        if (!faintest || worth(voice) < worth(faintest))
            faintest = voice;
    }
    if (!unused || playing < VOICE_LIMIT)
        return unused;
    if (faintest->call.cue.loop)
        return NULL;
    faintest->state = VOICE_CUT;
    return unused;
}

static bool is_doubled(const voices_t *voices, const voice_t *own) {
    for (const voice_t *voice = voices->items; voice < voices->items + SOURCE_COUNT; voice++)
        if (voice != own && voice->state == VOICE_PLAYING && voice->call.sound == own->call.sound)
            return true;
    return false;
}

// Copies of one loop start at different points, or they would be heard as one.
static double first_frame(const voices_t *voices, const voice_t *voice) {
    const cue_t *cue = &voice->call.cue;
    double age = cue->loop && cue->age > PROMPT_SECONDS ? cue->age : 0;
    double frame = age * cue->pitch * voice->variation->rate;
    if (!goes_round(&voice->call))
        return frame;
    if (is_doubled(voices, voice))
        frame += cue->seed * 2654435761u;
    return fmod(frame, voice->variation->frames);
}

static void set_up_source(const voices_t *voices, const voice_t *voice) {
    ALuint source = voice->source;
    alSourcei(source, AL_BUFFER, (ALint)voice->variation->buffer);
    alSourcei(source, AL_LOOPING, goes_round(&voice->call));
    alSourcei(source, AL_SOURCE_SPATIALIZE_SOFT, voice->call.cue.placed);
    alSourcei(source, AL_DIRECT_CHANNELS_SOFT, !voice->call.cue.placed);
    alSource3i(source, AL_AUXILIARY_SEND_FILTER, (ALint)voices->output->reverb_slot, 0,
               filter_of(voices, voice->call.sound->recipe.reverb, 1));
    // The default, a straight line between samples, would add a lisp to a file of a low rate.
    alSourcei(source, AL_SOURCE_RESAMPLER_SOFT,
              voice->variation->rate == MIXER_RATE ? alGetInteger(AL_DEFAULT_RESAMPLER_SOFT)
                                                   : alGetInteger(AL_NUM_RESAMPLERS_SOFT) - 1);
}

// OpenAL gives a source that starts no memory of its last place, so long as it is told the new one
// first.
static void start(voices_t *voices, const call_t *call, const orders_t *orders) {
    voice_t *voice = call->sound->retired ? NULL : take_voice(voices);
    if (!voice)
        return;
    const cue_t *cue = &call->cue;
    const variation_t *variation =
        &call->sound->variations[cue->seed % call->sound->recipe.variations];
    *voice = (voice_t){voice->source, VOICE_PLAYING, *call, variation, cue->gain, cue->pitch};
    voice->presence = goes_round(call) ? 0 : 1;
    double frame = first_frame(voices, voice);
    if (frame >= variation->frames)
        return;
    set_up_source(voices, voice);
    alSourcei(voice->source, AL_SAMPLE_OFFSET, (ALint)frame);
    tell_source(voices, voice, orders);
    alSourcePlay(voice->source);
}

static voice_t *find_loop(voices_t *voices, const call_t *call) {
    for (voice_t *voice = voices->items; voice < voices->items + SOURCE_COUNT; voice++)
        if ((voice->state == VOICE_PLAYING || voice->state == VOICE_LEAVING) &&
            voice->call.cue.loop == call->cue.loop && voice->call.sound == call->sound)
            return voice;
    return NULL;
}

static void follow_loops(voices_t *voices, const orders_t *orders) {
    for (voice_t *voice = voices->items; voice < voices->items + SOURCE_COUNT; voice++)
        if (voice->state == VOICE_PLAYING && voice->call.cue.loop)
            voice->state = VOICE_LEAVING;
    const call_t *newcomers[CUE_LIMIT];
    int count = 0;
    for (const call_t *call = orders->loops.items; call < orders->loops.items + orders->loops.count;
         call++) {
        voice_t *voice = find_loop(voices, call);
        if (voice) {
            voice->state = VOICE_PLAYING;
            voice->call = *call;
        } else {
            newcomers[count++] = call;
        }
    }
    for (int i = 0; i < count; i++)
        if (!find_loop(voices, newcomers[i]))
            start(voices, newcomers[i], orders);
}

// Returns false once the voice is done with.
static bool fade(voice_t *voice, float seconds) {
    float duration = voice->state == VOICE_CUT ? CUT_SECONDS : voice->call.sound->recipe.fade;
    bool playing = voice->state == VOICE_PLAYING;
    voice->presence = output_fade(voice->presence, playing, duration, seconds);
    // A sound that has ended keeps its voice while a loop names it, so as not to start again.
    return playing ? voice->call.cue.loop || !output_source_idle(voice->source)
                   : voice->presence > -1;
}

static void advance(const voices_t *voices, voice_t *voice, const orders_t *orders, float seconds) {
    if (!fade(voice, seconds)) {
        alSourceStop(voice->source);
        alSourcei(voice->source, AL_BUFFER, 0);
        voice->state = VOICE_FREE;
        return;
    }
    float share = seconds / (seconds + GLIDE_SECONDS);
    voice->gain = lerpf(voice->gain, voice->call.cue.gain, share);
    voice->pitch = lerpf(voice->pitch, voice->call.cue.pitch, share);
    voice->progress +=
        seconds * voice->pitch * (float)voice->variation->rate / (float)voice->variation->frames;
    tell_source(voices, voice, orders);
}

static void cut_off(voices_t *voices, bool hush) {
    for (voice_t *voice = voices->items; voice < voices->items + SOURCE_COUNT; voice++)
        if (voice->state != VOICE_FREE &&
            (voice->call.sound->retired ||
             (hush && sound_group(voice->call.sound) != GROUP_INTERFACE)))
            voice->state = VOICE_CUT;
}

void voices_update(voices_t *voices, const orders_t *orders, float seconds) {
    if (orders->new_reverb)
        output_set_reverb(voices->output, &orders->reverb);
    cut_off(voices, orders->hush);
    voices->muffle = lerpf(voices->muffle, orders->muffle, seconds / (seconds + GLIDE_SECONDS));
    follow_loops(voices, orders);
    for (int i = 0; i < orders->shots.count; i++)
        start(voices, &orders->shots.items[i], orders);
    for (int i = 0; i < SOURCE_COUNT; i++)
        if (voices->items[i].state != VOICE_FREE)
            advance(voices, &voices->items[i], orders, seconds);
}
