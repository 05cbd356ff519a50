// The fire and the explosion that ship. Both are made of one tile of turbulence, and take their
// colours from how hot each place is.
#include "app/stress/reel.h"

#include "core/memory.h"
#include "core/noise.h"
#include "core/random.h"

#include <stdlib.h>

enum { TILE = 256, FIRE_WIDTH = 1280, FIRE_HEIGHT = 720, EMBERS = 260 };
enum { BLAST_WIDTH = 640, BLAST_HEIGHT = 360, BLAST_RATE = 30, BLAST_FRAMES = 78 };
enum { PUFFS = 110, SPARKS = 140 };

#define HORIZON 0.8f // Places are in heights of the picture, from its top left.

// Light is linear, and may pass 1.
typedef struct {
    int width, height;
    vec3_t *light;
    float *clear;             // How much of what lies behind still shows.
    float clouds[TILE][TILE]; // From about -1 to 1. It repeats each unit.
    uint8_t film[4096];       // From the square root of light, up to 8, to sRGB.
} plate_t;

static float billows(float u, float v) {
    float sum = 0;
    for (int octave = 0; octave < 5; octave++) {
        float size = (float)(4 << octave);
        sum +=
            noise_at((vec3_t){u * size, v * size, 0.37f}, (uint32_t)octave) * powf(0.55f, octave);
    }
    return sum;
}

// Four copies fade into one another, so that its edges meet.
static float tiled_billows(float u, float v) {
    float x = smoothstep(0.75f, 1, u), y = smoothstep(0.75f, 1, v);
    float top = lerpf(billows(u, v), x > 0 ? billows(u - 1, v) : 0, x);
    return y > 0 ? lerpf(top, lerpf(billows(u, v - 1), billows(u - 1, v - 1), x), y) : top;
}

static plate_t *make_plate(int width, int height) {
    plate_t *plate = memory_alloc(sizeof *plate);
    plate->width = width;
    plate->height = height;
    plate->light = memory_alloc(sizeof *plate->light * (size_t)(width * height));
    plate->clear = memory_alloc(sizeof *plate->clear * (size_t)(width * height));
    for (int y = 0; y < TILE; y++)
        for (int x = 0; x < TILE; x++)
            plate->clouds[y][x] = tiled_billows((float)x / TILE, (float)y / TILE);
    for (int i = 0; i < COUNT_OF(plate->film); i++) {
        float light = (float)(i * i) / (1 << 21);
        plate->film[i] = (uint8_t)(255.5f * powf(1 - expf(-light), 1 / 2.2f));
    }
    return plate;
}

static void free_plate(plate_t *plate) {
    free(plate->light);
    free(plate->clear);
    free(plate);
}

static inline float cloud(const plate_t *plate, float u, float v) {
    float x = (u + 64) * TILE, y = (v + 64) * TILE;
    int left = (int)x, top = (int)y, right = (left + 1) & (TILE - 1);
    const float *above = plate->clouds[top & (TILE - 1)],
                *below = plate->clouds[(top + 1) & (TILE - 1)];
    x -= (float)left;
    left &= TILE - 1;
    return lerpf(lerpf(above[left], above[right], x), lerpf(below[left], below[right], x),
                 y - (float)top);
}

// From nothing at 0, through red and orange, to a yellowish white at 1.
static inline vec3_t glow(float heat) {
    float h = maxf(heat, 0), squared = h * h, fourth = squared * squared;
    return (vec3_t){5.5f * squared * h, 2.2f * fourth * h + 0.12f * squared * h,
                    0.45f * fourth * fourth};
}

static void develop(const plate_t *plate, uint8_t *pixels) {
    for (int i = 0; i < plate->width * plate->height; i++) {
        const float parts[] = {plate->light[i].x, plate->light[i].y, plate->light[i].z};
        for (int part = 0; part < 3; part++)
            *pixels++ = plate->film[(int)sqrtf(clampf(parts[part], 0, 7.99f) * (1 << 21))];
    }
}

static void add_streak(plate_t *plate, vec3_t from, vec3_t to, vec3_t light) {
    int steps = 2 + (int)(vec3_distance(from, to) * (float)plate->height * 2);
    for (int step = 0; step < steps; step++) {
        float along = (float)step / (float)steps;
        vec3_t at = vec3_scale(vec3_lerp(from, to, along), (float)plate->height);
        for (int corner = 0; corner < 4; corner++) {
            int x = (int)floorf(at.x) + corner % 2, y = (int)floorf(at.y) + corner / 2;
            float share = (1 - fabsf((float)x - at.x)) * (1 - fabsf((float)y - at.y)) * along;
            if (x >= 0 && x < plate->width && y >= 0 && y < plate->height)
                plate->light[y * plate->width + x] =
                    vec3_along(plate->light[y * plate->width + x], light, share);
        }
    }
}

