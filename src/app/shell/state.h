// What the shell's parts and screens share. All of it belongs to the main thread.
#pragma once
#include "app/pairer.h"
#include "app/shell/classroom.h"
#include "app/shell/drawer.h"
#include "app/shell/haunting.h"
#include "app/shell/party.h"
#include "app/shell/posting.h"
#include "app/shell/profile.h"
#include "app/shell/reloading.h"
#include "app/shell/sensing.h"
#include "app/shell/shell.h"
#include "app/shell/sound.h"
#include "app/shell/stressing.h"
#include "app/shell/telling.h"
#include "app/shell/wearer.h"
#include "input/gamepad.h"
#include "input/navigator.h"
#include "input/touch.h"
#include "scene/debug.h"
#include "scene/notices.h"

#define TICK_TIME (SECOND / TICK_RATE)

// A screen is this table. `own` is its memory, zeroed as it opens. Only `compose` is needed.
typedef struct {
    const char *name; // For the window's title, where the sheet's will not do.
    size_t size;
    bool bare;     // It has no menu, and its sheet is not shown, but only spoken.
    bool takes_f3; // Which elsewhere switches the debug overlay.
    bool captures; // The mouse gives only its counts, as in play.
    // Builds the sheet afresh. It must change nothing else but `own`.
    void (*compose)(shell_t *shell, void *own, sheet_t *sheet);
    // A widget was chosen or changed.
    void (*act)(shell_t *shell, void *own, const widget_t *widget);
    void (*back)(shell_t *shell, void *own);
    // Sees each reading before the menu does. Returns true to keep it.
    bool (*sense)(shell_t *shell, void *own, const reading_t *reading);
    // Which trackers to keep open while it is on the stack: SENSE_SKELETON, SENSE_HELD or both.
    unsigned (*senses)(shell_t *shell, void *own);
    // A tracker's raw sample came while it was on top.
    void (*sample)(shell_t *shell, void *own, const sample_t *sample);
    // Brings it up to the shell's `now`, before each event and each beat.
    void (*advance)(shell_t *shell, void *own);
    // The player may be away, for the reason given.
    void (*interrupt)(shell_t *shell, void *own, const char *why);
    // Once a beat, on the uppermost screen that has it. With none, the latest level is toured.
    void (*look)(shell_t *shell, void *own, sight_t *sight);
    // Draws over the world, once a beat while it is on top.
    void (*paint)(shell_t *shell, void *own, overlay_t *overlay);
    // A picture reached the display.
    void (*shown)(shell_t *shell, void *own, int64_t time);
    void (*close)(shell_t *shell, void *own);
} screen_t;

typedef struct {
    const screen_t *screen;
    void *own;
    menu_t menu;
    bool stale;  // Its sheet is to be built again.
    bool tucked; // Its menu is out of the way for now.
} layer_t;

// Whether a gun has chosen in a menu since a keyboard or a mouse last did, and has used its stick.
typedef enum { GUNNING_NOT, GUNNING_POINTS, GUNNING_STEPS } gunning_t;

enum { LAYER_LIMIT = 12 };

struct shell {
    const shell_desc_t *desc;
    bool leaving, failed;
    fault_t fault;
    int64_t now;
    int64_t due; // Of the next beat, which is when the screen and the sound are brought up to date.

    window_t window;
    drawer_t *drawer;
    sound_t sound;
    telling_t telling;
    loader_t loader;
    shelf_t shelf;
    profile_t profile;
    haunting_t haunting;
    posting_t posting;
    reloading_t reloading;
    stressing_t stressing;
    // The game whose page or level is open, and the level's order and game. NULL where there is
    // none.
    const series_t *series;
    order_t order;
    const game_t *game;
    bool calibrated; // This player, since they came to that game.
    bool classing;   // Class mode is on.
    // Who keeps a participant to a study, and the studies that the launcher has opened. Or NULL.
    struct proctor *proctor;
    struct desk *desk;
    struct editor *editor; // While a level is being edited, or tried from the editor.

