// Moves, turns, scales and renames one item of a prefab.
#include "core/number.h"
#include "core/prefab_state.h"

#include <string.h>

const char *const extent_keys[] = {"radius", "width", "length", "height", "scale", NULL};

static int find_key(const node_t *nodes, int count, const char *key) {
    for (int i = 0; i < count; i += 2)
        if (nodes[i].kind == NODE_TEXT && word_equal(nodes[i].text, key))
            return i;
    return -1;
}

const node_t *map_get(const node_t *map, const char *key) {
    int place = map->kind == NODE_MAP ? find_key(map->children, map->count, key) : -1;
    return place < 0 ? NULL : &map->children[place + 1];
}

static bool can_merge(const node_t *node) {
    for (int i = 0; node->kind == NODE_LIST && i < node->count; i++)
        if (node->children[i].kind != NODE_MAP)
            return false;
    return !node_is_scalar(node);
}

// A key that is repeated stays so.
void pairs_add(pairs_t *pairs, const node_t *map) {
    const node_t *merged = map_get(map, "<<");
    int had = pairs->count;
    merged = merged && can_merge(merged) ? merged : NULL;
    for (int i = 0; i < map->count && pairs->count < COUNT_OF(pairs->nodes); i += 2) {
        const node_t *key = &map->children[i];
        if (key + 1 == merged ||
            (key->kind == NODE_TEXT && find_key(pairs->nodes, had, key->text) >= 0))
            continue;
        pairs->nodes[pairs->count++] = key[0];
        pairs->nodes[pairs->count++] = key[1];
    }
    if (merged && merged->kind == NODE_MAP)
        pairs_add(pairs, merged);
    for (int i = 0; merged && merged->kind == NODE_LIST && i < merged->count; i++)
        pairs_add(pairs, &merged->children[i]);
}

void pairs_put(pairs_t *pairs, const char *key, node_t value) {
    int place = find_key(pairs->nodes, pairs->count, key);
    if (place >= 0) {
        pairs->nodes[place + 1] = value;
    } else if (pairs->count < COUNT_OF(pairs->nodes)) {
        pairs->nodes[pairs->count++] = (node_t){NODE_TEXT, .text = key, .span = value.span};
        pairs->nodes[pairs->count++] = value;
    }
}

node_t pairs_map(const pairs_t *pairs, span_t span, arena_t *arena) {
    return (node_t){NODE_MAP, pairs->count,
                    .children =
                        arena_copy(arena, pairs->nodes, sizeof(node_t) * (size_t)pairs->count),
                    .span = span};
}

node_t map_merged(const node_t *map, arena_t *arena) {
    if (!map_get(map, "<<"))
        return *map;
    pairs_t pairs;
    pairs.count = 0;
    pairs_add(&pairs, map);
    return pairs_map(&pairs, map->span, arena);
}

static bool read_number(const node_t *node, float *out) {
    return node->kind == NODE_TEXT && number_is_decimal(node->text) &&
           isfinite(*out = number_float(node->text));
}

// To the millimetre, so that a quarter turn is exact and an unpacked instance is the same.
static node_t write_number(float value, span_t span, arena_t *arena) {
    char text[32];
    number_format(text, sizeof text, "%.9g", floor(1000.0 * value + 0.5) / 1000);
    return (node_t){NODE_TEXT, .text = arena_copy(arena, text, strlen(text) + 1), .span = span};
}

static vec3_t place_vector(placement_t by, const field_t *field, altitude_t altitude, vec3_t v) {
    if (!altitude && field->key && strcmp(field->key, "size") == 0)
        return vec3_scale(v, by.scale);
    vec3_t turned = quat_rotate(quat_from_axis(VEC3_UP, by.yaw * DEGREE), v);
    if (!altitude)
        return turned;
    vec3_t place = vec3_along(by.at, turned, by.scale);
    place.y = altitude == ALTITUDE_GROUND ? v.y : place.y;
    return place;
}

static node_t move_vector(const scope_t *scope, const field_t *field, altitude_t altitude,
                          const node_t *node, arena_t *arena) {
    vec3_t v;
    if (node->kind != NODE_LIST || node->count != 3 || !read_number(&node->children[0], &v.x) ||
        !read_number(&node->children[1], &v.y) || !read_number(&node->children[2], &v.z))
        return *node;
    v = place_vector(scope->placement, field, altitude, v);
    const float parts[] = {v.x, v.y, v.z};
    node_t *children = ARENA_NEW(arena, node_t, 3);
    for (int i = 0; i < 3; i++)
        children[i] = write_number(parts[i], node->children[i].span, arena);
    return (node_t){NODE_LIST, 3, .children = children, .span = node->span};
}

