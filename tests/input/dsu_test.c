// Against a server of the test's own, on loopback.
#include "core/memory.h"
#include "desk.h"
#include "input/ports.h"

#include <arpa/inet.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <zlib.h>

enum { DATA_SIZE = 100, PATIENCE = 60000 };

typedef struct {
    uint8_t bytes[DATA_SIZE];
} data_t;

static void seal(uint8_t *bytes, size_t size) {
    memset(bytes + 8, 0, 4);
    uint32_t check = (uint32_t)crc32(0, bytes, (uInt)size);
    memcpy(bytes + 8, &check, 4);
}

// Of slot 1, a hundred times a second. Acceleration is in g, and spin in degrees a second.
static data_t data(uint32_t number, vec3_t acceleration, vec3_t spin, uint8_t face_buttons) {
    data_t out = {"DSUS\xe9\x03\x54\0....\7\0\0\0\2\0\x10\0\1\2\2\1"};
    memcpy(out.bytes + 32, &number, 4);
    out.bytes[37] = face_buttons;
    memset(out.bytes + 40, 128, 4);
    memcpy(out.bytes + 68, &(uint64_t){5000000 + number * UINT64_C(10000)}, 8);
    memcpy(out.bytes + 76, &acceleration, 12);
    memcpy(out.bytes + 88, &spin, 12);
    seal(out.bytes, DATA_SIZE);
    return out;
}

static int serve(address_t *address) {
    struct sockaddr_in place = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    int server = socket(AF_INET, SOCK_DGRAM, 0);
    assert_int_equal(bind(server, (struct sockaddr *)&place, sizeof place), 0);
    getsockname(server, (struct sockaddr *)&place, &(socklen_t){sizeof place});
    *address = (address_t){true, INADDR_LOOPBACK, ntohs(place.sin_port)};
    return server;
}

// The server then answers whoever sent it.
static void expect_request(int server, const char *expected) {
    uint8_t bytes[64];
    char hex[2 * sizeof bytes + 1] = "";
    struct sockaddr_in client;
    assert_int_equal(poll(&(struct pollfd){server, POLLIN}, 1, PATIENCE), 1);
    ssize_t size = recvfrom(server, bytes, sizeof bytes, 0, (struct sockaddr *)&client,
                            &(socklen_t){sizeof client});
    for (ssize_t i = 0; i < size; i++)
        sprintf(hex + 2 * i, "%02x", bytes[i]);
    assert_string_equal(hex, expected);
    assert_int_equal(connect(server, (struct sockaddr *)&client, sizeof client), 0);
}

static void expect_requests(int server) {
    expect_request(server, "44535543e9030c0004e712e001000000010010000400000000010203");
    expect_request(server, "44535543e9030c0001623bb901000000020010000000000000000000");
}

static void expect_rumble(int server, int strength) {
    uint8_t bytes[64];
    do
        assert_int_equal(poll(&(struct pollfd){server, POLLIN}, 1, PATIENCE), 1);
    while (recv(server, bytes, sizeof bytes, 0) != 30);
    assert_memory_equal(bytes + 16, "\2\0\x11\0\1\1", 6);
    assert_int_equal(bytes[29], strength);
}

static void await_packets(desk_t *desk, const listener_t *listener, int taken) {
    for (int waited = 0; listener_status(listener).taken < taken; waited++) {
        assert_true(waited < PATIENCE);
        poll(NULL, 0, 1);
    }
    desk_wait(desk, clock_now() - desk->now);
}

TEST(it_subscribes_again_and_again_and_hears_a_controller_come_and_go) {
    desk_t desk = desk_open();
    address_t address;
    int server = serve(&address);
    listener_t *listener = listener_open(&dsu_protocol, address, desk.sink, &(fault_t){0});
    expect_requests(server);
    expect_requests(server);
    data_t packet = data(1, (vec3_t){0, 0, 1}, (vec3_t){0}, 0x20);
    send(server, packet.bytes, DATA_SIZE - 1, 0);
    send(server, packet.bytes, DATA_SIZE, 0);
    await_packets(&desk, listener, 1);
    assert_int_equal(listener_status(listener).dropped, 1);
    const tracker_t *controller = trackers_find(desk.trackers, TRACKER_DSU, 1);
    assert_at(quat_rotate(controller->orientation, VEC3_AHEAD), 0, 1, 0);
    assert_int_equal(desk.presses[SDL_CONTROLLER_BUTTON_A], 1);

    listener_rumble(listener, 1, (pulse_t){1, 0.05f});
    expect_rumble(server, UINT8_MAX);
    expect_rumble(server, 0);

    uint8_t emptied[32] = "DSUS\xe9\x03\x10\0....\7\0\0\0\1\0\x10\0\1";
    seal(emptied, sizeof emptied);
    send(server, emptied, sizeof emptied, 0);
    await_packets(&desk, listener, 2);
    assert_int_equal(controller->presence, PRESENCE_GONE);
    assert_int_equal(desk.releases[SDL_CONTROLLER_BUTTON_A], 1);
    listener_close(listener);
    close(server);
    trackers_close(desk.trackers);
}

