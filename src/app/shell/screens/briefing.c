// A study's steps that are only read: instructions, consent, a rest, the moment before a trial, and
// the end. Long words are cut into pages, so that all of them pass before anyone can agree.
#include "app/shell/proctor.h"
#include "app/shell/screens/screens.h"
#include "games/games.h"
#include "scene/theme.h"

#include <string.h>

enum { GO_ON, NEXT_PAGE, PREVIOUS_PAGE, ALOUD, DECLINE, STOP, PAIR, CLOSE };
enum { NOTE_WIDTH = 436, PAGE_HEIGHT = 280, PARAGRAPH_SIZE = 400 };

typedef struct {
    int page;
    int64_t until; // When a rest is over.
    int shown;     // Its seconds that were last shown as left.
} briefing_t;

static void open_page(shell_t *shell, int page);

static const step_t *step_of(const shell_t *shell) {
    return sitting_step(shell->proctor->sitting);
}

static void add(sheet_t *sheet, int action, int across, const char *name, const char *hint) {
    sheet_add(sheet,
              (widget_t){WIDGET_BUTTON, name, .hint = hint, .action = action, .across = across});
}

// A line or, of a long one, its first sentences or words.
static int paragraph_length(const char *text) {
    int length = (int)strcspn(text, "\n"), sentence = 0, word = 0, letter = 0;
    for (int i = 1; length > PARAGRAPH_SIZE && i <= PARAGRAPH_SIZE; i++) {
        letter = (text[i] & 0xc0) != 0x80 ? i : letter;
        word = text[i] == ' ' ? i : word;
        sentence = text[i] == ' ' && strchr(".?!", text[i - 1]) ? i : sentence;
    }
    return sentence ? sentence : word ? word : letter ? letter : length;
}

// Adds one page's paragraphs, and returns how many pages there are.
static int add_page(sheet_t *sheet, const char *text, int wanted) {
    int page = 0;
    float filled = 0;
    for (int length; *(text += strspn(text, " \n")); text += length) {
        length = paragraph_length(text);
        const char *paragraph = arena_format(&sheet->arena, "%.*s", length, text);
        float height = 20 + prose_height(paragraph, NOTE_WIDTH);
        bool turns = filled > 0 && filled + height > PAGE_HEIGHT;
        page += turns;
        filled = turns ? height : filled + height;
        if (page == wanted)
            sheet_add(sheet, (widget_t){WIDGET_NOTE, paragraph});
    }
    return page + 1;
}

// It tells of the stressors of every condition and group, so that it gives none away.
static const char *epilepsy_notice(const shell_t *shell, arena_t *arena) {
    const lab_t *lab = shell->proctor->sitting->lab;
    const char *notice =
        _("These games may show flashes and fast patterns, which can set off a seizure, even in "
          "someone who has never had one. Do not take part if you, or a close relative, have had "
          "epilepsy or a seizure. Stop at once if you feel dizzy or confused, if you twitch, or if "
          "your sight changes.");
    if (!lab->startling)
        return notice;
    unsigned parts = 0;
    bool flashes = false;
    for (int i = 0; i < lab->stresses.count; i++) {
        parts |= stressing_parts(lab->stresses.items[i].stress);
        flashes |= lab->stresses.items[i].stress->flashes;
    }
    caution_t caution = stressing_caution(shell, parts, flashes, arena);
    return arena_format(arena, "%s\n%s\n%s\n%s", notice, caution.what, caution.flashes,
                        caution.who);
}

static const char *words_of(const shell_t *shell, const clause_t *clause, arena_t *arena) {
    if (clause->kind == STEP_EPILEPSY_NOTICE)
        return epilepsy_notice(shell, arena);
    return _(clause->kind == STEP_INSTRUCTIONS ? clause->instructions
             : clause->kind == STEP_CONSENT    ? clause->consent
                                               : clause->guardian_consent);
}

