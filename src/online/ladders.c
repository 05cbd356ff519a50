#include "online/ladders.h"

#include <stdlib.h>
#include <string.h>

#define LADDERS_FILE "boards.json"

static bool copy_text(char *to, size_t size, const char *text) {
    return (size_t)snprintf(to, size, "%s", text) < size;
}

static bool read_ladder(json_t *json, ladder_t *out) {
    const char *game, *level, *setting, *fingerprint;
    json_int_t seed;
    if (json_unpack(json, "{ss ss ss ss sI}", "game", &game, "level", &level, "setting", &setting,
                    "fingerprint", &fingerprint, "seed", &seed) != 0)
        return false;
    out->fingerprint = strtoull(fingerprint, NULL, 16);
    out->seed = (uint64_t)seed;
    return seed >= 0 && copy_text(out->game, sizeof out->game, game) &&
           copy_text(out->level, sizeof out->level, level) &&
           copy_text(out->setting, sizeof out->setting, setting);
}

static ladders_t ladders_of(const json_t *json) {
    const json_t *list = json_object_get(json, "boards");
    ladders_t ladders = {0};
    ladder_t ladder;
    for (size_t i = 0; i < json_array_size(list); i++)
        if (read_ladder(json_array_get(list, i), &ladder))
            ARRAY_PUSH(&ladders, ladder);
    return ladders;
}

ladders_t ladders_read(const char *data, const char *url) {
    arena_t arena = {0};
    json_t *json = json_load_file(venue_path(data, LADDERS_FILE, &arena), 0, NULL);
    const char *theirs = json_string_value(json_object_get(json, "url"));
    ladders_t ladders = ladders_of(theirs && strcmp(theirs, url) == 0 ? json : NULL);
    json_decref(json);
    arena_free(&arena);
    return ladders;
}

bool ladders_fetch(remote_t *remote, const char *data, ladders_t *out) {
    json_t *json = remote_boards(remote);
    *out = ladders_of(json);
    if (!json)
        return false;
    json_object_set_new(json, "url", json_string(remote->url));
    char *text = json_dumps(json, JSON_COMPACT);
    file_write(venue_path(data, LADDERS_FILE, remote->arena), text, strlen(text), &(fault_t){0});
    free(text);
    json_decref(json);
    return true;
}

const ladder_t *ladders_find(const ladders_t *ladders, const char *level, uint64_t fingerprint) {
    for (int i = 0; i < ladders->count; i++) {
        const ladder_t *ladder = &ladders->items[i];
        if (ladder->fingerprint == fingerprint && strcmp(ladder->level, level) == 0)
            return ladder;
    }
    return NULL;
}
