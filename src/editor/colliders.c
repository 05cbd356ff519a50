#include "editor/colliders.h"

#include "editor/values.h"
#include "scene/import.h"

#include <stdlib.h>
#include <string.h>

enum { FINEST = 48 }; // Cells along a model's longest side.

#define THINNEST 0.05f

typedef struct {
    const mesh_t *mesh;
    vec3_t low, size;
    int cells;
    int *numbers; // For each cell, its corner from 1, or 0.
    int corner_count, face_count;
    vec3_t corners[3 * COLLIDER_FACE_LIMIT];
    int faces[COLLIDER_FACE_LIMIT][3];
} hull_t;

static int cell_of(const hull_t *hull, vec3_t place) {
    float cell = maxf(hull->size.x, maxf(hull->size.y, hull->size.z)) / (float)hull->cells;
    vec3_t in = vec3_scale(vec3_sub(place, hull->low), 1 / cell);
    int last = hull->cells - 1;
    return (clampi((int)in.x, 0, last) * hull->cells + clampi((int)in.y, 0, last)) * hull->cells +
           clampi((int)in.z, 0, last);
}

static vec3_t middle_of(const hull_t *hull) {
    return vec3_along(hull->low, hull->size, 0.5f);
}

static int corner_for(hull_t *hull, int cell, vec3_t place) {
    if (!hull->numbers[cell]) {
        hull->corners[hull->corner_count] = place;
        hull->numbers[cell] = ++hull->corner_count;
    }
    return hull->numbers[cell] - 1;
}

static bool has_face(const hull_t *hull, const int cells[3]) {
    for (int i = 0; i < hull->face_count; i++) {
        int shared = 0;
        for (int j = 0; j < 9; j++)
            shared += hull->faces[i][j / 3] == hull->numbers[cells[j % 3]] - 1;
        if (shared == 3)
            return true;
    }
    return false;
}

// All the vertices in a cell become the one that is furthest out, so that the shape does not
// shrink. False if that leaves too many triangles.
static bool cluster(hull_t *hull) {
    const mesh_t *mesh = hull->mesh;
    memset(hull->numbers, 0, sizeof(int) * FINEST * FINEST * FINEST);
    hull->corner_count = hull->face_count = 0;
    for (const uint32_t *index = mesh->indices; index < mesh->indices + mesh->index_count;
         index += 3) {
        int cells[3];
        for (int i = 0; i < 3; i++)
            cells[i] = cell_of(hull, mesh->vertices[index[i]].position);
        if (cells[0] == cells[1] || cells[1] == cells[2] || cells[2] == cells[0] ||
            has_face(hull, cells))
            continue;
        if (hull->face_count == COLLIDER_FACE_LIMIT)
            return false;
        for (int i = 0; i < 3; i++)
            hull->faces[hull->face_count][i] =
                corner_for(hull, cells[i], mesh->vertices[index[i]].position);
        hull->face_count++;
    }
    for (int i = 0; i < mesh->vertex_count; i++) {
        vec3_t place = mesh->vertices[i].position;
        int corner = hull->numbers[cell_of(hull, place)] - 1;
        if (corner >= 0 && vec3_distance(place, middle_of(hull)) >
                               vec3_distance(hull->corners[corner], middle_of(hull)))
            hull->corners[corner] = place;
    }
    return true;
}

static const char *mesh_text(hull_t *hull, arena_t *arena) {
    hull->numbers = ARENA_NEW(arena, int, FINEST *FINEST *FINEST);
    for (hull->cells = FINEST; !cluster(hull);)
        hull->cells = hull->cells * 7 / 8;
    const char *corners = "", *faces = "";
    for (int i = 0; i < hull->corner_count; i++)
        corners = arena_format(arena, "%s%s%s", corners, i ? ", " : "",
                               numeral_of_vector(vec3_sub(hull->corners[i], middle_of(hull))).text);
    for (int i = 0; i < hull->face_count; i++)
        faces = arena_format(arena, "%s%s%d, %d, %d", faces, i ? ", " : "", hull->faces[i][0],
                             hull->faces[i][1], hull->faces[i][2]);
    return hull->face_count
               ? arena_format(arena, ", shape: mesh, corners: [%s], faces: [%s]", corners, faces)
               : "";
}

