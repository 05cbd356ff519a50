// The picture is cut into cells a sixth of a degree across on a screen, about the finest pattern
// that counts. Each cell follows its own swings, so flashes that are out of step cannot cancel.
#include "app/stress/flash.h"

#include "core/maths.h"
#include "core/text.h"

#include <stdio.h>
#include <string.h>

enum { CELLS_ALONG = 192, SWINGS_ALLOWED = 6 }; // Three flashes are six swings.

#define SWING 0.1f              // Of relative luminance,
#define DARKER_BELOW 0.8f       // where the darker state is under this.
#define RED_SWING (20 / 320.0f) // Of R - G - B,
#define RED_SHARE 0.8f          // where R is this much of R + G + B in either state.

typedef struct {
    float value;
    bool counts; // A swing counts if this is so at either end of it.
} level_t;

typedef struct {
    level_t low, high; // Since the last swing.
    int way;           // That it went: 1 up, -1 down, or 0 before the first.
    int swings;
    int frames[SWINGS_ALLOWED + 1]; // Of the latest, in a ring.
} swinger_t;

typedef struct {
    const reel_t *reel;
    int columns, rows;
    float linear[256];
    vec3_t *light;            // Of each cell, in the present frame.
    swinger_t (*swingers)[2]; // Luminance, then red.
    int *sums; // How many cells flash above and to the left of each corner of the grid.
} watcher_t;

static void take_light(watcher_t *watcher, int frame) {
    const reel_t *reel = watcher->reel;
    for (int cell = 0; cell < watcher->columns * watcher->rows; cell++) {
        int column = cell % watcher->columns, row = cell / watcher->columns;
        int left = column * reel->width / watcher->columns;
        int across = (column + 1) * reel->width / watcher->columns - left;
        int top = row * reel->height / watcher->rows;
        int down = (row + 1) * reel->height / watcher->rows - top;
        float sum[3] = {0};
        for (int y = top; y < top + down; y++) {
            const uint8_t *pixel = reel_frame(reel, frame) + 3 * (y * reel->width + left);
            for (int x = 0; x < across; x++)
                for (int part = 0; part < 3; part++)
                    sum[part] += watcher->linear[*pixel++];
        }
        watcher->light[cell] = vec3_scale((vec3_t){sum[0], sum[1], sum[2]}, 1.0f / (across * down));
    }
}

static void follow(swinger_t *own, level_t now, float swing, int frame) {
    if (frame == 0 || now.value < own->low.value)
        own->low = now;
    if (frame == 0 || now.value > own->high.value)
        own->high = now;
    bool rose =
        own->way <= 0 && now.value - own->low.value >= swing && (now.counts || own->low.counts);
    bool fell =
        own->way >= 0 && own->high.value - now.value >= swing && (now.counts || own->high.counts);
    if (!rose && !fell)
        return;
    own->way = rose ? 1 : -1;
    own->low = own->high = now;
    own->frames[own->swings++ % COUNT_OF(own->frames)] = frame;
}

// The frame at which its present run of too many swings began, or -1.
static int flashing_since(const swinger_t *own, int frame, int second) {
    int oldest = own->frames[own->swings % COUNT_OF(own->frames)];
    return own->swings > SWINGS_ALLOWED && frame - oldest < second ? oldest : -1;
}

static int watch_cell(watcher_t *watcher, int cell, int frame) {
    vec3_t light = watcher->light[cell];
    swinger_t *pair = watcher->swingers[cell];
    float luminance = 0.2126f * light.x + 0.7152f * light.y + 0.0722f * light.z;
    bool red = light.x > 0 && light.x >= RED_SHARE * (light.x + light.y + light.z);
    follow(&pair[0], (level_t){luminance, luminance < DARKER_BELOW}, SWING, frame);
    follow(&pair[1], (level_t){maxf(light.x - light.y - light.z, 0), red}, RED_SWING, frame);
    int second = (int)watcher->reel->rate, since = flashing_since(&pair[0], frame, second);
    return since >= 0 ? since : flashing_since(&pair[1], frame, second);
}