// The focus starts on neither answer, so that nobody agrees by pressing on through the pages.
static void add_decision(sheet_t *sheet, step_kind_t kind) {
    static const char *const yes[] = {[STEP_CONSENT] = N_("I agree to take part"),
                                      [STEP_GUARDIAN_CONSENT] = N_("I agree, as their guardian"),
                                      [STEP_EPILEPSY_NOTICE] = N_("I understand, and can go on")};
    add(sheet, GO_ON, 1, _(yes[kind]), NULL);
    add(sheet, DECLINE, 1,
        kind == STEP_EPILEPSY_NOTICE ? _("I will not go on") : _("I do not agree"),
        _("This ends the study for you."));
}

static void compose_words(const shell_t *shell, const step_t *step, int page, sheet_t *sheet) {
    int pages = add_page(sheet, words_of(shell, step->clause, &sheet->arena), page);
    bool decides = step_asks_leave(step->kind) && page + 1 == pages;
    if (pages > 1)
        sheet->subtitle = arena_format(&sheet->arena, _("Page %d of %d"), page + 1, pages);
    if (!decides)
        add(sheet, page + 1 < pages ? NEXT_PAGE : GO_ON, 1,
            page + 1 < pages ? _("Next page") : _("Go on"), NULL);
    add(sheet, ALOUD, page > 0 ? 2 : 1, _("Read it aloud"), NULL);
    if (page > 0)
        add(sheet, PREVIOUS_PAGE, 2, _("Previous page"), NULL);
    if (decides)
        add_decision(sheet, step->kind);
    else
        add(sheet, STOP, 1, _("Stop taking part"), NULL);
}

// A voice would never stop counting, so it is given whole minutes.
static int seconds_left(const shell_t *shell, const briefing_t *briefing) {
    int64_t left = briefing->until - shell->now;
    int grain = shell->sound.announcer.on ? 60 : 1;
    return left <= 0 ? 0 : (int)((left - 1) / (grain * SECOND) + 1) * grain;
}

static void compose_rest(const shell_t *shell, briefing_t *briefing, sheet_t *sheet) {
    int left = briefing->shown = seconds_left(shell, briefing);
    const char *time =
        left == 0 ? _("Ready")
        : shell->sound.announcer.on
            ? arena_format(&sheet->arena,
                           ngettext("Up to %d minute", "Up to %d minutes", left / 60), left / 60)
            : arena_format(&sheet->arena, "%d:%02d", left / 60, left % 60);
    sheet_add(sheet,
              (widget_t){WIDGET_FIGURE, .value = time, .tone = left ? TONE_PLAIN : TONE_GOOD});
    sheet_add(sheet,
              (widget_t){WIDGET_BUTTON, _("Go on"), left ? _("Not yet") : NULL,
                         .hint = _("A chime tells you when the rest is over."), .action = GO_ON});
    add(sheet, STOP, 1, _("Stop taking part"), NULL);
}

static void compose_trial(const shell_t *shell, const step_t *step, sheet_t *sheet) {
    const sitting_t *sitting = shell->proctor->sitting;
    const game_t *game = game_find(step->setup.game);
    sheet->subtitle =
        arena_format(&sheet->arena, _("Play %d of %d"), step->trial, sitting->schedule.trial_count);
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Start"), _(game->title), .hint = _(game->summary),
                                .action = GO_ON});
    if (game->by_ear || game->senses & (SENSE_SKELETON | SENSE_HELD | SENSE_TILT))
        pairing_add(shell, sheet, PAIR);
    add(sheet, STOP, 1, _("Stop taking part"), NULL);
    if (step->setup.stressors[0])
        sheet_add(sheet, (widget_t){WIDGET_NOTE, stressing_way_out(shell), .tone = TONE_GOOD});
}

