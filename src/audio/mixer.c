// The caller only leaves orders, so that a slow or vanished device holds up no one. They are
// obeyed before each block, by whichever thread mixes it.
#include "audio/mixer.h"

#include "audio/card.h"
#include "audio/repertoire.h"
#include "audio/voices.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#define TEMPO_LIMIT 4000
#define BEAT_LIMIT 1e9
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
    repertoire_t repertoire;
    pthread_mutex_t lock; // Held only to copy to or from `orders` and `trouble`, and to interject.
    orders_t orders;
    interjector_t interjector;
    fault_t trouble;
    voices_t voices;
    music_t music;
    speech_t speech;
    card_t *card;
    _Atomic int64_t mixed; // Frames.
    float block[BLOCK_LIMIT][2];
    int unread; // Frames at the block's end.
};

static void complain(mixer_t *mixer, const fault_t *fault) {
    pthread_mutex_lock(&mixer->lock);
    mixer->trouble = *fault;
    pthread_mutex_unlock(&mixer->lock);
}

static void obey(mixer_t *mixer, orders_t *orders, int64_t time) {
    float seconds = (float)mixer->output.block / MIXER_RATE;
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
    if (!music_update(&mixer->music, &orders->music, gains[GROUP_MASTER] * gains[GROUP_MUSIC], time,
                      &fault))
        complain(mixer, &fault);
}

static void mix_block(mixer_t *mixer, int64_t time) {
    pthread_mutex_lock(&mixer->lock);
    orders_t orders = mixer->orders;
    mixer->orders.shots.count = 0;
    mixer->orders.hush = mixer->orders.new_reverb = false;
    pthread_mutex_unlock(&mixer->lock);
    output_enter(&mixer->output);
    alDeferUpdatesSOFT();
    obey(mixer, &orders, time);
    alProcessUpdatesSOFT();
    output_leave();
    alcRenderSamplesSOFT(mixer->output.device, mixer->block, mixer->output.block);
    mixer->unread = mixer->output.block;
    mixer->mixed += mixer->output.block;
}

// In memory, time is what has been mixed, so that each run is the same.
static int64_t time_of(const mixer_t *mixer) {
    return mixer->output.kind == MIXER_TO_DEVICE ? clock_now() : mixer->mixed * SECOND / MIXER_RATE;
}

static void fill(void *context, float *frames, int count) {
    mixer_t *mixer = context;
    int64_t time = time_of(mixer), first = mixer->mixed;
    for (int i = 0; i < count; i++, mixer->unread--) {
        if (mixer->unread == 0)
            mix_block(mixer, time + (mixer->mixed - first) * SECOND / MIXER_RATE);
        for (int ear = 0; ear < 2; ear++)
            frames[2 * i + ear] = HEADROOM * mixer->block[mixer->output.block - mixer->unread][ear];
    }
    pthread_mutex_lock(&mixer->lock);
    interjector_mix(&mixer->interjector, frames, count, time, mixer->orders.gains[GROUP_MASTER]);
    pthread_mutex_unlock(&mixer->lock);
}

mixer_t *mixer_open(mixer_output_t output, fault_t *fault) {
    output_t opened;
    if (!output_open(&opened, output, fault))
        return NULL;
    mixer_t *mixer = memory_alloc(sizeof *mixer);
    mixer->output = opened;
    mixer->repertoire.output = &mixer->output;
    pthread_mutex_init(&mixer->lock, NULL);
    for (group_t group = 0; group < GROUP_COUNT; group++)
        mixer_set_volume(mixer, group, 1);
    output_enter(&mixer->output);
    voices_open(&mixer->voices, &mixer->output);
    music_open(&mixer->music, &mixer->output);
    speech_open(&mixer->speech, &mixer->output);
    output_leave();
    if (output == MIXER_TO_DEVICE)
        mixer->card = card_open(fill, mixer);
    return mixer;
}

void mixer_close(mixer_t *mixer) {
    if (!mixer)
        return;
    if (mixer->card)
        card_close(mixer->card);
    output_enter(&mixer->output);
    voices_close(&mixer->voices);
    music_close(&mixer->music);
    speech_close(&mixer->speech);
    output_leave();
    repertoire_close(&mixer->repertoire);
    output_close(&mixer->output);
    pthread_mutex_destroy(&mixer->lock);
    free(mixer);
}

bool mixer_is_audible(const mixer_t *mixer) {
    return mixer && (!mixer->card || card_is_present(mixer->card));
}

static void drop_retired(calls_t *calls) {
    for (int i = calls->count - 1; i >= 0; i--)
        if (calls->items[i].sound->retired)
            calls->items[i] = calls->items[--calls->count];
}

