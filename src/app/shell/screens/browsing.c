// Chooses a file or a folder. It is a menu like any other, so it speaks and works in a headset.
#include "app/shell/screens/screens.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FOLDER, FILE_CHOSEN };
enum { PATH_SHOWN = 80 }; // Of a longer one, only the last folder shows.

typedef struct {
    browsing_desc_t desc;
    char folder[4096];
    ARRAY_OF(const char *) paths; // For each widget, in the sheet's arena.
} browsing_t;

static void browse(shell_t *shell, browsing_desc_t desc, const char *folder);

static const char *legible(sheet_t *sheet, const char *text) {
    return name_scrub(text, strlen(text), &sheet->arena);
}

static void add(browsing_t *browsing, sheet_t *sheet, int action, const char *path,
                const char *name, const char *kind) {
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, name ? name : legible(sheet, strrchr(path, '/') + 1),
                                kind, .action = action, .item = browsing->paths.count});
    ARRAY_PUSH(&browsing->paths, path);
}

static bool is_folder(const char *path, arena_t *arena) {
    return file_exists(arena_format(arena, "%s/", path));
}

static bool is_wanted(const browsing_t *browsing, const char *path) {
    const char *dot = strrchr(path, '.');
    return browsing->desc.endings && dot && word_find(dot + 1, browsing->desc.endings) >= 0;
}

// Where desktops put memory sticks.
static void add_drives(browsing_t *browsing, sheet_t *sheet) {
    static const char *const places[] = {"/media", "/run/media"};
    const char *user = getenv("USER");
    for (int i = 0; user && i < COUNT_OF(places); i++) {
        path_list_t drives =
            folder_list(arena_format(&sheet->arena, "%s/%s", places[i], user), "*", &sheet->arena);
        for (int j = 0; j < drives.count; j++)
            add(browsing, sheet, FOLDER, drives.items[j], NULL, _("Drive"));
    }
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)shell;
    browsing_t *browsing = own;
    const char *folder = browsing->folder;
    size_t length = strlen(folder);
    path_list_t inside = folder_list(folder, "*", &sheet->arena);
    browsing->paths.count = 0;
    sheet->title = browsing->desc.title;
    sheet->subtitle = legible(sheet, length > PATH_SHOWN ? strrchr(folder, '/') + 1 : folder);
    if (!browsing->desc.endings)
        add(browsing, sheet, FILE_CHOSEN, folder, _("Choose this folder"), NULL);
    for (int i = 0; i < inside.count; i++)
        if (is_wanted(browsing, inside.items[i]) && !is_folder(inside.items[i], &sheet->arena))
            add(browsing, sheet, FILE_CHOSEN, inside.items[i], NULL, _("File"));
    for (int i = 0; i < inside.count; i++)
        if (is_folder(inside.items[i], &sheet->arena))
            add(browsing, sheet, FOLDER, inside.items[i], NULL, _("Folder"));
    add_drives(browsing, sheet);
    if (length > 1)
        add(browsing, sheet, FOLDER, arena_format(&sheet->arena, "%s/..", folder), _("Up a folder"),
            NULL);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    const browsing_t *browsing = own;
    arena_t arena = {0};
    const char *path = arena_format(&arena, "%s", browsing->paths.items[widget->item]);
    stack_pop(shell);
    if (widget->action == FOLDER)
        browse(shell, browsing->desc, path);
    else
        browsing->desc.chosen(shell, path);
    arena_free(&arena);
}

static void close_browsing(shell_t *shell, void *own) {
    (void)shell;
    free(((browsing_t *)own)->paths.items);
}

static void browse(shell_t *shell, browsing_desc_t desc, const char *folder) {
    static const screen_t screen = {.size = sizeof(browsing_t),
                                    .compose = compose,
                                    .act = act,
                                    .back = stack_back,
                                    .close = close_browsing};
    arena_t arena = {0};
    const char *resolved = folder ? path_resolve(folder, &arena) : NULL;
    browsing_t *browsing = stack_push(shell, &screen);
    browsing->desc = desc;
    snprintf(browsing->folder, sizeof browsing->folder, "%s", resolved ? resolved : "/");
    arena_free(&arena);
}

void browsing_open(shell_t *shell, browsing_desc_t desc) {
    browse(shell, desc, getenv("HOME"));
}
