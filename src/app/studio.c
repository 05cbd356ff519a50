#include "app/studio.h"

#include "app/encoder.h"
#include "app/litter.h"
#include "app/progress.h"
#include "app/soundtrack.h"
#include "app/split.h"
#include "audio/wav.h"
#include "core/text.h"
#include "games/views.h"
#include "input/bindings.h"
#include "render/stereo.h"

#include <stdio.h>

enum { VIDEO_RATE = 30, BLOCK_FRAMES = MIXER_RATE / TICK_RATE };

// Long enough for the last sound to ring out.
#define TAIL_SECONDS 2.0

static moment_t moment_at(studio_t *studio, double seconds) {
    const game_t *game = studio->stage->game;
    assert(stage_is_for(studio->stage, studio->recording->header.seed));
    if (!studio->snapshot.poses) {
        studio->snapshot = snapshot_make(studio->stage->shape, &studio->arena);
        bindings_default_names(game, &studio->controls);
    }
    return recorded_moment(studio->recording, seconds, &studio->snapshot, &studio->controls);
}

static double seconds_left(const studio_t *studio, double from) {
    return (double)studio->recording->end.ticks / TICK_RATE + TAIL_SECONDS - from;
}

static bool open_picture(studio_t *studio, fault_t *fault) {
    if (studio->list)
        return true;
    studio->canvas = canvas_open(studio->width, studio->height, fault);
    studio->renderer = studio->canvas ? renderer_open(fault) : NULL;
    studio->exhibit = studio->renderer ? exhibit_open(studio->stage, fault) : NULL;
    if (!studio->exhibit)
        return false;
    renderer_load(studio->renderer, &studio->exhibit->scenery);
    studio->list = ARENA_NEW(&studio->arena, draw_list_t, 1);
    studio->over_panes = ARENA_NEW(&studio->arena, overlay_t, 1);
    return true;
}

static void fill(void *context, const moment_t *moment, draw_list_t *list) {
    const exhibit_t *exhibit = context;
    exhibit->view->draw(exhibit->built, moment, list);
}

static void draw(studio_t *studio, double seconds) {
    moment_t moment = moment_at(studio, seconds);
    moment.headset = studio->stereo;
    split_t split = split_among(&moment, studio->width, studio->height);
    if (split.count > 0) {
        overlay_begin(studio->over_panes, studio->width, studio->height);
        recorded_stressor_draw(studio->recording, seconds, studio->over_panes);
        split_draw(&split, studio->exhibit, &moment, (filler_t){fill, studio->exhibit},
                   studio->renderer, studio->list, studio->over_panes, studio->width,
                   studio->height);
        return;
    }
    moment.players = 1;
    draw_begin(studio->list, studio->stereo ? HEADSET_HUD_WIDTH : studio->width,
               studio->stereo ? HEADSET_HUD_HEIGHT : studio->height);
    fill(studio->exhibit, &moment, studio->list);
    recorded_stressor_draw(studio->recording, seconds, &studio->list->overlay);
    (studio->stereo ? stereo_draw : renderer_draw)(studio->renderer, studio->list, studio->width,
                                                   studio->height);
}

bool studio_shot(studio_t *studio, double seconds, const char *path, fault_t *fault) {
    if (!open_picture(studio, fault))
        return false;
    draw(studio, seconds);
    return canvas_save_png(studio->canvas, path, fault);
}

static bool mix(studio_t *studio, double from, mixer_t *mixer, wav_t *wav, fault_t *fault) {
    const view_t *view = view_of(studio->stage->game);
    progress_t progress = {0};
    bool written = true;
    int blocks = (int)(seconds_left(studio, from) * TICK_RATE);
    for (int i = 0; written && i < blocks; i++) {
        // A little late, so that rounding cannot put an event in two blocks or in none.
        double seconds = from + (i + 0.01) / TICK_RATE;
        moment_t moment = moment_at(studio, seconds);
        cue_list_t cues = {0};
        float frames[2 * BLOCK_FRAMES];
        split_hear(view, studio->stage->world, &moment,
                   moment_fresh(&moment, from + (i - 0.99) / TICK_RATE), &cues,
                   (pulse_t[PLAYER_LIMIT][2]){0});
        mixer_play(mixer, &cues);
        mixer_render(mixer, frames, BLOCK_FRAMES);
        written = wav_write(wav, frames, BLOCK_FRAMES, fault);
        progress_show(&progress, _("Mixing sound: %d%%"), (int)(100.0 * i / blocks));
    }
    progress_end(&progress);
    return written;
}

static bool write_wav(studio_t *studio, double from, const char *path, fault_t *fault) {
    const stage_t *stage = studio->stage;
    mixer_t *mixer = mixer_open(MIXER_TO_MEMORY, fault);
    wav_t *wav =
        mixer && soundtrack_load(mixer, stage->game, stage, fault) ? wav_open(path, fault) : NULL;
    bool written = wav && mix(studio, from, mixer, wav, fault);
    if (wav)
        written &= wav_close(wav, written ? fault : &(fault_t){0});
    fault_t lack;
    if (!mixer_check(mixer, &lack))
        fprintf(stderr, _("Some sound is missing: %s\n"), lack.text);
    mixer_close(mixer);
    return written;
}

static bool begin_file(studio_t *studio, draft_t *draft, const char *path, fault_t *fault) {
    if (!draft_begin(draft, path, &studio->arena, fault))
        return false;
    if (draft->target)
        litter_note(draft->path);
    return true;
}

static bool end_file(const draft_t *draft, bool written, fault_t *fault) {
    written = draft_end(draft, written, fault);
    litter_forget();
    return written;
}

bool studio_wav(studio_t *studio, double from, const char *path, fault_t *fault) {
    draft_t draft;
    return begin_file(studio, &draft, path, fault) &&
           end_file(&draft, write_wav(studio, from, draft.path, fault), fault);
}

static bool film(studio_t *studio, double from, const encoder_desc_t *desc, fault_t *fault) {
    encoder_t encoder;
    if (!encoder_open(&encoder, desc, fault))
        return false;
    progress_t progress = {0};
    bool taken = true;
    int frames = (int)(seconds_left(studio, from) * VIDEO_RATE);
    for (int i = 0; taken && i < frames; i++) {
        draw(studio, from + (double)i / VIDEO_RATE);
        taken = encoder_add(&encoder, canvas_pixels(studio->canvas));
        progress_show(&progress, _("Making video: %d%%"), (int)(100.0 * i / frames));
    }
    progress_end(&progress);
    return encoder_close(&encoder, fault);
}

bool studio_video(studio_t *studio, double from, const char *path, fault_t *fault) {
    draft_t draft;
    if (!open_picture(studio, fault) || !begin_file(studio, &draft, path, fault))
        return false;
    const char *sound = arena_format(&studio->arena, "%s.wav", draft.path);
    litter_note(sound);
    encoder_desc_t desc = {draft.path, sound, studio->width, studio->height, VIDEO_RATE};
    bool made = write_wav(studio, from, sound, fault) && film(studio, from, &desc, fault);
    remove(sound);
    return end_file(&draft, made, fault);
}

void studio_close(studio_t *studio) {
    if (studio->renderer)
        renderer_close(studio->renderer);
    if (studio->canvas)
        canvas_close(studio->canvas);
    exhibit_close(studio->exhibit);
    arena_free(&studio->arena);
}
