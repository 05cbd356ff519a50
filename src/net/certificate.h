// The certificate that Limber makes for itself. No authority vouches for it, so a browser warns of
// it, and remembers being told to go on for as long as the certificate stays the same.
#pragma once
#include "core/fault.h"

// A private key and its certificate, as PEM.
typedef struct {
    char text[4096];
} certificate_t;

// Reads the one that is kept in `folder`, which only its owner may enter. One that is missing,
// damaged or out of date at `utc` is made afresh.
bool certificate_keep(const char *folder, int64_t utc, certificate_t *out, fault_t *fault);
