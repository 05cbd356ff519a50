#include "scene/blend.h"
#include "scene/characters.h"
#include "scene/gait.h"
#include "scene/puppet.h"
#include "support/test.h"

#define CONTENT PROJECT_FOLDER "/content"

// A pair of arms, 2 m long, that bend half-way.
static const char arms[] =
    "bones: [{name: root}, {name: arm, parent: root, at: [1, 0, 0], mirror: true},\n"
    "        {name: elbow, parent: arm, at: [2, 0, 0], mirror: true},\n"
    "        {name: hand, parent: elbow, at: [3, 0, 0], mirror: true, bend: [0, 0, 1]}],\n"
    " parts: [{shape: tube, rings: 8, bone: arm, to: hand, mirror: true, shading: smooth,\n"
    "          path: [{at: [1, 0, 0], radius: 0.05}, {at: [3, 0, 0], radius: 0.05}]}],\n"
    " clips: [{name: lift, once: true, tracks: [{bone: elbow, turns: [[0, 0, 0], [0, 0, 90]]}]},\n"
    "         {name: wave, tracks: [{bone: arm, lag: 0.5, turns: [[0, 0, 30], [0, 0, -30]]}]}]";

static arena_t arena;
static draw_list_t list;
static characters_t characters;

static const rig_t *rig_from(const char *text, fault_t *fault) {
    const char *path = scratch_file(
        "models.yaml", arena_format(&arena, "kind: models\nmodels: [{id: a, %s}]", text));
    const model_file_t *file = models_read(path, &arena, fault);
    return file ? rig_build(file, "a", &arena, fault) : NULL;
}

static void check_fault(const char *text, const char *cause) {
    fault_t fault;
    assert_null(rig_from(arena_format(&arena, "parts: [{shape: box%s", text), &fault));
    assert_contains(fault.text, cause);
}

static vec3_t place_of(const rig_t *rig, const stance_t *stance, const char *bone, int side) {
    return stance_bone(rig, stance, rig_bone(rig, bone) + side).position;
}

// From a point to the nearest vertex of the list's last mesh.
static float gap_to_mesh(vec3_t point) {
    const mesh_t *mesh = &list.fresh.meshes[list.fresh.count - 1];
    instance_t at = list.fresh.instances[list.fresh.count - 1];
    float gap = INFINITY;
    for (int i = 0; i < mesh->vertex_count; i++)
        gap = minf(gap,
                   vec3_distance(point, pose_apply(at.pose, vec3_scale(mesh->vertices[i].position,
                                                                       at.scale.x))));
    return gap;
}

TEST(faults_name_their_cause) {
    check_fault("}]", "with bones");
    check_fault(", bone: x}], bones: [{name: a}]", "no bone called 'x'");
    check_fault("}], bones: [{name: a, parent: b}, {name: b}]", "no bone called 'b'");
    check_fault("}], bones: [{name: a}, {name: a}]", "a name of its own");
    check_fault(", bone: a, to: b}], bones: [{name: a}, {name: b}]", "must hang from");
    check_fault("}], bones: [{name: a, foot: true}]", "two bones above it");
    check_fault("}], bones: [{name: a}], clips: [{name: c, steps: [0]}]", "needs a 'stride'");
    check_fault("}], bones: [{name: a}], clips: [{name: c, tracks: [{bone: y}]}]", "called 'y'");
    const char *many = "}], bones: [{name: a}";
    for (int i = 0; i < BONE_LIMIT / 2; i++)
        many = arena_format(&arena, "%s, {name: b%d, mirror: true}", many, i);
    check_fault(arena_format(&arena, "%s]", many), "64 bones at most");
}

TEST(skin_follows_its_bones_on_both_sides_and_faces_outward) {
    const rig_t *rig = rig_from(arms, &(fault_t){0});
    stance_t stance = stance_at(rig, "lift", 7);
    draw_begin(&list, 1, 1);
    stance_draw(&list, rig, &stance, (instance_t){0, {.rotation = QUAT_IDENTITY}, {1, 1, 1}});
    for (int side = -1; side <= 1; side += 2) {
        assert_near(gap_to_mesh((vec3_t){side * 2, 1, 0}), 0.05, 0.002);
        assert_near(gap_to_mesh((vec3_t){side * 1.25f, 0, 0}), 0.05, 0.002);
        assert_between(gap_to_mesh((vec3_t){side * 3, 0, 0}), 0.9, 1.1);
    }
    const mesh_t *mesh = list.fresh.meshes;
    for (const vertex_t *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++)
        if (v->position.y > 0.5f) {
            float out = v->position.x - copysignf(2, v->position.x);
            assert_near(out * v->normal[0] + v->position.z * v->normal[2], 0.05 * 127, 0.6);
        }
}

