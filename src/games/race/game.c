// Race: farm animals round a village.
#include "core/text.h"
#include "games/race/racer.h"
#include "sim/sketch.h"

#include <string.h>

static const control_t controls[] = {
    {"left", N_("Steer left"), 0, AXIS_RIGHT, -1, "A", "leftx-", .second_key = "Left"},
    {"right", N_("Steer right"), 0, AXIS_RIGHT, 1, "D", "leftx+", .second_key = "Right"},
    {"go", N_("Speed up"), RACE_BUTTON_GO, .key = "W", .pad = "a", .second_key = "Up"},
    {"brake", N_("Brake"), RACE_BUTTON_BRAKE, .key = "S", .pad = "b", .second_key = "Down"},
    {"boost", N_("Boost"), RACE_BUTTON_BOOST, .key = "Space", .pad = "righttrigger+",
     .second_key = "Right Shift"},
    {"attack", N_("Attack"), RACE_BUTTON_ATTACK, .key = "E", .pad = "x", .second_key = "/"},
    {"shake", N_("Get up"), RACE_BUTTON_SHAKE, .key = "Q", .pad = "lefttrigger+",
     .touch = TOUCH_SHAKE, .second_key = "."},
    {"reset", N_("Back to the track"), RACE_BUTTON_RESET, .key = "Tab", .pad = "y",
     .second_key = "Backspace"},
};

// The tuning's own opponents are keen.
static const game_mode_t modes[] = {
    {N_("Single race"),
     N_("One track, against a field of eight."),
     {"strength=gentle", NULL, "strength=fierce"}},
    {N_("Cup"),
     N_("Every track in turn, with points for each place."),
     {"strength=gentle", NULL, "strength=fierce"},
     .cup = true},
    {N_("Time trial"),
     N_("No opponents, but the ghost of your best run."),
     {"racers=1", "racers=1", "racers=1"},
     .trial = true},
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
    {"tokens", NULL, "", 0, "Horseshoes taken"},
    {"hits", NULL, "", 0, "Attacks that struck someone"},
    {"resets", NULL, "", 0, "Times put back on the track"},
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
    bool home, begun;
    int32_t first[RACER_MARK_COUNT], marks[RACER_MARK_COUNT];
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
    if (!own->begun)
        memcpy(own->first, own->marks, sizeof own->first);
    own->begun = true;
}

static double seconds_of(int32_t ticks) {
    return ticks > 0 ? (double)ticks / TICK_RATE : NAN;
}

static void measure_marks(const int32_t *first, const int32_t *marks, double *values) {
    values[TIME] = seconds_of(marks[RACER_TIME]);
    values[PLACE] = marks[RACER_PLACE];
    values[AIR] = ((double)marks[RACER_AIR] - first[RACER_AIR]) / TICK_RATE;
    values[BOOSTS] = (double)marks[RACER_BOOSTS] - first[RACER_BOOSTS];
    values[CRASHES] = (double)marks[RACER_CRASHES] - first[RACER_CRASHES];
    values[BEST_LAP] = NAN;
    for (int lap = 0; lap < LAP_LIMIT; lap++) {
        values[FIRST_LAP + lap] = seconds_of(marks[RACER_LAP_TIMES + lap]);
        values[BEST_LAP] = fmin(values[BEST_LAP], values[FIRST_LAP + lap]);
    }
}

static void measure(const void *tally, double *values) {
    const tally_t *own = tally;
    memcpy(values, own->values, sizeof own->values);
    measure_marks(own->first, own->marks, values);
}

static int standings(const snapshot_t *snapshot, const void *world, standing_t *out) {
    static_assert((int)LAP_LIMIT <= (int)STANDING_LAP_LIMIT, "room for each lap");
    int count = race_standings(snapshot, world, out);
    for (standing_t *racer = out; racer < out + count; racer++) {
        double values[MEASURE_COUNT];
        measure_marks((int32_t[RACER_MARK_COUNT]){0}, racer_marks(snapshot, (int)(racer - out)),
                      values);
        for (int i = BEST_LAP; i <= CRASHES; i++)
            racer->statistics[racer->statistic_count++] = (statistic_t){i, values[i]};
        for (int lap = 0; lap < LAP_LIMIT && isfinite(values[FIRST_LAP + lap]); lap++)
            racer->laps[racer->lap_count++] = values[FIRST_LAP + lap];
    }
    return count;
}

