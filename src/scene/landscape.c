#include "scene/landscape.h"

#include "scene/colour.h"
#include "scene/ground.h"
#include "scene/import.h"
#include "scene/stance.h"

#include <stdlib.h>

enum { SMOKE_PUFFS = 7, SPARKS = 40, BIRDS = 7, GLINT_SPAN = 9, HEARD_PROP_LIMIT = 4 };

#define GOLDEN 0.618034 // Its multiples spread evenly round a circle.
#define EARSHOT 90.0f

static instance_t instance_of(const land_t *land, const prop_t *prop) {
    instance_t instance = instance_at(prop->sort, prop->at, prop->yaw * DEGREE, prop->scale);
    if (land->plan->sorts.items[prop->sort].lies) {
        vec3_t normal = grid_normal(&land->heights, prop->at);
        instance.pose.rotation = quat_mul(quat_between(VEC3_UP, normal), instance.pose.rotation);
    }
    return instance;
}

static int add_grey(dresser_t *dresser, const sort_t *sort) {
    solids_t solids = {0};
    for (int i = 0; i < sort->bulks.count; i++)
        bulk_solids(&sort->bulks.items[i], &(prop_t){.scale = 1}, &solids);
    return dresser_add_grey(dresser, &solids);
}

// Grey boxes and authors' own models join the kit. Returns, for each sort, its rig if that has a
// clip to play.
static const rig_t **add_figures(const land_plan_t *plan, dresser_t *dresser) {
    const rig_t **movers = ARENA_NEW(dresser->arena, const rig_t *, plan->sorts.count);
    for (int i = 0; i < plan->sorts.count; i++) {
        const sort_t *sort = &plan->sorts.items[i];
        const figure_t *figure = &sort->model;
        const rig_t *rig = figure->annexes ? import_for_view(figure, dresser->arena) : NULL;
        if (rig)
            dresser->kit[i] = (variants_t){dresser_add_model(dresser, rig->model), 1};
        else if (sort->grey && sort->bulks.count > 0)
            dresser->kit[i] = (variants_t){add_grey(dresser, sort), 1};
        movers[i] = rig && rig_clip(rig, "stand") ? rig : NULL;
    }
    return movers;
}

// Anything with a bulk would stand in its own shadow, and so is judged from above
// it, where shadows are crisp enough for that to matter.
static float sun_on(const landscape_t *landscape, const prop_t *prop) {
    const land_plan_t *plan = landscape->land->plan;
    const sort_t *sort = &plan->sorts.items[prop->sort];
    float top = 0;
    for (int i = 0; i < sort->bulks.count; i++) {
        const bulk_t *bulk = &sort->bulks.items[i];
        top = maxf(top, bulk->at.y + (bulk->shape == BULK_BALL ? bulk->size.x : bulk->size.y) / 2);
    }
    if (sort->bulks.count > 0 && !plan->paint.crisp)
        return 1;
    return bake_sun_at(&landscape->sunlight,
                       vec3_along(prop->at, VEC3_UP, top * prop->scale + 0.5f));
}

static void dress_props(const landscape_t *landscape, dresser_t *dresser) {
    const land_t *land = landscape->land;
    for (int i = 0; i < land->props.count; i++) {
        const prop_t *prop = &land->props.items[i];
        const sort_t *sort = &land->plan->sorts.items[prop->sort];
        bool moves =
            (sort->spin != 0 || landscape->movers[prop->sort]) && i < land->plan->props.count;
        if (moves || prop->follow.mover || dresser->kit[prop->sort].count == 0)
            continue;
        instance_t instance = instance_of(land, prop);
        instance.tint.a = sun_on(landscape, prop);
        dresser_place(dresser, instance, sort->variety);
    }
}

bool landscape_open(landscape_t *landscape, const land_t *land, const char *models,
                    const model_file_t *lender, arena_t *arena, dresser_t *dresser,
                    fault_t *fault) {
    const land_plan_t *plan = land->plan;
    const char **ids = ARENA_NEW(arena, const char *, plan->sorts.count);
    for (int i = 0; i < plan->sorts.count; i++)
        ids[i] = plan->sorts.items[i].model.annexes || plan->sorts.items[i].grey
                     ? NULL
                     : plan->sorts.items[i].id;
    *dresser = (dresser_t){arena, .lender = lender};
    if (!dresser_load(dresser, models, ids, plan->sorts.count, fault))
        return false;
    solids_t casters = {0};
    land_solids(land, true, &casters);
    dresser->sunlight = (sunlight_t){collision_build(casters.items, casters.count, arena),
                                     LAND_SOLID, atmosphere_sunward(&plan->atmosphere)};
    free(casters.items);
    *landscape = (landscape_t){land, dresser->kit, dresser->sunlight, add_figures(plan, dresser)};
    ground_dress(land, dresser);
    dress_props(landscape, dresser);
    return true;
}

