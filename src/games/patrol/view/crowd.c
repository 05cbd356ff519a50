// Everyone but the player. Those who look largest are posed, the next are stills, and any more are
// strokes, so that no crowd overfills the list.
#include "games/patrol/view/scene.h"
#include "scene/colour.h"

#include <stdlib.h>

enum { POSED_LIMIT = 32, FINE_LIMIT = 8, STILL_LIMIT = 300, SHADOW_LIMIT = 60 };

#define SHADOW_REACH 90.0f
#define KICK_SECONDS 0.18f
#define FLINCH_SECONDS 0.45f
// A headset's view, with room for the head to have turned since the snapshot.
#define HEADSET_HALF_VIEW (80 * DEGREE)

typedef struct {
    int number;
    float distance; // That they seem to be at, through any scope.
} seen_t;

static float stride_of(const rig_t *rig, const char *gait) {
    const rig_clip_t *clip = rig_clip(rig, gait);
    return clip && clip->stride > 0 ? clip->stride : 1;
}

static person_t sitter(const rig_t *rig, dress_t dress, int still) {
    person_t person = {.look = {dress == DRESS_COMMANDER ? TEAM_ALLY : (team_t)dress,
                                dress == DRESS_COMMANDER ? ROLE_COMMANDER : ROLE_SOLDIER,
                                still == STILL_DOWN ? DOING_DOWN : DOING_STANDING},
                       .low = still == STILL_DOWN || still == STILL_CROUCH,
                       .raised = still == STILL_AIM};
    if (still >= STILL_WALK && still < STILL_PORTRAIT) {
        bool runs = still >= STILL_RUN;
        person.speed = runs ? 5 : 1;
        person.walked = stride_of(rig, runs ? "run" : "walk") *
                        (float)((still - STILL_WALK) % STILL_STEPS) / STILL_STEPS;
    }
    return person;
}

static model_t make_still(const rig_t *rig, dress_t dress, int still, arena_t *arena) {
    int last = rig->model.lod_count - 1, lod = still == STILL_PORTRAIT ? 0 : last;
    person_t person = sitter(rig, dress, still);
    stance_t stance = person_stance(rig, &person, 1.15);
    int flag = rig_bone(rig, "flag");
    stance.hidden = still == STILL_PORTRAIT && flag >= 0 ? rig_branch(rig, flag) : 0;
    mesh_t mesh = rig->model.lods[lod].mesh;
    mesh.vertices = arena_copy(arena, mesh.vertices, sizeof(vertex_t) * mesh.vertex_count);
    stance_skin(rig, &stance, lod, mesh.vertices);
    return (model_t){{{mesh, rig->model.lods[last].reach}}, 1};
}

void crowd_build_stills(troops_t *troops, dresser_t *dresser) {
    for (dress_t dress = 0; dress < DRESS_COUNT; dress++) {
        troops->stills[dress] = dresser->models.count;
        for (int i = 0; i < STILL_COUNT; i++)
            dresser_add_model(dresser, make_still(troops->people[dress], dress, i, dresser->arena));
    }
}

static int still_of(const rig_t *rig, const person_t *person) {
    if (person->low > 0.5f)
        return person->look.doing == DOING_DOWN ? STILL_DOWN : STILL_CROUCH;
    if (!(person->speed > 0.2f))
        return person->raised > 0.5f ? STILL_AIM : STILL_STAND;
    bool runs = person->look.doing != DOING_WALKING;
    int step =
        maths_round(STILL_STEPS * fabsf(person->walked) / stride_of(rig, runs ? "run" : "walk"));
    return (runs ? STILL_RUN : STILL_WALK) + step % STILL_STEPS;
}

static quat_t slope_at(const patrol_scene_t *scene, vec3_t place) {
    return quat_between(VEC3_UP, grid_normal(&scene->world->land->heights, place));
}

