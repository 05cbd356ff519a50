#include "app/project.h"
#include "app/shell/proctor.h"
#include "app/shell/screens/screens.h"
#include "games/games.h"

#include <SDL.h>
#include <stdio.h>
#include <unistd.h>

#define HIDDEN_BEAT (SECOND / 20)

void shell_tell(shell_t *shell, tone_t tone, const char *format, ...) {
    fault_t words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    debugging_tell(shell, words.text);
    bool fresh = notices_add(&shell->notices, tone, words.text);
    if (fresh)
        dprintf(shell->errors, "%s\n", words.text);
    if (fresh || shell->telling.prompted)
        passage_add(&shell->telling.notices, words.text);
}

bool shell_check(shell_t *shell, bool well, const fault_t *fault) {
    if (!well)
        shell_tell(shell, TONE_WARNING, "%s", fault->text);
    return well;
}

void shell_fail(shell_t *shell, const fault_t *fault) {
    shell->fault = *fault;
    shell->failed = shell->leaving = true;
}

void shell_start_drawing(shell_t *shell) {
    fault_t fault;
    shell->drawer = drawer_start(&shell->window, shell->wearer.headset, &fault);
    if (!shell->drawer)
        shell_fail(shell, &fault);
}

void shell_apply_options(shell_t *shell) {
    const int *options = shell->profile.options;
    for (int group = 0; group < GROUP_COUNT; group++)
        sound_set_volume(&shell->sound, group, options[OPTION_VOLUME + group] / 100.0f);
    trackers_prefer(shell->trackers,
                    shell->profile.calibration.left_handed ? SIDE_LEFT : SIDE_RIGHT);
    shell->sound.swapped = options[OPTION_EARS] == EARS_SWAPPED;
    window_set_full_screen(&shell->window, options[OPTION_FULL_SCREEN]);
}

void shell_set_option(shell_t *shell, option_t option, int value) {
    fault_t fault;
    // These are about the room, so they hold for the children who follow.
    if (shell->classing &&
        (option == OPTION_FULL_SCREEN || option == OPTION_EARS || option >= OPTION_VOLUME))
        shell->profile.usual[option] = value;
    if (!profile_set_option(&shell->profile, option, value, &fault))
        shell_tell(shell, TONE_WARNING, _("Your options could not be saved. %s"), fault.text);
    shell_apply_options(shell);
    stack_top(shell)->stale = true;
}

static void open_commanded(shell_t *shell) {
    const shell_desc_t *desc = shell->desc;
    order_t order = {
        .stage = desc->play.stage, .race = desc->ghost, .commanded = true, .ranked = desc->ranked};
    snprintf(order.recording, sizeof order.recording, "%s", desc->ghost ? desc->ghost : "");
    loading_open_level(shell, &order);
    if (!desc->play.autopilot && !desc->play.tick_limit)
        reloading_begin(&shell->reloading, desc->play.stage);
}

// A play or a recording starts to load before anything else, and the launcher's level as soon as
// the player is known. Either is built while the window opens.
static void open_first_screen(shell_t *shell) {
    const shell_desc_t *desc = shell->desc;
    fault_t fault;
    if (desc->watch)
        loading_open_recording(shell, desc->watch, desc->watch_from);
    else if (desc->play.stage)
        open_commanded(shell);
    sound_open(&shell->sound, desc->play.stage ? desc->play.stage->game
                              : desc->project  ? desc->project->game
                                               : games[0]);
    if (!profile_open(&shell->profile, desc->data, desc->player, &fault))
        shell_tell(shell, TONE_WARNING, _("You can play, but nothing will be saved. %s"),
                   fault.text);
    shelf_fill(&shell->shelf);
    if (desc->sitting)
        proctor_begin(shell, desc->sitting, true);
    else if (desc->project)
        editor_open(shell, desc->project);
    else if (shell->depth == 0)
        launcher_open(shell);
}

static bool open_picture(shell_t *shell, headset_t *headset) {
    open_first_screen(shell);
    if (!window_open(&shell->window, shell->profile.options[OPTION_FULL_SCREEN], &shell->fault)) {
        headset_close(headset);
        return false;
    }
    if (headset)
        return wearer_begin(shell, headset, &shell->fault) && shell->drawer;
    shell_start_drawing(shell);
    return shell->drawer != NULL;
}

static bool start(shell_t *shell) {
    telling_ask(&shell->telling);
    headset_t *headset = shell->desc->xr ? headset_find(&shell->fault) : NULL;
    if ((shell->desc->xr && !headset) || !open_picture(shell, headset))
        return false;
    shell_apply_options(shell);
    stack_settle(shell);
    present(shell);
    // Finding gamepads can be slow, so the first picture does not wait for it.
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        shell_tell(shell, TONE_PLAIN, _("Gamepads cannot be used: %s"), SDL_GetError());
    return true;
}

static void beat(shell_t *shell) {
    fault_t fault;
    shell->now = clock_now();
    shell->due =
        shell->now + (shell->window.hidden && !shell->window.mirror ? HIDDEN_BEAT : TICK_TIME);
    loader_update(&shell->loader);
    haunting_update(shell);
    posting_update(shell);
    reloading_update(shell);
    if (shell->shelf.fault.text[0])
        shell_tell(shell, TONE_WARNING, "%s", shell->shelf.fault.text);
    shell->shelf.fault.text[0] = '\0';
    if (!sound_update(&shell->sound, &fault))
        shell_tell(shell, TONE_PLAIN, _("Playing without sound: %s"), fault.text);
    if (!sound_complete(&shell->sound, &fault))
        shell_tell(shell, TONE_PLAIN, _("Some sound is missing: %s"), fault.text);
    if (!drawer_healthy(shell->drawer, &fault))
        shell_fail(shell, &fault);
    party_follow(shell);
    stack_advance(shell);
    sensing_update(shell);
    wearer_read(shell);
    if (!shell->leaving)
        events_await(shell);
    if (!shell->leaving)
        telling_update(shell);
    if (!shell->leaving)
        present(shell);
}

// The play comes first, so that nothing can keep its recording from ending.
static void stop(shell_t *shell) {
    stack_free(shell);
    courier_close(&shell->posting.courier);
    proctor_close(shell);
    wearer_end(shell);
    editor_close(shell);
    sensing_close(shell);
    gamepads_close(&shell->gamepads);
    if (shell->window.handle)
        SDL_HideWindow(shell->window.handle);
    telling_close(&shell->telling);
    sound_close(&shell->sound);
    stressing_close(&shell->stressing);
    haunting_close(shell);
    loader_close(&shell->loader);
    studies_close(shell);
    reloading_close(&shell->reloading);
    window_close(&shell->window);
    shelf_free(&shell->shelf);
    profile_close(&shell->profile);
}

bool shell_run(const shell_desc_t *desc, fault_t *fault) {
    shell_t *shell = memory_alloc(sizeof *shell);
    shell->desc = desc;
    shell->next_seed = session_fresh_seed();
    shell->errors = dup(STDERR_FILENO);
    shell->now = shell->presented = clock_now();
    posting_open(shell);
    sensing_open(shell);
    shell->failed = shell->leaving = !start(shell);
    while (!shell->leaving) {
        events_handle(shell);
        if (!shell->leaving)
            beat(shell);
    }
    stop(shell);
    bool well = !shell->failed || fault_set(fault, "%s", shell->fault.text);
    close(shell->errors);
    free(shell);
    return well;
}
