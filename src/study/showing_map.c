// A play's route, with its hits and misses, on the sketch of its level.
#include "study/showing.h"

#include "core/text.h"
#include "sim/sketch.h"

#include <stdlib.h>

#define FAR_OFF \
    40.0f // Metres from the player. What happened further off is marked where they were.

enum { ROUTE_STEP = TICK_RATE / 5, ROUTE_LIMIT = 3000 };

typedef ARRAY_OF(diagram_point_t) marks_t;

typedef struct {
    const showing_t *showing;
    sketch_t sketch;
    snapshot_t snapshot;
    marks_t route, meant[MEANING_COUNT];
} mapper_t;

static diagram_point_t point_at(const mapper_t *mapper, vec3_t place, uint32_t tick) {
    place = pose_apply(mapper->sketch.frame, place);
    return (diagram_point_t){
        place.x, place.z, page_text(mapper->showing->page, _("at %.1f s"), showing_seconds(tick))};
}

static vec3_t player_at(mapper_t *mapper, uint32_t tick) {
    recording_snapshot(mapper->showing->recording, tick, &mapper->snapshot);
    return mapper->snapshot.poses->position;
}

// The line breaks where the player was put somewhere else.
static void follow_snapshots(mapper_t *mapper) {
    uint32_t end = mapper->showing->recording->end.ticks;
    uint32_t step = ROUTE_STEP + end / ROUTE_LIMIT;
    for (uint32_t next = 0; next < end + step; next += step) {
        uint32_t tick = next < end ? next : end;
        int32_t cut = mapper->snapshot.cut;
        vec3_t place = player_at(mapper, tick);
        if (tick > 0 && cut != mapper->snapshot.cut)
            ARRAY_PUSH(&mapper->route, (diagram_point_t){NAN, NAN});
        ARRAY_PUSH(&mapper->route, point_at(mapper, place, tick));
    }
}

static void follow_events(mapper_t *mapper, bool posed) {
    for (int i = 0; i < mapper->sketch.events.count; i++) {
        const event_t *event = &mapper->sketch.events.items[i];
        meaning_t meaning = showing_meaning(mapper->showing, event);
        if (!posed)
            ARRAY_PUSH(&mapper->route, point_at(mapper, event->place, event->tick));
        if (meaning != MEANING_HIT && meaning != MEANING_MISS)
            continue;
        vec3_t place = event->place, player = posed ? player_at(mapper, event->tick) : place;
        bool near = vec3_length(place) > 0 && vec3_distance(place, player) < FAR_OFF;
        ARRAY_PUSH(&mapper->meant[meaning], point_at(mapper, near ? place : player, event->tick));
    }
}

static void draw(const mapper_t *mapper, bool posed) {
    page_t *page = mapper->showing->page;
    marks_t route = mapper->route, hits = mapper->meant[MEANING_HIT];
    marks_t misses = mapper->meant[MEANING_MISS];
    diagram_series_t series[] = {
        {_("Route"), {route.items, route.count}, DIAGRAM_LINE, LOOK_ROUTE},
        {_("Hits"), {hits.items, hits.count}, DIAGRAM_MARKS, LOOK_HIT},
        {_("Misses"), {misses.items, misses.count}, DIAGRAM_MARKS, LOOK_MISS},
        {_("Start"), {route.items, route.count > 0}, DIAGRAM_MARKS, LOOK_PAUSE}};
    int count = 0;
    for (int i = 0; i < COUNT_OF(series); i++)
        if (series[i].points.count > 0)
            series[count++] = series[i];
    const char *summary =
        posed ? _("Where the player went. A hit or a miss is marked where it happened or, if that "
                  "was far off, where the player was.")
              : _("This level has no fixed places, so it is drawn from the turns that were taken.");
    page_heading(page, mapper->showing->level, _("Route"));
    diagram_map(page, &(diagram_map_t){
                          _("The level from above"), summary, {series, count}, &mapper->sketch});
}

void showing_add_map(const showing_t *showing) {
    const stage_t *stage = showing->stage;
    const recording_t *recording = showing->recording;
    arena_t *arena = &showing->page->arena;
    if (!stage || !stage->game->sketch)
        return;
    event_t *events = arena_copy(arena, recording->events.items,
                                 sizeof *events * (size_t)recording->events.count);
    mapper_t mapper = {showing,
                       {{events, recording->events.count}, {.rotation = QUAT_IDENTITY}},
                       snapshot_make(stage->shape, arena)};
    stage->game->sketch(stage->world, &mapper.sketch);
    bool posed = stage->shape.poses > 0;
    if (posed)
        follow_snapshots(&mapper);
    follow_events(&mapper, posed);
    if (mapper.route.count > 0)
        draw(&mapper, posed);
    free(mapper.sketch.shapes.items);
    free(mapper.route.items);
    for (int i = 0; i < MEANING_COUNT; i++)
        free(mapper.meant[i].items);
}
