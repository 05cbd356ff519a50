#include "scene/rig.h"

static const char *const shapes[] = {"tube",  "lathe",  "box",   "blob",
                                     "sheet", "leaves", "model", NULL};
static const char *const shadings[] = {"flat", "smooth", "round", NULL};
static const char *const dyes[] = {"none", "coat", "marks", "bare", "cloth", NULL};

#define PLACE .min = -10000, .max = 10000, .unit = "m"
#define ANGLE .min = -360, .max = 360, .unit = "°"

static const field_t point_fields[] = {
    {FIELD(path_point_t, at, VEC3), PLACE, .help = "The middle of the ring."},
    {FIELD(path_point_t, radius, FLOAT), .max = 1000, .unit = "m",
     .help = "The ring's radius. 0 closes the shape to a point."},
    {FIELD(path_point_t, flutes, FLOAT), .max = 0.95,
     .help = "The share of the radius by which every other side is cut in, and darkened."},
    {FIELD(path_point_t, droop, FLOAT), PLACE,
     .help = "How far the ridges between flutes hang back along the path."},
    {FIELD(path_point_t, colour, COLOUR), .help = "Its colour, if not the part's."},
    {FIELD(path_point_t, least, FLOAT), .max = 1,
     .help = "LODs with less detail than this leave it out, unless it is an end."},
};
static const schema_t point_schema = {SCHEMA("point", path_point_t, point_fields),
                                      .help = "A ring on the path of a tube or a lathe."};

static const field_t repeat_fields[] = {
    {FIELD(repeat_t, count, INT), .fallback = "1", .min = 1, .max = 1000,
     .help = "How many copies there are."},
    {FIELD(repeat_t, step, VEC3), PLACE, .help = "Added to the place of each further copy."},
    {FIELD(repeat_t, spin, FLOAT), ANGLE,
     .help = "How much further each copy is carried round the model's y axis."},
    {FIELD(repeat_t, shrink, FLOAT), .max = 0.99,
     .help = "The share of its size that the last copy has lost."},
    {FIELD(repeat_t, scatter, VEC3), PLACE, .help = "The most that chance moves a copy."},
    {FIELD(repeat_t, wobble, VEC3), ANGLE, .help = "The most that chance turns a copy."},
    {FIELD(repeat_t, vary, FLOAT), .max = 0.9,
     .help = "The greatest share by which chance changes a copy's size."},
};
static const schema_t repeat_schema = {SCHEMA("repeat", repeat_t, repeat_fields),
                                       .help = "Copies of a part."};

static const field_t part_fields[] = {
    {FIELD(part_t, shape, CHOICE), .required = true, .choices = shapes, .help = "What it is."},
    {FIELD(part_t, model, REF), .target = "models",
     .help = "For the shape `model`: an earlier model, whose parts are added here."},
    {FIELD(part_t, at, VEC3), PLACE, .help = "Where its origin lies."},
    {FIELD(part_t, turn, VEC3), ANGLE, .help = "Turns about x, y and z. z is first and y last."},
    {FIELD(part_t, size, VEC3), .fallback = "[1, 1, 1]", .min = 0.0001, .max = 10000,
     .help =
         "The width, height and depth of a box, a blob, a sheet or leaves. It scales the rest."},
    {FIELD(part_t, path, LIST), .schema = &point_schema, .max = 1000,
     .help = "The rings of a tube or a lathe."},
    {FIELD(part_t, sides, INT), .max = 256,
     .help = "Sides round a tube, a lathe or a blob (8 if 0), or cells along a sheet's x."},
    {FIELD(part_t, rings, INT), .max = 256,
     .help = "Bands between the points of a path, bands of a blob, or cells along a sheet's z."},
    {FIELD(part_t, twist, FLOAT), ANGLE, .help = "How far the last ring of a path is turned."},
    {FIELD(part_t, capped, BOOL), .help = "Closes the ends of a tube or a lathe."},
    {FIELD(part_t, leaves, INT), .fallback = "40", .min = 1, .max = 10000,
     .help = "How many leaves there are."},
    {FIELD(part_t, leaf, FLOAT), .fallback = "0.2", .min = 0.001, .max = 100, .unit = "m",
     .help = "A leaf's length."},
    {FIELD(part_t, noise, FLOAT), .max = 100, .unit = "m",
     .help = "The most that noise moves a vertex along each axis."},
    {FIELD(part_t, grain, FLOAT), .fallback = "1", .min = 0.001, .max = 1000, .unit = "m",
     .help = "The size of the bumps of noise and the patches of mottle."},
    {FIELD(part_t, shading, CHOICE), .choices = shadings,
     .help = "Lit by facets, smoothly, or as a ball about its origin would be."},
    {FIELD(part_t, colour, COLOUR), .fallback = "'#ffffff'", .help = "Its colour."},
    {FIELD(part_t, under, COLOUR), .help = "The colour that it fades to at its lowest point."},
    {FIELD(part_t, mottle, FLOAT), .max = 1, .help = "How far its colour varies."},
    {FIELD(part_t, glow, FLOAT), .max = 1,
     .help = "How far it shows its own colour, whatever the light and the fog."},
    {FIELD(part_t, least, FLOAT), .max = 1, .help = "LODs with less detail leave it out."},
    {FIELD(part_t, repeat, GROUP), .schema = &repeat_schema, .help = "Its copies."},
    {FIELD(part_t, mirror, BOOL), .help = "Adds its mirror image, and its copies', across x = 0."},
    {FIELD(part_t, curved, BOOL),
     .help = "The `rings` between the points of a path follow a smooth curve."},
    {FIELD(part_t, bone, TEXT), .help = "The bone that moves it, if not the model's first."},
    {FIELD(part_t, to, TEXT),
     .help = "A bone that hangs from that one. The part bends at each joint down to it."},
    {FIELD(part_t, dye, CHOICE), .choices = dyes,
     .help = "In a model with bones: the colour of a skin that multiplies its own."},
};
static const schema_t part_schema = {SCHEMA("part", part_t, part_fields),
                                     .help = "One shape of a model."};

