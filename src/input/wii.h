// Wii remotes, through libxwiimote and a thread that reads them. They may come and go at any time,
// and one that comes back has the number that it had.
#pragma once
#include "core/fault.h"
#include "input/report.h"

typedef struct wii wii_t;

enum { WII_LIMIT = 8 };

// A zeroed one has opened nothing.
typedef struct {
    wii_t *wii;
    int64_t looked;
} remotes_t;

// Call it often. It opens `wii` once the kernel has its driver, which that loads when the first
// remote connects. False, once for each, when the library or a remote cannot be used.
bool remotes_follow(remotes_t *remotes, int64_t now, report_sink_t sink, fault_t *fault);
// These take NULL. A remote's motor is only ever on or off.
void wii_close(wii_t *wii);
void wii_rumble(wii_t *wii, int unit, float seconds);
