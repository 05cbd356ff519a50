#include "core/yaml_tree.h"

#include "core/memory.h"
#include "core/names.h"
#include "core/text.h"
#include "core/words.h"
#include "core/yaml_fault.h"

// What a part of the tree comes to once its aliases are expanded.
typedef struct {
    int nodes, bytes, height;
} weight_t;

typedef struct {
    node_t node;
    weight_t weight;
} anchor_t;

// A list or map that has not ended yet.
typedef struct {
    node_t node;
    const char *anchor;
    int first; // Where its children start among the waiting nodes.
    weight_t weight;
    size_t bracket; // The number of the character that opens it, or SIZE_MAX if indentation does.
} frame_t;

typedef struct {
    const origin_t *origin;
    arena_t *arena;
    yaml_stops_t stops;
    ARRAY_OF(node_t) waiting; // The children so far of every open frame.
    ARRAY_OF(anchor_t) anchors;
    names_t anchor_names;
    frame_t frames[YAML_DEPTH_LIMIT];
    int depth, documents, nodes, bytes, items;
    span_t document;
    bool done;
} builder_t;

static span_t span_of(const yaml_event_t *event) {
    return (span_t){yaml_position(event->start_mark), yaml_position(event->end_mark)};
}

static const char *keep(builder_t *builder, const yaml_char_t *text) {
    return text ? arena_copy(builder->arena, text, strlen((const char *)text) + 1) : NULL;
}

static bool admit(builder_t *builder, span_t span, weight_t weight) {
    const origin_t *origin = builder->origin;
    builder->nodes += weight.nodes;
    builder->bytes += weight.bytes;
    if (builder->documents > 1)
        return fault_at(origin, builder->document,
                        _("a second document starts here, and a file holds one; remove the ---"));
    if (builder->depth + weight.height > YAML_DEPTH_LIMIT)
        return fault_at(origin, span, _("lists and groups are nested beyond the limit of %d deep"),
                        YAML_DEPTH_LIMIT);
    if (builder->nodes > YAML_NODE_LIMIT)
        return fault_at(origin, span,
                        _("the file is over the limit of %d million keys and values, counting "
                          "what its aliases repeat"),
                        YAML_NODE_LIMIT / 1000000);
    if (builder->bytes > YAML_SIZE_LIMIT)
        return fault_at(origin, span,
                        _("the text is over the limit of %d MB, counting what its aliases repeat"),
                        YAML_SIZE_LIMIT >> 20);
    return true;
}

// Takes a finished node as the next child of the open frame.
static void attach(builder_t *builder, node_t node, weight_t weight, const char *anchor) {
    ARRAY_PUSH(&builder->waiting, node);
    if (anchor) {
        *names_at(&builder->anchor_names, anchor) = builder->anchors.count;
        ARRAY_PUSH(&builder->anchors, (anchor_t){node, weight});
    }
    if (builder->depth == 0)
        return;
    weight_t *parent = &builder->frames[builder->depth - 1].weight;
    parent->nodes += weight.nodes;
    parent->bytes += weight.bytes;
    if (parent->height <= weight.height)
        parent->height = weight.height + 1;
}

// YAML's own tags, which some programs write, change nothing: the schema gives each type.
static bool check_tag(const builder_t *builder, const yaml_char_t *tag, span_t span) {
    static const char standard[] = "tag:yaml.org,2002:";
    return !tag || strncmp((const char *)tag, standard, sizeof standard - 1) == 0 ||
           fault_at(builder->origin, span, _("text that starts with ! needs quotes around it"));
}

static bool means_nothing(const char *text) {
    return !text[0] || (text[0] == '~' && !text[1]) || word_equal(text, "null");
}

static bool add_scalar(builder_t *builder, const yaml_event_t *event) {
    const char *text = (const char *)event->data.scalar.value;
    size_t length = event->data.scalar.length;
    node_t node = {NODE_EMPTY, .text = "", .span = span_of(event)};
    weight_t weight = {1, (int)length, 0};
    if (!check_tag(builder, event->data.scalar.tag, node.span))
        return false;
    if (strlen(text) != length)
        return fault_at(builder->origin, node.span, _("text cannot hold a NUL character"));
    if (event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE || !means_nothing(text)) {
        node.kind = NODE_TEXT;
        node.text = arena_copy(builder->arena, text, length + 1);
    } else if (builder->documents > 1) {
        return true; // A --- with nothing after it.
    }
    if (!admit(builder, node.span, weight))
        return false;
    attach(builder, node, weight, keep(builder, event->data.scalar.anchor));
    return true;
}

static bool add_alias(builder_t *builder, const yaml_event_t *event) {
    const char *name = (const char *)event->data.alias.anchor;
    int place = *names_at(&builder->anchor_names, name);
    if (place < 0)
        return fault_at(builder->origin, span_of(event),
                        _("no whole value above is marked &%.60s; if this is text, put quotes "
                          "around it"),
                        name);
    anchor_t anchor = builder->anchors.items[place];
    anchor.node.span = span_of(event);
    if (!admit(builder, anchor.node.span, anchor.weight))
        return false;
    attach(builder, anchor.node, anchor.weight, NULL);
    return true;
}

