// The runner. A jump or a slide starts at the player's gesture, however early that was, and lasts
// until its hazard has gone by.
#include "games/maze/view/scene.h"
#include "scene/blend.h"
#include "scene/gait.h"
#include "scene/particles.h"
#include "sim/skeleton.h"

#define JUMP_HEIGHT 1.65f
#define CLEAR_SECONDS 0.42f // After the hazard is level with the runner.
#define BARE_SECONDS 0.5f   // Of a move with no hazard.
#define STRIKE_SECONDS 0.4f

typedef struct {
    bool jumps;
    float since, left;
} move_t;

typedef struct {
    int count;
    move_t items[KIT_SLOT_COUNT];
} moves_t;

// Those under way, oldest first. One doesn't begin until the hazard before it is cleared.
static moves_t moves_of(const maze_scene_t *scene) {
    moves_t moves = {0};
    float cleared = INFINITY;
    for (const maze_sight_t *sight = scene->sights; sight < scene->sights + scene->sight_count;
         sight++) {
        if (sight->look->kind != LOOK_HAZARD ||
            (sight->answer != GESTURE_UP && sight->answer != GESTURE_DOWN))
            continue;
        moves.items[moves.count++] =
            (move_t){sight->answer == GESTURE_UP, minf(sight->answered, cleared),
                     sight->due + CLEAR_SECONDS};
        cleared = -sight->due - CLEAR_SECONDS / 2;
    }
    for (look_kind_t kind = LOOK_JUMP; moves.count == 0 && kind <= LOOK_SLIDE; kind++) {
        const maze_sight_t *sight = scene_find(scene, kind);
        if (sight)
            moves.items[moves.count++] =
                (move_t){kind == LOOK_JUMP, sight->clock, BARE_SECONDS - sight->clock};
    }
    return moves;
}

static float progress_of(move_t move) {
    return clampf(move.since / (move.since + move.left), 0, 1);
}

// From 0 to 1, quickly at first, as a thrown thing rises.
static float thrown(float share) {
    share = clampf(share, 0, 1);
    return share * (2 - share);
}

static float height_of(const maze_scene_t *scene) {
    moves_t moves = moves_of(scene);
    float height = 0;
    for (const move_t *move = moves.items; move < moves.items + moves.count; move++)
        if (move->jumps)
            height = maxf(height, thrown(move->since / 0.2f) * thrown(move->left / 0.3f) *
                                      (JUMP_HEIGHT + 0.3f * sinf(PI * progress_of(*move))));
    return height * (1 - thrown(scene->crashed / 0.3f));
}

static void push_moves(const maze_scene_t *scene, blend_t *blend) {
    moves_t moves = moves_of(scene);
    for (const move_t *move = moves.items; move < moves.items + moves.count; move++)
        blend_push(blend,
                   (blend_layer_t){rig_clip(blend->rig, move->jumps ? "jump" : "slide"),
                                   move->jumps ? progress_of(*move) : 2 * move->since,
                                   thrown(move->since / 0.1f) * smoothstep(0, 0.16f, move->left)});
}

// How far through a stroke the runner is. Past 1 there is none.
static float stroke_of(const maze_scene_t *scene) {
    const maze_sight_t *strike = scene_find(scene, LOOK_STRIKE);
    return strike ? strike->clock / STRIKE_SECONDS : INFINITY;
}

static stance_t stance_of(const maze_scene_t *scene) {
    const rig_t *rig = scene->set->runner;
    stance_t standing = stance_at(rig, "stand", scene->moment->seconds);
    blend_t blend = blend_begin(
        rig, gait_stance(rig, &standing, scene->covered, scene->running ? RUN_SPEED : 0));
    push_moves(scene, &blend);
    float stroke = minf(stroke_of(scene), 1);
    blend_push(&blend, (blend_layer_t){rig_clip(rig, "strike"), stroke, smoothstep(1, 0.7f, stroke),
                                       rig_branch(rig, rig_bone(rig, "chest"))});
    const maze_sight_t *stumble = scene_find(scene, LOOK_STUMBLE);
    if (stumble)
        blend_push(&blend, (blend_layer_t){rig_clip(rig, "crash"), 0.2,
                                           sinf(PI * minf(stumble->clock / BARE_SECONDS, 1))});
    stance_t fallen = stance_at(rig, "crash", scene->crashed);
    blend_push(&blend, (blend_layer_t){.stance = &fallen, .weight = thrown(scene->crashed / 0.1f)});
    return blend_stance(&blend);
}

