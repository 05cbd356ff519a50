// Asks the desktop about its screen reader.
#pragma once
#include <stdbool.h>

// It waits for the session's bus, for half a second at most once that has let it in.
bool screen_reader_runs(void);
