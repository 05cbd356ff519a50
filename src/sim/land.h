// A land is an open-air world from a file of `kind: land`: terrain, roads, fields, and the props
// that stand on it. The terrain is met by asking its height, and the props through collision.
#pragma once
#include "core/content.h"
#include "sim/atmosphere.h"
#include "sim/figure.h"
#include "sim/game.h"
#include "sim/path.h"
#include "sim/solids.h"
#include "sim/terrain.h"

enum { LAND_SOLID = 1 }; // The layer of all its triangles.
enum { LAND_PROP_LIMIT = 200000, BULK_LIMIT = 16, BULK_FACE_LIMIT = 2000 };

// Distances to roads, fields and props are known up to this many metres.
#define LAND_NEAR 10.0f
#define LAND_WADING 0.45f // No water is deeper than this to whoever stands in it.

typedef enum { BULK_BOX, BULK_POST, BULK_CONE, BULK_BALL, BULK_MESH } bulk_shape_t;

// A simple shape that stands for part of a prop.
typedef struct {
    bulk_shape_t shape;
    vec3_t at, size;
    float pitch;
    bool soft;          // It casts a shadow, but stops nothing.
    places_t corners;   // Of a mesh, from its middle.
    LIST_OF(int) faces; // Three corners for each.
} bulk_t;

// A sort of prop. Rules read only its room and its bulks.
typedef struct {
    const char *id, *sound;
    float room;
    LIST_OF(bulk_t) bulks;
    bool lies;
    float variety, spin, halo;
    vec3_t smoke;
    figure_t model;
    bool grey; // It has no model, and is drawn as its bulks.
} sort_t;

typedef struct {
    const char *id;
    int sort;
    vec3_t at;
    float yaw, scale; // Degrees.
    bool aloft, turns;
    follow_t follow;
} prop_t;

typedef struct {
    int sort;
    places_t points;
    float spacing;
} row_t;

typedef struct {
    int sort, count;
    vec3_t at;
    float radius, scale, vary, highest;
    bool litter;
} scatter_t;

typedef struct {
    vec3_t at;
    float width, length, yaw;
    colour_t colour;
    int crop, hedge;
    float spacing;
} plot_t;

typedef struct {
    colour_t grass, meadow, road, sand, rock, snow, shallows, deep;
    float rock_line, snow_line;
    colour_t strata; // With no opacity, rock has none.
    bool crisp;
} land_paint_t;

typedef struct {
    atmosphere_t atmosphere;
    land_paint_t paint;
    terrain_plan_t terrain;
    float bound, ceiling;
    way_plans_t roads;
    LIST_OF(sort_t) sorts;
    LIST_OF(prop_t) props;
    LIST_OF(row_t) rows;
    LIST_OF(plot_t) fields;
    LIST_OF(scatter_t) scatters;
    places_t tour;
    const char *like;
    paths_t paths;
} land_plan_t;

// A solid prop that moves, with its triangles about its own foot.
typedef struct {
    const prop_t *prop;
    const collision_t *collision;
} roamer_t;

typedef struct land {
    const land_plan_t *plan;
    grid_t heights;
    grid_t roads, fields, taken; // The distance to the nearest, at half the terrain's cell.
    // The plan's own first, and then those of its rows, fields and scatters. Heights are the
    // world's.
    LIST_OF(prop_t) props;
    const collision_t *collision; // Of those that stand still.
    const movers_t *movers;
    LIST_OF(roamer_t) roamers;
    double seconds; // Negative, so that no roamer is met, until land_at gives it a time.
} land_t;

struct space;

extern const schema_t land_schema;

// Finds the faults that the schema cannot, in content that was loaded by it.
bool land_check(const content_t *content, fault_t *fault);
// Fetches its sorts' model files.
bool land_fetch(const content_t *content, annexes_t *annexes, arena_t *arena, fault_t *fault);
// From content that has passed that check.
const land_t *land_build(const land_plan_t *plan, arena_t *arena);
// Reads the one that a level has first in its `use`. NULL on a fault.
land_plan_t *land_read(const content_t *level, annexes_t *annexes, arena_t *arena, fault_t *fault);
// Reads and builds it.
const land_t *land_load(const content_t *level, annexes_t *annexes, arena_t *arena, fault_t *fault);
// Adds the triangles of one bulk, which is convex unless it is a mesh.
void bulk_solids(const bulk_t *bulk, const prop_t *prop, solids_t *solids);
// Adds the bulks of the props that stand still, with or without the soft ones.
void land_solids(const land_t *land, bool soft, solids_t *solids);
// The height at which feet rest on the terrain, which is below 0 in water.
float land_floor(const land_t *land, vec3_t place);
// How far a ray goes before it meets the terrain or a prop, up to `reach`.
float land_ray(const land_t *land, vec3_t origin, vec3_t direction, float reach);
// The land as it is at that time of a play, for land_ray and the next four.
static inline land_t land_at(const land_t *land, double seconds) {
    land_t now = *land;
    now.seconds = seconds;
    return now;
}
// Begins a space (sim/space.h) with its props.
void land_space(const land_t *land, struct space *out);
// As collision_ray and collision_sweep, against its props.
bool land_cast(const land_t *land, vec3_t origin, vec3_t direction, float reach, hit_t *hit);
bool land_sweep(const land_t *land, capsule_t capsule, vec3_t motion, hit_t *hit);
// Where the last tick's moves of its props leave feet that they carry, or whose body they push.
vec3_t land_jostle(const land_t *land, vec3_t feet, capsule_t body);
// For land_build: sets its settled props on their paths.
void land_add_movers(land_t *land, arena_t *arena);
// A prop where it then is.
prop_t prop_at(const prop_t *prop, double seconds);
// The prop with that id, or NULL.
const prop_t *land_find(const land_t *land, const char *id);
pose_t prop_pose(const prop_t *prop);
// How far a place is outside a field. It is negative within.
float plot_distance(const plot_t *plot, vec3_t place);
