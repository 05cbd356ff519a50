// Maze, and every other game that is written in the kit for audio games.
#include "core/text.h"
#include "games/maze/play.h"
#include "sim/sketch.h"

static const control_t controls[] = {
    {"up", N_("Up"), GESTURE_BIT(GESTURE_UP), .key = "Up", .pad = "dpup", .touch = TOUCH_UP},
    {"down", N_("Down"), GESTURE_BIT(GESTURE_DOWN), .key = "Down", .pad = "dpdown",
     .touch = TOUCH_DOWN},
    {"left", N_("Left"), GESTURE_BIT(GESTURE_LEFT), .key = "Left", .pad = "dpleft",
     .touch = TOUCH_LEFT},
    {"right", N_("Right"), GESTURE_BIT(GESTURE_RIGHT), .key = "Right", .pad = "dpright",
     .touch = TOUCH_RIGHT},
    {"tap", N_("Tap"), GESTURE_BIT(GESTURE_TAP), .key = "Space", .pad = "a", .touch = TOUCH_TAP},
};

static const char *const event_names[] = {"chunk", "correct", "incorrect", "timeout"};

enum {
    MEASURE_SCORE,
    MEASURE_CORRECT,
    MEASURE_INCORRECT,
    MEASURE_TIMEOUTS,
    MEASURE_REACTION,
    MEASURE_COUNT
};

static const measure_t measures[MEASURE_COUNT] = {
    {"score", N_("Score"), "", 0},
    {"correct", N_("Right moves"), "", 0},
    {"incorrect", N_("Wrong moves"), "", 0},
    {"timeouts", N_("Too late"), "", 0},
    {"reaction", N_("Mean reaction"), "s", 2},
};

typedef struct {
    double values[MEASURE_COUNT];
    int reactions;
    bool practising, begun;
    int32_t first_score;
} tally_t;

static void tally_event(void *tally, const event_t *event) {
    tally_t *own = tally;
    own->practising = event->kind == KIT_EVENT_CHUNK ? event->value != 0 : own->practising;
    if (own->practising)
        return;
    bool reacted = event->kind == KIT_EVENT_CORRECT && event->subject != GESTURE_NONE;
    own->values[MEASURE_CORRECT] += event->kind == KIT_EVENT_CORRECT;
    own->values[MEASURE_INCORRECT] += event->kind == KIT_EVENT_INCORRECT;
    own->values[MEASURE_TIMEOUTS] += event->kind == KIT_EVENT_TIMEOUT;
    own->values[MEASURE_REACTION] += reacted ? event->value : 0;
    own->reactions += reacted;
}

static void tally_snapshot(void *tally, const snapshot_t *snapshot) {
    tally_t *own = tally;
    own->first_score = own->begun ? own->first_score : snapshot->marks[KIT_MARK_SCORE];
    own->begun = true;
    own->values[MEASURE_SCORE] = (double)snapshot->marks[KIT_MARK_SCORE] - own->first_score;
}

static void measure(const void *tally, double *values) {
    const tally_t *own = tally;
    for (int i = 0; i < MEASURE_COUNT; i++)
        values[i] = own->values[i];
    values[MEASURE_REACTION] = own->reactions ? values[MEASURE_REACTION] / own->reactions : NAN;
}

// Only the chunks that its states play, in the order in which they first do.
static void list_lessons(kit_t *kit, arena_t *arena) {
    bool *listed = ARENA_NEW(arena, bool, kit->all.chunks.count);
    kit->lessons.items = ARENA_NEW(arena, lesson_t, kit->all.chunks.count);
    kit->lesson_chunks = ARENA_NEW(arena, int, kit->all.chunks.count);
    for (int i = 0; i < kit->all.states.count; i++) {
        links_t chunks = kit->all.states.items[i].set.chunks;
        for (const link_t *link = chunks.items; chunks.count > 0; link++, chunks.count--) {
            const chunk_t *chunk = &kit->all.chunks.items[link->place];
            if (!chunk->title[0] || listed[link->place])
                continue;
            listed[link->place] = true;
            kit->lesson_chunks[kit->lessons.count] = link->place;
            kit->lessons.items[kit->lessons.count++] = (lesson_t){chunk->title, chunk->advice};
        }
    }
}

