#include "record/header.h"

#include "record/name.h"

#include <stdlib.h>
#include <string.h>

// These numbers are stored in recordings.
enum {
    TAG_GAME = 1,
    TAG_RULES_VERSION,
    TAG_SEED,
    TAG_AUTOPILOT,
    TAG_PLAYERS,
    TAG_UTC,
    TAG_POSES,
    TAG_VALUES,
    TAG_MARKS,
    TAG_LEVEL_NAME,
    TAG_LEVEL,
    TAG_TUNING,
    TAG_SETTING,
    TAG_PROGRAM, // For people who study the file. Limber does not read it.
    TAG_ARRIVAL,
    TAG_ANNEX,
    TAG_STRESS,
    TAG_STRESSOR,
    TAG_STUDY,
};

enum { SETTING_LIMIT = 4096, NAME_SIZE_LIMIT = 4096, ARRIVAL_NUMBERS = 5 };

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "floats are stored lowest byte first");
_Static_assert(TICK_RATE == 120 && SNAPSHOT_STEPS == 512 && SNAPSHOT_ROTATION_STEPS == 8192,
               "these units are part of the format");

static void add_field(bytes_t *out, int tag, const void *bytes, size_t size) {
    bytes_add_varint(out, (uint64_t)tag);
    bytes_add_varint(out, size);
    bytes_add(out, bytes, size);
}

static void add_text(bytes_t *out, int tag, const char *text) {
    add_field(out, tag, text, strlen(text));
}

static void add_number(bytes_t *out, int tag, uint64_t number) {
    bytes_t field = {0};
    bytes_add_varint(&field, number);
    add_field(out, tag, field.items, (size_t)field.count);
    free(field.items);
}

static void add_arrival(bytes_t *out, const arrival_t *arrival) {
    const float numbers[ARRIVAL_NUMBERS] = {arrival->velocity.x, arrival->velocity.y,
                                            arrival->velocity.z, arrival->yaw, arrival->pitch};
    add_field(out, TAG_ARRIVAL, numbers, sizeof numbers);
}

// Sound files go in while there is `room`. Rules need only their lengths.
static void add_annex(bytes_t *out, const annex_t *annex, size_t *room) {
    bool carried = annex_is_text(annex->kind) || annex->source.size <= *room;
    *room -= carried && !annex_is_text(annex->kind) ? annex->source.size : 0;
    bytes_t field = {0};
    add_text(&field, annex->kind, annex->name);
    bytes_add(&field, &annex->seconds, sizeof annex->seconds);
    bytes_add(&field, annex->source.text, carried ? annex->source.size : 0);
    add_field(out, TAG_ANNEX, field.items, (size_t)field.count);
    free(field.items);
}

static void add_stressor(bytes_t *out, const stressor_t *stressor) {
    const int64_t numbers[] = {stressor->entry,  stressor->parts,  stressor->neutral,
                               stressor->pauses, stressor->length, stressor->event + 1,
                               stressor->planned};
    bytes_t field = {0};
    bytes_add_varint(&field, strlen(stressor->name));
    bytes_add(&field, stressor->name, strlen(stressor->name));
    for (int i = 0; i < COUNT_OF(numbers); i++)
        bytes_add_varint(&field, (uint64_t)numbers[i]);
    add_field(out, TAG_STRESSOR, field.items, (size_t)field.count);
    free(field.items);
}

void header_encode(const limb_header_t *header, bytes_t *out) {
    const script_t *script = &header->script;
    const char *slash = strrchr(script->level_name, '/');
    add_text(out, TAG_GAME, header->game);
    add_number(out, TAG_RULES_VERSION, header->rules_version);
    add_number(out, TAG_SEED, header->seed);
    add_number(out, TAG_AUTOPILOT, header->autopilot);
    add_number(out, TAG_PLAYERS, (uint64_t)header->players);
    add_number(out, TAG_UTC, (uint64_t)header->utc);
    add_number(out, TAG_POSES, (uint64_t)header->shape.poses);
    add_number(out, TAG_VALUES, (uint64_t)header->shape.values);
    add_number(out, TAG_MARKS, (uint64_t)header->shape.marks);
    add_text(out, TAG_LEVEL_NAME, slash ? slash + 1 : script->level_name);
    add_field(out, TAG_LEVEL, script->level.text, script->level.size);
    add_field(out, TAG_TUNING, script->tuning.text, script->tuning.size);
    for (int i = 0; i < script->settings.count; i++)
        add_text(out, TAG_SETTING, script->settings.items[i]);
    add_text(out, TAG_PROGRAM, "limber " LIMBER_VERSION);
    if (header->arrived)
        add_arrival(out, &header->arrival);
    size_t room = ANNEX_CARRIED_LIMIT;
    for (int i = 0; i < script->annexes.list.count; i++)
        add_annex(out, &script->annexes.list.items[i], &room);
    if (header->study)
        add_number(out, TAG_STUDY, true);
    if (header->stress)
        add_text(out, TAG_STRESS, header->stress);
    for (int i = 0; i < header->stressors.count; i++)
        add_stressor(out, &header->stressors.items[i]);
}

static bool read_name(cursor_t field, arena_t *arena, const char **out) {
    if (field.left > NAME_SIZE_LIMIT)
        return false;
    *out = name_scrub((const char *)field.at, field.left, arena);
    return true;
}

