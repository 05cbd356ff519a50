#include "audio/orchestra.h"

#include "audio/mixer.h"
#include "core/loan.h"
#include "core/memory.h"
#include "core/text.h"

#include <fluidsynth.h>
#include <stdlib.h>

#define SOUNDFONT "/usr/share/sounds/sf3/FluidR3Mono_GM.sf3"

enum { DRUM_BANK = 128, VOLUME = 7, USUAL_VOLUME = 100, PEDAL = 64, ALL_NOTES_OFF = 123 };

// clang-format off
#define FUNCTIONS(X) \
    X(fluid_set_log_function) X(fluid_audio_driver_register) \
    X(new_fluid_settings) X(delete_fluid_settings) \
    X(fluid_settings_setint) X(fluid_settings_setnum) X(fluid_is_soundfont) \
    X(new_fluid_synth) X(delete_fluid_synth) X(fluid_synth_sfload) X(fluid_synth_write_float) \
    X(fluid_synth_pin_preset) X(fluid_synth_program_select) X(fluid_synth_cc) \
    X(fluid_synth_noteon) X(fluid_synth_noteoff) X(fluid_synth_pitch_bend)
// clang-format on

typedef struct {
    FUNCTIONS(LOAN_POINTER)
} fluid_t;

typedef struct {
    int bank, volume;
    float share;
} player_t;

struct orchestra {
    fluid_t fluid;
    fluid_settings_t *settings;
    fluid_synth_t *synth;
    int font;
    int count;
    player_t items[MIDI_PART_LIMIT];
};

static fluid_settings_t *make_settings(const fluid_t *fluid, float gain) {
    for (int level = 0; level < LAST_LOG_LEVEL; level++)
        fluid->fluid_set_log_function(level, NULL, NULL);
    fluid->fluid_audio_driver_register((const char *[]){NULL});
    fluid_settings_t *settings = fluid->new_fluid_settings();
    fluid->fluid_settings_setnum(settings, "synth.sample-rate", MIXER_RATE);
    fluid->fluid_settings_setnum(settings, "synth.gain", gain);
    fluid->fluid_settings_setint(settings, "synth.dynamic-sample-loading", 1);
    fluid->fluid_settings_setint(settings, "synth.lock-memory", 0);
    fluid->fluid_settings_setint(settings, "synth.polyphony", 96);
    fluid->fluid_settings_setint(settings, "synth.chorus.active", 0);
    fluid->fluid_settings_setnum(settings, "synth.reverb.room-size", 0.75);
    fluid->fluid_settings_setnum(settings, "synth.reverb.damp", 0.4);
    fluid->fluid_settings_setnum(settings, "synth.reverb.width", 1);
    fluid->fluid_settings_setint(settings, "synth.midi-channels", MIDI_PART_LIMIT);
    fluid->fluid_settings_setint(settings, "synth.threadsafe-api", 0);
    return settings;
}

static void hand_instrument(orchestra_t *orchestra, int part, int program) {
    orchestra->fluid.fluid_synth_program_select(orchestra->synth, part, orchestra->font,
                                                orchestra->items[part].bank, program);
}

// A part that plays before it names an instrument has the first of its bank.
static void load_instruments(orchestra_t *orchestra, const midi_t *midi) {
    bool equipped[MIDI_PART_LIMIT] = {0};
    for (int i = 0; i < midi->messages.count; i++) {
        const midi_message_t *message = &midi->messages.items[i];
        int part = message->part, program = message->type == MIDI_PROGRAM ? message->first : 0;
        if (message->type != MIDI_PROGRAM && (message->type != MIDI_NOTE_ON || equipped[part]))
            continue;
        int pinned = orchestra->fluid.fluid_synth_pin_preset(orchestra->synth, orchestra->font,
                                                             orchestra->items[part].bank, program);
        if (pinned == FLUID_OK && !equipped[part]) {
            hand_instrument(orchestra, part, program);
            equipped[part] = true;
        }
    }
}

