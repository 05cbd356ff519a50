// DSU, also called cemuhook: a client of the programs that serve controllers' motion to emulators.
#include "core/text.h"
#include "input/fusion.h"
#include "input/gamepad.h"
#include "input/protocol.h"
#include "input/timing.h"

#include <string.h>
#include <zlib.h>

enum { VERSION = 1001, CLIENT_ID = 1, SLOT_COUNT = 4, CONNECTED = 2, BY_SLOT = 1 };
enum { TYPE_SLOTS = 0x100001, TYPE_DATA = 0x100002, TYPE_RUMBLE = 0x110002 };
enum { HEADER_SIZE = 16, SLOT_SIZE = 32, DATA_SIZE = 100 };
enum { REORDERING = 64 }; // A packet's number that is farther back is from a server that restarted.

// Where each field is in a packet.
enum {
    AT_VERSION = 4,
    AT_LENGTH = 6,
    AT_CHECK = 8,
    AT_ID = 12,
    AT_TYPE = 16,
    AT_SLOT = 20,
    AT_STATE = 21,
    AT_NUMBER = 32,
    AT_BUTTONS = 36,
    AT_HOME = 38,
    AT_STICK = 40,
    AT_TIME = 68,
    AT_ACCELERATION = 76,
    AT_SPIN = 88,
};

#define PAD(name) SDL_CONTROLLER_BUTTON_##name

// From the lowest bit.
static const int buttons[] = {
    PAD(BACK),
    PAD(LEFTSTICK),
    PAD(RIGHTSTICK),
    PAD(START),
    PAD(DPAD_UP),
    PAD(DPAD_RIGHT),
    PAD(DPAD_DOWN),
    PAD(DPAD_LEFT),
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD(LEFTSHOULDER),
    PAD(RIGHTSHOULDER),
    PAD(X),
    PAD(A),
    PAD(B),
    PAD(Y),
};

typedef struct {
    bool known, home;
    uint32_t number;
    uint64_t buttons, stick;
    clocks_t clocks;
    fusion_t fusion;
} slot_t;

static void put_number(uint8_t *bytes, uint32_t number, int size) {
    for (int i = 0; i < size; i++)
        bytes[i] = (uint8_t)(number >> 8 * i);
}

// Of a packet with zeroes in the check's own place.
static uint32_t check_of(const uint8_t *bytes, size_t size) {
    uLong check = crc32(crc32(0, bytes, AT_CHECK), (const uint8_t[4]){0}, 4);
    return (uint32_t)crc32(check, bytes + AT_ID, (uInt)(size - AT_ID));
}

static size_t pack(uint32_t type, const uint8_t *content, size_t content_size, uint8_t *out) {
    size_t size = AT_SLOT + content_size;
    memcpy(out, (const uint8_t[4]){'D', 'S', 'U', 'C'}, 4);
    put_number(out + AT_VERSION, VERSION, 2);
    put_number(out + AT_LENGTH, (uint32_t)size - HEADER_SIZE, 2);
    put_number(out + AT_ID, CLIENT_ID, 4);
    put_number(out + AT_TYPE, type, 4);
    memcpy(out + AT_SLOT, content, content_size);
    put_number(out + AT_CHECK, check_of(out, size), 4);
    return size;
}

// Which slots are filled, and then all their data. A server forgets a client that stops asking.
static size_t request(int which, uint8_t *out) {
    static const uint8_t contents[][8] = {{SLOT_COUNT, 0, 0, 0, 0, 1, 2, 3}, {0}};
    if (which > 1)
        return 0;
    return pack(which == 0 ? TYPE_SLOTS : TYPE_DATA, contents[which], sizeof *contents, out);
}

// For a slot's first motor. It is an extension, which many servers ignore.
static size_t rumble(int unit, float strength, uint8_t *out) {
    const uint8_t content[] = {BY_SLOT, (uint8_t)unit, [9] = (uint8_t)(strength * UINT8_MAX)};
    return pack(TYPE_RUMBLE, content, sizeof content, out);
}

