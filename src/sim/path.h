// Bézier paths, and the movers that follow them. Where a mover is depends on the time alone, so
// nothing of it is kept in a state or a snapshot.
#pragma once
#include "core/content.h"
#include "sim/event.h"
#include "sim/terrain.h"

// In a level and its land together. All may come to their ends in one tick, each with an event.
enum { MOVER_LIMIT = EVENT_LIMIT / 2, PATH_LIMIT = 100 };

typedef enum { PATH_ONCE, PATH_LOOP, PATH_SHUTTLE } path_mode_t;

typedef struct {
    vec3_t shift; // From the path's first point.
    float gone;   // Metres along it.
} waymark_t;

typedef struct {
    const char *id;
    places_t points;
    float speed;
    path_mode_t mode;
    LIST_OF(waymark_t) waymarks; // Laid when something first follows it.
} path_t;

typedef LIST_OF(path_t) paths_t;

// It starts where it was placed, and so keeps its distance from the path.
typedef struct {
    const char *id;
    const path_t *path;
    vec3_t home;
    const grid_t *ground; // Unless NULL, it rises and falls with these heights, down to 0.
    float delay, respawn;
} mover_t;

// A mover's place here is the subject of its EVENT_PATH_END.
typedef struct movers {
    int count;
    mover_t items[MOVER_LIMIT];
} movers_t;

// The keys of anything that can move, as its member `follow`.
typedef struct {
    int path;
    float delay, respawn;
    const mover_t *mover; // Filled by movers_add. NULL if it stands still.
} follow_t;

extern const schema_t path_schema;

// clang-format off
#define PATHS_FIELD(owner) \
    {FIELD(owner, paths, LIST), .schema = &path_schema, .max = PATH_LIMIT, \
     .help = "For things to follow."}
#define FOLLOW_FIELD(owner, name, member, kind) \
    .key = (name), .type = FIELD_##kind, .offset = offsetof(owner, follow.member)
#define FOLLOW_PATH_FIELDS(owner) \
    {FOLLOW_FIELD(owner, "follow", path, REF), .target = "paths", \
     .help = "A path. It moves as the path goes, from where it is placed."}, \
    {FOLLOW_FIELD(owner, "delay", delay, FLOAT), .max = 3600, .unit = "s", \
     .help = "Before it first sets off."}
#define FOLLOW_FIELDS(owner) \
    FOLLOW_PATH_FIELDS(owner), \
    {FOLLOW_FIELD(owner, "respawn", respawn, FLOAT), .max = 600, .unit = "s", \
     .help = "Unless 0, it vanishes at the end of a path that goes once, and starts again this " \
             "much later."}
// clang-format on

// Checks a loaded list of a point, and then two handles and a point for each piece.
bool bezier_check(const places_t *points, const content_t *content, fault_t *fault);
// `share` runs from 0 to 1, with as much for each piece, whatever its length.
vec3_t bezier_at(const places_t *points, float share);

bool paths_check(const paths_t *paths, const content_t *content, fault_t *fault);
// Finds keys that would do nothing, and counts the mover in `count`, against the limit. A thing
// that is `mortal` can be taken or destroyed, and so needs no path to respawn.
bool follow_check(const follow_t *follow, const paths_t *paths, bool mortal, int *count,
                  const content_t *content, fault_t *fault);
// After those checks. Does nothing for what follows no path. `start` has its id, home and ground.
void movers_add(movers_t *movers, follow_t *follow, const paths_t *paths, mover_t start,
                arena_t *arena);
// Emits EVENT_PATH_END for each that has come to an end in this tick.
void movers_step(const movers_t *movers, uint32_t tick, event_list_t *events);

// These three take NULL for what stands still. Seconds count from the start of a play.
// How far it is from its home. While it is away, it is at the end of its path.
vec3_t mover_shift(const mover_t *mover, double seconds);
// Over the tick before. It is zero as it comes back.
vec3_t mover_velocity(const mover_t *mover, double seconds);
// Whether it has vanished, and waits to respawn.
bool mover_is_away(const mover_t *mover, double seconds);

// How far its path has turned to the left since the start, in radians.
float mover_turn(const mover_t *mover, double seconds);
// The seconds that it takes from one end to the other.
float mover_duration(const mover_t *mover);
