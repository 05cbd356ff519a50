// Any sound at all, as a gem with rings that spread from it.
#include "games/maze/view/scene.h"

#include <string.h>

#define STAGE_RADIUS 12.0f
#define RIPPLE_SECONDS 1.5f

enum { RINGS = 3 };

// Each sound keeps one of its own.
static colour_t colour_of(const kit_sound_t *sound) {
    static const colour_t colours[] = {{RGB(0xffc060), 1}, {RGB(0x60e8d8), 1}, {RGB(0xff88b0), 1},
                                       {RGB(0xa8e870), 1}, {RGB(0x88b8ff), 1}, {RGB(0xd0a0ff), 1}};
    return colours[(hash_bytes(0, sound->id, strlen(sound->id)) >> 8) % COUNT_OF(colours)];
}

static void draw_rings(const maze_scene_t *scene, const sounding_t *sounding, vec3_t place,
                       float reach, float strength) {
    for (int i = 0; i < RINGS; i++) {
        float age = sounding->age / RIPPLE_SECONDS - (float)i / RINGS, spread = age - floorf(age);
        instance_t ring = instance_at(PIECE_RIPPLE, (vec3_t){place.x, 0.1f, place.z}, 0,
                                      lerpf(0.3f, reach, spread * (2 - spread)));
        ring.tint = colour_of(sounding->sound);
        ring.transparency = 1 - 0.95f * strength * (1 - spread * spread);
        if (age >= 0)
            scene_add(scene, ring, 0);
    }
}

void maze_draw_ripples(const maze_scene_t *scene, const sounding_t *sounding) {
    const kit_sound_t *sound = sounding->sound;
    // One with no place is heard from all round the listener.
    if (!sound->placed) {
        draw_rings(scene, sounding, (vec3_t){0}, sound->loop ? 5 : 2.2f, sound->loop ? 0.45f : 1);
        return;
    }
    vec3_t place = vec3_limit(sounding->place, STAGE_RADIUS);
    place.y = maxf(place.y + EAR_HEIGHT, 0.6f);
    float age = minf(sounding->age, 1e4f),
          size = smoothstep(-0.04f, 0.1f, age) * (1 + 0.6f * expf(-5 * age));
    instance_t gem = instance_at(PIECE_GEM, place, 2 * age, 0.4f * size);
    gem.tint = colour_of(sound);
    scene_add(scene, gem, 0);
    scene_glow(scene, place, size, colour_fade(gem.tint, 0.55f));
    draw_sprite(scene->out, (sprite_t){SPRITE_GLOW, place, vec3_flat(place), 0.05f,
                                       colour_fade(gem.tint, 0.6f), true});
    draw_rings(scene, sounding, place, 2.6f, 1);
}
