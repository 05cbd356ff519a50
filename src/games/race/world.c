#include "core/text.h"
#include "games/race/level.h"

#include <stdlib.h>
#include <string.h>

// More than a mount's reach from its middle, with a tick's travel and the grid's own error.
#define CLEARANCE 4.0f

static const char *const skin_names[SKIN_COUNT] = {N_("Red"), N_("Blue"), N_("Yellow"),
                                                   N_("Green")};
static const char *const help_names[] = {N_("Off"), N_("On")};

float race_floor(const race_world_t *world, vec3_t place, float step) {
    float floor = land_floor(world->land, place), top = place.y + step;
    hit_t hit;
    if (top > floor && race_near_solids(world, place) &&
        collision_ray(world->land->collision, (vec3_t){place.x, top, place.z}, (vec3_t){0, -1, 0},
                      top - floor, LAND_SOLID, &hit))
        return hit.point.y;
    return floor;
}

static grid_t map_solids(const land_t *land, arena_t *arena) {
    grid_t clear = grid_make(land->taken.cells, land->taken.cell, 1, arena);
    solids_t solids = {0};
    land_solids(land, false, &solids);
    for (int i = 0; i < solids.count; i++) {
        const vec3_t *corners = solids.items[i].corners;
        vec3_t low = vec3_min(corners[0], vec3_min(corners[1], corners[2])),
               high = vec3_max(corners[0], vec3_max(corners[1], corners[2]));
        grid_area_t area = grid_area(&clear, low, high, CLEARANCE);
        for (int row = area.row; row <= area.last_row; row++)
            for (int column = area.column; column <= area.last_column; column++)
                *grid_corner(&clear, column, row) = -1;
    }
    free(solids.items);
    return clear;
}

static void list_choices(race_world_t *world, arena_t *arena) {
    const char **mounts = ARENA_NEW(arena, const char *, world->mounts.count);
    const char **riders = ARENA_NEW(arena, const char *, world->tuning->riders.count);
    for (int i = 0; i < world->mounts.count; i++)
        mounts[i] = world->mounts.items[i].title;
    for (int i = 0; i < world->tuning->riders.count; i++)
        riders[i] = world->tuning->riders.items[i].title;
    world->choices[CHOICE_MOUNT] = (choice_t){N_("Mount"), {mounts, world->mounts.count}, true};
    world->choices[CHOICE_RIDER] =
        (choice_t){N_("Rider"), {riders, world->tuning->riders.count}, true};
    world->choices[CHOICE_SKIN] =
        (choice_t){N_("Colours"), {(const char **)skin_names, SKIN_COUNT}, true};
    world->choices[CHOICE_HELP] =
        (choice_t){N_("Steering help"), {(const char **)help_names, COUNT_OF(help_names)}};
}

static beasts_t join_mounts(beasts_t own, beasts_t usual, arena_t *arena) {
    beasts_t all = {ARENA_NEW(arena, beast_t, own.count + usual.count), own.count + usual.count};
    for (int i = 0; i < all.count; i++)
        all.items[i] = i < own.count ? own.items[i] : usual.items[i - own.count];
    return all;
}

static bool is_usual(const race_tuning_t *tuning, const char *id) {
    for (int i = 0; i < tuning->mounts.count; i++)
        if (strcmp(tuning->mounts.items[i].id, id) == 0)
            return true;
    return false;
}

static bool fetch_mounts(const content_t *content, const race_tuning_t *tuning, annexes_t *annexes,
                         arena_t *arena, fault_t *fault) {
    const race_level_t *level = content->root;
    for (int i = 0; i < level->mounts.count; i++) {
        figure_t *model = &level->mounts.items[i].model;
        model->ridden = true;
        if (model->length == 0 && model->height == 0)
            model->length = level->mounts.items[i].length;
        if (!figure_fetch(model, content, annexes, arena, fault))
            return false;
        if (!model->file[0] && !is_usual(tuning, level->mounts.items[i].id))
            return content_fault(
                content, &level->mounts.items[i], fault,
                _("this mount needs a 'model', or the id of one of the game's own"));
    }
    return true;
}