static void compose_end(const sitting_t *sitting, sheet_t *sheet) {
    bool more = sitting->visit.number < sitting->lab->study->visits;
    const char *words =
        !sitting->visit.key ? _("Nothing has been kept from today.")
        : sitting->visit.state == VISIT_WITHDRAWN
            ? _("You have stopped, and what you did will not be used. The researcher "
                "can erase it, if you ask.")
        : more ? _("That is all for today.")
               : _("You have finished.");
    sheet->title = _("Thank you");
    sheet_add(sheet, (widget_t){WIDGET_NOTE, words});
    sheet_add(sheet, (widget_t){WIDGET_NOTE, _("Please tell the person who is with you.")});
    add(sheet, ALOUD, 1, _("Read it aloud"), NULL);
    add(sheet, CLOSE, 1, _("Close"), NULL);
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    static const char *const titles[] = {
        N_("Instructions"), N_("Taking part"), N_("For a guardian"), N_("Epilepsy"), N_("Practice"),
        N_("Next play"),    N_("Rest")};
    briefing_t *briefing = own;
    const step_t *step = step_of(shell);
    sheet->subtitle = _(shell->proctor->sitting->lab->study->title);
    if (!step) {
        compose_end(shell->proctor->sitting, sheet);
        return;
    }
    sheet->title = _(step->clause->title[0] ? step->clause->title : titles[step->kind]);
    if (step->kind == STEP_REST)
        compose_rest(shell, briefing, sheet);
    else if (step_is_play(step->kind))
        compose_trial(shell, step, sheet);
    else
        compose_words(shell, step, briefing->page, sheet);
}

void briefing_read_aloud(shell_t *shell) {
    const sheet_t *sheet = &stack_top(shell)->menu.sheet;
    announcer_interrupt(&shell->sound.announcer, shell->now + 1);
    for (int i = 0; i < sheet->widgets.count; i++)
        if (sheet->widgets.items[i].kind == WIDGET_NOTE)
            announcer_say(&shell->sound.announcer, sheet->widgets.items[i].name, 0);
}

static void go_on(shell_t *shell, const briefing_t *briefing) {
    fault_t fault;
    if (step_is_play(step_of(shell)->kind))
        proctor_play(shell);
    else if (shell->now >= briefing->until)
        proctor_follow(shell, sitting_pass(shell->proctor->sitting, &fault), &fault);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    static void (*const does[])(shell_t *) = {[ALOUD] = briefing_read_aloud,
                                              [STOP] = proctor_offer_withdrawal,
                                              [PAIR] = pairing_open,
                                              [CLOSE] = proctor_leave};
    const briefing_t *briefing = own;
    if (widget->action == GO_ON) {
        go_on(shell, briefing);
    } else if (widget->action == DECLINE) {
        proctor_end_visit(shell, VISIT_WITHDRAWN);
    } else if (widget->action == NEXT_PAGE || widget->action == PREVIOUS_PAGE) {
        stack_pop(shell);
        open_page(shell, briefing->page + (widget->action == NEXT_PAGE ? 1 : -1));
    } else {
        does[widget->action](shell);
    }
}

static void back(shell_t *shell, void *own) {
    (void)own;
    if (step_of(shell))
        proctor_offer_withdrawal(shell);
}

static void advance(shell_t *shell, void *own) {
    briefing_t *briefing = own;
    int left = seconds_left(shell, briefing);
    if (left == briefing->shown)
        return;
    briefing->shown = left;
    stack_top(shell)->stale = true;
    if (left == 0)
        sound_cue(&shell->sound, "menu-best");
}

static void open_page(shell_t *shell, int page) {
    static const screen_t screen = {.size = sizeof(briefing_t),
                                    .compose = compose,
                                    .act = act,
                                    .back = back,
                                    .advance = advance};
    const step_t *step = step_of(shell);
    announcer_interrupt(&shell->sound.announcer, shell->now);
    *(briefing_t *)stack_push(shell, &screen) =
        (briefing_t){page, shell->now + (step ? step->clause->rest * SECOND : 0)};
}

void briefing_open(shell_t *shell) {
    open_page(shell, 0);
    if (step_of(shell) && step_is_play(step_of(shell)->kind))
        proctor_foresee(shell);
}
