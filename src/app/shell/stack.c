#include "app/shell/state.h"

#include "core/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

layer_t *stack_top(shell_t *shell) {
    assert(shell->depth > 0);
    return &shell->layers[shell->depth - 1];
}

const widget_t *stack_focused(shell_t *shell) {
    const menu_t *menu = &stack_top(shell)->menu;
    return menu->fitted && menu->focus >= 0 ? &menu->sheet.widgets.items[menu->focus] : NULL;
}

// A key that was held on one screen does not repeat on the next.
static void show_top(shell_t *shell) {
    layer_t *top = stack_top(shell);
    top->stale = true;
    top->menu.age = 0;
    shell->telling.owed = top->menu.fitted ? OWED_RETURN : OWED_WHOLE;
    top->menu.grip = GRIP_NONE;
    shell->navigator = (navigator_t){0};
}

void *stack_push(shell_t *shell, const screen_t *screen) {
    assert(shell->depth < LAYER_LIMIT);
    shell->layers[shell->depth++] = (layer_t){screen, memory_alloc(screen->size + 1)};
    show_top(shell);
    return stack_top(shell)->own;
}

void stack_pop(shell_t *shell) {
    layer_t *top = stack_top(shell);
    if (top->screen->close)
        top->screen->close(shell, top->own);
    sheet_clear(&top->menu.sheet);
    ARRAY_PUSH(&shell->closed, top->own);
    if (--shell->depth > 0)
        show_top(shell);
}

void stack_clear(shell_t *shell) {
    while (shell->depth > 0)
        stack_pop(shell);
}

void stack_back(shell_t *shell, void *own) {
    (void)own;
    stack_pop(shell);
}

static void name_window(shell_t *shell, const layer_t *top) {
    const char *name = top->screen->name ? _(top->screen->name) : top->menu.sheet.title;
    char title[256];
    name = top->menu.sheet.caption ? top->menu.sheet.caption : name;
    snprintf(title, sizeof title, strcmp(name, "Limber") == 0 ? "%s" : "%s - Limber", name);
    window_set_title(&shell->window, title);
}

static void name_keys(const shell_t *shell, const layer_t *top, sheet_t *sheet) {
    static const char *const keys[SCHEME_COUNT][2] = {
        {N_("Enter"), N_("Esc")}, {N_("A"), N_("B")}, {N_("Trigger"), N_("Menu")}};
    sheet->choose_key = shell->touching ? _("2 taps") : _(keys[shell->scheme][0]);
    if (top->screen->back)
        sheet->back_key = shell->touching ? _("Hold") : _(keys[shell->scheme][1]);
}

static void compose(shell_t *shell, layer_t *top) {
    sheet_t *sheet = &top->menu.sheet;
    top->stale = false;
    top->menu.speaks = shell->sound.announcer.on && !top->screen->bare;
    sheet_clear(sheet);
    name_keys(shell, top, sheet);
    top->screen->compose(shell, top->own, sheet);
    int width, height;
    frame_overlay_size(&shell->window, &width, &height);
    float units = overlay_units_a_pixel(width, height);
    shell->scale = units * width / shell->window.pointer_width;
    menu_fit(&top->menu, units * width, units * height);
    name_window(shell, top);
    window_take_text(sheet_entry(sheet) != NULL);
}

static void free_closed(shell_t *shell) {
    while (shell->closed.count > 0)
        free(shell->closed.items[--shell->closed.count]);
}

void stack_settle(shell_t *shell) {
    free_closed(shell);
    shell->leaving = shell->leaving || shell->depth == 0;
    if (!shell->leaving && stack_top(shell)->stale)
        compose(shell, stack_top(shell));
}

void stack_advance(shell_t *shell) {
    layer_t *top = stack_top(shell);
    if (top->screen->advance)
        top->screen->advance(shell, top->own);
    stack_settle(shell);
}

void stack_work_menu(shell_t *shell, menu_input_t input) {
    layer_t *top = stack_top(shell);
    if (top->screen->bare)
        return;
    reaction_t reaction = menu_handle(&top->menu, input);
    if (reaction.kind == REACTION_BACK && !top->screen->back)
        reaction.kind = REACTION_REFUSED;
    sound_cue(&shell->sound, reaction_sound(&reaction));
    telling_react(shell, &reaction);
    top->stale = top->stale || reaction.kind >= REACTION_EDITED;
    if (reaction.kind == REACTION_BACK && top->screen->back)
        top->screen->back(shell, top->own);
    else if (reaction.kind == REACTION_CHOSEN || reaction.kind == REACTION_CHANGED)
        top->screen->act(shell, top->own, &reaction.widget);
    stack_settle(shell);
}

void stack_free(shell_t *shell) {
    stack_clear(shell);
    free_closed(shell);
    free(shell->closed.items);
}
