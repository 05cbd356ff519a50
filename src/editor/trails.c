#include "editor/trails.h"

#include "core/text.h"

#include <stdlib.h>

#define NEAR 12.0f  // Mishaps within this are one.
#define STRIDE 1.0f // A mark is at least this far from the last.
#define LONGEST_STEP 5.0f

// In ticks. Players are put in their places before the first look.
enum { STEP = TICK_RATE / 30, SETTLED = 2 * STEP, LEAST_GAP = TICK_RATE / 6 };
enum { LONGEST = 12 * 60 * 60 * TICK_RATE };

typedef struct {
    trails_t *trails;
    recording_t *recording;
    snapshot_t snapshot;
} tracer_t;

static vec3_t place_at(tracer_t *tracer, double tick) {
    recording_snapshot(tracer->recording, tick, &tracer->snapshot);
    return tracer->snapshot.poses[0].position;
}

static void add_mishap(trails_t *trails, vec3_t at, bool final) {
    trails->setbacks += !final;
    for (mishap_t *mishap = trails->mishaps.items;
         mishap < trails->mishaps.items + trails->mishaps.count; mishap++)
        if (mishap->final == final && vec3_distance(mishap->at, at) < NEAR) {
            mishap->at = vec3_lerp(mishap->at, at, 1.0f / (float)++mishap->count);
            return;
        }
    ARRAY_PUSH(&trails->mishaps, (mishap_t){at, 1, final});
}

// Whatever the game, a player who is put back shows as a cut, or as a jump that nobody could make.
static void trace(tracer_t *tracer) {
    trails_t *trails = tracer->trails;
    uint64_t ticks = tracer->recording->end.ticks, due = 0,
             gap = ticks / TRAIL_MARK_LIMIT > LEAST_GAP ? ticks / TRAIL_MARK_LIMIT : LEAST_GAP;
    vec3_t last = place_at(tracer, SETTLED), marked = last;
    int32_t cut = tracer->snapshot.cut;
    bool jumping = false;
    ARRAY_PUSH(&trails->marks, (trail_mark_t){last});
    for (uint64_t tick = SETTLED + STEP; tick < ticks + STEP && tick < LONGEST; tick += STEP) {
        vec3_t at = place_at(tracer, (double)tick);
        bool jumped = tracer->snapshot.cut != cut || vec3_distance(at, last) > LONGEST_STEP;
        if (jumped && !jumping) {
            ARRAY_PUSH(&trails->marks, (trail_mark_t){last, true});
            add_mishap(trails, last, false);
        }
        if (jumped || (tick >= due && vec3_distance(at, marked) > STRIDE)) {
            ARRAY_PUSH(&trails->marks, (trail_mark_t){marked = at, !jumped});
            due = tick + gap;
        }
        last = at;
        cut = tracer->snapshot.cut;
        jumping = jumped;
    }
    if (tracer->recording->end.outcome != OUTCOME_FINISHED)
        add_mishap(trails, last, true);
}

bool trails_add(trails_t *trails, const game_t *game, const char *path, fault_t *fault) {
    arena_t arena = {0};
    tracer_t tracer = {trails, recording_open(path, fault), snapshot_make(game->shape, &arena)};
    bool fits = tracer.recording &&
                (recording_game(tracer.recording, fault) == game ||
                 fault_set(fault, _("%s: it is not a recording of %s"), path, _(game->title)));
    if (fits) {
        trace(&tracer);
        trails->plays++;
    }
    if (tracer.recording)
        recording_close(tracer.recording);
    arena_free(&arena);
    return fits;
}

void trails_free(trails_t *trails) {
    free(trails->marks.items);
    free(trails->mishaps.items);
    *trails = (trails_t){0};
}
