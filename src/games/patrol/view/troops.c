#include "core/text.h"
#include "games/patrol/view/scene.h"

#include <stdio.h>

// A rifle that is within these of the head is in line with the view.
#define AT_EYES 0.08f
#define IN_LINE (0.3f * DEGREE)

static bool build_rigs(troops_t *troops, const model_file_t *file, arena_t *arena, fault_t *fault) {
    static const char *const ids[DRESS_COUNT] = {[TEAM_ENEMY] = "enemy",
                                                 [TEAM_ALLY] = "ally",
                                                 [TEAM_BYSTANDER] = "bystander",
                                                 [DRESS_COMMANDER] = "commander"};
    for (int i = 0; i < DRESS_COUNT; i++) {
        troops->people[i] = rig_build(file, ids[i], arena, fault);
        if (!troops->people[i] ||
            !rig_needs(troops->people[i], (const char *[]){"hand", "foot", NULL}, fault))
            return false;
    }
    troops->rifle = rig_build(file, "rifle", arena, fault);
    return troops->rifle != NULL;
}

const troops_t *troops_build(const patrol_world_t *world, const char *folder, dresser_t *dresser,
                             fault_t *fault) {
    static const char *const ids[] = {"board", "shadow", "eyepiece"};
    const char *path = arena_format(dresser->arena, "%s/people.yaml", folder);
    if (!dresser_load(dresser, path, ids, COUNT_OF(ids), fault))
        return NULL;
    troops_t *troops = ARENA_NEW(dresser->arena, troops_t, 1);
    *troops = (troops_t){world, dresser->sunlight, .board = dresser->kit[0].first,
                         .shadow = dresser->kit[1].first, .eyepiece = dresser->kit[2].first};
    if (!build_rigs(troops, dresser->file, dresser->arena, fault))
        return NULL;
    crowd_build_stills(troops, dresser);
    return troops;
}

static float scope_of(const snapshot_t *snapshot) {
    return snapshot->marks[PATROL_MARK_DEAD]
               ? 0
               : smoothstep(0, 1, snapshot->values[PATROL_VALUE_SCOPE]);
}

static bool is_in_line(const snapshot_t *snapshot) {
    pose_t head = snapshot->poses[PATROL_POSE_HEAD], rifle = snapshot->poses[PATROL_POSE_RIFLE];
    return !(snapshot->marks[PATROL_MARK_TRACKED] >> TRACKED_RIGHT & 1) &&
           vec3_distance(quat_rotate(head.rotation, VEC3_AHEAD),
                         quat_rotate(rifle.rotation, VEC3_AHEAD)) < IN_LINE;
}

float troops_zoom(const patrol_world_t *world, const moment_t *moment) {
    if (moment->headset || moment->onlooker || !is_in_line(moment->snapshot))
        return 1;
    return powf(world->tuning->rifle.zoom, scope_of(moment->snapshot));
}

float scene_since(const patrol_scene_t *scene, int kind) {
    const event_t *event = moment_latest(scene->moment, kind);
    return event ? maxf(moment_age(scene->moment, event), 0) : 1000;
}

float scene_sun(const patrol_scene_t *scene, vec3_t place) {
    return bake_sun_at(&scene->troops->sunlight, place);
}

void troops_draw(const troops_t *troops, const moment_t *moment, draw_list_t *out) {
    const snapshot_t *snapshot = moment->snapshot;
    pose_t rifle = snapshot->poses[PATROL_POSE_RIFLE];
    patrol_scene_t scene = {
        troops,
        troops->world,
        moment,
        snapshot,
        out,
        rifle,
        .own_eyes = !moment->onlooker && !snapshot->marks[PATROL_MARK_DEAD],
        .in_line = is_in_line(snapshot),
        .in_hand =
            vec3_distance(rifle.position, snapshot->poses[PATROL_POSE_HEAD].position) > AT_EYES,
        .scope = scope_of(snapshot),
        .zoom = troops_zoom(troops->world, moment)};
    rifle_place(&scene);
    if (scene.own_eyes) {
        rifle_draw(&scene);
        sights_draw(&scene);
    }
    crowd_draw(&scene);
    patrol_draw_effects(&scene);
    if (moment->hud)
        patrol_draw_hud(&scene);
}

void patrol_status(const snapshot_t *snapshot, char *out, size_t size) {
    // A drill may have nobody to count.
    out[0] = '\0';
    if (snapshot->marks[PATROL_MARK_ENEMIES] > 0)
        snprintf(out, size, _("Enemies left: %d"), snapshot->marks[PATROL_MARK_ENEMIES]);
}
