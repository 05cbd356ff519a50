#include "games/hook/level.h"

#define ID_FIELD(owner) \
    { FIELD(owner, id, ID), .help = "A name for it." }

static const field_t tree_fields[] = {
    ID_FIELD(hook_tree_t),
    {PLACE_FIELD(hook_tree_t, at), .required = true, .help = "Its foot."},
    {SIZE_FIELD(hook_tree_t, radius, 0.5, 20), .fallback = "4.5", .help = "At its foot."},
    {SIZE_FIELD(hook_tree_t, height, 5, 400), .fallback = "115", .help = "To its top."},
};

static const field_t bough_fields[] = {
    ID_FIELD(hook_bough_t),
    {PLACE_FIELD(hook_bough_t, from), .required = true, .help = "Its root."},
    {PLACE_FIELD(hook_bough_t, to), .required = true, .help = "Its tip."},
    {SIZE_FIELD(hook_bough_t, radius, 0.2, 10), .fallback = "1.4", .help = "At its root."},
    {FIELD(hook_bough_t, grip, BOOL), .help = "Grown over with crystal, to take a hook anywhere."},
};

static const field_t deck_fields[] = {
    ID_FIELD(hook_deck_t),
    {PLACE_FIELD(hook_deck_t, at), .required = true, .help = "The middle of its top."},
    {SIZE_FIELD(hook_deck_t, width, 1, 100), .fallback = "12", .help = "Along x, before its yaw."},
    {SIZE_FIELD(hook_deck_t, length, 1, 100), .fallback = "14", .help = "Along z, before its yaw."},
    {YAW_FIELD(hook_deck_t), .help = "Turns it to the left."},
    {FIELD(hook_deck_t, material, CHOICE),
     .choices = (const char *const[]){"planks", "stone", "moss", NULL},
     .help = "How it looks and sounds."},
    FOLLOW_FIELDS(hook_deck_t),
};

static const field_t crystal_fields[] = {
    ID_FIELD(hook_crystal_t),
    {PLACE_FIELD(hook_crystal_t, at), .required = true, .help = "Its middle."},
    {SIZE_FIELD(hook_crystal_t, radius, 0.3, 5), .fallback = "1.3", .help = "Its size."},
    {SIZE_FIELD(hook_crystal_t, cord, 2, 60), .fallback = "7",
     .help = "How far above it a bough from the nearest tree passes."},
    FOLLOW_FIELDS(hook_crystal_t),
};

static const field_t wall_fields[] = {
    ID_FIELD(hook_wall_t),
    {PLACE_FIELD(hook_wall_t, at), .required = true, .help = "Its middle."},
    {SIZE_FIELD(hook_wall_t, width, 1, 100), .required = true, .help = "Along x, before its yaw."},
    {SIZE_FIELD(hook_wall_t, height, 1, 100), .required = true, .help = "From bottom to top."},
    {YAW_FIELD(hook_wall_t), .help = "Turns it to the left."},
    FOLLOW_FIELDS(hook_wall_t),
};

#define PERIOD_FIELDS(owner, least, help_text)                                                \
    {                                                                                         \
        FIELD(owner, period, FLOAT),                                                          \
        .required = (least) > 0,                                                              \
        .min = (least),                                                                       \
        .max = 600,                                                                           \
        .unit = "s",                                                                          \
        .help = (help_text)},                                                                 \
    {                                                                                         \
        FIELD(owner, phase, FLOAT), .max = 1, .help = "How far through its period it starts." \
    }

static const field_t drifter_fields[] = {
    ID_FIELD(hook_drifter_t),
    {PLACE_FIELD(hook_drifter_t, at), .required = true, .help = "The middle of its path."},
    {FIELD(hook_drifter_t, sway, VEC3), .required = true, .min = -100, .max = 100, .unit = "m",
     .help = "From there to one end of its path."},
    {FIELD(hook_drifter_t, orbit, VEC3), .min = -100, .max = 100, .unit = "m",
     .help = "To make the path a loop: from the middle to where it starts."},
    {SIZE_FIELD(hook_drifter_t, radius, 0.3, 5), .fallback = "1.3", .help = "Its size."},
    PERIOD_FIELDS(hook_drifter_t, 2, "There and back."),
};

static const field_t vine_fields[] = {
    ID_FIELD(hook_vine_t),
    {PLACE_FIELD(hook_vine_t, at), .required = true, .help = "Its bulb, at rest."},
    {SIZE_FIELD(hook_vine_t, cord, 2, 60), .fallback = "14",
     .help = "How far above it a bough from the nearest tree passes."},
    {SIZE_FIELD(hook_vine_t, stretch, 2, 30), .fallback = "14",
     .help = "The farthest that it can be drawn."},
};

