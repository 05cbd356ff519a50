#include "record/json.h"

#include "record/name.h"

#include <string.h>

json_t *json_text(const char *text) {
    arena_t arena = {0};
    json_t *json = json_string(text);
    if (!json)
        json = json_string(name_scrub(text, strlen(text), &arena));
    arena_free(&arena);
    return json;
}
