#include "editor/handles.h"

#include "editor/form.h"
#include "editor/values.h"

#include <stdlib.h>

// In the picture's units.
enum { ARROW_FROM = 12, ARROW_TO = 80, RING = 52, KNOB = 72, GRIP = 8 };

#define GRAZING 0.08f // The sine of the least angle at which a plane or a line can be worked.
#define SIGHT 5000.0f

static const vec3_t axes[] = {
    [HANDLE_X] = {1, 0, 0}, [HANDLE_Y] = {0, 1, 0}, [HANDLE_Z] = {0, 0, 1}};

handles_t handles_of(const workshop_t *workshop) {
    if (workshop->selection.count == 0)
        return (handles_t){0};
    const object_t *first = &workshop->objects.items[workshop->selection.items[0]];
    bool several = workshop->selection.count > 1;
    bool turns = several || field_named(first->schema, "yaw", FIELD_FLOAT);
    bool scales = several || object_form(first).kind != FORM_MARKER ||
                  field_named(first->schema, "scale", FIELD_FLOAT);
    bool rises = several || object_altitude(first) != ALTITUDE_GROUND;
    return (handles_t){arrange_pivot(workshop), 1U << HANDLE_X | 1U << HANDLE_Z |
                                                    rises << HANDLE_Y | turns << HANDLE_TURN |
                                                    scales << HANDLE_SCALE};
}

static void draw_handle(vec3_t pivot, handle_t handle, bool lit, wires_t *wires) {
    static const colour_t colours[] = {[HANDLE_X] = {RGB(0xff5a5a), 1},
                                       [HANDLE_Y] = {RGB(0x6ee05a), 1},
                                       [HANDLE_Z] = {RGB(0x5a9cff), 1},
                                       [HANDLE_TURN] = {RGB(0xe6a0ff), 1},
                                       [HANDLE_SCALE] = {RGB(0xffffff), 1}};
    pose_t eye = wires->projector.pose;
    float unit = projector_unit(&wires->projector, pivot);
    vec3_t sight = vec3_unit(vec3_sub(pivot, eye.position));
    vec3_t ahead = quat_rotate(eye.rotation, VEC3_AHEAD);
    // A view from the top or the side keeps to its own plane.
    if (fabsf(ahead.y) < 1e-3f || fabsf(ahead.y) > 1 - 1e-4f)
        sight = ahead;
    colour_t colour = lit ? COLOUR(0xffee40, 1) : colours[handle];
    if (handle == HANDLE_SCALE)
        wire_dot(
            wires,
            vec3_along(pivot, quat_rotate(eye.rotation, (vec3_t){-0.7f, 0.7f, 0}), KNOB * unit), 12,
            colour);
    else if (handle == HANDLE_TURN && fabsf(sight.y) > 2 * GRAZING)
        wire_circle(wires, pivot, VEC3_UP, RING * unit, colour);
    else if (handle != HANDLE_TURN && vec3_length(vec3_cross(sight, axes[handle])) > 4 * GRAZING)
        wire_arrow(wires, vec3_along(pivot, axes[handle], ARROW_FROM * unit),
                   vec3_along(pivot, axes[handle], ARROW_TO * unit), colour);
}

void handles_draw(handles_t handles, handle_t lit, wires_t *wires) {
    float thickness = wires->thickness;
    wires->thickness = 3;
    for (handle_t handle = HANDLE_SCALE; handle > HANDLE_NONE; handle--)
        if (handles.offered >> handle & 1)
            draw_handle(handles.pivot, handle, handle == lit, wires);
    wires->thickness = thickness;
}

static vec3_t lifted(overlay_point_t point) {
    return (vec3_t){point.x, point.y, 0};
}

// Each is gripped where it is drawn.
handle_t handles_under(handles_t handles, projector_t projector, overlay_point_t point) {
    wires_t wires = {projector};
    handle_t nearest = HANDLE_NONE;
    float least = GRIP;
    for (handle_t handle = HANDLE_X; handle <= HANDLE_SCALE; handle++) {
        wires.lines.count = 0;
        if (handles.offered >> handle & 1)
            draw_handle(handles.pivot, handle, false, &wires);
        for (int i = 0; i < wires.lines.count; i++) {
            const overlay_point_t *ends = wires.lines.items[i].ends;
            vec3_t on = vec3_nearest_on_segment(lifted(point), lifted(ends[0]), lifted(ends[1]));
            float away = vec3_distance(on, lifted(point)) + (handle == HANDLE_TURN ? 3 : 0);
            nearest = away < least ? handle : nearest;
            least = minf(away, least);
        }
    }
    free(wires.lines.items);
    return nearest;
}

