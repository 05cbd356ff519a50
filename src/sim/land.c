#include "sim/land.h"

#include "core/random.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

enum { FACE_LIMIT = 5000000 };

#define HEDGE_SPACING 5.0f
#define DRY 0.7f // Nothing is strewn lower.

typedef struct {
    land_t *land;
    ARRAY_OF(prop_t) props;
} settler_t;

static double row_bound(const row_t *row) {
    double count = 0;
    for (int i = 1; i < row->points.count; i++)
        count += 1 + vec3_distance(row->points.items[i - 1], row->points.items[i]) / row->spacing;
    return count;
}

// The most props that it could have, each counted as `weigh` says of its sort, which may be -1.
static double prop_bound(const land_plan_t *plan, int (*weigh)(const land_plan_t *, int)) {
    double count = 0;
    for (int i = 0; i < plan->props.count; i++)
        count += weigh(plan, plan->props.items[i].sort);
    for (int i = 0; i < plan->rows.count; i++)
        count += row_bound(&plan->rows.items[i]) * weigh(plan, plan->rows.items[i].sort);
    for (int i = 0; i < plan->fields.count; i++) {
        const plot_t *plot = &plan->fields.items[i];
        double crops = plot->width * plot->length / (plot->spacing * plot->spacing),
               hedges = 2 * (plot->width + plot->length) / HEDGE_SPACING;
        count += crops * weigh(plan, plot->crop) + hedges * weigh(plan, plot->hedge);
    }
    for (int i = 0; i < plan->scatters.count; i++)
        count += (double)plan->scatters.items[i].count * weigh(plan, plan->scatters.items[i].sort);
    return count;
}

static int as_one(const land_plan_t *plan, int sort) {
    (void)plan, (void)sort;
    return 1;
}

static int as_faces(const land_plan_t *plan, int sort) {
    int count = 0;
    for (int i = 0; sort >= 0 && i < plan->sorts.items[sort].bulks.count; i++)
        count += plan->sorts.items[sort].bulks.items[i].faces.count / 3;
    return count;
}

static bool check_faces(const content_t *content, const bulk_t *bulk, fault_t *fault) {
    if (bulk->faces.count % 3 != 0 || (bulk->shape == BULK_MESH) != (bulk->faces.count > 0))
        return content_fault(content, &bulk->faces, fault,
                             _("a mesh, and no other shape, has \"faces\" of three corners each"));
    for (int i = 0; i < bulk->faces.count; i++)
        if (bulk->faces.items[i] >= bulk->corners.count)
            return content_fault(content, &bulk->faces.items[i], fault,
                                 _("this mesh has %d corners, which count from 0"),
                                 bulk->corners.count);
    return true;
}

static bool check_movers(const content_t *content, fault_t *fault) {
    const land_plan_t *plan = content->root;
    int count = 0;
    for (int i = 0; i < plan->props.count; i++)
        if (!follow_check(&plan->props.items[i].follow, &plan->paths, false, &count, content,
                          fault))
            return false;
    return paths_check(&plan->paths, content, fault);
}

bool land_check(const content_t *content, fault_t *fault) {
    const land_plan_t *plan = content->root;
    for (int i = 0; i < plan->sorts.count; i++)
        for (int j = 0; j < plan->sorts.items[i].bulks.count; j++)
            if (!check_faces(content, &plan->sorts.items[i].bulks.items[j], fault))
                return false;
    if (!check_movers(content, fault))
        return false;
    if (prop_bound(plan, as_faces) > FACE_LIMIT)
        return content_fault(content, &plan->sorts, fault,
                             _("its props' meshes have more than the limit of %d triangles"),
                             FACE_LIMIT);
    return prop_bound(plan, as_one) <= LAND_PROP_LIMIT ||
           content_fault(content, &plan->scatters, fault,
                         _("this land asks for more than the limit of %d props"), LAND_PROP_LIMIT);
}

pose_t prop_pose(const prop_t *prop) {
    return (pose_t){prop->at, quat_from_axis(VEC3_UP, prop->yaw * DEGREE)};
}

static pose_t plot_pose(const plot_t *plot) {
    return (pose_t){vec3_flat(plot->at), quat_from_axis(VEC3_UP, plot->yaw * DEGREE)};
}

float plot_distance(const plot_t *plot, vec3_t place) {
    vec3_t own = quat_rotate(quat_inverse(plot_pose(plot).rotation), vec3_sub(place, plot->at));
    return maxf(fabsf(own.x) - plot->width / 2, fabsf(own.z) - plot->length / 2);
}

