// A recording's header as tagged fields, so that a reader passes over those it does not know.
#pragma once
#include "record/bytes.h"
#include "record/limb.h"

void header_encode(const limb_header_t *header, bytes_t *out);
// False if the bytes are not a header, or it is past a limit. The sources get no names.
bool header_decode(cursor_t bytes, arena_t *arena, limb_header_t *out);
