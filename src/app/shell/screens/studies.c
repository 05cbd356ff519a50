// The operator's way into a study from the launcher: first its protocol, and then each participant.
#include "app/catalog.h"
#include "app/shell/proctor.h"
#include "app/shell/screens/screens.h"

#include <stdlib.h>
#include <string.h>

enum { SHIPPED, BROWSE };
enum { TYPED, LISTED };
enum { IDS_ACROSS = 4, IDS_LISTED = 200 };

// The loader may hold a stage of any lab that was opened, so all are kept until the shell ends.
typedef struct desk {
    ARRAY_OF(lab_t *) labs;
    char id[PLAYER_NAME_LIMIT + 1];
} desk_t;

static lab_t *present_lab(const shell_t *shell) {
    return shell->desk->labs.items[shell->desk->labs.count - 1];
}

static void seat(shell_t *shell, int64_t again);

static void offer_again(shell_t *shell, const fault_t *why) {
    question_t question = {_("Yes, begin afresh"), seat, true};
    entry_append(question.words.text, sizeof question.words.text, why->text);
    entry_append(question.words.text, sizeof question.words.text,
                 _(". Their latest visit can be begun afresh, and what it holds is kept."));
    asking_open(shell, &question);
}

static void seat(shell_t *shell, int64_t again) {
    fault_t fault;
    sitting_t *sitting = sitting_open(present_lab(shell), shell->desk->id, again, &fault);
    if (sitting)
        proctor_begin(shell, sitting, false);
    else if (!again && sitting_is_barred(present_lab(shell), shell->desk->id))
        offer_again(shell, &fault);
    else
        shell_tell(shell, TONE_WARNING, "%s", fault.text);
}

static void compose_desk(shell_t *shell, void *own, sheet_t *sheet) {
    const fault_t *notice = own;
    const lab_t *lab = present_lab(shell);
    desk_t *desk = shell->desk;
    sheet->title = _("Participant");
    sheet->subtitle = _(lab->study->title);
    if (notice->text[0])
        sheet_add(sheet, (widget_t){WIDGET_NOTE, notice->text, .tone = TONE_WARNING});
    sheet_add(sheet, (widget_t){WIDGET_ENTRY, _("ID"), desk->id,
                                .hint = _("Type their code, never their name, and press Enter."),
                                .action = TYPED, .text = desk->id, .text_size = sizeof desk->id});
    sheet_add(sheet, (widget_t){WIDGET_NOTE, _("They are locked into the study until it ends. For "
                                               "your own menu, press " OPERATOR_KEYS ".")});
    for (int i = 0; i < lab->roster.count && i < IDS_LISTED; i++)
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, lab->roster.items[i], .action = LISTED,
                                    .item = i, .across = IDS_ACROSS});
}

static void act_desk(shell_t *shell, void *own, const widget_t *widget) {
    (void)own;
    desk_t *desk = shell->desk;
    if (widget->action == LISTED) {
        desk->id[0] = '\0';
        entry_append(desk->id, sizeof desk->id, widget->name);
    }
    seat(shell, false);
}

static void open_desk(shell_t *shell) {
    static const screen_t screen = {
        .size = sizeof(fault_t), .compose = compose_desk, .act = act_desk, .back = stack_back};
    fault_t *notice = stack_push(shell, &screen);
    if (!lab_has_changed(present_lab(shell), notice))
        notice->text[0] = '\0';
    shell->desk->id[0] = '\0';
}

void studies_return(shell_t *shell) {
    launcher_open(shell);
    open_desk(shell);
}

static void open_protocol(shell_t *shell, const char *path) {
    fault_t fault;
    if (!shell->desk)
        shell->desk = memory_alloc(sizeof *shell->desk);
    else if (shell->desk->labs.count > 0)
        lab_stop_markers(present_lab(shell));
    lab_t *lab = lab_open(path, shell->desc->data, false, &fault);
    if (!shell_check(shell, lab && lab_start_markers(lab, &fault), &fault)) {
        lab_close(lab);
        return;
    }
    ARRAY_PUSH(&shell->desk->labs, lab);
    open_desk(shell);
}

static path_list_t list_shipped(arena_t *arena) {
    return folder_list(catalog_path("studies", arena), "*.yaml", arena);
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)shell, (void)own;
    path_list_t files = list_shipped(&sheet->arena);
    sheet->title = _("Studies");
    sheet->subtitle = _("Take participants through a protocol.");
    sheet_add(sheet,
              (widget_t){WIDGET_BUTTON, _("Open a protocol"),
                         .hint = _("The command \"limber new study\" writes one to start from."),
                         .action = BROWSE});
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Ready to run")});
    for (int i = 0; i < files.count; i++) {
        const study_t *study = study_load(files.items[i], &sheet->arena, &(fault_t){0});
        if (study)
            sheet_add(sheet,
                      (widget_t){WIDGET_BUTTON, _(study->title), .action = SHIPPED, .item = i});
    }
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    (void)own;
    static const char *const endings[] = {"yaml", "yml", NULL};
    arena_t arena = {0};
    path_list_t files = list_shipped(&arena);
    if (widget->action == BROWSE)
        browsing_open(shell, (browsing_desc_t){_("Protocol"), endings, open_protocol});
    else if (widget->item < files.count)
        open_protocol(shell, files.items[widget->item]);
    arena_free(&arena);
}

void studies_open(shell_t *shell) {
    static const screen_t screen = {.compose = compose, .act = act, .back = stack_back};
    stack_push(shell, &screen);
}

void studies_close(shell_t *shell) {
    desk_t *desk = shell->desk;
    for (int i = 0; desk && i < desk->labs.count; i++)
        lab_close(desk->labs.items[i]);
    if (desk)
        free(desk->labs.items);
    free(desk);
}
