// A session is one play from start to end: the run, its recording, its measures and its place in
// the library. It knows no window or device. Times given to it are clock_now()'s.
#pragma once
#include "app/earnings.h"
#include "app/mime.h"
#include "app/stress/timetable.h"
#include "core/words.h"
#include "record/recorder.h"
#include "sim/run.h"
#include "study/markers.h"

typedef struct {
    // Borrowed, as is the library. If it is not for this seed, the session opens one that is, and
    // has that in its own `desc`.
    const stage_t *stage;
    library_t *library; // NULL leaves the play unlisted, and unrecorded without `record`.
    int64_t player;
    phrase_t assists; // The options that help them, in words. Progress compares like with like.
    uint64_t seed;
    bool autopilot;
    bool study;  // It is a trial, and its recording says so. Give it no library.
    int players; // How many, if more than one. The play is listed as the first one's.
    int16_t choices[PLAYER_LIMIT][CHOICE_LIMIT]; // As in their inputs.
    const body_clip_t *body;  // It stands in for the player's own, unless NULL. Borrowed.
    const arrival_t *arrival; // From the level before, or NULL to stand at the start.
    // An author's try, which starts here instead, facing -z. It has no library and no `record`.
    const pose_t *drop;
    const char *record;  // The recording's path, or NULL for one in the library.
    uint32_t tick_limit; // It quits here. 0 is TICK_LIMIT.
    bool capped;         // That limit ends a turn, and not the program.
    bool hurried;        // It begins without waiting for the disk, and session_list must follow.
    // Borrowed, or NULL for no stressors. It must fit the game.
    const stress_kit_t *stress;
    bool neutral;  // Each of them is only an interruption, of the same length at the same time.
    float slowing; // The autopilot is this many seconds slower for 10 s after each real one.
    markers_t *markers; // Borrowed, or NULL. It is told of events, stressors and pauses.
} session_desc_t;

// How a play came out, whether just now or read from its recording.
typedef struct {
    const game_t *game;
    const char *level, *recording; // The recording is NULL if there is none.
    uint64_t seed;
    limb_end_t end;
    double measures[MEASURE_LIMIT];
    const char *stress;      // The title of its set of stressors, or NULL.
    episode_list_t episodes; // They last as long as the session or the recording.
} result_t;

typedef struct {
    session_desc_t desc;
    run_t run;
    snapshot_t snapshot; // Of the latest tick, after session_look.
    // Set once something could not be saved. Play goes on, and the player should be told.
    bool troubled;
    fault_t trouble;
    timetable_t timetable;
    stressor_t *stressor; // The one that is going on, or NULL. Its times count from `began`.
    // After session_end.
    result_t result;
    best_t earlier_best;

    bool saved;
    stage_t *own_stage;
    event_t checkpoint; // The latest, or zeroes.
    int64_t began, paused_at;
    bool paused_by_plan, slowed;
    mime_t mime;
    recorder_t *recorder;
    play_t play;
    earnings_t earnings;
    void *tally;
    snapshot_t stored;
    int32_t *words;
    arena_t arena;
} session_t;

session_t *session_begin(const session_desc_t *desc, int64_t now);
// Runs one tick, whose events are then in run.events. The autopilot, if it plays, replaces `input`.
// Returns false once the play is over.
bool session_step(session_t *session, input_t input, int64_t time);
// Likewise, with an input for each of its players.
bool session_step_all(session_t *session, const input_t *given, int64_t time);
const snapshot_t *session_look(session_t *session);
void session_sample(session_t *session, sample_t sample);
void session_frame(session_t *session, int64_t time);
// A stressor begins within a step, and pauses the session itself if it should. Whoever presents it
// then says when it reached the player, and when its sound did or 0, and resumes after its length.
void session_presented(session_t *session, int64_t onset, int64_t sound);
// Each of these also ends any stressor.
void session_pause(session_t *session, int64_t now);
void session_resume(session_t *session, int64_t now);
// Quits if still playing, closes the recording and fills `result`. Calling it again does nothing.
void session_end(session_t *session, int64_t now);
// The two halves of that. Only the second waits for the disk, and any thread may do it, given a
// library that is its own to use.
void session_stop(session_t *session, int64_t now);
void session_save(session_t *session, library_t *library);
// Lists a hurried play. Another thread may do it while the play goes on, but not while it is saved.
void session_list(session_t *session, library_t *library);
// Once it is saved: whether it is the best that its player has had.
bool session_is_best(const session_t *session);
// Whether it finished in flight, and if so how it comes into the next level.
bool session_leaves(const session_t *session, arrival_t *out);
void session_free(session_t *session);
merit_t result_merit(const result_t *result);
// A seed for a play that was given none.
uint64_t session_fresh_seed(void);
// Whether the cap on a turn ended it.
bool session_timed_out(const session_t *session);
