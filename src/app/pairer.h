// Pairing, as the shell and `limber devices` share it: the phones' site, the address at which
// phones are told to find it, and what the game gives back to them.
#pragma once
#include "app/qr.h"
#include "core/system.h"
#include "input/phone_site.h"
#include "input/trackers.h"
#include "net/network.h"
#include "sim/game.h"

#define PAIRER_PATIENCE (20 * SECOND) // With no phone by then, something is in the way.

// A zeroed one is closed, and listens to nobody.
typedef struct {
    phone_site_t *site;
    bool roams;          // It listens on every network, so it has their addresses.
    networks_t networks; // None, if this computer is on no network.
    int chosen;
    // For the chosen address.
    phone_url_t link, address;
    qr_t qr;
} pairer_t;

// `listen` is HOST or HOST:PORT, or NULL for every network. Whoever was paired before is not now.
bool pairer_open(pairer_t *pairer, const char *listen, const char *data, trackers_t *trackers,
                 fault_t *fault);
// Serves this computer's camera, on loopback alone unless it is open already. A pairer_open that
// follows keeps that camera.
bool pairer_open_camera(pairer_t *pairer, trackers_t *trackers, fault_t *fault);
void pairer_close(pairer_t *pairer);
// Looks for networks that have come or gone, and chooses one that has come. True on a change.
bool pairer_survey(pairer_t *pairer);
void pairer_choose(pairer_t *pairer, int address);
// "1 2 3  4 5 6", which a voice reads digit by digit.
phone_url_t pairer_code(const pairer_t *pairer);
// Whether it is a phone or a camera that has not left, and whether any such is live.
bool pairer_brought(const tracker_t *tracker);
bool pairer_has_anyone(const trackers_t *trackers);
// Tells the pages whose hand each is in and the bindings of the game that is being played (NULL
// for none), and what the screen senses.
void pairer_follow(const pairer_t *pairer, const trackers_t *trackers, const bindings_t *bindings,
                   unsigned senses);
// The addresses and the code, a line each.
void pairer_print(const pairer_t *pairer, FILE *out);
// For players: that there is no pose model, what the browser's warning means, and what to try
// when no phone connects.
const char *pairer_lack(void);
const char *pairer_warning(void);
const char *pairer_advice(void);
