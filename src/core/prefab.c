// Checks and weighs a file's prefabs, and then writes out its instances.
#include "core/content_key.h"
#include "core/content_value.h"
#include "core/prefab_state.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

static const field_t instance_fields[] = {
    {.key = "id", .type = FIELD_ID, .help = "It goes before the ids within, as in `camp/tent`."},
    {.key = "prefab",
     .type = FIELD_REF,
     .target = "prefabs",
     .required = true,
     .help = "What it is a copy of."},
    {FIELD(placement_t, at, VEC3), .altitude = ALTITUDE_ABOVE, .required = true, .min = -4000,
     .max = 4000, .unit = "m", .help = "Where the prefab's origin goes."},
    {FIELD(placement_t, yaw, FLOAT), .min = -360, .max = 360, .unit = "°",
     .help = "Turns it to the left."},
    {FIELD(placement_t, scale, FLOAT), .fallback = "1", .min = 0.05, .max = 50,
     .help = "Multiplies its size."},
};
static const schema_t instance_schema = {SCHEMA("instance", placement_t, instance_fields),
                                         .help = "A copy of a prefab."};
const field_t instances_field = {"instances", FIELD_LIST, .schema = &instance_schema,
                                 .help = "A change to the prefab shows in them all."};

typedef struct {
    const origin_t *origin;
    const schema_t *schema;
    arena_t *arena;
    LIST_OF(prefab_t) prefabs;
    names_t places;                             // Of each prefab.
    ARRAY_OF(node_t) lists[SCHEMA_FIELD_LIMIT]; // What is to be added to each of the file's.
} expander_t;

bool schema_has_place(const schema_t *schema) {
    for (const field_t *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        const field_t *bare = field->type == FIELD_LIST ? schema_bare_field(field->schema) : NULL;
        if (field->altitude || (bare && bare->altitude))
            return true;
    }
    return false;
}

static bool holds_places(const field_t *field) {
    return field->type == FIELD_LIST && schema_has_place(field->schema);
}

bool schema_takes_prefabs(const schema_t *schema) {
    for (int i = 0; i < schema->field_count; i++)
        if (holds_places(&schema->fields[i]))
            return true;
    return false;
}

static const char *text_at(const node_t *map, const char *key) {
    const node_t *value = map_get(map, key);
    return value && value->kind == NODE_TEXT ? value->text : "";
}

static bool check_list(const expander_t *expander, const char *key, const node_t *list) {
    return !list || list->kind == NODE_LIST || list->kind == NODE_EMPTY ||
           value_mismatch(expander->origin, key, list, _("a list, with \"- \" before each item"));
}

static bool check_id(const expander_t *expander, const node_t *map) {
    return strlen(text_at(map, "id")) <= PREFAB_ID_LIMIT ||
           fault_at(expander->origin, map_get(map, "id")->span,
                    _("this id is longer than the limit of %d letters"), PREFAB_ID_LIMIT);
}

static bool index_list(const expander_t *expander, prefab_t *prefab, const node_t *key) {
    int place = schema_find(expander->schema, key->text);
    if (!word_equal(key->text, "instances") && place < 0)
        return key_stray_fault(expander->origin, expander->schema, key);
    if (place >= 0 && !holds_places(&expander->schema->fields[place]))
        return fault_at(expander->origin, key->span,
                        _("a prefab holds only lists of things with places, and not %s"),
                        word_quote(key->text).text);
    if (!check_list(expander, key->text, key + 1))
        return false;
    for (int i = 0; i < key[1].count; i++) {
        node_t item = map_merged(&key[1].children[i], expander->arena);
        if (!check_id(expander, &item))
            return false;
        *names_at(&prefab->ids, text_at(&item, "id")) = 0;
    }
    return true;
}