// Returns the earliest frame since which a cell has been flashing, or `frame`.
static int watch_frame(watcher_t *watcher, int frame) {
    int earliest = frame, stride = watcher->columns + 1;
    take_light(watcher, frame);
    for (int row = 0; row < watcher->rows; row++)
        for (int column = 0, in_row = 0; column < watcher->columns; column++) {
            int since = watch_cell(watcher, row * watcher->columns + column, frame);
            earliest = since >= 0 && since < earliest ? since : earliest;
            in_row += since >= 0;
            watcher->sums[(row + 1) * stride + column + 1] =
                watcher->sums[row * stride + column + 1] + in_row;
        }
    return earliest;
}

// WCAG's field is a third of the screen each way, and in the middle of a headset's picture 10° is
// tan 5° of its longer side.
static bool fills_a_field(const watcher_t *watcher, flash_size_t size) {
    float columns = (float)watcher->columns, rows = (float)watcher->rows;
    float side = size == FLASH_HEADSET ? 0.0875f * maxf(columns, rows) : sqrtf(columns * rows) / 3;
    int across = clampi(maths_round(side), 1, watcher->columns);
    int down = clampi(maths_round(side), 1, watcher->rows), stride = watcher->columns + 1;
    for (int row = 0; row + down <= watcher->rows; row++)
        for (int column = 0; column + across <= watcher->columns; column++) {
            const int *top = watcher->sums + row * stride + column, *bottom = top + down * stride;
            if ((float)(bottom[across] - bottom[0] - top[across] + top[0]) > side * side / 4)
                return true;
        }
    return false;
}

// Frames in which the limit is passed, with those that led up to it.
static phrase_t spell_runs(const bool *unsafe, const reel_t *reel) {
    phrase_t words = {0};
    for (int frame = 0, from = 0; frame < reel->frames; frame++) {
        size_t used = strlen(words.text);
        from = unsafe[frame] ? from : frame + 1;
        if (!unsafe[frame] || unsafe[frame + 1] || used > sizeof words.text - 64)
            continue;
        used += (size_t)snprintf(words.text + used, 3, "%s", used ? ", " : "");
        snprintf(words.text + used, sizeof words.text - used, _("from %.1f to %.1f s"),
                 from / reel->rate, (frame + 1) / reel->rate);
    }
    return words;
}

static watcher_t make_watcher(const reel_t *reel, arena_t *arena) {
    float scale = minf(1, CELLS_ALONG / maxf((float)reel->width, (float)reel->height));
    watcher_t watcher = {reel, clampi(maths_round((float)reel->width * scale), 1, reel->width),
                         clampi(maths_round((float)reel->height * scale), 1, reel->height)};
    for (int i = 0; i < COUNT_OF(watcher.linear); i++)
        watcher.linear[i] =
            i <= 10 ? i / 255.0f / 12.92f : powf((i / 255.0f + 0.055f) / 1.055f, 2.4f);
    int corners = (watcher.columns + 1) * (watcher.rows + 1);
    watcher.light = ARENA_NEW(arena, vec3_t, corners);
    watcher.swingers = arena_alloc(arena, sizeof *watcher.swingers * (size_t)corners);
    watcher.sums = ARENA_NEW(arena, int, corners);
    return watcher;
}

flashes_t flash_find(const reel_t *reel) {
    arena_t arena = {0};
    watcher_t watcher = make_watcher(reel, &arena);
    bool *unsafe[FLASH_SIZE_COUNT];
    for (int size = 0; size < FLASH_SIZE_COUNT; size++)
        unsafe[size] = ARENA_NEW(&arena, bool, reel->frames + 1);
    for (int frame = 0; frame < reel->frames; frame++) {
        int since = watch_frame(&watcher, frame);
        for (flash_size_t size = 0; since < frame && size < FLASH_SIZE_COUNT; size++)
            if (fills_a_field(&watcher, size))
                memset(unsafe[size] + since, true, (size_t)frame + 1 - (size_t)since);
    }
    flashes_t flashes;
    for (int size = 0; size < FLASH_SIZE_COUNT; size++)
        flashes.when[size] = spell_runs(unsafe[size], reel);
    arena_free(&arena);
    return flashes;
}
