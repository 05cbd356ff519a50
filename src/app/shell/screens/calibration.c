// Comes before a game that is played with the body or with something held. A player whom a tracker
// follows need press nothing, and one who has only keys presses one.
#include "app/shell/screens/mirror.h"
#include "app/shell/screens/screens.h"

enum { START, HAND, RECENTRE, AGAIN, PAIR, CAMERA, MIRRORED, ABSENT };

typedef enum { MEANS_KEYS, MEANS_HELD, MEANS_BODY } means_t;

typedef struct {
    order_t order;
    means_t means;
    bool watched; // A tracker has seen their body.
    warmup_t warmup;
    input_t input;      // The latest.
    int64_t since, due; // When it opened, and the time of the next tick.
    bool waits;         // Someone is working the menu, so it does not start by itself.
    const char *words;  // As last shown.
} calibrating_t;

unsigned calibration_senses(const game_t *game) {
    return game->senses & (SENSE_SKELETON | SENSE_HELD);
}

static unsigned senses(shell_t *shell, void *own) {
    (void)own;
    return calibration_senses(shell->game);
}

// Whether phones stand for the player's arms.
static bool mimes(const shell_t *shell, const calibrating_t *calibrating) {
    return held_skeleton(&calibrating->input, shell->game->senses).seen;
}

static const char *how_to_hold(const game_t *game) {
    return game->senses & SENSE_WINGS ? _("Hold each phone out sideways, and flap.")
                                      : _("Hold each phone out in front, and shake.");
}

static const char *words_for(const shell_t *shell, const calibrating_t *calibrating) {
    static const char *const steps[] = {
        N_("Step into view, so that your head and arms show."),
        N_("Face the screen, and keep still."), N_("Flap your arms, as high and low as you like."),
        N_("Turn your shoulders left, and then right."), N_("Well done! Here we go.")};
    const warmup_t *warmup = &calibrating->warmup;
    if (calibrating->means == MEANS_KEYS)
        return shell->wearer.headset ? _("Look ahead, and choose Start.")
                                     : _("Start now, or pair a phone or a camera.");
    if (calibrating->means == MEANS_HELD)
        return _("Point at the screen. If it misses, recentre.");
    if (mimes(shell, calibrating) && warmup->step <= WARMUP_ARMS)
        return how_to_hold(shell->game);
    if (warmup->step == WARMUP_UNSEEN && shell->wearer.headset)
        return _("Put the headset on, and hold your hands in view.");
    if (warmup->step == WARMUP_OVER && stretch_arms_known(&warmup->stretch) == 0)
        return _("No flap was seen. Start, or measure again.");
    return warmup->step == WARMUP_OVER && calibrating->waits ? _("Well done! Choose Start.")
                                                             : _(steps[warmup->step]);
}

static bool has_one_hand(const game_t *game) {
    return game->senses & SENSE_HELD && !(game->senses & SENSE_ARMS);
}

// Its body only walks, so there is no range to learn, and F3 is a gun's key.
static bool aims(const game_t *game) {
    return game->senses & SENSE_GUN;
}

static void add(sheet_t *sheet, int action, const char *name, const char *value, const char *hint) {
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, name, value, .hint = hint, .action = action});
}

static void add_mirrored(const shell_t *shell, sheet_t *sheet) {
    bool on = sensing_is_mirrored(shell);
    sheet_add(sheet, (widget_t){WIDGET_TOGGLE, _("Swap left and right"), on ? _("On") : _("Off"),
                                .hint = _("For a mirrored camera. When you lift your left arm, the "
                                          "figure should lift the one on the left."),
                                .action = MIRRORED, .amount = on});
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    const calibrating_t *calibrating = own;
    bool held = has_one_hand(shell->game), left = shell->profile.calibration.left_handed;
    sheet->title = shell->classing ? shell->profile.player.name : _("Get ready");
    sheet->subtitle = words_for(shell, calibrating);
    add(sheet, START, _("Start"), _(shell->loader.set->exhibit->stage->info->title),
        held && !aims(shell->game) ? _("F3 starts left-handed, and F4 right-handed.") : NULL);
    if (held)
        sheet_add(sheet, (widget_t){WIDGET_CHOICE, _("Hand"), left ? _("Left") : _("Right"),
                                    .hint = _("The one that you play with."), .action = HAND,
                                    .amount = !left, .most = 1});
    if (calibrating->means != MEANS_KEYS || shell->wearer.headset)
        add(sheet, RECENTRE, _("Recentre"), "R",
            _("The way that you face or point becomes straight ahead."));
    if (calibrating->means == MEANS_BODY)
        add(sheet, AGAIN, _("Measure again"), NULL, _("The game fits itself to how far you move."));
    pairing_add(shell, sheet, PAIR);
    if (shell->game->senses & SENSE_SKELETON)
        pairing_add_camera(sheet, CAMERA);
    if (shell->profile.library && calibrating->watched)
        add_mirrored(shell, sheet);
    if (shell->classing)
        add(sheet, ABSENT, _("Absent"), NULL, _("Skip this child for the rest of the day."));
    if (aims(shell->game))
        sheet_add(sheet, (widget_t){WIDGET_NOTE, _("A phone aims. With a camera that sees your "
                                                   "legs, you can walk on the spot.")});
    if (mimes(shell, calibrating))
        sheet_add(sheet, (widget_t){WIDGET_NOTE,
                                    _("Grip each phone so that its top edge points along your arm. "
                                      "First point it at the screen, and recentre if it misses.")});
}

