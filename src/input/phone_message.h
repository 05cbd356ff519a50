// What the page posts: who it is, its clock, and what it has sensed since it was last answered.
// docs/phones.md has the format.
#pragma once
#include "core/arena.h"
#include "input/phone_clock.h"
#include "input/report.h"

enum { PHONE_NAME_SIZE = 33 };

typedef struct {
    int64_t number;  // They count up from 1, so that one sent twice is taken once.
    report_t report; // Its time is the page's, and it names no tracker yet.
} phone_event_t;

typedef struct {
    char name[PHONE_NAME_SIZE]; // The browser's, chosen by chance.
    int64_t opened;             // When the page began to send, which tells one tab from another.
    bool camera;
    exchange_t exchange; // But for when it arrived.
    LIST_OF(phone_event_t) events;
} phone_message_t;

// False if it is no message at all. An event that makes no sense is only left out.
bool phone_message_read(const char *text, size_t size, arena_t *arena, phone_message_t *out);
