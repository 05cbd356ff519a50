// One question of a questionnaire. Every answer is a button, and the focus starts on none of them,
// so that none is suggested, or given by a press that was meant for something else.
#include "app/shell/proctor.h"
#include "app/shell/screens/screens.h"

#include <string.h>

#define STARTLE (SECOND / 2) // Over a play, the first presses were still meant for the game.

enum { ALOUD, ANSWER, PREVIOUS, STOP };
enum { NUMBERS_ACROSS = 7, LETTERS_ACROSS = 36, CHOICES_IN_A_COLUMN = 5 };

typedef struct {
    int minute; // Of the trial that it interrupts, or 0.
    int64_t since;
} polling_t;

static const questionnaire_t *questionnaire_of(const shell_t *shell, const polling_t *polling) {
    return polling->minute ? questionnaire_standard("fms")
                           : sitting_step(shell->proctor->sitting)->questionnaire;
}

static const item_t *item_of(const shell_t *shell, const polling_t *polling) {
    return polling->minute ? questionnaire_of(shell, polling)->items.items
                           : sitting_item(shell->proctor->sitting);
}

// Short words make one row, like a scale. Others make a column, or two.
static int choices_across(const item_t *item) {
    int count = item->choices.count;
    bool fit = true;
    for (int i = 0; i < count; i++)
        fit &= (int)strlen(_(item->choices.items[i])) * count <= LETTERS_ACROSS;
    return fit ? count : count > CHOICES_IN_A_COLUMN ? 2 : 1;
}

static widget_t answer_button(const item_t *item, int place, sheet_t *sheet) {
    static const char *const faces[SMILEY_COUNT] = {N_("Awful"), N_("Bad"), N_("Okay"), N_("Good"),
                                                    N_("Great")};
    int count = item_answer_count(item), value = item->min + place * item->step;
    const char *end = place == 0 ? item->low : place == count - 1 ? item->high : "";
    widget_t button = {WIDGET_BUTTON,
                       arena_format(&sheet->arena, "%d", value),
                       .hint = end[0] ? _(end) : NULL,
                       .action = ANSWER,
                       .item = value,
                       .across = count < NUMBERS_ACROSS ? count : NUMBERS_ACROSS};
    if (item->smiley) {
        button.name = _(faces[place]);
        button.face = place + 1;
    } else if (item->choices.count > 0) {
        button.across = choices_across(item);
    }
    if (item->choices.count > 0)
        button.name = _(item->choices.items[place]);
    return button;
}

static void add_question(const item_t *item, sheet_t *sheet) {
    const char *ends = "";
    if (item->low[0])
        ends = arena_format(&sheet->arena, _("%d: %s. "), item->min, _(item->low));
    if (item->high[0])
        ends = arena_format(&sheet->arena, _("%s%d: %s."), ends, item->max, _(item->high));
    sheet_add(sheet, (widget_t){WIDGET_NOTE, _(item->question), .tone = TONE_GOOD});
    if (ends[0])
        sheet_add(sheet, (widget_t){WIDGET_NOTE, ends});
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    const polling_t *polling = own;
    const sitting_t *sitting = shell->proctor->sitting;
    const questionnaire_t *questionnaire = questionnaire_of(shell, polling);
    const item_t *item = item_of(shell, polling);
    const char *title = polling->minute ? "" : sitting_step(sitting)->clause->title;
    bool later = item > questionnaire->items.items;
    sheet->title = _(title[0] ? title : questionnaire->title);
    if (questionnaire->items.count > 1)
        sheet->subtitle = arena_format(&sheet->arena, _("Question %d of %d"), sitting->item + 1,
                                       questionnaire->items.count);
    add_question(item, sheet);
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Read it aloud"),
                                .hint = _("The answers are below."), .action = ALOUD});
    int first = sheet->widgets.count;
    for (int i = 0; i < item_answer_count(item); i++)
        sheet_add(sheet, answer_button(item, i, sheet));
    // These two would otherwise join a row of answers that has room left.
    int across = later && item_answer_count(item) % sheet->widgets.items[first].across == 0 ? 2 : 1;
    if (later)
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Previous question"), .action = PREVIOUS,
                                    .across = across});
    sheet_add(sheet,
              (widget_t){WIDGET_BUTTON, _("Stop taking part"), .action = STOP, .across = across});
}

static void answer(shell_t *shell, const polling_t *polling, int value) {
    sitting_t *sitting = shell->proctor->sitting;
    fault_t fault;
    if (!polling->minute)
        proctor_follow(shell, sitting_answer(sitting, value, &fault), &fault);
    else if (shell_check(shell, sitting_rate(sitting, polling->minute, value, &fault), &fault))
        stack_pop(shell);
}

static void read_aloud(shell_t *shell, const item_t *item) {
    const sheet_t *sheet = &stack_top(shell)->menu.sheet;
    briefing_read_aloud(shell);
    for (int i = 0; (item->smiley || item->choices.count > 0) && i < sheet->widgets.count; i++)
        if (sheet->widgets.items[i].action == ANSWER)
            announcer_say(&shell->sound.announcer, sheet->widgets.items[i].name, 0);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    if (widget->action == ANSWER) {
        answer(shell, own, widget->item);
    } else if (widget->action == PREVIOUS) {
        shell->proctor->sitting->item--;
        proctor_show(shell);
    } else if (widget->action == STOP) {
        proctor_offer_withdrawal(shell);
    } else {
        read_aloud(shell, item_of(shell, own));
    }
}

static void back(shell_t *shell, void *own) {
    (void)own;
    proctor_offer_withdrawal(shell);
}

static bool sense(shell_t *shell, void *own, const reading_t *reading) {
    (void)shell;
    const polling_t *polling = own;
    return polling->minute && reading->time - polling->since < STARTLE;
}

void polling_open(shell_t *shell, int minute) {
    static const screen_t screen = {
        .size = sizeof(polling_t), .compose = compose, .act = act, .back = back, .sense = sense};
    announcer_interrupt(&shell->sound.announcer, shell->now);
    if (minute)
        sound_cue(&shell->sound, "menu-back");
    *(polling_t *)stack_push(shell, &screen) = (polling_t){minute, shell->now};
}
