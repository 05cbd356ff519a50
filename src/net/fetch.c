#include "net/fetch.h"

#include "core/loan.h"
#include "core/memory.h"
#include "core/text.h"

#include <curl/curl.h>
#include <stdlib.h>
#include <string.h>

#define CURL_FUNCTIONS(X)       \
    X(curl_global_init)         \
    X(curl_easy_init)           \
    X(curl_easy_setopt)         \
    X(curl_easy_getinfo)        \
    X(curl_easy_strerror)       \
    X(curl_easy_cleanup)        \
    X(curl_slist_append)        \
    X(curl_slist_free_all)      \
    X(curl_multi_init)          \
    X(curl_multi_add_handle)    \
    X(curl_multi_perform)       \
    X(curl_multi_poll)          \
    X(curl_multi_info_read)     \
    X(curl_multi_remove_handle) \
    X(curl_multi_cleanup)

// In brackets, since curl.h has a macro of each name.
#define SET(transfer, option, value) \
    ((transfer)->library.curl_easy_setopt)((transfer)->easy, option, value)
#define GET(transfer, what, out) \
    ((transfer)->library.curl_easy_getinfo)((transfer)->easy, what, out)

enum { GLANCE_MILLISECONDS = 10, CRAWL = 4 << 10, RETRY_LIMIT = 3600 };

typedef struct {
    struct {
        CURL_FUNCTIONS(LOAN_POINTER)
    } library;
    const fetch_desc_t *desc;
    CURL *easy;
    struct curl_slist *headers;
    ARRAY_OF(char) body;
} transfer_t;

static size_t receive(char *bytes, size_t size, size_t count, void *context) {
    transfer_t *transfer = context;
    size *= count;
    if (size == 0 || size > transfer->desc->reply_limit - (size_t)transfer->body.count)
        return 0;
    memcpy(ARRAY_EXTEND(&transfer->body, (int)size), bytes, size);
    return size;
}

static void set_request(transfer_t *transfer, arena_t *arena) {
    const fetch_desc_t *desc = transfer->desc;
    for (const http_header_t *header = desc->headers; header && header->name; header++)
        transfer->headers = transfer->library.curl_slist_append(
            transfer->headers, arena_format(arena, "%s: %s", header->name, header->value));
    SET(transfer, CURLOPT_URL, desc->url);
    SET(transfer, CURLOPT_CUSTOMREQUEST, desc->method);
    SET(transfer, CURLOPT_HTTPHEADER, transfer->headers);
    SET(transfer, CURLOPT_WRITEFUNCTION, receive);
    SET(transfer, CURLOPT_WRITEDATA, transfer);
    if (!desc->body.text)
        return;
    SET(transfer, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)desc->body.size);
    SET(transfer, CURLOPT_POSTFIELDS, desc->body.text);
}

static void set_limits(transfer_t *transfer) {
    const fetch_desc_t *desc = transfer->desc;
    const char *authorities = getenv("CURL_CA_BUNDLE");
    long patience = desc->patience;
    SET(transfer, CURLOPT_PROTOCOLS_STR, "http,https");
    SET(transfer, CURLOPT_CONNECTTIMEOUT, patience);
    SET(transfer, CURLOPT_LOW_SPEED_TIME, patience);
    SET(transfer, CURLOPT_LOW_SPEED_LIMIT, 1L);
    SET(transfer, CURLOPT_TIMEOUT,
        2 * patience + (long)((desc->body.size + desc->reply_limit) / CRAWL));
    SET(transfer, CURLOPT_NOSIGNAL, 1L);
    // Otherwise cleaning up would wait for the thread that looks up the name.
    SET(transfer, CURLOPT_QUICK_EXIT, 1L);
    if (authorities && authorities[0])
        SET(transfer, CURLOPT_CAINFO, authorities);
}

static CURLcode perform(transfer_t *transfer) {
    const atomic_bool *stop = transfer->desc->stop;
    CURLM *multi = transfer->library.curl_multi_init();
    transfer->library.curl_multi_add_handle(multi, transfer->easy);
    int running, left;
    while (!(stop && *stop) && transfer->library.curl_multi_perform(multi, &running) == CURLM_OK &&
           running)
        transfer->library.curl_multi_poll(multi, NULL, 0, GLANCE_MILLISECONDS, NULL);
    const CURLMsg *message = transfer->library.curl_multi_info_read(multi, &left);
    CURLcode code = message ? message->data.result : CURLE_ABORTED_BY_CALLBACK;
    transfer->library.curl_multi_remove_handle(multi, transfer->easy);
    transfer->library.curl_multi_cleanup(multi);
    return code;
}

static fetch_reply_t reply_of(transfer_t *transfer, bool whole, arena_t *arena) {
    long status = 0;
    curl_off_t wait = 0, sent = 0;
    GET(transfer, CURLINFO_RESPONSE_CODE, &status);
    GET(transfer, CURLINFO_RETRY_AFTER, &wait);
    GET(transfer, CURLINFO_SIZE_UPLOAD_T, &sent);
    source_t body = {"", transfer->body.items ? transfer->body.items : "",
                     (size_t)transfer->body.count};
    wait = wait > RETRY_LIMIT ? RETRY_LIMIT : wait;
    return (fetch_reply_t){whole ? (int)status : 0, source_copy(body, arena),
                           wait > 0 ? (int)wait : 0, sent > 0};
}

static bool explain(const transfer_t *transfer, CURLcode code, fault_t *fault) {
    return fault_set(fault, "%s",
                     code == CURLE_WRITE_ERROR ? _("Its reply is too large")
                     : code == CURLE_PEER_FAILED_VERIFICATION
                         ? _("Its certificate is not one that this computer trusts")
                         : transfer->library.curl_easy_strerror(code));
}

bool fetch_url(const fetch_desc_t *desc, arena_t *arena, fetch_reply_t *out, fault_t *fault) {
    static const char *const names[] = {CURL_FUNCTIONS(LOAN_NAME) NULL};
    transfer_t transfer = {.desc = desc};
    *out = (fetch_reply_t){0};
    if (!loan_take("libcurl-gnutls.so.4", names, &transfer.library, fault))
        return false;
    if (transfer.library.curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK)
        transfer.easy = transfer.library.curl_easy_init();
    if (!transfer.easy)
        return explain(&transfer, CURLE_FAILED_INIT, fault);
    set_request(&transfer, arena);
    set_limits(&transfer);
    CURLcode code = perform(&transfer);
    *out = reply_of(&transfer, code == CURLE_OK, arena);
    transfer.library.curl_easy_cleanup(transfer.easy);
    transfer.library.curl_slist_free_all(transfer.headers);
    free(transfer.body.items);
    return code == CURLE_OK || explain(&transfer, code, fault);
}

const char *fetch_escape(const char *text, arena_t *arena) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    char *escaped = arena_alloc(arena, 3 * strlen(text) + 1), *to = escaped;
    for (; *text; text++)
        to += snprintf(to, 4, strchr(plain, *text) ? "%c" : "%%%02X", (unsigned char)*text);
    return escaped;
}
