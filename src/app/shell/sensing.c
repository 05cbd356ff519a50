#include "app/shell/screens/screens.h"
#include "input/wheel.h"
#include "scene/scoreboard.h"
#include "scene/theme.h"

#define LINGER (5 * SECOND) // The trackers stay open between one screen of a game and the next.
#define READY (2 * SECOND)
#define MIRRORED_KEY "camera.mirrored"

static void wake(void) {
    SDL_PushEvent(&(SDL_Event){SDL_USEREVENT});
}

bool sensing_is_mirrored(const shell_t *shell) {
    return shell->profile.library && library_setting(shell->profile.library, MIRRORED_KEY, 0);
}

void sensing_set_mirrored(shell_t *shell, bool on) {
    fault_t fault;
    shell_check(shell, library_set_setting(shell->profile.library, MIRRORED_KEY, on, &fault),
                &fault);
    trackers_set_mirrored(shell->trackers, sensing_is_mirrored(shell));
}

void sensing_open(shell_t *shell) {
    shell->trackers = trackers_open(wake);
    trackers_set_mirrored(shell->trackers, sensing_is_mirrored(shell));
    shell->sensing.ports = (ports_t){shell->desc->ports, trackers_sink(shell->trackers)};
    if (shell->desc->ports.pairs && sensing_pair(shell))
        pairer_print(&shell->pairer, stderr);
}

void sensing_close(shell_t *shell) {
    pairer_close(&shell->pairer);
    treadmills_want(&shell->sensing.treadmills, false);
    wii_close(shell->sensing.remotes.wii);
    ports_close(&shell->sensing.ports);
    trackers_close(shell->trackers);
}

bool sensing_pair(shell_t *shell) {
    const shell_desc_t *desc = shell->desc;
    fault_t fault;
    if (pairer_open(&shell->pairer, desc->ports.pairing, desc->data, shell->trackers, &fault))
        return true;
    shell_tell(shell, TONE_WARNING, _("Phones cannot be paired: %s"), fault.text);
    return false;
}

void sensing_pulse(shell_t *shell, sender_t sender, const pulse_t pulses[2]) {
    pulse_t pulse = pulses[pulses[1].strength > pulses[0].strength];
    pulse.strength *= shell->profile.options[OPTION_VIBRATION] / 100.0f;
    if (sender.kind != SENDER_TRACKER || pulse.strength <= 0)
        return;
    if (sender.tracker == TRACKER_WII)
        wii_rumble(shell->sensing.remotes.wii, sender.unit, pulse.strength * pulse.seconds);
    if (sender.tracker == TRACKER_PHONE && shell->pairer.site)
        phones_pulse_unit(phone_site_phones(shell->pairer.site), sender.unit, pulse);
    for (int i = 0; sender.tracker == TRACKER_DSU && i < PROTOCOL_COUNT; i++)
        listener_rumble(shell->sensing.ports.listeners[i], sender.unit, pulse);
}

void sensing_draw(const shell_t *shell, overlay_t *overlay) {
    for (int i = 0; i < trackers_count(shell->trackers); i++) {
        const tracker_t *tracker = trackers_at(shell->trackers, i);
        if (!tracker->pointing)
            continue;
        int seat = seats_find(&shell->party.seats,
                              (sender_t){SENDER_TRACKER, tracker->unit, (int)tracker->kind});
        float x = tracker->x * overlay->width, y = tracker->y * overlay->height;
        overlay_panel(overlay, (box_t){x - 14, y - 14, 28, 28}, 14, THEME_TEXT);
        overlay_panel(overlay, (box_t){x - 11, y - 11, 22, 22}, 11,
                      seat < 0 ? THEME_DARK : player_colour(seat));
    }
}

void sensing_answer(shell_t *shell, const game_t *game) {
    sender_t latest = shell->party.latest;
    // Outside a game of wheels, it is the phones in the player's hands that feel.
    bool wheels = game && game->senses & SENSE_TILT;
    if (game && shell->party.playing < 2 && (wheels || latest.tracker != TRACKER_PHONE))
        sensing_pulse(shell, latest, shell->sound.pulses);
    if (!shell->pairer.site)
        return;
    const layer_t *top = stack_top(shell);
    pairer_follow(&shell->pairer, shell->trackers,
                  game ? profile_bindings(&shell->profile, game) : NULL,
                  top->screen->senses ? top->screen->senses(shell, top->own) : 0);
    for (int side = 0; game && !wheels && shell->party.playing < 2 && side < SIDE_COUNT; side++) {
        pulse_t pulse = shell->sound.pulses[side];
        pulse.strength *= shell->profile.options[OPTION_VIBRATION] / 100.0f;
        if (pulse.strength > 0)
            phones_pulse(phone_site_phones(shell->pairer.site), side, pulse);
    }
}

// A wheel or a treadmill moves all the time, and means nothing to a menu.
static void give_to_play(shell_t *shell, const reading_t *reading) {
    layer_t *top = stack_top(shell);
    if (top->screen->bare && top->screen->sense)
        top->screen->sense(shell, top->own, reading);
}

static void take_reading(void *context, const reading_t *reading) {
    shell_t *shell = context;
    bool wheel = channel_equal(reading->channel, WHEEL_CHANNEL) ||
                 channel_equal(reading->channel, SHAKE_CHANNEL);
    if (!shell->leaving)
        (wheel ? give_to_play : events_read)(shell, reading);
}

