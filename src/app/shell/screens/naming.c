// Takes a name, from a keyboard or from keys on the screen.
#include "app/shell/screens/screens.h"

#include <string.h>

enum { LETTER, SPACE, ERASE, DONE, SHIFT };
enum { KEYS_ACROSS = 7, ACTIONS_ACROSS = 3 };

typedef struct {
    naming_desc_t desc;
    char name[VENUE_TEXT_SIZE];
    size_t size;
    bool shifted;
} naming_t;

static void add_key(sheet_t *sheet, int action, const char *name) {
    int across = action == LETTER ? KEYS_ACROSS : ACTIONS_ACROSS;
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, name, .action = action, .across = across});
}

// Each word starts with a capital, so there is no shift key to find.
static void add_name_keys(sheet_t *sheet, const naming_t *naming) {
    size_t length = strlen(naming->name);
    int first = length == 0 || naming->name[length - 1] == ' ' ? 'A' : 'a';
    for (int letter = first; letter < first + 26; letter++)
        add_key(sheet, LETTER, arena_format(&sheet->arena, "%c", letter));
    add_key(sheet, LETTER, "-");
    add_key(sheet, LETTER, "'");
    add_key(sheet, DONE, naming->desc.verb);
    add_key(sheet, SPACE, _("Space"));
}

static void add_code_keys(sheet_t *sheet, const naming_t *naming) {
    const char *keys = naming->shifted ? "ABCDEFGHIJKLMNOPQRSTUVWXYZ!#$%&*()[]?@~,;+"
                                       : "abcdefghijklmnopqrstuvwxyz0123456789.:/-_=";
    for (; *keys; keys++)
        add_key(sheet, LETTER, arena_format(&sheet->arena, "%c", *keys));
    add_key(sheet, DONE, naming->desc.verb);
    add_key(sheet, SHIFT, _("Shift"));
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    naming_t *naming = own;
    const naming_desc_t *desc = &naming->desc;
    sheet->title = desc->title;
    sheet->subtitle = desc->subtitle ? desc->subtitle : _("A name stays on this computer.");
    sheet_add(sheet, (widget_t){WIDGET_ENTRY, desc->label ? desc->label : _("Name"), naming->name,
                                .hint = desc->code ? _("Type it, or pick its letters below.")
                                                   : _("Type a name, or pick its letters below."),
                                .action = DONE, .text = naming->name, .text_size = naming->size});
    if (shell->scheme != SCHEME_KEYS)
        sheet_focus_next(sheet);
    (desc->code ? add_code_keys : add_name_keys)(sheet, naming);
    add_key(sheet, ERASE, _("Erase"));
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    naming_t *naming = own;
    if (widget->action == LETTER || widget->action == SPACE)
        entry_append(naming->name, naming->size, widget->action == SPACE ? " " : widget->name);
    else if (widget->action == SHIFT)
        naming->shifted = !naming->shifted;
    else if (widget->action == ERASE)
        entry_erase(naming->name);
    else
        naming->desc.done(shell, naming->name, naming->desc.player);
}

void naming_open(shell_t *shell, naming_desc_t desc, const char *name) {
    static const screen_t screen = {
        .size = sizeof(naming_t), .compose = compose, .act = act, .back = stack_back};
    naming_t *naming = stack_push(shell, &screen);
    naming->desc = desc;
    naming->size = desc.code ? sizeof naming->name : PLAYER_NAME_LIMIT + 1;
    entry_append(naming->name, naming->size, name);
}
