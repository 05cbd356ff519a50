// A phone in the real Chromium, over HTTPS on loopback: how soon its sensor events reach the
// thread that steps the rules, and how true the blade stays when the network stalls.
#include "core/memory.h"
#include "core/system.h"
#include "input/phone_site.h"
#include "input/trackers.h"
#include "net/network.h"
#include "report.h"
#include "sim/tick.h"

#include <SDL.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { SECONDS = 9, STALL = 100, TURN_LIMIT = 8192, FIGURE_LIMIT = 120 * TICK_RATE };

typedef struct {
    int64_t stamped, taken, ticked; // Its time by Limber, and when the hub and then a tick had it.
    int64_t sensed;                 // By the browser,
    float heading;                  // which sensed this.
} turn_t;

typedef struct {
    int64_t time;
    float blade, newest; // The blade's heading, and that of the newest turn that had come.
} tick_t;

typedef struct {
    trackers_t *trackers;
    atomic_int arrived;
    int first, taken, ticked, tick_count; // The first of the turns that the browser listed.
    turn_t turns[TURN_LIMIT];
    tick_t ticks[FIGURE_LIMIT];
} trial_t;

static void wake(void) {
    SDL_PushEvent(&(SDL_Event){SDL_USEREVENT});
}

static void take(void *context, const report_t *report) {
    trial_t *trial = context;
    if (report->kind == REPORT_ORIENTATION && trial->arrived < TURN_LIMIT) {
        trial->turns[trial->arrived].stamped = report->time;
        trial->arrived++;
    }
    report_sink_t hub = trackers_sink(trial->trackers);
    hub.take(hub.context, report);
}

static float heading_of(quat_t turn) {
    return vec3_yaw(quat_rotate(turn, VEC3_AHEAD));
}

static void tick(trial_t *trial, int64_t time) {
    input_t input = {0};
    pose_t hand;
    trackers_fill(trial->trackers, SENSE_HELD, time, &input);
    while (trial->ticked < trial->taken)
        trial->turns[trial->ticked++].ticked = clock_now();
    if (tracked_unpack(&input.poses[TRACKED_RIGHT], &hand) && trial->tick_count < FIGURE_LIMIT)
        trial->ticks[trial->tick_count++] =
            (tick_t){time, heading_of(hand.rotation),
                     heading_of(trackers_in_hand(trial->trackers, SIDE_RIGHT)->orientation)};
}

// It waits as the shell does, until the browser has something to say.
static void play(trial_t *trial, FILE *browser) {
    struct pollfd output = {fileno(browser), POLLIN};
    for (int64_t due = clock_now(); poll(&output, 1, 0) == 0;) {
        int64_t wait = due - clock_now();
        SDL_WaitEventTimeout(&(SDL_Event){0}, wait > 0 ? (int)((wait + 999) / 1000) : 0);
        int arrived = trial->arrived;
        trackers_update(trial->trackers, clock_now(), &(trackers_handler_t){0});
        while (trial->taken < arrived)
            trial->turns[trial->taken++].taken = clock_now();
        for (; due <= clock_now(); due += SECOND / TICK_RATE)
            tick(trial, due);
    }
}

// The browser lists only the swing, which is the last of the turns.
static bool read_truth(trial_t *trial, FILE *browser) {
    ARRAY_OF(turn_t) listed = {0};
    for (char line[128], *rest; fgets(line, sizeof line, browser);) {
        int64_t sensed = strtoll(line, &rest, 10);
        ARRAY_PUSH(&listed, (turn_t){.sensed = sensed, .heading = strtof(rest, NULL) * DEGREE});
    }
    trial->first = trial->ticked - listed.count;
    for (int i = 0; trial->first >= 0 && i < listed.count; i++) {
        trial->turns[trial->first + i].sensed = listed.items[i].sensed;
        trial->turns[trial->first + i].heading = maths_wrap(listed.items[i].heading);
    }
    free(listed.items);
    return trial->first >= 0 && listed.count > 10 * SECONDS;
}

