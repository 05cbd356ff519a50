// Shares a file's text out among its nodes.
#include "core/names.h"
#include "editor/document_state.h"

#include <stdlib.h>

#define SPACE " \t\r\n"

typedef struct {
    document_t *document;
    const char *start;
    const char *taken; // All before it has been given to some node.
    const char *at;    // Where `position` is.
    position_t position;
    names_t names;
    ARRAY_OF(element_t *) anchors;
} reader_t;

// Those that libyaml counts.
static int break_length(const char *at) {
    static const char *const breaks[] = {"\r\n",     "\n",           "\r",
                                         "\xc2\x85", "\xe2\x80\xa8", "\xe2\x80\xa9"};
    for (int i = 0; i < COUNT_OF(breaks) && (unsigned char)(*at - ' ') >= 96; i++)
        if (strncmp(at, breaks[i], strlen(breaks[i])) == 0)
            return (int)strlen(breaks[i]);
    return 0;
}

// Places are asked for in order.
static const char *find(reader_t *reader, position_t wanted) {
    position_t *here = &reader->position;
    while (*reader->at && (here->line < wanted.line ||
                           (here->line == wanted.line && here->column < wanted.column))) {
        int length = break_length(reader->at);
        *here =
            length ? (position_t){here->line + 1, 1} : (position_t){here->line, here->column + 1};
        for (reader->at += length ? length : 1; (*reader->at & 0xc0) == 0x80;)
            reader->at++;
    }
    return reader->at;
}

static slice_t take(reader_t *reader, const char *end) {
    slice_t taken = {reader->taken, end > reader->taken ? (int)(end - reader->taken) : 0};
    reader->taken += taken.size;
    return taken;
}

// A folded text's span runs on over the line break after it.
static const char *find_end(reader_t *reader, const node_t *node) {
    const char *end = find(reader, node->span.end);
    while (end > reader->taken && strchr(SPACE, end[-1]))
        end--;
    return end;
}

static const char *skip_comments(const char *at) {
    for (at += strspn(at, SPACE); *at == '#'; at += strspn(at, SPACE))
        at += strcspn(at, "\r\n");
    return at;
}

static int *anchor_named(reader_t *reader, const char *sign) {
    int length = (int)strcspn(sign + 1, SPACE ",]}");
    return names_at(&reader->names,
                    arena_format(&reader->document->arena, "%.*s", length, sign + 1));
}

static void read_anchor(reader_t *reader, const node_t *node, element_t *out) {
    const char *start = reader->taken;
    position_t own = node->span.start,
               first = node->count ? node->children->span.start : (position_t){0};
    if (*start != '&' || (own.line == first.line && own.column == first.column))
        return;
    *anchor_named(reader, start) = reader->anchors.count;
    ARRAY_PUSH(&reader->anchors, out);
    const char *end = start + strcspn(start, SPACE ",]}");
    out->anchor = take(reader, node->kind == NODE_EMPTY ? end : skip_comments(end));
}

static void read_value(reader_t *reader, const node_t *node, element_t *out);

static int column_of(const reader_t *reader, const char *place) {
    int column = 0;
    while (place - column > reader->start && !strchr("\r\n", place[-column - 1]))
        column++;
    return column;
}

static void read_lead(reader_t *reader, const node_t *head, element_t *parent, element_t *entry) {
    value_t *value = &parent->value;
    const char *start = find(reader, head->span.start);
    entry->opening = !value->first;
    if (value->flow && !entry->opening) {
        value->last->trail = take(reader, skip_comments(reader->taken));
        reader->taken++;
    }
    entry->lead = take(reader, start);
    if (!value->flow && entry->opening)
        entry->lead =
            slice_of(arena_format(&reader->document->arena, "%s%*s%.*s", reader->document->line_end,
                                  value->indent, "", entry->lead.size, entry->lead.start));
}

static void read_entry(reader_t *reader, const node_t *key, const node_t *node, element_t *parent) {
    value_t *value = &parent->value;
    element_t *entry = ARENA_NEW(&reader->document->arena, element_t, 1);
    *entry = (element_t){parent, .serial = value->serial,
                         .key = key && node_is_scalar(key) ? key->text : ""};
    read_lead(reader, key ? key : node, parent, entry);
    if (key) {
        entry->key_text = take(reader, find_end(reader, key));
        entry->value.gap = take(reader, find(reader, node->span.start));
    }
    *(value->first ? &value->last->next : &value->first) = entry;
    value->last = entry;
    read_value(reader, node, entry);
    const char *rest = reader->taken + strspn(reader->taken, " \t");
    if (!value->flow && strchr("#\r\n", *rest))
        entry->trail = take(reader, rest + strcspn(rest, "\r\n"));
    parent->touched |= entry->touched;
}

static void read_entries(reader_t *reader, const node_t *node, element_t *out) {
    value_t *value = &out->value;
    bool is_map = node->kind == NODE_MAP, bracketed = *reader->taken == (is_map ? '{' : '[');
    value->flow = bracketed || (out->parent && out->parent->value.flow);
    value->indent = value->flow ? 0 : column_of(reader, reader->taken);
    value->open = take(reader, reader->taken + bracketed);
    for (const node_t *child = node->children; child < node->children + node->count;
         child += 1 + is_map)
        read_entry(reader, is_map ? child : NULL, child + is_map, out);
    if (bracketed)
        value->close = take(reader, find_end(reader, node));
}

static void read_value(reader_t *reader, const node_t *node, element_t *out) {
    value_t *value = &out->value;
    read_anchor(reader, node, out);
    const char *start = reader->taken;
    int named = *start == '*' && node->span.end.line == node->span.start.line
                    ? *anchor_named(reader, start)
                    : -1;
    value->kind = node->kind;
    value->serial = ++reader->document->serials;
    value->word = node_is_scalar(node) ? node->text : "";
    if (named >= 0) {
        value->named = reader->anchors.items[named];
        out->touched = true; // What it names may go.
    }
    if (named >= 0 || node_is_scalar(node))
        take(reader, find_end(reader, node));
    else
        read_entries(reader, node, out);
    value->text = (slice_t){start, (int)(reader->taken - start)};
}

bool document_read(document_t *document, source_t text, element_t *node, fault_t *fault) {
    const char *start = text.text + (strncmp(text.text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
    reader_t reader = {document, start, text.text, start, {1, 1}};
    node_t tree;
    if (!yaml_tree_read(&(origin_t){text.name, false, fault}, text.text, text.size,
                        (yaml_stops_t){0}, &document->arena, &tree))
        return false;
    node->lead = take(&reader, find(&reader, tree.span.start));
    read_value(&reader, &tree, node);
    node->trail = take(&reader, text.text + text.size);
    names_free(&reader.names);
    free(reader.anchors.items);
    return true;
}
