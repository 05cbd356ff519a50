// Watches a recording. Its bar is both the help for the keys and the buttons for a mouse.
#include "app/shell/flier.h"
#include "app/shell/screens/screens.h"
#include "input/controllers.h"

#define SEEK_SECONDS 5.0
#define RUN_ON 1.5 // Seconds after a finish, for its last sounds and sparks.
#define IDLE (4 * SECOND)

enum {
    LEAVE,
    EARLIER,
    PAUSE,
    LATER,
    SLOWER,
    FASTER,
    CAMERA,
    START,
    END,
    SEEK,
    ACTION_COUNT = SEEK
};
enum { SPEED_LIMIT = 2 }; // In doublings, either way.

// The arrows may be needed to fly the camera, so what they do has a second key.
static const struct {
    int key, spare_key, button;
} keys[ACTION_COUNT] = {
    [LEAVE] = {SDL_SCANCODE_ESCAPE, 0, SDL_CONTROLLER_BUTTON_B},
    [EARLIER] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_J, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    [PAUSE] = {SDL_SCANCODE_SPACE, SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A},
    [LATER] = {SDL_SCANCODE_RIGHT, SDL_SCANCODE_L, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    [SLOWER] = {SDL_SCANCODE_DOWN, SDL_SCANCODE_K, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    [FASTER] = {SDL_SCANCODE_UP, SDL_SCANCODE_I, SDL_CONTROLLER_BUTTON_DPAD_UP},
    [CAMERA] = {SDL_SCANCODE_C, SDL_SCANCODE_TAB, SDL_CONTROLLER_BUTTON_Y},
    [START] = {SDL_SCANCODE_HOME, 0, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    [END] = {SDL_SCANCODE_END, 0, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
};

typedef struct {
    set_t *set;
    recording_t *recording;
    double seconds, heard;
    int speed; // In doublings.
    bool paused, flying, turning;
    flier_t flier;
    pose_t onlooker;
    int64_t time, touched; // When it was last advanced, and last worked.
    navigator_t repeater;  // For a seeking key that is held.
    snapshot_t earlier, later;
    arena_t arena;
} watch_t;

static const game_t *game_of(const watch_t *watch) {
    return watch->set->exhibit->stage->game;
}

static double length_of(const watch_t *watch) {
    return (double)watch->recording->end.ticks / TICK_RATE;
}

static bool flies_by(const watch_t *watch, channel_t channel) {
    return watch->flying && flier_uses(&watch->flier, channel);
}

static void add_button(shell_t *shell, watch_t *watch, sheet_t *sheet, int action,
                       const char *name) {
    channel_t channel = {SAMPLE_KEYBOARD, keys[action].key};
    if (flies_by(watch, channel) && keys[action].spare_key)
        channel.code = keys[action].spare_key;
    if (shell->scheme != SCHEME_KEYS)
        channel = (channel_t){SAMPLE_GAMEPAD, keys[action].button};
    const char *key = arena_format(&sheet->arena, "%s", channel_name(channel).text);
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, name, key, .action = action, .across = START});
}

static const char *status(const shell_t *shell, const watch_t *watch, sheet_t *sheet) {
    static const char *const speeds[] = {N_("Quarter speed"), N_("Half speed"), "",
                                         N_("Double speed"), N_("Four times the speed")};
    const char *speed = _(speeds[watch->speed + SPEED_LIMIT]);
    if (!watch->flying)
        return watch->speed ? speed : NULL;
    const char *help = shell->scheme != SCHEME_KEYS
                           ? _("Fly as you would move and look.")
                           : _("Fly as you would move and look, or drag to turn.");
    return watch->speed ? arena_format(&sheet->arena, "%s  ·  %s", speed, help) : help;
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    watch_t *watch = own;
    uint32_t ticks = watch->recording->end.ticks;
    uint32_t tick = (uint32_t)fmin(watch->seconds * TICK_RATE + 0.5, ticks);
    sheet->bar = true;
    sheet->title = watch->paused ? _("Replay paused") : _("Replay");
    sheet->subtitle = status(shell, watch, sheet);
    sheet_add(sheet,
              (widget_t){WIDGET_TIMELINE, words_for_time(sheet, tick), words_for_time(sheet, ticks),
                         .action = SEEK, .amount = (int)tick, .most = (int)ticks});
    add_button(shell, watch, sheet, LEAVE, _("Leave"));
    add_button(shell, watch, sheet, EARLIER, _("Back 5 s"));
    add_button(shell, watch, sheet, PAUSE, watch->paused ? _("Play") : _("Pause"));
    add_button(shell, watch, sheet, LATER, _("On 5 s"));
    add_button(shell, watch, sheet, SLOWER, _("Slower"));
    add_button(shell, watch, sheet, FASTER, _("Faster"));
    add_button(shell, watch, sheet, CAMERA, watch->flying ? _("Own eyes") : _("Free camera"));
}

static void seek(shell_t *shell, watch_t *watch, double seconds) {
    watch->seconds = watch->heard = fmin(fmax(seconds, 0), length_of(watch));
    sound_hush(&shell->sound);
}

static pose_t eyes_of(watch_t *watch) {
    return exhibit_eyes(watch->set->exhibit,
                        recorded_moment(watch->recording, watch->seconds, &watch->later, NULL));
}

static void switch_camera(shell_t *shell, watch_t *watch) {
    watch->flying = !watch->flying;
    watch->turning = false;
    watch->flier =
        flier_make(profile_sampler(&shell->profile, game_of(watch)), eyes_of(watch), shell->now);
    watch->onlooker = flier_pose(&watch->flier);
}

static void perform(shell_t *shell, watch_t *watch, int action) {
    if (action == LEAVE) {
        stack_pop(shell);
    } else if (action == PAUSE) {
        if (watch->paused && watch->seconds >= length_of(watch))
            seek(shell, watch, 0);
        watch->paused = !watch->paused;
    } else if (action == EARLIER || action == LATER) {
        double from = fmin(watch->seconds, length_of(watch));
        seek(shell, watch, from + (action == LATER ? SEEK_SECONDS : -SEEK_SECONDS));
    } else if (action == SLOWER || action == FASTER) {
        watch->speed =
            clampi(watch->speed + (action == FASTER ? 1 : -1), -SPEED_LIMIT, SPEED_LIMIT);
    } else if (action == CAMERA) {
        switch_camera(shell, watch);
    } else {
        seek(shell, watch, action == END ? length_of(watch) : 0);
    }
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    if (widget->action == SEEK)
        seek(shell, own, (double)widget->amount / TICK_RATE);
    else
        perform(shell, own, widget->action);
}

static int action_of(channel_t channel) {
    for (int i = 0; i < ACTION_COUNT; i++) {
        bool is_key = channel.code == keys[i].key || channel.code == keys[i].spare_key;
        if (channel.device == SAMPLE_GAMEPAD ? channel.code == keys[i].button : is_key)
            return i;
    }
    return channel_reserved(channel) ? PAUSE : -1;
}

// A drag that starts off the bar turns the free camera.
static bool sense_mouse(shell_t *shell, watch_t *watch, const reading_t *reading) {
    float x = reading->x * shell->scale, y = reading->y * shell->scale;
    if (reading->kind == READING_PRESS)
        watch->turning = watch->flying && !menu_covers(&stack_top(shell)->menu, x, y);
    else if (reading->kind == READING_RELEASE)
        watch->turning = false;
    else if (watch->turning)
        sampler_feed(&watch->flier.sampler, reading);
    return watch->turning;
}

static bool sense(shell_t *shell, void *own, const reading_t *reading) {
    watch_t *watch = own;
    bool touch = reading->channel.device == SAMPLE_TOUCH;
    if (!touch && flies_by(watch, reading->channel)) {
        sampler_feed(&watch->flier.sampler, reading);
        return true;
    }
    if (reading->kind != READING_LEVEL && !watch->turning)
        watch->touched = shell->now;
    if (touch || controllers_clicker(reading->channel) >= 0)
        return false;
    if (reading->channel.device == SAMPLE_MOUSE)
        return sense_mouse(shell, watch, reading);
    int action = reading->kind == READING_PRESS ? action_of(channel_as_pad(reading->channel)) : -1;
    if (action == EARLIER || action == LATER || reading->kind == READING_RELEASE)
        navigator_read(&watch->repeater, reading, 1);
    if (action >= 0) {
        sound_cue(&shell->sound, action == LEAVE ? "menu-back" : "menu-move");
        perform(shell, watch, action);
    }
    return true;
}

static double pace_of(shell_t *shell, const watch_t *watch) {
    const menu_t *menu = &stack_top(shell)->menu;
    bool dragged = menu->grip == GRIP_WIDGET && menu->focus == 0;
    return watch->paused || dragged ? 0 : ldexp(1, watch->speed);
}

static void advance(shell_t *shell, void *own) {
    watch_t *watch = own;
    layer_t *layer = stack_top(shell);
    menu_verb_t repeat = navigator_repeat(&watch->repeater, shell->now).verb;
    if (repeat)
        perform(shell, watch, repeat == MENU_RIGHT ? LATER : EARLIER);
    double passed = fmin((double)(shell->now - watch->time) / SECOND, 0.25);
    double end =
        length_of(watch) + (watch->recording->end.outcome == OUTCOME_FINISHED ? RUN_ON : 0);
    watch->time = shell->now;
    watch->seconds = fmin(watch->seconds + passed * pace_of(shell, watch), end);
    watch->paused = watch->paused || watch->seconds == end;
    if (watch->flying)
        flier_advance(&watch->flier, shell->now);
    layer->tucked = !watch->paused && !layer->menu.pointing && shell->now - watch->touched > IDLE;
    layer->stale = true;
}

static void interrupt(shell_t *shell, void *own, const char *why) {
    (void)why;
    watch_t *watch = own;
    watch->turning = false;
    watch->repeater = (navigator_t){0};
    watch->flier.sampler = profile_sampler(&shell->profile, game_of(watch));
}

static void look(shell_t *shell, void *own, sight_t *sight) {
    watch_t *watch = own;
    double pace = pace_of(shell, watch);
    sight->set = watch->set;
    sight->earlier.seconds = fmax(watch->seconds - pace * TICK_SECONDS, 0);
    sight->earlier.snapshot = &watch->earlier;
    recording_snapshot(watch->recording, sight->earlier.seconds * TICK_RATE, &watch->earlier);
    sight->moment = recorded_moment(watch->recording, watch->seconds, &watch->later, NULL);
    sight->fresh = moment_fresh(&sight->moment, watch->heard);
    sight->frozen = pace == 0;
    sight->captures = watch->turning;
    watch->heard = watch->seconds;
    if (!watch->flying)
        return;
    sight->earlier.onlooker = watch->onlooker;
    watch->onlooker = flier_pose(&watch->flier);
    sight->moment.onlooker = &watch->onlooker;
    sight->moment.hud = false;
}

static void paint(shell_t *shell, void *own, overlay_t *overlay) {
    (void)shell;
    const watch_t *watch = own;
    recorded_stressor_draw(watch->recording, watch->seconds, overlay);
}

static void close_watch(shell_t *shell, void *own) {
    watch_t *watch = own;
    recording_close(watch->recording);
    set_hold(&watch->set, NULL);
    arena_free(&watch->arena);
    sound_hush(&shell->sound);
    present_cut(shell);
}

void watch_open(shell_t *shell, double from) {
    static const screen_t screen = {.size = sizeof(watch_t),
                                    .compose = compose,
                                    .act = act,
                                    .back = stack_back,
                                    .sense = sense,
                                    .advance = advance,
                                    .interrupt = interrupt,
                                    .look = look,
                                    .paint = paint,
                                    .close = close_watch};
    watch_t *watch = stack_push(shell, &screen);
    set_hold(&watch->set, shell->loader.set);
    watch->recording = shell->loader.recording;
    shell->loader.recording = NULL;
    watch->earlier = snapshot_make(game_of(watch)->shape, &watch->arena);
    watch->later = snapshot_make(game_of(watch)->shape, &watch->arena);
    watch->time = watch->touched = shell->now;
    seek(shell, watch, from);
    present_cut(shell);
    if (watch->recording->damage)
        shell_tell(shell, TONE_WARNING, "%s", watch->recording->damage);
}
