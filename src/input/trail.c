#include "input/trail.h"

#include "core/system.h"

#define MILLISECOND (SECOND / 1000)
#define BACKLOG (500 * MILLISECOND) // Older samples than this are passed over.
#define BREAK (100 * MILLISECOND)   // So long without playing is a pause.
// A turn's speed is measured over at least this, since samples may come in clumps.
#define BASELINE (12 * MILLISECOND)
// A phone that is still sends nothing, so a prediction is taken back between these seconds.
#define DOUBT_FROM 0.15f
#define DOUBT_TO 0.25f
#define FASTEST_TURN (2400 * DEGREE) // In a second. No arm is as quick.

enum { HURRY = 3 }; // How many times faster than life the head catches up.

typedef struct {
    int64_t lead;  // How far past the newest sample the head may usually go,
    int64_t reach; // and how far in a stall.
    int64_t gap;   // Samples farther apart mean that it was still until this long before the later.
} manner_t;

// A camera's joints are too noisy to predict from.
static const manner_t turning = {25 * MILLISECOND, 90 * MILLISECOND, 50 * MILLISECOND},
                      posing = {0, 0, 150 * MILLISECOND};

// The samples on each side of the head, and how far it is from one to the other.
typedef struct {
    const footprint_t *from, *to;
    float part;
} stride_t;

static int64_t earlier(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t later(int64_t a, int64_t b) {
    return a > b ? a : b;
}

// 0 is the newest.
static const footprint_t *print_at(const trail_t *trail, int back) {
    return &trail->prints[(trail->count - 1 - back) % TRAIL_LENGTH];
}

// How far back the newest sample from no later than `time` is, or else the oldest.
static int back_to(const trail_t *trail, int64_t time) {
    int back = 0, oldest = (int)earlier(trail->count, TRAIL_LENGTH) - 1;
    while (back < oldest && print_at(trail, back)->time > time)
        back++;
    return back;
}

// It settles where three waits in four are shorter, so a stall hardly moves it.
static void learn_wait(trail_t *trail, int64_t wait) {
    int64_t step = trail->wait / 100 + MILLISECOND / 20;
    trail->wait = trail->wait == 0 ? wait : trail->wait + (wait > trail->wait ? 3 * step : -step);
}

static void add(trail_t *trail, footprint_t print, int64_t arrived, manner_t manner) {
    if (trail->count > 0) {
        int64_t newest = print_at(trail, 0)->time;
        print.time = later(print.time, newest + 1);
        if (print.time - newest <= manner.gap)
            learn_wait(trail, arrived - newest);
    }
    trail->prints[trail->count++ % TRAIL_LENGTH] = print;
}

void trail_clear(trail_t *trail) {
    trail->count = trail->wait = trail->head = trail->played = 0;
}

void trail_add_turn(trail_t *trail, quat_t turn, int64_t time, int64_t arrived) {
    add(trail, (footprint_t){time, .turn = turn}, arrived, turning);
}

void trail_add_skeleton(trail_t *trail, const skeleton_t *skeleton, int64_t time, int64_t arrived) {
    add(trail, (footprint_t){time, .skeleton = *skeleton}, arrived, posing);
}

static bool is_playing(const trail_t *trail, int64_t now) {
    return trail->played && now - trail->played < BREAK;
}

static void move_head(trail_t *trail, int64_t now, manner_t manner) {
    int64_t newest = print_at(trail, 0)->time;
    int64_t goal = earlier(now - later(trail->wait - manner.lead, 0), newest + manner.reach);
    if (is_playing(trail, now)) {
        int64_t head = later(trail->head, goal - BACKLOG);
        int back = back_to(trail, head);
        if (back > 0)
            head = later(head, print_at(trail, back - 1)->time - manner.gap);
        goal = later(trail->head, earlier(goal, head + HURRY * (now - trail->played)));
    }
    trail->head = goal;
    trail->played = now;
}

static stride_t find_stride(const trail_t *trail, manner_t manner) {
    int back = back_to(trail, trail->head);
    const footprint_t *from = print_at(trail, back), *to = print_at(trail, back - (back > 0));
    int64_t start = later(from->time, to->time - manner.gap);
    float part = back > 0 ? (float)(trail->head - start) / (float)(to->time - start) : 1;
    return (stride_t){from, to, clampf(part, 0, 1)};
}

static quat_t predict(const trail_t *trail) {
    const footprint_t *newest = print_at(trail, 0);
    const footprint_t *before = print_at(trail, back_to(trail, newest->time - BASELINE));
    float silence = (float)(trail->played - newest->time) / SECOND;
    float ahead =
        (float)(trail->head - newest->time) / (float)later(newest->time - before->time, BASELINE);
    return quat_lerp(before->turn, newest->turn,
                     1 + ahead * (1 - smoothstep(DOUBT_FROM, DOUBT_TO, silence)));
}

quat_t trail_play_turn(trail_t *trail, int64_t now) {
    float most = is_playing(trail, now) ? FASTEST_TURN * (float)(now - trail->played) / SECOND : PI;
    move_head(trail, now, turning);
    stride_t stride = find_stride(trail, turning);
    quat_t turn = trail->head > print_at(trail, 0)->time
                      ? predict(trail)
                      : quat_lerp(stride.from->turn, stride.to->turn, stride.part);
    float angle = quat_angle(trail->turn, turn);
    trail->turn = quat_lerp(trail->turn, turn, angle > most ? most / angle : 1);
    return trail->turn;
}

skeleton_t trail_play_skeleton(trail_t *trail, int64_t now) {
    move_head(trail, now, posing);
    stride_t stride = find_stride(trail, posing);
    return skeleton_blend(&stride.from->skeleton, &stride.to->skeleton, stride.part);
}

int32_t trail_age(const trail_t *trail) {
    int64_t sensed = earlier(trail->head, print_at(trail, 0)->time);
    return (int32_t)earlier(later(trail->played - sensed, 1), SECOND);
}
