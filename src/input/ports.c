#include "input/ports.h"

#include "core/text.h"

const protocol_t *const protocols[PROTOCOL_COUNT] = {&vmc_protocol, &vector_protocol,
                                                     &dsu_protocol};

bool ports_want(ports_t *ports, int protocol, unsigned senses, fault_t *fault) {
    address_t address = ports->desc.addresses[protocol];
    bool wanted = address.on && senses & protocols[protocol]->senses;
    if (wanted == ports->wanted[protocol])
        return true;
    ports->wanted[protocol] = wanted;
    listener_close(ports->listeners[protocol]);
    fault_t cause;
    ports->listeners[protocol] =
        wanted ? listener_open(protocols[protocol], address, ports->sink, &cause) : NULL;
    return !wanted || ports->listeners[protocol] ||
           fault_set(fault, _("%s cannot be heard: %s"), _(protocols[protocol]->title), cause.text);
}

void ports_close(ports_t *ports) {
    for (int i = 0; i < PROTOCOL_COUNT; i++)
        ports_want(ports, i, 0, &(fault_t){0});
}