static const field_t platform_fields[] = {
    ID_FIELD(hook_platform_t),
    {PLACE_FIELD(hook_platform_t, at), .required = true, .help = "The middle of its top, at rest."},
    {SIZE_FIELD(hook_platform_t, width, 2, 30), .fallback = "8",
     .help = "Along x, before its yaw."},
    {SIZE_FIELD(hook_platform_t, length, 2, 30), .fallback = "8",
     .help = "Along z, before its yaw."},
    {YAW_FIELD(hook_platform_t), .help = "Turns it to the left."},
    {SIZE_FIELD(hook_platform_t, ropes, 5, 80), .fallback = "30", .help = "Their length."},
};

// These open a wind's table too, as a wind begins with its zone.
#define ZONE_FIELDS                                                              \
    ID_FIELD(hook_zone_t),                                                       \
        {PLACE_FIELD(hook_zone_t, at), .required = true, .help = "Its middle."}, \
        {FIELD(hook_zone_t, size, VEC3),                                         \
         .required = true,                                                       \
         .min = 1,                                                               \
         .max = 300,                                                             \
         .unit = "m",                                                            \
         .help = "Its whole extent, before its yaw."},                           \
    {                                                                            \
        YAW_FIELD(hook_zone_t), .help = "Turns it to the left."                  \
    }

static const field_t fog_fields[] = {ZONE_FIELDS};

static const field_t wind_fields[] = {
    ZONE_FIELDS,
    {FIELD(hook_wind_t, velocity, VEC3), .required = true, .min = -100, .max = 100, .unit = "m/s",
     .help = "Of the air, whatever the yaw."},
    PERIOD_FIELDS(hook_wind_t, 0, "Of its gusts, which last half of it. 0 is steady."),
};

static const field_t diary_fields[] = {
    ID_FIELD(hook_diary_t),
    {FIELD(hook_diary_t, title, TEXT), .required = true, .help = "Shown as it is found."},
    {PLACE_FIELD(hook_diary_t, at), .required = true, .help = "On a floor."},
    {FIELD(hook_diary_t, lines, LIST), .schema = &line_schema, .required = true, .min = 1,
     .max = 50, .help = "Spoken, and shown one at a time."},
};

static const field_t forest_fields[] = {
    {FIELD(hook_forest_t, seed, INT), .help = "Another number grows another forest."},
    {SIZE_FIELD(hook_forest_t, spacing, 15, 100), .fallback = "27", .help = "Between trees."},
    {SIZE_FIELD(hook_forest_t, clearing, 0, 100), .fallback = "17",
     .help = "Kept free around the course and its objects."},
    {SIZE_FIELD(hook_forest_t, depth, 0, 300), .fallback = "110",
     .help = "How far from them it reaches."},
};

#define OBJECT(kind, owner, help_text) \
    static const schema_t kind##_schema = {SCHEMA(#kind, owner, kind##_fields), .help = (help_text)}

OBJECT(tree, hook_tree_t, "A trunk. Hooks bounce off.");
OBJECT(bough, hook_bough_t, "A solid branch.");
OBJECT(deck, hook_deck_t, "A floor on a stump.");
OBJECT(crystal, hook_crystal_t, "It takes a hook, and players pass through it.");
OBJECT(wall, hook_wall_t, "A palisade of logs.");
OBJECT(drifter, hook_drifter_t, "A crystal that moves.");
OBJECT(vine, hook_vine_t, "A bulb that reeling draws back, and that then flings the player.");
OBJECT(platform, hook_platform_t, "A floor on four ropes. It takes a hook on top only.");
OBJECT(wind, hook_wind_t, "Moving air, which carries players and platforms.");
OBJECT(fog, hook_zone_t, "It blinds, and stops nothing.");
static const schema_t box_schema = {SCHEMA("box", hook_zone_t, fog_fields),
                                    .help = "A plain, grey, solid box."};
OBJECT(diary, hook_diary_t, "A part of the story, found by walking up to it.");
OBJECT(forest, hook_forest_t, "Trees that grow by themselves around the course.");

