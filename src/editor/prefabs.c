// Reads, overrides and unpacks instances.
#include "editor/prefabs.h"

#include "core/content.h"
#include "core/number.h"
#include "core/prefab_state.h"
#include "core/text.h"
#include "editor/groups.h"
#include "editor/values.h"

#include <string.h>

bool object_is_instance(const object_t *object) {
    return object->list == &instances_field;
}

static element_t *prefab_named(const folio_t *folio, const element_t *instance) {
    return element_with_id(element_get(document_root(folio->document), "prefabs"),
                           element_word(element_get(instance, "prefab")));
}

// The first place that a node has, however deep.
static bool find_place(const field_t *field, const node_t *node, vec3_t *out) {
    const schema_t *schema = field->schema;
    if (!schema && field->altitude && node->kind == NODE_LIST && node->count == 3 &&
        node_is_scalar(node->children) && node_is_scalar(node->children + 1) &&
        node_is_scalar(node->children + 2)) {
        *out =
            (vec3_t){number_float(node->children[0].text),
                     field->altitude == ALTITUDE_GROUND ? 0 : number_float(node->children[1].text),
                     number_float(node->children[2].text)};
        return true;
    }
    for (int i = 0; schema && i < schema->field_count; i++) {
        const field_t *inner = &schema->fields[i];
        const node_t *value = inner->key ? map_get(node, inner->key) : node;
        if (value && inner->type == FIELD_LIST)
            value = value->count ? value->children : NULL;
        if (value && find_place(inner, value, out))
            return true;
    }
    return false;
}

static member_t member_of(const workshop_t *workshop, const object_t *instance, const field_t *list,
                          const node_t *item) {
    const node_t *id = map_get(item, "id");
    const char *own = element_word(element_get(instance->item, "id"));
    member_t member = {list, *item, "", instance->at};
    if (id && id->kind == NODE_TEXT && id->text[0])
        member.path = id->text + (own[0] ? strlen(own) : 1) + 1;
    if (find_place(list, item, &member.at))
        member.at.y += workshop_floor(workshop, member.at);
    return member;
}

bool prefabs_members(const workshop_t *workshop, int instance, arena_t *arena, members_t *out,
                     fault_t *fault) {
    const object_t *object = &workshop->objects.items[instance];
    const folio_t *folio = &workshop->folios[object->folio];
    node_t alone = element_tree(object->item, arena),
           pairs[] = {{NODE_TEXT, .text = "prefabs"},
                      element_tree(element_get(document_root(folio->document), "prefabs"), arena),
                      {NODE_TEXT, .text = "instances"},
                      {NODE_LIST, 1, .children = &alone}},
           root = {NODE_MAP, COUNT_OF(pairs), .children = pairs};
    fault_t unwanted;
    *out = (members_t){0};
    if (!prefabs_expand(&(origin_t){"", false, &unwanted}, folio->schema, &root, arena))
        return fault_set(fault, _("Mend the fault in this instance or its prefab first."));
    int count = 0;
    for (int i = 1; i < root.count; i += 2)
        count += root.children[i].count;
    out->items = ARENA_NEW(arena, member_t, count);
    for (const node_t *key = root.children; key < root.children + root.count; key += 2)
        for (int i = 0; i < key[1].count; i++)
            out->items[out->count++] =
                member_of(workshop, object, field_named(folio->schema, key->text, FIELD_LIST),
                          &key[1].children[i]);
    return true;
}

static bool has_member_at(const workshop_t *workshop, int instance, vec3_t place) {
    arena_t arena = {0};
    members_t members;
    fault_t unwanted;
    bool found = false;
    prefabs_members(workshop, instance, &arena, &members, &unwanted);
    for (int i = 0; i < members.count; i++)
        found |= flat_distance(members.items[i].at, place) < 0.01f;
    arena_free(&arena);
    return found;
}

// Only the nearest few are asked, as each has to be written out.
int prefabs_owner(const workshop_t *workshop, vec3_t place) {
    enum { ASKED = 4 };
    int nearest[ASKED + 1], count = 0;
    const object_t *objects = workshop->objects.items;
    for (int i = 0; i < workshop->objects.count; i++) {
        if (!object_is_instance(&objects[i]) || !object_stands(&objects[i]))
            continue;
        int at = count;
        for (; at > 0 && flat_distance(objects[i].at, place) <
                             flat_distance(objects[nearest[at - 1]].at, place);
             at--)
            nearest[at] = nearest[at - 1];
        nearest[at] = i;
        count += count < ASKED;
    }
    for (int i = 0; i < count; i++)
        if (has_member_at(workshop, nearest[i], place))
            return nearest[i];
    return -1;
}

static const char *node_flow(const node_t *node, arena_t *arena) {
    if (node_is_scalar(node))
        return node->kind == NODE_TEXT ? document_quote(node->text, arena) : "~";
    bool is_map = node->kind == NODE_MAP;
    const char *text = "";
    for (int i = 0; i < node->count; i++)
        text = arena_format(arena, "%s%s%s", text,
                            i == 0            ? ""
                            : is_map && i % 2 ? ": "
                                              : ", ",
                            node_flow(&node->children[i], arena));
    return arena_format(arena, is_map ? "{%s}" : "[%s]", text);
}

