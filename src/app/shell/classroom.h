// Class mode: children take turns, at the games that their teacher picked and for no longer than
// the teacher allows. The class itself is in the library.
#pragma once
#include "app/shell/shelf.h"
#include "input/reading.h"
#include "record/class.h"

typedef struct shell shell_t;

// Where the present player stands among the children who are here.
typedef struct {
    int place, count; // The place is from 1, or 0 for someone who is not among them.
    const char *next; // NULL if nobody is here.
} rota_t;

// All players, or none after telling why.
pupil_list_t classroom_list(shell_t *shell, arena_t *arena);
rota_t classroom_rota(shell_t *shell, arena_t *arena);
// With the present player if they are in the class and here, and otherwise with the first who is.
void classroom_begin(shell_t *shell);
void classroom_end(shell_t *shell);
// Ends any play, and gives the next child who is here the same level.
void classroom_next(shell_t *shell);
// The same, and the present child is passed over for the rest of the day.
void classroom_skip(shell_t *shell);
// True if it was the key for the next child.
bool classroom_read(shell_t *shell, const reading_t *reading);

bool classroom_picked(const shell_t *shell, const series_t *series);
void classroom_pick(shell_t *shell, const series_t *series, bool picked);
// Whether menus offer it now.
bool classroom_offers(const shell_t *shell, const series_t *series);
// In seconds, or 0 for none.
int classroom_cap(const shell_t *shell);
void classroom_set_cap(shell_t *shell, int seconds);
