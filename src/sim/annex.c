#include "sim/annex.h"

#include "core/content.h"
#include "core/text.h"

#include <string.h>

static bool leads_out(const char *name) {
    return name[0] == '/' || strncmp(name, "../", 3) == 0 || strstr(name, "/../");
}

// Links are followed first, so that someone else's level cannot read beyond its own folder.
static const char *path_within(const char *folder, const char *name, arena_t *arena) {
    const char *top = path_resolve(folder, arena);
    const char *path = arena_format(arena, "%s/%s", folder, name);
    const char *real = path_resolve(path, arena);
    if (!top || !real)
        return NULL;
    size_t length = top[1] ? strlen(top) : 0;
    return strncmp(real, top, length) == 0 && real[length] == '/' ? path : NULL;
}

static const char *find_file(const annexes_t *annexes, const annex_t *annex, const char *level,
                             arena_t *arena) {
    const char *slash = strrchr(level, '/');
    const char *folders[] = {
        slash ? arena_format(arena, "%.*s", (int)(slash - level) + (slash == level), level) : ".",
        annex->kind == ANNEX_STORY ? annexes->stories : NULL,
        arena_format(arena, "%s/%s/kit", annexes->content, annexes->game), annexes->content};
    const char *path = NULL;
    for (int i = 0; i < COUNT_OF(folders) && !path; i++)
        path = folders[i] ? path_within(folders[i], annex->name, arena) : NULL;
    return path;
}

// The build makes a MIDI file of each shipped ABC file.
static bool is_shipped_score(const annexes_t *annexes, const char *name, arena_t *arena) {
    const char *dot = strrchr(name, '.');
    return dot && strcmp(dot, ".mid") == 0 &&
           file_exists(
               arena_format(arena, "%s/%.*s.abc", annexes->content, (int)(dot - name), name));
}

static size_t limit_of(annex_kind_t kind) {
    return annex_is_text(kind)   ? CONTENT_SIZE_LIMIT
           : kind == ANNEX_MODEL ? ANNEX_MODEL_LIMIT
                                 : ANNEX_SOUND_LIMIT;
}

// Kinds with the same limit share it.
static size_t room_for(const annexes_t *annexes, annex_kind_t kind) {
    size_t room = limit_of(kind);
    for (int i = 0; i < annexes->list.count; i++) {
        const annex_t *annex = &annexes->list.items[i];
        if (limit_of(annex->kind) == limit_of(kind))
            room -= annex->source.size;
    }
    return room;
}

static bool fetch(const annexes_t *annexes, annex_t *annex, const char *level, arena_t *arena,
                  fault_t *fault) {
    phrase_t name = word_quote(annex->name);
    if (!annexes->content)
        return fault_set(fault, _("%s did not come with the level"), name.text);
    if (annexes->list.count == ANNEX_LIMIT)
        return fault_set(fault, _("a level may draw on %d files at most"), ANNEX_LIMIT);
    if (leads_out(annex->name))
        return fault_set(fault, _("%s must be in the level's folder, or one inside it"), name.text);
    const char *path = find_file(annexes, annex, level, arena);
    if (!path)
        return (annex->kind == ANNEX_MIDI && is_shipped_score(annexes, annex->name, arena)) ||
               fault_set(fault, _("%s is missing from the level's folder"), name.text);
    if (!file_read(path, room_for(annexes, annex->kind), arena, &annex->source, fault))
        return false;
    if (annex->kind == ANNEX_MIDI && strncmp(annex->source.text, "MThd", 4) != 0)
        return fault_set(fault, _("%s is not a MIDI file"), name.text);
    return annex->kind != ANNEX_SOUND || annexes->time_sound(annex->source, &annex->seconds, fault);
}

void annexes_add(annexes_t *annexes, annex_t annex, arena_t *arena) {
    int count = annexes->list.count++;
    // The list moves to one of twice the size whenever it has filled a power of two.
    if ((count & (count - 1)) == 0) {
        annex_t *items = ARENA_NEW(arena, annex_t, 2 * count + 1);
        for (int i = 0; i < count; i++)
            items[i] = annexes->list.items[i];
        annexes->list.items = items;
    }
    annexes->list.items[count] = annex;
}

bool annexes_get(annexes_t *annexes, annex_kind_t kind, const char *name, const char *level,
                 arena_t *arena, annex_t *out, fault_t *fault) {
    int count = annexes->list.count;
    for (int i = 0; i < count; i++) {
        *out = annexes->list.items[i];
        if (out->kind == kind && strcmp(out->name, name) == 0)
            return true;
    }
    *out = (annex_t){kind, arena_format(arena, "%s", name), {name, ""}};
    if (!fetch(annexes, out, level, arena, fault))
        return false;
    annexes_add(annexes, *out, arena);
    return true;
}

bool annexes_parse(annexes_t *annexes, source_t source, const schema_t *schema, arena_t *arena,
                   content_t *out, fault_t *fault) {
    const char *like = schema_find(schema, "like") >= 0 ? content_like(source, arena) : NULL;
    annex_t base;
    if (!like)
        return content_parse(schema, source, (settings_t){0}, arena, out, fault);
    if (!annexes_get(annexes, ANNEX_TEXT, like, source.name, arena, &base, fault))
        return fault_set(fault, "%s: %s", source.name, fault->text);
    if (content_like(base.source, arena))
        return fault_set(fault, _("%s: %s is itself like another file; name that one instead"),
                         source.name, word_quote(like).text);
    arena_t scratch = {0};
    bool sound = content_parse(schema, base.source, (settings_t){0}, &scratch, out, fault);
    arena_free(&scratch);
    return sound && content_parse_like(schema, source, base.source, arena, out, fault);
}

bool annexes_load(annexes_t *annexes, annex_kind_t kind, const content_t *naming,
                  const char *const *name, const schema_t *schema, arena_t *arena, content_t *out,
                  fault_t *fault) {
    annex_t annex;
    if (!annexes_get(annexes, kind, *name, naming->source.name, arena, &annex, fault))
        return content_fault(naming, name, fault, "%s", fault->text);
    return annexes_parse(annexes, annex.source, schema, arena, out, fault);
}

annexes_t annexes_copy(const annexes_t *annexes, arena_t *arena) {
    annexes_t copy = *annexes;
    copy.content = annexes->content ? arena_format(arena, "%s", annexes->content) : NULL;
    copy.stories = annexes->stories ? arena_format(arena, "%s", annexes->stories) : NULL;
    copy.list.count = 0;
    for (int i = 0; i < annexes->list.count; i++) {
        annex_t annex = annexes->list.items[i];
        annex.name = arena_format(arena, "%s", annex.name);
        annex.source = source_copy(annex.source, arena);
        annexes_add(&copy, annex, arena);
    }
    return copy;
}
