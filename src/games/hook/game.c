// Hook: swing through a forest on two beams of light.
#include "core/text.h"
#include "games/hook/measures.h"
#include "games/hook/pilot.h"
#include "sim/sketch.h"

static const control_t controls[] = {
    WALK_AND_LOOK_CONTROLS,
    {"jump", N_("Jump"), HOOK_BUTTON_JUMP, .key = "Space", .pad = "a"},
    {"fire_left", N_("Left hook"), HOOK_BUTTON_FIRE, .key = "Mouse Left", .pad = "leftshoulder"},
    {"fire_right", N_("Right hook"), HOOK_BUTTON_FIRE << HOOK_RIGHT, .key = "Mouse Right",
     .pad = "rightshoulder"},
    {"reel_left", N_("Reel left"), HOOK_BUTTON_REEL, .key = "Q", .pad = "lefttrigger+"},
    {"reel_right", N_("Reel right"), HOOK_BUTTON_REEL << HOOK_RIGHT, .key = "E",
     .pad = "righttrigger+"},
    {"reel", N_("Reel both"), HOOK_BUTTON_REEL | HOOK_BUTTON_REEL << HOOK_RIGHT,
     .key = "Left Shift", .pad = "x"},
    {"respawn", N_("Back to checkpoint"), HOOK_BUTTON_RESPAWN, .key = "R", .pad = "y"},
};

static const char *const event_names[] = {
    "fire", "attach", "bounce", "miss",    "release", "reel",  "both", "step", "jump",
    "land", "bump",   "fall",   "respawn", "taut",    "fling", "cut",  "haul", "diary"};
static_assert(EVENT_GAME + COUNT_OF(event_names) == HOOK_EVENT_DIARY + 1, "a name for each");

static const void *build(const content_t *level, const void *tuning, annexes_t *annexes,
                         arena_t *arena, fault_t *fault) {
    (void)annexes;
    vocabulary_t words = {event_names, COUNT_OF(event_names), controls, COUNT_OF(controls)};
    return hook_world_build(level, tuning, &words, arena, fault);
}

static outline_t outline(const void *world) {
    const hook_level_t *level = ((const hook_world_t *)world)->level;
    return (outline_t){level->checkpoints, level->triggers,
                       .movers = &((const hook_world_t *)world)->movers};
}

static void sketch(const void *own, sketch_t *out) {
    const hook_world_t *world = own;
    const hook_level_t *level = world->level;
    for (int i = 0; i < world->trees.count; i++)
        sketch_disc(out, SKETCH_ROUND, world->trees.items[i].at, world->trees.items[i].radius);
    for (int i = 0; i < level->decks.count; i++) {
        const hook_deck_t *deck = &level->decks.items[i];
        sketch_box(out, SKETCH_BUILT, deck->at, deck->width, deck->length, deck->yaw);
    }
    for (int i = 0; i < level->platforms.count; i++) {
        const hook_platform_t *floor = &level->platforms.items[i];
        sketch_box(out, SKETCH_BUILT, floor->at, floor->width, floor->length, floor->yaw);
    }
    for (int i = 0; i < level->walls.count; i++) {
        const hook_wall_t *wall = &level->walls.items[i];
        sketch_box(out, SKETCH_BUILT, wall->at, wall->width, HOOK_WALL_THICKNESS, wall->yaw);
    }
    for (int i = 0; i < level->boxes.count; i++) {
        const hook_zone_t *box = &level->boxes.items[i];
        sketch_box(out, SKETCH_BUILT, box->at, box->size.x, box->size.z, box->yaw);
    }
    sketch_course(out, &level->checkpoints);
}

static meaning_t meaning(const event_t *event) {
    bool missed = event->kind == HOOK_EVENT_MISS || event->kind == HOOK_EVENT_BOUNCE;
    return event->kind == HOOK_EVENT_ATTACH ? MEANING_HIT : missed ? MEANING_MISS : MEANING_NONE;
}

static size_t state_size(const void *world) {
    const hook_level_t *level = ((const hook_world_t *)world)->level;
    return sizeof(hook_state_t) + sizeof(trigger_progress_t) * level->triggers.count;
}

// Nothing in the rules is left to chance. The seed varies only the autopilot.
static void start(void *state, const void *world, uint64_t seed) {
    (void)seed;
    hook_player_start(&((hook_state_t *)state)->player, world);
}

// They hold the nearest checkpoint short of the finish, and go back there if they fall.
static void drop(void *state, const void *world, vec3_t place, float yaw) {
    const course_t *course = &((const hook_world_t *)world)->level->checkpoints;
    hook_player_t *player = &((hook_state_t *)state)->player;
    player->checkpoint = clampi(course_nearest(course, place), 0, course->count - 2);
    while (player->checkpoint > 0 && course->items[player->checkpoint].airborne)
        player->checkpoint--;
    player->body.feet = vec3_along(place, VEC3_UP, 0.1f);
    player->seat.yaw = yaw;
}

static outcome_t step(void *state, const void *world, const input_t *inputs, event_list_t *events) {
    hook_state_t *own = state;
    hook_player_t *player = &own->player;
    const hook_level_t *level = ((const hook_world_t *)world)->level;
    hook_player_step(player, world, &inputs[0], events);
    pose_t head = hook_part(player, TRACKED_HEAD);
    trigger_subject_t subject = {head.position, quat_rotate(head.rotation, VEC3_AHEAD),
                                 player->checkpoint};
    triggers_step(&level->triggers, own->triggers, &own->prompt, subject, events);
    return course_finished(&level->checkpoints, player->checkpoint) ? OUTCOME_FINISHED
                                                                    : OUTCOME_PLAYING;
}

const game_t hook_game = {
    .name = "hook",
    .title = N_("Hook"),
    .summary = N_("Swing through a forest on two beams of light."),
    .rules_version = 1,
    .level_schema = &hook_level_schema,
    .tuning_schema = &hook_tuning_schema,
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .event_names = event_names,
    .event_count = COUNT_OF(event_names),
    .shape = {HOOK_POSE_COUNT, HOOK_VALUE_COUNT, HOOK_MARK_COUNT},
    .highlight = HOOK_EVENT_ATTACH,
    .setback = HOOK_EVENT_RESPAWN,
    .build = build,
    .outline = outline,
    .sketch = sketch,
    .meaning = meaning,
    .state_size = state_size,
    .start = start,
    .leave = hook_leave,
    .arrive = hook_arrive,
    .drop = drop,
    .step = step,
    .snapshot = hook_snapshot,
    .pilot_size = sizeof(hook_pilot_t),
    .pilot = hook_pilot,
    .pilot_patience = 5 * 60 * TICK_RATE,
    .measures = hook_measures,
    .measure_count = HOOK_MEASURE_COUNT,
    .tally_size = sizeof(hook_tally_t),
    .tally_event = hook_tally_event,
    .tally_snapshot = hook_tally_snapshot,
    .measure = hook_measure,
};
