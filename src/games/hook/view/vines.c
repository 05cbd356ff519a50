// Vines: a round bulb on a coiled stem, which draws out like a spring.
#include "games/hook/view/shot.h"

#define COIL_HEIGHT 5.0f // In models.yaml, for a radius of 1.
#define COIL_RADIUS 0.42f

typedef struct {
    vec3_t knot, bulb;
    vec3_t sag;           // Of its middle.
    vec3_t tremble, whip; // The sizes of its first and third harmonics.
} stem_t;

// Seconds since an event of that kind befell this vine. Events name only the bulb's place.
static float since_event(const shot_t *shot, int kind, const hook_vine_t *vine) {
    const event_t *event = shot_latest(shot, kind, -1);
    if (!event || !(vec3_distance(event->place, vine->at) < vine->stretch + 1))
        return 100;
    return shot_since(shot, kind, -1);
}

static stem_t stem_of(const shot_t *shot, int index, vec3_t offset, float tension) {
    const hook_vine_t *vine = &shot->set->world->level->vines.items[index];
    stem_t stem = {vec3_along(vine->at, VEC3_UP, vine->cord), vec3_add(vine->at, offset)};
    vec3_t line = vec3_sub(stem.bulb, stem.knot);
    // Across the pull, so that whoever pulls can see it move.
    vec3_t across = vec3_from_angles(vec3_yaw(offset) + PI / 2, 0);
    float plucked = expf(-3 * since_event(shot, HOOK_EVENT_TAUT, vine));
    float flung = since_event(shot, HOOK_EVENT_FLING, vine);
    float breeze = 0.3f * (1 - tension) * shot_wave(shot, 0.23f, index);
    float strain = (0.22f * smoothstep(0.6f, 1, tension) + 0.4f * plucked * tension);
    stem.sag = vec3_scale(VEC3_UP, -(1 - tension) * hook_sag(vec3_length(line), vine->cord));
    stem.tremble = vec3_scale(across, breeze + strain * shot_wave(shot, 8, index));
    stem.whip = vec3_scale(vec3_add(across, vec3_unit(vec3_flat(offset))),
                           minf(0.1f * vine->cord, 2) * expf(-2 * flung) * sinf(14 * flung));
    return stem;
}

static vec3_t stem_point(const stem_t *stem, float t) {
    vec3_t point = vec3_along(vec3_lerp(stem->bulb, stem->knot, t), stem->sag, 4 * t * (1 - t));
    return vec3_along(vec3_along(point, stem->tremble, sinf(PI * t)), stem->whip, sinf(3 * PI * t));
}

static void draw_stem(const shot_t *shot, const stem_t *stem, int coils, float radius) {
    vec3_t from = stem_point(stem, 0.06f);
    for (int i = 1; i <= coils; i++) {
        vec3_t to = stem_point(stem, lerpf(0.06f, 1, (float)i / coils)), line = vec3_sub(to, from);
        vec3_t scale = {radius, maxf(vec3_length(line), 0.01f) / COIL_HEIGHT, radius};
        shot_add(shot, (instance_t){KIT_COIL, {from, hook_tilt(line)}, scale, COLOUR_PLAIN});
        from = to;
    }
}

void hook_draw_vine(const shot_t *shot, int index) {
    const hook_vine_t *vine = &shot->set->world->level->vines.items[index];
    vec3_t offset = shot_shift(shot, HOOK_VINE, index);
    if (!shot_reaches(shot, vine->at, vine->cord + vine->stretch))
        return;
    float tension = minf(vec3_length(offset) / vine->stretch, 1);
    stem_t stem = stem_of(shot, index, offset, tension);
    draw_stem(shot, &stem, clampi(maths_round(vine->cord / 1.7f), 2, 14),
              COIL_RADIUS * (1 - 0.55f * tension));
    // The bulb lengthens and ripens to gold under strain.
    float size = HOOK_BULB_RADIUS * (1.2f + 0.04f * shot_wave(shot, 0.5f, index));
    colour_t ripe = colour_lerp(COLOUR_PLAIN, (colour_t){1.4f, 0.85f, 0.5f, 1}, tension * tension);
    vec3_t stalk = vec3_sub(stem_point(&stem, 0.12f), stem.bulb);
    vec3_t scale = {size * (1 - 0.15f * tension), size * (1 + 0.25f * tension), 0};
    scale.z = scale.x;
    shot_add(shot, (instance_t){KIT_BULB, {stem.bulb, hook_tilt(stalk)}, scale, ripe});
    shot_halo(shot, stem.bulb, size * (1 + 0.4f * tension),
              colour_lerp(BULB_LIME, LANTERN_AMBER, tension * tension));
}