typedef struct {
    driver_t driver;
    float wobble;
} pilot_t;

// It rides as the best opponents do, but starts late, and its hand wanders.
static input_t copilot(void *memory, const void *state, const void *world, uint64_t seed,
                       int player) {
    pilot_t *own = memory;
    const race_t *race = state;
    const race_tuning_t *tuning = ((const race_world_t *)world)->tuning;
    const skill_t *skill = &tuning->base.autopilot;
    if (race->tick == 0)
        own->driver.random = (random_t){~seed - (uint64_t)player};
    if (race->phase != RACE_RUNNING || race_since(race, race->began) < skill->delay)
        return (input_t){0};
    input_t input = driver_decide(&own->driver, race, world, player,
                                  &tuning->strengths.items[STRENGTH_COUNT - 1]);
    if (race->tick % (uint32_t)maths_round(1 + 2 * skill->delay * TICK_RATE) == 0)
        own->wobble = random_normal(&own->driver.random) * skill->aim_noise * 3 * DEGREE;
    input.axes[AXIS_RIGHT] = (int16_t)maths_round(
        clampf(input_stick(&input, AXIS_RIGHT) + own->wobble, -1, 1) * STICK_FULL);
    return input;
}

static input_t pilot(void *memory, const void *state, const void *world, uint64_t seed) {
    return copilot(memory, state, world, seed, 0);
}

static outline_t outline(const void *world) {
    return (outline_t){.choices = {((race_world_t *)world)->choices, CHOICE_LIMIT},
                       .land = ((const race_world_t *)world)->land,
                       .movers = &((const race_world_t *)world)->movers};
}

static void sketch(const void *own, sketch_t *out) {
    const race_world_t *world = own;
    sketch_land(out, world->land);
    for (int i = 0; i < world->track->gates.count; i++) {
        const gate_t *gate = &world->track->gates.items[i];
        vec3_t half = vec3_scale(vec3_cross(gate->ahead, VEC3_UP), gate->radius);
        sketch_line(out, SKETCH_COURSE, vec3_sub(gate->at, half), vec3_add(gate->at, half), 1);
    }
}

// The subject of a countdown is zero at the start, as the first player's is in the rest.
static meaning_t meaning(const event_t *event) {
    if (event->subject != 0)
        return MEANING_NONE;
    if (event->kind == RACE_EVENT_DIZZY || event->kind == RACE_EVENT_CRASH ||
        event->kind == RACE_EVENT_RESET)
        return MEANING_MISS;
    return event->kind == RACE_EVENT_TOKEN  ? MEANING_HIT
           : event->kind == EVENT_COUNTDOWN ? MEANING_CUE
                                            : MEANING_NONE;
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
    .modes = modes,
    .mode_count = COUNT_OF(modes),
    .event_names = event_names,
    .event_count = COUNT_OF(event_names),
    .shape = {RACE_POSE_COUNT, RACE_VALUE_COUNT, RACE_MARK_COUNT},
    .highlight = RACE_EVENT_BOOST,
    .setback = -1,
    .build = race_build,
    .outline = outline,
    .sketch = sketch,
    .meaning = meaning,
    .state_size = state_size,
    .start = race_start,
    .drop = race_drop,
    .step = race_step,
    .snapshot = race_snapshot,
    .standings = standings,
    .pilot_size = sizeof(pilot_t),
    .pilot = pilot,
    .copilot = copilot,
    .pilot_patience = 2 * 60 * TICK_RATE,
    .measures = measures,
    .measure_count = MEASURE_COUNT,
    .ranking = RANK_LOWEST,
    .tally_size = sizeof(tally_t),
    .tally_event = tally_event,
    .tally_snapshot = tally_snapshot,
    .measure = measure,
};
