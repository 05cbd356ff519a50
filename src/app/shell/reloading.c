#include "app/shell/screens/screens.h"
#include "core/random.h"

#include <string.h>

#define PERIOD (SECOND / 8)
#define RETRY_PERIOD SECOND

static uint64_t stamp_of(const stage_t *stage) {
    const annexes_t *annexes = &stage->script.annexes;
    uint64_t stamp = file_stamp(stage->script.level.name);
    for (int i = 0; i < annexes->list.count; i++) {
        uint64_t more = file_stamp(annexes->list.items[i].source.name);
        stamp = hash_bytes(stamp, &more, sizeof more);
    }
    return stamp;
}

void reloading_begin(reloading_t *reloading, const stage_t *stage) {
    // A level that came out of a recording has no file.
    if (file_exists(stage->script.level.name))
        *reloading = (reloading_t){stage, .stamp = stamp_of(stage)};
}

// On the job's thread. A fault may lie in a file that the old version did not use, and so is not
// watched, which is why it goes on trying after one.
static void look(void *context) {
    reloading_t *reloading = context;
    const stage_t *stage = reloading->stage;
    uint64_t stamp = stamp_of(stage);
    bool changing = stamp != reloading->stamp;
    reloading->saved = reloading->unsettled && !changing;
    reloading->unsettled = changing;
    reloading->stamp = stamp;
    if (changing || !(reloading->saved || reloading->fault.text[0]))
        return;
    stage_t *loaded = catalog_stage(stage->game, stage->script.level.name, stage->script.settings,
                                    &reloading->fault);
    if (!loaded)
        return;
    reloading->loaded = loaded;
    reloading->fault.text[0] = '\0';
    // Its annexes may be others. If the old ones have changed meanwhile, it is loaded again.
    reloading->unsettled = stamp_of(stage) != stamp;
    reloading->stamp = stamp_of(loaded);
}

static void play_afresh(shell_t *shell, reloading_t *reloading) {
    stage_t *old = reloading->own, *stage = reloading->loaded;
    reloading->stage = reloading->own = stage;
    reloading->loaded = NULL;
    order_t order = {stage->game, &stage->script,
                     .settings = shell->desc->play.stage->script.settings, .commanded = true};
    loader_forget(&shell->loader);
    loading_open_level(shell, &order);
    stage_close(old);
    shell_tell(shell, TONE_GOOD, _("Reloaded %s."), stage->script.level_name);
}

static void tell_fault(shell_t *shell, reloading_t *reloading) {
    const fault_t *fault = &reloading->fault;
    if (fault->text[0] && (reloading->saved || strcmp(fault->text, reloading->told.text) != 0))
        shell_tell(shell, TONE_WARNING, _("Not reloaded. %s"), fault->text);
    reloading->told = *fault;
}

void reloading_update(shell_t *shell) {
    reloading_t *reloading = &shell->reloading;
    // The loader may be reading the stage that a new one would replace.
    if (!reloading->stage || reloading->away || shell->loader.job.busy)
        return;
    if (job_collect(&reloading->job)) {
        bool retrying = reloading->fault.text[0] && !reloading->unsettled;
        reloading->due = shell->now + (retrying ? RETRY_PERIOD : PERIOD);
        tell_fault(shell, reloading);
        if (reloading->loaded)
            play_afresh(shell, reloading);
    } else if (!reloading->job.busy && shell->now >= reloading->due) {
        job_start(&reloading->job, look, reloading);
    }
}

void reloading_close(reloading_t *reloading) {
    job_finish(&reloading->job);
    stage_close(reloading->loaded);
    stage_close(reloading->own);
}
