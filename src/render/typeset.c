#include "render/typeset.h"

#include "core/random.h"

#include <stdlib.h>
#include <string.h>

// In ems. Capitals are centred on their line, so that a label looks centred in its button.
#define LINE_HEIGHT 1.3f
#define CAPITAL_HEIGHT 0.73f

enum { ELLIPSIS = 0x2026 };

typedef struct {
    typesetter_t *setter;
    passage_t *passage;
    text_style_t style;
    float width, limit;
} job_t;

bool typesetter_open(typesetter_t *setter, fault_t *fault) {
    setter->buffer = hb_buffer_create();
    return fonts_open(&setter->fonts, fault);
}

void typesetter_close(typesetter_t *setter) {
    for (int i = 0; i < TYPESET_CACHE_SIZE; i++)
        free(setter->passages[i].glyphs.items);
    free(setter->characters.items);
    free(setter->advances.items);
    hb_buffer_destroy(setter->buffer);
    fonts_close(&setter->fonts);
}

// HarfBuzz turns bad UTF-8 into replacement marks.
static void decode(typesetter_t *setter, const char *text) {
    hb_buffer_clear_contents(setter->buffer);
    hb_buffer_add_utf8(setter->buffer, text, -1, 0, -1);
    unsigned count = 0;
    const hb_glyph_info_t *decoded = hb_buffer_get_glyph_infos(setter->buffer, &count);
    setter->characters.count = setter->advances.count = 0;
    for (unsigned i = 0; i < count; i++) {
        uint32_t character = decoded[i].codepoint;
        ARRAY_PUSH(&setter->characters, character < ' ' && character != '\n' ? ' ' : character);
        ARRAY_PUSH(&setter->advances, 0);
    }
}

static bool is_digit(uint32_t character) {
    return character >= '0' && character <= '9';
}

static hb_script_t script_of(uint32_t character) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), character);
}

// How many of the characters can be shaped together in `font`, which is the first one's.
static int run_length(const job_t *job, const font_t *font, const uint32_t *characters, int count) {
    hb_script_t script = script_of(characters[0]);
    int length = 1;
    for (; length < count && is_digit(characters[length]) == is_digit(characters[0]); length++) {
        uint32_t next = characters[length];
        hb_script_t its = script_of(next);
        bool follows = next == ' ' || its == HB_SCRIPT_INHERITED;
        if (follows ? !font_has(font, next)
                    : fonts_for(&job->setter->fonts, job->style.bold, next) != font)
            break;
        if (follows || its == HB_SCRIPT_COMMON)
            continue;
        if (script != HB_SCRIPT_COMMON && script != its)
            break;
        script = its;
    }
    // Spaces that end a right-to-left run would move to its other side.
    while (length > 1 && characters[length - 1] == ' ')
        length--;
    return length;
}

// Adds the glyphs from `x` on, and each one's advance to its character's. Returns where they end.
static float shape_run(const job_t *job, font_t *font, const uint32_t *characters, int count,
                       float x, float *advances) {
    // Figures of one width keep a running clock still.
    static const hb_feature_t tabular = {HB_TAG('t', 'n', 'u', 'm'), 1, 0, HB_FEATURE_GLOBAL_END};
    hb_buffer_t *buffer = job->setter->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf32(buffer, characters, count, 0, count);
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(font->shaper, buffer, &tabular, is_digit(characters[0]));
    unsigned glyph_count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &glyph_count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    float scale = job->style.size / font->outlines->units_per_EM;
    float baseline = job->passage->height + job->style.size * (LINE_HEIGHT + CAPITAL_HEIGHT) / 2;
    for (unsigned i = 0; i < glyph_count; i++) {
        ARRAY_PUSH(&job->passage->glyphs,
                   (glyph_t){font, glyphs[i].codepoint, x + places[i].x_offset * scale,
                             baseline - places[i].y_offset * scale});
        advances[glyphs[i].cluster] += places[i].x_advance * scale;
        x += places[i].x_advance * scale;
    }
    return x;
}