static void settle(settler_t *settler, prop_t prop) {
    land_t *land = settler->land;
    float room = land->plan->sorts.items[prop.sort].room * prop.scale;
    if (!prop.aloft)
        prop.at.y += maxf(grid_at(&land->heights, prop.at), 0);
    if (room > 0)
        grid_stamp(&land->taken, prop.at, prop.at, room, LAND_NEAR / 2);
    ARRAY_PUSH(&settler->props, prop);
}

static void settle_line(settler_t *settler, int sort, vec3_t from, vec3_t to, float spacing) {
    int count = maths_round(vec3_distance(from, to) / spacing);
    float yaw = vec3_yaw(vec3_sub(to, from)) / DEGREE;
    for (int i = 0; i < count && sort >= 0; i++) {
        vec3_t at = vec3_lerp(from, to, (i + 0.5f) / count);
        if (grid_at(&settler->land->roads, at) > 1 && grid_at(&settler->land->heights, at) > DRY)
            settle(settler, (prop_t){"", sort, at, yaw, 1});
    }
}

static void settle_row(settler_t *settler, const row_t *row) {
    for (int i = 1; i < row->points.count; i++)
        settle_line(settler, row->sort, row->points.items[i - 1], row->points.items[i],
                    row->spacing);
}

static void stamp_plot(grid_t *grid, const plot_t *plot) {
    grid_area_t area =
        grid_area(grid, plot->at, plot->at, 0.75f * maxf(plot->width, plot->length) + LAND_NEAR);
    for (int row = area.row; row <= area.last_row; row++)
        for (int column = area.column; column <= area.last_column; column++) {
            float *value = grid_corner(grid, column, row);
            *value = minf(*value, plot_distance(plot, grid_place(grid, column, row)));
        }
}

static void settle_plot(settler_t *settler, const plot_t *plot) {
    static const float signs[] = {-1, -1, 1, 1, -1, -1};
    pose_t pose = plot_pose(plot);
    float x = plot->width / 2, z = plot->length / 2;
    stamp_plot(&settler->land->fields, plot);
    for (int i = 0; i < 4; i++)
        settle_line(
            settler, plot->hedge, pose_apply(pose, (vec3_t){x * signs[i], 0, z * signs[i + 1]}),
            pose_apply(pose, (vec3_t){x * signs[i + 1], 0, z * signs[i + 2]}), HEDGE_SPACING);
    int drills = (int)((plot->width - 2) / plot->spacing);
    for (int i = 0; i < drills; i++) {
        float across = (i - (drills - 1) / 2.0f) * plot->spacing;
        settle_line(settler, plot->crop, pose_apply(pose, (vec3_t){across, 0, z - 1.5f}),
                    pose_apply(pose, (vec3_t){across, 0, 1.5f - z}), plot->spacing);
    }
}

static bool has_room(const land_t *land, const scatter_t *scatter, const prop_t *prop) {
    float height = grid_at(&land->heights, prop->at);
    float room = minf(land->plan->sorts.items[prop->sort].room * prop->scale, LAND_NEAR / 2);
    float bare = minf(grid_at(&land->roads, prop->at), grid_at(&land->fields, prop->at));
    return height > DRY && height < scatter->highest &&
           (scatter->litter ? bare < -0.5f : bare > room + 0.8f) &&
           grid_at(&land->taken, prop->at) > room / 2;
}

static void settle_scatter(settler_t *settler, const scatter_t *scatter, random_t random) {
    for (int i = 0; i < scatter->count; i++) {
        float bearing = random_between(&random, -PI, PI);
        float out = scatter->radius * sqrtf(random_between(&random, 0, 1));
        prop_t prop = {"", scatter->sort,
                       vec3_along(vec3_flat(scatter->at), vec3_from_angles(bearing, 0), out)};
        prop.yaw = random_between(&random, -180, 180);
        prop.scale = scatter->scale * (1 + random_between(&random, -scatter->vary, scatter->vary));
        if (has_room(settler->land, scatter, &prop))
            settle(settler, prop);
    }
}

static void settle_all(land_t *land, arena_t *arena) {
    const land_plan_t *plan = land->plan;
    settler_t settler = {land};
    random_t seeds = {(uint64_t)plan->terrain.seed};
    for (int i = 0; i < plan->props.count; i++)
        settle(&settler, plan->props.items[i]);
    for (int i = 0; i < plan->rows.count; i++)
        settle_row(&settler, &plan->rows.items[i]);
    for (int i = 0; i < plan->fields.count; i++)
        settle_plot(&settler, &plan->fields.items[i]);
    for (int i = 0; i < plan->scatters.count; i++)
        settle_scatter(&settler, &plan->scatters.items[i], (random_t){random_next(&seeds)});
    land->props.count = settler.props.count;
    if (settler.props.count > 0)
        land->props.items =
            arena_copy(arena, settler.props.items, sizeof(prop_t) * settler.props.count);
    free(settler.props.items);
}