static void keep(shell_t *shell, calibration_t calibration) {
    fault_t fault;
    shell_check(shell, profile_set_calibration(&shell->profile, calibration, &fault), &fault);
    shell_apply_options(shell);
}

static void set_hand(shell_t *shell, bool left) {
    calibration_t calibration = shell->profile.calibration;
    calibration.left_handed = left;
    keep(shell, calibration);
}

// A stray flap before Start must not replace the range that the player showed another day.
static void start(shell_t *shell, const calibrating_t *calibrating) {
    calibration_t calibration = shell->profile.calibration, learnt = calibration;
    stretch_apply(&calibrating->warmup.stretch, &learnt);
    // Recentring says which way is ahead for a phone, which may have been lying anyhow at rest.
    if (mimes(shell, calibrating))
        learnt.facing = 0;
    calibration.facing = learnt.facing;
    if (calibrating->means == MEANS_BODY)
        keep(shell, calibrating->warmup.step > WARMUP_ARMS ? learnt : calibration);
    // The headset was fitted to the child before.
    if (shell->classing && shell->wearer.headset)
        headset_measure(shell->wearer.headset, shell->profile.options[OPTION_STANDING]);
    shell->calibrated = true;
    play_open(shell, &calibrating->order);
}

static void measure_again(calibrating_t *calibrating) {
    calibrating->warmup = (warmup_t){0};
    calibrating->waits = false;
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    calibrating_t *calibrating = own;
    if (widget->action == START) {
        start(shell, calibrating);
    } else if (widget->action == HAND) {
        set_hand(shell, !widget->amount);
    } else if (widget->action == ABSENT) {
        classroom_skip(shell);
    } else {
        measure_again(calibrating);
        if (widget->action == RECENTRE)
            shortcuts_recentre(shell);
        else if (widget->action == PAIR)
            pairing_open(shell);
        else if (widget->action == CAMERA)
            pairing_open_camera(shell);
        else if (widget->action == MIRRORED)
            sensing_set_mirrored(shell, widget->amount);
    }
}

static bool sense(shell_t *shell, void *own, const reading_t *reading) {
    calibrating_t *calibrating = own;
    bool left = reading_presses_key(reading, SDL_SCANCODE_F3);
    if ((left || reading_presses_key(reading, SDL_SCANCODE_F4)) && !aims(shell->game)) {
        if (has_one_hand(shell->game))
            set_hand(shell, left);
        start(shell, calibrating);
        return true;
    }
    calibrating->waits |= reading->kind == READING_PRESS;
    if (!reading_presses_key(reading, SDL_SCANCODE_R))
        return shortcuts_switch(shell, reading);
    measure_again(calibrating);
    shortcuts_recentre(shell);
    return true;
}

static bool holds_tracker(const shell_t *shell) {
    return trackers_parts(shell->trackers, shell->game->senses) & (PART_LEFT | PART_RIGHT);
}

// Also by a camera that sees nobody yet.
static bool is_watched(const trackers_t *trackers) {
    for (int i = 0; i < trackers_count(trackers); i++) {
        const tracker_t *tracker = trackers_at(trackers, i);
        if (tracker->presence == PRESENCE_LIVE &&
            (tracker->watches || tracker->kind == TRACKER_CAMERA))
            return true;
    }
    return false;
}