// From 0 to 1, at `rate` times a second.
static float cycle(double seconds, double rate, int which) {
    double turns = seconds * rate + which * GOLDEN;
    return (float)(turns - floor(turns));
}

camera_t landscape_tour(const land_t *land, const moment_t *moment) {
    vec3_t from = land->plan->tour.items[0], middle = land->plan->tour.items[1];
    float turn = moment->headset ? 0 : TAU * cycle(moment->seconds, 1 / 300.0, 0);
    vec3_t back = quat_rotate(quat_from_axis(VEC3_UP, turn), vec3_sub(from, middle));
    vec3_t eye = vec3_add(middle, back), ahead = vec3_scale(back, -1);
    pose_t seat = {eye, quat_from_angles(vec3_yaw(ahead), 0)};
    pose_t pose = {eye, quat_from_angles(vec3_yaw(ahead), vec3_pitch(ahead))};
    return (camera_t){moment->headset ? seat : pose, 58 * DEGREE, seat};
}

static void draw_smoke(vec3_t chimney, double seconds, draw_list_t *list) {
    float clear = smoothstep(170, 110, vec3_distance(chimney, list->camera.pose.position));
    for (int i = 0; i < SMOKE_PUFFS && clear > 0; i++) {
        float age = cycle(seconds + chimney.x + 7.0 * i / SMOKE_PUFFS, 1 / 7.0, 0);
        vec3_t at = vec3_add(chimney, (vec3_t){3.5f * age * age + 0.4f * age * sinf(5.0f * i),
                                               7 * age, 0.5f * age * cosf(3.0f * i)});
        draw_sprite(list, (sprite_t){SPRITE_GLOW, at, at, 0.5f + 1.5f * age,
                                     COLOUR(0xfffaf0,
                                            0.7f * clear * (1 - age) * smoothstep(0, 0.08f, age))});
    }
}

// Sparks that spiral inward.
static void draw_halo(pose_t pose, float radius, double seconds, draw_list_t *list) {
    for (int i = 0; i < SPARKS; i++) {
        float age = cycle(seconds, 0.22, i), out = radius * (1.5f - 1.1f * age);
        float angle = TAU * i / SPARKS + 2.2f * age;
        vec3_t head = {out * cosf(angle), out * sinf(angle), -0.5f};
        vec3_t tail = {1.04f * out * cosf(angle - 0.13f), 1.04f * out * sinf(angle - 0.13f), -0.5f};
        draw_sprite(list,
                    (sprite_t){SPRITE_GLOW, pose_apply(pose, head), pose_apply(pose, tail),
                               0.035f * radius, COLOUR(0xfff0b0, sinf(PI * age)), .wanes = true});
    }
}

// `phase` keeps figures out of step with each other.
static void draw_prop(const landscape_t *landscape, const prop_t *prop, float phase, double seconds,
                      draw_list_t *list) {
    const sort_t *sort = &landscape->land->plan->sorts.items[prop->sort];
    const rig_t *mover = landscape->movers[prop->sort];
    if (mover) {
        stance_t stance = stance_at(mover, "stand", seconds + phase);
        stance_draw(list, mover, &stance, instance_of(landscape->land, prop));
    } else if ((sort->spin != 0 || prop->follow.mover) && landscape->sorts[prop->sort].count > 0) {
        instance_t instance = instance_of(landscape->land, prop);
        quat_t turn = quat_from_axis(VEC3_AHEAD, TAU * cycle(seconds, sort->spin / 360, 0));
        instance.model = landscape->sorts[prop->sort].first;
        instance.pose.rotation = quat_mul(instance.pose.rotation, turn);
        draw_instance(list, instance);
    }
    if (sort->smoke.y > 0)
        draw_smoke(pose_apply(prop_pose(prop), vec3_scale(sort->smoke, prop->scale)), seconds,
                   list);
    if (sort->halo > 0)
        draw_halo(prop_pose(prop), sort->halo * prop->scale, seconds, list);
}

