// Opens a document, and finds the way about it.
#include "core/encoding.h"
#include "core/text.h"
#include "core/words.h"
#include "editor/document_state.h"

#include <stdlib.h>

// A file in UTF-16 is UTF-8 once it has been changed.
document_t *document_open(source_t source, fault_t *fault) {
    document_t *document = memory_alloc(sizeof *document);
    source_t text = document->original = source_copy(source, &document->arena);
    bool read = strlen(text.text) == text.size || source_to_utf8(&text, &document->arena, fault);
    document->line_end = strstr(text.text, "\r\n") ? "\r\n" : "\n";
    document->root.key = "";
    if (read && document_read(document, text, &document->root, fault) &&
        (document->root.value.kind == NODE_MAP ||
         fault_at(&(origin_t){source.name, false, fault}, SPAN_FIRST,
                  _("the file should start with \"kind:\""))))
        return document;
    document_close(document);
    return NULL;
}

void document_close(document_t *document) {
    if (!document)
        return;
    free(document->edits.items);
    free(document->changes.items);
    arena_free(&document->arena);
    free(document);
}

const char *document_name(const document_t *document) {
    return document->original.name;
}

element_t *document_root(const document_t *document) {
    return (element_t *)&document->root;
}

static const value_t *value_of(const element_t *node) {
    static const value_t none = {NODE_EMPTY, .word = ""};
    return !node ? &none : node->value.named ? value_of(node->value.named) : &node->value;
}

node_kind_t element_kind(const element_t *node) {
    return value_of(node)->kind;
}

const char *element_word(const element_t *node) {
    return value_of(node)->word;
}

const char *element_key(const element_t *node) {
    return node ? node->key : "";
}

element_t *element_parent(const element_t *node) {
    return node ? node->parent : NULL;
}

static element_t *standing_from(element_t *entry) {
    while (entry && entry->removed)
        entry = entry->next;
    return entry;
}

element_t *element_first(const element_t *node) {
    return standing_from(value_of(node)->first);
}

element_t *element_next(const element_t *node) {
    return standing_from(node->next);
}

static element_t *get_merged(const element_t *merged, const char *key) {
    if (element_kind(merged) != NODE_LIST)
        return element_get(merged, key);
    element_t *found = NULL;
    for (const element_t *map = element_first(merged); map && !found; map = element_next(map))
        found = element_get(map, key);
    return found;
}

element_t *element_get(const element_t *map, const char *key) {
    const element_t *merged = NULL;
    if (element_kind(map) != NODE_MAP)
        return NULL;
    for (element_t *entry = element_first(map); entry; entry = element_next(entry)) {
        if (word_equal(entry->key, key))
            return entry;
        if (strcmp(entry->key, "<<") == 0)
            merged = entry;
    }
    return merged ? get_merged(merged, key) : NULL;
}

bool element_holds(const element_t *node) {
    for (; node && node->parent; node = node->parent)
        if (node->removed || node->serial != node->parent->value.serial)
            return false;
    return node;
}

int *element_tag(element_t *node) {
    return &node->tag;
}

node_t element_tree(const element_t *node, arena_t *arena) {
    node_t tree = {element_kind(node), .text = element_word(node), .span = SPAN_FIRST};
    if (node_is_scalar(&tree))
        return tree;
    for (const element_t *entry = element_first(node); entry; entry = element_next(entry))
        tree.count += 1 + (tree.kind == NODE_MAP);
    node_t *child = ARENA_NEW(arena, node_t, tree.count);
    tree.children = child;
    for (const element_t *entry = element_first(node); entry; entry = element_next(entry)) {
        if (tree.kind == NODE_MAP)
            *child++ = (node_t){NODE_TEXT, .text = entry->key, .span = SPAN_FIRST};
        *child++ = element_tree(entry, arena);
    }
    return tree;
}
