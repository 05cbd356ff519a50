#define _GNU_SOURCE // For strcasestr.
#include "core/content.h"

#include "core/content_key.h"
#include "core/content_loader.h"
#include "core/content_value.h"
#include "core/prefab.h"
#include "core/text.h"

#include <string.h>

static const node_t *find_value(const node_t *root, const char *key) {
    for (int i = 0; root->kind == NODE_MAP && i < root->count; i += 2)
        if (root->children[i].kind == NODE_TEXT && word_equal(root->children[i].text, key))
            return &root->children[i + 1];
    return NULL;
}

static int match_kind(const origin_t *origin, const node_t *root, const char *const *kinds) {
    const node_t *kind = find_value(root, "kind");
    int place = kind && kind->kind == NODE_TEXT ? word_find(kind->text, kinds) : -1;
    if (place >= 0)
        return place;
    phrase_t wanted = word_list(kinds);
    if (root->kind == NODE_EMPTY)
        fault_at(origin, SPAN_FIRST, _("the file is empty; it should start with \"kind:\" (%s)"),
                 wanted.text);
    else if (!kind)
        fault_at(origin, root->span,
                 _("the file does not say what it holds; it should start with \"kind:\" (%s)"),
                 wanted.text);
    else if (kind->kind != NODE_TEXT || !kinds[0] || !kinds[1])
        value_mismatch(origin, "kind", kind, wanted.text);
    else
        fault_at(origin, kind->span, _("unknown kind %s; %s"), word_quote(kind->text).text,
                 word_advice(kind->text, kinds).text);
    return -1;
}

int content_kind(source_t source, const char *const *kinds, fault_t *fault) {
    origin_t origin = {source.name, false, fault};
    arena_t arena = {0};
    yaml_stops_t stops = {.last_key = "kind"};
    node_t root;
    bool read = yaml_tree_read(&origin, source.text, source.size, stops, &arena, &root);
    int place = read ? match_kind(&origin, &root, kinds) : -1;
    arena_free(&arena);
    return place;
}

const char *content_like(source_t source, arena_t *arena) {
    // Most files are like no other, and are spared being read twice.
    bool wide = strlen(source.text) < source.size;
    if (!wide && !strcasestr(source.text, "like"))
        return NULL;
    fault_t fault; // Loading will meet it again.
    origin_t origin = {source.name, false, &fault};
    arena_t scratch = {0};
    yaml_stops_t stops = {.last_key = "like"};
    node_t root;
    bool read = yaml_tree_read(&origin, source.text, source.size, stops, &scratch, &root);
    const node_t *like = read ? find_value(&root, "like") : NULL;
    const char *name =
        like && like->kind == NODE_TEXT ? arena_format(arena, "%s", like->text) : NULL;
    arena_free(&scratch);
    return name;
}

// Both are lists, or both maps.
static node_t join(const node_t *first, const node_t *second, arena_t *arena) {
    node_t joined = *second, *children = ARENA_NEW(arena, node_t, first->count + second->count);
    joined.count += first->count;
    joined.children = children;
    for (int i = 0; i < joined.count; i++)
        children[i] = i < first->count ? first->children[i] : second->children[i - first->count];
    return joined;
}

// As `<<: [*own, *lent]` would.
static node_t merge(const node_t *own, const node_t *lent, arena_t *arena) {
    node_t *nodes = ARENA_NEW(arena, node_t, 4);
    nodes[0] = (node_t){NODE_TEXT, .text = "<<", .span = own->span};
    nodes[1] = (node_t){NODE_LIST, 2, .children = nodes + 2, .span = own->span};
    nodes[2] = *own;
    nodes[3] = *lent;
    return (node_t){NODE_MAP, 2, .children = nodes, .span = own->span};
}

static const char *id_of(const node_t *item) {
    const node_t *id = find_value(item, "id");
    return id && id->kind == NODE_TEXT ? id->text : NULL;
}

// An item with the id of a lent one changes that, where it stands.
static node_t add_to(const node_t *lent, const node_t *own, arena_t *arena) {
    node_t joined = join(lent, own, arena), *items = (node_t *)joined.children;
    joined.count = lent->count;
    for (const node_t *item = own->children; item < own->children + own->count; item++) {
        int place = id_of(item) ? 0 : lent->count;
        while (place < lent->count &&
               (!id_of(&items[place]) || strcmp(id_of(&items[place]), id_of(item)) != 0))
            place++;
        if (place < lent->count)
            items[place] = merge(item, &lent->children[place], arena);
        else
            items[joined.count++] = *item;
    }
    return joined;
}

static void borrow(node_t *root, const node_t *base, const char *key, arena_t *arena) {
    const node_t *own = find_value(root, key), *lent = find_value(base, key);
    if (!lent || node_is_scalar(lent))
        return;
    if (!own) {
        *root = join(&(node_t){NODE_MAP, 2, .children = lent - 1}, root, arena);
        return;
    }
    node_t *children = arena_copy(arena, root->children, sizeof *children * (size_t)root->count);
    node_t *value = &children[own - root->children];
    if (own->kind == NODE_EMPTY)
        *value = *lent;
    else if (own->kind == lent->kind)
        *value = own->kind == NODE_LIST ? add_to(lent, own, arena) : merge(own, lent, arena);
    root->children = children;
}

