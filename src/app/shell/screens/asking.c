// Asks before something that cannot be undone.
#include "app/shell/screens/screens.h"

enum { NO, YES };

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)shell;
    const question_t *question = own;
    sheet->title = _("Are you sure?");
    sheet_add(sheet, (widget_t){WIDGET_NOTE, question->words.text, .tone = TONE_WARNING});
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("No, go back"), .action = NO});
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, question->yes, .action = YES});
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    const question_t *question = own;
    stack_pop(shell);
    if (widget->action == YES)
        question->agreed(shell, question->subject);
}

void asking_open(shell_t *shell, const question_t *question) {
    static const screen_t screen = {
        .size = sizeof(question_t), .compose = compose, .act = act, .back = stack_back};
    *(question_t *)stack_push(shell, &screen) = *question;
}
