// Writes a document's nodes out as text.
#include "core/words.h"
#include "editor/document_state.h"

#include <stdio.h>

typedef struct {
    arena_t *arena;
    ARRAY_OF(char) text; // In the arena.
    int sought;          // An offset in it, or -1,
    element_t *found;    // and the last node to begin no later.
} writer_t;

static void reserve(writer_t *writer, int capacity) {
    char *room = arena_alloc(writer->arena, (size_t)capacity);
    if (writer->text.items)
        memcpy(room, writer->text.items, (size_t)writer->text.count);
    writer->text.items = room;
    writer->text.capacity = capacity;
}

static void put(writer_t *writer, slice_t slice) {
    if (slice.size == 0)
        return;
    if (!writer->text.items || writer->text.count + slice.size > writer->text.capacity)
        reserve(writer, 2 * (writer->text.count + slice.size));
    memcpy(writer->text.items + writer->text.count, slice.start, (size_t)slice.size);
    writer->text.count += slice.size;
}

static void put_text(writer_t *writer, const char *text) {
    put(writer, slice_of(text));
}

static char *finish(writer_t *writer) {
    put(writer, (slice_t){"", 1});
    return writer->text.items;
}

static bool needs_quotes(const char *text) {
    size_t length = strlen(text);
    bool negative = text[0] == '-' && text[1] && !strchr(" -", text[1]);
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at < ' ')
            return true;
    return length == 0 || (strchr(" -?!&*|>%@`'\"~", text[0]) && !negative) ||
           text[length - 1] == ' ' || strpbrk(text, ",:#?[]{}") || word_equal(text, "null");
}

static void put_quoted(writer_t *writer, const char *text) {
    if (!needs_quotes(text)) {
        put_text(writer, text);
        return;
    }
    put_text(writer, "\"");
    for (const char *at = text; *at; at++) {
        char escape[8];
        unsigned char byte = (unsigned char)*at;
        snprintf(escape, sizeof escape,
                 byte < ' '                    ? "\\x%02x"
                 : byte == '"' || byte == '\\' ? "\\%c"
                                               : "%c",
                 byte);
        put_text(writer, escape);
    }
    put_text(writer, "\"");
}

const char *document_quote(const char *text, arena_t *arena) {
    writer_t writer = {arena};
    put_quoted(&writer, text);
    return finish(&writer);
}

static void put_flow(writer_t *writer, const element_t *node) {
    node_kind_t kind = element_kind(node);
    if (kind == NODE_TEXT)
        put_quoted(writer, element_word(node));
    else
        put_text(writer, kind == NODE_MAP ? "{" : kind == NODE_LIST ? "[" : "~");
    for (const element_t *entry = element_first(node); entry; entry = element_next(entry)) {
        if (kind == NODE_MAP) {
            put_quoted(writer, entry->key);
            put_text(writer, ": ");
        }
        put_flow(writer, entry);
        put_text(writer, element_next(entry) ? ", " : "");
    }
    put_text(writer, kind == NODE_MAP ? "}" : kind == NODE_LIST ? "]" : "");
}

const char *element_flow(const element_t *node, arena_t *arena) {
    writer_t writer = {arena};
    put_flow(&writer, node);
    return finish(&writer);
}

static bool has(slice_t slice, char wanted) {
    return slice.size > 0 && memchr(slice.start, wanted, (size_t)slice.size);
}

static slice_t trimmed(slice_t slice, const char *unwanted) {
    while (slice.size > 0 && strchr(unwanted, *slice.start))
        slice = (slice_t){slice.start + 1, slice.size - 1};
    return slice;
}

// All of a lead but its last line.
static slice_t comments_of(slice_t lead) {
    if (!has(lead, '#'))
        return (slice_t){"", 0};
    while (lead.size > 0 && !strchr("\r\n", lead.start[lead.size - 1]))
        lead.size--;
    while (lead.size > 0 && strchr("\r\n", lead.start[lead.size - 1]))
        lead.size--;
    return lead;
}

static void put_entry(writer_t *writer, element_t *node);

// The first thing written goes where the indent has already been.
static void put_lines(writer_t *writer, const value_t *value) {
    int start = writer->text.count;
    for (element_t *entry = value->first; entry; entry = entry->next) {
        slice_t lead = entry->removed ? comments_of(entry->lead) : entry->lead;
        put(writer, writer->text.count == start ? trimmed(lead, " \t\r\n") : lead);
        if (!entry->removed)
            put_entry(writer, entry);
    }
}

static void put_bracketed(writer_t *writer, const value_t *value) {
    bool parted = true, first = true;
    put(writer, value->open);
    for (element_t *entry = value->first; entry; entry = entry->next) {
        bool commented = has(entry->lead, '#');
        if (entry->removed && !commented)
            continue;
        put_text(writer, parted ? "" : ",");
        if (commented || !first || entry->opening)
            put(writer, entry->lead);
        parted = entry->removed;
        first = false;
        if (!entry->removed)
            put_entry(writer, entry);
    }
    put(writer, trimmed(value->close, !parted ? "" : has(value->close, '#') ? "," : " ,"));
}

static bool is_emptied(const element_t *node) {
    const value_t *value = &node->value;
    return value->kind >= NODE_LIST && !value->flow && !value->named && !element_first(node);
}

static void put_entry(writer_t *writer, element_t *node) {
    const value_t *value = &node->value;
    if (writer->text.count <= writer->sought)
        writer->found = node;
    put(writer, node->key_text);
    put(writer, is_emptied(node) && node->key_text.size ? slice_of(": ") : value->gap);
    put(writer, node->anchor);
    if (value->named ? !element_holds(value->named) : is_emptied(node))
        put_flow(writer, node);
    else if (!value->first || (!node->touched && writer->sought < 0))
        put(writer, value->text);
    else if (value->flow)
        put_bracketed(writer, value);
    else
        put_lines(writer, value);
    put(writer, node->trail);
}

static void put_all(writer_t *writer, const document_t *document) {
    put(writer, document->root.lead);
    put_entry(writer, (element_t *)&document->root);
}

source_t document_text(const document_t *document, arena_t *arena) {
    if (document->version == 0)
        return source_copy(document->original, arena);
    writer_t writer = {arena, .sought = -1};
    reserve(&writer, (int)(document->original.size + document->original.size / 8) + 1);
    put_all(&writer, document);
    size_t size = (size_t)writer.text.count;
    return (source_t){arena_format(arena, "%s", document->original.name), finish(&writer), size};
}

element_t *document_at(const document_t *document, position_t position) {
    arena_t arena = {0};
    writer_t writer = {&arena, .sought = -1};
    put_all(&writer, document);
    int at = 0, size = writer.text.count;
    for (int line = 1; at < size && line < position.line; at++)
        line += writer.text.items[at] == '\n';
    for (int column = 1; at + 1 < size && column < position.column;)
        column += (writer.text.items[++at] & 0xc0) != 0x80;
    writer = (writer_t){&arena, {writer.text.items, 0, writer.text.capacity}, at};
    put_all(&writer, document);
    arena_free(&arena);
    return writer.found;
}
