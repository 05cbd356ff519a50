#include "audio/repertoire.h"

#include <stdlib.h>
#include <string.h>

enum { RETIREMENT_FRAMES = MIXER_RATE / 4 }; // Well over what a voice takes to be cut.

static bank_t *bank_of_file(repertoire_t *repertoire, const char *path, fault_t *fault) {
    for (int i = 0; i < repertoire->files.count; i++)
        if (strcmp(repertoire->files.items[i].path, path) == 0)
            return repertoire->files.items[i].bank;
    arena_t arena = {0};
    const recipes_t *recipes = recipes_load(path, &arena, fault);
    bank_t *bank = recipes ? bank_open(recipes, NULL, repertoire->output) : NULL;
    if (bank)
        ARRAY_PUSH(&repertoire->files,
                   (filed_bank_t){arena_format(&repertoire->arena, "%s", path), bank});
    arena_free(&arena);
    return bank;
}

bool repertoire_add(repertoire_t *repertoire, const char *path, fault_t *fault) {
    bank_t *bank = bank_of_file(repertoire, path, fault);
    if (!bank)
        return false;
    ARRAY_PUSH(&repertoire->heard, bank);
    bank_t **place = repertoire->heard.items + repertoire->lasting++;
    memmove(place + 1, place,
            sizeof(bank_t *) * (size_t)(repertoire->heard.count - repertoire->lasting));
    *place = bank;
    return true;
}

bool repertoire_stage(repertoire_t *repertoire, const char *const *paths, const recipes_t *own,
                      fault_t *fault) {
    repertoire->heard.count = repertoire->lasting;
    bool loaded = true;
    for (; paths && *paths; paths++) {
        bank_t *filed = bank_of_file(repertoire, *paths, fault);
        if (filed)
            ARRAY_PUSH(&repertoire->heard, filed);
        loaded &= filed != NULL;
    }
    if (own) {
        bank_t *earlier = repertoire->latest_own;
        repertoire->latest_own = bank_open(own, earlier, repertoire->output);
        ARRAY_PUSH(&repertoire->heard, repertoire->latest_own);
        if (earlier)
            ARRAY_PUSH(&repertoire->retired, (retired_bank_t){earlier});
    }
    return loaded;
}

void repertoire_tidy(repertoire_t *repertoire, int64_t frame) {
    int kept = 0;
    for (int i = 0; i < repertoire->retired.count; i++) {
        retired_bank_t retired = repertoire->retired.items[i];
        retired.due = retired.due ? retired.due : frame + RETIREMENT_FRAMES;
        if (frame < retired.due)
            repertoire->retired.items[kept++] = retired;
        else
            bank_close(retired.bank);
    }
    repertoire->retired.count = kept;
}

void repertoire_close(repertoire_t *repertoire) {
    for (int i = 0; i < repertoire->retired.count; i++)
        bank_close(repertoire->retired.items[i].bank);
    if (repertoire->latest_own)
        bank_close(repertoire->latest_own);
    for (int i = 0; i < repertoire->files.count; i++)
        bank_close(repertoire->files.items[i].bank);
    free(repertoire->files.items);
    free(repertoire->heard.items);
    free(repertoire->retired.items);
    arena_free(&repertoire->arena);
}

bool repertoire_is_ready(const repertoire_t *repertoire) {
    for (int i = 0; i < repertoire->heard.count; i++)
        if (!bank_is_ready(repertoire->heard.items[i]))
            return false;
    return true;
}

const sound_t *repertoire_sound(const repertoire_t *repertoire, const char *id) {
    const sound_t *sound = NULL;
    for (int i = repertoire->heard.count - 1; id && i >= 0 && !sound; i--)
        sound = bank_find(repertoire->heard.items[i], id);
    return sound && sound->ready ? sound : NULL;
}

const piece_t *repertoire_piece(const repertoire_t *repertoire, const char *id) {
    const piece_t *piece = NULL;
    for (int i = repertoire->heard.count - 1; id && i >= 0 && !piece; i--)
        piece = bank_find_piece(repertoire->heard.items[i], id);
    return piece;
}

const reverb_t *repertoire_reverb(const repertoire_t *repertoire) {
    const reverb_t *reverb = NULL;
    for (int i = repertoire->heard.count - 1; i >= 0 && !reverb; i--)
        reverb = bank_reverb(repertoire->heard.items[i]);
    return reverb;
}
