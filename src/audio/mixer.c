// The caller only leaves orders. For a sound card a thread of the mixer's own passes them on, so
// that a slow or vanished device holds up no one; into memory, each block that is rendered does.
#include "audio/mixer.h"

#include "audio/music.h"
#include "audio/voices.h"
#include "core/memory.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// Fixed blocks make the output the same however it is asked for. This one lasts a tick.
enum { BLOCK = 400, STEER_NANOSECONDS = 5000000 };

#define PLACE_LIMIT 1e6f
// OpenAL's limiter reaches full scale, and a file needs room for the peaks that encoding adds.
#define HEADROOM 0.89f

// What is left of each group's gain under speech.
static const float ducked[GROUP_COUNT] = {
    [GROUP_MASTER] = 1,       [GROUP_EFFECTS] = 0.4f, [GROUP_AMBIENCE] = 0.4f,
    [GROUP_INTERFACE] = 0.7f, [GROUP_MUSIC] = 0.3f,   [GROUP_SPEECH] = 1,
};

struct mixer {
    output_t output;
    ARRAY_OF(bank_t *) banks;
    pthread_mutex_t lock; // Held only to copy to or from `orders` and `trouble`.
    orders_t orders;
    fault_t trouble;
    voices_t voices;
    music_t music;
    speech_t speech;
    pthread_t steerer;
    atomic_bool closing;
    float block[BLOCK][2];
    int unread; // Frames at the block's end.
};

static void complain(mixer_t *mixer, const fault_t *fault) {
    pthread_mutex_lock(&mixer->lock);
    mixer->trouble = *fault;
    pthread_mutex_unlock(&mixer->lock);
}

static void obey(mixer_t *mixer, orders_t *orders, float seconds) {
    fault_t fault;
    float *gains = orders->gains;
    if (orders->hush)
        speech_hush(&mixer->speech);
    if (!speech_update(&mixer->speech, &orders->speech, gains[GROUP_MASTER] * gains[GROUP_SPEECH],
                       seconds, &fault))
        complain(mixer, &fault);
    for (group_t group = 0; group < GROUP_COUNT; group++)
        gains[group] *= lerpf(1, ducked[group], smoothstep(0, 1, mixer->speech.duck));
    voices_update(&mixer->voices, orders, seconds);
    if (!music_update(&mixer->music, orders->score, gains[GROUP_MASTER] * gains[GROUP_MUSIC],
                      seconds, &fault))
        complain(mixer, &fault);
}

static void pass_orders(mixer_t *mixer, float seconds) {
    pthread_mutex_lock(&mixer->lock);
    orders_t orders = mixer->orders;
    mixer->orders.shots.count = 0;
    mixer->orders.hush = false;
    mixer->orders.reverb = NULL;
    pthread_mutex_unlock(&mixer->lock);
    output_enter(&mixer->output);
    obey(mixer, &orders, seconds);
    output_leave();
}

static void *steer(void *context) {
    mixer_t *mixer = context;
    for (int64_t last = clock_now(); !mixer->closing;) {
        nanosleep(&(struct timespec){.tv_nsec = STEER_NANOSECONDS}, NULL);
        int64_t now = clock_now();
        pass_orders(mixer, (float)(now - last) / SECOND);
        last = now;
    }
    return NULL;
}

static void release(mixer_t *mixer) {
    output_enter(&mixer->output);
    voices_close(&mixer->voices);
    music_close(&mixer->music);
    speech_close(&mixer->speech);
    output_leave();
    for (int i = 0; i < mixer->banks.count; i++)
        bank_close(mixer->banks.items[i]);
    free(mixer->banks.items);
    output_close(&mixer->output);
    pthread_mutex_destroy(&mixer->lock);
    free(mixer);
}

mixer_t *mixer_open(mixer_output_t output, fault_t *fault) {
    output_t opened;
    if (!output_open(&opened, output, fault))
        return NULL;
    mixer_t *mixer = memory_alloc(sizeof *mixer);
    mixer->output = opened;
    pthread_mutex_init(&mixer->lock, NULL);
    for (group_t group = 0; group < GROUP_COUNT; group++)
        mixer_set_volume(mixer, group, 1);
    output_enter(&mixer->output);
    voices_open(&mixer->voices, &mixer->output);
    music_open(&mixer->music, &mixer->output);
    speech_open(&mixer->speech, &mixer->output);
    output_leave();
    if (output == MIXER_TO_DEVICE &&
        (errno = pthread_create(&mixer->steerer, NULL, steer, mixer))) {
        fault_from_errno(fault, "sound");
        release(mixer);
        return NULL;
    }
    return mixer;
}

void mixer_close(mixer_t *mixer) {
    if (!mixer)
        return;
    mixer->closing = true;
    if (mixer->output.kind == MIXER_TO_DEVICE)
        pthread_join(mixer->steerer, NULL);
    release(mixer);
}

bool mixer_load(mixer_t *mixer, const char *path, fault_t *fault) {
    if (!mixer)
        return true;
    for (int i = 0; i < mixer->banks.count; i++)
        if (bank_is_from(mixer->banks.items[i], path))
            return true;
    bank_t *bank = bank_open(path, &mixer->output, mixer->output.kind == MIXER_TO_DEVICE, fault);
    if (!bank)
        return false;
    ARRAY_PUSH(&mixer->banks, bank);
    pthread_mutex_lock(&mixer->lock);
    if (bank_reverb(bank))
        mixer->orders.reverb = bank_reverb(bank);
    pthread_mutex_unlock(&mixer->lock);
    return true;
}