static float shape(const job_t *job, const uint32_t *characters, int count, float x,
                   float *advances) {
    memset(advances, 0, count * sizeof *advances);
    for (int at = 0, length; at < count; at += length) {
        font_t *font = fonts_for(&job->setter->fonts, job->style.bold, characters[at]);
        length = run_length(job, font, characters + at, count - at);
        x = shape_run(job, font, characters + at, length, x, advances + at);
    }
    return x;
}

static float measure(const job_t *job, const uint32_t *characters, int count, float *advances) {
    int kept = job->passage->glyphs.count;
    float width = shape(job, characters, count, 0, advances);
    job->passage->glyphs.count = kept;
    return width;
}

// Characters `first` to `end`, less the spaces that end them.
static void set_line(const job_t *job, int first, int end, bool cut_short) {
    const uint32_t *characters = job->setter->characters.items;
    passage_t *passage = job->passage;
    while (end > first && characters[end - 1] == ' ')
        end--;
    int first_glyph = passage->glyphs.count;
    float width =
        shape(job, characters + first, end - first, 0, job->setter->advances.items + first);
    if (cut_short)
        width = shape(job, &(uint32_t){ELLIPSIS}, 1, width, &(float){0});
    float left = (job->width - width) * (float)job->style.across / 2;
    for (int i = first_glyph; i < passage->glyphs.count; i++)
        passage->glyphs.items[i].x += left;
    passage->left = minf(passage->left, left);
    passage->right = maxf(passage->right, left + width);
    passage->height += job->style.size * LINE_HEIGHT;
}

// The end of what fits in `room`, which is one character at least.
static int fitting(const job_t *job, int first, int end, float room) {
    const float *advances = job->setter->advances.items;
    int at = first + 1;
    for (room -= advances[first]; at < end && (advances[at] <= room || advances[at] == 0); at++)
        room -= advances[at];
    return at;
}

// Between words, or within one that fills the line by itself.
static int line_end(const job_t *job, int first, int end) {
    const uint32_t *characters = job->setter->characters.items;
    int full = fitting(job, first, end, job->limit);
    for (int at = full; at > first; at--)
        if (at == end || characters[at] == ' ' || characters[at - 1] == '-')
            return at;
    return full;
}

static void set_paragraph(const job_t *job, int first, int end) {
    const uint32_t *characters = job->setter->characters.items;
    if (measure(job, characters + first, end - first, job->setter->advances.items + first) <=
        job->limit) {
        set_line(job, first, end, false);
    } else if (!job->style.wrap) {
        float room = job->limit - measure(job, &(uint32_t){ELLIPSIS}, 1, &(float){0});
        set_line(job, first, fitting(job, first, end, room), true);
    } else {
        while (first < end) {
            int stop = line_end(job, first, end);
            set_line(job, first, stop, false);
            for (first = stop; first < end && characters[first] == ' ';)
                first++;
        }
    }
}

static void set_passage(const job_t *job, const char *text) {
    typesetter_t *setter = job->setter;
    decode(setter, text);
    for (int first = 0, end; first < setter->characters.count; first = end + 1) {
        for (end = first; end < setter->characters.count && setter->characters.items[end] != '\n';)
            end++;
        set_paragraph(job, first, end);
    }
}

const passage_t *typeset(typesetter_t *setter, const char *text, text_style_t style, float width) {
    const float settings[] = {style.size, width, style.bold, style.wrap, (float)style.across};
    uint64_t key = hash_bytes(hash_bytes(0, settings, sizeof settings), text, strlen(text));
    passage_t *passage = &setter->passages[key % TYPESET_CACHE_SIZE];
    if (passage->key != key) {
        passage->glyphs.count = 0;
        *passage = (passage_t){key, passage->glyphs, .left = INFINITY, .right = -INFINITY};
        set_passage(&(job_t){setter, passage, style, width, width > 0 ? width : INFINITY}, text);
    }
    return passage;
}