// The size that it claims, or 0 unless it is a server's, whole, and about a slot.
static size_t sound_size(packet_t packet) {
    const uint8_t *bytes = packet.bytes;
    if (packet.size < SLOT_SIZE || memcmp(bytes, "DSUS", 4) != 0 ||
        packet_number(bytes + AT_VERSION, 2) != VERSION || bytes[AT_SLOT] >= SLOT_COUNT)
        return 0;
    size_t size = HEADER_SIZE + packet_number(bytes + AT_LENGTH, 2);
    bool whole = size >= SLOT_SIZE && size <= packet.size &&
                 packet_number(bytes + AT_CHECK, 4) == check_of(bytes, size);
    return whole ? size : 0;
}

static void take_controls(slot_t *slot, const uint8_t *bytes, report_t report, report_sink_t sink) {
    uint64_t held = packet_number(bytes + AT_BUTTONS, 2),
             stick = packet_number(bytes + AT_STICK, 2);
    for (int bit = 0; bit < COUNT_OF(buttons); bit++) {
        report.button = buttons[bit];
        report.down = held >> bit & 1;
        if ((held ^ slot->buttons) >> bit & 1)
            report_give(report, REPORT_BUTTON, sink);
    }
    report.right = (bytes[AT_STICK] - 128) / 127.0f;
    report.up = (bytes[AT_STICK + 1] - 128) / 127.0f;
    // Servers that have no stick leave its bytes at zero, so only a change counts.
    if (stick != slot->stick)
        report_give(report, REPORT_STICK, sink);
    if (bytes[AT_HOME] && !slot->home)
        report_give(report, REPORT_RECENTRE, sink);
    slot->buttons = held;
    slot->stick = stick;
    slot->home = bytes[AT_HOME];
}

// Its axes point left, down and ahead. Its spins are of pitch up, yaw right and roll right.
static void take_motion(slot_t *slot, const uint8_t *bytes, report_t report, report_sink_t sink) {
    uint64_t theirs = packet_number(bytes + AT_TIME, 8);
    if (theirs != 0 && theirs == slot->clocks.theirs) {
        report_give(report, REPORT_ALIVE, sink);
        return;
    }
    vec3_t spin = packet_vector(bytes + AT_SPIN);
    report.time = clocks_time(&slot->clocks, theirs, report.time);
    report.acceleration = vec3_scale(packet_vector(bytes + AT_ACCELERATION), -GRAVITY);
    report.spin = vec3_scale((vec3_t){spin.x, -spin.y, -spin.z}, DEGREE);
    fusion_report(&slot->fusion, report, sink);
}

static void take_data(slot_t *slot, const uint8_t *bytes, report_t report, report_sink_t sink) {
    uint32_t number = (uint32_t)packet_number(bytes + AT_NUMBER, 4), behind = slot->number - number;
    if (slot->known && behind > 0 && behind < REORDERING)
        return;
    slot->known = true;
    slot->number = number;
    take_controls(slot, bytes, report, sink);
    take_motion(slot, bytes, report, sink);
}

static bool take(void *own, packet_t packet, report_sink_t sink) {
    size_t size = sound_size(packet);
    uint64_t type = size ? packet_number(packet.bytes + AT_TYPE, 4) : 0;
    if (type != TYPE_SLOTS && (type != TYPE_DATA || size < DATA_SIZE))
        return false;
    report_t report = {.tracker = TRACKER_DSU, .unit = packet.bytes[AT_SLOT], .time = packet.time};
    slot_t *slot = (slot_t *)own + report.unit;
    if (packet.bytes[AT_STATE] != CONNECTED) {
        if (slot->known)
            report_give(report, REPORT_GONE, sink);
        *slot = (slot_t){0};
    } else if (type == TYPE_DATA) {
        take_data(slot, packet.bytes, report, sink);
    }
    return true;
}

const protocol_t dsu_protocol = {.name = "dsu",
                                 .variable = "LIMBER_DSU",
                                 .title = N_("DSU"),
                                 .usual_port = 26760,
                                 .senses = SENSE_HELD | SENSE_TILT,
                                 .size = SLOT_COUNT * sizeof(slot_t),
                                 .take = take,
                                 .request = request,
                                 .rumble = rumble};
