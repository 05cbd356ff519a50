#include "games/patrol/generate.h"

#define TIME_FIELD(owner, member, least, most) \
    FIELD(owner, member, FLOAT), .min = (least), .max = (most), .unit = "s"
#define SPEED_FIELD(owner, member) FIELD(owner, member, FLOAT), .min = 0.2, .max = 10, .unit = "m/s"
#define COUNT_FIELD(owner, member, least, most) \
    FIELD(owner, member, INT), .min = (least), .max = (most)
#define ANGLE_FIELD(owner, member, most) \
    FIELD(owner, member, FLOAT), .min = 0.1, .max = (most), .unit = "°"
#define ODDS_FIELD(member) FIELD(soldiery_t, member, FLOAT), .max = 1

static const char *const team_names[] = {"enemy", "ally", "bystander", NULL};
static const char *const role_names[] = {"soldier", "commander", "board", NULL};

static const field_t rifle_fields[] = {
    {COUNT_FIELD(rifle_t, magazine, 1, 1000), .fallback = "20", .help = "Rounds in it."},
    {COUNT_FIELD(rifle_t, spare, 0, 100000), .fallback = "200",
     .help = "Rounds that are carried besides."},
    {TIME_FIELD(rifle_t, interval, 0.05, 5), .fallback = "0.2", .help = "Between shots."},
    {TIME_FIELD(rifle_t, reload, 0.05, 20), .fallback = "1.8", .help = "How long it takes."},
    {SIZE_FIELD(rifle_t, range, 1, 2000), .fallback = "400", .help = "Of a shot."},
    {FIELD(rifle_t, zoom, FLOAT), .fallback = "4", .min = 1, .max = 12, .help = "The scope's."},
    {TIME_FIELD(rifle_t, scope_seconds, 0.01, 2), .fallback = "0.2", .help = "To raise the scope."},
    {COUNT_FIELD(rifle_t, damage, 0, 10000), .fallback = "50", .help = "Of a hit."},
};
static const schema_t rifle_schema = {SCHEMA("rifle", rifle_t, rifle_fields),
                                      .help = "The player's rifle."};

static const field_t soldiery_fields[] = {
    {SPEED_FIELD(soldiery_t, walk), .fallback = "1.4", .help = "On patrol,"},
    {SPEED_FIELD(soldiery_t, run), .fallback = "3.8", .help = "and otherwise."},
    {FIELD(soldiery_t, turn_speed, FLOAT), .fallback = "300", .min = 30, .max = 2000, .unit = "°/s",
     .help = "The fastest that they turn."},
    {SIZE_FIELD(soldiery_t, sight, 0, 1000), .fallback = "55",
     .help = "How far they see, and half as far again in a fight."},
    {ANGLE_FIELD(soldiery_t, cone, 360), .fallback = "120", .help = "How widely."},
    {SIZE_FIELD(soldiery_t, hearing, 0, 1000), .fallback = "35",
     .help = "How far off they hear a shot."},
    {SIZE_FIELD(soldiery_t, alert, 0, 1000), .fallback = "18",
     .help = "How far their warning carries."},
    {TIME_FIELD(soldiery_t, reaction, 0, 60), .fallback = "0.9",
     .help = "From seeing a foe to firing, on average."},
    {TIME_FIELD(soldiery_t, interval, 0.1, 60), .fallback = "1.1",
     .help = "Between their shots, on average."},
    {ODDS_FIELD(accuracy), .fallback = "0.5",
     .help = "The odds of hitting a player who stands still within 25 m."},
    {COUNT_FIELD(soldiery_t, damage, 0, 10000), .fallback = "15", .help = "Of their hits."},
    {COUNT_FIELD(soldiery_t, health, 1, 10000), .fallback = "100",
     .help = "The damage that brings one down."},
    {ODDS_FIELD(pursue), .fallback = "0.3",
     .help = "On meeting a foe, the odds of going after them,"},
    {ODDS_FIELD(cover), .fallback = "0.45", .help = "of taking cover where there is some,"},
    {ODDS_FIELD(flank), .fallback = "0.25", .help = "and of going round them."},
};
static const schema_t soldiery_schema = {SCHEMA("agents", soldiery_t, soldiery_fields),
                                         .help = "How allies and enemies fight."};