TEST(a_loop_goes_round_with_the_left_lagging) {
    const rig_t *rig = rig_from(arms, &(fault_t){0});
    stance_t stance = stance_at(rig, "wave", 40000);
    assert_near(place_of(rig, &stance, "hand", SIDE_RIGHT).y, 1, 1e-4);
    assert_near(place_of(rig, &stance, "hand", SIDE_LEFT).y, -1, 1e-4);
}

TEST(a_limb_reaches_what_it_can_with_its_elbow_the_right_way) {
    const rig_t *rig = rig_from(arms, &(fault_t){0});
    random_t random = {1};
    for (int i = 0; i < 200; i++) {
        vec3_t target = vec3_along(VEC3_RIGHT, random_in_ball(&random), 2.3f);
        stance_t stance = stance_at(rig, "wave", i / 200.0);
        stance_reach(rig, &stance, rig_bone(rig, "hand") + SIDE_RIGHT, target);
        assert_near(vec3_distance(place_of(rig, &stance, "hand", SIDE_RIGHT), target), 0, 0.003);
        vec3_t middle = vec3_lerp(place_of(rig, &stance, "arm", SIDE_RIGHT), target, 0.5f);
        assert_between(place_of(rig, &stance, "elbow", SIDE_RIGHT).z - middle.z, -0.002, 1);
    }
}

TEST(a_finished_layer_collapses_those_that_it_covers) {
    const rig_t *rig = rig_from(arms, &(fault_t){0});
    bone_set_t left = rig_branch(rig, rig_bone(rig, "arm"));
    blend_t blend = blend_begin(rig, stance_rest());
    for (int i = 0; i < 100; i++)
        blend_push(&blend, (blend_layer_t){rig_clip(rig, "wave"), i / 7.0, i % 2 ? 1 : 0.5f});
    blend_push(&blend, (blend_layer_t){rig_clip(rig, "lift"), 1, 1});
    assert_int_equal(blend.count, 1);
    blend_push(&blend, (blend_layer_t){rig_clip(rig, "wave"), 0, 0.5f, left});
    blend_push(&blend, (blend_layer_t){NULL, 0, 1, left});
    assert_int_equal(blend.count, 2);
    stance_t stance = blend_stance(&blend);
    assert_near(place_of(rig, &stance, "hand", SIDE_LEFT).y, 0, 1e-5);
    assert_near(place_of(rig, &stance, "hand", SIDE_RIGHT).y, 1, 1e-5);
}

TEST(a_blend_is_the_same_as_mixing_every_layer) {
    const rig_t *rig = rig_from(arms, &(fault_t){0});
    random_t random = {2};
    stance_t all = stance_rest();
    blend_t blend = blend_begin(rig, all);
    for (int i = 0; i < 300; i++) {
        blend_layer_t layer = {&rig->clips.items[i % 2], i / 300.0,
                               minf(random_between(&random, 0, 1.1f), 1)};
        layer.bones = 1 + random_below(&random, 127);
        stance_t own = stance_at_phase(rig, layer.clip, layer.phase);
        stance_mix(&all, &own, layer.weight, layer.bones);
        blend_push(&blend, layer);
        stance_t stacked = blend_stance(&blend);
        for (int side = 0; side < SIDE_COUNT; side++)
            assert_near(vec3_distance(place_of(rig, &all, "hand", side),
                                      place_of(rig, &stacked, "hand", side)),
                        0, 1e-4);
    }
}

// The furthest that a foot moves over the ground while it is within a centimetre of it, in 20 m.
static float worst_slide(const rig_t *rig, int foot, float speed, int *landings) {
    stance_t standing = stance_at(rig, "stand", 0);
    vec3_t landed = {0};
    bool down = false;
    float worst = 0;
    for (int step = 0; step < 400; step++) {
        double distance = 5000 + step * 0.05;
        stance_t stance = gait_stance(rig, &standing, distance, speed);
        vec3_t place = stance_bone(rig, &stance, foot).position;
        place.z -= step * 0.05f;
        float height = place.y - rig->bones[foot].at.y;
        assert_between(height, -0.005, 1);
        if (height < 0.01f && !down) {
            landed = place;
            ++*landings;
        }
        down = height < 0.01f;
        worst = maxf(worst, down ? vec3_distance(landed, place) : 0);
    }
    return worst;
}

