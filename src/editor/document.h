// A YAML file that is being edited. It keeps every byte of what is not touched, comments and order
// included, and an edit costs the same however large the file is. Nodes last as long as the
// document, so one that is removed comes back, as itself, on an undo.
#pragma once
#include "core/system.h"
#include "core/yaml_tree.h"

typedef struct document document_t;
typedef struct element element_t;

// Copies the source. NULL if it is not YAML, or holds no group of keys.
document_t *document_open(source_t source, fault_t *fault);
void document_close(document_t *document);
const char *document_name(const document_t *document);
// The file as it now is. With nothing changed, that is the bytes that were opened.
source_t document_text(const document_t *document, arena_t *arena);
// The innermost node at a place in that text, such as a fault names.
element_t *document_at(const document_t *document, position_t position);

// Reading. An alias reads as what it names, and NULL as an empty node.

element_t *document_root(const document_t *document);
node_kind_t element_kind(const element_t *node);
const char *element_word(const element_t *node); // "" unless it is text.
const char *element_key(const element_t *node);  // "" unless it is in a map.
element_t *element_parent(const element_t *node);
element_t *element_first(const element_t *node);
element_t *element_next(const element_t *node);
// In any letter case, and from merged maps too.
element_t *element_get(const element_t *map, const char *key);
// False once it, or anything that holds it, has been removed or replaced.
bool element_holds(const element_t *node);
// A number that is the caller's own to keep. It starts as 0.
int *element_tag(element_t *node);
// As the loader takes it, but with no spans.
node_t element_tree(const element_t *node, arena_t *arena);
// On one line, with its aliases written out.
const char *element_flow(const element_t *node, arena_t *arena);
// Text as YAML, in quotes if it needs them.
const char *document_quote(const char *text, arena_t *arena);

// Editing. `yaml` is one value on one line, such as `[1, 2, 3]`; any other changes nothing, and
// gives NULL. A change inside something that has aliases shows in them all.

element_t *document_replace(document_t *document, element_t *node, const char *yaml);
// Replaces the map's own value for the key, or adds one.
element_t *document_set(document_t *document, element_t *map, const char *key, const char *yaml);
// Adds an item to the end of the map's list for the key, which it makes if need be.
element_t *document_append(document_t *document, element_t *map, const char *key, const char *yaml);
// Likewise an empty map, whose keys will each have a line.
element_t *document_append_lines(document_t *document, element_t *map, const char *key);
element_t *document_insert_after(document_t *document, element_t *item, const char *yaml);
// Comments on lines of their own stay.
void document_remove(document_t *document, element_t *node);

// A version is a count of the edits that stand. An edit drops those that were undone.
int document_version(const document_t *document);
// Undoes or redoes edits.
void document_revert(document_t *document, int version);
// Each node that an edit, an undo or a redo has touched, from number `*seen` on. NULL after the
// last.
element_t *document_next_change(const document_t *document, int *seen);