static const field_t tuning_fields[] = {
    TUNING_BASE_FIELDS,
    {COUNT_FIELD(patrol_tuning_t, allies, 0, AGENT_LIMIT), .fallback = "40",
     .help = "In all, if the areas hold so many."},
    {COUNT_FIELD(patrol_tuning_t, enemies, 0, AGENT_LIMIT), .fallback = "40", .help = "Likewise."},
    {COUNT_FIELD(patrol_tuning_t, bystanders, 0, AGENT_LIMIT), .help = "Unarmed people."},
    {COUNT_FIELD(patrol_tuning_t, area_most, 1, 100), .fallback = "3",
     .help = "The most that one area holds."},
    {TIME_FIELD(patrol_tuning_t, time_limit, 0, 43200), .help = "0 leaves it to the level."},
    {SPEED_FIELD(patrol_tuning_t, speed), .fallback = "4.2", .help = "The player's,"},
    {SPEED_FIELD(patrol_tuning_t, crouch_speed), .fallback = "1.8", .help = "and when crouching."},
    {SIZE_FIELD(patrol_tuning_t, jump, 0, 3), .fallback = "1", .help = "How high."},
    {FIELD(patrol_tuning_t, gravity, FLOAT), .fallback = "13", .min = 1, .max = 50, .unit = "m/s²",
     .help = "On the player."},
    {COUNT_FIELD(patrol_tuning_t, health, 1, 100000), .fallback = "100", .help = "The player's."},
    {FIELD(patrol_tuning_t, recovery, FLOAT), .fallback = "6", .max = 1000, .unit = "/s",
     .help = "The health that comes back, from four seconds after a hit."},
    {TIME_FIELD(patrol_tuning_t, respawn, 0, 60), .fallback = "3",
     .help = "From falling to starting again."},
    {ANGLE_FIELD(patrol_tuning_t, view, 180), .fallback = "90",
     .help = "The width of the cone in which a figure counts as seen."},
    {SIZE_FIELD(patrol_tuning_t, notice, 1, 1000), .fallback = "80",
     .help = "Its length, with no scope."},
    {ANGLE_FIELD(patrol_tuning_t, meant, 90), .fallback = "5",
     .help = "How near a figure a miss must pass to have been meant for them."},
    {FIELD(patrol_tuning_t, rifle, GROUP), .schema = &rifle_schema, .help = "The player's."},
    {FIELD(patrol_tuning_t, agents, GROUP), .schema = &soldiery_schema, .help = "Both sides'."},
};
const schema_t patrol_tuning_schema = {SCHEMA("patrol-tuning", patrol_tuning_t, tuning_fields),
                                       .help = "How Patrol plays."};

static const field_t area_fields[] = {
    {FIELD(spawn_area_t, id, ID), .help = "Its name."},
    {GROUND_FIELD(spawn_area_t, at), .required = true, .help = "Its middle, on the ground."},
    {SIZE_FIELD(spawn_area_t, radius, 0, 100), .fallback = "4", .help = "Its size."},
};
static const schema_t area_schema = {SCHEMA("area", spawn_area_t, area_fields),
                                     .help = "A circle in which someone may start."};

static const field_t beat_fields[] = {
    {FIELD(beat_t, id, ID), .help = "For people to name it by."},
    {FIELD(beat_t, points, LIST), .schema = &places_schema, .required = true, .min = 1, .max = 100,
     .help = "A loop. The way between them is found."},
};
static const schema_t beat_schema = {SCHEMA("route", beat_t, beat_fields),
                                     .help = "Where a patrol walks."};

static const field_t placed_fields[] = {
    {FIELD(placed_t, id, ID), .help = "For triggers to name them by."},
    {FIELD(placed_t, team, CHOICE), .choices = team_names, .help = "Whose side they are on."},
    {FIELD(placed_t, role, CHOICE), .choices = role_names,
     .help = "A commander never fights or falls. A board is a painted figure."},
    {GROUND_FIELD(placed_t, at), .required = true, .help = "On the ground."},
    {YAW_FIELD(placed_t), .help = "The way that they face."},
    {FIELD(placed_t, route, REF), .target = "routes", .help = "To patrol."},
    {FIELD(placed_t, hidden, BOOL), .help = "Whether they wait for a trigger to show them."},
    {TIME_FIELD(placed_t, returns, 0, 600),
     .help =
         "About how long a board stays down. Such boards come up one at a time. 0 is for good."},
    {TIME_FIELD(placed_t, stays, 0, 600),
     .help = "How long a board stays up. 0 is until it is hit."},
    FOLLOW_PATH_FIELDS(placed_t),
    {FOLLOW_FIELD(placed_t, "respawn", respawn, FLOAT), .max = 600, .unit = "s",
     .help = "Unless 0, they are back this long after they fall, or a board ends a path that goes "
             "once."},
};
static const schema_t placed_schema = {SCHEMA("person", placed_t, placed_fields),
                                       .help = "Someone whom the level puts in place."};