static void check_gait(const rig_t *rig, const char *gait, float speed) {
    float stride = rig_clip(rig, gait)->stride;
    for (int foot = 0; foot < rig->bone_count; foot++) {
        int landings = 0;
        if (!rig->bones[foot].foot)
            continue;
        assert_between(worst_slide(rig, foot, speed, &landings) / stride, 0, 0.05);
        assert_near(landings, 20 / stride + 0.5, 1.5);
    }
}

TEST(a_planted_foot_slides_less_than_a_twentieth_of_its_stride) {
    check_gait(characters.horse, "walk", 0.4f);
    check_gait(characters.horse, "trot", 4);
    check_gait(characters.horse, "gallop", 15);
    fault_t fault;
    const model_file_t *maze = models_read(CONTENT "/maze/models.yaml", &arena, &fault);
    check_gait(rig_build(maze, "runner", &arena, &fault), "run", 8);
    check_gait(rig_build(maze, "rhino", &arena, &fault), "come", 3);
    check_gait(rig_build(maze, "scorpion", &arena, &fault), "come", 3);
    check_gait(rig_build(maze, "monster", &arena, &fault), "come", 3);
}

TEST(nor_does_it_between_two_gaits) {
    const rig_t *rig = characters.horse;
    for (int i = 0; i < 10; i++) {
        const rig_clip_t *gait = rig_clip(rig, i % 2 ? "trot" : "gallop");
        float speed = gait->speed * (0.92f + 0.018f * i);
        assert_between(worst_slide(rig, rig_bone(rig, "hoof"), speed, &(int){0}) / gait->stride, 0,
                       0.05);
    }
}

static skeleton_t body_at(vec3_t place, float size, float yaw) {
    skeleton_t body = {(1 << JOINT_COUNT) - 1,
                       {{0, 1.3f, 0},
                        {-0.16f, 1.1f, 0},
                        {0.16f, 1.1f, 0},
                        {-0.36f, 1.05f, 0},
                        {0.3f, 0.95f, -0.1f},
                        {-0.45f, 1.25f, -0.1f},
                        {0.3f, 1.05f, -0.33f},
                        {-0.09f, 0.7f, 0},
                        {0.09f, 0.7f, 0},
                        {-0.15f, 0.45f, -0.2f},
                        {0.13f, 0.4f, -0.1f},
                        {-0.17f, 0.2f, 0},
                        {0.17f, 0.07f, 0.1f}}};
    for (int i = 0; i < JOINT_COUNT; i++)
        body.joints[i] =
            pose_apply((pose_t){place, quat_from_angles(yaw, 0)}, vec3_scale(body.joints[i], size));
    return body;
}

static void check_line(vec3_t from, vec3_t to, vec3_t tracked_from, vec3_t tracked_to) {
    assert_near(
        vec3_dot(vec3_unit(vec3_sub(to, from)), vec3_unit(vec3_sub(tracked_to, tracked_from))), 1,
        1e-4);
}

TEST(a_puppet_lies_as_a_body_of_any_size_does) {
    static const char *const bones[] = {"arm", "forearm", "hand", "thigh", "shin", "foot"};
    const rig_t *rig = characters.child;
    for (int i = 0; i < 8; i++) {
        skeleton_t body = body_at((vec3_t){i, -i, 3}, 0.6f + 0.2f * i, i * PI / 4);
        const vec3_t *joints = body.joints + JOINT_SHOULDER;
        stance_t stance = stance_at(rig, "stand", 0);
        puppet_follow(rig, &stance, &body);
        for (int side = 0; side < SIDE_COUNT; side++)
            for (int bone = 0; bone < 5; bone += bone == 1 ? 2 : 1)
                check_line(place_of(rig, &stance, bones[bone], side),
                           place_of(rig, &stance, bones[bone + 1], side), joints[2 * bone + side],
                           joints[2 * bone + 2 + side]);
        check_line(place_of(rig, &stance, "arm", SIDE_LEFT),
                   place_of(rig, &stance, "arm", SIDE_RIGHT), joints[0], joints[1]);
        assert_near(place_of(rig, &stance, "foot", SIDE_RIGHT).y,
                    rig->bones[rig_bone(rig, "foot")].at.y, 1e-4);
    }
}

