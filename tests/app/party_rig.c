#include "party_rig.h"

SDL_Joystick *pads[PLAYER_LIMIT + 1];

void plug_in(int pad) {
    pads[pad] = virtual_pad_attach();
    turn();
}

void pull_out(int pad) {
    virtual_pad_detach(pads[pad]);
    pass(50);
}

void pad_hold(int pad, int button, bool down) {
    SDL_JoystickSetVirtualButton(pads[pad], button, down);
    turn();
}

void pad_press(int pad, int button, int times) {
    for (int i = 0; i < 2 * times; i++)
        pad_hold(pad, button, i % 2 == 0);
}

const sheet_t *top_sheet(void) {
    return &stack_top(rig.shell)->menu.sheet;
}

void tab_to(const char *name) {
    for (int presses = 0; strcmp(stack_focused(rig.shell)->name, name) != 0; presses++) {
        if (presses > 40)
            fail_msg("%s has no \"%s\"", top_sheet()->title, name);
        tap(KEY(TAB));
    }
}

void enter(const char *name) {
    tab_to(name);
    tap(KEY(RETURN));
}

void open_race(const char *data) {
    rig.hurried = true;
    start(data, (session_desc_t){0});
    enter("Race");
}

void choose_first_track(void) {
    enter(shelf_levels(&rig.shell->shelf, rig.shell->series).items->info.title);
    await(CHOOSING);
}

session_t *live_session(void) {
    assert_true(rig.shell->party.playing > 0);
    return ((live_t *)rig.shell->layers->own)->session;
}

void await_play(void) {
    for (int64_t until = clock_now() + PATIENCE; !rig.shell->party.playing && clock_now() < until;)
        turn();
    pass(50);
}

const int32_t *marks_of(int racer) {
    return racer_marks(&live_session()->snapshot, racer);
}

float speed_of(int racer) {
    return racer_values(&live_session()->snapshot, racer)[RACER_SPEED];
}

// A button ends the fly-through.
void await_start(void) {
    pass(600);
    while (live_session()->snapshot.marks[RACE_MARK_PHASE] != RACE_RUNNING) {
        if (pads[0])
            pad_press(0, PAD(X), 1);
        else
            tap(KEY(E));
        pass(100);
    }
}

void get_ready(int pad) {
    pad_press(pad, PAD(RIGHTSHOULDER), 1);
    pad_press(pad, PAD(A), 1);
}

void seat_pads(int count) {
    for (int pad = 0; pad < count; pad++) {
        plug_in(pad);
        pad_press(pad, PAD(Y), 1);
    }
}

int stop_party(void **unused) {
    int status = stop(unused);
    memset(pads, 0, sizeof pads);
    return status;
}
