#include "app/shell/state.h"

#include "audio/screen_reader.h"
#include "core/text.h"
#include "scene/hud.h"

#include <stdio.h>

#define TWICE (SECOND / 2)  // Between the presses of a pair.
#define GLANCE (SECOND / 4) // Between looks for what has changed by itself.

static void ask(void *context) {
    ((telling_t *)context)->answer = screen_reader_runs();
}

void telling_ask(telling_t *telling) {
    if (!telling->job.busy)
        job_start(&telling->job, ask, telling);
}

void shell_say(shell_t *shell, const char *format, ...) {
    char words[SPEECH_LIMIT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    passage_add(&shell->telling.more, words);
}

// The next beat comes at once, so that the answer does.
static void note_act(shell_t *shell) {
    shell->telling.prompted = true;
    shell->telling.acted = shell->now;
    if (shell->sound.announcer.on && !stack_top(shell)->screen->bare)
        shell->due = shell->now;
}

static void repeat(shell_t *shell) {
    telling_t *telling = &shell->telling;
    bool twice = telling->repeated && shell->now - telling->repeated < TWICE;
    telling->repeated = shell->now;
    if (twice || !announcer_repeat(&shell->sound.announcer))
        telling->owed = OWED_WHOLE;
}

bool telling_sense(shell_t *shell, const reading_t *reading) {
    if (reading->kind != READING_PRESS)
        return false;
    announcer_t *announcer = &shell->sound.announcer;
    channel_t channel = reading->channel;
    bool switches = reading_presses_key(reading, KEY_SPEECH);
    bool repeats = reading_presses_key(reading, KEY_REPEAT) ||
                   channel_equal(channel, (channel_t){SAMPLE_TOUCH, TOUCH_PAIR});
    // A game may have a use for this one too.
    bool pad = channel_equal(channel, (channel_t){SAMPLE_GAMEPAD, SDL_CONTROLLER_BUTTON_BACK});
    note_act(shell);
    if (switches)
        shell_set_option(shell, OPTION_SPEECH, announcer->on ? SPEECH_OFF : SPEECH_ON);
    else if (repeats || (pad && announcer->on))
        repeat(shell);
    else if (reading_presses_key(reading, SDL_SCANCODE_LCTRL) ||
             reading_presses_key(reading, SDL_SCANCODE_RCTRL))
        announcer_interrupt(announcer, shell->now);
    return switches || repeats;
}

void telling_react(shell_t *shell, const reaction_t *reaction) {
    telling_t *telling = &shell->telling;
    if (reaction->kind != REACTION_NONE)
        note_act(shell);
    if (!telling->owed && (reaction->kind == REACTION_MOVED || reaction->kind == REACTION_REFUSED))
        telling->owed = OWED_FOCUS;
}

// Speech stays on for a player who has made no choice yet, or a blind one could not add their name.
static void pass_on_options(shell_t *shell) {
    const announcer_t *announcer = &shell->sound.announcer;
    if (!announcer->on || shell->profile.options[OPTION_SPEECH] != SPEECH_WITH_READER)
        return;
    if (!shell->telling.reader)
        shell_set_option(shell, OPTION_SPEECH, SPEECH_ON);
    if (announcer->pace && shell->profile.options[OPTION_OWN_PACE]) {
        shell_set_option(shell, OPTION_OWN_PACE, false);
        shell_set_option(shell, OPTION_PACE, announcer->pace);
    }
}

// It is spoken also with speech off.
static void tell_state(shell_t *shell) {
    announcer_t *announcer = &shell->sound.announcer;
    const char *words = announcer->on ? _("Speech is on. F2 turns it off, and F1 repeats.")
                                      : _("Speech is off. Press F2 to turn it on.");
    notices_add(&shell->notices, TONE_PLAIN, words);
    announcer_interrupt(announcer, shell->now + 1);
    announcer_say(announcer, words, shell->now);
}

// Someone who has asked for a game that needs eyes is not kept waiting for a voice.
static void greet(shell_t *shell) {
    const stage_t *stage = shell->desc->play.stage;
    if (shell->profile.options[OPTION_GREETED] || shell->desc->watch ||
        (stage && !stage->game->by_ear))
        return;
    shell_set_option(shell, OPTION_GREETED, true);
    tell_state(shell);
}

static void follow_options(shell_t *shell) {
    telling_t *telling = &shell->telling;
    announcer_t *announcer = &shell->sound.announcer;
    const int *options = shell->profile.options;
    if (telling->player != shell->profile.player.id && !shell->classing)
        pass_on_options(shell);
    telling->player = shell->profile.player.id;
    bool was_on = announcer->on;
    announcer->on = options[OPTION_SPEECH] == SPEECH_WITH_READER
                        ? telling->reader
                        : options[OPTION_SPEECH] == SPEECH_ON;
    announcer->pace = options[OPTION_OWN_PACE] ? 0 : options[OPTION_PACE];
    if (!telling->begun)
        greet(shell);
    else if (announcer->on != was_on)
        tell_state(shell);
    if (announcer->on != was_on) {
        telling->owed = announcer->on ? OWED_WHOLE : OWED_NOTHING;
        stack_top(shell)->stale = true;
    }
    telling->begun = true;
}

static void follow_sheet(shell_t *shell, const menu_t *menu, passage_t *out) {
    telling_t *telling = &shell->telling;
    bool free = announcer_idle(&shell->sound.announcer) && shell->now - telling->followed > GLANCE;
    if (!telling->prompted && !free)
        return;
    telling->followed = shell->now;
    recital_follow(&telling->recital, menu, telling->prompted, out);
}

static void recite(shell_t *shell, passage_t *out) {
    telling_t *telling = &shell->telling;
    const layer_t *top = stack_top(shell);
    owed_t owed = telling->owed;
    if (top->tucked)
        return;
    telling->owed = OWED_NOTHING;
    if (!shell->sound.announcer.on)
        return;
    if (owed >= OWED_RETURN)
        recital_begin(&telling->recital, &top->menu, owed == OWED_WHOLE, out);
    else
        follow_sheet(shell, &top->menu, out);
    if (owed == OWED_FOCUS && out->phrases.count == 0)
        recital_restate(&telling->recital, &top->menu, out);
    // A play that goes on has sounds of its own to be heard.
    if (owed == OWED_RETURN && top->screen->bare)
        out->phrases.count = 0;
}

// Empties the passage.
static void deliver(announcer_t *announcer, passage_t *passage, bool wanted, int64_t notice) {
    for (int i = 0; wanted && i < passage->phrases.count; i++)
        announcer_say(announcer, passage->phrases.items[i], notice);
    passage_free(passage);
    *passage = (passage_t){0};
}

void telling_update(shell_t *shell) {
    telling_t *telling = &shell->telling;
    announcer_t *announcer = &shell->sound.announcer;
    if (job_collect(&telling->job)) {
        telling->reader = telling->answer;
        telling->reader_known = true;
    }
    if (!telling->reader_known && shell->profile.options[OPTION_SPEECH] == SPEECH_WITH_READER)
        return;
    follow_options(shell);
    stack_settle(shell);
    passage_t sheet = {0};
    recite(shell, &sheet);
    if (sheet.interrupts || (telling->prompted && telling->notices.phrases.count > 0))
        announcer_interrupt(announcer, telling->acted);
    deliver(announcer, &telling->notices, announcer->on, shell->now);
    deliver(announcer, &sheet, true, 0);
    deliver(announcer, &telling->more, announcer->on, 0);
    telling->prompted = false;
}

void telling_advise(shell_t *shell, const sight_t *sight) {
    advice_t advice = shell->sound.advice;
    bool wanted = advice.text && sight->felt && shell->profile.options[OPTION_ADVICE];
    if (wanted && advice.number != shell->telling.advised) {
        char words[SPEECH_LIMIT];
        hud_fill_names(words, sizeof words, advice.text, sight->set->exhibit->stage->game,
                       sight->moment.controls);
        announcer_interrupt(&shell->sound.announcer, shell->now);
        announcer_say(&shell->sound.announcer, words, 0);
    }
    shell->telling.advised = wanted ? advice.number : 0;
}

void telling_close(telling_t *telling) {
    job_finish(&telling->job);
    recital_free(&telling->recital);
    passage_free(&telling->notices);
    passage_free(&telling->more);
}
