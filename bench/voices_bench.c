// 64 voices circle the head, through the mixer and through OpenAL alone. Both have the same device,
// reverb and sound, and each voice moves 120 times a second. Only the mixer dulls them by distance.
#include "report.h"

#include "audio/output.h"
#include "audio/synth.h"
#include "sim/tick.h"

#include <stdio.h>
#include <stdlib.h>

enum { VOICES = 64, ROUNDS = 15, TICK_FRAMES = MIXER_RATE / TICK_RATE };

static const char sounds[] = "kind: sounds\nreverb: {decay: 1.5}\n"
                             "sounds: [{id: rush, level: -35, loop: 2, layers: [{source: noise}]}]";

typedef struct {
    output_t output;
    ALuint sources[VOICES], buffer;
} bare_t;

static vec3_t place_of(int voice, int tick) {
    float yaw = (float)voice + (float)tick / TICK_RATE * (1 + (float)voice / 16);
    return vec3_scale(vec3_from_angles(yaw, 0), 2 + (float)(voice % 8));
}

static void bare_start(bare_t *bare, const recipes_t *recipes) {
    clip_t clip = synth_clip(&recipes->sounds.items[0], 0);
    output_enter(&bare->output);
    output_set_reverb(&bare->output, &recipes->reverb);
    alDistanceModel(AL_INVERSE_DISTANCE_CLAMPED);
    alGenBuffers(1, &bare->buffer);
    alBufferData(bare->buffer, AL_FORMAT_MONO16, clip.samples, clip.frames * 2, clip.rate);
    alGenSources(VOICES, bare->sources);
    for (int i = 0; i < VOICES; i++) {
        alSourcei(bare->sources[i], AL_BUFFER, (ALint)bare->buffer);
        alSourcei(bare->sources[i], AL_LOOPING, AL_TRUE);
        alSourcef(bare->sources[i], AL_GAIN, clip.gain);
        alSource3i(bare->sources[i], AL_AUXILIARY_SEND_FILTER, (ALint)bare->output.reverb_slot, 0,
                   AL_FILTER_NULL);
    }
    alSourcePlayv(VOICES, bare->sources);
    free(clip.samples);
}

// These two give the milliseconds of processor time that a second of sound takes.
static double bare_second(const bare_t *bare, int from) {
    float frames[2 * TICK_FRAMES];
    output_enter(&bare->output);
    int64_t began = clock_cpu();
    for (int tick = from; tick < from + TICK_RATE; tick++) {
        for (int i = 0; i < VOICES; i++) {
            vec3_t place = place_of(i, tick);
            alSource3f(bare->sources[i], AL_POSITION, place.x, place.y, place.z);
        }
        alcRenderSamplesSOFT(bare->output.device, frames, TICK_FRAMES);
    }
    return (double)(clock_cpu() - began) / 1000;
}

static double mixer_second(mixer_t *mixer, int from) {
    float frames[2 * TICK_FRAMES];
    int64_t began = clock_cpu();
    for (int tick = from; tick < from + TICK_RATE; tick++) {
        cue_list_t cues = {.listener.rotation = QUAT_IDENTITY};
        for (int i = 0; i < VOICES; i++)
            cue_add(&cues, (cue_t){"rush", i + 1, .placed = true, .place = place_of(i, tick),
                                   .gain = 1, .seed = (uint32_t)i});
        mixer_play(mixer, &cues);
        mixer_render(mixer, frames, TICK_FRAMES);
    }
    return (double)(clock_cpu() - began) / 1000;
}

int main(void) {
    arena_t arena = {0};
    content_t content;
    fault_t fault;
    bare_t bare;
    mixer_prepare();
    mixer_t *mixer = mixer_open(MIXER_TO_MEMORY, &fault);
    if (!mixer || !output_open(&bare.output, MIXER_TO_MEMORY, &fault) ||
        !content_parse(&sounds_schema, (source_t){"bench", sounds, sizeof sounds - 1},
                       (settings_t){0}, &arena, &content, &fault) ||
        !mixer_stage(mixer, NULL, content.root, &fault)) {
        fprintf(stderr, "%s\n", fault.text);
        return 1;
    }
    bare_start(&bare, content.root);
    double ours[ROUNDS], theirs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        ours[round] = mixer_second(mixer, round * TICK_RATE);
        theirs[round] = bare_second(&bare, round * TICK_RATE);
    }
    report_ratio("64 moving voices, CPU for a second", "ms", median(ours, ROUNDS), "OpenAL",
                 median(theirs, ROUNDS), AT_MOST, 1.15);
    mixer_close(mixer);
    output_close(&bare.output);
    arena_free(&arena);
    return report_status();
}
