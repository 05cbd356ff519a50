#include "app/shell/drawer.h"

#include "app/shell/eyes.h"
#include "core/text.h"

#include <SDL.h>

enum { FRESH = 4, TIME_LIMIT = 256, HIDDEN_DELAY_MS = 50 };

#define CURTAIN_NEAR (SECOND / 2)

struct drawer {
    SDL_Thread *thread;
    window_t window;
    headset_t *headset;
    atomic_bool stopping, failed;
    fault_t fault;
    // Each thread has a frame of its own, and swaps it with the spare, which may be marked FRESH.
    frame_t frames[3];
    int filling, drawing;
    atomic_int spare;
    atomic_int shown; // A set's serial.
    int64_t times[TIME_LIMIT];
    atomic_uint times_given, times_taken;
    curtains_t curtains;
    // The drawing thread's own.
    renderer_t *renderer;
    draw_list_t list;
    eyes_t eyes;
    bool synced, mirrored;
    int64_t due;
    int64_t begun, lap;   // When the latest frame was, and how long after the one before.
    int64_t curtain_cost; // From beginning the latest frame of a curtain to presenting it.
};

static frame_t *newest_frame(drawer_t *drawer) {
    if (atomic_load(&drawer->spare) & FRESH)
        drawer->drawing = atomic_exchange(&drawer->spare, drawer->drawing) & ~FRESH;
    return &drawer->frames[drawer->drawing];
}

static void give_time(drawer_t *drawer, int64_t time) {
    unsigned given = atomic_load(&drawer->times_given);
    if (given - atomic_load(&drawer->times_taken) == TIME_LIMIT)
        return;
    drawer->times[given % TIME_LIMIT] = time;
    atomic_store(&drawer->times_given, given + 1);
}

static int serial_of(const frame_t *frame) {
    return frame->set ? frame->set->serial : 0;
}

static void take_scenery(drawer_t *drawer, const frame_t *frame) {
    if (serial_of(frame) != atomic_load(&drawer->shown))
        renderer_borrow(drawer->renderer, frame->set ? &frame->set->stock : NULL);
}

static void fill_list(drawer_t *drawer, frame_t *frame) {
    take_scenery(drawer, frame);
    frame_draw(frame, clock_now(), &drawer->list);
    if (drawer->headset)
        eyes_prepare(&drawer->eyes, frame, clock_now());
}

static void note_shown(drawer_t *drawer) {
    give_time(drawer, clock_now());
    atomic_store(&drawer->shown, serial_of(&drawer->frames[drawer->drawing]));
}

static void draw_monitor(drawer_t *drawer, const frame_t *frame) {
    if (frame->monitor.shape_count > 0)
        renderer_draw_overlay(drawer->renderer, &frame->monitor, frame->window.width,
                              frame->window.height);
}

// A driver may queue frames. From shortly before a curtain it is kept from doing so, so that a
// frame has been presented by the time that this returns.
static void swap(drawer_t *drawer, const frame_t *frame) {
    SDL_GL_SwapWindow(drawer->window.handle);
    if (frame->curtain.from && clock_now() > frame->curtain.from - CURTAIN_NEAR)
        glFinish();
    note_shown(drawer);
}

// Whether another frame of the world would make the curtain late. If so, it waits until the curtain
// would not be early: that is half a frame before it is due, which is as long as drawing it may
// take.
static bool await_curtain(drawer_t *drawer, const frame_t *frame) {
    int64_t now = clock_now(), period = SECOND / frame->window.rate, from = frame->curtain.from;
    int64_t lap = now - drawer->begun;
    // It leans to the longer, since a late onset is worse than a world that stops a little soon.
    drawer->lap = lap > CURTAIN_NEAR / 2 ? period
                  : lap > drawer->lap    ? lap
                                         : (7 * drawer->lap + lap) / 8;
    drawer->begun = now;
    // Where drawing it takes more than a frame, it is begun that much sooner.
    from -= from && drawer->curtain_cost > period ? drawer->curtain_cost - period : 0;
    if (!from || now + drawer->lap + period / 4 <= from)
        return false;
    if (from - period / 2 > now)
        SDL_Delay((Uint32)((from - period / 2 - now) / 1000));
    return true;
}

