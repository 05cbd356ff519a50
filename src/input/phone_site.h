// Serves the phones' page and takes what it sends: over HTTPS on the network, as browsers give
// their sensors to no other page, and over plain HTTP on loopback, which warns of nothing.
#pragma once
#include "input/phones.h"

typedef struct phone_site phone_site_t;

enum { PORT_USUAL = -1 }; // Limber's own if it is free, and else any.

typedef struct {
    const char *host; // To listen on, or NULL to serve only this computer's camera.
    int port;
    const char *web;  // The folder that has the page.
    const char *data; // Where the certificate is kept.
    report_sink_t sink;
} phone_site_desc_t;

typedef struct {
    char text[128];
} phone_url_t;

// Each has a new secret and code. It copies what it needs of `desc`. NULL on a fault.
phone_site_t *phone_site_open(const phone_site_desc_t *desc, fault_t *fault);
// Has one that was opened with no host listen for phones too. Its camera stays connected.
bool phone_site_widen(phone_site_t *site, const phone_site_desc_t *desc, fault_t *fault);
// Whether it listens for phones. It takes NULL.
bool phone_site_is_wide(const phone_site_t *site);
// It takes NULL.
void phone_site_close(phone_site_t *site);
phones_t *phone_site_phones(const phone_site_t *site);

// For a phone that reaches this computer at `host`: the page itself, with the secret,
phone_url_t phone_site_link(const phone_site_t *site, const char *host);
// and the short address that asks for the code.
phone_url_t phone_site_address(const phone_site_t *site, const char *host);
const char *phone_site_code(const phone_site_t *site);
// The page on loopback, which goes straight to this computer's camera.
phone_url_t phone_site_camera(const phone_site_t *site);
// Whether the pose model is installed, without which a camera finds nobody.
bool phone_site_has_model(const phone_site_t *site);
