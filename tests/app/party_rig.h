// Takes players through Race's menus, by gamepads and keys alone.
#pragma once
#include "app/shell/screens/live.h"
#include "games/race/racer.h"
#include "shell_rig.h"
#include "support/test.h"
#include "support/virtual_pad.h"

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name
#define CHOOSING "Choose - Limber"
#define PAUSED "Paused - Limber"
#define PARTY(test) cmocka_unit_test_teardown(test, stop_party)

// Each start of the shell builds a village, which is too slow to do for every quick test.
#define IS_LONG (sweep_seeds(2) > 1)

extern SDL_Joystick *pads[PLAYER_LIMIT + 1];

void plug_in(int pad);
void pull_out(int pad);
void pad_hold(int pad, int button, bool down);
void pad_press(int pad, int button, int times);
const sheet_t *top_sheet(void);
// Each finds a widget by its name.
void tab_to(const char *name);
void enter(const char *name);
// Starts the shell, hurried, and opens Race's page.
void open_race(const char *data);
void choose_first_track(void);
session_t *live_session(void);
void await_play(void);
const int32_t *marks_of(int racer);
float speed_of(int racer);
void await_start(void);
// On the choosing screen.
void get_ready(int pad);
void seat_pads(int count);
int stop_party(void **unused);
