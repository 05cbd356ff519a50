#include "core/content_ids.h"

#include "core/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct declaration {
    const node_t *id;
    owner_t owner;
} declaration_t;

typedef struct reference {
    const node_t *id;
    const char *target;
    int *out;
} reference_t;

bool ids_declare(ids_t *ids, const origin_t *origin, const node_t *id, owner_t owner) {
    int *place = names_at(&ids->places, id->text);
    if (*place < 0) {
        *place = ids->declarations.count;
        ARRAY_PUSH(&ids->declarations, (declaration_t){id, owner});
        return true;
    }
    const node_t *first = ids->declarations.items[*place].id;
    position_t at = first->span.start;
    if (first == id)
        return fault_at(origin, owner.node->span,
                        _("this item copies the id %s from line %d, column %d; give it its own"),
                        word_quote(id->text).text, at.line, at.column);
    return fault_at(origin, id->span, _("the id %s is already used at line %d, column %d"),
                    word_quote(id->text).text, at.line, at.column);
}

void ids_refer(ids_t *ids, const node_t *id, const char *target, int *out) {
    ARRAY_PUSH(&ids->references, (reference_t){id, target, out});
}

static bool is_in(const declaration_t *declaration, const char *target) {
    return declaration->owner.top_level && strcmp(declaration->owner.list, target) == 0;
}

static bool unknown_id_fault(const ids_t *ids, const origin_t *origin,
                             const reference_t *reference) {
    const char **known = memory_alloc(((size_t)ids->declarations.count + 1) * sizeof *known);
    for (int i = 0, count = 0; i < ids->declarations.count; i++)
        if (is_in(&ids->declarations.items[i], reference->target))
            known[count++] = ids->declarations.items[i].id->text;
    const char *id = reference->id->text;
    fault_at(origin, reference->id->span, _("nothing in \"%s\" has the id %s; %s"),
             reference->target, word_quote(id).text, word_advice(id, known).text);
    free(known);
    return false;
}

bool ids_resolve(ids_t *ids, const origin_t *origin) {
    for (int i = 0; i < ids->references.count; i++) {
        const reference_t *reference = &ids->references.items[i];
        int place = *names_at(&ids->places, reference->id->text);
        if (place < 0)
            return unknown_id_fault(ids, origin, reference);
        const declaration_t *found = &ids->declarations.items[place];
        if (!is_in(found, reference->target))
            return fault_at(
                origin, reference->id->span,
                _("%s should be in \"%s\", but is the id of something else, at line %d"),
                word_quote(found->id->text).text, reference->target, found->id->span.start.line);
        *reference->out = found->owner.place;
    }
    return true;
}

void ids_free(ids_t *ids) {
    names_free(&ids->places);
    free(ids->declarations.items);
    free(ids->references.items);
}
