// Changes a document, and takes changes back.
#include "editor/document_state.h"

enum { INDENT = 2 };

static void apply(document_t *document, edit_t *edit) {
    element_t *node = edit->node;
    value_t was = node->value;
    if (edit->swaps) {
        node->value = edit->other;
        edit->other = was;
    } else {
        node->removed = !node->removed;
    }
    for (element_t *outer = node; outer; outer = outer->parent)
        outer->touched = true;
    ARRAY_PUSH(&document->changes, node);
}

static element_t *make(document_t *document, edit_t edit) {
    document->edits.count = document->version++;
    apply(document, &edit);
    ARRAY_PUSH(&document->edits, edit);
    return edit.node;
}

// It is read as the one item of a list, so that it is sure to mean the same between brackets.
static element_t *parse(document_t *document, const char *yaml) {
    const char *text = arena_format(&document->arena, "[%s]", yaml);
    element_t *list = ARENA_NEW(&document->arena, element_t, 1);
    if (strpbrk(yaml, "\r\n") ||
        !document_read(document, (source_t){"", text, strlen(text)}, list, &(fault_t){0}))
        return NULL;
    element_t *item = list->value.first;
    bool whole = item && !item->next && !item->anchor.size && list->trail.size == 0;
    return whole && (item->value.kind != NODE_MAP || item->value.open.size) ? item : NULL;
}

static element_t *swap_in(document_t *document, element_t *node, value_t value) {
    for (element_t *entry = value.first; entry; entry = entry->next)
        entry->parent = node;
    return make(document, (edit_t){node, true, value});
}

// The space that an author has put after a key stays, unless the value began on another line.
static slice_t gap_for(const element_t *node) {
    slice_t gap = node->value.gap;
    if (node->key_text.size == 0)
        return slice_of(node->lead.size > 0 && node->lead.start[node->lead.size - 1] == '-' ? " "
                                                                                            : "");
    bool spaced = gap.size > 1 && gap.start[gap.size - 1] == ' ' &&
                  !memchr(gap.start, '\n', (size_t)gap.size);
    return spaced ? gap : slice_of(": ");
}

element_t *document_replace(document_t *document, element_t *node, const char *yaml) {
    element_t *parsed = parse(document, yaml);
    if (!parsed)
        return NULL;
    parsed->value.gap = gap_for(node);
    return swap_in(document, node, parsed->value);
}

static element_t *unaliased(element_t *node) {
    return node->value.named ? unaliased(node->value.named) : node;
}

static element_t *link_after(document_t *document, element_t *parent, element_t *before,
                             element_t *entry) {
    value_t *value = &parent->value;
    entry->parent = parent;
    entry->serial = value->serial;
    entry->opening = false;
    entry->removed = true;
    entry->lead = slice_of(value->flow ? " "
                                       : arena_format(&document->arena, "%s%*s%s",
                                                      document->line_end, value->indent, "",
                                                      value->kind == NODE_LIST ? "- " : ""));
    element_t **place = before ? &before->next : &value->first;
    entry->next = *place;
    *place = entry;
    value->last = entry->next ? value->last : entry;
    return make(document, (edit_t){entry});
}

static element_t *own_entry(const element_t *map, const char *key) {
    element_t *entry = element_get(map, key);
    return entry && entry->parent == map ? entry : NULL;
}

element_t *document_set(document_t *document, element_t *map, const char *key, const char *yaml) {
    map = unaliased(map);
    element_t *entry = own_entry(map, key);
    if (entry)
        return document_replace(document, entry, yaml);
    if (!(entry = parse(document, yaml)))
        return NULL;
    if (map->value.kind != NODE_MAP)
        document_replace(document, map, "{}");
    entry->key = arena_format(&document->arena, "%s", key);
    entry->key_text = slice_of(document_quote(key, &document->arena));
    entry->value.gap = slice_of(": ");
    return link_after(document, map, map->value.last, entry);
}

// Outside brackets it has an item to a line, so that additions diff and merge.
static void make_list(document_t *document, element_t *list) {
    const value_t *outer = &list->parent->value;
    if (outer->flow) {
        document_replace(document, list, "[]");
        return;
    }
    int indent = outer->indent + INDENT;
    const char *gap = arena_format(&document->arena, ":%s%*s", document->line_end, indent, "");
    swap_in(document, list,
            (value_t){NODE_LIST, false, indent, ++document->serials, slice_of(gap), .word = ""});
}

element_t *document_append(document_t *document, element_t *map, const char *key,
                           const char *yaml) {
    element_t *item = parse(document, yaml), *list = own_entry(unaliased(map), key);
    if (!item)
        return NULL;
    if (!list)
        list =
            document_set(document, map, key, element_flow(element_get(map, key), &document->arena));
    if (element_kind(list) != NODE_LIST || (!element_first(list) && list->value.flow))
        make_list(document, list);
    list = unaliased(list);
    return link_after(document, list, list->value.last, item);
}

element_t *document_append_lines(document_t *document, element_t *map, const char *key) {
    element_t *item = document_append(document, map, key, "{}");
    const value_t *list = &item->parent->value;
    return list->flow ? item
                      : swap_in(document, item,
                                (value_t){NODE_MAP, false, list->indent + INDENT,
                                          ++document->serials, slice_of(""), .word = ""});
}

element_t *document_insert_after(document_t *document, element_t *item, const char *yaml) {
    element_t *added = parse(document, yaml);
    return added ? link_after(document, item->parent, item, added) : NULL;
}

void document_remove(document_t *document, element_t *node) {
    if (node->parent && !node->removed)
        make(document, (edit_t){node});
}

int document_version(const document_t *document) {
    return document->version;
}

void document_revert(document_t *document, int version) {
    assert(version >= 0 && version <= document->edits.count);
    while (document->version > version)
        apply(document, &document->edits.items[--document->version]);
    while (document->version < version)
        apply(document, &document->edits.items[document->version++]);
}

element_t *document_next_change(const document_t *document, int *seen) {
    return *seen < document->changes.count ? document->changes.items[(*seen)++] : NULL;
}
