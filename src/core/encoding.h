// Text files as editors and spreadsheets save them.
#pragma once
#include "core/system.h"

// Takes away a byte-order mark, and turns the UTF-16 that one announces into UTF-8.
bool source_to_utf8(source_t *source, arena_t *arena, fault_t *fault);