static means_t means_of(const shell_t *shell, const calibrating_t *calibrating) {
    const wearer_t *wearer = &shell->wearer;
    bool hands = wearer->headset && shell->scheme != SCHEME_PAD &&
                 (wearer->tracked[TRACKED_LEFT] || wearer->tracked[TRACKED_RIGHT]);
    if (shell->game->senses & SENSE_SKELETON && !aims(shell->game) &&
        (hands || is_watched(shell->trackers)))
        return MEANS_BODY;
    if (shell->game->senses & SENSE_ARMS)
        return mimes(shell, calibrating) ? MEANS_BODY : MEANS_KEYS;
    return holds_tracker(shell) ? MEANS_HELD : MEANS_KEYS;
}

static void tick(shell_t *shell, calibrating_t *calibrating) {
    input_t *input = &calibrating->input;
    *input = (input_t){0};
    for (int part = 0; shell->wearer.status == HEADSET_WORN && part < TRACKED_COUNT; part++)
        input->poses[part] = shell->wearer.tracking.poses[part];
    trackers_fill(shell->trackers, senses(shell, calibrating), calibrating->due, input);
    skeleton_t skeleton = motion_skeleton(input, shell->game->senses);
    warmup_step_t before = calibrating->warmup.step;
    if (!aims(shell->game))
        warmup_step(&calibrating->warmup, &skeleton);
    if (calibrating->warmup.step > before && before != WARMUP_UNSEEN)
        sound_cue(&shell->sound, "menu-choose");
}

// Someone who stands well back cannot read, so they are told also with speech off.
static void instruct(shell_t *shell, calibrating_t *calibrating) {
    const char *words = words_for(shell, calibrating);
    announcer_t *announcer = &shell->sound.announcer;
    if (words == calibrating->words)
        return;
    stack_top(shell)->stale = true;
    if (calibrating->means != MEANS_KEYS && (calibrating->words || !announcer->on)) {
        announcer_interrupt(announcer, shell->now);
        if (!announcer->on)
            announcer_say(announcer, words, 0);
    }
    calibrating->words = words;
}

// The rows change with the means, so the focus would otherwise be left on a different one.
static void follow_means(shell_t *shell, calibrating_t *calibrating) {
    means_t means = means_of(shell, calibrating);
    if (means != calibrating->means)
        stack_top(shell)->menu.fitted = false;
    calibrating->means = means;
    bool watched = shell->game->senses & SENSE_SKELETON && trackers_body(shell->trackers);
    stack_top(shell)->stale |= watched != calibrating->watched;
    calibrating->watched = watched;
}

static void advance(shell_t *shell, void *own) {
    calibrating_t *calibrating = own;
    if (shell->now - calibrating->due > SECOND / 4)
        calibrating->due = shell->now - SECOND / 4;
    for (; calibrating->due <= shell->now; calibrating->due += TICK_TIME)
        tick(shell, calibrating);
    follow_means(shell, calibrating);
    instruct(shell, calibrating);
    if (warmup_is_ready(&calibrating->warmup) && !calibrating->waits)
        start(shell, calibrating);
}

static void paint(shell_t *shell, void *own, overlay_t *overlay) {
    const calibrating_t *calibrating = own;
    if (calibrating->means == MEANS_KEYS)
        return;
    static const tracked_pose_t empty[SIDE_COUNT];
    bool held = holds_tracker(shell);
    mirror_draw(&(mirror_t){words_for(shell, calibrating),
                            calibrating->means == MEANS_BODY ? &calibrating->warmup : NULL,
                            motion_skeleton(&calibrating->input, shell->game->senses),
                            held ? &calibrating->input.poses[TRACKED_LEFT] : empty,
                            (float)(shell->now - calibrating->since) / SECOND},
                overlay);
}

static void back(shell_t *shell, void *own) {
    (void)own;
    launcher_return(shell, shell->series);
}

void calibration_open(shell_t *shell, const order_t *order) {
    static const screen_t screen = {
        N_("Get ready"),    sizeof(calibrating_t), .takes_f3 = true, .compose = compose,
        .act = act,         .back = back,          .sense = sense,   .senses = senses,
        .advance = advance, .paint = paint};
    calibrating_t *calibrating = stack_push(shell, &screen);
    *calibrating = (calibrating_t){*order, .since = shell->now, .due = shell->now};
    calibrating->means = means_of(shell, calibrating);
    if (shell->classing && !shell->sound.announcer.on)
        announcer_say(&shell->sound.announcer, shell->profile.player.name, shell->now + SECOND);
}
