// Feeds the debug overlay from whatever is in sight.
#include "app/shell/state.h"

#include "core/text.h"

#define EVENT_SECONDS 3.0f

// Each kind keeps to one line, so that footsteps do not crowd out the rest.
static void log_event(debug_log_t *log, const game_t *game, const event_t *event) {
    const char *name = game_event_name(game, event->kind);
    debug_log_write(log, name, EVENT_SECONDS, _("%.2f s   %s %d,  value %.1f"),
                    (double)event->tick / TICK_RATE, name, event->subject, event->value);
}

void debugging_follow(shell_t *shell, const sight_t *sight, float seconds) {
    debug_t *debug = &shell->debug;
    const moment_t *moment = &sight->moment;
    debug_log_age(&debug->log, seconds);
    if (!shell->profile.options[OPTION_DEBUG] || !sight->set || !moment->snapshot)
        return;
    const exhibit_t *exhibit = sight->set->exhibit;
    debug_move(debug, moment->seconds, moment->snapshot->cut, exhibit_eyes(exhibit, *moment));
    for (int i = moment->event_count - sight->fresh; i < moment->event_count; i++)
        log_event(&debug->log, exhibit->stage->game, &moment->events[i]);
    if (sight->frozen)
        debug_log_write(&debug->log, "paused", 1, _("Paused at %.2f s"), moment->seconds);
}

void debugging_tell(shell_t *shell, const char *text) {
    if (text)
        debug_log_write(&shell->debug.log, text, 10, "%s", text);
}
