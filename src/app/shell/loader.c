#include "app/shell/loader.h"

#include "app/catalog.h"
#include "core/memory.h"
#include "games/games.h"

#include <stdlib.h>
#include <string.h>

void set_hold(set_t **place, set_t *set) {
    set_t *old = *place;
    *place = set;
    if (set)
        set->holders++;
    if (!old || --old->holders > 0)
        return;
    stock_free(&old->stock);
    exhibit_close(old->exhibit);
    stage_close(old->own_stage);
    free(old);
}

static void set_move(set_t **to, set_t **from) {
    set_hold(to, NULL);
    *to = *from;
    *from = NULL;
}

static bool set_shows(const set_t *set, const game_t *game, const script_t *script) {
    const stage_t *stage = set ? set->exhibit->stage : NULL;
    return stage && stage->game == game && stage->fingerprint == script_fingerprint(game, script) &&
           strcmp(stage->script.level_name, script->level_name) == 0 &&
           stage_is_for(stage, script->seed);
}

// Takes `own_stage`. NULL on a fault, or with no stage.
static set_t *build(loader_t *loader, const stage_t *stage, stage_t *own_stage) {
    exhibit_t *exhibit = stage ? exhibit_open(stage, &loader->work.fault) : NULL;
    if (!exhibit) {
        stage_close(own_stage);
        return NULL;
    }
    set_t *set = memory_alloc(sizeof *set);
    *set = (set_t){exhibit, own_stage, ++loader->serial, .stock = stock_make(&exhibit->scenery)};
    return set;
}

script_t order_script(const order_t *order) {
    script_t script = order->stage ? order->stage->script : *order->script;
    script.settings = order->stage ? script.settings : order->settings;
    script.seed = order->seed;
    return script;
}

// Takes `own_stage`, as `build` does.
static set_t *build_for_seed(loader_t *loader, const stage_t *stage, stage_t *own_stage) {
    uint64_t seed = loader->work.order.seed;
    if (!stage || stage_is_for(stage, seed))
        return build(loader, stage, own_stage);
    stage_t *reseeded = stage_reseed(stage, seed, &loader->work.fault);
    stage_close(own_stage);
    return build(loader, reseeded, reseeded);
}

static set_t *load_recording(loader_t *loader) {
    fault_t *fault = &loader->work.fault;
    recording_t *recording = recording_open(loader->work.order.recording, fault);
    loader->work.recording = recording;
    if (!recording)
        return NULL;
    const game_t *game = game_find(recording->header.game);
    if (set_shows(loader->work.latest, game, &recording->header.script))
        return loader->work.latest;
    stage_t *stage = recording_stage(recording, fault);
    return build(loader, stage, stage);
}

// The order's settings are for its own game, and the file may be of any.
static settings_t settings_to_race(const order_t *order) {
    recording_t *recording = order->game ? recording_open(order->recording, &(fault_t){0}) : NULL;
    bool fits = recording && game_find(recording->header.game) == order->game;
    if (recording)
        recording_close(recording);
    return fits ? order->settings : (settings_t){0};
}

static set_t *load_race(loader_t *loader) {
    const order_t *order = &loader->work.order;
    stage_t *stage =
        catalog_stage_to_race(order->recording, settings_to_race(order), &loader->work.fault);
    if (!stage || stage->info->seeded ||
        !set_shows(loader->work.latest, stage->game, &stage->script))
        return build_for_seed(loader, stage, stage);
    stage_close(stage);
    return loader->work.latest;
}

static set_t *load_script(loader_t *loader) {
    script_t script = order_script(&loader->work.order);
    stage_t *stage = stage_open(loader->work.order.game, &script, &loader->work.fault);
    return build(loader, stage, stage);
}

// On the job's thread.
static void load(void *context) {
    loader_t *loader = context;
    const order_t *order = &loader->work.order;
    if (loader->work.unhurried)
        thread_give_way();
    loader->work.set = order->script  ? load_script(loader)
                       : order->stage ? build_for_seed(loader, order->stage, NULL)
                       : order->race  ? load_race(loader)
                                      : load_recording(loader);
}

static bool same_order(const order_t *a, const order_t *b) {
    return a->script == b->script && a->settings.items == b->settings.items &&
           a->stage == b->stage && a->race == b->race && a->seed == b->seed &&
           !strcmp(a->recording, b->recording);
}

static void deliver(loader_t *loader, bool wanted) {
    set_t *set = NULL;
    set_hold(&set, loader->work.set);
    if (wanted) {
        loader->state = set ? LOAD_READY : LOAD_FAILED;
        loader->fault = loader->work.fault;
    }
    if (wanted && set) {
        set_move(&loader->set, &set);
        loader->recording = loader->work.recording;
    } else if (loader->work.recording) {
        recording_close(loader->work.recording);
    }
    if (!wanted && loader->work.unhurried)
        set_move(&loader->ahead, &set);
    set_hold(&set, NULL);
    set_hold(&loader->work.latest, NULL);
    memset(&loader->work, 0, sizeof loader->work);
}

static void drop_recording(loader_t *loader) {
    if (loader->recording)
        recording_close(loader->recording);
    loader->recording = NULL;
}

static bool set_serves(const set_t *set, const order_t *order) {
    if (!set || set->outdated || !(order->stage || order->script))
        return false;
    script_t script = order_script(order);
    return set_shows(set, order->stage ? order->stage->game : order->game, &script);
}

void loader_want(loader_t *loader, const order_t *order) {
    if (set_serves(loader->ahead, order))
        set_move(&loader->set, &loader->ahead);
    drop_recording(loader);
    loader->wanted = *order;
    loader->foreseeing = false;
    loader->state = set_serves(loader->set, order) ? LOAD_READY : LOAD_WAITING;
    loader_update(loader);
}

void loader_foresee(loader_t *loader, const order_t *order) {
    loader->foreseen = *order;
    loader->foreseeing = !set_serves(loader->ahead, order);
}

void loader_forget(loader_t *loader) {
    if (loader->set)
        loader->set->outdated = true;
    set_hold(&loader->ahead, NULL);
}

void loader_update(loader_t *loader) {
    bool waiting = loader->state == LOAD_WAITING;
    if (job_collect(&loader->job))
        deliver(loader, waiting && same_order(&loader->work.order, &loader->wanted));
    waiting = loader->state == LOAD_WAITING;
    if (loader->job.busy || !(waiting || loader->foreseeing))
        return;
    loader->work.order = waiting ? loader->wanted : loader->foreseen;
    loader->work.unhurried = !waiting;
    loader->foreseeing = loader->foreseeing && waiting;
    set_hold(&loader->work.latest, loader->set);
    job_start(&loader->job, load, loader);
}

void loader_cancel(loader_t *loader) {
    job_finish(&loader->job);
    deliver(loader, false);
    drop_recording(loader);
    loader->wanted = (order_t){0};
    loader->state = LOAD_READY;
    loader->foreseeing = false;
}

void loader_close(loader_t *loader) {
    loader_cancel(loader);
    set_hold(&loader->set, NULL);
    set_hold(&loader->ahead, NULL);
}