static char *trim(char *text) {
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        text[--length] = '\0';
    return text + strspn(text, " ");
}

// Follows a dotted path, which it cuts up, and adds the field's place to `offset`.
static const field_t *find_field(const origin_t *origin, const schema_t *schema, char *path,
                                 size_t *offset) {
    char *rest = strchr(path, '.');
    if (rest)
        *rest++ = '\0';
    const char *key = trim(path);
    int place = schema_find(schema, key);
    if (place < 0) {
        key_unknown_fault(origin, schema, key, SPAN_FIRST);
        return NULL;
    }
    const field_t *field = &schema->fields[place];
    *offset += field->offset;
    if (!rest)
        return field;
    if (field->type == FIELD_GROUP)
        return find_field(origin, field->schema, rest, offset);
    fault_at(origin, SPAN_FIRST, _("\"%s\" is not a group, so no dot can follow it"), field->key);
    return NULL;
}

const field_t *content_field(const schema_t *schema, const char *path, size_t *offset,
                             fault_t *fault) {
    arena_t arena = {0};
    const field_t *field = find_field(&(origin_t){path, true, fault}, schema,
                                      arena_format(&arena, "%s", path), offset);
    arena_free(&arena);
    return field;
}

static bool apply_setting(loader_t *loader, const schema_t *schema, char *root,
                          const char *setting) {
    loader->origin.name = setting;
    loader->origin.is_setting = true;
    char *path = arena_format(&loader->scratch, "%s", setting), *value = strchr(path, '=');
    if (!value)
        return fault_at(&loader->origin, SPAN_FIRST, _("a setting should read KEY=VALUE"));
    *value = '\0';
    value = trim(value + 1);
    size_t offset = 0;
    const field_t *field = find_field(&loader->origin, schema, path, &offset);
    if (!field)
        return false;
    // Nobody means a comment here, and a shell takes away the quotes around a colour.
    node_t node = {NODE_TEXT, .text = value};
    if (value[0] != '#' && !yaml_tree_read(&loader->origin, value, strlen(value), (yaml_stops_t){0},
                                           &loader->scratch, &node))
        return false;
    return loader_load_value(loader, field, &node, root + offset);
}

static bool read_tree(loader_t *loader, const schema_t *schema, source_t source, node_t *out) {
    const char *kinds[] = {schema->name, NULL};
    yaml_stops_t stops = {.item_limit = schema->item_limit};
    return yaml_tree_read(&loader->origin, source.text, source.size, stops, &loader->scratch,
                          out) &&
           match_kind(&loader->origin, out, kinds) >= 0;
}

// Frees the loader. `tree` is NULL after a fault.
static bool load_tree(loader_t *loader, const schema_t *schema, const node_t *tree, source_t source,
                      settings_t settings, content_t *out) {
    void *root = tree ? loader_load_file(loader, schema, tree) : NULL;
    bool loaded = root != NULL;
    for (int i = 0; loaded && i < settings.count; i++)
        loaded = apply_setting(loader, schema, root,
                               arena_format(loader->arena, "%s", settings.items[i]));
    if (loaded)
        *out = (content_t){source, root, loader->spans};
    loader_free(loader);
    return loaded;
}

bool content_parse(const schema_t *schema, source_t source, settings_t settings, arena_t *arena,
                   content_t *out, fault_t *fault) {
    loader_t loader = {{source.name, false, fault}, arena};
    node_t tree;
    bool read = read_tree(&loader, schema, source, &tree) &&
                prefabs_expand(&loader.origin, schema, &tree, &loader.scratch);
    return load_tree(&loader, schema, read ? &tree : NULL, source, settings, out);
}

bool content_parse_like(const schema_t *schema, source_t source, source_t base, arena_t *arena,
                        content_t *out, fault_t *fault) {
    loader_t loader = {{source.name, false, fault}, arena};
    node_t tree, lender;
    bool read = read_tree(&loader, schema, source, &tree) &&
                read_tree(&loader, schema, base, &lender) &&
                prefabs_expand(&loader.origin, schema, &tree, &loader.scratch);
    for (int i = 0; read && i < schema->field_count; i++)
        if (schema->fields[i].lent)
            borrow(&tree, &lender, schema->fields[i].key, &loader.scratch);
    return load_tree(&loader, schema, read ? &tree : NULL, source, (settings_t){0}, out);
}

bool content_load(const schema_t *schema, const char *path, arena_t *arena, content_t *out,
                  fault_t *fault) {
    source_t source;
    return file_read(path, CONTENT_SIZE_LIMIT, arena, &source, fault) &&
           content_parse(schema, source, (settings_t){0}, arena, out, fault);
}

bool content_fault(const content_t *content, const void *value, fault_t *fault, const char *format,
                   ...) {
    origin_t origin = {content->source.name, false, fault};
    span_t span = spans_find(content->spans, value, &origin);
    va_list arguments;
    va_start(arguments, format);
    fault_at_v(&origin, span, format, arguments);
    va_end(arguments);
    return false;
}

int content_choose(const content_t *content, const char *const *value, const char *const *words,
                   fault_t *fault) {
    int place = word_find(*value, words);
    if (place < 0)
        content_fault(content, value, fault, _("%s is not known here; %s"), word_quote(*value).text,
                      word_advice(*value, words).text);
    return place;
}
