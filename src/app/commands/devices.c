#include "app/census.h"
#include "app/commands/commands.h"
#include "app/listening.h"
#include "core/system.h"
#include "input/gyro.h"
#include "input/wii.h"

#include <SDL.h>
#include <unistd.h>

#define REDRAW (SECOND / 10)
#define USUAL_SECONDS 2 // Of looking, when nobody is watching.
#define LONGEST_SECONDS 86400

// While it is live it has a screen of its own, so it leaves only its last state behind.
#define OWN_SCREEN "\033[?1049h"
#define USUAL_SCREEN "\033[?1049l"
#define CLEAR "\033[H\033[J"

enum { WAIT = 10 }; // Milliseconds.

typedef struct {
    census_t census;
    gyros_t gyros;
    remotes_t remotes;
    bool live, stopped;
    int64_t began, drawn;
} watch_t;

static void look_for_headset(census_t *census) {
    headset_t *headset = headset_find(&census->no_headset);
    census->has_headset = headset;
    if (headset)
        census->headset = headset_model(headset);
    headset_close(headset);
}

static void open_ports(census_t *census) {
    for (int i = 0; i < PROTOCOL_COUNT; i++) {
        fault_t news;
        if (!ports_want(&census->ports, i, SENSE_SKELETON | SENSE_HELD, &news))
            census->troubles[i] = news;
        if (news.text[0])
            fprintf(stderr, "%s\n", news.text);
    }
}

// A script needs the address before the answer, which comes only at the end.
static bool open_pairing(call_t *call, watch_t *watch) {
    census_t *census = &watch->census;
    const ports_desc_t *desc = &census->ports.desc;
    if (!desc->pairs)
        return true;
    if (!pairer_open(&census->pairer, desc->pairing, call_data(call), census->trackers,
                     &call->fault))
        return false;
    if (!watch->live)
        pairer_print(&census->pairer, stderr);
    watch->began = clock_now();
    return true;
}

// The QR code gives way to the trackers, as a terminal has no room for both.
static void draw_pairing(watch_t *watch) {
    pairer_t *pairer = &watch->census.pairer;
    bool waiting = !pairer_has_anyone(watch->census.trackers);
    pairer_survey(pairer);
    pairer_print(pairer, stdout);
    if (!waiting)
        return;
    printf("%s\n",
           clock_now() - watch->began > PAIRER_PATIENCE ? pairer_advice() : pairer_warning());
    qr_print(&pairer->qr, stdout);
}

static void follow_events(watch_t *watch) {
    census_t *census = &watch->census;
    SDL_Event event;
    for (bool came = SDL_WaitEventTimeout(&event, WAIT); came; came = SDL_PollEvent(&event)) {
        // SDL turns SIGINT and SIGTERM into this.
        watch->stopped = watch->stopped || event.type == SDL_QUIT;
        gamepads_follow(&census->gamepads, &event);
        gamepads_read(&census->gamepads, &event, (reading_t[READING_LIMIT]){0});
        gyros_read(&watch->gyros, &event, clock_now(), census->ports.sink);
    }
    gyros_want(&watch->gyros, &census->gamepads, true, census->ports.sink);
    remotes_follow(&watch->remotes, clock_now(), census->ports.sink, &census->wii_trouble);
    trackers_update(census->trackers, clock_now(), &(trackers_handler_t){0});
    if (census->pairer.site)
        pairer_follow(&census->pairer, census->trackers, NULL, SENSE_HELD);
}

static void draw(watch_t *watch) {
    if (!watch->live || clock_now() - watch->drawn < REDRAW)
        return;
    watch->drawn = clock_now();
    fputs(CLEAR, stdout);
    census_print(&watch->census, stdout);
    if (watch->census.pairer.site)
        draw_pairing(watch);
    printf("\n%s\n", _("Ctrl+C stops."));
    fflush(stdout);
}

static void keep_watch(watch_t *watch, double seconds) {
    int64_t until = clock_now() + (int64_t)(seconds * SECOND);
    // A whole picture is written at once, so that it does not flicker.
    setvbuf(stdout, NULL, _IOFBF, 0);
    fputs(watch->live ? OWN_SCREEN : "", stdout);
    do {
        follow_events(watch);
        draw(watch);
    } while (!watch->stopped && clock_now() < until);
    fputs(watch->live ? USUAL_SCREEN : "", stdout);
}

static void take_census(call_t *call, watch_t *watch, double seconds) {
    census_t *census = &watch->census;
    census->ports.sink = trackers_sink(census->trackers);
    look_for_headset(census);
    open_ports(census);
    keep_watch(watch, seconds);
    call->answer = census_json(census);
    if (!call->json)
        census_print(census, stdout);
    wii_close(watch->remotes.wii);
    ports_close(&census->ports);
    pairer_close(&census->pairer);
    gamepads_close(&census->gamepads);
}

static status_t run(call_t *call) {
    watch_t watch = {.gyros.eager = true, .live = !call->json && isatty(STDOUT_FILENO)};
    double seconds = watch.live ? LONGEST_SECONDS : USUAL_SECONDS;
    if (!call_number(call, "seconds", 0, LONGEST_SECONDS, &seconds) ||
        !listening_parse(call, &watch.census.ports.desc))
        return STATUS_MISUSED;
    if (SDL_Init(SDL_INIT_GAMECONTROLLER) != 0) {
        fault_set(&call->fault, _("Gamepads cannot be used: %s"), SDL_GetError());
        return STATUS_FAILED;
    }
    watch.census.trackers = trackers_open(NULL);
    bool ready = open_pairing(call, &watch);
    if (ready)
        take_census(call, &watch, seconds);
    trackers_close(watch.census.trackers);
    SDL_Quit();
    return ready ? STATUS_OK : STATUS_FAILED;
}

const command_t devices_command = {
    .name = "devices",
    .operands = "",
    .summary = N_("Shows the gamepads, the headset and the trackers, live."),
    .flags =
        {
            {"seconds", "LIMIT", N_("stop after this long (default: at Ctrl+C, or 2 in a script)")},
            LISTENING_FLAGS,
        },
    .run = run,
};
