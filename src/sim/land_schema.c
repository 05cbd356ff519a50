#include "sim/land.h"

#define SORT_FIELD(owner, member) FIELD(owner, member, REF), .target = "sorts"
#define SCALE_FIELD(owner) FIELD(owner, scale, FLOAT), .fallback = "1", .min = 0.05, .max = 50
#define PAINT_FIELD(member, hex) FIELD(land_paint_t, member, COLOUR), .fallback = "'" hex "'"

static const field_t corner_fields[] = {{.type = FIELD_VEC3, .min = -500, .max = 500, .unit = "m"}};
static const schema_t corner_schema = {SCHEMA("corner", vec3_t, corner_fields),
                                       .help = "A corner."};

static const field_t face_fields[] = {{.type = FIELD_INT, .max = 3 * BULK_FACE_LIMIT}};
static const schema_t face_schema = {SCHEMA("face", int, face_fields), .help = "Which corner."};

static const field_t bulk_fields[] = {
    {FIELD(bulk_t, shape, CHOICE),
     .choices = (const char *const[]){"box", "post", "cone", "ball", "mesh", NULL},
     .help = "Its form."},
    {OFFSET_FIELD(bulk_t, at), .help = "Its middle, within the prop."},
    {FIELD(bulk_t, size, VEC3), .required = true, .min = 0.05, .max = 500, .unit = "m",
     .help = "Its whole extent. What is round is as wide every way as along x."},
    {FIELD(bulk_t, pitch, FLOAT), .min = -90, .max = 90, .unit = "°",
     .help = "Lifts the front of a box."},
    {FIELD(bulk_t, soft, BOOL), .help = "It casts a shadow, but stops nothing."},
    {FIELD(bulk_t, corners, LIST), .schema = &corner_schema, .max = 3 * BULK_FACE_LIMIT,
     .help = "Of a mesh, from its middle."},
    {FIELD(bulk_t, faces, LIST), .schema = &face_schema, .max = 3 * BULK_FACE_LIMIT,
     .help = "Three of those corners, counted from 0, for each of its triangles."},
};
static const schema_t bulk_schema = {SCHEMA("bulk", bulk_t, bulk_fields),
                                     .help = "A simple shape that stands for part of a prop."};

static const field_t sort_fields[] = {
    {FIELD(sort_t, id, ID), .required = true, .help = "Also the id of its model."},
    {SIZE_FIELD(sort_t, room, 0, 100), .help = "The radius that scattered things keep out of."},
    {FIELD(sort_t, bulks, LIST), .schema = &bulk_schema, .max = BULK_LIMIT,
     .help = "What of it is solid, and casts shadows."},
    {FIELD(sort_t, lies, BOOL), .help = "It is drawn leaning with the slope."},
    {FIELD(sort_t, variety, FLOAT), .fallback = "0.06", .max = 0.5,
     .help = "How far its colour varies."},
    {FIELD(sort_t, spin, FLOAT), .min = -360, .max = 360, .unit = "°/s",
     .help = "How fast one among `props` turns about its own z."},
    {SIZE_FIELD(sort_t, halo, 0, 100), .help = "The radius of sparks around one among `props`."},
    {OFFSET_FIELD(sort_t, smoke), .help = "Where one among `props` smokes from, if anywhere."},
    {FIELD(sort_t, sound, TEXT), .help = "The id of a loop that one among `props` is heard by."},
    {FIELD(sort_t, model, GROUP), .schema = &figure_schema,
     .help = "A model file, in place of the game's model."},
    {FIELD(sort_t, grey, BOOL), .help = "It has no model yet, and is drawn as its bulks."},
};
static const schema_t sort_schema = {SCHEMA("sort", sort_t, sort_fields),
                                     .help = "A sort of prop."};

static const field_t prop_fields[] = {
    {FIELD(prop_t, id, ID), .help = "For a game to find it by."},
    {SORT_FIELD(prop_t, sort), .required = true, .help = "What it is."},
    {PLACE_FIELD(prop_t, at), .required = true, .help = "Its height is above the ground."},
    {YAW_FIELD(prop_t), .help = "Turns it to the left."},
    {SCALE_FIELD(prop_t), .help = "Multiplies its size."},
    {FIELD(prop_t, aloft, BOOL), .help = "Its height is above the water instead."},
    FOLLOW_FIELDS(prop_t),
    {FIELD(prop_t, turns, BOOL), .fallback = "true", .help = "It turns as its path does."},
};
static const schema_t prop_schema = {SCHEMA("prop", prop_t, prop_fields),
                                     .help = "A thing that stands in a land."};

static const field_t row_fields[] = {
    {SORT_FIELD(row_t, sort), .required = true, .help = "What is repeated, facing along the row."},
    {FIELD(row_t, points, LIST), .schema = &places_schema, .required = true, .min = 2, .max = 200,
     .help = "It runs straight between these, with gaps for roads."},
    {SIZE_FIELD(row_t, spacing, 1, 100), .fallback = "4", .help = "From each to the next."},
};
static const schema_t row_schema = {SCHEMA("row", row_t, row_fields),
                                    .help = "A fence, a hedge or an avenue."};

