// A line of text, typed in the inspector.
#include "app/shell/editing/editor.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

void typing_begin(editor_t *editor, const char *question, const char *text, int row) {
    typing_t *typing = &editor->typing;
    if (strlen(text) >= sizeof typing->before) {
        shell_tell(editor->atelier.shell, TONE_WARNING, "%s",
                   _("This is too long to change here. Use a text editor."));
        return;
    }
    *typing = (typing_t){question, row, .fresh = true, .keyed = editor->keyed};
    entry_append(typing->before, sizeof typing->before, text);
    panels_activate(editor, PANEL_INSPECTOR, true);
    editor->atelier.stale = true;
}

void atelier_ask(atelier_t *atelier, const char *question, const char *text,
                 void (*done)(atelier_t *atelier, void *own, const char *text), void *own) {
    editor_t *editor = atelier->shell->editor;
    typing_begin(editor, question, text, -1);
    editor->typing.done = done;
    editor->typing.own = own;
    panels_restart(editor, PANEL_INSPECTOR);
}

void typing_add(editor_t *editor, sheet_t *sheet, const char *name, const char *hint) {
    typing_t *typing = &editor->typing;
    sheet_add(sheet, (widget_t){WIDGET_ENTRY, name, typing->before,
                                typing->after[0] ? typing->after : NULL, hint,
                                .action = TYPING_ACTION, .text = typing->before,
                                .text_size = sizeof typing->before - strlen(typing->after),
                                .lit = typing->fresh});
}

// These return whether the caret could move.
static bool go_left(typing_t *typing) {
    char whole[sizeof typing->before];
    memcpy(whole, typing->before, sizeof whole);
    if (!entry_erase(typing->before))
        return false;
    size_t kept = strlen(typing->before), moved = strlen(whole) - kept;
    memmove(typing->after + moved, typing->after, strlen(typing->after) + 1);
    memcpy(typing->after, whole + kept, moved);
    return true;
}

static bool go_right(typing_t *typing, bool erasing) {
    size_t size = typing->after[0] ? 1 : 0;
    while (size && ((unsigned char)typing->after[size] & 0xc0) == 0x80)
        size++;
    char letter[8];
    snprintf(letter, sizeof letter, "%.*s", erasing ? 0 : (int)size, typing->after);
    entry_append(typing->before, sizeof typing->before, letter);
    memmove(typing->after, typing->after + size, strlen(typing->after + size) + 1);
    return size > 0;
}

static void paste(typing_t *typing) {
    char *text = SDL_GetClipboardText();
    text[strcspn(text, "\r\n")] = '\0';
    entry_append(typing->before, sizeof typing->before - strlen(typing->after), text);
    SDL_free(text);
}

bool typing_read(editor_t *editor, const reading_t *reading) {
    typing_t *typing = &editor->typing;
    int key = reading->kind == READING_PRESS ? reading->channel.code : 0;
    bool pastes = key == SDL_SCANCODE_V && reading->control;
    bool edits = reading->kind == READING_TEXT || key == SDL_SCANCODE_BACKSPACE;
    if (typing->fresh && (edits || pastes || key == SDL_SCANCODE_DELETE))
        typing->before[0] = '\0';
    typing->fresh &= !edits && !pastes && (key < SDL_SCANCODE_HOME || key > SDL_SCANCODE_UP);
    editor->atelier.stale = true;
    if (key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER ||
        key == SDL_SCANCODE_TAB)
        typing_end(editor, key != SDL_SCANCODE_ESCAPE);
    else if (pastes)
        paste(typing);
    else if (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_HOME)
        while (go_left(typing) && key == SDL_SCANCODE_HOME) {
        }
    else if (key == SDL_SCANCODE_RIGHT || key == SDL_SCANCODE_END || key == SDL_SCANCODE_DELETE)
        while (go_right(typing, key == SDL_SCANCODE_DELETE) && key == SDL_SCANCODE_END) {
        }
    return !edits;
}

bool typing_end(editor_t *editor, bool keep) {
    typing_t *typing = &editor->typing;
    if (!typing->question)
        return true;
    while (go_right(typing, false)) {
    }
    typing_t typed = *typing;
    if (keep && !typed.done && !typed.fresh && !rows_enter(editor, typed.row, typed.before))
        return false;
    typing->question = NULL;
    editor->keyed = typed.keyed && !typed.done;
    editor->atelier.stale = true;
    if (keep && typed.done && !typed.fresh)
        typed.done(&editor->atelier, typed.own, typed.before);
    if (keep)
        editor_commit(editor);
    return true;
}
