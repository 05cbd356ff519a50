// Marks out any track, so that its way and its bounds can be seen.
#include "games/race/view/set.h"

#define ROPE_LENGTH 4.0f
#define WAIST 0.9f
#define OVERHEAD 2.0f
#define GANTRY_WIDTH 16.0f
#define CHEQUER_WIDTH 1.2f
#define BEND (16 * DEGREE) // A node that turns more than this has an arrow.
#define CROWD_REACH 34.0f  // From the start.

typedef struct {
    race_set_t *set;
    const race_world_t *world;
    dresser_t *dresser;
} marker_t;

static vec3_t on_ground(const race_world_t *world, vec3_t place) {
    place.y = maxf(land_floor(world->land, place), 0);
    return place;
}

static vec3_t aside(vec3_t place, vec3_t ahead, float metres) {
    return vec3_along(place, vec3_cross(ahead, VEC3_UP), metres);
}

pose_t race_lay(const race_world_t *world, vec3_t place, float yaw) {
    vec3_t ahead = vec3_from_angles(yaw, 0), corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] =
            i < 2 ? vec3_along(place, ahead, i - 0.5f) : aside(place, ahead, 0.5f * (i - 2.5f));
        corners[i].y = maxf(race_floor(world, corners[i], 1), 0);
    }
    vec3_t up =
        vec3_unit(vec3_cross(vec3_sub(corners[3], corners[2]), vec3_sub(corners[1], corners[0])));
    place.y = maxf(race_floor(world, place, 1), 0) + 0.05f;
    return (pose_t){place, quat_mul(quat_between(VEC3_UP, up.y > 0.85f ? up : VEC3_UP),
                                    quat_from_angles(yaw, 0))};
}

static void place(const marker_t *marker, race_kit_t model, pose_t pose, vec3_t scale) {
    float sun = bake_sun_at(&marker->dresser->sunlight, vec3_along(pose.position, VEC3_UP, 0.5f));
    dresser_place(marker->dresser, (instance_t){model, pose, scale, {1, 1, 1, sun}}, 0);
}

static float outside(const marker_t *marker, vec3_t at) {
    const track_t *track = marker->world->track;
    return track_find(track, at, 0, track->length).outside;
}

// Whether a hedge or a wall stands between two places, at a height above the ground.
static bool is_hidden(const marker_t *marker, vec3_t inside, vec3_t at, float height) {
    vec3_t from = vec3_along(on_ground(marker->world, inside), VEC3_UP, height);
    vec3_t way = vec3_sub(vec3_along(at, VEC3_UP, height), from);
    hit_t hit;
    return collision_ray(marker->world->land->collision, from, vec3_unit(way), vec3_length(way),
                         LAND_SOLID, &hit);
}

// They stand in knots, and thickly at the start.
static void gather(const marker_t *marker, vec3_t rope, vec3_t inward) {
    race_set_t *set = marker->set;
    dresser_t *dresser = marker->dresser;
    bool start = flat_distance(rope, marker->world->track->gates.items[0].at) < CROWD_REACH;
    int count = start ? 3 : dresser_chance(dresser, 0, 1) < 0.08f ? 3 : 0;
    for (int i = 0; i < count && set->onlooker_count < ONLOOKER_LIMIT; i++) {
        vec3_t at = aside(vec3_along(rope, inward, -dresser_chance(dresser, 0.5f, 1.3f)), inward,
                          1.2f * (i - 1));
        at = on_ground(marker->world, at);
        if (at.y <= 0 || outside(marker, at) < 0 || is_hidden(marker, rope, at, WAIST) ||
            is_hidden(marker, vec3_along(rope, inward, 4), at, OVERHEAD))
            continue;
        int model =
            KIT_FIRST_ONLOOKER + random_below(&dresser->random, KIT_COUNT - KIT_FIRST_ONLOOKER);
        instance_t person = instance_at(set->kit[model].first, at,
                                        vec3_yaw(inward) + dresser_chance(dresser, -0.5f, 0.5f),
                                        dresser_chance(dresser, 1, 1.18f));
        person.tint =
            (colour_t){dresser_chance(dresser, 0.75f, 1.05f), dresser_chance(dresser, 0.8f, 1.05f),
                       dresser_chance(dresser, 0.75f, 1.05f), 1};
        set->onlookers[set->onlooker_count++] = person;
    }
}

// A length of rope, if that is where the bounds are and nothing solid says so already.
static void rope_off(const marker_t *marker, vec3_t from, vec3_t to, vec3_t inward) {
    vec3_t middle = on_ground(marker->world, vec3_lerp(from, to, 0.5f));
    if (fabsf(outside(marker, middle)) > 0.9f ||
        outside(marker, vec3_along(middle, inward, -0.8f)) < 0)
        return;
    gather(marker, middle, inward);
    if (is_hidden(marker, vec3_along(middle, inward, 4), middle, WAIST))
        return;
    from = on_ground(marker->world, from);
    vec3_t line = vec3_sub(on_ground(marker->world, to), from);
    place(marker, KIT_ROPE, (pose_t){from, quat_from_angles(vec3_yaw(line), vec3_pitch(line))},
          (vec3_t){1, 1, vec3_length(line) / ROPE_LENGTH});
}

