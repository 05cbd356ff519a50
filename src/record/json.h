// Outside text in JSON.
#pragma once
#include <jansson.h>

// For text that may hold a file's name, which need not be UTF-8. Faulty bytes become "?".
json_t *json_text(const char *text);
