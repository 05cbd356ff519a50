#include "games/race/level.h"

#define SPEED_FIELD(owner, member) FIELD(owner, member, FLOAT), .min = 0.5, .max = 40, .unit = "m/s"
#define TIME_FIELD(member, most) FIELD(race_tuning_t, member, FLOAT), .max = (most), .unit = "s"
#define PUSH_FIELD(member) \
    FIELD(race_tuning_t, member, FLOAT), .min = 0.1, .max = 100, .unit = "m/s²"
#define SHARE_FIELD(owner, member) FIELD(owner, member, FLOAT), .max = 1

static const char *const token_names[] = {"boost", "dizzy", NULL};
static const char *const strength_names[] = {"gentle", "keen", "fierce", NULL};

static const field_t mount_fields[] = {
    {FIELD(beast_t, id, ID), .required = true, .help = "That of its model and of its voice."},
    {FIELD(beast_t, title, TEXT), .required = true, .help = "Its name for players."},
    {SIZE_FIELD(beast_t, length, 0.5, 3), .fallback = "1.8", .help = "From nose to rump."},
    {SIZE_FIELD(beast_t, width, 0.3, 1.5), .fallback = "0.8", .help = "From side to side."},
    {SPEED_FIELD(beast_t, walk), .fallback = "3", .help = "Its top speed at a walk,"},
    {SPEED_FIELD(beast_t, trot), .fallback = "8", .help = "at a trot"},
    {SPEED_FIELD(beast_t, gallop), .fallback = "14", .help = "and at a gallop."},
    {FIELD(beast_t, acceleration, FLOAT), .fallback = "7", .min = 0.5, .max = 50, .unit = "m/s²",
     .help = "In any gait."},
    {FIELD(beast_t, turn, FLOAT), .fallback = "80", .min = 10, .max = 360, .unit = "°/s",
     .help = "At a gallop. It turns faster when it is slower."},
    {FIELD(beast_t, weight, FLOAT), .fallback = "1", .min = 0.1, .max = 10,
     .help = "The heavier of two is shoved less."},
    {FIELD(beast_t, model, GROUP), .schema = &figure_schema,
     .help = "For one of a track's own: a model file, in place of the game's model."},
};
static const schema_t mount_schema = {SCHEMA("mount", beast_t, mount_fields),
                                      .help = "An animal to ride."};

static const field_t rider_fields[] = {
    {FIELD(rider_t, id, ID), .required = true, .help = "That of their model."},
    {FIELD(rider_t, title, TEXT), .required = true, .help = "Their name for players."},
};
static const schema_t rider_schema = {SCHEMA("rider", rider_t, rider_fields),
                                      .help = "Someone who rides."};

static const field_t section_fields[] = {
    {FIELD(section_t, tokens, INT), .required = true, .min = 1, .max = 20,
     .help = "How many fill it."},
    {FIELD(section_t, multiplier, FLOAT), .required = true, .min = 1, .max = 2.5,
     .help = "Of a gallop's speed, while it is being spent."},
};
static const schema_t section_schema = {SCHEMA("section", section_t, section_fields),
                                        .help = "A step of the boost bar."};

static const field_t strength_fields[] = {
    {SHARE_FIELD(strength_t, pace), .min = 0.3, .required = true,
     .help = "The share of their top speed that they use."},
    {SHARE_FIELD(strength_t, boost), .help = "Multiplies a node's chance of a boost."},
    {SHARE_FIELD(strength_t, attack),
     .help = "The chance in a second that they attack someone in reach."},
    {SHARE_FIELD(strength_t, wander), .help = "The share of a node's spread that they drift by."},
};
static const schema_t strength_schema = {SCHEMA("strength", strength_t, strength_fields),
                                         .help = "How well opponents ride."};

