// Wires are lines and labels that are given in the world and drawn over it, at one thickness
// however far away they are. Nothing hides them, and there may be any number.
#pragma once
#include "core/memory.h"
#include "scene/colour.h"
#include "scene/draw.h"

#define WIRE_CHOSEN COLOUR(0xffa630, 1)
#define WIRE_LINK COLOUR(0x8cf0a0, 1)
#define WIRE_BROKEN COLOUR(0xff3838, 1)

// The unit vector leads from the origin.
typedef struct {
    vec3_t origin, direction;
} ray_t;

// A camera and its picture, in an overlay's units.
typedef struct {
    pose_t pose;
    float width, height;
    float focus; // How many units a metre fills, a metre away.
} projector_t;

projector_t projector_make(pose_t pose, float fov, float width, float height);
// False for a place that is behind it.
bool projector_show(const projector_t *projector, vec3_t place, overlay_point_t *out);
ray_t projector_ray(const projector_t *projector, overlay_point_t point);
// How many metres a unit covers at a place.
float projector_unit(const projector_t *projector, vec3_t place);
// Whether any of a ball may be in the picture.
bool projector_sees(const projector_t *projector, vec3_t middle, float radius);

// A zeroed one is empty. Release it with free(wires.lines.items).
typedef struct {
    projector_t projector;
    float thickness; // Of those that are added next, in units. Whoever changes it puts it back.
    ARRAY_OF(wire_t) lines;
    overlay_t labels;
} wires_t;

void wires_begin(wires_t *wires, projector_t projector);
void wire_line(wires_t *wires, vec3_t from, vec3_t to, colour_t colour);
void wire_path(wires_t *wires, const vec3_t *places, int count, colour_t colour);
void wire_arrow(wires_t *wires, vec3_t from, vec3_t to, colour_t colour);
// `normal` is a unit vector.
void wire_circle(wires_t *wires, vec3_t middle, vec3_t normal, float radius, colour_t colour);
// Its outline, and fainter hoops that show its depth.
void wire_sphere(wires_t *wires, vec3_t middle, float radius, colour_t colour);
// Upright, about its middle.
void wire_post(wires_t *wires, vec3_t middle, float radius, float half_height, colour_t colour);
void wire_box(wires_t *wires, pose_t middle, vec3_t half, colour_t colour);
// A square that is `size` units across.
void wire_dot(wires_t *wires, vec3_t place, float size, colour_t colour);
// Just above the place. Only the first hundred in view are shown.
void wire_label(wires_t *wires, vec3_t place, colour_t colour, const char *text);
