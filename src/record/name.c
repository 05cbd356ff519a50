#include "record/name.h"

#include "core/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

// Returns the character's size, or a negative number for a faulty byte.
static int next_character(const char *at, const char *end, int32_t *character) {
    return (int)utf8proc_iterate((const uint8_t *)at, end - at, character);
}

static bool is_control(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP;
}

static bool is_space(int32_t character) {
    return (character >= '\t' && character <= '\r') ||
           utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
}

char *name_scrub(const char *text, size_t size, arena_t *arena) {
    char *clean = arena_alloc(arena, size + 1), *to = clean;
    for (const char *end = text + size; text < end;) {
        int32_t character;
        int length = next_character(text, end, &character);
        if (length < 0 || is_control(character))
            *to++ = length < 0 ? '?' : ' ';
        else
            to += utf8proc_encode_char(character, (uint8_t *)to);
        text += length < 0 ? 1 : length;
    }
    return clean;
}

char *name_trim(const char *text, arena_t *arena) {
    const char *first = NULL, *last = NULL;
    for (const char *at = text, *end = at + strlen(at); at < end;) {
        int32_t character;
        int length = next_character(at, end, &character);
        if (length < 0)
            return NULL;
        if (!is_space(character)) {
            first = first ? first : at;
            last = at + length;
        }
        at += length;
    }
    if (!first)
        return arena_alloc(arena, 1);
    size_t size = (size_t)(last - first);
    char *clean = name_scrub(first, size, arena);
    return memcmp(clean, first, size) == 0 ? clean : NULL;
}

char *name_fold(const char *name, arena_t *arena) {
    char *folded = (char *)utf8proc_NFKC_Casefold((const uint8_t *)name);
    assert(folded);
    char *copy = arena_format(arena, "%s", folded);
    free(folded);
    return copy;
}

char *name_check(const char *typed, arena_t *arena, fault_t *fault) {
    char *name = name_trim(typed, arena);
    if (!name)
        fault_set(fault, _("A name must be plain text on one line"));
    else if (strlen(name) > PLAYER_NAME_LIMIT)
        fault_set(fault,
                  _("That name is too long: the limit is %d bytes, or as many plain letters"),
                  PLAYER_NAME_LIMIT);
    else if (!name_fold(name, arena)[0])
        fault_set(fault, _("A name cannot be empty"));
    else
        return name;
    return NULL;
}