static void rope_side(const marker_t *marker, const track_node_t *from, const track_node_t *to,
                      float side) {
    vec3_t ahead = vec3_unit(vec3_flat(vec3_sub(to->at, from->at)));
    vec3_t start = aside(from->at, from->ahead, side * from->width / 2),
           end = aside(to->at, to->ahead, side * to->width / 2);
    int count = clampi(maths_round(flat_distance(start, end) / ROPE_LENGTH), 1, 200);
    for (int i = 0; i < count; i++)
        rope_off(marker, vec3_lerp(start, end, (float)i / count),
                 vec3_lerp(start, end, (i + 1.0f) / count), aside((vec3_t){0}, ahead, -side));
}

static void rope_patch(const marker_t *marker, const patch_plan_t *patch) {
    int count = clampi(maths_round(TAU * patch->radius / ROPE_LENGTH), 5, 200);
    for (int i = 0; i < count; i++)
        rope_off(marker, vec3_along(patch->at, vec3_from_angles(TAU * i / count, 0), patch->radius),
                 vec3_along(patch->at, vec3_from_angles(TAU * (i + 1) / count, 0), patch->radius),
                 vec3_from_angles(TAU * (i + 0.5f) / count + (patch->out ? 0 : PI), 0));
}

static bool is_junction(const track_t *track, const track_node_t *node) {
    int ways = node->next.count;
    for (const track_node_t *from = track->nodes.items;
         from < track->nodes.items + track->nodes.count; from++)
        for (int i = 0; i < from->next.count; i++)
            ways += &track->nodes.items[from->next.items[i]] == node;
    return ways > 2;
}

// On the outside of a bend, facing those who come. At a junction it would mislead some of them.
static void put_arrow(const marker_t *marker, const track_node_t *node, vec3_t coming) {
    float turn = 2 * maths_wrap(vec3_yaw(node->ahead) - vec3_yaw(coming)),
          side = copysignf(1, turn);
    vec3_t at =
        on_ground(marker->world, aside(node->at, node->ahead, side * (node->width / 2 - 0.3f)));
    if (fabsf(turn) < BEND || is_junction(marker->world->track, node) || outside(marker, at) < -1)
        return;
    quat_t facing = quat_from_angles(vec3_yaw(coming) - side * 25 * DEGREE, 0);
    place(marker, KIT_POST, (pose_t){at, facing}, (vec3_t){1, 1, 1});
    place(marker, KIT_ARROW,
          (pose_t){vec3_along(at, VEC3_UP, 2.7f),
                   quat_mul(facing, quat_from_axis(VEC3_AHEAD, -side * PI / 2))},
          (vec3_t){1, 1, 1});
}

static void mark_edge(const marker_t *marker, const track_node_t *from, const track_node_t *to) {
    vec3_t ahead = vec3_unit(vec3_flat(vec3_sub(to->at, from->at)));
    vec3_t middle = vec3_lerp(from->at, to->at, 0.65f);
    rope_side(marker, from, to, -1);
    rope_side(marker, from, to, 1);
    put_arrow(marker, to, ahead);
    if (land_floor(marker->world->land, middle) > 0.5f &&
        flat_distance(middle, marker->world->track->gates.items[0].at) > 5)
        place(marker, KIT_WAYMARK, race_lay(marker->world, middle, vec3_yaw(ahead)),
              (vec3_t){1, 1, 1});
}

static void mark_start(const marker_t *marker) {
    const gate_t *line = marker->world->track->gates.items;
    vec3_t middle = on_ground(marker->world, line->at);
    float yaw = vec3_yaw(line->ahead);
    place(marker, KIT_GANTRY, (pose_t){middle, quat_from_angles(yaw, 0)}, (vec3_t){1, 1, 1});
    int half = (int)(GANTRY_WIDTH / CHEQUER_WIDTH / 2);
    for (int i = -half; i <= half; i++)
        place(marker, KIT_CHEQUER,
              race_lay(marker->world, aside(middle, line->ahead, CHEQUER_WIDTH * i), yaw),
              (vec3_t){1, 1, 1});
}

void race_mark_out(race_set_t *set, dresser_t *dresser) {
    const track_t *track = set->world->track;
    marker_t marker = {set, set->world, dresser};
    set->low = set->high = track->nodes.items[0].at;
    mark_start(&marker);
    for (const track_node_t *node = track->nodes.items;
         node < track->nodes.items + track->nodes.count; node++) {
        set->low = vec3_min(set->low, node->at);
        set->high = vec3_max(set->high, node->at);
        for (int i = 0; i < node->next.count; i++)
            mark_edge(&marker, node, &track->nodes.items[node->next.items[i]]);
    }
    for (int i = 0; i < track->patches.count; i++)
        rope_patch(&marker, &track->patches.items[i]);
}
