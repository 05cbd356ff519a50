// The attempts that passed each checkpoint of a board. Their slots count from 0 and never have a
// gap, so that any one is drawn as quickly, and as often, as any other.
#pragma once
#include "record/ghost.h"
#include "server/sql.h"

typedef struct {
    const char *id, *nickname;
    int64_t size; // Of the whole recording.
    excerpt_t stretch;
} attempt_t;

void attempts_add(sql_t *sql, int64_t board, int checkpoint, int64_t recording, excerpt_t stretch);
void attempts_remove(sql_t *sql, int64_t recording);
// False if there is none.
bool attempts_draw(sql_t *sql, int64_t board, int checkpoint, attempt_t *out);
