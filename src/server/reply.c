#include "server/reply.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

http_reply_t reply_json(const http_request_t *request, http_status_t status, json_t *value) {
    char *text = json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(12));
    assert(text);
    http_reply_t reply = {status, "application/json",
                          arena_copy(request->arena, text, strlen(text) + 1)};
    free(text);
    json_decref(value);
    return reply;
}

http_reply_t reply_refusal(const http_request_t *request, http_status_t status, const char *cause) {
    http_reply_t reply = reply_json(request, status, json_pack("{so}", "error", json_text(cause)));
    if (status == HTTP_UNAVAILABLE)
        reply.header = (http_header_t){"Retry-After", "5"};
    if (status == HTTP_UNAUTHORISED)
        reply.header = (http_header_t){"WWW-Authenticate", "Bearer"};
    return reply;
}

http_reply_t reply_outage(const http_request_t *request) {
    return reply_refusal(request, HTTP_UNAVAILABLE,
                         "The server's database is full or out of reach. Try again later");
}

json_t *json_time(int64_t utc) {
    char text[32];
    struct tm parts;
    strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&(time_t){utc / SECOND}, &parts));
    return json_string(text);
}