// One sheet of flame. Its tongues are drawn out upwards, and curl more the higher they get.
static float flame_heat(const plate_t *plate, float x, float y, float sheet, float reach) {
    float up = 1 - y, curl = 0.03f + 0.09f * up;
    float u = x + curl * cloud(plate, x * 0.45f + sheet, y * 0.4f);
    float v = y + curl * cloud(plate, x * 0.5f, y * 0.45f + sheet);
    float tongues = cloud(plate, u * 0.9f + sheet * 2, v * 0.22f + sheet);
    float fuel = 1 - up / reach + 0.85f * tongues * (0.45f + up);
    float veins = 1 - fabsf(cloud(plate, u * 1.3f + sheet, v * 0.42f - sheet));
    return smoothstep(0, 0.1f, fuel) *
           (0.3f + 0.26f * minf(fuel, 1.2f) + 0.24f * veins * veins * veins * veins);
}

static vec3_t fire_at(const plate_t *plate, float x, float y) {
    float smoke =
        0.5f + 0.5f * cloud(plate, x * 0.4f + 0.1f * cloud(plate, x * 0.3f, y * 0.3f), y * 0.4f);
    vec3_t light = vec3_scale((vec3_t){0.09f, 0.018f, 0.006f}, smoke * smoke * (0.3f + 2 * y));
    for (int sheet = 0; sheet < 4; sheet++) {
        float heat = flame_heat(plate, x, y, 0.29f * (float)sheet, 0.8f - 0.14f * (float)sheet);
        light = vec3_along(vec3_scale(light, 1 - 0.75f * minf(heat * 2, 1)),
                           glow(heat * (0.9f + 0.13f * (float)sheet)), 0.8f);
    }
    return light;
}

reel_t blaze_fire(void) {
    reel_t reel = {FIRE_WIDTH, FIRE_HEIGHT, 1};
    plate_t *plate = make_plate(reel.width, reel.height);
    for (int y = 0; y < reel.height; y++)
        for (int x = 0; x < reel.width; x++)
            plate->light[y * reel.width + x] =
                fire_at(plate, (float)x / FIRE_HEIGHT, (float)y / FIRE_HEIGHT);
    random_t random = {1};
    for (int i = 0; i < EMBERS; i++) {
        vec3_t at = vec3_add(vec3_scale(random_in_ball(&random), 1.1f), (vec3_t){0.89f, 0.3f});
        vec3_t way = vec3_along((vec3_t){0.004f, -0.014f}, random_in_ball(&random), 0.014f);
        add_streak(plate, at, vec3_add(at, way), glow(random_between(&random, 0.5f, 0.95f)));
    }
    reel.pixels = memory_alloc(reel_frame_size(&reel));
    develop(plate, reel.pixels);
    free_plate(plate);
    return reel;
}

// One billow of the fireball. z is towards the viewer.
typedef struct {
    vec3_t way;
    float size, cooling, grain;
} puff_t;

static int nearest_first(const void *a, const void *b) {
    float left = ((const puff_t *)a)->way.z, right = ((const puff_t *)b)->way.z;
    return (left < right) - (left > right);
}

static void scatter(puff_t *puffs) {
    random_t random = {5};
    for (int i = 0; i < PUFFS; i++) {
        vec3_t way = random_in_ball(&random);
        bool skirt = i % 4 == 0; // These roll out along the ground.
        puffs[i].way =
            skirt ? (vec3_t){way.x * 1.35f, -0.02f, way.z}
                  : (vec3_t){way.x * (0.7f + 0.5f * fabsf(way.y)), -fabsf(way.y) - 0.1f, way.z};
        puffs[i].size = random_between(&random, 0.07f, 0.15f) * (skirt ? 0.7f : 1);
        puffs[i].cooling =
            random_between(&random, 0.15f, 0.5f) + 0.4f * vec3_dot(puffs[i].way, puffs[i].way);
        puffs[i].grain = random_between(&random, 0, 1);
    }
    qsort(puffs, PUFFS, sizeof *puffs, nearest_first);
}

// Its crevices stay hot, while its outside goes to soot that is lit from below.
static void shade(plate_t *plate, int pixel, const puff_t *puff, vec3_t at, float heat,
                  float time) {
    float lumps =
        cloud(plate, at.x * 0.2f + puff->grain, at.y * 0.2f + puff->grain * 7 + time * 0.035f);
    float depth = 0.66f - at.x * at.x - at.y * at.y + 0.8f * lumps;
    if (depth <= 0)
        return;
    float cover = smoothstep(0, 0.3f, depth) * smoothstep(1.25f, 1, at.x * at.x + at.y * at.y);
    float lit = maxf(0.35f - 0.3f * at.y - 0.15f * at.x + 0.5f * lumps, 0.05f);
    vec3_t light =
        glow(heat * (0.92f - 0.75f * lumps + 0.14f * at.y) + 0.12f * (minf(depth, 1) - 0.6f));
    light = vec3_along(light, (vec3_t){0.04f, 0.034f, 0.032f}, lit);
    plate->light[pixel] = vec3_along(plate->light[pixel], light, cover * plate->clear[pixel]);
    plate->clear[pixel] *= 1 - cover;
}

