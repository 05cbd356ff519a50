// Sword: slice the melons that a cannon fires.
#include "core/text.h"
#include "games/sword/play.h"
#include "sim/sketch.h"

static const control_t controls[] = {
    {"up", N_("Blade up"), 0, AXIS_FORWARD, 1, "Up", "lefty-"},
    {"down", N_("Blade down"), 0, AXIS_FORWARD, -1, "Down", "lefty+"},
    {"left", N_("Blade left"), 0, AXIS_RIGHT, -1, "Left", "leftx-"},
    {"right", N_("Blade right"), 0, AXIS_RIGHT, 1, "Right", "leftx+"},
    {"slash", N_("Slash"), SWORD_BUTTON_SLASH, .key = "Space", .pad = "a"},
    {"backhand", N_("Backhand slash"), SWORD_BUTTON_BACKHAND, .key = "Mouse Left",
     .pad = "rightshoulder"},
};

static const char *const event_names[] = {"shot", "cut", "split", "bounce", "land", "swish"};
static_assert(EVENT_GAME + COUNT_OF(event_names) == SWORD_EVENT_SWISH + 1, "a name for each");

enum {
    MEASURE_SHARE,
    MEASURE_MEDAL,
    MEASURE_CUT,
    MEASURE_MISSED,
    MEASURE_STREAK,
    MEASURE_SWINGS,
    MEASURE_SPEED,
    MEASURE_OFFSET,
    MEASURE_COUNT
};

static const measure_t measures[MEASURE_COUNT] = {
    {"share_cut", N_("Share cut"), "%", 0},
    {"medal", NULL, "", 0, "1 for bronze, 2 for silver, 3 for gold, or else 0"},
    {"cut", N_("Melons cut"), "", 0},
    {"missed", N_("Melons missed"), "", 0},
    {"longest_streak", N_("Most in a row"), "", 0},
    {"swings", NULL, "", 0, "Swings of the blade"},
    {"mean_cut_speed", N_("Blade's speed"), "m/s", 1},
    {"mean_cut_offset", NULL, "m", 3, "Mean distance of cuts from the melons' middles"},
};

typedef struct {
    int cut, missed, streak, longest, swings, goal, medal;
    double speeds, offsets;
} tally_t;

static void tally_event(void *memory, const event_t *event) {
    tally_t *tally = memory;
    if (event->kind == SWORD_EVENT_CUT) {
        tally->cut++;
        tally->speeds += event->value;
        if (++tally->streak > tally->longest)
            tally->longest = tally->streak;
    } else if (event->kind == SWORD_EVENT_SPLIT) {
        tally->offsets += fabsf(event->value);
    } else if (event->kind == SWORD_EVENT_BOUNCE || event->kind == SWORD_EVENT_LAND) {
        tally->missed++;
        tally->streak = 0;
    }
    tally->swings += event->kind == SWORD_EVENT_SWISH;
}

static void tally_snapshot(void *memory, const snapshot_t *snapshot) {
    tally_t *tally = memory;
    tally->goal = snapshot->marks[SWORD_MARK_GOAL];
    tally->medal = clampi(snapshot->marks[SWORD_MARK_MEDAL], MEDAL_NONE, MEDAL_GOLD);
}

static void measure(const void *memory, double *values) {
    const tally_t *tally = memory;
    values[MEASURE_SHARE] =
        tally->cut + tally->missed ? sword_share(tally->cut, tally->missed, tally->goal) : NAN;
    values[MEASURE_MEDAL] = tally->medal;
    values[MEASURE_CUT] = tally->cut;
    values[MEASURE_MISSED] = tally->missed;
    values[MEASURE_STREAK] = tally->longest;
    values[MEASURE_SWINGS] = tally->swings;
    values[MEASURE_SPEED] = tally->cut ? tally->speeds / tally->cut : NAN;
    values[MEASURE_OFFSET] = tally->cut ? tally->offsets / tally->cut : NAN;
}

static outline_t outline(const void *world) {
    const land_t *land = ((const sword_world_t *)world)->kingdom.land;
    return (outline_t){.land = land, .movers = land->movers};
}

static void sketch(const void *own, sketch_t *out) {
    const sword_world_t *world = own;
    sketch_land(out, world->kingdom.land);
    out->frame = world->yard;
    sketch_disc(out, SKETCH_COURSE, pose_apply(world->yard, world->pivot), 0.5f);
}

static meaning_t meaning(const event_t *event) {
    if (event->kind == SWORD_EVENT_BOUNCE || event->kind == SWORD_EVENT_LAND)
        return MEANING_MISS;
    return event->kind == SWORD_EVENT_CUT    ? MEANING_HIT
           : event->kind == SWORD_EVENT_SHOT ? MEANING_CUE
                                             : MEANING_NONE;
}

static size_t state_size(const void *world) {
    (void)world;
    return sizeof(sword_state_t);
}

const game_t sword_game = {
    .name = "sword",
    .title = N_("Sword"),
    .summary = N_("Slice the melons that the cannon fires."),
    .rules_version = 1,
    .level_schema = &sword_level_schema,
    .tuning_schema = &sword_tuning_schema,
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .senses = SENSE_SKELETON | SENSE_HELD,
    .counts_down = true,
    .digit = 1,
    .event_names = event_names,
    .event_count = COUNT_OF(event_names),
    .shape = {SWORD_POSE_COUNT, SWORD_VALUE_COUNT, SWORD_MARK_COUNT},
    .highlight = SWORD_EVENT_CUT,
    .setback = -1,
    .build = sword_build,
    .outline = outline,
    .sketch = sketch,
    .meaning = meaning,
    .state_size = state_size,
    .start = sword_start,
    .step = sword_step,
    .snapshot = sword_snapshot,
    .pilot_size = sizeof(sword_pilot_t),
    .pilot = sword_pilot,
    .pilot_patience = 60 * 60 * TICK_RATE,
    .measures = measures,
    .measure_count = MEASURE_COUNT,
    .ranking = RANK_HIGHEST,
    .medals = true,
    .tally_size = sizeof(tally_t),
    .tally_event = tally_event,
    .tally_snapshot = tally_snapshot,
    .measure = measure,
};
