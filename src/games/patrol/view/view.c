// Patrol's picture: the camera and the land, with troops.h's people among it.
#include "games/patrol/view/barriers.h"
#include "games/patrol/view/troops.h"
#include "scene/landscape.h"

typedef struct {
    const patrol_world_t *world;
    const troops_t *troops;
    landscape_t landscape;
    variants_t blocks;
} patrol_set_t;

static const void *build(const void *world, const char *folder, arena_t *arena, scenery_t *scenery,
                         fault_t *fault) {
    patrol_set_t *set = ARENA_NEW(arena, patrol_set_t, 1);
    const char *props = arena_format(arena, "%s/props.yaml", folder);
    dresser_t dresser;
    set->world = world;
    scenery->atmosphere = set->world->land->plan->atmosphere;
    if (!landscape_open(&set->landscape, set->world->land, props, NULL, arena, &dresser, fault))
        return NULL;
    if (dresser_load(&dresser, props, (const char *[]){"block"}, 1, fault)) {
        set->blocks = dresser.kit[0];
        set->troops = troops_build(world, folder, &dresser, fault);
    }
    dresser_finish(&dresser, scenery);
    return set->troops ? set : NULL;
}

// Nothing moves it but the player: it never bobs, kicks or shakes.
static camera_t player_camera(const moment_t *moment, float zoom) {
    const pose_t *poses = moment->snapshot->poses;
    return (camera_t){poses[PATROL_POSE_HEAD], 2 * atanf(tanf(moment->fov / 2) / zoom),
                      poses[PATROL_POSE_SEAT]};
}

static void set_camera(const patrol_world_t *world, const moment_t *moment, draw_list_t *out) {
    if (!moment->snapshot) {
        out->camera = landscape_tour(world->land, moment);
    } else if (moment->onlooker) {
        out->camera = (camera_t){*moment->onlooker, moment->fov, pose_levelled(*moment->onlooker)};
    } else {
        float zoom = troops_zoom(world, moment);
        out->camera = player_camera(moment, zoom);
        out->thrift = 1 / zoom - 1; // What the scope brings near has the detail of what is near.
    }
}

static void draw(const void *built, const moment_t *moment, draw_list_t *out) {
    const patrol_set_t *set = built;
    set_camera(set->world, moment, out);
    landscape_draw(&set->landscape, moment->seconds, out);
    barriers_draw(set->world->level, set->blocks, moment, out);
    if (moment->snapshot)
        troops_draw(set->troops, moment, out);
}

const view_t patrol_view = {.game = &patrol_game,
                            .build = build,
                            .draw = draw,
                            .hear = patrol_hear,
                            .status = patrol_status};
