#include "study/osc.h"

#include "core/loan.h"
#include "core/memory.h"
#include "core/text.h"
#include "core/words.h"

#include <lo/lo.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// clang-format off
#define LO_CALLS(CALL) \
    CALL(lo_message_new) CALL(lo_message_add_string) CALL(lo_message_add_float) \
    CALL(lo_message_add_double) CALL(lo_message_serialise) CALL(lo_message_free)
// clang-format on

struct osc {
    struct {
        LO_CALLS(LOAN_POINTER)
    } lo;
    struct addrinfo *place;
    int socket;
};

static bool find_place(osc_t *osc, const char *to, fault_t *fault) {
    const char *colon = strrchr(to, ':'), *digits = colon ? colon + 1 : to;
    long port = strtol(digits, NULL, 10);
    if (digits[strspn(digits, "0123456789")] || port < 1 || port > UINT16_MAX || colon == to)
        return fault_set(fault, _("%s is not HOST:PORT, with a port from 1 to 65535"),
                         word_quote(to).text);
    char host[256] = "127.0.0.1";
    if (colon)
        snprintf(host, sizeof host, "%.*s", (int)(colon - to), to);
    const struct addrinfo kind = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    int error = getaddrinfo(host, digits, &kind, &osc->place);
    return error == 0 || fault_set(fault, "%s: %s", word_quote(host).text, gai_strerror(error));
}

// It is left unconnected, or a message that found nobody listening would cost the next one too.
static bool open_socket(osc_t *osc, fault_t *fault) {
    osc->socket = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    return osc->socket >= 0 || fault_from_errno(fault, "OSC");
}

osc_t *osc_open(const char *to, fault_t *fault) {
    static const char *const names[] = {LO_CALLS(LOAN_NAME) NULL};
    osc_t *osc = memory_alloc(sizeof *osc);
    osc->socket = -1;
    if (find_place(osc, to, fault) && loan_take("liblo.so.7", names, &osc->lo, fault) &&
        open_socket(osc, fault))
        return osc;
    osc_close(osc);
    return NULL;
}

bool osc_send(const osc_t *osc, osc_message_t message) {
    lo_message packed = osc->lo.lo_message_new();
    if (message.text)
        osc->lo.lo_message_add_string(packed, message.text);
    for (int i = 0; i < message.float_count; i++)
        osc->lo.lo_message_add_float(packed, message.floats[i]);
    for (int i = 0; i < message.double_count; i++)
        osc->lo.lo_message_add_double(packed, message.doubles[i]);
    size_t size;
    void *bytes = osc->lo.lo_message_serialise(packed, message.address, NULL, &size);
    bool sent = bytes && sendto(osc->socket, bytes, size, 0, osc->place->ai_addr,
                                osc->place->ai_addrlen) >= 0;
    free(bytes);
    osc->lo.lo_message_free(packed);
    return sent;
}

void osc_close(osc_t *osc) {
    if (!osc)
        return;
    if (osc->place)
        freeaddrinfo(osc->place);
    if (osc->socket >= 0)
        close(osc->socket);
    free(osc);
}
