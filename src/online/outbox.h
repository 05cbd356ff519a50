// The plays that wait to be sent, and the delete token of each that has been, in a SQLite file.
// Several programs may add to it at once. One at a time sends or deletes.
#pragma once
#include "online/ladders.h"

// These numbers are stored.
typedef enum {
    PARCEL_WAITING,
    PARCEL_PENDING, // The server has it, and is yet to verify it.
    PARCEL_JUDGED,  // It has a rank, or a reason.
    PARCEL_REFUSED,
    PARCEL_KEPT, // It stays on this computer.
} parcel_state_t;

typedef struct {
    ticket_t token, id; // The id is "" until the server has given it.
    char url[VENUE_TEXT_SIZE];
    int64_t since; // The venue's.
    char nickname[PLAYER_NAME_LIMIT + 1];
    char recording[4096];
    uint64_t hash; // At the play's end.
    parcel_state_t state;
    bool left; // Its bytes have gone out, so the server may have it even with no id.
    int64_t rank;
    fault_t reason;
} parcel_t;

typedef struct {
    int waiting, pending, uploaded;
} outbox_count_t;

// What a round of sending came to.
typedef struct {
    bool busy;       // Another program is sending.
    int refused;     // How many the server would not take,
    fault_t refusal; // and why not the last.
} delivery_t;

parcel_t parcel_make(const venue_t *venue, const char *nickname, const char *recording,
                     uint64_t hash);
// Makes it durable, or else leaves it PARCEL_KEPT with the reason.
void outbox_add(const char *data, parcel_t *parcel);
// Brings a parcel up to date, if it is there.
void outbox_follow(const char *data, parcel_t *parcel);
// Only `uploaded` counts those of other venues.
outbox_count_t outbox_count(const char *data, const venue_t *venue);
// Sends the venue's waiting plays, oldest first, and asks after its pending ones. False, with the
// remote's fault, if it should be tried again later.
bool outbox_deliver(const char *data, const venue_t *venue, const ladders_t *ladders,
                    remote_t *remote, delivery_t *out);
// Deletes every play from the server that it went to, and drops those that wait. On a fault the
// rest keep their tokens. It sets the remote's address itself.
bool outbox_withdraw(const char *data, remote_t *remote, int *deleted);
