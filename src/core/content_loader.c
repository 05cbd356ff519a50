#include "core/content_loader.h"

#include "core/content_key.h"
#include "core/content_value.h"
#include "core/prefab.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

// A struct with every fallback in place, made once and copied for each item.
typedef struct blank {
    const schema_t *schema;
    const void *bytes;
} blank_t;

// A struct that is being filled from a map and from the maps merged into it.
typedef struct {
    const schema_t *schema;
    char *bytes;
    bool filled[SCHEMA_FIELD_LIMIT];
} record_t;

typedef LIST_OF(char) list_t;

static void load_fallback(arena_t *arena, const field_t *field, void *out) {
    fault_t fault;
    loader_t loader = {{"fallback", false, &fault}, arena};
    // Zero, the usual way to say "none", need not lie in the range.
    field_t unbounded = *field;
    unbounded.min = unbounded.max = 0;
    node_t node;
    bool valid = yaml_tree_read(&loader.origin, field->fallback, strlen(field->fallback),
                                (yaml_stops_t){0}, &loader.scratch, &node) &&
                 loader_load_value(&loader, &unbounded, &node, out);
    assert(valid && loader.ids.references.count == 0 && "a schema has a faulty fallback");
    loader_free(&loader);
}

static void fill_fallbacks(arena_t *arena, const schema_t *schema, char *bytes) {
    assert(schema->field_count <= SCHEMA_FIELD_LIMIT);
    for (int i = 0; i < schema->field_count; i++) {
        const field_t *field = &schema->fields[i];
        void *out = bytes + field->offset;
        if (field->type == FIELD_TEXT || field->type == FIELD_ID)
            *(const char **)out = "";
        else if (field->type == FIELD_REF)
            *(int *)out = -1;
        else if (field->type == FIELD_GROUP)
            fill_fallbacks(arena, field->schema, out);
        if (field->fallback)
            load_fallback(arena, field, out);
    }
}

static const void *blank_for(loader_t *loader, const schema_t *schema) {
    for (int i = 0; i < loader->blanks.count; i++)
        if (loader->blanks.items[i].schema == schema)
            return loader->blanks.items[i].bytes;
    char *bytes = arena_alloc(&loader->scratch, schema->size);
    fill_fallbacks(loader->arena, schema, bytes);
    ARRAY_PUSH(&loader->blanks, (blank_t){schema, bytes});
    return bytes;
}

// Whether the keys being read are those of the file itself.
static bool at_top(const loader_t *loader) {
    return loader->top && loader->depth == 1 && !loader->origin.is_setting;
}

static void note_span(loader_t *loader, const void *value, size_t size, const node_t *node) {
    if (loader->top)
        spans_add(&loader->spans, loader->arena, &loader->origin, value, size, node->span);
}

static bool load_pair(loader_t *loader, record_t *record, const node_t *map, const node_t *key) {
    int place = schema_find(record->schema, key->text);
    if (place < 0 && word_equal(key->text, "group") && loader->depth > 1 &&
        schema_has_place(record->schema))
        return node_is_scalar(key + 1) ||
               value_mismatch(&loader->origin, "group", key + 1, _("a name"));
    if (place < 0)
        return (at_top(loader) && word_equal(key->text, "kind")) ||
               key_stray_fault(&loader->origin, record->schema, key);
    if (record->filled[place])
        return true;
    record->filled[place] = true;
    const field_t *field = &record->schema->fields[place];
    // Said first, because half of a number may well be out of range.
    if (key + 2 < map->children + map->count && value_is_split(key + 1, key + 2))
        return value_comma_fault(&loader->origin, key[1].span, key[1].text, key[2].text);
    return loader_load_value(loader, field, key + 1, record->bytes + field->offset);
}

static bool load_pairs(loader_t *loader, record_t *record, const node_t *map);

static bool load_merged(loader_t *loader, record_t *record, const node_t *node) {
    bool several = node->kind == NODE_LIST;
    for (int i = 0; i < (several ? node->count : 1); i++) {
        const node_t *map = several ? &node->children[i] : node;
        if (map->kind != NODE_MAP)
            return value_mismatch(&loader->origin, "<<", map, _("the *name of a group of keys"));
        if (!load_pairs(loader, record, map))
            return false;
    }
    return true;
}

// A map's own keys win over those merged into it, and an earlier merge over a later one.
static bool load_pairs(loader_t *loader, record_t *record, const node_t *map) {
    const node_t *merged = NULL;
    for (int i = 0; i < map->count; i += 2) {
        const node_t *key = &map->children[i];
        if (!key_check(&loader->origin, map, key))
            return false;
        if (strcmp(key->text, "<<") == 0)
            merged = key + 1;
        else if (!load_pair(loader, record, map, key))
            return false;
    }
    return !merged || load_merged(loader, record, merged);
}

// An empty node counts as a map with no keys.
static bool load_record(loader_t *loader, const schema_t *schema, const node_t *map, void *out,
                        bool whole) {
    record_t record = {schema, out};
    loader->depth++;
    bool loaded = load_pairs(loader, &record, map);
    loader->depth--;
    for (int i = 0; loaded && whole && i < schema->field_count; i++)
        if (schema->fields[i].required && !record.filled[i])
            return fault_at(&loader->origin, map->span, _("this %s lacks the key \"%s\""),
                            schema->name, schema->fields[i].key);
    return loaded;
}

