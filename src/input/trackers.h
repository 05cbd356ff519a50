// The hub that every tracker reports to. It keeps the roster, and each tracker's recent samples at
// the times that they were sensed, from which it tells how the hands and the body are at a tick.
// Reports come from any thread. All else belongs to the thread that opened it.
#pragma once
#include "input/reading.h"
#include "input/report.h"

typedef struct trackers trackers_t;

enum { TRACKER_LIMIT = 32, NO_HAND = -1 };

typedef enum {
    PRESENCE_LIVE,
    PRESENCE_QUIET, // Nothing has come for too long.
    PRESENCE_GONE,  // It said so.
} presence_t;

// A line of the roster. It stays when its tracker goes, and is taken up again when that returns.
typedef struct {
    tracker_kind_t kind;
    int unit;
    presence_t presence;
    int64_t heard; // When its latest report arrived.
    int64_t delay; // How long reports are taking to come, or 0 where that is not known.
    float rate;    // Orientations or skeletons a second.
    // Whether it has ever given an orientation, and a skeleton.
    bool turns, watches;
    int hand;    // The side_t of the hand that holds it, or NO_HAND.
    bool body;   // The player's body is taken from it.
    bool in_use; // Its button, stick or screen was the last to be pressed.
    // The latest of each. The orientation is recentred.
    quat_t orientation;
    vec3_t acceleration, spin;
    skeleton_t skeleton;
    float right, up;
    float steer;   // As a wheel, from -1 to 1.
    bool pointing; // At the window, at this share of its width and height.
    float x, y;
} tracker_t;

typedef struct {
    char text[160];
} tracker_text_t;

// What a report leads to, besides changing the roster.
typedef struct {
    void (*reading)(void *context, const reading_t *reading); // Of a button, a stick or a touch.
    void (*sample)(void *context, const sample_t *sample);    // Raw, for the recording.
    // It has come, come back, fallen quiet or gone.
    void (*changed)(void *context, const tracker_t *tracker);
    void *context;
    unsigned unheeded;   // A bit for each tracker_kind_t that is to give no readings.
    bool wheels;         // Each that turns is a wheel, and gives wheel.h's readings.
    float width, height; // Of the window, for the readings of pointers.
} trackers_handler_t;

// `wake`, unless NULL, is called from a reporter's thread when there is something to update.
trackers_t *trackers_open(void (*wake)(void));
// Stop whatever reports to it first.
void trackers_close(trackers_t *trackers);
report_sink_t trackers_sink(trackers_t *trackers);
// Takes in the reports that are waiting. Any of the handler's functions may be NULL.
void trackers_update(trackers_t *trackers, int64_t now, const trackers_handler_t *handler);

// The roster, in order of arrival.
int trackers_count(const trackers_t *trackers);
const tracker_t *trackers_at(const trackers_t *trackers, int index);
// These three give NULL if there is none.
const tracker_t *trackers_find(const trackers_t *trackers, tracker_kind_t kind, int unit);
const tracker_t *trackers_in_hand(const trackers_t *trackers, side_t side);
const tracker_t *trackers_body(const trackers_t *trackers);
// How many reports were dropped for holding nonsense, or for coming too fast.
int64_t trackers_dropped(const trackers_t *trackers);
// For players: "Phone 2".
tracker_text_t tracker_name(const tracker_t *tracker);
// Likewise, of one that is not live or sees nobody: "Phone 2 has gone quiet."
tracker_text_t tracker_trouble(const tracker_t *tracker);
// None is in use until one is pressed again.
void trackers_put_down(trackers_t *trackers);

// The first tracker that turns goes to this hand, and the second to the other. It starts as the
// right, and changing it swaps what the hands hold.
void trackers_prefer(trackers_t *trackers, side_t side);
side_t trackers_preferred(const trackers_t *trackers);
// Puts the tracker at that place of the roster in a hand, which becomes the preferred one, and
// passes what it held to the hand that this one leaves. With NO_HAND it takes none until it is
// given one.
void trackers_give(trackers_t *trackers, int index, int hand);
// Says that cameras and body trackers see the player in a mirror, which nothing in a skeleton can
// show. Left and right are then put back before anything uses or records them.
void trackers_set_mirrored(trackers_t *trackers, bool mirrored);
// Makes the way that each held tracker now points straight ahead. Its tilt stays true.
void trackers_recentre(trackers_t *trackers);
// Calibrates the sender's wheel, if it has one, once that is held steady and nearly level.
void trackers_level(trackers_t *trackers, sender_t sender);

// Fills the skeleton, the held hands' poses and their ages, as far as `senses` asks for them. Call
// it once a tick, at times that never go back. A hand that is already tracked is left alone.
void trackers_fill(trackers_t *trackers, unsigned senses, int64_t tick_time, input_t *input);

enum {
    PART_LEFT = 1 << SIDE_LEFT,
    PART_RIGHT = 1 << SIDE_RIGHT,
    PART_BODY = 1 << SIDE_COUNT,
    PART_CONTROLS =
        PART_BODY << 1, // It is missing only while a tracker that is in use is not live.
};

// The parts that are being tracked now. Hands and the body count only if `senses` asks for them.
unsigned trackers_parts(const trackers_t *trackers, unsigned senses);
// For players: why the first of these parts is no longer tracked.
tracker_text_t trackers_why_lost(const trackers_t *trackers, unsigned parts);
