#include "editor/marks.h"

#include "editor/values.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORM_LIMIT = 250, NAME_LIMIT = 30, DOT_LIMIT = 3000, BAND_COUNT = 256 };
enum { CELL = 12, CELL_COUNT = 1 << 15 }; // One dot stands for all in a square of the picture.

phrase_t key_in_words(const char *key) {
    phrase_t words;
    snprintf(words.text, sizeof words.text, "%s", key);
    for (char *gap; (gap = strchr(words.text, '_'));)
        *gap = ' ';
    words.text[0] = (char)toupper((unsigned char)words.text[0]);
    return words;
}

phrase_t object_name(const object_t *object) {
    if (!object->list || !object->field->key)
        return key_in_words(object->list ? object->list->key : object->field->key);
    const char *own = element_word(element_get(object->item, "id"));
    own = own[0] ? own : element_word(element_get(object->item, "sort"));
    phrase_t name = key_in_words(object->schema->name);
    size_t length = strlen(name.text);
    snprintf(name.text + length, sizeof name.text - length, own[0] ? " %.60s" : "%s", own);
    return name;
}

static void add_layers(marks_t *marks, const workshop_t *workshop) {
    arena_t arena = {0};
    racks_t racks = arrange_racks(workshop, &arena);
    for (int folio = 0; folio < workshop->folio_count; folio++) {
        ARRAY_PUSH(&marks->layers, (stratum_t){{folio}, folio == 0});
        for (int i = 0; i < racks.count; i++)
            if (racks.items[i].folio == folio)
                ARRAY_PUSH(&marks->layers, (stratum_t){racks.items[i], folio == 0});
    }
    arena_free(&arena);
}

static bool is_in_rack(const object_t *object, rack_t rack) {
    for (const element_t *outer = object->item; element_parent(outer);
         outer = element_parent(outer)) {
        const element_t *holder = element_parent(outer);
        if (word_equal(element_key(outer), rack.list->key) &&
            word_equal(element_key(holder), rack.group ? rack.group->key : "") &&
            !element_parent(rack.group ? element_parent(holder) : holder))
            return true;
    }
    return false;
}

// A folio's first layer has whatever is in no rack. `likely` is tried first.
static int layer_for(const marks_t *marks, const object_t *object, int likely) {
    int found = -1;
    if (object->list && marks->layers.items[likely].rack.list == object->list &&
        marks->layers.items[likely].rack.folio == object->folio)
        return likely;
    for (int i = 0; i < marks->layers.count; i++) {
        rack_t rack = marks->layers.items[i].rack;
        if (rack.folio == object->folio && (!rack.list || is_in_rack(object, rack)))
            found = i;
    }
    return found;
}

void marks_follow(marks_t *marks, const workshop_t *workshop) {
    if (marks->layers.count == 0)
        add_layers(marks, workshop);
    for (int i = marks->layer_of.count, layer = 0; i < workshop->objects.count; i++) {
        layer = layer_for(marks, &workshop->objects.items[i], layer);
        ARRAY_PUSH(&marks->layer_of, (uint16_t)layer);
        marks->layers.items[layer].count++;
    }
}

void marks_free(marks_t *marks) {
    free(marks->layers.items);
    free(marks->layer_of.items);
    free(marks->seen.items);
    *marks = (marks_t){0};
}

stratum_t *marks_layer(const marks_t *marks, int object) {
    return &marks->layers.items[marks->layer_of.items[object]];
}

colour_t marks_colour(const marks_t *marks, const stratum_t *layer) {
    static const colour_t colours[] = {{RGB(0xffffff), 1}, {RGB(0x70e8ff), 1}, {RGB(0xfff27a), 1},
                                       {RGB(0xff9ee0), 1}, {RGB(0xb8a8ff), 1}, {RGB(0xc8ffd8), 1},
                                       {RGB(0x8cb8ff), 1}};
    return colours[(layer - marks->layers.items) % COUNT_OF(colours)];
}

// An item's other places, and its directions, such as a wind's.
static void draw_vectors(const workshop_t *workshop, const object_t *object, colour_t colour,
                         wires_t *wires) {
    element_t *next = object->field->key || object->folio == 0 ? NULL : element_next(object->item);
    if (next && element_parent(element_parent(element_parent(next))) && *element_tag(next))
        wire_line(wires, object->at, workshop->objects.items[*element_tag(next) - 1].at, colour);
    for (int i = 0; object->list && object->field->key && object_leads(object) &&
                    i < object->schema->field_count;
         i++) {
        const field_t *field = &object->schema->fields[i];
        element_t *entry = field->type == FIELD_VEC3 ? element_get(object->item, field->key) : NULL;
        if (!entry || field == object->field)
            continue;
        if (*element_tag(entry))
            wire_line(wires, object->at, workshop->objects.items[*element_tag(entry) - 1].at,
                      colour);
        else if (field->min < 0 && !field->altitude)
            wire_arrow(wires, object->at, vec3_add(object->at, item_vector(object->item, field)),
                       colour);
    }
}

static void draw_form(const workshop_t *workshop, const object_t *object, colour_t colour,
                      wires_t *wires) {
    form_t form = object_form(object);
    vec3_t middle = form.pose.position;
    if (form.kind == FORM_BALL)
        wire_sphere(wires, middle, form.half.x, colour);
    else if (form.kind == FORM_DISC)
        wire_circle(wires, middle, VEC3_UP, form.half.x, colour);
    else if (form.kind == FORM_POST)
        wire_post(wires, middle, form.half.x, form.half.y, colour);
    else if (form.kind == FORM_BOX)
        wire_box(wires, form.pose, form.half, colour);
    if (form.kind != FORM_BOX && field_named(object->schema, "yaw", FIELD_FLOAT))
        wire_arrow(wires, object->at, pose_apply(form.pose, (vec3_t){0, 0, -maxf(form.half.z, 3)}),
                   colour);
    draw_vectors(workshop, object, colour, wires);
}

