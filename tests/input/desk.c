#include "desk.h"

#include "core/memory.h"
#include "core/random.h"

#include <stdlib.h>

enum { JUNK_COUNT = 3000 };

desk_t desk_open(void) {
    trackers_t *trackers = trackers_open(NULL);
    return (desk_t){trackers, trackers_sink(trackers), 100 * SECOND};
}

static void note_reading(void *context, const reading_t *reading) {
    desk_t *desk = context;
    desk->reading = *reading;
    desk->readings++;
    desk->presses[reading->channel.code] += reading->kind == READING_PRESS;
    desk->releases[reading->channel.code] += reading->kind == READING_RELEASE;
}

static void note_sample(void *context, const sample_t *sample) {
    desk_t *desk = context;
    desk->sample = *sample;
    desk->samples++;
}

static void note_change(void *context, const tracker_t *tracker) {
    (void)tracker;
    ((desk_t *)context)->changes++;
}

void desk_wait(desk_t *desk, int64_t time) {
    desk->now += time;
    trackers_update(desk->trackers, desk->now,
                    &(trackers_handler_t){note_reading, note_sample, note_change, desk});
}

void desk_report(desk_t *desk, report_t report) {
    report.time = report.time ? report.time : desk->now;
    desk->sink.take(desk->sink.context, &report);
    desk_wait(desk, 0);
}

bool desk_packet(desk_t *desk, const protocol_t *protocol, void *own, const void *bytes,
                 size_t size) {
    uint8_t *copy = memory_alloc(size + 1);
    memcpy(copy + 1, bytes, size);
    bool taken = protocol->take(own, (packet_t){copy + 1, size, desk->now}, desk->sink);
    free(copy);
    if (protocol->rest)
        protocol->rest(own, desk->sink);
    desk_wait(desk, 0);
    return taken;
}

input_t desk_tick(desk_t *desk) {
    input_t input = {0};
    desk_wait(desk, TICK);
    trackers_fill(desk->trackers, SENSE_HELD | SENSE_SKELETON, desk->now, &input);
    return input;
}

quat_t desk_hand(const input_t *input, side_t side) {
    pose_t pose;
    assert_true(tracked_unpack(&input->poses[TRACKED_LEFT + side], &pose));
    return pose.rotation;
}

static size_t damage(random_t *random, uint8_t *bytes, size_t size) {
    static const uint8_t nasty[][4] = {{0xff, 0xff, 0xff, 0xff},
                                       {0x7f, 0x80, 0, 0},
                                       {0, 0, 0x80, 0x7f},
                                       {0x7f, 0x7f, 0x7f, 0x7f},
                                       {0}};
    for (int harms = 1 + random_below(random, 4); harms > 0; harms--) {
        int at = random_below(random, (int)size);
        if (random_below(random, 2))
            bytes[at] = (uint8_t)random_next(random);
        else
            memcpy(bytes + at / 4 * 4, nasty[random_below(random, COUNT_OF(nasty))], 4);
    }
    return random_below(random, 4) ? size : (size_t)random_below(random, (int)size);
}

static void check_finite(const tracker_t *tracker) {
    assert_near(quat_dot(tracker->orientation, tracker->orientation), 1, 1e-3);
    assert_true(isfinite(vec3_length(tracker->acceleration) + vec3_length(tracker->spin)));
    for (int joint = 0; joint < JOINT_COUNT; joint++)
        assert_true(isfinite(vec3_length(tracker->skeleton.joints[joint])));
}

int desk_junk(const protocol_t *protocol, const uint8_t *sound, size_t size,
              void (*mend)(uint8_t *bytes, size_t size)) {
    desk_t desk = desk_open();
    void *own = memory_alloc(protocol->size);
    uint8_t *bytes = memory_alloc(size);
    assert_true(!protocol->prepare || protocol->prepare(own, &(fault_t){0}));
    int taken = 0, count = JUNK_COUNT * sweep_seeds(30);
    for (int seed = 0; seed < count; seed++) {
        memcpy(bytes, sound, size);
        size_t kept = damage(&(random_t){(uint64_t)seed}, bytes, size);
        if (mend)
            mend(bytes, size);
        taken += desk_packet(&desk, protocol, own, bytes, kept);
        desk_tick(&desk);
        for (int i = 0; i < trackers_count(desk.trackers); i++)
            check_finite(trackers_at(desk.trackers, i));
    }
    free(bytes);
    free(own);
    trackers_close(desk.trackers);
    return 100 * taken / count;
}

void assert_at(vec3_t place, float x, float y, float z) {
    assert_near(place.x, x, 0.01);
    assert_near(place.y, y, 0.01);
    assert_near(place.z, z, 0.01);
}
