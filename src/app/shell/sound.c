#include "app/shell/sound.h"

#include "app/catalog.h"

#include <string.h>

static bool load_file(sound_t *sound, const char *folder) {
    arena_t arena = {0};
    const char *path = catalog_path(arena_format(&arena, "%s/sounds.yaml", folder), &arena);
    bool loaded = mixer_load(sound->mixer, path, &sound->fault);
    arena_free(&arena);
    return loaded;
}

static void load(void *context) {
    sound_t *sound = context;
    if (!sound->tried) {
        sound->tried = true;
        sound->mixer = mixer_open(MIXER_TO_DEVICE, &sound->fault);
        sound->faulty = !sound->mixer || !load_file(sound, ".");
    }
    if (sound->mixer && !load_file(sound, sound->loaded->name))
        sound->faulty = true;
}

// NULL while the job has it.
static mixer_t *free_mixer(const sound_t *sound) {
    return sound->job.busy ? NULL : sound->mixer;
}

void sound_want(sound_t *sound, const game_t *game) {
    sound->wanted = game;
    if (sound->job.busy || sound->loaded == game)
        return;
    sound->loaded = game;
    job_start(&sound->job, load, sound);
}

bool sound_update(sound_t *sound, fault_t *fault) {
    if (!job_collect(&sound->job))
        return true;
    for (int group = 0; group < GROUP_COUNT; group++)
        mixer_set_volume(sound->mixer, group, sound->volumes[group]);
    bool well = !sound->faulty || fault_set(fault, "%s", sound->fault.text);
    sound->faulty = false;
    sound_want(sound, sound->wanted);
    return well;
}

bool sound_complete(sound_t *sound, fault_t *fault) {
    return mixer_check(free_mixer(sound), fault);
}

bool sound_ready(const sound_t *sound) {
    return !sound->job.busy;
}

void sound_set_volume(sound_t *sound, group_t group, float volume) {
    sound->volumes[group] = volume;
    mixer_set_volume(free_mixer(sound), group, volume);
}

void sound_cue(sound_t *sound, const char *id) {
    if (id)
        cue_add(&sound->cues, (cue_t){id, .gain = 1, .seed = (uint32_t)clock_now()});
}

// A pause leaves the sounds of the place, and the play's music.
static void hear_frozen(const exhibit_t *exhibit, const moment_t *moment, cue_list_t *out) {
    cue_list_t unheard = {0};
    moment_t still = {.seconds = moment->seconds, .controls = moment->controls};
    exhibit->view->hear(exhibit->stage->world, moment, 0, &unheard);
    exhibit->view->hear(exhibit->stage->world, &still, 0, out);
    out->music = unheard.music;
}

void sound_play(sound_t *sound, const sight_t *sight) {
    const char *music = sound->cues.music;
    speech_cue_t speech = sound->cues.speech;
    sound->cues.listener = (pose_t){.rotation = QUAT_IDENTITY};
    const exhibit_t *exhibit = sight->set ? sight->set->exhibit : NULL;
    if (exhibit) {
        sound_want(sound, exhibit->stage->game);
        if (sight->frozen)
            hear_frozen(exhibit, &sight->moment, &sound->cues);
        else
            exhibit->view->hear(exhibit->stage->world, &sight->moment, sight->fresh, &sound->cues);
    }
    // A screen that has music of its own has the voice too.
    if (music) {
        sound->cues.music = music;
        sound->cues.speech = speech;
    }
    sound->announcer.mixer_late = sound->job.busy;
    announcer_update(&sound->announcer, free_mixer(sound), clock_now(), &sound->cues.speech);
    mixer_play(free_mixer(sound), &sound->cues);
    memcpy(sound->pulses, sound->cues.pulses, sizeof sound->pulses);
    sound->cues = (cue_list_t){0};
}

void sound_hush(sound_t *sound) {
    mixer_hush(free_mixer(sound));
}

void sound_close(sound_t *sound) {
    announcer_close(&sound->announcer);
    job_finish(&sound->job);
    mixer_close(sound->mixer);
}