static bool check_spawns(const race_level_t *level, const content_t *content, fault_t *fault) {
    const track_t *track = &level->track;
    for (int i = 0; i < level->spawns.count; i++) {
        const vec3_t *spawn = &level->spawns.items[i];
        if (track_find(track, *spawn, 0, track->length).outside > 0)
            return content_fault(content, spawn, fault, _("spawn %d is out of bounds"), i + 1);
        if (track_find(track, *spawn, track->start, 60).outside > 0 ||
            vec3_dot(vec3_sub(*spawn, track->gates.items[0].at), track->gates.items[0].ahead) >= 0)
            return content_fault(content, spawn, fault,
                                 _("spawn %d should be just behind the first checkpoint"), i + 1);
        for (int j = 0; j < i; j++)
            if (flat_distance(*spawn, level->spawns.items[j]) < 1)
                return content_fault(content, spawn, fault, _("spawn %d is on top of spawn %d"),
                                     i + 1, j + 1);
    }
    return true;
}

static bool check_extras(const race_level_t *level, const content_t *content, fault_t *fault) {
    for (int i = 0; i < level->tokens.count; i++)
        if (track_find(&level->track, level->tokens.items[i].at, 0, level->track.length).outside >
            0)
            return content_fault(content, &level->tokens.items[i], fault,
                                 _("this token is out of bounds"));
    return level->fly_through.count == 0 || bezier_check(&level->fly_through, content, fault);
}

// Their heights are written from the ground.
static void settle(race_world_t *world, race_level_t *level) {
    const float above_bridges = 6;
    for (int i = 0; i < level->tokens.count; i++)
        level->tokens.items[i].at.y += maxf(land_floor(world->land, level->tokens.items[i].at), 0);
    for (int i = 0; i < level->track.nodes.count; i++) {
        vec3_t *at = &level->track.nodes.items[i].at;
        at->y += land_floor(world->land, *at);
        at->y = race_floor(world, *at, land_floor(world->land, *at) < 0 ? above_bridges : 1);
    }
}

static bool add_movers(race_world_t *world, const content_t *content, arena_t *arena,
                       fault_t *fault) {
    const race_level_t *level = world->level;
    world->movers = *world->land->movers;
    int count = world->movers.count;
    if (!paths_check(&level->paths, content, fault))
        return false;
    for (int i = 0; i < level->tokens.count; i++) {
        token_t *token = &level->tokens.items[i];
        if (!follow_check(&token->follow, &level->paths, true, &count, content, fault))
            return false;
        mover_t start = {token->id, .home = token->at, .ground = &world->land->heights};
        movers_add(&world->movers, &token->follow, &level->paths, start, arena);
    }
    return true;
}

const void *race_build(const content_t *level, const void *tuning, annexes_t *annexes,
                       arena_t *arena, fault_t *fault) {
    race_level_t *own = level->root;
    race_world_t *world = ARENA_NEW(arena, race_world_t, 1);
    *world = (race_world_t){own, tuning, &own->track};
    if (!track_build(&own->track, level, arena, fault) || !check_spawns(own, level, fault) ||
        !check_extras(own, level, fault) || !fetch_mounts(level, tuning, annexes, arena, fault) ||
        !(world->land = land_load(level, annexes, arena, fault)))
        return NULL;
    world->mounts = join_mounts(own->mounts, world->tuning->mounts, arena);
    world->laps = world->tuning->laps ? world->tuning->laps : own->laps;
    for (int i = 0; i < world->tuning->sections.count; i++)
        world->boost_limit += world->tuning->sections.items[i].tokens;
    world->clear = map_solids(world->land, arena);
    list_choices(world, arena);
    settle(world, own);
    return add_movers(world, level, arena, fault) ? world : NULL;
}