static trial_t *run_trial(int stall) {
    arena_t arena = {0};
    fault_t fault = {"The browser did not swing, or some of its events were lost."};
    trial_t *trial = memory_alloc(sizeof *trial);
    trial->trackers = trackers_open(wake);
    const char *here = program_folder(&arena);
    phone_site_t *site = phone_site_open(
        &(phone_site_desc_t){
            LOOPBACK_HOST, 0, arena_format(&arena, "%s/limber-web", here), here, {take, trial}},
        &fault);
    setenv("SCRIPT", PHONE_SCRIPT, 1);
    FILE *browser =
        site ? popen(arena_format(&arena, "node \"$SCRIPT\" %s %d %d",
                                  phone_site_link(site, LOOPBACK_HOST).text, SECONDS, stall),
                     "r")
             : NULL;
    if (browser)
        play(trial, browser);
    if (!browser || !read_truth(trial, browser) || pclose(browser) != 0) {
        fprintf(stderr, "%s\n", fault.text);
        exit(1);
    }
    phone_site_close(site);
    trackers_close(trial->trackers);
    arena_free(&arena);
    return trial;
}

typedef struct {
    int count;
    double values[FIGURE_LIMIT];
} figures_t;

static double percentile(figures_t *figures, int percent) {
    median(figures->values, figures->count);
    return figures->values[figures->count * percent / 100];
}

static double mean(const figures_t *figures) {
    double sum = 0;
    for (int i = 0; i < figures->count; i++)
        sum += figures->values[i];
    return sum / figures->count;
}

static void add_gap(figures_t *figures, int64_t from, int64_t to) {
    figures->values[figures->count++] = fabs((double)(to - from)) * 1000 / SECOND;
}

static void report_delays(const trial_t *trial) {
    figures_t taken = {0}, ticked = {0};
    for (const turn_t *turn = trial->turns + trial->first; turn < trial->turns + trial->ticked;
         turn++) {
        add_gap(&taken, turn->sensed, turn->taken);
        add_gap(&ticked, turn->sensed, turn->ticked);
    }
    report_figure("Phone: sensor event to input, median", "ms", percentile(&taken, 50), AT_MOST, 5);
    report_figure("Phone: sensor event to input, 99th", "ms", percentile(&taken, 99), AT_MOST, 16);
    // Sensors report at half the ticks' rate, so a whole run may wait for nearly a whole tick.
    report_figure("Phone: and on to the next tick, median", "ms", percentile(&ticked, 50), AT_MOST,
                  5 + 1000.0 / TICK_RATE);
}

static void report_stamps(const trial_t *trial) {
    figures_t ours = {0}, arrival = {0};
    for (const turn_t *turn = trial->turns + trial->first; turn < trial->turns + trial->ticked;
         turn++) {
        add_gap(&ours, turn->sensed, turn->stamped);
        add_gap(&arrival, turn->sensed, turn->taken);
    }
    report_ratio("Phone: a sample's time in stalls, 99th", "ms", percentile(&ours, 99),
                 "on arrival", percentile(&arrival, 99), AT_MOST, 0.05);
}

// Against where the phone was at each tick, between the two events around it.
static void report_blade(const char *what, const trial_t *trial) {
    figures_t ours = {0}, newest = {0};
    const turn_t *turn = trial->turns + trial->first, *last = trial->turns + trial->ticked - 1;
    for (const tick_t *at = trial->ticks; at < trial->ticks + trial->tick_count; at++) {
        while (turn < last && turn[1].sensed <= at->time)
            turn++;
        if (turn == last || at->time < turn->sensed)
            continue;
        float part = (float)(at->time - turn->sensed) / (float)(turn[1].sensed - turn->sensed);
        float truth = lerpf(turn->heading, turn[1].heading, part);
        ours.values[ours.count++] = fabsf(at->blade - truth) / DEGREE;
        newest.values[newest.count++] = fabsf(at->newest - truth) / DEGREE;
    }
    char name[64];
    snprintf(name, sizeof name, "Phone: blade's error %s, mean", what);
    report_ratio(name, "deg", mean(&ours), "newest sample", mean(&newest), AT_MOST, 1);
    snprintf(name, sizeof name, "Phone: blade's error %s, 99th", what);
    report_ratio(name, "deg", percentile(&ours, 99), "newest sample", percentile(&newest, 99),
                 AT_MOST, 1);
}

int main(void) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !SDL_CreateWindow("", 0, 0, 64, 64, 0)) {
        fprintf(stderr, "%s\n", SDL_GetError());
        return 1;
    }
    trial_t *clear = run_trial(0), *stalled = run_trial(STALL);
    report_delays(clear);
    report_blade("unstalled", clear);
    report_blade("in stalls", stalled);
    report_stamps(stalled);
    free(clear);
    free(stalled);
    SDL_Quit();
    return report_status();
}
