// Android's rotation vector, as three floats: the axis of a turn times the sine of half its angle.
#include "core/text.h"
#include "input/protocol.h"
#include "input/timing.h"

enum { VECTOR_SIZE = 12 };

#define LONGEST 1.01f // Rounding can take its length a little past 1.

static bool take(void *own, packet_t packet, report_sink_t sink) {
    if (packet.size != VECTOR_SIZE)
        return false;
    vec3_t v = packet_vector(packet.bytes);
    if (!(vec3_length(v) <= LONGEST))
        return false;
    // Android's z is up, and its y is north or the top edge.
    quat_t turn = {v.x, v.z, -v.y, sqrtf(maxf(1 - vec3_dot(v, v), 0))};
    sink.take(sink.context, &(report_t){REPORT_ORIENTATION, TRACKER_VECTOR,
                                        .time = pace_time(own, packet.time), .orientation = turn});
    return true;
}

const protocol_t vector_protocol = {.name = "vector",
                                    .variable = "LIMBER_VECTOR",
                                    .title = N_("Rotation vector"),
                                    .usual_port = 39550,
                                    .senses = SENSE_HELD,
                                    .size = sizeof(pace_t),
                                    .take = take};