static void add_puff(plate_t *plate, const puff_t *puff, float time) {
    float spread = 0.1f + 0.5f * (1 - expf(-8 * time)) + 0.06f * time, height = BLAST_HEIGHT;
    float radius = puff->size * (0.3f + 2.1f * spread) * height;
    float x = BLAST_WIDTH / 2.0f + puff->way.x * spread * 1.25f * height;
    float y = (HORIZON + puff->way.y * (spread * 0.9f + 0.06f * time)) * height;
    float heat = 0.85f * expf(-time * puff->cooling * 1.2f) + 0.35f * expf(-3 * time);
    int left = clampi((int)(x - radius * 1.12f), 0, BLAST_WIDTH),
        right = clampi((int)(x + radius * 1.12f) + 1, 0, BLAST_WIDTH);
    int top = clampi((int)(y - radius * 1.12f), 0, BLAST_HEIGHT),
        bottom = clampi((int)(y + radius * 1.12f) + 1, 0, BLAST_HEIGHT);
    for (int row = top; row < bottom; row++)
        for (int column = left; column < right; column++)
            if (plate->clear[row * BLAST_WIDTH + column] > 0.02f)
                shade(plate, row * BLAST_WIDTH + column, puff,
                      (vec3_t){((float)column - x) / radius, ((float)row - y) / radius}, heat,
                      time);
}

// A plain at dusk: its own light, and how much of the blast's it gives back.
typedef struct {
    vec3_t light;
    float lit;
} backdrop_t;

static backdrop_t backdrop_at(const plate_t *plate, float x, float y) {
    float aside = x - 0.5f * BLAST_WIDTH / BLAST_HEIGHT, below = y - HORIZON;
    float near = 1 / (1 + 6 * (aside * aside + below * below));
    if (below < -0.035f + 0.03f * cloud(plate, x * 0.2f, 0))
        return (backdrop_t){
            vec3_lerp((vec3_t){0.004f, 0.006f, 0.014f}, (vec3_t){0.04f, 0.025f, 0.025f}, y * y),
            near * near};
    float far = 1 / (maxf(below, 0) + 0.08f), rough = cloud(plate, aside * far * 0.15f, far * 0.4f);
    return (backdrop_t){{0.008f, 0.006f, 0.005f},
                        near * smoothstep(-0.06f, 0.04f, below) * (1 + 0.6f * rough)};
}

static vec3_t spark_at(vec3_t way, float time) {
    float flown = 0.75f * (1 - expf(-2.2f * time));
    return (vec3_t){0.5f * BLAST_WIDTH / BLAST_HEIGHT + way.x * flown * 2,
                    HORIZON - (fabsf(way.y) + 0.15f) * flown * 1.7f + 0.16f * time * time};
}

static void expose_blast(plate_t *plate, const puff_t *puffs, const backdrop_t *backdrop,
                         float time) {
    float flare = 0.3f * expf(-0.6f * time) + 1.3f * expf(-3.5f * time);
    for (int i = 0; i < BLAST_WIDTH * BLAST_HEIGHT; i++) {
        plate->light[i] = (vec3_t){0};
        plate->clear[i] = 1;
    }
    for (int i = 0; i < PUFFS; i++)
        add_puff(plate, &puffs[i], time);
    for (int i = 0; i < BLAST_WIDTH * BLAST_HEIGHT; i++) {
        vec3_t behind =
            vec3_along(backdrop[i].light, (vec3_t){0.5f, 0.16f, 0.04f}, backdrop[i].lit * flare);
        plate->light[i] = vec3_along(plate->light[i], behind, plate->clear[i]);
    }
    random_t random = {9};
    for (int i = 0; i < SPARKS; i++) {
        vec3_t way = random_in_ball(&random);
        add_streak(plate, spark_at(way, maxf(time - 0.06f, 0)), spark_at(way, time),
                   glow(0.95f * expf(-time * (0.5f + 0.3f * way.z))));
    }
}

reel_t blaze_explosion(void) {
    reel_t reel = {BLAST_WIDTH, BLAST_HEIGHT, BLAST_FRAMES, BLAST_RATE};
    reel.pixels = memory_alloc(reel_frame_size(&reel) * BLAST_FRAMES);
    plate_t *plate = make_plate(reel.width, reel.height);
    puff_t puffs[PUFFS];
    scatter(puffs);
    backdrop_t *backdrop = memory_alloc(sizeof *backdrop * BLAST_WIDTH * BLAST_HEIGHT);
    for (int y = 0; y < BLAST_HEIGHT; y++)
        for (int x = 0; x < BLAST_WIDTH; x++)
            backdrop[y * BLAST_WIDTH + x] =
                backdrop_at(plate, (float)x / BLAST_HEIGHT, (float)y / BLAST_HEIGHT);
    for (int frame = 0; frame < reel.frames; frame++) {
        expose_blast(plate, puffs, backdrop, (float)(frame + 1) / BLAST_RATE);
        develop(plate, reel_frame(&reel, frame));
    }
    free(backdrop);
    free_plate(plate);
    return reel;
}
