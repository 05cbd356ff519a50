// The packets are made by liblo.
#include "core/memory.h"
#include "desk.h"

#include <lo/lo.h>
#include <stdlib.h>

#define BONE "/VMC/Ext/Bone/Pos"
#define STATUS "/VMC/Ext/OK"

typedef struct {
    desk_t desk;
    void *own;
} stand_t;

static stand_t set_up(void) {
    stand_t stand = {desk_open(), memory_alloc(vmc_protocol.size)};
    assert_true(vmc_protocol.prepare(stand.own, &(fault_t){0}));
    return stand;
}

static void clear_up(stand_t *stand) {
    trackers_close(stand->desk.trackers);
    free(stand->own);
}

static lo_message posed(const char *name, vec3_t p, quat_t q) {
    lo_message message = lo_message_new();
    lo_message_add(message, "sfffffff", name, p.x, p.y, p.z, q.x, q.y, q.z, q.w);
    return message;
}

static lo_message status(int count, const int *numbers) {
    lo_message message = lo_message_new();
    for (int i = 0; i < count; i++)
        lo_message_add_int32(message, numbers[i]);
    return message;
}

static bool send_one(stand_t *stand, const char *path, lo_message message) {
    size_t size;
    void *bytes = lo_message_serialise(message, path, NULL, &size);
    bool taken = desk_packet(&stand->desk, &vmc_protocol, stand->own, bytes, size);
    free(bytes);
    lo_message_free(message);
    return taken;
}

// In Unity's space it faces +z, with no upper chest or collar bones. Its right arm is raised, and
// bent so that the forearm points ahead.
static uint8_t *figure(size_t *size) {
    lo_bundle outer = lo_bundle_new(LO_TT_IMMEDIATE), inner = lo_bundle_new(LO_TT_IMMEDIATE);
    const quat_t still = QUAT_IDENTITY, up = quat_from_axis((vec3_t){0, 0, 1}, PI / 2),
                 bent = quat_from_axis(VEC3_UP, -PI / 2);
    lo_bundle_add_message(outer, BONE, posed("Hips", (vec3_t){0, 1, 0}, still));
    lo_bundle_add_message(outer, BONE, posed("Spine", (vec3_t){0, 0.4f, 0}, still));
    lo_bundle_add_message(outer, BONE, posed("Head", (vec3_t){0, 0.2f, 0.05f}, still));
    lo_bundle_add_message(outer, BONE, posed("RightThumbProximal", VEC3_UP, still));
    lo_bundle_add_message(outer, "/VMC/Ext/Blend/Apply", lo_message_new());
    lo_bundle_add_message(inner, BONE, posed("RightHand", (vec3_t){0.25f, 0, 0}, still));
    lo_bundle_add_message(inner, BONE, posed("RightLowerArm", (vec3_t){0.3f, 0, 0}, bent));
    lo_bundle_add_message(inner, BONE, posed("RightUpperArm", (vec3_t){0.2f, 0, 0}, up));
    lo_bundle_add_message(inner, BONE, posed("LeftHand", (vec3_t){-0.25f, 0, 0}, still));
    lo_bundle_add_bundle(outer, inner);
    uint8_t *bytes = lo_bundle_serialise(outer, NULL, size);
    lo_bundle_free_recursive(outer);
    return bytes;
}

static const skeleton_t *send_figure(stand_t *stand) {
    size_t size;
    uint8_t *bytes = figure(&size);
    assert_true(desk_packet(&stand->desk, &vmc_protocol, stand->own, bytes, size));
    free(bytes);
    return &trackers_at(stand->desk.trackers, 0)->skeleton;
}

TEST(bones_are_placed_within_their_parents_and_mirrored_into_our_space) {
    stand_t stand = set_up();
    const skeleton_t *body = send_figure(&stand);
    assert_int_equal(body->seen,
                     1 << JOINT_HEAD | (1 << JOINT_SHOULDER | 1 << JOINT_ELBOW | 1 << JOINT_WRIST)
                                           << SIDE_RIGHT);
    assert_at(body->joints[JOINT_HEAD], 0, 1.6f, -0.05f);
    assert_at(body->joints[JOINT_ELBOW + SIDE_RIGHT], 0.2f, 1.7f, 0);
    assert_at(body->joints[JOINT_WRIST + SIDE_RIGHT], 0.2f, 1.7f, -0.25f);

    // In Unity this is a quarter turn to the right. The root's scale and offset are passed over.
    lo_message root = posed("root", (vec3_t){0, 0, 2}, quat_from_axis(VEC3_UP, PI / 2));
    lo_message_add(root, "ffffff", 1.0, 1.0, 1.0, 0.0, 0.0, 0.0);
    assert_true(send_one(&stand, "/VMC/Ext/Root/Pos", root));
    assert_at(body->joints[JOINT_WRIST + SIDE_RIGHT], 0.25f, 1.7f, -1.8f);
    clear_up(&stand);
}

TEST(a_sender_that_says_it_is_lost_is_believed_until_it_says_otherwise) {
    stand_t stand = set_up();
    const skeleton_t *body = send_figure(&stand);
    assert_true(send_one(&stand, STATUS, status(4, (int[]){1, 3, 0, 0})));
    desk_wait(&stand.desk, SECOND);
    assert_int_equal(send_figure(&stand)->seen, 0);
    assert_false(trackers_parts(stand.desk.trackers, SENSE_SKELETON) & PART_BODY);
    assert_contains(trackers_why_lost(stand.desk.trackers, PART_BODY).text, "has lost you");
    assert_true(send_one(&stand, STATUS, status(1, (int[]){1})));
    assert_true(body->seen && trackers_parts(stand.desk.trackers, SENSE_SKELETON) & PART_BODY);
    clear_up(&stand);
}

TEST(faulty_messages_move_nothing) {
    stand_t stand = set_up();
    const skeleton_t *body = send_figure(&stand), before = *body;
    assert_false(send_one(&stand, BONE, posed("Hips", (vec3_t){NAN, 0, 0}, QUAT_IDENTITY)));
    assert_false(send_one(&stand, BONE, status(8, (int[8]){1})));
    assert_false(send_one(&stand, STATUS, lo_message_new()));
    assert_false(send_one(&stand, "/tracking/head", posed("Hips", VEC3_RIGHT, QUAT_IDENTITY)));
    assert_memory_equal(body, &before, sizeof before);
    clear_up(&stand);
}

TEST(junk_does_no_harm) {
    size_t size;
    uint8_t *bytes = figure(&size);
    assert_between(desk_junk(&vmc_protocol, bytes, size, NULL), 20, 80);
    free(bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bones_are_placed_within_their_parents_and_mirrored_into_our_space),
        cmocka_unit_test(a_sender_that_says_it_is_lost_is_believed_until_it_says_otherwise),
        cmocka_unit_test(faulty_messages_move_nothing),
        cmocka_unit_test(junk_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
