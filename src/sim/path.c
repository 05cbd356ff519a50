// Paths as content: their schema, their checks, and the waymarks that make speed even.
#include "sim/path.h"

#include "core/text.h"

enum { PIECE_STEPS = 64 };

#define LEAST_DURATION 0.25f

static const field_t fields[] = {
    {FIELD(path_t, id, ID), .required = true, .help = "For things to follow it by."},
    {FIELD(path_t, points, LIST), .schema = &places_schema, .altitude = ALTITUDE_ABOVE,
     .required = true, .min = 4, .max = 100,
     .help = "A point, and then two handles and a point for each piece."},
    {FIELD(path_t, speed, FLOAT), .fallback = "3", .min = 0.01, .max = 50, .unit = "m/s",
     .help = "The same all the way."},
    {FIELD(path_t, mode, CHOICE), .choices = (const char *const[]){"once", "loop", "shuttle", NULL},
     .help =
         "To its end, round and round, or there and back. A loop is closed by a straight line."},
};
const schema_t path_schema = {SCHEMA("path", path_t, fields), .help = "A Bézier path."};

bool bezier_check(const places_t *points, const content_t *content, fault_t *fault) {
    return (points->count % 3 == 1 && points->count > 1) ||
           content_fault(content, points, fault,
                         _("a Bézier path has 4, 7, 10 and so on points, not %d"), points->count);
}

vec3_t bezier_at(const places_t *points, float share) {
    int pieces = points->count / 3, piece = clampi((int)(share * pieces), 0, pieces - 1);
    vec3_t own[4];
    for (int i = 0; i < 4; i++)
        own[i] = points->items[3 * piece + i];
    for (int left = 3; left > 0; left--)
        for (int i = 0; i < left; i++)
            own[i] = vec3_lerp(own[i], own[i + 1], share * pieces - piece);
    return own[0];
}

static int waymark_count(const path_t *path) {
    return path->points.count / 3 * PIECE_STEPS + 1 + (path->mode == PATH_LOOP);
}

// A loop has one past the curve's end, which is its start again.
static waymark_t waymark_after(const path_t *path, waymark_t before, int index) {
    int steps = path->points.count / 3 * PIECE_STEPS;
    float share = index > steps ? 0 : (float)index / steps;
    vec3_t shift = vec3_sub(bezier_at(&path->points, share), path->points.items[0]);
    return (waymark_t){shift, before.gone + vec3_distance(before.shift, shift)};
}

static float length_of(const path_t *path) {
    waymark_t waymark = {0};
    for (int i = 1; i < waymark_count(path); i++)
        waymark = waymark_after(path, waymark, i);
    return waymark.gone;
}

bool paths_check(const paths_t *paths, const content_t *content, fault_t *fault) {
    for (int i = 0; i < paths->count; i++) {
        const path_t *path = &paths->items[i];
        if (!bezier_check(&path->points, content, fault))
            return false;
        if (length_of(path) < LEAST_DURATION * path->speed)
            return content_fault(content, &path->points, fault,
                                 _("a path must take %g s or more: make this longer or slower"),
                                 LEAST_DURATION);
    }
    return true;
}

bool follow_check(const follow_t *follow, const paths_t *paths, bool mortal, int *count,
                  const content_t *content, fault_t *fault) {
    bool follows = follow->path >= 0;
    if (follow->delay > 0 && !follows)
        return content_fault(content, &follow->delay, fault, _("\"%s\" needs a \"%s\""), "delay",
                             "follow");
    if (follow->respawn > 0 && !mortal &&
        (!follows || paths->items[follow->path].mode != PATH_ONCE))
        return content_fault(content, &follow->respawn, fault,
                             _("this can respawn only if it follows a path that goes once"));
    *count += follows;
    return *count <= MOVER_LIMIT ||
           content_fault(content, &follow->path, fault,
                         _("at most %d things in a level and its land can follow paths"),
                         MOVER_LIMIT);
}

static void lay_waymarks(path_t *path, arena_t *arena) {
    int count = waymark_count(path);
    waymark_t *laid = ARENA_NEW(arena, waymark_t, count);
    for (int i = 1; i < count; i++)
        laid[i] = waymark_after(path, laid[i - 1], i);
    path->waymarks.items = laid;
    path->waymarks.count = count;
}

void movers_add(movers_t *movers, follow_t *follow, const paths_t *paths, mover_t start,
                arena_t *arena) {
    if (follow->path < 0)
        return;
    assert(movers->count < MOVER_LIMIT);
    path_t *path = &paths->items[follow->path];
    if (path->waymarks.count == 0)
        lay_waymarks(path, arena);
    start.path = path;
    start.delay = follow->delay;
    start.respawn = follow->respawn;
    movers->items[movers->count] = start;
    follow->mover = &movers->items[movers->count++];
}