static void take_sample(void *context, const sample_t *sample) {
    shell_t *shell = context;
    if (!shell->leaving && stack_top(shell)->screen->sample)
        stack_top(shell)->screen->sample(shell, stack_top(shell)->own, sample);
}

static void take_change(void *context, const tracker_t *tracker) {
    shell_t *shell = context;
    if (shell->leaving)
        return;
    stack_top(shell)->stale = true;
    if (tracker->presence == PRESENCE_LIVE)
        shell_tell(shell, TONE_PLAIN, _("%s is connected."), tracker_name(tracker).text);
}

// The hand that was chosen for a phone is the one that the player plays with.
static void follow_hand(shell_t *shell) {
    fault_t fault;
    calibration_t calibration = shell->profile.calibration;
    calibration.left_handed = trackers_preferred(shell->trackers) == SIDE_LEFT;
    if (calibration.left_handed == shell->profile.calibration.left_handed || shell->depth == 0)
        return;
    shell_check(shell, profile_set_calibration(&shell->profile, calibration, &fault), &fault);
    stack_top(shell)->stale = true;
}

static void take_reports(shell_t *shell) {
    // A DSU server may be serving a gamepad that SDL also reads, whose presses would count twice.
    unsigned unheeded = gamepads_any(&shell->gamepads) ? 1U << TRACKER_DSU : 0;
    float width = (float)shell->window.pointer_width;
    float height = width * (float)shell->window.height / maxf((float)shell->window.width, 1);
    trackers_update(shell->trackers, clock_now(),
                    &(trackers_handler_t){take_reading, take_sample, take_change, shell, unheeded,
                                          shell->sensing.gyros.wheels, width, height});
    follow_hand(shell);
    stack_settle(shell);
}

static void follow_screens(shell_t *shell) {
    sensing_t *sensing = &shell->sensing;
    // Wheels take their seats on a game's first page, and keep them through all its screens.
    const game_t *game = shell->series ? shell->series->game : shell->game;
    unsigned senses = game ? game->senses & SENSE_TILT : 0;
    for (const layer_t *layer = shell->layers; layer < shell->layers + shell->depth; layer++)
        senses |= layer->screen->senses ? layer->screen->senses(shell, layer->own) : 0;
    if (senses || shell->now - sensing->wanted > LINGER) {
        sensing->senses = senses;
        sensing->wanted = shell->now;
    }
}

static void open_port(shell_t *shell, int protocol) {
    fault_t news;
    bool well = ports_want(&shell->sensing.ports, protocol, shell->sensing.senses, &news);
    if (news.text[0])
        shell_tell(shell, well ? TONE_PLAIN : TONE_WARNING, "%s", news.text);
}

static bool is_first_person(const game_t *game) {
    for (int i = 0; game && i < game->control_count; i++)
        if (!game->controls[i].buttons && game->controls[i].axis == AXIS_YAW)
            return true;
    return false;
}

void sensing_update(shell_t *shell) {
    sensing_t *sensing = &shell->sensing;
    if (shell->leaving)
        return;
    follow_screens(shell);
    treadmills_want(&sensing->treadmills, is_first_person(shell->game));
    for (int protocol = 0; protocol < PROTOCOL_COUNT; protocol++)
        open_port(shell, protocol);
    sensing->gyros.wheels = sensing->senses & SENSE_TILT;
    gyros_want(&sensing->gyros, &shell->gamepads, sensing->senses & (SENSE_HELD | SENSE_TILT),
               sensing->ports.sink);
    fault_t fault;
    shell_check(shell, remotes_follow(&sensing->remotes, shell->now, sensing->ports.sink, &fault),
                &fault);
    take_reports(shell);
}

void sensing_follow(shell_t *shell, const SDL_Event *event) {
    reading_t strides[READING_LIMIT];
    int count = treadmills_read(&shell->sensing.treadmills, event, strides);
    for (int i = 0; i < count && !shell->leaving && shell->depth > 0; i++) {
        strides[i].time = shell->now;
        give_to_play(shell, &strides[i]);
    }
    gyros_read(&shell->sensing.gyros, event, shell->now, shell->sensing.ports.sink);
    if (event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN ||
        event->type == SDL_CONTROLLERBUTTONDOWN)
        trackers_put_down(shell->trackers);
    if (event->type == SDL_USEREVENT && !shell->leaving)
        take_reports(shell);
}

// Where several play, each player is a part.
static unsigned parts_of(const shell_t *shell, unsigned senses) {
    return shell->party.playing > 1 ? party_present(shell)
                                    : trackers_parts(shell->trackers, senses);
}

const char *sensing_lost(shell_t *shell, unsigned senses, unsigned *used) {
    sensing_t *sensing = &shell->sensing;
    unsigned parts = parts_of(shell, senses);
    sensing->awaited = *used & ~parts;
    sensing->back = 0;
    *used = parts;
    if (!sensing->awaited)
        return NULL;
    sensing->why = shell->party.playing > 1 ? party_why_lost(shell, sensing->awaited)
                                            : trackers_why_lost(shell->trackers, sensing->awaited);
    return sensing->why.text;
}

bool sensing_regained(shell_t *shell) {
    sensing_t *sensing = &shell->sensing;
    unsigned missing = sensing->awaited & ~parts_of(shell, sensing->senses);
    bool back = sensing->awaited && !missing;
    stack_top(shell)->stale |= back != (sensing->back != 0);
    sensing->back = !back ? 0 : sensing->back ? sensing->back : shell->now;
    return back && shell->now - sensing->back >= READY;
}