// A skein that circles the middle of the land.
static void draw_birds(float radius, float height, double seconds, draw_list_t *list) {
    float bearing = TAU * cycle(seconds + radius, 9 / (TAU * radius), 0);
    pose_t flock = {{radius * cosf(bearing), height, -radius * sinf(bearing)},
                    quat_from_angles(bearing, 0)};
    for (int i = 0; i < BIRDS; i++) {
        float rank = (float)i - (BIRDS - 1) / 2.0f, beat = sinf(TAU * cycle(seconds, 1.7, i));
        vec3_t body = {2.4f * rank, 0.5f * sinf(2.0f * i), 2.2f * fabsf(rank)};
        for (int side = -1; side <= 1; side += 2)
            draw_sprite(
                list,
                (sprite_t){SPRITE_LEAF, pose_apply(flock, body),
                           pose_apply(flock, vec3_add(body, (vec3_t){side, 0.55f * beat, 0.3f})),
                           0.17f, COLOUR(0xffffff, 0.95f)});
    }
}

// Ripples that come and go on the water near the camera, each in a square of its own.
static void draw_glints(const land_t *land, double seconds, draw_list_t *list) {
    const float square = 11;
    vec3_t eye = list->camera.pose.position;
    int column = maths_round(eye.x / square), row = maths_round(eye.z / square);
    for (int z = row - GLINT_SPAN; z <= row + GLINT_SPAN; z++)
        for (int x = column - GLINT_SPAN; x <= column + GLINT_SPAN; x++) {
            random_t random = {hash_bytes((uint64_t)x, &z, sizeof z)};
            vec3_t at = vec3_scale(vec3_add((vec3_t){x, 0, z}, random_in_ball(&random)), square);
            at.y = 0.15f;
            if (grid_at(&land->heights, at) > -0.6f)
                continue;
            float age = cycle(seconds, 0.3, random_below(&random, 100));
            float near = smoothstep(GLINT_SPAN, GLINT_SPAN / 2.0f, vec3_distance(at, eye) / square);
            draw_sprite(list, (sprite_t){SPRITE_LEAF, vec3_along(at, VEC3_RIGHT, age - 1),
                                         vec3_along(at, VEC3_RIGHT, 2 * age), 0.07f,
                                         COLOUR(0xffffff, 0.8f * near * sinf(PI * age))});
        }
}

void landscape_draw(const landscape_t *landscape, double seconds, draw_list_t *list) {
    const land_t *land = landscape->land;
    draw_glints(land, seconds, list);
    for (int i = 0; i < land->plan->props.count; i++) {
        const prop_t *prop = &land->props.items[i];
        float phase = prop->at.x + prop->at.z;
        if (!prop->follow.mover) {
            draw_prop(landscape, prop, phase, seconds, list);
        } else if (!mover_is_away(prop->follow.mover, seconds)) {
            prop_t now = prop_at(prop, seconds);
            draw_prop(landscape, &now, phase, seconds, list);
        }
    }
    draw_birds(0.2f * land->plan->bound, 0.2f * land->plan->ceiling, seconds, list);
    draw_birds(0.45f * land->plan->bound, 0.33f * land->plan->ceiling, seconds, list);
}

// The share of a circle round the listener that is water.
static float wetness(const land_t *land, vec3_t ear) {
    enum { BEARINGS = 12 };
    float wet = 0;
    for (int i = 0; i < BEARINGS; i++) {
        vec3_t at = vec3_along(ear, vec3_from_angles(i * TAU / BEARINGS, 0), i % 2 ? 10 : 24);
        wet += smoothstep(1.5f, -0.5f, grid_at(&land->heights, at)) / BEARINGS;
    }
    return wet;
}

void landscape_hear(const land_t *land, double seconds, cue_list_t *list) {
    vec3_t ear = list->listener.position;
    float low = smoothstep(60, 5, ear.y - land_floor(land, ear)), wet = wetness(land, ear);
    int loop = LANDSCAPE_LOOPS, heard = 0;
    cue_add(list, (cue_t){"breeze", loop++, .gain = 1 - 0.4f * low});
    cue_add(list, (cue_t){"birds", loop++, .gain = lerpf(0.15f, 1, low) * (1 - 0.8f * wet)});
    cue_add(list, (cue_t){"water", loop++, .gain = low * sqrtf(wet)});
    for (int i = 0; i < land->plan->props.count; i++) {
        const prop_t *prop = &land->props.items[i];
        const char *sound = land->plan->sorts.items[prop->sort].sound;
        if (!sound[0] || mover_is_away(prop->follow.mover, seconds))
            continue;
        vec3_t at = prop_at(prop, seconds).at;
        if (vec3_distance(ear, at) < EARSHOT && heard++ < HEARD_PROP_LIMIT)
            cue_add(list, (cue_t){sound, loop + i, true, .place = at, .gain = 1});
    }
}
