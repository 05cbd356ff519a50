// The verbs of `limber study`. The first operand of each call is the verb itself.
#pragma once
#include "cli/call.h"

status_t study_run(call_t *call);
status_t study_simulate(call_t *call);
status_t study_merge(call_t *call);
status_t study_erase(call_t *call);
