#include "editor/brush.h"

#include "editor/values.h"

#include <stdlib.h>

#define VARIETY 0.2f // The share by which sizes differ.
#define VERGE 1.0f

typedef struct {
    workshop_t *workshop;
    const brush_t *brush;
    ARRAY_OF(vec3_t) taken;
} dab_t;

static void find_taken(dab_t *dab, vec3_t at) {
    const brush_t *brush = dab->brush;
    float reach = brush->radius + brush->spacing + 2 * brush->cell;
    for (int i = 0; i < dab->workshop->objects.count; i++) {
        const object_t *object = &dab->workshop->objects.items[i];
        if ((!brush->land || object->list == brush->stuffs.items[0].rack.list) &&
            flat_distance(object->at, at) < reach && object_stands(object))
            ARRAY_PUSH(&dab->taken, object->at);
    }
}

static int cell_of(const brush_t *brush, float metres) {
    return (int)floorf(metres / brush->cell);
}

static bool is_open(const land_t *land, vec3_t place) {
    float edge = (float)land->heights.cells * land->heights.cell / 2;
    return maxf(fabsf(place.x), fabsf(place.z)) < edge && grid_at(&land->heights, place) > 0 &&
           grid_at(&land->roads, place) > VERGE && grid_at(&land->fields, place) > VERGE;
}

static bool has_room(const dab_t *dab, vec3_t place) {
    const brush_t *brush = dab->brush;
    for (const vec3_t *other = dab->taken.items; other < dab->taken.items + dab->taken.count;
         other++)
        if (flat_distance(*other, place) < brush->spacing ||
            (cell_of(brush, other->x) == cell_of(brush, place.x) &&
             cell_of(brush, other->z) == cell_of(brush, place.z)))
            return false;
    return maxf(fabsf(place.x), fabsf(place.z)) < WORLD_REACH &&
           (!brush->land || is_open(brush->land, place));
}

static void plant(dab_t *dab, vec3_t place, random_t *random) {
    static const char *const extents[] = {"scale", "radius", "height"};
    const stuff_t *stuff =
        &dab->brush->stuffs.items[random_below(random, dab->brush->stuffs.count)];
    const schema_t *schema = stuff->rack.list->schema;
    document_t *document = dab->workshop->folios[stuff->rack.folio].document;
    arena_t arena = {0};
    place.y = workshop_floor(dab->workshop, place);
    element_t *item = arrange_add(
        dab->workshop, stuff->rack, place,
        stuff->sort ? arena_format(&arena, "sort: %s", document_quote(stuff->sort, &arena)) : "",
        NULL);
    const field_t *yaw = field_named(schema, "yaw", FIELD_FLOAT);
    if (yaw)
        item_set_number(document, item, yaw, (float)(random_below(random, 360) - 180));
    float size = 1 + random_between(random, -VARIETY, VARIETY);
    for (int i = 0; i < COUNT_OF(extents); i++) {
        const field_t *extent = field_named(schema, extents[i], FIELD_FLOAT);
        if (extent)
            item_set_number(document, item, extent,
                            roundf(100 * size * item_number(item, extent)) / 100);
    }
    ARRAY_PUSH(&dab->taken, place);
    arena_free(&arena);
}

// On a whole tenth of a metre, inside the cell, so that the file holds just what was judged.
static float somewhere_in(const brush_t *brush, int cell, random_t *random) {
    float start = (float)cell * brush->cell;
    return roundf(10 * random_between(random, start + 0.1f, start + brush->cell - 0.1f)) / 10;
}

int brush_paint(workshop_t *workshop, const brush_t *brush, vec3_t at) {
    if (brush->stuffs.count == 0)
        return 0;
    dab_t dab = {workshop, brush};
    find_taken(&dab, at);
    int before = dab.taken.count;
    for (int z = cell_of(brush, at.z - brush->radius); z <= cell_of(brush, at.z + brush->radius);
         z++)
        for (int x = cell_of(brush, at.x - brush->radius);
             x <= cell_of(brush, at.x + brush->radius); x++) {
            random_t random = {hash_bytes(brush->seed, (int[]){x, z}, sizeof(int[2]))};
            vec3_t place = {somewhere_in(brush, x, &random)};
            place.z = somewhere_in(brush, z, &random);
            if (flat_distance(place, at) <= brush->radius && has_room(&dab, place))
                plant(&dab, place, &random);
        }
    free(dab.taken.items);
    workshop_follow(workshop);
    return dab.taken.count - before;
}

int brush_erase(workshop_t *workshop, const brush_t *brush, vec3_t at) {
    int count = 0;
    for (int i = 0; i < workshop->objects.count; i++) {
        const object_t *object = &workshop->objects.items[i];
        if (flat_distance(object->at, at) > brush->radius || !stuffs_include(brush->stuffs, object))
            continue;
        document_remove(workshop->folios[object->folio].document, object->item);
        count++;
    }
    workshop_follow(workshop);
    return count;
}
