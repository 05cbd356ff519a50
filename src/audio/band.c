#include "audio/band.h"

#include "audio/mixer.h"
#include "core/loan.h"
#include "core/memory.h"
#include "core/system.h"
#include "core/text.h"

#include <fluidsynth.h>
#include <stdlib.h>

#define SOUNDFONT "/usr/share/sounds/sf3/FluidR3Mono_GM.sf3"

// FluidSynth moves on this many frames at a time, and abc2midi counts this many ticks a crotchet.
enum { STEP_FRAMES = 64, BEAT_TICKS = 480 };

// clang-format off
#define FUNCTIONS(X) \
    X(fluid_set_log_function) X(fluid_audio_driver_register) X(fluid_is_midifile) \
    X(new_fluid_settings) X(delete_fluid_settings) \
    X(fluid_settings_setint) X(fluid_settings_setnum) X(fluid_is_soundfont) \
    X(new_fluid_synth) X(delete_fluid_synth) X(fluid_synth_sfload) X(fluid_synth_write_float) \
    X(new_fluid_player) X(delete_fluid_player) X(fluid_player_add) X(fluid_player_play) \
    X(fluid_player_get_current_tick) X(fluid_player_get_total_ticks)
// clang-format on

typedef struct {
    FUNCTIONS(LOAN_POINTER)
} fluid_t;

struct band {
    fluid_t fluid;
    arena_t arena;
    const char *path;
    fluid_settings_t *settings;
    fluid_synth_t *synth;
    fluid_player_t *player;
};

// In the build folder they are beside the program, as the link to the content is.
static const char *score_path(const char *file, arena_t *arena) {
    const char *folder = program_folder(arena);
    const char *beside = arena_format(arena, "%s/limber-scores", folder);
    return file_exists(beside) ? arena_format(arena, "%s/%s", beside, file)
                               : arena_format(arena, "%s/" LIMBER_CONTENT "/%s", folder, file);
}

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
    fluid->fluid_settings_setint(settings, "player.reset-synth", 0);
    return settings;
}

// The notes that still ring belong to the synthesiser, so they carry over the join.
static void from_the_top(band_t *band) {
    band->fluid.delete_fluid_player(band->player);
    band->player = band->fluid.new_fluid_player(band->synth);
    band->fluid.fluid_player_add(band->player, band->path);
    band->fluid.fluid_player_play(band->player);
}

static bool assemble(band_t *band, float gain, fault_t *fault) {
    const fluid_t *fluid = &band->fluid;
    band->settings = make_settings(fluid, gain);
    if (!fluid->fluid_is_midifile(band->path))
        return fault_set(fault, _("%s: there is no score here"), band->path);
    band->synth = fluid->new_fluid_synth(band->settings);
    const char *chosen = getenv("LIMBER_SOUNDFONT"), *font = chosen && *chosen ? chosen : SOUNDFONT;
    // Not resetting the channels spares loading a piano for each.
    if (!band->synth || !fluid->fluid_is_soundfont(font) ||
        fluid->fluid_synth_sfload(band->synth, font, 0) == FLUID_FAILED)
        return fault_set(fault, _("music needs a soundfont (fluidr3mono-gm-soundfont) at %s"),
                         font);
    from_the_top(band);
    return true;
}

band_t *band_open(const char *file, float gain, fault_t *fault) {
    fluid_t fluid;
    fault_t why;
    if (!loan_take("libfluidsynth.so.3", (const char *[]){FUNCTIONS(LOAN_NAME) NULL}, &fluid,
                   &why)) {
        fault_set(fault, _("music needs FluidSynth (libfluidsynth3): %s"), why.text);
        return NULL;
    }
    band_t *band = memory_alloc(sizeof *band);
    band->fluid = fluid;
    band->path = score_path(file, &band->arena);
    if (assemble(band, gain, fault))
        return band;
    band_close(band);
    return NULL;
}

void band_close(band_t *band) {
    if (!band)
        return;
    band->fluid.delete_fluid_player(band->player);
    band->fluid.delete_fluid_synth(band->synth);
    band->fluid.delete_fluid_settings(band->settings);
    arena_free(&band->arena);
    free(band);
}

// abc2midi ends a file a little after its last beat, so FluidSynth's own looping would stumble.
static bool at_the_end(const band_t *band) {
    int end = band->fluid.fluid_player_get_total_ticks(band->player) / BEAT_TICKS * BEAT_TICKS;
    return end > 0 && band->fluid.fluid_player_get_current_tick(band->player) >= end;
}

void band_render(band_t *band, float *frames, int count) {
    for (int done = 0; done < count; done += STEP_FRAMES) {
        float *step = frames + 2 * done;
        int size = clampi(count - done, 0, STEP_FRAMES);
        band->fluid.fluid_synth_write_float(band->synth, size, step, 0, 2, step, 1, 2);
        if (at_the_end(band))
            from_the_top(band);
    }
}