// The members keep the ids that they had in it, so that whatever names one still does.
bool prefabs_unpack(workshop_t *workshop, int instance, fault_t *fault) {
    object_t object = workshop->objects.items[instance];
    document_t *document = workshop->folios[object.folio].document;
    arena_t arena = {0};
    const char *prefab = element_word(element_get(object.item, "prefab")),
               *outer = element_word(element_get(object.item, "group"));
    if (!element_word(element_get(object.item, "id"))[0])
        document_set(document, object.item, "id",
                     document_quote(arrange_fresh_id(workshop, object.folio, prefab), &arena));
    members_t members;
    bool found = prefabs_members(workshop, instance, &arena, &members, fault);
    const char *group = arena_format(&arena, "%s%s%s", outer, outer[0] ? "/" : "",
                                     groups_fresh_name(workshop, prefab).text);
    if (found)
        document_remove(document, object.item);
    for (const member_t *member = members.items; member < members.items + members.count; member++) {
        element_t *item = document_append(document, document_root(document), member->list->key,
                                          node_flow(&member->item, &arena));
        if (element_kind(item) == NODE_MAP)
            document_set(document, item, "group", document_quote(group, &arena));
        workshop_follow(workshop);
        if (item)
            arrange_select(workshop, item);
    }
    arena_free(&arena);
    workshop_follow(workshop);
    return found;
}

// Ids tell letter cases apart, as keys do not.
static element_t *overrides_of(const element_t *instance, const char *path) {
    element_t *entry = element_first(element_get(instance, "set"));
    while (entry && strcmp(element_key(entry), path) != 0)
        entry = element_next(entry);
    return entry;
}

// The map that gives a member's key in an instance's prefab: an inner instance's override of it,
// or else the item itself.
static element_t *definition(const folio_t *folio, const element_t *instance, const char *path,
                             const char *key, int depth) {
    const element_t *prefab = depth < PREFAB_DEPTH_LIMIT ? prefab_named(folio, instance) : NULL;
    for (const element_t *list = element_first(prefab); list; list = element_next(list))
        for (element_t *item = element_first(list); item; item = element_next(item)) {
            const char *id = element_word(element_get(item, "id"));
            size_t length = strlen(id);
            if (length == 0 || strncmp(id, path, length) != 0)
                continue;
            if (!path[length])
                return item;
            if (path[length] != '/' || !word_equal(element_key(list), "instances"))
                continue;
            element_t *overrides = overrides_of(item, path + length + 1);
            return element_get(overrides, key)
                       ? overrides
                       : definition(folio, item, path + length + 1, key, depth + 1);
        }
    return NULL;
}

const element_t *prefabs_read(const workshop_t *workshop, member_key_t where, bool *own) {
    const object_t *object = &workshop->objects.items[where.instance];
    const element_t *value = element_get(overrides_of(object->item, where.path), where.key);
    *own = value;
    return value ? value
                 : element_get(definition(&workshop->folios[object->folio], object->item,
                                          where.path, where.key, 0),
                               where.key);
}

static void drop_override(document_t *document, element_t *instance, member_key_t where) {
    element_t *gone = element_get(overrides_of(instance, where.path), where.key);
    for (int i = 0; gone && i < 2 && element_count(element_parent(gone)) == 1; i++)
        gone = element_parent(gone);
    if (gone)
        document_remove(document, gone);
}

static element_t *make_overrides(document_t *document, element_t *instance, const char *path) {
    element_t *set = element_get(instance, "set"), *overrides = overrides_of(instance, path);
    return overrides
               ? overrides
               : document_set(document, set ? set : document_set(document, instance, "set", "{}"),
                              path, "{}");
}

// Gives only the cause, as the author is looking at the place.
static bool loads(const folio_t *folio, fault_t *fault) {
    arena_t arena = {0};
    content_t content;
    source_t text = document_text(folio->document, &arena);
    fault_t found;
    text.name = "";
    bool loaded = content_parse(folio->schema, text, (settings_t){0}, &arena, &content, &found);
    if (!loaded)
        fault_set(fault, "%s", found.text + strspn(found.text, ":0123456789 "));
    arena_free(&arena);
    return loaded;
}

// A land that is like another does not load by itself, so faults are compared.
bool prefabs_write(workshop_t *workshop, member_key_t where, const char *yaml, bool for_all,
                   fault_t *fault) {
    element_t *instance = workshop->objects.items[where.instance].item;
    const folio_t *folio = &workshop->folios[workshop->objects.items[where.instance].folio];
    element_t *defined = definition(folio, instance, where.path, where.key, 0);
    fault_t before = {0};
    if (!defined)
        return fault_set(fault, _("Give it an id in the prefab first."));
    loads(folio, &before);
    if (for_all || !yaml[0])
        drop_override(folio->document, instance, where);
    if (for_all && !yaml[0] && element_get(defined, where.key))
        document_remove(folio->document, element_get(defined, where.key));
    if (yaml[0] &&
        !document_set(folio->document,
                      for_all ? defined : make_overrides(folio->document, instance, where.path),
                      where.key, yaml))
        return fault_set(fault, _("That is not one value. A place is written [1, 2, 3]."));
    workshop_follow(workshop);
    return loads(folio, fault) || strcmp(fault->text, before.text) == 0;
}
