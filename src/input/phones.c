#include "input/phones.h"

#include "core/memory.h"
#include "core/system.h"
#include "core/text.h"
#include "input/phone_message.h"

#include <jansson.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define PATIENCE (10 * SECOND)  // After which a silent page's number may go to another.
#define STALE (2 * SECOND)      // A swipe or a press this old would only startle.
#define PULSE_LIFE (SECOND / 4) // A buzz any later would seem to be for something else.

// What is known of the page that has a number.
typedef struct {
    char name[PHONE_NAME_SIZE]; // Empty if none ever had it.
    int64_t opened;
    bool gone;
    phone_clock_t clock;
    int64_t number, time; // Of the latest event that was taken.
    int64_t delay;
    quat_t orientation;
    float gravity; // Upwards, on average. iOS gives accelerations the other way round.
    pulse_t pulse;
    int64_t pulsed;
} page_t;

struct phones {
    pthread_mutex_t lock;
    report_sink_t sink;
    phone_uses_t uses;
    page_t phones[PHONE_LIMIT], cameras[PHONE_LIMIT];
};

phones_t *phones_open(report_sink_t sink) {
    phones_t *phones = memory_alloc(sizeof *phones);
    *phones = (phones_t){PTHREAD_MUTEX_INITIALIZER, sink, {PAD_MENU, {-1, -1}}};
    return phones;
}

static void dismiss(const phones_t *phones, const page_t *page, tracker_kind_t kind, int unit) {
    if (page->name[0] && !page->gone)
        phones->sink.take(phones->sink.context, &(report_t){REPORT_GONE, kind, unit, clock_now()});
}

void phones_close(phones_t *phones) {
    for (int unit = 0; phones && unit < PHONE_LIMIT; unit++) {
        dismiss(phones, &phones->phones[unit], TRACKER_PHONE, unit);
        dismiss(phones, &phones->cameras[unit], TRACKER_CAMERA, unit);
    }
    free(phones);
}

// The number that it had before, or one that nobody has had, or that of a page that has left.
static int find_unit(const page_t *pages, const phone_message_t *message) {
    for (int unit = 0; unit < PHONE_LIMIT; unit++)
        if (!pages[unit].name[0] || strcmp(pages[unit].name, message->name) == 0)
            return unit;
    for (int unit = 0; unit < PHONE_LIMIT; unit++)
        if (pages[unit].gone || message->exchange.arrived - pages[unit].clock.met > PATIENCE)
            return unit;
    return -1;
}

// Motion is left out, as the page lets it wait for something else to send.
static void measure_delay(page_t *page, const phone_message_t *message) {
    int64_t oldest = message->exchange.sent;
    for (int i = 0; i < message->events.count; i++) {
        const report_t *report = &message->events.items[i].report;
        if (report->kind != REPORT_MOTION && report->time < oldest)
            oldest = report->time;
    }
    int64_t delay = message->exchange.arrived - phone_clock_convert(&page->clock, oldest);
    delay = delay < 1 ? 1 : delay > STALE ? STALE : delay;
    page->delay = page->delay ? page->delay + (delay - page->delay) / 16 : delay;
}

static void follow_gravity(page_t *page, report_t *report) {
    if (report->kind == REPORT_ORIENTATION)
        page->orientation = report->orientation;
    if (report->kind != REPORT_MOTION)
        return;
    vec3_t in_room = quat_rotate(page->orientation, report->acceleration);
    if (page->orientation.w != 0)
        page->gravity = lerpf(page->gravity, in_room.y, 0.01f);
    if (page->gravity < 0)
        report->acceleration = vec3_scale(report->acceleration, -1);
}

static phone_pad_t pad_of(const phone_uses_t *uses, int unit) {
    int left = uses->held[SIDE_LEFT], right = uses->held[SIDE_RIGHT];
    bool idle = uses->playing && (left >= 0 || right >= 0) && left != unit && right != unit;
    return idle ? PAD_IDLE : uses->pad;
}

// Letting go always counts.
static bool is_unwanted(const phones_t *phones, const report_t *report, const report_t *from) {
    bool acts =
        report->kind == REPORT_TOUCH || report->down || report->right != 0 || report->up != 0;
    return acts &&
           (from->time - report->time > STALE || pad_of(&phones->uses, from->unit) == PAD_IDLE);
}

// `from` names the tracker, and has the time of arrival.
static void take_event(const phones_t *phones, page_t *page, const phone_event_t *event,
                       const report_t *from) {
    report_t report = event->report;
    report.time = phone_clock_convert(&page->clock, report.time);
    if (event->number <= page->number || is_unwanted(phones, &report, from))
        return;
    page->number = event->number;
    report.time = report.time < page->time ? page->time : report.time;
    report.time = page->time = report.time > from->time ? from->time : report.time;
    report.tracker = from->tracker;
    report.unit = from->unit;
    report.delay = from->delay;
    follow_gravity(page, &report);
    page->gone = report.kind == REPORT_GONE;
    phones->sink.take(phones->sink.context, &report);
}

