// Builds what is to be played or watched, in the background, and keeps the latest for reuse.
#pragma once
#include "app/exhibit.h"
#include "app/stress/kit.h"
#include "core/job.h"
#include "online/remote.h"
#include "render/stock.h"

// An exhibit that lives for as long as the main thread holds it, for itself or for a frame.
typedef struct {
    exhibit_t *exhibit;
    stage_t *own_stage; // NULL where the exhibit's is borrowed.
    int serial;         // From 1, and never used twice.
    int holders;
    bool outdated; // Its files have changed, so no order may reuse it.
    stock_t stock; // Of its scenery.
} set_t;

// Lets go of what `place` holds, and holds `set` there instead. Either may be NULL.
void set_hold(set_t **place, set_t *set);

typedef struct {
    const stress_kit_t *kit; // NULL for none.
    bool neutral;
} stress_choice_t;

// One of: a game and a script, a stage, or a recording's path. All but the path are borrowed.
typedef struct {
    const game_t *game;
    const script_t *script;
    const stage_t *stage;
    char recording[4096];
    settings_t settings; // For the script.
    uint64_t seed;       // Of the play. The set's stage will be for it.
    // The recording is a ghost to race. It then goes with a script or a stage, or names the level.
    bool race;
    bool commanded;  // It is the command line's play, or follows from it.
    bool chosen;     // The players have made their choices for it.
    bool ranked;     // It is for a rank: it has its board's seed, and leads on to no other level.
    entrant_t rival; // Whom to race from that board, if they have an id.
    int leg;         // Which play of a cup it is, from 1, or 0.
    // An author's try, which goes back to the editor. It keeps its seed, and is not recorded.
    bool tried;
    const pose_t *drop; // Where that starts, or NULL.
    // Set it for a trial's stressors, so that their notice comes first. It must outlast the shell.
    stress_choice_t stress;
} order_t;

static inline bool order_watches(const order_t *order) {
    return order->recording[0] && !order->race;
}

// For one that has a script or a stage.
script_t order_script(const order_t *order);

typedef enum { LOAD_READY, LOAD_WAITING, LOAD_FAILED } load_state_t;

// A zeroed one has nothing.
typedef struct {
    load_state_t state;     // Of the latest order.
    set_t *set;             // The latest that was ready.
    recording_t *recording; // Of a ready order to watch one. Take it, and leave NULL.
    fault_t fault;

    order_t wanted, foreseen;
    bool foreseeing; // The foreseen order is yet to be started.
    set_t *ahead;    // What it came to.
    atomic_int serial;
    job_t job;
    struct {
        order_t order;
        bool unhurried;
        set_t *latest;
        set_t *set;
        recording_t *recording;
        fault_t fault;
    } work;
} loader_t;

// Replaces any earlier order. If the latest set will do, it is ready at once.
void loader_want(loader_t *loader, const order_t *order);
// Builds a script's set while there is nothing else to do, so that wanting it later takes no time.
void loader_foresee(loader_t *loader, const order_t *order);
// Waits until it borrows nothing of any order.
void loader_cancel(loader_t *loader);
// Nothing that is loaded now will serve a later order for a level.
void loader_forget(loader_t *loader);
// Call it often.
void loader_update(loader_t *loader);
void loader_close(loader_t *loader);
