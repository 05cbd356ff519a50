#include "sim/game.h"

static const field_t skill_fields[] = {
    {FIELD(skill_t, delay, FLOAT), .fallback = "0.2", .max = 1, .unit = "s",
     .help = "From seeing something to acting on it."},
    {FIELD(skill_t, aim_noise, FLOAT), .fallback = "1", .max = 20, .unit = "°",
     .help = "The standard deviation of its aim."},
    {FIELD(skill_t, timing_noise, FLOAT), .fallback = "0.02", .max = 1, .unit = "s",
     .help = "The standard deviation of its presses."},
    {FIELD(skill_t, turn_speed, FLOAT), .fallback = "240", .min = 10, .max = 2000, .unit = "°/s",
     .help = "The fastest that it turns."},
};

const schema_t skill_schema = {SCHEMA("autopilot", skill_t, skill_fields),
                               .help = "A person's limits, which the autopilot keeps to."};

static const field_t line_fields[] = {{.type = FIELD_TEXT, .help = "A line of text."}};

const schema_t line_schema = {SCHEMA("line", const char *, line_fields), .help = "Text."};

const char *outcome_name(outcome_t outcome) {
    static const char *const names[] = {"playing", "finished", "failed", "quit", "interrupted"};
    return names[outcome];
}

const char *game_event_name(const game_t *game, int kind) {
    static const char *const shared[] = {"start",  "checkpoint", "finish", "say",     "praise",
                                         "unlock", "countdown",  "medal",  "path_end"};
    if (kind >= 0 && kind < COUNT_OF(shared))
        return shared[kind];
    bool own = kind >= EVENT_GAME && kind - EVENT_GAME < game->event_count;
    return own ? game->event_names[kind - EVENT_GAME] : "unknown";
}

const char *game_series(const game_t *game, const level_info_t *info) {
    return !info->series ? game->title : info->series[0] ? info->series : info->title;
}