// Leaves nothing in the orders that the repertoire has given up.
static void renew_orders(mixer_t *mixer) {
    const reverb_t *reverb = repertoire_reverb(&mixer->repertoire);
    orders_t *orders = &mixer->orders;
    pthread_mutex_lock(&mixer->lock);
    orders->reverb = reverb ? *reverb : (reverb_t){0};
    orders->new_reverb = true;
    if (orders->music.piece)
        orders->music.piece = repertoire_piece(&mixer->repertoire, orders->music.piece->score.id);
    drop_retired(&orders->loops);
    drop_retired(&orders->shots);
    pthread_mutex_unlock(&mixer->lock);
}

bool mixer_load(mixer_t *mixer, const char *path, fault_t *fault) {
    if (!mixer)
        return true;
    bool loaded = repertoire_add(&mixer->repertoire, path, fault);
    renew_orders(mixer);
    return loaded;
}

bool mixer_stage(mixer_t *mixer, const char *const *paths, const recipes_t *own, fault_t *fault) {
    if (!mixer)
        return true;
    bool loaded = repertoire_stage(&mixer->repertoire, paths, own, fault);
    renew_orders(mixer);
    return loaded;
}

bool mixer_is_ready(const mixer_t *mixer) {
    return !mixer || repertoire_is_ready(&mixer->repertoire);
}

void mixer_set_volume(mixer_t *mixer, group_t group, float volume) {
    if (!mixer)
        return;
    float level = clampf(volume, 0, 1);
    pthread_mutex_lock(&mixer->lock);
    mixer->orders.gains[group] = level * level; // So that a slider's steps sound about even.
    pthread_mutex_unlock(&mixer->lock);
}

// A NaN that reached OpenAL would stay in its filters and echoes for good.
static bool is_sane(const cue_t *cue) {
    return isfinite(cue->gain) && isfinite(cue->pitch) && isfinite(cue->age) &&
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
        const sound_t *sound = repertoire_sound(&mixer->repertoire, cue.sound);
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
    to->line = (line_t){from->line, .pace = from->pace, placed, from->place, from->accent};
    to->elsewhere = from->elsewhere;
    snprintf(to->line.text, sizeof to->line.text, "%s", from->line ? text : "");
    snprintf(to->text, sizeof to->text, "%s", from->line ? "" : text);
    snprintf(to->next, sizeof to->next, "%s", from->next ? from->next : "");
    to->age = isfinite(from->age) ? from->age : 0;
}

static void tell_meter(music_orders_t *music, meter_t meter, int64_t time) {
    bool sane = meter.tempo > 0 && meter.tempo < TEMPO_LIMIT && fabs(meter.beat) < BEAT_LIMIT;
    if (meter.beat != music->meter.beat)
        music->moved = time;
    music->meter = sane ? meter : (meter_t){0};
    music->told = time;
}

void mixer_play(mixer_t *mixer, const cue_list_t *cues) {
    if (!mixer)
        return;
    repertoire_tidy(&mixer->repertoire, mixer->mixed);
    call_t calls[CUE_LIMIT];
    int count = make_calls(mixer, cues, calls);
    pthread_mutex_lock(&mixer->lock);
    mixer->orders.listener = sane_pose(cues->listener);
    mixer->orders.muffle = cues->muffle > 0 ? minf(cues->muffle, 1) : 0;
    mixer->orders.music.piece = repertoire_piece(&mixer->repertoire, cues->music);
    tell_meter(&mixer->orders.music, cues->meter, time_of(mixer));
    copy_speech(&mixer->orders.speech, &cues->speech);
    mixer->orders.loops.count = 0;
    for (int i = 0; i < count; i++) {
        calls_t *list = calls[i].cue.loop ? &mixer->orders.loops : &mixer->orders.shots;
        if (list->count < CUE_LIMIT)
            list->items[list->count++] = calls[i];
    }
    pthread_mutex_unlock(&mixer->lock);
}

void mixer_interject(mixer_t *mixer, interjection_t interjection) {
    if (!mixer)
        return;
    pthread_mutex_lock(&mixer->lock);
    interjector_want(&mixer->interjector, interjection);
    pthread_mutex_unlock(&mixer->lock);
}

interjector_t mixer_interjector(mixer_t *mixer) {
    pthread_mutex_lock(&mixer->lock);
    interjector_t copy = mixer->interjector;
    pthread_mutex_unlock(&mixer->lock);
    return copy;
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
    fill(mixer, frames, count);
}
