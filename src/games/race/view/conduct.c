// Reads what a racer is doing from a snapshot and the events before it.
#include "games/race/view/riding.h"

#define THROW_SECONDS 0.7f
#define REMOUNT_SECONDS 0.4f
#define REEL_SECONDS 0.6f
#define SLOWEST_BEND \
    2.8f // m/s. Any slower, a turn is ever more on the spot, which legs can't follow.

static const event_t *latest(const moment_t *moment, int kind, int racer) {
    for (int i = moment->event_count - 1; i >= 0; i--)
        if (moment->events[i].kind == kind && moment->events[i].subject == racer)
            return &moment->events[i];
    return NULL;
}

// From 0 at the event to 1 that long after it, or if there was none.
static float share_after(const moment_t *moment, const event_t *event, float seconds) {
    return event ? clampf(moment_age(moment, event) / seconds, 0, 1) : 1;
}

// Quickly up from 0 to 1, and slowly back.
static float pulse(float share) {
    return smoothstep(0, 0.18f, share) * smoothstep(1, 0.25f, share);
}

static float seconds_since(const moment_t *moment, double tick) {
    return (float)(moment->seconds - tick / TICK_RATE);
}

static float reel_of(const moment_t *moment, int racer) {
    const event_t *blow = latest(moment, RACE_EVENT_STRUCK, racer);
    if (!blow)
        return 0;
    int striker = clampi(maths_round(blow->value), 0, RACER_LIMIT - 1);
    float side = racer_marks(moment->snapshot, striker)[RACER_SWING] < 0 ? -1 : 1;
    return side * pulse(share_after(moment, blow, REEL_SECONDS));
}

// Each shake brings them further up, and so does the end of the time for which they can be down.
static void read_fall(conduct_t *conduct, const race_tuning_t *tuning, const moment_t *moment,
                      int racer) {
    const int32_t *marks = racer_marks(moment->snapshot, racer);
    if (marks[RACER_STATE] != RACER_THROWN) {
        const event_t *up = latest(moment, RACE_EVENT_RECOVER, racer);
        conduct->unseated = 1 - share_after(moment, up, REMOUNT_SECONDS);
        conduct->risen = 1;
        return;
    }
    float down = seconds_since(moment, marks[RACER_SINCE]);
    float left = (float)marks[RACER_SHAKES_LEFT] + 1 -
                 share_after(moment, latest(moment, RACE_EVENT_SHAKE, racer), 0.2f);
    conduct->unseated = clampf(down / THROW_SECONDS, 0, 1);
    conduct->risen = maxf(clampf(1 - left / tuning->shakes, 0, 1),
                          smoothstep(tuning->crash_seconds - 1, tuning->crash_seconds, down));
    conduct->risen *= smoothstep(THROW_SECONDS - 0.15f, THROW_SECONDS + 0.2f, down);
    conduct->dizzy = smoothstep(0, 0.3f, down) * (1 - conduct->risen * conduct->risen);
}

static void read_leap(conduct_t *conduct, const race_world_t *world, pose_t pose) {
    float height = pose.position.y - race_floor(world, pose.position, 0.1f);
    conduct->aloft = smoothstep(0.08f, 0.5f, height);
    conduct->falling = smoothstep(0.25f, -0.25f, quat_rotate(pose.rotation, VEC3_AHEAD).y);
}

conduct_t conduct_of(const race_world_t *world, const moment_t *moment, int racer) {
    const snapshot_t *snapshot = moment->snapshot;
    const float *values = racer_values(snapshot, racer);
    const int32_t *marks = racer_marks(snapshot, racer);
    conduct_t conduct = {moment->seconds + 1.37 * racer,
                         values[RACER_TRAVELLED],
                         values[RACER_SPEED],
                         clampf(values[RACER_STEER], -1, 1),
                         .reel = reel_of(moment, racer),
                         .dizzy = clampf(values[RACER_DIZZY], 0, 1)};
    const beast_t *mount = &world->mounts.items[mount_number(world, snapshot, racer)];
    float rate = -conduct.steer * beast_turn_rate(mount, conduct.speed);
    float pace = maxf(fabsf(conduct.speed), SLOWEST_BEND);
    conduct.curve = rate * conduct.speed / (pace * pace);
    float swung = seconds_since(moment, fabs((double)marks[RACER_SWING])) / SWING_SECONDS;
    if (marks[RACER_SWING] && swung > 0 && swung < 1)
        conduct.swing = marks[RACER_SWING] < 0 ? -swung : swung;
    conduct.jolt = maxf(pulse(share_after(moment, latest(moment, RACE_EVENT_LAND, racer), 0.4f)),
                        pulse(share_after(moment, latest(moment, RACE_EVENT_BUMP, racer), 0.3f)));
    if (marks[RACER_TIME] > 0)
        conduct.cheer = share_after(moment, latest(moment, RACE_EVENT_HOME, racer), 0.4f);
    if (marks[RACER_FOOTING] == FOOTING_AIR)
        read_leap(&conduct, world, snapshot->poses[racer]);
    read_fall(&conduct, world->tuning, moment, racer);
    return conduct;
}
