#include "online/courier.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_DELAY (SECOND / 2)
#define LONGEST_DELAY (300 * SECOND)
#define NEVER INT64_MAX

void courier_wake(courier_t *courier) {
    courier->due = courier->not_before;
    courier->delay = FIRST_DELAY;
}

static void follow_venue(courier_t *courier) {
    int64_t since = courier->venue.since;
    courier->stamp = venue_stamp(courier->data);
    courier->venue = courier->stamp ? venue_read(courier->data) : (venue_t){0};
    if (courier->venue.since != since) {
        courier->stop = true;
        free(courier->ladders.items);
        courier->ladders = ladders_read(courier->data, courier->venue.url);
        courier->latest = (parcel_t){0};
        courier->count = (outbox_count_t){0};
        courier->trouble.text[0] = '\0';
        courier->refreshed = false;
        courier->not_before = 0;
    }
    courier_wake(courier);
}

void courier_open(courier_t *courier, const char *data) {
    *courier = (courier_t){data};
    follow_venue(courier);
}

bool courier_move(courier_t *courier, const venue_t *venue, fault_t *fault) {
    bool written = venue_write(courier->data, venue, fault);
    follow_venue(courier);
    return written;
}

void courier_take(courier_t *courier, const parcel_t *parcel) {
    courier->latest = *parcel;
    if (parcel->state == PARCEL_WAITING)
        ARRAY_PUSH(&courier->given, *parcel);
}

// This has a job of its own, so that a stalled server keeps nothing from the disk.
static void file_parcel(void *context) {
    courier_t *courier = context;
    thread_give_way();
    outbox_add(courier->data, &courier->filed);
}

static void send_parcels(void *context) {
    courier_t *courier = context;
    const venue_t *venue = &courier->work.venue;
    arena_t arena = {0};
    remote_t remote = {venue->url, venue->key, &courier->stop, &arena};
    thread_give_way();
    if (courier->work.fetched)
        courier->work.ladders = ladders_read(courier->data, venue->url);
    // They are asked for again if the disk had no room for them.
    courier->work.fetched = courier->work.ladders.count > 0 ||
                            ladders_fetch(&remote, courier->data, &courier->work.ladders);
    courier->work.well =
        courier->work.fetched && outbox_deliver(courier->data, venue, &courier->work.ladders,
                                                &remote, &courier->work.delivery);
    courier->work.fault = remote.fault;
    courier->work.retry_after = remote.reply.retry_after;
    courier->work.count = outbox_count(courier->data, venue);
    outbox_follow(courier->data, &courier->work.parcel);
    arena_free(&arena);
}

static void take_news(courier_t *courier, const parcel_t *parcel) {
    if (strcmp(parcel->token.text, courier->latest.token.text) == 0 &&
        parcel->state >= courier->latest.state)
        courier->latest = *parcel;
}

// Each wait is twice the last, and uneven, so that a roomful does not come back at once.
static void plan(courier_t *courier, int64_t now) {
    uint8_t chance;
    chance_fill(&chance, sizeof chance);
    bool more = !courier->work.well || courier->count.waiting + courier->count.pending > 0;
    int64_t due = more ? now + courier->delay + courier->delay * chance / 1024 : NEVER;
    courier->not_before = now + courier->work.retry_after * SECOND;
    courier->due = due < courier->due ? due : courier->due;
    courier->due = courier->due < courier->not_before ? courier->not_before : courier->due;
    courier->delay = courier->delay < LONGEST_DELAY / 2 ? 2 * courier->delay : LONGEST_DELAY;
}

static void end_sending(courier_t *courier, int64_t now) {
    if (courier->stop || !courier->work.fetched) {
        free(courier->work.ladders.items);
    } else {
        free(courier->ladders.items);
        courier->ladders = courier->work.ladders;
    }
    if (courier->stop)
        return;
    courier->refreshed = courier->work.fetched;
    courier->count = courier->work.count;
    courier->trouble = courier->work.well ? (fault_t){0} : courier->work.fault;
    if (courier->work.delivery.refused)
        courier->refusal = courier->work.delivery.refusal;
    take_news(courier, &courier->work.parcel);
    plan(courier, now);
}

static void begin_sending(courier_t *courier) {
    memset(&courier->work, 0, sizeof courier->work);
    courier->work.venue = courier->venue;
    courier->work.parcel = courier->latest;
    courier->work.fetched = courier->refreshed;
    courier->stop = false;
    courier->due = NEVER;
    job_start(&courier->sending, send_parcels, courier);
}

static void begin_filing(courier_t *courier) {
    courier->filed = courier->given.items[0];
    memmove(courier->given.items, courier->given.items + 1,
            sizeof(parcel_t) * (size_t)--courier->given.count);
    job_start(&courier->filing, file_parcel, courier);
}

// Another program may have turned it off.
static bool glance(courier_t *courier, int64_t now) {
    if (!courier->stamp || now - courier->glanced < SECOND)
        return false;
    courier->glanced = now;
    bool changed = venue_stamp(courier->data) != courier->stamp;
    if (changed)
        follow_venue(courier);
    return changed;
}

bool courier_update(courier_t *courier, bool quiet) {
    int64_t now = clock_now();
    bool moved = glance(courier, now);
    bool filed = job_collect(&courier->filing), sent = job_collect(&courier->sending);
    if (sent)
        end_sending(courier, now);
    if (filed) {
        take_news(courier, &courier->filed);
        courier_wake(courier);
    }
    if (courier->given.count > 0 && !courier->filing.busy)
        begin_filing(courier);
    if (courier->venue.url[0] && !quiet && now >= courier->due && !courier->sending.busy)
        begin_sending(courier);
    return moved || filed || sent;
}

void courier_close(courier_t *courier) {
    courier->stop = true;
    job_finish(&courier->filing);
    for (int i = 0; i < courier->given.count; i++)
        outbox_add(courier->data, &courier->given.items[i]);
    if (courier->sending.busy) {
        job_finish(&courier->sending);
        end_sending(courier, 0);
    }
    free(courier->given.items);
    free(courier->ladders.items);
}
