// The controllers as OpenXR actions, bound for each kind of controller. Only the main thread reads
// and shakes them.
#pragma once
#include "input/controllers.h"
#include "scene/cue.h"
#include "xr/api.h"

enum { ACTION_LIMIT = 32 };

// The instance and the session own all of these.
typedef struct {
    const api_t *api;
    XrSession session;
    XrActionSet set;
    XrAction actions[ACTION_LIMIT];
    XrSpace aims[2]; // Left and right.
} actions_t;

bool actions_open(actions_t *actions, const api_t *api, XrSession session, fault_t *fault);
// False, with all at rest, unless the session has the focus.
bool actions_read(const actions_t *actions, controllers_state_t *out);
void actions_pulse(const actions_t *actions, int hand, pulse_t pulse);