// The fallen lie along the ground.
static instance_t instance_of(const patrol_scene_t *scene, const person_t *person) {
    instance_t instance = {0, person->feet, {1, 1, 1}, COLOUR_PLAIN};
    if (person->look.doing == DOING_DOWN) {
        quat_t tilt = quat_lerp(QUAT_IDENTITY, slope_at(scene, person->feet.position), person->low);
        instance.pose.rotation = quat_mul(tilt, instance.pose.rotation);
    }
    return instance;
}

static void draw_shadow(const patrol_scene_t *scene, const person_t *person, float strength) {
    const float longest = 2.2f;
    vec3_t sunward = scene->troops->sunlight.sunward, away = vec3_scale(vec3_flat(sunward), -1);
    float length = minf(vec3_length(away) / maxf(sunward.y, 0.1f) * STANDING_HEIGHT, longest);
    length *= 1 - 0.4f * person->low;
    if (person->look.doing == DOING_DOWN && person->low > 0.5f) {
        away = quat_rotate(person->feet.rotation, (vec3_t){0, 0, 1});
        length = 0.9f;
    }
    vec3_t middle = vec3_along(person->feet.position, vec3_unit(away), length / 2);
    middle.y = land_floor(scene->world->land, middle) + 0.08f;
    quat_t turn = quat_mul(slope_at(scene, middle), quat_from_angles(vec3_yaw(away), 0));
    draw_instance(scene->out, (instance_t){scene->troops->shadow,
                                           {middle, turn},
                                           {0.62f, 1, 0.6f + length},
                                           COLOUR_PLAIN,
                                           1 - 0.36f * strength});
}

// The figure is pressed flat on whichever face is toward the camera.
static void draw_board(const patrol_scene_t *scene, const person_t *person) {
    pose_t pose = person->feet;
    float tipped = person->low * person->low;
    pose.rotation = quat_mul(pose.rotation, quat_from_axis(VEC3_RIGHT, 86 * DEGREE * tipped));
    draw_instance(scene->out, (instance_t){scene->troops->board, pose, {1, 1, 1}, COLOUR_PLAIN});
    vec3_t to_camera = vec3_sub(scene->out->camera.pose.position, pose.position);
    if (vec3_dot(to_camera, quat_rotate(pose.rotation, VEC3_AHEAD)) < 0)
        pose.rotation = quat_mul(pose.rotation, quat_from_angles(PI, 0));
    pose.position = pose_apply(pose, (vec3_t){0, 0.27f, -0.035f});
    draw_instance(scene->out,
                  (instance_t){scene->troops->stills[person->look.team] + STILL_PORTRAIT,
                               pose,
                               {0.76f, 0.82f, 0.07f},
                               COLOUR_PLAIN});
}

static void feel_events(const moment_t *moment, person_t *person) {
    for (int i = moment->event_count - 1; i >= 0; i--) {
        const event_t *event = &moment->events[i];
        float age = moment_age(moment, event);
        if (age > FLINCH_SECONDS)
            break;
        if (event->subject != person->number)
            continue;
        bool hit = (event->kind >= PATROL_HIT_ENEMY && event->kind <= PATROL_HIT_BYSTANDER) ||
                   (event->kind == PATROL_SHOUT && event->value == SHOUT_HIT);
        if (hit)
            person->flinch = maxf(person->flinch, smoothstep(FLINCH_SECONDS, 0.06f, age) *
                                                      smoothstep(-0.02f, 0.05f, age));
        if (event->kind == PATROL_AGENT_SHOT)
            person->kick = maxf(person->kick, smoothstep(KICK_SECONDS, 0, age));
    }
}

static void draw_posed(const patrol_scene_t *scene, person_t *person, int lod, float sun) {
    const rig_t *rig = scene->troops->people[person_dress(person->look)];
    instance_t instance = instance_of(scene, person);
    instance.tint.a = sun;
    feel_events(scene->moment, person);
    stance_t stance = person_stance(rig, person, scene->moment->seconds);
    vertex_t *vertices = draw_mesh(scene->out, &rig->model.lods[lod].mesh, instance);
    if (vertices)
        stance_skin(rig, &stance, lod, vertices);
}

