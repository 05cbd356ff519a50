// The way into the editor: a new level, one of the user's own, or a copy of a shipped one.
#include "app/project.h"
#include "app/shell/screens/screens.h"

#include <ctype.h>
#include <string.h>

enum { GAME, NEW, EDIT, COPY };
enum {
    COPY_BITS = 8
}; // A naming screen's subject is a game, and above that which shipped level, from 1.

typedef struct {
    int game; // Among those that can be edited.
} making_t;

static int list_games(const game_t **out) {
    int count = 0;
    for (int i = 0; i < GAME_COUNT; i++)
        if (!games[i]->by_ear)
            out[count++] = games[i];
    return count;
}

static path_list_t own_files(const game_t *game, arena_t *arena) {
    const char *folder = catalog_own_folder(game, arena);
    return folder ? folder_list(folder, "*.yaml", arena) : (path_list_t){0};
}

// One that has a fault is known by its file.
static void add_levels(sheet_t *sheet, const game_t *game, path_list_t files, int action,
                       const char *hint) {
    for (int i = 0; i < files.count; i++) {
        catalog_levels_t read = {0};
        catalog_read_levels(game, (path_list_t){files.items + i, 1}, &sheet->arena, &read,
                            &(fault_t){0});
        sheet_add(sheet,
                  (widget_t){WIDGET_BUTTON,
                             read.count ? _(read.items[0].info.title)
                                        : catalog_level_name(files.items[i], &sheet->arena),
                             action == EDIT ? _("Edit") : _("Copy"),
                             .hint = hint ? hint : files.items[i], .action = action, .item = i});
    }
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)shell;
    const game_t *offered[GAME_COUNT];
    int count = list_games(offered), place = ((making_t *)own)->game;
    const game_t *game = offered[place];
    path_list_t files = own_files(game, &sheet->arena);
    sheet->title = _("Editor");
    sheet_add(sheet, (widget_t){WIDGET_CHOICE, _("Game"), _(game->title), .hint = _(game->summary),
                                .action = GAME, .amount = place, .most = count - 1});
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("New level"),
                                .hint = _("Start from a small one that can be played already."),
                                .action = NEW});
    if (files.count > 0)
        sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Your levels")});
    add_levels(sheet, game, files, EDIT, NULL);
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Start from a shipped level")});
    add_levels(sheet, game, catalog_shipped_files(game, &sheet->arena), COPY,
               _("The level itself stays as it is."));
}

static void edit(shell_t *shell, const char *path) {
    fault_t fault;
    project_t *project = project_open(path, shell->desc->data, &fault);
    if (shell_check(shell, project, &fault))
        editor_open(shell, project);
}

// From the title, and neither a shipped level's nor any file's.
static const char *fresh_path(const game_t *game, const char *folder, const char *title,
                              arena_t *arena) {
    char *stem = arena_format(arena, "%s", title);
    for (unsigned char *at = (unsigned char *)stem; *at; at++)
        *at = *at >= 0x80 ? *at : isalnum(*at) ? (unsigned char)tolower(*at) : '-';
    for (int number = 1;; number++) {
        const char *file = number > 1 ? arena_format(arena, "%s-%d.yaml", stem, number)
                                      : arena_format(arena, "%s.yaml", stem);
        const char *path = arena_format(arena, "%s/%s", folder, file);
        if (!file_exists(path) &&
            !file_exists(
                catalog_path(arena_format(arena, "%s/levels/%s", game->name, file), arena)))
            return path;
    }
}

// A copy stands alone, outside its game's story.
static bool write_titled(source_t source, const char *title, const char *path, arena_t *arena,
                         fault_t *fault) {
    static const char *const dropped[] = {"order", "next", "ending", "credits"};
    document_t *document = document_open(source, fault);
    if (!document)
        return false;
    element_t *root = document_root(document);
    document_set(document, root, "title", document_quote(title, arena));
    for (int i = 0; i < COUNT_OF(dropped); i++)
        if (element_get(root, dropped[i]))
            document_remove(document, element_get(root, dropped[i]));
    source = document_text(document, arena);
    document_close(document);
    return file_write(path, source.text, source.size, fault);
}

static const char *make(const game_t *game, int copied, const char *title, arena_t *arena,
                        fault_t *fault) {
    const char *folder = catalog_own_folder(game, arena);
    const char *model = copied
                            ? catalog_shipped_files(game, arena).items[copied - 1]
                            : catalog_path(arena_format(arena, "%s/start.yaml", game->name), arena);
    title += strspn(title, " ");
    if (!folder || !title[0]) {
        fault_set(fault, "%s",
                  folder ? _("A level needs a name.")
                         : _("There is no home folder to keep a level in."));
        return NULL;
    }
    const char *path = fresh_path(game, folder, title, arena);
    source_t source;
    bool made = folder_make(folder, fault) &&
                file_read(model, CONTENT_SIZE_LIMIT, arena, &source, fault) &&
                write_titled(source, title, path, arena, fault);
    return made ? path : NULL;
}

static void named(shell_t *shell, const char *title, int64_t subject) {
    const game_t *game = games[subject & ((1 << COPY_BITS) - 1)];
    arena_t arena = {0};
    fault_t fault;
    const char *path = make(game, (int)(subject >> COPY_BITS), title, &arena, &fault);
    shelf_forget(&shell->shelf, game);
    if (shell_check(shell, path, &fault))
        edit(shell, path);
    arena_free(&arena);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    making_t *making = own;
    const game_t *offered[GAME_COUNT];
    list_games(offered);
    const game_t *game = offered[making->game];
    int copied = widget->action == COPY ? widget->item + 1 : 0;
    if (widget->action == GAME)
        making->game = widget->amount;
    else if (widget->action == EDIT)
        edit(shell, widget->hint);
    else
        naming_open(shell,
                    (naming_desc_t){_("Name the level"), _("Make it"), named,
                                    game_place(game) | copied << COPY_BITS},
                    "");
}

void making_open(shell_t *shell) {
    static const screen_t screen = {
        .size = sizeof(making_t), .compose = compose, .act = act, .back = stack_back};
    stack_push(shell, &screen);
}
