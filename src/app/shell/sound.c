#include "app/shell/sound.h"

#include "app/catalog.h"
#include "app/soundtrack.h"
#include "core/text.h"

#include <string.h>

static void open_mixer(void *context) {
    sound_t *sound = context;
    arena_t arena = {0};
    sound->mixer = mixer_open(MIXER_TO_DEVICE, &sound->fault);
    sound->faulty = !sound->mixer ||
                    !mixer_load(sound->mixer, catalog_path("sounds.yaml", &arena), &sound->fault) ||
                    !soundtrack_load(sound->mixer, sound->first, NULL, &sound->fault);
    arena_free(&arena);
}

// NULL while the job has it.
static mixer_t *free_mixer(const sound_t *sound) {
    return sound->job.busy ? NULL : sound->mixer;
}

void sound_open(sound_t *sound, const game_t *first) {
    sound->first = first;
    job_start(&sound->job, open_mixer, sound);
}

// The address of a stage that has closed may come round again.
void sound_want(sound_t *sound, const stage_t *stage) {
    if (sound->job.busy || (sound->staged == stage && sound->fingerprint == stage->fingerprint))
        return;
    sound->staged = stage;
    sound->fingerprint = stage->fingerprint;
    sound->by_ear = stage->game->by_ear;
    sound->faulty |= !soundtrack_load(sound->mixer, stage->game, stage, &sound->fault);
}

bool sound_update(sound_t *sound, fault_t *fault) {
    if (job_collect(&sound->job))
        for (int group = 0; group < GROUP_COUNT; group++)
            mixer_set_volume(sound->mixer, group, sound->volumes[group]);
    if (sound->job.busy)
        return true;
    bool was_cardless = sound->cardless;
    sound->cardless = !mixer_is_audible(sound->mixer);
    if (sound->faulty) {
        sound->faulty = false;
        return fault_set(fault, "%s", sound->fault.text);
    }
    return was_cardless || !sound->cardless || fault_set(fault, "%s", _("no sound card was found"));
}

bool sound_complete(sound_t *sound, fault_t *fault) {
    return mixer_check(free_mixer(sound), fault);
}

bool sound_ready(const sound_t *sound) {
    return !sound->job.busy && (!sound->by_ear || mixer_is_ready(sound->mixer));
}

void sound_set_volume(sound_t *sound, group_t group, float volume) {
    sound->volumes[group] = volume;
    mixer_set_volume(free_mixer(sound), group, volume);
}

void sound_cue(sound_t *sound, const char *id) {
    if (id)
        cue_add(&sound->cues, (cue_t){id, .gain = 1, .seed = (uint32_t)clock_now()});
}

// A pause leaves the sounds of the place, and the play's music. A play with none has the menus'
// while the player rests, but not when something else holds it up.
static void hear_frozen(const exhibit_t *exhibit, const moment_t *moment, bool resting,
                        cue_list_t *out) {
    cue_list_t unheard = {0};
    moment_t still = {.seconds = moment->seconds, .controls = moment->controls};
    exhibit->view->hear(exhibit->stage->world, moment, 0, &unheard);
    exhibit->view->hear(exhibit->stage->world, &still, 0, out);
    out->music = !unheard.music && resting ? out->music : unheard.music;
    out->meter = unheard.meter;
}

static void add_jolt(sound_t *sound, pulse_t jolt) {
    for (int hand = 0; jolt.strength > 0 && hand < 2; hand++) {
        cue_pulse(&sound->cues, hand, jolt);
        for (int player = 0; player < PLAYER_LIMIT; player++)
            sound->felt[player][hand] = jolt;
    }
}

void sound_play(sound_t *sound, const sight_t *sight) {
    const char *music = sound->cues.music;
    speech_cue_t speech = sound->cues.speech;
    sound->cues.listener = (pose_t){.rotation = QUAT_IDENTITY};
    memset(sound->felt, 0, sizeof sound->felt);
    const exhibit_t *exhibit = sight->set ? sight->set->exhibit : NULL;
    if (exhibit) {
        sound_want(sound, exhibit->stage);
        if (sight->frozen)
            hear_frozen(exhibit, &sight->moment, sound->resting, &sound->cues);
        else if (!sight->silent)
            split_hear(exhibit->view, exhibit->stage->world, &sight->moment, sight->fresh,
                       &sound->cues, sound->felt);
    }
    // A screen that has music of its own has the voice too.
    if (music) {
        sound->cues.music = music;
        sound->cues.meter = (meter_t){0};
        sound->cues.speech = speech;
    }
    if (sound->swapped)
        cue_list_mirror(&sound->cues);
    sound->advice = sound->cues.speech.line ? (advice_t){0} : sound->cues.advice;
    sound->announcer.mixer_late = sound->job.busy;
    announcer_update(&sound->announcer, free_mixer(sound), clock_now(), &sound->cues.speech);
    mixer_play(free_mixer(sound), &sound->cues);
    sound_interject(sound, sight->interjection);
    add_jolt(sound, sight->jolt);
    memcpy(sound->pulses, sound->cues.pulses, sizeof sound->pulses);
    sound->cues = (cue_list_t){0};
}

bool sound_is_audible(const sound_t *sound) {
    return mixer_is_audible(free_mixer(sound)) && sound->volumes[GROUP_MASTER] > 0;
}

void sound_interject(sound_t *sound, interjection_t interjection) {
    mixer_interject(free_mixer(sound), interjection);
}

interjector_t sound_interjected(const sound_t *sound, int64_t at) {
    interjector_t got =
        sound_is_audible(sound) ? mixer_interjector(sound->mixer) : (interjector_t){0};
    return got.wanted.at == at ? got : (interjector_t){0};
}

void sound_hush(sound_t *sound) {
    mixer_hush(free_mixer(sound));
}

void sound_close(sound_t *sound) {
    announcer_close(&sound->announcer);
    job_finish(&sound->job);
    mixer_close(sound->mixer);
}
