#include "input/ports.h"

#include "core/text.h"

const protocol_t *const protocols[PROTOCOL_COUNT] = {&vmc_protocol, &vector_protocol,
                                                     &dsu_protocol};

static listener_t *open_port(const ports_t *ports, int protocol, fault_t *news) {
    address_t address = ports->desc.addresses[protocol];
    const char *title = _(protocols[protocol]->title);
    fault_t cause;
    listener_t *listener = listener_open(protocols[protocol], address, ports->sink, &cause);
    if (!listener)
        fault_set(news, _("%s cannot be heard: %s"), title, cause.text);
    else if (address.port == 0)
        fault_set(news, _("%s is heard at %s."), title,
                  address_spell(listener_status(listener).address).text);
    return listener;
}

bool ports_want(ports_t *ports, int protocol, unsigned senses, fault_t *news) {
    bool wanted = ports->desc.addresses[protocol].on && senses & protocols[protocol]->senses;
    news->text[0] = '\0';
    if (wanted == ports->wanted[protocol])
        return true;
    ports->wanted[protocol] = wanted;
    listener_close(ports->listeners[protocol]);
    ports->listeners[protocol] = wanted ? open_port(ports, protocol, news) : NULL;
    return !wanted || ports->listeners[protocol];
}

void ports_close(ports_t *ports) {
    for (int i = 0; i < PROTOCOL_COUNT; i++)
        ports_want(ports, i, 0, &(fault_t){0});
}
