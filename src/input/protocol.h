// A protocol turns a tracker's UDP packets into reports. It sees no socket or clock.
#pragma once
#include "core/fault.h"
#include "input/report.h"

enum { REQUEST_SIZE_LIMIT = 64, MOTOR_LIMIT = 4 };

typedef struct {
    const uint8_t *bytes;
    size_t size;
    int64_t time; // When it arrived.
} packet_t;

// `own` is its memory, which starts zeroed. Only `take` is needed.
typedef struct {
    const char *name, *variable; // Of its flag, and of that flag's default in the environment.
    const char *title;           // For players.
    int usual_port;
    unsigned senses; // What it can give a game.
    size_t size;
    bool (*prepare)(void *own, fault_t *fault);
    // False for a packet that is not of this protocol, or makes no sense.
    bool (*take)(void *own, packet_t packet, report_sink_t sink);
    // No more packets have come for a moment.
    void (*rest)(void *own, report_sink_t sink);
    // A client has this, and sends requests 0, 1 and so on each second. It returns the size of one,
    // or 0 after the last.
    size_t (*request)(int which, uint8_t *out);
    // A client's request to run a unit's motor, from 0 to 1. It returns its size.
    size_t (*rumble)(int unit, float strength, uint8_t *out);
} protocol_t;

extern const protocol_t vmc_protocol, vector_protocol, dsu_protocol;

// The lowest byte first.
static inline uint64_t packet_number(const uint8_t *bytes, int size) {
    uint64_t number = 0;
    while (size-- > 0)
        number = number << 8 | bytes[size];
    return number;
}

static inline vec3_t packet_vector(const uint8_t *bytes) {
    union {
        uint32_t bits[3];
        vec3_t vector;
    } both;
    for (int i = 0; i < 3; i++)
        both.bits[i] = (uint32_t)packet_number(bytes + 4 * i, 4);
    return both.vector;
}
