// VMC, the Virtual Motion Capture protocol: an avatar's bones as OSC messages. liblo reads each
// message, but its server is not used, since that cannot keep to loopback.
#include "core/loan.h"
#include "core/text.h"
#include "input/avatar.h"
#include "input/protocol.h"
#include "input/timing.h"

#include <lo/lo.h>
#include <string.h>

// clang-format off
#define LO_CALLS(CALL) \
    CALL(lo_get_path) CALL(lo_message_deserialise) CALL(lo_message_free) \
    CALL(lo_message_get_argv) CALL(lo_message_get_types)
// clang-format on

#define BUNDLE "#bundle"
#define POSE_TYPES "sfffffff"

enum { BUNDLE_OPENING = 16, SIZE_SIZE = 4, DEPTH_LIMIT = 8 };

typedef struct {
    struct {
        LO_CALLS(LOAN_POINTER)
    } lo;
    avatar_t avatar;
    uint32_t fresh; // A bit for each bone that has come since the last report.
    bool changed, lost;
    int64_t arrived;
    pace_t pace;
} vmc_t;

static bool prepare(void *own, fault_t *fault) {
    static const char *const names[] = {LO_CALLS(LOAN_NAME) NULL};
    return loan_take("liblo.so.7", names, &((vmc_t *)own)->lo, fault);
}

// Nothing marks the end of a frame. It has ended when a bone comes again, or when no more come.
static void end_frame(void *own, report_sink_t sink) {
    vmc_t *vmc = own;
    if (!vmc->changed)
        return;
    report_t report = {REPORT_SKELETON, TRACKER_VMC, .time = pace_time(&vmc->pace, vmc->arrived)};
    if (!vmc->lost)
        report.skeleton = avatar_skeleton(&vmc->avatar);
    sink.take(sink.context, &report);
    vmc->changed = false;
    vmc->fresh = 0;
}

// liblo's arguments are not aligned as its union is, so they are copied out as bytes.
static bool take_bone(vmc_t *vmc, int bone, lo_arg **arguments, report_sink_t sink) {
    float f[7];
    for (int i = 0; i < COUNT_OF(f); i++) {
        memcpy(&f[i], (const void *)arguments[1 + i], sizeof f[i]);
        if (!(fabsf(f[i]) < 1000))
            return false;
    }
    if (bone < 0)
        return true;
    if (vmc->fresh >> bone & 1)
        end_frame(vmc, sink);
    // Unity's space is ours with z mirrored.
    avatar_pose(&vmc->avatar, bone, (pose_t){{f[0], f[1], -f[2]}, {-f[3], -f[4], f[5], f[6]}});
    vmc->fresh |= 1U << bone;
    vmc->changed = true;
    return true;
}

static bool is_zero(const void *argument) {
    return memcmp(argument, &(int32_t){0}, sizeof(int32_t)) == 0;
}

// The first number is whether an avatar is loaded, and the fourth whether the tracking is good.
static bool take_status(vmc_t *vmc, const char *types, lo_arg **arguments) {
    size_t count = strspn(types, "i");
    if (count == 0)
        return false;
    bool lost = is_zero(arguments[0]) || (count >= 4 && is_zero(arguments[3]));
    vmc->changed = vmc->changed || lost || vmc->lost;
    vmc->lost = lost;
    return true;
}

static bool obey(vmc_t *vmc, const char *path, lo_message message, report_sink_t sink) {
    const char *types = vmc->lo.lo_message_get_types(message);
    lo_arg **arguments = vmc->lo.lo_message_get_argv(message);
    bool root = strcmp(path, "/VMC/Ext/Root/Pos") == 0;
    if (strcmp(path, "/VMC/Ext/OK") == 0)
        return take_status(vmc, types, arguments);
    if (!root && strcmp(path, "/VMC/Ext/Bone/Pos") != 0)
        return true;
    return strncmp(types, POSE_TYPES, strlen(POSE_TYPES)) == 0 &&
           take_bone(vmc, root ? AVATAR_ROOT : avatar_bone((const char *)arguments[0]), arguments,
                     sink);
}

static bool take_message(vmc_t *vmc, packet_t packet, report_sink_t sink) {
    void *bytes = (void *)packet.bytes;
    const char *path = packet.size ? vmc->lo.lo_get_path(bytes, (ssize_t)packet.size) : NULL;
    if (!path || strncmp(path, "/VMC/", strlen("/VMC/")) != 0)
        return false;
    lo_message message = vmc->lo.lo_message_deserialise(bytes, packet.size, NULL);
    if (!message)
        return false;
    bool sound = obey(vmc, path, message, sink);
    vmc->lo.lo_message_free(message);
    vmc->arrived = packet.time;
    return sound;
}

// A bundle is sound if any message in it is, since senders mix in other protocols' messages.
static bool take_element(vmc_t *vmc, packet_t packet, int depth, report_sink_t sink) {
    if (packet.size < BUNDLE_OPENING || memcmp(packet.bytes, BUNDLE, sizeof BUNDLE) != 0)
        return take_message(vmc, packet, sink);
    bool sound = false;
    for (size_t at = BUNDLE_OPENING, size; depth < DEPTH_LIMIT && at + SIZE_SIZE <= packet.size;
         at += size) {
        size = __builtin_bswap32((uint32_t)packet_number(packet.bytes + at, SIZE_SIZE));
        at += SIZE_SIZE;
        if (size > packet.size - at)
            return false;
        sound |=
            take_element(vmc, (packet_t){packet.bytes + at, size, packet.time}, depth + 1, sink);
    }
    return sound;
}

static bool take(void *own, packet_t packet, report_sink_t sink) {
    return take_element(own, packet, 0, sink);
}

const protocol_t vmc_protocol = {.name = "vmc",
                                 .variable = "LIMBER_VMC",
                                 .title = N_("VMC"),
                                 .usual_port = 39539,
                                 .senses = SENSE_SKELETON,
                                 .size = sizeof(vmc_t),
                                 .prepare = prepare,
                                 .take = take,
                                 .rest = end_frame};
