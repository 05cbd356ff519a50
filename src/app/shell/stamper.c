#include "app/shell/stamper.h"

#include <SDL_syswm.h>

// In milliseconds. A server whose times are further off has a clock other than ours.
enum { WAIT_LIMIT = 250 };

void stamper_enable(void) {
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

// The end of the millisecond in which X had a key or a button, or 0.
static int64_t latest_of(const SDL_SysWMmsg *message, int64_t now) {
    const XEvent *event = &message->msg.x11.event;
    if (message->subsystem != SDL_SYSWM_X11 || event->type < KeyPress ||
        event->type > ButtonRelease)
        return 0;
    Time time = event->type <= KeyRelease ? event->xkey.time : event->xbutton.time;
    uint32_t waited = (uint32_t)(now / 1000) - (uint32_t)time;
    return waited < WAIT_LIMIT ? (now / 1000 - waited + 1) * 1000 : 0;
}

// SDL gives X's own event just before the one that it makes of it.
int64_t stamper_stamp(stamper_t *stamper, const SDL_Event *event) {
    int64_t now = clock_now(), latest = stamper->latest;
    bool own = event->type == SDL_SYSWMEVENT;
    stamper->latest = own ? latest_of(event->syswm.msg, now) : 0;
    return own ? 0 : latest && latest < now ? latest : now;
}