static const field_t barrier_fields[] = {
    {FIELD(barrier_t, id, ID), .help = "For triggers to name it by."},
    {GROUND_FIELD(barrier_t, at), .required = true,
     .help = "The middle of its foot, on the ground."},
    {FIELD(barrier_t, size, VEC3), .fallback = "[4, 2.5, 0.5]", .min = 0.1, .max = 50, .unit = "m",
     .help = "Its width, height and thickness."},
    {YAW_FIELD(barrier_t), .help = "The way that it faces."},
    {COUNT_FIELD(barrier_t, hits, 1, 10000), .fallback = "24", .help = "That bring it down."},
    {FIELD(barrier_t, hidden, BOOL),
     .help = "Whether shots leave it unharmed until a trigger shows it."},
    {TIME_FIELD(barrier_t, respawn, 0, 600),
     .help = "Unless 0, it stands again this long after it crumbles."},
};
static const schema_t barrier_schema = {SCHEMA("barrier", barrier_t, barrier_fields),
                                        .help = "A wall that crumbles."};

#define AREAS_FIELD(member) \
    FIELD(patrol_level_t, member, LIST), .schema = &area_schema, .max = SPAWN_AREA_LIMIT

static const field_t level_fields[] = {
    LEVEL_INFO_FIELDS,
    {FIELD(level_info_t, use, LIST), .schema = &line_schema, .required = true, .min = 1, .max = 1,
     .help = "Its file of `kind: land`."},
    {FIELD(patrol_level_t, drill, BOOL),
     .help = "Whether only a trigger or the time limit ends it, and either is a finish."},
    {FIELD(patrol_level_t, bottomless, BOOL),
     .help = "Whether the magazine never empties, so that no reaction waits for a reload."},
    {TIME_FIELD(patrol_level_t, seconds, 0, 43200), .help = "Its time limit, or 0 for none."},
    {FIELD(patrol_level_t, facing, FLOAT), .min = -360, .max = 360, .unit = "°",
     .help = "The way that the player faces, with one start. With more, they face the middle."},
    {FIELD(patrol_level_t, generate, GROUP), .schema = &generation_schema,
     .help = "Makes new ground, props and places, with its land's sorts and size."},
    {FIELD(level_info_t, seeded, BOOL),
     .help = "Whether that is done from each play's seed, and not from the terrain's."},
    {AREAS_FIELD(starts), .help = "The player starts, and starts again, in any one."},
    {AREAS_FIELD(ally_areas), .help = "Shuffled, and filled up to the tuning's total."},
    {AREAS_FIELD(enemy_areas), .help = "Likewise."},
    {FIELD(patrol_level_t, routes, LIST), .schema = &beat_schema, .max = 1000,
     .help = "Each who starts in an area takes any one."},
    {FIELD(patrol_level_t, cover, LIST), .schema = &places_schema, .max = COVER_LIMIT,
     .help = "Places beside something that hides one who crouches."},
    {FIELD(patrol_level_t, people, LIST), .schema = &placed_schema, .max = AGENT_LIMIT,
     .help = "Besides those of the areas."},
    {FIELD(patrol_level_t, barriers, LIST), .schema = &barrier_schema, .max = BARRIER_LIMIT,
     .help = "Its walls that crumble."},
    PATHS_FIELD(patrol_level_t),
    {FIELD(patrol_level_t, triggers, LIST), .schema = &trigger_schema, .max = TRIGGER_LIMIT,
     .help = "Their heights are above the ground."},
};
const schema_t patrol_level_schema = {SCHEMA("patrol-level", patrol_level_t, level_fields),
                                      .help = "A level of Patrol."};