const char *collider_text(const mesh_t *mesh, bulk_shape_t shape, arena_t *arena) {
    hull_t *hull = ARENA_NEW(arena, hull_t, 1);
    vec3_t low = mesh->vertices[0].position, high = low;
    for (int i = 0; i < mesh->vertex_count; i++) {
        low = vec3_min(low, mesh->vertices[i].position);
        high = vec3_max(high, mesh->vertices[i].position);
    }
    hull->mesh = mesh;
    hull->low = low;
    hull->size = vec3_max(vec3_sub(high, low), (vec3_t){THINNEST, THINNEST, THINNEST});
    return arena_format(arena, "{at: %s, size: %s%s}", numeral_of_vector(middle_of(hull)).text,
                        numeral_of_vector(hull->size).text,
                        shape == BULK_MESH ? mesh_text(hull, arena) : "");
}

int collider_sort(const object_t *object, const land_t *land) {
    bool is_prop = object->list == field_named(&land_schema, "props", FIELD_LIST);
    const char *id = element_word(element_get(object->item, "sort"));
    for (int i = 0; is_prop && i < land->plan->sorts.count; i++)
        if (strcmp(land->plan->sorts.items[i].id, id) == 0)
            return i;
    return -1;
}

// The model of the one thing that stands just there, or -1.
static int model_at(const scenery_t *scenery, vec3_t place) {
    int model = -1, count = 0;
    for (int i = 0; i < scenery->instances.count; i++)
        if (vec3_distance(scenery->instances.items[i].pose.position, place) == 0) {
            model = scenery->instances.items[i].model;
            count++;
        }
    return count == 1 ? model : -1;
}

// Only a view knows its own models, so one is found by where it stands. NULL for a grey box, which
// is its bulks already, and for what spins.
static const mesh_t *mesh_of(const land_t *land, const scenery_t *scenery, int number,
                             arena_t *arena) {
    const sort_t *sort = &land->plan->sorts.items[number];
    const rig_t *rig = sort->model.annexes ? import_for_view(&sort->model, arena) : NULL;
    if (rig || sort->grey || sort->spin != 0)
        return rig ? &rig->model.lods[0].mesh : NULL;
    for (const prop_t *prop = land->props.items; prop < land->props.items + land->props.count;
         prop++) {
        int model = prop->sort == number ? model_at(scenery, prop->at) : -1;
        if (model >= 0)
            return &scenery->models.items[model].lods[0].mesh;
    }
    return NULL;
}

// A sort that is lent by another land is changed by one here with its id.
static void write_bulks(document_t *document, const sort_t *sort, const char *fitted,
                        arena_t *arena) {
    const schema_t *sorts = field_named(&land_schema, "sorts", FIELD_LIST)->schema,
                   *bulks = field_named(sorts, "bulks", FIELD_LIST)->schema;
    const char *const *shapes = field_named(bulks, "shape", FIELD_CHOICE)->choices;
    element_t *root = document_root(document),
              *item = element_with_id(element_get(root, "sorts"), sort->id);
    if (!item) {
        item = document_append_lines(document, root, "sorts");
        document_set(document, item, "id", document_quote(sort->id, arena));
    }
    document_set(document, item, "bulks", "[]");
    document_append(document, item, "bulks", fitted);
    for (int i = 0, count = 1; i < sort->bulks.count && count < BULK_LIMIT; i++) {
        const bulk_t *bulk = &sort->bulks.items[i];
        if (!bulk->soft || bulk->shape == BULK_MESH)
            continue;
        document_append(document, item, "bulks",
                        arena_format(arena, "{shape: %s, at: %s, size: %s, pitch: %s, soft: true}",
                                     shapes[bulk->shape], numeral_of_vector(bulk->at).text,
                                     numeral_of_vector(bulk->size).text,
                                     numeral_of(bulk->pitch).text));
        count++;
    }
}

int colliders_fit(workshop_t *workshop, const land_t *land, const scenery_t *scenery,
                  bulk_shape_t shape) {
    arena_t arena = {0};
    bool *met = ARENA_NEW(&arena, bool, land->plan->sorts.count);
    int count = 0;
    for (int i = 0; i < workshop->selection.count; i++) {
        const object_t *object = &workshop->objects.items[workshop->selection.items[i]];
        int sort = collider_sort(object, land);
        if (sort < 0 || met[sort])
            continue;
        met[sort] = true;
        const mesh_t *mesh = mesh_of(land, scenery, sort, &arena);
        if (!mesh || mesh->vertex_count == 0)
            continue;
        write_bulks(workshop->folios[object->folio].document, &land->plan->sorts.items[sort],
                    collider_text(mesh, shape, &arena), &arena);
        count++;
    }
    arena_free(&arena);
    workshop_follow(workshop);
    return count;
}
