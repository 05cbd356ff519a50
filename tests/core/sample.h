// A kind of content with a field of every type, for the loader's tests.
#pragma once
#include "core/content.h"
#include "core/maths.h"

enum { SAMPLE_ITEM_LIMIT = 20000 };

typedef enum { WOOD, STONE, GLASS } material_t;

typedef struct {
    const char *id;
    vec3_t at;
    float width;
    colour_t tint;
    int next;
    LIST_OF(float) marks;
} block_t;

typedef struct {
    const char *id;
    int block;
} sign_t;

typedef struct {
    float speed, gust;
} wind_t;

typedef struct {
    const char *title;
    bool night;
    int laps, seed;
    float gravity, any;
    material_t material;
    colour_t sky;
    wind_t wind;
    LIST_OF(sign_t) signs;
    LIST_OF(block_t) blocks;
    LIST_OF(const char *) tags;
} sample_t;

extern const schema_t sample_schema;
// A file that uses every key.
extern const char sample_text[];

// Loads text as the file "f", failing the test on a fault. Results last until the program ends.
content_t sample_load(const char *text, size_t size, settings_t settings);
// The fault that loading gives, failing the test if there is none.
fault_t sample_fault(const char *text, size_t size, settings_t settings);
// As Notepad saves "Unicode". The text may hold only characters below U+0800.
source_t sample_utf16(const char *text, bool big_endian);

#define NO_SETTINGS ((settings_t){0})
#define SETTINGS(...) \
    ((settings_t){(const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__}))})