static const field_t tuning_fields[] = {
    TUNING_BASE_FIELDS,
    {FIELD(race_tuning_t, racers, INT), .fallback = "8", .min = 1, .max = RACER_LIMIT,
     .help = "Opponents make up this number. 1 is a time trial."},
    {FIELD(race_tuning_t, laps, INT), .max = LAP_LIMIT, .help = "0 leaves it to the track."},
    {FIELD(race_tuning_t, strength, CHOICE), .choices = strength_names, .fallback = "keen",
     .help = "Which of `strengths` the opponents have."},
    {TIME_FIELD(intro, 60), .fallback = "7",
     .help = "Of the fly-through, which any button ends. A time trial has none."},
    {TIME_FIELD(grace, 600), .fallback = "10",
     .help = "For opponents to finish after the last player."},
    {TIME_FIELD(patience, 3600), .fallback = "60",
     .help = "For players to finish after the first of them."},
    {PUSH_FIELD(gravity), .fallback = "18", .help = "In a leap."},
    {PUSH_FIELD(brake), .fallback = "18", .help = "While braking."},
    {PUSH_FIELD(drag), .fallback = "6",
     .help = "Slows a racer who coasts, or is over their top speed."},
    {SPEED_FIELD(race_tuning_t, reverse), .fallback = "3", .help = "Backwards."},
    {SHARE_FIELD(race_tuning_t, grass), .min = 0.2, .fallback = "0.82",
     .help = "The share of top speed off the road."},
    {SHARE_FIELD(race_tuning_t, water), .min = 0.2, .fallback = "0.62", .help = "And in water."},
    {TIME_FIELD(trot_seconds, 30), .fallback = "1.8",
     .help = "How long a mount trots before it gallops."},
    {SHARE_FIELD(race_tuning_t, help), .fallback = "0.8", .help = "How much steering help does."},
    {TIME_FIELD(boost_least, 10), .fallback = "0.5", .help = "The shortest boost."},
    {TIME_FIELD(boost_seconds, 10), .min = 0.05, .fallback = "0.55",
     .help = "Of boost for each token."},
    {PUSH_FIELD(boost_acceleration), .fallback = "26", .help = "While boosting."},
    {TIME_FIELD(dizzy_seconds, 60), .fallback = "4",
     .help = "How long a dizzy token upsets steering."},
    {SIZE_FIELD(race_tuning_t, attack_reach, 0, 10), .fallback = "2.6", .help = "To the side."},
    {TIME_FIELD(attack_seconds, 60), .min = 0.55, .fallback = "1.1",
     .help = "From one attack to the next."},
    {SPEED_FIELD(race_tuning_t, attack_shove), .fallback = "6",
     .help = "Sideways, for whoever is struck."},
    {SHARE_FIELD(race_tuning_t, attack_slowing), .fallback = "0.35",
     .help = "The share of their speed that they lose."},
    {SPEED_FIELD(race_tuning_t, crash_speed), .fallback = "10",
     .help = "Meeting a wall faster than this throws a racer."},
    {TIME_FIELD(crash_seconds, 60), .fallback = "5", .help = "After which they recover unaided."},
    {FIELD(race_tuning_t, shakes, INT), .fallback = "4", .min = 1, .max = 50,
     .help = "Or taps, to recover sooner."},
    {TIME_FIELD(stuck_seconds, 60), .min = 1, .fallback = "3",
     .help = "After which an opponent that has got nowhere is reset."},
    {FIELD(race_tuning_t, sections, LIST), .schema = &section_schema, .required = true, .min = 1,
     .max = 6, .help = "The boost bar, from the bottom."},
    {FIELD(race_tuning_t, strengths, LIST), .schema = &strength_schema, .required = true,
     .min = STRENGTH_COUNT, .max = STRENGTH_COUNT, .help = "Gentle, keen and fierce."},
    {FIELD(race_tuning_t, mounts, LIST), .schema = &mount_schema, .required = true, .min = 1,
     .max = 16, .help = "Those of every track."},
    {FIELD(race_tuning_t, riders, LIST), .schema = &rider_schema, .required = true, .min = 1,
     .max = 16, .help = "Any can ride any mount."},
};
const schema_t race_tuning_schema = {SCHEMA("race-tuning", race_tuning_t, tuning_fields),
                                     .help = "How Race plays."};

static const field_t token_fields[] = {
    {PLACE_FIELD(token_t, at), .required = true,
     .help = "Its height is above the ground, or the water."},
    {FIELD(token_t, kind, CHOICE), .choices = token_names, .help = "What it does."},
    {FIELD(token_t, worth, INT), .fallback = "1", .min = 1, .max = 100,
     .help = "How much of the boost bar it fills."},
    {FIELD(token_t, id, ID), .help = "A name for it."},
    FOLLOW_PATH_FIELDS(token_t),
    {FOLLOW_FIELD(token_t, "respawn", respawn, FLOAT), .fallback = "4", .min = 0.1, .max = 600,
     .unit = "s", .help = "Until it is back, after it is taken or ends a path that goes once."},
};
static const schema_t token_schema = {SCHEMA("token", token_t, token_fields),
                                      .help = "Something to pick up."};

#define TRACK_FIELD(name, member) \
    .key = (name), .type = FIELD_LIST, .offset = offsetof(race_level_t, track.member)

static const field_t level_fields[] = {
    LEVEL_INFO_FIELDS,
    {FIELD(level_info_t, use, LIST), .schema = &line_schema, .required = true, .min = 1, .max = 1,
     .help = "Its file of `kind: land`."},
    {FIELD(race_level_t, laps, INT), .fallback = "3", .min = 1, .max = LAP_LIMIT,
     .help = "In a race."},
    {TRACK_FIELD("nodes", nodes), .schema = &node_schema, .required = true, .min = 3,
     .max = TRACK_NODE_LIMIT, .help = "The track, which also sets its bounds."},
    {TRACK_FIELD("checkpoints", gates), .schema = &gate_schema, .required = true, .min = 2,
     .max = CHECKPOINT_LIMIT, .help = "A loop. The first is the start and the finish."},
    {TRACK_FIELD("bounds", patches), .schema = &patch_schema, .max = 1000,
     .help = "Ground to add to the bounds, or to take from them."},
    {FIELD(race_level_t, spawns, LIST), .schema = &places_schema, .required = true,
     .min = RACER_LIMIT, .max = RACER_LIMIT,
     .help = "The grid, from the front. Players start at the back."},
    {FIELD(race_level_t, fly_through, LIST), .altitude = ALTITUDE_ABSOLUTE,
     .schema = &places_schema, .max = 100,
     .help =
         "A Bézier path for the camera: a point, and then two handles and a point for each piece."},
    {FIELD(race_level_t, tokens, LIST), .schema = &token_schema, .max = TOKEN_LIMIT,
     .help = "Its tokens."},
    PATHS_FIELD(race_level_t),
    {FIELD(race_level_t, mounts, LIST), .schema = &mount_schema, .max = 16,
     .help = "Besides the usual ones."},
};
const schema_t race_level_schema = {SCHEMA("race-track", race_level_t, level_fields),
                                    .help = "A track of Race."};