static bool load_font(orchestra_t *orchestra, fault_t *fault) {
    const fluid_t *fluid = &orchestra->fluid;
    const char *chosen = getenv("LIMBER_SOUNDFONT"), *font = chosen && *chosen ? chosen : SOUNDFONT;
    // Not resetting the channels spares loading a piano for each.
    orchestra->font = orchestra->synth && fluid->fluid_is_soundfont(font)
                          ? fluid->fluid_synth_sfload(orchestra->synth, font, 0)
                          : FLUID_FAILED;
    return orchestra->font != FLUID_FAILED ||
           fault_set(fault, _("music needs a soundfont (fluidr3mono-gm-soundfont) at %s"), font);
}

orchestra_t *orchestra_open(const midi_t *midi, float gain, fault_t *fault) {
    fluid_t fluid;
    fault_t why;
    if (!loan_take("libfluidsynth.so.3", (const char *[]){FUNCTIONS(LOAN_NAME) NULL}, &fluid,
                   &why)) {
        fault_set(fault, _("music needs FluidSynth (libfluidsynth3): %s"), why.text);
        return NULL;
    }
    orchestra_t *orchestra = memory_alloc(sizeof *orchestra);
    *orchestra = (orchestra_t){fluid, make_settings(&fluid, gain), .count = midi->part_count};
    orchestra->synth = fluid.new_fluid_synth(orchestra->settings);
    if (!load_font(orchestra, fault)) {
        orchestra_close(orchestra);
        return NULL;
    }
    for (int part = 0; part < orchestra->count; part++)
        orchestra->items[part] = (player_t){midi->drums[part] ? DRUM_BANK : 0, USUAL_VOLUME, 1};
    load_instruments(orchestra, midi);
    return orchestra;
}

void orchestra_close(orchestra_t *orchestra) {
    if (!orchestra)
        return;
    orchestra->fluid.delete_fluid_synth(orchestra->synth);
    orchestra->fluid.delete_fluid_settings(orchestra->settings);
    free(orchestra);
}

void orchestra_set_share(orchestra_t *orchestra, int part, float share) {
    player_t *player = &orchestra->items[part];
    player->share = share;
    orchestra->fluid.fluid_synth_cc(orchestra->synth, part, VOLUME,
                                    maths_round((float)player->volume * share));
}

void orchestra_tell(orchestra_t *orchestra, const midi_message_t *message) {
    const fluid_t *fluid = &orchestra->fluid;
    int part = message->part, first = message->first, second = message->second;
    if (message->type == MIDI_NOTE_ON) {
        fluid->fluid_synth_noteon(orchestra->synth, part, first, second);
    } else if (message->type == MIDI_NOTE_OFF) {
        fluid->fluid_synth_noteoff(orchestra->synth, part, first);
    } else if (message->type == MIDI_PROGRAM) {
        hand_instrument(orchestra, part, first);
    } else if (message->type == MIDI_BEND) {
        fluid->fluid_synth_pitch_bend(orchestra->synth, part, first | second << 7);
    } else if (message->type == MIDI_CONTROL && first == VOLUME) {
        orchestra->items[part].volume = second;
        orchestra_set_share(orchestra, part, orchestra->items[part].share);
    } else if (message->type == MIDI_CONTROL) {
        fluid->fluid_synth_cc(orchestra->synth, part, first, second);
    }
}

void orchestra_rest(orchestra_t *orchestra) {
    for (int part = 0; part < orchestra->count; part++) {
        orchestra->fluid.fluid_synth_cc(orchestra->synth, part, PEDAL, 0);
        orchestra->fluid.fluid_synth_cc(orchestra->synth, part, ALL_NOTES_OFF, 0);
    }
}

void orchestra_render(orchestra_t *orchestra, float *frames, int count) {
    orchestra->fluid.fluid_synth_write_float(orchestra->synth, count, frames, 0, 2, frames, 1, 2);
}
