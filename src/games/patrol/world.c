// Builds Patrol's world, and checks that all in it can be reached.
#include "core/text.h"
#include "games/patrol/field.h"
#include "games/patrol/generate.h"

#include <stdlib.h>

#define CLEARANCE 0.5f // That walkers keep from anything solid.
#define NUDGE 3.0f     // How far a place may be moved, to bring it out of a prop.

typedef struct {
    patrol_world_t *world;
    const content_t *content;
    int region; // Of the first start, once that is known.
    fault_t *fault;
} survey_t;

static void ground(const survey_t *survey, vec3_t *place) {
    place->y = land_floor(survey->world->land, *place);
}

static bool settle(const survey_t *survey, vec3_t *place) {
    if (!nav_nearest(&survey->world->nav, *place, survey->region, NUDGE, place))
        return content_fault(survey->content, place, survey->fault,
                             survey->region ? _("this place cannot be reached from the first start")
                                            : _("nobody can stand here"));
    ground(survey, place);
    return true;
}

static bool settle_places(const survey_t *survey, const places_t *places) {
    for (int i = 0; i < places->count; i++)
        if (!settle(survey, &places->items[i]))
            return false;
    return true;
}

static bool settle_areas(const survey_t *survey, const spawn_areas_t *areas) {
    for (int i = 0; i < areas->count; i++)
        if (!settle(survey, &areas->items[i].at))
            return false;
    return true;
}

// A board may stand where nobody can walk.
static bool settle_person(const survey_t *survey, placed_t *person) {
    if (person->role != ROLE_BOARD && (person->returns > 0 || person->stays > 0))
        return content_fault(survey->content, person, survey->fault,
                             _("only a board has \"returns\" or \"stays\""));
    if (person->role != ROLE_BOARD && person->follow.path >= 0)
        return content_fault(survey->content, person, survey->fault,
                             _("only a board can \"follow\" a path; others walk a \"route\""));
    if (person->returns > 0 && person->follow.respawn > 0)
        return content_fault(survey->content, &person->follow.respawn, survey->fault,
                             _("a board has \"returns\" or \"respawn\", but not both"));
    if (person->role == ROLE_COMMANDER && person->team != TEAM_ALLY)
        return content_fault(survey->content, &person->role, survey->fault,
                             _("a commander needs \"team: ally\""));
    ground(survey, &person->at);
    return person->role == ROLE_BOARD || settle(survey, &person->at);
}

static bool settle_trigger(const survey_t *survey, trigger_t *trigger) {
    const land_t *land = survey->world->land;
    trigger->at.y += land_floor(land, trigger->at);
    trigger->facing.y += land_floor(land, trigger->facing);
    for (action_t *action = trigger->actions.items;
         action < trigger->actions.items + trigger->actions.count; action++) {
        action->at.y += land_floor(land, action->at);
        if (action->action == ACTION_SEND && !settle(survey, &action->at))
            return false;
    }
    return true;
}

static bool settle_level(survey_t *survey, patrol_level_t *level) {
    if (level->starts.count == 0)
        return content_fault(survey->content, &level->starts, survey->fault,
                             _("a level needs at least one of \"starts\""));
    if (!settle(survey, &level->starts.items[0].at))
        return false;
    survey->region = nav_region(&survey->world->nav, level->starts.items[0].at);
    bool settled =
        settle_areas(survey, &level->starts) && settle_areas(survey, &level->ally_areas) &&
        settle_areas(survey, &level->enemy_areas) && settle_places(survey, &level->cover);
    for (int i = 0; settled && i < level->routes.count; i++)
        settled = settle_places(survey, &level->routes.items[i].points);
    for (int i = 0; settled && i < level->people.count; i++)
        settled = settle_person(survey, &level->people.items[i]);
    for (int i = 0; settled && i < level->triggers.count; i++)
        settled = settle_trigger(survey, &level->triggers.items[i]);
    return settled;
}

