// The player's body, their sword, and the streak that it leaves.
#include "games/sword/view/yard.h"
#include "scene/colour.h"

#include <string.h>

#define MODEL_LENGTH 0.9f // Of the sword's model, from the hand to the tip.

enum { STREAK_CORNERS = 2 * (SWORD_TRAIL + 1) };

// A fan that narrows toward the tip's oldest place, seen from both sides.
static void draw_streak(const sketch_t *sketch) {
    vertex_t corners[STREAK_CORNERS];
    uint32_t indices[12 * SWORD_TRAIL];
    for (int i = 0; i < STREAK_CORNERS; i++) {
        int back = i / 2;
        pose_t blade = yard_pose(sketch->moment, SWORD_POSE_BLADE + back);
        float along = i % 2 ? 1 : lerpf(0.3f, 1, sqrtf((float)back / SWORD_TRAIL));
        corners[i] = (vertex_t){vec3_lerp(blade.position, blade_tip(sketch->world, blade), along),
                                {0, 127, 0},
                                255,
                                .glow = 255};
        mesh_paint(&corners[i], i % 2 ? COLOUR(0xffffff, 1) : COLOUR(0x8ce4ff, 1));
    }
    for (uint32_t i = 0; i < STREAK_CORNERS - 2; i++)
        memcpy(indices + 6 * i, (uint32_t[]){i, i + 1, i + 2, i, i + 2, i + 1},
               6 * sizeof *indices);
    float length = vec3_distance(corners[1].position, corners[STREAK_CORNERS - 1].position);
    instance_t instance = sketch_instance(sketch, 0, (pose_t){.rotation = QUAT_IDENTITY}, 1);
    instance.transparency = 1 - 0.6f * smoothstep(0.12f, 0.5f, length);
    if (instance.transparency < 1)
        draw_mesh(sketch->out, &(mesh_t){corners, indices, STREAK_CORNERS, COUNT_OF(indices)},
                  instance);
}

// Shrunk toward the camera, a faint copy looks the same but is in front, so it shows through the
// child.
static void draw_through(const sketch_t *sketch, instance_t sword) {
    const float share = 0.35f;
    sword.pose.position = vec3_lerp(sketch->out->camera.pose.position, sword.pose.position, share);
    sword.scale = vec3_scale(sword.scale, share);
    sword.transparency = 0.3f;
    draw_instance(sketch->out, sword);
}

static void draw_sword(const sketch_t *sketch) {
    instance_t sword = sketch_instance(sketch, sketch->yard->kit[MODEL_SWORD].first,
                                       yard_pose(sketch->moment, SWORD_POSE_BLADE), 1);
    sword.scale.z = sketch->world->tuning->blade_length / MODEL_LENGTH;
    draw_instance(sketch->out, sword);
    if (!sketch->moment->onlooker && !yard_sees_own_eyes(sketch->world, sketch->moment))
        draw_through(sketch, sword);
}

static void draw_body(const sketch_t *sketch) {
    const moment_t *moment = sketch->moment;
    pose_t hilt = yard_pose(moment, SWORD_POSE_BLADE);
    child_t child = {sketch->world->yard,
                     moment->seconds,
                     {(uint32_t)moment->snapshot->marks[SWORD_MARK_SEEN]},
                     .hilt = &hilt,
                     .side = yard_side(moment),
                     .own_eyes = yard_sees_own_eyes(sketch->world, moment)};
    for (int joint = 0; joint < JOINT_COUNT; joint++)
        child.body.joints[joint] = yard_pose(moment, SWORD_POSE_JOINT + joint).position;
    child_draw(sketch->out, &sketch->yard->characters, &child);
}

void sword_draw_player(const sketch_t *sketch) {
    draw_body(sketch);
    sketch_shadow(sketch, (vec3_t){0}, 0.3f);
    draw_sword(sketch);
    draw_streak(sketch);
}
