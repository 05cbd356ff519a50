#include "scene/import/importer.h"

#include "core/text.h"
#include "scene/bake.h"

#include <stdlib.h>

#define LARGEST 2000.0f // Metres.
#define LEAST_GIRTH 0.25f
#define SQUARENESS 1.2f // A back is seldom round, so what lies on it must be this much wider.

// The most vertices in each LOD, and its reach for each metre of the model's size. One that moves
// is skinned in each frame, and eight with their riders must fit in a draw list.
static const struct {
    int still, moving;
    float reach;
} levels[] = {{60000, 2400, 3}, {6000, 1200, 10}, {600, 300, 120}};

static bool is_finite(const mesh_t *mesh) {
    for (int i = 0; i < mesh->vertex_count; i++)
        if (!isfinite(vec3_length(mesh->vertices[i].position)))
            return false;
    return true;
}

// On the ground, midway between the ends of what is lowest.
static vec3_t middle_of_feet(const mesh_t *mesh, vec3_t low, vec3_t high) {
    vec3_t first = high, last = low;
    for (int i = 0; i < mesh->vertex_count; i++) {
        vec3_t at = mesh->vertices[i].position;
        if (at.y <= lerpf(low.y, high.y, 0.08f)) {
            first = vec3_min(first, at);
            last = vec3_max(last, at);
        }
    }
    return (vec3_t){(first.x + last.x) / 2, low.y, (first.z + last.z) / 2};
}

// Scales the model and stands it on the origin. `turn` is already in the mesh.
static bool stand_up(importer_t *importer, mesh_t *mesh, quat_t turn) {
    const figure_t *figure = importer->figure;
    vec3_t low, high;
    mesh_bounds(mesh, &low, &high);
    float scale = figure->length > 0   ? figure->length / (high.z - low.z)
                  : figure->height > 0 ? figure->height / (high.y - low.y)
                                       : 1;
    importer->size = scale * vec3_distance(low, high);
    if (!is_finite(mesh))
        return importer_fail(importer, _("it has vertices that are out of range"));
    if (!(importer->size > 0.001f && importer->size < LARGEST))
        return importer_fail(importer,
                             _("it would be %g m across; change its 'length' or 'height'"),
                             importer->size);
    vec3_t shift = vec3_scale(middle_of_feet(mesh, low, high), -scale);
    for (int i = 0; i < mesh->vertex_count; i++)
        mesh->vertices[i].position = vec3_along(shift, mesh->vertices[i].position, scale);
    importer_set_frame(importer, (pose_t){shift, turn}, scale);
    for (int i = 0; i < importer->nodes.count; i++) {
        const limb_node_t *node = &importer->nodes.items[i];
        if (node->leads)
            importer->rig->bones[node->bone].at = importer_pose_of(importer, &node->rest).position;
    }
    return true;
}

// The seat is the top of a slice across the body, and moves as the vertex nearest to it does.
static bool add_seat(importer_t *importer, const bound_mesh_t *whole) {
    const mesh_t *mesh = &whole->mesh;
    bone_t seat = {"seat", -1, {0, -INFINITY, importer->figure->seat}};
    float girth = LEAST_GIRTH;
    for (int i = 0; i < mesh->index_count; i++) {
        uint32_t corner = mesh->indices[i], next = mesh->indices[i - i % 3 + (i + 1) % 3];
        vec3_t a = mesh->vertices[corner].position, b = mesh->vertices[next].position;
        if ((a.z < seat.at.z) == (b.z < seat.at.z))
            continue;
        float along = (seat.at.z - a.z) / (b.z - a.z);
        vec3_t cut = vec3_lerp(a, b, along);
        binding_t binding = whole->bindings[along < 0.5f ? corner : next];
        girth = maxf(girth, SQUARENESS * fabsf(cut.x));
        if (cut.y > seat.at.y) {
            seat.at.y = cut.y;
            seat.parent = binding.bones[binding.share > 127];
        }
    }
    if (seat.parent < 0)
        return importer_fail(importer, _("there is nothing to sit on at its 'seat'"));
    rig_t *rig = importer->rig;
    rig->bones[rig->bone_count++] = seat;
    rig->bones[rig->bone_count++] =
        (bone_t){"girth", seat.parent, vec3_add(seat.at, (vec3_t){girth, -girth, 0})};
    return true;
}

static void add_lods(importer_t *importer, bound_mesh_t mesh) {
    rig_t *rig = importer->rig;
    rig->model.lod_count = COUNT_OF(levels);
    for (int i = 0; i < COUNT_OF(levels); i++) {
        mesh = mesh_thin(&mesh, importer->figure->clips.count ? levels[i].moving : levels[i].still,
                         importer->arena);
        if (i == 0 && mesh.mesh.index_count > 0)
            bake_occlusion(&mesh.mesh, 0.25f);
        rig->model.lods[i] = (lod_t){mesh.mesh, levels[i].reach * maxf(importer->size, 2)};
        rig->bindings[i] = mesh.bindings;
    }
}

static bool make_rig(importer_t *importer) {
    quat_t turn = quat_from_angles(maths_wrap(PI + importer->figure->yaw * DEGREE), 0);
    bound_mesh_t whole;
    importer_list_nodes(importer);
    importer_set_frame(importer, (pose_t){.rotation = turn}, 1);
    if (!importer_choose_bones(importer) || !importer_surface(importer, &whole) ||
        !stand_up(importer, &whole.mesh, turn) ||
        (importer->figure->ridden && !add_seat(importer, &whole)))
        return false;
    add_lods(importer, whole);
    return importer_add_clips(importer);
}

const rig_t *import_figure(const figure_t *figure, arena_t *arena, fault_t *fault) {
    importer_t importer = {figure, arena, .fault = fault, .rig = ARENA_NEW(arena, rig_t, 1)};
    bool made = importer_read(&importer) && make_rig(&importer);
    if (importer.scene)
        importer.ai.aiReleaseImport(importer.scene);
    free(importer.nodes.items);
    arena_free(&importer.scratch);
    return made ? importer.rig : NULL;
}

// A recording's annexes open no files, so this adds none to them.
const rig_t *import_for_view(const figure_t *figure, arena_t *arena) {
    return figure->rig || figure->annexes->content ? figure->rig
                                                   : import_figure(figure, arena, &(fault_t){0});
}
