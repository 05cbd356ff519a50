// The pages that are connected, each a phone or a camera. Their messages become reports on our
// clock, and each reply tells a page what the game wants of it. Any thread may call these.
#pragma once
#include "input/bindings.h"
#include "input/report.h"
#include "net/http.h"
#include "scene/cue.h"

typedef struct phones phones_t;

enum { PHONE_LIMIT = 8 }; // And as many cameras.

// What a finger on the page's pad does.
typedef enum {
    PAD_MENU, // It swipes, as in a game that is played so.
    PAD_SWIPES,
    PAD_STICK,
    PAD_GRIP,  // The phone itself is swung. Without sensors, its pad is a stick.
    PAD_IDLE,  // Another phone is playing.
    PAD_WHEEL, // The phone is held sideways and tilted, and the game's buttons take the pad's
               // place.
    PAD_GUN,   // The phone points, its pad is a stick, and the game's buttons are under that.
} phone_pad_t;

// What the game is doing with the phones and cameras, for their pages to show.
typedef struct {
    phone_pad_t pad;
    int held[SIDE_COUNT]; // The unit of the phone in each hand, or -1.
    bool playing;         // Then, if one is held, the others cannot interfere.
    bindings_t bindings;  // For a wheel or a gun.
} phone_uses_t;

phones_t *phones_open(report_sink_t sink);
// Reports every one as gone. It takes NULL.
void phones_close(phones_t *phones);
// Takes a page's message, and makes the reply.
http_reply_t phones_answer(phones_t *phones, const http_request_t *request);
void phones_use(phones_t *phones, phone_uses_t uses);
// The phone in that hand buzzes and sounds, or else the phone in the other.
void phones_pulse(phones_t *phones, side_t side, pulse_t pulse);
void phones_pulse_unit(phones_t *phones, int unit, pulse_t pulse);