static void draw_stroke(const patrol_scene_t *scene, const person_t *person) {
    static const colour_t colours[TEAM_COUNT] = {[TEAM_ENEMY] = {RGB(0x4c2c2c), 1},
                                                 [TEAM_ALLY] = {RGB(0x4c8ce0), 1},
                                                 [TEAM_BYSTANDER] = {RGB(0x9cd0a8), 1}};
    if (person->look.doing != DOING_DOWN)
        draw_sprite(scene->out, (sprite_t){SPRITE_SOLID, person->feet.position,
                                           person_mouth(person), 0.2f, colours[person->look.team]});
}

// `rank` counts from the one who looks largest.
static void draw_person(const patrol_scene_t *scene, seen_t seen, int rank) {
    person_t person = person_at(scene->snapshot, seen.number);
    if (rank >= STILL_LIMIT) {
        draw_stroke(scene, &person);
        return;
    }
    dress_t dress = person_dress(person.look);
    const rig_t *rig = scene->troops->people[dress];
    const model_t *model = &rig->model;
    int last = model->lod_count - 1, lod = rank < FINE_LIMIT ? 0 : clampi(1, 0, last);
    while (lod < last && seen.distance >= model->lods[lod].reach)
        lod++;
    bool shaded = rank < SHADOW_LIMIT && seen.distance < SHADOW_REACH;
    float sun = shaded ? scene_sun(scene, person_mouth(&person)) : 1;
    if (shaded)
        draw_shadow(scene, &person, lerpf(0.4f, 1, sun));
    if (person.look.role == ROLE_BOARD) {
        draw_board(scene, &person);
    } else if (rank < POSED_LIMIT && lod < last) {
        draw_posed(scene, &person, lod, sun);
    } else {
        instance_t instance = instance_of(scene, &person);
        instance.model = scene->troops->stills[dress] + still_of(rig, &person);
        instance.tint.a = sun;
        draw_instance(scene->out, instance);
    }
}

// Whether someone at that offset may show within the angle whose cosine is `least`.
static bool is_within(vec3_t offset, quat_t way, float least) {
    const float margin = 2.5f;
    return vec3_dot(offset, quat_rotate(way, VEC3_AHEAD)) + margin >= least * vec3_length(offset);
}

static int find_seen(const patrol_scene_t *scene, seen_t *seen) {
    const draw_list_t *list = scene->out;
    float corner =
        tanf(list->camera.fov / 2) * hypotf(1, list->overlay.width / list->overlay.height);
    float least = cosf(scene->moment->headset ? HEADSET_HALF_VIEW : atanf(corner));
    float lens = maxf(list->lens.zoom, 1), least_in_lens = cosf(0.25f / lens);
    float furthest = scene->world->land->plan->atmosphere.visibility;
    int count = 0;
    for (int i = 0; i < scene->world->agent_count && count < AGENT_LIMIT; i++) {
        vec3_t offset = vec3_sub(scene->snapshot->poses[PATROL_POSE_AGENTS + i].position,
                                 list->camera.pose.position);
        float distance = vec3_length(offset);
        if (agent_look_unpack(scene->snapshot->marks[PATROL_MARK_AGENTS + i]).doing ==
                DOING_HIDDEN ||
            !(distance < furthest) || !is_within(offset, list->camera.pose.rotation, least))
            continue;
        bool in_lens = lens > 1 && is_within(offset, list->lens.pose.rotation, least_in_lens);
        seen[count++] = (seen_t){i, distance / (in_lens ? lens : scene->zoom)};
    }
    return count;
}

static int nearest_first(const void *left, const void *right) {
    const seen_t *a = left, *b = right;
    return a->distance == b->distance ? a->number - b->number : a->distance < b->distance ? -1 : 1;
}

void crowd_draw(const patrol_scene_t *scene) {
    seen_t seen[AGENT_LIMIT];
    int count = find_seen(scene, seen);
    qsort(seen, (size_t)count, sizeof *seen, nearest_first);
    for (int i = 0; i < count; i++)
        draw_person(scene, seen[i], i);
}