static const void *build(const content_t *level, const void *tuning, annexes_t *annexes,
                         arena_t *arena, fault_t *fault) {
    kit_t *kit = kit_link(level, annexes, arena, fault);
    if (!kit || !kit_chart(kit, arena, fault))
        return NULL;
    kit->tuning = tuning;
    list_lessons(kit, arena);
    return kit;
}

static outline_t outline(const void *world) {
    const kit_t *kit = world;
    return (outline_t){.unlocks = {kit->all.unlocks.items, kit->all.unlocks.count},
                       .lessons = {kit->lessons.items, kit->lessons.count},
                       .sounds = &kit->all.recipes,
                       .chart = kit->chart,
                       .endless = kit->endless};
}

// The maze is made as it is run, so its corridor is drawn from the play: on at a steady pace, and
// round each corner that was turned.
static void sketch(const void *world, sketch_t *out) {
    (void)world;
    const float metres_a_tick = 3.0f / TICK_RATE, width = 2.5f;
    vec3_t at = {0}, ahead = VEC3_RIGHT;
    bool running = false;
    for (int i = 0; i < out->events.count; i++) {
        event_t *event = &out->events.items[i];
        float ticks = running ? (float)(event->tick - event[-1].tick) : 0;
        event->place = vec3_along(at, ahead, ticks * metres_a_tick);
        sketch_line(out, SKETCH_WAY, at, event->place, width);
        at = event->place;
        running = event->kind == KIT_EVENT_CHUNK ? event->value == 0 : running;
        bool left = event->subject == GESTURE_LEFT, right = event->subject == GESTURE_RIGHT;
        if (running && event->kind == KIT_EVENT_CORRECT && (left || right))
            ahead = left ? vec3_cross(VEC3_UP, ahead) : vec3_cross(ahead, VEC3_UP);
    }
}

static meaning_t meaning(const event_t *event) {
    bool missed = event->kind == KIT_EVENT_INCORRECT || event->kind == KIT_EVENT_TIMEOUT;
    return event->kind == KIT_EVENT_CORRECT ? MEANING_HIT : missed ? MEANING_MISS : MEANING_NONE;
}

static size_t state_size(const void *world) {
    return sizeof(kit_play_t) + sizeof(int32_t) * ((const kit_t *)world)->loop_count;
}

const game_t maze_game = {
    .name = "maze",
    .title = N_("Maze"),
    .summary = N_("Run a maze by ear alone."),
    .rules_version = 1,
    .level_schema = &audio_game_schema,
    .tuning_schema = &kit_tuning_schema,
    .annex_schema = &audio_kit_schema,
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .senses = SENSE_SPEECH,
    .by_ear = true,
    .event_names = event_names,
    .event_count = COUNT_OF(event_names),
    .shape = {0, KIT_VALUE_COUNT, KIT_MARK_COUNT},
    .highlight = KIT_EVENT_CHUNK,
    .setback = -1,
    .build = build,
    .audit = kit_audit,
    .outline = outline,
    .sketch = sketch,
    .meaning = meaning,
    .state_size = state_size,
    .start = kit_start,
    .step = kit_step,
    .snapshot = kit_snapshot,
    .pilot_size = sizeof(kit_pilot_t),
    .pilot = kit_pilot,
    .pilot_patience = 2 * 60 * 60 * TICK_RATE,
    .measures = measures,
    .measure_count = MEASURE_COUNT,
    .ranking = RANK_HIGHEST,
    .tally_size = sizeof(tally_t),
    .tally_event = tally_event,
    .tally_snapshot = tally_snapshot,
    .measure = measure,
};
