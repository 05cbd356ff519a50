// An HTML page that stands alone: one style, no script, and nothing fetched from elsewhere.
#pragma once
#include "core/fault.h"

#include <stdio.h>

typedef struct {
    FILE *out;
    char *bytes;
    size_t size;
} page_t;

void page_begin(page_t *page, const char *title);
// Adds markup, in which each %s stands for the next argument as escaped text.
void page_add(page_t *page, const char *markup, ...) PRINTF_LIKE(2, 3);
// With a NULL path it only frees the page.
bool page_end(page_t *page, const char *path, fault_t *fault);
