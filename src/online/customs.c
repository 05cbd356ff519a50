#include "online/customs.h"

#include "core/text.h"
#include "games/games.h"
#include "record/catalog.h"

#include <string.h>

// The file has no name, so that no crash leaves it behind.
recording_t *customs_open(source_t bytes, fault_t *fault) {
    FILE *file = tmpfile();
    bool written =
        (file && fwrite(bytes.text, 1, bytes.size, file) == bytes.size && fflush(file) == 0) ||
        fault_from_errno(fault, bytes.name);
    char path[32];
    size_t length =
        (size_t)snprintf(path, sizeof path, "/proc/self/fd/%d", file ? fileno(file) : 0);
    recording_t *recording = written ? recording_open(path, fault) : NULL;
    if (!recording && strncmp(fault->text, path, length) == 0)
        fault_set(fault, "%s%s", bytes.name, fault->text + length);
    if (file)
        fclose(file);
    return recording;
}

static void look_for_body(void *context, const input_t *inputs) {
    *(bool *)context |= inputs->skeleton.seen != 0;
}

// A camera gives nothing but joints, and so does whatever stands in for one.
static bool has_body(recording_t *recording, arena_t *arena) {
    bool seen = false;
    recording_inputs(recording, look_for_body, &seen);
    sample_list_t samples = recording_samples(recording, arena);
    for (int i = 0; i < samples.count; i++)
        seen |= samples.items[i].device == SAMPLE_JOINT;
    return seen;
}

static bool is_shipped(const annex_t *annex, const char *game, arena_t *arena) {
    const char *folders[] = {arena_format(arena, "%s/levels", game),
                             arena_format(arena, "%s/kit", game), "."};
    bool same = annex->source.size == 0;
    for (int i = 0; i < COUNT_OF(folders) && !same; i++) {
        const char *name = arena_format(arena, "%s/%s", folders[i], annex->name);
        source_t file;
        same =
            file_read(catalog_path(name, arena), annex->source.size, arena, &file, &(fault_t){0}) &&
            file.size == annex->source.size &&
            memcmp(file.text, annex->source.text, file.size) == 0;
    }
    return same;
}

// A board vouches for the level's text, but not for a story or a voice, which may name people.
static bool carries_own_files(const limb_header_t *header, arena_t *arena) {
    for (int i = 0; i < header->script.annexes.list.count; i++)
        if (!is_shipped(&header->script.annexes.list.items[i], header->game, arena))
            return true;
    return false;
}

static const char *objection(recording_t *recording, uint64_t hash, const ladders_t *ladders,
                             arena_t *arena) {
    const limb_header_t *header = &recording->header;
    const game_t *game = game_find(header->game);
    if (header->study)
        return _("It is part of a study");
    if (header->players > 1)
        return _("Several people played");
    if (has_body(recording, arena))
        return _("A camera tracked your body");
    if (header->stress)
        return _("It had stressors");
    if (recording->damage || recording->end.hash != hash)
        return _("Its recording has changed, or is not whole");
    if (carries_own_files(header, arena))
        return _("It holds a story, sound or other file of your own");
    if (!game || (ladders && !ladders_find(ladders, header->script.level_name,
                                           script_fingerprint(game, &header->script))))
        return _("The server has no board for this level with these settings");
    return NULL;
}

bool customs_clear(const char *path, uint64_t hash, const ladders_t *ladders, arena_t *arena,
                   source_t *out, fault_t *why) {
    recording_t *recording =
        file_read(path, PLAY_SIZE_LIMIT, arena, out, why) ? customs_open(*out, why) : NULL;
    if (!recording)
        return false;
    const char *words = objection(recording, hash, ladders, arena);
    recording_close(recording);
    return !words || fault_set(why, "%s", words);
}
