// Reads YAML into a tree, within limits that keep a small file from becoming a large job.
#pragma once
#include "core/span.h"

// Each holds after aliases are expanded.
enum { YAML_SIZE_LIMIT = 32 << 20, YAML_DEPTH_LIMIT = 64, YAML_NODE_LIMIT = 5000000 };

typedef enum { NODE_EMPTY, NODE_TEXT, NODE_LIST, NODE_MAP } node_kind_t;

// An alias is a copy of the node that it names, with its own span and the same children.
typedef struct node {
    node_kind_t kind;
    int count; // Of children.
    union {
        const char *text;            // "" in an empty node.
        const struct node *children; // In a map, keys and values by turns. Keys may repeat.
    };
    span_t span;
} node_t;

// Ways to stop early. Zero means none.
typedef struct {
    const char *last_key; // Ends the outermost map after the value of this key.
    int item_limit;       // Refuses more maps than this in the outermost map's lists together.
} yaml_stops_t;

// Reads UTF-8, or UTF-16 with a byte-order mark. The tree lives in `arena`.
bool yaml_tree_read(const origin_t *origin, const char *text, size_t size, yaml_stops_t stops,
                    arena_t *arena, node_t *root);
// For the first item past `limit`. Always returns false.
bool yaml_item_fault(const origin_t *origin, span_t span, int limit);

static inline bool node_is_scalar(const node_t *node) {
    return node->kind == NODE_EMPTY || node->kind == NODE_TEXT;
}