TEST(from_the_waist_it_leaves_the_legs_and_what_is_not_seen) {
    const rig_t *rig = characters.child;
    skeleton_t body = body_at((vec3_t){0}, 1, 0);
    body.seen &= ~(1u << JOINT_ELBOW);
    body.joints[JOINT_HEAD].x = NAN;
    stance_t seated = stance_at(rig, "ride", 0), stance = seated;
    puppet_follow_from_waist(rig, &stance, &body);
    int chest = rig_bone(rig, "chest"), arm = rig_bone(rig, "arm") + SIDE_RIGHT;
    for (int bone = 0; bone < rig->bone_count; bone++)
        assert_int_equal(
            quat_angle(seated.bones[bone].rotation, stance.bones[bone].rotation) < 0.01f,
            bone != chest && bone != arm && bone != rig_bone(rig, "forearm") + SIDE_RIGHT);
}

TEST(the_child_holds_a_hilt_in_either_hand_and_has_no_head_from_within) {
    for (side_t side = 0; side < SIDE_COUNT; side++) {
        pose_t hilt = {{1.3f + 0.4f * side, 1.2f, -0.4f}, quat_from_angles(0.3f, 1)};
        child_t child = {{{0, 0, 5}, QUAT_IDENTITY},
                         .body = body_at((vec3_t){1.5f, 0, 0}, 1.2f, 0),
                         .hilt = &hilt,
                         side,
                         .own_eyes = side};
        draw_begin(&list, 1, 1);
        child_draw(&list, &characters, &child);
        assert_between(gap_to_mesh(pose_apply(child.pose, hilt.position)), 0, 0.04);
        assert_int_equal(gap_to_mesh((vec3_t){1.5f, 1.75f, 5}) > 0.25f, child.own_eyes);
    }
}

// The highest point of a horse that is further out than its body, on one side.
static float wing_top(horse_t horse, float side) {
    horse.pose.rotation = QUAT_IDENTITY;
    draw_begin(&list, 1, 1);
    horse_draw(&list, &characters, &horse);
    float top = 0;
    for (int i = 0; i < list.fresh.vertex_count; i++)
        if (list.fresh.vertices[i].position.x * side > 1.2f)
            top = maxf(top, list.fresh.vertices[i].position.y);
    return top;
}

TEST(each_wing_follows_its_own_arm) {
    horse_t horse = {.winged = true, .flying = 1, .lifts = {1, 0}, .spread = {1, 1}};
    assert_between(wing_top(horse, -1), 2.5, 4);
    assert_between(wing_top(horse, 1), 0.2, 1.2);
    horse = (horse_t){.winged = true, .lifts = {0.5f, 0.5f}, .spread = {0, 1}};
    assert_true(wing_top(horse, -1) == 0 && wing_top(horse, 1) > 1);
    horse.winged = false;
    assert_true(wing_top(horse, 1) == 0);
}

static int build(void **unused) {
    (void)unused;
    return !characters_build(&characters, CONTENT "/maze", &arena, &(fault_t){0});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_name_their_cause),
        cmocka_unit_test(skin_follows_its_bones_on_both_sides_and_faces_outward),
        cmocka_unit_test(a_loop_goes_round_with_the_left_lagging),
        cmocka_unit_test(a_limb_reaches_what_it_can_with_its_elbow_the_right_way),
        cmocka_unit_test(a_finished_layer_collapses_those_that_it_covers),
        cmocka_unit_test(a_blend_is_the_same_as_mixing_every_layer),
        cmocka_unit_test(a_planted_foot_slides_less_than_a_twentieth_of_its_stride),
        cmocka_unit_test(nor_does_it_between_two_gaits),
        cmocka_unit_test(a_puppet_lies_as_a_body_of_any_size_does),
        cmocka_unit_test(from_the_waist_it_leaves_the_legs_and_what_is_not_seen),
        cmocka_unit_test(the_child_holds_a_hilt_in_either_hand_and_has_no_head_from_within),
        cmocka_unit_test(each_wing_follows_its_own_arm),
    };
    int failed = cmocka_run_group_tests(tests, build, NULL);
    arena_free(&arena);
    return failed;
}
