#include "app/shell/loader.h"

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
    exhibit_close(old->exhibit);
    stage_close(old->own_stage);
    free(old);
}

static bool set_shows(const set_t *set, const game_t *game, const script_t *script) {
    const stage_t *stage = set ? set->exhibit->stage : NULL;
    return stage && stage->game == game && stage->fingerprint == script_fingerprint(game, script) &&
           strcmp(stage->script.level_name, script->level_name) == 0;
}

// Takes `own_stage`. NULL on a fault, or with no stage.
static set_t *build(loader_t *loader, const stage_t *stage, stage_t *own_stage) {
    exhibit_t *exhibit = stage ? exhibit_open(stage, &loader->work.fault) : NULL;
    if (!exhibit) {
        stage_close(own_stage);
        return NULL;
    }
    set_t *set = memory_alloc(sizeof *set);
    *set = (set_t){exhibit, own_stage, ++loader->serial};
    return set;
}

static set_t *load_recording(loader_t *loader) {
    fault_t *fault = &loader->work.fault;
    recording_t *recording = recording_open(loader->work.order.recording, fault);
    loader->work.recording = recording;
    if (!recording)
        return NULL;
    const game_t *game = game_find(recording->header.game);
    if (set_shows(loader->set, game, &recording->header.script))
        return loader->set;
    stage_t *stage = recording_stage(recording, fault);
    return build(loader, stage, stage);
}

// On the job's thread, during which the latest set stays as it is.
static void load(void *context) {
    loader_t *loader = context;
    const order_t *order = &loader->work.order;
    if (order->script) {
        stage_t *stage = stage_open(order->game, order->script, &loader->work.fault);
        loader->work.set = build(loader, stage, stage);
    } else {
        loader->work.set =
            order->stage ? build(loader, order->stage, NULL) : load_recording(loader);
    }
}

static bool same_order(const order_t *a, const order_t *b) {
    return a->script == b->script && a->stage == b->stage && !strcmp(a->recording, b->recording);
}

static void deliver(loader_t *loader, bool wanted) {
    set_t *set = NULL;
    set_hold(&set, loader->work.set);
    if (wanted) {
        loader->state = set ? LOAD_READY : LOAD_FAILED;
        loader->fault = loader->work.fault;
    }
    if (wanted && set) {
        set_hold(&loader->set, set);
        loader->recording = loader->work.recording;
    } else if (loader->work.recording) {
        recording_close(loader->work.recording);
    }
    set_hold(&set, NULL);
    memset(&loader->work, 0, sizeof loader->work);
}

static void drop_recording(loader_t *loader) {
    if (loader->recording)
        recording_close(loader->recording);
    loader->recording = NULL;
}

void loader_want(loader_t *loader, const order_t *order) {
    const stage_t *stage = order->stage;
    bool shown = order->script ? set_shows(loader->set, order->game, order->script)
                               : stage && set_shows(loader->set, stage->game, &stage->script);
    drop_recording(loader);
    loader->wanted = *order;
    loader->state = shown ? LOAD_READY : LOAD_WAITING;
    loader_update(loader);
}

void loader_update(loader_t *loader) {
    if (job_collect(&loader->job))
        deliver(loader, same_order(&loader->work.order, &loader->wanted));
    if (loader->state != LOAD_WAITING || loader->job.busy)
        return;
    loader->work.order = loader->wanted;
    job_start(&loader->job, load, loader);
}

void loader_close(loader_t *loader) {
    job_finish(&loader->job);
    deliver(loader, false);
    drop_recording(loader);
    set_hold(&loader->set, NULL);
}
