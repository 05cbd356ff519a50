// A play's result as the commands give it, and the quickest way to get one.
#pragma once
#include "app/session.h"
#include "record/json.h"
#include "record/recording.h"

#include <jansson.h>

// Plays to the end as fast as it can, with nobody at the controls unless the autopilot is.
// Free the session that it returns.
session_t *play_headless(const session_desc_t *desc);
// Likewise, without showing its progress.
session_t *play_unwatched(const session_desc_t *desc);
// It borrows from the recording, and `path`.
result_t result_of(recording_t *recording, const game_t *game, const char *path);
double result_seconds(const result_t *result);
json_t *result_json(const result_t *result);
void result_print(const result_t *result);
