#include "sim/sketch.h"

enum { ROAD_STEPS = 8 }; // Between two of its points.

void sketch_line(sketch_t *sketch, sketch_kind_t kind, vec3_t from, vec3_t to, float width) {
    ARRAY_PUSH(&sketch->shapes, (sketch_shape_t){kind, from, to, width});
}

void sketch_disc(sketch_t *sketch, sketch_kind_t kind, vec3_t at, float radius) {
    sketch_line(sketch, kind, at, at, 2 * radius);
}

void sketch_box(sketch_t *sketch, sketch_kind_t kind, vec3_t at, float width, float length,
                float yaw) {
    vec3_t half = vec3_scale(vec3_from_angles(yaw * DEGREE, 0), length / 2);
    ARRAY_PUSH(&sketch->shapes,
               (sketch_shape_t){kind, vec3_sub(at, half), vec3_add(at, half), width, true});
}

void sketch_course(sketch_t *sketch, const course_t *course) {
    for (int i = 0; i < course->count; i++)
        sketch_disc(sketch, SKETCH_COURSE, course->items[i].at, course->items[i].radius);
}

static void sketch_road(sketch_t *sketch, const way_plan_t *road) {
    for (int i = 0; i < (road->points.count - 1) * ROAD_STEPS; i++)
        sketch_line(sketch, SKETCH_WAY, places_curve(&road->points, (float)i / ROAD_STEPS),
                    places_curve(&road->points, (float)(i + 1) / ROAD_STEPS), road->width);
}

static void sketch_prop(sketch_t *sketch, const prop_t *prop, const sort_t *sort) {
    for (int i = 0; i < sort->bulks.count; i++) {
        const bulk_t *bulk = &sort->bulks.items[i];
        vec3_t size = vec3_scale(bulk->size, prop->scale);
        vec3_t at = pose_apply(prop_pose(prop), vec3_scale(bulk->at, prop->scale));
        if (bulk->shape == BULK_BOX || bulk->shape == BULK_MESH)
            sketch_box(sketch, SKETCH_BUILT, at, size.x, size.z, prop->yaw);
        else
            sketch_disc(sketch, SKETCH_ROUND, at, size.x / 2);
    }
}

void sketch_land(sketch_t *sketch, const land_t *land) {
    const land_plan_t *plan = land->plan;
    sketch->heights = &land->heights;
    for (int i = 0; i < plan->fields.count; i++) {
        const plot_t *plot = &plan->fields.items[i];
        sketch_box(sketch, SKETCH_FIELD, plot->at, plot->width, plot->length, plot->yaw);
    }
    for (int i = 0; i < plan->roads.count; i++)
        sketch_road(sketch, &plan->roads.items[i]);
    for (int i = 0; i < land->props.count; i++)
        sketch_prop(sketch, &land->props.items[i], &plan->sorts.items[land->props.items[i].sort]);
}