static void draw_dot(vec3_t at, float size, colour_t colour, wires_t *wires) {
    wire_dot(wires, at, size + 2, COLOUR(0x000000, 0.7f));
    wire_dot(wires, at, size, colour);
}

void marks_draw_one(const workshop_t *workshop, int number, colour_t colour, wires_t *wires) {
    const object_t *object = &workshop->objects.items[number];
    vec3_t foot = {object->at.x, workshop_floor(workshop, object->at), object->at.z};
    draw_form(workshop, object, colour, wires);
    draw_dot(object->at, 7, colour, wires);
    wire_line(wires, object->at, foot, colour_fade(colour, 0.5f));
    wire_circle(wires, foot, VEC3_UP, 6 * projector_unit(&wires->projector, foot), colour);
}

// Depths, in bands that each reach a little farther than the last.
static int band_of(float depth) {
    int power;
    float share = frexpf(maxf(depth, 1), &power);
    return clampi((int)(16 * (power - 2 + 2 * share)), 0, BAND_COUNT - 1);
}

// Lists what is in the picture, and counts it by bands.
static void gather(marks_t *marks, const workshop_t *workshop, const projector_t *projector,
                   int *counts) {
    quat_t turn = projector->pose.rotation;
    vec3_t right = quat_rotate(turn, VEC3_RIGHT), up = quat_rotate(turn, VEC3_UP),
           ahead = quat_rotate(turn, VEC3_AHEAD);
    float wide = projector->width / 2 / projector->focus,
          high = projector->height / 2 / projector->focus;
    marks->seen.count = 0;
    for (int i = 0; i < workshop->objects.count; i++) {
        const object_t *object = &workshop->objects.items[i];
        vec3_t to = vec3_sub(object->at, projector->pose.position);
        float x = vec3_dot(to, right), y = vec3_dot(to, up), depth = vec3_dot(to, ahead),
              reach = 2 * object->reach + 20;
        if (fabsf(x) > depth * wide + reach || fabsf(y) > depth * high + reach ||
            !(object->selected || marks_layer(marks, i)->shown))
            continue;
        float scale = projector->focus / maxf(depth, 1);
        ARRAY_PUSH(&marks->seen, (glint_t){i, depth, {x * scale, y * scale}});
        counts[band_of(depth)]++;
    }
}

// The first band beyond the nearest `most` objects, or with too many in one band, beyond that.
static int band_beyond(const int *counts, int most) {
    int band = 0;
    while (band < BAND_COUNT && most > 0)
        most -= counts[band++];
    return band;
}

static bool claim_cell(uint8_t *cells, overlay_point_t at) {
    int cell = ((int)floorf(at.x / CELL) + 331 * (int)floorf(at.y / CELL)) & (CELL_COUNT - 1);
    bool free = !cells[cell];
    cells[cell] = 1;
    return free;
}

void marks_draw(marks_t *marks, const workshop_t *workshop, wires_t *wires) {
    int counts[BAND_COUNT] = {0}, forms = 0, dots = 0, names = 0;
    uint8_t cells[2][CELL_COUNT] = {0};
    gather(marks, workshop, &wires->projector, counts);
    int formed = band_beyond(counts, FORM_LIMIT), named = band_beyond(counts, NAME_LIMIT);
    bool crowded = marks->seen.count > DOT_LIMIT;
    for (int i = 0; i < marks->seen.count; i++) {
        glint_t glint = marks->seen.items[i];
        const object_t *object = &workshop->objects.items[glint.object];
        int band = band_of(glint.depth);
        bool whole =
            band < formed && forms < 2 * FORM_LIMIT &&
            (!crowded || object->reach * wires->projector.focus > CELL / 2.0f * glint.depth);
        if ((!whole && crowded && !claim_cell(cells[object->selected], glint.at)) ||
            !object_stands(object))
            continue;
        colour_t colour =
            object->selected ? WIRE_CHOSEN : marks_colour(marks, marks_layer(marks, glint.object));
        const char *id = whole && band < named && names < 2 * NAME_LIMIT
                             ? element_word(element_get(object->item, "id"))
                             : "";
        forms += whole;
        names += id[0] != '\0';
        if (whole)
            draw_form(workshop, object, colour, wires);
        if (whole || dots++ < DOT_LIMIT)
            draw_dot(object->at, 5, colour, wires);
        else
            wire_dot(wires, object->at, 5, colour);
        if (!object->selected && (id[0] || (!object->list && whole)))
            wire_label(wires, object->at, colour, id[0] ? id : object->field->key);
    }
}

void marks_select(const marks_t *marks, workshop_t *workshop, projector_t projector, box_t box) {
    for (int i = 0; i < workshop->objects.count; i++) {
        const object_t *object = &workshop->objects.items[i];
        overlay_point_t at;
        if (marks_layer(marks, i)->shown && projector_show(&projector, object->at, &at) &&
            at.x >= box.x && at.x <= box.x + box.width && at.y >= box.y &&
            at.y <= box.y + box.height && object_stands(object))
            workshop_select(workshop, i, true);
    }
}
