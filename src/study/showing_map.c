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

static diagram_series_t series_of(const char *name, marks_t marks, diagram_style_t style) {
    return (diagram_series_t){name, {marks.items, marks.count}, style};
}

static void draw(const mapper_t *mapper) {
    page_t *page = mapper->showing->page;
    marks_t start = {mapper->route.items, mapper->route.count > 0};
    diagram_series_t series[] = {series_of(_("Route"), mapper->route, DIAGRAM_LINE),
                                 series_of(_("Misses"), mapper->meant[MEANING_MISS], DIAGRAM_MARKS),
                                 series_of(_("Hits"), mapper->meant[MEANING_HIT], DIAGRAM_MARKS),
                                 series_of(_("Start"), start, DIAGRAM_MARKS)};
    page_heading(page, mapper->showing->level, _("Route"));
    diagram_map(page,
                &(diagram_map_t){_("The level from above"),
                                 _("Where the player went, and where the hits and misses were."),
                                 {series, COUNT_OF(series)},
                                 &mapper->sketch});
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
    if (stage->shape.poses > 0)
        follow_snapshots(&mapper);
    follow_events(&mapper, stage->shape.poses > 0);
    draw(&mapper);
    free(mapper.sketch.shapes.items);
    free(mapper.route.items);
    for (int i = 0; i < MEANING_COUNT; i++)
        free(mapper.meant[i].items);
}
