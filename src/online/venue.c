#include "online/venue.h"

#include "core/text.h"
#include "core/words.h"
#include "record/files.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define VENUE_FILE "server.json"

const char *venue_path(const char *data, const char *name, arena_t *arena) {
    return arena_format(arena, "%s/online/%s", data, name);
}

venue_t venue_read(const char *data) {
    arena_t arena = {0};
    json_t *json = json_load_file(venue_path(data, VENUE_FILE, &arena), 0, NULL);
    const char *url, *key, *nickname;
    json_int_t since;
    venue_t venue = {0};
    fault_t fault;
    bool read = json_unpack(json, "{ss ss ss sI}", "url", &url, "key", &key, "nickname", &nickname,
                            "since", &since) == 0 &&
                venue_set_url(&venue, url, &fault) && venue_set_key(&venue, key, &fault) &&
                venue_set_nickname(&venue, nickname, &fault);
    venue.since = read ? since : 0;
    json_decref(json);
    arena_free(&arena);
    return read ? venue : (venue_t){0};
}

uint64_t venue_stamp(const char *data) {
    arena_t arena = {0};
    uint64_t stamp = file_stamp(venue_path(data, VENUE_FILE, &arena));
    arena_free(&arena);
    return stamp;
}

static bool store(const char *path, const venue_t *venue, fault_t *fault) {
    json_t *json = json_pack("{ss ss ss sI}", "url", venue->url, "key", venue->key, "nickname",
                             venue->nickname, "since", (json_int_t)venue->since);
    char *text = json_dumps(json, JSON_INDENT(2));
    bool written = file_write(path, text, strlen(text), fault);
    free(text);
    json_decref(json);
    return written;
}

// Turning it off needs no room on the disk.
bool venue_write(const char *data, const venue_t *venue, fault_t *fault) {
    arena_t arena = {0};
    const char *path = venue_path(data, VENUE_FILE, &arena);
    bool written = venue->url[0]
                       ? make_private_folder(data, fault) &&
                             make_private_folder(venue_path(data, "", &arena), fault) &&
                             store(path, venue, fault)
                       : !file_exists(path) || unlink(path) == 0 || fault_from_errno(fault, path);
    arena_free(&arena);
    return written;
}

// Leaves it trimmed, if it is printable ASCII that fits.
static bool take_plain(const char *typed, char out[VENUE_TEXT_SIZE]) {
    arena_t arena = {0};
    const char *text = name_trim(typed, &arena);
    bool plain = text && snprintf(out, VENUE_TEXT_SIZE, "%s", text) < VENUE_TEXT_SIZE;
    for (int i = 0; plain && out[i]; i++)
        plain = (unsigned char)out[i] <= '~';
    arena_free(&arena);
    return plain;
}

bool venue_set_url(venue_t *venue, const char *typed, fault_t *fault) {
    char url[VENUE_TEXT_SIZE];
    if (!take_plain(typed, url) || strpbrk(url, " @?#\\"))
        return fault_set(fault, _("%s is not a server's address, such as https://host:8470"),
                         word_quote(typed).text);
    const char *scheme = strncasecmp(url, "https://", 8) == 0 ? "https://" : "http://";
    size_t start = strlen(scheme), end = strlen(url);
    if (strncasecmp(url, scheme, start) != 0 || !url[start] || url[start] == '/')
        return fault_set(fault, _("An address is http:// or https:// and then a host, unlike %s"),
                         word_quote(typed).text);
    memcpy(url, scheme, start);
    while (url[end - 1] == '/')
        url[--end] = '\0';
    if (strcmp(url, venue->url) != 0) {
        memcpy(venue->url, url, end + 1);
        venue->key[0] = '\0';
        venue->since = clock_utc();
    }
    return true;
}

bool venue_set_key(venue_t *venue, const char *typed, fault_t *fault) {
    char key[VENUE_TEXT_SIZE];
    if (!take_plain(typed, key))
        return fault_set(fault, _("An upload key is one line of up to %d plain characters"),
                         VENUE_TEXT_SIZE - 1);
    memcpy(venue->key, key, strlen(key) + 1);
    return true;
}

bool venue_set_nickname(venue_t *venue, const char *typed, fault_t *fault) {
    arena_t arena = {0};
    const char *nickname = typed[0] ? name_check(typed, &arena, fault) : "";
    if (nickname)
        snprintf(venue->nickname, sizeof venue->nickname, "%s", nickname);
    arena_free(&arena);
    return nickname != NULL;
}
