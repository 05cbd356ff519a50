// Race: farm animals round a village.
#include "core/text.h"
#include "games/race/racer.h"

#include <string.h>

static const control_t controls[] = {
    {"left", N_("Steer left"), 0, AXIS_RIGHT, -1, "A", "leftx-"},
    {"right", N_("Steer right"), 0, AXIS_RIGHT, 1, "D", "leftx+"},
    {"go", N_("Speed up"), RACE_BUTTON_GO, .key = "W", .pad = "a"},
    {"brake", N_("Brake"), RACE_BUTTON_BRAKE, .key = "S", .pad = "b"},
    {"boost", N_("Boost"), RACE_BUTTON_BOOST, .key = "Space", .pad = "righttrigger+"},
    {"attack", N_("Attack"), RACE_BUTTON_ATTACK, .key = "E", .pad = "x"},
    {"shake", N_("Get up"), RACE_BUTTON_SHAKE, .key = "Q", .pad = "lefttrigger+",
     .touch = TOUCH_SHAKE},
    {"reset", N_("Back to the track"), RACE_BUTTON_RESET, .key = "Tab", .pad = "y"},
};

static const char *const event_names[] = {"lap",   "home",    "gait",   "boost", "token",
                                          "dizzy", "attack",  "struck", "bump",  "crash",
                                          "shake", "recover", "land",   "reset"};
static_assert(EVENT_GAME + COUNT_OF(event_names) == RACE_EVENT_RESET + 1, "a name for each");

enum {
    TIME,
    PLACE,
    BEST_LAP,
    AIR,
    BOOSTS,
    CRASHES,
    TOKENS,
    HITS,
    RESETS,
    FIRST_LAP,
    MEASURE_COUNT = FIRST_LAP + LAP_LIMIT
};

#define LAP_MEASURE(number) \
    { "lap_" #number, NULL, "s", 2 }

// Those of the first player.
static const measure_t measures[MEASURE_COUNT] = {
    {"time", N_("Time"), "s", 2},
    {"place", N_("Place"), "", 0},
    {"best_lap", N_("Best lap"), "s", 2},
    {"air_seconds", N_("In the air"), "s", 1},
    {"boosts", N_("Boosts"), "", 0},
    {"crashes", N_("Crashes"), "", 0},
    {"tokens", NULL, "", 0},
    {"hits", NULL, "", 0},
    {"resets", NULL, "", 0},
    LAP_MEASURE(1),
    LAP_MEASURE(2),
    LAP_MEASURE(3),
    LAP_MEASURE(4),
    LAP_MEASURE(5),
    LAP_MEASURE(6),
    LAP_MEASURE(7),
    LAP_MEASURE(8),
    LAP_MEASURE(9),
};

typedef struct {
    double values[MEASURE_COUNT];
    bool home;
    int32_t marks[RACER_MARK_COUNT];
} tally_t;

static void tally_event(void *tally, const event_t *event) {
    tally_t *own = tally;
    bool ours = event->subject == 0 && !own->home;
    own->values[TOKENS] += ours && event->kind == RACE_EVENT_TOKEN;
    own->values[RESETS] += ours && event->kind == RACE_EVENT_RESET;
    own->values[HITS] += !own->home && event->kind == RACE_EVENT_STRUCK && event->value == 0;
    own->home |= ours && event->kind == RACE_EVENT_HOME;
}

static void tally_snapshot(void *tally, const snapshot_t *snapshot) {
    tally_t *own = tally;
    memcpy(own->marks, racer_marks(snapshot, 0), sizeof own->marks);
}

static double seconds_of(int32_t ticks) {
    return ticks > 0 ? (double)ticks / TICK_RATE : NAN;
}

static void measure(const void *tally, double *values) {
    const tally_t *own = tally;
    memcpy(values, own->values, sizeof own->values);
    values[TIME] = seconds_of(own->marks[RACER_TIME]);
    values[PLACE] = own->marks[RACER_PLACE];
    values[AIR] = (double)own->marks[RACER_AIR] / TICK_RATE;
    values[BOOSTS] = own->marks[RACER_BOOSTS];
    values[CRASHES] = own->marks[RACER_CRASHES];
    values[BEST_LAP] = NAN;
    for (int lap = 0; lap < LAP_LIMIT; lap++) {
        values[FIRST_LAP + lap] = seconds_of(own->marks[RACER_LAP_TIMES + lap]);
        values[BEST_LAP] = fmin(values[BEST_LAP], values[FIRST_LAP + lap]);
    }
}

typedef struct {
    driver_t driver;
    float wobble;
} pilot_t;

// It rides as the best opponents do, but starts late, and its hand wanders.
static input_t pilot(void *memory, const void *state, const void *world, uint64_t seed) {
    pilot_t *own = memory;
    const race_t *race = state;
    const race_tuning_t *tuning = ((const race_world_t *)world)->tuning;
    const skill_t *skill = &tuning->base.autopilot;
    if (race->tick == 0)
        own->driver.random = (random_t){~seed};
    if (race->phase != RACE_RUNNING || race_since(race, race->began) < skill->delay)
        return (input_t){0};
    input_t input =
        driver_decide(&own->driver, race, world, 0, &tuning->strengths.items[STRENGTH_COUNT - 1]);
    if (race->tick % (uint32_t)maths_round(1 + 2 * skill->delay * TICK_RATE) == 0)
        own->wobble = random_normal(&own->driver.random) * skill->aim_noise * 3 * DEGREE;
    input.axes[AXIS_RIGHT] = (int16_t)maths_round(
        clampf(input_stick(&input, AXIS_RIGHT) + own->wobble, -1, 1) * STICK_FULL);
    return input;
}

static outline_t outline(const void *world) {
    return (outline_t){.choices = {((race_world_t *)world)->choices, CHOICE_LIMIT}};
}

static size_t state_size(const void *world) {
    (void)world;
    return sizeof(race_t);
}

const game_t race_game = {
    .name = "race",
    .title = N_("Race"),
    .summary = N_("Race farm animals round a village, with up to four players."),
    .rules_version = 1,
    .level_schema = &race_level_schema,
    .tuning_schema = &race_tuning_schema,
    .annex_schema = &land_schema,
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .senses = SENSE_TILT,
    .counts_down = true,
    .most_players = PLAYER_LIMIT,
    .event_names = event_names,
    .event_count = COUNT_OF(event_names),
    .shape = {RACE_POSE_COUNT, RACE_VALUE_COUNT, RACE_MARK_COUNT},
    .highlight = RACE_EVENT_BOOST,
    .setback = -1,
    .build = race_build,
    .outline = outline,
    .state_size = state_size,
    .start = race_start,
    .step = race_step,
    .snapshot = race_snapshot,
    .standings = race_standings,
    .pilot_size = sizeof(pilot_t),
    .pilot = pilot,
    .pilot_patience = 2 * 60 * TICK_RATE,
    .measures = measures,
    .measure_count = MEASURE_COUNT,
    .ranking = RANK_LOWEST,
    .tally_size = sizeof(tally_t),
    .tally_event = tally_event,
    .tally_snapshot = tally_snapshot,
    .measure = measure,
};