// The body leads into a corner, and glances toward it as soon as the turn is heard.
static quat_t heading_of(const maze_scene_t *scene) {
    const maze_sight_t *turn = scene_find(scene, LOOK_TURN);
    float glance = 0;
    if (turn)
        glance = (turn->look == look_named("turn-left") ? 1 : -1) *
                 sinf(PI * minf(turn->clock / BARE_SECONDS, 1));
    float swing = way_turned(scene, 1.5f) - way_turned(scene, -0.5f);
    quat_t yaw =
        quat_from_angles(way_turned(scene, 1) + glance * (scene->running ? 0.4f : 1.3f), 0);
    return quat_mul(quat_mul(scene->bearing.rotation, yaw),
                    quat_from_axis((vec3_t){0, 0, 1}, 0.5f * swing + 0.18f * glance));
}

static void draw_dust(const maze_scene_t *scene) {
    static const burst_t dust = {SPRITE_GLOW,
                                 false,
                                 4,
                                 0.35f,
                                 2,
                                 true,
                                 1.5f,
                                 2,
                                 0,
                                 0.12f,
                                 0.25f,
                                 0,
                                 {RGB(0xe0d0b0), 0.6f},
                                 {RGB(0x9098b8), 0.4f}};
    moves_t moves = moves_of(scene);
    for (const move_t *move = moves.items; move < moves.items + moves.count; move++)
        for (int i = 0; i < 5 && move->since > 0 && move->left > 0; i++) {
            int puff = move->jumps ? i : (int)(move->since / 0.07f) - i;
            float age = move->jumps ? move->since : move->since - puff * 0.07f;
            event_t at = {.place = {0, 0.15f, scene->running ? RUN_SPEED * age - 0.7f : 0},
                          .tick = puff};
            if (puff >= 0)
                particles_burst(scene->out, &dust, &at, age);
        }
}

static void draw_stars(const maze_scene_t *scene, vec3_t head) {
    for (int i = 0; i < 5; i++) {
        vec3_t place =
            vec3_along(head, vec3_from_angles(5 * scene->crashed + i * TAU / 5, 0.9f), 0.62f);
        scene_glow(scene, place, 0.1f, COLOUR(0xffe880, smoothstep(0.2f, 0.4f, scene->crashed)));
    }
}

void maze_draw_runner(const maze_scene_t *scene) {
    const rig_t *rig = scene->set->runner;
    stance_t stance = stance_of(scene);
    float height = height_of(scene);
    instance_t runner = instance_at(0, (vec3_t){0, height, 0}, 0, 1);
    runner.pose.rotation = heading_of(scene);
    runner.tint = (colour_t){1.3f, 1.25f, 1.1f, 1}; // To stand out against the moon.
    stance_draw(scene->out, rig, &stance, runner);
    scene_shadow(scene, stance_bone(rig, &stance, 0).position, 0.85f, 1 / (1 + height / 3));
    if (stroke_of(scene) < 1) {
        instance_t blade = instance_at(PIECE_BLADE, (vec3_t){0}, 0, 1.2f);
        blade.pose =
            pose_mul(runner.pose, stance_bone(rig, &stance, rig_bone(rig, "hand") + SIDE_RIGHT));
        scene_add(scene, blade, 0);
    }
    draw_dust(scene);
    if (scene->crashed > 0)
        draw_stars(scene, pose_apply(runner.pose,
                                     stance_bone(rig, &stance, rig_bone(rig, "head")).position));
}
