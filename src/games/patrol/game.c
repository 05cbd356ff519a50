// Patrol: telling friend from foe in a desert fight.
#include "core/text.h"
#include "games/patrol/controls.h"
#include "games/patrol/measures.h"
#include "games/patrol/pilot.h"
#include "sim/sketch.h"

static const char *const event_names[] = {
    "muster",   "shot",    "hit_enemy",  "hit_ally",    "hit_bystander", "hit_barrier",
    "miss",     "kill",    "foe_seen",   "friend_seen", "foe_engaged",   "friend_engaged",
    "hurt",     "death",   "respawn",    "empty",       "dry",           "reload",
    "reloaded", "jump",    "land",       "crouch",      "scope",         "recalibrated",
    "crumble",  "cleared", "agent_shot", "agent_down",  "shout",         "board_up",
    "arrived"};
static_assert(EVENT_GAME + COUNT_OF(event_names) == PATROL_EVENT_END, "a name for each");

// Those who return or respawn are no part of the count.
static int count_enemies(const theatre_t *theatre, bool hidden_too) {
    const patrol_level_t *level = theatre->world->level;
    int count = 0;
    for (int i = 0; i < theatre->world->agent_count; i++) {
        const agent_t *agent = &theatre->agents[i];
        count += agent->team == TEAM_ENEMY &&
                 (agent_is_up(agent) || (hidden_too && agent->doing == DOING_HIDDEN)) &&
                 (i >= level->people.count ||
                  level->people.items[i].returns + level->people.items[i].follow.respawn == 0);
    }
    return count;
}

static void start(void *state, const void *world, uint64_t seed) {
    theatre_t theatre = theatre_of(state, world, NULL);
    theatre.mission->random = (random_t){seed};
    muster(&theatre);
    theatre.mission->enemies = count_enemies(&theatre, false);
}

static void drop(void *state, const void *world, vec3_t place, float yaw) {
    theatre_t theatre = theatre_of(state, world, NULL);
    vec3_t *feet = &theatre.player->body.feet;
    nav_nearest(&theatre.world->nav, place, 0, 20, feet);
    feet->y = land_floor(theatre.world->land, *feet);
    theatre.player->aim.seat.yaw = yaw;
}

static outcome_t judge(const theatre_t *theatre) {
    const mission_t *mission = theatre->mission;
    bool drill = theatre->world->level->drill, late = mission->tick == theatre->world->tick_limit;
    if (mission->finished ||
        (drill ? late : mission->enemies == 0 && count_enemies(theatre, true) == 0)) {
        event_emit(theatre->events, (event_t){EVENT_FINISH, .place = theatre->player->body.feet});
        return OUTCOME_FINISHED;
    }
    return late ? OUTCOME_FAILED : OUTCOME_PLAYING;
}

static outcome_t step(void *state, const void *world, const input_t *inputs, event_list_t *events) {
    theatre_t theatre = theatre_of(state, world, events);
    mission_t *mission = theatre.mission;
    uint32_t pressed = inputs->buttons & ~theatre.player->buttons;
    if (mission->tick++ == 0)
        event_emit(events,
                   (event_t){PATROL_MUSTER, NOBODY, .value = count_enemies(&theatre, true)});
    int before = count_enemies(&theatre, false);
    trooper_step(&theatre, inputs);
    agents_step(&theatre);
    muster_again(&theatre);
    mission->enemies = count_enemies(&theatre, false);
    if (before > 0 && mission->enemies == 0)
        event_emit(events, (event_t){PATROL_CLEARED, NOBODY, theatre.player->body.feet});
    direction_step(&theatre, inputs, pressed);
    encounters_step(&theatre);
    return judge(&theatre);
}

static outline_t outline(const void *world) {
    const patrol_world_t *own = world;
    int agents = own->agent_count;
    return (outline_t){.triggers = own->level->triggers,
                       .crowd = {agents, agents * AGENT_VALUE_COUNT, agents},
                       .land = own->land,
                       .movers = &own->movers};
}

static void sketch(const void *own, sketch_t *out) {
    const patrol_world_t *world = own;
    sketch_land(out, world->land);
    for (int i = 0; i < world->level->barriers.count; i++) {
        const barrier_t *wall = &world->level->barriers.items[i];
        sketch_box(out, SKETCH_BUILT, wall->at, wall->size.x, wall->size.z, wall->yaw);
    }
}

static meaning_t meaning(const event_t *event) {
    if (event->kind >= PATROL_HIT_ALLY && event->kind <= PATROL_MISS)
        return MEANING_MISS;
    return event->kind == PATROL_HIT_ENEMY  ? MEANING_HIT
           : event->kind == PATROL_FOE_SEEN ? MEANING_CUE
                                            : MEANING_NONE;
}

const game_t patrol_game = {
    .name = "patrol",
    .title = N_("Patrol"),
    .summary = N_("Tell friend from foe in a desert fight. For adults."),
    .rules_version = 1,
    .level_schema = &patrol_level_schema,
    .tuning_schema = &patrol_tuning_schema,
    .annex_schema = &land_schema,
    .controls = patrol_controls,
    .control_count = PATROL_CONTROL_COUNT,
    .senses = PATROL_SENSES | SENSE_SPEECH,
    .event_names = event_names,
    .event_count = COUNT_OF(event_names),
    .shape = {PATROL_POSE_AGENTS, PATROL_VALUE_AGENTS, PATROL_MARK_AGENTS},
    .highlight = PATROL_HIT_ENEMY,
    .setback = -1,
    .build = patrol_build,
    .outline = outline,
    .sketch = sketch,
    .meaning = meaning,
    .state_size = theatre_size,
    .start = start,
    .drop = drop,
    .step = step,
    .snapshot = patrol_snapshot,
    .pilot_size = sizeof(patrol_pilot_t),
    .pilot = patrol_pilot,
    .pilot_patience = 60 * 60 * TICK_RATE,
    .hamper = patrol_hamper,
    .measures = patrol_measures,
    .measure_count = PATROL_MEASURE_COUNT,
    .tally_size = sizeof(patrol_tally_t),
    .tally_event = patrol_tally_event,
    .tally_snapshot = patrol_tally_snapshot,
    .tally_pause = patrol_tally_pause,
    .measure = patrol_measure,
};