static bool read_source(cursor_t field, arena_t *arena, source_t *out) {
    if (field.left > CONTENT_SIZE_LIMIT)
        return false;
    out->text = memcpy(arena_alloc(arena, field.left + 1), field.at, field.left);
    out->size = field.left;
    return true;
}

static bool read_arrival(cursor_t field, limb_header_t *out) {
    float numbers[ARRIVAL_NUMBERS];
    if (field.left < sizeof numbers)
        return false;
    memcpy(numbers, field.at, sizeof numbers);
    out->arrival = (arrival_t){{numbers[0], numbers[1], numbers[2]}, numbers[3], numbers[4]};
    out->arrived = true;
    return true;
}

static bool read_annex(cursor_t field, arena_t *arena, annexes_t *out) {
    annex_t annex = {(annex_kind_t)cursor_varint(&field, ANNEX_MODEL)};
    cursor_t name = cursor_take(&field, cursor_varint(&field, NAME_SIZE_LIMIT));
    cursor_t seconds = cursor_take(&field, sizeof annex.seconds);
    if (field.failed || out->list.count == ANNEX_LIMIT || !read_name(name, arena, &annex.name) ||
        !read_source(field, arena, &annex.source))
        return false;
    memcpy(&annex.seconds, seconds.at, sizeof annex.seconds);
    annex.source.name = annex.name;
    annexes_add(out, annex, arena);
    return annex.seconds >= 0 && isfinite(annex.seconds);
}

static bool read_stressor(cursor_t field, arena_t *arena, stressor_list_t *list) {
    if (!list->items)
        list->items = ARENA_NEW(arena, stressor_t, STRESSOR_LIMIT);
    if (list->count == STRESSOR_LIMIT)
        return false;
    stressor_t *out = &list->items[list->count++];
    cursor_t name = cursor_take(&field, cursor_varint(&field, NAME_SIZE_LIMIT));
    out->entry = (int)cursor_varint(&field, STRESSOR_LIMIT);
    out->parts = (unsigned)cursor_varint(&field, UINT32_MAX);
    out->neutral = cursor_varint(&field, 1);
    out->pauses = cursor_varint(&field, 1);
    out->length = (int64_t)cursor_varint(&field, UINT32_MAX);
    out->event = (int)cursor_varint(&field, INT32_MAX) - 1;
    out->planned = (uint32_t)cursor_varint(&field, TICK_LIMIT);
    return !field.failed && read_name(name, arena, &out->name);
}

static bool read_number(uint64_t tag, cursor_t field, limb_header_t *out) {
    if (tag == TAG_RULES_VERSION)
        out->rules_version = (uint32_t)cursor_varint(&field, UINT32_MAX);
    else if (tag == TAG_SEED)
        out->seed = cursor_varint(&field, UINT64_MAX);
    else if (tag == TAG_AUTOPILOT)
        out->autopilot = cursor_varint(&field, 1);
    else if (tag == TAG_STUDY)
        out->study = cursor_varint(&field, 1);
    else if (tag == TAG_PLAYERS)
        out->players = (int)cursor_varint(&field, PLAYER_LIMIT);
    else if (tag == TAG_UTC)
        out->utc = (int64_t)cursor_varint(&field, UINT64_MAX);
    else if (tag == TAG_POSES)
        out->shape.poses = (int)cursor_varint(&field, LIMB_WORD_LIMIT);
    else if (tag == TAG_VALUES)
        out->shape.values = (int)cursor_varint(&field, LIMB_WORD_LIMIT);
    else if (tag == TAG_MARKS)
        out->shape.marks = (int)cursor_varint(&field, LIMB_WORD_LIMIT);
    return !field.failed;
}

static bool read_field(uint64_t tag, cursor_t field, arena_t *arena, limb_header_t *out) {
    settings_t *settings = &out->script.settings;
    switch (tag) {
    case TAG_GAME:
        return !out->game && read_name(field, arena, &out->game);
    case TAG_LEVEL_NAME:
        return !out->script.level_name && read_name(field, arena, &out->script.level_name);
    case TAG_LEVEL:
        return !out->script.level.text && read_source(field, arena, &out->script.level);
    case TAG_TUNING:
        return !out->script.tuning.text && read_source(field, arena, &out->script.tuning);
    case TAG_SETTING:
        return settings->count < SETTING_LIMIT &&
               read_name(field, arena, &settings->items[settings->count++]);
    case TAG_ARRIVAL:
        return !out->arrived && read_arrival(field, out);
    case TAG_ANNEX:
        return read_annex(field, arena, &out->script.annexes);
    case TAG_STRESS:
        return !out->stress && read_name(field, arena, &out->stress);
    case TAG_STRESSOR:
        return read_stressor(field, arena, &out->stressors);
    default:
        return read_number(tag, field, out);
    }
}

bool header_decode(cursor_t bytes, arena_t *arena, limb_header_t *out) {
    *out = (limb_header_t){.script.settings.items = ARENA_NEW(arena, const char *, SETTING_LIMIT)};
    while (bytes.left > 0) {
        uint64_t tag = cursor_varint(&bytes, UINT64_MAX);
        cursor_t field = cursor_take(&bytes, cursor_varint(&bytes, UINT64_MAX));
        if (field.failed || !read_field(tag, field, arena, out))
            return false;
    }
    out->script.seed = out->seed;
    const script_t *script = &out->script;
    return out->game && script->level_name && script->level.text && script->tuning.text &&
           out->players > 0 && snapshot_word_count(out->shape) <= LIMB_WORD_LIMIT;
}
