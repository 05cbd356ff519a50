// What a teacher does with the library's players: keeps a class of them, and renames, deletes and
// backs them up.
#pragma once
#include "record/library.h"
#include "record/roster.h"

typedef enum { SEAT_HERE, SEAT_AWAY, SEAT_NONE, SEAT_COUNT } seating_t;

typedef struct {
    player_t player;
    seating_t seating; // Being away lasts until midnight.
    int plays;
} pupil_t;

typedef LIST_OF(pupil_t) pupil_list_t;

// Every player: the class in its order, and then the rest by name.
bool class_list(library_t *library, arena_t *arena, pupil_list_t *out, fault_t *fault);
// Adds all or none to the end of the class, as new players where need be. Those who are in it
// already keep their places.
bool class_enrol(library_t *library, name_list_t names, fault_t *fault);
bool class_seat(library_t *library, int64_t player, seating_t seating, fault_t *fault);
// Its players stay in the library.
bool class_dismiss(library_t *library, fault_t *fault);

// Refuses a name that another player has.
bool library_rename(library_t *library, int64_t player, const char *name, fault_t *fault);
// With all that is theirs, and their recordings and reports in the data folder. Those that were
// saved or moved elsewhere are the user's own files, and stay.
bool library_delete(library_t *library, int64_t player, fault_t *fault);
// Makes `folder` a data folder of its own, with those players and their recordings, or with
// everyone if the list is empty. It must not exist yet, and appears whole or not at all.
bool library_back_up(library_t *library, player_list_t players, const char *folder, fault_t *fault);