static const field_t level_fields[] = {
    LEVEL_INFO_FIELDS,
    {FIELD(hook_level_t, atmosphere, GROUP), .schema = &atmosphere_schema, .help = "Its look."},
    {FIELD(hook_level_t, forest, GROUP), .schema = &forest_schema, .help = "What surrounds it."},
    {SIZE_FIELD(hook_level_t, fall_height, 2, WORLD_REACH), .fallback = "14",
     .help = "A player below this, with no rope, has fallen. The ground is at 0."},
    {FIELD(hook_level_t, checkpoints, LIST), .schema = &checkpoint_schema, .required = true,
     .min = 2, .max = CHECKPOINT_LIMIT, .help = "In order. Each stands on a deck."},
    {FIELD(hook_level_t, decks, LIST), .schema = &deck_schema, .help = "To stand on."},
    {FIELD(hook_level_t, crystals, LIST), .schema = &crystal_schema, .help = "To swing from."},
    {FIELD(hook_level_t, walls, LIST), .schema = &wall_schema, .help = "To get past."},
    {FIELD(hook_level_t, boxes, LIST), .schema = &box_schema, .help = "To block a level out with."},
    {FIELD(hook_level_t, trees, LIST), .schema = &tree_schema, .help = "Besides the forest's."},
    {FIELD(hook_level_t, boughs, LIST), .schema = &bough_schema, .help = "Besides the crystals'."},
    {FIELD(hook_level_t, drifters, LIST), .schema = &drifter_schema, .max = HOOK_DRIFTER_LIMIT,
     .help = "To catch as they pass."},
    {FIELD(hook_level_t, vines, LIST), .schema = &vine_schema, .max = HOOK_VINE_LIMIT,
     .help = "To be flung by."},
    {FIELD(hook_level_t, platforms, LIST), .schema = &platform_schema, .max = HOOK_PLATFORM_LIMIT,
     .help = "To haul and to ride."},
    {FIELD(hook_level_t, winds, LIST), .schema = &wind_schema, .max = HOOK_ZONE_LIMIT,
     .help = "To be lifted, held or thrown by."},
    {FIELD(hook_level_t, fogs, LIST), .schema = &fog_schema, .max = HOOK_ZONE_LIMIT,
     .help = "To fly blind through."},
    {FIELD(hook_level_t, diaries, LIST), .schema = &diary_schema, .max = HOOK_DIARY_LIMIT,
     .help = "To find."},
    PATHS_FIELD(hook_level_t),
    {FIELD(hook_level_t, triggers, LIST), .schema = &trigger_schema, .max = TRIGGER_LIMIT,
     .help = "Hints and lessons."},
};

const schema_t hook_level_schema = {SCHEMA("hook-level", hook_level_t, level_fields),
                                    .item_limit = LEVEL_OBJECT_LIMIT, .help = "A level of Hook."};

#define TUNING_FIELD(member, least, most, in)                                             \
    FIELD(hook_tuning_t, member, FLOAT), .required = true, .min = (least), .max = (most), \
                                         .unit = (in)

// Recordings carry their tuning, so a key that is added later needs a value for those that lack it.
#define LATER_FIELD(member, value, least, most, in)                                         \
    FIELD(hook_tuning_t, member, FLOAT), .fallback = #value, .min = (least), .max = (most), \
                                         .unit = (in)

static const field_t tuning_fields[] = {
    TUNING_BASE_FIELDS,
    {FIELD(hook_tuning_t, camera, GROUP), .schema = &sway_schema,
     .help = "How the view follows a swing."},
    {TUNING_FIELD(gravity, 1, 50, "m/s²"), .help = "The pull downward."},
    {TUNING_FIELD(drag, 0, 5, "1/s"), .help = "The share of speed that the air takes."},
    {TUNING_FIELD(top_speed, 5, 200, "m/s"), .help = "Nothing makes a player faster."},
    {TUNING_FIELD(walk_speed, 1, 20, "m/s"), .help = "On a floor."},
    {TUNING_FIELD(walk_grip, 1, 200, "m/s²"), .help = "How quickly feet start and stop."},
    {TUNING_FIELD(jump_speed, 0, 20, "m/s"), .help = "Upward, at take-off."},
    {TUNING_FIELD(air_control, 0, 20, "m/s²"), .help = "Leaning in the air, up to walking speed."},
    {TUNING_FIELD(hook_range, 5, 200, "m"), .help = "How far a shot goes."},
    {TUNING_FIELD(hook_speed, 20, 2000, "m/s"), .help = "How fast it gets there."},
    {TUNING_FIELD(aim_assist, 0, 10, "m"), .help = "A shot that passes this near a grip takes it."},
    {TUNING_FIELD(rope_catch, 0, 1, NULL),
     .help = "How much of the snap of a slack rope is turned into swing."},
    {TUNING_FIELD(reel_speed, 1, 100, "m/s"), .help = "The fastest that a rope shortens."},
    {TUNING_FIELD(reel_acceleration, 1, 200, "m/s²"), .help = "How quickly it gets to that."},
    {TUNING_FIELD(reel_straightening, 0, 20, "1/s"),
     .help = "The share of sideways speed that reeling takes, against orbiting the anchor."},
    {LATER_FIELD(vine_draw, 11, 1, 100, "m/s"), .help = "How fast reeling draws a vine back."},
    {LATER_FIELD(vine_power, 2.5, 0.5, 10, "1/s"),
     .help = "The speed that a vine gives for each metre of stretch."},
    {LATER_FIELD(haul_speed, 5.5, 0.5, 50, "m/s"), .help = "How fast reeling moves a platform."},
    {LATER_FIELD(wind_grip, 1.4, 0.1, 20, "1/s"),
     .help = "How quickly things take on a wind's velocity."},
    {TUNING_FIELD(respawn_delay, 0.05, 5, "s"), .help = "From a fall to standing again."},
};

const schema_t hook_tuning_schema = {
    SCHEMA("hook-tuning", hook_tuning_t, tuning_fields),
    .help = "How Hook feels. `--set KEY=VALUE` changes a key for one play."};