static void draw_curtain(drawer_t *drawer, const frame_t *frame) {
    int64_t begun = clock_now();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    curtain_draw(&drawer->curtains, &frame->curtain, drawer->renderer, NULL,
                 (viewport_t){0, 0, frame->window.width, frame->window.height},
                 begun + drawer->curtain_cost);
    swap(drawer, frame);
    curtain_presented(&drawer->curtains, clock_now());
    drawer->curtain_cost = (3 * drawer->curtain_cost + clock_now() - begun) / 4;
}

// The first is drawn again, now that nothing is left to compile, to learn what one costs.
static void rehearse(drawer_t *drawer, const frame_t *frame) {
    viewport_t whole = {0, 0, frame->window.width, frame->window.height};
    curtain_rehearse(&drawer->curtains, &frame->curtain, drawer->renderer, NULL, whole);
    if (!frame->curtain.reel || drawer->curtain_cost)
        return;
    glFinish();
    int64_t begun = clock_now();
    curtain_draw(&drawer->curtains, &frame->curtain, drawer->renderer, NULL, whole, 0);
    glFinish();
    drawer->curtain_cost = clock_now() - begun + 1;
}

static void draw(drawer_t *drawer, frame_t *frame) {
    drawer->eyes.curtained = 0;
    if (!drawer->headset)
        rehearse(drawer, frame);
    if (drawer->headset) {
        fill_list(drawer, frame);
        eyes_stand_in(&drawer->eyes, frame);
        draw_monitor(drawer, frame);
    } else if (frame->set && frame->split.count > 0) {
        take_scenery(drawer, frame);
        frame_draw_split(frame, clock_now(), drawer->renderer, &drawer->list);
    } else {
        fill_list(drawer, frame);
        renderer_draw(drawer->renderer, &drawer->list, frame->window.width, frame->window.height);
    }
    swap(drawer, frame);
}

// The runtime says when a frame will be displayed, so the nearest to the curtain's time has it.
static void take_for_headset(drawer_t *drawer) {
    frame_t *frame = newest_frame(drawer);
    int64_t shown = headset_display_time(drawer->headset), lap = shown - drawer->begun;
    bool due = frame->curtain.from &&
               shown + (lap < CURTAIN_NEAR / 2 ? lap / 2 : 0) >= frame->curtain.from;
    drawer->begun = shown;
    drawer->eyes.curtained = due ? shown : 0;
    if (!due)
        fill_list(drawer, frame);
}

// The frame is taken only now, after the wait for the headset, so that it is the newest.
static void paint_eye(void *context, int side, render_eye_t eye) {
    drawer_t *drawer = context;
    if (side == 0)
        take_for_headset(drawer);
    const frame_t *frame = &drawer->frames[drawer->drawing];
    eyes_draw(&drawer->eyes, frame, eye);
    drawer->mirrored = side == 1 && !frame->window.hidden && clock_now() >= drawer->due;
    if (drawer->mirrored) {
        eyes_mirror(&drawer->eyes, frame, eye);
        draw_monitor(drawer, frame);
    }
}

// The headset sets the pace. The window never holds it up, and is left out of frames that come
// faster than twice its own rate.
static bool draw_in_headset(drawer_t *drawer, int rate) {
    if (!drawer->headset || !headset_draw(drawer->headset, paint_eye, drawer))
        return false;
    note_shown(drawer);
    int64_t now = clock_now(), promised = drawer->eyes.curtained;
    if (promised)
        curtain_presented(&drawer->curtains, promised > now ? promised : now);
    if (drawer->mirrored) {
        drawer->due = clock_now() + SECOND / rate / 2;
        SDL_GL_SwapWindow(drawer->window.handle);
    }
    return true;
}

