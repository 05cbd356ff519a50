#include "app/listening.h"

#include "net/network.h"

#include <stdlib.h>

static const char *setting(const call_t *call, const char *flag, const char *variable) {
    const char *given = call_text(call, flag), *usual = getenv(variable);
    return given ? given : usual && usual[0] ? usual : NULL;
}

bool listening_parse(call_t *call, ports_desc_t *out) {
    for (int i = 0; i < PROTOCOL_COUNT; i++)
        if (!address_parse(protocols[i], setting(call, protocols[i]->name, protocols[i]->variable),
                           call_text(call, "listen"), &out->addresses[i], &call->fault))
            return false;
    out->pairing = setting(call, "pair", "LIMBER_PAIR");
    out->pairs = call_text(call, "pair") || call_text(call, "listen");
    return !out->pairing ||
           network_parse(out->pairing, (char[HOST_SIZE]){0}, &(int){0}, &call->fault);
}
