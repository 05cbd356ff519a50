#include "app/shell/proctor.h"
#include "app/shell/screens/screens.h"
#include "app/shell/stamper.h"
#include "input/keyboard.h"
#include "input/mouse.h"

enum { BATCH_LIMIT = 128, NUDGE = 3 }; // A mouse that moves less was only jogged.

typedef struct {
    SDL_Event event;
    int64_t time;
} stamped_t;

// Stamps all that are waiting before any is handled, so that handling one delays no other's stamp.
static int gather(stamped_t *batch, int64_t until) {
    int64_t wait = until - clock_now();
    int count = 0;
    stamper_t stamper = {0};
    bool came = SDL_WaitEventTimeout(&batch[0].event, wait > 0 ? (int)((wait + 999) / 1000) : 0);
    // The drawing thread shares the connection to X, and what it reads from that wakes nobody.
    came = came || SDL_PollEvent(&batch[0].event);
    while (came) {
        batch[count].time = stamper_stamp(&stamper, &batch[count].event);
        count += batch[count].time != 0;
        came = count < BATCH_LIMIT && SDL_PollEvent(&batch[count].event);
    }
    return count;
}

void events_interrupt(shell_t *shell, const char *why) {
    layer_t *top = stack_top(shell);
    if (top->screen->interrupt)
        top->screen->interrupt(shell, top->own, why);
}

static void follow_window(shell_t *shell, int event) {
    window_follow(&shell->window, event);
    stack_top(shell)->stale = true;
    if (event == SDL_WINDOWEVENT_FOCUS_LOST)
        shell->toucher = (toucher_t){0}; // A finger's lifting may go elsewhere.
    if (event == SDL_WINDOWEVENT_FOCUS_GAINED)
        telling_ask(&shell->telling);
    if (!shell->window.mirror &&
        (event == SDL_WINDOWEVENT_FOCUS_LOST || event == SDL_WINDOWEVENT_MINIMIZED))
        events_interrupt(shell, _("The window lost the focus."));
}

static bool asks_for_full_screen(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN || event->key.repeat)
        return false;
    SDL_Keysym key = event->key.keysym;
    return key.scancode == SDL_SCANCODE_F11 ||
           (key.scancode == SDL_SCANCODE_RETURN && key.mod & KMOD_ALT);
}

static bool asks_for_overlay(shell_t *shell, const SDL_Event *event) {
    reading_t f3 = {READING_PRESS, {SAMPLE_KEYBOARD, SDL_SCANCODE_F3}};
    return event->type == SDL_KEYDOWN && event->key.keysym.scancode == SDL_SCANCODE_F3 &&
           !stack_top(shell)->screen->takes_f3 && !gunning_claims(shell, &f3);
}

static void set_scheme(shell_t *shell, scheme_t scheme) {
    stack_top(shell)->stale |= scheme != shell->scheme;
    shell->scheme = scheme;
}

static void set_touching(shell_t *shell, bool touching) {
    stack_top(shell)->stale |= touching != shell->touching;
    shell->touching = touching;
}

void events_read(shell_t *shell, const reading_t *reading) {
    bool moved = reading->kind == READING_MOTION && hypotf(reading->right, reading->down) >= NUDGE;
    // A treadmill's stick must not put a headset's controllers down.
    bool walks = shell->scheme == SCHEME_HEADSET && channel_is_stick(reading->channel);
    if ((reading->kind == READING_PRESS && !walks) || (moved && !shell->wearer.headset))
        set_scheme(shell, channel_scheme(reading->channel));
    if (reading->kind == READING_PRESS) {
        set_touching(shell, reading->channel.device == SAMPLE_TOUCH);
        shell->party.latest = reading->sender;
    }
    layer_t *top = stack_top(shell);
    reading_t for_menu = gunning_read(shell, reading);
    bool kept = (!gunning_claims(shell, reading) && telling_sense(shell, reading)) ||
                classroom_read(shell, reading) ||
                (top->screen->sense && top->screen->sense(shell, top->own, reading)) ||
                (shell->depth > 0 && !sheet_entry(&stack_top(shell)->menu.sheet) &&
                 party_join(shell, reading));
    stack_settle(shell);
    // A release always goes on, or a key could be left repeating.
    if (!shell->leaving && (!kept || reading->kind == READING_RELEASE))
        stack_work_menu(shell, navigator_read(&shell->navigator, &for_menu, shell->scale));
}

