// A real speech-dispatcher of the test's own, and a player who knows only what it was told.
#pragma once
#include "shell_rig.h"

#define KEY(name) SDL_SCANCODE_##name
#define SPOKEN(test) cmocka_unit_test_setup_teardown(test, forget_words, stop)

// For a group of tests: the server, and as the rig's stage a game that asks for left and then up.
int hearer_open(void **unused);
int hearer_close(void **unused);
int forget_words(void **unused);
// Opens the shell and turns speech on.
void start_speaking(const char *data, const stage_t *stage);

// It ends with the test at the latest.
pid_t spawn(const char *const *words);
void end_process(pid_t process);

// It listens where the player's own would, under the test's XDG_RUNTIME_DIR.
void server_start(void);
void server_stop(void);
void server_signal(int signal);
// All that it has logged.
const char *server_log(void);

// What has been said since this was last called, each phrase ending in a newline. It lasts until
// the server starts again.
const char *said(void);
// The same, once the speech is over.
const char *listen_out(void);
// Lets time pass until the words are said, and returns all that was.
const char *await_words(const char *words);
const char *key_says(SDL_Scancode code);
// Presses Down until what is said has the words.
void go_to(const char *words);
// Then presses Enter.
const char *choose(const char *words);

// A finger lands at a share of the window's width and height, moves by so much, and lifts.
void stroke(float x, float y, float right, float down);
// The same from a place clear of the menu.
const char *touch_says(float right, float down);
