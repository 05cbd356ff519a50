// The rifle in the player's hands. Its kick and its reloading are only seen: the aim is the rules'.
#include "games/patrol/view/scene.h"
#include "scene/colour.h"

// On a screen it is drawn smaller and nearer, which looks the same and keeps it out of walls.
#define SCREEN_SHRINK 0.5f

void rifle_place(patrol_scene_t *scene) {
    const vec3_t at_ease = {0.18f, -0.215f, -0.45f}, at_eye = {0, -0.068f, -0.32f};
    scene->model = scene->rifle;
    scene->shrink = 1;
    if (scene->in_hand)
        return;
    // A lens looks out from the eyes, so the rifle keeps out of its way.
    float lifted = scene->zoom > 1 ? smoothstep(0, SCOPE_AT_EYE, scene->scope) : 0;
    vec3_t offset = vec3_lerp(at_ease, at_eye, lifted);
    // Its sights close on the middle of the view, as a rifle's at the shoulder would seem to.
    quat_t toe = quat_from_angles(1.5f * DEGREE * (1 - lifted), 0);
    scene->shrink = scene->moment->headset || scene->moment->onlooker ? 1 : SCREEN_SHRINK;
    scene->model = pose_mul(scene->rifle, (pose_t){vec3_scale(offset, scene->shrink), toe});
}

static bone_set_t branch_called(const rig_t *rig, const char *name) {
    return rig_branch(rig, rig_bone(rig, name));
}

static stance_t rifle_stance(const patrol_scene_t *scene) {
    const rig_t *rig = scene->troops->rifle;
    float reload = scene->snapshot->values[PATROL_VALUE_RELOAD];
    bool reloading = reload > 0 && reload < 1;
    stance_t stance = reloading ? stance_at_phase(rig, rig_clip(rig, "reload"), reload)
                                : stance_at(rig, "recoil", scene_since(scene, PATROL_SHOT));
    // Nothing says where a tracked player's arms are, and the hand must not be turned for them.
    if (scene->in_hand) {
        stance.hidden = branch_called(rig, "sleeve") | branch_called(rig, "support");
        stance.bones[0] = reloading ? (pose_t){.rotation = QUAT_IDENTITY} : stance.bones[0];
    }
    return stance;
}

void rifle_draw(const patrol_scene_t *scene) {
    if (scene->zoom > 1 && scene->scope >= SCOPE_AT_EYE)
        return;
    float size = scene->shrink;
    instance_t instance = {0, scene->model, {size, size, size}, COLOUR_PLAIN};
    instance.tint.a = scene_sun(scene, scene->model.position);
    stance_t stance = rifle_stance(scene);
    stance_draw(scene->out, scene->troops->rifle, &stance, instance);
}