bool yaml_item_fault(const origin_t *origin, span_t span, int limit) {
    return fault_at(origin, span, _("this item is over the limit of %d in one file"), limit);
}

static bool count_item(builder_t *builder, const node_t *node) {
    int limit = builder->stops.item_limit;
    bool is_item =
        node->kind == NODE_MAP && builder->depth == 2 && builder->frames[1].node.kind == NODE_LIST;
    return !limit || !is_item || ++builder->items <= limit ||
           yaml_item_fault(builder->origin, node->span, limit);
}

static bool open_frame(builder_t *builder, const yaml_event_t *event, const yaml_char_t *anchor,
                       const yaml_char_t *tag, bool bracketed) {
    node_t node = {event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST,
                   .span = span_of(event)};
    size_t bracket = bracketed ? event->start_mark.index : SIZE_MAX;
    weight_t weight = {1, 0, 1};
    if (!check_tag(builder, tag, node.span) || !admit(builder, node.span, weight) ||
        !count_item(builder, &node))
        return false;
    builder->frames[builder->depth++] =
        (frame_t){node, keep(builder, anchor), builder->waiting.count, weight, bracket};
    return true;
}

static void close_frame(builder_t *builder, position_t end) {
    const frame_t *frame = &builder->frames[--builder->depth];
    node_t node = frame->node;
    node.count = builder->waiting.count - frame->first;
    node.children = NULL;
    node.span.end = end;
    if (node.count > 0) {
        node.children = arena_copy(builder->arena, builder->waiting.items + frame->first,
                                   (size_t)node.count * sizeof node);
        // Otherwise it would run on through the comments that follow it.
        if (frame->bracket == SIZE_MAX)
            node.span.end = node.children[node.count - 1].span.end;
    }
    builder->waiting.count = frame->first;
    attach(builder, node, frame->weight, frame->anchor);
}

static bool take_event(builder_t *builder, const yaml_event_t *event) {
    span_t span = span_of(event);
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return add_scalar(builder, event);
    case YAML_ALIAS_EVENT:
        return add_alias(builder, event);
    case YAML_SEQUENCE_START_EVENT:
        return open_frame(builder, event, event->data.sequence_start.anchor,
                          event->data.sequence_start.tag,
                          event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE);
    case YAML_MAPPING_START_EVENT:
        return open_frame(builder, event, event->data.mapping_start.anchor,
                          event->data.mapping_start.tag,
                          event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        close_frame(builder, span.end);
        return true;
    case YAML_DOCUMENT_START_EVENT:
        builder->documents++;
        builder->document = span;
        return true;
    default:
        builder->done = event->type == YAML_STREAM_END_EVENT;
        return true;
    }
}

static void stop_after_last_key(builder_t *builder) {
    int count = builder->waiting.count;
    if (builder->depth != 1 || builder->frames[0].node.kind != NODE_MAP || count < 2 || count % 2)
        return;
    const node_t *key = &builder->waiting.items[count - 2];
    builder->done = key->kind == NODE_TEXT && word_equal(key->text, builder->stops.last_key);
    if (builder->done)
        close_frame(builder, key[1].span.end);
}

static size_t outermost_bracket(const builder_t *builder) {
    for (int i = 0; i < builder->depth; i++)
        if (builder->frames[i].bracket != SIZE_MAX)
            return builder->frames[i].bracket;
    return SIZE_MAX;
}

static bool build(builder_t *builder, yaml_parser_t *parser, const char *text, size_t size) {
    yaml_parser_set_input_string(parser, (const unsigned char *)text, size);
    while (!builder->done) {
        yaml_event_t event;
        if (!yaml_parser_parse(parser, &event))
            return yaml_fault(builder->origin, parser, text, size, outermost_bracket(builder));
        bool taken = take_event(builder, &event);
        yaml_event_delete(&event);
        if (!taken)
            return false;
        if (builder->stops.last_key)
            stop_after_last_key(builder);
    }
    return true;
}

bool yaml_tree_read(const origin_t *origin, const char *text, size_t size, yaml_stops_t stops,
                    arena_t *arena, node_t *root) {
    *root = (node_t){NODE_EMPTY, .text = "", .span = SPAN_FIRST};
    if (size > YAML_SIZE_LIMIT)
        return fault_at(origin, SPAN_FIRST, _("the file is over the limit of %d MB"),
                        YAML_SIZE_LIMIT >> 20);
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        return fault_at(origin, SPAN_FIRST, _("there is not enough memory to read this"));
    builder_t builder = {origin, arena, stops};
    bool built = build(&builder, &parser, size ? text : "", size);
    if (built && builder.waiting.count > 0)
        *root = builder.waiting.items[0];
    yaml_parser_delete(&parser);
    names_free(&builder.anchor_names);
    free(builder.anchors.items);
    free(builder.waiting.items);
    return built;
}