static void read_all(shell_t *shell, reading_t *readings, int count) {
    for (int i = 0; i < count && !shell->leaving; i++) {
        readings[i].time = shell->now;
        events_read(shell, &readings[i]);
    }
}

void events_await(shell_t *shell) {
    reading_t readings[READING_LIMIT];
    read_all(shell, readings, toucher_wait(&shell->toucher, shell->now, readings));
    if (!shell->leaving)
        stack_work_menu(shell, navigator_repeat(&shell->navigator, shell->now));
}

static void handle_device(shell_t *shell, const SDL_Event *event) {
    reading_t readings[READING_LIMIT];
    int count = keyboard_read(event, readings);
    count += mouse_read(event, readings + count);
    count += gamepads_read(&shell->gamepads, event, readings + count);
    float width = (float)shell->window.pointer_width;
    float height = width * (float)shell->window.height / (float)shell->window.width;
    count += toucher_read(&shell->toucher, event, width, height, shell->now, readings + count);
    read_all(shell, readings, count);
}

static void take_file(shell_t *shell, const char *path) {
    const char *dot = strrchr(path, '.');
    if (shell->haunting.set || !shell->profile.library || (dot && word_equal(dot, ".limb")))
        ghosts_race(shell, path);
    else
        enrolling_open_file(shell, path);
}

static void handle(shell_t *shell, const SDL_Event *event) {
    // SDL turns SIGINT and SIGTERM into this too.
    if (event->type == SDL_QUIT) {
        shell->leaving = true;
    } else if (event->type == SDL_WINDOWEVENT) {
        follow_window(shell, event->window.event);
    } else if (event->type == SDL_DROPFILE) {
        if (!shell->proctor && !shell->editor)
            take_file(shell, event->drop.file);
        SDL_free(event->drop.file);
    } else if (asks_for_full_screen(event)) {
        shell_set_option(shell, OPTION_FULL_SCREEN, !shell->profile.options[OPTION_FULL_SCREEN]);
    } else if (asks_for_overlay(shell, event)) {
        if (!event->key.repeat && !shell->proctor)
            shell_set_option(shell, OPTION_DEBUG, !shell->profile.options[OPTION_DEBUG]);
    } else if (operating_is_asked_for(shell, event)) {
        operating_open(shell);
    } else if (gamepads_follow(&shell->gamepads, event)) {
        shell->navigator = (navigator_t){0};
        set_scheme(shell, SCHEME_KEYS);
        if (shell->party.playing < 2)
            events_interrupt(shell, _("The gamepad was disconnected."));
    } else {
        handle_device(shell, event);
    }
    // At once, or the next gamepad could be taken for one that has left the same place.
    if (event->type == SDL_CONTROLLERDEVICEADDED || event->type == SDL_CONTROLLERDEVICEREMOVED)
        party_follow(shell);
    sensing_follow(shell, event);
    stack_settle(shell);
}

void events_handle(shell_t *shell) {
    stamped_t batch[BATCH_LIMIT];
    do {
        int count = gather(batch, shell->due);
        for (int i = 0; i < count && !shell->leaving; i++) {
            // The ticks before the event run first, so it lands in the tick of its stamp.
            shell->now = batch[i].time > shell->now ? batch[i].time : shell->now;
            stack_advance(shell);
            if (!shell->leaving)
                handle(shell, &batch[i].event);
        }
    } while (!shell->leaving && clock_now() < shell->due);
}