static bool index_prefab(expander_t *expander, const node_t *node) {
    prefab_t *prefab = &expander->prefabs.items[expander->prefabs.count++];
    prefab->map = map_merged(node, expander->arena);
    const char *id = text_at(&prefab->map, "id");
    if (!id[0])
        return fault_at(expander->origin, node->span, _("this %s lacks the key \"%s\""), "prefab",
                        "id");
    if (names_find(&expander->places, id) >= 0)
        return fault_at(expander->origin, node->span, _("another prefab has the id %s"),
                        word_quote(id).text);
    *names_at(&expander->places, id) = expander->prefabs.count - 1;
    for (int i = 0; i < prefab->map.count; i += 2) {
        const node_t *key = &prefab->map.children[i];
        if (!key_check(expander->origin, &prefab->map, key) ||
            (!word_equal(key->text, "id") && !index_list(expander, prefab, key)))
            return false;
    }
    *names_at(&prefab->ids, "") = -1;
    return true;
}

// Of an instance whose merges have been made. NULL on a fault.
static prefab_t *prefab_of(const expander_t *expander, const node_t *instance) {
    const char *id = text_at(instance, "prefab");
    int place = names_find(&expander->places, id);
    if (place >= 0)
        return &expander->prefabs.items[place];
    const char **known = ARENA_NEW(expander->arena, const char *, expander->prefabs.count + 1);
    for (int i = 0; i < expander->prefabs.count; i++)
        known[i] = text_at(&expander->prefabs.items[i].map, "id");
    if (id[0])
        fault_at(expander->origin, map_get(instance, "prefab")->span,
                 _("nothing in \"%s\" has the id %s; %s"), "prefabs", word_quote(id).text,
                 word_advice(id, known).text);
    else
        fault_at(expander->origin, instance->span, _("this %s lacks the key \"%s\""), "instance",
                 "prefab");
    return NULL;
}

// A long text counts for more, as each copy of it is kept.
static double count_nodes(const node_t *node) {
    double count = 1 + (node->kind == NODE_TEXT ? floor((double)strlen(node->text) / 32) : 0);
    for (int i = 0; i < node->count; i++)
        count += count_nodes(&node->children[i]);
    return count;
}

static bool weigh(expander_t *expander, prefab_t *prefab, int depth);

// Adds what the instances come to, to `whole`.
static bool weigh_instances(expander_t *expander, const node_t *list, prefab_t *whole, int depth) {
    for (int i = 0; list && i < list->count; i++) {
        node_t instance = map_merged(&list->children[i], expander->arena);
        prefab_t *inner = prefab_of(expander, &instance);
        if (inner && inner->depth < 0)
            return fault_at(expander->origin, instance.span, _("the prefab %s would hold itself"),
                            word_quote(text_at(&instance, "prefab")).text);
        if (!inner || (depth < PREFAB_DEPTH_LIMIT && !weigh(expander, inner, depth + 1)))
            return false;
        if (inner->depth == 0 || depth + inner->depth > PREFAB_DEPTH_LIMIT)
            return fault_at(expander->origin, instance.span,
                            _("prefabs are nested deeper than the limit of %d"),
                            PREFAB_DEPTH_LIMIT);
        whole->depth = inner->depth >= whole->depth ? inner->depth + 1 : whole->depth;
        whole->items += inner->items + (inner->items == 0);
        whole->nodes += inner->nodes;
        if (whole->items > PREFAB_ITEM_LIMIT || whole->nodes > YAML_NODE_LIMIT)
            return fault_at(expander->origin, instance.span,
                            _("instances come to more than the limit of %d items or %d values"),
                            PREFAB_ITEM_LIMIT, YAML_NODE_LIMIT);
    }
    return true;
}

static bool weigh(expander_t *expander, prefab_t *prefab, int depth) {
    if (prefab->depth > 0)
        return true;
    const node_t *instances = map_get(&prefab->map, "instances");
    prefab_t sum = {.nodes = count_nodes(&prefab->map), .depth = 1};
    for (int i = 1; i < prefab->map.count; i += 2)
        sum.items += &prefab->map.children[i] == instances ? 0 : prefab->map.children[i].count;
    prefab->depth = -1;
    if (!weigh_instances(expander, instances, &sum, depth))
        return false;
    *prefab = (prefab_t){prefab->map, prefab->ids, sum.items, sum.nodes, sum.depth};
    return true;
}