// Drivers may promise to wait for the display and not do so. Where one does wait, this limit stays
// just out of its way, as a display's rate is known only to a whole number.
static void keep_pace(drawer_t *drawer, int rate) {
    int64_t now = clock_now();
    drawer->due += SECOND / (drawer->synced ? rate + 1 : rate);
    if (drawer->due > now)
        SDL_Delay((Uint32)((drawer->due - now) / 1000));
    else
        drawer->due = now;
}

static bool take_context(drawer_t *drawer) {
    if (SDL_GL_MakeCurrent(drawer->window.handle, drawer->window.context) != 0)
        return fault_set(&drawer->fault, _("no OpenGL: %s"), SDL_GetError());
    drawer->synced = SDL_GL_SetSwapInterval(!drawer->headset) == 0 && !drawer->headset;
    drawer->renderer = renderer_open(&drawer->fault);
    drawer->eyes = (eyes_t){drawer->renderer, &drawer->list, &drawer->curtains};
    return drawer->renderer != NULL;
}

static int run(void *context) {
    drawer_t *drawer = context;
    atomic_store(&drawer->failed, !take_context(drawer));
    while (drawer->renderer && !atomic_load(&drawer->stopping)) {
        window_t window = newest_frame(drawer)->window;
        if (window.handle && draw_in_headset(drawer, window.rate))
            continue;
        frame_t *frame = newest_frame(drawer);
        if (!frame->window.handle || frame->window.hidden) {
            SDL_Delay(frame->window.hidden ? HIDDEN_DELAY_MS : 1);
            continue;
        }
        if (!drawer->headset && await_curtain(drawer, frame))
            draw_curtain(drawer, frame);
        else
            draw(drawer, frame);
        keep_pace(drawer, frame->window.rate);
    }
    if (drawer->renderer)
        eyes_free(&drawer->eyes);
    renderer_close(drawer->renderer);
    SDL_GL_MakeCurrent(drawer->window.handle, NULL);
    return 0;
}

drawer_t *drawer_start(const window_t *window, headset_t *headset, fault_t *fault) {
    drawer_t *drawer = memory_alloc(sizeof *drawer);
    drawer->window = *window;
    drawer->headset = headset;
    drawer->drawing = 1;
    atomic_init(&drawer->spare, 2);
    drawer->thread = SDL_CreateThread(run, "drawing", drawer);
    if (drawer->thread)
        return drawer;
    fault_set(fault, "%s", SDL_GetError());
    free(drawer);
    return NULL;
}

void drawer_stop(drawer_t *drawer) {
    if (!drawer)
        return;
    atomic_store(&drawer->stopping, true);
    SDL_WaitThread(drawer->thread, NULL);
    for (int i = 0; i < COUNT_OF(drawer->frames); i++)
        frame_free(&drawer->frames[i]);
    free(drawer);
}

bool drawer_healthy(drawer_t *drawer, fault_t *fault) {
    return !atomic_load(&drawer->failed) || fault_set(fault, "%s", drawer->fault.text);
}

frame_t *drawer_frame(drawer_t *drawer) {
    return &drawer->frames[drawer->filling];
}

void drawer_submit(drawer_t *drawer) {
    drawer->filling = atomic_exchange(&drawer->spare, drawer->filling | FRESH) & ~FRESH;
}

bool drawer_shows(drawer_t *drawer, const set_t *set) {
    return set && atomic_load(&drawer->shown) == set->serial;
}

int64_t drawer_onset(const drawer_t *drawer, int64_t from) {
    return curtain_onset(&drawer->curtains, from);
}

bool drawer_has_curtain(const drawer_t *drawer) {
    bool has = false;
    for (int i = 0; i < COUNT_OF(drawer->frames); i++)
        has |= i != drawer->filling && drawer->frames[i].curtain.reel;
    return has;
}

bool drawer_take_time(drawer_t *drawer, int64_t *time) {
    unsigned taken = atomic_load(&drawer->times_taken);
    if (taken == atomic_load(&drawer->times_given))
        return false;
    *time = drawer->times[taken % TIME_LIMIT];
    atomic_store(&drawer->times_taken, taken + 1);
    return true;
}
