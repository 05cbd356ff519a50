#include "study/digest.h"

#include "core/random.h"
#include "core/words.h"
#include "core/yaml_tree.h"
#include "record/name.h"

#include <string.h>

static uint64_t digest_node(const node_t *node, const char *const *ignored, arena_t *arena) {
    uint64_t hash = node->kind;
    if (node_is_scalar(node))
        return hash_bytes(hash, node->text, strlen(node->text));
    for (int i = 0; node->kind == NODE_LIST && i < node->count; i++)
        hash = hash_bytes(hash, &(uint64_t){digest_node(&node->children[i], NULL, arena)}, 8);
    for (int i = 0; node->kind == NODE_MAP && i + 1 < node->count; i += 2) {
        const char *key = node_is_scalar(&node->children[i]) ? node->children[i].text : "";
        if (ignored && word_find(key, ignored) >= 0)
            continue;
        key = name_fold(key, arena);
        hash += hash_bytes(digest_node(&node->children[i + 1], NULL, arena), key, strlen(key));
    }
    return hash;
}

uint64_t digest_yaml(uint64_t hash, source_t source, const char *const *ignored) {
    arena_t arena = {0};
    node_t root;
    fault_t fault;
    origin_t origin = {source.name, false, &fault};
    if (yaml_tree_read(&origin, source.text, source.size, (yaml_stops_t){0}, &arena, &root))
        hash = hash_bytes(hash, &(uint64_t){digest_node(&root, ignored, &arena)}, 8);
    else
        hash = hash_bytes(hash, source.text, source.size);
    arena_free(&arena);
    return hash;
}