// An outer instance's override wins over an inner one's.
static void add_overrides(const scope_t *scope, const char *id, pairs_t *pairs) {
    if (!scope->prefab)
        return;
    add_overrides(scope->outer, id, pairs);
    int place = names_find(&scope->overrides, id + strlen(scope->prefix));
    if (place < 0)
        return;
    scope->used[place] = true;
    pairs_add(pairs, &scope->set.children[place + 1]);
}

static node_t overridden(const scope_t *scope, const node_t *item, arena_t *arena) {
    node_t map = map_merged(item, arena);
    pairs_t pairs;
    pairs.count = 0;
    if (scope->prefab && text_at(&map, "id")[0])
        add_overrides(scope, arena_format(arena, "%s%s", scope->prefix, text_at(&map, "id")),
                      &pairs);
    if (pairs.count == 0)
        return map;
    pairs_add(&pairs, &map);
    return pairs_map(&pairs, map.span, arena);
}

static bool read_overrides(const expander_t *expander, const node_t *set, scope_t *scope) {
    static const char *const fixed[] = {"id", "prefab", "set"};
    if (set->kind != NODE_MAP && set->kind != NODE_EMPTY)
        return value_mismatch(expander->origin, "set", set, _("a group of keys"));
    scope->set = *set;
    scope->used = ARENA_NEW(expander->arena, bool, set->count);
    for (int i = 0; i < set->count; i += 2) {
        const node_t *key = &set->children[i];
        if (key->kind != NODE_TEXT || names_find(&scope->overrides, key->text) >= 0)
            return key_check(expander->origin, set, key);
        if (key[1].kind != NODE_MAP)
            return value_mismatch(expander->origin, key->text, key + 1, _("a group of keys"));
        node_t changes = map_merged(key + 1, expander->arena);
        for (int j = 0; j < COUNT_OF(fixed); j++)
            if (map_get(&changes, fixed[j]))
                return fault_at(expander->origin, map_get(&changes, fixed[j])->span,
                                _("an instance cannot override \"%s\""), fixed[j]);
        *names_at(&scope->overrides, key->text) = i;
    }
    return true;
}

static bool read_instance(const expander_t *expander, const node_t *instance, scope_t *scope) {
    const origin_t *origin = expander->origin;
    for (int i = 0; i < instance->count; i += 2) {
        const node_t *key = &instance->children[i];
        if (!key_check(origin, instance, key))
            return false;
        int place = schema_find(&instance_schema, key->text);
        const field_t *field = place < 0 ? NULL : &instance_fields[place];
        bool read =
            word_equal(key->text, "set") ? read_overrides(expander, key + 1, scope)
            : !field
                ? word_equal(key->text, "group") || key_stray_fault(origin, &instance_schema, key)
                : !field_has_range(field) || value_read(origin, field, key + 1, expander->arena,
                                                        (char *)&scope->placement + field->offset);
        if (!read)
            return false;
    }
    return check_id(expander, instance) &&
           (map_get(instance, "at") ||
            fault_at(origin, instance->span, _("this %s lacks the key \"%s\""), "instance", "at"));
}

static bool check_used(const expander_t *expander, const scope_t *scope) {
    for (int i = 0; i < scope->set.count; i += 2)
        if (!scope->used[i])
            return fault_at(expander->origin, scope->set.children[i].span,
                            _("nothing in the prefab %s has the id %s"),
                            word_quote(text_at(&scope->prefab->map, "id")).text,
                            word_quote(scope->set.children[i].text).text);
    return true;
}

static bool expand_list(expander_t *expander, const scope_t *outer, const node_t *instances);

static bool expand_prefab(expander_t *expander, const scope_t *scope) {
    const node_t *map = &scope->prefab->map;
    for (const node_t *key = map->children; key < map->children + map->count; key += 2) {
        int place = schema_find(expander->schema, key->text);
        for (int i = 0; place >= 0 && i < key[1].count; i++) {
            node_t item = overridden(scope, &key[1].children[i], expander->arena);
            ARRAY_PUSH(
                &expander->lists[place],
                prefab_place(scope, &expander->schema->fields[place], &item, expander->arena));
        }
    }
    return expand_list(expander, scope, map_get(map, "instances")) && check_used(expander, scope);
}

