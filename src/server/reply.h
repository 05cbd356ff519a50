// The forms that the server's replies take.
#pragma once
#include "core/system.h"
#include "net/http.h"
#include "record/json.h"

// Releases `value`.
http_reply_t reply_json(const http_request_t *request, http_status_t status, json_t *value);
// {"error": cause}
http_reply_t reply_refusal(const http_request_t *request, http_status_t status, const char *cause);
// For when the database has failed. Why is for the log, and not for strangers.
http_reply_t reply_outage(const http_request_t *request);

// "2027-01-04T18:00:00Z", from a time of clock_utc's.
json_t *json_time(int64_t utc);