static bool load_group(loader_t *loader, const field_t *field, const node_t *node, void *out) {
    if (node->kind != NODE_MAP && node->kind != NODE_EMPTY)
        return value_mismatch(&loader->origin, field->key, node, _("a group of keys"));
    // A setting changes only the keys that it names.
    return load_record(loader, field->schema, node, out, !loader->origin.is_setting);
}

static bool load_item(loader_t *loader, const field_t *list, const node_t *node, char *out) {
    const field_t *bare = schema_bare_field(list->schema);
    note_span(loader, out, list->schema->size, node);
    if (bare) {
        field_t named = *bare;
        named.key = list->key;
        loader->depth++;
        bool loaded = loader_load_value(loader, &named, node, out + bare->offset);
        loader->depth--;
        return loaded;
    }
    if (node->kind != NODE_MAP)
        return fault_at(&loader->origin, node->span,
                        _("each item of \"%s\" should be a group of keys, as in \"%s: ...\""),
                        list->key, list->schema->fields[0].key);
    return load_record(loader, list->schema, node, out, true);
}

// Reading the tree has refused most files over the limit, but cannot count aliases or bare values.
static bool check_length(loader_t *loader, const field_t *field, const node_t *node) {
    int limit = at_top(loader) ? loader->top->item_limit : 0;
    if (limit && node->count > limit - loader->top_items)
        return yaml_item_fault(&loader->origin, node->children[limit - loader->top_items].span,
                               limit);
    if (limit)
        loader->top_items += node->count;
    if (field_has_range(field) && (node->count < field->min || node->count > field->max))
        return fault_at(&loader->origin, node->span, _("\"%s\" should have from %s items, not %d"),
                        field->key, field_range(field).text, node->count);
    return true;
}

static bool load_list(loader_t *loader, const field_t *field, const node_t *node, void *out) {
    if (node->kind != NODE_LIST && node->kind != NODE_EMPTY)
        return value_mismatch(&loader->origin, field->key, node,
                              _("a list, with \"- \" before each item"));
    const field_t *bare = schema_bare_field(field->schema);
    if (bare && bare->type == FIELD_FLOAT && !value_check_commas(&loader->origin, node))
        return false;
    if (!check_length(loader, field, node))
        return false;
    size_t size = field->schema->size;
    const void *blank = blank_for(loader, field->schema);
    list_t list = {arena_alloc(loader->arena, size * (size_t)node->count), node->count};
    owner_t outer = loader->owner;
    for (int i = 0; i < list.count; i++) {
        const node_t *item = &node->children[i];
        loader->owner = (owner_t){field->key, i, at_top(loader), item};
        if (!load_item(loader, field, item, memcpy(list.items + size * (size_t)i, blank, size)))
            return false;
    }
    loader->owner = outer;
    memcpy(out, &list, sizeof list);
    return true;
}

static bool load_reference(loader_t *loader, const field_t *field, const node_t *node, int *out) {
    if (!node_is_scalar(node) || (field->required && !node->text[0]))
        return value_mismatch(&loader->origin, field->key, node, _("an id"));
    if (node->text[0])
        ids_refer(&loader->ids, node, field->target, out);
    return true;
}

static bool load_id(loader_t *loader, const field_t *field, const node_t *node, void *out) {
    return value_read(&loader->origin, field, node, loader->arena, out) &&
           (!node->text[0] || ids_declare(&loader->ids, &loader->origin, node, loader->owner));
}

// Changing one of these would leave references pointing at the wrong items, or at none.
static bool bears_on_ids(const field_t *field) {
    for (int i = 0; field->type == FIELD_LIST && i < field->schema->field_count; i++)
        if (field->schema->fields[i].type == FIELD_ID)
            return true;
    return field->type == FIELD_ID || field->type == FIELD_REF;
}

bool loader_load_value(loader_t *loader, const field_t *field, const node_t *node, void *out) {
    bool is_setting = loader->origin.is_setting;
    if (is_setting && bears_on_ids(field))
        return fault_at(&loader->origin, node->span,
                        _("\"%s\" involves ids, so it can be changed only in the file"),
                        field->key);
    if (!is_setting || field->type != FIELD_GROUP)
        note_span(loader, out, field_size(field), node);
    switch (field->type) {
    case FIELD_GROUP:
        return load_group(loader, field, node, out);
    case FIELD_LIST:
        return load_list(loader, field, node, out);
    case FIELD_REF:
        return load_reference(loader, field, node, out);
    case FIELD_ID:
        return load_id(loader, field, node, out);
    default:
        return value_read(&loader->origin, field, node, loader->arena, out);
    }
}

void *loader_load_file(loader_t *loader, const schema_t *schema, const node_t *map) {
    void *root = arena_copy(loader->arena, blank_for(loader, schema), schema->size);
    loader->top = schema;
    loader->owner.node = map;
    note_span(loader, root, schema->size, map);
    bool loaded =
        load_record(loader, schema, map, root, true) && ids_resolve(&loader->ids, &loader->origin);
    return loaded ? root : NULL;
}

void loader_free(loader_t *loader) {
    ids_free(&loader->ids);
    free(loader->blanks.items);
    arena_free(&loader->scratch);
}