static placement_t within(placement_t outer, placement_t inner) {
    vec3_t turned = quat_rotate(quat_from_axis(VEC3_UP, outer.yaw * DEGREE), inner.at);
    return (placement_t){vec3_along(outer.at, turned, outer.scale),
                         remainderf(outer.yaw + inner.yaw, 360), outer.scale * inner.scale};
}

// One with no id is known by its place in its list.
static bool expand_list(expander_t *expander, const scope_t *outer, const node_t *instances) {
    bool expanded = true;
    for (int i = 0; expanded && instances && i < instances->count; i++) {
        node_t instance = overridden(outer, &instances->children[i], expander->arena);
        const char *id = text_at(&instance, "id");
        scope_t scope = {outer,
                         prefab_of(expander, &instance),
                         id[0] ? arena_format(expander->arena, "%s%s/", outer->prefix, id)
                               : arena_format(expander->arena, "%s%d/", outer->prefix, i + 1),
                         {.scale = 1}};
        expanded = scope.prefab && read_instance(expander, &instance, &scope);
        scope.placement = within(outer->placement, scope.placement);
        expanded = expanded && expand_prefab(expander, &scope);
        names_free(&scope.overrides);
    }
    return expanded;
}

static node_t lengthened(const node_t *own, const node_t *more, int count, arena_t *arena) {
    int had = own ? own->count : 0;
    if (own && own->kind != NODE_LIST && own->kind != NODE_EMPTY)
        return *own;
    node_t *items = ARENA_NEW(arena, node_t, had + count);
    for (int i = 0; i < had + count; i++)
        items[i] = i < had ? own->children[i] : more[i - had];
    return (node_t){NODE_LIST, had + count, .children = items,
                    .span = own ? own->span : more->span};
}

static bool rebuild(const expander_t *expander, node_t *root) {
    pairs_t pairs = {0};
    for (int i = 0; i < root->count && i < COUNT_OF(pairs.nodes); i += 2) {
        const node_t *key = &root->children[i];
        if (!key_check(expander->origin, root, key))
            return false;
        if (word_equal(key->text, "prefabs") || word_equal(key->text, "instances"))
            continue;
        pairs.nodes[pairs.count++] = key[0];
        pairs.nodes[pairs.count++] = key[1];
    }
    for (int i = 0; i < expander->schema->field_count; i++) {
        const char *key = expander->schema->fields[i].key;
        if (expander->lists[i].count > 0)
            pairs_put(&pairs, key,
                      lengthened(map_get(root, key), expander->lists[i].items,
                                 expander->lists[i].count, expander->arena));
    }
    *root = pairs_map(&pairs, root->span, expander->arena);
    return true;
}

static bool expand(expander_t *expander, const node_t *prefabs, const node_t *instances) {
    if (!check_list(expander, "prefabs", prefabs) || !check_list(expander, "instances", instances))
        return false;
    int count = prefabs ? prefabs->count : 0;
    expander->prefabs.items = ARENA_NEW(expander->arena, prefab_t, count);
    for (int i = 0; i < count; i++)
        if (!index_prefab(expander, &prefabs->children[i]))
            return false;
    for (int i = 0; i < count; i++)
        if (!weigh(expander, &expander->prefabs.items[i], 1))
            return false;
    return weigh_instances(expander, instances, &(prefab_t){0}, 0) &&
           expand_list(expander, &(scope_t){.prefix = "", .placement.scale = 1}, instances);
}

bool prefabs_expand(const origin_t *origin, const schema_t *schema, node_t *root, arena_t *arena) {
    if (!schema_takes_prefabs(schema) || (!map_get(root, "prefabs") && !map_get(root, "instances")))
        return true;
    expander_t expander = {origin, schema, arena};
    *root = map_merged(root, arena);
    bool expanded = expand(&expander, map_get(root, "prefabs"), map_get(root, "instances")) &&
                    rebuild(&expander, root);
    for (int i = 0; i < expander.prefabs.count; i++)
        names_free(&expander.prefabs.items[i].ids);
    for (int i = 0; i < schema->field_count; i++)
        free(expander.lists[i].items);
    names_free(&expander.places);
    return expanded;
}
