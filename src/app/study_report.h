// `limber report --study`: a study's page, and its numbers as JSON.
#pragma once
#include "app/selection.h"

// Sets the call's answer, or its fault.
bool study_report(call_t *call, const selection_t *selection, const char *out);
