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

// Reads UTF-8, or UTF-16 with a byte-order mark. With a `last_key`, it stops after the value of
// that key of the outermost map. The tree lives in `arena`.
bool yaml_tree_read(const origin_t *origin, const char *text, size_t size, const char *last_key,
                    arena_t *arena, node_t *root);

static inline bool node_is_scalar(const node_t *node) {
    return node->kind == NODE_EMPTY || node->kind == NODE_TEXT;
}