static const field_t lod_fields[] = {
    {FIELD(lod_recipe_t, reach, FLOAT), .required = true, .min = 0.1, .max = 10000, .unit = "m",
     .help = "It is drawn out to this distance."},
    {FIELD(lod_recipe_t, detail, FLOAT), .fallback = "1", .min = 0.01, .max = 1,
     .help = "Multiplies the numbers of sides and rings. Its square multiplies that of leaves."},
};
static const schema_t lod_schema = {SCHEMA("lod", lod_recipe_t, lod_fields),
                                    .help = "A level of detail."};

static const field_t bone_fields[] = {
    {FIELD(bone_recipe_t, name, TEXT), .required = true, .help = "What parts and clips call it."},
    {FIELD(bone_recipe_t, parent, TEXT), .help = "The earlier bone that it hangs from."},
    {FIELD(bone_recipe_t, at, VEC3), PLACE, .help = "The joint that it turns about, in the model."},
    {FIELD(bone_recipe_t, mirror, BOOL), .help = "It is the right one of a pair."},
    {FIELD(bone_recipe_t, bend, VEC3), .min = -1, .max = 1,
     .help = "For a hand or a foot: the way that the elbow or knee above it points."},
    {FIELD(bone_recipe_t, foot, BOOL), .help = "Gaits put it on the ground."},
};
static const schema_t bone_schema = {SCHEMA("bone", bone_recipe_t, bone_fields),
                                     .help = "A bone of a model."};

static const field_t turn_fields[] = {{.type = FIELD_VEC3, ANGLE}};
static const schema_t turn_schema = {SCHEMA("turn", vec3_t, turn_fields), .help = "A turn."};
static const field_t move_fields[] = {{.type = FIELD_VEC3, PLACE}};
static const schema_t move_schema = {SCHEMA("move", vec3_t, move_fields), .help = "A move."};
static const field_t step_fields[] = {{.type = FIELD_FLOAT, .max = 1}};
static const schema_t step_schema = {SCHEMA("step", float, step_fields), .help = "A footfall."};

static const char *const sides[] = {"both", "left", "right", NULL};

static const field_t track_fields[] = {
    {FIELD(rig_track_t, bone, TEXT), .required = true, .help = "The bone that it moves."},
    {FIELD(rig_track_t, side, CHOICE), .choices = sides,
     .help = "Which of a pair. The left moves as the right's mirror image."},
    {FIELD(rig_track_t, turns, LIST), .schema = &turn_schema, .max = 1000,
     .help = "Turns about x, y and z, spaced evenly through the clip."},
    {FIELD(rig_track_t, moves, LIST), .schema = &move_schema, .max = 1000,
     .help = "Moves from its rest, spaced likewise."},
    {FIELD(rig_track_t, spin, VEC3), ANGLE,
     .help = "A turn that is added steadily through the clip."},
    {FIELD(rig_track_t, glide, VEC3), PLACE, .help = "A move that is added likewise."},
    {FIELD(rig_track_t, shift, FLOAT), .max = 1,
     .help = "The share of the clip by which it is late."},
    {FIELD(rig_track_t, lag, FLOAT), .max = 1,
     .help = "How much later still the left of a pair is."},
    {FIELD(rig_track_t, follow, FLOAT), .max = 1,
     .help = "If not 0, each bone below it does the same, this much after its parent."},
};
static const schema_t track_schema = {SCHEMA("track", rig_track_t, track_fields),
                                      .help = "How a clip moves one bone."};

