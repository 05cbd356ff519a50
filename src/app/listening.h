// The flags that say where trackers on the network are heard.
#pragma once
#include "cli/call.h"
#include "core/text.h"
#include "input/ports.h"

// clang-format off
#define LISTENING_FLAGS \
    {"vmc", "PORT", N_("where VMC body trackers are heard, or off (default: 39539)")}, \
    {"vector", "PORT", N_("where rotation vectors are heard, or off (default: 39550)")}, \
    {"dsu", "[HOST:]PORT", N_("the DSU server, or off (default: 26760)")}, \
    {"pair", "HOST[:PORT]", N_("pair phones and cameras from the start, at this address")}, \
    {"listen", NULL, N_("hear phones, VMC and rotation vectors from other machines too")}
// clang-format on

// The environment stands in for flags that are not given. False on a wrong call.
bool listening_parse(call_t *call, ports_desc_t *out);
