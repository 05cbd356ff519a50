// The kernel's records go through the real libxwiimote, the hub and a sampler to Race's rules.
#include "core/system.h"
#include "input/gamepad.h"
#include "input/sampler.h"
#include "input/trackers.h"
#include "input/wii.h"
#include "rules/race_rig.h"
#include "wii/remote.h"

#include <linux/input.h>
#include <poll.h>

#define PATIENCE (60 * SECOND)
#define SEND(node, ...) \
    remote_send(node, COUNT_OF(((int[]){__VA_ARGS__})) / 2, (int[]){__VA_ARGS__})
#define AWAIT(room, condition)                                             \
    for (int64_t until = clock_now() + PATIENCE; !(condition); pass(room)) \
    assert_true(clock_now() < until)

enum { BIAS = 18 }; // Counts, which is ten degrees.

typedef struct {
    trackers_t *trackers;
    remotes_t remotes;
    fault_t trouble;
    sampler_t sampler;
    reading_t press, pointer;
    input_t input;
    race_rig_t *rig;
    float lean, shake; // Degrees to the right, and g.
    int samples;
} room_t;

static void hear(void *context, const reading_t *reading) {
    room_t *room = context;
    sampler_feed(&room->sampler, reading);
    if (reading->kind == READING_PRESS)
        room->press = *reading;
    if (reading->kind == READING_MOTION)
        room->pointer = *reading;
}

static const tracker_t *remote_in(const room_t *room) {
    const tracker_t *remote = trackers_find(room->trackers, TRACKER_WII, 0);
    return remote && remote->presence == PRESENCE_LIVE ? remote : NULL;
}

// A hundredth of a second, with the remote held sideways and tipped towards the player.
static void pass(room_t *room) {
    float lean = room->lean * DEGREE, stroke = room->shake * sinf((float)room->samples * TAU / 20);
    int noise = room->samples++ % 3 - 1;
    if (remote_in(room))
        SEND(NODE_MOTION, ABS_RX, (int)(-62 * cosf(lean)) + noise, ABS_RY,
             (int)(-102 * sinf(lean)) + BIAS - noise, ABS_RZ,
             (int)(82 * cosf(lean) + 102 * stroke));
    poll(NULL, 0, 10);
    remotes_follow(&room->remotes, clock_now(), trackers_sink(room->trackers), &room->trouble);
    trackers_update(room->trackers, clock_now(),
                    &(trackers_handler_t){hear, .context = room, .wheels = true, 800, 600});
    room->input = sampler_take(&room->sampler, clock_now());
    if (room->rig) {
        room->rig->inputs[0] = room->input;
        race_tick(room->rig);
    }
}

static void open_room(room_t *room) {
    bindings_t bindings = bindings_default(&race_game);
    *room = (room_t){trackers_open(NULL), .sampler = sampler_make(&bindings, (feel_t){0})};
}

static void close_room(room_t *room) {
    wii_close(room->remotes.wii);
    trackers_close(room->trackers);
    remote_disconnect();
}

static int tap(room_t *room, int key) {
    room->press.time = 0;
    SEND(NODE_KEYS, key, 1, key, 0);
    AWAIT(room, room->press.time);
    return room->press.channel.code;
}

TEST(a_remote_joins_is_told_of_points_rumbles_leaves_and_returns) {
    room_t room;
    open_room(&room);
    pass(&room);
    assert_null(room.remotes.wii);
    remote_connect(true);
    AWAIT(&room, room.trouble.text[0]);
    assert_contains(room.trouble.text, "adduser");
    remote_connect(false);
    AWAIT(&room, remote_in(&room));
    assert_int_equal(tap(&room, KEY_RIGHT), SDL_CONTROLLER_BUTTON_DPAD_UP);
    assert_int_equal(tap(&room, BTN_B), PAD_RIGHT_TRIGGER);

    SEND(NODE_CAMERA, ABS_HAT0X, 229, ABS_HAT0Y, 384, ABS_HAT1X, 429, ABS_HAT1Y, 384);
    AWAIT(&room, room.pointer.time);
    assert_near(room.pointer.x, 600, 1);
    assert_near(room.pointer.y, 300, 1);
    assert_true(sender_equal(room.pointer.sender, (sender_t){SENDER_TRACKER, 0, TRACKER_WII}));
    assert_int_equal(tap(&room, KEY_RIGHT), SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_int_equal(tap(&room, BTN_A), SDL_CONTROLLER_BUTTON_A);
    SEND(NODE_CAMERA, ABS_HAT1X, 1023, ABS_HAT1Y, 1023);
    AWAIT(&room, !remote_in(&room)->pointing);

    for (int64_t end = clock_now() + PATIENCE; !remote_is_rumbling(); pass(&room)) {
        assert_true(clock_now() < end);
        wii_rumble(room.remotes.wii, 0, 0.1f);
    }
    AWAIT(&room, !remote_is_rumbling());

    SEND(NODE_KEYS, BTN_2, 1);
    AWAIT(&room, room.input.buttons == RACE_BUTTON_GO);
    remote_disconnect();
    AWAIT(&room, trackers_at(room.trackers, 0)->presence == PRESENCE_GONE && !room.input.buttons);
    remote_connect(false);
    AWAIT(&room, remote_in(&room));
    assert_int_equal(trackers_count(room.trackers), 1);
    close_room(&room);
}

TEST(a_biased_remote_steers_straight_and_either_way_and_is_shaken_after_a_crash) {
    room_t room;
    open_room(&room);
    remote_connect(false);
    AWAIT(&room, room.input.axes[AXIS_RIGHT] < -20);
    tap(&room, BTN_2);
    AWAIT(&room, room.input.axes[AXIS_RIGHT] == 0);

    fault_t fault;
    stage_t *stage =
        race_stage(&fault, RACE_TRACK, "{sort: wall, at: [0, 0, 50]}", "racers=1", NULL);
    race_rig_t *rig = room.rig = race_open(stage, 1, 1);
    race_put(rig, 0, (vec3_t){0, 0, 60}, 0, 14);
    SEND(NODE_KEYS, BTN_2, 1);
    AWAIT(&room, rig->racer->state == RACER_THROWN);
    assert_near(rig->racer->feet.x, 0, 0.05);
    room.shake = 2.5f;
    AWAIT(&room, rig->counts[RACE_EVENT_RECOVER]);
    assert_int_equal(rig->counts[RACE_EVENT_SHAKE], rig->world->tuning->shakes);
    room.shake = 0;
    for (int side = -1; side <= 1; side += 2) {
        room.lean = 30 * (float)side;
        AWAIT(&room, room.input.axes[AXIS_RIGHT] * side > 80);
        race_put(rig, 0, (vec3_t){0, 0, 140}, 0, 14);
        AWAIT(&room, fabsf(rig->racer->feet.x) > 0.3f);
        assert_true(rig->racer->feet.x * (float)side > 0);
    }
    race_close(rig);
    stage_close(stage);
    close_room(&room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_remote_joins_is_told_of_points_rumbles_leaves_and_returns),
        cmocka_unit_test(
            a_biased_remote_steers_straight_and_either_way_and_is_shaken_after_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
