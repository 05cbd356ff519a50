// Crystals, moving parts, diaries and the air. Only the nearest few of each kind have a voice.
#include "games/hook/view/hearing.h"

enum { MOST_HEARD = 3 };

#define UPWIND 3.0f // A wind is heard from this far toward where it comes from.

// The nearest cues of one kind so far, nearest first.
typedef struct {
    vec3_t ears;
    float earshot;
    int most, count;
    cue_t cues[MOST_HEARD + 1];
} nearest_t;

// `index` is the thing's place in its list.
static void offer(nearest_t *nearest, cue_t cue, int index, vec3_t place) {
    float away = vec3_distance(place, nearest->ears);
    if (!(away < nearest->earshot && cue.gain > 0))
        return;
    cue.loop = index + 1;
    cue.seed = (uint32_t)index;
    int at = nearest->count;
    for (; at > 0 && away < vec3_distance(nearest->cues[at - 1].place, nearest->ears); at--)
        nearest->cues[at] = nearest->cues[at - 1];
    nearest->cues[at] = at_place(cue, place);
    nearest->count += nearest->count < nearest->most;
}

static void add_nearest(cue_list_t *out, const nearest_t *nearest) {
    for (int i = 0; i < nearest->count; i++)
        cue_add(out, nearest->cues[i]);
}

static void hear_crystals(const hook_level_t *level, cue_list_t *out) {
    static const float chord[] = {1, 0.6674f, 1.3348f};
    nearest_t nearest = {out->listener.position, 45, MOST_HEARD};
    for (int i = 0; i < level->crystals.count; i++)
        offer(&nearest, (cue_t){"crystal", .gain = 1, .pitch = chord[i % COUNT_OF(chord)]}, i,
              level->crystals.items[i].at);
    add_nearest(out, &nearest);
}

static void hear_drifters(const hook_level_t *level, double seconds, cue_list_t *out) {
    nearest_t nearest = {out->listener.position, 70, 2};
    for (int i = 0; i < level->drifters.count; i++)
        if (!mover_is_away(level->drifters.items[i].mover, seconds))
            offer(&nearest, (cue_t){"drifter", .gain = 1, .pitch = i % 2 ? 0.75f : 1}, i,
                  hook_drifter_place(&level->drifters.items[i], seconds));
    add_nearest(out, &nearest);
}

// It rises by an octave, so that the ear can tell how much stretch is left.
static void hear_vines(const hook_level_t *level, const snapshot_t *snapshot, float live,
                       cue_list_t *out) {
    nearest_t nearest = {out->listener.position, 120, 2};
    for (int i = 0; i < level->vines.count; i++) {
        const hook_vine_t *vine = &level->vines.items[i];
        vec3_t offset = hook_vector(snapshot, HOOK_VALUE_VINES + 3 * i);
        float drawn = minf(vec3_length(offset) / vine->stretch, 1);
        offer(&nearest,
              (cue_t){"stretch", .gain = live * smoothstep(0.04f, 0.6f, drawn),
                      .pitch = 0.75f * (1 + drawn)},
              i, vec3_add(vine->at, offset));
    }
    add_nearest(out, &nearest);
}

// Ropes creak more the further they lean.
static void hear_platforms(const hook_level_t *level, const snapshot_t *snapshot, float live,
                           cue_list_t *out) {
    nearest_t nearest = {out->listener.position, 60, 2};
    for (int i = 0; i < level->platforms.count; i++) {
        const hook_platform_t *platform = &level->platforms.items[i];
        vec3_t offset = hook_vector(snapshot, HOOK_VALUE_PLATFORMS + 3 * i);
        float lean = smoothstep(0.005f, 0.25f, hypotf(offset.x, offset.z) / platform->ropes);
        offer(&nearest,
              (cue_t){"lashings", .gain = live * sqrtf(lean), .pitch = 0.85f + 0.3f * lean}, i,
              vec3_add(platform->at, offset));
    }
    add_nearest(out, &nearest);
}

static vec3_t nearest_in_zone(const hook_zone_t *zone, vec3_t point) {
    vec3_t half = vec3_scale(zone->size, 0.5f);
    vec3_t local =
        quat_rotate(quat_from_axis(VEC3_UP, -zone->yaw * DEGREE), vec3_sub(point, zone->at));
    local = (vec3_t){clampf(local.x, -half.x, half.x), clampf(local.y, -half.y, half.y),
                     clampf(local.z, -half.z, half.z)};
    return pose_apply((pose_t){zone->at, quat_from_axis(VEC3_UP, zone->yaw * DEGREE)}, local);
}

// Between gusts it still murmurs, so that it can be found.
static void hear_winds(const hook_level_t *level, double seconds, cue_list_t *out) {
    nearest_t nearest = {out->listener.position, 55, 2};
    for (int i = 0; i < level->winds.count; i++) {
        const hook_wind_t *wind = &level->winds.items[i];
        float force =
            hook_wind_strength(wind, seconds) * smoothstep(-10, 25, vec3_length(wind->velocity));
        vec3_t place = vec3_along(nearest_in_zone(&wind->zone, nearest.ears),
                                  vec3_unit(wind->velocity), -UPWIND);
        offer(&nearest,
              (cue_t){"wind", .gain = 0.12f + 0.88f * force, .pitch = 0.7f + 0.5f * force}, i,
              place);
    }
    add_nearest(out, &nearest);
}

static void hear_fog(const hook_level_t *level, cue_list_t *out) {
    for (int i = 0; i < level->fogs.count; i++)
        out->muffle =
            maxf(out->muffle,
                 smoothstep(-1, 1, hook_zone_depth(&level->fogs.items[i], out->listener.position)));
    add_audible(out, (cue_t){"fog", ONLY_LOOP, .gain = out->muffle});
}

static void hear_diaries(const hook_level_t *level, uint32_t found, cue_list_t *out) {
    nearest_t nearest = {out->listener.position, 45, 1};
    for (int i = 0; i < level->diaries.count; i++)
        offer(&nearest, (cue_t){"whisper", .gain = found >> i & 1 ? 0 : 1}, i,
              vec3_along(level->diaries.items[i].at, VEC3_UP, 1));
    add_nearest(out, &nearest);
}

void hook_hear_things(const hook_level_t *level, const moment_t *moment, float live,
                      cue_list_t *out) {
    hear_crystals(level, out);
    hear_drifters(level, moment->seconds, out);
    hear_vines(level, moment->snapshot, live, out);
    hear_platforms(level, moment->snapshot, live, out);
    hear_winds(level, moment->seconds, out);
    hear_fog(level, out);
    hear_diaries(level, (uint32_t)moment->snapshot->marks[HOOK_MARK_DIARIES], out);
}
