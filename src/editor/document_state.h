// What the parts of a document share. Each node holds the text around it, so that writing them all
// out in order gives the file.
#pragma once
#include "core/memory.h"
#include "editor/document.h"

#include <string.h>

typedef struct {
    const char *start;
    int size;
} slice_t;

// What replacing a node changes.
typedef struct {
    node_kind_t kind;
    bool flow;    // In brackets.
    int indent;   // Of the entries of one that is not.
    int serial;   // Its entries have the same.
    slice_t gap;  // From the key.
    slice_t text; // All of it, as it was read.
    slice_t open, close;
    const char *word;
    element_t *first, *last, *named; // The last is for an alias.
} value_t;

struct element {
    element_t *parent, *next;
    int serial, tag;
    bool removed;
    bool opening; // It came first in its brackets.
    bool touched; // Its value's text may no longer be how it is written.
    // Before it comes the line break, any comments, the indent and the dash; or, within brackets,
    // what follows the comma. After it comes the rest of its line; or what precedes the comma.
    slice_t lead, trail;
    slice_t key_text, anchor;
    const char *key;
    value_t value;
};

// Doing it again undoes it.
typedef struct {
    element_t *node;
    bool swaps; // Otherwise it removes or restores.
    value_t other;
} edit_t;

struct document {
    source_t original;
    const char *line_end;
    element_t root;
    ARRAY_OF(edit_t) edits;
    int version, serials;
    ARRAY_OF(element_t *) changes;
    arena_t arena;
};

// Fills the node's anchor, value, lead and trail from all of `text`, which is UTF-8 and is
// borrowed.
bool document_read(document_t *document, source_t text, element_t *node, fault_t *fault);

static inline slice_t slice_of(const char *text) {
    return (slice_t){text, (int)strlen(text)};
}
