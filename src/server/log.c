#include "server/log.h"

#include "server/reply.h"

#include <stdarg.h>
#include <stdlib.h>

void log_line(const char *event, ...) {
    json_t *line = json_pack("{so ss}", "time", json_time(clock_utc()), "event", event);
    va_list pairs;
    va_start(pairs, event);
    for (const char *name; (name = va_arg(pairs, const char *));)
        json_object_set_new(line, name, json_text(va_arg(pairs, const char *)));
    va_end(pairs);
    char *text = json_dumps(line, JSON_COMPACT);
    fprintf(stderr, "%s\n", text);
    free(text);
    json_decref(line);
}