static void raise_barriers(const survey_t *survey, patrol_level_t *level, arena_t *arena) {
    for (int i = 0; i < level->barriers.count; i++) {
        barrier_t *barrier = &level->barriers.items[i];
        solids_t solids = {0};
        ground(survey, &barrier->at);
        pose_t middle = {vec3_along(barrier->at, VEC3_UP, barrier->size.y / 2),
                         quat_from_axis(VEC3_UP, barrier->yaw * DEGREE)};
        solids_box(&solids, middle, barrier->size, (surface_t){LAND_SOLID, i});
        survey->world->barriers[i] = collision_build(solids.items, solids.count, arena);
        free(solids.items);
    }
}

static bool add_movers(const survey_t *survey, patrol_level_t *level, arena_t *arena) {
    patrol_world_t *world = survey->world;
    assert(world->land);
    world->movers = *world->land->movers;
    int count = world->movers.count;
    if (!paths_check(&level->paths, survey->content, survey->fault))
        return false;
    for (int i = 0; i < level->people.count; i++) {
        placed_t *board = &level->people.items[i];
        if (!follow_check(&board->follow, &level->paths, true, &count, survey->content,
                          survey->fault))
            return false;
        mover_t start = {board->id, .home = board->at, .ground = &world->land->heights};
        movers_add(&world->movers, &board->follow, &level->paths, start, arena);
    }
    return triggers_bind(&level->triggers, &world->movers, survey->content, survey->fault);
}

static bool count_agents(const survey_t *survey) {
    patrol_world_t *world = survey->world;
    const patrol_level_t *level = world->level;
    const patrol_tuning_t *tuning = world->tuning;
    world->spawned[TEAM_ENEMY] =
        clampi(tuning->enemies, 0, level->enemy_areas.count * tuning->area_most);
    world->spawned[TEAM_ALLY] =
        clampi(tuning->allies, 0, level->ally_areas.count * tuning->area_most);
    world->spawned[TEAM_BYSTANDER] =
        level->enemy_areas.count + level->ally_areas.count > 0 ? tuning->bystanders : 0;
    world->agent_count = level->people.count;
    for (int team = 0; team < TEAM_COUNT; team++)
        world->agent_count += world->spawned[team];
    return world->agent_count <= AGENT_LIMIT ||
           content_fault(survey->content, level, survey->fault,
                         _("this level and its tuning make %d agents, past the limit of %d"),
                         world->agent_count, AGENT_LIMIT);
}

static bool make_land(const survey_t *survey, annexes_t *annexes, arena_t *arena) {
    patrol_world_t *world = survey->world;
    patrol_level_t *level = survey->content->root;
    bool generated = level->generate.sites > 0;
    if (level->info.seeded && !generated)
        return content_fault(survey->content, &level->info.seeded, survey->fault,
                             _("only a level with \"generate\" can be seeded"));
    const land_plan_t *plan = land_read(survey->content, annexes, arena, survey->fault);
    if (plan && generated)
        plan = generate_land(survey->content, plan, arena, survey->fault);
    if (!plan)
        return false;
    world->land = land_build(plan, arena);
    world->nav = nav_build(world->land, CLEARANCE, arena);
    if (generated)
        generate_places(level, world->land, &world->nav, arena);
    return true;
}

const void *patrol_build(const content_t *content, const void *tuning, annexes_t *annexes,
                         arena_t *arena, fault_t *fault) {
    patrol_level_t *level = content->root;
    patrol_world_t *world = ARENA_NEW(arena, patrol_world_t, 1);
    *world = (patrol_world_t){level, tuning};
    survey_t survey = {world, content, .fault = fault};
    vocabulary_t words = {patrol_game.event_names, patrol_game.event_count, patrol_game.controls,
                          patrol_game.control_count, .cast = true};
    if (!triggers_prepare(&level->triggers, content, &words, fault) ||
        !make_land(&survey, annexes, arena) || !count_agents(&survey) ||
        !settle_level(&survey, level) || !add_movers(&survey, level, arena))
        return NULL;
    raise_barriers(&survey, level, arena);
    world->tick_limit =
        patrol_ticks(world->tuning->time_limit > 0 ? world->tuning->time_limit : level->seconds);
    return world;
}
