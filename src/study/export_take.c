// Reads one trial's events and motion from its recording.
#include "study/exporter.h"

#include "record/name.h"

#include <stdlib.h>
#include <string.h>

enum { ROUTE_TICKS = TICK_RATE / 30 };

static double seconds(int64_t time) {
    return (double)time / SECOND;
}

static happening_t *add(trial_take_t *take, const char *event, double time, double played) {
    happening_t *added = &take->happenings.items[take->happenings.count];
    *added = (happening_t){time,
                           0,
                           played,
                           event,
                           .planned = NAN,
                           .subject = NAN,
                           .value = NAN,
                           .place = {NAN, NAN, NAN},
                           .order = take->happenings.count++};
    return added;
}

static void add_event(trial_take_t *take, const game_t *game, const event_t *event) {
    happening_t *added = add(take, game_event_name(game, event->kind), seconds(event->time),
                             (double)event->tick / TICK_RATE);
    added->subject = event->subject;
    added->value = event->value;
    if (event->place.x != 0 || event->place.y != 0 || event->place.z != 0)
        added->place = event->place;
}

static void add_pause(trial_take_t *take, const pause_t *pause) {
    happening_t *added = add(take, "pause", seconds(pause->from), (double)pause->tick / TICK_RATE);
    added->duration = seconds(pause->to) - seconds(pause->from);
    added->state = pause->planned ? "planned" : "unplanned";
}

static void add_stressor(trial_take_t *take, const stressor_t *stressor) {
    bool reached = stressor->state != STRESSOR_UNREACHED;
    double due = reached ? seconds(stressor->due) : NAN;
    uint32_t tick = reached ? stressor->tick : stressor->planned;
    happening_t *added = add(take, stressor->neutral ? "neutral" : "stressor",
                             stressor->state == STRESSOR_PRESENTED ? seconds(stressor->onset) : due,
                             reached || tick ? (double)tick / TICK_RATE : NAN);
    added->duration = stressor->end ? seconds(stressor->end) - added->time : NAN;
    added->name = name_scrub(stressor->name, strlen(stressor->name), &take->arena);
    added->state = stressor_state_name(stressor->state);
    added->planned = due;
}

static void add_press(trial_take_t *take, const sample_t *sample) {
    static const char *const devices[] = {"keyboard", "mouse", "gamepad", "controllers", "touch"};
    if ((unsigned)sample->device >= COUNT_OF(devices))
        return;
    happening_t *added = add(take, sample->value ? "press" : "release", seconds(sample->time), NAN);
    added->name = devices[sample->device];
    added->subject = sample->player;
    added->value = sample->channel;
}

// What never came goes last.
static int compare_happenings(const void *first, const void *second) {
    const happening_t *a = first, *b = second;
    double one = isnan(a->time) ? INFINITY : a->time, other = isnan(b->time) ? INFINITY : b->time;
    return one != other ? (one > other) - (one < other) : a->order - b->order;
}

static void read_happenings(trial_take_t *take, recording_t *recording, const game_t *game) {
    arena_t arena = {0};
    sample_list_t samples = recording_samples(recording, &arena);
    stressor_list_t stressors = recording->header.stressors;
    size_t most = (size_t)recording->events.count + recording->pauses.count + stressors.count;
    for (int i = 0; i < samples.count; i++)
        most += (unsigned)samples.items[i].device <= SAMPLE_TOUCH;
    take->happenings.items = ARENA_NEW(&take->arena, happening_t, most);
    for (int i = 0; i < samples.count; i++)
        add_press(take, &samples.items[i]);
    for (int i = 0; i < recording->events.count; i++)
        add_event(take, game, &recording->events.items[i]);
    for (int i = 0; i < recording->pauses.count; i++)
        add_pause(take, &recording->pauses.items[i]);
    for (int i = 0; i < stressors.count; i++)
        add_stressor(take, &stressors.items[i]);
    qsort(take->happenings.items, (size_t)take->happenings.count, sizeof(happening_t),
          compare_happenings);
    arena_free(&arena);
}

// The ticks are laid on the play's clock by the first event, and then by each pause.
static void time_route(trace_t *route, const recording_t *recording) {
    const event_t *first = recording->events.count ? recording->events.items : NULL;
    double late = first ? seconds(first->time) - (double)first->tick / TICK_RATE : 0;
    const pause_t *pause = recording->pauses.items;
    for (int row = 0, next = 0; row < route->count; row++) {
        uint32_t tick = (uint32_t)row * ROUTE_TICKS;
        for (; next < recording->pauses.count && pause[next].tick < tick; next++)
            if (!first || pause[next].tick >= first->tick)
                late += seconds(pause[next].to) - seconds(pause[next].from);
        route->played[row] = (double)tick / TICK_RATE;
        route->seconds[row] = route->played[row] + late;
    }
}

