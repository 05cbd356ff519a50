// Runs the whole shell in a window that nobody sees.
#pragma once
#include "app/shell/state.h"

#include <SDL.h>
#include <pthread.h>
#include <semaphore.h>

#define PATIENCE (60 * SECOND)

// The shell runs on a thread of its own, and takes turns with the test.
typedef struct {
    pthread_t thread;
    sem_t shells_turn, tests_turn;
    bool running, well;
    shell_desc_t desc;
    fault_t fault;
    char recording[1024];
    int64_t began; // The clock at the start of that recording.
    stage_t *stage;
    SDL_Joystick *pad;
    arena_t arena;
    shell_t *shell;
    // Its clock goes on only as the shell waits, and at once, so a loaded machine changes nothing.
    // Nothing is drawn.
    bool hurried;
    bool impatient; // It does not wait for speech-dispatcher.
    _Atomic int64_t time;
} rig_t;

extern rig_t rig;

// Lets the shell handle all that is waiting.
void turn(void);
void pass(int milliseconds);
SDL_Window *window(void);
bool shows(const char *title);
void await(const char *title);
// A loaded machine may stall at any time, which pauses.
void await_past_pauses(const char *title);
void send_event(SDL_Event event);
void tap(SDL_Scancode code);
void drop(const char *path);
void note_recording(const session_t *session, void *context);
void launch(shell_desc_t desc);
void start(const char *data, session_desc_t play);
int stop(void **unused);
