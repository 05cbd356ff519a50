#include "app/tuner/search.h"
#include "sim/place.h"

static const char *const camera_names[] = {"level", "turns", "tilts", NULL};

static const field_t parameter_fields[] = {
    {FIELD(parameter_t, key, TEXT), .required = true,
     .help = "A number of the game's tuning, as `--set` names it."},
    {FIELD(parameter_t, least, FLOAT), .required = true, .help = "The search keeps between this"},
    {FIELD(parameter_t, most, FLOAT), .required = true, .help = "and this."},
};
static const schema_t parameter_schema = {SCHEMA("parameter", parameter_t, parameter_fields),
                                          .help = "Something to vary."};

static const field_t target_fields[] = {
    {FIELD(target_t, measure, TEXT), .required = true,
     .help = "One of the game's, or `seconds`, `unfinished`, `miss`, `rotation`, `jerk`, `skew`, "
             "`spin` or `lean`."},
    {FIELD(target_t, aim, FLOAT), .help = "What its mean over the plays should be."},
    {FIELD(target_t, within, FLOAT), .fallback = "1", .min = 1e-6, .max = 1e9,
     .help = "An error of this much costs 1, and twice as much costs 4."},
};
static const schema_t target_schema = {SCHEMA("target", target_t, target_fields),
                                       .help = "Something to aim at."};

static const field_t press_fields[] = {
    {FIELD(press_t, seconds, FLOAT), .required = true, .min = 0.01, .max = 3600, .unit = "s",
     .help = "How long it lasts."},
    {FIELD(press_t, hold, LIST), .schema = &line_schema, .max = 16,
     .help = "The names of the controls that are held."},
    {FIELD(press_t, turn, FLOAT), .min = -360, .max = 360, .unit = "°",
     .help = "How far the view turns left over that time,"},
    {FIELD(press_t, rise, FLOAT), .min = -180, .max = 180, .unit = "°", .help = "and how far up."},
    {OFFSET_FIELD(press_t, overhead),
     .help = "A place that should be straight above the view meanwhile, for `lean`."},
};
static const schema_t press_schema = {SCHEMA("move", press_t, press_fields),
                                      .help = "Part of a scripted play."};

static const field_t tryout_fields[] = {
    {FIELD(tryout_t, level, TEXT),
     .help = "A level's name, or a file beside this one. By default, the game's first."},
    {FIELD(tryout_t, seed, INT), .fallback = "1", .max = 1e9, .help = "The play's."},
    {FIELD(tryout_t, seconds, FLOAT), .fallback = "300", .min = 0.01, .max = 3600, .unit = "s",
     .help = "The longest that it may last."},
    {OFFSET_FIELD(tryout_t, from),
     .help = "Where in the world it starts, if not at the level's start."},
    {YAW_FIELD(tryout_t), .help = "The way that the player faces there."},
    {OFFSET_FIELD(tryout_t, to),
     .help = "Where the player should be at its end. `miss` is the distance from here."},
    {FIELD(tryout_t, camera, CHOICE), .choices = camera_names,
     .help = "The swing camera's mode, for `moves`."},
    {FIELD(tryout_t, moves, LIST), .schema = &press_schema, .max = 1000,
     .help = "What the player does. With none, the autopilot plays."},
};
static const schema_t tryout_schema = {SCHEMA("play", tryout_t, tryout_fields),
                                       .help = "A play by which each set of values is scored."};

static const field_t search_fields[] = {
    {.key = "game",
     .type = FIELD_TEXT,
     .offset = offsetof(search_t, game_name),
     .required = true,
     .help = "Its name."},
    {FIELD(search_t, seed, INT), .fallback = "1", .max = 1e9,
     .help = "The same one gives the same result."},
    {FIELD(search_t, generations, INT), .fallback = "40", .min = 1, .max = 10000,
     .help = "How many."},
    {FIELD(search_t, population, INT), .fallback = "16", .min = 4, .max = 1000,
     .help = "In each, with the best three of the last."},
    {FIELD(search_t, mutation, FLOAT), .fallback = "0.3", .min = 0.001, .max = 2,
     .help = "The greatest standard deviation of a change, as a share of the value."},
    {FIELD(search_t, settings, LIST), .schema = &line_schema, .max = 100,
     .help = "KEY=VALUE, for every play."},
    {FIELD(search_t, parameters, LIST), .schema = &parameter_schema, .required = true, .min = 1,
     .max = PARAMETER_LIMIT, .help = "What varies."},
    {FIELD(search_t, plays, LIST), .schema = &tryout_schema, .fallback = "[{}]", .min = 1,
     .max = 100, .help = "What is played."},
    {FIELD(search_t, targets, LIST), .schema = &target_schema, .required = true, .min = 1,
     .max = TARGET_LIMIT, .help = "Their costs are added, and the least wins."},
};
const schema_t search_schema = {SCHEMA("search", search_t, search_fields),
                                .help = "A search for `limber tune`."};

static const field_t settings_fields[] = {
    {FIELD(settings_file_t, game, TEXT), .required = true, .help = "Its name."},
    {FIELD(settings_file_t, set, LIST), .schema = &line_schema, .max = 1000,
     .help = "KEY=VALUE, as `--set` takes them."},
};
const schema_t settings_schema = {SCHEMA("settings", settings_file_t, settings_fields),
                                  .help =
                                      "Changes to a game's tuning, for `limber play --settings`."};
