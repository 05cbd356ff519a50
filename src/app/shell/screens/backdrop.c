// The world behind a list is that of whatever has the focus, which is thus loaded before it is
// chosen.
#include "app/shell/screens/screens.h"

#define DWELL (SECOND / 2) // On an item, before its level is loaded.

void backdrop_show(shell_t *shell, const shelved_t *level) {
    if (!level)
        return;
    order_t order = shelf_order(level);
    const order_t *wanted = &shell->loader.wanted;
    order.settings = profile_settings(&shell->profile, level->game);
    if (order.script != wanted->script || order.settings.items != wanted->settings.items)
        loader_want(&shell->loader, &order);
}

bool backdrop_follow(shell_t *shell, backdrop_t *backdrop, int item) {
    // Or the backdrop would stay black with no word of why.
    bool failed = shell->loader.state == LOAD_FAILED && shell->loader.wanted.script;
    if (failed && !backdrop->told)
        shell_tell(shell, TONE_WARNING, "%s", shell->loader.fault.text);
    backdrop->told = failed;
    if (item != backdrop->item)
        backdrop->due = item < 0 ? 0 : shell->now + DWELL;
    backdrop->item = item;
    if (!backdrop->due || shell->now < backdrop->due)
        return false;
    backdrop->due = 0;
    return true;
}
