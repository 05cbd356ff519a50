#include "core/encoding.h"

#include "core/text.h"

#include <iconv.h>
#include <string.h>

static bool begins(const source_t *source, const char *mark) {
    return strncmp(source->text, mark, strlen(mark)) == 0;
}

bool source_to_utf8(source_t *source, arena_t *arena, fault_t *fault) {
    if (begins(source, "\xef\xbb\xbf"))
        *source = (source_t){source->name, source->text + 3, source->size - 3};
    if (!begins(source, "\xff\xfe") && !begins(source, "\xfe\xff"))
        return true;
    size_t left = source->size, room = left / 2 * 3;
    char *from = (char *)source->text, *text = arena_alloc(arena, room + 1), *to = text;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    bool whole = iconv(converter, &from, &left, &to, &room) != (size_t)-1;
    iconv_close(converter);
    *source = (source_t){source->name, text, (size_t)(to - text)};
    return whole || fault_set(fault, _("%s: the file's UTF-16 text is damaged"), source->name);
}