void mixer_set_volume(mixer_t *mixer, group_t group, float volume) {
    if (!mixer)
        return;
    float level = clampf(volume, 0, 1);
    pthread_mutex_lock(&mixer->lock);
    mixer->orders.gains[group] = level * level; // So that a slider's steps sound about even.
    pthread_mutex_unlock(&mixer->lock);
}

static const sound_t *find_sound(const mixer_t *mixer, const char *id) {
    const sound_t *sound = NULL;
    for (int i = mixer->banks.count - 1; id && i >= 0 && !sound; i--)
        sound = bank_find(mixer->banks.items[i], id);
    return sound && sound->ready ? sound : NULL;
}

static const score_t *find_score(const mixer_t *mixer, const char *id) {
    const score_t *score = NULL;
    for (int i = mixer->banks.count - 1; id && i >= 0 && !score; i--)
        score = bank_find_score(mixer->banks.items[i], id);
    return score;
}

// A NaN that reached OpenAL would stay in its filters and echoes for good.
static bool is_sane(const cue_t *cue) {
    return isfinite(cue->gain) && isfinite(cue->pitch) &&
           (!cue->placed || vec3_length(cue->place) < PLACE_LIMIT);
}

static pose_t sane_pose(pose_t pose) {
    quat_t q = quat_unit(pose.rotation);
    bool turned = fabsf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w - 1) < 0.01f;
    return (pose_t){vec3_length(pose.position) < PLACE_LIMIT ? pose.position : (vec3_t){0},
                    turned ? q : QUAT_IDENTITY};
}

static int make_calls(const mixer_t *mixer, const cue_list_t *cues, call_t *calls) {
    int count = 0;
    for (int i = 0; i < cues->count; i++) {
        cue_t cue = cues->cues[i];
        const sound_t *sound = find_sound(mixer, cue.sound);
        if (!sound || !is_sane(&cue))
            continue;
        cue.gain = clampf(cue.gain, 0, 2);
        cue.pitch = cue.pitch == 0 ? 1 : clampf(cue.pitch, 0.125f, 8);
        calls[count++] = (call_t){sound, cue};
    }
    return count;
}

static void copy_speech(speech_orders_t *to, const speech_cue_t *from) {
    const char *text = from->text ? from->text : "";
    bool placed = from->placed && vec3_length(from->place) < PLACE_LIMIT;
    to->line = (line_t){from->line, .pace = from->pace, placed, from->place};
    to->elsewhere = from->elsewhere;
    snprintf(to->line.text, sizeof to->line.text, "%s", from->line ? text : "");
    snprintf(to->text, sizeof to->text, "%s", from->line ? "" : text);
    snprintf(to->next, sizeof to->next, "%s", from->next ? from->next : "");
    to->age = isfinite(from->age) ? from->age : 0;
}

void mixer_play(mixer_t *mixer, const cue_list_t *cues) {
    if (!mixer)
        return;
    call_t calls[CUE_LIMIT];
    int count = make_calls(mixer, cues, calls);
    pthread_mutex_lock(&mixer->lock);
    mixer->orders.listener = sane_pose(cues->listener);
    mixer->orders.muffle = cues->muffle > 0 ? minf(cues->muffle, 1) : 0;
    mixer->orders.score = find_score(mixer, cues->music);
    copy_speech(&mixer->orders.speech, &cues->speech);
    mixer->orders.loops.count = 0;
    for (int i = 0; i < count; i++) {
        calls_t *list = calls[i].cue.loop ? &mixer->orders.loops : &mixer->orders.shots;
        if (list->count < CUE_LIMIT)
            list->items[list->count++] = calls[i];
    }
    pthread_mutex_unlock(&mixer->lock);
}

int32_t mixer_heard(const mixer_t *mixer) {
    return mixer ? mixer->speech.speaker.heard : 0;
}

bool mixer_check(mixer_t *mixer, fault_t *fault) {
    if (!mixer)
        return true;
    pthread_mutex_lock(&mixer->lock);
    bool well = !mixer->trouble.text[0] || fault_set(fault, "%s", mixer->trouble.text);
    mixer->trouble.text[0] = '\0';
    pthread_mutex_unlock(&mixer->lock);
    return well;
}

static void keep_interface(calls_t *calls) {
    int kept = 0;
    for (int i = 0; i < calls->count; i++)
        if (sound_group(calls->items[i].sound) == GROUP_INTERFACE)
            calls->items[kept++] = calls->items[i];
    calls->count = kept;
}

void mixer_hush(mixer_t *mixer) {
    if (!mixer)
        return;
    pthread_mutex_lock(&mixer->lock);
    mixer->orders.hush = true;
    copy_speech(&mixer->orders.speech, &(speech_cue_t){0});
    keep_interface(&mixer->orders.loops);
    keep_interface(&mixer->orders.shots);
    pthread_mutex_unlock(&mixer->lock);
}

void mixer_render(mixer_t *mixer, float *frames, int count) {
    assert(mixer->output.kind == MIXER_TO_MEMORY);
    for (int i = 0; i < count; i++, mixer->unread--) {
        if (mixer->unread == 0) {
            pass_orders(mixer, (float)BLOCK / MIXER_RATE);
            alcRenderSamplesSOFT(mixer->output.device, mixer->block, BLOCK);
            mixer->unread = BLOCK;
        }
        for (int ear = 0; ear < 2; ear++)
            frames[2 * i + ear] = HEADROOM * mixer->block[BLOCK - mixer->unread][ear];
    }
}
