#include "listen.h"

#include "support/test.h"

static const char sounds[] =
    "kind: sounds\n"
    "scores:\n"
    "  - {id: slow, file: hook/scores/credits.mid}\n"
    "  - {id: quick, file: hook/scores/heights.mid}\n"
    "  - {id: lost, file: absent.mid}\n"
    "sounds:\n"
    "  - {id: hiss, loop: 1, fade: 0.02, layers: [{source: noise}]}\n"
    "  - {id: hum, loop: 0.3, layers: [{pitch: 201}]}\n"
    "  - {id: air, group: ambience, loop: 1, stereo: true, layers: [{source: noise}]}\n"
    "  - {id: buzz, group: interface, loop: 1, layers: [{pitch: 300}]}\n"
    "  - {id: tick, variations: 3, layers: [{source: noise, decay: 0.05}]}\n"
    "  - {id: drone, level: -50, layers: [{pitch: 201, attack: 0.05, hold: 3}]}\n";

mixer_t *test_mixer(mixer_output_t output) {
    fault_t fault;
    mixer_t *mixer = mixer_open(output, &fault);
    if (!mixer || !mixer_load(mixer, scratch_file("sounds.yaml", sounds), &fault))
        fail_msg("%s", fault.text);
    return mixer;
}

cue_list_t one_cue(cue_t cue) {
    return (cue_list_t){.listener.rotation = QUAT_IDENTITY, .count = 1, .cues = {cue}};
}

const tape_t *listen_to(mixer_t *mixer, const cue_list_t *cues) {
    static tape_t tape;
    if (cues)
        mixer_play(mixer, cues);
    mixer_render(mixer, (float *)tape.frames, TAPE_FRAMES);
    return &tape;
}

double level_of(const tape_t *tape, int ear, int from, int to) {
    double sum = 0;
    for (int i = from; i < to; i++)
        sum += (double)tape->frames[i][ear] * tape->frames[i][ear];
    return 10 * log10(sum / (to - from) + 1e-20);
}

double settled_level(const tape_t *tape) {
    return level_of(tape, LEFT_EAR, TAPE_FRAMES / 2, TAPE_FRAMES);
}

double left_lead(const tape_t *tape) {
    enum { MOST = 60 };
    int best = 0;
    double best_sum = 0;
    for (int lag = -MOST; lag <= MOST; lag++) {
        double sum = 0;
        for (int i = MOST; i < TAPE_FRAMES / 2; i++)
            sum += tape->frames[i][LEFT_EAR] * tape->frames[i + lag][RIGHT_EAR];
        if (sum > best_sum) {
            best = lag;
            best_sum = sum;
        }
    }
    return best * 1e6 / MIXER_RATE;
}
