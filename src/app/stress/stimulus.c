#include "app/stress/stimulus.h"

#include "app/stress/footage.h"
#include "audio/mixer.h"
#include "core/text.h"
#include "record/files.h"

#include <stdlib.h>
#include <string.h>

#define USUAL_SECONDS 2.0

bool stress_names_file(const char *name) {
    return strpbrk(name, "./") != NULL;
}

// Each is given the entry's text, and the path that it stands for, or NULL if it is no file's.
typedef bool part_loader_t(stimulus_t *stimulus, const stress_entry_t *entry, const char *path,
                           fault_t *fault);

static bool check_shipped(const char *name, const char *shipped, fault_t *fault) {
    return word_equal(name, shipped) ||
           fault_set(fault, _("%s is neither a file's name nor \"%s\", the one that ships"),
                     word_quote(name).text, shipped);
}

static bool load_picture(stimulus_t *stimulus, const stress_entry_t *entry, const char *path,
                         fault_t *fault) {
    if (path)
        return still_read(path, &stimulus->reel, fault);
    if (!check_shipped(entry->picture, "fire", fault))
        return false;
    stimulus->reel = blaze_fire();
    return true;
}

static bool make_video(stimulus_t *stimulus, const char *name, fault_t *fault) {
    if (!check_shipped(name, "explosion", fault))
        return false;
    stimulus->reel = blaze_explosion();
    return din_make("explosion", &stimulus->sound, fault);
}

static bool load_video(stimulus_t *stimulus, const stress_entry_t *entry, const char *path,
                       fault_t *fault) {
    if (path ? !footage_read(path, entry->seconds, STRESS_SECONDS_LIMIT, &stimulus->reel,
                             &stimulus->sound, fault)
             : !make_video(stimulus, entry->video, fault))
        return false;
    stimulus->flashes = flash_find(&stimulus->reel);
    const char *when = stimulus->flashes.when[FLASH_SCREEN].text;
    return !when[0] || entry->allow_flashes ||
           fault_set(fault,
                     _("%s flashes more than three times a second %s, which can cause a seizure. "
                       "To show it even so, give its entry `allow_flashes: true`"),
                     path ? path : entry->video, when);
}

static bool load_noise(stimulus_t *stimulus, const stress_entry_t *entry, const char *path,
                       fault_t *fault) {
    din_t noise = {0};
    if (path ? !din_read(path, &noise, fault) : !din_make(entry->noise, &noise, fault))
        return false;
    din_mix(&stimulus->sound, noise);
    return entry->seconds > 0 || entry->video[0] ||
           noise.frames <= STRESS_SECONDS_LIMIT * MIXER_RATE ||
           fault_set(fault,
                     _("%s: it lasts over the limit of %d s; give `seconds` to play its beginning"),
                     path, STRESS_SECONDS_LIMIT);
}

static bool load_osc(stimulus_t *stimulus, const stress_entry_t *entry, const char *path,
                     fault_t *fault) {
    (void)path;
    stimulus->osc = osc_open(entry->osc.to, fault);
    return stimulus->osc;
}

static double seconds_of(const stimulus_t *stimulus, const stress_entry_t *entry) {
    if (entry->seconds > 0)
        return entry->seconds;
    if (entry->video[0])
        return stimulus->reel.frames / stimulus->reel.rate;
    return entry->noise[0] && !entry->picture[0] ? (double)stimulus->sound.frames / MIXER_RATE
                                                 : USUAL_SECONDS;
}

bool stimulus_load(stimulus_t *stimulus, const content_t *content, const stress_entry_t *entry,
                   fault_t *fault) {
    const struct {
        const char *const *text;
        part_loader_t *load;
    } parts[] = {{&entry->osc.to, load_osc},
                 {&entry->picture, load_picture},
                 {&entry->video, load_video},
                 {&entry->noise, load_noise}};
    arena_t arena = {0};
    bool loaded = true;
    for (int i = 0; loaded && i < COUNT_OF(parts); i++) {
        const char *text = *parts[i].text;
        const char *path =
            stress_names_file(text) ? path_beside(text, content->source.name, &arena) : NULL;
        fault_t why;
        loaded = !text[0] || parts[i].load(stimulus, entry, path, &why) ||
                 content_fault(content, parts[i].text, fault, "%s", why.text);
    }
    arena_free(&arena);
    if (!loaded)
        return false;
    stimulus->length =
        llround(fmax(seconds_of(stimulus, entry), STRESS_SECONDS_LEAST) * 1000) * 1000;
    din_fit(&stimulus->sound, stimulus->length, entry->level);
    return true;
}

void stimulus_free(stimulus_t *stimulus) {
    free(stimulus->reel.pixels);
    free(stimulus->sound.samples);
    osc_close(stimulus->osc);
}
