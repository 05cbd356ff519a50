// The verb `simulate` of `limber study`.
#pragma once
#include "app/call.h"
#include "core/text.h"

// clang-format off
#define SIMULATE_FLAGS \
    {"participants", "N", N_("simulate: how many autopilots take it")}, \
    {"seed", "N", N_("simulate: varies who they are and how they play (default: 1)")}, \
    {"spread", "SHARE", N_("simulate: how much they differ from one another (default: 0.15)")}, \
    {"slowing", "SECONDS", N_("simulate: slows them so much for 10 s after each stressor")}, \
    {"effect", "WHERE:TRAIT=AMOUNT", \
     N_("simulate: plants an effect in a condition or group, as in stress:delay=0.05")}
// clang-format on

// The protocol is the call's second operand.
status_t simulate_study(call_t *call);
