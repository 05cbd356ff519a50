// Waits until a level or a recording is loaded, has been drawn once and has its sounds, so that
// none of that is play time.
#include "app/shell/screens/screens.h"

#include <stdio.h>

#define PATIENCE (SECOND / 5) // A shorter wait is not worth a word.

typedef struct {
    order_t order;
    double from;
    bool first; // The command line asked for it, so a fault is the program's.
    int64_t since;
} loading_t;

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)shell, (void)own;
    sheet->title = _("Loading");
    sheet->choose_key = NULL;
}

static void back(shell_t *shell, void *own) {
    const loading_t *loading = own;
    if (order_watches(&loading->order) || loading->first)
        stack_pop(shell);
    else
        launcher_open(shell);
}

static void give_up(shell_t *shell, loading_t *loading) {
    if (loading->first)
        shell_fail(shell, &shell->loader.fault);
    else
        shell_tell(shell, TONE_WARNING, "%s", shell->loader.fault.text);
    back(shell, loading);
}

static void open_level(shell_t *shell, const order_t *order) {
    const stage_t *stage = shell->loader.set->exhibit->stage;
    shell->calibrated &= shell->game == stage->game;
    shell->order = *order;
    shell->game = stage->game;
    shell->series = order->tried ? NULL : shelf_series(&shell->shelf, stage->game, stage->info);
    const session_desc_t *asked = &shell->desc->play;
    bool unattended = order->commanded && (asked->autopilot || asked->body || asked->tick_limit);
    if (calibration_senses(stage->game) && !shell->calibrated && !unattended)
        calibration_open(shell, order);
    else if (!order->tried && choosing_is_due(shell, order))
        choosing_open(shell, order);
    else
        play_open(shell, order);
}

static void advance(shell_t *shell, void *own) {
    loading_t *loading = own;
    const loader_t *loader = &shell->loader;
    stack_top(shell)->tucked = shell->now - loading->since < PATIENCE;
    if (loader->state == LOAD_FAILED)
        give_up(shell, loading);
    if (loader->state != LOAD_READY)
        return;
    sound_want(&shell->sound, loader->set->exhibit->stage);
    bool drawn = drawer_shows(shell->drawer, loader->set) || shell->window.hidden;
    if (!drawn || !sound_ready(&shell->sound))
        return;
    stack_pop(shell);
    if (order_watches(&loading->order))
        watch_open(shell, loading->from);
    else
        open_level(shell, &loading->order);
}

static void open_loading(shell_t *shell, const order_t *order, double from) {
    static const screen_t screen = {
        .size = sizeof(loading_t), .compose = compose, .back = back, .advance = advance};
    loading_t loading = {*order, from, .first = !shell->window.handle, .since = shell->now};
    *(loading_t *)stack_push(shell, &screen) = loading;
    stack_top(shell)->tucked = true;
    shell->menu_opacity = 0;
    loader_want(&shell->loader, &loading.order);
}

uint64_t loading_seed(const shell_t *shell, const order_t *order) {
    if (shell->proctor || order->tried)
        return order->seed;
    if (order->leg)
        return shell->party.cup.seed;
    const ladder_t *ladder = posting_ladder_for(shell, order);
    if (ladder && (!order->commanded || shell->desc->reseeds))
        return ladder->seed;
    bool fixed = order->commanded && (shell->plays == 0 || !shell->desc->reseeds);
    return fixed ? shell->desc->play.seed : shell->next_seed;
}

void loading_open_level(shell_t *shell, const order_t *order) {
    order_t own = *order;
    if (own.script && !own.commanded)
        own.settings = profile_settings(&shell->profile, own.game);
    own.seed = loading_seed(shell, &own);
    shell->reloading.away |= !own.commanded;
    stack_clear(shell);
    open_loading(shell, &own, 0);
}

void loading_open_recording(shell_t *shell, const char *path, double from) {
    order_t order = {0};
    snprintf(order.recording, sizeof order.recording, "%s", path);
    open_loading(shell, &order, from);
}