// Half a second at 90 degrees a second, in a free fall that tells nothing of gravity. The packets
// come ten at once.
static quat_t turn_about(vec3_t axis) {
    desk_t desk = desk_open();
    void *own = memory_alloc(dsu_protocol.size);
    for (uint32_t i = 0; i <= 50; i++) {
        data_t packet = data(i, (vec3_t){0, i ? 0 : -1, 0}, vec3_scale(axis, 90), 0);
        desk_wait(&desk, i % 10 == 1 ? 100 * MS : 0);
        assert_true(desk_packet(&desk, &dsu_protocol, own, packet.bytes, DATA_SIZE));
    }
    quat_t turn = trackers_at(desk.trackers, 0)->orientation;
    free(own);
    trackers_close(desk.trackers);
    return turn;
}

TEST(its_spins_are_pitch_up_yaw_right_and_roll_right_on_its_own_clock) {
    assert_at(quat_rotate(turn_about((vec3_t){1, 0, 0}), VEC3_AHEAD), 0, 0.707f, -0.707f);
    assert_at(quat_rotate(turn_about((vec3_t){0, 1, 0}), VEC3_AHEAD), 0.707f, 0, -0.707f);
    assert_at(quat_rotate(turn_about((vec3_t){0, 0, 1}), VEC3_RIGHT), 0.707f, -0.707f, 0);
}

TEST(a_late_packet_undoes_nothing_and_a_remote_with_no_gyro_still_tilts) {
    desk_t desk = desk_open();
    void *own = memory_alloc(dsu_protocol.size);
    for (uint32_t i = 0; i <= 50; i++) {
        data_t packet = data(i < 50 ? i : 45, i ? (vec3_t){1, 0, 0} : (vec3_t){0, -1, 0},
                             (vec3_t){0}, i < 50 ? 0x20 : 0);
        desk_wait(&desk, 10 * MS);
        desk_packet(&desk, &dsu_protocol, own, packet.bytes, DATA_SIZE);
    }
    assert_at(quat_rotate(trackers_at(desk.trackers, 0)->orientation, VEC3_RIGHT), 0, -1, 0);
    assert_int_equal(desk.readings, 1);
    free(own);
    trackers_close(desk.trackers);
}

TEST(junk_does_no_harm_even_with_a_true_check) {
    data_t packet = data(1, (vec3_t){0, -1, 0}, (vec3_t){1, 2, 3}, 0);
    assert_between(desk_junk(&dsu_protocol, packet.bytes, DATA_SIZE, NULL), 0, 5);
    assert_between(desk_junk(&dsu_protocol, packet.bytes, DATA_SIZE, seal), 30, 75);
}

TEST(a_port_is_held_only_while_it_is_wanted_and_one_in_use_is_told_once) {
    desk_t desk = desk_open();
    ports_t ports = {.sink = desk.sink};
    int other = serve(&ports.desc.addresses[0]);
    fault_t news;
    assert_true(ports_want(&ports, 0, SENSE_HELD, &news) && !news.text[0]);
    assert_false(ports_want(&ports, 0, SENSE_SKELETON, &news));
    assert_contains(news.text, "VMC cannot be heard: another program has port");
    assert_true(ports_want(&ports, 0, SENSE_SKELETON, &news) && !news.text[0]);
    close(other);
    for (int i = 0; i < 2; i++) {
        assert_true(ports_want(&ports, 0, 0, &news) && !ports.listeners[0]);
        assert_true(ports_want(&ports, 0, SENSE_SKELETON, &news) && ports.listeners[0]);
    }
    ports_close(&ports);
    trackers_close(desk.trackers);
}

// These addresses are only read, and nothing is opened.
static void assert_address(const protocol_t *protocol, const char *text, bool anyone,
                           const char *expected) {
    address_t address;
    assert_true(address_parse(protocol, text, anyone, &address, &(fault_t){0}));
    assert_string_equal(address.on ? address_spell(address).text : "off", expected);
}

TEST(addresses_are_on_loopback_unless_the_user_says) {
    assert_address(&vmc_protocol, NULL, false, "127.0.0.1:39539");
    assert_address(&vmc_protocol, "9000", true, "0.0.0.0:9000");
    assert_address(&vector_protocol, "off", true, "off");
    assert_address(&dsu_protocol, NULL, true, "127.0.0.1:26760");
    assert_address(&dsu_protocol, "127.0.0.9:7", false, "127.0.0.9:7");
    const char *wrong[] = {"65536", "-1", "12abc", "127.0.0.9:7", "99999999999999999999"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_false(address_parse(&vmc_protocol, wrong[i], false, &(address_t){0}, &(fault_t){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_subscribes_again_and_again_and_hears_a_controller_come_and_go),
        cmocka_unit_test(its_spins_are_pitch_up_yaw_right_and_roll_right_on_its_own_clock),
        cmocka_unit_test(a_late_packet_undoes_nothing_and_a_remote_with_no_gyro_still_tilts),
        cmocka_unit_test(junk_does_no_harm_even_with_a_true_check),
        cmocka_unit_test(a_port_is_held_only_while_it_is_wanted_and_one_in_use_is_told_once),
        cmocka_unit_test(addresses_are_on_loopback_unless_the_user_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