// An id is sought in its own prefab first, then in each around that, and last in the file.
static node_t rename_reference(const scope_t *scope, const node_t *node, arena_t *arena) {
    node_t renamed = *node;
    if (node->kind != NODE_TEXT || strlen(node->text) > PREFAB_ID_LIMIT)
        return renamed;
    const char *head = arena_format(arena, "%.*s", (int)strcspn(node->text, "/"), node->text);
    while (scope->prefab && names_find(&scope->prefab->ids, node->text) < 0 &&
           names_find(&scope->prefab->ids, head) < 0)
        scope = scope->outer;
    renamed.text = arena_format(arena, "%s%s", scope->prefix, node->text);
    return renamed;
}

static node_t place_list(const scope_t *scope, const field_t *field, const node_t *list,
                         arena_t *arena) {
    node_t placed = *list, *items = ARENA_NEW(arena, node_t, list->count);
    for (int i = 0; i < list->count; i++)
        items[i] = prefab_place(scope, field, &list->children[i], arena);
    placed.children = items;
    return placed;
}

static node_t place_value(const scope_t *scope, const field_t *field, const node_t *node,
                          arena_t *arena) {
    node_t placed = *node;
    if (field->type == FIELD_VEC3)
        return move_vector(scope, field, field->altitude, node, arena);
    if (field->type == FIELD_REF)
        return rename_reference(scope, node, arena);
    if (field->type == FIELD_LIST && node->kind == NODE_LIST)
        return place_list(scope, field, node, arena);
    if (field->type == FIELD_ID && node->kind == NODE_TEXT && node->text[0])
        placed.text = arena_format(arena, "%s%s", scope->prefix, node->text);
    return placed;
}

// A yaw or an extent changes even where the item leaves it to its fallback.
static void reshape(const scope_t *scope, const field_t *field, const node_t *map, pairs_t *pairs,
                    arena_t *arena) {
    placement_t by = scope->placement;
    const node_t usual = {NODE_TEXT, .text = field->fallback ? field->fallback : "0",
                          .span = map->span};
    const node_t *node = map_get(map, field->key) ? map_get(map, field->key) : &usual;
    float value;
    if ((node == &usual && field->required) || !read_number(node, &value))
        return;
    if (strcmp(field->key, "yaw") == 0 && by.yaw != 0)
        pairs_put(pairs, field->key,
                  write_number(remainderf(value + by.yaw, 360), node->span, arena));
    else if (word_find(field->key, extent_keys) >= 0 && by.scale != 1 && value != 0)
        pairs_put(pairs, field->key, write_number(value * by.scale, node->span, arena));
}

static bool read_usual_size(const field_t *field, span_t span, arena_t *arena, node_t *out) {
    fault_t unwanted;
    bool read = field->type == FIELD_VEC3 && field->fallback && strcmp(field->key, "size") == 0 &&
                yaml_tree_read(&(origin_t){"", false, &unwanted}, field->fallback,
                               strlen(field->fallback), (yaml_stops_t){0}, arena, out);
    for (int i = 0; read && i < out->count; i++)
        ((node_t *)out->children)[i].span = out->span = span;
    return read;
}

node_t prefab_place(const scope_t *scope, const field_t *list, const node_t *item, arena_t *arena) {
    const schema_t *schema = list->schema;
    const field_t *bare = schema_bare_field(schema);
    if (bare && list->altitude)
        return move_vector(scope, bare, list->altitude, item, arena);
    if (bare || item->kind != NODE_MAP)
        return bare ? place_value(scope, bare, item, arena) : *item;
    node_t map = map_merged(item, arena), usual;
    pairs_t pairs;
    pairs.count = 0;
    pairs_add(&pairs, &map);
    for (const field_t *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        const node_t *value = map_get(&map, field->key);
        if (!value && scope->placement.scale != 1 &&
            read_usual_size(field, map.span, arena, &usual))
            value = &usual;
        if (field->type == FIELD_FLOAT)
            reshape(scope, field, &map, &pairs, arena);
        else if (value)
            pairs_put(&pairs, field->key, place_value(scope, field, value, arena));
    }
    return pairs_map(&pairs, item->span, arena);
}
