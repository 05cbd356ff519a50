// Studies in the shell. While a participant sits, the proctor decides what is on the screen, and
// nothing leads anywhere else. They are no player of the library's, so nothing of theirs enters it.
#pragma once
#include "app/shell/state.h"
#include "app/sitting.h"

#define OPERATOR_KEYS "Ctrl+Alt+O"

typedef struct proctor {
    sitting_t *sitting;
    bool commanded;          // The sitting is the command line's, and the shell ends with it.
    session_desc_t trial;    // The one that has begun.
    int rated;               // Its minutes that have had an FMS rating.
    bool dark;               // No level is to be seen or heard outside its trials.
    int fixed[OPTION_COUNT]; // What the present trial makes of each option, or -1.
    int usual[OPTION_COUNT]; // What they are otherwise.
    struct {
        int64_t since;
        int frames, rate; // So far in this second, and in the last.
    } pictures;
    struct { // The operator's own, to go back to.
        player_t player;
        int options[OPTION_COUNT];
        calibration_t calibration;
    } host;
} proctor_t;

// Locks the shell into the sitting, which it takes unless it is `commanded`.
void proctor_begin(shell_t *shell, sitting_t *sitting, bool commanded);
// Closes every screen, and opens that of the present step. A trial that is going on is cut short.
void proctor_show(shell_t *shell);
// The same, after telling of the fault unless all went `well`.
void proctor_follow(shell_t *shell, bool well, const fault_t *fault);
// Ends the visit early.
void proctor_end_visit(shell_t *shell, visit_state_t state);
// Asks first.
void proctor_offer_withdrawal(shell_t *shell);
// To the operator's desk, or out of the program. An unfinished visit can be resumed.
void proctor_leave(shell_t *shell);
// Once no screen is left. It does nothing if nobody sits.
void proctor_close(shell_t *shell);

// What is behind its screens while it is `dark`.
sight_t proctor_sight(const shell_t *shell);
// The present trial's level begins to load,
void proctor_foresee(shell_t *shell);
// and is calibrated for and played.
void proctor_play(shell_t *shell);
// Notes the present trial as begun, and describes it in `trial`. Otherwise it has said why not.
bool proctor_begin_trial(shell_t *shell);
void proctor_note_pause(shell_t *shell, const session_t *session, const char *why);
// Opens the FMS over the play, which it pauses, if a rating is due. Returns whether it did.
bool proctor_ask_rating(shell_t *shell, session_t *session);
// The trial's session has been played out and saved.
void proctor_conclude(shell_t *shell, session_t *session);

// monitor.c

typedef struct {
    const char *name, *value;
    bool troubled;
} vital_t;

enum { VITAL_LIMIT = 12 };

typedef struct {
    vital_t items[VITAL_LIMIT];
    int count;
} vitals_t;

// A picture reached the display.
void monitor_count_picture(shell_t *shell, int64_t time);
// "Trial 3 of 8", or whatever else is going on.
const char *monitor_progress(const shell_t *shell, arena_t *arena);
// How each device is.
vitals_t monitor_devices(const shell_t *shell, arena_t *arena);
void monitor_log_devices(const shell_t *shell);
// For the desktop window alone, while the participant wears a headset.
void monitor_draw(const shell_t *shell, overlay_t *overlay);

// Their screens.

// Every step but a questionnaire, and the end.
void briefing_open(shell_t *shell);
// The present item or, for a `minute` above 0, the FMS over a trial.
void polling_open(shell_t *shell, int minute);
// Says the top screen's notes. They are heard with speech off too.
void briefing_read_aloud(shell_t *shell);
// Whether the event is the operator's keys, during a sitting.
bool operating_is_asked_for(const shell_t *shell, const SDL_Event *event);
void operating_open(shell_t *shell);
// The launcher's way in: a protocol is chosen, and then each participant.
void studies_open(shell_t *shell);
// Back to choosing participants, for the protocol that was opened last.
void studies_return(shell_t *shell);
void studies_close(shell_t *shell);
