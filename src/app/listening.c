#include "app/listening.h"

#include <stdlib.h>

static const char *setting(const call_t *call, const protocol_t *protocol) {
    const char *given = call_text(call, protocol->name), *usual = getenv(protocol->variable);
    return given ? given : usual && usual[0] ? usual : NULL;
}

bool listening_parse(call_t *call, ports_desc_t *out) {
    for (int i = 0; i < PROTOCOL_COUNT; i++)
        if (!address_parse(protocols[i], setting(call, protocols[i]), call_text(call, "listen"),
                           &out->addresses[i], &call->fault))
            return false;
    return true;
}