static void take_message(const phones_t *phones, page_t *page, const phone_message_t *message,
                         int unit) {
    phone_clock_learn(&page->clock, message->exchange);
    measure_delay(page, message);
    report_t alive = {REPORT_ALIVE, message->camera ? TRACKER_CAMERA : TRACKER_PHONE, unit,
                      message->exchange.arrived, page->delay};
    int64_t before = page->number;
    for (int i = 0; i < message->events.count && !page->gone; i++)
        take_event(phones, page, &message->events.items[i], &alive);
    if (page->number == before && !page->gone)
        phones->sink.take(phones->sink.context, &alive);
}

// A wheel's or a gun's, as JSON: what to send for each, and what to write on it.
static const char *list_buttons(const phone_uses_t *uses, arena_t *arena) {
    if (uses->pad != PAD_WHEEL && uses->pad != PAD_GUN)
        return "[]";
    const game_t *game = uses->bindings.game;
    json_t *list = json_array();
    for (int i = 0; i < game->control_count; i++)
        if (uses->pad == PAD_GUN ? game->controls[i].gun_key != NULL
                                 : game->controls[i].buttons != 0)
            json_array_append_new(
                list,
                json_pack("[s, s]", channel_spell(uses->bindings.channels[SCHEME_PAD][i]).text,
                          _(game->controls[i].label)));
    size_t size = json_dumpb(list, NULL, 0, JSON_COMPACT);
    char *text = ARENA_NEW(arena, char, size + 1);
    json_dumpb(list, text, size, JSON_COMPACT);
    json_decref(list);
    return text;
}

static http_reply_t reply_to(const phones_t *phones, page_t *page, int unit,
                             const http_request_t *request) {
    static const char *const pads[] = {"menu", "swipes", "stick", "grip", "idle", "wheel", "gun"};
    const int *held = phones->uses.held;
    const char *hand = page == &phones->cameras[unit] ? "none"
                       : held[SIDE_LEFT] == unit      ? "left"
                       : held[SIDE_RIGHT] == unit     ? "right"
                                                      : "none";
    pulse_t pulse = request->time - page->pulsed < PULSE_LIFE ? page->pulse : (pulse_t){0};
    page->pulse = (pulse_t){0};
    int64_t now = clock_now();
    const char *text = arena_format(
        request->arena,
        "{\"now\":%lld.%03d,\"number\":%d,\"delay\":%d,\"hand\":\"%s\",\"pad\":\"%s\","
        "\"pulse\":[%d,%d],\"buttons\":%s}",
        (long long)(now / 1000), (int)(now % 1000), unit + 1, (int)((page->delay + 999) / 1000),
        hand, pads[pad_of(&phones->uses, unit)], maths_round(pulse.strength * 100),
        maths_round(pulse.seconds * 1000), list_buttons(&phones->uses, request->arena));
    return (http_reply_t){HTTP_OK, "application/json", text};
}

static http_reply_t answer_message(phones_t *phones, const phone_message_t *message,
                                   const http_request_t *request) {
    page_t *pages = message->camera ? phones->cameras : phones->phones;
    int unit = find_unit(pages, message);
    if (unit < 0)
        return (http_reply_t){
            HTTP_UNAVAILABLE, "text/plain",
            arena_format(request->arena, "The limit is %d at once.\n", PHONE_LIMIT)};
    page_t *page = &pages[unit];
    bool known = strcmp(page->name, message->name) == 0;
    if (known && !page->gone && message->opened < page->opened)
        return (http_reply_t){HTTP_CONFLICT, "text/plain", "A newer tab has taken over.\n"};
    if (!known || message->opened != page->opened) {
        *page = (page_t){.opened = message->opened, .time = page->time};
        memcpy(page->name, message->name, sizeof page->name);
    }
    take_message(phones, page, message, unit);
    return reply_to(phones, page, unit, request);
}

http_reply_t phones_answer(phones_t *phones, const http_request_t *request) {
    phone_message_t message;
    if (!phone_message_read(request->body, request->size, request->arena, &message))
        return (http_reply_t){HTTP_BAD_REQUEST, "text/plain", "This is not a phone's message.\n"};
    message.exchange.arrived = request->time;
    pthread_mutex_lock(&phones->lock);
    http_reply_t reply = answer_message(phones, &message, request);
    pthread_mutex_unlock(&phones->lock);
    return reply;
}

void phones_use(phones_t *phones, phone_uses_t uses) {
    pthread_mutex_lock(&phones->lock);
    phones->uses = uses;
    pthread_mutex_unlock(&phones->lock);
}

void phones_pulse(phones_t *phones, side_t side, pulse_t pulse) {
    pthread_mutex_lock(&phones->lock);
    const int *held = phones->uses.held;
    int unit = held[side] >= 0 ? held[side] : held[!side];
    pthread_mutex_unlock(&phones->lock);
    if (unit >= 0)
        phones_pulse_unit(phones, unit, pulse);
}

void phones_pulse_unit(phones_t *phones, int unit, pulse_t pulse) {
    pthread_mutex_lock(&phones->lock);
    page_t *page = &phones->phones[unit];
    int64_t now = clock_now();
    if (pulse.strength > page->pulse.strength || now - page->pulsed >= PULSE_LIFE) {
        page->pulse = pulse;
        page->pulsed = now;
    }
    pthread_mutex_unlock(&phones->lock);
}