static void mesh_solids(const bulk_t *bulk, pose_t middle, float scale, surface_t surface,
                        solids_t *solids) {
    for (const int *face = bulk->faces.items; face < bulk->faces.items + bulk->faces.count;
         face += 3) {
        triangle_t triangle = {.surface = surface};
        for (int i = 0; i < 3; i++)
            triangle.corners[i] =
                pose_apply(middle, vec3_scale(bulk->corners.items[face[i]], scale));
        ARRAY_PUSH(solids, triangle);
    }
}

void bulk_solids(const bulk_t *bulk, const prop_t *prop, solids_t *solids) {
    surface_t surface = {LAND_SOLID, prop->sort};
    vec3_t size = vec3_scale(bulk->size, prop->scale);
    pose_t middle = pose_mul(prop_pose(prop), (pose_t){vec3_scale(bulk->at, prop->scale),
                                                       quat_from_angles(0, bulk->pitch * DEGREE)});
    if (bulk->shape == BULK_BOX)
        solids_box(solids, middle, size, surface);
    else if (bulk->shape == BULK_MESH)
        mesh_solids(bulk, middle, prop->scale, surface, solids);
    else if (bulk->shape == BULK_BALL)
        solids_ball(solids, middle.position, size.x / 2, surface);
    else
        solids_tube(solids, vec3_along(middle.position, VEC3_UP, -size.y / 2),
                    vec3_along(middle.position, VEC3_UP, size.y / 2), size.x / 2,
                    bulk->shape == BULK_CONE ? 0 : size.x / 2, surface);
}

void land_solids(const land_t *land, bool soft, solids_t *solids) {
    for (int i = 0; i < land->props.count; i++) {
        const prop_t *prop = &land->props.items[i];
        const sort_t *sort = &land->plan->sorts.items[prop->sort];
        for (int j = 0; j < sort->bulks.count && !prop->follow.mover; j++)
            if (soft || !sort->bulks.items[j].soft)
                bulk_solids(&sort->bulks.items[j], prop, solids);
    }
}

const land_t *land_build(const land_plan_t *plan, arena_t *arena) {
    land_t *land = ARENA_NEW(arena, land_t, 1);
    *land = (land_t){plan, terrain_build(&plan->terrain, arena)};
    grid_t *distances[] = {&land->roads, &land->fields, &land->taken};
    for (int i = 0; i < COUNT_OF(distances); i++)
        *distances[i] =
            grid_make(2 * land->heights.cells, land->heights.cell / 2, LAND_NEAR, arena);
    ways_stamp(&plan->roads, &land->roads, LAND_NEAR);
    settle_all(land, arena);
    land_add_movers(land, arena);
    solids_t solids = {0};
    land_solids(land, false, &solids);
    land->collision = collision_build(solids.items, solids.count, arena);
    free(solids.items);
    return land;
}

bool land_fetch(const content_t *content, annexes_t *annexes, arena_t *arena, fault_t *fault) {
    const land_plan_t *plan = content->root;
    for (int i = 0; i < plan->sorts.count; i++)
        if (!figure_fetch(&plan->sorts.items[i].model, content, annexes, arena, fault))
            return false;
    return true;
}

land_plan_t *land_read(const content_t *level, annexes_t *annexes, arena_t *arena, fault_t *fault) {
    const level_info_t *info = level->root;
    content_t land = {0};
    bool loaded = annexes_load(annexes, ANNEX_TEXT, level, info->use.items, &land_schema, arena,
                               &land, fault) &&
                  land_check(&land, fault) && land_fetch(&land, annexes, arena, fault);
    return loaded ? land.root : NULL;
}

const land_t *land_load(const content_t *level, annexes_t *annexes, arena_t *arena,
                        fault_t *fault) {
    const land_plan_t *plan = land_read(level, annexes, arena, fault);
    return plan ? land_build(plan, arena) : NULL;
}

float land_floor(const land_t *land, vec3_t place) {
    return maxf(grid_at(&land->heights, place), -LAND_WADING);
}

const prop_t *land_find(const land_t *land, const char *id) {
    for (int i = 0; i < land->plan->props.count; i++)
        if (strcmp(land->props.items[i].id, id) == 0)
            return &land->props.items[i];
    return NULL;
}
