#include "input/wii_remote.h"

#include "core/system.h"
#include "input/gamepad.h"

#define COUNTS_IN_G 102.5f
#define QUIET (SECOND / 25)
#define REACH 1.4f // The window is this much smaller than the camera's view, so both dots show.
#define STEADYING 0.35f // How much of each step the pointer takes.

enum { CAMERA_WIDTH = 1024, CAMERA_HEIGHT = 768, DOT_COUNT = 4 };

#define PAD(name) SDL_CONTROLLER_BUTTON_##name

int wii_button(unsigned key, bool pointing) {
    // Held sideways with the D-pad on the left, and pointed.
    static const int buttons[][2] = {
        [XWII_KEY_LEFT] = {PAD(DPAD_DOWN), PAD(DPAD_LEFT)},
        [XWII_KEY_RIGHT] = {PAD(DPAD_UP), PAD(DPAD_RIGHT)},
        [XWII_KEY_UP] = {PAD(DPAD_LEFT), PAD(DPAD_UP)},
        [XWII_KEY_DOWN] = {PAD(DPAD_RIGHT), PAD(DPAD_DOWN)},
        [XWII_KEY_A] = {PAD(X), PAD(A)},
        [XWII_KEY_B] = {PAD_RIGHT_TRIGGER, PAD(B)},
        [XWII_KEY_PLUS] = {PAD(START), PAD(START)},
        [XWII_KEY_MINUS] = {PAD(Y), PAD(Y)},
        [XWII_KEY_HOME] = {-1, -1},
        [XWII_KEY_ONE] = {PAD(B), PAD(B)},
        [XWII_KEY_TWO] = {PAD(A), PAD(A)},
    };
    return key < (unsigned)COUNT_OF(buttons) ? buttons[key][pointing] : -1;
}

static void take_key(wii_remote_t *remote, struct xwii_event_key key, report_t report,
                     report_sink_t sink) {
    int button = wii_button(key.code, remote->pointing);
    if (key.code == XWII_KEY_HOME && key.state == 1)
        report_give(report, REPORT_RECENTRE, sink);
    if (button < 0 || key.state > 1)
        return;
    report.down = key.state;
    if (report.down)
        remote->pressed[key.code] = button + 1;
    report.button = remote->pressed[key.code] - 1;
    if (report.button >= 0)
        report_give(report, REPORT_BUTTON, sink);
}

static void give_motion(wii_remote_t *remote, int64_t time, report_sink_t sink) {
    remote->reported = time;
    fusion_report(&remote->fusion,
                  (report_t){REPORT_MOTION, TRACKER_WII, remote->unit, time,
                             .acceleration = remote->acceleration},
                  sink);
}

// The middle of the first two dots, from the middle of the picture, turned so that they are level.
// One dot is more likely to be a lamp, and so are two that are one above the other.
static bool find_bar(const struct xwii_event_abs *dots, float *x, float *y) {
    const struct xwii_event_abs *seen[DOT_COUNT];
    int count = 0;
    // The library gives a place of 0, 0 for a dot of which it has not yet heard.
    for (const struct xwii_event_abs *dot = dots; dot < dots + DOT_COUNT; dot++)
        if (xwii_event_ir_is_valid(dot) && (dot->x || dot->y))
            seen[count++] = dot;
    if (count < 2 || abs(seen[1]->x - seen[0]->x) <= abs(seen[1]->y - seen[0]->y))
        return false;
    float slope = (float)(seen[1]->y - seen[0]->y) / (float)(seen[1]->x - seen[0]->x);
    float across = (float)(seen[0]->x + seen[1]->x - CAMERA_WIDTH) / 2;
    float down = (float)(seen[0]->y + seen[1]->y - CAMERA_HEIGHT) / 2;
    *x = (across + slope * down) / hypotf(1, slope);
    *y = (down - slope * across) / hypotf(1, slope);
    return true;
}

// The bar crosses the picture the opposite way from the hand.
static void take_dots(wii_remote_t *remote, const struct xwii_event_abs *dots, report_t report,
                      report_sink_t sink) {
    float x = 0, y = 0, part = remote->pointing ? STEADYING : 1;
    report.down = find_bar(dots, &x, &y);
    report.right = remote->right = lerpf(remote->right, -2 * REACH * x / CAMERA_WIDTH, part);
    report.up = remote->up = lerpf(remote->up, -2 * REACH * y / CAMERA_HEIGHT, part);
    if (report.down || remote->pointing)
        report_give(report, REPORT_POINTER, sink);
    remote->pointing = report.down;
}

void wii_remote_take(wii_remote_t *remote, const struct xwii_event *event, int64_t time,
                     report_sink_t sink) {
    report_t report = {.tracker = TRACKER_WII, .unit = remote->unit, .time = time};
    const struct xwii_event_abs *counts = event->v.abs;
    if (event->type == XWII_EVENT_KEY) {
        take_key(remote, event->v.key, report, sink);
    } else if (event->type == XWII_EVENT_IR) {
        take_dots(remote, counts, report, sink);
    } else if (event->type == XWII_EVENT_ACCEL) {
        // Its axes point left, back and out of its face.
        vec3_t felt = {-(float)counts->x, (float)counts->z, (float)counts->y};
        remote->acceleration = vec3_scale(felt, GRAVITY / COUNTS_IN_G);
        give_motion(remote, time, sink);
    }
}

void wii_remote_rest(wii_remote_t *remote, int64_t time, report_sink_t sink) {
    if (time - remote->reported >= QUIET)
        give_motion(remote, time, sink);
}