// Where the first player was in the game's world.
static trace_t read_route(recording_t *recording, const game_t *game, arena_t *arena) {
    int count = (int)(recording->end.ticks / ROUTE_TICKS) + 1;
    traced_point_t point = {"player", ARENA_NEW(arena, vec3_t, count),
                            ARENA_NEW(arena, quat_t, count)};
    trace_t route = {
        "game", count,  ARENA_NEW(arena, double, count), ARENA_NEW(arena, double, count),
        1,      {point}};
    snapshot_t snapshot = snapshot_make(game->shape, arena);
    for (int row = 0; row < count; row++) {
        recording_snapshot(recording, (double)row * ROUTE_TICKS, &snapshot);
        point.places[row] = snapshot.poses->position;
        point.turns[row] = snapshot.poses->rotation;
    }
    time_route(&route, recording);
    return route;
}

static void read_motion(trial_take_t *take, recording_t *recording, const game_t *game) {
    traces_t traces = traces_read(recording, &take->arena);
    take->device = traces.device;
    if (game->sketch && recording->end.ticks > 0)
        take->traces[take->trace_count++] = read_route(recording, game, &take->arena);
    for (int kind = 0; kind < TRACE_COUNT; kind++)
        if (traces.all[kind].count > 0)
            take->traces[take->trace_count++] = traces.all[kind];
}

const char *take_read(trial_take_t *take, const study_trial_t *trial) {
    fault_t fault;
    *take = (trial_take_t){trial, "missing", ""};
    recording_t *recording = recording_open(trial->recording, &fault);
    const game_t *game = recording ? recording_game(recording, &fault) : NULL;
    if (game) {
        read_happenings(take, recording, game);
        read_motion(take, recording, game);
        take->condition = recording->damage ? "damaged" : "whole";
    }
    const char *trouble = !game               ? arena_format(&take->arena, "%s", fault.text)
                          : recording->damage ? arena_format(&take->arena, "%s: %s",
                                                             trial->recording, recording->damage)
                                              : NULL;
    recording_close(recording);
    return trouble;
}

tidy_columns_t happening_columns(exporter_t *exporter) {
    const tidy_column_t first[] = {
        {exporter->bids ? "onset" : "time", TIDY_NUMBER,
         "From the start of the play, with pauses. For a stressor, its real onset.", "s"},
        {"duration", TIDY_NUMBER, "Of a pause or a stressor. Other events have 0.", "s"},
        {exporter->bids ? "trial_type" : "event", TIDY_TEXT,
         "One of the game's events, or stressor, neutral, pause, press or release."},
    };
    static const tidy_column_t columns[] = {
        {"play_time", TIDY_NUMBER, "When it came, leaving out pauses. A press has none.", "s"},
        {"name", TIDY_TEXT, "A stressor's name, or the device that was pressed."},
        {"state", TIDY_TEXT, "What came of a stressor, or whether a pause was planned for one."},
        {"planned_time", TIDY_NUMBER, "When a stressor was due, with pauses.", "s"},
        {"subject", TIDY_WHOLE, "Who or what it concerned, by event. For a press, the player."},
        {"value", TIDY_NUMBER, "Its size, by event. For a press, the code of the key or button."},
        {"x", TIDY_NUMBER, "Where it was in the game's world, across.", "m"},
        {"y", TIDY_NUMBER, "Where it was in the game's world, upwards.", "m"},
        {"z", TIDY_NUMBER, "Where it was in the game's world, along.", "m"},
    };
    return tidy_join(TIDY_COLUMNS(first), TIDY_COLUMNS(columns), &exporter->arena);
}

void happening_put(tidy_t *tidy, const happening_t *happening) {
    tidy_fixed(tidy, happening->time, 6);
    tidy_fixed(tidy, happening->duration, 6);
    tidy_text(tidy, happening->event);
    tidy_fixed(tidy, happening->played, 6);
    tidy_text(tidy, happening->name);
    tidy_text(tidy, happening->state);
    tidy_fixed(tidy, happening->planned, 6);
    tidy_fixed(tidy, happening->subject, 0);
    tidy_fixed(tidy, happening->value, 6);
    place_put(tidy, happening->place);
}

void place_put(tidy_t *tidy, vec3_t place) {
    tidy_fixed(tidy, place.x, 3);
    tidy_fixed(tidy, place.y, 3);
    tidy_fixed(tidy, place.z, 3);
}

void turn_put(tidy_t *tidy, quat_t turn) {
    const float parts[] = {turn.x, turn.y, turn.z, turn.w};
    for (int i = 0; i < COUNT_OF(parts); i++)
        tidy_fixed(tidy, parts[i], 5);
}