    wearer_t wearer;
    gamepads_t gamepads;
    trackers_t *trackers;
    sensing_t sensing;
    party_t party;
    pairer_t pairer;
    navigator_t navigator;
    toucher_t toucher;
    bool touching; // The latest press was a finger's.
    gunning_t gunning;
    scheme_t scheme; // Of the device used last.
    float scale;     // From the pointer's coordinates to the overlay's units.

    layer_t layers[LAYER_LIMIT]; // Only the last is shown and worked.
    int depth;
    int plays;               // How many have begun.
    ARRAY_OF(void *) closed; // The memory of screens that may still be running.
    uint64_t next_seed;      // Of the next play that is given none.

    notices_t notices;
    debug_t debug;
    int errors; // A copy of standard error, which is itself silenced while the sound card opens.
    int64_t presented;
    double toured; // Seconds.
    float veil;    // How far the world is darkened, between one sight and another.
    float menu_opacity;
};

// shell.c

// Tells the player, on the screen, on standard error, and aloud if speech is on.
void shell_tell(shell_t *shell, tone_t tone, const char *format, ...) PRINTF_LIKE(3, 4);
// Tells of the fault unless all went `well`, which it returns.
bool shell_check(shell_t *shell, bool well, const fault_t *fault);
void shell_fail(shell_t *shell, const fault_t *fault);
// For the headset, if there is one. On a fault the shell fails.
void shell_start_drawing(shell_t *shell);
// Makes the window and the sound follow the profile.
void shell_apply_options(shell_t *shell);
void shell_set_option(shell_t *shell, option_t option, int value);

// telling.c

// Says more than a sheet does, after it, if speech is on. Sheets speak by themselves.
void shell_say(shell_t *shell, const char *format, ...) PRINTF_LIKE(2, 3);

// stack.c

layer_t *stack_top(shell_t *shell);
// The widget in focus on the top screen, or NULL.
const widget_t *stack_focused(shell_t *shell);
// Opens a screen over the others, and returns its memory.
void *stack_push(shell_t *shell, const screen_t *screen);
// With no screen left by the end of the event, the shell leaves.
void stack_pop(shell_t *shell);
void stack_clear(shell_t *shell);
// A screen's `back`, where that only closes it.
void stack_back(shell_t *shell, void *own);
// Advances the top screen, and leaves the sheet of whichever is then on top ready for use.
void stack_advance(shell_t *shell);
void stack_settle(shell_t *shell);
void stack_work_menu(shell_t *shell, menu_input_t input);
void stack_free(shell_t *shell);

// events.c

// Handles events as they come, until the next beat is due.
void events_handle(shell_t *shell);
// Gives a reading to the top screen, and then to its menu.
void events_read(shell_t *shell, const reading_t *reading);
// Gives what only time makes: a held key's repeat, a held finger, and a tap that stayed single.
void events_await(shell_t *shell);
// Tells the top screen that the player may be away.
void events_interrupt(shell_t *shell, const char *why);

// gunning.c

// Whether the reading is a gun controller's here, and so none of the shell's own shortcuts.
bool gunning_claims(shell_t *shell, const reading_t *reading);
// Gives the reading as the menus should take it.
reading_t gunning_read(shell_t *shell, const reading_t *reading);

// debugging.c

// Once a beat, `seconds` after the last.
void debugging_follow(shell_t *shell, const sight_t *sight, float seconds);
// Logs the text, if there is any.
void debugging_tell(shell_t *shell, const char *text);

// present.c

// Sounds the world, and hands it and the menus to the drawing thread.
void present(shell_t *shell);
// The latest level, toured by its view.
sight_t present_tour(const shell_t *shell);
// What a game's controls are called on the device in use.
control_names_t present_controls(const shell_t *shell, const game_t *game);
// Cuts to darkness, from which the next sight fades in.
void present_cut(shell_t *shell);
