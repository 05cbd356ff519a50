#include "sample.h"

#include "support/test.h"

static const field_t mark_fields[] = {{.type = FIELD_FLOAT, .max = 100, .unit = "m"}};
static const schema_t mark_schema = {SCHEMA("mark", float, mark_fields)};

static const field_t tag_fields[] = {{.type = FIELD_TEXT}};
static const schema_t tag_schema = {SCHEMA("tag", const char *, tag_fields)};

static const field_t block_fields[] = {
    {FIELD(block_t, id, ID)},
    {FIELD(block_t, at, VEC3), .required = true, .min = -1000, .max = 1000, .unit = "m"},
    {FIELD(block_t, width, FLOAT), .fallback = "2", .min = 0.1, .max = 50.3, .unit = "m"},
    {FIELD(block_t, tint, COLOUR), .fallback = "'#ff0000'"},
    {FIELD(block_t, next, REF), .target = "blocks"},
    {FIELD(block_t, marks, LIST), .schema = &mark_schema, .max = 3},
};
static const schema_t block_schema = {SCHEMA("block", block_t, block_fields), .help = "A box."};

static const field_t sign_fields[] = {
    {FIELD(sign_t, id, ID)},
    {FIELD(sign_t, block, REF), .target = "blocks", .required = true},
};
static const schema_t sign_schema = {SCHEMA("sign", sign_t, sign_fields)};

static const field_t wind_fields[] = {
    {FIELD(wind_t, speed, FLOAT), .fallback = "1.5", .max = 30, .unit = "m/s"},
    {FIELD(wind_t, gust, FLOAT), .fallback = "4"},
};
static const schema_t wind_schema = {SCHEMA("wind", wind_t, wind_fields)};

static const char *const materials[] = {"wood", "stone", "glass", NULL};
static const field_t fields[] = {
    {FIELD(sample_t, title, TEXT), .help = "A name | motto."},
    {FIELD(sample_t, night, BOOL)},
    {FIELD(sample_t, laps, INT), .fallback = "3", .min = 1, .max = 9},
    {FIELD(sample_t, seed, INT)},
    {FIELD(sample_t, gravity, FLOAT), .fallback = "9.81", .min = 0.5, .max = 30, .unit = "m/s²"},
    {FIELD(sample_t, any, FLOAT)},
    {FIELD(sample_t, material, CHOICE), .fallback = "stone", .choices = materials},
    {FIELD(sample_t, sky, COLOUR)},
    {FIELD(sample_t, wind, GROUP), .schema = &wind_schema},
    {FIELD(sample_t, signs, LIST), .schema = &sign_schema},
    {FIELD(sample_t, blocks, LIST), .schema = &block_schema},
    {FIELD(sample_t, tags, LIST), .schema = &tag_schema},
};
const schema_t sample_schema = {SCHEMA("sample", sample_t, fields), .help = "For tests.",
                                .item_limit = SAMPLE_ITEM_LIMIT};

const char sample_text[] = "kind: sample\n"
                           "title: Café\n"
                           "night: true\n"
                           "laps: 5\n"
                           "gravity: 1.62\n"
                           "material: glass\n"
                           "sky: \"#336699cc\"\n"
                           "wind:\n"
                           "  speed: 7.25 # A comment.\n"
                           "signs:\n"
                           "  - {id: notice, block: second}\n"
                           "blocks:\n"
                           "  - &first {id: first, at: [1, 2.5, -3], width: 0.1, next: second}\n"
                           "  - <<: *first\n"
                           "    id: second\n"
                           "    next: first\n"
                           "    marks: [1, 2]\n"
                           "  - at: [0, 0, 0]\n"
                           "tags: [easy, 'a, b']\n";

static arena_t arena;

content_t sample_load(const char *text, size_t size, settings_t settings) {
    content_t content;
    fault_t fault;
    if (!content_parse(&sample_schema, (source_t){"f", text, size}, settings, &arena, &content,
                       &fault))
        fail_msg("%s", fault.text);
    return content;
}

fault_t sample_fault(const char *text, size_t size, settings_t settings) {
    content_t content = {0};
    fault_t fault;
    if (content_parse(&sample_schema, (source_t){"f", text, size}, settings, &arena, &content,
                      &fault))
        fail_msg("this loaded: %.200s", text);
    assert_null(content.root);
    return fault;
}

source_t sample_utf16(const char *text, bool big_endian) {
    char *bytes = arena_alloc(&arena, 2 * strlen(text) + 4);
    const unsigned char *at = (const unsigned char *)text;
    size_t size = 0;
    for (unsigned unit = 0xfeff; unit; size += 2) {
        bytes[size + big_endian] = (char)(unit & 0xff);
        bytes[size + !big_endian] = (char)(unit >> 8);
        unit = *at++;
        if (unit >= 0xc0)
            unit = (unit & 0x1f) << 6 | (*at++ & 0x3f);
    }
    return (source_t){"f", bytes, size};
}