static const field_t clip_fields[] = {
    {FIELD(rig_clip_t, name, TEXT), .required = true, .help = "What the game calls it."},
    {FIELD(rig_clip_t, seconds, FLOAT), .fallback = "1", .min = 0.01, .max = 1000, .unit = "s",
     .help = "How long it lasts."},
    {FIELD(rig_clip_t, once, BOOL), .help = "It holds its last keys instead of going round."},
    {FIELD(rig_clip_t, tracks, LIST), .schema = &track_schema, .max = 1000,
     .help = "What moves. Tracks of one bone add up."},
    {FIELD(rig_clip_t, stride, FLOAT), .max = 100, .unit = "m",
     .help = "Makes it a gait, which goes round once in this distance."},
    {FIELD(rig_clip_t, speed, FLOAT), .fallback = "0.1", .min = 0.01, .max = 1000, .unit = "m/s",
     .help = "Where the gait takes over from the one listed before it."},
    {FIELD(rig_clip_t, duty, FLOAT), .fallback = "0.5", .min = 0.01, .max = 0.95,
     .help = "The share of a stride for which each foot is down."},
    {FIELD(rig_clip_t, lift, FLOAT), .fallback = "0.1", .max = 100, .unit = "m",
     .help = "About how high a foot is raised."},
    {FIELD(rig_clip_t, curl, FLOAT), ANGLE, .help = "About how far a raised foot tips down."},
    {FIELD(rig_clip_t, steps, LIST), .schema = &step_schema, .max = BONE_LIMIT,
     .help = "When in a stride each foot lands: in the bones' order, and left before right."},
};
static const schema_t clip_schema = {SCHEMA("clip", rig_clip_t, clip_fields),
                                     .help = "A movement of a model's bones."};

static const field_t skin_fields[] = {
    {FIELD(rig_skin_t, coat, COLOUR), .fallback = "'#ffffff'", .help = "For `dye: coat`."},
    {FIELD(rig_skin_t, marks, COLOUR), .fallback = "'#ffffff'", .help = "For `dye: marks`."},
    {FIELD(rig_skin_t, bare, COLOUR), .fallback = "'#ffffff'", .help = "For `dye: bare`."},
};
static const schema_t skin_schema = {SCHEMA("skin", rig_skin_t, skin_fields),
                                     .help = "One colouring of a model."};

static const field_t recipe_fields[] = {
    {FIELD(recipe_t, id, ID), .required = true, .help = "What the game and other models call it."},
    {FIELD(recipe_t, variants, INT), .fallback = "1", .min = 1, .max = 64,
     .help = "How many forms are built, each from a seed of its own."},
    {FIELD(recipe_t, occlusion, FLOAT), .max = 1,
     .help = "How far the places that it hides from the sky are darkened."},
    {FIELD(recipe_t, lods, LIST), .schema = &lod_schema, .max = LOD_LIMIT,
     .help = "From near to far. With none, it is drawn in full at any distance."},
    {FIELD(recipe_t, parts, LIST), .required = true, .schema = &part_schema, .min = 1, .max = 1000,
     .help = "What it is made of."},
    {FIELD(recipe_t, bones, LIST), .schema = &bone_schema, .max = BONE_LIMIT,
     .help = "Its skeleton, if it moves."},
    {FIELD(recipe_t, clips, LIST), .schema = &clip_schema, .max = 200, .help = "Its movements."},
    {FIELD(recipe_t, skins, LIST), .schema = &skin_schema, .max = 16, .help = "Its colourings."},
};
static const schema_t recipe_schema = {SCHEMA("model", recipe_t, recipe_fields),
                                       .help = "A model."};

static const field_t fields[] = {
    {FIELD(model_file_t, models, LIST), .required = true, .schema = &recipe_schema, .max = 1000,
     .help = "The models."},
};
const schema_t models_schema = {SCHEMA("models", model_file_t, fields),
                                .help = "Models, built from shapes."};
