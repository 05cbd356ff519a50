// What `limber devices` has found, as lines of text and as JSON.
#pragma once
#include "app/pairer.h"
#include "input/gamepad.h"
#include "input/ports.h"
#include "input/trackers.h"
#include "xr/headset.h"

#include <jansson.h>
#include <stdio.h>

typedef struct {
    gamepads_t gamepads;
    trackers_t *trackers;
    ports_t ports;
    pairer_t pairer;
    fault_t troubles[PROTOCOL_COUNT]; // Why each port is not open, if it was wanted.
    fault_t wii_trouble;
    bool has_headset;
    headset_model_t headset;
    fault_t no_headset; // Why not.
} census_t;

json_t *census_json(const census_t *census);
void census_print(const census_t *census, FILE *out);
