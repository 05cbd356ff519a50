#include "input/samples.h"

enum { THOUSANDTHS = 1000, NOBODY = -1 };

static sample_t vector_sample(const report_t *report, sample_device_t device, int channel,
                              vec3_t vector, float steps) {
    return (sample_t){report->time,
                      .device = device,
                      .channel = channel,
                      .value = maths_round(vector.x * steps),
                      .y = maths_round(vector.y * steps),
                      .z = maths_round(vector.z * steps),
                      .tracker = report->tracker};
}

static int joint_samples(const report_t *report, sample_t *out) {
    int count = 0;
    for (int joint = 0; joint < JOINT_COUNT; joint++)
        if (skeleton_sees(&report->skeleton, joint))
            out[count++] = vector_sample(report, SAMPLE_JOINT, joint,
                                         report->skeleton.joints[joint], THOUSANDTHS);
    if (count == 0)
        out[count++] = vector_sample(report, SAMPLE_JOINT, NOBODY, (vec3_t){0}, 0);
    return count;
}

static sample_t turn_sample(const report_t *report, sample_device_t device, int channel) {
    quat_t q = report->orientation;
    sample_t sample =
        vector_sample(report, device, channel, (vec3_t){q.x, q.y, q.z}, TRACKED_ROTATION_STEPS);
    sample.w = maths_round(q.w * TRACKED_ROTATION_STEPS);
    return sample;
}

int samples_of_pose(pose_t pose, int part, int64_t time, sample_t *out) {
    report_t report = {.time = time, .orientation = pose.rotation};
    out[0] = vector_sample(&report, SAMPLE_PLACE, part, pose.position, THOUSANDTHS);
    out[1] = turn_sample(&report, SAMPLE_FACING, part);
    return 2;
}

int samples_of(const report_t *report, int hand, sample_t *out) {
    switch (report->kind) {
    case REPORT_ORIENTATION:
        *out = turn_sample(report, SAMPLE_ORIENTATION, hand);
        return 1;
    case REPORT_MOTION:
        out[0] =
            vector_sample(report, SAMPLE_ACCELERATION, hand, report->acceleration, THOUSANDTHS);
        out[1] = vector_sample(report, SAMPLE_SPIN, hand, report->spin, THOUSANDTHS);
        return 2;
    case REPORT_SKELETON:
        return joint_samples(report, out);
    default:
        return 0;
    }
}
