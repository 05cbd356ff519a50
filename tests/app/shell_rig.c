#include "shell_rig.h"

#include "support/test.h"

#include <poll.h>

rig_t rig;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker names these.
int64_t __real_clock_now(void);
int64_t __wrap_clock_now(void);
void *__real_stack_push(shell_t *shell, const screen_t *screen);
void *__wrap_stack_push(shell_t *shell, const screen_t *screen);

int64_t __wrap_clock_now(void) {
    return rig.hurried ? rig.time : __real_clock_now();
}

void *__wrap_stack_push(shell_t *shell, const screen_t *screen) {
    rig.shell = shell;
    return __real_stack_push(shell, screen);
}
// NOLINTEND(bugprone-reserved-identifier)

// No time passes while speech-dispatcher owes a word, and little while other threads are at work.
static void hurry(int milliseconds) {
    const shell_t *shell = rig.shell;
    const announcer_t *announcer = &shell->sound.announcer;
    if (announcer->sayer == SAID_BY_DISPATCHER && !rig.impatient)
        poll(&(struct pollfd){announcer->dispatcher.socket, POLLIN}, 1, 5000);
    else if (shell->loader.job.busy || shell->telling.job.busy || shell->stressing.job.busy ||
             !sound_ready(&shell->sound))
        SDL_Delay((Uint32)milliseconds);
    rig.time += milliseconds * SECOND / 1000;
}

// Stands in for SDL's, which is where the shell waits for the player.
int SDL_WaitEventTimeout(SDL_Event *event, int timeout) {
    sem_post(&rig.tests_turn);
    sem_wait(&rig.shells_turn);
    SDL_PumpEvents();
    if (SDL_PeepEvents(event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0)
        return 1;
    if (rig.hurried)
        hurry(timeout);
    else
        SDL_Delay((Uint32)timeout);
    return 0;
}

static void *run_shell(void *unused) {
    rig.well = shell_run(&rig.desc, &rig.fault);
    rig.running = false;
    sem_post(&rig.tests_turn);
    return unused;
}

void turn(void) {
    do {
        if (!rig.running)
            return;
        sem_post(&rig.shells_turn);
        sem_wait(&rig.tests_turn);
    } while (rig.running && SDL_HasEvents(SDL_QUIT, SDL_LASTEVENT));
}

void pass(int milliseconds) {
    for (int64_t until = clock_now() + milliseconds * SECOND / 1000; clock_now() < until;)
        turn();
}

SDL_Window *window(void) {
    for (Uint32 id = 1; id < 100; id++)
        if (SDL_GetWindowFromID(id))
            return SDL_GetWindowFromID(id);
    return NULL;
}

bool shows(const char *title) {
    assert_true(rig.running);
    return strcmp(SDL_GetWindowTitle(window()), title) == 0;
}

void await(const char *title) {
    for (int64_t until = clock_now() + PATIENCE; !shows(title) && clock_now() < until;)
        turn();
    assert_string_equal(SDL_GetWindowTitle(window()), title);
}

void send_event(SDL_Event event) {
    if (rig.running)
        SDL_PushEvent(&event);
    turn();
}

void tap(SDL_Scancode code) {
    send_event((SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = code}});
    send_event((SDL_Event){.key = {SDL_KEYUP, .keysym.scancode = code}});
}

void note_recording(const session_t *session, void *context) {
    (void)context;
    rig.began = session->began;
    if (session->result.recording)
        snprintf(rig.recording, sizeof rig.recording, "%s", session->result.recording);
}

void launch(shell_desc_t desc) {
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    // Random presses may open pairing, and the camera's page.
    setenv("BROWSER", "true", 1);
    desc.ports.pairing = "127.0.0.1:0";
    sem_init(&rig.shells_turn, 0, 0);
    sem_init(&rig.tests_turn, 0, 0);
    rig.time = __real_clock_now();
    rig.desc = desc;
    rig.running = true;
    pthread_create(&rig.thread, NULL, run_shell, NULL);
    sem_wait(&rig.tests_turn);
    if (!rig.running)
        fail_msg("%s", rig.fault.text);
    SDL_SetWindowSize(window(), 320, 200);
    if (rig.hurried) {
        SDL_HideWindow(window());
        SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_HIDDEN}});
    }
}

void start(const char *data, session_desc_t play) {
    launch((shell_desc_t){scratch_path(data), .play = play, .ended = note_recording});
}

int stop(void **unused) {
    (void)unused;
    if (!rig.desc.data)
        return 0;
    while (rig.running)
        send_event((SDL_Event){SDL_QUIT});
    pthread_join(rig.thread, NULL);
    rig.desc.data = NULL;
    return !rig.well;
}

// The shell frees the name.
void drop(const char *path) {
    SDL_Event event = {.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}};
    SDL_PushEvent(&event); // NOLINT(clang-analyzer-unix.Malloc)
    turn();                // NOLINT(clang-analyzer-unix.Malloc)
}

void await_past_pauses(const char *title) {
    for (int64_t until = clock_now() + PATIENCE; !shows(title) && clock_now() < until; turn())
        if (shows("Paused - Limber"))
            tap(SDL_SCANCODE_ESCAPE);
    await(title);
}