static const field_t plot_fields[] = {
    {GROUND_FIELD(plot_t, at), .required = true, .help = "Its middle."},
    {SIZE_FIELD(plot_t, width, 4, 300), .required = true, .help = "Along x, before its yaw."},
    {SIZE_FIELD(plot_t, length, 4, 300), .required = true, .help = "Along z, before its yaw."},
    {YAW_FIELD(plot_t), .help = "Turns it to the left."},
    {FIELD(plot_t, colour, COLOUR), .required = true, .help = "Of its ground."},
    {SORT_FIELD(plot_t, crop), .help = "What grows in it."},
    {SORT_FIELD(plot_t, hedge), .help = "What stands around it."},
    {SIZE_FIELD(plot_t, spacing, 1, 100), .fallback = "4", .help = "Of its crop."},
};
static const schema_t plot_schema = {SCHEMA("field", plot_t, plot_fields),
                                     .help = "A field or a yard."};

static const field_t scatter_fields[] = {
    {SORT_FIELD(scatter_t, sort), .required = true, .help = "What is scattered."},
    {FIELD(scatter_t, count, INT), .required = true, .max = 50000,
     .help = "How many are tried. None lands on water, a road, a field or another's room."},
    {GROUND_FIELD(scatter_t, at), .help = "The middle."},
    {SIZE_FIELD(scatter_t, radius, 1, WORLD_REACH), .required = true, .help = "How far they go."},
    {SCALE_FIELD(scatter_t), .help = "Multiplies their size."},
    {FIELD(scatter_t, vary, FLOAT), .fallback = "0.25", .max = 0.9,
     .help = "The share by which their sizes differ."},
    {SIZE_FIELD(scatter_t, highest, 0, 1000), .fallback = "34", .help = "None stands above this."},
    {FIELD(scatter_t, litter, BOOL), .help = "They land only on roads and fields instead."},
};
static const schema_t scatter_schema = {SCHEMA("scatter", scatter_t, scatter_fields),
                                        .help = "A wood, or anything else that is strewn."};

static const field_t paint_fields[] = {
    {PAINT_FIELD(grass, "#5fa83e"), .help = "Most of the ground."},
    {PAINT_FIELD(meadow, "#a6c84a"), .help = "Patches in the grass."},
    {PAINT_FIELD(road, "#dcbc84"), .help = "Roads."},
    {PAINT_FIELD(sand, "#ecd9a0"), .help = "The water's edge."},
    {PAINT_FIELD(rock, "#8f8c9c"), .help = "High and steep ground."},
    {PAINT_FIELD(snow, "#f6f8ff"), .help = "The highest ground."},
    {PAINT_FIELD(shallows, "#62d2c8"), .help = "Water by the shore."},
    {PAINT_FIELD(deep, "#2388b0"), .help = "Other water."},
    {SIZE_FIELD(land_paint_t, rock_line, 0, 1000), .fallback = "46", .help = "Where rock begins."},
    {SIZE_FIELD(land_paint_t, snow_line, 0, 1000), .fallback = "88", .help = "Where snow begins."},
    {FIELD(land_paint_t, strata, COLOUR), .help = "If given, rock has level bands of it."},
    {FIELD(land_paint_t, crisp, BOOL), .help = "Props cast shadows with hard edges."},
};
static const schema_t paint_schema = {SCHEMA("paint", land_paint_t, paint_fields),
                                      .help = "The colours of the ground."};

static const field_t fields[] = {
    {FIELD(land_plan_t, like, TEXT),
     .help = "Another land's file, whose sorts, atmosphere and paint this one starts from."},
    {FIELD(land_plan_t, atmosphere, GROUP), .schema = &atmosphere_schema, .lent = true,
     .help = "Its weather."},
    {FIELD(land_plan_t, paint, GROUP), .schema = &paint_schema, .lent = true,
     .help = "Its colours."},
    {FIELD(land_plan_t, terrain, GROUP), .schema = &terrain_schema, .help = "Its ground."},
    {SIZE_FIELD(land_plan_t, bound, 20, WORLD_REACH), .fallback = "400",
     .help = "How far from its middle a player may go."},
    {SIZE_FIELD(land_plan_t, ceiling, 20, 1000), .fallback = "200", .help = "And how high."},
    {FIELD(land_plan_t, roads, LIST), .schema = &way_schema, .max = 100, .help = "Its roads."},
    {FIELD(land_plan_t, sorts, LIST), .schema = &sort_schema, .max = 200, .lent = true,
     .help = "The sorts of prop."},
    {FIELD(land_plan_t, props, LIST), .schema = &prop_schema, .max = LAND_PROP_LIMIT,
     .help = "Things that are placed one by one."},
    PATHS_FIELD(land_plan_t),
    {FIELD(land_plan_t, rows, LIST), .schema = &row_schema, .max = 200, .help = "Things in lines."},
    {FIELD(land_plan_t, fields, LIST), .schema = &plot_schema, .max = 100, .help = "Its fields."},
    {FIELD(land_plan_t, scatters, LIST), .schema = &scatter_schema, .max = 200,
     .help = "Strewn last, in order."},
    {FIELD(land_plan_t, tour, LIST), .altitude = ALTITUDE_ABSOLUTE, .schema = &places_schema,
     .required = true, .min = 2, .max = 2,
     .help = "Behind the menus, the camera circles the second of these places from the first."},
};
const schema_t land_schema = {SCHEMA("land", land_plan_t, fields), .help = "An open-air world."};
