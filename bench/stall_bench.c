// The game's worst frame with no server, and with one that takes connections and never answers, in
// turns. It is asked for its boards and for a ghost to race.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): RTLD_NEXT.
#include "report.h"

#include "app/catalog.h"
#include "app/shell/shell.h"
#include "games/hook/report.h"
#include "net/network.h"
#include "online/venue.h"

#include <SDL.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <sys/socket.h>
#include <unistd.h>

#define LENGTH (4 * SECOND)

enum { TURNS = 5, REQUESTS = 2 };

// When the play began, its latest frame, and the longest gap between two.
static _Atomic int64_t began, shown, worst;
static int64_t quitted;

// It stands in front of SDL's, on the drawing thread.
void SDL_GL_SwapWindow(SDL_Window *window) {
    void (*swap)(SDL_Window *);
    *(void **)&swap = dlsym(RTLD_NEXT, "SDL_GL_SwapWindow");
    swap(window);
    int64_t now = clock_now();
    if (began && shown > began && now < began + LENGTH && now - shown > worst)
        worst = now - shown;
    shown = now;
}

static Uint32 quit(Uint32 interval, void *context) {
    (void)interval, (void)context;
    SDL_PushEvent(&(SDL_Event){SDL_QUIT});
    return 0;
}

// The title becomes the level's as its play begins.
void SDL_SetWindowTitle(SDL_Window *window, const char *title) {
    (void)window;
    if (began || strstr(title, "Loading") || strcmp(title, "Limber") == 0)
        return;
    began = clock_now();
    quitted = began + LENGTH;
    SDL_AddTimer(LENGTH / 1000, quit, NULL);
}

static bool name_server(const char *data, const stage_t *stage, int port, fault_t *fault) {
    arena_t arena = {0};
    venue_t venue = {0};
    const char *url = arena_format(&arena, "http://" LOOPBACK_HOST ":%d", port);
    const char *boards = arena_format(
        &arena,
        "{\"url\": \"%s\", \"boards\": [{\"game\": \"hook\", \"level\": \"%s\", \"setting\": \"\", "
        "\"seed\": 1, \"fingerprint\": \"%llx\"}]}",
        url, stage->script.level_name, (unsigned long long)stage->fingerprint);
    bool named = venue_set_url(&venue, url, fault) && venue_write(data, &venue, fault) &&
                 file_write(venue_path(data, "boards.json", &arena), boards, strlen(boards), fault);
    arena_free(&arena);
    return named;
}

// In milliseconds.
static bool play(const char *data, const stage_t *stage, double *frame, double *quitting,
                 fault_t *fault) {
    began = worst = 0;
    bool well = shell_run(&(shell_desc_t){data, .play = {stage, .seed = 1}, .ranked = true}, fault);
    *frame = (double)worst / 1000;
    *quitting = (double)(clock_now() - quitted) / 1000;
    return well;
}

static int count_callers(int listener) {
    int count = 0;
    fcntl(listener, F_SETFL, O_NONBLOCK);
    for (int caller; (caller = accept(listener, NULL, NULL)) >= 0; count++)
        close(caller);
    return count;
}

int main(void) {
    arena_t arena = {0};
    fault_t fault = {"the stalled server was not asked"};
    double frames[2][TURNS], quits[2][TURNS];
    setenv("SDL_AUDIODRIVER", "dummy", 0);
    setenv("no_proxy", "*", 1);
    const char *alone = arena_format(&arena, "%s/alone-data", program_folder(&arena));
    const char *stalled = arena_format(&arena, "%s/stalled-data", program_folder(&arena));
    stage_t *stage = catalog_stage(&hook_game, "tutorial", (settings_t){0}, &fault);
    int port = 0, listener = network_listen(LOOPBACK_HOST, &port, &fault);
    bool well = stage && listener >= 0 && name_server(stalled, stage, port, &fault);
    for (int i = 0; well && i < TURNS; i++)
        well = play(alone, stage, &frames[0][i], &quits[0][i], &fault) &&
               play(stalled, stage, &frames[1][i], &quits[1][i], &fault) &&
               count_callers(listener) == REQUESTS;
    if (!well) {
        fprintf(stderr, "%s\n", fault.text);
        return 1;
    }
    report_ratio("server stalled, worst frame", "ms", median(frames[1], TURNS), "no server",
                 median(frames[0], TURNS), AT_MOST, 1.2);
    report_figure("server stalled, quitting takes longer by", "ms",
                  median(quits[1], TURNS) - median(quits[0], TURNS), AT_MOST, 100);
    stage_close(stage);
    arena_free(&arena);
    return report_status();
}
