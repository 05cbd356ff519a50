// The forest itself, which is heard in menus and pauses too.
#include "core/random.h"
#include "games/hook/view/hearing.h"

#include <string.h>

#define FOREST_TILE 110.0f // Each creature sings from one spot in every square of this side.
#define CALL_SECONDS 3.0f  // No creature's call is longer.

// Each calls once in its period, at a time and place that the period's number decides.
static const struct {
    const char *sound;
    float period;
    float by_day, by_night; // Its gain with no gloom, and with all.
} creatures[] = {{"warbler", 7.3f, 1, -1}, {"thrush", 9.1f, 1, 0},    {"warbler", 12.7f, 1, 0},
                 {"dove", 17.9f, 1, 0.3f}, {"knock", 14.3f, 1, 0.5f}, {"creak", 10.9f, 1, 1.4f},
                 {"owl", 11.3f, 0, 1.2f}};

// From 0 to 1. A level's score sets its mood.
static float gloom_of(const hook_level_t *level) {
    return strcmp(level->info.music, "heights") == 0 ? 1
           : strcmp(level->info.music, "gorge") == 0 ? 0.5f
                                                     : 0;
}

static void hear_creature(const hook_level_t *level, int which, double seconds, float gloom,
                          cue_list_t *out) {
    float period = creatures[which].period;
    int turn = maths_round((float)floor(seconds / period)) & 0xfffff;
    int loop = 1 + turn * COUNT_OF(creatures) + which;
    random_t random = {(uint64_t)loop};
    float since = (float)(seconds - (double)turn * period) -
                  random_between(&random, 0, period - CALL_SECONDS);
    if (!(since >= 0 && since < CALL_SECONDS))
        return;
    vec3_t ears = out->listener.position;
    float x = remainderf(random_between(&random, 0, FOREST_TILE) - ears.x, FOREST_TILE);
    float z = remainderf(random_between(&random, 0, FOREST_TILE) - ears.z, FOREST_TILE);
    float height = level->checkpoints.items[0].at.y + random_between(&random, -5, 25);
    // It fades where the next square's copy takes over.
    float gain = 1 - smoothstep(0.42f, 0.5f, maxf(fabsf(x), fabsf(z)) / FOREST_TILE);
    gain *= lerpf(creatures[which].by_day, creatures[which].by_night, gloom);
    cue_t cue = {creatures[which].sound, loop, .gain = gain, .pitch = 1 - 0.12f * gloom,
                 .seed = (uint32_t)random_next(&random)};
    add_audible(out, at_place(cue, (vec3_t){ears.x + x, height, ears.z + z}));
}

void hook_hear_forest(const hook_level_t *level, double seconds, cue_list_t *out) {
    float gloom = gloom_of(level), pitch = 1 - 0.3f * gloom;
    cue_add(out, (cue_t){"canopy", ONLY_LOOP, .gain = 1, .pitch = pitch});
    cue_add(out, (cue_t){"leaves", ONLY_LOOP, .gain = 1 - 0.5f * gloom, .pitch = pitch});
    add_audible(out, (cue_t){"gloom", ONLY_LOOP, .gain = gloom});
    for (int i = 0; i < COUNT_OF(creatures); i++)
        hear_creature(level, i, seconds, gloom, out);
}
