#include "input/phone_site.h"

#include "core/memory.h"
#include "core/system.h"
#include "core/text.h"
#include "input/phone_gate.h"
#include "net/certificate.h"
#include "net/network.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MODEL_PATH "/pose/"
#define MODEL_FOLDER "node_modules/@mediapipe/pose"
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz_."

// A browser remembers what it was allowed by the port, and a firewall can be opened for it.
enum { NETWORK_PORT = 8443, LOOPBACK_PORT = 8442, BODY_LIMIT = 64 * 1024 };

struct phone_site {
    arena_t arena;
    const char *web;
    certificate_t certificate;
    phone_gate_t gate; // Only the network's server takes guesses.
    phones_t *phones;
    http_server_t *network, *loopback;
};

// The policy keeps the page, and the model in it, from reaching anything but us.
static const http_header_t headers[] = {{"Content-Security-Policy",
                                         "default-src 'self'; script-src 'self' 'unsafe-eval'; "
                                         "style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
                                         "frame-ancestors 'none'"},
                                        {"Referrer-Policy", "no-referrer"},
                                        {"X-Content-Type-Options", "nosniff"},
                                        {"Cache-Control", "no-store"},
                                        {NULL}};

static const char *type_of(const char *name) {
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".css", "text/css"},
                                           {".js", "text/javascript"},
                                           {".wasm", "application/wasm"}};
    const char *extension = strrchr(name, '.');
    for (int i = 0; extension && i < COUNT_OF(types); i++)
        if (strcmp(extension, types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

// A name has no slash, so it cannot leave its folder.
static http_reply_t send_file(const phone_site_t *site, const char *folder, const char *name,
                              arena_t *arena) {
    if (name[strspn(name, NAME_LETTERS)])
        return (http_reply_t){HTTP_NOT_FOUND};
    return (http_reply_t){HTTP_OK, type_of(name),
                          .file = arena_format(arena, "%s/%s/%s", site->web, folder, name)};
}

static http_reply_t redirect(const char *location) {
    return (http_reply_t){HTTP_SEE_OTHER, .header = {"Location", location}};
}

static http_reply_t answer_paired(void *context, const http_request_t *request) {
    const phone_site_t *site = context;
    const char *path = phone_gate_pass(&site->gate, request->path);
    if (!path || path[0] != '/')
        return (http_reply_t){HTTP_NOT_FOUND};
    if (strcmp(path, "/say") == 0 && strcmp(request->method, "POST") == 0)
        return phones_answer(site->phones, request);
    if (strncmp(path, MODEL_PATH, strlen(MODEL_PATH)) == 0)
        return send_file(site, MODEL_FOLDER, path + strlen(MODEL_PATH), request->arena);
    return send_file(site, "page", path[1] ? path + 1 : "index.html", request->arena);
}

// The form shows what went wrong by the fragment, so it needs no script.
static http_reply_t answer_anyone(void *context, const http_request_t *request) {
    phone_site_t *site = context;
    if (strcmp(request->path, "/") != 0)
        return answer_paired(site, request);
    const char *code = http_query(request, "code");
    if (!code)
        return send_file(site, "page", "code.html", request->arena);
    guess_t guess = phone_gate_guess(&site->gate, code, request->time);
    return redirect(guess == GUESS_RIGHT   ? arena_format(request->arena, "/%s/", site->gate.secret)
                    : guess == GUESS_WRONG ? "/#wrong"
                                           : "/#wait");
}

static http_server_t *serve(http_desc_t desc, int usual_port, fault_t *fault) {
    desc.body_limit = BODY_LIMIT;
    desc.headers = headers;
    if (desc.port != PORT_USUAL)
        return http_open(&desc, fault);
    desc.port = usual_port;
    http_server_t *server = http_open(&desc, fault);
    desc.port = 0;
    return server ? server : http_open(&desc, fault);
}

bool phone_site_widen(phone_site_t *site, const phone_site_desc_t *desc, fault_t *fault) {
    if (!certificate_keep(arena_format(&site->arena, "%s/certificate", desc->data), clock_utc(),
                          &site->certificate, fault))
        return false;
    site->network = serve((http_desc_t){desc->host, desc->port, site->certificate.text,
                                        .answer = answer_anyone, .context = site},
                          NETWORK_PORT, fault);
    return site->network != NULL;
}

static bool start(phone_site_t *site, const phone_site_desc_t *desc, fault_t *fault) {
    if (!file_exists(arena_format(&site->arena, "%s/page/index.html", site->web)))
        return fault_set(fault, _("%s: the phones' page is not here; is Limber fully installed?"),
                         site->web);
    if (desc->host && !phone_site_widen(site, desc, fault))
        return false;
    site->loopback = serve((http_desc_t){LOOPBACK_HOST, desc->port ? PORT_USUAL : 0,
                                         .answer = answer_paired, .context = site},
                           LOOPBACK_PORT, fault);
    return site->loopback != NULL;
}

bool phone_site_is_wide(const phone_site_t *site) {
    return site && site->network;
}

phone_site_t *phone_site_open(const phone_site_desc_t *desc, fault_t *fault) {
    phone_site_t *site = memory_alloc(sizeof *site);
    site->web = arena_format(&site->arena, "%s", desc->web);
    site->gate = phone_gate_new();
    site->phones = phones_open(desc->sink);
    if (start(site, desc, fault))
        return site;
    phone_site_close(site);
    return NULL;
}

void phone_site_close(phone_site_t *site) {
    if (!site)
        return;
    http_close(site->network);
    http_close(site->loopback);
    phones_close(site->phones);
    arena_free(&site->arena);
    free(site);
}

phones_t *phone_site_phones(const phone_site_t *site) {
    return site->phones;
}

phone_url_t phone_site_address(const phone_site_t *site, const char *host) {
    phone_url_t url;
    snprintf(url.text, sizeof url.text, strchr(host, ':') ? "https://[%s]:%d" : "https://%s:%d",
             host, http_port(site->network));
    return url;
}

phone_url_t phone_site_link(const phone_site_t *site, const char *host) {
    phone_url_t url;
    snprintf(url.text, sizeof url.text, "%s/%s/", phone_site_address(site, host).text,
             site->gate.secret);
    return url;
}

const char *phone_site_code(const phone_site_t *site) {
    return site->gate.code;
}

phone_url_t phone_site_camera(const phone_site_t *site) {
    phone_url_t url;
    snprintf(url.text, sizeof url.text, "http://" LOOPBACK_HOST ":%d/%s/#camera",
             http_port(site->loopback), site->gate.secret);
    return url;
}

bool phone_site_has_model(const phone_site_t *site) {
    arena_t arena = {0};
    bool has = file_exists(arena_format(&arena, "%s/" MODEL_FOLDER "/pose.js", site->web));
    arena_free(&arena);
    return has;
}
