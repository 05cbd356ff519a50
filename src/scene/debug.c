#include "scene/debug.h"

#include "core/system.h"
#include "core/text.h"
#include "scene/theme.h"

#define SEEK_SECONDS 0.5

// The gap between the columns leaves the aim clear.
enum { GRAPH_WIDTH = 300, GRAPH_HEIGHT = 130, GAP = 10, AIM_GAP = 180 };

static float degrees_between(quat_t a, quat_t b) {
    quat_t turn = quat_mul(b, (quat_t){-a.x, -a.y, -a.z, a.w});
    return 2 * atan2f(vec3_length((vec3_t){turn.x, turn.y, turn.z}), fabsf(turn.w)) / DEGREE;
}

static vec3_t rate_of(vec3_t from, vec3_t to) {
    return vec3_scale(vec3_sub(to, from), DEBUG_RATE);
}

static void add_point(debug_t *debug, pose_t point) {
    vec3_t velocity = rate_of(debug->point.position, point.position);
    vec3_t acceleration = rate_of(debug->velocity, velocity);
    float jerk = vec3_length(rate_of(debug->acceleration, acceleration));
    if (debug->points > 0) {
        debug_graph_add(&debug->graphs[DEBUG_SPEED], vec3_length(velocity));
        debug_graph_add(&debug->graphs[DEBUG_TURN],
                        degrees_between(debug->point.rotation, point.rotation) * DEBUG_RATE);
        debug_graph_add(&debug->graphs[DEBUG_JERK], debug->points >= 3 ? jerk : 0);
    }
    debug->points++;
    debug->point = point;
    debug->velocity = velocity;
    debug->acceleration = acceleration;
}

void debug_move(debug_t *debug, double seconds, int32_t cut, pose_t eyes) {
    double passed = seconds - debug->seconds, from = debug->seconds * DEBUG_RATE;
    bool unbroken = cut == debug->cut && debug->seconds > 0 && passed >= 0 && passed < SEEK_SECONDS;
    if (!unbroken)
        debug->points = 0;
    // Points fall at even times, however unevenly poses come.
    for (int i = (int)from + 1; unbroken && i <= seconds * DEBUG_RATE; i++) {
        float t = (float)((i - from) / (passed * DEBUG_RATE));
        add_point(debug, (pose_t){vec3_lerp(debug->eyes.position, eyes.position, t),
                                  quat_lerp(debug->eyes.rotation, eyes.rotation, t)});
    }
    debug->seconds = seconds;
    debug->cut = cut;
    debug->eyes = eyes;
}

void debug_frame(debug_t *debug, int64_t time) {
    const int64_t period = SECOND / DEBUG_RATE;
    if (debug->frame && time - debug->frame > debug->longest)
        debug->longest = time - debug->frame;
    if (debug->frame && time / period > debug->frame / period) {
        debug_graph_add(&debug->graphs[DEBUG_FRAME], (float)debug->longest / 1000);
        debug->longest = 0;
    }
    debug->frame = time;
}

void debug_draw(const debug_t *debug, overlay_t *overlay) {
    const struct {
        const char *title, *unit;
        colour_t colour;
    } looks[DEBUG_GRAPH_COUNT] = {
        [DEBUG_SPEED] = {_("Speed"), "m/s", THEME_GLOW},
        [DEBUG_TURN] = {_("Turn rate"), "°/s", COLOUR(0xa8ff9e, 1)},
        [DEBUG_JERK] = {_("Jerk"), "m/s³", COLOUR(0xff9eb8, 1)},
        [DEBUG_FRAME] = {_("Frame time"), "ms", THEME_WARNING},
    };
    float width = 2 * GRAPH_WIDTH + AIM_GAP, pitch = GRAPH_HEIGHT + GAP;
    float left = (overlay->width - width) / 2, top = overlay->height / 2 - 1.6f * pitch;
    for (int i = 0; i < DEBUG_GRAPH_COUNT; i++) {
        int column = i / 2, row = i % 2;
        box_t box = {left + column * (GRAPH_WIDTH + AIM_GAP), top + row * pitch, GRAPH_WIDTH,
                     GRAPH_HEIGHT};
        debug_graph_draw(&debug->graphs[i], looks[i].title, looks[i].unit, looks[i].colour, box,
                         overlay);
    }
    debug_log_draw(&debug->log, (box_t){left, top + 2 * pitch, width}, overlay);
}