float snap_to(float value, float step) {
    step = step > 0 ? step : 0.01f;
    return roundf(value / step) * step;
}

static float clearance(ray_t ray, float along, const grid_t *ground, float height) {
    vec3_t at = vec3_along(ray.origin, ray.direction, along);
    return at.y - height - maxf(grid_at(ground, at), 0);
}

float ray_to_ground(ray_t ray, const grid_t *ground, float height) {
    if (!ground)
        return ray_to_plane(ray, (vec3_t){0, height, 0}, VEC3_UP);
    float near = 0, far = 0, side = clearance(ray, 0, ground, height);
    while (far < SIGHT && clearance(ray, far, ground, height) * side > 0) {
        near = far;
        far += 1 + far / 200;
    }
    for (int i = 0; i < 14; i++) {
        float middle = (near + far) / 2;
        *(clearance(ray, middle, ground, height) * side > 0 ? &near : &far) = middle;
    }
    return far < SIGHT ? far : INFINITY;
}

// Where on a line through the pivot a ray passes nearest.
static float along_axis(ray_t ray, vec3_t pivot, vec3_t axis) {
    vec3_t normal = vec3_reject(ray.direction, axis);
    return vec3_dot(
        vec3_sub(vec3_along(ray.origin, ray.direction, ray_to_plane(ray, pivot, normal)), pivot),
        axis);
}

static vec3_t on_plane(ray_t ray, vec3_t through, vec3_t normal) {
    return vec3_along(ray.origin, ray.direction, ray_to_plane(ray, through, normal));
}

static vec3_t slide_body(const grasp_t *grasp, projector_t projector, ray_t ray) {
    vec3_t ahead = quat_rotate(projector.pose.rotation, VEC3_AHEAD), held = grasp->held;
    if (fabsf(ahead.y) < GRAZING)
        return vec3_sub(on_plane(ray, held, vec3_flat(ahead)),
                        on_plane(grasp->ray, held, vec3_flat(ahead)));
    if (!grasp->ground)
        return vec3_flat(
            vec3_sub(on_plane(ray, held, VEC3_UP), on_plane(grasp->ray, held, VEC3_UP)));
    float height = held.y - maxf(grid_at(grasp->ground, held), 0);
    vec3_t from = vec3_along(grasp->ray.origin, grasp->ray.direction,
                             ray_to_ground(grasp->ray, grasp->ground, height));
    return vec3_flat(vec3_sub(
        vec3_along(ray.origin, ray.direction, ray_to_ground(ray, grasp->ground, height)), from));
}

// What is not being moved stays off the steps.
static float snap_shift(float from, float shift, float step) {
    return fabsf(shift) < 0.005f ? 0 : snap_to(from + shift, step) - from;
}

static float spread_of(const grasp_t *grasp, ray_t ray, projector_t projector) {
    vec3_t ahead = quat_rotate(projector.pose.rotation, VEC3_AHEAD);
    return vec3_distance(on_plane(ray, grasp->pivot, ahead), grasp->pivot);
}

static float bearing_of(const grasp_t *grasp, ray_t ray) {
    vec3_t out = vec3_sub(on_plane(ray, grasp->pivot, VEC3_UP), grasp->pivot);
    return atan2f(-out.x, -out.z) / DEGREE;
}

transform_t grasp_pull(const grasp_t *grasp, projector_t projector, overlay_point_t point,
                       float step) {
    ray_t ray = projector_ray(&projector, point);
    transform_t pull = {grasp->pivot, .scale = 1};
    vec3_t shift = {0}, pivot = grasp->pivot;
    if (grasp->handle == HANDLE_TURN)
        pull.degrees =
            snap_to(remainderf(bearing_of(grasp, ray) - bearing_of(grasp, grasp->ray), 360),
                    step > 0 ? 15 : 1);
    else if (grasp->handle == HANDLE_SCALE)
        pull.scale = fmaxf(
            snap_to(spread_of(grasp, ray, projector) / spread_of(grasp, grasp->ray, projector),
                    step > 0 ? 0.1f : 0),
            0.1f);
    else if (grasp->handle == HANDLE_BODY)
        shift = slide_body(grasp, projector, ray);
    else
        shift =
            vec3_scale(axes[grasp->handle], along_axis(ray, pivot, axes[grasp->handle]) -
                                                along_axis(grasp->ray, pivot, axes[grasp->handle]));
    pull.shift = (vec3_t){snap_shift(pivot.x, shift.x, step), snap_to(shift.y, step),
                          snap_shift(pivot.z, shift.z, step)};
    // Past the horizon, all goes back to where it was.
    return vec3_length(pull.shift) + fabsf(pull.degrees) + pull.scale < SIGHT
               ? pull
               : (transform_t){pivot, .scale = 1};
}
